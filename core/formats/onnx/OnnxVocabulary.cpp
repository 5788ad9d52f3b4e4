#include "core/formats/onnx/OnnxVocabulary.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/OnnxDetails.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/onnx/operators/Spellings.h"
#include "core/formats/protobuf/Fields.h"
#include "core/tensor/Elements.h"

#include <QSet>

namespace tomo::onnx {
namespace {

using ops::Fact;

QSet<QString> typesIn(const char* list)
{
    const QStringList types = QString::fromLatin1(list).split(' ');
    return {types.begin(), types.end()};
}

/// The values of a TensorProto of few elements.
ops::Dims smallValues(ByteView tensor, const TensorType& type)
{
    const auto count = elementCount(*type.shape);
    if (!count || *count > ops::maxListLength || isComplex(type.element) || bitsOf(type.element) == 0)
        return {};
    std::vector<double> numbers;
    if (const ByteView raw = wire::payloadAt(tensor, TensorProto::kRawDataFieldNumber); raw.size() == type.byteSize()) {
        numbers.resize(*count);
        decodeRun(type.element, raw, 0, numbers);
        return {numbers.begin(), numbers.end()};
    }
    std::vector<float> floats;
    std::vector<std::int64_t> integers;
    for (wire::Reader fields(tensor); fields.next();) {
        if (fields->number == TensorProto::kFloatDataFieldNumber)
            wire::appendFloats(*fields, floats);
        else if (isVarintData(fields->number) && isInteger(type.element) && bitsOf(type.element) >= 8)
            wire::appendIntegers(*fields, integers);
    }
    return floats.empty() ? ops::Dims(integers.begin(), integers.end()) : ops::Dims(floats.begin(), floats.end());
}

/// In other formats one number may stand for all axes of a window.
void checkWindow(ops::Operation& op)
{
    const auto& shape = op.in("input").shape;
    for (const std::string_view name : {"kernel", "strides", "dilations", "pads"}) {
        const auto sizes = op.list(name);
        if (shape && sizes && !sizes->empty()
            && std::ssize(*sizes) != (std::ssize(*shape) - 2) * (name == "pads" ? 2 : 1))
            op.mismatch("input", name);
    }
}

class OnnxVocabulary final : public ops::Vocabulary {
public:
    explicit OnnxVocabulary(std::initializer_list<std::span<const ops::Spelling>> tables)
        : Vocabulary(tables, {})
    {
    }

    const ops::Binding* bindingOf(const Model& model, NodeId id) const override
    {
        const Node& node = model[id];
        const auto* details = dynamic_cast<const OnnxDetails*>(model.details.get());
        if (details && !node.subgraphs().empty() && details->isFunction[indexOf(node.subgraphs().back())])
            return findExactly(u"call");
        const ByteView message = wire::contentOf(node.bytes());
        return findExactly(isStandardNode(message)
                               ? node.type()
                               : wire::textAt(message, NodeProto::kDomainFieldNumber) + ':' + node.type());
    }

    /// A tensor's value is its TensorProto, and a reference gets the value of the function's caller or its default.
    Attributes attributes(const Model& model, NodeId id, const Attributes* caller) const override
    {
        const Node& node = model[id];
        const Bytes& file = model.files[0].bytes;
        Attributes all;
        auto subgraph = node.subgraphs().begin();
        const auto add = [&](const wire::Field& field) {
            Attribute attribute{wire::textAt(field.payload, AttributeProto::kNameFieldNumber)};
            const QString outer = wire::textAt(field.payload, AttributeProto::kRefAttrNameFieldNumber);
            const ByteView tensor = wire::payloadAt(field.payload, AttributeProto::kTFieldNumber);
            if (!outer.isEmpty() && caller) {
                const Attribute* given = findAttribute(*caller, outer);
                if (!given)
                    return;
                attribute.value = given->value;
            } else {
                attribute.value = tensor.isNull() ? valueOfAttribute(file, field.payload) : Value(file.share(tensor));
            }
            for (; subgraph != node.subgraphs().end() && field.whole.contains(model[*subgraph].bytes); ++subgraph)
                attribute.link = *subgraph;
            all.push_back(std::move(attribute));
        };
        std::ranges::for_each(wire::fieldsAt(wire::contentOf(node.bytes()), NodeProto::kAttributeFieldNumber), add);
        if (subgraph != node.subgraphs().end())
            std::ranges::for_each(wire::fieldsAt(wire::contentOf(model[*subgraph].bytes), newer::functionDefaults),
                                  add);
        return all;
    }

