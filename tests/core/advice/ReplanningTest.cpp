#include "core/advice/Replanning.h"

#include "core/formats/circle/NetworkBuilder.h"
#include "tests/support/Reading.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <QDir>

namespace tomo {

class ReplanningTest : public QObject {
    Q_OBJECT

    using Builder = circle::NetworkBuilder;

    Progress m_progress;

    PlanAnalysis analysed(const ModelPtr& model) { return analysePlan(planOf(*model, {}, m_progress), m_progress); }
    std::uint64_t arenaOf(const ModelPtr& model) { return analysed(model).plan->arenas.at(0).size; }

    static ModelPtr modelOf(const Builder& net) { return fixtureOf("net", net.finish()).read(); }

    /// Two branches that each grow to 4,000 bytes and shrink again, listed side by side.
    static Builder twoBranches(circle::Dialect dialect, const QString& grow = "TILE")
    {
        Builder net(dialect);
        const auto number = [&](const QString& name, const std::vector<std::int32_t>& values) {
            return net.addConstant(name, {2}, "INT32", flat::bytesOfNumbers(values));
        };
        const auto x = net.addTensor("x", {1, 1});
        const Builder::Indices wide{net.addTensor("wide0", {1, 1000}), net.addTensor("wide1", {1, 1000})};
        const Builder::Indices thin{net.addTensor("thin0", {1, 1}), net.addTensor("thin1", {1, 1})};
        const auto y = net.addTensor("y", {1, 1});
        const Builder::Indices constants{number("times", {1, 1000}), number("begin", {0, 0}), number("size", {1, 1})};
        for (const int branch : {0, 1})
            net.addOperator(grow, {x, constants[0]}, {wide[branch]});
        for (const int branch : {0, 1})
            net.addOperator("SLICE", {wide[branch], constants[1], constants[2]}, {thin[branch]});
        net.addOperator("ADD", thin, {y});
        net.setInterface({x}, {y});
        return net;
    }

    static QStringList nodeNames(const Model& model)
    {
        QStringList names;
        for (const Node& node : model.nodes)
            names.append(node.name());
        return names;
    }

    /// Also those that the reader excuses, such as scratchpads.
    static bool anyTensorsOverlap(const Plan& plan)
    {
        for (const PlanBlock& a : plan.blocks) {
            for (const PlanBlock& b : plan.blocks) {
                if (&a < &b && a.kind != PlanBlock::Kind::OutputCopy && b.kind != PlanBlock::Kind::OutputCopy
                    && a.arena == b.arena && a.firstStep <= b.lastStep && b.firstStep <= a.lastStep
                    && a.offset < endOf(b) && b.offset < endOf(a))
                    return true;
            }
        }
        return false;
    }

private slots:
    void everyModelThatTakesAPlanGetsASoundOne()
    {
        std::vector<ModelPtr> models;
        for (const Fixture& each : allFixtures())
            models.push_back(each.read());
        for (const CorpusModel& each : corpusModels()) {
            if (each.path.endsWith(".circle") || each.path.endsWith(".tflite"))
                models.push_back(*openModel(each.path));
        }
        int planned = 0;
        for (const ModelPtr& model : models) {
            for (const PlanTarget& target : dialectOf(*model).planTargets) {
                const auto next = Revision(model, QDir::tempPath()).after(edits::Replan{target.id, true}, m_progress);
                if (!next) {
                    const QString why = next.error().message;
                    QVERIFY2(why.contains("Vela") || why.contains("no output needs") || why.contains("no operators"),
                             qPrintable(model->source.name + why));
                    continue;
                }
                const PlanAnalysis analysis = analysed(next->model());
                QVERIFY2(!analysis.plan->estimated && !anyTensorsOverlap(*analysis.plan),
                         qPrintable(model->source.name));
                QVERIFY(testing::errorCodes(*next->model()).size() <= testing::errorCodes(*model).size());
                QCOMPARE(testing::weightBytes(*next->model()), testing::weightBytes(*model));
                ++planned;
            }
        }
        QVERIFY(planned >= 4);
    }

    void reorderingRunsOneBranchAfterTheOther()
    {
        const ModelPtr model = modelOf(twoBranches(circle::Dialect::Tflite));
        const ModelPtr asListed = testing::edited(model, edits::Replan{});
        QCOMPARE(nodeNames(*asListed), nodeNames(*model));
        QVERIFY(arenaOf(asListed) > 8000);
        const ModelPtr reordered = testing::edited(model, edits::Replan{{}, true});
        QVERIFY(arenaOf(reordered) <= 4000 + 2 * 16);
        const auto plan = analysed(reordered).plan;
        for (const PlanBlock& block : plan->blocks)
            QCOMPARE(block.offset % 16, 0U);
    }

    void operatorsThatMayHaveEffectsKeepTheirOrder()
    {
        Builder net = twoBranches(circle::Dialect::Tflite, "Custom");
        auto& operators = net.graph().tables(circle::GraphSlot::Operators);
        for (const int slice : {2, 3})
            operators[slice].setScalar<std::uint32_t>(circle::OperatorSlot::CodeIndex, 0);
        const ModelPtr model = modelOf(net);
        QCOMPARE(nodeNames(*testing::edited(model, edits::Replan{{}, true})), nodeNames(*model));
    }

