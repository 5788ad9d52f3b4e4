#include "core/items/ModelTree.h"
#include "core/items/FactTree.h"
#include "core/items/ReportTable.h"
#include "core/model/ModelBuilder.h"
#include "core/reports/ProblemReports.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>

namespace tomo {

class ModelTreeTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
    void everyItemHasARowAndADescription()
    {
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            ModelTree tree;
            tree.present(model);
            QVERIFY(waitForJobs(tree));
            const auto verifyAll = [&]<typename Id>(Id, std::size_t count) {
                for (std::uint32_t index = 0; index < count; ++index) {
                    QVERIFY2(tree.itemAt(tree.find(Id{index})) == Item(Id{index}), qPrintable(each.name));
                    QVERIFY2(!describe(*model, Id{index}, {}, m_progress).title.isEmpty(), qPrintable(each.name));
                }
            };
            verifyAll(GraphId(), model->graphs.size());
            verifyAll(NodeId(), model->nodes.size());
            verifyAll(WeightId(), model->weights.size());
            verifyAll(TaskId(), model->tasks.size());
            verifyAll(KernelId(), model->kernels.size());
            verifyAll(SectionId(), model->sections.size());
        }
    }

    void theItemModelsKeepQtsRules()
    {
        const ModelPtr model = fixture("sample.om").read();
        ModelTree tree;
        const QAbstractItemModelTester treeTester(&tree);
        tree.present(model);
        QVERIFY(waitForJobs(tree));
        QCOMPARE(tree.index(0, 0).data(), "sample.om");

        FactTree facts;
        const QAbstractItemModelTester factsTester(&facts);
        facts.present(describe(*model, model->kernels.front().nodes.front(), {}, m_progress).groups);
        QVERIFY(facts.textToCopy({}).contains("Kernel: " + model->kernels.front().name));

        ReportTable problems;
        const QAbstractItemModelTester problemsTester(&problems);
        problems.present(problemsReport({findingOf({}, *model, {Severity::Warning, "code", "A sentence.", NodeId{0}})})
                             .picked({"item"}));
        QCOMPARE(problems.index(0, 0).data(), model->nodes[0].name());
    }

    void aLargeModelFillsItsCostlyFoldersOnRequest()
    {
        auto model = std::make_shared<ModelBuilder>();
        model->graphs = {{.name = "main"}};
        for (std::uint32_t index = 0; index < 6000; ++index) {
            model->add(NodeSpec{.name = 'n' + QString::number(index), .graph = GraphId{0}});
            model->graphs[0].nodes.push_back(NodeId{index});
        }
        ModelTree tree;
        tree.present(model);
        QVERIFY(waitForJobs(tree));
        QCOMPARE(tree.find(NodeId{5432}).parent().data(), "5000 – 5999");
        const QModelIndex root = tree.index(0, 0);
        const QModelIndex plan = tree.index(tree.rowCount(root) - 1, 0, root);
        QVERIFY(tree.hasChildren(plan));
        QCOMPARE(tree.rowCount(plan), 0);
        tree.fill(plan);
        QVERIFY(waitForJobs(tree));
        QCOMPARE(tree.index(0, 0, plan).data(), "Steps (estimated)");

        tree.present(model, "N5432");
        QVERIFY(waitForJobs(tree));
        QCOMPARE(tree.rowCount(tree.find(GraphId{0})), 1);
    }
};

TOMO_TEST(ModelTreeTest)

} // namespace tomo

#include "ModelTreeTest.moc"
