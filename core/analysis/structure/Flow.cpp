#include "core/analysis/structure/Flow.h"

#include "core/operators/Operators.h"

#include <QHash>
#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace tomo {
namespace {

// A value is widely shared if it is read at this many depths, or far from its source by this many units.
constexpr std::size_t sharedDepths = 7;
constexpr std::size_t sharedFarReaders = 16;
/// With more inputs or more outputs than this, the lesser ones lie among the operators.
constexpr std::ptrdiff_t maxEndsApart = 8;
constexpr std::uint32_t maxReadersOfLesserInput = 2;

/// The node or tensor through which an item appears in a graph.
Item drawnItem(const Model& model, const Item& item)
{
    if (!model.has(item))
        return {};
    if (const auto* weight = std::get_if<WeightId>(&item))
        return model[*weight].tensor() == TensorId::None ? Item() : model[*weight].tensor();
    if (const auto* task = std::get_if<TaskId>(&item))
        return model[*task].node == NodeId::None ? Item() : model[*task].node;
    if (const auto* kernel = std::get_if<KernelId>(&item))
        return model[*kernel].nodes.empty() ? Item() : model[*kernel].nodes.front();
    return item;
}

class FlowBuilder {
public:
    FlowBuilder(const Model& model, GraphId graph, const FlowOptions& options)
        : m_model(model)
        , m_graph(model[graph])
        , m_options(options)
        , m_results(m_graph.outputs.begin(), m_graph.outputs.end())
        , m_isLookedThrough(model.nodes.size())
    {
        m_flow.graph = graph;
        m_flow.unitOfNode.assign(model.nodes.size(), Flow::none);
        m_flow.sources.resize(model.tensors.size());
        for (std::size_t tensor = 0; tensor < model.tensors.size(); ++tensor)
            m_flow.sources[tensor] = static_cast<TensorId>(tensor);
    }

    Flow build()
    {
        lookThroughHiddenNodes();
        m_flow.units.reserve(m_graph.nodes.size() + m_graph.inputs.size() + m_graph.outputs.size());
        addUnits();
        m_flow.links.reserve(2 * m_flow.units.size());
        m_flow.firstLinks.reserve(m_flow.units.size() + 1);
        for (std::uint32_t unit = 0; unit < m_flow.units.size(); ++unit) {
            m_flow.firstLinks.push_back(static_cast<std::uint32_t>(m_flow.links.size()));
            addLinks(unit);
        }
        m_flow.firstLinks.push_back(static_cast<std::uint32_t>(m_flow.links.size()));
        return std::move(m_flow);
    }

private:
    const ops::Kind* kindOfNode(const Node& node)
    {
        const auto known = m_kinds.constFind(&node.type());
        return known != m_kinds.cend() ? *known : m_kinds[&node.type()] = kindOf(m_model, idOf(node));
    }

    NodeId idOf(const Node& node) const { return static_cast<NodeId>(&node - m_model.nodes.data()); }

    /// Whether it has one result, which only other operators read.
    bool isInnerStep(const Node& node, std::string_view name = {})
    {
        const ops::Kind* kind = kindOfNode(node);
        return kind && (name.empty() || kind->name == name) && node.outputs().size() == 1
            && node.outputs()[0].tensor != TensorId::None && !m_results.contains(node.outputs()[0].tensor)
            && !m_model[node.outputs()[0].tensor].consumers().empty();
    }

    bool startsRoundTrip(const Node& node)
    {
        if (!isInnerStep(node, "quantize"))
            return false;
        const auto [entry, isNew] = m_roundTrips.try_emplace(&node);
        if (isNew) {
            entry->second = std::ranges::all_of(m_model[node.outputs()[0].tensor].consumers(), [&](NodeId reader) {
                return isInnerStep(m_model[reader], "dequantize");
            });
        }
        return entry->second;
    }

    /// A weight's DEQUANTIZE, or half of a Q/DQ pair: it says how a value is stored, and its reader shows that.
    bool foldsIntoReader(const Node& node)
    {
        const ops::Kind* kind = kindOfNode(node);
        if (!kind || (kind->category != Category::Quantization && kind->category != Category::Layout)
            || !isInnerStep(node))
            return false;
        const NodeId before = m_model[node.inputs()[0].tensor].producer();
        return preparesWeight(m_model, idOf(node)) || startsRoundTrip(node)
            || (before != NodeId::None && startsRoundTrip(m_model[before]));
    }

