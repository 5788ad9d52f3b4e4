#include "ui/editing/Editor.h"
#include "core/edit/Boundary.h"
#include "core/export/WriteFile.h"
#include "tests/core/edit/Editing.h"
#include "tests/ui/editing/DialogScript.h"
#include "ui/editing/ValueEditor.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace tomo {

class EditorTest : public QObject {
    Q_OBJECT

    /// A sample on disk with an editor, and its first operator selected.
    struct Desk {
        explicit Desk(const QString& name)
            : workspace(*openModel(fixture(name).writeTo(folder.path())))
            , editor(*new Editor(workspace, &window))
        {
            window.addActions(editor.actions());
            workspace.selection().select(node);
            showSmall(window);
        }

        QAction* action(const QString& name) const
        {
            for (const QAction* entry : editor.actions()) {
                if (entry->menu())
                    emit entry->menu()->aboutToShow();
            }
            return editor.findChild<QAction*>(name);
        }
        void run(const QString& name)
        {
            action(name)->trigger();
            settle(workspace.document());
        }
        void renameTo(const QString& name)
        {
            // A shortcut needs the window, which an earlier dialog has left inactive.
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            dialogs.expectTyping(name);
            QTest::keyClick(&window, Qt::Key_F2);
            settle(workspace.document());
        }
        const Model& model() const { return *workspace.model(); }

        QTemporaryDir folder;
        QWidget window;
        Workspace workspace;
        Editor& editor;
        NodeId node = firstOperator(*workspace.model());
        DialogScript dialogs;
    };

private slots:
    void f2RenamesAndKeepsTheSelection()
    {
        Desk desk("sample.circle");
        const QString old = desk.model()[desk.node].name();
        desk.renameTo("stem");
        QCOMPARE(desk.model()[desk.node].name(), "stem");
        QVERIFY(desk.workspace.selection().current() == Item(desk.node));
        desk.editor.undoStack()->undo();
        QCOMPARE(desk.model()[desk.node].name(), old);
    }

    void aTakenNameIsReportedAndChangesNothing()
    {
        Desk desk("sample.circle");
        const QString taken = desk.model().nodes.back().name();
        desk.dialogs.expect([&](QDialog& dialog) {
            DialogScript::typeAndEnter(dialog, taken);
            if (const auto* error = dialog.findChild<QLabel*>("error"); !dialog.isVisible())
                desk.dialogs.expectMessage(taken, "OK");
            else
                QVERIFY(error->text().contains(taken));
        });
        desk.run("rename");
        QVERIFY(desk.dialogs.isDone() && !desk.workspace.document().isModified());
    }

    void whatIsNotSoundIsDisabledAndSaysWhy()
    {
        Desk desk("sample.om");
        for (const char* name : {"bypassNode", "encrypt", "replaceWeight", "saveAsZip"})
            QVERIFY2(!desk.action(name)->isEnabled() && desk.action(name)->statusTip().endsWith('.'), name);
        QVERIFY(desk.action("replacePartition")->isEnabled());

        QMenu menu;
        desk.editor.addActions(&menu, WeightId{0});
        QVERIFY(menu.findChild<QAction*>("replaceWeight")->isEnabled());
        QVERIFY(!menu.findChild<QAction*>("bypassNode"));
    }

    void aCautionComesFirst()
    {
        Desk desk("sample.om");
        const Edit edit = edits::SetAttribute{desk.node, "note", 1};
        for (const QString button : {"Cancel", "Apply"}) {
            desk.dialogs.expectMessage("kernel", button);
            emit desk.workspace.editRequested(edit);
            settle(desk.workspace.document());
            QCOMPARE(desk.workspace.document().isModified(), button == "Apply");
        }
    }

