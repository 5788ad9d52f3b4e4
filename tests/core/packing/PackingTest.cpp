#include "core/packing/Schedule.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>
#include <numeric>
#include <set>

namespace tomo {

class PackingTest : public QObject {
    Q_OBJECT

    using Blocks = std::vector<packing::Block>;

    static bool meet(const packing::Block& a, const packing::Block& b)
    {
        return a.first <= b.last && b.first <= a.last;
    }

    static bool isSound(const Blocks& blocks, const packing::Placement& placement)
    {
        const std::vector<std::uint64_t>& at = placement.offsets;
        std::uint64_t highest = 0;
        for (std::size_t a = 0; a < blocks.size(); ++a) {
            highest = std::max(highest, at[a] + blocks[a].size);
            for (std::size_t b = 0; b < a; ++b) {
                if (meet(blocks[a], blocks[b])
                    && std::max(at[a], at[b]) < std::min(at[a] + blocks[a].size, at[b] + blocks[b].size))
                    return false;
            }
        }
        return highest == placement.size;
    }

    static Blocks randomBlocks(QRandomGenerator& random, std::uint32_t count, std::uint32_t life, std::uint32_t sizes)
    {
        Blocks blocks;
        for (std::uint32_t index = 0; index < count; ++index) {
            const std::uint32_t first = random.bounded(count);
            blocks.push_back({16ULL * random.bounded(sizes), first, first + random.bounded(life)});
        }
        return blocks;
    }

    /// In this order, each at the lowest free address. Some order gives the best placement.
    static std::uint64_t firstFitSize(const Blocks& blocks, const packing::Order& order)
    {
        std::vector<std::uint64_t> at(blocks.size());
        std::uint64_t size = 0;
        for (std::size_t next = 0; next < order.size(); ++next) {
            const packing::Block& block = blocks[order[next]];
            for (std::size_t other = 0; other < next; ++other) {
                const packing::Block& placed = blocks[order[other]];
                if (meet(block, placed) && at[next] < at[other] + placed.size && at[other] < at[next] + block.size) {
                    at[next] = at[other] + placed.size;
                    other = SIZE_MAX; // And so from the start again.
                }
            }
            size = std::max(size, at[next] + block.size);
        }
        return size;
    }

    static packing::Program randomProgram(QRandomGenerator& random, std::uint32_t steps)
    {
        packing::Program program{{{16}}, {}};
        for (std::uint32_t step = 0; step < steps; ++step) {
            const std::set reads{random.bounded(step + 1), random.bounded(step + 1)};
            program.steps.push_back({{reads.begin(), reads.end()}, {step + 1}, random.bounded(3U)});
            program.values.push_back({1 + random.bounded(100U), random.bounded(6) == 0});
        }
        return program;
    }

    static bool canRun(const packing::Program& program, const packing::Order& order)
    {
        std::set<std::uint32_t> written{0};
        for (const std::uint32_t step : order) {
            if (!std::ranges::includes(written, program.steps[step].reads))
                return false;
            written.insert(program.steps[step].writes.begin(), program.steps[step].writes.end());
        }
        return written.size() == program.values.size() && order.size() == program.steps.size();
    }

    static std::uint64_t peakOf(const packing::Program& program, const packing::Order& order)
    {
        return packing::livePeak(packing::blocksOf(program, order));
    }

    Progress m_progress;

private slots:
    void placementsAreSoundAlignedRepeatableAndBeatLargestFirst()
    {
        QRandomGenerator random(1);
        int wins = 0;
        for (std::uint32_t round = 0; round < 60; ++round) {
            const Blocks blocks = randomBlocks(random, round * 2, 2 + round % 20, 50);
            const packing::Placement placement = packing::pack(blocks, packing::Effort::Quick, m_progress);
            const packing::Placement greedy = *packing::largestFirst(blocks, m_progress);
            QVERIFY(isSound(blocks, placement) && isSound(blocks, greedy));
            QVERIFY(std::ranges::all_of(placement.offsets, [](std::uint64_t offset) { return offset % 16 == 0; }));
            QVERIFY(packing::livePeak(blocks) <= placement.size && placement.size <= greedy.size);
            QCOMPARE(packing::pack(blocks, packing::Effort::Quick, m_progress).offsets, placement.offsets);
            wins += placement.size < greedy.size ? 1 : 0;
        }
        QVERIFY(wins > 10);
    }

    void fewBlocksGetTheBestPlacementThereIs()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 25; ++round) {
            Blocks blocks = randomBlocks(random, 6, 3, 9);
            std::erase_if(blocks, [](const packing::Block& block) { return block.size == 0; });
            packing::Order order(blocks.size());
            std::iota(order.begin(), order.end(), 0);
            std::uint64_t best = UINT64_MAX;
            do
                best = std::min(best, firstFitSize(blocks, order));
            while (std::ranges::next_permutation(order).found);
            QCOMPARE(packing::pack(blocks, packing::Effort::Thorough, m_progress).size, best);
        }
    }

    void moreBlocksThanTheSearchTakesArePlacedSoundly()
    {
        QRandomGenerator random(3);
        const Blocks blocks = randomBlocks(random, 6'500, 4, 1000);
        const packing::Placement placement = packing::pack(blocks, packing::Effort::Thorough, m_progress);
        QVERIFY(isSound(blocks, placement));
        QVERIFY(placement.size <= packing::livePeak(blocks) * 102 / 100);
    }

    void aCancelStillGivesASoundPlacement()
    {
        QRandomGenerator random(4);
        const Blocks blocks = randomBlocks(random, 300, 30, 1000);
        Progress cancelled;
        cancelled.cancel();
        const packing::Placement placement = packing::pack(blocks, packing::Effort::Thorough, cancelled);
        QVERIFY(isSound(blocks, placement));
        QVERIFY(placement.size > packing::pack(blocks, packing::Effort::Quick, m_progress).size);
    }

    void aSmallProgramGetsTheOrderWithTheLowestPeak()
    {
        QRandomGenerator random(5);
        int wins = 0;
        for (int round = 0; round < 30; ++round) {
            const packing::Program program = randomProgram(random, 6);
            packing::Order order = packing::listedOrder(program);
            const std::uint64_t listed = peakOf(program, order);
            std::uint64_t best = listed;
            while (std::ranges::next_permutation(order).found)
                best = canRun(program, order) ? std::min(best, peakOf(program, order)) : best;
            const packing::Order found = packing::orderForLowPeak(program, m_progress);
            QVERIFY(canRun(program, found));
            QCOMPARE(peakOf(program, found), best);
            QVERIFY(best < listed || found == packing::listedOrder(program));
            wins += best < listed ? 1 : 0;
        }
        QVERIFY(wins > 5);
    }

    void weightsAreUnpackedJustBeforeTheirUse()
    {
        constexpr std::uint32_t layers = 200;
        packing::Program program{std::vector<packing::Program::Value>(1 + 2 * layers, {10}), {}};
        for (std::uint32_t layer = 0; layer < layers; ++layer)
            program.steps.push_back({{}, {1 + layer}});
        for (std::uint32_t layer = 0; layer < layers; ++layer)
            program.steps.push_back(
                {layer == 0 ? packing::Order{0, 1} : packing::Order{1 + layer, layers + layer}, {1 + layers + layer}});
        const packing::Order order = packing::orderForLowPeak(program, m_progress);
        QVERIFY(canRun(program, order));
        QCOMPARE(peakOf(program, order), 30U);
    }
};

TOMO_TEST(PackingTest)

} // namespace tomo

#include "PackingTest.moc"
