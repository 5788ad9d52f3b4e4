#include "core/analysis/structure/Groups.h"

#include "core/analysis/structure/Repeats.h"

#include <QHash>
#include <QLocale>
#include <algorithm>

namespace tomo {
namespace {

constexpr std::size_t maxPartsOfGroup = 80;
constexpr std::size_t stretchesOfGroup = 10;
constexpr std::size_t leastPartsOfStretch = 12;

QStringView scopeOf(const Node& node)
{
    if (!node.scope().isEmpty())
        return node.scope();
    for (const QStringView name :
         {node.nameView(), QStringView(node.origins().isEmpty() ? node.label() : node.origins().front())}) {
        // Converters join the names of fused operators with semicolons.
        const QStringView first = name.left(name.indexOf(';'));
        if (const qsizetype slash = first.lastIndexOf('/'); slash > 0)
            return first.left(slash);
    }
    return {};
}

QStringView sharedScope(QStringView a, QStringView b)
{
    if (a == b)
        return a;
    const qsizetype same = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const auto endsName = [&](QStringView path) { return same == path.size() || path[same] == '/'; };
    return a.left(endsName(a) && endsName(b) ? same : std::max<qsizetype>(0, a.left(same).lastIndexOf('/')));
}

class GroupBuilder {
public:
    GroupBuilder(const Model& model, const Flow& flow)
        : m_flow(flow)
        , m_scopes(flow.units.size())
        , m_seamDepths(flow.units.size() + 1)
        , m_seamCosts(flow.units.size() + 1)
        , m_finder(model, flow, m_seamCosts)
    {
        readScopes(model);
        measureSeams();
    }

    Groups build()
    {
        m_groups.push_back({Group::Kind::Whole, 0, static_cast<std::uint32_t>(m_flow.units.size())});
        for (std::uint32_t index = 0; index < m_groups.size(); ++index) {
            const auto firstChild = static_cast<std::uint32_t>(m_groups.size());
            divide(index);
            m_groups[index].firstChild = firstChild;
            m_groups[index].childCount = static_cast<std::uint32_t>(m_groups.size()) - firstChild;
        }
        return std::move(m_groups);
    }

private:
    void readScopes(const Model& model)
    {
        std::uint32_t named = Flow::none;
        for (std::uint32_t unit = m_flow.firstOperator; unit < m_flow.endOfOperators; ++unit) {
            if (m_flow.units[unit].kind == Flow::Unit::Kind::Operator)
                m_scopes[unit] = scopeOf(model[m_flow.units[unit].node]);
            if (m_scopes[unit].isEmpty())
                continue;
            // What a compiler inserted has no scope, and must not split the one around it.
            if (named != Flow::none && named + 1 < unit)
                std::fill(&m_scopes[named + 1], &m_scopes[unit], sharedScope(m_scopes[named], m_scopes[unit]));
            named = unit;
        }
        for (std::uint32_t unit = m_flow.firstOperator + 1; unit < m_flow.endOfOperators; ++unit)
            m_seamDepths[unit] = static_cast<std::uint32_t>(sharedScope(m_scopes[unit - 1], m_scopes[unit]).size());
    }

    /// A good seam has few values across it, lies between scopes, and follows a value that forks.
    void measureSeams()
    {
        const std::size_t count = m_flow.units.size();
        std::vector<std::uint32_t> lastReaders(count);
        std::vector<std::uint32_t> readers(count);
        for (const Flow::Link& link : m_flow.links) {
            if (!link.isShared && link.from >= m_flow.firstOperator && link.to < m_flow.endOfOperators) {
                lastReaders[link.from] = link.to;
                ++readers[link.from];
            }
        }
        std::vector<std::uint32_t> ending(count);
        std::uint64_t across = 0;
        for (std::uint32_t unit = 0; unit < count; ++unit) {
            across -= ending[unit];
            if (lastReaders[unit] > unit) {
                ++across;
                ++ending[lastReaders[unit]];
            }
            m_seamCosts[unit + 1] =
                across << 32 | std::min(m_seamDepths[unit + 1], 0xFFFFFFU) << 8 | (readers[unit] < 2);
        }
    }

    void add(Group::Kind kind, std::uint32_t begin, std::uint32_t end, std::uint32_t parent)
    {
        qsizetype depth = m_scopes[begin].size();
        for (std::uint32_t unit = begin + 1; unit < end; ++unit)
            depth = std::min<qsizetype>(depth, m_seamDepths[unit]);
        m_groups.push_back({kind, begin, end, parent, 0, 0, m_scopes[begin].left(depth)});
    }

    const Repeat* repeatAt(std::uint32_t unit) const
    {
        const auto repeat = m_repeats.constFind(unit);
        return repeat == m_repeats.cend() ? nullptr : &*repeat;
    }

