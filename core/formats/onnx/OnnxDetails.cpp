#include "core/formats/onnx/OnnxDetails.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/OnnxVocabulary.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/protobuf/RegionTree.h"

namespace tomo::onnx {
namespace {

void addNote(Attributes& attributes, const QString& name, ByteView message, std::uint32_t number, bool internal = true)
{
    if (const auto field = wire::find(message, number); field && !field->payload.empty())
        attributes.push_back({.name = name, .value = field->text(), .internal = internal, .bytes = field->whole});
}

void addEntries(Attributes& attributes, const QString& name, Attributes entries)
{
    if (!entries.empty())
        attributes.push_back({.name = name, .value = std::move(entries), .internal = true});
}

Attribute storedAttribute(const Model& model, const wire::Field& field)
{
    static const QStringList namingTypes{
        "to", "dtype", "output_dtype", "output_datatype", "stash_type", "softmax_precision"};
    Attribute attribute{.name = wire::textAt(field.payload, AttributeProto::kNameFieldNumber),
                        .value = valueOfAttribute(model.files[0].bytes, field.payload),
                        .bytes = field.whole};
    if (const auto number = attribute.value.toInteger(); number && namingTypes.contains(attribute.name)) {
        if (const ElementType element = typeOfElement(*number).element; element != ElementType::Unknown)
            attribute.value = nameOf(element);
    }
    return attribute;
}

Attributes attributesOfNode(const Model& model, const Node& node)
{
    const ByteView message = wire::contentOf(node.bytes());
    const TensorId result =
        node.role() == NodeRole::Constant && !node.outputs().empty() ? node.outputs()[0].tensor : TensorId::None;
    const WeightId literal = result == TensorId::None ? WeightId::None : model[result].weight();
    Attributes attributes;
    auto subgraph = node.subgraphs().begin();
    for (const wire::Field& field : wire::fieldsAt(message, NodeProto::kAttributeFieldNumber)) {
        // The values belong to the weight, and are shown and compared there.
        if (literal != WeightId::None && attributes.empty()) {
            attributes.push_back({.name = wire::textAt(field.payload, AttributeProto::kNameFieldNumber),
                                  .value = model[literal].type().text(),
                                  .link = literal,
                                  .bytes = field.whole});
            continue;
        }
        attributes.push_back(storedAttribute(model, field));
        for (; subgraph != node.subgraphs().end() && field.whole.contains(model[*subgraph].bytes); ++subgraph)
            attributes.back().link = *subgraph;
    }
    addNote(attributes, "domain", message, NodeProto::kDomainFieldNumber, false);
    addNote(attributes, "overload", message, newer::nodeOverload, false);
    addNote(attributes, "doc_string", message, NodeProto::kDocStringFieldNumber);
    addEntries(attributes, "metadata_props", entriesAt(message, newer::nodeMetadata));
    return attributes;
}

} // namespace

const ops::Vocabulary* OnnxDetails::vocabulary() const
{
    return &vocabularyOf(operatorSet);
}

Attributes OnnxDetails::attributes(const Model& model, const Item& item) const
{
    if (const auto* node = std::get_if<NodeId>(&item))
        return attributesOfNode(model, model[*node]);
    if (const auto* graph = std::get_if<GraphId>(&item))
        return graphAttributes(model, *graph);
    if (const auto* weight = std::get_if<WeightId>(&item))
        return tensorAttributes(model, model[*weight].tensor());
    const auto* tensor = std::get_if<TensorId>(&item);
    return tensor ? tensorAttributes(model, *tensor) : Attributes();
}

Attributes OnnxDetails::graphAttributes(const Model& model, GraphId id) const
{
    const ByteView message = wire::contentOf(model[id].bytes);
    Attributes attributes;
    if (!isFunction[indexOf(id)]) {
        addNote(attributes, "doc_string", message, GraphProto::kDocStringFieldNumber, false);
        addEntries(attributes, "metadata_props", entriesAt(message, newer::graphMetadata));
        return attributes;
    }
    addNote(attributes, "domain", message, FunctionProto::kDomainFieldNumber, false);
    addNote(attributes, "overload", message, newer::functionOverload, false);
    addNote(attributes, "doc_string", message, FunctionProto::kDocStringFieldNumber, false);
    for (const wire::Field& field : wire::fieldsAt(message, FunctionProto::kAttributeFieldNumber))
        attributes.push_back({.name = field.text(), .bytes = field.whole});
    for (const wire::Field& field : wire::fieldsAt(message, newer::functionDefaults))
        attributes.push_back(storedAttribute(model, field));
    addEntries(attributes, "opset_import", operatorSetsAt(message, FunctionProto::kOpsetImportFieldNumber));
    return attributes;
}

Attributes OnnxDetails::tensorAttributes(const Model& model, TensorId id) const
{
    Attributes attributes;
    const ByteView valueInfo = valueInfos[indexOf(id)];
    if (const ByteView type = wire::payloadAt(valueInfo, ValueInfoProto::kTypeFieldNumber); !type.isNull())
        attributes.push_back({.name = "declared_type", .value = describeType(type), .bytes = type});
    addNote(attributes, "doc_string", valueInfo, ValueInfoProto::kDocStringFieldNumber, false);
    const Tensor& tensor = model[id];
    if (tensor.weight() != WeightId::None && tensor.producer() == NodeId::None) {
        const ByteView message = wire::contentOf(tensor.bytes());
        addNote(attributes, "doc_string", message, TensorProto::kDocStringFieldNumber, false);
        addEntries(attributes, "external_data", entriesAt(message, TensorProto::kExternalDataFieldNumber));
    }
    return attributes;
}

std::vector<Region> OnnxDetails::regions(const Model& model, std::uint32_t file) const
{
    // Exporters align external data to pages, or to the 64 KiB that Windows maps at a time.
    constexpr std::uint64_t widestAlignment = 1 << 16;
    wire::RegionTree tree(model, file);
    if (file != 0) {
        tree.addPadding(widestAlignment);
        return tree.take();
    }
    tree.addFields(model.files[0].bytes, modelFieldName);
    for (std::size_t graph = 0; graph < model.graphs.size(); ++graph) {
        if (!isFunction[graph])
            tree.addFields(wire::contentOf(model.graphs[graph].bytes), graphFieldName);
    }
    return tree.take();
}

} // namespace tomo::onnx
