#pragma once

#include "core/bytes/Splice.h"
#include "core/formats/om/Container.h"

namespace tomo::om {

struct PartitionDraft {
    std::uint32_t type = 0;
    Pieces content;
    const Partition* original = nullptr;
};

using TableDraft = std::vector<PartitionDraft>;

/// A whole OM file in the form of `form`: the header with its length made right, then each table with its partitions.
Result<Pieces> assemble(const Container& form, QByteArray header, const std::vector<TableDraft>& tables,
                        const Bytes& trailing = {});
/// As much of `name` as the header has room for, with its padding.
QByteArray headerName(const QString& name);

} // namespace tomo::om
