#pragma once

#include "core/bytes/Result.h"
#include "core/model/Weight.h"
#include "core/tensor/Indexing.h"

namespace tomo {

/// Finds the elements of a sparse tensor among its stored values, without making it dense in memory.
struct SparseIndex {
    std::int64_t storedCount = 0;
    IndexMap toStored; ///< A gap gives noIndex.
    IndexMap toDense;
};

Result<SparseIndex> sparseIndexOf(const std::shared_ptr<const Sparsity>& sparsity, const Shape& shape);

} // namespace tomo
