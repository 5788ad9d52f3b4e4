#pragma once

#include "core/edit/graph/Surgery.h"
#include "core/operators/Inference.h"

namespace tomo::graph {

/// Where the batch lies in each tensor, found by comparing the old sizes with those of a larger batch. Sizes alone do
/// not show whether the items stay apart, so it also follows the batch through axes that a reshape has merged.
class BatchPlaces {
public:
    /// No size of a network is likely to be a multiple of it by chance.
    static constexpr std::int64_t factor = 7;

    struct Place {
        std::size_t axis = 0;
        std::int64_t outer = 1; ///< How often the batch repeats along that axis.
    };

    /// `larger` is being inferred for `factor` times the old batch.
    BatchPlaces(const Surgery& surgery, const Inference& old, const Inference& larger, std::int64_t oldBatch);

    /// Nothing if it has no batch. Its producer must have been inferred.
    std::optional<Place> of(TensorId tensor);
    /// Where the same values lie under another shape. Both shapes are old ones.
    std::optional<Place> afterReshape(const Shape& from, Place place, const Shape& to) const;
    /// Once all is inferred. Fails at the first operator that mixes the items of a batch, or drops some.
    Result<void> check();

private:
    std::optional<Place> find(TensorId tensor);
    bool worksAlong(NodeId node, const Shape& input, Place place) const;
    std::optional<std::int64_t> outerOf(NodeId node, std::size_t axis, const Shape& result);

    const Surgery& m_surgery;
    const Model& m_model;
    const Inference& m_old;
    const Inference& m_larger;
    std::int64_t m_oldBatch;
    std::map<TensorId, std::optional<Place>> m_places;
    std::set<NodeId> m_mixers;
};

} // namespace tomo::graph
