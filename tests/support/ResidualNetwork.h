#pragma once

#include "core/model/ModelBuilder.h"

namespace tomo {

inline constexpr std::size_t residualBlockSize = 5;

struct ResidualOptions {
    int blocks = 1;
    int insertedAt = -1; ///< One more block goes before this one; the others keep their weights.
    bool serialNames = false; ///< "t17" in place of "block3/up".
    bool fused = false; ///< Without the activation, as if it had become part of the layer before it.
    std::uint32_t seed = 1;
};

/// A model of no format: blocks of a normalization, two layers around an activation, and a sum.
ModelBuilder residualNetwork(const ResidualOptions& options);
ModelPtr linkedModel(Model model);
QByteArray floatBytes(const std::vector<float>& values);

} // namespace tomo
