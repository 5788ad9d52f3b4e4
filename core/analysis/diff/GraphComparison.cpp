#include "core/analysis/diff/Comparison.h"
#include "core/analysis/diff/Fingerprints.h"
#include "core/analysis/diff/Wiring.h"
#include "core/model/Plan.h"

namespace tomo {
namespace {

class GraphComparison {
public:
    using Kind = Difference::Kind;

    explicit GraphComparison(const Comparison& comparison)
        : m_comparison(comparison)
        , m_pairs(comparison.pairs())
    {
        for (const int side : {0, 1}) {
            m_stems[side].assign(model(side).tensors.size(), TensorId::None);
            m_isInput[side].resize(model(side).tensors.size());
            for (const Graph& graph : model(side).graphs) {
                for (const TensorId input : graph.inputs)
                    m_isInput[side][indexOf(input)] = true;
            }
            m_hasOrigins[side] =
                std::ranges::any_of(model(side).nodes, [](const Node& n) { return !n.origins().isEmpty(); });
        }
    }

    void run()
    {
        reportUnpaired();
        if (m_pairs.sameFormat && !m_nodesCameOrWent)
            readPlans();
        const auto nodes = m_pairs.nodes.pairs();
        for (std::size_t at = 0; at < nodes.size() && m_comparison.progress().report(at, nodes.size()); ++at)
            compareNodes(nodes[at].first, nodes[at].second);
        for (const auto& [a, b] : m_pairs.graphs.pairs()) {
            if (model(0)[a].overview || model(1)[b].overview)
                continue;
            if (m_pairs.sameFormat)
                m_comparison.report(pairOf(Kind::Graph, a, b));
            compareEnds(Kind::Input, model(0)[a].inputs, model(1)[b].inputs);
            compareEnds(Kind::Output, model(0)[a].outputs, model(1)[b].outputs);
        }
    }

private:
    const Model& model(int side) const { return m_comparison.model(side); }

    template <typename Id>
    Difference pairOf(Kind kind, Id a, Id b) const
    {
        Difference difference{.kind = kind, .name = model(0).nameOf(a), .items = {a, b}};
        if (model(0).storedName(a) != model(1).storedName(b))
            difference.newName = model(1).storedName(b).toString();
        return difference;
    }

    /// Inputs, outputs and constants are reported as what they stand for.
    bool isListed(int side, NodeId node) const
    {
        const NodeRole role = model(side)[node].role();
        const bool isPlumbing = role == NodeRole::Forward || role == NodeRole::Ordering;
        return isOperator(model(side), node) || (isPlumbing && m_pairs.sameFormat);
    }

    void reportUnpaired()
    {
        for (const int side : {0, 1}) {
            for (const GraphId graph : m_pairs.graphs.unpaired(side)) {
                if (!model(side)[graph].overview)
                    m_comparison.reportUnpaired(Kind::Graph, side, graph, model(side).nameOf(graph));
            }
            for (const NodeId node : m_pairs.nodes.unpaired(side)) {
                m_nodesCameOrWent = m_nodesCameOrWent || model(side)[node].role() != NodeRole::Operator;
                if (!isListed(side, node))
                    continue;
                m_nodesCameOrWent = true;
                m_comparison.reportUnpaired(Kind::Node, side, node, model(side).nameOf(node)).type =
                    model(side)[node].type();
            }
        }
    }

    /// `tensor` followed back through nodes that only this side has. So a node that is inserted or bypassed is one
    /// difference, and not one more for each of its users.
    TensorId stemOf(int side, TensorId tensor)
    {
        const Model& own = model(side);
        std::vector<TensorId> path;
        while (tensor != TensorId::None && m_stems[side][indexOf(tensor)] == TensorId::None) {
            m_stems[side][indexOf(tensor)] = tensor;
            path.push_back(tensor);
            const NodeId producer = own[tensor].producer();
            if (producer == NodeId::None || m_pairs.nodes.of(side, producer) != NodeId::None
                || m_pairs.tensors.of(side, tensor) != TensorId::None || own[producer].inputs().empty()
                || own[producer].inputs()[0].tensor == TensorId::None)
                break;
            tensor = own[producer].inputs()[0].tensor;
        }
        const TensorId stem = tensor == TensorId::None ? tensor : m_stems[side][indexOf(tensor)];
        for (const TensorId passed : path)
            m_stems[side][indexOf(passed)] = stem;
        return stem;
    }

    /// Whether `input` is new on its side, and takes the place of `result`, whose node that side lacks.
    bool replacesLostResult(int side, TensorId input, TensorId result) const
    {
        const Tensor& lost = model(1 - side)[result];
        return m_isInput[side][indexOf(input)] && m_pairs.tensors.of(side, input) == TensorId::None
            && lost.producer() != NodeId::None && m_pairs.nodes.of(1 - side, lost.producer()) == NodeId::None
            && lost.name() == model(side)[input].name() && lost.type() == model(side)[input].type();
    }

