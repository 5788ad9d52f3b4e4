#include "core/formats/circle/LuciWalk.h"

#include "core/formats/circle/Operators.h"

#include <QSet>

namespace tomo::circle {
namespace {

class LuciWalker {
public:
    LuciWalker(const Model& model, const CircleFile& file)
        : m_model(model)
        , m_file(file)
        , m_producers(file.firstTensor[1], NodeId::None)
        , m_isInput(m_producers.size())
        , m_tensorIds(m_producers.size(), unseen)
        , m_operatorIds(file.firstNode[1], unseen)
    {
        for (const NodeId node : model.graphs[0].nodes) {
            for (const Port& port : model[node].outputs()) {
                if (port.tensor != TensorId::None)
                    m_producers[indexOf(port.tensor)] = node;
            }
        }
        for (const TensorId input : model.graphs[0].inputs)
            m_isInput[indexOf(input)] = true;
    }

    std::vector<LuciNode> run()
    {
        const std::vector<TensorId>& outputs = m_model.graphs[0].outputs;
        for (auto output = outputs.rbegin(); output != outputs.rend(); ++output) {
            m_stack.push_back({{Kind::Output, *output}, {nodeOf(*output)}});
            while (!m_stack.empty())
                advance();
        }
        return std::move(m_nodes);
    }

private:
    using Kind = LuciNode::Kind;
    static constexpr std::uint32_t unseen = UINT32_MAX;
    static constexpr std::uint32_t entered = UINT32_MAX - 1;

    struct Frame {
        LuciNode node;
        std::vector<LuciNode> arguments;
        std::size_t next = 0;
    };

    bool hasPorts(NodeId id) const
    {
        static const QSet<QString> types{"IF",
                                         "WHILE",
                                         "SPLIT",
                                         "SPLIT_V",
                                         "UNPACK",
                                         "TOPK_V2",
                                         "UNIQUE",
                                         "NON_MAX_SUPPRESSION_V4",
                                         "NON_MAX_SUPPRESSION_V5",
                                         "BIDIRECTIONAL_SEQUENCE_LSTM"};
        const Node& node = m_model[id];
        return node.outputs().size() > 1 || types.contains(node.type())
            || isCustom(m_file, m_file.tableOf(m_model, id));
    }

    LuciNode nodeOf(TensorId tensor) const
    {
        if (tensor == TensorId::None)
            return {Kind::Absent};
        if (const NodeId producer = m_producers[indexOf(tensor)]; producer != NodeId::None)
            return {hasPorts(producer) ? Kind::Port : Kind::Operator, tensor, producer};
        if (m_isInput[indexOf(tensor)])
            return {Kind::Input, tensor};
        return {m_model[tensor].isState() ? Kind::Variable : Kind::Constant, tensor};
    }

    /// With the changes that luci makes to some input lists as it loads them.
    std::vector<LuciNode> argumentsOf(const LuciNode& user) const
    {
        if (user.kind == Kind::Port)
            return {{Kind::Operator, TensorId::None, user.node}};
        if (user.kind != Kind::Operator)
            return {};
        const Node& node = m_model[user.node];
        std::vector<LuciNode> arguments;
        arguments.reserve(node.inputs().size());
        for (const Port& port : node.inputs())
            arguments.push_back(nodeOf(port.tensor));
        if (arguments.size() == 1 && node.type() == u"RESHAPE")
            arguments.push_back({Kind::Constant});
        if (arguments.size() == 3 && node.type() == u"TRANSPOSE_CONV")
            arguments.push_back({Kind::Absent});
        if (arguments.size() == 4 && node.type() == u"SVDF")
            arguments.insert(arguments.end() - 1, {Kind::Absent});
        if (arguments.size() > 24 && node.type() == u"BIDIRECTIONAL_SEQUENCE_LSTM") {
            for (const int first : {2, 6, 19, 23})
                std::swap(arguments[first], arguments[first + 1]);
        }
        return arguments;
    }

    /// Null for a node that only one user can reach.
    std::uint32_t* idOf(const LuciNode& node)
    {
        if (node.kind == Kind::Operator)
            return &m_operatorIds[indexOf(node.node)];
        return node.kind == Kind::Output || node.tensor == TensorId::None ? nullptr
                                                                          : &m_tensorIds[indexOf(node.tensor)];
    }

    void advance()
    {
        Frame& frame = m_stack.back();
        if (frame.next < frame.arguments.size()) {
            const LuciNode argument = frame.arguments[frame.next++];
            std::uint32_t* id = idOf(argument);
            if (id && *id != unseen)
                return;
            if (id)
                *id = entered;
            m_stack.push_back({argument, argumentsOf(argument)});
            return;
        }
        const auto own = static_cast<std::uint32_t>(m_nodes.size());
        frame.node.lastUser = own;
        for (const LuciNode& argument : frame.arguments) {
            if (const std::uint32_t* id = idOf(argument); id && *id < own) {
                m_nodes[*id].lastUser = own;
                if (&argument == frame.arguments.data())
                    frame.node.argument = *id;
            }
        }
        if (std::uint32_t* id = idOf(frame.node))
            *id = own;
        m_nodes.push_back(frame.node);
        m_stack.pop_back();
    }

    const Model& m_model;
    const CircleFile& m_file;
    std::vector<NodeId> m_producers;
    std::vector<bool> m_isInput;
    std::vector<std::uint32_t> m_tensorIds;
    std::vector<std::uint32_t> m_operatorIds;
    std::vector<Frame> m_stack;
    std::vector<LuciNode> m_nodes;
};

} // namespace

std::vector<LuciNode> luciWalk(const Model& model, const CircleFile& file)
{
    return model.graphs.empty() ? std::vector<LuciNode>() : LuciWalker(model, file).run();
}

} // namespace tomo::circle
