#include "ui/canvas/GraphNavigator.h"

#include "core/model/Lookup.h"

namespace tomo {
namespace {

constexpr std::size_t maxTrailLength = 64;

/// A shortest chain of calls from the first graph to `graph`, without it; empty if there is none.
std::vector<GraphId> callersOf(const Model& model, GraphId graph)
{
    std::vector<GraphId> queue{firstGraphOf(model)};
    std::vector<GraphId> callers(model.graphs.size(), GraphId::None);
    for (std::size_t at = 0; at < queue.size() && graph != queue.front(); ++at) {
        for (const NodeId node : model[queue[at]].nodes) {
            for (const GraphId called : model[node].subgraphs()) {
                if (called != GraphId::None && called != queue.front() && callers[indexOf(called)] == GraphId::None) {
                    callers[indexOf(called)] = queue[at];
                    queue.push_back(called);
                }
            }
        }
    }
    std::vector<GraphId> chain;
    while ((graph = callers[indexOf(graph)]) != GraphId::None && chain.size() < maxTrailLength)
        chain.insert(chain.begin(), graph);
    return chain;
}

Item namesake(const Item& item, const Model& previous, const Model& model, GraphId graph)
{
    const QString name = previous.nameOf(item);
    if (model.has(item) && model.nameOf(item) == name)
        return item;
    if (const auto named = findItem(model, name, graph))
        return *named;
    return model.has(item) && model.nodes.size() == previous.nodes.size() ? item : Item();
}

} // namespace

GraphNavigator::GraphNavigator(Workspace& workspace, Canvas& canvas, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_canvas(canvas)
    , m_job(new Job(this))
{
    Overlays& highlights = workspace.overlays();
    connect(&workspace, &Workspace::modelChanged, this, &GraphNavigator::carryOver);
    connect(&workspace, &Workspace::assumptionsChanged, this, [this] {
        for (Stop& stop : m_trail)
            stop.scene = nullptr;
        m_request.structure.reset();
        rebuild([this, viewport = m_canvas.viewport()] { m_canvas.setViewport(viewport); });
    });
    connect(&workspace.selection(), &Selection::changed, this, &GraphNavigator::followSelection);
    connect(&highlights, &Overlays::hitsChanged, this, [this, &highlights] {
        if (isCurrent())
            m_canvas.setHits(highlights.hits());
    });
    connect(&highlights, &Overlays::colouringChanged, this, [this, &highlights] {
        if (isCurrent())
            m_canvas.setColouring(highlights.colouring());
    });
    connect(&canvas, &Canvas::boxClicked, this, &GraphNavigator::click);
    connect(&canvas, &Canvas::areaChosen, this, &GraphNavigator::selectArea);
    connect(&canvas, &Canvas::boxActivated, this, &GraphNavigator::activate);
    connect(&canvas, &Canvas::edgeClicked, this, [this](TensorId tensor) {
        if (isCurrent())
            selectInPlace(tensor);
    });
    connect(&canvas, &Canvas::backgroundClicked, this, [this] {
        m_workspace.selection().select({});
        markSelection();
    });

    m_request.model = workspace.model();
    const Item& selected = workspace.selection().current();
    const GraphId graph = graphOf(*workspace.model(), selected);
    if (graph != GraphId::None) {
        for (const GraphId caller : callersOf(*workspace.model(), graph))
            m_trail.push_back({caller});
    }
    startGraph(graph == GraphId::None ? firstGraphOf(*workspace.model()) : graph, selected);
}

std::vector<GraphId> GraphNavigator::trail() const
{
    std::vector<GraphId> graphs;
    graphs.reserve(m_trail.size());
    for (const Stop& stop : m_trail)
        graphs.push_back(stop.graph);
    return graphs;
}

bool GraphNavigator::isCurrent() const
{
    return m_canvas.scene() && m_canvas.scene()->structure == m_request.structure
        && m_request.model == m_workspace.model();
}

void GraphNavigator::rebuild(Arrival arrival, const Item& reveal)
{
    m_arrival = std::move(arrival);
    m_request.reveal = reveal;
    m_job->cancel();
    emit changed();
    // Requests made together, such as opening and unfolding, cost one layout.
    if (std::exchange(m_isScheduled, true))
        return;
    const auto start = [this] {
        m_isScheduled = false;
        if (!m_request.model->has(m_request.graph)) {
            m_canvas.setScene(
                nullptr,
                tr("This file holds no graph that can be read. The Partitions and Hex views show what it does hold."));
            return;
        }
        m_request.assumptions = m_workspace.assumptions();
        m_job->restart([request = m_request](Progress& progress) { return buildScene(request, progress); },
                       [this](const ScenePtr& scene) { present(scene); });
    };
    QMetaObject::invokeMethod(this, start, Qt::QueuedConnection);
}

void GraphNavigator::restructure(Arrival arrival, const Item& reveal)
{
    m_request.structure.reset();
    m_request.folding.reset();
    rebuild(std::move(arrival), reveal);
}

void GraphNavigator::present(const ScenePtr& scene)
{
    if (!scene)
        return;
    m_request.structure = scene->structure;
    m_request.folding = scene->folding;
    m_canvas.setScene(scene, tr("This graph has no nodes to show."));
    m_canvas.setColouring(m_workspace.overlays().colouring());
    m_canvas.setHits(m_workspace.overlays().hits());
    markSelection();
    if (const Arrival arrival = std::exchange(m_arrival, {}))
        arrival();
    emit changed();
}

void GraphNavigator::startGraph(GraphId graph, const Item& reveal)
{
    m_request.graph = graph;
    m_request.focus = {};
    if (m_request.level == SceneRequest::Level::Overview)
        m_request.level = SceneRequest::Level::Opening;
    m_canvas.setScene(nullptr, tr("Laying out the graph…"));
    const auto arrival = [this, reveal] {
        m_canvas.showStart();
        if (const std::uint32_t box = m_canvas.scene()->boxOf(reveal); box != Scene::none)
            m_canvas.bringIntoView(box);
    };
    restructure(arrival, reveal);
}

void GraphNavigator::showGraph(GraphId graph)
{
    m_trail.clear();
    for (const GraphId caller : callersOf(*m_request.model, graph))
        m_trail.push_back({caller});
    startGraph(graph, m_workspace.selection().current());
}

void GraphNavigator::enter(GraphId subgraph)
{
    if (m_trail.size() == maxTrailLength)
        m_trail.erase(m_trail.begin());
    const bool isWhole = isCurrent() && m_request.focus.kind == Focus::Kind::Everything;
    m_trail.push_back({m_request.graph, isWhole ? m_canvas.scene() : nullptr, m_canvas.viewport()});
    startGraph(subgraph, {});
}

void GraphNavigator::leaveTo(std::size_t depth)
{
    if (depth >= m_trail.size())
        return;
    const Stop stop = m_trail[depth];
    m_trail.resize(depth);
    startGraph(stop.graph, m_workspace.selection().current());
    if (stop.scene) {
        m_request.structure = stop.scene->structure;
        m_request.folding = stop.scene->folding;
        rebuild([this, stop] { m_canvas.setViewport(stop.viewport); });
    }
}

/// The selected unit if it is in view, or else the one nearest the middle of the window.
Item GraphNavigator::landmark() const
{
    const ScenePtr& scene = m_canvas.scene();
    if (!scene || scene->boxes.empty())
        return {};
    const QRectF window = m_canvas.viewport().toScene(QRectF(m_canvas.rect()));
    std::uint32_t index = m_canvas.currentBox();
    if (index == Scene::none || !window.contains(scene->boxes[index].rect))
        index = scene->boxNear(window.center());
    const Scene::Box& box = scene->boxes[index];
    return scene->flow().units[box.kind == Scene::Box::Kind::Unit ? box.id : scene->groups()[box.id].begin].item();
}

GraphNavigator::Arrival GraphNavigator::keepingPlace(const Item& item) const
{
    const std::uint32_t before = m_canvas.scene() ? m_canvas.scene()->boxOf(landmark()) : Scene::none;
    if (before == Scene::none)
        return m_arrival ? m_arrival : [this] { m_canvas.showStart(); };
    const Viewport viewport = m_canvas.viewport();
    const QPointF spot = viewport.toDevice(m_canvas.scene()->boxes[before].rect.topLeft());
    return [this, item, viewport, spot] {
        const std::uint32_t box = m_canvas.scene()->boxOf(item);
        m_canvas.setViewport(
            box == Scene::none
                ? viewport
                : Viewport{spot - m_canvas.scene()->boxes[box].rect.topLeft() * viewport.zoom, viewport.zoom});
    };
}

/// The group's corner, which holds the button that was clicked, stays under the pointer.
GraphNavigator::Arrival GraphNavigator::keepingGroup(std::uint32_t group)
{
    const Scene& scene = *m_canvas.scene();
    const std::uint32_t own = scene.boxOfGroup(group);
    const std::uint32_t before = own != Scene::none ? own
        : m_canvas.currentBox() != Scene::none      ? m_canvas.currentBox()
                                                    : scene.boxOfUnit[scene.groups()[group].begin];
    const Viewport viewport = m_canvas.viewport();
    const QPointF spot = viewport.toDevice(scene.boxes[before].rect.topLeft());
    return [this, group, zoom = viewport.zoom, spot] {
        const Scene& next = *m_canvas.scene();
        std::uint32_t box = next.boxOfGroup(group);
        if (box == Scene::none)
            box = next.boxOfUnit[next.groups()[group].begin];
        m_canvas.setViewport({spot - next.boxes[box].rect.topLeft() * zoom, zoom});
        m_canvas.setSelected({box});
        if (!QRectF(m_canvas.rect()).contains(spot))
            m_canvas.bringIntoView(box);
        // A wide frame may have nothing near its corner.
        const QRectF window = m_canvas.viewport().toScene(QRectF(m_canvas.rect()));
        const auto isInSight = [&](const Scene::Box& inner) {
            return inner.frame == box && window.intersects(inner.rect);
        };
        if (next.boxes[box].kind == Scene::Box::Kind::Frame && std::ranges::none_of(next.boxes, isInSight))
            m_canvas.bringIntoView(box + 1);
    };
}

void GraphNavigator::setOptions(const FlowOptions& options)
{
    m_request.options = options;
    for (Stop& stop : m_trail)
        stop.scene.reset();
    restructure(keepingPlace(landmark()), landmark());
}

void GraphNavigator::setHorizontal(bool isHorizontal)
{
    m_request.isHorizontal = isHorizontal;
    for (Stop& stop : m_trail)
        stop.scene.reset();
    rebuild([this] {
        m_canvas.showStart();
        if (m_canvas.currentBox() != Scene::none)
            m_canvas.bringIntoView(m_canvas.currentBox());
    });
}

void GraphNavigator::setFocus(const Focus& focus)
{
    const Item centre = focus.items.empty() ? m_workspace.selection().current() : focus.items.front();
    startGraph(m_request.graph, centre);
    m_request.focus = focus;
    emit changed();
}

void GraphNavigator::setLevel(SceneRequest::Level level)
{
    m_request.level = level;
    m_request.folding.reset();
    if (level == SceneRequest::Level::Unfolded && m_canvas.scene())
        rebuild(keepingPlace(landmark()));
    else if (m_canvas.scene())
        rebuild([this] { m_canvas.showStart(); });
    else
        rebuild(m_arrival, m_request.reveal);
}

void GraphNavigator::setFold(std::uint32_t group, Fold fold)
{
    if (!isCurrent() || !m_request.folding || group == Scene::none)
        return;
    const Group& folded = m_canvas.scene()->groups()[group];
    auto& folds = m_request.folding->folds;
    if (folded.isRepeat() && fold == Fold::Dissolved)
        std::fill_n(&folds[folded.firstChild], folded.childCount,
                    folded.size() > folded.childCount ? Fold::Closed : fold);
    folds[group] = fold;
    rebuild(keepingGroup(group));
}

std::uint32_t GraphNavigator::groupAround(std::uint32_t index) const
{
    if (!isCurrent() || index == Scene::none)
        return Scene::none;
    const Scene& scene = *m_canvas.scene();
    const Scene::Box& box = scene.boxes[index];
    std::uint32_t group = 0;
    if (box.kind != Scene::Box::Kind::Unit)
        group = scene.groups()[box.id].parent;
    else if (const auto around = groupsAround(scene.groups(), box.id); !around.empty())
        group = around.back();
    const Group& found = scene.groups()[group];
    if (found.kind == Group::Kind::Instance && (found.size() == 1 || scene.folding.folds[found.parent] == Fold::Open))
        group = found.parent;
    return group == 0 ? Scene::none : group;
}

void GraphNavigator::showInstance(std::uint32_t repeat, std::uint32_t instance)
{
    if (!isCurrent() || !m_request.folding || repeat == Scene::none)
        return;
    const Scene& scene = *m_canvas.scene();
    const Group& group = scene.groups()[repeat];
    m_request.folding->folds[repeat] = Fold::Open;
    m_request.folding->step(scene.groups(), repeat, instance);
    // A selected node gives way to its counterpart, so the inspector steps along.
    const std::uint32_t unit = scene.flow().unitOf(scene.model(), m_workspace.selection().current());
    if (unit >= group.begin && unit < group.end) {
        const std::uint32_t period = group.size() / group.childCount;
        const Item next = scene.flow().units[group.begin + instance * period + (unit - group.begin) % period].item();
        rebuild([this, next, viewport = m_canvas.viewport()] {
            m_canvas.setViewport(viewport);
            m_workspace.selection().select(next);
        });
        return;
    }
    rebuild([this, repeat, viewport = m_canvas.viewport()] {
        m_canvas.setViewport(viewport);
        if (const std::uint32_t box = m_canvas.scene()->boxOfGroup(repeat); box != Scene::none)
            m_canvas.setSelected({box});
    });
}

void GraphNavigator::stepInstance(std::uint32_t repeat, int step)
{
    if (!isCurrent() || !m_request.folding || repeat == Scene::none)
        return;
    const std::int64_t count = m_canvas.scene()->groups()[repeat].childCount;
    showInstance(repeat, static_cast<std::uint32_t>((m_request.folding->instances[repeat] + count + step) % count));
}

void GraphNavigator::showNextDifference(std::uint32_t repeat)
{
    if (!isCurrent() || repeat == Scene::none)
        return;
    const Scene& scene = *m_canvas.scene();
    const auto& differences = scene.summaries.at(repeat)->instanceDifferences.differences;
    if (differences.empty()) {
        emit m_workspace.statusMessage(
            tr("All instances are alike in operators, wiring, shapes, types and attributes."));
        return;
    }
    const std::uint32_t unit = scene.flow().unitOf(scene.model(), m_workspace.selection().current());
    const auto after = std::ranges::upper_bound(differences, unit, {}, &InstanceDifferences::Difference::unit);
    const InstanceDifferences::Difference next = after == differences.end() ? differences.front() : *after;
    m_workspace.selection().select(scene.flow().units[next.unit].item());
    followSelection();
    emit m_workspace.statusMessage(next.text);
}

void GraphNavigator::carryOver(const ModelPtr& previous)
{
    const Model& model = *m_workspace.model();
    const bool hadScene = m_canvas.scene() && m_canvas.scene()->structure->model() == previous;
    m_request.model = m_workspace.model();
    m_isCarryingOver = true;
    if (model.graphs.size() != previous->graphs.size()) {
        m_trail.clear();
        const Item graph =
            previous->has(m_request.graph) ? namesake(m_request.graph, *previous, model, GraphId::None) : Item();
        if (!std::holds_alternative<GraphId>(graph))
            return startGraph(firstGraphOf(model), {});
        m_request.graph = std::get<GraphId>(graph);
    }
    for (Stop& stop : m_trail)
        stop.scene.reset();
    for (Item& item : m_request.focus.items)
        item = namesake(item, *previous, model, m_request.graph);
    std::erase(m_request.focus.items, Item());
    if (m_request.focus.items.empty())
        m_request.focus = {};
    const Item place = hadScene ? namesake(landmark(), *previous, model, m_request.graph) : Item();
    const std::uint32_t box = hadScene ? m_canvas.scene()->boxOf(landmark()) : Scene::none;
    const bool wasOpen = box != Scene::none && m_canvas.scene()->boxes[box].kind == Scene::Box::Kind::Unit;
    m_request.structure.reset();
    m_arrival = {};
    rebuild(keepingPlace(place), wasOpen ? place : Item());
}

} // namespace tomo