    bool isLookedThrough(const Node& node)
    {
        if (node.inputs().empty() || node.inputs()[0].tensor == TensorId::None)
            return false;
        if (node.role() != NodeRole::Operator)
            return node.role() == NodeRole::Forward && !m_options.showsPlumbing;
        if (!m_options.showsPlumbing && foldsIntoReader(node))
            return true;
        const ops::Kind* kind = m_options.showsLayoutOperators ? nullptr : kindOfNode(node);
        return kind && kind->category == Category::Layout && node.outputs().size() == 1;
    }

    /// The values of this graph that the graphs inside a node read directly.
    std::vector<TensorId> capturedBy(const Node& node) const
    {
        std::vector<TensorId> captured;
        std::vector<GraphId> pending = node.subgraphs();
        std::unordered_set<GraphId> seen{m_flow.graph, GraphId::None};
        std::unordered_set<TensorId> listed{TensorId::None};
        for (const Port& input : node.inputs())
            listed.insert(input.tensor);
        const auto note = [&](TensorId tensor) {
            if (listed.insert(tensor).second && m_model[tensor].graph() == m_flow.graph)
                captured.push_back(tensor);
        };
        while (!pending.empty()) {
            const GraphId graph = pending.back();
            pending.pop_back();
            if (!seen.insert(graph).second || !m_model[graph].nested)
                continue;
            std::ranges::for_each(m_model[graph].outputs, note);
            for (const NodeId inner : m_model[graph].nodes) {
                std::ranges::for_each(m_model[inner].inputs(), note, &Port::tensor);
                std::ranges::copy(m_model[inner].subgraphs(), std::back_inserter(pending));
            }
        }
        return captured;
    }

    void lookThroughHiddenNodes()
    {
        auto& sources = m_flow.sources;
        const auto rootOf = [&](TensorId tensor) {
            while (sources[indexOf(tensor)] != tensor)
                tensor = sources[indexOf(tensor)] = sources[indexOf(sources[indexOf(tensor)])];
            return tensor;
        };
        for (const NodeId id : m_graph.nodes) {
            if (!isLookedThrough(m_model[id]))
                continue;
            m_isLookedThrough[indexOf(id)] = true;
            for (const Port& output : m_model[id].outputs()) {
                if (output.tensor != TensorId::None)
                    sources[indexOf(output.tensor)] = rootOf(m_model[id].inputs()[0].tensor);
            }
        }
        for (TensorId& source : sources)
            source = rootOf(source);
    }

    bool isHidden(const Node& node)
    {
        if (node.role() == NodeRole::Constant) {
            return std::ranges::any_of(node.outputs(), [&](const Port& port) {
                return port.tensor != TensorId::None && !m_model[port.tensor].consumers().empty();
            });
        }
        return (node.role() == NodeRole::Ordering && !m_options.showsPlumbing)
            || m_isLookedThrough[indexOf(idOf(node))];
    }

    std::uint32_t addUnit(const Flow::Unit& unit)
    {
        m_flow.units.push_back(unit);
        return static_cast<std::uint32_t>(m_flow.units.size() - 1);
    }

    void addUnits()
    {
        using Kind = Flow::Unit::Kind;
        std::unordered_set<TensorId> returned;
        for (const NodeId id : m_graph.nodes) {
            const Node& node = m_model[id];
            if (isHidden(node))
                continue;
            Flow::Unit unit{Kind::Operator, id};
            if (node.role() == NodeRole::Input) {
                unit = {Kind::Input, id, node.outputs().empty() ? TensorId::None : node.outputs()[0].tensor};
            } else if (node.role() == NodeRole::Output) {
                unit.kind = Kind::Output;
                for (const Port& input : node.inputs())
                    returned.insert(input.tensor);
            }
            m_flow.unitOfNode[indexOf(id)] = addUnit(unit);
        }
        for (const TensorId input : m_graph.inputs)
            sourceUnit(input);
        for (const TensorId output : m_graph.outputs) {
            const NodeId producer = output == TensorId::None ? NodeId::None : m_model[output].producer();
            const bool isStoodFor = producer != NodeId::None && m_model[producer].role() == NodeRole::Output;
            if (output != TensorId::None && !isStoodFor && returned.insert(output).second)
                addUnit({Kind::Output, NodeId::None, output});
        }
    }

