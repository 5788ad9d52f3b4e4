#pragma once

#include "core/model/Edit.h"
#include "core/model/Source.h"

namespace tomo::mslite {

/// Gives weight files other names. The new names go to the end of the file, so nothing else in it moves.
Result<Rewrite> withWeightFilesMoved(const Source& source, const std::map<QString, QString>& newPaths);

} // namespace tomo::mslite
