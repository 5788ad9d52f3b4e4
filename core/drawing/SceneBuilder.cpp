// Each frame is laid out on its own, innermost first, and is then one big node of the frame around it. An edge
// that crosses a frame does so at a port, which is a point-sized node inside and a fixed end outside.

#include "core/drawing/Card.h"

#include "core/names/Titles.h"
#include <set>

namespace tomo {
namespace {

constexpr double sceneMargin = 32;
constexpr double framePadding = 16;
constexpr std::size_t maxLabelledEdges = 4;
/// A longer graph is laid out in stretches, where it narrows to one box, so that the 400 bytes which a layout needs for
/// each box stay in the cache.
constexpr std::uint32_t boxesOfStretch = 1 << 11;

class SceneBuilder {
public:
    SceneBuilder(Scene& scene, Progress& progress)
        : m_scene(scene)
        , m_flow(scene.flow())
        , m_groups(scene.groups())
        , m_progress(progress)
    {
    }

    bool build()
    {
        addBoxes();
        cutLinksAtFrames();
        mergePieces();
        for (auto level = m_levels.rbegin(); level + 1 != m_levels.rend(); ++level) {
            if (!m_progress.report(level - m_levels.rbegin(), m_levels.size()))
                return false;
            layOutFrame(*level);
        }

        if (m_progress.isCancelled() || !layOutScene())
            return false;
        for (Level& level : std::span(m_levels).subspan(1)) {
            place(level, {0, static_cast<std::uint32_t>(level.boxes.size()), std::move(level.pieces)}, level.layout,
                  level.origin + level.inset);
            level.layout = {};
        }

        m_slots = std::vector<Slot>();
        index();
        return true;
    }

private:
    using Kind = Scene::Box::Kind;
    static constexpr std::uint32_t none = Scene::none;

    /// A link's way through one level. An end is a box, a port of the level's own frame, or a port of that box.
    struct Piece {
        std::uint32_t level;
        std::uint32_t from;
        std::uint32_t to;
        std::uint32_t fromPort;
        std::uint32_t toPort;
        TensorId tensor;
        std::uint32_t link;
        std::uint32_t values = 1;
        std::uint32_t labelValues = 0;

        auto ends() const { return std::tie(level, from, to, fromPort, toPort); }
    };
    /// The content of a frame or of the scene, in coordinates whose y runs with the flow.
    struct Level {
        std::uint32_t frame = none;
        std::uint32_t depth = 0;
        std::vector<std::uint32_t> boxes;
        /// By the box that feeds them; the level's own frame stands for hidden instances.
        std::map<std::uint32_t, std::uint32_t> inPorts;
        std::map<std::uint32_t, std::uint32_t> outPorts;
        std::vector<Piece> pieces;
        Layout layout;
        QPointF inset;
        QSizeF size;
        QPointF origin;
    };
    /// Some adjacent boxes of a level, and the pieces between them.
    struct Stretch {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::vector<Piece> pieces;
    };
    struct Slot {
        std::uint32_t level = 0;
        std::uint32_t position = 0;
        std::uint32_t inner = none; ///< A frame's level.
        float labelRoom = 0;
    };

    std::uint32_t addBox(Kind kind, std::uint32_t id, std::uint32_t level)
    {
        const auto box = static_cast<std::uint32_t>(m_scene.boxes.size());
        m_scene.boxes.push_back({{}, id, m_levels[level].frame, kind});
        m_slots.push_back({level, static_cast<std::uint32_t>(m_levels[level].boxes.size())});
        m_levels[level].boxes.push_back(box);
        if (kind == Kind::Unit) {
            m_scene.boxOfUnit[id] = box;
        } else {
            std::fill_n(&m_scene.boxOfUnit[m_groups[id].begin], m_groups[id].size(), box);
            for (const std::uint32_t group :
                 {id, m_groups[id].kind == Group::Kind::Instance ? m_groups[id].parent : id})
                m_scene.summaries[group] = m_scene.structure->summary(group, m_progress);
        }
        m_sizer.measure(m_scene, m_scene.boxes.back());
        return box;
    }

