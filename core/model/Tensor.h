#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Item.h"
#include "core/model/Name.h"
#include "core/model/TensorType.h"

#include <memory>
#include <span>

namespace tomo {

struct Quantization;

/// What few tensors have.
struct TensorExtras {
    std::shared_ptr<const Quantization> quantization;
    QString literalText;
};

/// A value that flows along edges: a graph's input, a node's result or a constant.
class Tensor {
public:
    QString name() const { return m_name.toString(); }
    /// Valid while the model lives.
    QStringView nameView() const { return m_name.view(); }
    const TensorType& type() const { return *m_type; }
    GraphId graph() const { return m_graph; }
    WeightId weight() const { return m_weight; }
    const std::shared_ptr<const Quantization>& quantization() const { return m_extras->quantization; }
    /// A constant that is no weight, for people: "(5, 5)", "None", a function's name.
    const QString& literalText() const { return m_extras->literalText; }
    /// Changed in place by its users, and so produced by nothing.
    bool isState() const { return m_isState; }
    /// Carries no data, and only orders nodes.
    bool isOrdering() const { return m_isOrdering; }
    /// Named by an input, but defined nowhere.
    bool isUnresolved() const { return m_isUnresolved; }
    /// Its description in the file.
    ByteView bytes() const { return m_bytes; }

    NodeId producer() const { return m_producer; }
    /// Each once, ascending.
    std::span<const NodeId> consumers() const { return {m_consumers, m_consumerCount}; }

private:
    friend class ModelBuilder;

    ByteView m_bytes;
    const TensorType* m_type = &blank<TensorType>;
    const TensorExtras* m_extras = &blank<TensorExtras>;
    const NodeId* m_consumers = nullptr;
    Name m_name;
    std::uint32_t m_consumerCount = 0;
    GraphId m_graph = GraphId::None;
    WeightId m_weight = WeightId::None;
    NodeId m_producer = NodeId::None;
    bool m_isState = false;
    bool m_isOrdering = false;
    bool m_isUnresolved = false;
};

} // namespace tomo
