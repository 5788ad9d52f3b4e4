#include "ui/costs/CostsView.h"

#include "tests/support/Cases.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "tests/ui/ReportTesting.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <cmath>

namespace tomo {

class CostsViewTest : public QObject {
    Q_OBJECT

private slots:
    void itSortsSelectsAndColoursWithUnknownKeptApart()
    {
        Sketch sketch;
        const TensorId odd = sketch.apply("Mystery", "odd", {sketch.input("x", {1, 4})}, {1, 4});
        sketch.apply("Relu", "relu", {sketch.apply("MatMul", "layer", {odd, sketch.weight("w", {4, 5})}, {1, 5})},
                     {1, 5});
        Workspace workspace(sketch.finish());
        CostsView view(workspace);
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        auto* nodes = view.findChild<ReportView*>("costs");
        auto* types = view.findChild<ReportView*>("costs-by-type");
        QCOMPARE(columnTexts(types, 3).value(0), "≥ 20");

        nodes->sortByColumn(3, Qt::DescendingOrder);
        QCOMPARE(columnTexts(nodes, 3), QStringList({"20", "0", "unknown"}));
        clickCell(nodes, 0);
        QVERIFY(workspace.selection().current() == Item(NodeId{1}));
        clickCell(types, 1);
        QCOMPARE(columnTexts(nodes, 0), QStringList{"layer"});

        view.findChild<QAction*>("macs")->trigger();
        QVERIFY(waitForJobs(view));
        QVERIFY(std::isnan(workspace.overlays().colouring()->values[0]));
        QCOMPARE(workspace.overlays().colouring()->values[1], 20);
    }

    void anAssumptionChangesTheFiguresAndIsNamed()
    {
        Workspace workspace(testing::caseFile("chain_dyn.tflite").read());
        CostsView view(workspace);
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        const auto macs = [&] { return columnTexts(view.findChild<ReportView*>("costs-by-type"), 3).value(0); };
        QCOMPARE(macs(), QLocale().toString(9536));
        QVERIFY(view.findChild<QLabel*>("caveat")->text().contains("batch=1"));

        QTest::mouseClick(view.findChild<QPushButton*>("assumptions"), Qt::LeftButton);
        auto* dialog = view.findChild<QDialog*>();
        auto* batch = dialog->findChild<QLineEdit*>("batch");
        QTest::keyClicks(batch, "4,2\r");
        QVERIFY(dialog->isVisible() && dialog->findChild<QLabel*>("error")->isVisible());
        batch->clear();
        QTest::keyClicks(batch, "4\r");
        QVERIFY(waitForJobs(view));
        QCOMPARE(macs(), QLocale().toString(4 * 9536));
        QVERIFY(view.findChild<QLabel*>("caveat")->text().contains("batch=4"));
    }
};

TOMO_TEST(CostsViewTest)

} // namespace tomo

#include "CostsViewTest.moc"
