#pragma once

#include "core/model/Node.h"
#include "core/model/Tensor.h"
#include "core/model/Weight.h"

#include <bit>
#include <deque>
#include <memory_resource>
#include <unordered_set>

namespace tomo {

struct InternedHash {
    static std::size_t mixed(std::size_t hash, std::size_t more)
    {
        return (std::rotl(hash, 23) ^ more) * 0x9E3779B97F4A7C15;
    }

    std::size_t operator()(const QString& text) const { return text.isEmpty() ? 0 : hashOfName(text); }
    std::size_t operator()(const PortLabel& label) const
    {
        return mixed((*this)(label.name), std::hash<const void*>()(label.seenAs));
    }
    std::size_t operator()(const TensorType& type) const
    {
        auto hash = static_cast<std::size_t>(type.element);
        for (const QString* text : {&type.otherElement, &type.layout.name(), &type.logicalLayout.name()})
            hash = mixed(hash, (*this)(*text));
        for (const auto* shape : {&type.shape, &type.logicalShape}) {
            for (const std::int64_t size : *shape ? **shape : blank<Shape>)
                hash = mixed(hash, static_cast<std::size_t>(size));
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
        if (value == blank<T>)
            return &blank<T>;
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
