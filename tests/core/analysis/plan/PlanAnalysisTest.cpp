#include "core/analysis/plan/PlanAnalysis.h"
#include "core/analysis/plan/Streams.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>
#include <set>

namespace tomo {

class PlanAnalysisTest : public QObject {
    Q_OBJECT

    static PlanAnalysis analysed(const Plan& plan)
    {
        Progress progress;
        return analysePlan(std::make_shared<const Plan>(plan), progress);
    }

    static Plan planOfSteps(std::size_t steps)
    {
        return {.arenas = {{"main", 64}}, .steps = std::vector<PlanStep>(steps)};
    }

private slots:
    void theSweepAgreesWithComparingEveryPair()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 600; ++round) {
            Plan plan = planOfSteps(12);
            for (int count = random.bounded(25); count > 0; --count) {
                const quint32 first = random.bounded(12U);
                plan.blocks.push_back({.offset = random.bounded(60U),
                                       .size = 1 + random.bounded(12U),
                                       .firstStep = first,
                                       .lastStep = random.bounded(first, 12U),
                                       .mayOverlap = random.bounded(8) == 0,
                                       .aliasGroup = random.bounded(3U),
                                       .branch = round % 2 * random.bounded(2U) * (1 + first % 2)});
            }
            std::set<std::pair<std::uint32_t, std::uint32_t>> conflicts;
            std::set<std::uint32_t> sharing;
            std::vector<std::uint32_t> outside;
            std::vector<std::set<std::uint64_t>> live(12);
            std::vector<std::uint32_t> runningBranch(12);
            for (std::uint32_t step = 0, branch = 0; step < 12; runningBranch[step++] = branch) {
                for (const PlanBlock& block : plan.blocks)
                    branch = block.firstStep == step && block.branch != 0 ? block.branch : branch;
            }
            for (std::uint32_t i = 0; i < plan.blocks.size(); ++i) {
                const PlanBlock& a = plan.blocks[i];
                if (endOf(a) > 64)
                    outside.push_back(i);
                for (std::uint32_t step = a.firstStep; step <= a.lastStep; ++step) {
                    for (std::uint64_t byte = a.offset;
                         byte < endOf(a) && (a.branch == 0 || a.branch == runningBranch[step]); ++byte)
                        live[step].insert(byte);
                }
                for (std::uint32_t j = 0; j < plan.blocks.size(); ++j) {
                    const PlanBlock& b = plan.blocks[j];
                    if (i == j || a.offset >= endOf(b) || b.offset >= endOf(a) || a.firstStep > b.lastStep
                        || b.firstStep > a.lastStep)
                        continue;
                    if (a.mayOverlap || a.aliasGroup != 0 || a.branch != 0)
                        sharing.insert(i);
                    const bool isExcused = a.mayOverlap || b.mayOverlap
                        || (a.aliasGroup != 0 && a.aliasGroup == b.aliasGroup)
                        || (a.branch != 0 && b.branch != 0 && a.branch != b.branch);
                    if (!isExcused)
                        conflicts.insert(std::minmax(i, j));
                }
            }

            const PlanAnalysis analysis = analysed(plan);
            QCOMPARE(analysis.conflicts.size(), conflicts.size());
            for (const PlanConflict& conflict : analysis.conflicts)
                QVERIFY(conflicts.erase(std::minmax(conflict.first, conflict.second)) == 1);
            QCOMPARE(analysis.sharing, std::vector(sharing.begin(), sharing.end()));
            QCOMPARE(analysis.outside, outside);
            const ArenaUse& use = analysis.arenas[0];
            for (std::size_t step = 0; step < live.size(); ++step)
                QCOMPARE(use.liveBytes[step], live[step].size());
            QCOMPARE(use.peakLive, std::ranges::max(use.liveBytes));
            QCOMPARE(use.liveBytes[use.peakStep], use.peakLive);
        }
    }

    void aliasesNeverUseUpTheSearchButConflictsDo()
    {
        Plan plan = planOfSteps(1);
        plan.blocks.assign(20'000, {.size = 8, .aliasGroup = 1});
        QVERIFY(analysed(plan).isComplete);
        QCOMPARE(analysed(plan).arenas[0].peakLive, 8U);
        plan.blocks.assign(1000, {.size = 8});
        QVERIFY(!analysed(plan).isComplete);
        QCOMPARE(analysed(plan).conflicts.size(), maxPlanConflicts);
    }

    void anAddressThatWrapsAroundIsOutside()
    {
        Plan plan = planOfSteps(1);
        plan.blocks = {{.offset = UINT64_MAX - 3, .size = 8}, {.offset = UINT64_MAX, .size = 8}, {.size = 8}};
        QCOMPARE(analysed(plan).outside, std::vector<std::uint32_t>({0, 1}));
        QVERIFY(analysed(plan).conflicts.empty());
    }

    void anEstimateKeepsASkipConnectionAliveAndSaysWhatItLeftOut()
    {
        Sketch sketch;
        const TensorId x = sketch.input("x", {10});
        const TensorId up = sketch.apply("MatMul", "up", {x, sketch.weight("w", {10, 100})}, {100});
        const TensorId down = sketch.apply("Slice", "down", {up}, {10});
        sketch.apply("NonZero", "found", {sketch.apply("Add", "sum", {x, down}, {10})}, {-1});
        Progress planning;
        const auto plan = planOf(*sketch.finish(), {}, planning);
        QVERIFY(plan->estimated);
        QVERIFY(plan->notes.last().contains("unknown size"));
        const PlanAnalysis analysis = analysed(*plan);
        QCOMPARE(analysis.arenas[0].liveBytes, std::vector<std::uint64_t>({440, 480, 120, 40}));
        QVERIFY(analysis.conflicts.empty());
    }

    void aWaitComesAfterItsRecordEvenIfItIsIssuedFirst()
    {
        using enum Task::Kind;
        Model model;
        model.tasks = {{.kind = EventWait, .stream = 1, .event = 7},
                       {.kind = CacheMaintenance, .stream = 0},
                       {.kind = EventRecord, .stream = 0, .event = 7},
                       {.kind = Kernel, .stream = 1}};
        const StreamLayout layout = layOutStreams(model, false);
        QCOMPARE(layout.lanes.size(), 2U);
        QCOMPARE(layout.arrows.size(), 1U);
        QCOMPARE(layout.arrows[0].from, TaskId{2});
        QCOMPARE(layout.places[0].column, 2U);
        QCOMPARE(layOutStreams(model, true).places[0].column, 1U);
    }

    void streamsThatStartEachOtherStillGetTheirColumns()
    {
        Model model;
        for (int index = 0; index < 6; ++index)
            model.tasks.push_back(
                {.kind = Task::Kind::Activation, .stream = index / 3, .activatedStreams = {1 - index / 3}});
        const StreamLayout layout = layOutStreams(model, false);
        QCOMPARE(layout.arrows.size(), 6U);
        for (std::uint32_t index = 0; index < 6; ++index)
            QCOMPARE(layout.places[index].column, index);
    }
};

TOMO_TEST(PlanAnalysisTest)

} // namespace tomo

#include "PlanAnalysisTest.moc"
