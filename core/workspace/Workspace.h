#pragma once

#include "core/edit/Document.h"
#include "core/operators/Assumptions.h"
#include "core/workspace/Overlays.h"
#include "core/workspace/RunResults.h"
#include "core/workspace/Selection.h"

namespace tomo {

/// In the order of their tabs.
enum class View : std::uint8_t { Graph, Partitions, Plan, Origins, Weights, Hex, Costs, Backends, Runs, Compare };

/// What all views of one open model share, and their way to ask the window for something.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(ModelPtr model, QObject* parent = nullptr);

    const ModelPtr& model() const { return m_document.model(); }
    Document& document() { return m_document; }
    Selection& selection() { return m_selection; }
    Overlays& overlays() { return m_overlays; }
    RunResults& runs() { return m_runs; }

    const Assumptions& assumptions() const { return m_assumptions; }
    void setAssumptions(const Assumptions& assumptions);

    /// A second model has come into the views, as in a comparison.
    void noteCompanion(const ModelPtr& other);
    /// What a table or picture of the views is written as coming from: the model, or a companion that is encrypted.
    ModelPtr exportSource() const;

    /// Selects `item` and asks for the view that shows it best.
    void reveal(const Item& item);

signals:
    /// The document has a new model, and the selection has been carried over to it.
    void modelChanged(const tomo::ModelPtr& previous);

    /// Shapes, costs and the estimated plan are now others.
    void assumptionsChanged();
    void viewRequested(tomo::View view);
    void openRequested(const tomo::Source& source);
    /// From a view that has read an edit from the user; the editor confirms, applies and reports it.
    void editRequested(const tomo::Edit& edit);
    void statusMessage(const QString& text);
    void failed(const tomo::Error& error);

private:
    void carrySelection(const ModelPtr& previous);

    Document m_document;
    Assumptions m_assumptions;
    Selection m_selection;
    Overlays m_overlays;
    RunResults m_runs;
    ModelPtr m_secretCompanion;
};

} // namespace tomo