    void anOptionIsEditedByItsType()
    {
        Desk desk("sample.circle");
        const auto isChoice = [](const Attribute& each) { return each.choices.size() > 1; };
        while (std::ranges::none_of(desk.model().attributes(desk.node), isChoice))
            desk.node = static_cast<NodeId>(indexOf(desk.node) + 1);
        const Attributes attributes = desk.model().attributes(desk.node);
        const Attribute& option = *std::ranges::find_if(attributes, isChoice);
        QString chosen;
        desk.dialogs.expect([&](QDialog& dialog) {
            auto* box = qobject_cast<QComboBox*>(dialog.focusWidget());
            QVERIFY(box);
            QTest::keyClick(box, box->currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
            chosen = box->currentText();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        desk.dialogs.expectMessage("plan", "OK");
        desk.editor.editAttribute(desk.node, option);
        settle(desk.workspace.document());
        QVERIFY(chosen != option.value.text());
        QCOMPARE(findAttribute(desk.model().attributes(desk.node), option.name)->value.text(), chosen);
    }

    void valuesKeepTheirTypeAndMistakesAreNamed()
    {
        ValueEditor editor;
        const Value::List samples{true,
                                  -3,
                                  UINT64_MAX,
                                  0.5,
                                  "a, b",
                                  "two\nlines",
                                  Value::List{1, 2},
                                  Value::List{1.0, 2.5},
                                  Value::List{"a"},
                                  Bytes(QByteArray("MO"))};
        for (const Value& sample : samples) {
            editor.showAttribute({.value = sample});
            QVERIFY2(editor.value() == sample, qPrintable(sample.text()));
        }
        editor.showAttribute({.value = Value::List{1, 2}});
        QTest::keyClicks(editor.focusProxy(), "3, 1.5");
        QVERIFY(editor.value().error().message.contains("1.5"));
    }

    void theSelectedNodesAreExtracted()
    {
        Desk desk("sample.circle");
        desk.workspace.selection().select(NodeId{1});
        desk.workspace.selection().toggle(NodeId{2});
        QCOMPARE(boundaryOf(desk.model(), {NodeId{1}, NodeId{2}}).inputs.size(), 1U);
        desk.dialogs.expect([](QDialog& dialog) { dialog.accept(); });
        // The sample has a plan, and the writer may say what became of it.
        for (int message = 0; message < 2; ++message)
            desk.dialogs.expect([](QDialog& dialog) {
                QTest::mouseClick(static_cast<QMessageBox&>(dialog).buttons().front(), Qt::LeftButton);
            });
        ModelPtr part;
        connect(&desk.editor, &Editor::extracted, this, [&](const ModelPtr& model) { part = model; });
        desk.run("extract");
        QVERIFY(part && !desk.workspace.document().isModified());
        QCOMPARE(part->nodes.size(), 2U);
    }

    void addingAnUnknownTensorToAListSaysSo()
    {
        Desk desk("sample.circle");
        desk.dialogs.expect([](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setEditText("nowhere");
            const auto buttons = dialog.findChildren<QPushButton*>();
            (*std::ranges::find(buttons, "Add", &QPushButton::text))->click();
            QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("nowhere");
            }));
        });
        desk.workspace.selection().select(GraphId{0});
        desk.run("setInterface");
        QVERIFY(desk.dialogs.isDone());
    }

    void anOperatorWithConstantsIsInsertedAndReplaced()
    {
        Desk desk("sample.circle");
        const auto fill = [&](const QString& type, const QString& inputs) {
            desk.dialogs.expect([=](QDialog& dialog) {
                dialog.findChild<QComboBox*>()->setCurrentText(type);
                for (QLineEdit* line : dialog.findChildren<QLineEdit*>()) {
                    if (line->accessibleName() == u"Inputs")
                        QTest::keyClicks(line, inputs);
                }
                dialog.accept();
            });
        };
        fill("MUL", "_, 0.5");
        desk.dialogs.expectMessage("plan", "OK");
        desk.run("insertNode");
        QVERIFY(desk.workspace.selection().current() == Item(desk.node));
        desk.workspace.selection().select(NodeId{1});
        QCOMPARE(desk.model().nodes[1].type(), "MUL");
        fill("SUB", "");
        desk.run("replaceNode");
        QCOMPARE(desk.model().nodes[1].type(), "SUB");
        QCOMPARE(desk.model().nodes[1].inputs().size(), 2U);
        QVERIFY(desk.dialogs.isDone() && desk.workspace.selection().current() == Item(NodeId{1}));
    }

    void thePickedNodesGoInOneStepAndASelectedTensorStays()
    {
        Desk desk("small.circle");
        const std::size_t count = desk.model().nodes.size();
        desk.workspace.selection().select(NodeId{1});
        desk.workspace.selection().toggle(NodeId{2});
        desk.run("bypassNode");
        QCOMPARE(desk.model().nodes.size(), count - 2);
        QCOMPARE(desk.editor.undoStack()->count(), 1);
        desk.workspace.selection().select(desk.model().graphs[0].outputs[0]);
        desk.editor.undoStack()->undo();
        settle(desk.workspace.document());
        QVERIFY(desk.workspace.selection().current() == Item(desk.model().graphs[0].outputs[0]));
    }

    void theBatchAndTheTypeOfAnInputChange()
    {
        Desk desk("sample.tflite");
        desk.workspace.selection().select(desk.model().graphs[0].inputs[0]);
        desk.dialogs.expectTyping("4");
        desk.dialogs.expectMessage("plan", "OK");
        desk.run("setBatch");
        desk.dialogs.expect([](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText("uint8");
            dialog.accept();
        });
        desk.dialogs.expectMessage("zero point", "OK");
        desk.run("setPortType");
        QCOMPARE(desk.model()[desk.model().graphs[0].inputs[0]].type().text(), "4×32×32×3 u8");
        QVERIFY(desk.dialogs.isDone());
    }

