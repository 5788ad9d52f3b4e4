#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <optional>

namespace tomo {

/// The edit that changes just what the user named; no value removes it. A path such as "aipp.mean_chn_0" or
/// "strides.1" leads into a map or a list. A map changes only the keys that it has, and a null in it removes its key.
Result<edits::SetAttribute> attributeChange(const Model& model, const Item& item, const QString& path,
                                            const std::optional<Value>& value);

} // namespace tomo
