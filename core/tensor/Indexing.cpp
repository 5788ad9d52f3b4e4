#include "core/tensor/Indexing.h"

#include "core/tensor/Elements.h"

#include <QStringList>
#include <numeric>

namespace tomo {

Shape stridesOf(const Shape& shape)
{
    // The other axes of an empty tensor may be long enough to overflow.
    Shape strides(shape.size(), std::ranges::count(shape, 0) > 0 ? 0 : 1);
    for (std::size_t axis = shape.size(); axis-- > 1;)
        strides[axis - 1] = strides[axis] * shape[axis];
    return strides;
}

Shape coordinatesOf(const Shape& shape, std::int64_t index)
{
    return Odometer(shape).at(index);
}

std::int64_t flatIndexOf(const Shape& shape, const Shape& coordinates)
{
    const Shape strides = stridesOf(shape);
    return std::inner_product(strides.begin(), strides.end(), coordinates.begin(), std::int64_t(0));
}

QString coordinatesText(const Shape& coordinates)
{
    QStringList parts;
    for (const std::int64_t coordinate : coordinates)
        parts.append(QString::number(coordinate));
    return '[' + parts.join(", ") + ']';
}

Odometer::Odometer(const Shape& shape)
    : m_shape(shape)
    , m_coordinates(shape.size())
{
}

void Odometer::jumpTo(std::int64_t index)
{
    for (std::size_t axis = m_shape.size(); axis-- > 0;) {
        const std::int64_t size = std::max<std::int64_t>(m_shape[axis], 1);
        m_coordinates[axis] = index % size;
        index /= size;
    }
}

bool Strided::keepsOrder() const
{
    const Shape plain = stridesOf(shape);
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] > 1 && strides[axis] != plain[axis])
            return false;
    }
    return offset == 0;
}

IndexMap Strided::map() const
{
    return [view = *this](std::span<std::int64_t> indices) {
        Odometer odometer(view.shape);
        for (std::int64_t& index : indices) {
            if (index != noIndex)
                index = std::inner_product(view.strides.begin(), view.strides.end(), odometer.at(index).begin(),
                                           view.offset);
        }
    };
}

Strided transposed(const Shape& shape, const std::vector<int>& axes)
{
    const Shape strides = stridesOf(shape);
    Strided view;
    for (const int axis : axes) {
        view.shape.push_back(shape[axis]);
        view.strides.push_back(strides[axis]);
    }
    return view;
}

} // namespace tomo
