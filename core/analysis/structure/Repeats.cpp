// Each operator is a token (its type and number of inputs), so a repeat is a periodic run in a string. A run of
// period p with two or more copies holds a window of p / 2 tokens, at a multiple of p / 2, that equals the window
// p later. Trying those for every p takes O(n log n) comparisons of rolling hashes (after Main and Lorentz, 1984).
// The runs that fold most are taken first, bridged over a few odd operators, cut into instances where the graph is
// narrowest, and kept only if most instances are wired alike.

#include "core/analysis/structure/Repeats.h"

#include <algorithm>
#include <queue>

namespace tomo {
namespace {

constexpr std::uint32_t leastRepeatedUnits = 12;
constexpr std::uint32_t leastPeriodOfPair = 16; ///< Two short copies are usually chance.
constexpr std::uint64_t hashFactor = 0x9E3779B97F4A7C15;

bool isWorthFolding(std::uint32_t length, std::uint32_t period)
{
    const std::uint32_t count = length / period;
    return count * period >= leastRepeatedUnits && count >= (period >= leastPeriodOfPair ? 2U : 3U);
}

} // namespace

std::uint64_t wiringOf(const Flow& flow, std::uint32_t unit, std::uint32_t begin)
{
    std::uint64_t hash = 0;
    for (const Flow::Link& link : flow.linksInto(unit)) {
        if (link.tensor != TensorId::None && link.from >= begin && link.from < unit)
            hash = hash * hashFactor + (unit - link.from);
    }
    return hash;
}

bool RepeatFinder::Run::operator<(const Run& other) const
{
    const auto folded = [](const Run& run) { return ((run.end - run.begin) / run.period - 1) * run.period; };
    return std::tuple(folded(*this), other.period, other.begin) < std::tuple(folded(other), period, begin);
}

RepeatFinder::RepeatFinder(const Model& model, const Flow& flow, std::span<const std::uint64_t> seamCosts)
    : m_flow(flow)
    , m_seamCosts(seamCosts)
    , m_prefixHashes{0}
    , m_powers{1}
{
    m_tokens.reserve(flow.units.size());
    m_prefixHashes.reserve(flow.units.size() + 1);
    m_powers.reserve(flow.units.size() + 1);
    for (const Flow::Unit& unit : flow.units) {
        const Node* node = unit.node == NodeId::None ? nullptr : &model[unit.node];
        m_tokens.push_back(node ? static_cast<std::uint32_t>(hashOfName(node->type()) + node->inputs().size()) : 0);
        m_prefixHashes.push_back(m_prefixHashes.back() * hashFactor + m_tokens.back());
        m_powers.push_back(m_powers.back() * hashFactor);
    }
}

bool RepeatFinder::areEqual(std::uint32_t a, std::uint32_t b, std::uint32_t length) const
{
    return m_prefixHashes[a + length] - m_prefixHashes[b + length]
        == (m_prefixHashes[a] - m_prefixHashes[b]) * m_powers[length];
}

std::uint32_t RepeatFinder::matchLength(std::uint32_t a, std::uint32_t b, std::uint32_t limit, bool forward) const
{
    const auto matches = [&](std::uint32_t length) {
        return length <= limit && (forward ? areEqual(a, b, length) : areEqual(a - length, b - length, length));
    };
    std::uint32_t length = 0;
    std::uint32_t step = 1;
    for (; matches(length + step); step *= 2)
        length += step;
    for (; step > 0; step /= 2)
        length += matches(length + step) ? step : 0;
    return length;
}

std::vector<RepeatFinder::Run> RepeatFinder::runsIn(std::uint32_t begin, std::uint32_t end) const
{
    std::vector<Run> runs;
    // The latest run over each position: inside it, longer periods are only multiples of its own.
    std::vector<std::uint32_t> covers(end - begin, Flow::none);
    for (std::uint32_t period = 1; period <= (end - begin) / 2; ++period) {
        const std::uint32_t window = (period + 1) / 2;
        for (std::uint32_t at = begin; at + period + window <= end; at += window) {
            if (const std::uint32_t cover = covers[at - begin];
                cover != Flow::none && runs[cover].period <= window && runs[cover].end >= at + period + window) {
                at += (runs[cover].end - period - window - at) / window * window;
                continue;
            }
            if (m_tokens[at] != m_tokens[at + period] || !areEqual(at, at + period, window))
                continue;
            const Run run{at - matchLength(at, at + period, at - begin, false),
                          at + period + matchLength(at, at + period, end - at - period, true), period};
            at += (run.end - period - window - at) / window * window;
            if (!isWorthFolding(run.end - run.begin, period))
                continue;
            std::fill(covers.begin() + (run.begin - begin), covers.begin() + (run.end - begin), runs.size());
            runs.push_back(run);
        }
    }
    return runs;
}

RepeatFinder::Run RepeatFinder::bridged(Run run, std::uint32_t begin, std::uint32_t end) const
{
    const std::uint32_t period = run.period;
    if (period < 4)
        return run;
    const std::uint32_t pattern = run.begin;
    const std::uint32_t proof = std::max(3U, period / 3);
    for (const bool forward : {true, false}) {
        const std::uint32_t room = forward ? end - run.end : run.begin - begin;
        std::uint32_t gained = 0;
        std::uint32_t streak = 0;
        std::uint32_t misses = 0;
        for (std::uint32_t step = 0; step < room && misses <= 1 + period / 12; ++step) {
            const std::uint32_t at = forward ? run.end + step : run.begin - 1 - step;
            const std::uint32_t phase = forward ? (at - pattern) % period : period - 1 - step % period;
            const bool matches = m_tokens[at] == m_tokens[pattern + phase];
            streak = matches ? streak + 1 : 0;
            misses += !matches;
            if (streak >= proof || (step + 1 == room && misses == 1)) {
                gained = step + 1;
                misses = streak >= period - 1 ? 0 : misses;
            }
        }
        if (forward)
            run.end += gained;
        else
            run.begin -= gained;
    }
    return run;
}

std::optional<Repeat> RepeatFinder::repeatOf(const Run& run) const
{
    Repeat repeat{run.begin, run.period, (run.end - run.begin) / run.period};
    // Judged at the seam between the first two instances. A seam that costs an instance must be a narrower one.
    const auto seamCost = [&](std::uint32_t begin) { return m_seamCosts[begin + run.period]; };
    const std::uint32_t spare = (run.end - run.begin) % run.period;
    for (std::uint32_t phase = 1; phase < run.period && (phase <= spare || repeat.count > 4); ++phase) {
        const std::uint64_t best = seamCost(repeat.begin);
        const bool losesInstance = phase > spare && repeat.begin <= run.begin + spare;
        if (losesInstance ? seamCost(run.begin + phase) >> 32 < best >> 32 : seamCost(run.begin + phase) < best)
            repeat.begin = run.begin + phase;
    }
    repeat.count = (run.end - repeat.begin) / run.period;
    if (!isWorthFolding(repeat.count * repeat.period, repeat.period))
        return std::nullopt;

    std::vector<std::uint64_t> wirings(repeat.count);
    repeat.isParallel = true;
    for (std::uint32_t instance = 0; instance < repeat.count; ++instance) {
        const std::uint32_t first = repeat.begin + instance * repeat.period;
        for (std::uint32_t unit = first; unit < first + repeat.period; ++unit) {
            wirings[instance] = wirings[instance] * (hashFactor + 2) + wiringOf(m_flow, unit, first);
            for (const Flow::Link& link : m_flow.linksInto(unit))
                repeat.isParallel &= link.from < repeat.begin || link.from >= first;
        }
    }
    if (!majorityOf(repeat.count, [&](std::uint32_t a, std::uint32_t b) { return wirings[a] == wirings[b]; }))
        return std::nullopt;
    return repeat;
}

std::vector<Repeat> RepeatFinder::find(std::uint32_t begin, std::uint32_t end) const
{
    if (end - begin < leastRepeatedUnits)
        return {};
    const std::vector<Run> found = runsIn(begin, end);
    std::priority_queue<Run> runs(found.begin(), found.end());
    std::map<std::uint32_t, Repeat> taken;
    while (!runs.empty()) {
        const Run run = runs.top();
        runs.pop();
        const auto next = taken.upper_bound(run.begin);
        const std::uint32_t freeBegin = next == taken.begin() ? begin : std::prev(next)->second.end();
        const std::uint32_t freeEnd = next == taken.end() ? end : next->first;
        if (run.begin >= freeBegin && run.end <= freeEnd) {
            if (const auto repeat = repeatOf(bridged(run, freeBegin, freeEnd)))
                taken.emplace(repeat->begin, *repeat);
            continue;
        }
        for (const Run& rest : {Run{std::max(run.begin, freeBegin), std::min(run.end, freeEnd), run.period},
                                Run{freeEnd, run.end, run.period}}) {
            if (rest.begin < rest.end && isWorthFolding(rest.end - rest.begin, rest.period))
                runs.push(rest);
        }
    }
    std::vector<Repeat> repeats;
    repeats.reserve(taken.size());
    for (const auto& entry : taken)
        repeats.push_back(entry.second);
    return repeats;
}

} // namespace tomo
