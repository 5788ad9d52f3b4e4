#include "core/formats/mindir/MindirFormat.h"

#include "core/formats/mindir/Builder.h"
#include "core/formats/mindir/ModelReader.h"
#include "core/formats/mindir/Writer.h"
#include "core/formats/protobuf/Wire.h"

namespace tomo {
namespace {

class MindirFormat final : public Format {
public:
    bool recognizes(const Source& source) const override { return mindir::isMindSporeFile(source.bytes); }
    Result<Model> read(const Source& source, Progress& progress) const override
    {
        return mindir::read(source, progress);
    }

    Verdict judge(const Model& model, const Edit& edit) const override { return mindir::judge(model, edit); }
    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        return mindir::rewrite(model, edit, progress);
    }

    std::uint64_t statedSize(const Model& model) const override { return wire::endOfCutField(model.source.bytes); }
    std::vector<FormatDialect> dialects() const override
    {
        return {{.id = "mindir", .title = "MindIR", .sharesWeightsByName = true}};
    }

    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress&) const override
    {
        return mindir::rewriteTogether(model, run);
    }

    QStringList neededFolders(const Model& model) const override
    {
        const bool isNeeded = mindir::MindirDetails::of(model).needsEmptyFolder;
        return isNeeded ? QStringList{mindir::variablesFolderOf(model.source.name)} : QStringList();
    }

    QStringList suffixes() const override { return {"mindir"}; }
    std::vector<Sample> samples() const override
    {
        return {{"sample.mindir", Text::tr("A small residual network as MindSpore exports it"),
                 [] { return mindir::sampleNetwork(mindir::Form::Typed).model(); }}};
    }
};

} // namespace

const Format& mindirFormat()
{
    static const MindirFormat format;
    return format;
}

} // namespace tomo
