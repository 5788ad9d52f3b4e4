#pragma once

#include "core/bytes/Result.h"
#include "core/formats/flatbuffer/Draft.h"
#include "core/formats/flatbuffer/Schema.h"
#include "core/model/Value.h"

namespace tomo::flat {

/// The reverse of describe(), for a scalar, a string or a vector of scalars. An enum is given by name or number.
/// Fails, changing nothing, if the value does not fit the field.
Result<void> assign(Draft& table, const Field& field, const Value& value);

} // namespace tomo::flat
