#include "core/analysis/plan/PlanAnalysis.h"

#include "core/analysis/plan/Estimate.h"
#include "core/analysis/plan/LiveBlocks.h"

#include <numeric>

#include "core/text/ItemText.h"
#include <map>
#include <set>

namespace tomo {
namespace {

bool hasExcuse(const PlanBlock& block)
{
    return block.mayOverlap || block.aliasGroup != 0 || block.branch != 0;
}

/// Goes through the births and deaths of one arena's blocks in the order of time.
class ArenaSweep {
public:
    ArenaSweep(PlanAnalysis& analysis, ArenaUse& use, std::size_t& branchOverlaps)
        : m_analysis(analysis)
        , m_use(use)
        , m_branchOverlaps(branchOverlaps)
        , m_blocks(analysis.plan->blocks)
        , m_byOffset(use.blocks)
        , m_covered(m_blocks, use.blocks)
        , m_strict(m_blocks, m_byOffset)
        , m_all(m_blocks, m_byOffset)
        , m_alone(m_blocks, m_byOffset)
        , m_anyExcuse(std::ranges::any_of(use.blocks, [&](std::uint32_t at) { return hasExcuse(m_blocks[at]); }))
    {
        std::ranges::stable_sort(m_byOffset, {}, [&](std::uint32_t at) { return m_blocks[at].offset; });
    }

    void run(Progress& progress)
    {
        // A time in the high half, a slot in the low one. Even times are deaths, so they go before that step's births.
        std::vector<std::uint64_t> events;
        events.reserve(2 * m_byOffset.size());
        for (std::uint32_t slot = 0; slot < m_byOffset.size(); ++slot) {
            events.push_back((2ULL * blockIn(slot).firstStep + 1) << 32 | slot);
            events.push_back((2ULL * blockIn(slot).lastStep + 2) << 32 | slot);
        }
        std::ranges::sort(events);
        std::size_t filled = 0;
        for (std::size_t index = 0; index < events.size() && progress.report(index, events.size()); ++index) {
            const auto slot = static_cast<std::uint32_t>(events[index]);
            const std::uint64_t time = events[index] >> 32;
            for (; filled < std::min<std::size_t>(time / 2, m_use.liveBytes.size()); ++filled)
                m_use.liveBytes[filled] = m_covered.total();
            if (time % 2 == 1)
                begin(slot);
            else
                end(slot);
            const bool endsStep = time % 2 == 1 && (index + 1 == events.size() || events[index + 1] >> 32 != time);
            if (endsStep && m_covered.total() > m_use.peakLive) {
                m_use.peakLive = m_covered.total();
                m_use.peakStep = blockIn(slot).firstStep;
            }
        }
    }

private:
    const PlanBlock& blockIn(std::uint32_t slot) const { return m_blocks[m_byOffset[slot]]; }

    void begin(std::uint32_t slot)
    {
        const PlanBlock& block = blockIn(slot);
        if (block.branch != 0) {
            enterBranch(block.branch);
            m_liveByBranch[block.branch].insert(slot);
        }
        const std::uint64_t before = m_covered.total();
        m_covered.change(block, 1);
        // Nearly every block takes only bytes that were free, and needs no search. The total misses other branches.
        const bool isApart = m_liveByBranch.empty() && m_covered.total() - before == endOf(block) - block.offset;
        if (!block.mayOverlap && m_analysis.isComplete) {
            if (!isApart)
                findConflicts(slot);
            m_strict.insert(slot);
        }
        if (m_anyExcuse)
            findSharing(slot, isApart);
    }

    /// The blocks of only one branch count as live: of the one that last made a block.
    void enterBranch(std::uint32_t branch)
    {
        if (branch == m_branch)
            return;
        for (const auto& [each, change] : {std::pair(m_branch, -1), {branch, 1}}) {
            std::set<std::uint32_t>& live = m_liveByBranch[each];
            for (const std::uint32_t slot : live)
                m_covered.change(blockIn(slot), change);
            // Past the limit, branches that take turns would take quadratic time.
            m_branchOverlaps += live.size();
            if (change < 0 && m_branchOverlaps > maxBranchOverlaps) {
                m_analysis.isComplete = false;
                live.clear();
            }
        }
        m_branch = branch;
    }

