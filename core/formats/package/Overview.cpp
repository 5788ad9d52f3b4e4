#include "core/formats/package/Overview.h"

#include <set>

namespace tomo::package {
namespace {

class OverviewBuilder {
public:
    OverviewBuilder(ModelBuilder& model, const Package& package, const Item& manifest)
        : m_model(model)
        , m_package(package)
        , m_manifest(*package.manifest)
        , m_manifestItem(manifest)
        , m_id{static_cast<std::uint32_t>(model.graphs.size())}
    {
    }

    void checkEndpoints()
    {
        for (const Endpoint& endpoint : m_manifest.endpoints()) {
            if (!exists(endpoint))
                report(Severity::Error, "package-endpoint",
                       (endpoint.isOutput ? Text::tr("The MANIFEST names the output %1, which no model has.")
                                          : Text::tr("The MANIFEST names the input %1, which no model has."))
                           .arg(endpoint.text));
        }
    }

    void draw()
    {
        for (std::uint32_t model = 0; model < m_manifest.models.size(); ++model)
            nodeOf({.model = model});
        for (const Endpoint& input : m_manifest.inputs) {
            if (!exists(input))
                continue;
            m_graph.inputs.push_back(newTensor(input, Text::tr("Input %1").arg(m_graph.inputs.size())));
            feed(input, m_graph.inputs.back());
        }
        for (const auto& [from, to] : m_manifest.connections) {
            if (exists(from) && exists(to))
                feed(to, result(from));
        }
        for (const Endpoint& output : m_manifest.outputs) {
            if (exists(output))
                m_graph.outputs.push_back(result(output));
        }
        for (const NodeSpec& node : m_nodes)
            m_graph.nodes.push_back(m_model.add(node));
        m_graph.name = Text::tr("Connections");
        m_graph.overview = true;
        m_model.graphs.push_back(std::move(m_graph));
    }

private:
    using PortKey = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;
    static PortKey keyOf(const Endpoint& end) { return {end.model, end.graph, end.position}; }

    const Member* memberAt(const Endpoint& endpoint) const
    {
        const auto place = m_package.listed[endpoint.model];
        return place ? &m_package.members[*place] : nullptr;
    }

    /// What cannot be read is taken at its word.
    bool exists(const Endpoint& endpoint) const
    {
        return endpoint.model < m_package.listed.size()
            && (!memberAt(endpoint) || tensorAt(memberAt(endpoint)->model(), endpoint) != TensorId::None);
    }

    const Tensor* described(const Endpoint& endpoint) const
    {
        const Member* member = memberAt(endpoint);
        return member ? &member->model()[tensorAt(member->model(), endpoint)] : nullptr;
    }

    NodeSpec& nodeOf(const Endpoint& endpoint)
    {
        const auto [known, isNew] = m_places.emplace(std::pair(endpoint.model, endpoint.graph), m_nodes.size());
        if (!isNew)
            return m_nodes[known->second];
        NodeSpec node{
            .name = m_manifest.models[endpoint.model], .type = m_manifest.types[endpoint.model], .graph = m_id};
        if (endpoint.graph > 0)
            node.name += ':' + QString::number(endpoint.graph);
        if (const Member* member = memberAt(endpoint); member && endpoint.graph < member->model().graphs.size())
            node.subgraphs.push_back(member->outward(GraphId{endpoint.graph}));
        return m_nodes.emplace_back(std::move(node));
    }

    /// The prefix keeps its name apart from the member's own tensor, which commands must still find.
    TensorId newTensor(const Endpoint& endpoint, const QString& prefix)
    {
        const Tensor* own = described(endpoint);
        return m_model.add(
            TensorSpec{own ? prefix + ": " + own->name() : prefix, own ? own->type() : TensorType(), m_id});
    }

    TensorId result(const Endpoint& output)
    {
        const auto [known, isNew] = m_results.emplace(keyOf(output), TensorId::None);
        if (isNew) {
            known->second = newTensor(output, output.text);
            nodeOf(output).outputs.push_back({known->second, output.text});
        }
        return known->second;
    }

    void feed(const Endpoint& input, TensorId tensor)
    {
        if (!m_fed.insert(keyOf(input)).second)
            report(Severity::Error, "package-endpoint",
                   Text::tr("The MANIFEST feeds the input %1 more than once.").arg(input.text));
        const TensorType& given = m_model[tensor].type();
        const Tensor* own = described(input);
        const auto givenCount = given.shape ? elementCount(*given.shape) : std::nullopt;
        const auto takenCount = own && own->type().shape ? elementCount(*own->type().shape) : std::nullopt;
        if (givenCount && takenCount && givenCount != takenCount)
            report(Severity::Warning, "package-shape",
                   Text::tr("The input %1 takes %2, but is fed %3.").arg(input.text, own->type().text(), given.text()));
        nodeOf(input).inputs.push_back({tensor, input.text});
    }

    void report(Severity severity, const char* code, const QString& message)
    {
        m_model.problems.push_back({severity, code, message, m_manifestItem});
    }

    ModelBuilder& m_model;
    const Package& m_package;
    const Manifest& m_manifest;
    Item m_manifestItem;
    GraphId m_id;
    Graph m_graph;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> m_places;
    std::vector<NodeSpec> m_nodes;
    std::map<PortKey, TensorId> m_results;
    std::set<PortKey> m_fed;
};

} // namespace

void addOverview(ModelBuilder& model, const Package& package, const Item& manifest)
{
    OverviewBuilder builder(model, package, manifest);
    builder.checkEndpoints();
    if (package.listed.size() > 1 || package.members.empty())
        builder.draw();
}

} // namespace tomo::package
