#pragma once

#include "core/formats/mindir/Schema.h"
#include "core/formats/protobuf/Fields.h"
#include "core/model/Value.h"
#include "core/model/Weight.h"

namespace tomo::mindir {

/// An AttributeProto, of which only what tells its purpose is decoded at once. It holds a value or a result type, in
/// the typed form (1.7 on) or in the old form, where `reference` spells out the structure.
struct StoredAttribute {
    explicit StoredAttribute(ByteView message);

    bool isOldForm() const { return !reference.isNull(); }
    /// Among a node's own attributes. A primitive's "shape" is an ordinary attribute.
    bool isResultType() const;
    bool isClosure() const { return kind >= Kind::PrimitiveClosure && kind <= Kind::UnionClosure; }
    bool isMonad() const;
    /// Whether `tensor` has values, and does not merely stand for a data type.
    bool holdsTensor() const;

    /// `file` owns the message.
    Value value(const Bytes& file, int depth = 0) const;
    TensorType resultType() const;
    /// The whole of a result type that is no single tensor, for people.
    Value resultStructure(int depth = 0) const;

    ByteView message;
    ByteView name;
    ByteView reference;
    ByteView tensor; ///< The first of `tensors`.
    ByteView firstValue; ///< The first of `values`.
    ByteView graph; ///< The whole field.
    Kind kind = Kind::Undefined;
};

TensorType typeOfTensor(ByteView tensor);
/// Of a graph's input or output.
TensorType typeOfValueInfo(ByteView valueInfo);
/// Each record of a tensor's `quant_params`, by its algorithm.
Attributes quantizationRecords(const Bytes& file, ByteView tensor, int depth = 0);
/// Null if the tensor has no record of a known algorithm.
std::shared_ptr<const Quantization> quantizationOf(const Bytes& file, ByteView tensor);

} // namespace tomo::mindir
