#include "core/formats/onnx/OnnxFormat.h"

#include "core/formats/one/OnePartitioner.h"
#include "core/formats/onnx/AxisNames.h"
#include "core/formats/onnx/GraphReader.h"
#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Quantizations.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/onnx/Writer.h"
#include "core/formats/protobuf/Wire.h"

namespace tomo {
namespace onnx {
namespace {

/// Writers put the graph within the first eight fields.
constexpr int maxFieldsBeforeGraph = 256;

bool isNumberField(std::uint32_t number)
{
    return number == ModelProto::kIrVersionFieldNumber || number == ModelProto::kModelVersionFieldNumber;
}

/// The format has no magic number, so this asks that the first fields are those of a model, with the right types.
bool startsLikeOnnx(ByteView bytes)
{
    bool hasVersion = false;
    bool hasGraphOrProducer = false;
    wire::Reader fields(bytes);
    for (int count = 0; count < maxFieldsBeforeGraph && !(hasVersion && hasGraphOrProducer); ++count) {
        const bool isWhole = fields.next();
        const auto field = isWhole ? std::optional(*fields) : fields.cutField();
        if (!field || modelFieldName(field->number).isEmpty()
            || field->type != (isNumberField(field->number) ? wire::Type::Varint : wire::Type::Bytes))
            return false;
        hasVersion = hasVersion
            || (field->number == ModelProto::kIrVersionFieldNumber
                    ? field->value < 100
                    : isWhole && field->number == ModelProto::kOpsetImportFieldNumber);
        const bool isProducer = field->number == ModelProto::kProducerNameFieldNumber && isWhole
            && !field->payload.empty() && std::ranges::all_of(field->payload.mid(0, 64), [](std::uint8_t byte) {
                                    return byte >= ' ' && byte < 127;
                                });
        hasGraphOrProducer = hasGraphOrProducer || isProducer || field->number == ModelProto::kGraphFieldNumber;
        if (!isWhole)
            break;
    }
    return hasVersion && hasGraphOrProducer;
}

void readTopField(wire::Reading& reading, OnnxDetails& details, const wire::Field& field)
{
    Model& model = reading.model;
    const auto addGraph = [&](ByteView bytes, bool isFunction) {
        if (reading.admit()) {
            model.graphs.push_back({.bytes = bytes});
            details.isFunction.push_back(isFunction);
        }
    };
    if (field.type != wire::Type::Bytes)
        return reading.addProperty(modelFieldName(field.number), field);
    if (field.number == ModelProto::kGraphFieldNumber) {
        reading.setMainGraph(field);
    } else if (field.number == ModelProto::kFunctionsFieldNumber) {
        addGraph(field.whole, true);
    } else if (field.number == ModelProto::kTrainingInfoFieldNumber) {
        for (const auto number :
             {TrainingInfoProto::kInitializationFieldNumber, TrainingInfoProto::kAlgorithmFieldNumber}) {
            for (const wire::Field& graph : wire::fieldsAt(field.payload, number))
                addGraph(graph.whole, false);
        }
    } else if (field.number == ModelProto::kMetadataPropsFieldNumber) {
        reading.addMetadata(field);
    } else if (field.number != ModelProto::kOpsetImportFieldNumber) {
        reading.addProperty(modelFieldName(field.number), field);
    }
}

Result<Model> readOnnx(const Source& source, Progress& progress)
{
    wire::Reading reading(source, "onnx");
    ModelBuilder& model = reading.model;
    const auto details = std::make_shared<OnnxDetails>();
    details->isFunction.push_back(false);
    const ByteView rest =
        wire::forEachSurviving(source.bytes, [&](const wire::Field& field) { readTopField(reading, *details, field); });
    if (model.graphs[0].bytes.isNull())
        return reading.noGraph(rest);
    reading.reportDamage(rest);
    readGraphs(reading, *details, progress);
    if (const auto limit = reading.exceededLimit())
        return failure(*limit);
    if (progress.isCancelled())
        return cancelled();

    const std::int64_t version = wire::integerAt(source.bytes, ModelProto::kIrVersionFieldNumber).value_or(0);
    const Attributes sets = operatorSetsAt(source.bytes, ModelProto::kOpsetImportFieldNumber);
    if (sets.empty() && version >= ::onnx::IR_VERSION_2017_11_3 && rest.empty())
        reading.report(Severity::Error, "no-operator-set",
                       Text::tr("The model imports no operator set. It may be cut short after its graph."), {});
    model.properties.push_back({"opset_import", sets});
    const Attribute* standard = findAttribute(sets, u"ai.onnx");
    if (standard)
        details->operatorSet = standard->value.toInteger().value_or(INT64_MAX);
    model.variant = standard ? Text::tr("IR version %1, operator set %2").arg(version).arg(standard->value.text())
                             : Text::tr("IR version %1").arg(version);
    model.name = model.graphs[0].name;
    model.originsNote = Text::tr("ONNX is a source format, and records no origins.");
    model.details = details;
    nameAxes(model);
    findQuantizations(model);
    return std::move(model);
}

class OnnxFormat final : public Format {
public:
    bool recognizes(const Source& source) const override { return startsLikeOnnx(source.bytes); }
    Result<Model> read(const Source& source, Progress& progress) const override { return readOnnx(source, progress); }
    std::uint64_t statedSize(const Model& model) const override { return wire::endOfCutField(model.source.bytes); }
    std::vector<FormatDialect> dialects() const override
    {
        static const one::OnePartitioner partitioner;
        return {{.id = "onnx", .title = "ONNX", .partitioner = &partitioner}};
    }
    Verdict judge(const Model& model, const Edit& edit) const override { return judgeOnnxEdit(model, edit); }
    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        return rewriteOnnx(model, edit, progress);
    }
    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress&) const override
    {
        Patch patch(model);
        return renamesIn(run).and_then([&](const auto& all) { return writeRenames(patch, all); }).and_then([&] {
            return patch.finish();
        });
    }
    bool mayHaveDataFiles(const Source& source) const override { return mayContain(source, "location"); }
    QStringList suffixes() const override { return {"onnx"}; }
};

} // namespace
} // namespace onnx

const Format& onnxFormat()
{
    static const onnx::OnnxFormat format;
    return format;
}

} // namespace tomo
