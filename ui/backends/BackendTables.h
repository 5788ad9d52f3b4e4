#pragma once

#include "core/analysis/backends/Division.h"
#include "core/workspace/Workspace.h"

#include <QSplitter>

class QLabel;
class QPushButton;
class QTabWidget;

namespace tomo {

class ReportView;

/// The legend of a division, what crosses its boundaries, and its pieces.
class BackendTables : public QSplitter {
    Q_OBJECT

public:
    explicit BackendTables(Workspace& workspace);

    void present(const DivisionPtr& division);

signals:
    void pieceActivated(const QString& file);
    void mergeRequested(const std::vector<tomo::Island>& islands);

private:
    ReportView* m_legend;
    ReportView* m_crossings;
    ReportView* m_tensors;
    ReportView* m_pieces;
    ReportView* m_islands;
    QPushButton* m_merge;
    QLabel* m_unstated;
    QTabWidget* m_lists;
    DivisionPtr m_division;
};

} // namespace tomo
