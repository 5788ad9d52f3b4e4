#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

namespace tomo {

/// The extraction that yields just `nodes`: what they read from elsewhere, constants apart, and what they give out.
edits::Extract boundaryOf(const Model& model, const std::vector<NodeId>& nodes);

} // namespace tomo
