#pragma once

#include "core/operators/Vocabulary.h"

/// What TFLite's kernels demand beyond the constraints of the kinds.
namespace tomo::circle {

/// Raises a violation in `op` for an element type that no kernel takes.
void checkElements(ops::Operation& op);
/// As Vocabulary::judgeElement().
std::optional<Severity> judgeResultElement(const ops::Kind& kind, ElementType inferred, ElementType stored);
/// Whether its kernel sets the result's element type, whatever is stored.
bool overwritesElement(const ops::Kind& kind);
std::optional<ops::Vocabulary::Finding> checkQuantization(const Model& model, NodeId node, ops::Operation& op);
std::optional<Quantization> resultQuantization(const ops::Kind& kind, ElementType element, const Quantization* input);

} // namespace tomo::circle
