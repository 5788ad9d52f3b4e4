#pragma once

#include "core/model/TensorType.h"

#include <string_view>

/// Field numbers and enums of MindIR's messages; docs/formats/mindir.md says how they are used.
namespace tomo::mindir {

// clang-format off
struct ModelField { enum : std::uint32_t {
    IrVersion = 1, ProducerName, ProducerVersion, Domain, ModelVersion, DocString, Graph, Functions, Preprocessor,
    LittleEndian, Parallel, Primitives, MindIrVersion, UserInfo }; };
struct GraphField { enum : std::uint32_t {
    Node = 1, Name, Parameter, DocString, Input, Output, BpropHash, Attribute, BpropFilepath, MapParameter }; };
struct NodeField { enum : std::uint32_t {
    Input = 1, Output, Name, OpType, Attribute, DocString, Domain, NodeAttr, PrimalAttr }; };
struct PrimitiveField { enum : std::uint32_t { Name = 1, OpType, Attribute, InstanceName, PrimType }; };
struct AttributeField { enum : std::uint32_t {
    Name = 1, F, I, D, S, T, G, Floats, Doubles, Ints, Strings, Tensors, Graphs, DocString, RefAttrName, Type, Values,
    SeqInfo, Functor, GraphHolder }; };
struct TensorField { enum : std::uint32_t {
    Dims = 1, DataType, Name = 7, DocString, RawData, ExternalData = 12, RefKey, MinDims, MaxDims, CompressionType,
    QuantParams }; };
struct ExternalField { enum : std::uint32_t { Location = 1, Offset, Length, Checksum }; };
struct QuantField { enum : std::uint32_t { Algorithm = 1, Attribute }; };
struct ValueInfoField { enum : std::uint32_t { Name = 1, Tensor, DocString, Denotation, AttrInfo }; };
struct MapTensorField { enum : std::uint32_t { Name = 1, DefaultValue, Keys, Values, Status }; };
struct FunctorField { enum : std::uint32_t { Type = 1, Name, Values }; };
struct EntryField { enum : std::uint32_t { Key = 1, Value }; };
struct ParallelField { enum : std::uint32_t { Layout = 1 }; };
struct LayoutField { enum : std::uint32_t { Name = 1 }; };

/// The type of an attribute. Up to BFloat16, tensors number their elements in the same way.
enum class Kind : std::uint8_t {
    Undefined, Float, UInt8, Int8, UInt16, Int16, Int32, Int64, String, Bool, Float16, Double, UInt32, UInt64,
    Complex64, Complex128, BFloat16, Tensor, Graph, Tensors, Tuple, List, Dict, UMonad, IOMonad, None,
    PrimitiveClosure, GraphClosure, PartialClosure, UnionClosure, CsrTensor, CooTensor, RowTensor, ClassType,
    NameSpace, Symbol, TypeNull, MapTensor, Functor, Scalar, GraphHolder, Unknown };
// clang-format on

inline constexpr std::string_view referencePrefix = "REF::";
inline constexpr QLatin1StringView graphFileEnding("_graph.mindir");
/// Also the size of a data file's header.
inline constexpr std::uint64_t dataAlignment = 64;
/// MindSpore's protobuf library reads no larger message.
inline constexpr std::uint64_t maxMessageSize = INT32_MAX;

/// The `op_type` that names a primitive, a function or a value.
inline QString referenceTo(const QString& name)
{
    return "REF::" + name;
}

/// Empty for an unknown number.
QString modelFieldName(std::uint32_t number);
QString graphFieldName(std::uint32_t number);
QString nameOfKind(Kind kind);

/// A type without a shape.
TensorType typeOfElement(std::int64_t dataType);
/// 0 if MindIR has no such element.
std::int64_t dataTypeOf(ElementType element);
/// 0 if `name` is not that of an element type.
std::int64_t dataTypeNamed(const QString& name);

/// The user's name for a weight, by which checkpoints and layouts know it.
QString shortWeightName(const QString& name);
/// Where the weights of the split model whose main file has this name lie, relative to that file.
QString variablesFolderOf(const QString& mainName);

} // namespace tomo::mindir