    void addBoxes()
    {
        struct Visit {
            std::uint32_t group;
            std::uint32_t level;
            std::uint32_t unit;
            std::uint32_t child = 0;
        };
        m_scene.boxOfUnit.resize(m_flow.units.size());
        m_levels.emplace_back();
        // Room that stays unused is never touched, and so costs nothing.
        m_scene.boxes.reserve(m_flow.units.size());
        m_slots.reserve(m_flow.units.size());
        std::vector<Visit> stack{{0, 0, 0}};
        while (!stack.empty()) {
            Visit& visit = stack.back();
            const Group& group = m_groups[visit.group];
            std::uint32_t child = group.firstChild + visit.child;
            const bool hasChild = visit.child++ < group.childCount;
            while (visit.unit < (hasChild ? m_groups[child].begin : group.end))
                addBox(Kind::Unit, visit.unit++, visit.level);
            if (!hasChild) {
                stack.pop_back();
                continue;
            }
            visit.unit = m_groups[child].end;
            std::uint32_t level = visit.level;
            if (m_scene.folding.folds[child] == Fold::Closed) {
                addBox(Kind::Closed, child, level);
                continue;
            }
            if (m_scene.folding.folds[child] == Fold::Open) {
                const std::uint32_t frame = addBox(Kind::Frame, child, level);
                m_scene.frames.push_back(frame);
                m_levels.push_back({frame, m_levels[level].depth + 1});
                level = m_slots[frame].inner = static_cast<std::uint32_t>(m_levels.size() - 1);
                if (m_groups[child].isRepeat())
                    child = m_groups[child].firstChild + m_scene.folding.instances[child];
            }
            stack.push_back({child, level, m_groups[child].begin});
        }
    }

    static std::uint32_t portFor(std::map<std::uint32_t, std::uint32_t>& ports, std::uint32_t source)
    {
        return ports.try_emplace(source, ports.size()).first->second;
    }

    void cutLinksAtFrames()
    {
        m_pieces.reserve(m_flow.links.size());
        for (std::uint32_t index = 0; index < m_flow.links.size(); ++index) {
            const Flow::Link& link = m_flow.links[index];
            const std::uint32_t source = m_scene.boxOfUnit[std::min(link.from, link.to)];
            std::uint32_t from = source;
            std::uint32_t to = m_scene.boxOfUnit[std::max(link.from, link.to)];
            std::uint32_t fromPort = none;
            std::uint32_t toPort = none;
            while (!link.isShared && from != to) {
                Level& above = m_levels[m_slots[from].level];
                Level& below = m_levels[m_slots[to].level];
                if (&above == &below) {
                    m_pieces.push_back({m_slots[from].level, from, to, fromPort, toPort, link.tensor, index});
                    break;
                }
                if (above.depth >= below.depth) {
                    const std::uint32_t port = portFor(above.outPorts, source);
                    m_pieces.push_back({m_slots[from].level, from, none, fromPort, port, link.tensor, index});
                    from = above.frame;
                    fromPort = port;
                } else {
                    const std::uint32_t port = portFor(below.inPorts, source);
                    m_pieces.push_back({m_slots[to].level, none, to, port, toPort, link.tensor, index});
                    to = below.frame;
                    toPort = port;
                }
            }
        }
        // What reaches or leaves a hidden instance is drawn where the shown one has its like.
        for (Piece& piece : m_pieces) {
            if (piece.to != none && piece.toPort == none && m_slots[piece.to].inner != none) {
                const auto& ports = m_levels[m_slots[piece.to].inner].inPorts;
                auto port = ports.find(m_scene.boxOfUnit[m_flow.links[piece.link].from]);
                port = port == ports.end() ? ports.find(piece.to) : port;
                piece.toPort = port != ports.end() ? port->second : ports.empty() ? none : 0;
            }
            if (piece.from != none && piece.fromPort == none && m_slots[piece.from].inner != none) {
                const auto& ports = m_levels[m_slots[piece.from].inner].outPorts;
                piece.fromPort = ports.empty() ? none : ports.rbegin()->second;
            }
        }
    }

