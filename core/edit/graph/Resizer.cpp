#include "core/edit/graph/Resizer.h"

#include "core/edit/graph/Constants.h"
#include "core/edit/graph/Spelled.h"
#include "core/operators/Operators.h"

#include <algorithm>

namespace tomo::graph {
namespace {

/// The first of the two axes of an image.
std::size_t rowAxis(const Model& model, NodeId node)
{
    return normalized(model, node, "layout").text().contains(u"nhwc", Qt::CaseInsensitive) ? 1 : 2;
}

} // namespace

Resizer::Resizer(Surgery& surgery, const Inference& open, const Inference& old, Sizes sizes)
    : m_surgery(surgery)
    , m_model(surgery.model)
    , m_open(open)
    , m_old(old)
    , m_sizes(std::move(sizes))
{
}

Shape Resizer::spelled(NodeId node, std::string_view role) const
{
    return graph::spelled(m_model, node, role);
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
    const auto oldOpen = std::ranges::find(old, -1) - old.begin();
    const bool hasOpen = oldOpen < std::ssize(old);
    // The batch is taken out, and put back where it lies in the result.
    auto place = m_sizes.batch ? m_sizes.batch->of(step.input) : std::nullopt;
    const auto target = place ? m_sizes.batch->afterReshape(step.from, *place, step.result) : std::nullopt;
    Resized input = m_sizes.input;
    Shape to = step.to;
    if (target) {
        std::int64_t& size = to[place->axis];
        size = m_sizes.newBatch < 0 ? step.from[place->axis]
                                    : scaledSize(size, m_sizes.newBatch, m_sizes.oldBatch).value_or(size);
        input.to[0] = input.from[0];
    }
    bool needsOpen = false;
    for (std::size_t axis = 0; axis < to.size(); ++axis) {
        if (!step.wasOpen[axis] || !(hasOpen || to[axis] < 0))
            continue;
        needsOpen = needsOpen || (hasOpen && to[axis] < 0);
        to[axis] = step.from[axis];
    }
    auto sizes = to == step.from ? step.result : reshapedLike(step.result, {step.from, to}, input);
    if (sizes && target && !(hasOpen && m_sizes.wasBatchOpen))
        (*sizes)[target->axis] = scaledSize((*sizes)[target->axis], m_sizes.oldBatch, m_sizes.newBatch).value_or(0);
    if (!sizes || std::ranges::count(*sizes, 0) != 0)
        return refuse(step.node, Text::tr("It is not clear how its target shape follows the new size."));
    if (*sizes == step.result && (hasOpen || to == step.to))
        return;
    if (needsOpen)
        (*sizes)[oldOpen] = -1;
    // A 0 copies a size of the operand, and a -1 stays where it still does its job.
    const bool copiesZero = !(normalized(m_model, step.node, "keeps_zero").toInteger() > 0);
    for (std::size_t axis = 0; axis < std::min(old.size(), step.to.size()) && copiesZero; ++axis) {
        const bool isKept = std::equal(step.from.begin(), step.from.begin() + static_cast<std::ptrdiff_t>(axis) + 1,
                                       step.result.begin());
        if (old[axis] == 0 || (isKept && (*sizes)[axis] < 0 && std::ranges::count(*sizes, -1) > 1))
            (*sizes)[axis] = 0;
    }
    const auto openCount = std::ranges::count(*sizes, -1);
    if (openCount > 1)
        return refuse(step.node, Text::tr("Its target shape is a constant, in which only one size can be open."));
    if (hasOpen && openCount == 0)
        (*sizes)[oldOpen] = -1;
    respell(step, "shape", *sizes);
}

void Resizer::followImage(const Step& step, std::string_view role)
{
    const Shape old = spelled(step.node, role);
    if (step.from == step.to && m_sizes.input.from == m_sizes.input.to)
        return;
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
    if (std::ranges::min(sizes) >= 1)
        respell(step, role, sizes);
    else if (old.size() != 4 || !scaleImage(step))
        refuse(step.node, Text::tr("The size of its result is a constant, which cannot follow the new size."));
}

/// Whole factors follow an open size, where the operator takes them in the place before the size.
bool Resizer::scaleImage(const Step& step)
{
    const std::size_t size = inputWithRole(m_model, step.node, "size").value_or(0);
    const ops::Role* before =
        size > 0 ? m_surgery.bindingOf(step.node)->inputs.at(size - 1, step.operands.size()) : nullptr;
    if (!before || before->name != "scales" || !m_surgery.limits.leavesOperandsOut
        || !spelled(step.node, "axes").empty())
        return false;
    Shape factors;
    for (std::size_t axis = 0; axis < step.from.size(); ++axis) {
        if (step.result[axis] % step.from[axis] != 0)
            return false;
        factors.push_back(step.result[axis] / step.from[axis]);
    }
    step.operands[size] = nullptr;
    step.operands[size - 1] = &m_facts.emplace_back(
        ops::Fact{ElementType::Float32, ops::dimsOf({std::ssize(factors)}), ops::dimsOf(factors)});
    m_factors[step.node] = factors;
    return true;
}

void Resizer::followPool(const Step& step)
{
    if (step.from.size() != 4 || step.result.size() != 4)
        return;
    const std::size_t row = rowAxis(m_model, step.node);
    const Shape old = spelled(step.node, "kernel");
    // Some formats give a window a size for every axis.
    const auto windowOver = [&](const Shape& image) {
        Shape sizes(old.size() == 4 ? 4 : 2, 1);
        std::ranges::copy_n(image.begin() + static_cast<std::ptrdiff_t>(row), 2,
                            sizes.begin() + (old.size() == 4 ? static_cast<std::ptrdiff_t>(row) : 0));
        return sizes;
    };
    const Shape window = windowOver(step.to);
    if (old != windowOver(step.from) || old == window || step.result[row] != 1 || step.result[row + 1] != 1)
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
    const Shape axes = spelled(step.node, "axes");
    const auto isSet = [&](std::string_view name) { return normalized(m_model, step.node, name).toInteger() > 0; };
    if (isSet("ellipsis_mask") || isSet("new_axis_mask")
        || ((!axes.empty() || inputWithRole(m_model, step.node, "axes")) && axes.size() != sizes.size()))
        return;
    const Shape begin = role == "size" ? spelled(step.node, "begin") : Shape();
    const std::int64_t toTheEnd = role == "size" ? -1 : INT32_MAX;
    for (std::int64_t index = 0; index < std::ssize(sizes); ++index) {
        const std::int64_t axis = axes.empty() ? index : axes[index] + (axes[index] < 0 ? std::ssize(step.from) : 0);
        const std::int64_t first = begin.size() == sizes.size() ? begin[index] : 0;
        if (axis >= 0 && axis < std::ssize(step.from) && step.from[axis] != step.to[axis]
            && sizes[index] + first == step.from[axis])
            sizes[index] = step.to[axis] < 0 ? toTheEnd : step.to[axis] - first;
    }
    respell(step, role, sizes);
}

void Resizer::followBroadcast(const Step& step)
{
    Shape sizes = spelled(step.node, "shape");
    for (std::size_t axis = 0; axis < step.from.size() && sizes.size() >= step.from.size(); ++axis) {
        std::int64_t& size = sizes[sizes.size() - step.from.size() + axis];
        if (size == step.from[axis] && step.to[axis] > 0)
            size = step.to[axis];
    }
    respell(step, "shape", sizes);
}

/// Converters pad an image by joining it with a filled tensor, whose other sizes are then those of the image.
void Resizer::followFills(const Step& step)
{
    const std::int64_t given = normalized(m_model, step.node, "axis").toInteger().value_or(0);
    const std::int64_t joint = given < 0 ? given + std::ssize(step.from) : given;
    for (std::size_t position = 1; position < step.operands.size(); ++position) {
        const TensorId filled = m_model[step.node].inputs()[position].tensor;
        const NodeId fill = filled == TensorId::None ? NodeId::None : m_model[filled].producer();
        const ops::Kind* kind = fill == NodeId::None ? nullptr : kindOf(m_model, fill);
        if (!kind || kind->name != "fill" || m_model[filled].consumers().size() != 1 || !step.operands[position])
            continue;
        const Shape old = spelled(fill, "shape");
        Shape sizes = step.to;
        if (old.size() != sizes.size() || joint < 0 || joint >= std::ssize(sizes))
            continue;
        sizes[joint] = old[joint];
        if (sizes == old || std::ranges::min(sizes) < 0)
            continue;
        m_found[fill] = {{"shape", inputWithRole(m_model, fill, "shape"), old, sizes}};
        m_states[filled] = sizes;
        step.operands[position] =
            &m_facts.emplace_back(ops::Fact{step.operands[position]->element, ops::dimsOf(sizes)});
    }
}

void Resizer::followStates(const Step& step)
{
    if (!m_sizes.batch || !m_sizes.batch->of(step.input))
        return;
    for (std::size_t position = 0; position < step.operands.size(); ++position) {
        const TensorId state = m_model[step.node].inputs()[position].tensor;
        if (state == TensorId::None || !m_model[state].isState())
            continue;
        auto shape = knownShape(m_model, m_old, state);
        if (!shape || shape->empty() || shape->front() != m_sizes.oldBatch || m_sizes.newBatch < 0
            || m_model[state].weight() != WeightId::None)
            return refuse(step.node, Text::tr("Its state cannot follow the new size."));
        shape->front() = m_sizes.newBatch;
        step.operands[position] = &m_facts.emplace_back(ops::Fact{m_model[state].type().element, ops::dimsOf(*shape)});
        m_states[state] = *shape;
    }
}

Attributes Resizer::adjust(NodeId node, std::span<const ops::Fact*> operands)
{
    m_found.erase(node);
    m_factors.erase(node);
    // In this order, no place waits for more than one other.
    for (const Port& port : m_sizes.batch ? m_model[node].inputs() : std::span<const Port>())
        m_sizes.batch->of(port.tensor);
    const auto position = inputWithRole(m_model, node, "input");
    if (!position || !operands[*position] || !operands[*position]->shape || m_model[node].outputs().empty())
        return {};
    const TensorId input = m_model[node].inputs()[*position].tensor;
    const auto from = knownShape(m_model, m_old, input);
    const auto result = knownShape(m_model, m_old, m_model[node].outputs()[0].tensor);
    const Shape to = ops::sizesOf(*operands[*position]->shape);
    if (!from || !result || from->size() != to.size())
        return {};
    Step step{node, input, operands, *from, to, *result, std::vector<bool>(to.size())};
    const ops::Kind& kind = *kindOf(m_model, node);
    const bool isImage = kind.name == "resize" || kind.name == "transposed_convolution";
    const ops::Dims open = m_open.fact(input).shape.value_or(ops::Dims());
    for (std::size_t axis = 0; axis < open.size() && open.size() == to.size(); ++axis) {
        // No constant spells out a size that was open.
        step.wasOpen[axis] = !open[axis].isKnown();
        if (step.wasOpen[axis] && kind.name != "reshape" && !(isImage && axis == 0 && to[0] > 0))
            step.to[axis] = step.from[axis];
    }
    for (std::size_t row = 1; to.size() == 4 && row <= 2; ++row) {
        if (!step.wasOpen[row] && !step.wasOpen[row + 1])
            m_planes.insert({{static_cast<std::int64_t>(row), (*from)[row], (*from)[row + 1]}, {to[row], to[row + 1]}});
    }

    if (kind.name == "reshape") {
        followReshape(step);
    } else if (isImage) {
        followImage(step, kind.spellsShape);
    } else if (kind.family == "pool") {
        followPool(step);
    } else if (kind.name == "concat") {
        followFills(step);
    } else if (kind.name == "expand") {
        followBroadcast(step);
    } else if (kind.name == "slice" || kind.family == "slice") {
        for (const std::string_view role : ops::wordsOf(kind.spellsShape))
            followSlice(step, role);
    }
    followStates(step);
    Attributes changed;
    for (const Respelling& each : m_found.contains(node) ? m_found[node] : std::vector<Respelling>())
        std::ranges::copy(storedAs(m_model, node, each.role, each.to), std::back_inserter(changed));
    return changed;
}

Result<void> Resizer::write()
{
    GraphChange& change = m_surgery.change;
    for (const auto& [state, shape] : m_states)
        (change.types[state] = {m_model[state].type(), {}}).type.shape = shape;
    for (const auto& [node, factors] : m_factors) {
        const std::size_t size = inputWithRole(m_model, node, "size").value_or(1);
        const TensorId old = m_model[node].inputs()[size].tensor;
        const TensorId scales = m_surgery.addTensor(
            m_surgery.freeName(m_model.nameOf(old) + "_scales"), old,
            encoded(ElementType::Float32, {}, std::vector<double>(factors.begin(), factors.end())).data);
        change.types[scales] = {{.element = ElementType::Float32, .shape = Shape{std::ssize(factors)}}, {}};
        m_surgery.setOperand(node, size - 1, scales);
        m_surgery.setOperand(node, size, TensorId::None);
        m_surgery.note(node,
                       Text::tr("The size %1 was rewritten as the scales %2.")
                           .arg(Value::listOf(spelled(node, "size")).text(), Value::listOf(factors).text()));
    }
    for (const auto& [node, all] : m_found) {
        for (const Respelling& each : all) {
            for (const Attribute& attribute : storedAs(m_model, node, each.role, each.to))
                change.attributes[node].push_back(attribute);
            if (each.operand) {
                const TensorId old = m_model[node].inputs()[*each.operand].tensor;
                const ElementType element =
                    m_model[old].weight() == WeightId::None ? ElementType::Int64 : m_model[old].type().element;
                const Encoded sizes = encoded(element, {}, std::vector<double>(each.to.begin(), each.to.end()));
                if (sizes.clipped > 0)
                    return m_surgery.refusal(
                        node, Text::tr("\"%1\" cannot hold the values that it needs now.").arg(m_model.nameOf(old)));
                m_surgery.setConstant(node, *each.operand, sizes.data);
            }
            m_surgery.note(
                node,
                Text::tr("Rewrote %1 from %2 to %3.")
                    .arg(ops::textOf(each.role), Value::listOf(each.from).text(), Value::listOf(each.to).text()));
        }
    }
    return {};
}

} // namespace tomo::graph