    void theMicroRuntimeGetsItsOperatorsInTheOrderOfThePlan()
    {
        const ModelPtr model = modelOf(twoBranches(circle::Dialect::Circle));
        QCOMPARE(nodeNames(*testing::edited(model, edits::Replan{})), nodeNames(*model));
        QCOMPARE(nodeNames(*testing::edited(model, edits::Replan{"one-micro"})),
                 QStringList({"wide0", "thin0", "wide1", "thin1", "y"}));
    }

    void aConvolutionGetsTheScratchpadOfItsPlatform()
    {
        Builder net(circle::Dialect::Circle);
        const auto x = net.addTensor("x", {1, 8, 8, 2}, "INT8");
        const auto filter = net.addConstant("filter", {1, 3, 3, 2}, "INT8", QByteArray(18, 1));
        const auto y = net.addTensor("y", {1, 6, 6, 1}, "INT8");
        net.addOperator("CONV_2D", {x, filter, -1}, {y}, {{"padding", "VALID"}, {"stride_w", 1}, {"stride_h", 1}});
        net.setInterface({x}, {y});
        for (const auto& [target, scratch] :
             {std::pair("one-interpreter", 6U * 6 * 18), {"one-cmsis", 4U * 18}, {"one-micro", 0U}}) {
            const auto trial = Revision(modelOf(net)).after(edits::Replan{target}, m_progress);
            VERIFY_OK(trial);
            const QString bytes = QLocale().toString(128 + 2 * 36 + scratch);
            QVERIFY2(trial->warnings().at(0).contains(bytes + " bytes"), qPrintable(trial->warnings()[0]));
            const auto plan = analysed(trial->model()).plan;
            const auto found = std::ranges::find(plan->blocks, PlanBlock::Kind::Scratchpad, &PlanBlock::kind);
            QCOMPARE(found == plan->blocks.end() ? 0 : found->size, scratch);
        }
    }

    void onesOwnPlansKeepTheirFlavourAndDoNotGrow()
    {
        const QFileInfoList files = QDir(corpusFolder() + "/../runs/one/planned").entryInfoList({"*.circle"});
        if (files.isEmpty())
            QSKIP("There are no plans by ONE beside the corpus.");
        for (const QFileInfo& file : files) {
            const ModelPtr model = *openModel(file.filePath());
            const auto next = Revision(model, QDir::tempPath()).after(edits::Replan{}, m_progress);
            VERIFY_OK(next);
            const auto theirs = analysed(model).plan;
            const auto ours = analysed(next->model()).plan;
            QVERIFY(ours->arenas[0].size <= theirs->arenas[0].size);
            QCOMPARE(ours->blocks.size(), theirs->blocks.size());
            QVERIFY(std::ranges::equal(ours->steps, theirs->steps, {}, &PlanStep::order, &PlanStep::order));
        }
    }

    void whatCannotBePlannedIsRefusedWithTheCause()
    {
        const ModelPtr tflite = fixture("sample.tflite").read();
        QVERIFY(testing::whyNot(tflite, edits::Replan{"one-micro"}).contains("tflite-micro"));
        QVERIFY(testing::whyNot(fixture("sample.om").read(), edits::Replan{}).contains("compiled"));
        QVERIFY(testing::whyNot(modelOf(twoBranches(circle::Dialect::Tflite, "ethos-u")), edits::Replan{})
                    .contains("Vela"));
        Builder backwards = twoBranches(circle::Dialect::Tflite);
        std::ranges::reverse(backwards.graph().tables(circle::GraphSlot::Operators));
        QVERIFY(testing::whyNot(modelOf(backwards), edits::Replan{}).contains("before it is written"));
        Builder huge = twoBranches(circle::Dialect::Tflite);
        huge.tensor(1).setIntegers(circle::TensorSlot::Shape, {INT32_MAX, INT32_MAX});
        const QString why = testing::whyNot(modelOf(huge), edits::Replan{});
        QVERIFY2(why.contains("too large"), qPrintable(why));
    }

    void aCompiledPlanShowsItsSavingButCannotBeWritten()
    {
        struct ReadOnlyFormat final : Format {
            bool recognizes(const Source&) const override { return false; }
            Result<Model> read(const Source&, Progress&) const override { return cancelled(); }
        } const format;
        Sketch sketch;
        sketch.model.format = &format;
        Plan plan{.arenas = {{"main", 8192 + 1024, true, 1024}}};
        for (std::uint32_t step = 0; step < 8; ++step) {
            plan.steps.push_back({});
            plan.blocks.push_back(
                {.offset = step * 1024, .size = 512, .firstStep = step, .lastStep = std::min(step + 1, 7U)});
        }
        sketch.storePlan(plan);
        const ModelPtr model = sketch.finish();
        // Two at a time, each with its spare bytes and alignment, and the caller's part.
        QCOMPARE(arenaSaving(model, analysed(model), m_progress).bytes, 8192U - 2 * 1024);
        QVERIFY(!tryReplanning(model, analysed(model), {}, m_progress)->canBeWritten);
    }
};

TOMO_TEST(ReplanningTest)

} // namespace tomo

#include "ReplanningTest.moc"
