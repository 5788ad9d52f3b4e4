#pragma once

#include "core/formats/mslite/MsliteFile.h"
#include "core/model/ModelBuilder.h"

namespace tomo::mslite {

/// Fills the model's tensors and weights, and adds the files that hold weights.
void readTensors(const MsliteFile& file, const FileSet& files, ModelBuilder& model);

} // namespace tomo::mslite
