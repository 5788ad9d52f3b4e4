#pragma once

#include "core/items/FactTree.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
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
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectRows();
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
    QPushButton* m_openForm;
    QTreeView* m_rows;
    int m_rowWidth = 0;
    QHash<QString, bool> m_openGroups; ///< What the user folded or unfolded stays so for the next item.
};

} // namespace tomo
