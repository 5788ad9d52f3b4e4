#include "core/edit/RecoveryKeeper.h"
#include "core/export/WriteFile.h"
#include "core/jobs/Job.h"
#include "tests/core/saving/Desk.h"
#include "tests/ui/editing/DialogScript.h"
#include "ui/editing/Editor.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/RecoveryOffer.h"
#include "ui/shell/Views.h"
#include "ui/weights/WeightFiles.h"

#include "ui/report/ReportView.h"
#include <QSemaphore>
#include <QTabWidget>

namespace tomo {

class SafeSavingTest : public QObject {
    Q_OBJECT

    struct Window : SavingDesk {
        Window()
        {
            window.keepRecoveriesIn(at("recovery"));
            window.show();
        }
        void open(const QString& name)
        {
            window.openSource(*sourceAt(given(name), fixture(name).key));
            waitUntilSettled(window);
        }
        ModelTab& tab() const { return *window.currentTab(); }
        Document& document() const { return tab().workspace().document(); }

        MainWindow window;
        DialogScript dialogs;
    };

private slots:
    void savingOverANewerFileAsksFirst()
    {
        Window desk;
        desk.open("sample.om");
        VERIFY_OK(applyAndWait(desk.document(), edits::Rename{{}, "renamed"}));
        QVERIFY(replaceFromOutside(desk.at("sample.om"), "newer"));
        for (const QString answer : {"Cancel", "Replace"}) {
            QCOMPARE(desk.files().at("sample.om"), "newer");
            desk.dialogs.expectMessage("Another program", answer);
            desk.tab().editor().save();
            settle(desk.document());
        }
        QCOMPARE((*openModel(desk.at("sample.om")))->name, "renamed");
    }

    void anExtractedPartIsANewDocument()
    {
        Window desk;
        desk.open("sample.mindir");
        const Document& whole = desk.document();
        const TensorId last = whole.model()->graphs[0].outputs[0];
        // The writer may say what became of the rest.
        desk.dialogs.expect([](QDialog& dialog) { dialog.accept(); });
        desk.tab().editor().apply(edits::Extract{{tensorBefore(*whole.model(), last)}, {last}});
        QCOMPARE(desk.window.tabs().count(), 2);
        QVERIFY(!whole.isModified());
        QVERIFY(desk.document().isModified() && desk.document().path().isEmpty());
        QVERIFY(desk.document().model()->nodes.size() < whole.model()->nodes.size());
        VERIFY_OK(saveAndWait(desk.document(), desk.at("part.mindir")));
        QVERIFY(!desk.document().isModified());
        QCOMPARE(desk.files().at("sample.mindir"), fixture("sample.mindir").files.at("sample.mindir"));
    }

    void exportingTheWeightsOfAnEncryptedModelAsksFirst()
    {
        Window desk;
        desk.open("gcm_external_graph.mindir");
        WeightFiles files(desk.tab().workspace(), desk.window);
        desk.dialogs.expectMessage("decrypted", "Cancel");
        files.exportAll({});
        desk.dialogs.expectMessage("decrypted", "Cancel");
        files.exportOne(WeightId{0}, {});
        QVERIFY(desk.dialogs.isDone());
    }

    void everyTableAndPictureOfAnEncryptedModelAsksFirstAndIsPrivate()
    {
        Window desk;
        desk.open("gcm_external_graph.mindir");
        desk.tab().workspace().selection().select(WeightId{0});
        int count = 0;
        const auto exportWith = [&](const QString& ending, const std::function<void()>& start) {
            const QString path = desk.at("out" + QString::number(++count) + ending);
            desk.dialogs.expectMessage("decrypted", "Save Unencrypted");
            desk.dialogs.expectTyping(path);
            start();
            waitUntilSettled(desk.window);
            QVERIFY(desk.dialogs.isDone());
            QVERIFY2(QFile::exists(path), qPrintable(path));
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        };
        QSet<QString> tried;
        for (const View view : allViews()) {
            emit desk.tab().workspace().viewRequested(view);
            waitUntilSettled(desk.window);
        }
        QContextMenuEvent click(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(desk.tab().findChild<ReportView*>(), &click);
        QList<QAction*> exports;
        for (QAction* action : desk.tab().findChildren<QAction*>()) {
            if (action->text().contains(QRegularExpression("Save Chart|as Picture|as CSV")) && action->isEnabled())
                exports.insert(action->text().contains("CSV") ? 0 : exports.size(), action);
        }
        // The table's menu goes away with the first dialog.
        for (QAction* action : std::as_const(exports)) {
            tried.insert(action->text());
            exportWith(action->text().contains("CSV") ? ".csv" : ".svg", [&] { action->trigger(); });
        }
        QCOMPARE(tried.size(), 4);
    }

    void aComparisonWithAnEncryptedModelIsExportedLikeThatModel()
    {
        Window desk;
        desk.open("sample.mindir");
        Workspace& workspace = desk.tab().workspace();
        const std::unique_ptr<ModelView> view(createView(View::Compare, workspace));
        QVERIFY(!isSecret(*workspace.exportSource()));
        view->compareWith(fixture("gcm_external_graph.mindir").read());
        view->show();
        waitUntilSettled(*view);
        QVERIFY(isSecret(*workspace.exportSource()));
    }

    void closingDuringAnExportAsksFirst()
    {
        Window desk;
        QSemaphore mayEnd;
        Job job(nullptr);
        const auto slowly = [&](QIODevice&) {
            mayEnd.acquire();
            return Result<void>();
        };
        job.restart([&](Progress&) { return writeFile(desk.at("w.npz"), slowly, nullptr); },
                    [](const Result<void>&) {});
        QTRY_VERIFY(!filesBeingWritten().isEmpty());
        desk.dialogs.expectMessage("w.npz", "Cancel");
        const bool hasClosed = desk.window.close();
        mayEnd.release();
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(!hasClosed && desk.window.close());
    }

    void editsThatWereLeftAreOffered()
    {
        Window desk;
        desk.open("sample.om");
        VERIFY_OK(applyAndWait(desk.document(), edits::Rename{{}, "renamed"}));
        waitForJobs(desk.document());
        const QString left = desk.at("recovery/left.recovery");
        QVERIFY(QFile::copy(QDir(desk.at("recovery")).entryInfoList({"*.recovery"}).at(0).filePath(), left));
        desk.document().undoStack()->undo();

        for (const QString answer : {"Ask Later", "Recover"}) {
            desk.dialogs.expectMessage("sample.om", answer);
            offerRecoveries(desk.window, desk.at("recovery"));
        }
        QCOMPARE(desk.window.tabs().count(), 1);
        QCOMPARE(desk.document().model()->name, "renamed");
        QVERIFY(desk.document().isModified());
        QTRY_VERIFY(!QFile::exists(left));
        desk.document().undoStack()->undo();
        QVERIFY(!desk.document().isModified());
    }
};

TOMO_TEST(SafeSavingTest)

} // namespace tomo

#include "SafeSavingTest.moc"
