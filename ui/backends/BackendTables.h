#pragma once

#include "core/analysis/Crossings.h"
#include "core/formats/one/Partitioner.h"
#include "core/workspace/Workspace.h"

#include <QSplitter>

class QLabel;
class QTabWidget;

namespace tomo {

class ReportView;

/// One way of dividing a model's nodes, with all that follows from it. Built off the GUI thread.
struct Division {
    ModelPtr model;
    std::shared_ptr<const Colouring> colouring;
    std::vector<one::Piece> pieces;
    std::vector<std::vector<NodeId>> members;
    std::vector<Crossing> crossings;
    std::size_t unstated = 0; ///< Operators that belong to no class.
};

/// The legend of a division, what crosses its boundaries, and its pieces.
class BackendTables : public QSplitter {
    Q_OBJECT

public:
    explicit BackendTables(Workspace& workspace);

    void present(const std::shared_ptr<const Division>& division);

signals:
    void pieceActivated(const QString& file);

private:
    void showLegend();
    void showCrossings();
    void showTensors();
    void showPieces();

    ReportView* m_legend;
    ReportView* m_crossings;
    ReportView* m_tensors;
    ReportView* m_pieces;
    QLabel* m_unstated;
    QTabWidget* m_details;
    std::shared_ptr<const Division> m_division;
};

} // namespace tomo
