#pragma once

#include "core/model/Model.h"

namespace tomo {

// How any item appears in a list.
QString itemTitle(const Model& model, const Item& item);
/// A node's operator, a tensor's shape, a kernel's size.
QString itemDetail(const Model& model, const Item& item);
/// Stable and never translated: model, graph, node, tensor, weight, task, kernel, section or bytes.
QString itemKind(const Item& item);
QString itemIconName(const Item& item);

} // namespace tomo
