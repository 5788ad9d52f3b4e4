#pragma once

#include "core/reports/Report.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace tomo {

/// What the pages of RunsView share: a bar of actions, an answer, notes, and a body that appears with the results.
class RunPage : public QWidget {
    Q_OBJECT
protected:
    explicit RunPage(Workspace& workspace);

    QAction* addButton(const QString& name, const QString& text, const QString& iconName,
                       const std::function<void()>& act);
    /// A button that asks for a file or for a folder.
    QAction* addPathButton(const QString& name, const QString& text, const std::function<void(const QString&)>& take);
    QAction* addGraphButton(const std::function<Colouring()>& colouring);
    /// At the right end of the bar.
    void addTool(QWidget* tool);
    void setBody(QWidget* body);

    /// Shows only `text`, which says what to do.
    void invite(const QString& text);
    void answer(const QString& text, QStringList notes);
    /// The rows of a report of an earlier revision stand for what their items have become.
    Report inPresent(Report report, const ModelPtr& then) const;
    Item inPresent(const Item& item, const Model& then) const;

    Workspace& m_workspace;

private:
    QBoxLayout* m_buttons;
    QBoxLayout* m_bar;
    QBoxLayout* m_layout;
    QLabel* m_answer;
    QLabel* m_notes;
    QLabel* m_invitation;
    QWidgetList m_withResults;
};

} // namespace tomo
