#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

/// What writers test and say alike.
namespace tomo {

/// That `item` is in the model, and that `name` can be stored.
Result<void> checkNaming(const Model& model, const Item& item, const QString& name);
Failure nameIsTaken(const QString& name);
Failure noSuchOption(const QString& type, const QString& name, const QStringList& known);
/// The tensor that `item` is, or whose weight it is; otherwise None.
TensorId tensorNamedBy(const Model& model, const Item& item);

/// The stored bytes that the edit overwrites, which lie in one of the model's files, and their replacement.
Result<Splice> spliceOf(const Model& model, const edits::SetWeight& edit);
bool shareBytes(ByteView a, ByteView b);

} // namespace tomo
