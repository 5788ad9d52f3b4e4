#include "core/formats/EditChecks.h"
#include "core/formats/onnx/AttributeEncoding.h"
#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Signatures.h"
#include "core/formats/onnx/Writer.h"

#include <algorithm>

namespace tomo::onnx {
namespace {

Failure unfitting(const edits::SetAttribute& edit)
{
    return doesNotFit(edit.name, edit.value.value_or(Value()));
}

Result<void> setTextField(Patch& patch, ByteView message, std::uint32_t number, const edits::SetAttribute& edit)
{
    if (edit.value && !edit.value->get<QString>())
        return unfitting(edit);
    patch.set(message, {number}, edit.value ? wire::textField(number, *edit.value->get<QString>()) : QByteArray());
    return {};
}

Result<void> setEntries(Patch& patch, ByteView message, std::uint32_t number, const edits::SetAttribute& edit)
{
    const Value given = edit.value.value_or(Attributes());
    if (!given.get<Attributes>())
        return unfitting(edit);
    QByteArray fields;
    for (const Attribute& entry : *given.get<Attributes>()) {
        if (!entry.value.get<QString>())
            return unfitting(edit);
        fields += wire::bytesField(
            number,
            wire::textField(StringStringEntryProto::kKeyFieldNumber, entry.name)
                + wire::textField(StringStringEntryProto::kValueFieldNumber, *entry.value.get<QString>()));
    }
    patch.set(message, {number}, fields);
    return {};
}

bool callsFunction(const Patch& patch, const Node& node)
{
    return !node.subgraphs().empty() && patch.details.isFunction[indexOf(node.subgraphs().back())];
}

/// Why a runtime would not load the node under these operator sets; empty if it would.
QString whyNotIn(const Patch& patch, const Node& node, const Attributes& sets)
{
    const ByteView message = wire::contentOf(node.bytes());
    const bool isStandard = isStandardNode(message);
    const QString domain = isStandard ? "ai.onnx" : wire::textAt(message, NodeProto::kDomainFieldNumber);
    const Attribute* set = findAttribute(sets, domain);
    if (!set)
        return patch.details.isFunction[indexOf(node.graph())]
            ? QString()
            : Text::tr("%1 needs the operator set \"%2\".").arg(node.type(), domain);
    const std::int64_t version = set->value.toInteger().value_or(0);
    const Signature* present = signatureOf(node.type(), patch.details.operatorSet);
    if (!isStandard || !present || callsFunction(patch, node))
        return {};
    const Signature* wanted = signatureOf(node.type(), version);
    const auto isKept = [&](const wire::Field& attribute) {
        return wanted->attributes.contains(wire::textAt(attribute.payload, AttributeProto::kNameFieldNumber));
    };
    const auto isMet = [&](const auto& entry) {
        return !entry.second.isRequired || present->attributes.contains(entry.first);
    };
    std::vector<std::optional<ElementType>> operands;
    for (const Port& port : node.inputs())
        operands.push_back(port.tensor == TensorId::None ? std::nullopt
                                                         : std::optional(patch.model[port.tensor].type().element));
    if (const QString reason = wanted ? whyNotTaken(*wanted, operands) : QString(); !reason.isEmpty())
        return node.type() + ": " + reason;
    if (wanted && std::ranges::all_of(wire::fieldsAt(message, NodeProto::kAttributeFieldNumber), isKept)
        && std::ranges::all_of(wanted->attributes, isMet))
        return {};
    return Text::tr("Operator set %1 lacks %2, or gives it other attributes.").arg(version).arg(node.type());
}

Result<void> setOperatorSets(Patch& patch, const edits::SetAttribute& edit)
{
    const Attributes* sets = edit.value ? edit.value->get<Attributes>() : nullptr;
    if (!sets || sets->empty())
        return unfitting(edit);
    QByteArray fields;
    for (const Attribute& set : *sets) {
        const std::int64_t version = set.value.toInteger().value_or(0);
        if (version < 1)
            return unfitting(edit);
        fields += wire::bytesField(
            ModelProto::kOpsetImportFieldNumber,
            wire::textField(OperatorSetIdProto::kDomainFieldNumber, set.name == u"ai.onnx" ? QString() : set.name)
                + wire::integerField(OperatorSetIdProto::kVersionFieldNumber, version));
    }
    for (const Node& node : patch.model.nodes) {
        if (const QString reason = whyNotIn(patch, node, *sets); !reason.isEmpty())
            return failure(reason);
    }
    patch.set(patch.model.files[0].bytes, {ModelProto::kOpsetImportFieldNumber}, fields);
    return {};
}

Result<void> setProperty(Patch& patch, const edits::SetAttribute& edit)
{
    const ByteView message = patch.model.files[0].bytes;
    if (edit.name == modelFieldName(ModelProto::kOpsetImportFieldNumber))
        return setOperatorSets(patch, edit);
    QStringList names;
    for (const std::uint32_t number :
         {ModelProto::kIrVersionFieldNumber, ModelProto::kModelVersionFieldNumber, ModelProto::kProducerNameFieldNumber,
          ModelProto::kProducerVersionFieldNumber, ModelProto::kDomainFieldNumber, ModelProto::kDocStringFieldNumber}) {
        names.append(modelFieldName(number));
        if (names.back() != edit.name)
            continue;
        const bool isIrVersion = number == ModelProto::kIrVersionFieldNumber;
        if (!isIrVersion && number != ModelProto::kModelVersionFieldNumber)
            return setTextField(patch, message, number, edit);
        const auto integer = edit.value ? edit.value->toInteger() : std::nullopt;
        if (isIrVersion ? integer < ::onnx::IR_VERSION_2017_11_3 : edit.value && !integer)
            return unfitting(edit);
        patch.set(message, {number}, integer ? wire::integerField(number, *integer) : QByteArray());
        return {};
    }
    return failure(Text::tr("These properties can be changed: %1. Anything else is metadata.")
                       .arg(names.join(", ") + ", opset_import"));
}

Result<void> setGraphAttribute(Patch& patch, GraphId graph, const edits::SetAttribute& edit)
{
    const bool isFunction = patch.details.isFunction[indexOf(graph)];
    if (edit.name == u"doc_string")
        return setTextField(patch, patch.messageOf(graph),
                            isFunction ? +FunctionProto::kDocStringFieldNumber : +GraphProto::kDocStringFieldNumber,
                            edit);
    if (edit.name == u"metadata_props" && !isFunction)
        return setEntries(patch, patch.messageOf(graph), newer::graphMetadata, edit);
    return failure(Text::tr("\"%1\" cannot be changed.").arg(edit.name));
}

/// `stored` is null for a new attribute.
Result<void> storeAttribute(Patch& patch, ByteView node, ByteView stored, AttributeProto::AttributeType type,
                            const edits::SetAttribute& edit)
{
    if (type == AttributeProto::UNDEFINED) {
        const std::int64_t number = wire::integerAt(stored, AttributeProto::kTypeFieldNumber).value_or(0);
        if (number < 0 || number > AttributeProto::TENSORS)
            return unfitting(edit);
        type = static_cast<AttributeProto::AttributeType>(number);
    }
    return attributeMessage(edit.name, type, *edit.value).map([&](const QByteArray& fields) {
        if (stored.isNull())
            return patch.append(node, wire::bytesField(NodeProto::kAttributeFieldNumber, fields));
        patch.set(stored,
                  {AttributeProto::kNameFieldNumber, AttributeProto::kTypeFieldNumber, AttributeProto::kFFieldNumber,
                   AttributeProto::kIFieldNumber, AttributeProto::kSFieldNumber, AttributeProto::kTFieldNumber,
                   AttributeProto::kFloatsFieldNumber, AttributeProto::kIntsFieldNumber,
                   AttributeProto::kStringsFieldNumber, AttributeProto::kTensorsFieldNumber,
                   AttributeProto::kRefAttrNameFieldNumber},
                  fields);
    });
}

Result<void> setNodeAttribute(Patch& patch, NodeId id, const edits::SetAttribute& edit)
{
    const Node& node = patch.model[id];
    const ByteView message = patch.messageOf(id);
    std::optional<wire::Field> stored;
    for (const wire::Field& field : wire::fieldsAt(message, NodeProto::kAttributeFieldNumber)) {
        if (wire::textAt(field.payload, AttributeProto::kNameFieldNumber) == edit.name)
            stored = field;
    }
    if (!stored && edit.name == u"doc_string")
        return setTextField(patch, message, NodeProto::kDocStringFieldNumber, edit);
    if (!stored && edit.name == u"metadata_props")
        return setEntries(patch, message, newer::nodeMetadata, edit);
    if (!stored && (edit.name == u"domain" || edit.name == u"overload"))
        return failure(Text::tr("\"%1\" cannot be changed.").arg(edit.name));
    if (node.role() == NodeRole::Constant
        && (!stored || !edit.value || patch.model[node.outputs()[0].tensor].weight() != WeightId::None))
        return failure(Text::tr("A Constant has one value. Where that is a tensor, change it as a weight."));
    const bool isStandard = isStandardNode(message) && !callsFunction(patch, node);
    const auto demanded = isStandard ? demandedType(node.type(), patch.details.operatorSet, edit.name, edit.value)
                                     : AttributeProto::UNDEFINED;
    return demanded.and_then([&](AttributeProto::AttributeType type) -> Result<void> {
        if (edit.value)
            return storeAttribute(patch, message, stored ? stored->payload : ByteView(), type, edit);
        if (!stored)
            return failure(Text::tr("There is no attribute \"%1\".").arg(edit.name));
        patch.remove(stored->whole);
        return {};
    });
}

} // namespace

Result<void> write(Patch& patch, const edits::SetAttribute& edit)
{
    if (auto checked = checkNaming(patch.model, edit.item, edit.name); !checked)
        return checked;
    const Attributes present = patch.model.attributes(edit.item);
    if (const Attribute* old = findAttribute(present, edit.name); old && edit.value && old->value == *edit.value)
        return {};
    if (const auto* node = std::get_if<NodeId>(&edit.item))
        return setNodeAttribute(patch, *node, edit);
    const auto* graph = std::get_if<GraphId>(&edit.item);
    return graph ? setGraphAttribute(patch, *graph, edit) : setProperty(patch, edit);
}

Result<void> write(Patch& patch, const edits::SetMetadata& edit)
{
    const auto text = edit.content ? std::optional(edit.content->copy()) : std::nullopt;
    if (auto checked = text ? checkNaming(patch.model, {}, edit.name) : Result<void>(); !checked)
        return checked;
    if (text && !text->isValidUtf8())
        return failure(Text::tr("Metadata of an ONNX model must be text in UTF-8."));
    if (!patch.setEntry(patch.model.files[0].bytes, ModelProto::kMetadataPropsFieldNumber, edit.name, text) && !text)
        return failure(Text::tr("There is no metadata named \"%1\".").arg(edit.name));
    return {};
}

} // namespace tomo::onnx
