#pragma once

#include "core/formats/Format.h"

#include <span>

namespace tomo::package {

/// An edit goes to the member that it names, and the zip, if there is one, is built again around the result.
Verdict judgePackageEdit(const Model& model, const Edit& edit);
Result<Rewrite> rewritePackage(const Model& model, const Edit& edit, Progress& progress);
Result<Rewrite> rewritePackageTogether(const Model& model, std::span<const Edit> run, Progress& progress);

} // namespace tomo::package
