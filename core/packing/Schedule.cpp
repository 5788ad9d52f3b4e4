#include "core/packing/Schedule.h"

#include "core/packing/Work.h"

#include <numeric>

namespace tomo::packing {
namespace {

constexpr std::uint32_t noStep = UINT32_MAX;

/// Looks for an order that stays under a limit, with a beam search over the sets of steps that have run. What is live
/// depends only on that set, so two ways to one set count once.
class Scheduler {
public:
    Scheduler(const Program& program, Work& work)
        : m_values(program.values)
        , m_steps(program.steps)
        , m_work(work)
        , m_writers(m_values.size(), noStep)
        , m_readers(m_values.size())
        , m_preludes(m_steps.size())
        , m_isPrelude(m_steps.size())
    {
        Dice dice;
        for (std::uint32_t step = 0; step < m_steps.size(); ++step) {
            for (const std::uint32_t value : m_steps[step].reads)
                m_readers[value].push_back(step);
            for (const std::uint32_t value : m_steps[step].writes)
                m_writers[value] = step;
            m_keys.push_back(dice.next());
        }
        for (std::uint32_t step = 0; step < m_steps.size(); ++step)
            foldIntoReader(step);
        m_start.done.resize(m_steps.size());
        for (std::uint32_t value = 0; value < m_values.size(); ++value) {
            if (m_writers[value] == noStep && outlivesWriter(value))
                m_start.live += m_values[value].size;
        }
        for (std::uint32_t step = 0; step < m_steps.size(); ++step) {
            if (!m_isPrelude[step] && isReady(m_start, step))
                m_start.ready.push_back(step);
        }
    }

