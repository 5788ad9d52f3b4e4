#include "ui/shell/MainWindow.h"
#include "core/drawing/Picture.h"
#include "core/export/WriteFile.h"
#include "core/items/ModelTree.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "ui/charts/Picture.h"
#include "ui/dialogs/CommandPalette.h"
#include "ui/dialogs/KeyDialog.h"
#include "ui/numbers/NumbersView.h"
#include "ui/runs/RunsView.h"
#include "ui/search/SearchBox.h"
#include "ui/shell/LoadingPage.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Views.h"
#include "ui/weights/ValueGrid.h"

#include "ui/shell/SavedPlaces.h"
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTreeView>
#include <QXmlStreamReader>

namespace tomo {

class MainWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;

    void settle() { waitUntilSettled(*m_window); }
    ModelTab& tab() { return *m_window->currentTab(); }
    const Model& model() { return *tab().workspace().model(); }
    Selection& selection() { return tab().workspace().selection(); }
    QTreeView& rowsOf(ModelTab::Panel panel) { return *tab().panel(panel)->findChild<QTreeView*>(); }

    QString open(const Fixture& files)
    {
        QString path = files.writeTo(m_folder->path());
        m_window->openPath(path);
        settle();
        return path;
    }

    void click(QAbstractItemView& rows, const QModelIndex& index)
    {
        rows.scrollTo(index);
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualRect(index).center());
        settle();
    }

    static QModelIndex rowNamed(const QTreeView& rows, const QString& name)
    {
        return rows.model()->match(rows.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key, modifiers);
        settle();
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/模型 XXXXXX");
        m_window = std::make_unique<MainWindow>();
        m_window->rememberLayout();
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1360, 840);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void aSampleOpensFromTheWelcomePageAndClosesBackToIt()
    {
        const auto lists = m_window->findChildren<QListWidget*>();
        QListWidget* list = *std::ranges::find(lists, "Samples", &QWidget::accessibleName);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        settle();
        QCOMPARE(tab().title(), samples()[0].fileName);
        QVERIFY(m_window->dock(ModelTab::TreeDock).isVisible());
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(list->isVisible());
        QVERIFY(!m_window->dock(ModelTab::TreeDock).isVisible());
    }

    void droppedFilesOpenInTabsOnceAndAreRemembered()
    {
        const QString first = open(fixture("sample.circle"));
        const QString second = fixture("sample.mindir").writeTo(m_folder->path());
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(first), QUrl::fromLocalFile(second)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        settle();
        QCOMPARE(m_window->openPaths(), QStringList({first, second}));
        QCOMPARE(preferences::recentFiles(), QStringList({second, first}));
        press(Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(model().formatId, "circle");
    }

    void treeInspectorAndHistoryShareOneSelection()
    {
        open(fixture("sample.om"));
        const NodeId node = model().kernels.front().nodes.front();
        QTreeView& tree = rowsOf(ModelTab::TreeDock);
        const auto& treeModel = static_cast<const ModelTree&>(*tree.model());
        click(tree, treeModel.find(node));
        QVERIFY(selection().current() == Item(node));

        QTreeView& facts = rowsOf(ModelTab::InspectorDock);
        click(facts, rowNamed(facts, "Kernel"));
        QVERIFY(selection().current() == Item(KernelId{0}));
        QVERIFY(treeModel.itemAt(tree.currentIndex()) == Item(KernelId{0}));
        press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(selection().current() == Item(node));

        facts.setCurrentIndex(rowNamed(facts, "Graph"));
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), model().graphs[0].name);
        click(facts, rowNamed(facts, "Range"));
        QVERIFY(selection().current() == model().itemAt(model()[node].bytes()));
        QVERIFY(tab().currentView()->inherits("tomo::HexView"));
    }

    void theFilterNarrowsTheTree()
    {
        open(fixture("sample.om"));
        QTreeView& tree = rowsOf(ModelTab::TreeDock);
        QVERIFY(rowNamed(tree, "Kernels").isValid());
        QTest::keyClicks(tab().panel(ModelTab::TreeDock)->findChild<QLineEdit*>(), "NetOutput");
        settle();
        QVERIFY(!rowNamed(tree, "Kernels").isValid());
        QVERIFY(tree.isExpanded(rowNamed(tree, model().graphs[0].name)));
    }

    void searchMarksAllHitsAndStepsThroughThem()
    {
        open(fixture("sample.circle"));
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(&m_window->searchBox(), "type:^CONV_2D$");
        press(Qt::Key_Return);
        const std::vector<NodeId> hits = tab().workspace().overlays().hits();
        QCOMPARE(std::ssize(hits), std::ranges::count(model().nodes, "CONV_2D", &Node::type));
        QVERIFY(selection().current() == Item(hits.at(0)));
        press(Qt::Key_F3);
        QVERIFY(selection().current() == Item(hits.at(1)));
        press(Qt::Key_Escape);
        QVERIFY(tab().workspace().overlays().hits().empty());
    }

    void theCommandPaletteRunsAnAction()
    {
        open(fixture("sample.om"));
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* words = m_window->findChild<CommandPalette*>()->findChild<QLineEdit*>();
        QTest::keyClicks(words, "hex");
        QTest::keyClick(words, Qt::Key_Return);
        QTRY_VERIFY(tab().currentView()->inherits("tomo::HexView"));
    }

    void everyViewShowsEveryFixtureAndFollowsTheSelection()
    {
        for (const Fixture& each : allFixtures()) {
            m_window->openSource(each.source());
            settle();
            QVERIFY2(m_window->currentTab(), qPrintable(each.name));
            for (const View view : allViews())
                QVERIFY(tab().showView(view));
            for (const Item& item :
                 std::initializer_list<Item>{NodeId{0}, WeightId{0}, TaskId{0}, ByteRange{0, 0, 4}}) {
                if (model().has(item))
                    selection().select(item);
            }
            settle();
            QVERIFY(selection().current() == Item(ByteRange{0, 0, 4}));
            m_window->closeTab(0);
        }
    }

    void noTwoActionsOfAViewShareAShortcut()
    {
        open(fixture("sample.om"));
        for (const View view : allViews()) {
            QSet<QAction*> actions;
            for (QAction* action : tab().showView(view)->actions())
                actions.insert(action);
            for (const QMenu* menu : m_window->menuWidget()->findChildren<QMenu*>()) {
                for (QAction* action : menu->actions())
                    actions.insert(action);
            }
            QSet<QKeySequence> taken;
            for (const QAction* action : actions) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(viewKind(view).name + ' ' + keys.toString()));
                    taken.insert(keys);
                }
            }
        }
    }

    void aForeignFileSaysWhyItDoesNotOpen()
    {
        const QString path = open(fixtureOf("<b>notes.om", "not a model"));
        const auto* page = qobject_cast<LoadingPage*>(m_window->tabs().currentWidget());
        QVERIFY(page && page->error());
        QVERIFY(page->error()->text().startsWith(path));
    }

    void aWrongLengthIsRepairedFromTheProblemsPanel()
    {
        const QByteArray sound = fixture("sample.om").files.begin()->second;
        QByteArray bad = sound;
        const int lengthAt = ByteView(sound).read<std::uint32_t>(76) != 0U ? 76 : 184;
        bad[lengthAt] = static_cast<char>(bad[lengthAt] ^ 1);
        const QString path = open(fixtureOf("bad.om", bad));
        QVERIFY(m_window->dock(ModelTab::ProblemsDock).isVisible());
        QTreeView& problems = rowsOf(ModelTab::ProblemsDock);
        click(problems, problems.model()->index(0, 1));
        QCOMPARE(std::get<ByteRange>(selection().current()).offset, std::uint64_t(lengthAt));

        QTest::mouseClick(tab().panel(ModelTab::ProblemsDock)->findChild<QPushButton*>(), Qt::LeftButton);
        settle();
        QVERIFY(m_window->isWindowModified());
        QCOMPARE(problems.model()->rowCount(), 0);
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!m_window->isWindowModified());
        QCOMPARE(sourceAt(path)->bytes.copy(), sound);
    }

    void aWrongKeySaysSoAndAsksAgain()
    {
        const Fixture secret = encryptedFixtures().front();
        open(secret);
        const auto enter = [&](const QByteArray& key) {
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            auto* dialog = m_window->findChild<KeyDialog*>();
            QVERIFY(dialog);
            QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_Down);
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), key.toHex(' '));
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
            settle();
        };
        enter(QByteArray(secret.key.size(), 'x'));
        QVERIFY(!m_window->currentTab());
        enter(secret.key);
        QVERIFY(m_window->currentTab());
        QCOMPARE(QSettings().allKeys(), QStringList("recentFiles"));
    }

    void aFileRewrittenWhileOpenOffersAReloadThatKeepsTheView()
    {
        const QString path = open(fixture("sample.om"));
        const ModelPtr before = tab().workspace().model();
        selection().select(NodeId{3});
        tab().showView(View::Hex);
        QVERIFY(QFile::resize(path, 100));
        auto* notice = tab().findChild<NoticeBar*>();
        QTRY_VERIFY_WITH_TIMEOUT(notice->isVisible(), 30000);
        m_window->repaint();

        fixture("sample.om").writeTo(m_folder->path());
        QTest::mouseClick(notice->findChild<QPushButton*>(), Qt::LeftButton);
        settle();
        QVERIFY(tab().workspace().model() != before);
        QVERIFY(selection().current() == Item(NodeId{3}));
        QVERIFY(tab().currentView()->inherits("tomo::HexView"));
    }

    void f2EditsTheCellThatHasTheFocus()
    {
        open(fixture("sample.circle"));
        selection().select(WeightId{0});
        auto* grid = tab().showView(View::Weights)->findChild<ValueGrid*>();
        settle();
        grid->setFocus();
        press(Qt::Key_F2);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget())
                && grid->isAncestorOf(QApplication::focusWidget()));

        ModelView* plan = tab().showView(View::Plan);
        plan->findChild<QTabBar*>("pages")->setCurrentIndex(2);
        settle();
        auto* steps = plan->findChild<QTableView*>("steps");
        steps->setCurrentIndex(steps->model()->index(0, steps->model()->columnCount() - 1));
        steps->setFocus();
        press(Qt::Key_F2);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget())
                && steps->isAncestorOf(QApplication::focusWidget()));
    }

    void controlCharactersLeaveEverySvgValid()
    {
        const QString name = QString("a\x01\x1b<&") + QChar(0xFFFF) + "z";
        const auto paint = [&](QPainter& painter, auto...) { painter.drawText(5, 20, name); };
        const QStringList paths{m_folder->filePath("chart.svg"), m_folder->filePath("view.svg")};
        VERIFY_OK(savePicture(paths[0], QWidget(), {200, 50}, paint));
        VERIFY_OK(writePicture(paths[1], nullptr, {200, 50}, paint, Progress()));
        for (const QString& path : paths) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString text;
            QXmlStreamReader xml(&file);
            while (!xml.atEnd())
                text += xml.readNext() == QXmlStreamReader::Characters ? xml.text() : QStringView();
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            QVERIFY(text.contains("<&"));
        }
    }

    void ownNumbersColourTheGraph()
    {
        open(fixture("sample.circle"));
        const QString csv = m_folder->filePath("times.csv");
        VERIFY_OK(writeFile(csv, "node;µs\n" + model().nodes[2].name().toUtf8() + ";7,5\n", nullptr));
        static_cast<RunsView*>(tab().showView(View::Runs))->numbers().load(csv);
        settle();
        QCOMPARE(tab().workspace().overlays().colouring()->values[2], 7.5);
        QTableView& rows = *tab().currentView()->findChild<QTableView*>("numbers");
        click(rows, rows.model()->index(0, 0));
        QVERIFY(selection().current() == Item(NodeId{2}));
    }

    void theWindowFitsASmallScreen()
    {
        open(fixture("sample.om"));
        m_window->dock(ModelTab::ProblemsDock).show();
        tab().showView(View::Weights);
        settle();
        const QSize fullHdAtTwiceTheScale(960, 500);
        QCOMPARE(m_window->minimumSizeHint().expandedTo(fullHdAtTwiceTheScale), fullHdAtTwiceTheScale);
        MainWindow first;
        first.rememberLayout();
        QCOMPARE(first.size().boundedTo(first.screen()->availableSize()), first.size());
    }

    void docksAreRememberedForTheNextRun()
    {
        const QString path = open(fixture("sample.om"));
        m_window->addDockWidget(Qt::RightDockWidgetArea, &m_window->dock(ModelTab::TreeDock));
        QVERIFY(m_window->close());
        MainWindow next;
        next.rememberLayout();
        next.openPath(path);
        QCOMPARE(next.dockWidgetArea(&next.dock(ModelTab::TreeDock)), Qt::RightDockWidgetArea);
    }

    void theLastTabsAndPlacesComeBack()
    {
        const QString changed = open(fixture("sample.mindir"));
        selection().select(NodeId{1});
        const QString kept = open(fixture("sample.om"));
        tab().showView(View::Weights);
        selection().select(WeightId{2});
        const QString gone = open(fixture("sample.circle"));
        m_window->tabs().setCurrentIndex(1);
        settle();
        savePlaces(*m_window);

        m_window = std::make_unique<MainWindow>();
        QVERIFY(QFile::remove(gone) && replaceFromOutside(changed, fixture("sample.circle").files.begin()->second));
        restorePlaces(*m_window);
        settle();
        QCOMPARE(m_window->openPaths(), (QStringList{changed, kept}));
        QCOMPARE(tab().currentViewName(), "weights");
        QVERIFY(selection().current() == Item(WeightId{2}));
        m_window->tabs().setCurrentIndex(0);
        QVERIFY(selection().current() == Item());
    }
};

TOMO_TEST(MainWindowTest)

} // namespace tomo

#include "MainWindowTest.moc"
