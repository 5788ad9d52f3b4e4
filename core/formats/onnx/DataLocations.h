#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

namespace tomo::onnx {

/// Gives data files other names, in every tensor that refers to one.
Result<Rewrite> withDataFilesMoved(const Model& model, const std::map<QString, QString>& newPaths);

} // namespace tomo::onnx
