#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Item.h"
#include "core/model/Name.h"
#include "core/model/TensorType.h"

#include <QStringList>
#include <span>

namespace tomo {

/// What ports that are alike share.
struct PortLabel {
    QString name;
    const TensorType* seenAs = nullptr;

    bool operator==(const PortLabel& other) const { return isSameName(name, other.name) && seenAs == other.seenAs; }
};

/// An input or output of a node.
#pragma pack(push, 4)
class Port {
public:
    TensorId tensor = TensorId::None; ///< None for an optional input that is left out.

    const QString& name() const { return m_label->name; }
    /// What this node takes the tensor for. Null unless that differs from what its producer says.
    const TensorType* seenAs() const { return m_label->seenAs; }

private:
    friend class ModelBuilder;

    const PortLabel* m_label = &blank<PortLabel>;
};
#pragma pack(pop)

enum class NodeRole : std::uint8_t {
    Operator,
    Input, ///< Stands for its output, an input of the graph.
    Output, ///< Stands for its inputs, the outputs of the graph.
    Constant, ///< Drawn inside its consumers.
    Forward, ///< Plumbing whose result is its first input; views look through it.
    Ordering, ///< Plumbing that yields no data; views hide it.
};

/// What the nodes of only some formats have.
struct NodeExtras {
    QString label;
    QString scope;
    std::vector<NodeId> controlInputs;
    std::vector<GraphId> subgraphs;
    QStringList origins;
    QString backend;
    std::optional<std::int64_t> stream;
    std::vector<KernelId> kernels;
};

class Node {
public:
    /// As in the file, and as commands take it.
    QString name() const { return m_name.toString(); }
    /// Valid while the model lives.
    QStringView nameView() const { return m_name.view(); }
    /// A better name for people, where the file has one.
    const QString& label() const { return m_extras->label; }
    QString title() const { return label().isEmpty() ? name() : label(); }
    QStringView titleView() const { return label().isEmpty() ? nameView() : label(); }
    /// Within one file, nodes of one type return the same object, so its address can be a key.
    const QString& type() const { return *m_type; }
    /// Enclosing layers, joined by "/", where the file states them apart from the name.
    const QString& scope() const { return m_extras->scope; }
    GraphId graph() const { return m_graph; }
    NodeRole role() const { return m_role; }
    /// The file records that the compiler added it.
    bool inserted() const { return m_inserted; }
    std::span<const Port> inputs() const { return {m_ports, m_inputCount}; }
    std::span<const Port> outputs() const { return {m_ports + m_inputCount, m_outputCount}; }
    const std::vector<NodeId>& controlInputs() const { return m_extras->controlInputs; }
    /// The graphs that it calls or holds.
    const std::vector<GraphId>& subgraphs() const { return m_extras->subgraphs; }
    /// Source operators that the file records for it; never a guess.
    const QStringList& origins() const { return m_extras->origins; }
    /// The engine or device, where the file names one.
    const QString& backend() const { return m_extras->backend; }
    const std::optional<std::int64_t>& stream() const { return m_extras->stream; }
    /// The main one first.
    const std::vector<KernelId>& kernels() const { return m_extras->kernels; }
    ByteView bytes() const { return m_bytes; }

private:
    friend class ModelBuilder;

    ByteView m_bytes;
    const QString* m_type = &blank<QString>;
    const NodeExtras* m_extras = &blank<NodeExtras>;
    Port* m_ports = nullptr; ///< The inputs, then the outputs.
    Name m_name;
    GraphId m_graph = GraphId::None;
    std::uint32_t m_inputCount = 0;
    std::uint32_t m_outputCount = 0;
    NodeRole m_role = NodeRole::Operator;
    bool m_inserted = false;
};

} // namespace tomo