    void mergePieces()
    {
        const auto sourceOf = [](const Piece& piece) { return std::uint64_t{piece.level} << 32 | piece.from; };
        std::ranges::sort(m_pieces, {}, sourceOf);
        for (auto first = m_pieces.begin(); first != m_pieces.end();) {
            const auto end = std::ranges::find_if(first, m_pieces.end(),
                                                  std::bind_front(std::not_equal_to(), sourceOf(*first)), sourceOf);
            std::ranges::sort(std::exchange(first, end), end, {},
                              [](const Piece& p) { return std::tuple(p.to, p.fromPort, p.toPort, p.tensor, p.link); });
        }
        std::size_t kept = 0;
        TensorId last = TensorId::None;
        for (const Piece& piece : m_pieces) {
            if (kept == 0 || m_pieces[kept - 1].ends() != piece.ends())
                m_pieces[kept++] = piece;
            else if (piece.tensor != last && piece.tensor != TensorId::None)
                ++m_pieces[kept - 1].values;
            last = piece.tensor;
        }
        m_pieces.resize(kept);
        if (m_levels.size() == 1)
            m_levels[0].pieces.swap(m_pieces);
        for (auto first = m_pieces.begin(); first != m_pieces.end();) {
            const auto end =
                std::find_if(first, m_pieces.end(), [&](const Piece& p) { return p.level != first->level; });
            m_levels[first->level].pieces.assign(first, end);
            first = end;
        }
        m_pieces = std::vector<Piece>();
    }

    /// One label under a box serves all its edges if they carry the same; a few that differ get one each.
    void label(std::span<Piece> edges, LayoutGraph::Box& node)
    {
        const std::uint32_t from = edges.front().from;
        const Scene::Box& box = m_scene.boxes[from];
        const auto carriers =
            std::ranges::stable_partition(edges, [](const Piece& p) { return p.tensor != TensorId::None; });
        const auto data = edges.first(edges.size() - carriers.size());
        if (data.empty() || (box.kind == Kind::Unit && m_flow.units[box.id].kind == Flow::Unit::Kind::Input))
            return;
        const ShownTypes& types = *m_scene.types;
        const bool isUniform = std::ranges::all_of(data, [&](const Piece& piece) {
            return piece.values == data[0].values
                && (piece.tensor == data[0].tensor || types.type(piece.tensor) == types.type(data[0].tensor));
        });
        if (isUniform && data[0].values == 1 && types.isUnknown(data[0].tensor))
            return;
        if (box.kind == Kind::Frame) {
            // The type is stated inside; what the frame hides is how many values its instances send.
            Piece& widest = *std::ranges::max_element(data, {}, &Piece::values);
            if (widest.values == 1)
                return;
            widest.labelValues = widest.values;
        } else if (isUniform) {
            data[0].labelValues = data[0].values;
        } else if (edges.size() <= maxLabelledEdges) {
            for (Piece& piece : data)
                piece.labelValues = piece.values;
            node.spreadsOutputs = true;
            const double room = m_scene.isHorizontal ? card::labelRoom : card::labelWidth;
            node.width = std::max(node.width, room * static_cast<double>(edges.size()));
        } else {
            std::set<TensorId> counted;
            for (const Piece& piece : data)
                data[0].labelValues += counted.insert(piece.tensor).second ? piece.values : 0;
        }
        m_slots[from].labelRoom = m_scene.isHorizontal ? card::labelWidth + 4 : card::labelRoom;
        node.height += m_slots[from].labelRoom;
    }

    std::optional<double> portOffset(std::uint32_t box, std::uint32_t port, bool isOut) const
    {
        if (box == none || port == none)
            return std::nullopt;
        const Level& inner = m_levels[m_slots[box].inner];
        const std::size_t node = isOut ? inner.inPorts.size() + inner.boxes.size() + port : port;
        return inner.inset.x() + inner.layout.nodes[node].x() - inner.size.width() / 2;
    }

