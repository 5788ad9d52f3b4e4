#pragma once

#include "core/formats/one/PartFile.h"

namespace tomo::one {

/// A part of the main graph that becomes a model of its own. Pieces connect by the names of tensors.
struct Piece {
    QString file;
    QString backend;
    QStringList inputs;
    QStringList outputs;
    std::vector<NodeId> nodes;
};

/// The pieces that ONE's partitioner forms, in the order in which it numbers them.
std::vector<Piece> formPieces(const Model& model, const PartRules& rules);

} // namespace tomo::one
