#include "core/workspace/Workspace.h"

#include "core/model/Lookup.h"
#include <tuple>

#include <utility>

namespace tomo {
namespace {

// By name where that still exists; otherwise by position, which is how a renamed item is found.
Item counterpart(const Item& item, const Model& previous, const Model& model)
{
    const QString name = previous.nameOf(item);
    if (model.has(item) && model.nameOf(item) == name)
        return item;
    // A node may have the name of its result.
    if (const auto tensor = findTensor(model, name); tensor && std::holds_alternative<TensorId>(item))
        return *tensor;
    if (const auto named = findItem(model, name); named && named->index() == item.index())
        return *named;
    return model.has(item) && model.nodes.size() == previous.nodes.size() ? item : Item();
}

} // namespace

Workspace::Workspace(ModelPtr model, QObject* parent)
    : QObject(parent)
    , m_document(std::move(model), this)
    , m_runs(m_document.model())
{
    connect(&m_document, &Document::modelChanged, this, [this] {
        // An edit may have taken away what an assumption names. The views hear of the new model next.
        Assumptions kept;
        for (const QString& text : m_assumptions.texts())
            std::ignore = kept.add(*this->model(), text);
        m_assumptions = kept;
    });
    connect(&m_document, &Document::modelChanged, this, &Workspace::carrySelection);
}

void Workspace::setAssumptions(const Assumptions& assumptions)
{
    if (std::exchange(m_assumptions, assumptions) != assumptions)
        emit assumptionsChanged();
}

void Workspace::noteCompanion(const ModelPtr& other)
{
    if (other && isSecret(*other))
        m_secretCompanion = other;
}

ModelPtr Workspace::exportSource() const
{
    return moreSecret(model(), m_secretCompanion);
}

void Workspace::reveal(const Item& item)
{
    const Item target = item; // `item` may lie in a view's rows, which the selection can change.
    m_selection.select(target);
    if (std::holds_alternative<WeightId>(target))
        emit viewRequested(View::Weights);
    else if (std::holds_alternative<TaskId>(target))
        emit viewRequested(View::Plan);
    else if (std::holds_alternative<NodeId>(target) || std::holds_alternative<TensorId>(target)
             || std::holds_alternative<GraphId>(target))
        emit viewRequested(View::Graph);
    else if (!model()->bytesOf(target).isNull())
        emit viewRequested(View::Hex);
}

void Workspace::carrySelection(const ModelPtr& previous)
{
    {
        // No view may hear of an id before it has heard of the model that the id belongs to.
        const QSignalBlocker quietSelection(m_selection);
        const QSignalBlocker quietOverlays(m_overlays);
        m_selection.reset(counterpart(m_selection.current(), *previous, *model()));
        m_overlays.setHits({});
        m_overlays.carryColouring(previous, *model());
        m_runs.follow(model());
    }
    emit modelChanged(previous);
    emit m_overlays.hitsChanged();
    emit m_overlays.colouringChanged();
    emit m_runs.timingChanged();
    emit m_selection.changed();
}

} // namespace tomo