    std::uint32_t sourceUnit(TensorId read)
    {
        if (read == TensorId::None)
            return Flow::none;
        const TensorId id = m_flow.sources[indexOf(read)];
        const Tensor& tensor = m_model[id];
        if (tensor.producer() != NodeId::None && m_model[tensor.producer()].graph() == m_flow.graph)
            return m_flow.unitOfNode[indexOf(tensor.producer())];
        if (isInline(m_model, id) || (tensor.isOrdering() && !m_options.showsPlumbing))
            return Flow::none;
        const auto [entry, isNew] = m_inputs.try_emplace(id);
        if (isNew)
            entry->second = addUnit({Flow::Unit::Kind::Input, NodeId::None, id});
        return entry->second;
    }

    void addLinks(std::uint32_t to)
    {
        const auto link = [&](std::uint32_t from, TensorId tensor) {
            if (from != Flow::none && from != to)
                m_flow.links.push_back({from, to, tensor});
        };
        const Flow::Unit unit = m_flow.units[to];
        if (unit.node == NodeId::None) {
            if (unit.kind == Flow::Unit::Kind::Output)
                link(sourceUnit(unit.tensor), unit.tensor);
            return;
        }
        for (const Port& input : m_model[unit.node].inputs()) {
            if (input.tensor != TensorId::None) {
                link(sourceUnit(input.tensor),
                     m_model[input.tensor].isOrdering() ? TensorId::None : m_flow.sources[indexOf(input.tensor)]);
            }
        }
        if (!m_model[unit.node].subgraphs().empty()) {
            for (const TensorId tensor : capturedBy(m_model[unit.node]))
                link(sourceUnit(tensor), m_flow.sources[indexOf(tensor)]);
        }
        for (const NodeId before : m_model[unit.node].controlInputs()) {
            if (before != NodeId::None)
                link(m_flow.unitOfNode[indexOf(before)], TensorId::None);
        }
    }

