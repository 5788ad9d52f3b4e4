#include "core/analysis/Verdict.h"

#include "core/formats/Diagnosis.h"
#include "core/names/Titles.h"

namespace tomo {

QString verdictOn(const Model& model, const std::vector<Problem>& problems)
{
    if (QString diagnosis = diagnosisOf(model); !diagnosis.isEmpty())
        return diagnosis;
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Problem::severity);
    if (errors == 0) {
        return warnings == 0 ? Text::tr("No problems were found.")
                             : Text::tr("No errors were found. Warnings: %1.").arg(warnings);
    }
    const bool canBeRepaired = std::ranges::all_of(
        problems, [](const Problem& problem) { return problem.severity != Severity::Error || problem.repairable; });
    if (canBeRepaired)
        return Text::tr("The file is damaged, and Repair (tomo edit --repair) mends it.");
    if (model.isDamaged())
        return Text::tr("The file or its data is damaged or missing: copy or export it again.");
    return Text::tr("A runtime would refuse this model or compute wrong values: mend its errors (%1) first.")
        .arg(errors);
}

std::vector<Problem> checkTarget(const Model& model, const QString& chip)
{
    const Deployment& deployment = Titles::of(model).deployment();
    if (deployment.chip.isEmpty()) {
        return {{Severity::Warning, "soc-unknown",
                 Text::tr("The file names no SoC, so it cannot be checked against %1.").arg(chip)}};
    }
    if (deployment.chip.compare(chip, Qt::CaseInsensitive) == 0)
        return {};
    if (deployment.familyOfChip && !deployment.familyOfChip(chip).isEmpty()
        && deployment.familyOfChip(chip).compare(deployment.familyOfChip(deployment.chip), Qt::CaseInsensitive) == 0) {
        return {
            {Severity::Warning, "soc-variant",
             Text::tr("The model was compiled for %1, a close relative of %2. Compile it for %2 if it does not load.")
                 .arg(deployment.chip, chip)}};
    }
    return {{Severity::Error, "soc-mismatch",
             Text::tr("The model was compiled for %1: compile it again for %2.").arg(deployment.chip, chip)}};
}

} // namespace tomo
