#pragma once

#include "core/model/Node.h"
#include "core/model/Tensor.h"
#include "core/model/Weight.h"

#include <QHash>
#include <deque>
#include <memory_resource>
#include <unordered_set>

namespace tomo {

struct InternedHash {
    std::size_t operator()(const QString& text) const { return qHash(text, QHashSeed::globalSeed()); }
    std::size_t operator()(const PortLabel& label) const { return qHash(label.seenAs, (*this)(label.name)); }
    std::size_t operator()(const TensorType& type) const
    {
        std::size_t hash = qHashMulti(QHashSeed::globalSeed(), static_cast<int>(type.element), type.otherElement,
                                      type.layout.name(), type.logicalLayout.name());
        for (const auto* shape : {&type.shape, &type.logicalShape}) {
            if (*shape)
                hash = qHashBits((*shape)->data(), (*shape)->size() * sizeof(std::int64_t), hash);
        }
        return hash;
    }
};

/// Keeps each distinct value once, at an address that never changes.
template <typename T>
class Interned {
public:
    const T* operator()(const T& value)
    {
        if (!m_last || !(*m_last == value))
            m_last = &*m_values.insert(value).first;
        return m_last;
    }

private:
    std::unordered_set<T, InternedHash> m_values;
    const T* m_last = nullptr;
};

/// Where a model's nodes, tensors and weights are kept. Only ModelBuilder uses it.
struct Records {
    std::vector<Node> nodes;
    std::vector<Tensor> tensors;
    std::vector<Weight> weights;
    std::vector<NodeId> consumers;
    bool isLinked = false;

    std::pmr::monotonic_buffer_resource namesAndPorts;
    Interned<QString> operatorTypes;
    Interned<TensorType> tensorTypes;
    Interned<PortLabel> portLabels;
    std::deque<NodeExtras> nodeExtras;
    std::deque<TensorExtras> tensorExtras;
    std::deque<WeightExtras> weightExtras;
    /// Those of other models, whose names and types these records point to.
    std::vector<std::shared_ptr<const Records>> borrowed;
};

} // namespace tomo
