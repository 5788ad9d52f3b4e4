#pragma once

#include "core/model/ModelBuilder.h"

namespace tomo::mslite {

/// MindSpore Lite's converter stores a scale for each channel, in .ms and in MindIR, but not along which axis. Its
/// runtime takes that from the operator that reads the weight, and so does this. The model must have its details.
/// Before release 1.8, a deconvolution had its channels first like any other filter.
void settleChannelAxes(ModelBuilder& model, bool isBeforeRelease18);

} // namespace tomo::mslite
