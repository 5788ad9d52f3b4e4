#pragma once

#include "core/model/TensorType.h"

#include <numbers/mindir.h>
#include <string_view>

/// The numbers that are generated from schema/mindir.proto; docs/formats/mindir.md says how they are used.
namespace tomo::mindir {

using numbers::mindir::AttributeField;
using numbers::mindir::ExternalField;
using numbers::mindir::FunctorField;
using numbers::mindir::GraphField;
using numbers::mindir::LayoutField;
using numbers::mindir::MapTensorField;
using numbers::mindir::ModelField;
using numbers::mindir::NodeField;
using numbers::mindir::ParallelField;
using numbers::mindir::PreprocessorField;
using numbers::mindir::PrimitiveField;
using numbers::mindir::QuantField;
using numbers::mindir::ScalarGraphField;
using numbers::mindir::ScalarNodeField;
using numbers::mindir::StepField;
using numbers::mindir::TensorField;
using numbers::mindir::ValueInfoField;
using EntryField = numbers::mindir::ModelUserInfoEntryField;

/// The type of an attribute. Up to BFloat16, tensors number their elements in the same way.
enum class Kind : std::uint8_t {
    Undefined = numbers::mindir::ValueKind::Undefined,
    Float = numbers::mindir::ValueKind::Float,
    UInt8 = numbers::mindir::ValueKind::UInt8,
    Int8 = numbers::mindir::ValueKind::Int8,
    UInt16 = numbers::mindir::ValueKind::UInt16,
    Int16 = numbers::mindir::ValueKind::Int16,
    Int32 = numbers::mindir::ValueKind::Int32,
    Int64 = numbers::mindir::ValueKind::Int64,
    String = numbers::mindir::ValueKind::String,
    Bool = numbers::mindir::ValueKind::Bool,
    Float16 = numbers::mindir::ValueKind::Float16,
    Double = numbers::mindir::ValueKind::Double,
    UInt32 = numbers::mindir::ValueKind::UInt32,
    UInt64 = numbers::mindir::ValueKind::UInt64,
    Complex64 = numbers::mindir::ValueKind::Complex64,
    Complex128 = numbers::mindir::ValueKind::Complex128,
    BFloat16 = numbers::mindir::ValueKind::BFloat16,
    Tensor = numbers::mindir::ValueKind::Tensor,
    Graph = numbers::mindir::ValueKind::Graph,
    Tensors = numbers::mindir::ValueKind::Tensors,
    Tuple = numbers::mindir::ValueKind::Tuple,
    List = numbers::mindir::ValueKind::List,
    Dict = numbers::mindir::ValueKind::Dict,
    UMonad = numbers::mindir::ValueKind::UMonad,
    IOMonad = numbers::mindir::ValueKind::IOMonad,
    None = numbers::mindir::ValueKind::None,
    PrimitiveClosure = numbers::mindir::ValueKind::PrimitiveClosure,
    GraphClosure = numbers::mindir::ValueKind::GraphClosure,
    PartialClosure = numbers::mindir::ValueKind::PartialClosure,
    UnionClosure = numbers::mindir::ValueKind::UnionClosure,
    CsrTensor = numbers::mindir::ValueKind::CsrTensor,
    CooTensor = numbers::mindir::ValueKind::CooTensor,
    RowTensor = numbers::mindir::ValueKind::RowTensor,
    ClassType = numbers::mindir::ValueKind::ClassType,
    NameSpace = numbers::mindir::ValueKind::NameSpace,
    Symbol = numbers::mindir::ValueKind::Symbol,
    TypeNull = numbers::mindir::ValueKind::TypeNull,
    MapTensor = numbers::mindir::ValueKind::MapTensor,
    Functor = numbers::mindir::ValueKind::Functor,
    Scalar = numbers::mindir::ValueKind::Scalar,
    GraphHolder = numbers::mindir::ValueKind::GraphHolder,
    Unknown,
};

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
