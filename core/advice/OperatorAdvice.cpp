#include "core/advice/Advisers.h"
#include "core/analysis/Costs.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Operators.h"
#include "core/runs/timing/Timing.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

#include <map>
#include <set>

namespace tomo::advisers {
namespace {

using Nodes = std::vector<NodeId>;

bool isFloatingPoint(ElementType element)
{
    return element >= ElementType::Float16 && element <= ElementType::Float64;
}

class OperatorAdviser {
public:
    explicit OperatorAdviser(const Subject& subject)
        : m_model(*subject.model)
        , m_sizes(subject.sizes)
        , m_timing(subject.timing)
        , m_kinds(m_model.nodes.size())
        , m_isWork(m_model.nodes.size())
    {
        for (const NodeId node : dependencyOrder(m_model).nodes) {
            if (m_model[node].role() != NodeRole::Operator || preparesWeight(m_model, node)
                || (m_model.has(m_model[node].graph()) && m_model[m_model[node].graph()].overview))
                continue;
            m_operators.push_back(node);
            m_isWork[indexOf(node)] = true;
            m_kinds[indexOf(node)] = kindOf(m_model, node);
        }
    }

    std::vector<Advice> run()
    {
        findConversionRuns();
        findFallbacks();
        findFloatIslands();
        return std::move(m_advice);
    }

private:
    bool is(NodeId node, std::string_view kind) const
    {
        return node != NodeId::None && m_kinds[indexOf(node)] && m_kinds[indexOf(node)]->name == kind;
    }
    bool isIn(NodeId node, Category category) const
    {
        return m_kinds[indexOf(node)] && m_kinds[indexOf(node)]->category == category;
    }
    bool converts(NodeId node) const { return is(node, "cast") || is(node, "transpose") || is(node, "relayout"); }
    bool quantizes(NodeId node) const { return is(node, "quantize") || is(node, "dynamic_quantize"); }
    /// The operator that computes an operand; None for an input or a weight.
    NodeId sourceOf(const Port& port) const
    {
        const TensorId tensor = m_model.resolved(port.tensor);
        const NodeId node = tensor == TensorId::None ? NodeId::None : m_model[tensor].producer();
        return node != NodeId::None && m_isWork[indexOf(node)] ? node : NodeId::None;
    }
    ElementType elementOf(std::span<const Port> ports) const
    {
        return ports.empty() || ports[0].tensor == TensorId::None ? ElementType::Unknown
                                                                  : m_sizes.type(ports[0].tensor).element;
    }

    /// "Cast, TransData, Cast", cut after a few.
    QString typesOf(const Nodes& nodes) const
    {
        constexpr std::size_t most = 6;
        QStringList types;
        for (const NodeId node : std::span(nodes).first(std::min(nodes.size(), most)))
            types.append(m_model[node].type());
        return types.join(", ") + (nodes.size() > most ? ", …" : "");
    }

    /// What is at stake is the bytes that the nodes write, and their time.
    void add(const char* code, const QString& evidence, const QString& remedy, Nodes nodes)
    {
        CostSum bytes;
        std::optional<double> time;
        for (const NodeId node : nodes) {
            bytes.add(costOf(m_model, m_sizes, node).outputBytes);
            if (const NodeTime* timed = m_timing ? m_timing->of(node) : nullptr)
                time = time.value_or(0) + timed->own;
        }
        QStringList sentences{evidence};
        if (bytes.exact())
            sentences.append(Text::tr("Bytes written: %1.").arg(sizeText(bytes.known)));
        if (time)
            sentences.append(Text::tr("Time: %1 of %2.").arg(timeText(*time), timeText(m_timing->total)));
        const Item first = nodes[0];
        m_advice.push_back({code, (sentences << remedy).join(' '), first, std::move(nodes), bytes.exact(), time});
    }

    /// A reshape between two conversions does not end a run. Where a run forks, all its branches belong to it.
    void findConversionRuns()
    {
        std::vector<NodeId> heads(m_model.nodes.size(), NodeId::None);
        std::map<NodeId, Nodes> runs;
        for (const NodeId node : m_operators) {
            if (!isIn(node, Category::Layout) || m_model[node].inputs().empty())
                continue;
            const NodeId source = sourceOf(m_model[node].inputs()[0]);
            NodeId& head = heads[indexOf(node)];
            head = source == NodeId::None ? NodeId::None : heads[indexOf(source)];
            if (!converts(node))
                continue;
            head = head == NodeId::None ? node : head;
            runs[head].push_back(node);
        }
        for (auto& [head, nodes] : runs) {
            if (nodes.size() > 1)
                add("conversion-run",
                    Text::tr("%1 conversions follow each other from \"%2\" on: %3.")
                        .arg(QString::number(nodes.size()), itemTitle(m_model, head), typesOf(nodes)),
                    Text::tr("They would go if their neighbours used one layout and type."), nodes);
        }
    }

    /// What the file says, or else the profile.
    QString engineOf(NodeId node) const
    {
        const NodeTime* timed = m_timing ? m_timing->of(node) : nullptr;
        return m_model[node].backend().isEmpty() && timed ? timed->engine : m_model[node].backend();
    }

