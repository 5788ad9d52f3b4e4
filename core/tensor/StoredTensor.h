#pragma once

#include "core/model/Model.h"
#include "core/tensor/Indexing.h"

namespace tomo {

/// A weight whose bytes have been found enough for its shape, so that any element may be read without a check.
struct StoredTensor {
    ElementType element = ElementType::Unknown;
    Shape shape; ///< Dense, and blocked if the layout is.
    std::int64_t storedCount = 0; ///< Below the shape's count only in a sparse tensor.
    Bytes data; ///< Without spare bytes.
    std::vector<Bytes> strings;
    IndexMap toSparse; ///< From an index in `shape` to one in `data`. Null for a dense tensor.
    IndexMap fromSparse; ///< The other way.
};

/// Fails with the reason why there are no values to show.
Result<StoredTensor> storedTensorOf(const Weight& weight);

/// "float16", or "int8 (declared float32)" where the bytes are not what the file says.
QString elementLabel(const Weight& weight);

/// How a weight's stored layout relates to that of the source model.
struct LogicalLayout {
    Shape shape;
    TensorLayout order; ///< Empty or "ND" if the axes have no names.
    IndexMap toStored; ///< Both are null if the elements are in the same order.
    IndexMap toLogical;
    QStringList notes; ///< What is assumed or unconfirmed.
    std::optional<EvenRuns> runs; ///< Of `toStored`.
};

/// The source model's shape, if the file gives one besides the stored shape.
const std::optional<Shape>& statedLogicalShape(const Weight& weight);
/// Fails with the reason why the order is not established, or with "bad-padding" if it would drop a value.
Result<LogicalLayout> logicalLayoutOf(const Weight& weight, const Shape& stored, bool paddingIsZero = true);
/// False for what a run has written, whose padding holds whatever was in the memory before.
bool hasZeroPadding(const Model& model, WeightId weight);

} // namespace tomo
