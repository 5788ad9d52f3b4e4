#pragma once

#include "core/model/TensorType.h"
#include "core/model/Value.h"

namespace tomo::om {

/// Of records in a table, and of tensors or rows in a record.
inline constexpr std::size_t maxIoEntries = 100'000;

struct IoTensor {
    ByteView whole;
    ByteView name;
    ByteView nameSize; ///< The field that holds it.
    std::uint64_t byteSize = 0;
    TensorType type;
    Shape ranges;
};

struct IoRecord {
    enum Kind : std::uint32_t { Inputs, Outputs, BatchSizes, ImageSizes, DimensionSets, OutputShapes, InputOrder };

    std::uint32_t kind = 0;
    ByteView whole;
    ByteView bodySize; ///< The field that holds it.
    std::vector<IoTensor> tensors;
    std::vector<ByteView> rows; ///< Lists of numbers, or strings.
    std::vector<ByteView> rowSizes;

    QString title() const;
};

/// The inputs and outputs as applications see them.
struct IoTable {
    std::vector<IoRecord> records;
    ByteView unreadable;
};

IoTable readIoTable(ByteView partition);
Attributes describe(const IoTable& table);

} // namespace tomo::om
