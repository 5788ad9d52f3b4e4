#include "core/formats/circle/CircleFormat.h"

#include "core/formats/circle/Edits.h"
#include "core/formats/circle/Reader.h"
#include "core/formats/circle/Replanning.h"
#include "core/formats/circle/Samples.h"
#include "core/formats/one/OnePartitioner.h"

namespace tomo {
namespace {

/// Circle and TFLite, which differ in a few fields and numbers.
class CircleFormat final : public Format {
public:
    bool recognizes(const Source& source) const override { return circle::dialectOf(source).has_value(); }
    Result<Model> read(const Source& source, Progress& progress) const override
    {
        return circle::readCircle(source, circle::dialectOf(source).value_or(circle::Dialect::Circle), progress);
    }
    Verdict judge(const Model& model, const Edit& edit) const override { return circle::judgeCircleEdit(model, edit); }
    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        return circle::rewriteCircle(model, edit, progress);
    }
    std::vector<FormatDialect> dialects() const override
    {
        static const one::OnePartitioner partitioner;
        return {{.id = "circle",
                 .title = "Circle",
                 .partitioner = &partitioner,
                 .planTargets = circle::planTargets(circle::Dialect::Circle)},
                {.id = "tflite",
                 .title = "TFLite",
                 .partitioner = &partitioner,
                 .planTargets = circle::planTargets(circle::Dialect::Tflite)}};
    }

    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress&) const override
    {
        return circle::rewriteCircleTogether(model, run);
    }
    std::vector<Problem> verify(const Model& model, Progress& progress) const override
    {
        const auto& zip = circle::CircleFile::of(model).zip;
        return zip ? damagedEntries(model, *zip, progress) : std::vector<Problem>();
    }
    bool mayHaveDataFiles(const Source& source) const override
    {
        return flat::Table::root(source.bytes).has(circle::ModelSlot::ExternalGroups);
    }
    QStringList suffixes() const override { return {"circle", "tflite"}; }
    QStringList suffixesOf(const Model& model) const override { return {model.formatId}; }
    std::vector<Sample> samples() const override
    {
        return {{"sample.circle", Text::tr("A Circle image classifier with origins and an execution plan"),
                 circle::circleSample},
                {"sample.tflite", Text::tr("A quantized TFLite image classifier with an offline memory plan"),
                 circle::tfliteSample}};
    }
};

} // namespace

const Format& circleFormat()
{
    static const CircleFormat format;
    return format;
}

} // namespace tomo
