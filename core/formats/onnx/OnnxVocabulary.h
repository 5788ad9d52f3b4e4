#pragma once

#include "core/operators/Vocabulary.h"

namespace tomo::onnx {

/// For a model that imports this version of the standard operators.
const ops::Vocabulary& vocabularyOf(std::int64_t operatorSet);

} // namespace tomo::onnx
