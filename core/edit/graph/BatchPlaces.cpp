#include "core/edit/graph/BatchPlaces.h"

#include "core/edit/graph/Spelled.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Operators.h"

#include <algorithm>
#include <numeric>

namespace tomo::graph {
namespace {

std::int64_t countBefore(const Shape& shape, std::size_t axis)
{
    return std::accumulate(shape.begin(), shape.begin() + static_cast<std::ptrdiff_t>(axis), std::int64_t{1},
                           std::multiplies());
}

} // namespace

BatchPlaces::BatchPlaces(const Surgery& surgery, const Inference& old, const Inference& larger, std::int64_t oldBatch)
    : m_surgery(surgery)
    , m_model(surgery.model)
    , m_old(old)
    , m_larger(larger)
    , m_oldBatch(oldBatch)
{
}

std::optional<BatchPlaces::Place> BatchPlaces::of(TensorId tensor)
{
    if (const auto [known, isNew] = m_places.try_emplace(tensor); isNew)
        known->second = find(tensor);
    return m_places[tensor];
}

std::optional<BatchPlaces::Place> BatchPlaces::afterReshape(const Shape& from, Place place, const Shape& to) const
{
    const std::int64_t outer = countBefore(from, place.axis) * place.outer;
    std::optional<Place> found;
    for (std::size_t axis = 0; axis < to.size(); ++axis) {
        const std::int64_t before = countBefore(to, axis);
        if (outer % before != 0 || to[axis] % (outer / before * m_oldBatch) != 0)
            continue;
        // A batch of 1 fits on either side of a border. An axis of its own is best, and the channels are worst.
        if (to[axis] == m_oldBatch)
            return Place{axis, 1};
        if (!found || axis + 1 < to.size())
            found = Place{axis, outer / before};
    }
    return found;
}

std::optional<BatchPlaces::Place> BatchPlaces::find(TensorId tensor)
{
    const auto old = knownShape(m_model, m_old, tensor);
    if (!old || !m_larger.fact(tensor).shape || m_larger.fact(tensor).shape->size() != old->size())
        return std::nullopt;
    const Shape larger = ops::sizesOf(*m_larger.fact(tensor).shape);
    const NodeId producer = m_model[tensor].producer();
    std::optional<Place> place;
    for (std::size_t axis = 0; axis < larger.size(); ++axis) {
        if (larger[axis] < 0 || larger[axis] == (*old)[axis])
            continue;
        if (place || larger[axis] != (*old)[axis] * factor)
            m_mixers.insert(producer);
        place = Place{axis};
    }
    if (!place || producer == NodeId::None)
        return place;
    const auto outer = outerOf(producer, place->axis, *old);
    if (!outer)
        m_mixers.insert(producer);
    return Place{place->axis, outer.value_or(1)};
}

std::optional<std::int64_t> BatchPlaces::outerOf(NodeId node, std::size_t axis, const Shape& result)
{
    const ops::Kind* kind = kindOf(m_model, node);
    std::optional<std::int64_t> outer;
    for (const Port& port : kind ? m_model[node].inputs() : std::span<const Port>()) {
        const auto place = of(port.tensor);
        if (!place)
            continue;
        const Shape from = *knownShape(m_model, m_old, port.tensor);
        std::int64_t own = place->outer;
        if (kind->family == "reshape" || kind->name == "dense") {
            const std::int64_t whole = countBefore(from, place->axis) * place->outer;
            own = whole / countBefore(result, axis);
            if (whole % countBefore(result, axis) != 0 || result[axis] % (own * m_oldBatch) != 0)
                return std::nullopt;
        } else if (isOneOf(kind->name, "space_to_batch batch_to_space")) {
            own = std::max<std::int64_t>(own * result[0] / from[0], 1);
        }
        if (outer && outer != own)
            return std::nullopt;
        outer = own;
    }
    return outer.value_or(1);
}

bool BatchPlaces::worksAlong(NodeId node, const Shape& input, Place place) const
{
    const ops::Kind& kind = *kindOf(m_model, node);
    if (kind.category == Category::Pooling || kind.name.ends_with("convolution") || kind.name == "resize")
        return place.axis != 0;
    const Attributes stored = kind.category == Category::Layer ? m_model.attributes(node) : Attributes();
    if (const Attribute* order = findAttribute(stored, u"time_major"); order && input.size() == 3)
        return place.axis != (order->value.toInteger() > 0 ? 1 : 0);
    if (!isOneOf(kind.name,
                 "concat split softmax log_softmax hardmax cumsum cumprod sort top_k reverse l2_normalize layer_norm "
                 "rms_norm")
        || (kind.name == "concat" && m_model[node].inputs().size() == 1))
        return false;
    Shape axes = spelled(m_model, node, kind.name == "reverse" ? "axes" : "axis");
    if (axes.empty())
        axes = {isOneOf(kind.name, "concat split") ? 0 : -1};
    return std::ranges::any_of(axes, [&](std::int64_t axis) {
        return std::cmp_equal(axis < 0 ? axis + std::ssize(input) : axis, place.axis);
    });
}

Result<void> BatchPlaces::check()
{
    const QString reason = Text::tr("It would mix the items of a batch, or drop some.");
    for (const NodeId node : dependencyOrder(m_model).nodes) {
        const ops::Kind* kind = kindOf(m_model, node);
        const TensorId result = m_model[node].outputs().empty() ? TensorId::None : m_model[node].outputs()[0].tensor;
        const bool keepsBatch = of(result).has_value();
        if (m_mixers.contains(node))
            return m_surgery.refusal(node, reason);
        if (!kind || result == TensorId::None || kind->category == Category::Control
            || isOneOf(kind->name, "shape size rank"))
            continue;
        const bool isKnown = m_larger.fact(result).isComplete() && knownShape(m_model, m_old, result);
        for (const Port& port : m_model[node].inputs()) {
            const auto place = of(port.tensor);
            if (place
                && ((isKnown && !keepsBatch) || worksAlong(node, *knownShape(m_model, m_old, port.tensor), *place)))
                return m_surgery.refusal(node, reason);
        }
    }
    for (const TensorId output : m_surgery.ports.outputs) {
        if (const auto place = of(output); place && place->outer != 1)
            return m_surgery.refusal(m_model[output].producer(), reason);
    }
    return {};
}

} // namespace tomo::graph
