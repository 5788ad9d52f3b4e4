#pragma once

#include "core/bytes/Progress.h"
#include "core/operators/Assumptions.h"
#include "core/operators/FactPool.h"

namespace tomo {

namespace ops {
class Walk;
}

struct InferenceOptions {
    Assumptions assumptions;
    /// Where no assumption says otherwise, the sizes that the file stores for an input apply, and an open batch is 1.
    bool closesInputs = false;
    /// The stored shapes of results are not used, and their element types only where no rule gives one.
    bool ignoresStored = false;
    /// Takes the place of these inputs' stored types, element type and rank included.
    std::map<TensorId, TensorType> inputTypes;
};

/// The type of every tensor and the work of every node, as the operators imply them. The model must outlive it.
class Inference {
public:
    explicit Inference(const Model& model);

    /// With named dimensions and small values. Under a blocked layout, the shape is the logical one.
    const ops::Fact& fact(TensorId tensor) const { return m_pool[m_facts[indexOf(tensor)]]; }
    /// The stored type, with what was inferred or assumed in place of what it lacks or gets wrong.
    TensorType type(TensorId tensor) const;
    /// Whether type() differs from the stored type.
    bool isInferred(TensorId tensor) const;
    /// "batch×seq×768 f32".
    QString text(TensorId tensor) const;
    std::optional<std::uint64_t> byteSize(TensorId tensor) const;

    /// Summed over the calls of its graph.
    std::optional<std::uint64_t> macs(NodeId node) const;
    /// False in a branch or gear that a larger one excludes.
    bool isCounted(NodeId node) const { return m_isCounted[indexOf(node)]; }

    /// What a runtime would refuse, and stored types that differ from the inferred ones.
    const std::vector<Problem>& problems() const { return m_problems; }
    /// What the figures rest on, as in "batch=1". Empty if they follow from the file alone.
    const QStringList& assumed() const { return m_assumed; }
    /// Sentences that say so, and which sizes of the inputs are still open. Empty if there is nothing to say.
    QString note() const;

private:
    friend class ops::Walk;
    static constexpr std::uint64_t unknownMacs = UINT64_MAX;

    const Model& m_model;
    ops::FactPool m_pool;
    std::vector<ops::FactPool::Id> m_facts;
    std::vector<std::uint64_t> m_macs;
    std::vector<bool> m_isCounted;
    std::vector<Problem> m_problems;
    QStringList m_assumed;
    QStringList m_open; ///< Named dimensions, and inputs with others.
};

using InferencePtr = std::shared_ptr<const Inference>;

// These take time in proportion to the graph, and give null if they are cancelled. Without assumptions, the last two
// are computed once for a model.

InferencePtr infer(const Model& model, const InferenceOptions& options, Progress& progress);
/// Open dimensions keep their names: for showing types, and for checks.
InferencePtr typesOf(const Model& model, const Assumptions& assumptions, Progress& progress);
/// With the inputs closed: for costs and plans.
InferencePtr sizesOf(const Model& model, const Assumptions& assumptions, Progress& progress);

/// The source model's shape where the file gives one, and otherwise the stored one.
const std::optional<Shape>& logicalShapeOf(const TensorType& type);

} // namespace tomo
