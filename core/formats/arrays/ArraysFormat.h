#pragma once

#include "core/formats/Format.h"

namespace tomo {

/// NumPy's files, safetensors, and the dumps that devices and runtimes write.
const Format& arraysFormat();

} // namespace tomo
