#pragma once

#include "core/workspace/Workspace.h"

#include <QSplitter>

class QLabel;

namespace tomo {

class GraphView;

/// Two canvases side by side. Selecting on one marks the counterparts on the other. The side that shows the
/// document's own model also shares the window's selection.
class LinkedGraphs : public QSplitter {
    Q_OBJECT

public:
    struct Side {
        ModelPtr model;
        QString caption;
        Colouring colouring;
    };
    using Counterparts = std::function<std::vector<Item>(int side, const Item& item)>;

    explicit LinkedGraphs(Workspace& workspace);
    ~LinkedGraphs() override;

    void present(const Side& left, const Side& right, Counterparts counterparts);
    /// Selects an item of one side, and its counterparts on the other.
    void select(int side, const Item& item);
    /// Null before anything is presented.
    Workspace* side(int side) const { return m_panes[side].workspace.get(); }

signals:
    /// On a canvas or anywhere else in the window, but not through select().
    void picked(int side, const tomo::Item& item);

private:
    struct Pane {
        QLabel* caption = nullptr;
        std::unique_ptr<Workspace> workspace;
        std::unique_ptr<GraphView> view;
    };

    void makeCanvas(int side, const ModelPtr& model);
    bool isOwn(int side) const
    {
        return m_panes[side].workspace && m_panes[side].workspace->model() == m_workspace.model();
    }
    void follow(int side, const Item& item);

    Workspace& m_workspace;
    Pane m_panes[2];
    Counterparts m_counterparts;
    bool m_isSyncing = false;
};

/// What the user calls a model: the name of its file or folder.
QString fileTitleOf(const Model& model);

} // namespace tomo
