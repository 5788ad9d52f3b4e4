#include "core/analysis/diff/Trace.h"

#include "core/analysis/diff/Fingerprints.h"
#include "core/analysis/diff/NodeMatcher.h"
#include "core/operators/Operators.h"

#include <QHash>
#include <QRegularExpression>

namespace tomo {
namespace {

/// Source operators in a row that are looked through, such as the casts of a weight.
constexpr int maxTracedChain = 16;

/// Recorded origins come first. The other nodes claim the source operators whose weights or names they have, and then
/// those at the same place in the structure. Last, what nobody has claimed joins a neighbour if it is of a kind that
/// compilers fuse.
class Tracer {
public:
    Tracer(const Model& compiled, const Model& source, Progress& progress)
        : m_compiled(compiled, true, progress)
        , m_source(source, true, progress)
        , m_trace{std::vector<Trace::Origins>(compiled.nodes.size()),
                  std::vector<std::vector<NodeId>>(source.nodes.size()),
                  std::vector(source.nodes.size(), Trace::Fate::NoOperator)}
    {
        indexNames();
        findConstantOperators();
    }

    Trace run(RecordedOrigins recorded, Progress& progress)
    {
        if (recorded == RecordedOrigins::Use)
            takeRecorded();
        for (const Wiring::Vertex& vertex : m_compiled.vertices) {
            if (vertex.input == TensorId::None && m_trace.origins[indexOf(vertex.node)].names.isEmpty()
                && !(compiled()[vertex.node].inserted() && recorded == RecordedOrigins::Use))
                m_open.push_back(vertex.node);
        }
        if (!m_open.empty()) {
            claimByWeights(progress);
            for (const NodeId node : m_open)
                claimByNames(node);
            claimByStructure();
            for (const NodeId node : m_open)
                claimByStem(node);
            fuseLeftovers();
        }
        finish();
        return std::move(m_trace);
    }

private:
    const Model& compiled() const { return m_compiled.model; }
    const Model& source() const { return m_source.model; }
    bool isFree(NodeId node) const { return node != NodeId::None && m_trace.counterparts[indexOf(node)].empty(); }
    const std::vector<NodeId>& sourcesOf(NodeId node) const { return m_trace.origins[indexOf(node)].sources; }
    bool isOpen(NodeId node) const { return std::ranges::binary_search(m_open, node); }
    NodeId named(const QString& name) const { return m_names.value(name, NodeId::None); }

    void indexNames()
    {
        for (std::uint32_t index = 0; index < source().nodes.size(); ++index) {
            const NodeId node{index};
            for (const QString& name : namesOf(source(), node)) {
                const auto known = m_names.find(name);
                if (known == m_names.end())
                    m_names.insert(name, node);
                else if (*known != node)
                    *known = NodeId::None;
            }
        }
    }

    static QStringList namesOf(const Model& model, NodeId node)
    {
        QStringList names{model[node].name(), model[node].label()};
        for (const Port& port : model[node].outputs()) {
            if (port.tensor != TensorId::None)
                names.append(model[port.tensor].name());
        }
        names.removeAll(QString());
        return names;
    }

    void findConstantOperators()
    {
        m_isConstant.resize(m_source.vertices.size());
        std::vector<std::size_t> waiting(m_source.vertices.size());
        std::vector<VertexId> ready;
        for (const Wiring::Vertex& vertex : m_source.vertices) {
            for (const VertexId user : vertex.users)
                ++waiting[indexOf(user)];
            if (vertex.input == TensorId::None && vertex.sources.empty())
                ready.push_back(m_source.ofNode[indexOf(vertex.node)]);
        }
        while (!ready.empty()) {
            const VertexId vertex = ready.back();
            ready.pop_back();
            m_isConstant[indexOf(vertex)] = true;
            for (const VertexId user : m_source[vertex].users) {
                if (--waiting[indexOf(user)] == 0)
                    ready.push_back(user);
            }
        }
    }

    void link(NodeId node, NodeId origin)
    {
        auto& counterparts = m_trace.counterparts[indexOf(origin)];
        if (counterparts.empty() || counterparts.back() != node) {
            counterparts.push_back(node);
            m_trace.origins[indexOf(node)].sources.push_back(origin);
        }
    }

    void claim(NodeId node, NodeId origin)
    {
        if (isFree(origin) && isOperator(source(), origin))
            link(node, origin);
    }

