#pragma once

#include "core/bytes/Bytes.h"
#include "core/model/Item.h"

#include <vector>

namespace tomo {

/// Bytes of a file that belong to one thing. Children lie inside their parent.
struct Region {
    QString name;
    /// Stable and never translated: header, field, table, entry, partition, model, graph, node, tensor, weight,
    /// padding, task, kernel, metadata, structure, cipher-block, zip, unclaimed.
    QString kind;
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
