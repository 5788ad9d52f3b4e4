#include "ui/inspector/Inspector.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "ui/preprocessing/PreprocessingDialog.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTreeView>

namespace tomo {

class InspectorTest : public QObject {
    Q_OBJECT

    static QModelIndex rowNamed(const QTreeView& rows, const QString& name)
    {
        return rows.model()->match(rows.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
    }

private slots:
    void aLongValueWrapsAndALeftOutInputIsHidden()
    {
        Sketch sketch;
        sketch.apply("Add", "sum", {sketch.input(QString(150, 'x'), {1}), TensorId::None}, {1});
        Workspace workspace(sketch.finish());
        Inspector inspector(workspace);
        workspace.selection().select(NodeId{0});
        inspector.resize(600, 600);
        inspector.show();
        QVERIFY(waitForJobs(inspector));
        const QTreeView& rows = *inspector.findChild<QTreeView*>();
        const QModelIndex inputs = rowNamed(rows, "Inputs");
        QCOMPARE(rows.model()->rowCount(inputs), 1);
        const auto height = [&] { return rows.visualRect(rows.model()->index(0, 0, inputs)).height(); };
        const int wide = height();
        inspector.resize(200, 600);
        QTRY_VERIFY(height() > wide + 2 * rows.fontMetrics().height());
    }

    void preprocessingIsEditedAsAFormAndExported()
    {
        Workspace workspace(fixture("sample.om").read());
        Inspector inspector(workspace);
        inspector.resize(320, 700);
        inspector.show();
        QVERIFY(waitForJobs(inspector));
        const QTreeView& rows = *inspector.findChild<QTreeView*>();
        QCOMPARE(rows.model()->index(0, 0).data().toString(), "Inputs");
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualRect(rowNamed(rows, "AIPP")).center());
        QVERIFY(waitForJobs(inspector));
        QTest::mouseClick(inspector.findChild<QPushButton*>(), Qt::LeftButton);

        auto* dialog = inspector.findChild<PreprocessingDialog*>();
        QVERIFY(dialog && waitForJobs(*dialog));
        const auto preview = [&] { return dialog->findChild<QLabel*>("after")->pixmap().toImage(); };
        const QImage before = preview();
        dialog->findChild<QCheckBox*>("rbuv_swap_switch")->click();
        dialog->findChild<QSpinBox*>("mean_chn_1")->setValue(117);
        QVERIFY(waitForJobs(*dialog));
        QVERIFY(dialog->findChild<QLabel*>("summary")->text().startsWith("NV21 to RGB, BT.601"));
        QVERIFY(!before.isNull() && preview() != before);

        const QTemporaryDir folder;
        QFile file(folder.filePath("aipp.cfg"));
        dialog->exportConfiguration(file.fileName());
        QVERIFY(waitForJobs(*dialog) && file.open(QIODevice::ReadOnly));
        const QByteArray text = file.readAll();
        QVERIFY(text.startsWith("aipp_op {\n  aipp_mode: static\n") && text.contains("  mean_chn_1: 117\n"));
        QVERIFY(text.contains("rbuv_swap_switch: true") && !text.contains("output_bias"));
        QVERIFY(dialog->findChild<QPlainTextEdit*>()->toPlainText().endsWith("--insert_op_conf=" + file.fileName()));

        dialog->loadPicture(file.fileName());
        QVERIFY(waitForJobs(*dialog));
        QVERIFY(dialog->findChild<QLabel*>("notes")->text().startsWith("The picture cannot be read"));
    }
};

TOMO_TEST(InspectorTest)

} // namespace tomo

#include "InspectorTest.moc"
