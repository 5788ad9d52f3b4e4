#pragma once

#include "core/formats/Format.h"

namespace tomo {

/// The graphs that Ascend's compiler saves on its way: `ge_proto_*.txt`, `ge_onnx_*.pbtxt` and `.air`.
const Format& stageFormat();

} // namespace tomo