    LayoutGraph graphOf(const Level& level, Stretch& stretch)
    {
        const auto firstBox = static_cast<std::uint32_t>(level.inPorts.size());
        const std::uint32_t firstOut = firstBox + stretch.end - stretch.first;
        const auto nodeOf = [&](std::uint32_t box) { return firstBox + m_slots[box].position - stretch.first; };
        LayoutGraph graph{.share = (stretch.end - stretch.first) / std::max<double>(1, level.boxes.size())};
        graph.nodes.reserve(firstOut + level.outPorts.size());
        graph.nodes.resize(firstBox, {0, 0, LayoutGraph::Pin::Top});
        for (const std::uint32_t box : std::span(level.boxes).subspan(stretch.first, stretch.end - stretch.first)) {
            const QSizeF size =
                m_slots[box].inner == none ? turned(m_scene.boxes[box].rect.size()) : m_levels[m_slots[box].inner].size;
            graph.nodes.push_back({size.width(), size.height()});
        }
        graph.nodes.resize(firstOut + level.outPorts.size(), {0, 0, LayoutGraph::Pin::Bottom});
        const std::span<Piece> pieces = stretch.pieces;
        for (auto first = pieces.begin(); first != pieces.end() && first->from != none;) {
            const auto end = std::find_if(first, pieces.end(), [&](const Piece& p) { return p.from != first->from; });
            label({first, end}, graph.nodes[nodeOf(first->from)]);
            first = end;
        }
        graph.edges.reserve(pieces.size());
        for (const Piece& piece : pieces) {
            graph.edges.push_back({piece.from == none ? piece.fromPort : nodeOf(piece.from),
                                   piece.to == none ? firstOut + piece.toPort : nodeOf(piece.to),
                                   portOffset(piece.from, piece.fromPort, true),
                                   portOffset(piece.to, piece.toPort, false)});
        }
        return graph;
    }

    /// Two stretches share a box that no edge passes. They take the level's pieces, to free them one by one.
    std::vector<Stretch> takeStretches(Level& level) const
    {
        std::vector<Stretch> stretches(1);
        std::uint32_t reach = 0;
        const std::vector<Piece> pieces = std::exchange(level.pieces, {});
        auto first = pieces.begin();
        for (auto piece = first; piece != pieces.end(); ++piece) {
            const std::uint32_t from = m_slots[piece->from].position;
            if (from == reach && from - stretches.back().first >= boxesOfStretch
                && m_slots[piece->from].inner == none) {
                stretches.back().end = from + 1;
                stretches.back().pieces.assign(std::exchange(first, piece), piece);
                stretches.push_back({from});
            }
            reach = std::max(reach, m_slots[piece->to].position);
        }
        stretches.back().end = static_cast<std::uint32_t>(level.boxes.size());
        stretches.back().pieces.assign(first, pieces.end());
        return stretches;
    }

    bool layOutScene()
    {
        Level& level = m_levels.front();
        QRectF content;
        QPointF joint;
        for (Stretch& stretch : takeStretches(level)) {
            LayoutGraph graph = graphOf(level, stretch);
            const bool continues = stretch.end < level.boxes.size();
            if (stretch.first > 0)
                graph.nodes.front().pin = LayoutGraph::Pin::Top;
            if (continues)
                graph.nodes.back().pin = LayoutGraph::Pin::Bottom;
            const Layout layout = layOut(std::move(graph), m_progress);
            if (!m_progress.report(stretch.end, level.boxes.size()))
                return false;
            const auto topOf = [](const QRectF& box) { return QPointF(box.center().x(), box.top()); };
            const QPointF shift = stretch.first > 0 ? joint - topOf(layout.nodes.front()) : QPointF();
            content |= QRectF(shift, layout.size.expandedTo({0, 0}));
            if (continues)
                joint = shift + topOf(layout.nodes.back());
            // The next stretch measures and places the box that they share.
            place(level, {stretch.first, stretch.end - continues, std::move(stretch.pieces)}, layout, shift);
        }
        level.size = content.size() + QSizeF(2 * sceneMargin, 2 * sceneMargin);
        moveScene(QPointF(sceneMargin, sceneMargin) - content.topLeft());
        return true;
    }

    void moveScene(QPointF distance)
    {
        for (const std::uint32_t box : m_levels.front().boxes) {
            m_scene.boxes[box].rect.translate(turned(distance));
            if (m_slots[box].inner != none)
                m_levels[m_slots[box].inner].origin += distance;
        }
        for (Scene::Edge& edge : m_scene.edges) {
            for (QPointF& point : edge.route)
                point += turned(distance);
        }
    }

    void layOutFrame(Level& level)
    {
        Stretch whole{0, static_cast<std::uint32_t>(level.boxes.size()), std::move(level.pieces)};
        level.layout = layOut(graphOf(level, whole), m_progress);
        level.pieces = std::move(whole.pieces);
        const QSizeF content = level.layout.size.expandedTo({0, 0});
        const QSizeF least = turned(m_scene.boxes[level.frame].rect.size());
        const QSizeF header = turned(QSizeF(0, m_scene.boxes[level.frame].rect.height()));
        const QSizeF lead(header.width(), header.height() + (level.inPorts.empty() ? framePadding : 0));
        level.size =
            (lead + content + QSizeF(2 * framePadding, level.outPorts.empty() ? framePadding : 0)).expandedTo(least);
        level.inset = {std::round((level.size.width() + lead.width() - content.width()) / 2), lead.height()};
    }

