#include "ui/runs/RunsView.h"
#include "core/formats/Formats.h"
#include "core/model/Lookup.h"
#include "tests/support/Cases.h"
#include "tests/support/Recordings.h"
#include "tests/support/Test.h"
#include "tests/ui/ReportTesting.h"
#include "ui/charts/ChartView.h"
#include "ui/diff/DiffView.h"
#include "ui/plan/PlanView.h"
#include "ui/runs/RunLauncher.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>
#include <QUndoStack>

namespace tomo {

class RunsViewTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    static QString shownText(const QWidget& root, const QString& name)
    {
        for (const QLabel* label : root.findChildren<QLabel*>(name)) {
            if (label->isVisible())
                return label->text();
        }
        return {};
    }

    QString dump(const QString& name, double factor) const
    {
        const Shape shape{1, 2, 1, 2};
        return Fixture{name,
                       {{name + "/Conv2D.stem_conv.1.1.1700000000000001", ascendDumpFile(shape, {1, 2, 3, 4})},
                        {name + "/MaxPool.stem_pool.2.1.1700000000000002",
                         ascendDumpFile(shape, {factor, 2 * factor, 3 * factor, 4 * factor})}}}
            .writeTo(m_folder.path());
    }

private slots:
    void comparingTwoDumpsNamesTheNodeAndOutlivesAnEdit()
    {
        Workspace workspace(fixture("sample.om").read());
        RunsView view(workspace);
        QVERIFY(showWithTestedTables(view));
        QVERIFY(!view.findChild<QAction*>("check-changes")->isEnabled());
        view.findChild<QAction*>("compare-values")->trigger();
        auto* dialog = view.findChild<RunDialog*>();
        dialog->findChild<QLineEdit*>("reference")->setText(dump("right", 1));
        dialog->findChild<QLineEdit*>("values")->setText(dump("wrong", 2));
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QVERIFY(waitForJobs(view));
        QVERIFY2(shownText(view, "answer").contains("first bad node is \"stem/pool\""),
                 qPrintable(shownText(view, "run-message")));
        QVERIFY(shownText(view, "causes").contains("2 times"));
        QCOMPARE(view.findChild<ChartView*>("histograms")->chart()->series().size(), 2);
        const NodeId pool = *findNode(*workspace.model(), "stem/pool");
        QCOMPARE(workspace.overlays().colouring()->values[indexOf(pool)], 1.0);

        workspace.document().apply(edits::Rename{pool, "renamed"});
        QVERIFY(waitForJobs(workspace) && waitForJobs(view));
        QCOMPARE(workspace.overlays().colouring()->values[indexOf(pool)], 1.0);
        QVERIFY(shownText(view, "notes").contains("edited since"));
        auto* rows = view.findChild<ReportView*>("accuracy");
        clickCell(rows, 0);
        clickCell(rows, rows->model()->rowCount() - 1);
        QCOMPARE(workspace.selection().current(), Item(pool));
    }

    void aDumpShowsUnblockedInTheInspectorOfWeights()
    {
        Workspace workspace(fixture("sample.om").read());
        RunsView view(workspace);
        QVERIFY(showWithTestedTables(view));
        view.showPage(RunsView::ValuesTab);
        view.launcher().loadValues(dump("values", 3));
        QVERIFY(waitForJobs(view));
        workspace.selection().select(*findNode(*workspace.model(), "stem/pool"));
        QVERIFY(waitForJobs(view));
        QVERIFY2(shownText(view, "title").contains("1×2×1×2"), qPrintable(shownText(view, "title")));
        QVERIFY(shownText(view, "figures").contains("<b>12</b>"));
    }

    void aProfileShowsItsTimesAndAnUndoBringsThemBack()
    {
        Workspace workspace(fixture("sample.circle").read());
        RunsView view(workspace);
        QVERIFY(showWithTestedTables(view));
        view.showPage(RunsView::TimeTab);
        view.launcher().loadProfile(fixtureOf("trace.json", profileFixtures()["onert"]).writeTo(m_folder.path()),
                                    RunResults::Side::First);
        QVERIFY(waitForJobs(view));
        const auto* rows = view.findChild<ReportView*>("times");
        QCOMPARE(columnTexts(rows, 2), QStringList({"30.0 µs", "10.0 µs"}));

        workspace.document().apply(
            edits::Extract{{*findTensor(*workspace.model(), "stem/conv")}, workspace.model()->graphs[0].outputs});
        QVERIFY(waitForJobs(workspace));
        QCOMPARE(columnTexts(rows, 2), QStringList{"10.0 µs"});
        QCOMPARE(workspace.overlays().colouring()->values[0], 10.0);
        workspace.document().undoStack()->undo();
        QVERIFY(waitForJobs(workspace));
        QCOMPARE(workspace.overlays().colouring()->values[0], 30.0);
        view.findChild<QComboBox*>("grouping")->setCurrentIndex(2);
        QCOMPARE(columnTexts(rows, 0), QStringList{"cpu"});
    }

    void theStreamsShowTheTimeOfTheirTasks()
    {
        Workspace workspace(fixture("sample.om").read());
        PlanView view(workspace);
        QVERIFY(showWithTestedTables(view));
        view.findChild<QTabBar*>("pages")->setCurrentIndex(1);
        QVERIFY(waitForJobs(view));
        Progress progress;
        workspace.runs().setTiming(*readTiming(workspace.model(), "tests/cases/sample_op_summary.csv", progress));
        workspace.selection().select(TaskId{1}); // The kernel of stem/conv.
        const QString described = view.findChild<QWidget*>("streams")->accessibleDescription();
        QVERIFY2(described.contains("21.4 µs"), qPrintable(described));
    }

    void withoutARuntimeTheBarSaysWhatToDoAndScalesStillWork()
    {
        Workspace workspace(testing::caseFile("outlier_int8.tflite").read());
        RunsView view(workspace);
        QVERIFY(showWithTestedTables(view));
        view.launcher().checkChanges();
        QVERIFY(waitForJobs(view));
        QVERIFY(shownText(view, "run-message").contains("pip install"));
        view.showPage(RunsView::ScalesTab);
        QVERIFY(shownText(view, "answer").contains("b3_exp"));
    }

    void compareStepsThroughTheStagesBesideTheOpenOne()
    {
        const QString folder = Fixture{"s",
                                       {{"s/ge_proto_00001_Begin.txt", stageText({"Data", "Relu"})},
                                        {"s/ge_proto_00002_Cast.txt", stageText({"Data", "Relu", "Cast"})},
                                        {"s/ge_proto_00003_Build.txt", stageText({"Data", "Relu", "Cast", "Tanh"})}}}
                                   .writeTo(m_folder.path());
        Workspace workspace(*openModel(folder + "/ge_proto_00002_Cast.txt"));
        DiffView view(workspace);
        QVERIFY(showWithTestedTables(view));
        const auto lists = [&](const QString& name) {
            return std::ranges::any_of(view.findChildren<ReportView*>(), [&](const ReportView* table) {
                for (int column = 0; table->isVisible() && column < table->model()->columnCount(); ++column) {
                    if (columnTexts(table, column).contains(name))
                        return true;
                }
                return false;
            });
        };
        QTRY_VERIFY(lists("cast"));
        QVERIFY(!lists("tanh"));
        view.findChild<QAction*>("next-stage")->trigger();
        QTRY_VERIFY(lists("tanh"));
    }
};

TOMO_TEST(RunsViewTest)

} // namespace tomo

#include "RunsViewTest.moc"
