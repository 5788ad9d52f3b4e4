#include "core/edit/graph/Resizer.h"

#include "core/edit/graph/Reshaping.h"
#include "core/operators/Operators.h"
#include "core/operators/Vocabulary.h"
#include "core/tensor/Elements.h"

#include <algorithm>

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

Value normalized(const Model& model, NodeId node, std::string_view name)
{
    const Attributes all = normalizedAttributes(model, node);
    const Attribute* found = findAttribute(all, ops::textOf(name));
    return found ? found->value : Value();
}

/// The first of the two axes of an image.
std::size_t rowAxis(const Model& model, NodeId node)
{
    return normalized(model, node, "layout").text().contains(u"nhwc", Qt::CaseInsensitive) ? 1 : 2;
}

/// The stored attributes that give a normalized one these sizes: one list, or one attribute for each size.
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

} // namespace

Resizer::Resizer(Surgery& surgery, const Inference& old)
    : m_surgery(surgery)
    , m_model(surgery.model)
    , m_old(old)
{
    for (const auto& [input, type] : surgery.change.types) {
        m_inputFrom = oldShape(input).value_or(Shape());
        m_inputTo = type.type.shape.value_or(Shape());
    }
}

std::optional<Shape> Resizer::oldShape(TensorId tensor) const
{
    if (tensor == TensorId::None)
        return std::nullopt;
    // While only one of two inputs has its new size, inference stops where they meet.
    const auto shape = m_old.fact(tensor).shape ? m_old.type(tensor).shape : m_model[tensor].type().shape;
    return shape && elementCount(*shape).value_or(0) != 0 ? shape : std::nullopt;
}

Shape Resizer::spelled(NodeId node, std::string_view role) const
{
    const auto position = inputWithRole(m_model, node, role);
    if (!position)
        return integersIn(normalized(m_model, node, role));
    const Tensor& tensor = m_model[m_model[node].inputs()[*position].tensor];
    const auto& shape = tensor.type().shape;
    if (tensor.weight() == WeightId::None || !shape || shape->size() != 1 || (*shape)[0] > std::int64_t{ops::maxRank}
        || !isInteger(tensor.type().element) || m_model[tensor.weight()].data().size() != tensor.type().byteSize())
        return {};
    std::vector<double> numbers((*shape)[0]);
    decodeRun(tensor.type().element, m_model[tensor.weight()].data(), 0, numbers);
    Shape sizes;
    for (const double number : numbers)
        sizes.push_back(ops::Dim(number).integer());
    return sizes;
}

void Resizer::respell(const Step& step, std::string_view role, const Shape& sizes)
{
    const Shape old = spelled(step.node, role);
    if (old == sizes)
        return;
    const auto operand = inputWithRole(m_model, step.node, role);
    if (operand) {
        ops::Fact& fact = m_facts.emplace_back(*step.operands[*operand]);
        fact.values.assign(sizes.begin(), sizes.end());
        step.operands[*operand] = &fact;
    }
    m_found[step.node].push_back({role, operand, old, sizes});
}

void Resizer::refuse(NodeId node, const QString& reason)
{
    if (m_refusal)
        m_refusal = m_surgery.refusal(node, reason);
}

void Resizer::followReshape(const Step& step)
{
    const Shape old = spelled(step.node, "shape");
    if (step.from == step.to || old.size() != step.result.size())
        return;
    auto sizes = reshapedLike(step.result, {step.from, step.to}, {m_inputFrom, m_inputTo});
    if (!sizes)
        return refuse(step.node, Text::tr("It is not clear how its target shape follows the new size."));
    // A 0 copies a size of the operand, and a -1 stays where it still does its job.
    for (std::size_t axis = 0; axis < old.size(); ++axis) {
        if (old[axis] == 0 && axis < step.to.size() && (*sizes)[axis] == step.to[axis])
            (*sizes)[axis] = 0;
    }
    const auto openCount = std::ranges::count(*sizes, -1);
    if (openCount > 1)
        return refuse(step.node, Text::tr("Its target shape is a constant, in which only one size can be open."));
    if (const auto open = std::ranges::find(old, -1); open != old.end() && openCount == 0)
        (*sizes)[open - old.begin()] = -1;
    respell(step, "shape", *sizes);
}

