#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/mindir/Patch.h"
#include "core/model/GraphChange.h"

#include <functional>

#include <span>

namespace tomo::mindir {

Verdict judge(const Model& model, const Edit& edit);
Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress);
Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run);

// Each is called only for an edit that judge() allows and whose ids are valid.

Result<void> write(Patch& patch, const edits::Rename& edit);
Result<void> writeRenames(Patch& patch, std::span<const edits::Rename> all);

Result<void> write(Patch& patch, const edits::SetAttribute& edit);
Result<void> setAttributes(Patch& patch, NodeId node, const Attributes& attributes);
Result<void> write(Patch& patch, const edits::SetMetadata& edit);

GraphLimits graphLimitsOf(const Model& model);
Result<void> encodeChange(Patch& patch, const GraphChange& change);
/// The removed nodes, graphs and parameters, and the primitives that only they used.
void dropRemoved(Patch& patch, const GraphChange& change);

Result<void> write(Patch& patch, const edits::SetWeight& edit);
Result<void> write(Patch& patch, const edits::Repair& edit);
Result<void> write(Patch& patch, const edits::Split& edit);
Result<void> write(Patch& patch, const edits::Join& edit);
Result<void> write(Patch& patch, const edits::Relocate& edit);

// What several edits share.

/// The entries of a graph's `output` that name `tensor`.
std::vector<wire::Field> outputFieldsOf(const Graph& graph, TensorId tensor);
/// Only parameters can; Constant nodes and hash tables stay in the graph.
bool canLieOutside(const Weight& weight);
/// The data file that holds a weight, relative to the main file; nothing for a weight that lies elsewhere.
std::optional<QString> dataLocationOf(const Patch& patch, WeightId weight);
/// Writes `weights` into the data file at `location`, and points their parameters there.
void packDataFile(Patch& patch, const std::vector<WeightId>& weights, const QString& location,
                  const std::map<TensorId, Bytes>& newData = {});

} // namespace tomo::mindir
