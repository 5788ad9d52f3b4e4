#pragma once

#include "core/analysis/diff/Pairing.h"
#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

/// 0 for an empty name.
std::size_t keyOfName(QStringView name);
/// The same for the kinds of one family, in any format. Never 0.
std::size_t keyOfOperator(const Model& model, NodeId node);
/// From its size and three samples of its bytes, so it takes no longer for a large weight. 0 if there are no bytes.
std::size_t keyOfContent(const Weight& weight);

/// Pairs free weights whose real values are alike in any order and precision: a float filter and its transposed,
/// quantized copy. A weight that is about as near to two others stays free.
void pairByValues(const Model& first, const Model& second, Pairing<WeightId>& weights, Progress& progress);

} // namespace tomo
