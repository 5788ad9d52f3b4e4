#include "core/analysis/diff/SharedWeights.h"

#include <QHash>

namespace tomo {
namespace {

SharedWeight::Agreement agreementOf(const Weight& first, const Weight& later)
{
    using enum SharedWeight::Agreement;
    if (first.type().element != later.type().element || first.type().shape != later.type().shape)
        return OtherType;
    if (first.data().isNull() || later.data().isNull())
        return Missing;
    return first.data().chars() == later.data().chars() ? Identical : OtherValues;
}

} // namespace

bool SharedWeight::differs() const
{
    return std::ranges::any_of(uses, [](const Use& use) {
        return use.agreement == Agreement::OtherValues || use.agreement == Agreement::OtherType;
    });
}

Result<std::vector<SharedWeight>> sharedWeights(const std::vector<ModelPtr>& set, Progress& progress)
{
    std::vector<SharedWeight> shared;
    QHash<QString, std::size_t> positions;
    for (std::size_t model = 0; model < set.size(); ++model) {
        for (std::uint32_t index = 0; index < set[model]->weights.size(); ++index) {
            if (!progress.report(model, set.size()))
                return cancelled();
            const Weight& weight = set[model]->weights[index];
            if (weight.literal() || weight.name().isEmpty())
                continue;
            const QString name = weight.name().mid(weight.name().indexOf(':') + 1);
            const std::size_t position = positions.value(name, shared.size());
            if (position == shared.size()) {
                positions.insert(name, position);
                shared.push_back({name, {{model, WeightId{index}}}});
            } else if (auto& uses = shared[position].uses; uses.back().model != model) {
                uses.push_back({model, WeightId{index}, agreementOf((*set[uses[0].model])[uses[0].weight], weight)});
            }
        }
    }
    std::erase_if(shared, [](const SharedWeight& weight) { return weight.uses.size() < 2; });
    return shared;
}

std::vector<Problem> sharingProblems(const std::vector<ModelPtr>& set, const std::vector<SharedWeight>& shared,
                                     std::size_t model)
{
    using enum SharedWeight::Agreement;
    std::vector<Problem> problems;
    std::size_t identical = 0;
    for (const SharedWeight& weight : shared) {
        const auto use =
            std::ranges::find(weight.uses.begin() + 1, weight.uses.end(), model, &SharedWeight::Use::model);
        if (use == weight.uses.end() || use->agreement == Missing)
            continue;
        if (use->agreement == Identical) {
            ++identical;
            continue;
        }
        const QString sentence = use->agreement == OtherType
            ? Text::tr("The weight \"%1\" has another shape or type in %2, which a runtime that loads both would use.")
            : Text::tr("The weight \"%1\" has other values in %2, which a runtime that loads both would use.");
        problems.push_back({Severity::Warning, "shared-weight-differs",
                            sentence.arg(weight.name, set[weight.uses[0].model]->source.name), use->weight});
    }
    if (identical > 0)
        problems.push_back({Severity::Note, "shared-weights",
                            Text::tr("Weights that are identical in an earlier file of the set: %1.").arg(identical)});
    return problems;
}

QString titleOf(SharedWeight::Agreement agreement)
{
    const QString titles[] = {Text::tr("Identical"), Text::tr("Other values"), Text::tr("Other shape or type"),
                              Text::tr("Data missing")};
    return titles[indexOf(agreement)];
}

} // namespace tomo
