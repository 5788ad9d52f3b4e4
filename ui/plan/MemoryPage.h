#pragma once

#include "core/workspace/Workspace.h"
#include "ui/plan/PlanScene.h"

#include <QSplitter>

class QTabWidget;

namespace tomo {

class LiveBytesChart;
class MemoryMap;
class ReportView;

/// One arena's map and chart, above lists of what is live, what is wrong and what is shared.
class MemoryPage : public QSplitter {
    Q_OBJECT

public:
    explicit MemoryPage(Workspace& workspace);

    /// A null scene clears it.
    void present(const PlanScenePtr& scene, std::uint32_t arena);
    /// Lists the blocks that are live at a step.
    void showStep(std::uint32_t step);
    void showPeak();
    MemoryMap& map() const { return *m_map; }

signals:
    /// A list names a block of another arena.
    void arenaRequested(std::uint32_t arena);

private:
    void listLive(std::uint32_t step);
    void listFindings();
    void showBlock(std::uint32_t block);

    MemoryMap* m_map;
    LiveBytesChart* m_chart;
    QTabWidget* m_lists;
    ReportView* m_live;
    ReportView* m_errors;
    ReportView* m_sharing;
    PlanScenePtr m_scene;
    std::uint32_t m_arena = 0;
    std::vector<std::uint32_t> m_liveBlocks;
};

} // namespace tomo
