#include "core/formats/onnx/NewNodes.h"

#include "core/formats/onnx/AttributeEncoding.h"
#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Signatures.h"
#include "core/formats/protobuf/Fields.h"

namespace tomo::onnx {

Result<QByteArray> attributeFieldsOfNode(const QString& type, std::int64_t operatorSet, const Attributes& attributes)
{
    QByteArray fields;
    for (const Attribute& attribute : attributes) {
        const auto message = demandedType(type, operatorSet, attribute.name, attribute.value).and_then([&](auto known) {
            return attributeMessage(attribute.name, known, attribute.value);
        });
        if (!message)
            return message;
        fields += wire::bytesField(NodeProto::kAttributeFieldNumber, *message);
    }
    return fields;
}

Result<Attributes> checkedAttributes(const QString& type, std::int64_t operatorSet, const Attributes& given)
{
    const Signature* signature = signatureOf(type, operatorSet);
    if (!signature)
        return given;
    for (const auto& [name, entry] : signature->attributes) {
        if (entry.isRequired && !findAttribute(given, name))
            return failure(demandedType(type, operatorSet, name, std::nullopt).error());
    }
    return attributeFieldsOfNode(type, operatorSet, given).map([&](const QByteArray& fields) {
        const Bytes stored(fields);
        Attributes read;
        for (const wire::Field& field : wire::fieldsAt(stored, NodeProto::kAttributeFieldNumber))
            read.push_back({given[read.size()].name, valueOfAttribute(stored, field.payload)});
        return read;
    });
}

QByteArray nodeFields(const QString& type, const QString& name, const QStringList& operands, const QStringList& results)
{
    QByteArray fields;
    for (const QString& operand : operands)
        fields += wire::textField(NodeProto::kInputFieldNumber, operand);
    for (const QString& result : results)
        fields += wire::textField(NodeProto::kOutputFieldNumber, result);
    if (!name.isEmpty())
        fields += wire::textField(NodeProto::kNameFieldNumber, name);
    return fields + wire::textField(NodeProto::kOpTypeFieldNumber, type);
}

} // namespace tomo::onnx
