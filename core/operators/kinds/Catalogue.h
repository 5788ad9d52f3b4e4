#pragma once

#include "core/operators/rules/Kind.h"

namespace tomo::ops {

/// Every kind, each with one name.
const std::vector<Kind>& catalogue();
/// Null if there is none.
const Kind* kindNamed(std::string_view name);

} // namespace tomo::ops
