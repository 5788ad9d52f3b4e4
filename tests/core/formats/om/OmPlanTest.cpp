#include "core/analysis/plan/PlanAnalysis.h"
#include "core/formats/om/sample/Builder.h"
#include "tests/core/formats/om/OmTesting.h"

namespace tomo {

class OmPlanTest : public QObject {
    Q_OBJECT

    static const PlanBlock& blockOf(const Model& model, const Plan& plan, const QString& node)
    {
        return plan.blocks.at(std::ranges::find(plan.blocks, *findNode(model, node), &PlanBlock::node)
                              - plan.blocks.begin());
    }

    static Value memoryOf(const Model& model, const QString& node, const QStringList& path)
    {
        return valueAt(model.details->memory(model, *findNode(model, node)), path);
    }

private slots:
    void sharingHasItsReason_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("reason");
        QTest::newRow("concat") << "sample.om" << "mixed/wide/conv" << "concatenation";
        QTest::newRow("merge") << "om-dynamic-batch.om" << "Batch_1/relu" << "merged";
        QTest::newRow("reference") << "om-memories.om" << "assign" << "same name";
        QTest::newRow("clear") << "om-memories.om" << "clear" << "clears";
        QTest::newRow("in place") << "om-memories.om" << "scratch" << "in place";
        QTest::newRow("split") << "om-memories.om" << "split" << "slices";
        QTest::newRow("boundary") << "om-branches.om" << "else/x" << "subgraph";
        QTest::newRow("branch") << "om-branches.om" << "else/abs" << "one of the branches";
    }
    void sharingHasItsReason()
    {
        QFETCH(QString, file);
        QFETCH(QString, node);
        QFETCH(QString, reason);
        const ModelPtr model = fixture(file).read();
        Progress progress;
        const PlanAnalysis analysis = analysePlan(model->details->plan(*model), progress);
        QVERIFY(analysis.conflicts.empty());
        QVERIFY(blockOf(*model, *analysis.plan, node).sharingReason.contains(reason));
    }

    void sharingWithoutAReasonIsAConflict()
    {
        const TensorType type{.element = ElementType::Float32, .shape = Shape{64}};
        const auto conflictsWithSumAt = [&](std::int64_t offset) {
            const om::NewGraph graph{
                "g",
                {{.name = "x", .type = "Data", .outputs = {type}, .offsets = {0}},
                 {.name = "sum", .type = "Add", .inputs = {"x", "x"}, .outputs = {type}, .offsets = {offset}}}};
            const ModelPtr model =
                *readOm(om::fileOf(om::FileForm::AscendWide, "g",
                                   {om::partitionsOf({.graphs = {graph}, .attrs = {{"memory_size", 1024}}})}));
            Progress progress;
            return analysePlan(model->details->plan(*model), progress).conflicts.size();
        };
        QCOMPARE(conflictsWithSumAt(255), 1U);
        // The spare bytes after a tensor are free to use.
        QCOMPARE(conflictsWithSumAt(256), 0U);
    }

    void anInputOutsideTheArenaIsNoticed()
    {
        // The packed offsets of the inputs of "merge", 1024 twice; the second becomes 16256.
        QByteArray bytes = bytesOfFixture("om-dynamic-batch.om");
        bytes.replace(QByteArray::fromHex("e2010480088008"), QByteArray::fromHex("e201048008807f"));
        const ModelPtr model = *readOm(bytes);
        Progress progress;
        QCOMPARE(analysePlan(model->details->plan(*model), progress).outside.size(), 1U);
    }

    void otherMemoriesAreArenasOfTheirOwn()
    {
        const ModelPtr model = fixture("om-memories.om").read();
        const auto plan = model->details->plan(*model);
        QStringList arenas;
        for (const Arena& arena : plan->arenas)
            arenas << arena.name;
        QCOMPARE(arenas, QStringList({"Feature map", "Variables", "P2P", "Session scope", "Host"}));
        QCOMPARE(blockOf(*model, *plan, "state").lastStep, plan->steps.size() - 1);
        QCOMPARE(plan->followStreams, 3U + 1U);
        QCOMPARE(memoryOf(*model, "gather", {"Input 0", "Address"}).text(), "0x80000A00");
        QCOMPARE(memoryOf(*model, "assign", {"Output 0 (ref)", "Address"}).text(), "0x2000000000");
        QCOMPARE(memoryOf(*model, "on_chip", {"Output 0", "Memory"}).text(), "On-chip L1");
        QCOMPARE(memoryOf(*model, "scratch", {"Workspace 1", "Memory"}).text(), "Allocated separately");
    }

    void aTasksArgumentsResolve()
    {
        const ModelPtr model = fixture("sample.om").read();
        QCOMPARE(memoryOf(*model, "stem/conv", {"Input 1 (filter)", "Offset"}).toInteger(), 512);
        QVERIFY(memoryOf(*model, "stem/conv", {"Arguments of task 1", "Input 1 (filter)"})
                    .text()
                    .endsWith("= Weights + 512"));
        QCOMPARE(valueAt(model->attributes(TaskId{1}), {"Addresses", "Input 0 (x)"}).text(),
                 "0x80000000 = Feature map + 0");
        const ModelPtr external = fixture("om-external.om").read();
        QCOMPARE(memoryOf(*external, "mul", {"Input 1", "Memory"}).text(), "External weight");
    }

    void anUncompiledFileStoresNoPlan()
    {
        const ModelPtr model = fixture("om-hiai-ir.om").read();
        QVERIFY(!model->details->plan(*model));
    }
};

TOMO_TEST(OmPlanTest)

} // namespace tomo

#include "OmPlanTest.moc"
