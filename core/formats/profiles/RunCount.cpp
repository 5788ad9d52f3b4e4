#include "core/formats/profiles/Readers.h"

#include <numeric>

namespace tomo::profiles {
namespace {

using Order = std::span<const std::size_t>;

/// A part of an order that repeats its first `period` entries, the last time perhaps in part.
struct Stretch {
    std::size_t begin = 0;
    std::size_t length = 0;
    std::size_t period = 0;
};

/// The longest one from `begin` on that holds its period at least twice.
Stretch stretchFrom(Order whole, std::size_t begin)
{
    const Order order = whole.subspan(begin);
    Stretch longest{begin};
    std::vector<std::size_t> border(order.size());
    for (std::size_t at = 1, length = 0; at < order.size(); ++at) {
        while (length > 0 && order[at] != order[length])
            length = border[length - 1];
        length += order[at] == order[length] ? 1 : 0;
        border[at] = length;
        if (2 * length > at)
            longest = {begin, at + 1, at + 1 - length};
    }
    return longest;
}

/// How many entries must be missing, added or changed for all of `order` to repeat the period of `stretch`.
std::optional<std::size_t> breaksIn(Order order, const Stretch& stretch, std::size_t most)
{
    const std::size_t period = stretch.period;
    const Order run = order.subspan(stretch.begin, period);
    // For each shift of the run against the order: how far the two agree, with the breaks spent so far.
    std::vector<std::size_t> reach(4 * most + 3);
    const std::size_t unshifted = period - (stretch.begin + reach.size() / 2) % period;
    for (std::size_t spent = 0; spent <= most; ++spent) {
        const std::vector<std::size_t> before = reach;
        for (std::size_t shift = 1; shift + 1 < reach.size(); ++shift) {
            std::size_t at = spent == 0 ? 0 : std::max({before[shift - 1], before[shift] + 1, before[shift + 1] + 1});
            while (at < order.size() && order[at] == run[(at + unshifted + shift) % period])
                ++at;
            if (at >= order.size())
                return spent;
            reach[shift] = at;
        }
    }
    return std::nullopt;
}

/// Each run repeats the order of the names. A recording may begin or end in the middle of one, and lose a few entries.
std::optional<std::size_t> runsByOrder(Order order)
{
    constexpr std::size_t beginnings = 16;
    constexpr std::size_t maxBreaks = 32;
    std::optional<std::size_t> best;
    std::size_t fewestBreaks = maxBreaks;
    for (std::size_t part = 0; part < beginnings && fewestBreaks > 0; ++part) {
        const Stretch stretch = stretchFrom(order, order.size() * part / beginnings);
        // Other operators at both ends show one run of a model with equal blocks.
        const Order run = order.subspan(stretch.begin, stretch.period);
        if (std::ranges::count(run, order.front()) == 0 && std::ranges::count(run, order.back()) == 0)
            continue;
        const std::size_t runs = (order.size() + stretch.period / 2) / stretch.period;
        const auto breaks = breaksIn(order, stretch, std::min(1 + runs / 10, fewestBreaks));
        if (breaks && (*breaks < fewestBreaks || runs > best.value_or(0))) {
            best = runs;
            fewestBreaks = *breaks;
        }
    }
    return best;
}

/// Several streams change the order from run to run, but not how often each name occurs.
std::optional<std::size_t> runsByCounts(Order order)
{
    std::map<std::size_t, std::size_t> countOfName;
    for (const std::size_t name : order)
        ++countOfName[name];
    std::size_t divisor = 0;
    std::map<std::size_t, std::size_t> namesByCount;
    for (const auto& [name, count] : countOfName) {
        divisor = std::gcd(divisor, count);
        ++namesByCount[count];
    }
    const std::size_t usual = std::ranges::max_element(namesByCount, {}, [](const auto& each) {
                                  return std::pair(each.second, each.first);
                              })->first;
    // Two counts too often have a divisor by chance.
    if (namesByCount.size() == 1 || (divisor > 1 && countOfName.size() > 2))
        return divisor;
    const std::size_t near = namesByCount[usual - 1] + namesByCount[usual] + namesByCount[usual + 1];
    return 4 * near >= 3 * countOfName.size() ? std::optional(usual) : std::nullopt;
}

} // namespace

std::optional<std::size_t> runsAmong(std::span<const std::size_t> order)
{
    const auto runs = runsByOrder(order);
    return runs ? runs : runsByCounts(order);
}

} // namespace tomo::profiles
