#pragma once

// The numbers of schema/*.fbs that code refers to. The rest is reached by reflection.

namespace tomo::circle {

// clang-format off
struct ModelSlot {
    enum : int { Version, OperatorCodes, Subgraphs, Description, Buffers, MetadataBuffer, Metadata, Signatures,
                 ExternalGroups, ExternalBuffers };
};
struct CodeSlot { enum : int { OldCode, CustomName, Version, Code }; };
struct GraphSlot { enum : int { Tensors, Inputs, Outputs, Operators, Name, DataFormat }; };
struct TensorSlot {
    enum : int { Shape, Type, Buffer, Name, Quantization, IsVariable, Sparsity, ShapeSignature, HasRank, Variants,
                 Compression, ExternalBuffer = Compression };
};
struct OperatorSlot {
    enum : int { CodeIndex, Inputs, Outputs, OptionsTag, Options, Custom, CustomFormat, Mutating, Intermediates,
                 LargeCustomOffset, LargeCustomSize, Options2Tag, Options2 };
};
struct QuantizationSlot { enum : int { Min, Max, Scale, ZeroPoint, DetailsTag, Details, Axis }; };
struct BlockwiseSlot { enum : int { Scales, ZeroPoints, BlockSize, Axes }; };
struct SparsitySlot { enum : int { TraversalOrder, BlockMap, Levels }; };
struct LevelSlot { enum : int { Format, DenseSize, SegmentsTag, Segments, IndicesTag, Indices }; };
struct BufferSlot { enum : int { Data, Offset, Size }; };
struct ExternalSlot { enum : int { Id, Group, Offset, Length, Packing }; };
struct MetadataSlot { enum : int { Name, Buffer }; };
struct SignatureSlot { enum : int { Inputs, Outputs, Key, Subgraph = 4 }; };
struct AliasSlot { enum : int { Name, Tensor }; };
struct TrainingSlot { enum : int { TrainableOperators = 10 }; };
struct DescriptionSlot { enum : int { Subgraphs = 3, SubgraphInputs = 2, SubgraphOutputs = 3 }; };
// clang-format on

/// The inputs or the outputs, in a subgraph and in a signature.
struct InterfaceSlots {
    int graph;
    int signature;
};
inline constexpr InterfaceSlots interfaceSlots[] = {{GraphSlot::Inputs, SignatureSlot::Inputs},
                                                    {GraphSlot::Outputs, SignatureSlot::Outputs}};

inline constexpr int customCode = 32;

namespace metadata {
inline constexpr const char* sources = "ONE_source_table";
inline constexpr const char* origins = "ONE_op_table";
inline constexpr const char* plan = "ONE_execution_plan_table";
inline constexpr const char* offlinePlan = "OfflineMemoryAllocation";
inline constexpr const char* description = "TFLITE_METADATA";
inline constexpr const char* training = "CIRCLE_TRAINING";
} // namespace metadata

} // namespace tomo::circle
