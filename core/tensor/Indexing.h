#pragma once

#include "core/model/TensorType.h"

#include <functional>
#include <span>

namespace tomo {

/// NumPy stops at 32 axes, or 64 from version 2 on; real models use at most 8.
inline constexpr std::size_t maxTensorRank = 64;

/// Turns flat, row-major indices of one arrangement of a tensor into those of another, in place. noIndex stays.
using IndexMap = std::function<void(std::span<std::int64_t>)>;

/// Where neighbours in one arrangement lie evenly spaced in another: the elements are rows, each row is cut into runs,
/// and within a run they lie `stride` apart.
struct EvenRuns {
    std::int64_t row = 1;
    std::int64_t length = 1;
    std::int64_t stride = 1;
};

/// Of a row-major array, in elements.
Shape stridesOf(const Shape& shape);
Shape coordinatesOf(const Shape& shape, std::int64_t index);
std::int64_t flatIndexOf(const Shape& shape, const Shape& coordinates);
/// "[17, 21, 0, 0]"
QString coordinatesText(const Shape& coordinates);

/// The coordinates of flat indices. It divides only where an index does not follow the one before.
class Odometer {
public:
    explicit Odometer(const Shape& shape);

    const Shape& at(std::int64_t index)
    {
        if (index == m_index + 1) {
            for (std::size_t axis = m_shape.size(); axis-- > 0;) {
                if (++m_coordinates[axis] != m_shape[axis])
                    break;
                m_coordinates[axis] = 0;
            }
        } else {
            jumpTo(index);
        }
        m_index = index;
        return m_coordinates;
    }

private:
    void jumpTo(std::int64_t index);

    Shape m_shape;
    Shape m_coordinates;
    std::int64_t m_index = 0;
};

/// Some elements of an array, in some order: what a slice or a change of axis order gives.
struct Strided {
    Shape shape;
    Shape strides;
    std::int64_t offset = 0;

    /// Whether its elements are the array's first ones, in their own order.
    bool keepsOrder() const;
    IndexMap map() const;
};

/// Axis i of the result is `axes[i]` of `shape`.
Strided transposed(const Shape& shape, const std::vector<int>& axes);

} // namespace tomo
