#pragma once

#include "core/items/FactTree.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace tomo {

/// Everything about the selected item. Names and byte ranges are links.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

signals:
    void attributeEditRequested(const tomo::Item& item, const tomo::Attribute& attribute);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectRows();
    void fitColumns();
    void refresh();
    void present(Description description);
    void follow(const QModelIndex& index);
    void edit(const QModelIndex& index);
    void showMenu(const QPoint& point);

    Workspace& m_workspace;
    FactTree m_facts{this};
    Job m_job{this};
    QLabel* m_kind;
    QLineEdit* m_title;
    QLabel* m_summary;
    QTreeView* m_rows;
    QHash<QString, bool> m_openGroups; ///< What the user folded or unfolded stays so for the next item.
};

} // namespace tomo
