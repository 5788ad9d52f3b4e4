#include "core/formats/circle/Edits.h"
#include "core/formats/circle/Operators.h"

#include <QFileInfo>

/// TFLite to Circle and back. Tensors, operators and buffers keep their numbers, and metadata and signatures stay.
namespace tomo::circle {
namespace {

Dialect otherThan(Dialect dialect)
{
    return dialect == Dialect::Circle ? Dialect::Tflite : Dialect::Circle;
}

QString titleOf(Dialect dialect)
{
    return dialect == Dialect::Circle ? "Circle" : "TFLite";
}

/// The numbers that the other dialect gives to the values of an enum.
class Renumbering {
public:
    Renumbering(const CircleFile& file, const QString& name)
        : m_from(file.schema.enumeration(name))
        , m_to(schemaOf(otherThan(file.dialect)).enumeration(name))
    {
    }

    std::optional<std::int64_t> operator()(std::int64_t value) const { return m_to.valueOf(m_from.nameOf(value)); }

private:
    const flat::EnumType& m_from;
    const flat::EnumType& m_to;
};

/// What the other dialect lacks of an operator; empty if it has all of it.
QString lackedOfNode(const Model& model, NodeId node, const Renumbering& operators, const Renumbering& weightFormats)
{
    const CircleFile& file = CircleFile::of(model);
    const flat::Table op = file.tableOf(model, node);
    const flat::Table code =
        file.root.tables(ModelSlot::OperatorCodes)[op.scalar<std::uint32_t>(OperatorSlot::CodeIndex)];
    if (!operators(builtinCode(code)))
        return model[node].type();
    const flat::Table options = op.table(OperatorSlot::Options);
    const bool isShuffled = model[node].type() == u"FULLY_CONNECTED"
        && !weightFormats(options.scalar<std::int8_t>(numbers::circle::FullyConnectedOptionsSlot::WeightsFormat));
    return isShuffled ? "weights_format" : QString();
}

QString lackedOfTensor(const Model& model, TensorId id, const Renumbering& types, const Renumbering& details)
{
    const CircleFile& file = CircleFile::of(model);
    const flat::Table tensor = file.tableOf(model, id);
    const auto tag = tensor.table(TensorSlot::Quantization).scalar<std::uint8_t>(QuantizationSlot::DetailsTag);
    if (!types(tensor.scalar<std::int8_t>(TensorSlot::Type)))
        return model[id].type().elementName();
    if (tag != 0 && !details(tag))
        return file.schema.enumeration("QuantizationDetails").nameOf(tag);
    if (file.dialect == Dialect::Circle)
        return tensor.flag(TensorSlot::Compression) ? "compression_type" : QString();
    const bool isOpaque = model[id].weight() == WeightId::None || !model[model[id].weight()].opaqueReason().isEmpty();
    return tensor.scalar<std::uint32_t>(TensorSlot::ExternalBuffer) != 0 && isOpaque ? "external_buffer" : QString();
}

void convertTensors(Rewriter& out)
{
    const Renumbering types(out.file, "TensorType");
    const Renumbering details(out.file, "QuantizationDetails");
    for (std::uint32_t index = 0; index < out.model.tensors.size(); ++index) {
        flat::Draft& tensor = out.tensor(TensorId{index});
        const flat::Table stored = tensor.source();
        if (const auto type = stored.scalar<std::int8_t>(TensorSlot::Type); types(type) != type)
            tensor.setScalar(TensorSlot::Type, static_cast<std::int8_t>(types(type).value_or(type)));
        if (const auto tag = stored.table(TensorSlot::Quantization).scalar<std::uint8_t>(QuantizationSlot::DetailsTag))
            tensor.table(TensorSlot::Quantization)
                .setScalar(QuantizationSlot::DetailsTag, static_cast<std::uint8_t>(details(tag).value_or(tag)));
        // Circle has no data files.
        if (out.file.dialect == Dialect::Tflite && stored.scalar<std::uint32_t>(TensorSlot::ExternalBuffer) != 0)
            tensor.setScalar(TensorSlot::Buffer, out.addBuffer({out.model[out.model.tensors[index].weight()].data()}));
        static_assert(TensorSlot::ExternalBuffer == TensorSlot::Compression);
        tensor.remove(TensorSlot::ExternalBuffer);
    }
}

/// Each runtime reads another of the two slots, and LiteRT refuses a code that it lacks even if nothing uses it.
void convertCodes(Rewriter& out)
{
    const Renumbering operators(out.file, "BuiltinOperator");
    for (flat::Draft& code : out.root.existingTables(ModelSlot::OperatorCodes)) {
        const flat::Table stored = code.source();
        const auto number = operators(builtinCode(stored));
        code = newOperatorCode(static_cast<std::int32_t>(number.value_or(0)),
                               number ? stored.scalar<std::int32_t>(CodeSlot::Version, 1) : 1);
        if (number == customCode)
            code.setText(CodeSlot::CustomName, stored.text(CodeSlot::CustomName));
    }
}

} // namespace

Verdict judgeConversion(const Model& model, const edits::Convert& edit)
{
    const CircleFile& file = CircleFile::of(model);
    const QString title = titleOf(otherThan(file.dialect));
    if (edit.formatId == model.formatId)
        return {Text::tr("The model is a %1 file already.").arg(titleOf(file.dialect))};
    if (edit.formatId != title.toLower())
        return {Text::tr("A %1 file can be converted only to \"%2\".").arg(titleOf(file.dialect), title.toLower())};
    if (file.hasNewerFields)
        return {Text::tr("The file has fields of a newer schema, which may mean something else in %1.").arg(title)};
    const auto lacks = [&](const QString& what, const Item& item) {
        return Verdict{Text::tr("%1 lacks %2, which \"%3\" uses.").arg(title, what, model.nameOf(item))};
    };
    const Renumbering operators(file, "BuiltinOperator");
    const Renumbering weightFormats(file, "FullyConnectedOptionsWeightsFormat");
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        if (const QString what = lackedOfNode(model, NodeId{index}, operators, weightFormats); !what.isEmpty())
            return lacks(what, NodeId{index});
    }
    const Renumbering types(file, "TensorType");
    const Renumbering details(file, "QuantizationDetails");
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (const QString what = lackedOfTensor(model, TensorId{index}, types, details); !what.isEmpty())
            return lacks(what, TensorId{index});
    }
    for (std::uint32_t index = 0; file.dialect == Dialect::Circle && index < file.subgraphs.size(); ++index) {
        if (file.subgraphs[index].flag(GraphSlot::DataFormat))
            return lacks("CHANNELS_FIRST", GraphId{index});
    }
    return {};
}

