#pragma once

#include "core/drawing/Scene.h"

namespace tomo {

/// What the header of an operator's box adds to its type: a fused activation, "1 − y", or what the compiler did.
QString badgeOf(const Model& model, NodeId node);
/// "then: branch_0"
QString branchTitle(const Model& model, NodeId node, std::size_t position);
/// Which operand an edge is, where their order matters and is not plain; otherwise empty.
QString operandMark(const Scene& scene, const Scene::Edge& edge);
/// Whether the operand is quantized and dequantized on its way, by nodes that are not drawn.
bool arrivesThroughRoundTrip(const Scene& scene, const Port& operand);

} // namespace tomo