    const Model& m_model;
    const Graph& m_graph;
    FlowOptions m_options;
    Flow m_flow;
    std::unordered_set<TensorId> m_results;
    std::vector<bool> m_isLookedThrough;
    QHash<const QString*, const ops::Kind*> m_kinds; ///< By type.
    std::unordered_map<const Node*, bool> m_roundTrips;
    std::unordered_map<TensorId, std::uint32_t> m_inputs;
};

/// Every unit after those that it reads, except around a cycle. `before(a, b)` says which input is walked first.
template <typename Before>
void walkUpstream(const Flow& flow, std::uint32_t root, std::vector<char>& seen, std::vector<std::uint32_t>& order,
                  std::vector<std::pair<std::uint32_t, bool>>& stack, Before before)
{
    if (seen[root])
        return;
    stack.emplace_back(root, false);
    while (!stack.empty()) {
        const std::uint32_t unit = stack.back().first;
        const bool isEntered = std::exchange(stack.back().second, true);
        if (isEntered || std::exchange(seen[unit], 1)) {
            if (isEntered)
                order.push_back(unit);
            stack.pop_back();
            continue;
        }
        const auto first = static_cast<std::ptrdiff_t>(stack.size());
        for (const Flow::Link& link : flow.linksInto(unit)) {
            if (!seen[link.from])
                stack.emplace_back(link.from, false);
        }
        if (std::ssize(stack) - first > 1) {
            const auto isBefore = [&](const auto& a, const auto& b) { return before(a.first, b.first); };
            // Nearly all are in order already, and sorting allocates.
            if (!std::is_sorted(stack.begin() + first, stack.end(), isBefore))
                std::stable_sort(stack.begin() + first, stack.end(), isBefore);
            std::reverse(stack.begin() + first, stack.end());
        }
    }
}

/// Depth first from the deepest result, the deepest input first, so that a side branch comes just before its
/// reader. What the deepest result does not need, such as a cache output, comes just after what it reads.
std::vector<std::uint32_t> executionOrder(Flow& flow)
{
    const auto count = static_cast<std::uint32_t>(flow.units.size());
    std::vector<std::uint32_t> order;
    order.reserve(count);
    std::vector<char> seen(count);
    std::vector<std::pair<std::uint32_t, bool>> stack;
    for (std::uint32_t unit = 0; unit < count; ++unit)
        walkUpstream(flow, unit, seen, order, stack, [](std::uint32_t, std::uint32_t) { return false; });
    std::vector<std::uint32_t> depths(count);
    std::vector<std::uint32_t> readers(count);
    for (const std::uint32_t unit : order) {
        for (const Flow::Link& link : flow.linksInto(unit)) {
            depths[unit] = std::max(depths[unit], depths[link.from] + 1);
            ++readers[link.from];
        }
    }
    const auto deeper = [&](std::uint32_t a, std::uint32_t b) { return depths[a] > depths[b]; };
    std::vector<std::uint32_t> roots = std::move(order);
    std::stable_sort(roots.begin(),
                     std::ranges::stable_partition(roots, [&](auto unit) { return readers[unit] == 0; }).begin(),
                     deeper);

    order.clear();
    order.reserve(count);
    seen.assign(count, 0);
    using Kind = Flow::Unit::Kind;
    const bool hasManyInputs = std::ranges::count(flow.units, Kind::Input, &Flow::Unit::kind) > maxEndsApart;
    const bool hasManyOutputs = std::ranges::count(flow.units, Kind::Output, &Flow::Unit::kind) > maxEndsApart;
    std::vector<std::uint32_t> anchors(count, Flow::none);
    for (const std::uint32_t root : roots) {
        const std::size_t first = order.size();
        walkUpstream(flow, root, seen, order, stack, deeper);
        std::uint32_t anchor = 0;
        for (std::size_t at = first; at < order.size(); ++at) {
            Flow::Unit& unit = flow.units[order[at]];
            if (unit.kind == Kind::Input)
                unit.isAmongOperators =
                    hasManyInputs && at > 0 && order[at] != root && readers[order[at]] <= maxReadersOfLesserInput;
            else if (unit.kind == Kind::Output)
                unit.isAmongOperators = hasManyOutputs && first > 0;
            for (const Flow::Link& link : flow.linksInto(order[at])) {
                if (anchors[link.from] != Flow::none && flow.units[link.from].section() == Kind::Operator)
                    anchor = std::max(anchor, anchors[link.from] + 1);
            }
        }
        for (std::size_t at = first; at < order.size(); ++at)
            anchors[order[at]] = anchor == 0 ? static_cast<std::uint32_t>(at) : anchor - 1;
    }
    const auto others =
        std::ranges::stable_partition(order, [&](auto unit) { return flow.units[unit].section() == Kind::Input; });
    const auto placeOf = [&](auto unit) { return std::pair(flow.units[unit].section(), anchors[unit]); };
    for (const auto part : {std::span(order.begin(), others.begin()), std::span(others)}) {
        if (!std::ranges::is_sorted(part, {}, placeOf))
            std::ranges::stable_sort(part, {}, placeOf);
    }
    return order;
}

} // namespace

std::uint32_t Flow::unitOf(const Model& model, const Item& item) const
{
    constexpr int maxHiddenSteps = 64;
    Item at = drawnItem(model, item);
    for (int step = 0; step < maxHiddenSteps; ++step) {
        if (const auto* node = std::get_if<NodeId>(&at)) {
            if (unitOfNode[indexOf(*node)] != none || model[*node].outputs().empty()
                || model[*node].outputs()[0].tensor == TensorId::None)
                return unitOfNode[indexOf(*node)];
            at = model[*node].outputs()[0].tensor;
        }
        const auto* id = std::get_if<TensorId>(&at);
        if (!id)
            break;
        const Tensor& tensor = model[*id];
        if (tensor.producer() != NodeId::None && unitOfNode[indexOf(tensor.producer())] != none)
            return unitOfNode[indexOf(tensor.producer())];
        const bool mayBeInput =
            !isInline(model, *id) && (tensor.producer() == NodeId::None || model[tensor.producer()].graph() != graph);
        for (std::uint32_t unit = 0; mayBeInput && unit < endOfOperators; ++unit) {
            if (units[unit].tensor == *id)
                return unit;
        }
        if (tensor.consumers().empty())
            break;
        const auto shown =
            std::ranges::find_if(tensor.consumers(), [&](NodeId n) { return unitOfNode[indexOf(n)] != none; });
        at = shown == tensor.consumers().end() ? tensor.consumers().front() : *shown;
    }
    return none;
}