    void takeRecorded()
    {
        for (std::uint32_t index = 0; index < compiled().nodes.size(); ++index) {
            m_trace.origins[index].names = compiled().nodes[index].origins();
            for (const QString& name : compiled().nodes[index].origins()) {
                if (named(name) != NodeId::None)
                    link(NodeId{index}, named(name));
            }
        }
    }

    /// By weight: the one operator that reads it, behind any that only prepare it.
    std::vector<NodeId> weightUsers(const Wiring& wiring) const
    {
        std::vector users(wiring.model.weights.size(), NodeId::None);
        std::vector<bool> isShared(users.size());
        for (std::uint32_t index = 0; index < wiring.vertices.size(); ++index) {
            if (wiring.vertices[index].weights == 0)
                continue;
            VertexId user{index};
            const auto prepares = [&] {
                return &wiring == &m_source ? m_isConstant[indexOf(user)] : wiring[user].sources.empty();
            };
            for (int step = 0; step < maxTracedChain && prepares() && wiring[user].users.size() == 1; ++step)
                user = wiring[user].users[0];
            for (const WeightId weight : weightsOf(wiring.model, wiring.model[wiring.vertices[index].node])) {
                isShared[indexOf(weight)] = isShared[indexOf(weight)] || users[indexOf(weight)] != NodeId::None;
                users[indexOf(weight)] = isShared[indexOf(weight)] ? NodeId::None : wiring[user].node;
            }
        }
        return users;
    }

    void claimByWeights(Progress& progress)
    {
        const Model* models[] = {&compiled(), &source()};
        Pairing<WeightId> weights(compiled().weights.size(), source().weights.size());
        weights.pairBy([&](int side, WeightId id) {
            const Weight& weight = (*models[side])[id];
            return weight.data().size() >= minTellingWeightBytes ? keyOfContent(weight) : 0;
        });
        weights.pairBy([&](int side, WeightId id) {
            const Weight& weight = (*models[side])[id];
            return weight.literal() ? 0 : keyOfName(weight.name());
        });
        pairByValues(compiled(), source(), weights, progress);
        const auto users = weightUsers(m_compiled);
        const auto origins = weightUsers(m_source);
        for (const auto& [weight, original] : weights.pairs()) {
            if (isOpen(users[indexOf(weight)]))
                claim(users[indexOf(weight)], origins[indexOf(original)]);
        }
    }

    void claimByNames(NodeId node)
    {
        for (const QString& name : namesOf(compiled(), node)) {
            claim(node, named(name));
            // Converters join the names of what they fuse.
            for (const QString& part : name.split(';'))
                claim(node, named(part));
        }
    }

    void claimByStructure()
    {
        NodeMatcher matcher(m_compiled, m_source);
        for (std::uint32_t index = 0; index < m_compiled.vertices.size(); ++index) {
            const Wiring::Vertex& vertex = m_compiled.vertices[index];
            if (vertex.input != TensorId::None || sourcesOf(vertex.node).empty())
                continue;
            if (isOpen(vertex.node))
                claimMainOperator(vertex);
            const NodeId main = mainOperatorOf(vertex);
            matcher.anchor(VertexId{index},
                           m_source.ofNode[indexOf(main == NodeId::None ? sourcesOf(vertex.node)[0] : main)]);
        }
        matcher.matchByStructure();
        for (const auto& [vertex, origin] : matcher.pairs().pairs()) {
            const NodeId node = m_compiled[vertex].node;
            if (isOpen(node) && sourcesOf(node).empty())
                claim(node, m_source[origin].node);
        }
    }

    /// The origin that has the node's own type.
    NodeId mainOperatorOf(const Wiring::Vertex& vertex) const
    {
        for (const NodeId origin : sourcesOf(vertex.node)) {
            const VertexId id = m_source.ofNode[indexOf(origin)];
            if (id != VertexId::None && m_source[id].type == vertex.type)
                return origin;
        }
        return NodeId::None;
    }

    /// A fused node often bears the name of its last operator, while its type is that of the first.
    void claimMainOperator(const Wiring::Vertex& vertex)
    {
        if (mainOperatorOf(vertex) != NodeId::None)
            return;
        std::vector<NodeId> chain;
        VertexId at = m_source.ofNode[indexOf(sourcesOf(vertex.node)[0])];
        while (at != VertexId::None && m_source[at].type != vertex.type && std::ssize(chain) < maxTracedChain) {
            at = dataSourceOf(at);
            if (at == VertexId::None || !isFree(m_source[at].node))
                return;
            chain.push_back(m_source[at].node);
        }
        if (at != VertexId::None && m_source[at].type == vertex.type)
            std::ranges::for_each(chain, [&](NodeId origin) { claim(vertex.node, origin); });
    }

