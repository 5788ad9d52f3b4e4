#pragma once

#include "core/formats/mindir/Patch.h"
#include "core/model/GraphChange.h"

namespace tomo::mindir {

/// The tensors of a model as a change leaves them, new ones included.
struct ChangedTensors {
    const Model& model;
    const GraphChange& change;

    const GraphChange::NewTensor& added(TensorId tensor) const;
    QString nameOf(TensorId tensor) const;
    const TensorType& typeOf(TensorId tensor) const;
};

/// The fields of a new node, after those of the nodes that hold its arguments.
Result<QByteArray> encodeNewNode(Patch& patch, const GraphChange& change, const GraphChange::NewNode& node);
/// Adds the new constants that nodes of the model read, and changes the values and attributes of those that stay.
Result<void> writeConstants(Patch& patch, const GraphChange& change);
/// Of a TensorProto.
void setType(Patch& patch, ByteView tensor, const TensorType& type);

} // namespace tomo::mindir
