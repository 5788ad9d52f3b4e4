#include "core/formats/om/format/OmFormat.h"

#include "core/formats/om/Pico.h"
#include "core/formats/om/Reading.h"
#include "core/formats/om/format/AippPreprocessor.h"
#include "core/formats/om/format/TextMode.h"
#include "core/formats/om/sample/OmSample.h"
#include "core/formats/om/write/Writer.h"

namespace tomo {
namespace {

class OmFormat final : public Format {
public:
    bool recognizes(const Source& source) const override
    {
        return om::looksLikeContainer(source.bytes) || om::looksLikePico(source.bytes);
    }

    Result<Model> read(const Source& source, Progress& progress) const override
    {
        if (om::looksLikePico(source.bytes))
            return om::readPico(source);
        if (auto copy = om::readTextModeCopy(source))
            return std::move(*copy);
        return om::readModelFile(source, progress);
    }

    Verdict judge(const Model& model, const Edit& edit) const override
    {
        return om::isTextModeCopy(model) ? om::judgeTextModeCopy(model, edit) : om::judge(model, edit);
    }

    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        return om::isTextModeCopy(model) ? om::repairTextModeCopy(model) : om::rewrite(model, edit, progress);
    }

    std::vector<FormatDialect> dialects() const override
    {
        static const om::AippPreprocessor aipp;
        return {{.id = "om", .title = "OM", .preprocessor = &aipp}};
    }
    std::uint64_t statedSize(const Model& model) const override
    {
        const auto* contents = dynamic_cast<const om::Contents*>(model.details.get());
        const bool isCut = std::ranges::any_of(model.problems, [](const Problem& problem) {
            return problem.code == "om-partition-past-end" || problem.code == "om-cut-table";
        });
        return contents && isCut ? contents->root->declaredLength() + om::Header::Size : 0;
    }

    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress&) const override
    {
        return om::rewriteTogether(model, run);
    }

    bool mayHaveDataFiles(const Source& source) const override { return mayContain(source, "FileConstant"); }
    QStringList suffixes() const override { return {"om", "omc"}; }

    std::vector<Sample> samples() const override
    {
        return {{"sample.om",
                 Text::tr("An image classifier compiled for Ascend, with AIPP, two streams and a memory plan"),
                 om::sampleFile}};
    }
};

} // namespace

const Format& omFormat()
{
    static const OmFormat format;
    return format;
}

} // namespace tomo
