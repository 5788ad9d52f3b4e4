#pragma once

#include "ui/shell/MainWindow.h"

class QToolBar;
class QUndoGroup;

namespace tomo {

/// The window's menus and tool bar. They follow the present tab and its view.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    explicit WindowMenus(MainWindow& window);

private:
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeGoMenu();
    void makeToolsMenu();
    void makeHelpMenu();
    void finishBars();
    void addChoices(QMenu& menu, const QList<std::pair<QString, QString>>& choices, const QString& chosen,
                    const std::function<void(const QString&)>& choose);
    /// An action that is enabled only while a model is shown.
    QAction* addTabAction(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                          const std::function<void(ModelTab&)>& act, const QString& iconName = {});
    void follow();

    MainWindow& m_window;
    QToolBar* m_bar;
    QUndoGroup* m_undo;
    QMenu* m_editMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QAction* m_viewEnd = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QList<QAction*> m_tabActions;
    QList<QPointer<QAction>> m_borrowed; ///< Those of the present editor and view.
};

} // namespace tomo
