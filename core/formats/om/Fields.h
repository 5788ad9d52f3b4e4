#pragma once

#include <cstdint>

/// The numbers from schema/ that the reader and the writer use by themselves.
namespace tomo::om {

// clang-format off
struct ModelField { enum : std::uint32_t { Name = 1, Version = 2, Platform = 3, Graph = 7, Attr = 11 }; };
struct GraphField { enum : std::uint32_t { Name = 1, Input = 4, Output = 5, Op = 6, Attr = 11 }; };
struct OpField {
    enum : std::uint32_t {
        Name = 1, Type = 2, Input = 5, Attr = 10, HasOutAttr = 20, Id = 21, Stream = 22, InputName = 23,
        SourceName = 24, SourceIndex = 25, TargetName = 26, TargetIndex = 27, InputOffsets = 28, OutputOffsets = 29,
        WorkspaceOffsets = 30, WorkspaceSizes = 31, InputIsConst = 32, InputDesc = 33, OutputDesc = 34, Subgraph = 35,
    };
};
struct DescField {
    enum : std::uint32_t {
        Element = 2, Shape = 3, Layout = 4, Attr = 5, Size = 10, WeightSize = 11, ReusesInput = 12, ReusedInput = 17,
        DataOffset = 18, CompressedSize = 19, CompressionTable = 20,
    };
};
struct ShapeField { enum : std::uint32_t { Dims = 1 }; };
struct TensorField { enum : std::uint32_t { Desc = 1, Data = 2 }; };
struct EntryField { enum : std::uint32_t { Key = 1, Value = 2 }; };
struct MapField { enum : std::uint32_t { Name = 1, Attr = 2 }; };
struct AttrField {
    enum : std::uint32_t {
        List = 1, Text = 2, Integer = 3, Real = 4, Flag = 5, Blob = 7, Map = 10, Desc = 11, Tensor = 12, Graph = 13,
        IntegerRows = 14, Element = 15, RealRows = 16, Expression = 17,
    };
};
/// Text, Integer, Real, Flag and Blob have the same numbers as in AttrField.
struct ListField {
    enum : std::uint32_t { Desc = 8, Tensor = 9, Graph = 10, Map = 11, Element = 12, Kind = 20 };
    enum : std::int64_t { OfTexts = 1, OfIntegers = 2 }; ///< Values of Kind.
};
struct RowsField { enum : std::uint32_t { Row = 1, Numbers = 1 }; };
struct TaskListField { enum : std::uint32_t { Task = 10 }; };
struct TaskField {
    enum : std::uint32_t {
        Type = 2, Stream = 10, Event = 11, Notify = 12, Kernel = 20, Hccl = 25, EventDetail = 26, Copy = 31,
        SwitchN = 36, KernelWithHandle = 40, CacheDetail = 44,
    };
};
struct KernelField {
    enum : std::uint32_t { Context = 1, Stub = 10, BlockCount = 11, Arguments = 13, HandleArguments = 14, Name = 17 };
};
struct ContextField { enum : std::uint32_t { KernelType = 1, OpIndex = 4 }; };
struct FlowField { enum : std::uint32_t { Name = 1, Engine = 2, Content = 3, Members = 3, Path = 9 }; };

struct TaskType {
    enum : std::uint32_t {
        Kernel = 0, EventRecord = 1, EventWait = 2, KernelEx = 5, Hccl = 6, StreamSwitch = 7, StreamActive = 8,
        Copy = 13, NotifyRecord = 14, NotifyWait = 15, EndGraph = 19, StreamSwitchN = 20, CopyByAddress = 22,
        AllKernel = 26, Cache = 31, Barrier = 32, CacheByAddress = 38, VectorKernel = 39, VectorAllKernel = 40,
    };
};
struct PartitionType {
    enum : std::uint32_t {
        Graph = 0, Weights = 1, Tasks = 2, Kernels = 3, CpuKernels = 4, Libraries = 5, Flow = 6, FlowMember = 7,
        IoTable = 8, BundleMember = 24, BundleVariables = 25, CustomOps = 26,
        HiaiSignature = 4, HiaiConfiguration = 5, HiaiEncryption = 7,
    };
};
// clang-format on

/// The kernel type of code that the operator compiler built, and that a kernel store holds.
inline constexpr std::int64_t compiledKernelType = 2;

} // namespace tomo::om