Result<Rewrite> converted(const Model& model, const edits::Convert& edit)
{
    Rewriter out(model);
    const bool toCircle = out.file.dialect == Dialect::Tflite;
    out.dialect = otherThan(out.file.dialect);
    out.warnings
        << Text::tr("The model was converted from %1 to %2.").arg(titleOf(out.file.dialect), titleOf(out.dialect));
    out.root.setScalar<std::uint32_t>(ModelSlot::Version, toCircle ? 0 : 3);
    out.root.remove(ModelSlot::ExternalGroups).remove(ModelSlot::ExternalBuffers);
    out.bufferUses(false); // Adds the empty first buffer, without which LiteRT refuses a file.
    convertCodes(out);
    convertTensors(out);
    constexpr int inCircle = numbers::circle::SubGraphSlot::DebugMetadataIndex;
    constexpr int inTflite = numbers::tflite::SubGraphSlot::DebugMetadataIndex;
    for (flat::Draft& graph : out.root.existingTables(ModelSlot::Subgraphs)) {
        const auto debugIndex = graph.scalar<std::int32_t>(toCircle ? inTflite : inCircle, -1);
        graph.remove(inCircle).remove(inTflite);
        if (debugIndex != -1)
            graph.setScalar(toCircle ? inCircle : inTflite, debugIndex);
    }
    return out.finish().map([&](Rewrite rewrite) {
        const QString& name = model.source.name;
        const QString ending = QFileInfo(name).suffix();
        rewrite.mainName = (ending == model.formatId ? name.chopped(ending.size()) : name + '.') + edit.formatId;
        rewrite.files = {{*rewrite.mainName, rewrite.files[name]}};
        return rewrite;
    });
}

} // namespace tomo::circle
