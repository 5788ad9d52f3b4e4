#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <span>

namespace tomo::mslite {

Verdict judgeLiteEdit(const Model& model, const Edit& edit);
Result<Rewrite> rewriteLite(const Model& model, const Edit& edit);
Result<Rewrite> withRenames(const Model& model, std::span<const edits::Rename> renames);

} // namespace tomo::mslite
