#pragma once

#include "core/runs/accuracy/Accuracy.h"

namespace tomo {

/// Of a larger tensor, the error by channel is taken from an even sample of this size.
inline constexpr std::int64_t maxChannelSample = 1 << 21;
inline constexpr std::int64_t maxErrorChannels = 1 << 16;

struct ChannelError {
    ErrorSums sums;
    double peak = 0; ///< The reference's largest finite magnitude.
};

struct ChannelErrors {
    int axis = 0;
    std::vector<ChannelError> channels; ///< One for the whole tensor if it has no channels, or too many.
    double peak = 0;
    double testedPeak = 0;
    std::int64_t clipped = 0; ///< Reference values beyond what the tested codes can hold.
    double clippedNoise = 0;
    ErrorSums sums; ///< Of all that was looked at.
};

ChannelErrors channelErrorsOf(const Accuracy& accuracy, const TensorError& row, Progress& progress);

/// The further metrics of Ascend's msaccucmp. They take several slow passes.
struct RelativeErrors {
    double largest = 0;
    double mean = 0;
    double sum = 0;
    double divergence = 0; ///< Kullback-Leibler, after each side is scaled to its own range.
};

RelativeErrors relativeErrorsOf(const ValuePair& values, Progress& progress);

} // namespace tomo
