#include "core/formats/mslite/operators/MsliteVocabulary.h"

namespace tomo::mslite {
namespace {

// The runtime's convolutions and pools are NHWC, whatever their "format" says.
// clang-format off
#define TOMO_FUSED "activation=activation_type|activationType{no_activation:none} "
#define TOMO_WINDOW TOMO_FUSED "layout='NHWC' padding=pad_mode|padMode strides=stride|strides|strideH,strideW " \
    "dilations=dilation|dilateH,dilateW pad_pairs=pad_list|pad|padUp,padDown,padLeft,padRight "
#define TOMO_POOL TOMO_WINDOW "kernel=kernel_size|windowH,windowW ceil_mode=round_mode|roundMode"
#define TOMO_POSITION "keep_dims=keep_dims|keepDims k=top_k|topK"

constexpr ops::Spelling everyGeneration[] = {
    {"Conv2DFusion Conv2D AdderFusion Adder", "convolution", TOMO_WINDOW "groups='any' filter_layout='OHWI'"},
    {"DepthwiseConv2D", "depthwise_convolution", TOMO_WINDOW "groups='any' filter_layout='OHWI'"},
    {"Conv2dTransposeFusion DeConv2D", "transposed_convolution",
     TOMO_WINDOW "groups=group output_padding=output_paddings filter_layout='IHWO'"},
    {"DeDepthwiseConv2D", "transposed_convolution", TOMO_WINDOW "groups='each' filter_layout='IHWO'"},
    {"FullConnection", "dense", TOMO_FUSED "has_axis=use_axis|useAxis"},
    {"MatMulFusion MatMul", "matmul", TOMO_FUSED "transpose_x=transpose_a|transposeA transpose_y=transpose_b|transposeB"},
    {"LSTM", "lstm", "units=", "input weights recurrent_weights bias? state? cell_state?"},
    {"Attention", "fused_attention"},
    {"Affine", "fused_dense"},
    {"EmbeddingLookupFusion EmbeddingLookup EmbeddingLookupSparse HashtableLookup LshProjection", "sparse_lookup"},

    {"MaxPoolFusion", "max_pool", TOMO_POOL},
    {"AvgPoolFusion", "average_pool", TOMO_POOL},
    {"Pooling", "pool", TOMO_POOL},
    {"ROIPooling", "roi_pool", "layout='NHWC' size=pooled_h,pooled_w|pooledH,pooledW"},
    {"Resize Upsample", "resample"},
    {"CropAndResize", "crop_and_resize", "layout='NHWC'"},
    {"SpaceToDepth", "space_to_depth", "layout='NHWC' block=block_size|blockSize"},
    {"DepthToSpace", "depth_to_space", "layout='NHWC' block=block_size|blockSize"},
    {"SpaceToBatch SpaceToBatchND", "space_to_batch", "layout='NHWC' block=block_shape|block_size|blockShape pad_pairs=paddings"},
    {"BatchToSpace BatchToSpaceND", "batch_to_space", "layout='NHWC' block=block_shape|block_size|blockShape"},

    {"FusedBatchNorm", "batch_norm"},
    {"BatchNorm", "batch_norm", "", "input mean variance"},
    {"LayerNormFusion", "layer_norm", "axis=begin_norm_axis"},
    {"GroupNormFusion", "group_norm", "groups=num_groups"},
    {"L2NormalizeFusion L2Norm LpNormalization", "l2_normalize"},
    {"LocalResponseNormalization", "lrn"},
    {"ScaleFusion", "scale"},
    {"Activation", "activation", "function=activation_type|type"},
    {"PReLUFusion PReLU", "prelu", "per_channel=1", "input slope?"},

    {"AddFusion Add", "add", TOMO_FUSED},
    {"SubFusion Sub", "sub", TOMO_FUSED},
    {"MulFusion Mul", "mul", TOMO_FUSED},
    {"DivFusion Div RealDiv", "div", TOMO_FUSED},
    {"PowFusion", "eltwise"},
    {"ExpFusion", "exp"},
    {"Cast", "cast", "to=", "input to?", "output:stored"},
    {"QuantDTypeCast", "requantize"},
    {"DynamicQuant", "quantize"},
    {"FakeQuantWithMinMaxVars FakeQuantWithMinMaxVarsPerChannel", "fake_quantize"},
    {"ReduceFusion Reduce", "reduce", "keep_dims=keep_dims|keepDims to_end=reduce_to_end|reduceToEnd"},
    {"Mean", "reduce_mean", "axes=axis keep_dims=keepDims"},
    {"All", "reduce_all"},
    {"ArgMaxFusion ArgMax", "arg_max", TOMO_POSITION},
    {"ArgMinFusion ArgMin", "arg_min", TOMO_POSITION},
    {"TopKFusion", "top_k"},
    {"UnsortedSegmentSum", "segment_sum"},
    {"DetectionPostProcess", "detection_postprocess",
     "max_detections=max_detections|MaxDetections classes_per_detection=max_classes_per_detection|MaxClassesPerDetection"},

    {"ExpandDims", "unsqueeze", "axes=dim"},
    {"Unsqueeze", "unsqueeze", "axes=axis"},
    {"Squeeze", "squeeze", "axes=axis"},
    {"Transpose Permute", "transpose", "permutation=perm|order"},
    {"FormatTranspose ToFormat", "relayout"},
    {"Split", "split", "axis=axis|splitDim sizes=size_splits|sizeSplits"},
    {"SliceFusion Slice", "slice", "", "input begin? size?"},
    {"StridedSlice", "strided_slice",
     "steps=stride begin_mask=begin_mask|beginMask end_mask=end_mask|endMask ellipsis_mask=ellipsis_mask|ellipsisMask "
     "new_axis_mask=new_axis_mask|newAxisMask shrink_axis_mask=shrink_axis_mask|shrinkAxisMask"},
    {"PadFusion Pad", "pad", "pad_pairs=paddings"},
    {"TileFusion Tile", "tile", "repeats=multiples aligns_ranks=1"},
    {"BroadcastTo", "expand", "shape=shape|dst_shape"},
    {"GatherD", "gather_elements", "", "input axis indices"},
    {"TensorScatterAdd", "scatter_nd_update"},
    {"Where Select", "general_select"},
    {"Triu Tril", "triangle"},
    {"ReverseV2", "reverse"},
    {"Fill", "fill", "shape=dims", "value shape?"},
    {"FillV2", "fill"},
    {"ConstantOfShape", "fill", "", "", "output:stored"},
    {"RandomStandardNormal UniformReal", "random"},
    {"Range", "range", "", "start? limit? delta?"},
    {"AudioSpectrogram", "spectrogram", "length=window_size|windowSize step=stride"},
    {"Mfcc", "filter_bank", "channels=dct_coeff_num|dctCoeffNum"},

    {"Call While If Loop", "external_call"},
    {"PartialFusion", "partial"},
    {"SwitchLayer", "switch"},
    {"Assert ControlDepend", "ordering"},
    {"TensorListFromTensor TensorListGetItem TensorListReserve TensorListSetItem TensorListStack", "tensor_list"},
    {"NetOutput Return", "graph_output"},
    {"ApplyMomentum Adam AdamWeightDecay SGD", "optimizer"},
    {"SoftmaxCrossEntropy SoftmaxCrossEntropyWithLogits SparseSoftmaxCrossEntropy SparseSoftmaxCrossEntropyWithLogits "
     "SigmoidCrossEntropyWithLogits BinaryCrossEntropy SmoothL1Loss NLLLoss", "loss"},
    {"ActivationGrad DropoutGrad NegGrad LogGrad AbsGrad SqrtGrad RsqrtGrad PowerGrad", "element_gradient"},
    {"BiasGrad BiasAddGrad BNGrad BatchNormGrad LayerNormGrad AddGrad "
     "SubGrad MulGrad DivGrad MaximumGrad MinimumGrad ResizeGrad StridedSliceGrad", "gradient"},
    {"PoolingGrad MaxPoolGrad AvgPoolGrad", "pool_gradient"},
    {"FlattenGrad", "reshape"},
    {"Conv2DBackpropFilterFusion Conv2DGradFilter", "filter_gradient"},
    {"LSTMGrad", "layer_gradient"},
    {"Conv2DBackpropInputFusion Conv2DGradInput", "transposed_convolution", TOMO_WINDOW "groups=group filter_layout='IHWO'",
     "input filter sizes?"},
};

#undef TOMO_FUSED
#undef TOMO_WINDOW
#undef TOMO_POOL
#undef TOMO_POSITION
// clang-format on

class MsliteVocabulary final : public ops::Vocabulary {
public:
    explicit MsliteVocabulary(Traits traits)
        : Vocabulary({everyGeneration}, traits)
    {
    }

    /// The runtime chooses its own precision, and inserts the conversions.
    std::optional<Severity> judgeElement(const ops::Kind& /*kind*/, ElementType /*inferred*/,
                                         ElementType /*stored*/) const override
    {
        return std::nullopt;
    }
};

} // namespace

const ops::Vocabulary& vocabularyOf(int generation)
{
    // Early converters stored shapes from before their changes of layout, and the runtime does not infer them again.
    static const MsliteVocabulary early({.isCompiled = true});
    static const MsliteVocabulary current({.violation = Severity::Warning});
    return generation < 2 ? static_cast<const ops::Vocabulary&>(early) : current;
}

} // namespace tomo::mslite
