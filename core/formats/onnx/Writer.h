#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/onnx/Patch.h"
#include "core/model/GraphChange.h"

#include <span>

namespace tomo::onnx {

Verdict judgeOnnxEdit(const Model& model, const Edit& edit);
Result<Rewrite> rewriteOnnx(const Model& model, const Edit& edit, Progress& progress);

/// In one pass over the graphs. Fails if a new name is one that the model has, even if the run frees it.
Result<void> writeRenames(Patch& patch, std::span<const edits::Rename> renames);
Result<void> write(Patch& patch, const edits::SetAttribute& edit);
Result<void> write(Patch& patch, const edits::SetMetadata& edit);
Result<void> write(Patch& patch, const edits::SetWeight& edit);
/// Gives a weight dense data of another type or size. Until dropUnusedData(), a data file is as it was.
Result<void> replaceData(Patch& patch, const Weight& weight, const TensorType& type, const Bytes& data);
/// Packs each data file anew in which the changes so far remove or replace a tensor.
void dropUnusedData(Patch& patch);

GraphLimits graphLimitsOf(const Model& model);
Result<void> write(Patch& patch, const GraphChange& change);

} // namespace tomo::onnx
