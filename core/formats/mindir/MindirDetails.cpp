#include "core/formats/mindir/MindirDetails.h"

#include "core/formats/mindir/Sections.h"
#include "core/formats/mindir/operators/MindirVocabulary.h"
#include "core/formats/protobuf/RegionTree.h"

namespace tomo::mindir {
namespace {

bool isCompilerNote(const QString& name)
{
    return name.startsWith('_') || name == u"input_names" || name == u"output_names" || name.startsWith(u"side_effect_")
        || name.startsWith(u"primitive_");
}

void appendStored(Attributes& attributes, const Bytes& file, const wire::Field& field, bool internal)
{
    const StoredAttribute stored(field.payload);
    const QString name = stored.name.text();
    attributes.push_back({.name = name,
                          .value = stored.value(file),
                          .internal = internal || isCompilerNote(name),
                          .bytes = field.whole});
}

void appendText(Attributes& attributes, ByteView message, std::uint32_t number, const QString& name)
{
    if (const auto field = wire::find(message, number); field && !field->payload.empty())
        attributes.push_back({.name = name, .value = field->text(), .bytes = field->whole});
}

Attributes graphAttributes(const Model& model, GraphId id)
{
    const ByteView message = wire::contentOf(model[id].bytes);
    Attributes attributes;
    for (const std::uint32_t number : {GraphField::DocString, GraphField::BpropHash, GraphField::BpropFilepath})
        appendText(attributes, message, number, GraphField::nameOf(number));
    for (const wire::Field& field : wire::fieldsAt(message, GraphField::Attribute))
        appendStored(attributes, model.files[0].bytes, field, true);
    return attributes;
}

void appendTensorFields(Attributes& attributes, const Model& model, ByteView tensor)
{
    appendText(attributes, tensor, TensorField::RefKey, "ref_key");
    appendText(attributes, tensor, TensorField::DocString, "doc_string");
    for (const auto& [number, name] :
         {std::pair(TensorField::MinDims, "min_dims"), {TensorField::MaxDims, "max_dims"}}) {
        if (const auto bounds = wire::integersAt(tensor, number); !bounds.empty())
            attributes.push_back({name, Value::listOf(bounds)});
    }
    if (const ByteView external = wire::payloadAt(tensor, TensorField::ExternalData); !external.isNull()) {
        attributes.push_back({"external_data",
                              Attributes{{"location", wire::textAt(external, ExternalField::Location)},
                                         {"offset", wire::integerAt(external, ExternalField::Offset)},
                                         {"length", wire::integerAt(external, ExternalField::Length)}}});
    }
    if (const auto place = model.locate(tensor))
        std::ranges::move(quantizationRecords(model.files[place->file].bytes, tensor), std::back_inserter(attributes));
}

} // namespace

const ops::Vocabulary* MindirDetails::vocabulary() const
{
    return &mindir::vocabulary();
}

Attributes MindirDetails::attributes(const Model& model, const Item& item) const
{
    if (const auto* node = std::get_if<NodeId>(&item))
        return nodeAttributes(model, *node);
    if (const auto* graph = std::get_if<GraphId>(&item))
        return graphAttributes(model, *graph);
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return tensorAttributes(model, *tensor);
    const auto* weight = std::get_if<WeightId>(&item);
    return weight && model[*weight].tensor() != TensorId::None ? tensorAttributes(model, model[*weight].tensor())
                                                               : Attributes();
}

bool MindirDetails::storesSameAttributes(const Model&, NodeId first, NodeId second) const
{
    const Callee& one = callees[indexOf(first)];
    const Callee& other = callees[indexOf(second)];
    return one.primitive == other.primitive && !one.hasOwnAttributes && !other.hasOwnAttributes;
}

Attributes MindirDetails::nodeAttributes(const Model& model, NodeId id) const
{
    const Bytes& file = model.files[0].bytes;
    const Node& node = model[id];
    Attributes attributes;
    if (const auto primitive = callees[indexOf(id)].primitive) {
        for (const auto& field :
             wire::fieldsAt(wire::contentOf(primitives[*primitive].bytes), PrimitiveField::Attribute))
            appendStored(attributes, file, field, false);
    }
    const bool isConstant = node.role() == NodeRole::Constant;
    const WeightId literal =
        isConstant && !node.outputs().empty() ? model[node.outputs()[0].tensor].weight() : WeightId::None;
    for (wire::Reader fields(wire::contentOf(node.bytes())); fields.next();) {
        if (fields->number == NodeField::NodeAttr || fields->number == NodeField::PrimalAttr) {
            appendStored(attributes, file, *fields, true);
        } else if (fields->number == NodeField::Attribute && !StoredAttribute(fields->payload).isResultType()) {
            appendStored(attributes, file, *fields, false);
            // The values belong to the weight, and are shown and compared there.
            if (literal != WeightId::None && attributes.size() == 1) {
                attributes[0].value = model[literal].type().text();
                attributes[0].link = literal;
            }
        }
    }
    appendText(attributes, wire::contentOf(node.bytes()), NodeField::DocString, "doc_string");
    return attributes;
}

Attributes MindirDetails::tensorAttributes(const Model& model, TensorId id) const
{
    const Tensor& tensor = model[id];
    const ByteView message = wire::contentOf(tensor.bytes());
    Attributes attributes;
    if (tensor.weight() != WeightId::None) {
        appendTensorFields(attributes, model, weightMessages[indexOf(tensor.weight())]);
        if (const auto layout = layouts.find(shortWeightName(tensor.name())); layout != layouts.end())
            attributes.push_back(
                {.name = "parallel_layout", .value = layoutFields(layout->second), .bytes = layout->second});
        return attributes;
    }
    ByteView type;
    if (tensor.producer() != NodeId::None) {
        type = resultTypeField(message).value_or(wire::Field()).payload;
        appendTensorFields(attributes, model, StoredAttribute(type).tensor);
    } else if (tensor.type().otherElement == nameOfKind(Kind::MapTensor)) {
        const StoredAttribute fallback(wire::payloadAt(message, MapTensorField::DefaultValue));
        attributes.push_back({"default_value", fallback.value(model.files[0].bytes)});
    } else {
        type = wire::payloadAt(message, ValueInfoField::AttrInfo);
        appendText(attributes, message, ValueInfoField::Denotation, "denotation");
        appendTensorFields(attributes, model, wire::payloadAt(message, ValueInfoField::Tensor));
    }
    if (!type.isNull() && tensor.type().element == ElementType::Unknown && !StoredAttribute(type).isMonad())
        attributes.push_back({.name = "structure", .value = StoredAttribute(type).resultStructure(), .bytes = type});
    return attributes;
}

std::vector<Region> MindirDetails::regions(const Model& model, std::uint32_t file) const
{
    const Bytes& bytes = model.files[file].bytes;
    wire::RegionTree tree(model, file);
    if (file == 0) {
        for (const Primitive& primitive : primitives) {
            tree.add(primitive.bytes, wire::textAt(wire::contentOf(primitive.bytes), PrimitiveField::Name),
                     RegionKind::Entry, {}, Text::tr("Primitive; nodes that use it: %1").arg(primitive.users));
        }
        tree.addFields(bytes, ModelField::nameOf);
        for (const Graph& graph : model.graphs)
            tree.addFields(wire::contentOf(graph.bytes), GraphField::nameOf);
    } else if (storage == Storage::VariablesFolder) {
        tree.addFields(bytes, GraphField::nameOf);
    } else {
        tree.add(bytes.mid(0, dataAlignment), Text::tr("Header"), RegionKind::Header, {},
                 bytes.read<std::uint8_t>(0) == 1 ? Text::tr("Little-endian") : Text::tr("Not little-endian"));
        tree.addPadding(dataAlignment);
    }
    return tree.take();
}

std::optional<wire::Field> resultTypeField(ByteView node)
{
    for (const wire::Field& field : wire::fieldsAt(node, NodeField::Attribute)) {
        if (StoredAttribute(field.payload).isResultType())
            return field;
    }
    return std::nullopt;
}

} // namespace tomo::mindir
