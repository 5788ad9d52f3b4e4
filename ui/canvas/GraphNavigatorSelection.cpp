// How clicks on the canvas and the shared selection follow each other.

#include "ui/canvas/GraphNavigator.h"

#include <QScopedValueRollback>

namespace tomo {

void GraphNavigator::activate(std::uint32_t index)
{
    if (!isCurrent() || index == Scene::none)
        return;
    const Scene& scene = *m_canvas.scene();
    const Scene::Box& box = scene.boxes[index];
    if (box.kind != Scene::Box::Kind::Unit)
        return setFold(box.id, box.kind == Scene::Box::Kind::Closed ? Fold::Open : Fold::Closed);
    const NodeId node = scene.flow().units[box.id].node;
    if (node != NodeId::None && !scene.model()[node].subgraphs().empty()
        && scene.model()[node].subgraphs()[0] != GraphId::None)
        enter(scene.model()[node].subgraphs()[0]);
}

void GraphNavigator::click(std::uint32_t index, const CardPart& part, Qt::KeyboardModifiers modifiers)
{
    if (!isCurrent())
        return;
    const ScenePtr scene = m_canvas.scene();
    const Scene::Box& box = scene->boxes[index];
    const bool isUnit = box.kind == Scene::Box::Kind::Unit;
    if (isUnit && modifiers & Qt::ControlModifier && scene->flow().units[box.id].node != NodeId::None)
        return m_workspace.selection().toggle(scene->flow().units[box.id].node);
    switch (part.kind) {
    case CardPart::Kind::Toggle:
        return activate(index);
    case CardPart::Kind::Previous:
        return stepInstance(box.id, -1);
    case CardPart::Kind::Next:
        return stepInstance(box.id, 1);
    case CardPart::Kind::DifferenceMark:
        return showNextDifference(box.id);
    case CardPart::Kind::Row:
        if (const auto* graph = std::get_if<GraphId>(&part.item))
            return enter(*graph);
        if (const auto* tensor = std::get_if<TensorId>(&part.item); tensor && !isInline(scene->model(), *tensor))
            return m_workspace.selection().select(part.item);
        selectInPlace(part.item);
        break;
    default:
        if (isUnit)
            selectInPlace(scene->flow().units[box.id].item());
    }
    // A weight that several nodes read is marked where it was clicked, and a group is no item at all.
    m_canvas.setSelected({index});
    emit changed();
}

void GraphNavigator::selectArea(const QRectF& area, Qt::KeyboardModifiers modifiers)
{
    if (!isCurrent())
        return;
    const Scene& scene = *m_canvas.scene();
    Selection& selection = m_workspace.selection();
    std::vector<NodeId> nodes = modifiers & Qt::ControlModifier ? selection.nodes() : std::vector<NodeId>();
    for (std::uint32_t unit = 0; unit < scene.boxOfUnit.size(); ++unit) {
        // The instances that a frame hides count only if all of it is chosen.
        const Scene::Box& box = scene.boxes[scene.boxOfUnit[unit]];
        const bool isChosen = box.kind == Scene::Box::Kind::Frame ? area.contains(box.rect) : area.intersects(box.rect);
        if (isChosen && scene.flow().units[unit].node != NodeId::None)
            nodes.push_back(scene.flow().units[unit].node);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    const QScopedValueRollback staying(m_staysInPlace, true);
    selection.selectNodes(std::move(nodes));
}

void GraphNavigator::selectInPlace(const Item& item)
{
    const QScopedValueRollback staying(m_staysInPlace, true);
    m_workspace.selection().select(item);
}

void GraphNavigator::markSelection()
{
    if (!isCurrent())
        return;
    const Selection& selection = m_workspace.selection();
    std::vector<std::uint32_t> boxes;
    for (const NodeId node : selection.nodes())
        boxes.push_back(m_canvas.scene()->boxOf(node));
    boxes.push_back(m_canvas.scene()->boxOf(selection.current()));
    std::erase(boxes, Scene::none);
    const auto* tensor = std::get_if<TensorId>(&selection.current());
    m_canvas.setSelected(std::move(boxes),
                         tensor ? m_canvas.scene()->flow().sources[indexOf(*tensor)] : TensorId::None);
    emit changed();
}

void GraphNavigator::followSelection()
{
    markSelection();
    if (std::exchange(m_isCarryingOver, false) || m_staysInPlace)
        return;
    const Item item = m_workspace.selection().current();
    const GraphId graph = graphOf(*m_request.model, item);
    const auto showItem = [this, item] {
        if (const std::uint32_t box = m_canvas.scene()->boxOf(item); box != Scene::none)
            m_canvas.bringIntoView(box);
    };
    if (graph == GraphId::None || (graph == m_request.graph && std::holds_alternative<GraphId>(item)))
        return;
    if (!isCurrent() && graph == m_request.graph) {
        const auto arrival = [earlier = m_arrival, showItem] {
            if (earlier)
                earlier();
            showItem();
        };
        return rebuild(arrival, item);
    }
    const std::uint32_t unit = isCurrent() ? m_canvas.scene()->flow().unitOf(*m_request.model, item) : Scene::none;
    if (unit == Scene::none) {
        if (graph != m_request.graph)
            showGraph(graph);
        else if (m_request.focus.kind != Focus::Kind::Everything)
            startGraph(graph, item);
        return;
    }
    const Scene& scene = *m_canvas.scene();
    if (scene.boxes[scene.boxOfUnit[unit]].kind == Scene::Box::Kind::Unit)
        showItem();
    else
        rebuild(showItem, item);
}

} // namespace tomo
