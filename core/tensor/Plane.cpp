#include "core/tensor/Plane.h"

#include "core/tensor/Elements.h"

#include <QStringList>

namespace tomo {
namespace {

std::int64_t countIn(const Shape& shape)
{
    return static_cast<std::int64_t>(elementCount(shape).value_or(0));
}

} // namespace

Plane::Plane(const Slice& slice, int rowAxis, int columnAxis, Shape fixed)
    : m_slice(slice)
    , m_count(countIn(slice.view.shape))
    , m_isWrapped(false)
{
    const Shape& shape = slice.view.shape;
    for (int axis = 0; axis < std::ssize(shape); ++axis) {
        const bool isDown = axis == rowAxis || (rowAxis == otherAxes && axis != columnAxis);
        if (isDown || axis == columnAxis || columnAxis == otherAxes) {
            (isDown ? m_down : m_across).axes.push_back(axis);
            fixed[axis] = 0;
        }
    }
    m_down.view = transposed(shape, m_down.axes);
    m_down.view.offset = flatIndexOf(shape, fixed);
    m_across.view = transposed(shape, m_across.axes);
    m_rows = m_count == 0 ? 0 : countIn(m_down.view.shape);
    m_columns = m_count == 0 ? 0 : countIn(m_across.view.shape);
}

Plane::Plane(const Slice& slice, std::int64_t length)
    : m_slice(slice)
    , m_count(countIn(slice.view.shape))
{
    m_rows = (m_count + length - 1) / length;
    m_columns = std::min(length, m_count);
    m_down.view = {{m_rows}, {length}};
    m_across.view = {{m_columns}, {1}};
}

std::int64_t Plane::indexAt(Cell cell) const
{
    std::int64_t index = noIndex;
    if (cell.row >= 0 && cell.row < m_rows && cell.column >= 0)
        indicesFrom(cell, 1, {&index, 1});
    return index;
}

void Plane::indicesFrom(Cell first, std::int64_t step, std::span<std::int64_t> indices) const
{
    m_down.view.map()({&first.row, 1});
    for (std::int64_t& index : indices) {
        index = first.column < m_columns ? first.column : noIndex;
        first.column += step;
    }
    m_across.view.map()(indices);
    for (std::int64_t& index : indices)
        index = index != noIndex && first.row + index < m_count ? first.row + index : noIndex;
}

Cell Plane::cellOf(std::int64_t index) const
{
    if (m_isWrapped)
        return m_columns == 0 ? Cell() : Cell{index / m_columns, index % m_columns};
    const Shape coordinates = coordinatesOf(m_slice.view.shape, index);
    const auto position = [&](const Direction& direction) {
        std::int64_t flat = 0;
        for (const int axis : direction.axes)
            flat = flat * m_slice.view.shape[axis] + coordinates[axis];
        return flat;
    };
    return {position(m_down), position(m_across)};
}

QString Plane::label(const Direction& direction, std::int64_t position) const
{
    const Shape coordinates = coordinatesOf(direction.view.shape, position);
    QStringList parts;
    for (std::size_t place = 0; place < direction.axes.size(); ++place) {
        const int axis = direction.axes[place];
        parts.append(QString::number(m_slice.starts[m_slice.axes[axis]] + coordinates[place] * m_slice.steps[axis]));
    }
    return parts.join(',');
}

QString Plane::rowLabel(std::int64_t row) const
{
    if (!m_isWrapped || m_slice.axes.empty())
        return m_isWrapped ? QString() : label(m_down, row);
    return label({{0}, m_slice.view}, row * m_columns);
}

QString Plane::columnLabel(std::int64_t column) const
{
    if (!m_isWrapped || m_slice.axes.empty())
        return m_isWrapped ? QString() : label(m_across, column);
    return (m_slice.steps[0] > 0 ? "+" : "−") + QString::number(column * std::abs(m_slice.steps[0]));
}

} // namespace tomo