    void findFallbacks()
    {
        // Each stands for all that a compiler could move to its device, so the operators beside it were left behind.
        static const QStringList compiledParts{"ethos-u", "edgetpu-custom-op", "DISPATCH_OP"};
        const auto isCompiled = [&](NodeId node) { return compiledParts.contains(m_model[node].type()); };
        const bool hasCompiledPart = std::ranges::any_of(m_operators, isCompiled);
        bool hasDevice = hasCompiledPart;
        std::map<std::pair<QString, QString>, Nodes> byTypeAndEngine;
        for (const NodeId node : m_operators) {
            const QString engine = engineOf(node);
            if (engine.contains(u"cpu", Qt::CaseInsensitive) || (hasCompiledPart && !isCompiled(node)))
                byTypeAndEngine[{m_model[node].type(), engine.isEmpty() ? "CPU" : engine}].push_back(node);
            else
                hasDevice = hasDevice || (!engine.isEmpty() && !engine.contains(u"xnnpack", Qt::CaseInsensitive));
        }
        for (const auto& [key, nodes] : hasDevice ? byTypeAndEngine : decltype(byTypeAndEngine)()) {
            add("cpu-fallback",
                Text::tr("%1 runs on %2 and not on the accelerator: %3 in all, from \"%4\" on.")
                    .arg(key.first, key.second, QString::number(nodes.size()), itemTitle(m_model, nodes[0])),
                Text::tr("Check which types and shapes the accelerator takes for it."), nodes);
        }
    }

    /// Operators that pass floats to each other, between those that change the number format.
    std::vector<Nodes> floatRegions() const
    {
        std::vector<NodeId> leaders(m_model.nodes.size(), NodeId::None);
        const auto leaderOf = [&](NodeId node) {
            while (leaders[indexOf(node)] != node)
                node = leaders[indexOf(node)] = leaders[indexOf(leaders[indexOf(node)])];
            return node;
        };
        for (const NodeId node : m_operators) {
            if (isIn(node, Category::Quantization) || !isFloatingPoint(elementOf(m_model[node].outputs())))
                continue;
            leaders[indexOf(node)] = node;
            for (const Port& port : m_model[node].inputs()) {
                if (const NodeId source = sourceOf(port);
                    source != NodeId::None && leaders[indexOf(source)] != NodeId::None)
                    leaders[indexOf(leaderOf(source))] = leaderOf(node);
            }
        }
        std::map<NodeId, Nodes> byLeader;
        for (const NodeId node : m_operators) {
            if (leaders[indexOf(node)] != NodeId::None)
                byLeader[leaderOf(node)].push_back(node);
        }
        std::vector<Nodes> regions;
        regions.reserve(byLeader.size());
        for (auto& [leader, nodes] : byLeader)
            regions.push_back(std::move(nodes));
        return regions;
    }

    void findFloatIslands()
    {
        std::set<NodeId> beforeQuantize;
        bool computesOnCodes = false;
        for (const NodeId node : m_operators) {
            const ElementType operand = elementOf(m_model[node].inputs());
            if (quantizes(node) && !m_model[node].inputs().empty())
                beforeQuantize.insert(sourceOf(m_model[node].inputs()[0]));
            computesOnCodes |=
                isIn(node, Category::Layer) && operand >= ElementType::Int8 && operand <= ElementType::UInt16;
        }
        const auto followsDequantize = [&](NodeId node) {
            return std::ranges::any_of(m_model[node].inputs(),
                                       [&](const Port& port) { return is(sourceOf(port), "dequantize"); });
        };
        // Where no layer takes integers, one operator between the two is how the file spells a quantized one.
        const auto computes = [&](NodeId node) {
            return computesOnCodes || !(isIn(node, Category::Layout) || isIn(node, Category::Activation));
        };
        for (const Nodes& nodes : beforeQuantize.empty() ? std::vector<Nodes>() : floatRegions()) {
            if (std::ranges::count_if(nodes, computes) > (computesOnCodes ? 0 : 1)
                && std::ranges::any_of(nodes, followsDequantize)
                && std::ranges::any_of(nodes, [&](NodeId node) { return beforeQuantize.contains(node); }))
                add("float-island",
                    Text::tr("Between a dequantization and the next quantization, this runs in floating point, from "
                             "\"%1\" on: %2.")
                        .arg(itemTitle(m_model, nodes[0]), typesOf(nodes)),
                    Text::tr("A quantized form would spare both conversions."), nodes);
        }
    }

    const Model& m_model;
    const Inference& m_sizes;
    const Timing* m_timing;
    Nodes m_operators; ///< Each after those that it reads, without those that only unpack weights.
    std::vector<const ops::Kind*> m_kinds; ///< By node, as is the next.
    std::vector<bool> m_isWork;
    std::vector<Advice> m_advice;
};

} // namespace

std::vector<Advice> onOperators(const Subject& subject)
{
    return OperatorAdviser(subject).run();
}

} // namespace tomo::advisers
