#pragma once

#include "core/model/ModelBuilder.h"

namespace tomo::onnx {

/// Gives the filters and results of convolutions the axis order that ONNX implies.
void nameAxes(ModelBuilder& model);

} // namespace tomo::onnx
