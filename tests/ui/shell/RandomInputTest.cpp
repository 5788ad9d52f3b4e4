#include "core/formats/protobuf/Wire.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Views.h"
#include "ui/theme/Look.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QProgressDialog>
#include <QRandomGenerator>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>
#include <QUrl>
#include <QWindow>

namespace tomo {
namespace {

/// Presses keys and buttons through the window system's queue, so that shortcuts, focus and grabs work as for a user.
class RandomUser : public QObject {
public:
    RandomUser(MainWindow& window, std::uint32_t seed)
        : m_window(window)
        , m_random(seed)
        , m_answers(seed)
    {
        connect(&m_timer, &QTimer::timeout, this, [this] {
            // An answer may open the next dialog, and a timer does not fire again from within its own handler.
            QMetaObject::invokeMethod(this, &RandomUser::answer, Qt::QueuedConnection);
        });
        m_timer.start(2);
    }

    void act(QWidget& view)
    {
        QList<QWidget*> widgets = (m_random.bounded(4) == 0 ? m_window : view).findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* each) { return each->isWindow() || each->visibleRegion().isEmpty(); });
        QWidget* widget = widgets.isEmpty() ? &view : widgets[m_random.bounded(widgets.size())];
        const QPoint at = pointIn(*widget);
        QWindow* window = m_window.windowHandle();
        const int choice = m_random.bounded(20);
        if (choice < 5) {
            QTest::mouseClick(window, Qt::LeftButton, modifiers(m_random), at);
        } else if (choice < 7) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, at);
        } else if (choice < 8) {
            const QPoint to = pointIn(*widget);
            QTest::mousePress(window, Qt::LeftButton, {}, at);
            QTest::mouseMove(window, to);
            QTest::mouseRelease(window, Qt::LeftButton, {}, to);
        } else if (choice < 11) {
            sendOther(*widget, widget->mapFrom(&m_window, at), choice - 8);
        } else {
            widget->setFocus();
            for (int count = m_random.bounded(1, 5); count > 0; --count)
                QTest::keyClick(window, key(m_random), modifiers(m_random));
        }
        answer();
        // Sometimes the next input comes while jobs still run.
        if (m_random.bounded(3) > 0)
            waitUntilSettled(m_window);
    }

private:
    static Qt::Key key(QRandomGenerator& random)
    {
        using namespace Qt;
        constexpr Key common[] = {Key_Up,     Key_Down,     Key_Left,  Key_Right, Key_Home,   Key_End,       Key_PageUp,
                                  Key_Return, Key_PageDown, Key_Space, Key_Tab,   Key_Escape, Key_Backspace, Key_Delete,
                                  Key_F2,     Key_C,        Key_A,     Key_Z,     Key_Menu};
        const int kind = random.bounded(10);
        return kind < 6 ? common[random.bounded(int(std::size(common)))]
            : kind < 7  ? Key(Key_F1 + random.bounded(12))
                        : Key(Key_Space + random.bounded(Key_Underscore - Key_Space));
    }

    static Qt::KeyboardModifiers modifiers(QRandomGenerator& random)
    {
        const Qt::KeyboardModifiers held[] = {Qt::ControlModifier, Qt::ControlModifier, Qt::ShiftModifier,
                                              Qt::AltModifier, Qt::ControlModifier | Qt::ShiftModifier};
        const std::size_t choice = random.bounded(12);
        return choice < std::size(held) ? held[choice] : Qt::NoModifier;
    }

    QPoint pointIn(const QWidget& widget)
    {
        const int x = m_random.bounded(std::max(1, widget.width()));
        const int y = m_random.bounded(std::max(1, widget.height()));
        const QPoint at = widget.mapTo(&m_window, QPoint(x, y));
        return {std::clamp(at.x(), 1, m_window.width() - 1), std::clamp(at.y(), 1, m_window.height() - 1)};
    }

    void sendOther(QWidget& widget, QPoint at, int kind)
    {
        const QPoint global = widget.mapToGlobal(at);
        QContextMenuEvent menu(m_random.bounded(2) ? QContextMenuEvent::Mouse : QContextMenuEvent::Keyboard, at,
                               global);
        QHelpEvent tip(QEvent::ToolTip, at, global);
        const QPoint turn(0, m_random.bounded(-5, 6) * 120);
        QWheelEvent wheel(at, global, {}, turn, {}, modifiers(m_random), Qt::NoScrollPhase, false);
        QEvent* const events[] = {&menu, &tip, &wheel};
        QApplication::sendEvent(&widget, events[kind]);
    }

    /// Picks an entry of a menu, and types into a dialog. File dialogs are only cancelled.
    void answer()
    {
        QPointer<QWidget> top = QApplication::activePopupWidget();
        const bool isPopup = top != nullptr;
        if (!isPopup)
            top = QApplication::activeModalWidget();
        if (!top || qobject_cast<QProgressDialog*>(top) || top->property("isBeingAnswered").toBool())
            return;
        top->setProperty("isBeingAnswered", true);
        for (int left = qobject_cast<QFileDialog*>(top) ? -1 : m_answers.bounded(12);
             left >= 0 && top && top->isVisible(); --left)
            QTest::keyClick(top->windowHandle(), left == 0 ? Qt::Key_Return : isPopup ? Qt::Key_Down : key(m_answers));
        if (top) {
            top->setProperty("isBeingAnswered", false);
            top->close();
        }
    }

    MainWindow& m_window;
    QRandomGenerator m_random;
    QRandomGenerator m_answers;
    QTimer m_timer;
};

