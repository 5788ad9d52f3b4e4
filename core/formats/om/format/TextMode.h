#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

namespace tomo::om {

/// For a file that went through a transfer in text mode: a model with that problem and no graph, since every offset
/// behind the first line end is wrong. Nothing for any other file.
std::optional<Model> readTextModeCopy(const Source& source);
bool isTextModeCopy(const Model& model);
Verdict judgeTextModeCopy(const Model& model, const Edit& edit);
Rewrite repairTextModeCopy(const Model& model);

} // namespace tomo::om