    bool sameSource(TensorId first, TensorId second)
    {
        if (first == TensorId::None || second == TensorId::None)
            return first == second;
        if (replacesLostResult(0, first, second) || replacesLostResult(1, second, first))
            return true;
        const TensorId a = stemOf(0, first);
        const TensorId b = stemOf(1, second);
        const Tensor& x = model(0)[a];
        const Tensor& y = model(1)[b];
        if (x.literalText() != y.literalText())
            return m_comparison.sameButForNames(x.literalText(), y.literalText());
        if (m_pairs.tensors.inSecond(a) == b || !x.literalText().isEmpty() || (x.isOrdering() && y.isOrdering()))
            return true;
        // One build may share a constant that the other repeats.
        return x.weight() != WeightId::None && y.weight() != WeightId::None && x.type() == y.type()
            && m_comparison.sameBytes(model(0)[x.weight()].data(), model(1)[y.weight()].data());
    }

    Value sourceText(int side, TensorId tensor) const
    {
        if (tensor == TensorId::None)
            return {};
        const QString& literal = model(side)[tensor].literalText();
        return literal.isEmpty() ? model(side).nameOf(tensor) : literal;
    }

    static TensorId tensorAt(std::span<const Port> ports, std::size_t at)
    {
        return at < ports.size() ? ports[at].tensor : TensorId::None;
    }

    void compareInputs(const Node& a, const Node& b, Comparison::Aspects& details)
    {
        for (std::size_t at = 0; at < std::max(a.inputs().size(), b.inputs().size()); ++at) {
            const TensorId first = tensorAt(a.inputs(), at);
            const TensorId second = tensorAt(b.inputs(), at);
            if (!sameSource(first, second))
                details.push_back(
                    {Difference::Aspect::Input, QString::number(at), sourceText(0, first), sourceText(1, second)});
        }
    }

    void compareResults(const Node& a, const Node& b, Comparison::Aspects& details) const
    {
        const std::size_t count = std::max(a.outputs().size(), b.outputs().size());
        for (std::size_t at = 0; at < count; ++at) {
            const TensorId first = tensorAt(a.outputs(), at);
            const TensorId second = tensorAt(b.outputs(), at);
            if (first == TensorId::None || second == TensorId::None) {
                if (first != second && m_pairs.sameFormat)
                    details.push_back(
                        {Difference::Aspect::Output, QString::number(at), sourceText(0, first), sourceText(1, second)});
                continue;
            }
            m_comparison.compareTensors(first, second, count > 1 ? QString::number(at) : QString(), details);
            const bool followsNode = a.name() != b.name() && model(0)[first].name().contains(a.name());
            if (m_pairs.sameFormat && !followsNode && model(0)[first].name() != model(1)[second].name())
                m_comparison.report(pairOf(Kind::Tensor, first, second));
        }
    }

    void comparePlacement(const Node& a, const Node& b, Comparison::Aspects& details) const
    {
        if (m_hasOrigins[0] && m_hasOrigins[1] && a.origins() != b.origins()
            && !m_comparison.sameButForNames(Value::listOf(a.origins()), Value::listOf(b.origins())))
            details.push_back(
                {Difference::Aspect::Origins, {}, Value::listOf(a.origins()), Value::listOf(b.origins())});
        if (!m_pairs.sameFormat)
            return;
        if (a.backend() != b.backend())
            details.push_back({Difference::Aspect::Backend, {}, a.backend(), b.backend()});
        if (a.stream() != b.stream())
            details.push_back({Difference::Aspect::Stream, {}, a.stream(), b.stream()});
    }

    void readPlans()
    {
        for (const int side : {0, 1}) {
            const auto& plan = m_comparison.storedPlan(side);
            m_steps[side].resize(plan ? model(side).nodes.size() : 0);
            for (std::size_t at = 0; plan && at < plan->steps.size(); ++at) {
                if (plan->steps[at].node != NodeId::None)
                    m_steps[side][indexOf(plan->steps[at].node)] = &plan->steps[at];
            }
        }
    }

    void compareSteps(NodeId first, NodeId second, Comparison::Aspects& details) const
    {
        const PlanStep* a = m_steps[0].empty() ? nullptr : m_steps[0][indexOf(first)];
        const PlanStep* b = m_steps[1].empty() ? nullptr : m_steps[1][indexOf(second)];
        if (a && b && a->offsets != b->offsets)
            details.push_back({Difference::Aspect::Plan, {}, Value::listOf(a->offsets), Value::listOf(b->offsets)});
    }

    std::uint64_t kernelSize(int side, NodeId node) const
    {
        const std::vector<KernelId>& kernels = model(side)[node].kernels();
        return kernels.empty() ? 0 : model(side)[kernels[0]].code.size();
    }

