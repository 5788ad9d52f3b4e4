#include "ui/plan/PlanView.h"

#include "core/formats/Format.h"
#include "tests/support/Reading.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "tests/ui/ReportTesting.h"
#include "ui/plan/LiveBytesChart.h"
#include "ui/plan/MemoryMap.h"
#include "ui/plan/StreamLanes.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

namespace tomo {

class PlanViewTest : public QObject {
    Q_OBJECT

    struct WillingFormat final : Format {
        bool recognizes(const Source&) const override { return false; }
        Result<Model> read(const Source&, Progress&) const override { return cancelled(); }
        Verdict judge(const Model&, const Edit&) const override { return {}; }
        Result<Rewrite> rewrite(const Model&, const Edit&, Progress&) const override { return cancelled(); }
    };

    WillingFormat m_format;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<PlanView> m_view;

    template <typename Widget>
    Widget* child(const QString& name = {}) const
    {
        return m_view->findChild<Widget*>(name);
    }

    void turnToPage(int page) const
    {
        auto* tabs = child<QTabBar>("pages");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
        QCoreApplication::processEvents();
    }

    /// Four nodes in a row, whose last two results overlap.
    Sketch plannedChain() const
    {
        Sketch sketch;
        sketch.model.format = &m_format;
        Plan plan{.arenas = {{"main", 400}}, .followStreams = 3};
        TensorId last = sketch.input("x", {25});
        for (const std::uint32_t offset : {0, 100, 200, 250}) {
            const auto step = static_cast<std::uint32_t>(plan.steps.size());
            last = sketch.apply("Relu", "n" + QString::number(step), {last}, {25});
            plan.steps.push_back({NodeId{step}, step, {offset}});
            plan.blocks.push_back({.offset = offset,
                                   .size = 100,
                                   .firstStep = step,
                                   .lastStep = std::min(step + 1, 3U),
                                   .tensor = last,
                                   .node = NodeId{step}});
        }
        sketch.storePlan(plan);
        sketch.model.tasks = {{.kind = Task::Kind::CacheMaintenance, .stream = 0},
                              {.kind = Task::Kind::Kernel, .stream = 0, .node = NodeId{0}},
                              {.kind = Task::Kind::Kernel, .stream = 1, .node = NodeId{1}}};
        return sketch;
    }

private slots:
    void init()
    {
        m_view.reset();
        m_workspace = std::make_unique<Workspace>(plannedChain().finish());
        m_view = std::make_unique<PlanView>(*m_workspace);
        QVERIFY(showWithTestedTables(*m_view) && waitForJobs(*m_view));
    }

    void itStatesSizePeakWasteAndErrors()
    {
        QCOMPARE(child<QLabel>("summary")->text(), "Arena: 400 B  ·  Peak: 200 B at step 1  ·  Waste: 200 B (50%)");
        QCOMPARE(columnTexts(child<ReportView>("live"), 0), QStringList({"n0", "n1"}));
        QVERIFY(child<ReportView>("errors")->isVisible());
        QVERIFY(columnTexts(child<ReportView>("errors"), 0).value(0).contains("share 50 bytes at address 250"));
        QCOMPARE(m_view->size(), QSize(700, 450));
    }

    void theMapSelectsByMouseAndKeysAndFollowsTheSelection()
    {
        auto* map = child<MemoryMap>();
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->toPixels(1.5, 150).toPoint());
        QCOMPARE(m_workspace->model()->nameOf(m_workspace->selection().current()), "n1");
        QTest::keyClick(map, Qt::Key_Down);
        QCOMPARE(m_workspace->model()->nameOf(m_workspace->selection().current()), "n0");
        QTest::keyClick(map, Qt::Key_PageUp);
        QCOMPARE(map->vertical().span, 200);
        m_workspace->selection().select(NodeId{3});
        QVERIFY(map->vertical().first + map->vertical().span >= 350);
        QVERIFY(map->accessibleDescription().contains("share 50 bytes"));
    }

