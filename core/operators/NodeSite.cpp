#include "core/operators/NodeSite.h"

namespace tomo::ops {

Walk::NodeSite::NodeSite(Walk& walk, NodeId node, Frame& frame)
    : frame(frame)
    , m_walk(walk)
    , m_node(node)
{
}

const Attributes& Walk::NodeSite::attributes()
{
    if (!m_attributes)
        m_attributes = m_walk.m_vocabulary.attributes(m_walk.m_model, m_node, frame.caller);
    return *m_attributes;
}

void Walk::NodeSite::replaceAttributes(const Attributes& values)
{
    if (values.empty())
        return;
    Attributes all = values;
    std::ranges::copy_if(attributes(), std::back_inserter(all),
                         [&](const Attribute& stored) { return !findAttribute(values, stored.name); });
    m_attributes = std::move(all);
}

std::optional<Dims> Walk::NodeSite::constant(std::size_t input, std::size_t maxCount)
{
    const TensorId tensor = m_walk.m_model[m_node].inputs()[input].tensor;
    if (tensor == TensorId::None || m_walk.m_model[tensor].weight() == WeightId::None)
        return std::nullopt;
    readConstants |= std::uint64_t{1} << input % 64;
    return m_walk.m_stored.values(tensor, maxCount);
}

QString Walk::NodeSite::layout(bool ofInput, std::size_t position)
{
    const Model& model = m_walk.m_model;
    const auto ports = ofInput ? model[m_node].inputs() : model[m_node].outputs();
    if (!m_walk.m_vocabulary.traits().isCompiled || position >= ports.size()
        || ports[position].tensor == TensorId::None)
        return {};
    if (m_walk.m_options.ignoresStored && model[ports[position].tensor].weight() == WeightId::None)
        return {};
    const TensorType& type =
        ports[position].seenAs() ? *ports[position].seenAs() : model[ports[position].tensor].type();
    const QString order = (type.logicalLayout.isStated() ? type.logicalLayout : type.layout).name();
    const auto& shape = logicalShapeOf(type);
    return shape && order.size() == std::ssize(*shape) && order.contains('H') ? order : QString();
}

Site::Run Walk::NodeSite::run(GraphId graph, const std::vector<Fact>& arguments, Reach reach, bool passesAttributes)
{
    const Frame inner{std::max(frame.reach, reach), frame.depth + 1, passesAttributes ? &attributes() : frame.caller};
    Run run = m_walk.runGraph(graph, &arguments, inner, operandState);
    for (const TensorId output : graph == GraphId::None ? std::vector<TensorId>() : m_walk.m_model[graph].outputs) {
        if (output != TensorId::None) {
            operandState.drifts = operandState.drifts || m_walk.stateOf(output).drifts;
            operandState.isHearsay = operandState.isHearsay || m_walk.stateOf(output).isHearsay;
        }
    }
    if (reach != Reach::Again) {
        frame.run.knownMacs += run.knownMacs;
        frame.run.hasUnknownMacs = frame.run.hasUnknownMacs || (run.hasUnknownMacs && reach != Reach::Never);
        frame.run.fails = frame.run.fails || (run.fails && reach == Reach::Always);
    }
    return run;
}

void Walk::NodeSite::discount(const Run& run)
{
    frame.run.knownMacs -= run.knownMacs;
    for (std::size_t index = run.record.first; index < run.record.second; ++index)
        m_walk.m_runs[index].isCounted = false;
}

std::size_t Walk::NodeSite::variableNamed(const QString& name)
{
    isRepeatable = false;
    const auto [entry, isNew] = m_walk.m_variableNumbers.try_emplace(name, m_walk.m_variables.size());
    if (isNew)
        m_walk.m_variables.emplace_back();
    return entry->second;
}

Fact* Walk::NodeSite::variable(std::size_t number)
{
    isRepeatable = false;
    return number < m_walk.m_variables.size() ? &m_walk.m_variables[number] : nullptr;
}

} // namespace tomo::ops
