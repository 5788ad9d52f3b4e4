#pragma once

#include "core/analysis/ByteMapSizes.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QListWidget;

namespace tomo {

class ChartView;
class Job;

/// Why a file is as big as it is: a chart, and the weights that it need not hold.
class SizePanel : public QWidget {
    Q_OBJECT

public:
    explicit SizePanel(Workspace& workspace, QWidget* parent = nullptr);

    /// A null map empties it.
    void present(std::uint32_t file, const std::shared_ptr<const ByteMap>& map);

private:
    void showShares(const std::vector<SizeShare>& shares, std::uint64_t whole);

    Workspace& m_workspace;
    Job* m_job;
    ChartView* m_chart;
    QListWidget* m_waste;
};

} // namespace tomo
