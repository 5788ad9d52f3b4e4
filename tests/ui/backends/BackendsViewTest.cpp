#include "ui/backends/BackendsView.h"

#include "core/bytes/MappedFile.h"
#include "core/export/WriteFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "tests/ui/ReportTesting.h"
#include "ui/backends/AssignBar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tomo {

class BackendsViewTest : public QObject {
    Q_OBJECT

    static ModelPtr threeInARow()
    {
        Sketch sketch;
        sketch.model.formatId = "circle";
        sketch.model.source.name = "row.circle";
        sketch.apply("NEG", "c",
                     {sketch.apply("SQRT", "b", {sketch.apply("ABS", "a", {sketch.input("x", {4})}, {4})}, {4})}, {4});
        return sketch.finish();
    }

private slots:
    void assigningShowsPiecesAndSaves()
    {
        Workspace workspace(threeInARow());
        BackendsView view(workspace);
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        QCOMPARE(view.size(), QSize(700, 450));
        const auto press = [&](const char* name) {
            QTest::mouseClick(view.findChild<QPushButton*>(name), Qt::LeftButton);
            return waitForJobs(view);
        };
        workspace.selection().select(NodeId{1});
        QTest::keyClicks(view.findChild<QComboBox*>("backend"), "npu");
        QVERIFY(press("assign"));
        QCOMPARE(columnTexts(view.findChild<ReportView*>("pieces"), 0),
                 QStringList({"row.00001_cpu.circle", "row.00002_npu.circle", "row.00003_cpu.circle"}));
        QCOMPARE(columnTexts(view.findChild<ReportView*>("boundaries"), 3), QStringList({"16", "16"}));
        QCOMPARE(workspace.overlays().colouring()->values, std::vector<double>({0, 1, 0}));

        QVERIFY(press("takeBack"));
        QTest::keyClick(view.findChild<QComboBox*>("subject"), Qt::Key_End);
        QVERIFY(press("assign"));
        const QTemporaryDir folder;
        view.savePart(folder.filePath("row.part"));
        QCOMPARE(mapFile(folder.filePath("row.part"))->copy(),
                 "[partition]\nbackends=cpu,npu\ndefault=cpu\ncomply=opcode\n\n[OPCODE]\nSQRT=npu\n");
    }

    void aWeightIsUnpackedInItsUsersPieceAndIslandsMerge()
    {
        Sketch sketch;
        sketch.model.formatId = "circle";
        sketch.model.source.name = "row.circle";
        TensorId last = sketch.input("x", {4});
        for (const QString name : {"a", "b"})
            last = sketch.apply(
                "ABS", name + "_abs",
                {sketch.apply("ADD", name,
                              {last, sketch.apply("DEQUANTIZE", name + "_dq", {sketch.weight(name + "_w", {4})}, {4})},
                              {4})},
                {4});
        Workspace workspace(sketch.finish());
        BackendsView view(workspace);
        view.findChild<AssignBar*>()->setRules({{"cpu", "npu"}, "cpu", false, {{"ADD", "npu"}}});
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        const auto counts = [&] {
            return waitForJobs(view) ? columnTexts(view.findChild<ReportView*>("pieces"), 1) : QStringList();
        };
        QCOMPARE(counts(), QStringList({"2", "1", "2", "1"}));
        QTest::keyClick(view.findChild<QCheckBox*>(), Qt::Key_Space);
        QCOMPARE(counts().size(), 6);
        QTest::keyClick(view.findChild<QCheckBox*>(), Qt::Key_Space);
        QCOMPARE(counts().size(), 4);
        QCOMPARE(view.findChild<QPushButton*>("merge")->text(), "Merge Small Islands (saves 48 B)");
        QTest::mouseClick(view.findChild<QPushButton*>("merge"), Qt::LeftButton);
        QCOMPARE(counts(), QStringList({"6"}));
    }

    void writtenPiecesOpenAgain()
    {
        Workspace workspace(fixture("sample.tflite").read());
        BackendsView view(workspace);
        view.findChild<AssignBar*>()->setRules({{"cpu", "npu"}, "cpu", false, {{"CONV_2D", "npu"}}});
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        const QStringList files = columnTexts(view.findChild<ReportView*>("pieces"), 0);
        const QTemporaryDir folder;
        view.savePieces(folder.path());
        QVERIFY(waitForJobs(view));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), files + QStringList("sample.conn.json"));
        view.openFile(folder.filePath("sample.conn.json"));
        QVERIFY(waitForJobs(view));
        QCOMPARE(columnTexts(view.findChild<ReportView*>("legend"), 0).size(), 2);
        QCOMPARE(columnTexts(view.findChild<ReportView*>("pieces"), 0), files);
    }

    void aMereVisitLeavesTheGraphItsColours()
    {
        Workspace workspace(threeInARow());
        BackendsView view(workspace);
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        QVERIFY(workspace.overlays().colouring());
        view.hide();
        QVERIFY(!workspace.overlays().colouring());
    }

    void aConnectionFileColoursTheGraphAndItsWarningsShow()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("row.conn.ini");
        VERIFY_OK(writeFile(path,
                            QByteArray("[source]\nfile=row.circle\n[models]\nm1 = row.00001_dsp.circle\n"
                                       "[row.00001_dsp.circle]\nfile=row.00001_dsp.circle\ni1=a\no1=c\n"),
                            nullptr));
        Workspace workspace(threeInARow());
        BackendsView view(workspace);
        view.openFile(path);
        QVERIFY(showWithTestedTables(view) && waitForJobs(view));
        QCOMPARE(workspace.overlays().colouring()->classes, QStringList{"dsp"});
        QCOMPARE(columnTexts(view.findChild<ReportView*>("legend"), 1), QStringList{"2"});
        QVERIFY(view.findChild<QPlainTextEdit*>()->toPlainText().contains("Line 4"));
    }
};

TOMO_TEST(BackendsViewTest)

} // namespace tomo

#include "BackendsViewTest.moc"
