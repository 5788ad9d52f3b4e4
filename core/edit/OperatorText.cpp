#include "core/edit/OperatorText.h"

#include "core/edit/WeightEdits.h"
#include "core/edit/graph/Surgery.h"
#include "core/model/Lookup.h"
#include "core/tensor/Elements.h"
#include "core/text/Json.h"

#include "core/names/Called.h"
#include <QRegularExpression>
#include <bit>

namespace tomo {
namespace {

/// At the commas outside brackets and quotes.
Result<QStringList> argumentsIn(QStringView text)
{
    QStringList arguments{QString()};
    int depth = 0;
    bool isQuoted = false;
    bool isEscaped = false;
    for (const QChar letter : text) {
        isQuoted = isQuoted != (letter == '"' && !isEscaped);
        isEscaped = isQuoted && !isEscaped && letter == '\\';
        depth += isQuoted ? 0 : int{QStringView(u"([{").contains(letter)} - int{QStringView(u")]}").contains(letter)};
        if (letter == ',' && depth == 0 && !isQuoted)
            arguments.append(QString());
        else
            arguments.back() += letter;
    }
    if (isQuoted || depth != 0)
        return failure(Text::tr("A bracket or a quote is not closed."));
    if (arguments.back().trimmed().isEmpty())
        arguments.removeLast();
    return arguments;
}

bool appendElements(const Value& value, std::span<const std::int64_t> shape, Value::List& elements)
{
    const auto* list = value.get<Value::List>();
    if (shape.empty()) {
        elements.push_back(value);
        return value.toNumber().has_value();
    }
    return list && std::ssize(*list) == shape[0] && std::ranges::all_of(*list, [&](const Value& each) {
               return appendElements(each, shape.subspan(1), elements);
           });
}

Result<Constant> constantOf(const Value& value)
{
    Shape shape;
    for (const auto* list = value.get<Value::List>(); list;
         list = list->empty() ? nullptr : list->front().get<Value::List>())
        shape.push_back(std::ssize(*list));
    Value::List elements;
    if (!appendElements(value, shape, elements))
        return failure(Text::tr("A constant is a number, or a list of numbers or of equally long lists."));
    const bool isWhole = std::ranges::all_of(elements, [](const Value& each) { return each.toInteger().has_value(); });
    const ElementType element = isWhole ? ElementType::Int64 : ElementType::Float64;
    QByteArray data(8 * std::ssize(elements), '\0');
    for (std::int64_t index = 0; index < std::ssize(elements); ++index) {
        storeBits(element, data.data(), index,
                  isWhole ? static_cast<std::uint64_t>(elements[index].toInteger().value_or(0))
                          : std::bit_cast<std::uint64_t>(elements[index].toNumber().value_or(0)));
    }
    return Constant{element, shape, Bytes(data)};
}

Result<edits::Operand> operandOf(const Model& model, const QString& text, TensorId subject, const ReadArray& readArray)
{
    const auto holding = [](const Constant& constant) { return edits::Operand{.constant = constant}; };
    if (text == u"_")
        return edits::Operand{subject};
    if (text.startsWith('@'))
        return readArray(text.startsWith(u"@\"") ? text.mid(2).chopped(1) : text.mid(1))
            .map(constantFromArray)
            .map(holding);
    const Result<Value> json = fromJson(text.toUtf8());
    if (json && json->isNull())
        return edits::Operand();
    if (json && !json->get<QString>())
        return constantOf(*json).map(holding);
    const GraphId graph = subject == TensorId::None ? GraphId::None : model[subject].graph();
    return tensorOrResultNamed(model, json ? *json->get<QString>() : text, graph).map([](TensorId tensor) {
        return edits::Operand{tensor};
    });
}

} // namespace

Result<OperatorCall> parseOperator(const Model& model, const QString& text, TensorId subject,
                                   const ReadArray& readArray)
{
    static const QRegularExpression call(R"(^([^(]*)\((.*)\)$)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression named(R"(^(\w+)\s*=\s*(.*)$)", QRegularExpression::DotMatchesEverythingOption);
    const auto parts = call.match(text.trimmed());
    const auto arguments = argumentsIn(parts.hasMatch() ? parts.captured(2) : text);
    if (!arguments)
        return failure(arguments.error());
    OperatorCall parsed{(parts.hasMatch() ? parts.captured(1) : text).trimmed()};
    for (const QString& argument : parts.hasMatch() ? *arguments : QStringList()) {
        if (const auto attribute = named.match(argument.trimmed()); attribute.hasMatch()) {
            if (findAttribute(parsed.attributes, attribute.captured(1)))
                return failure(Text::tr("The attribute \"%1\" is given twice.").arg(attribute.captured(1)));
            // A word needs no quotes.
            const QString value = attribute.captured(2);
            parsed.attributes.push_back({attribute.captured(1), fromJson(value.toUtf8()).value_or(value)});
        } else if (const auto operand = operandOf(model, argument.trimmed(), subject, readArray)) {
            parsed.operands.push_back(*operand);
        } else {
            return failure(operand.error());
        }
    }
    return parsed;
}

TensorId mainOperandOf(const Model& model, NodeId node)
{
    const auto inputs = model[node].inputs();
    return inputs.empty() ? TensorId::None : inputs[graph::passedOperand(model, node)].tensor;
}

Result<TensorId> tensorOrResultNamed(const Model& model, const QString& name, GraphId graph)
{
    auto tensor = findTensor(model, name, graph);
    if (tensor || tensor.error().code != errors::unknownName)
        return tensor;
    auto node = findNode(model, name, graph);
    if (!node) {
        tensor = tensorCalled(model, name, graph);
        node = nodeCalled(model, name, graph);
    }
    if (tensor || !node)
        return tensor;
    if (model[*node].outputs().empty() || model[*node].outputs().front().tensor == TensorId::None)
        return failure(Text::tr("The node \"%1\" has no result.").arg(name), errors::unknownName);
    return model[*node].outputs().front().tensor;
}

} // namespace tomo
