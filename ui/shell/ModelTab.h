#pragma once

#include "ui/shell/DiskWatcher.h"
#include "ui/view/ModelView.h"

#include <QWidget>

class QTabWidget;

namespace tomo {

class Editor;
class ModelLoader;
class NoticeBar;
class ProblemsPanel;

/// One open model: its views, and the panels that the window's docks show for it.
class ModelTab : public QWidget {
    Q_OBJECT

public:
    enum Panel { TreeDock, InspectorDock, ProblemsDock, HistoryDock, PanelCount };

    ModelTab(const ModelPtr& model, std::optional<View> view, QWidget* window);
    ~ModelTab() override;

    Workspace& workspace() { return m_workspace; }
    Editor& editor() { return *m_editor; }
    QWidget* panel(Panel panel) const { return m_panels[panel]; }
    const ProblemsPanel& problems() const { return *m_problems; }
    QString title() const;

    /// Makes the view if need be.
    ModelView* showView(View view);
    ModelView* currentView() const;
    QString currentViewName() const;
    /// Reads the files again, after asking about unsaved edits.
    void reload();

signals:
    void viewChanged();
    void titleChanged();

private:
    void makePanels();
    void watchDisk();
    void makeCurrentView();

    Workspace m_workspace;
    DiskWatcher m_watcher{this};
    Editor* m_editor;
    ModelLoader* m_loader;
    NoticeBar* m_notice;
    QTabWidget* m_views;
    ProblemsPanel* m_problems = nullptr;
    std::array<QWidget*, PanelCount> m_panels{};
};

} // namespace tomo