    /// A node that a compiler splits off is named after the operator that it came from, with a suffix.
    void claimByStem(NodeId node)
    {
        static const QRegularExpression separator("[/_:]");
        QString stem = compiled()[node].name();
        for (int step = 0; step < maxTracedChain && sourcesOf(node).empty() && !stem.isEmpty(); ++step) {
            const QString suffix = stem.mid(std::max<qsizetype>(0, stem.lastIndexOf(separator)));
            stem.chop(suffix.size());
            // "conv_1" is a sibling of "conv", and no part of it.
            if (suffix.size() > 1 && suffix[1].isDigit() && step == 0 && named(stem) != NodeId::None)
                return;
            if (named(stem) != NodeId::None && isOperator(source(), named(stem)))
                link(node, named(stem));
        }
    }

    /// The operator that gives its only input that is no constant, if nothing else reads that.
    VertexId dataSourceOf(VertexId vertex) const
    {
        VertexId found = VertexId::None;
        for (const VertexId each : m_source[vertex].sources) {
            if (m_isConstant[indexOf(each)])
                continue;
            if (found != VertexId::None)
                return VertexId::None;
            found = each;
        }
        return found != VertexId::None && m_source[found].users.size() == 1 ? found : VertexId::None;
    }

    void joinCounterpartOf(VertexId neighbour, NodeId origin)
    {
        const NodeId node = neighbour == VertexId::None ? NodeId::None : m_source[neighbour].node;
        if (node != NodeId::None && !isFree(node) && isOpen(m_trace.counterparts[indexOf(node)].back()))
            claim(m_trace.counterparts[indexOf(node)].back(), origin);
    }

    void fuseLeftovers()
    {
        for (std::uint32_t index = 0; index < m_source.vertices.size(); ++index) {
            const Wiring::Vertex& vertex = m_source.vertices[index];
            if (vertex.input != TensorId::None || !isFree(vertex.node) || m_isConstant[index])
                continue;
            const ops::Kind* kind = kindOf(source(), vertex.node);
            const Category category = kind ? kind->category : Category::Other;
            if (category == Category::Activation || category == Category::Normalization
                || category == Category::Arithmetic)
                joinCounterpartOf(dataSourceOf(VertexId{index}), vertex.node);
            else if (kind && kind->name == "pad" && vertex.users.size() == 1)
                joinCounterpartOf(vertex.users[0], vertex.node);
        }
    }

    void finish()
    {
        for (const NodeId node : m_open) {
            Trace::Origins& origins = m_trace.origins[indexOf(node)];
            std::ranges::sort(origins.sources);
            origins.inferred = true;
            for (const NodeId origin : origins.sources)
                origins.names.append(source().nameOf(origin));
        }
        for (std::uint32_t index = 0; index < m_source.vertices.size(); ++index) {
            const Wiring::Vertex& vertex = m_source.vertices[index];
            if (vertex.input != TensorId::None)
                continue;
            const auto& counterparts = m_trace.counterparts[indexOf(vertex.node)];
            const auto isFused = [&](NodeId node) { return sourcesOf(node).size() > 1; };
            using enum Trace::Fate;
            m_trace.fates[indexOf(vertex.node)] = counterparts.empty() ? (m_isConstant[index] ? Folded : Dropped)
                : std::ranges::any_of(counterparts, isFused)           ? Fused
                                                                       : Kept;
        }
    }

    const Wiring m_compiled;
    const Wiring m_source;
    Trace m_trace;
    QHash<QString, NodeId> m_names; ///< Of source nodes; None for a name that several have.
    std::vector<bool> m_isConstant; ///< By source vertex: computed from constants alone.
    std::vector<NodeId> m_open; ///< Compiled operators with no recorded origin, ascending.
};

} // namespace

Result<Trace> traceToSource(const Model& compiled, const Model& source, Progress& progress, RecordedOrigins recorded)
{
    Trace trace = Tracer(compiled, source, progress).run(recorded, progress);
    if (progress.isCancelled())
        return cancelled();
    return trace;
}

QString keyOf(Trace::Fate fate)
{
    const char* const keys[] = {"", "kept", "fused", "folded", "dropped"};
    return keys[indexOf(fate)];
}

QString titleOf(Trace::Fate fate)
{
    const QString titles[] = {{}, Text::tr("Kept"), Text::tr("Fused"), Text::tr("Folded"), Text::tr("Dropped")};
    return titles[indexOf(fate)];
}

} // namespace tomo
