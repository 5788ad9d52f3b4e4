#include "core/formats/om/format/TextMode.h"

#include "core/formats/Diagnosis.h"
#include "core/formats/om/Container.h"
#include "core/model/Details.h"
#include "core/model/ModelBuilder.h"
#include "core/model/Region.h"

namespace tomo::om {
namespace {

class TextModeDetails final : public Details {
public:
    Attributes attributes(const Model&, const Item&) const override { return {}; }
    std::vector<Region> regions(const Model&, std::uint32_t) const override { return {}; }
};

QByteArray withoutCarriageReturns(ByteView file)
{
    return file.copy().replace("\r\n", "\n");
}

bool hasSoundContainer(ByteView file)
{
    std::vector<Problem> problems;
    return readContainer(file, problems) && std::ranges::count(problems, Severity::Error, &Problem::severity) == 0;
}

} // namespace

std::optional<Model> readTextModeCopy(const Source& source)
{
    if (!wentThroughTextMode(source.bytes) || hasSoundContainer(source.bytes))
        return std::nullopt;
    // Some converters leave a CRLF that was there before. Then too much is taken out, and the lengths show it.
    const bool isExact = hasSoundContainer(Bytes(withoutCarriageReturns(source.bytes)));
    ModelBuilder model;
    model.formatId = "om";
    model.files = {{source.name, source.bytes}};
    model.details = std::make_shared<TextModeDetails>();
    model.problems.push_back(
        {Severity::Error, "om-text-mode",
         isExact ? Text::tr("The file went through a transfer in text mode, which turned LF into CRLF: Repair (tomo "
                            "edit --repair) restores it exactly.")
                 : textModeAdvice(),
         ByteRange{0, source.bytes.chars().find("\r\n"), 2}, isExact});
    return model;
}

bool isTextModeCopy(const Model& model)
{
    return dynamic_cast<const TextModeDetails*>(model.details.get()) != nullptr;
}

Verdict judgeTextModeCopy(const Model& model, const Edit& edit)
{
    const Problem& problem = model.problems.front();
    const auto* repair = std::get_if<edits::Repair>(&edit);
    const bool isRemedy = repair && problem.repairable && (repair->code.isEmpty() || repair->code == problem.code);
    return {.refusal = isRemedy ? QString() : problem.message};
}

Rewrite repairTextModeCopy(const Model& model)
{
    return {.files = {{model.source.name, {Bytes(withoutCarriageReturns(model.source.bytes))}}}};
}

} // namespace tomo::om