/// One operator, and no weights, plan or origins.
QByteArray bareModel()
{
    const QByteArray node = wire::textField(1, "x") + wire::textField(2, "y") + wire::textField(4, "Abs");
    const QByteArray graph = wire::bytesField(1, node) + wire::bytesField(11, wire::textField(1, "x"))
        + wire::bytesField(12, wire::textField(1, "y"));
    return wire::integerField(1, 8) + wire::bytesField(7, graph) + wire::bytesField(8, wire::integerField(2, 17));
}

} // namespace

/// TOMOGRAPH_SEED and TOMOGRAPH_STEPS give other and longer runs.
class RandomInputTest : public QObject {
    Q_OBJECT

    /// Full ones, a bare one, and one of which only the header is left.
    static std::vector<Fixture> models()
    {
        return {fixture("sample.om"), fixture("sample.circle"), fixture("sample.mindir"),
                fixtureOf("bare.onnx", bareModel()),
                fixtureOf("empty.om", fixture("sample.om").files.begin()->second.left(256))};
    }

public slots:
    void openNothing(const QUrl&) {}

private slots:
    // F1 would start another program.
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "openNothing"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void copyingInAnEmptyTableDoesNothing()
    {
        Workspace workspace(fixtureOf("bare.onnx", bareModel()).read());
        QApplication::clipboard()->setText("before");
        for (const View kind : allViews()) {
            const std::unique_ptr<ModelView> view(createView(kind, workspace));
            waitUntilSettled(*view);
            for (QTableView* table : view->findChildren<QTableView*>()) {
                if (table->model()->rowCount() > 0)
                    continue;
                QTest::mouseClick(table->viewport(), Qt::LeftButton);
                QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
            }
        }
        QCOMPARE(QApplication::clipboard()->text(), "before");
    }

    void noInputCrashesAView_data()
    {
        QTest::addColumn<int>("model");
        QTest::addColumn<View>("view");
        const std::vector<Fixture> all = models();
        for (int model = 0; model < std::ssize(all); ++model) {
            for (const View view : allViews())
                QTest::addRow("%s %s", qPrintable(all[model].name), qPrintable(viewKind(view).name)) << model << view;
        }
    }

    void noInputCrashesAView()
    {
        QFETCH(int, model);
        QFETCH(View, view);
        QSettings().clear();
        const QTemporaryDir folder;
        const QString path = models()[model].writeTo(folder.path());
        MainWindow window;
        window.resize(1100, 700);
        RandomUser user(window, qChecksum(QTest::currentDataTag()) + qEnvironmentVariableIntValue("TOMOGRAPH_SEED"));
        const int steps =
            qEnvironmentVariableIsSet("TOMOGRAPH_STEPS") ? qEnvironmentVariableIntValue("TOMOGRAPH_STEPS") : 30;
        for (int step = 0; step < steps; ++step) {
            // Keys also close the window and its tabs, and lead to other views.
            window.show();
            window.activateWindow();
            if (!window.currentTab()) {
                window.openPath(path);
                waitUntilSettled(window);
            }
            QVERIFY(window.currentTab());
            Workspace& workspace = window.currentTab()->workspace();
            QVERIFY(workspace.selection().current() == Item()
                    || workspace.model()->has(workspace.selection().current()));
            ModelView* shown = window.currentTab()->showView(view);
            if (step == 0 && view == View::Compare)
                shown->compareWith(fixture("sample.tflite").read());
            QCoreApplication::processEvents();
            user.act(*shown);
        }
        waitUntilSettled(window);
    }

    void cleanup() { applyTheme(Theme::light()); }
};

TOMO_TEST(RandomInputTest)

} // namespace tomo

#include "RandomInputTest.moc"
