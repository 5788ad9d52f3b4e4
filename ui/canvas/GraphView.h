#pragma once

#include "core/bytes/Result.h"
#include "ui/view/ModelView.h"

class QLabel;

namespace tomo {

class Canvas;
class FocusBar;
class GraphNavigator;
class Job;

/// The graphs of an open model, drawn, with the commands that move through them.
class GraphView : public ModelView {
    Q_OBJECT

public:
    explicit GraphView(Workspace& workspace, QWidget* parent = nullptr);

    void expandAll() override;

    Canvas& canvas() const { return *m_canvas; }
    GraphNavigator& navigator() const { return *m_navigator; }
    /// In the background, as SVG, PNG or PDF; the open model is told how it went.
    void exportPicture(const QString& path, bool isWhole);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Condition = std::function<bool()>;

    /// `name` is the action's object name.
    QAction* command(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                     const std::function<void()>& run, const Condition& isPossible = {});
    void addZoomCommands();
    void addFoldCommands(QMenu& menu);
    void addFocusCommands(QMenu& menu);
    void addOptions(QMenu& menu);
    void addExportCommands(QMenu& menu);
    std::uint32_t currentRepeat() const;
    void showMenu(std::uint32_t box, Item item, QPoint position);

    Canvas* m_canvas;
    GraphNavigator* m_navigator;
    FocusBar* m_focusBar;
    Job* m_exportJob;
    QMenu* m_foldMenu;
    QMenu* m_focusMenu;
    QLabel* m_colourLabel;
};

} // namespace tomo
