#pragma once

#include "core/operators/Vocabulary.h"

namespace tomo::circle {

/// ONE's runtimes take more element types than TFLite's, and its tools refuse a stale shape.
const ops::Vocabulary& circleVocabulary();
const ops::Vocabulary& tfliteVocabulary();

} // namespace tomo::circle
