#include "core/drawing/Marks.h"

#include "core/drawing/Card.h"

namespace tomo {

Marks::Marks(ScenePtr scene)
    : m_scene(std::move(scene))
{
}

void Marks::setColouring(std::shared_ptr<const Colouring> colouring)
{
    m_colouring = std::move(colouring);
    m_values.assign(m_colouring ? m_scene->boxes.size() : 0, NAN);
    double leastPositive = INFINITY;
    m_lowest = INFINITY;
    m_highest = -INFINITY;
    for (std::uint32_t index = 0; index < m_values.size(); ++index) {
        const Scene::Box& box = m_scene->boxes[index];
        const bool isUnit = box.kind == Scene::Box::Kind::Unit;
        const std::uint32_t end = isUnit ? box.id + 1 : m_scene->groups()[box.id].end;
        double& value = m_values[index];
        for (std::uint32_t unit = isUnit ? box.id : m_scene->groups()[box.id].begin; unit < end; ++unit) {
            const std::size_t node = indexOf(m_scene->flow().units[unit].node);
            const double own = node < m_colouring->values.size() ? m_colouring->values[node] : NAN;
            if (!std::isfinite(own) || (!isHeatMap() && (own < 0 || own >= m_colouring->classes.size())))
                continue;
            value = std::isnan(value) ? own
                : isHeatMap()         ? m_colouring->merged(value, own)
                : value == own        ? own
                                      : mixedClasses;
        }
        if (box.kind == Scene::Box::Kind::Frame || !std::isfinite(value))
            continue;
        m_lowest = std::min(m_lowest, value);
        m_highest = std::max(m_highest, value);
        leastPositive = value > 0 ? std::min(leastPositive, value) : leastPositive;
    }
    constexpr double widestLinearRange = 1000;
    m_isLogarithmic = m_lowest >= 0 && m_highest > leastPositive * widestLinearRange;
    if (m_isLogarithmic)
        m_lowest = leastPositive;
}

QColor Marks::colourOf(std::uint32_t index, const Theme& theme) const
{
    const Scene::Box& box = m_scene->boxes[index];
    if (!m_colouring) {
        if (box.kind != Scene::Box::Kind::Unit)
            return theme.tint(theme.accent, 0.3);
        const bool isOperator = m_scene->flow().units[box.id].kind == Flow::Unit::Kind::Operator;
        return isOperator ? tomo::colourOf(box.category, theme) : theme.tint(theme.text, 0.82);
    }
    const double value = m_values[index];
    if (hasClass(index))
        return theme.series(static_cast<std::size_t>(value));
    if (!isHeatMap() || std::isnan(value))
        return theme.border;
    if (m_isLogarithmic)
        return heat(value > 0 ? std::log(value / m_lowest) / std::log(m_highest / m_lowest) : 0, theme);
    return m_highest > m_lowest ? heat((value - m_lowest) / (m_highest - m_lowest), theme) : theme.heat(0);
}

QColor Marks::heat(double fraction, const Theme& theme) const
{
    return theme.heat(m_colouring->merge == Colouring::Merge::Smallest ? 1 - fraction : fraction);
}

std::uint32_t Marks::mostTelling(std::uint32_t first, std::uint32_t end) const
{
    std::uint32_t found = first;
    for (std::uint32_t box = first; isHeatMap() && box < end; ++box) {
        const double sign = m_colouring->merge == Colouring::Merge::Smallest ? -1 : 1;
        if ((sign * m_values[box] > sign * m_values[found] || std::isnan(m_values[found]))
            && m_scene->boxes[box].kind != Scene::Box::Kind::Frame)
            found = box;
    }
    return found;
}

QString Marks::valueText(std::uint32_t box) const
{
    if (!m_colouring)
        return {};
    const double value = m_values[box];
    if (isHeatMap()) {
        const char* const merges[] = {"Σ ", "≤ ", "≥ "};
        const bool isGroup = m_scene->boxes[box].kind != Scene::Box::Kind::Unit;
        return std::isnan(value)
            ? QStringLiteral("?")
            : (isGroup ? merges[indexOf(m_colouring->merge)] : "") + shortNumber(value, m_colouring->isBytes);
    }
    return hasClass(box)        ? m_colouring->classes[static_cast<qsizetype>(value)]
        : value == mixedClasses ? Text::tr("mixed")
                                : QString();
}

void Marks::setHits(const std::vector<NodeId>& hits)
{
    const Model& model = m_scene->model();
    std::vector<std::uint32_t> counts(hits.empty() ? 0 : m_scene->boxes.size());
    for (const NodeId node : hits) {
        if (!model.has(node) || model[node].graph() != m_scene->flow().graph)
            continue;
        if (const std::uint32_t box = m_scene->boxOf(node); box != Scene::none)
            ++counts[box];
    }
    m_hits.clear();
    for (std::uint32_t box = 0; box < counts.size(); ++box) {
        if (counts[box] > 0)
            m_hits.emplace_back(box, counts[box]);
    }
}

QColor colourOf(Category category, const Theme& theme)
{
    constexpr std::array<std::size_t, categoryCount> series = {0, 4, 2, 5, 3, 9, 8, 11, 10, 1, 6};
    return theme.series(series[static_cast<std::size_t>(category)]);
}

} // namespace tomo
