#pragma once

#include "core/formats/circle/CircleFile.h"

/// What the runtimes that follow a stored plan reserve for tensors and for the work of operators.
namespace tomo::circle {

/// By the `shape` field, which has a size for each open dimension too. 0 for anything but numbers.
std::uint64_t plannedSize(const Model& model, TensorId tensor);

/// The kernels that ONE plans for. A plan does not store which.
enum class OnePlatform : std::uint8_t { Linux, Mcu, CmsisNn };

/// Whether the operator has scratchpads on that platform.
bool usesScratchpads(const Model& model, NodeId node, OnePlatform platform);
/// Their sizes if it has, the largest first.
std::vector<std::uint64_t> scratchpadSizes(const Model& model, NodeId node, OnePlatform platform);

/// The buffers that TFLite Micro's reference kernel for the operator asks for.
std::vector<std::uint64_t> microScratchSizes(const Model& model, NodeId node);

} // namespace tomo::circle
