#include "ui/diff/DiffView.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ResidualNetwork.h"
#include "tests/support/Test.h"
#include "ui/charts/ChartView.h"
#include "ui/diff/LinkedGraphs.h"
#include "ui/report/ReportView.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoStack>

namespace tomo {
namespace {

struct ShownDiff {
    explicit ShownDiff(const ModelPtr& model)
        : workspace(model)
    {
        for (ReportView* each : view.findChildren<ReportView*>())
            new QAbstractItemModelTester(each->model(), each);
        view.resize(700, 450);
        view.show();
        view.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&view));
    }

    template <typename Widget>
    Widget& visible(const QString& name = {})
    {
        waitForJobs(view);
        const auto all = view.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        if (found == all.end())
            qFatal("No %s is visible.", Widget::staticMetaObject.className());
        return **found;
    }

    static void clickRow(ReportView& list, int row)
    {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
    }

    Workspace workspace;
    DiffView view{workspace};
};

} // namespace

class DiffViewTest : public QObject {
    Q_OBJECT

private slots:
    void theListTheCanvasesAndTheWindowFollowEachOther()
    {
        ShownDiff shown(linkedModel(residualNetwork({.blocks = 3})));
        QVERIFY(shown.visible<QLabel>("invitation").text().contains("Choose"));
        shown.view.compareWith(linkedModel(residualNetwork({.blocks = 3, .insertedAt = 1})));
        QVERIFY(shown.visible<QLabel>("summary").text().contains("5 added"));
        QVERIFY(shown.view.width() <= 700 && shown.view.height() <= 450);

        auto& graphs = shown.visible<LinkedGraphs>();
        ShownDiff::clickRow(shown.visible<ReportView>("differences"), 0);
        QCOMPARE(graphs.side(1)->selection().current(), Item(NodeId{5}));
        QTest::keyClick(&shown.view, Qt::Key_F7);
        QCOMPARE(graphs.side(1)->selection().current(), Item(NodeId{6}));
        QTest::keyClick(&shown.view, Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(graphs.side(1)->selection().current(), Item(NodeId{5}));
        const Colouring& marks = *graphs.side(1)->overlays().colouring();
        QCOMPARE(marks.classes[static_cast<int>(marks.values[5])], "Added");

        graphs.side(1)->selection().select(NodeId{12});
        QCOMPARE(shown.workspace.selection().current(), Item(NodeId{7}));
        shown.workspace.selection().select(NodeId{8});
        QCOMPARE(graphs.side(1)->selection().current(), Item(NodeId{13}));

        QTest::keyClicks(&shown.visible<QLineEdit>("filter"), "block3/up");
        QCOMPARE(shown.visible<ReportView>("differences").model()->rowCount(), 2);
    }

    void weightsShowBothHistograms()
    {
        ShownDiff shown(linkedModel(residualNetwork({})));
        shown.view.compareWith(linkedModel(residualNetwork({.seed = 2})));
        QTabBar& tabs = *shown.visible<QTabWidget>().tabBar();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        QCOMPARE(shown.visible<ReportView>("weight-errors").model()->rowCount(), 2);
        QCOMPARE(shown.visible<ChartView>().chart()->series().size(), 2);
    }

    void myChangesFollowEditsAndUndo()
    {
        ShownDiff shown(fixture("sample.circle").read());
        shown.view.findChild<QAction*>("my-changes")->trigger();
        QVERIFY(shown.visible<QLabel>("invitation").text().contains("no unsaved changes"));
        shown.workspace.document().apply(edits::Rename{NodeId{0}, "mine"});
        QTRY_VERIFY(shown.workspace.document().isModified());
        QVERIFY(shown.visible<QLabel>("summary").text().contains("1 renamed"));
        shown.workspace.document().undoStack()->undo();
        QTRY_VERIFY(!shown.workspace.document().isModified());
        QVERIFY(shown.visible<QLabel>("invitation").text().contains("no unsaved changes"));
    }

    void tracingMarksCounterpartsBothWays()
    {
        ShownDiff shown(linkedModel(residualNetwork({.blocks = 2, .serialNames = true, .fused = true})));
        shown.view.findChild<QAction*>("trace")->trigger();
        shown.view.compareWith(linkedModel(residualNetwork({.blocks = 2})));
        QVERIFY(shown.visible<QLabel>("trace-summary").text().contains("4 fused"));
        auto& graphs = shown.visible<LinkedGraphs>();
        shown.workspace.selection().select(NodeId{1});
        QCOMPARE(graphs.side(0)->overlays().hits(), (std::vector{NodeId{1}, NodeId{2}}));
        ShownDiff::clickRow(shown.visible<ReportView>("fates"), 3);
        QCOMPARE(shown.workspace.selection().current(), Item(NodeId{5}));
    }

    void severalFilesShowTheirSharedWeights()
    {
        const QTemporaryDir top;
        ShownDiff shown(fixture("msl2.ms").read());
        shown.view.findChild<QAction*>("sharing")->trigger();
        shown.view.loadOthers({fixture("msl1.ms").writeTo(top.path()), fixture("external.ms").writeTo(top.path())});
        QTRY_COMPARE(shown.view.findChild<ReportView*>("shared-weights")->model()->columnCount(), 4);
        QCOMPARE(shown.visible<ReportView>("shared-weights").model()->index(0, 3).data().toString(), "Identical");
    }
};

TOMO_TEST(DiffViewTest)

} // namespace tomo

#include "DiffViewTest.moc"
