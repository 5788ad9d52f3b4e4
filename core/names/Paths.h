#pragma once

#include "core/model/Model.h"

namespace tomo {

/// For each node, the steps of the one source name that says most about it, such as {"block1", "conv"}. Converters
/// and compilers join the names of all that they fused; and a layer with one operator needs no more than its own name.
/// Empty for the nodes that are not `wanted`.
std::vector<QStringList> layerPathsOf(const Model& model, const std::vector<bool>& wanted);

} // namespace tomo
