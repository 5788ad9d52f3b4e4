#pragma once

#include "core/edit/Revision.h"

namespace tomo {

/// The extraction that yields just `nodes`: what they read from elsewhere, constants apart, and what they give out.
edits::Extract boundaryOf(const Model& model, const std::vector<NodeId>& nodes);
/// The extraction of all that follows these tensors: it keeps the outputs that depend on them.
edits::Extract partFrom(const Model& model, const std::vector<TensorId>& tensors);

struct ExtractedPart {
    ModelPtr model; ///< It has no path, and where the format allows a name of its own.
    QStringList warnings;
};
Result<ExtractedPart> extractedPart(const Revision& whole, const edits::Extract& edit, Progress& progress);

} // namespace tomo
