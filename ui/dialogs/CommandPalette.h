#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QListWidget;

namespace tomo {

/// Reaches every action in the menus by typing words of its name.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QList<QAction*>& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& path);
    void narrow();
    void run();

    QLineEdit* m_words;
    QListWidget* m_list;
    QList<QPointer<QAction>> m_actions; ///< By row.
};

} // namespace tomo
