#pragma once

#include "core/analysis/backends/Division.h"

namespace tomo {

/// Each piece takes a pass over the model.
inline constexpr std::size_t maxWrittenPieces = 2'000;

struct WrittenPieces {
    QString connPath; ///< The file that connects them.
    QStringList warnings;
};

/// The names of the files that writePieces() makes, the connecting one last.
QStringList filesOfPieces(const Division& division);
/// Writes each piece of a division by rules as a model of the same format. Nothing is written unless all can be cut
/// out.
Result<WrittenPieces> writePieces(const Division& division, const QString& folder, Progress& progress);

} // namespace tomo
