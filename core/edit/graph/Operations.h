#pragma once

#include "core/edit/graph/Surgery.h"
#include "core/model/Edit.h"

/// The first step of each edit, which judgeGraphEdit() has allowed. Dead operators, shapes and scales follow later.
namespace tomo::graph {

// Wiring.cpp
Result<void> operate(Surgery& surgery, const edits::RemoveNode& edit);
Result<void> operate(Surgery& surgery, const edits::BypassNode& edit);
Result<void> operate(Surgery& surgery, const edits::Rewire& edit);
Result<void> operate(Surgery& surgery, const edits::DropUnused& edit);
/// Moves what a node reads ahead of it, since runtimes take nodes as they are listed. Fails for a cycle.
Result<void> orderOperandsOf(Surgery& surgery, NodeId node);

// NewOperators.cpp
Result<void> operate(Surgery& surgery, const edits::InsertNode& edit);
Result<void> operate(Surgery& surgery, const edits::ReplaceNode& edit);
/// Once inference has given them shapes.
Result<void> finishNewResults(Surgery& surgery);
/// The stored spelling of a type that can be added.
Result<QString> addableType(const Model& model, const GraphLimits& limits, const QString& typed);

// Ports.cpp
Result<void> operate(Surgery& surgery, const edits::ExposeOutput& edit);
Result<void> operate(Surgery& surgery, const edits::SetInputShape& edit);
Result<void> operate(Surgery& surgery, const edits::SetInputShapes& edit);
Result<void> operate(Surgery& surgery, const edits::SetInterface& edit);
Result<void> operate(Surgery& surgery, const edits::Extract& edit);

// Scales.cpp
Result<void> operate(Surgery& surgery, const edits::ReplaceWeight& edit);
Result<void> operate(Surgery& surgery, const edits::SetQuantization& edit);
Result<void> operate(Surgery& surgery, const edits::SetPortType& edit);

} // namespace tomo::graph
