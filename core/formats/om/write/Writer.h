#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <span>

namespace tomo::om {

Verdict judge(const Model& model, const Edit& edit);
/// Of an edit that judge() allows.
Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress);
Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run);

} // namespace tomo::om
