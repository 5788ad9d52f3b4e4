#pragma once

#include <numbers/om.h>

/// The numbers that are generated from schema/, with plainer names where the schema has only a letter or two.
namespace tomo::om {

struct ModelField : numbers::om::ModelDefField {
    static constexpr std::uint32_t Platform = CustomVersion;
};
using GraphField = numbers::om::GraphDefField;
struct OpField : numbers::om::OpDefField {
    static constexpr std::uint32_t Stream = StreamId, SourceName = SrcName, SourceIndex = SrcIndex,
                                   TargetName = DstName, TargetIndex = DstIndex, InputOffsets = InputI,
                                   OutputOffsets = OutputI, WorkspaceOffsets = Workspace,
                                   WorkspaceSizes = WorkspaceBytes, InputIsConst = IsInputConst,
                                   Subgraph = SubgraphName;
};
struct DescField : numbers::om::TensorDescriptorField {
    static constexpr std::uint32_t Element = Dtype, ReusesInput = ReuseInput, ReusedInput = ReuseInputIndex,
                                   CompressedSize = CmpsSize, CompressionTable = CmpsTab;
};
struct ShapeField : numbers::om::ShapeDefField {
    static constexpr std::uint32_t Dims = Dim;
};
using TensorField = numbers::om::TensorDefField;
using EntryField = numbers::om::OpDefAttrEntryField;
using MapField = numbers::om::NamedAttrsField;
struct AttrField : numbers::om::AttrDefField {
    static constexpr std::uint32_t Text = S, Integer = I, Real = F, Flag = B, Blob = Bt, Map = Func, Desc = Td,
                                   Tensor = T, Graph = G, IntegerRows = ListListInt, Element = Dt,
                                   RealRows = ListListFloat;
};
/// Text, Integer, Real, Flag and Blob have the same numbers as in AttrField.
struct ListField : numbers::om::ListValueField {
    static constexpr std::uint32_t Desc = Td, Tensor = T, Graph = G, Map = Na, Element = Dt, Kind = ValType;
    /// Values of Kind.
    static constexpr std::int64_t OfTexts = numbers::om::ListValueType::VtListString,
                                  OfIntegers = numbers::om::ListValueType::VtListInt;
};
struct RowsField {
    static constexpr std::uint32_t Row = numbers::om::ListListIntField::ListListI,
                                   Numbers = numbers::om::ListIntField::ListI;
};
using TaskListField = numbers::om::ModelTaskDefField;
struct TaskField : numbers::om::TaskDefField {
    static constexpr std::uint32_t Stream = StreamId, Event = EventId, Notify = NotifyId, Hccl = KernelHccl,
                                   EventDetail = EventEx, Copy = MemcpyAsync, SwitchN = StreamSwitchN,
                                   CacheDetail = CmoTask;
};
struct KernelField : numbers::om::KernelDefField {
    static constexpr std::uint32_t Stub = StubFunc, BlockCount = BlockDim, Arguments = Args,
                                   HandleArguments = numbers::om::KernelDefWithHandleField::Args, Name = KernelName;
};
using ContextField = numbers::om::KernelContextField;
using FlowField = numbers::om::FlowMemberField;

struct TaskType : numbers::om::TaskTypeCode {
    static constexpr std::uint32_t Copy = MemcpyAsync, CopyByAddress = MemcpyAddrAsync, Cache = Cmo,
                                   CacheByAddress = CmoAddr;
};
struct PartitionType : numbers::om::AscendPartitionCode {
    static constexpr std::uint32_t Graph = ModelDef, Weights = WeightsData, Tasks = TaskInfo, Kernels = TbeKernels,
                                   CpuKernels = CustAicpuKernels, Libraries = SoBins, Flow = FlowModel,
                                   FlowMember = FlowSubmodel, IoTable = ModelInoutInfo, BundleMember = BundleModelInfo,
                                   BundleVariables = BundleModelVarInfo,
                                   HiaiSignature = numbers::om::HiaiPartitionCode::SignatureInfo,
                                   HiaiConfiguration = numbers::om::HiaiPartitionCode::ModelConfig,
                                   HiaiEncryption = numbers::om::HiaiPartitionCode::EncryptInfo;
};

/// The kernel type of code that the operator compiler built, and that a kernel store holds.
inline constexpr std::int64_t compiledKernelType = numbers::om::KernelTypeCode::Te;

} // namespace tomo::om
