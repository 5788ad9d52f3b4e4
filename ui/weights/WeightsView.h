#pragma once

#include "ui/view/ModelView.h"

class QLabel;
class QLineEdit;
class QProgressBar;
class QStackedLayout;
class QTableView;
class QTimer;

namespace tomo {

class TensorPanel;
class WeightFiles;
class ReportTable;
class WeightScan;

/// A table of all weights with their statistics, above the values of the one that is picked.
class WeightsView : public ModelView {
    Q_OBJECT

public:
    /// The columns of weightsReport() in the window.
    enum WeightColumn {
        Name,
        User,
        Type,
        Dimensions,
        Size,
        Min,
        Max,
        Mean,
        Deviation,
        Zeros,
        Nans,
        Infinities,
        ColumnCount
    };

    explicit WeightsView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newTableArea();
    void setUpTable();
    void takeModel(const ModelPtr& previous);
    void followSelection();
    void showWeight(WeightId weight);
    void markRow();
    void fitColumns();
    void showScan();
    void takeFigures();
    WeightId weightAt(const QModelIndex& index) const;
    void openCell(const QModelIndex& index);
    void goToNextFault();
    void showMenu(const QPoint& position);

    WeightScan* m_scan;
    ReportTable* m_weights;
    WeightFiles* m_files;
    QStackedLayout* m_pages;
    QLineEdit* m_filter;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QTimer* m_progressTimer;
    QTableView* m_table;
    TensorPanel* m_panel;
    QAction* m_faultAction;
    bool m_isMarking = false;
    bool m_hasUserWidths = false;
};

} // namespace tomo
