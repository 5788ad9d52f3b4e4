#pragma once

#include "core/analysis/diff/Pairing.h"
#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

/// What in a second model stands for what in a first.
struct Correspondence {
    Pairing<GraphId> graphs;
    Pairing<NodeId> nodes;
    Pairing<TensorId> tensors;
    Pairing<WeightId> weights;
    Pairing<KernelId> kernels;
    /// The share of the smaller model's operators that the other has too.
    double similarity = 0;
    /// If not, only operators are paired, and only what both formats have is compared.
    bool sameFormat = true;

    /// The counterpart of an item of the first (side 0) or second model; the empty item if it has none.
    Item counterpart(int side, const Item& item) const;
};

Correspondence correspondenceOf(const Model& first, const Model& second, Progress& progress);

} // namespace tomo
