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
        left = std::min(left, other.left);
        top = std::min(top, other.top);
        right = std::max(right, other.right);
        bottom = std::max(bottom, other.bottom);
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
    void append(const Extent& item)
    {
        if (m_count++ % leafSize == 0)
            m_levels.front().emplace_back();
        m_levels.front().back().add(item);
    }
    /// Call it once, after the last item and before the first visit.
    void finish()
    {
        while (m_levels.back().size() > 1) {
            std::vector<Extent> above((m_levels.back().size() + 1) / 2);
            for (std::size_t node = 0; node < m_levels.back().size(); ++node)
                above[node / 2].add(m_levels.back()[node]);
            m_levels.push_back(std::move(above));
        }
    }

    /// Calls `one(item)` for items that may meet `area`. `many(extent, first, end)` is offered each run of items
    /// first, and returns true if it has dealt with them all.
    template <typename Many, typename One>
    void visit(const Extent& area, Many many, One one) const
    {
        std::vector<std::pair<std::size_t, std::size_t>> stack{{m_levels.size() - 1, 0}};
        while (!stack.empty()) {
            const auto [level, node] = stack.back();
            stack.pop_back();
            if (node == m_levels[level].size() || !m_levels[level][node].meets(area))
                continue;
            const auto first = static_cast<std::uint32_t>(node * leafSize << level);
            const auto end = static_cast<std::uint32_t>(std::min(m_count, first + (leafSize << level)));
            if (many(m_levels[level][node], first, end))
                continue;
            if (level > 0)
                stack.insert(stack.end(), {{level - 1, 2 * node + 1}, {level - 1, 2 * node}});
            for (std::uint32_t item = first; level == 0 && item < end; ++item)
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
    std::vector<std::vector<Extent>> m_levels = std::vector<std::vector<Extent>>(1); ///< From the leaves to the root.
};

} // namespace tomo
