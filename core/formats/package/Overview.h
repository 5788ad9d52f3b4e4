#pragma once

#include "core/formats/package/Package.h"

namespace tomo::package {

/// Appends a graph with a node for each model of the MANIFEST, joined as it says, and reports unsound endpoints at
/// `manifest`. A single model gets no such graph.
void addOverview(ModelBuilder& model, const Package& package, const Item& manifest);

} // namespace tomo::package
