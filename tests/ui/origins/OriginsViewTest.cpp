#include "ui/origins/OriginsView.h"

#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "tests/ui/ReportTesting.h"

#include <QLabel>
#include <QLineEdit>

namespace tomo {

class OriginsViewTest : public QObject {
    Q_OBJECT

private slots:
    void itLeadsBothWaysAndNeverGuesses()
    {
        Sketch sketch;
        sketch.model.sourceOperators = {"conv", "bn", "fold"};
        sketch.apply("Scale", "scaled", {sketch.apply("Conv2D", "fused", {sketch.input("x", {4})}, {4})}, {4});
        const ModelPtr unrecorded = sketch.finish();
        sketch.model.change(NodeId{0}, [&](NodeSpec& spec) { spec.origins = {"conv", "bn"}; });
        sketch.model.change(NodeId{1}, [&](NodeSpec& spec) { spec.origins = {"bn"}; });
        Workspace workspace(sketch.finish());
        OriginsView view(workspace);
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        const auto table = [&](const char* name) { return view.findChild<ReportView*>(name); };
        QCOMPARE(columnTexts(table("sources"), 1), QStringList({"Fused", "In 2 nodes", "Folded or dropped"}));

        clickCell(table("nodes"), 0);
        QCOMPARE(columnTexts(table("origins"), 0), QStringList({"conv", "bn"}));
        clickCell(table("sources"), 1);
        QCOMPARE(columnTexts(table("successors"), 0), QStringList({"fused", "scaled"}));
        QCOMPARE(workspace.overlays().hits().size(), 2U);
        clickCell(table("successors"), 1);
        QVERIFY(workspace.selection().current() == Item(NodeId{1}));

        workspace.document().reset(unrecorded);
        QVERIFY(waitForJobs(view));
        QCOMPARE(columnTexts(table("sources"), 1), QStringList(3, "Not recorded"));
        QVERIFY(view.findChild<QLabel*>("note")->text().contains("does not record"));
        QTest::keyClicks(view.findChild<QLineEdit*>("filter"), "FOLD");
        QCOMPARE(columnTexts(table("sources"), 0), QStringList{"fold"});
    }
};

TOMO_TEST(OriginsViewTest)

} // namespace tomo

#include "OriginsViewTest.moc"
