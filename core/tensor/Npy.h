#pragma once

#include "core/tensor/StoredTensor.h"

namespace tomo {

/// Reads NumPy's format, versions 1 to 3, in either byte order and in C or Fortran order. The result is
/// little-endian and in C order, and shares the file's bytes where those already are.
Result<StoredTensor> readNpy(const Bytes& file);
Result<StoredTensor> readNpyFile(const QString& path);

/// All that comes before the elements. `type` is one that NumPy has; strings are `stringBytes` long.
QByteArray npyHeader(ElementType type, const Shape& shape, std::uint64_t stringBytes = 0);

} // namespace tomo