    /// Where the range falls into parts: at the shallowest seams between scopes, but never inside a repeat.
    std::vector<std::uint32_t> cutsOf(std::uint32_t begin, std::uint32_t end) const
    {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> seams;
        seams.reserve(end - begin);
        for (std::uint32_t unit = begin, before = Flow::none; unit < end;) {
            const Repeat* repeat = repeatAt(unit);
            const std::uint32_t inside = repeat ? m_seamDepths[unit + repeat->period] : Flow::none;
            if (unit > begin)
                seams.emplace_back(std::min({m_seamDepths[unit], before, inside}), unit);
            before = inside;
            unit = repeat ? repeat->end() : unit + 1;
        }
        const std::uint32_t shallowest = seams.empty() ? 0 : std::ranges::min(seams).first;
        std::vector<std::uint32_t> cuts{begin};
        for (const auto& [depth, unit] : seams) {
            if (depth == shallowest)
                cuts.push_back(unit);
        }
        cuts.push_back(end);
        return cuts;
    }

    std::vector<std::uint32_t> narrowestCuts(const std::vector<std::uint32_t>& cuts) const
    {
        const std::size_t step = std::max(leastPartsOfStretch, cuts.size() / stretchesOfGroup);
        std::vector<std::uint32_t> chosen{cuts.front()};
        for (std::size_t at = 0; at + 2 * step < cuts.size();) {
            const auto window = std::span(cuts).subspan(at + step * 2 / 3, step * 2 / 3 + 1);
            const auto best = std::ranges::min_element(window, {}, [&](auto unit) { return m_seamCosts[unit]; });
            chosen.push_back(*best);
            at = static_cast<std::size_t>(&*best - cuts.data());
        }
        chosen.push_back(cuts.back());
        return chosen;
    }

    void divide(std::uint32_t index)
    {
        const Group group = m_groups[index];
        if (group.isRepeat()) {
            const std::uint32_t period = m_repeats.take(group.begin).period;
            for (std::uint32_t first = group.begin; first < group.end; first += period)
                add(Group::Kind::Instance, first, first + period, index);
            return;
        }
        const std::uint32_t begin = std::max(group.begin, m_flow.firstOperator);
        const std::uint32_t end = std::min(group.end, m_flow.endOfOperators);
        if (begin + 2 > end)
            return;
        if (group.kind == Group::Kind::Whole || group.kind == Group::Kind::Instance) {
            for (const Repeat& repeat : m_finder.find(begin, end))
                m_repeats[repeat.begin] = repeat;
        }
        std::vector<std::uint32_t> cuts = cutsOf(begin, end);
        const bool isTooLong = cuts.size() > maxPartsOfGroup + 1;
        if (isTooLong)
            cuts = narrowestCuts(cuts);
        for (std::size_t at = 0; at + 1 < cuts.size(); ++at) {
            const Repeat* repeat = repeatAt(cuts[at]);
            if (repeat && repeat->end() == cuts[at + 1])
                add(repeat->isParallel ? Group::Kind::Parallel : Group::Kind::Series, cuts[at], cuts[at + 1], index);
            else if (cuts[at + 1] - cuts[at] > 1)
                add(isTooLong ? Group::Kind::Stretch : Group::Kind::Scope, cuts[at], cuts[at + 1], index);
        }
    }

    const Flow& m_flow;
    std::vector<QStringView> m_scopes;
    std::vector<std::uint32_t> m_seamDepths; ///< The length of the scope that a unit shares with the one before.
    std::vector<std::uint64_t> m_seamCosts;
    RepeatFinder m_finder;
    QHash<std::uint32_t, Repeat> m_repeats; ///< Those not yet divided into instances, by first unit.
    Groups m_groups;
};

} // namespace

Groups groupsOf(const Model& model, const Flow& flow)
{
    return GroupBuilder(model, flow).build();
}

std::vector<std::uint32_t> groupsAround(const Groups& groups, std::uint32_t unit)
{
    std::vector<std::uint32_t> path;
    for (std::uint32_t at = 0;;) {
        const auto children = std::span(groups).subspan(groups[at].firstChild, groups[at].childCount);
        const auto child = std::ranges::upper_bound(children, unit, {}, &Group::end);
        if (child == children.end() || child->begin > unit)
            return path;
        at = static_cast<std::uint32_t>(&*child - groups.data());
        path.push_back(at);
    }
}

QString titleOf(const Groups& groups, std::uint32_t index)
{
    const Group& group = groups[index];
    const QLocale locale;
    if (group.kind == Group::Kind::Whole)
        return {};
    const Group& parent = groups[group.parent];
    if (group.kind != Group::Kind::Stretch && group.scope.size() > parent.scope.size())
        return group.scope.mid(parent.scope.isEmpty() ? 0 : parent.scope.size() + 1).toString();
    switch (group.kind) {
    case Group::Kind::Series:
        return Text::tr("Repeated block");
    case Group::Kind::Parallel:
        return Text::tr("Parallel branches");
    case Group::Kind::Instance:
        return Text::tr("Instance %1").arg(locale.toString(index - parent.firstChild + 1));
    default:
        return Text::tr("Part %1 of %2").arg(index - parent.firstChild + 1).arg(parent.childCount);
    }
}

} // namespace tomo
