#include "ui/hex/HexView.h"
#include "core/bytes/MappedFile.h"
#include "tests/core/edit/Editing.h"
#include "tests/ui/editing/DialogScript.h"
#include "ui/editing/Editor.h"
#include "ui/hex/HexGrid.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QTemporaryFile>

namespace tomo {

class HexViewTest : public QObject {
    Q_OBJECT

    void enter(const char* field, const QString& text)
    {
        auto* line = m_view->findChild<QLineEdit*>(field);
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
        QVERIFY(waitForJobs(*m_view));
    }
    QString shown(const char* field) const { return m_view->findChild<QLineEdit*>(field)->text(); }
    QString message() const { return m_view->findChild<QLabel*>("message")->text(); }
    QPoint pointOf(int row, int column) const { return m_grid->hexLayout().digitCell(row, column).center().toPoint(); }
    void open(const ModelPtr& model)
    {
        m_view.reset();
        m_workspace.emplace(model);
        m_view.emplace(*m_workspace);
        new Editor(*m_workspace, &*m_view);
        m_grid = m_view->findChild<HexGrid*>();
        QVERIFY(showSmall(*m_view) && waitForJobs(*m_view));
        m_grid->setFocus();
    }

    std::optional<Workspace> m_workspace;
    std::optional<HexView> m_view;
    HexGrid* m_grid = nullptr;

private slots:
    void init() { open(fixture("sample.om").read()); }

    void theSelectionIsLinkedBothWays()
    {
        const Model& model = *m_workspace->model();
        const WeightId weight = weightChange(model, 0).weight;
        const ByteRange range = *model.locate(model[weight].data());
        m_workspace->selection().select(weight);
        QCOMPARE(m_grid->state().first(), range.offset);
        QCOMPARE(m_grid->state().last(), range.offset + range.size - 1);
        QVERIFY(shown("owner").contains(model[weight].name()));

        m_workspace->selection().select({});
        QTest::mouseClick(m_grid->viewport(), Qt::LeftButton, {}, pointOf(4, 3));
        QVERIFY(m_workspace->selection().current() == Item(weight));
        QCOMPARE(m_grid->state().first(), m_grid->state().last());
    }

    void pickedBytesAreDecodedAndCopied()
    {
        QTest::mouseClick(m_grid->viewport(), Qt::LeftButton, {}, pointOf(0, 0));
        QCOMPARE(shown("uint32"), QString::number(0x444F4D49));
        QCOMPARE(shown("float16"), "21.140625");
        QCOMPARE(shown("text"), "IMOD");
        QTest::keyClick(m_grid, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(m_grid, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "49 4D");
        QTest::keyClick(m_grid, Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(shown("int16"), "–");
    }

    void goToTakesAbsoluteAndRelativeOffsets()
    {
        enter("offset", "0x400");
        enter("offset", "-24");
        QCOMPARE(m_grid->state().cursor, 1000U);
        enter("offset", "-1001");
        QVERIFY(message().contains("outside"));
        QCOMPARE(m_grid->state().cursor, 1000U);
    }

    void findStepsThroughMatches()
    {
        const QByteArray file = m_workspace->model()->source.bytes.copy();
        enter("pattern", "Conv");
        QCOMPARE(static_cast<qsizetype>(m_grid->state().first()), file.indexOf("Conv"));
        enter("pattern", "Conv");
        QCOMPARE(static_cast<qsizetype>(m_grid->state().first()), file.indexOf("Conv", file.indexOf("Conv") + 1));
        m_view->findChild<QComboBox*>("patternForm")->setCurrentIndex(1);
        enter("pattern", "49 4d 4f 44");
        QCOMPARE(m_grid->state().first(), 0U);
        enter("pattern", "4");
        QVERIFY(message().contains("pairs"));
    }

    void typingOverwritesOnlyWhenSwitchedOn()
    {
        enter("offset", "20");
        QTest::keyClicks(m_grid, "ff\r");
        QVERIFY(!m_workspace->document().isBusy());
        QTest::keyClick(m_grid, Qt::Key_Insert);
        QTest::keyClicks(m_grid, "1234");
        QTest::keyClick(m_grid, Qt::Key_Escape);
        QTest::keyClicks(m_grid, "abcd");
        QTest::keyClick(m_grid, Qt::Key_Return);
        settle(m_workspace->document());
        QCOMPARE(m_workspace->document().undoStack()->count(), 1);
        QCOMPARE(m_grid->state().bytes.mid(20, 2).copy().toHex(), "abcd");
        QCOMPARE(m_grid->state().cursor, 22U);
    }

    void decryptedBytesAreSavedOnlyAfterAConfirmation()
    {
        open(encryptedFixtures().front().read());
        const QTemporaryDir folder;
        DialogScript dialogs;
        for (const QString button : {"Cancel", "Save Unencrypted"}) {
            QVERIFY(filesBelow(folder.path()).empty());
            dialogs.expectMessage("encrypted", button);
            if (button != "Cancel")
                dialogs.expectTyping(folder.filePath("part.bin"));
            actionWithText(*m_view, "Save Selected Bytes…")->trigger();
        }
        QCOMPARE(filesBelow(folder.path())["part.bin"], m_workspace->model()->files[0].bytes.mid(0, 1).copy());
    }

    void theEndOfAHugeFileCanBeReached()
    {
        constexpr qint64 size = 100LL << 30;
        QTemporaryFile sparse;
        if (!sparse.open() || !sparse.resize(size))
            QSKIP("This file system has no sparse files.");
        const auto bytes = mapFile(sparse.fileName());
        VERIFY_OK(bytes);
        HexGrid grid;
        QVERIFY(showSmall(grid));
        grid.setBytes(*bytes, false);
        grid.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        const HexLayout layout = grid.hexLayout();
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {},
                          layout.digitCell(layout.rows - 1, layout.columns - 1).center().toPoint());
        QCOMPARE(grid.state().cursor, static_cast<std::uint64_t>(size - 1));
    }
};

TOMO_TEST(HexViewTest)

} // namespace tomo

#include "HexViewTest.moc"
