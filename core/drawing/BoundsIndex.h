#pragma once

#include <QRectF>
#include <algorithm>
#include <cmath>
#include <vector>

namespace tomo {

/// Unlike QRectF, it may be a line or a point and still meet others.
struct Extent {
    double left = INFINITY;
    double top = INFINITY;
    double right = -INFINITY;
    double bottom = -INFINITY;

    static Extent of(QPointF point) { return {point.x(), point.y(), point.x(), point.y()}; }
    static Extent of(const QRectF& rect) { return {rect.left(), rect.top(), rect.right(), rect.bottom()}; }
    void add(const Extent& other)
    {
        *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                 std::max(bottom, other.bottom)};
    }
    bool meets(const Extent& other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
    QRectF rect() const { return {QPointF(left, top), QPointF(right, bottom)}; }
};

/// A binary tree of bounds over items in their given order, in which neighbours usually lie close together.
class BoundsIndex {
public:
    BoundsIndex() = default;
    template <typename ExtentOf>
    BoundsIndex(std::size_t count, ExtentOf extentOf)
        : m_count(count)
    {
        while (m_leaves * leafSize < count)
            m_leaves *= 2;
        m_tree.resize(2 * m_leaves);
        for (std::size_t item = 0; item < count; ++item)
            m_tree[m_leaves + item / leafSize].add(extentOf(static_cast<std::uint32_t>(item)));
        for (std::size_t node = 2 * m_leaves - 1; node > 1; --node)
            m_tree[node / 2].add(m_tree[node]);
    }

    /// Calls `one(item)` for items that may meet `area`. `many(extent, first, end)` is offered each run of items
    /// first, and returns true if it has dealt with them all.
    template <typename Many, typename One>
    void visit(const Extent& area, Many many, One one) const
    {
        std::vector<std::pair<std::size_t, std::size_t>> stack{{1, m_leaves}};
        while (m_count > 0 && !stack.empty()) {
            const auto [node, span] = stack.back();
            stack.pop_back();
            if (!m_tree[node].meets(area))
                continue;
            const auto first = static_cast<std::uint32_t>((node * span - m_leaves) * leafSize);
            const auto end = static_cast<std::uint32_t>(std::min(m_count, first + span * leafSize));
            if (many(m_tree[node], first, end))
                continue;
            if (span > 1)
                stack.insert(stack.end(), {{2 * node + 1, span / 2}, {2 * node, span / 2}});
            for (std::uint32_t item = first; span == 1 && item < end; ++item)
                one(item);
        }
    }
    template <typename One>
    void visit(const Extent& area, One one) const
    {
        visit(area, [](const Extent&, std::uint32_t, std::uint32_t) { return false; }, one);
    }

private:
    static constexpr std::size_t leafSize = 16;

    std::size_t m_count = 0;
    std::size_t m_leaves = 1;
    std::vector<Extent> m_tree;
};

} // namespace tomo
