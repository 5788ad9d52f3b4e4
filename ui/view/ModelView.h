#pragma once

#include "core/workspace/Workspace.h"

#include <QMenu>
#include <QWidget>

namespace tomo {

/// One of the pages in the middle of the window, made when it is first shown. Its QWidget::actions() appear in
/// the View menu and the command palette. Its Jobs are its children, at any depth: the window shows their progress,
/// and a screenshot waits for them.
class ModelView : public QWidget {
    Q_OBJECT

public:
    explicit ModelView(Workspace& workspace, QWidget* parent = nullptr)
        : QWidget(parent)
        , m_workspace(workspace)
    {
    }

    Workspace& workspace() const { return m_workspace; }
    /// For `--expand-all`; may be called straight after construction.
    virtual void expandAll() {}
    /// For `--view diff` with two models.
    virtual void compareWith(const ModelPtr&) {}

protected:
    Workspace& m_workspace;
};

} // namespace tomo