    void aClickOnTheChartListsWhatIsLiveThere()
    {
        auto* chart = child<LiveBytesChart>();
        QTRY_VERIFY(chart->chart()->plotArea().width() > 100);
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                          chart->mapFromScene(chart->chart()->mapToPosition({3, 100})));
        QCOMPARE(columnTexts(child<ReportView>("live"), 0), QStringList({"n2", "n3"}));
    }

    void theChartShowsTheSameStepsAboveTheMap()
    {
        auto* chart = child<LiveBytesChart>();
        auto* map = child<MemoryMap>();
        for (const double factor : {1.0, 1.3}) {
            map->zoom(factor, 1);
            for (const double step : {1, 2}) {
                const QPoint inChart = chart->mapFromScene(chart->chart()->mapToPosition({step, 0}));
                const QPoint inMap = map->toPixels(step + 0.5, 0).toPoint();
                QVERIFY(std::abs(chart->viewport()->mapToGlobal(inChart).x() - map->viewport()->mapToGlobal(inMap).x())
                        <= 1);
            }
        }
    }

    void replanningShowsBeforeAndAfterAndBecomesAnEdit()
    {
        Progress progress;
        const edits::SetPlanOffsets farAway{NodeId{0}, {1'000'000}};
        m_workspace->document().reset(testing::edited(fixture("sample.tflite").read(), farAway));
        QVERIFY(waitForJobs(*m_view));
        std::optional<Edit> asked;
        connect(m_workspace.get(), &Workspace::editRequested, m_view.get(), [&](const Edit& edit) { asked = edit; });
        QTest::mouseClick(child<QPushButton>("replan"), Qt::LeftButton);
        QTest::keyClick(child<QDialog>()->findChild<QCheckBox*>(), Qt::Key_Space);
        QVERIFY(!child<QPushButton>("write")->isEnabled());
        QVERIFY(waitForJobs(*m_view));
        QVERIFY(child<QLabel>("verdict")->text().startsWith("The new plan saves"));
        const QString promised = child<QLabel>("arenaAfter")->text();
        QTest::mouseClick(child<QPushButton>("write"), Qt::LeftButton);
        QVERIFY(asked && std::get<edits::Replan>(*asked).reorders);
        const auto plan = planOf(*testing::edited(m_workspace->model(), *asked), {}, progress);
        QCOMPARE(promised, QLocale().toString(qulonglong(plan->arenas[0].size)) + " bytes");
    }

    void aCompiledModelIsOfferedNoWriting()
    {
        m_workspace->document().reset(fixture("sample.om").read());
        QVERIFY(waitForJobs(*m_view));
        QTest::mouseClick(child<QPushButton>("replan"), Qt::LeftButton);
        QVERIFY(waitForJobs(*m_view));
        QVERIFY(!child<QPushButton>("write")->isVisible());
        QVERIFY(child<QDialog>()->findChild<QLabel*>("notes")->text().contains("nothing is written"));
    }

    void adviceShowsItsEvidenceAndLinks()
    {
        turnToPage(3);
        QVERIFY(waitForJobs(*m_view));
        auto* list = child<ReportView>("advice");
        const qsizetype row = columnTexts(list, 1).indexOf("peak");
        QVERIFY(row >= 0);
        clickCell(list, static_cast<int>(row));
        QVERIFY(child<QLabel>("message")->text().startsWith("The peak of 200 B"));
        QCOMPARE(m_workspace->overlays().hits(), std::vector{NodeId{1}});
        emit child<QLabel>("links")->linkActivated("1");
        QVERIFY(m_workspace->selection().current() == Item(NodeId{1}));
    }

    void lanesSelectTasksAndHideCacheMaintenance()
    {
        turnToPage(1);
        QVERIFY(child<QLabel>("summary")->text().endsWith("HCCL follow streams: 3"));
        auto* lanes = child<StreamLanes>();
        QTest::keyClick(child<QCheckBox>(), Qt::Key_Space);
        QVERIFY(waitForJobs(*m_view));
        QTest::mouseClick(lanes->viewport(), Qt::LeftButton, {}, lanes->toPixels(0.5, 0.5).toPoint());
        QVERIFY(m_workspace->selection().current() == Item(TaskId{1}));
        QTest::keyClick(lanes, Qt::Key_Down);
        QVERIFY(m_workspace->selection().current() == Item(TaskId{2}));
        QCOMPARE(columnTexts(child<ReportView>("tasks"), 0), QStringList({"1", "2"}));
    }

    void typedOffsetsBecomeAnEdit()
    {
        std::optional<Edit> asked;
        connect(m_workspace.get(), &Workspace::editRequested, m_view.get(), [&](const Edit& edit) { asked = edit; });
        turnToPage(2);
        auto* steps = child<ReportView>("steps");
        clickCell(steps, 3, steps->model()->columnCount() - 1);
        QTest::keyClick(steps, Qt::Key_F2);
        auto* field = steps->findChild<QLineEdit*>();
        QVERIFY(field);
        QTest::keyClicks(field, "300, 0x10");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(asked);
        QCOMPARE(std::get<edits::SetPlanOffsets>(*asked).node, NodeId{3});
        QCOMPARE(std::get<edits::SetPlanOffsets>(*asked).offsets, std::vector<std::int64_t>({300, 16}));
    }

    void aModelWithoutAPlanGetsAMarkedEstimate()
    {
        Sketch sketch = plannedChain();
        sketch.model.details.reset();
        m_workspace->document().reset(sketch.finish());
        QVERIFY(waitForJobs(*m_view));
        QVERIFY(child<QLabel>("summary")->text().startsWith("Estimated peak: 200 B"));
        QVERIFY(child<QLabel>("notes")->text().contains("stores no plan"));
    }
};

TOMO_TEST(PlanViewTest)

} // namespace tomo

#include "PlanViewTest.moc"
