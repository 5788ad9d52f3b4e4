#pragma once

#include "core/model/Model.h"

namespace tomo {

/// For each name that a graph gives to several nodes, the second of them. Then the same for its tensors, except
/// literals and the results of such nodes.
std::vector<Item> repeatedNames(const Model& model);

} // namespace tomo
