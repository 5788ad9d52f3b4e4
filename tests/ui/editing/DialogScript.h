#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTest>
#include <QTimer>
#include <deque>

namespace tomo {

/// Answers modal dialogs in the order in which they appear. One that is not expected fails the test.
class DialogScript : public QObject {
public:
    DialogScript()
    {
        connect(&m_timer, &QTimer::timeout, this, [this] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("isAnswered").toBool())
                return;
            dialog->setProperty("isAnswered", true);
            // An answer may open the next dialog, and a timer does not fire again from within its own handler.
            QMetaObject::invokeMethod(dialog, [this, dialog] { answer(*dialog); }, Qt::QueuedConnection);
        });
        m_timer.start(5);
    }

    /// A dialog that is still open after its step is cancelled.
    void expect(std::function<void(QDialog&)> step) { m_steps.push_back(std::move(step)); }
    void expectMessage(const QString& text, const QString& button)
    {
        expect([text, button](QDialog& dialog) {
            const auto* box = qobject_cast<QMessageBox*>(&dialog);
            QVERIFY(box);
            QVERIFY2(box->text().contains(text), qPrintable(box->text()));
            for (QAbstractButton* each : box->buttons()) {
                if (each->text().remove('&').contains(button))
                    QTest::mouseClick(each, Qt::LeftButton);
            }
        });
    }
    /// Types over the field that has the focus, and presses Enter.
    void expectTyping(const QString& text)
    {
        expect([text](QDialog& dialog) { typeAndEnter(dialog, text); });
    }
    bool isDone() const { return m_steps.empty(); }

    static void typeAndEnter(QDialog& dialog, const QString& text)
    {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog.focusWidget(), text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    }

private:
    void answer(QDialog& dialog)
    {
        if (m_steps.empty()) {
            const auto* box = qobject_cast<QMessageBox*>(&dialog);
            QTest::qFail(qPrintable("Unexpected dialog: " + (box ? box->text() : dialog.windowTitle())), __FILE__,
                         __LINE__);
        } else {
            const auto step = std::move(m_steps.front());
            m_steps.pop_front();
            step(dialog);
        }
        if (dialog.isVisible())
            dialog.reject();
    }

    QTimer m_timer;
    std::deque<std::function<void(QDialog&)>> m_steps;
};

/// Shown, active and at the least size that a view must fit.
inline bool showSmall(QWidget& view)
{
    view.resize(700, 450);
    view.show();
    view.activateWindow();
    return QTest::qWaitForWindowActive(&view) && view.size() == QSize(700, 450);
}

inline QAction* actionWithText(const QWidget& view, const QString& text)
{
    const QList<QAction*> actions = view.actions();
    return *std::ranges::find(actions, text, &QAction::text);
}

} // namespace tomo
