#pragma once

#include "core/runs/accuracy/Accuracy.h"

namespace tomo {

/// What is known that would explain the error of a result; the likeliest first.
std::vector<Cause> causesOf(const Accuracy& accuracy, const TensorError& row, Progress& progress);
/// Whether one channel has set the scale of a quantized result, so that most others are bad.
bool hidesLostChannels(const Accuracy& accuracy, const TensorError& row, Progress& progress);

} // namespace tomo