    Fact literal(const Value& value) const override
    {
        const Bytes* tensor = value.get<Bytes>();
        if (!tensor)
            return value.get<QString>() && value.get<QString>()->startsWith('@') ? Fact() : Vocabulary::literal(value);
        const TensorType type = typeOfTensor(*tensor);
        if (type.shape->size() > ops::maxRank)
            return {type.element};
        Fact fact{type.element, ops::dimsOf(*type.shape), smallValues(*tensor, type)};
        return fact.count().is(static_cast<double>(fact.values.size())) ? fact : fact.withoutValues();
    }

    ElementType element(const Value& value) const override
    {
        if (const auto number = value.toInteger())
            return typeOfElement(*number).element;
        return value.get<Bytes>() ? literal(value).element : Vocabulary::element(value);
    }

    QStringList dimensionNames(const Model& model, TensorId tensor) const override
    {
        const auto* details = dynamic_cast<const OnnxDetails*>(model.details.get());
        return details
            ? dimensionNamesOf(wire::payloadAt(details->valueInfos[indexOf(tensor)], ValueInfoProto::kTypeFieldNumber))
            : QStringList();
    }

    std::optional<Finding> check(const Model& model, NodeId id, ops::Operation& op) const override
    {
        static const auto ofOneType =
            typesIn("Add Sub Mul Div Mod Max Min Sum Mean Equal Less Greater LessOrEqual GreaterOrEqual And Or Xor "
                    "Concat Conv ConvTranspose MatMul Gemm PRelu Clip Range InstanceNormalization");
        static const auto ofReals = typesIn(
            "Conv ConvTranspose AveragePool GlobalAveragePool GlobalMaxPool BatchNormalization InstanceNormalization "
            "LayerNormalization LRN Sigmoid HardSigmoid HardSwish Tanh Softmax LogSoftmax Softplus LeakyRelu Elu Selu "
            "Gelu Exp Log Sqrt Reciprocal Floor Ceil Round Sin Cos LSTM GRU RNN");
        static const auto ofTruths = typesIn("And Or Xor Not Where If");
        static const auto ofWindows = typesIn("Conv ConvTranspose MaxPool AveragePool LpPool");
        const QString& type = model[id].type();
        const auto operands = op.operands();
        if (operands.empty() || !operands[0] || operands[0]->element == ElementType::Unknown
            || op.kind().name == "call")
            return std::nullopt;
        const auto roleAt = [&](std::size_t position) {
            const ops::Role* role = op.binding().inputs.at(position, operands.size());
            return role ? role->name : std::string_view("input");
        };
        const ElementType first = operands[0]->element;
        if ((isInteger(first) && ofReals.contains(type)) || (first != ElementType::Bool && ofTruths.contains(type)))
            op.unsupported(roleAt(0));
        for (std::size_t position = 1; position < operands.size(); ++position) {
            const Fact* operand = operands[position];
            if (operand && operand->element != first && operand->element != ElementType::Unknown
                && ofOneType.contains(type))
                op.mismatch(roleAt(0), *operands[0], roleAt(position), *operand);
        }
        if (op.kind().category == Category::Data || op.kind().category == Category::Layout
            || op.kind().category == Category::Reduction) {
            for (const std::string_view role :
                 {"shape", "repeats", "pads", "sizes", "size", "indices", "begin", "end", "steps", "axes"}) {
                const ElementType element = op.in(role).element;
                if (element != ElementType::Unknown && element != ElementType::Int64 && element != ElementType::Int32
                    && type != u"OneHot")
                    op.unsupported(role);
            }
        }
        if (ofWindows.contains(type))
            checkWindow(op);
        if (type == u"Gemm")
            op.shape("y", 2, 2);
        return op.violation() ? std::optional(Finding{*op.violation()}) : std::nullopt;
    }
};

} // namespace

const ops::Vocabulary& vocabularyOf(std::int64_t operatorSet)
{
    if (operatorSet >= 20) {
        static const OnnxVocabulary current({standardOperators});
        return current;
    }
    if (operatorSet >= 11) {
        static const OnnxVocabulary from11({standardOperators, beforeSet20});
        return from11;
    }
    if (operatorSet == 10) {
        static const OnnxVocabulary set10({standardOperators, beforeSet11});
        return set10;
    }
    if (operatorSet == 9) {
        static const OnnxVocabulary set9({standardOperators, beforeSet10});
        return set9;
    }
    if (operatorSet >= 7) {
        static const OnnxVocabulary from7({standardOperators, beforeSet10, beforeSet9});
        return from7;
    }
    static const OnnxVocabulary earliest({standardOperators, beforeSet10, beforeSet7});
    return earliest;
}

} // namespace tomo::onnx
