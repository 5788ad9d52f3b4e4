#include "core/edit/graph/Spelled.h"

#include "core/operators/Operators.h"
#include "core/operators/Vocabulary.h"
#include "core/tensor/Elements.h"

namespace tomo::graph {
namespace {

Shape integersIn(const Value& value)
{
    Shape integers;
    for (const Value& each : value.get<Value::List>() ? *value.get<Value::List>() : Value::List{value}) {
        if (!each.toInteger())
            return {};
        integers.push_back(*each.toInteger());
    }
    return integers;
}

} // namespace

Value normalized(const Model& model, NodeId node, std::string_view name)
{
    const Attributes all = normalizedAttributes(model, node);
    const Attribute* found = findAttribute(all, ops::textOf(name));
    return found ? found->value : Value();
}

Shape spelled(const Model& model, NodeId node, std::string_view role)
{
    const auto position = inputWithRole(model, node, role);
    if (!position)
        return integersIn(normalized(model, node, role));
    const Tensor& tensor = model[model[node].inputs()[*position].tensor];
    if (!tensor.literalText().isEmpty() && tensor.producer() != NodeId::None) {
        const Attributes held = model.attributes(tensor.producer());
        return held.empty() || !held[0].value.get<Value::List>() ? Shape() : integersIn(held[0].value);
    }
    const auto& shape = tensor.type().shape;
    if (tensor.weight() == WeightId::None || !shape || shape->size() > 1
        || elementCount(*shape).value_or(UINT64_MAX) > ops::maxRank || !isInteger(tensor.type().element)
        || model[tensor.weight()].data().size() != tensor.type().byteSize())
        return {};
    std::vector<double> numbers(*elementCount(*shape));
    decodeRun(tensor.type().element, model[tensor.weight()].data(), 0, numbers);
    Shape sizes;
    for (const double number : numbers)
        sizes.push_back(ops::Dim(number).integer());
    return sizes;
}

Attributes storedAs(const Model& model, NodeId node, std::string_view role, const Shape& sizes)
{
    const Attributes stored = model.attributes(node);
    Attributes single;
    for (const QString& name : ops::Vocabulary::of(model).bindingOf(model, node)->storedNames(role)) {
        const Attribute* old = findAttribute(stored, name);
        if (const auto* list = old ? old->value.get<Value::List>() : nullptr; list && list->size() == sizes.size())
            return {{name, Value::listOf(sizes)}};
        if (old && old->value.toInteger() && single.size() < sizes.size())
            single.push_back({name, sizes[single.size()]});
    }
    return single.size() == sizes.size() ? single : Attributes();
}

std::optional<Shape> knownShape(const Model& model, const Inference& inference, TensorId tensor)
{
    if (!model.has(tensor))
        return std::nullopt;
    // While only one of two inputs has its new size, inference stops where they meet.
    const auto shape = inference.fact(tensor).shape ? inference.type(tensor).shape : model[tensor].type().shape;
    return shape && elementCount(*shape).value_or(0) - 1 < std::uint64_t{1} << 48 ? shape : std::nullopt;
}

} // namespace tomo::graph
