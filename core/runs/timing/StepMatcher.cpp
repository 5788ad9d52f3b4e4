#include "core/runs/timing/StepMatcher.h"

#include "core/runs/names/NameIndex.h"

#include <QRegularExpression>
#include <map>

namespace tomo {
namespace {

/// An optimizer fuses a few nodes, and adds a few suffixes to a name.
constexpr int maxFusedChain = 8;

/// A runtime spells "CONV_2D" as "Conv2D", and calls a fused Conv "FusedConv".
bool isSimilarType(QString timed, QString stored)
{
    return !timed.isEmpty() && timed.remove('_').contains(stored.remove('_'), Qt::CaseInsensitive);
}

class StepMatcher {
public:
    explicit StepMatcher(const Model& model)
        : m_model(model)
    {
        for (const Graph& graph : model.graphs) {
            if (graph.overview)
                continue;
            auto& operators = m_operators.emplace_back();
            for (const NodeId id : graph.nodes) {
                const Node& node = model[id];
                m_nodes.add(node.name(), id);
                m_aliases.add(node.label(), id);
                for (const KernelId kernel : node.kernels())
                    m_aliases.add(model[kernel].name, id);
                for (const Port& port : node.outputs()) {
                    if (port.tensor != TensorId::None)
                        m_producers.add(model[port.tensor].name(), id);
                }
                if (node.role() != NodeRole::Constant)
                    operators.push_back(id);
            }
        }
    }

    Timing::Match match(const TimedStep& step) const
    {
        switch (step.key) {
        case TimedStep::Key::Name:
            return {m_nodes.find(step.name) != NodeId::None ? m_nodes.find(step.name) : m_aliases.find(step.name)};
        case TimedStep::Key::Rewritten:
            return rewritten(step);
        case TimedStep::Key::Results:
            return {byResults(step)};
        case TimedStep::Key::Position:
            return {at(step.graph, step.position)};
        case TimedStep::Key::None:
            break;
        }
        return {};
    }

private:
    NodeId at(std::size_t graph, std::optional<std::uint32_t> position) const
    {
        return graph < m_operators.size() && position && *position < m_operators[graph].size()
            ? m_operators[graph][*position]
            : NodeId::None;
    }

    NodeId byResults(const TimedStep& step) const
    {
        // Names can be empty or repeated, so the position counts if the names agree with it.
        if (const NodeId placed = at(step.graph, step.position); placed != NodeId::None) {
            for (const Port& port : m_model[placed].outputs()) {
                if (port.tensor != TensorId::None && step.results.contains(m_model[port.tensor].name()))
                    return placed;
            }
        }
        for (const QString& name : step.results) {
            if (m_producers.find(name) != NodeId::None)
                return m_producers.find(name);
        }
        return NodeId::None;
    }

    /// A fused node is named after its last result, but does the work of an operator before that.
    NodeId mainOperator(NodeId last, const QString& type) const
    {
        NodeId node = last;
        for (int step = 0; step < maxFusedChain && node != NodeId::None; ++step) {
            if (isSimilarType(type, m_model[node].type()))
                return node;
            const auto inputs = m_model[node].inputs();
            const auto inner = std::ranges::find_if(inputs, [&](const Port& port) {
                return port.tensor != TensorId::None && m_model[port.tensor].weight() == WeightId::None
                    && m_model[port.tensor].producer() != NodeId::None && m_model[port.tensor].consumers().size() == 1;
            });
            node = inner == inputs.end() ? NodeId::None : m_model[inner->tensor].producer();
        }
        return NodeId::None;
    }

    Timing::Match rewritten(const TimedStep& step) const
    {
        if (const NodeId named = m_nodes.find(step.name); named != NodeId::None)
            return {named};
        if (step.position) {
            const NodeId placed = at(0, step.position);
            const bool fits = placed != NodeId::None && m_model[placed].name().isEmpty()
                && isSimilarType(step.type, m_model[placed].type());
            return {fits ? placed : NodeId::None};
        }
        static const QRegularExpression separator("[/_]");
        QString stem = step.name.startsWith("fused ") ? step.name.mid(6) : step.name;
        for (int cut = 0; cut < maxFusedChain && !stem.isEmpty(); ++cut) {
            if (const NodeId named = m_nodes.find(stem); named != NodeId::None)
                return {named, true};
            if (const NodeId main = mainOperator(m_producers.find(stem), step.type); main != NodeId::None)
                return {main, true};
            const QString suffix = stem.mid(std::max<qsizetype>(0, stem.lastIndexOf(separator)));
            stem.chop(suffix.size());
            // "conv_1" is a sibling of "conv", but "conv_token_1" was made from it.
            if (suffix.size() > 1 && suffix[1].isDigit() && !stem.endsWith("_token"))
                break;
        }
        return {};
    }

    const Model& m_model;
    NameIndex<NodeId> m_nodes;
    NameIndex<NodeId> m_aliases;
    NameIndex<NodeId> m_producers;
    std::vector<std::vector<NodeId>> m_operators; ///< By graph.
};

} // namespace

std::vector<Timing::Match> matchSteps(const Model& model, const Profile& profile)
{
    const StepMatcher matcher(model);
    std::vector<Timing::Match> matches;
    std::map<QString, std::int64_t> support;
    for (const TimedStep& step : profile.steps) {
        const NodeId node = matches.emplace_back(matcher.match(step)).node;
        // Any model has a node at a position, so the types must bear it out.
        if (node != NodeId::None)
            support[step.model] +=
                step.key != TimedStep::Key::Position || isSimilarType(step.type, model[node].type()) ? 2 : -1;
    }
    // Of several models in one profile, which may share names, only one is this.
    const auto best = std::ranges::max_element(support, {}, [](const auto& each) { return each.second; });
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (best == support.end() || best->second <= 0 || profile.steps[index].model != best->first)
            matches[index] = {};
    }
    return matches;
}

} // namespace tomo
