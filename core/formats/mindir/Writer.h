#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/mindir/Patch.h"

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
Result<void> write(Patch& patch, const edits::SetMetadata& edit);

Result<void> write(Patch& patch, const edits::RemoveNode& edit);
Result<void> write(Patch& patch, const edits::BypassNode& edit);
Result<void> write(Patch& patch, const edits::InsertNode& edit);
Result<void> write(Patch& patch, const edits::Rewire& edit);
Result<void> write(Patch& patch, const edits::ExposeOutput& edit);
Result<void> write(Patch& patch, const edits::SetInputShape& edit);

Result<void> write(Patch& patch, const edits::DropUnused& edit);
Result<void> write(Patch& patch, const edits::Extract& edit);

Result<void> write(Patch& patch, const edits::SetWeight& edit);
Result<void> write(Patch& patch, const edits::Repair& edit);
Result<void> write(Patch& patch, const edits::Split& edit);
Result<void> write(Patch& patch, const edits::Join& edit);
Result<void> write(Patch& patch, const edits::Relocate& edit);

// What several edits share.

/// Makes the users of `tensor`, graph outputs included, read `name`. Ordering nodes follow only if asked to.
void redirectUsers(Patch& patch, TensorId tensor, const QString& name, bool includingOrdering);
/// The entries of a graph's `output` that name `tensor`.
std::vector<wire::Field> outputFieldsOf(const Graph& graph, TensorId tensor);
/// The ValueInfoProto that declares `tensor` as an input or an output.
QByteArray declarationOf(const Model& model, TensorId tensor);
/// Whether a node is the tuple that lists the Loads, from which one may be struck without changing any value.
bool listsLoads(const Node& node);
/// Whether a graph output or any other node than such a tuple reads `tensor`.
bool isNeeded(const Model& model, TensorId tensor);
/// Strikes inputs, and their types, from such a tuple.
void strikeFromTuple(Patch& patch, NodeId tuple, const std::function<bool(TensorId)>& isStruck);
/// Only parameters can; Constant nodes and hash tables stay in the graph.
bool canLieOutside(const Weight& weight);
/// The data file that holds a weight, relative to the main file; nothing for a weight that lies elsewhere.
std::optional<QString> dataLocationOf(const Patch& patch, WeightId weight);
/// Writes `weights` into the data file at `location`, and points their parameters there.
void packDataFile(Patch& patch, const std::vector<WeightId>& weights, const QString& location);

} // namespace tomo::mindir
