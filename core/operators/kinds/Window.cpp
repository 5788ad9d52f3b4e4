#include "core/operators/kinds/Window.h"

#include "core/operators/kinds/Entries.h"

namespace tomo::ops {

bool isChannelsLast(Operation& op, Operation::Name role)
{
    return op.layout(role, "layout").endsWith('C');
}

Image::Image(const Dims& shape, bool channelsLast)
    : batch(shape[0])
    , channels(channelsLast ? shape.back() : shape[1])
    , size(channelsLast ? part(shape, 1, shape.size() - 1) : part(shape, 2))
    , channelsLast(channelsLast)
{
}

Dims Image::shape() const
{
    return channelsLast ? joined(joined({batch}, size), {channels}) : joined({batch, channels}, size);
}

std::optional<Shape> Window::perAxis(Operation& op, Operation::Name name, const Image& image)
{
    const std::size_t rank = image.size.size();
    Shape numbers = op.integers(name, {1});
    if (numbers.size() == rank + 2) {
        // Some writers give the list with the channels first, whatever the image's order.
        const std::ptrdiff_t first = image.channelsLast && numbers.back() == 1 ? 1 : 2;
        numbers = Shape(numbers.begin() + first, numbers.begin() + first + std::ssize(image.size));
    } else if (numbers.size() == 1) {
        numbers.resize(rank, Shape::value_type(numbers[0]));
    }
    if (numbers.size() == rank && std::ranges::all_of(numbers, [](std::int64_t number) { return number > 0; }))
        return numbers;
    op.impossible(name);
    return std::nullopt;
}

std::optional<Window> Window::of(Operation& op, const Image& image)
{
    const std::size_t rank = image.size.size();
    auto strides = perAxis(op, "strides", image);
    auto dilations = perAxis(op, "dilations", image);
    if (!strides || !dilations)
        return std::nullopt;
    Window window;
    window.m_strides = std::move(*strides);
    window.m_dilations = std::move(*dilations);
    window.m_before = window.m_after = Shape(rank);
    const QString padding = op.word("padding");
    window.m_keepsSize = padding.startsWith(u"same");
    if (window.m_keepsSize || padding == u"valid")
        return window;
    const bool isPaired = op.isGiven("pad_pairs");
    const Operation::Name name = isPaired ? "pad_pairs" : "pads";
    Shape pads = op.integers(name, {0});
    if (pads.size() == 1)
        pads.resize(2 * rank, Shape::value_type(pads[0]));
    if (pads.size() != 2 * rank) {
        op.impossible(name);
        return std::nullopt;
    }
    for (std::size_t axis = 0; axis < rank; ++axis) {
        window.m_before[axis] = pads[isPaired ? 2 * axis : axis];
        window.m_after[axis] = pads[isPaired ? 2 * axis + 1 : rank + axis];
    }
    return window;
}

Dim Window::positions(std::size_t axis, Dim size, Dim kernel, bool roundsUp) const
{
    const Dim stride = m_strides[axis];
    if (m_keepsSize)
        return ceilDiv(size, stride);
    const Dim room = size + m_before[axis] + m_after[axis] - (kernel - 1) * m_dilations[axis] - 1;
    if (!roundsUp)
        return room / stride + 1;
    // The last window must start inside the image or the padding before it.
    const Dim steps = ceilDiv(room, stride);
    const Dim inside = size + m_before[axis] - steps * stride;
    return !inside.isKnown() ? Dim() : inside.number() > 0 ? steps + 1 : steps;
}

Dim Window::spread(std::size_t axis, Dim positions, Dim kernel, std::int64_t extra) const
{
    if (m_keepsSize)
        return positions * m_strides[axis];
    return (positions - 1) * m_strides[axis] + (kernel - 1) * m_dilations[axis] + 1 + extra - m_before[axis]
        - m_after[axis];
}

} // namespace tomo::ops
