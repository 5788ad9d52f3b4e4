#pragma once

#include "ui/view/ModelView.h"

class QLabel;
class QTreeView;

namespace tomo {

class FileChooser;
class FileMap;
class RegionDelegate;
class ReportTree;
class SizePanel;
class MappedRegion;

/// Where everything lies in a model's files: a map, a table and a chart of sizes.
class PartitionsView : public ModelView {
    Q_OBJECT

public:
    explicit PartitionsView(Workspace& workspace, QWidget* parent = nullptr);

    void expandAll() override;

private:
    QLayout* makeBar();
    void setUpTree();
    void showMap(bool keepsView);
    void rememberExpanded();
    void followSelection();
    void mark(const MappedRegion* region);
    void choose(const MappedRegion& region);
    void chooseNextFlaw();
    void showMenu(const QPoint& globalPoint);

    FileChooser* m_files;
    QLabel* m_summary;
    FileMap* m_map;
    ReportTree* m_table;
    RegionDelegate* m_delegate;
    QTreeView* m_tree;
    SizePanel* m_sizes;
    QAction* m_nextFlaw = nullptr;
    QList<QAction*> m_regionActions;
    std::vector<QList<int>> m_expanded; ///< Rows from the top down, to carry over an edit.
    bool m_expandsAll = false;
    bool m_isMarking = false;
};

} // namespace tomo
