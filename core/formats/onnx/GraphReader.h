#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/onnx/OnnxDetails.h"
#include "core/formats/protobuf/Reading.h"

namespace tomo::onnx {

/// Reads the graphs and functions that `reading.model` lists with their bytes, and the graphs nested in them.
/// A graph after the first that is no function describes training, and sees the values of the first.
void readGraphs(wire::Reading& reading, OnnxDetails& details, Progress& progress);

} // namespace tomo::onnx
