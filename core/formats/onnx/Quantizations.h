#pragma once

#include "core/model/ModelBuilder.h"

namespace tomo::onnx {

/// ONNX keeps scales and zero points as operands. This gives them to the tensors that they belong to. A weight of codes
/// whose real values cannot be known gets the reason.
void findQuantizations(ModelBuilder& model);

} // namespace tomo::onnx
