#include "core/formats/mslite/MsliteFormat.h"

#include "core/formats/mslite/MsliteFile.h"
#include "core/formats/mslite/MsliteReader.h"
#include "core/formats/mslite/MsliteWriter.h"

namespace tomo {
namespace {

class MsliteFormat final : public Format {
public:
    bool recognizes(const Source& source) const override
    {
        return mslite::MsliteFile::generationOf(source.bytes)
            || (source.bytes.read<std::uint32_t>(0) == mslite::weightFileMagic
                && source.name.endsWith(".msw", Qt::CaseInsensitive));
    }

    Result<Model> read(const Source& source, Progress&) const override
    {
        if (const auto generation = mslite::MsliteFile::generationOf(source.bytes))
            return mslite::readMslite(source, *generation);
        return failure(Text::tr("This file holds the weights of a MindSpore Lite model. Open the .ms file beside it."),
                       "companion-file");
    }

    std::vector<FormatDialect> dialects() const override { return {{"mslite", "MindSpore Lite"}}; }
    Verdict judge(const Model& model, const Edit& edit) const override { return mslite::judgeLiteEdit(model, edit); }

    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress&) const override
    {
        return mslite::rewriteLite(model, edit);
    }

    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress&) const override
    {
        return renamesIn(run).and_then([&](const auto& all) { return mslite::withRenames(model, all); });
    }

    QStringList suffixes() const override { return {"ms"}; }
};

} // namespace

const Format& msliteFormat()
{
    static const MsliteFormat format;
    return format;
}

} // namespace tomo
