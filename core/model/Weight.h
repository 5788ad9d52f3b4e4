#pragma once

#include "core/bytes/Bytes.h"
#include "core/model/Item.h"
#include "core/model/TensorType.h"

namespace tomo {

/// real = (stored - zero point) × scale, then × varianceCorrection + meanCorrection where those are given.
struct Quantization {
    std::vector<double> scales; ///< One, or one for each index of `axis` (of the logical shape, if there is one).
    std::vector<std::int64_t> zeroPoints; ///< Empty means all zero.
    int axis = 0;
    std::vector<double> varianceCorrections;
    std::vector<double> meanCorrections;
    std::vector<double> centroids; ///< If not empty, real = centroids[stored + 128].

    /// Blockwise: scales and zero points are weights, with an entry per `blockSize` values of the last axis
    /// (0: no blocks) and per index of the other `blockAxes` (empty: of all other axes).
    WeightId scaleWeight = WeightId::None;
    WeightId zeroPointWeight = WeightId::None;
    int blockSize = 0;
    std::vector<int> blockAxes;

    bool inferred = false; ///< The format does not state this formula.
    bool operator==(const Quantization&) const = default;
};

/// Only some values are stored. A tensor of rank n with k blocked axes has n + k levels.
struct Sparsity {
    struct Level {
        std::int64_t denseSize = 0;
        bool compressed = false; ///< As in CSR: position p has the coordinates indices[segments[p]..segments[p + 1]).
        std::vector<std::int32_t> segments;
        std::vector<std::int32_t> indices;
    };
    std::vector<int> traversalOrder;
    std::vector<int> blockMap;
    std::vector<Level> levels;
};

/// The data of a constant tensor.
struct Weight {
    QString name;
    TensorId tensor = TensorId::None; ///< Its quantization, and the nodes that use it, are the tensor's.
    TensorType type; ///< As the file declares it.
    Bytes data; ///< As stored; null if it is missing.

    /// Set only where the bytes are not what `type` says, as in HiAI's "float32" that is int8.
    std::optional<ElementType> actualElement;
    /// Set only where the file gives a logical shape under a blocked layout. `data` may then have spare bytes.
    std::optional<Shape> blockedShape;
    std::vector<Bytes> strings; ///< The elements of a string tensor.
    std::shared_ptr<const Sparsity> sparsity;
    QString opaqueReason; ///< Why the values cannot be decoded (compressed, missing), as a sentence.
    bool literal = false; ///< A constant written in the graph and not a parameter.
    std::optional<std::uint32_t> index; ///< Its position in a file that tells tensors apart by position.
};

} // namespace tomo
