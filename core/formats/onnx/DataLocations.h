#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

namespace tomo::onnx {

/// The TensorProtos that refer to a data file, however deep they lie.
std::vector<ByteView> externalTensorsIn(ByteView file);

/// Gives data files other names, in every tensor that refers to one.
Result<Rewrite> withDataFilesMoved(const Model& model, const std::map<QString, QString>& newPaths);

} // namespace tomo::onnx