    void end(std::uint32_t slot)
    {
        const std::uint32_t branch = blockIn(slot).branch;
        if (branch == 0 || (m_liveByBranch[branch].erase(slot) > 0 && branch == m_branch))
            m_covered.change(blockIn(slot), -1);
        for (LiveBlocks* live : {&m_strict, &m_all, &m_alone})
            live->remove(slot);
    }

    void findConflicts(std::uint32_t slot)
    {
        const PlanBlock& block = blockIn(slot);
        m_strict.forEachOverlap(block, block.aliasGroup, [&](std::uint32_t other) {
            const std::uint32_t branch = blockIn(other).branch;
            if (branch != 0 && block.branch != 0 && branch != block.branch)
                m_analysis.isComplete = ++m_branchOverlaps <= maxBranchOverlaps;
            else if (m_analysis.conflicts.size() < maxPlanConflicts)
                m_analysis.conflicts.push_back({m_byOffset[other], m_byOffset[slot]});
            else
                m_analysis.isComplete = false;
            return m_analysis.isComplete;
        });
    }

    /// A block leaves `m_alone` when it is first found to share bytes, so none is visited twice.
    void findSharing(std::uint32_t slot, bool isApart)
    {
        const auto note = [&](std::uint32_t sharer) {
            if (hasExcuse(blockIn(sharer)))
                m_analysis.sharing.push_back(m_byOffset[sharer]);
        };
        bool shares = false;
        if (!isApart) {
            m_all.forEachOverlap(blockIn(slot), 0, [&](std::uint32_t) {
                shares = true;
                return false;
            });
        }
        m_all.insert(slot);
        if (!shares) {
            m_alone.insert(slot);
            return;
        }
        m_alone.forEachOverlap(blockIn(slot), 0, [&](std::uint32_t other) {
            note(other);
            m_alone.remove(other);
            return true;
        });
        note(slot);
    }

