#pragma once

#include "core/jobs/Job.h"
#include "core/tensor/Distribution.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;
class QTreeWidget;

namespace tomo {

class ChartView;
class HeatMap;
class PlaneChooser;
class ValueGrid;

/// The ways to look at a tensor's values: a grid, a heat map, a histogram, ranges per channel and outliers.
class TensorTabs : public QWidget {
    Q_OBJECT

public:
    enum Tab { Values, Heat, Histogram, Channels, Outliers };

    explicit TensorTabs(QWidget* parent = nullptr);

    void setValues(const TensorValues& values);
    /// Only the grid, with each byte in hexadecimal.
    void setBytes(const Bytes& bytes);
    /// Of the present values. The charts wait for these.
    void setStatistics(const Statistics& statistics);
    /// Makes an element the current one of the grid.
    void goTo(std::int64_t index);
    ValueGrid& grid() const { return *m_grid; }

private:
    void showPlane();
    void showTab();
    void findDistribution();
    void showDistribution();
    void setNumeric(bool isNumeric);

    Job* m_job;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    PlaneChooser* m_chooser;
    QCheckBox* m_logarithmic;
    QComboBox* m_channelAxis;
    QLabel* m_outlierCount;
    QToolButton* m_save;
    ValueGrid* m_grid;
    HeatMap* m_heatMap;
    ChartView* m_histogram;
    ChartView* m_channels;
    QTreeWidget* m_outliers;
    std::optional<TensorValues> m_values;
    std::optional<Statistics> m_statistics;
    std::optional<Distribution> m_distribution;
};

} // namespace tomo
