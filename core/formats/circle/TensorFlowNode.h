#pragma once

#include "core/model/Value.h"

namespace tomo::circle {

/// The options of a Flex operator hold the name of a TensorFlow operator and its NodeDef. These are that node's
/// attributes; nothing if the options are anything else.
std::optional<Attributes> tensorFlowAttributes(const Bytes& options);

} // namespace tomo::circle
