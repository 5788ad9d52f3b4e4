#pragma once

#include "core/model/Node.h"
#include "core/model/Tensor.h"
#include "core/model/Weight.h"

#include <QHash>
#include <array>
#include <bit>
#include <bitset>
#include <deque>
#include <memory_resource>
#include <unordered_set>

namespace tomo {

/// Keeps each distinct value once, at an address that never changes.
template <typename T>
class Interned {
public:
    const T* operator()(const T& value)
    {
        const T*& recent = m_recents[Hash{.isRough = true}(value) >> 56];
        if (!recent || !(*recent == value))
            recent = value == blank<T> ? &blank<T> : &*m_values.insert(value).first;
        return recent;
    }

private:
    struct Hash {
        /// Takes a text's address for its letters, since a reader gives the same text again and again.
        bool isRough = false;

        static std::uint64_t mixed(std::uint64_t hash, std::uint64_t more)
        {
            return (std::rotl(hash, 23) ^ more) * 0x9E3779B97F4A7C15;
        }
        std::uint64_t operator()(const QString& text) const
        {
            return text.isEmpty() ? 0 : mixed(0, isRough ? std::hash<const void*>()(text.data()) : hashOfName(text));
        }
        std::uint64_t operator()(const PortLabel& label) const
        {
            return mixed((*this)(label.name), std::hash<const void*>()(label.seenAs));
        }
        std::uint64_t operator()(const TensorType& type) const
        {
            auto hash = static_cast<std::uint64_t>(type.element);
            for (const QString* text : {&type.otherElement, &type.layout.name(), &type.logicalLayout.name()})
                hash = mixed(hash, (*this)(*text));
            for (const auto* shape : {&type.shape, &type.logicalShape}) {
                for (const std::int64_t size : *shape ? **shape : blank<Shape>)
                    hash = mixed(hash, static_cast<std::uint64_t>(size));
            }
            return hash;
        }
    };

    std::unordered_set<T, Hash> m_values;
    std::array<const T*, 256> m_recents{};
};

/// Where a model's nodes, tensors and weights are kept. Only ModelBuilder uses it.
struct Records {
    std::vector<Node> nodes;
    std::vector<Tensor> tensors;
    std::vector<Weight> weights;
    std::vector<NodeId> consumers;
    bool isLinked = false;
    std::bitset<8> features; ///< By Model::Feature; valid while it is linked.

    std::pmr::monotonic_buffer_resource namesAndPorts;
    Interned<QString> operatorTypes;
    Interned<TensorType> tensorTypes;
    Interned<PortLabel> portLabels;
    QHash<const TensorType*, const TensorType*> withLayout; ///< What each type became when it was last given one.
    /// Keeps the extras adjacent, since most passes over the nodes read theirs.
    std::pmr::monotonic_buffer_resource extras;
    std::pmr::deque<NodeExtras> nodeExtras{&extras};
    std::pmr::deque<TensorExtras> tensorExtras{&extras};
    std::pmr::deque<WeightExtras> weightExtras{&extras};
    /// Those of other models, whose names and types these records point to.
    std::vector<std::shared_ptr<const Records>> borrowed;
};

} // namespace tomo
