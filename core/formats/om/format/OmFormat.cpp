#include "core/formats/om/format/OmFormat.h"

#include "core/formats/om/Pico.h"
#include "core/formats/om/Reading.h"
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
        return om::looksLikePico(source.bytes) ? om::readPico(source) : om::readModelFile(source, progress);
    }

    Verdict judge(const Model& model, const Edit& edit) const override { return om::judge(model, edit); }

    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        return om::rewrite(model, edit, progress);
    }

    std::vector<FormatDialect> dialects() const override { return {{"om", "OM"}}; }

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
