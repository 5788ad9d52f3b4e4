#pragma once

#include "core/model/Model.h"

namespace tomo {

/// A scale this many times the usual one costs the other values half the bits of a byte.
inline constexpr double outlierScaleFactor = 16;

/// The tensor's largest scale; nothing if it has none.
std::optional<double> scaleOf(const Tensor& tensor);
/// Nothing unless all its values share one.
std::optional<double> zeroPointOf(const Tensor& tensor);
/// Of the node's first result that has one.
std::optional<double> ofResult(const Model& model, const Node& node, std::optional<double> (*figure)(const Tensor&));

struct ScaledTensor {
    TensorId tensor = TensorId::None;
    /// For a result, its scale over the median of the model's results. For a weight, its largest over its own median.
    double spread = 1;
    bool isOutlier = false; ///< A result whose scale is far above the usual one, and above its neighbours'.
};

/// All tensors that have scales: first the results, in the order of their nodes, and then the weights.
std::vector<ScaledTensor> scaledTensors(const Model& model);
QString outlierText(const Model& model, const ScaledTensor& outlier);

} // namespace tomo