    std::optional<Order> under(std::uint64_t limit)
    {
        const std::size_t count = m_steps.size();
        const std::size_t width = std::clamp<std::size_t>(100'000 / count, 1, 512);
        std::vector<State> beam{m_start};
        m_history.clear();
        while (!beam.empty() && !beam[0].ready.empty() && !m_work.isOver()) {
            std::vector<Move> moves;
            for (std::uint32_t from = 0; from < beam.size(); ++from)
                addMoves(beam[from], from, limit, moves);
            m_work.spend(60 * moves.size());
            std::ranges::sort(moves);
            moves.erase(std::ranges::unique(moves, {}, &Move::key).begin(), moves.end());
            moves.resize(std::min(moves.size(), width));
            std::vector<State> next;
            next.reserve(moves.size());
            for (const Move& move : moves)
                next.push_back(after(beam[move.from], move));
            beam = std::move(next);
        }
        return !beam.empty() && beam[0].ready.empty() ? std::optional(orderTo(beam[0])) : std::nullopt;
    }

private:
    struct State {
        std::vector<bool> done;
        std::vector<std::uint32_t> ready;
        std::uint64_t live = 0;
        std::uint64_t key = 0;
        std::uint32_t latest = noStep; ///< In the history.
    };
    struct Move {
        std::uint64_t live;
        std::uint64_t key;
        std::uint32_t from;
        std::uint32_t step;

        auto operator<=>(const Move&) const = default;
    };

    /// A step that reads nothing, such as one that unpacks a weight, is best run just before its only reader. As steps
    /// of their own, hundreds of them would be ready at once and crowd the beam.
    void foldIntoReader(std::uint32_t step)
    {
        const Program::Step& source = m_steps[step];
        if (!source.reads.empty() || source.writes.size() != 1)
            return;
        const std::uint32_t value = source.writes[0];
        if (m_values[value].isKept || m_readers[value].size() != 1)
            return;
        Program::Step& reader = m_steps[m_readers[value][0]];
        std::erase(reader.reads, value);
        reader.scratch += m_values[value].size;
        m_preludes[m_readers[value][0]].push_back(step);
        m_isPrelude[step] = true;
    }

    bool outlivesWriter(std::uint32_t value) const { return m_values[value].isKept || !m_readers[value].empty(); }

    bool isReady(const State& state, std::uint32_t step) const
    {
        m_work.spend(m_steps[step].reads.size());
        return std::ranges::all_of(m_steps[step].reads, [&](std::uint32_t value) {
            return m_writers[value] == noStep || state.done[m_writers[value]];
        });
    }

    void addMoves(const State& state, std::uint32_t from, std::uint64_t limit, std::vector<Move>& moves) const
    {
        const std::size_t before = moves.size();
        for (const std::uint32_t step : state.ready) {
            std::uint64_t during = state.live + m_steps[step].scratch;
            std::uint64_t live = state.live;
            for (const std::uint32_t value : m_steps[step].writes) {
                during += m_values[value].size;
                live += outlivesWriter(value) ? m_values[value].size : 0;
            }
            for (const std::uint32_t value : m_steps[step].reads) {
                const auto hasRead = [&](std::uint32_t reader) { return reader == step || state.done[reader]; };
                if (!m_values[value].isKept && std::ranges::all_of(m_readers[value], hasRead))
                    live -= m_values[value].size;
                m_work.spend(10 + m_readers[value].size());
            }
            m_work.spend(10);
            if (during > limit)
                continue;
            // Nothing is gained by putting off a step that fits and leaves no more than it found.
            if (live <= state.live)
                moves.resize(before);
            moves.push_back({live, state.key ^ m_keys[step], from, step});
            if (live <= state.live)
                return;
        }
    }

    State after(State state, const Move& move)
    {
        m_work.spend(150 + state.done.size() / 256 + state.ready.size());
        state.done[move.step] = true;
        std::erase(state.ready, move.step);
        const auto waiting = std::ssize(state.ready);
        for (const std::uint32_t value : m_steps[move.step].writes)
            std::ranges::copy_if(m_readers[value], std::back_inserter(state.ready),
                                 [&](std::uint32_t reader) { return isReady(state, reader); });
        std::sort(state.ready.begin() + waiting, state.ready.end());
        state.ready.erase(std::unique(state.ready.begin() + waiting, state.ready.end()), state.ready.end());
        state.live = move.live;
        state.key = move.key;
        m_history.emplace_back(move.step, state.latest);
        state.latest = static_cast<std::uint32_t>(m_history.size() - 1);
        return state;
    }

    Order orderTo(const State& end) const
    {
        Order order;
        for (std::uint32_t at = end.latest; at != noStep; at = m_history[at].second) {
            for (Order pending{m_history[at].first}; !pending.empty();) {
                order.push_back(pending.back());
                pending.pop_back();
                std::ranges::copy(m_preludes[order.back()], std::back_inserter(pending));
            }
        }
        std::ranges::reverse(order);
        return order;
    }

    const std::vector<Program::Value>& m_values;
    std::vector<Program::Step> m_steps;
    Work& m_work;
    std::vector<std::uint32_t> m_writers; ///< By value, as is the next.
    std::vector<Order> m_readers;
    std::vector<Order> m_preludes; ///< By step, as are the next two.
    std::vector<bool> m_isPrelude;
    std::vector<std::uint64_t> m_keys;
    State m_start;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_history; ///< A step, and the entry of the one before it.
};

} // namespace

Order listedOrder(const Program& program)
{
    Order order(program.steps.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

std::vector<Block> blocksOf(const Program& program, const Order& order)
{
    std::vector<Block> blocks(program.values.size() + program.steps.size());
    for (std::uint32_t time = 0; time < order.size(); ++time) {
        const Program::Step& step = program.steps[order[time]];
        for (const std::uint32_t value : step.reads)
            blocks[value] = {program.values[value].size, blocks[value].first, time};
        for (const std::uint32_t value : step.writes)
            blocks[value] = {program.values[value].size, time, time};
        blocks[program.values.size() + order[time]] = {step.scratch, time, time};
    }
    for (std::size_t value = 0; value < program.values.size(); ++value) {
        if (program.values[value].isKept)
            blocks[value] = {program.values[value].size, blocks[value].first, static_cast<std::uint32_t>(order.size())};
    }
    return blocks;
}

Order orderForLowPeak(const Program& program, Progress& progress)
{
    Order best = listedOrder(program);
    std::uint64_t peak = livePeak(blocksOf(program, best));
    Work work(1'000'000'000, progress);
    Scheduler scheduler(program, work);
    // The first try only asks for anything lower, which most models do not have. Later ones halve the distance.
    for (std::uint64_t least = 0, limit = peak - 1; least < peak && !work.isOver();
         limit = std::midpoint(least, peak)) {
        std::optional<Order> order = scheduler.under(limit);
        const std::uint64_t reached = order ? livePeak(blocksOf(program, *order)) : peak;
        if (reached < peak) {
            best = std::move(*order);
            peak = reached;
        } else {
            least = limit + 1;
        }
    }
    return best;
}

} // namespace tomo::packing
