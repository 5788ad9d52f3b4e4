#pragma once

#include "core/formats/protobuf/Reading.h"

#define ONNX_ML
#include <onnx/onnx_pb.h>

namespace tomo::onnx {

// The generated classes supply field numbers and enums. They parse nothing: they would copy every weight and
// subgraph, forget where each lies, and stop at 2 GiB.
using ::onnx::AttributeProto;
using ::onnx::FunctionProto;
using ::onnx::GraphProto;
using ::onnx::ModelProto;
using ::onnx::NodeProto;
using ::onnx::OperatorSetIdProto;
using ::onnx::SparseTensorProto;
using ::onnx::StringStringEntryProto;
using ::onnx::TensorAnnotation;
using ::onnx::TensorProto;
using ::onnx::TensorShapeProto;
using ::onnx::TrainingInfoProto;
using ::onnx::TypeProto;
using ::onnx::ValueInfoProto;

/// Fields that were added after ONNX 1.12.
namespace newer {
inline constexpr std::uint32_t nodeOverload = 8;
inline constexpr std::uint32_t nodeMetadata = 9;
inline constexpr std::uint32_t nodeDevices = 10;
inline constexpr std::uint32_t deviceSharding = 2;
inline constexpr std::uint32_t shardingTensor = 1;
inline constexpr std::uint32_t graphMetadata = 16;
inline constexpr std::uint32_t functionDefaults = 11;
inline constexpr std::uint32_t functionValueInfo = 12;
inline constexpr std::uint32_t functionOverload = 13;
} // namespace newer

/// Whether this field of a TensorProto holds its values as varints.
inline bool isVarintData(std::uint32_t number)
{
    return number == TensorProto::kInt32DataFieldNumber || number == TensorProto::kInt64DataFieldNumber
        || number == TensorProto::kUint64DataFieldNumber;
}

/// The bytes that one such varint stands for. Elements of less than a byte are packed first, a byte in each varint.
inline int varintWidthOf(ElementType element)
{
    return element == ElementType::Unknown ? 8 : std::clamp(bitsOf(element) / 8, 1, 8);
}

} // namespace tomo::onnx
