#pragma once

#include "core/tensor/Slice.h"

namespace tomo {

struct Cell {
    std::int64_t row = 0;
    std::int64_t column = 0;

    bool operator==(const Cell&) const = default;
};

/// A tensor of any rank as rows and columns. Each runs over some of the axes; the remaining axes are held fixed.
class Plane {
public:
    /// In place of an axis: all the axes that the other direction does not run over.
    static constexpr int otherAxes = -1;

    Plane() = default;
    /// `fixed` has a coordinate for every axis.
    Plane(const Slice& slice, int rowAxis, int columnAxis, Shape fixed);
    /// A vector or scalar, in lines of `length` elements.
    Plane(const Slice& slice, std::int64_t length);

    std::int64_t rows() const { return m_rows; }
    std::int64_t columns() const { return m_columns; }
    /// The flat index of a cell's element; noIndex if it has none.
    std::int64_t indexAt(Cell cell) const;
    /// The indices of a row's cells from `first` on, `step` columns apart.
    void indicesFrom(Cell first, std::int64_t step, std::span<std::int64_t> indices) const;
    Cell cellOf(std::int64_t index) const;
    /// Coordinates in the unsliced tensor, such as "2,0,1".
    QString rowLabel(std::int64_t row) const;
    QString columnLabel(std::int64_t column) const;

private:
    struct Direction {
        std::vector<int> axes;
        Strided view;
    };

    QString label(const Direction& direction, std::int64_t position) const;

    Slice m_slice;
    Direction m_down;
    Direction m_across;
    std::int64_t m_rows = 0;
    std::int64_t m_columns = 0;
    std::int64_t m_count = 0;
    bool m_isWrapped = true;
};

} // namespace tomo
