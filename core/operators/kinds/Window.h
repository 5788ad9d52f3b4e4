#pragma once

#include "core/operators/rules/Operation.h"

namespace tomo::ops {

/// A batch of maps with any number of spatial axes, apart from its axis order.
struct Image {
    Image(const Dims& shape, bool channelsLast);
    Dims shape() const;

    Dim batch;
    Dim channels;
    Dims size;
    bool channelsLast;
};

/// How a window moves over an image, from the attributes strides, dilations and padding ("same", "valid" or explicit).
/// Explicit padding is in pads (all starts, then all ends) or in pad_pairs (start and end for each axis).
class Window {
public:
    /// Nothing after a violation.
    static std::optional<Window> of(Operation& op, const Image& image);
    /// One positive number for each spatial axis, from a list that may also have one for all, or one for every axis.
    static std::optional<Shape> perAxis(Operation& op, Operation::Name name, const Image& image);

    /// The number of its positions along an axis.
    Dim positions(std::size_t axis, Dim size, Dim kernel, bool roundsUp) const;
    /// The size that has this many positions.
    Dim spread(std::size_t axis, Dim positions, Dim kernel, std::int64_t extra) const;

private:
    Shape m_strides;
    Shape m_dilations;
    Shape m_before;
    Shape m_after;
    bool m_keepsSize = false;
};

} // namespace tomo::ops