void Resizer::followImage(const Step& step, std::string_view role)
{
    const Shape old = spelled(step.node, role);
    if (step.from.size() != 4 || step.result.size() != 4 || (old.size() != 2 && old.size() != 4))
        return;
    const std::size_t row = rowAxis(m_model, step.node);
    Shape sizes = step.result;
    // An image is usually enlarged to the size of an earlier one, which it then joins.
    const auto earlier = m_planes.find({static_cast<std::int64_t>(row), sizes[row], sizes[row + 1]});
    for (const std::size_t axis : {std::size_t{0}, row, row + 1}) {
        sizes[axis] = axis != 0 && earlier != m_planes.end()
            ? earlier->second[axis - row]
            : scaledSize(sizes[axis], step.from[axis], step.to[axis]).value_or(0);
    }
    if (old.size() == 2)
        sizes = {sizes[row], sizes[row + 1]};
    if (std::ranges::min(sizes) < 1)
        return refuse(step.node, Text::tr("The size of its result is a constant, which cannot follow the new size."));
    respell(step, role, sizes);
}

void Resizer::followPool(const Step& step)
{
    if (step.from.size() != 4 || step.result.size() != 4)
        return;
    const std::size_t row = rowAxis(m_model, step.node);
    const Shape window{step.to[row], step.to[row + 1]};
    const Shape old = spelled(step.node, "kernel");
    if (old != Shape{step.from[row], step.from[row + 1]} || old == window || step.result[row] != 1
        || step.result[row + 1] != 1)
        return;
    if (std::ranges::min(window) < 1)
        return refuse(step.node, Text::tr("Its window covers the whole image, whose size must therefore be known."));
    respell(step, "kernel", window);
    if (spelled(step.node, "strides") == old)
        respell(step, "strides", window);
}

void Resizer::followSlice(const Step& step, std::string_view role)
{
    Shape sizes = spelled(step.node, role);
    const auto isSet = [&](std::string_view name) { return normalized(m_model, step.node, name).toInteger() > 0; };
    if (sizes.size() != step.from.size() || isSet("ellipsis_mask") || isSet("new_axis_mask")
        || inputWithRole(m_model, step.node, "axes") || !normalized(m_model, step.node, "axes").isNull())
        return;
    const std::int64_t toTheEnd = role == "size" ? -1 : INT32_MAX;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        if (sizes[axis] == step.from[axis])
            sizes[axis] = step.to[axis] < 0 ? toTheEnd : step.to[axis];
    }
    respell(step, role, sizes);
}

Attributes Resizer::adjust(NodeId node, std::span<const ops::Fact*> operands)
{
    m_found.erase(node);
    const auto position = inputWithRole(m_model, node, "input");
    if (!position || !operands[*position] || !operands[*position]->shape || m_model[node].outputs().empty())
        return {};
    const auto from = oldShape(m_model[node].inputs()[*position].tensor);
    const auto result = oldShape(m_model[node].outputs()[0].tensor);
    const Shape to = ops::sizesOf(*operands[*position]->shape);
    if (!from || !result || from->size() != to.size())
        return {};
    for (std::size_t row = 1; to.size() == 4 && row <= 2; ++row)
        m_planes.insert({{static_cast<std::int64_t>(row), (*from)[row], (*from)[row + 1]}, {to[row], to[row + 1]}});

    const Step step{node, operands, *from, to, *result};
    const ops::Kind& kind = *kindOf(m_model, node);
    if (kind.name == "reshape") {
        followReshape(step);
    } else if (kind.name == "resize" || kind.name == "transposed_convolution") {
        followImage(step, kind.spellsShape);
    } else if (kind.family == "pool") {
        followPool(step);
    } else if (kind.name == "slice" || kind.family == "slice") {
        for (const std::string_view role : ops::wordsOf(kind.spellsShape))
            followSlice(step, role);
    }
    Attributes changed;
    for (const Respelling& each : m_found.contains(node) ? m_found[node] : std::vector<Respelling>())
        std::ranges::copy(storedAs(m_model, node, each.role, each.to), std::back_inserter(changed));
    return changed;
}

Result<void> Resizer::write()
{
    GraphChange& change = m_surgery.change;
    for (const auto& [node, all] : m_found) {
        for (const Respelling& each : all) {
            for (const Attribute& attribute : storedAs(m_model, node, each.role, each.to))
                change.attributes[node].push_back(attribute);
            if (each.operand) {
                const auto added = m_surgery.replaceConstant(node, *each.operand, {each.to.begin(), each.to.end()});
                if (!added)
                    return failure(added.error());
            }
            change.notes << Text::tr("%1: The %2 was rewritten from %3 to %4.")
                                .arg(operatorText(m_model, node), ops::textOf(each.role),
                                     Value::listOf(each.from).text(), Value::listOf(each.to).text());
        }
    }
    return {};
}

} // namespace tomo::graph
