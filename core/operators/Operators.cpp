#include "core/operators/Operators.h"

#include "core/operators/Vocabulary.h"

namespace tomo {
namespace {

const ops::Binding* bindingAt(const Model& model, NodeId node)
{
    return ops::Vocabulary::of(model).bindingOf(model, node);
}

QString portName(const ops::Roles* roles, std::span<const Port> ports, std::size_t position)
{
    const ops::Role* role = roles ? roles->at(position, std::max(ports.size(), roles->all().size())) : nullptr;
    if (!role || (role->isRepeated && !ports[position].name().isEmpty()))
        return ports[position].name();
    const auto [first, count] = roles->find(role->name, ports.size());
    return ops::textOf(role->name) + (count > 1 ? QString::number(position - first) : QString());
}

} // namespace

const ops::Kind* kindOf(const Model& model, NodeId node)
{
    const ops::Binding* binding = bindingAt(model, node);
    return binding ? binding->kind : nullptr;
}

Category categoryOf(const Model& model, NodeId node)
{
    const ops::Kind* kind = kindOf(model, node);
    return kind ? kind->category : Category::Other;
}

QString descriptionOf(const Model& model, NodeId node)
{
    const ops::Kind* kind = kindOf(model, node);
    return kind && kind->description ? Text::tr(kind->description) : QString();
}

bool hasSideEffects(const Model& model, NodeId node)
{
    const ops::Kind* kind = kindOf(model, node);
    return !kind || kind->hasSideEffects;
}

QString inputName(const Model& model, NodeId node, std::size_t position)
{
    const ops::Binding* binding = bindingAt(model, node);
    return portName(binding && !binding->isGuess ? &binding->inputs : nullptr, model[node].inputs(), position);
}

QString outputName(const Model& model, NodeId node, std::size_t position)
{
    const ops::Binding* binding = bindingAt(model, node);
    return portName(binding && !binding->isGuess ? &binding->outputs : nullptr, model[node].outputs(), position);
}

std::optional<std::size_t> inputWithRole(const Model& model, NodeId node, std::string_view role)
{
    const ops::Binding* binding = bindingAt(model, node);
    if (!binding)
        return std::nullopt;
    const auto inputs = model[node].inputs();
    const auto [first, count] = binding->inputs.find(role, inputs.size());
    return count > 0 && inputs[first].tensor != TensorId::None ? std::optional(first) : std::nullopt;
}

std::vector<std::size_t> shapeOperands(const Model& model, NodeId node)
{
    std::vector<std::size_t> positions;
    const ops::Kind* kind = kindOf(model, node);
    for (const std::string_view role : ops::wordsOf(kind ? kind->spellsShape : "")) {
        if (const auto position = inputWithRole(model, node, role))
            positions.push_back(*position);
    }
    return positions;
}

Attributes normalizedAttributes(const Model& model, NodeId node)
{
    const ops::Binding* binding = bindingAt(model, node);
    if (!binding)
        return {};
    const Attributes stored = ops::Vocabulary::of(model).attributes(model, node, nullptr);
    Attributes normalized;
    for (const std::string_view name : ops::wordsOf(binding->kind->attributes)) {
        const Value value = binding->value(name, [&]() -> const Attributes& { return stored; });
        if (value.isNull() || inputWithRole(model, node, name))
            continue;
        const QString word = binding->word(name, value);
        const bool isWord =
            value.get<QString>() ? name != "equation" && name != "name" : word != value.text().toLower();
        normalized.push_back({ops::textOf(name), isWord ? Value(word) : value});
    }
    return normalized;
}

WeightId weightBehind(const Model& model, TensorId tensor)
{
    constexpr int maxSteps = 4;
    for (int step = 0; step <= maxSteps; ++step) {
        tensor = model.resolved(tensor);
        if (tensor == TensorId::None || model[tensor].weight() != WeightId::None)
            return tensor == TensorId::None ? WeightId::None : model[tensor].weight();
        const NodeId node = model[tensor].producer();
        if (node == NodeId::None || model[node].inputs().empty() || model[node].outputs()[0].tensor != tensor)
            break;
        const ops::Kind* kind = kindOf(model, node);
        if (!kind || (kind->category != Category::Quantization && kind->name != "cast" && kind->name != "identity"))
            break;
        tensor = model[node].inputs()[0].tensor;
    }
    return WeightId::None;
}

bool preparesWeight(const Model& model, NodeId node)
{
    const TensorId result = model[node].outputs().empty() ? TensorId::None : model[node].outputs()[0].tensor;
    return result != TensorId::None && !model[result].consumers().empty()
        && weightBehind(model, result) != WeightId::None;
}

} // namespace tomo
