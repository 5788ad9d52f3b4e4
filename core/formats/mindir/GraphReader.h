#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/mindir/MindirDetails.h"
#include "core/formats/protobuf/Reading.h"
#include "core/model/ModelBuilder.h"

namespace tomo::mindir {

/// Reads the graphs that `reading.model` lists with their bytes, and those nested in them. All share one space of
/// names, with the primitives of `details`.
void readGraphs(wire::Reading& reading, MindirDetails& details, Progress& progress);

/// Marks the tuples that only order nodes, and adds what follows from a node's neighbours. The model is linked.
void deriveFromNeighbours(ModelBuilder& model, const MindirDetails& details);

} // namespace tomo::mindir