    void everyDialogOpensAndCancelsWithoutAChange()
    {
        QSet<QString> seen;
        for (const char* name : {"sample.om", "sample.mindir", "sample.circle", "sample.tflite"}) {
            Desk desk(name);
            const Model& model = desk.model();
            for (const Item& item :
                 {Item(), Item(desk.node), Item(WeightId{0}), Item(model.graphs[0].inputs[0]), Item(SectionId{0})}) {
                desk.workspace.selection().select(model.has(item) ? item : Item());
                desk.action("rename");
                for (QAction* action : desk.editor.findChildren<QAction*>()) {
                    if (!action->isEnabled() || !action->text().endsWith(u'…') || seen.contains(action->objectName()))
                        continue;
                    desk.dialogs.expect([&](QDialog& dialog) {
                        seen.insert(action->objectName());
                        QVERIFY(dialog.focusWidget());
                        if (const QString folder = qEnvironmentVariable("TOMOGRAPH_PICTURES"); !folder.isEmpty())
                            dialog.grab().save(folder + '/' + action->objectName() + ".png");
                    });
                    action->trigger();
                }
            }
            QVERIFY(desk.dialogs.isDone() && !desk.workspace.document().isModified());
        }
        for (const char* name :
             {"insertNode", "rewire", "setInputShape", "setOrigins", "setPlanOffsets", "encrypt", "replaceKernel",
              "movePartition", "replaceWeight", "addMetadata", "addAttribute", "replaceNode", "setInterface",
              "setBatch", "setPortType", "setScale", "setSignatureKey", "reshapeWeight"})
            QVERIFY2(seen.contains(name), name);
    }

    void closingAsksAndSaves()
    {
        Desk desk("sample.circle");
        QVERIFY(desk.editor.confirmClose());
        desk.renameTo("stem");
        desk.dialogs.expectMessage("sample.circle", "Cancel");
        QVERIFY(!desk.editor.confirmClose());
        desk.dialogs.expect([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QVERIFY(desk.editor.confirmClose());
        QCOMPARE((**openModel(desk.folder.filePath("sample.circle")))[desk.node].name(), "stem");
    }

    void aNewErrorIsShownBeforeTheFileIsReplaced()
    {
        Desk desk("sample.om");
        const FileContents before = filesBelow(desk.folder.path());
        VERIFY_OK(
            applyAndWait(desk.workspace.document(), edits::OverwriteBytes{{0, 184, 1}, Bytes(QByteArray("\x07"))}));
        for (const QString button : {"Cancel", "Save Anyway"}) {
            desk.dialogs.expectMessage("errors", button);
            desk.editor.save();
            settle(desk.workspace.document());
            QCOMPARE(filesBelow(desk.folder.path()) == before, button == "Cancel");
        }
    }

    void theHistoryIsSavedAndReplayedAsOneStep()
    {
        Desk desk("sample.circle");
        desk.renameTo("first");
        desk.renameTo("second");
        const FileContents wanted = storedContents(desk.model());
        desk.dialogs.expectTyping("steps.json");
        desk.window.findChild<QAction*>("saveRecipe")->trigger();
        desk.editor.undoStack()->setIndex(0);
        settle(desk.workspace.document());

        desk.dialogs.expect([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText("steps.json");
            dialog.accept();
        });
        desk.window.findChild<QAction*>("applyRecipe")->trigger();
        settle(desk.workspace.document());
        QVERIFY(storedContents(desk.model()) == wanted);
        QCOMPARE(desk.editor.undoStack()->count(), 1);
        QCOMPARE(desk.workspace.document().recipe().steps().size(), 2U);
    }

    void aTfliteFileIsSavedAsCircle()
    {
        Desk desk("sample.tflite");
        desk.dialogs.expectTyping("other.circle");
        desk.dialogs.expectMessage("saved", "OK");
        desk.run("saveConverted");
        QCOMPARE(desk.model().formatId, "circle");
        QCOMPARE(filesBelow(desk.folder.path()).at("other.circle").mid(4, 4), "CIR0");
    }

    void saveAsAsksForAPath()
    {
        Desk desk("sample.om");
        desk.dialogs.expectTyping("copy.om");
        desk.editor.saveAs();
        settle(desk.workspace.document());
        QCOMPARE(desk.workspace.document().path(), desk.folder.filePath("copy.om"));
        QCOMPARE(filesBelow(desk.folder.path()).size(), 2U);
    }
};

TOMO_TEST(EditorTest)

} // namespace tomo

#include "EditorTest.moc"