    template <typename Geometry>
    Geometry turned(const Geometry& geometry) const
    {
        return m_scene.isHorizontal ? geometry.transposed() : geometry;
    }

    void place(const Level& level, const Stretch& stretch, const Layout& layout, QPointF shift)
    {
        for (std::uint32_t position = stretch.first; position < stretch.end; ++position) {
            const std::uint32_t box = level.boxes[position];
            QRectF rect = layout.nodes[level.inPorts.size() + position - stretch.first].translated(shift);
            rect.setHeight(rect.height() - m_slots[box].labelRoom);
            m_scene.boxes[box].rect = {turned(rect.topLeft()), turned(rect.size())};
            if (m_slots[box].inner != none)
                m_levels[m_slots[box].inner].origin = rect.topLeft();
        }
        for (std::size_t at = 0; at < stretch.pieces.size(); ++at) {
            const Piece& piece = stretch.pieces[at];
            Route route = layout.edges[at];
            for (QPointF& point : route)
                point += shift;
            if (piece.from != none)
                route[0].ry() -= m_slots[piece.from].labelRoom;
            if (piece.to == none)
                route[4].setY(level.origin.y() + level.size.height());
            for (QPointF& point : route)
                point = turned(point);
            using Head = Scene::Edge::Head;
            const bool isBackward = m_flow.links[piece.link].from > m_flow.links[piece.link].to;
            const Head head = isBackward ? (piece.fromPort == none ? Head::AtStart : Head::None)
                                         : (piece.toPort == none ? Head::AtEnd : Head::None);
            m_scene.edges.push_back({route, piece.link, piece.values, piece.labelValues, head});
        }
    }

    void index()
    {
        m_scene.size = turned(m_levels.front().size);
        for (const Scene::Box& box : m_scene.boxes)
            m_scene.boxIndex.append(box.kind == Kind::Frame ? Extent() : Extent::of(box.rect));
        m_scene.boxIndex.finish();
        for (const Scene::Edge& edge : m_scene.edges) {
            for (int piece = 0; piece < Scene::Edge::pieceCount; ++piece) {
                Extent extent;
                for (const QPointF point : edge.piece(piece))
                    extent.add(Extent::of(point));
                m_scene.edgeIndex[piece].append(extent);
            }
        }
        std::ranges::for_each(m_scene.edgeIndex, &BoundsIndex::finish);
    }

    Scene& m_scene;
    const Flow& m_flow;
    const Groups& m_groups;
    Progress& m_progress;
    CardSizer m_sizer;
    std::vector<Level> m_levels;
    std::vector<Slot> m_slots; ///< By box.
    std::vector<Piece> m_pieces;
};

Folding foldingFor(const SceneRequest& request, const Groups& groups)
{
    if (request.folding && request.folding->fits(groups))
        return *request.folding;
    if (request.level == SceneRequest::Level::Unfolded)
        return Folding::uniform(groups, Fold::Dissolved);
    return request.level == SceneRequest::Level::Overview ? Folding::overview(groups) : Folding::opening(groups);
}

} // namespace

ScenePtr buildScene(const SceneRequest& request, Progress& progress)
{
    auto scene = std::make_shared<Scene>();
    scene->structure = request.structure ? request.structure
                                         : std::make_shared<Structure>(request.model, request.graph, request.options,
                                                                       request.focus, request.assumptions);
    scene->types.emplace(scene->model(), request.assumptions, progress);
    Titles::of(scene->model()); // Made here, so that painting need not wait for them.
    scene->isHorizontal = request.isHorizontal;
    scene->folding = foldingFor(request, scene->groups());
    if (const std::uint32_t unit = scene->flow().unitOf(scene->model(), request.reveal); unit != Flow::none)
        scene->folding.reveal(scene->groups(), unit);
    return SceneBuilder(*scene, progress).build() ? scene : nullptr;
}

} // namespace tomo
