#include "core/formats/circle/Operators.h"
#include "core/formats/circle/TensorFlowNode.h"
#include "core/formats/circle/operators/CircleVocabulary.h"
#include "core/formats/flatbuffer/Describe.h"
#include "core/formats/flatbuffer/Flex.h"
#include "core/formats/flatbuffer/NewerFields.h"

namespace tomo::circle {
namespace {

void appendInternal(Attributes& attributes, Attributes more)
{
    for (Attribute& attribute : more) {
        attribute.internal = true;
        if (!attribute.isDefault)
            attributes.push_back(std::move(attribute));
    }
}

Attributes optionAttributes(const CircleFile& file, const Model& model, const Options& options)
{
    if (!options.type && options.tag != 0)
        return {{.name = "options",
                 .value = Text::tr("Options of the unknown type %1").arg(options.tag),
                 .bytes = options.table.bytes()}};
    if (!options.type)
        return {};
    Attributes attributes = flat::describe(file.bytes, options.table, *options.type);
    for (Attribute& attribute : attributes) {
        const flat::Field* field = options.type->field(attribute.name);
        if (!field)
            continue;
        const auto graph = static_cast<GraphId>(attribute.value.toInteger().value_or(-1));
        if (model.has(graph) && holdsSubgraphs(*field))
            attribute.link = graph;
        const Bytes* bytes = attribute.value.get<Bytes>();
        if (const auto map = bytes && field->name == u"composite_attributes" ? flat::flexMap(*bytes) : std::nullopt)
            attribute.value = *map;
        // Circle 0.4 stored the seeds in 32 bits.
        if (options.type->name == u"RandomOptions" && !attribute.isDefault
            && flat::roomOf(options.table, field->slot).size() < 8)
            attribute.value = options.table.scalar<std::int32_t>(field->slot);
    }
    return attributes;
}

Attributes operatorAttributes(const CircleFile& file, const Model& model, NodeId id)
{
    const flat::Table op = file.tableOf(model, id);
    const Options options =
        isCustom(file, op) ? storedOptions(file.schema, op) : optionsOf(file.schema, op, model[id].type());
    Attributes attributes = optionAttributes(file, model, options);
    if (const ByteView custom = file.customOptions(op).bytes; !custom.empty()) {
        // Not always a FlexBuffer, whatever custom_options_format says.
        const Bytes bytes = file.bytes.share(custom);
        const auto decoded = model[id].type().startsWith(u"Flex") ? tensorFlowAttributes(bytes) : std::nullopt;
        for (Attribute attribute :
             decoded ? *decoded : flat::flexMap(bytes).value_or(Attributes{{"custom_options", bytes}})) {
            attribute.bytes = custom;
            attributes.push_back(std::move(attribute));
        }
    }
    const flat::Table code =
        file.root.tables(ModelSlot::OperatorCodes)[op.scalar<std::uint32_t>(OperatorSlot::CodeIndex)];
    if (isCustom(file, op))
        attributes.push_back({.name = "custom_code", .value = model[id].type(), .internal = true});
    attributes.push_back({.name = "operator_version",
                          .value = code.scalar<std::int32_t>(CodeSlot::Version, 1),
                          .internal = true,
                          .isDefault = !code.has(CodeSlot::Version),
                          .bytes = code.field(CodeSlot::Version, 4)});
    appendInternal(
        attributes,
        flat::describe(file.bytes, op, file.schema.table(QStringLiteral("Operator")),
                       {OperatorSlot::CodeIndex, OperatorSlot::Inputs, OperatorSlot::Outputs, OperatorSlot::OptionsTag,
                        OperatorSlot::Options, OperatorSlot::Custom, OperatorSlot::LargeCustomOffset,
                        OperatorSlot::LargeCustomSize, OperatorSlot::Options2Tag, OperatorSlot::Options2}));
    return attributes;
}

} // namespace

const ops::Vocabulary* CircleFile::vocabulary() const
{
    return dialect == Dialect::Circle ? &circleVocabulary() : &tfliteVocabulary();
}

bool CircleFile::storesSameAttributes(const Model& model, NodeId first, NodeId second) const
{
    // Inference asks this for every node, and a node's bytes begin with its table.
    const auto tableAt = [&](ByteView start) {
        return bytes.contains(start) ? flat::Table::at(bytes, bytes.offsetOf(start)) : flat::Table();
    };
    const flat::Table one = tableAt(model[first].bytes());
    const flat::Table other = tableAt(model[second].bytes());
    const Options a = storedOptions(schema, one);
    const Options b = storedOptions(schema, other);
    if (a.tag != b.tag || a.slot != b.slot || customOptions(one).bytes.chars() != customOptions(other).bytes.chars())
        return false;
    if (!a.type)
        return a.tag == 0;
    return std::max(a.table.slotCount(), b.table.slotCount()) <= std::ssize(a.type->fields)
        && std::ranges::all_of(a.type->fields, [&](const flat::Field& field) {
               using Kind = flat::Field::Kind;
               const auto stored = [&](const flat::Table& table) {
                   return (field.isOffset() ? table.vector(field.slot, field.scalarSize)
                                            : table.field(field.slot, field.scalarSize))
                       .chars();
               };
               const bool isFlat = !field.isOffset() || field.kind == Kind::Scalars || field.kind == Kind::String;
               return isFlat && stored(a.table) == stored(b.table);
           });
}

Attributes CircleFile::attributes(const Model& model, const Item& item) const
{
    if (const auto* node = std::get_if<NodeId>(&item))
        return operatorAttributes(*this, model, *node);
    if (const auto* weight = std::get_if<WeightId>(&item))
        return attributes(model, model[*weight].tensor());
    Attributes fields;
    if (const auto* tensor = std::get_if<TensorId>(&item)) {
        fields.push_back({.name = "index", .value = position(model, *tensor), .internal = true});
        appendInternal(fields,
                       flat::describe(bytes, tableOf(model, *tensor), schema.table(QStringLiteral("Tensor")),
                                      {TensorSlot::Name, TensorSlot::Type}));
    } else if (const auto* graph = std::get_if<GraphId>(&item)) {
        appendInternal(fields,
                       flat::describe(bytes, subgraph(*graph), schema.table("SubGraph"),
                                      {GraphSlot::Tensors, GraphSlot::Inputs, GraphSlot::Outputs, GraphSlot::Operators,
                                       GraphSlot::Name}));
    }
    return fields;
}

} // namespace tomo::circle
