#pragma once

#include "core/formats/onnx/OnnxDetails.h"
#include "core/model/ModelBuilder.h"

namespace tomo::onnx {

/// Adds what the standard operators imply: result types that the file leaves out, the axis order of convolutions, and
/// the quantization of tensors that are read by DequantizeLinear or made by QuantizeLinear.
void inferFromOperators(ModelBuilder& model, OnnxDetails& details);

} // namespace tomo::onnx