    PlanAnalysis& m_analysis;
    ArenaUse& m_use;
    std::size_t& m_branchOverlaps;
    const std::vector<PlanBlock>& m_blocks;
    std::vector<std::uint32_t> m_byOffset;
    CoveredBytes m_covered;
    LiveBlocks m_strict; ///< Those that may not overlap just anything.
    LiveBlocks m_all;
    LiveBlocks m_alone;
    bool m_anyExcuse;
    std::uint32_t m_branch = 0;
    std::map<std::uint32_t, std::set<std::uint32_t>> m_liveByBranch;
};

std::uint64_t ownPeakOf(const std::shared_ptr<const Plan>& plan, const ArenaUse& all, Progress& progress)
{
    ArenaUse own{all.blocks};
    if (std::erase_if(own.blocks, [&](std::uint32_t at) { return plan->blocks[at].isCallers; }) == 0)
        return all.peakLive;
    // An analysis that is not complete looks for no conflicts.
    PlanAnalysis scratch{.plan = plan, .isComplete = false};
    std::size_t branchOverlaps = 0;
    ArenaSweep(scratch, own, branchOverlaps).run(progress);
    return own.peakLive;
}

} // namespace

std::vector<std::uint32_t> PlanAnalysis::liveAt(std::uint32_t arena, std::uint32_t step) const
{
    std::vector<std::uint32_t> live;
    std::ranges::copy_if(arenas[arena].blocks, std::back_inserter(live), [&](std::uint32_t at) {
        return plan->blocks[at].firstStep <= step && step <= plan->blocks[at].lastStep;
    });
    const auto latest = std::ranges::max_element(live, {}, [&](std::uint32_t at) {
        return std::pair(plan->blocks[at].branch != 0, plan->blocks[at].firstStep);
    });
    const std::uint32_t branch = latest == live.end() ? 0 : plan->blocks[*latest].branch;
    std::erase_if(live,
                  [&](std::uint32_t at) { return plan->blocks[at].branch != 0 && plan->blocks[at].branch != branch; });
    std::ranges::stable_sort(live, std::greater(), [&](std::uint32_t at) { return plan->blocks[at].size; });
    return live;
}

std::uint64_t PlanAnalysis::waste(std::uint32_t arena) const
{
    const std::uint64_t size = plan->arenas[arena].size - plan->arenas[arena].callerSize;
    return size - std::min(size, arenas[arena].ownPeak);
}

std::shared_ptr<const Plan> planOf(const Model& model, const Assumptions& assumptions, Progress& progress)
{
    const auto make = [&]() -> std::shared_ptr<const Plan> {
        if (auto stored = model.details ? model.details->plan(model) : nullptr)
            return stored;
        const InferencePtr sizes = sizesOf(model, assumptions, progress);
        const auto estimate = sizes ? std::make_shared<const Plan>(estimatePlan(model, *sizes, progress)) : nullptr;
        return progress.isCancelled() ? nullptr : estimate;
    };
    const auto plan = assumptions.isEmpty() ? model.cached<Plan>(make) : make();
    return plan ? plan : std::make_shared<const Plan>();
}

PlanAnalysis analysePlan(std::shared_ptr<const Plan> plan, Progress& progress)
{
    PlanAnalysis analysis{plan};
    analysis.arenas.resize(plan->arenas.size());
    for (std::uint32_t index = 0; index < plan->blocks.size(); ++index) {
        const PlanBlock& block = plan->blocks[index];
        if (block.arena >= plan->arenas.size() || block.size == 0)
            continue;
        const Arena& arena = plan->arenas[block.arena];
        if (arena.sizeIsStored && endOf(block) > arena.size)
            analysis.outside.push_back(index);
        if (endOf(block) == block.offset || block.firstStep > block.lastStep || block.lastStep >= plan->steps.size())
            continue;
        ArenaUse& use = analysis.arenas[block.arena];
        use.blocks.push_back(index);
        use.highestEnd = std::max(use.highestEnd, endOf(block));
    }
    std::size_t branchOverlaps = 0;
    std::size_t samples = 0;
    for (ArenaUse& use : analysis.arenas) {
        samples += plan->steps.size();
        use.liveBytes.resize(samples <= maxLiveSamples ? plan->steps.size() : 0);
        std::ranges::stable_sort(use.blocks, {}, [&](std::uint32_t at) { return plan->blocks[at].firstStep; });
        ArenaSweep(analysis, use, branchOverlaps).run(progress);
        use.ownPeak = ownPeakOf(plan, use, progress);
    }
    std::ranges::sort(analysis.sharing);
    return analysis;
}

std::uint64_t endOf(const PlanBlock& block)
{
    return block.offset + std::min(block.size, UINT64_MAX - block.offset);
}

Item itemOf(const PlanBlock& block)
{
    if (block.tensor != TensorId::None && block.kind == PlanBlock::Kind::Tensor)
        return block.tensor;
    if (block.node != NodeId::None)
        return block.node;
    return block.tensor == TensorId::None ? Item() : Item(block.tensor);
}

namespace {

QString blockText(const PlanBlock& block, const std::function<QString(const Item&)>& nameOf)
{
    switch (block.kind) {
    case PlanBlock::Kind::Workspace:
        return Text::tr("workspace of %1").arg(nameOf(block.node));
    case PlanBlock::Kind::Scratchpad:
        return Text::tr("scratchpad of %1").arg(nameOf(block.node));
    case PlanBlock::Kind::OutputCopy:
        return Text::tr("output copy of %1")
            .arg(nameOf(block.tensor == TensorId::None ? Item(block.node) : block.tensor));
    case PlanBlock::Kind::Tensor:
        break;
    }
    return nameOf(itemOf(block));
}

} // namespace

QString blockName(const Model& model, const PlanBlock& block)
{
    return blockText(block, std::bind_front(&Model::nameOf, &model));
}

QString blockTitle(const Model& model, const PlanBlock& block)
{
    return blockText(block, std::bind_front(itemTitle, std::cref(model)));
}

QString conflictText(const Model& model, const Plan& plan, const PlanConflict& conflict)
{
    const PlanBlock& first = plan.blocks[conflict.first];
    const PlanBlock& second = plan.blocks[conflict.second];
    const std::uint64_t start = std::max(first.offset, second.offset);
    return Text::tr("\"%1\" and \"%2\" are both live at step %3 and share %4 bytes at address %5.")
        .arg(blockName(model, first), blockName(model, second), QString::number(second.firstStep),
             QString::number(std::min(endOf(first), endOf(second)) - start), QString::number(start));
}

QString outsideText(const Model& model, const Plan& plan, std::uint32_t block)
{
    const PlanBlock& stray = plan.blocks[block];
    const Arena& arena = plan.arenas[stray.arena];
    return Text::tr("\"%1\" takes %2 bytes at address %3, but the arena \"%4\" has only %5.")
        .arg(blockName(model, stray), QString::number(stray.size), QString::number(stray.offset), arena.name,
             QString::number(arena.size));
}

QString incompleteText()
{
    return Text::tr("So many blocks overlap that the search for conflicts stopped early.");
}

} // namespace tomo
