#pragma once

#include <numbers/circle.h>
#include <numbers/circleTraining.h>
#include <numbers/tflite.h>
#include <numbers/tfliteDescription.h>

// The slots that are generated from schema/*.fbs, for both dialects together and under shorter names.

namespace tomo::circle {

struct ModelSlot : numbers::circle::ModelSlot {
    static constexpr int Signatures = SignatureDefs, ExternalGroups = numbers::tflite::ModelSlot::ExternalBufferGroups,
                         ExternalBuffers = numbers::tflite::ModelSlot::ExternalBuffers;
};
struct CodeSlot : numbers::circle::OperatorCodeSlot {
    static constexpr int OldCode = DeprecatedBuiltinCode, CustomName = CustomCode, Code = BuiltinCode;
};
struct GraphSlot : numbers::circle::SubGraphSlot {
    static constexpr int DataFormat = DeprecatedDataFormat;
};
struct TensorSlot : numbers::circle::TensorSlot {
    static constexpr int Variants = VariantTensors, Compression = CompressionType,
                         ExternalBuffer = numbers::tflite::TensorSlot::ExternalBuffer;
};
struct OperatorSlot : numbers::circle::OperatorSlot {
    static constexpr int CodeIndex = OpcodeIndex, OptionsTag = BuiltinOptionsType, Options = BuiltinOptions,
                         Custom = CustomOptions, CustomFormat = CustomOptionsFormat, Mutating = MutatingVariableInputs,
                         LargeCustomOffset = LargeCustomOptionsOffset, LargeCustomSize = LargeCustomOptionsSize,
                         Options2Tag = BuiltinOptions2Type, Options2 = BuiltinOptions2;
};
struct QuantizationSlot : numbers::circle::QuantizationParametersSlot {
    static constexpr int DetailsTag = DetailsType, Axis = QuantizedDimension;
};
struct BlockwiseSlot : numbers::circle::BlockwiseQuantizationSlot {
    static constexpr int Axes = numbers::tflite::MultiAxisQuantizationSlot::QuantizedDimensions;
};
struct SparsitySlot : numbers::circle::SparsityParametersSlot {
    static constexpr int Levels = DimMetadata;
};
struct LevelSlot : numbers::circle::DimensionMetadataSlot {
    static constexpr int SegmentsTag = ArraySegmentsType, Segments = ArraySegments, IndicesTag = ArrayIndicesType,
                         Indices = ArrayIndices;
};
using BufferSlot = numbers::circle::BufferSlot;
using ExternalSlot = numbers::tflite::ExternalBufferSlot;
using ExternalGroupSlot = numbers::tflite::ExternalBufferGroupSlot;
using MetadataSlot = numbers::circle::MetadataSlot;
struct SignatureSlot : numbers::circle::SignatureDefSlot {
    static constexpr int Key = SignatureKey, Subgraph = SubgraphIndex;
};
struct AliasSlot : numbers::circle::TensorMapSlot {
    static constexpr int Tensor = TensorIndex;
};
using TrainingSlot = numbers::circleTraining::TrainingSlot;
struct DescriptionSlot : numbers::tfliteDescription::DescriptionSlot {
    static constexpr int SubgraphInputs = numbers::tfliteDescription::SubgraphSlot::Inputs,
                         SubgraphOutputs = numbers::tfliteDescription::SubgraphSlot::Outputs;
};

/// The inputs or the outputs, in a subgraph and in a signature.
struct InterfaceSlots {
    int graph;
    int signature;
};
inline constexpr InterfaceSlots interfaceSlots[] = {{GraphSlot::Inputs, SignatureSlot::Inputs},
                                                    {GraphSlot::Outputs, SignatureSlot::Outputs}};

inline constexpr int customCode = numbers::circle::BuiltinOperatorCode::Custom;

namespace metadata {
inline constexpr const char* sources = "ONE_source_table";
inline constexpr const char* origins = "ONE_op_table";
inline constexpr const char* plan = "ONE_execution_plan_table";
inline constexpr const char* offlinePlan = "OfflineMemoryAllocation";
inline constexpr const char* description = "TFLITE_METADATA";
inline constexpr const char* training = "CIRCLE_TRAINING";
inline constexpr const char* controlDependencies = "model_control_dependencies";
} // namespace metadata

} // namespace tomo::circle
