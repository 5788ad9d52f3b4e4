#pragma once

#include "core/formats/mslite/MsliteFile.h"
#include "core/model/Model.h"

namespace tomo::mslite {

/// Fills the model's tensors and weights, and adds the files that hold weights.
void readTensors(const MsliteFile& file, const FileSet& files, Model& model);

} // namespace tomo::mslite
