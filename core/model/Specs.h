#pragma once

#include "core/model/Node.h"
#include "core/model/Tensor.h"
#include "core/model/Weight.h"

namespace tomo {

// What a reader hands to a ModelBuilder. Each member is described at the accessor of the same name.

struct TensorSpec {
    QString name;
    TensorType type;
    GraphId graph = GraphId::None;
    WeightId weight = WeightId::None;
    std::shared_ptr<const Quantization> quantization;
    QString literalText;
    bool isState = false;
    bool isOrdering = false;
    bool isUnresolved = false;
    ByteView bytes;
};

struct PortSpec {
    TensorId tensor = TensorId::None;
    QString name;
    std::shared_ptr<const TensorType> seenAs;
};

struct NodeSpec {
    QString name;
    QString label;
    QString type;
    QString scope;
    GraphId graph = GraphId::None;
    NodeRole role = NodeRole::Operator;
    bool inserted = false;
    std::vector<PortSpec> inputs;
    std::vector<PortSpec> outputs;
    std::vector<NodeId> controlInputs;
    std::vector<GraphId> subgraphs;
    QStringList origins;
    QString backend;
    std::optional<std::int64_t> stream;
    std::vector<KernelId> kernels;
    ByteView bytes;

    /// Makes it blank for a reader's next node, but keeps the room for ports.
    void clear();
};

struct WeightSpec {
    QString name;
    TensorId tensor = TensorId::None;
    TensorType type;
    Bytes data;
    std::optional<ElementType> actualElement;
    std::optional<Shape> blockedShape;
    std::vector<Bytes> strings;
    std::shared_ptr<const Sparsity> sparsity;
    QString opaqueReason;
    bool literal = false;
    std::optional<std::uint32_t> index;
    std::int64_t groups = 0;
};

TensorSpec specOf(const Tensor& tensor);
PortSpec specOf(const Port& port);
NodeSpec specOf(const Node& node);
WeightSpec specOf(const Weight& weight);

} // namespace tomo
