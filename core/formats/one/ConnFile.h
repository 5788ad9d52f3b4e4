#pragma once

#include "core/formats/one/Partitioner.h"

namespace tomo::one {

/// What a `.conn.json` or `.conn.ini` file says: the pieces that a model was cut into.
struct ConnFile {
    Piece source;
    std::vector<Piece> pieces;
    QStringList warnings;
};

/// The content tells JSON from INI. The pieces have no nodes yet.
Result<ConnFile> readConnFile(ByteView bytes);
/// Fills each piece's nodes: those of the main graph between its inputs and its outputs.
Result<void> locatePieces(const Model& model, std::vector<Piece>& pieces);
/// Nodes in no piece have no class.
Colouring backendsOf(const Model& model, const std::vector<Piece>& pieces);
/// Sentences on where two lists of pieces disagree; none if they are the same but for the model's name.
QStringList piecesDifferences(const std::vector<Piece>& formed, const std::vector<Piece>& recorded);

} // namespace tomo::one
