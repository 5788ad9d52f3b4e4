#include "core/packing/Packing.h"

#include "core/packing/Greedy.h"
#include "core/packing/Search.h"

#include <cmath>

namespace tomo::packing {
namespace {

constexpr std::uint64_t thoroughSteps = 2'000'000'000;
/// In all, once a placement is within 2% of the live peak.
constexpr std::uint64_t polishingSteps = 300'000'000;

/// A share for the search, which is small for each of many small graphs, and one for a pass over a large graph.
std::uint64_t quickSteps(std::uint64_t blocks)
{
    return 400'000 * std::min<std::uint64_t>(blocks, 250) + 3'000 * std::min<std::uint64_t>(blocks, 150'000);
}

/// Size and lifetime, each to some power.
std::vector<double> prioritiesOf(const Timeline& timeline, double bySize, double byLife)
{
    std::vector<double> priorities;
    priorities.reserve(timeline.blocks.size());
    for (const Block& block : timeline.blocks)
        priorities.push_back(std::pow(static_cast<double>(block.size), bySize)
                             * std::pow(block.last - block.first + 1.0, byLife));
    return priorities;
}

/// Holds the best placement so far, and says whether to look further.
class Record {
public:
    Record(const Timeline& timeline, Work& work)
        : least(timeline.peak)
        , m_peak(timeline.peak)
        , m_work(work)
    {
    }

    void offer(std::optional<Placement> placement)
    {
        if (placement && placement->size < best.size)
            best = std::move(*placement);
        if (best.size - m_peak <= m_peak / 50)
            m_work.limitTo(polishingSteps);
    }
    bool isOpen() { return best.size > least && !m_work.isOver(); }

    Placement best{.size = UINT64_MAX};
    std::uint64_t least; ///< Nothing smaller exists.

private:
    std::uint64_t m_peak;
    Work& m_work;
};

/// Many short tries in other orders do better than one long one. Every second try aims at the least that is possible.
void improveBySearch(const Timeline& timeline, Record& record, Work& work)
{
    Search search(timeline, work);
    Dice dice;
    for (std::uint64_t round = 1; record.isOpen(); ++round) {
        const double bySize = dice.fraction();
        std::vector<double> priorities = prioritiesOf(timeline, bySize, 1 - bySize);
        for (double& priority : priorities)
            priority *= 1 + 0.3 * dice.fraction();
        work.spend(100 * priorities.size());
        const double share = round % 2 == 1 ? 0 : std::sqrt(dice.fraction());
        const std::uint64_t capacity =
            record.least + static_cast<std::uint64_t>(share * static_cast<double>(record.best.size - record.least - 1));
        const std::uint64_t patience = std::max<std::uint64_t>(200, priorities.size() / 2) * (round % 16 == 0 ? 16 : 1);
        if (auto found = search.within(capacity, priorities, patience))
            record.offer(std::move(found));
        else if (search.wasExhaustive())
            record.least = capacity + 1;
    }
}

/// For more blocks than the search takes: those that end above the live peak come earlier in the next round.
void improveByPromotion(const Timeline& timeline, Record& record, Work& work)
{
    std::vector<double> priorities = prioritiesOf(timeline, 1, 0.5);
    Dice dice;
    while (record.isOpen()) {
        auto found = firstFit(timeline, priorities, work);
        for (std::size_t index = 0; found && index < priorities.size(); ++index) {
            if (found->offsets[index] + timeline.blocks[index].size > timeline.peak)
                priorities[index] *= 1 + dice.fraction();
        }
        record.offer(std::move(found));
    }
}

/// Blocks without bytes get the offset 0, and `place` sees only the others.
std::optional<Placement> withoutEmptyBlocks(std::span<const Block> blocks, const auto& place)
{
    std::vector<Block> sized;
    std::ranges::copy_if(blocks, std::back_inserter(sized), &Block::size);
    const std::optional<Placement> found = sized.empty() ? Placement() : place(Timeline(sized));
    if (!found)
        return std::nullopt;
    Placement placement{.size = found->size};
    auto offset = found->offsets.begin();
    for (const Block& block : blocks)
        placement.offsets.push_back(block.size == 0 ? 0 : *offset++);
    return placement;
}

} // namespace

std::uint64_t livePeak(std::span<const Block> blocks)
{
    return Timeline(blocks).peak;
}

Placement pack(std::span<const Block> blocks, Effort effort, Progress& progress)
{
    return *withoutEmptyBlocks(blocks, [&](const Timeline& timeline) {
        Work work(effort == Effort::Thorough ? thoroughSteps : quickSteps(blocks.size()), progress);
        Record record(timeline, work);
        record.offer(inOrderOfBirth(timeline));
        for (const auto& [bySize, byLife] : {std::pair(1.0, 0.0), {0.01, 1.0}, {1.0, 1.0}}) {
            if (record.isOpen())
                record.offer(firstFit(timeline, prioritiesOf(timeline, bySize, byLife), work));
        }
        if (record.isOpen())
            (Search::takes(timeline) ? improveBySearch : improveByPromotion)(timeline, record, work);
        return std::optional(std::move(record.best));
    });
}

std::optional<Placement> largestFirst(std::span<const Block> blocks, Progress& progress)
{
    return withoutEmptyBlocks(blocks, [&](const Timeline& timeline) {
        Work work(thoroughSteps, progress);
        return firstFit(timeline, prioritiesOf(timeline, 1, 0), work);
    });
}

std::uint64_t alignedUp(std::uint64_t size, std::uint64_t alignment)
{
    return size + (alignment - size % alignment) % alignment;
}

} // namespace tomo::packing
