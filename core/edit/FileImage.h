#pragma once

#include "core/saving/WorkingFile.h"

namespace tomo {

/// Smaller files are put together in memory.
inline constexpr std::uint64_t maxImageInMemory = 16 << 20;

/// A mapped file whose content is `layout`.
struct ImageBacking {
    Pieces layout;
    Bytes bytes;
    std::shared_ptr<WorkingFile> working; ///< Null for a file of the user's.
};

/// The content of one file of a revision.
struct FileImage {
    /// Ranges of the files that were opened, and the bytes that edits brought. It is all that history has to keep.
    Pieces layout;
    Bytes bytes; ///< The same in one piece, for readers.
    std::shared_ptr<const ImageBacking> backing; ///< The file that `bytes` maps, perhaps with private changes.

    /// Appends the ranges of `layout` that make up `part` of `bytes`. `ends` is pieceEnds().
    void appendLayoutOf(ByteView part, const std::vector<std::uint64_t>& ends, Pieces& ranges) const;
    std::vector<std::uint64_t> pieceEnds() const;
};

/// Puts `layout` together. A large file that differs little from one of `backings` becomes a private mapping of that;
/// any other becomes a working file in `folder`. With no folder, nothing is written to the disk.
Result<FileImage> imageOf(Pieces layout, const std::vector<std::shared_ptr<const ImageBacking>>& backings,
                          const QString& folder, Progress& progress);

} // namespace tomo
