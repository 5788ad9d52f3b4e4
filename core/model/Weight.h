#pragma once

#include "core/bytes/Bytes.h"
#include "core/model/Item.h"
#include "core/model/Name.h"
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

    /// Blockwise: scales and zero points are weights, with an entry per `blockSize` values of `cutAxis`
    /// (0: no blocks) and per index of the other `blockAxes` (empty: of all other axes).
    WeightId scaleWeight = WeightId::None;
    WeightId zeroPointWeight = WeightId::None;
    int blockSize = 0;
    std::vector<int> blockAxes;
    int cutAxis = -1; ///< -1 is the last.

    /// Where the stored bytes hold several codes each, or spare codes: the type and shape of the codes, which the
    /// parameters refer to, and how many of each row along the last axis are values. Packed zero points are alike.
    struct Packing {
        ElementType code = ElementType::Unknown;
        Shape shape;
        std::int64_t rowLength = 0;
        bool operator==(const Packing&) const = default;
    };
    std::optional<Packing> packing;

    /// Why the codes cannot be turned into real values, as a sentence.
    QString opaqueReason;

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

/// What few weights have.
struct WeightExtras {
    std::optional<ElementType> actualElement;
    std::optional<Shape> blockedShape;
    std::vector<Bytes> strings;
    std::shared_ptr<const Sparsity> sparsity;
    QString opaqueReason;
    std::int64_t groups = 0;
};

/// The data of a constant tensor.
class Weight {
public:
    QString name() const { return m_name.toString(); }
    /// Valid while the model lives.
    QStringView nameView() const { return m_name.view(); }
    /// Its quantization, and the nodes that use it, are the tensor's.
    TensorId tensor() const { return m_tensor; }
    /// As the file declares it.
    const TensorType& type() const { return *m_type; }
    /// As stored; null if it is missing.
    const Bytes& data() const { return m_data; }

    /// Only where the bytes are not what type() says, as in a "float32" that is int8.
    const std::optional<ElementType>& actualElement() const { return m_extras->actualElement; }
    /// Only where the file gives a logical shape under a blocked layout. data() may then have spare bytes.
    const std::optional<Shape>& blockedShape() const { return m_extras->blockedShape; }
    /// Those of the convolution that reads it, where its blocked layout does not state them; otherwise 0.
    std::int64_t groups() const { return m_extras->groups; }
    /// The elements of a string tensor.
    const std::vector<Bytes>& strings() const { return m_extras->strings; }
    const std::shared_ptr<const Sparsity>& sparsity() const { return m_extras->sparsity; }
    /// Why the values cannot be decoded (compressed, missing), as a sentence.
    const QString& opaqueReason() const { return m_extras->opaqueReason; }
    /// A constant written in the graph and not a parameter.
    bool literal() const { return m_literal; }
    /// Its position in a file that tells tensors apart by position.
    std::optional<std::uint32_t> index() const { return m_hasIndex ? std::optional(m_index) : std::nullopt; }

private:
    friend class ModelBuilder;

    Bytes m_data;
    const TensorType* m_type = &blank<TensorType>;
    const WeightExtras* m_extras = &blank<WeightExtras>;
    Name m_name;
    TensorId m_tensor = TensorId::None;
    std::uint32_t m_index = 0;
    bool m_hasIndex = false;
    bool m_literal = false;
};

} // namespace tomo
