#pragma once

#include "core/items/ModelTree.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QLineEdit;
class QTreeView;

namespace tomo {

/// The model tree under its filter.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(Workspace& workspace);

private:
    void connectRows();
    std::optional<Item> itemAt(const QModelIndex& index) const;
    void rememberOpenFolders(const QModelIndex& parent, const QString& path);
    void openFolders(const QModelIndex& parent, const QString& path, int& rowsLeft);
    void followSelection();

    Workspace& m_workspace;
    ModelTree m_tree{this};
    QLineEdit* m_filter;
    QTreeView* m_rows;
    QSet<QString> m_openFolders{"/", "//" + Text::tr("Graphs")};
    bool m_isFiltered = false;
    bool m_isFollowing = false;
};

} // namespace tomo
