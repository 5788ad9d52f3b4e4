#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo::package {

/// Models in a zip without a MANIFEST, such as one attached to a bug report.
inline constexpr std::size_t maxLooseModels = 64;

/// An nnpackage as a folder or a zip, or a zip that holds models.
Result<Model> readPackage(const Source& source, Progress& progress);

} // namespace tomo::package