    void compareNodeAttributes(NodeId first, NodeId second, Difference& difference) const
    {
        Attributes a = model(0).attributes(first);
        Attributes b = model(1).attributes(second);
        if (model(0)[first].role() == NodeRole::Constant) {
            // Its value is a weight, and is compared as one.
            for (Attributes* attributes : {&a, &b})
                std::erase_if(*attributes,
                              [](const Attribute& each) { return std::holds_alternative<WeightId>(each.link); });
        }
        Comparison::Aspects internals;
        const bool mayShift = m_nodesCameOrWent || kernelSize(0, first) != kernelSize(1, second);
        m_comparison.compareAttributes(a, b, difference.details, mayShift ? internals : difference.details);
        m_comparison.reportSideEffect(difference, std::move(internals));
    }

    void compareNodes(NodeId first, NodeId second)
    {
        const Node& a = model(0)[first];
        const Node& b = model(1)[second];
        Difference difference = pairOf(Kind::Node, first, second);
        difference.type = a.type();
        Comparison::Aspects& details = difference.details;
        if (a.role() == NodeRole::Input || a.role() == NodeRole::Constant) {
            difference.newName.reset();
        } else if (a.role() != NodeRole::Output) {
            if (a.type() != b.type()
                && (m_pairs.sameFormat || keyOfOperator(model(0), first) != keyOfOperator(model(1), second)))
                details.push_back({Difference::Aspect::Type, {}, a.type(), b.type()});
            // What only orders nodes changes with every one that comes or goes.
            if (m_pairs.sameFormat && !(a.role() == NodeRole::Ordering && m_nodesCameOrWent))
                compareInputs(a, b, details);
            compareResults(a, b, details);
        }
        comparePlacement(a, b, details);
        compareSteps(first, second, details);
        compareNodeAttributes(first, second, difference);
        m_comparison.report(std::move(difference));
    }

    Pairing<TensorId> pairEnds(Kind kind, const std::vector<TensorId> (&ends)[2])
    {
        // Ids are positions in the two lists here.
        Pairing<TensorId> paired(ends[0].size(), ends[1].size());
        for (const bool throughNewNodes : {false, true}) {
            paired.pairBy(
                [&](int side, TensorId position) -> std::size_t {
                    TensorId tensor = ends[side][indexOf(position)];
                    if (throughNewNodes && kind == Kind::Output)
                        tensor = stemOf(side, tensor);
                    if (side == 1)
                        tensor = m_pairs.tensors.inFirst(tensor);
                    return tensor == TensorId::None ? 0 : indexOf(tensor) + 1;
                },
                Pairing<TensorId>::Repeats::InOrder);
        }
        // The rest, if they hold the same place, are outputs that now come from elsewhere.
        if (kind == Kind::Output)
            paired.pairBy([](int, TensorId position) { return indexOf(position) + 1; });
        return paired;
    }

    /// An output that only bears its node's new name is no second difference.
    bool followsItsNode(TensorId first, TensorId second) const
    {
        const NodeId producer = model(0)[first].producer();
        return producer != NodeId::None && m_pairs.tensors.inSecond(first) == second
            && m_pairs.nodes.inSecond(producer) != NodeId::None;
    }

    void compareEnds(Kind kind, const std::vector<TensorId>& first, const std::vector<TensorId>& second)
    {
        const std::vector<TensorId> ends[] = {first, second};
        const Pairing<TensorId> paired = pairEnds(kind, ends);
        for (const int side : {0, 1}) {
            for (const TensorId position : paired.unpaired(side)) {
                const TensorId tensor = ends[side][indexOf(position)];
                m_comparison.reportUnpaired(kind, side, tensor, model(side).nameOf(tensor)).type =
                    model(side)[tensor].type().text();
            }
        }
        const auto positions = paired.pairs();
        for (const auto& [from, to] : positions) {
            const TensorId a = first[indexOf(from)];
            const TensorId b = second[indexOf(to)];
            Difference difference = pairOf(kind, a, b);
            difference.type = model(0)[a].type().text();
            if (kind == Kind::Output
                && (followsItsNode(a, b) || (m_isInput[0][indexOf(a)] && m_isInput[1][indexOf(b)])))
                difference.newName.reset();
            if (kind == Kind::Output && !difference.newName && !sameSource(a, b))
                difference.details.push_back({Difference::Aspect::Content});
            if (kind == Kind::Input || !followsItsNode(a, b))
                m_comparison.compareTensors(a, b, {}, difference.details);
            if (from != to && positions.size() == std::max(first.size(), second.size()))
                difference.details.push_back({Difference::Aspect::Position, {}, indexOf(from), indexOf(to)});
            m_comparison.report(std::move(difference));
        }
    }

    const Comparison& m_comparison;
    const Correspondence& m_pairs;
    std::vector<TensorId> m_stems[2];
    std::vector<bool> m_isInput[2];
    std::vector<const PlanStep*> m_steps[2]; ///< By node. Empty where offsets are not compared.
    bool m_hasOrigins[2] = {};
    bool m_nodesCameOrWent = false;
};

} // namespace

void compareGraphs(const Comparison& comparison)
{
    GraphComparison(comparison).run();
}

} // namespace tomo