void Flow::rearrange(const std::vector<std::uint32_t>& order)
{
    std::vector<std::uint32_t> places(units.size(), none);
    for (std::uint32_t place = 0; place < order.size(); ++place)
        places[order[place]] = place;
    std::vector<Unit> keptUnits;
    std::vector<Link> keptLinks;
    std::vector<std::uint32_t> firsts;
    keptUnits.reserve(order.size());
    keptLinks.reserve(links.size());
    firsts.reserve(order.size() + 1);
    firstOperator = endOfOperators = 0;
    for (const std::uint32_t unit : order) {
        keptUnits.push_back(units[unit]);
        firstOperator += units[unit].section() == Unit::Kind::Input;
        endOfOperators += units[unit].section() != Unit::Kind::Output;
        firsts.push_back(static_cast<std::uint32_t>(keptLinks.size()));
        for (const Link& link : linksInto(unit)) {
            if (places[link.from] != none)
                keptLinks.push_back({places[link.from], places[unit], link.tensor});
        }
    }
    firsts.push_back(static_cast<std::uint32_t>(keptLinks.size()));
    for (std::uint32_t& unit : unitOfNode)
        unit = unit == none ? none : places[unit];
    units = std::move(keptUnits);
    links = std::move(keptLinks);
    firstLinks = std::move(firsts);
}

void Flow::markSharedLinks()
{
    std::vector<std::uint32_t> depths(units.size());
    std::vector<std::uint32_t> readers(sources.size());
    for (const Link& link : links) {
        depths[link.to] = std::max(depths[link.to], depths[link.from] + 1);
        if (link.tensor != TensorId::None)
            ++readers[indexOf(link.tensor)];
    }
    std::unordered_map<TensorId, std::vector<std::uint32_t>> farDepths;
    for (const Link& link : links) {
        if (link.tensor != TensorId::None && readers[indexOf(link.tensor)] >= sharedDepths
            && depths[link.to] > depths[link.from] + 1)
            farDepths[link.tensor].push_back(depths[link.to]);
    }
    std::vector<bool> isShared(sources.size());
    for (auto& [tensor, list] : farDepths) {
        std::sort(list.begin(), list.end());
        const auto distinct = static_cast<std::size_t>(std::unique(list.begin(), list.end()) - list.begin());
        isShared[indexOf(tensor)] = list.size() >= sharedFarReaders || distinct >= sharedDepths;
    }
    for (Link& link : links) {
        link.isShared = link.tensor != TensorId::None && isShared[indexOf(link.tensor)];
        units[link.from].sharedWith += link.isShared;
    }
}

Flow flowOf(const Model& model, GraphId graph, const FlowOptions& options)
{
    Flow flow = FlowBuilder(model, graph, options).build();
    flow.rearrange(executionOrder(flow));
    if (!options.showsSharedEdges)
        flow.markSharedLinks();
    return flow;
}

bool isInline(const Model& model, TensorId id)
{
    const Tensor& tensor = model[id];
    if (tensor.producer() != NodeId::None)
        return model[tensor.producer()].role() == NodeRole::Constant;
    return tensor.weight() != WeightId::None || !tensor.literalText().isEmpty() || tensor.isState()
        || tensor.isUnresolved();
}

GraphId firstGraphOf(const Model& model)
{
    const auto overview = std::ranges::find_if(model.graphs, &Graph::overview);
    return static_cast<GraphId>(overview == model.graphs.end() ? 0 : overview - model.graphs.begin());
}

GraphId graphOf(const Model& model, const Item& item)
{
    const Item drawn = drawnItem(model, item);
    if (const auto* node = std::get_if<NodeId>(&drawn))
        return model[*node].graph();
    if (const auto* id = std::get_if<TensorId>(&drawn)) {
        const Tensor& tensor = model[*id];
        const bool showsInReader = isInline(model, *id) && !tensor.consumers().empty();
        return showsInReader ? model[tensor.consumers().front()].graph() : tensor.graph();
    }
    const auto* graph = std::get_if<GraphId>(&drawn);
    return graph ? *graph : GraphId::None;
}

} // namespace tomo
