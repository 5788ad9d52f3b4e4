#pragma once

#include "core/bytes/Bytes.h"
#include "core/model/Item.h"

#include <vector>

namespace tomo {

// clang-format off
enum class RegionKind : std::uint8_t {
    File, Header, Field, Table, Entry, Partition, Model, Graph, Node, Tensor, Weight, Padding, Task,
    Kernel, Metadata, Structure, CipherBlock, Zip, Unclaimed,
};
// clang-format on

/// Bytes of a file that belong to one thing. Children lie inside their parent.
struct Region {
    QString name; ///< May be left out where it is that of `item`, which spares large models a copy of each name.
    RegionKind kind = RegionKind::Structure;
    std::uint64_t offset = 0; ///< From the start of the file.
    std::uint64_t size = 0;
    std::optional<std::int64_t> type; ///< A partition's number.
    QString detail; ///< A field's value, or a short remark.
    std::optional<std::uint64_t> declaredOffset; ///< Only where the file says otherwise than is so.
    std::optional<std::uint64_t> declaredSize;
    Item item;
    std::vector<Region> children;
};

/// One of the files that a model is made of.
struct ModelFile {
    QString path; ///< Relative to the model's FileSet.
    Bytes bytes;
    /// Not a file of its own on disk, but the content of an encrypted file or an entry of a zip.
    bool unpacked = false;
    bool secret = false; ///< Decrypted: must not reach the disk unless the user asks for it.
};

} // namespace tomo
