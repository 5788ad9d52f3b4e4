#include "core/formats/om/operators/OmVocabulary.h"

namespace tomo::om {
namespace {

// A type that ends in D has attributes in place of constant operands, and the same roles otherwise.
// clang-format off
#define TOMO_LAYOUT "layout=data_format|format|'NCHW'{0:nchw,1:nhwc} "
#define TOMO_WINDOW TOMO_LAYOUT "padding=padding|padding_mode|auto_pad|pad_mode{5:valid,6:same} strides=strides|stride " \
    "dilations=dilations|dilation pad_pairs=pads|pad "
#define TOMO_CONV TOMO_WINDOW "groups='any' filter_layout='OIHW' kernel="
#define TOMO_DECONV TOMO_WINDOW "groups=groups|group filter_layout='IOHW' kernel= output_shape=input_size output_padding=adj"
#define TOMO_POOL TOMO_WINDOW "kernel=ksize|window global=global_pooling"
#define TOMO_TRANSPOSED "transpose_x=transpose_x1|adj_x1|transpose_a transpose_y=transpose_x2|adj_x2|transpose_b"
#define TOMO_REDUCE "axes=axes|axis"

constexpr ops::Spelling graphOperators[] = {
    {"Conv2D Conv3D Convolution QuantizedConvolution", "convolution", TOMO_CONV},
    {"Conv2DCompress", "convolution", TOMO_CONV, "input filter compress_index bias?"},
    {"DepthwiseConv2D DepthwiseConv2dNative ConvolutionDepthwise QuantizedConvolutionDepthwise", "depthwise_convolution", TOMO_CONV},
    {"Deconvolution Conv2DTransposeD Conv3DTransposeD ConvTranspose", "transposed_convolution", TOMO_DECONV},
    {"Conv2DTranspose Conv3DTranspose", "transposed_convolution", TOMO_DECONV, "output_shape input filter bias?"},
    {"Conv2DBackpropInputD Conv3DBackpropInputD DepthwiseConv2DBackpropInputD", "transposed_convolution", TOMO_DECONV, "filter input"},
    {"Conv2DBackpropInput Conv3DBackpropInput DepthwiseConv2DBackpropInput", "transposed_convolution", TOMO_DECONV,
     "output_shape filter input"},
    // HiAI keeps the operands of a ConvTranspose in the order of its source. These names are not stored.
    {"ConvTranspose/sized", "transposed_convolution", TOMO_DECONV, "output_shape filter input bias?"},
    {"ConvTranspose/filter", "transposed_convolution", TOMO_DECONV, "filter input output_shape?"},
    {"ConvTranspose/bias", "transposed_convolution", TOMO_DECONV, "filter bias input output_shape?"},
    {"RandomStandardNormal RandomUniform TruncatedNormal", "random"},
    {"FullyConnection FullConnection InnerProduct QuantizedFullConnection", "dense"},
    {"MatMul MatMulV2 MatMulV3 BatchMatMul BatchMatMulV2 BatchMatMulV3 QuantBatchMatmul QuantizedMatMul", "matmul", TOMO_TRANSPOSED},
    {"GEMM", "gemm", TOMO_TRANSPOSED, "x y bias? alpha? beta?"},
    {"DynamicRNN BasicLSTMCell LSTM", "fused_lstm"},
    {"DynamicGRU DynamicGRUV2", "fused_gru", "", "input weights recurrent_weights? bias?"},
    {"FlashAttentionScore PromptFlashAttention IncreFlashAttention MultiHeadAttention", "fused_attention"},
    {"ApplyRotaryPosEmb RotaryMul", "rope", "", "input operands*"},

    {"MaxPool MaxPoolV3 MaxPool3D MaxPoolWithArgmax MaxPoolWithArgmaxV1", "max_pool", TOMO_POOL},
    {"AvgPool AvgPoolV2 AvgPool3D AvgPoolV2D", "average_pool", TOMO_POOL},
    {"GlobalAveragePool", "average_pool", TOMO_LAYOUT "global=1"},
    {"Pooling PoolingD", "pool", TOMO_POOL},
    {"AdaptiveAvgPool2d", "adaptive_average_pool", TOMO_LAYOUT "size=output_size"},
    {"AdaptiveMaxPool2d", "adaptive_max_pool", TOMO_LAYOUT "size=output_size"},
    {"ROIPooling", "roi_pool"},
    {"PSROIPooling", "position_sensitive_pool"},
    {"ResizeBilinear ResizeBilinearV2 ResizeBilinearV2D ResizeNearestNeighbor ResizeNearestNeighborV2 "
     "ResizeNearestNeighborV2D", "resize", TOMO_LAYOUT, "input size?"},
    {"Resize ResizeD Upsample Interp", "resample"},
    {"SpaceToDepth", "space_to_depth", TOMO_LAYOUT "block=block_size"},
    {"DepthToSpace", "depth_to_space", TOMO_LAYOUT "block=block_size"},
    {"SpaceToBatchND", "space_to_batch", TOMO_LAYOUT},
    {"BatchToSpaceND", "batch_to_space", TOMO_LAYOUT},
    {"Aipp AippConfig", "image_preprocessing"},

    {"BNInference BNInferenceD", "batch_norm", "", "input mean variance scale? bias?"},
    {"BatchNorm BNInfer FusedBatchNorm", "batch_norm"},
    {"BNTrainingReduce BNTrainingUpdate", "batch_statistics"},
    {"LayerNorm", "layer_norm", "axis=begin_norm_axis"},
    {"Normalize", "l2_normalize"},
    {"Activation", "activation", "function=mode"},
    {"PRelu", "prelu", "per_channel=1"},
    {"SoftmaxV2", "softmax", "axis=axes"},
    {"LogSoftmaxV2", "log_softmax", "axis=axes"},
    {"ClipByValue Clamp", "clip"},
    {"HSwish", "hard_swish"},
    {"Bias", "bias_add"},
    {"RealDiv DivNoNan", "div"},
    {"Rint", "round"},
    {"AutomaticBufferFusionOp", "fused_eltwise"},
    {"Cast CastT", "cast", "to=", "input"},

    {"ReduceMean ReduceMeanD", "reduce_mean", TOMO_REDUCE},
    {"ReduceSum ReduceSumD", "reduce_sum", TOMO_REDUCE},
    {"ReduceProd ReduceProdD", "reduce_prod", TOMO_REDUCE},
    {"ReduceMax ReduceMaxD", "reduce_max", TOMO_REDUCE},
    {"ReduceMin ReduceMinD", "reduce_min", TOMO_REDUCE},
    {"Reduction", "reduce", TOMO_REDUCE " to_end=1"},
    {"ArgMaxD ArgMaxV2", "arg_max", "axis=dimension"},
    {"UnsortedSegmentSum", "segment_sum"},
    {"SSDDetectionOutput FSRDetectionOutput YoloV3DetectionOutput BatchMultiClassNonMaxSuppression NonMaxSuppression",
     "detection_output"},

    {"ExpandDims", "unsqueeze"},
    {"Squeeze", "squeeze", "axes=axis"},
    {"Transpose TransposeD Permute", "transpose", "permutation=perm|order"},
    {"TransData ReFormat", "relayout"},
    {"MemcpyAsync MemcpyAddrAsync TensorMove StopGradient CacheUpdate", "identity"},
    {"Concat ConcatD ConcatV2D", "concat", "axis=concat_dim|axis"},
    {"ConcatV2", "concat", "", "input* axis"},
    {"Pack", "stack"},
    {"Unpack", "unstack"},
    {"SplitD SplitVD", "split", "axis=split_dim sizes=size_splits"},
    {"Split", "split", "", "axis input"},
    {"SplitV", "split", "", "input sizes axis"},
    {"Slice SliceD", "slice", "begin=offsets"},
    {"StridedSlice StridedSliceD", "strided_slice", "steps=strides"},
    {"Pad PadD PadV2 MirrorPad", "pad", "pad_pairs=paddings"},
    {"Tile TileD", "tile", "repeats=multiples aligns_ranks=1"},
    {"BroadcastTo BroadcastToD", "expand"},
    {"GatherV2 GatherV2D", "gather"},
    {"TensorScatterUpdate", "scatter_nd_update"},
    {"SelectV2", "select"},
    {"Where", "non_zero"},
    {"AscendQuant Quant", "quantize", "to=", "input"},
    {"AscendDequant AscendAntiQuant Dequant", "dequantize", "to=", "input factors?", "output:stored"},
    {"AscendRequant", "requantize"},

    {"Data RefData AippData", "graph_input"},
    {"NetOutput", "graph_output"},
    {"Const FileConstant", "constant"},
    {"PartitionedCall GraphOp", "call"},
    {"If StatelessIf", "case"},
    {"StreamSwitch StreamSwitchN", "switch"},
    {"StreamMerge", "merge"},
    {"NoOp Send Recv StreamActive LabelSet LabelGoto LabelGotoEx LabelSwitchByIndex AtomicAddrClean MemSet Assert", "ordering"},
};

#undef TOMO_LAYOUT
#undef TOMO_WINDOW
#undef TOMO_CONV
#undef TOMO_DECONV
#undef TOMO_POOL
#undef TOMO_TRANSPOSED
#undef TOMO_REDUCE
// clang-format on

QString textAttribute(const Model& model, NodeId node, QStringView name)
{
    const Attributes attributes = model.attributes(node);
    const Attribute* found = findAttribute(attributes, name);
    return found && found->value.get<QString>() ? *found->value.get<QString>() : QString();
}

class OmVocabulary final : public ops::Vocabulary {
public:
    OmVocabulary()
        : Vocabulary({graphOperators}, {.isCompiled = true})
    {
    }

    const ops::Binding* bindingOf(const Model& model, NodeId id) const override
    {
        const Node& node = model[id];
        const auto constantAt = [&](std::size_t position) -> const TensorType* {
            const TensorId tensor = position < node.inputs().size() ? node.inputs()[position].tensor : TensorId::None;
            return tensor != TensorId::None && model[tensor].weight() != WeightId::None ? &model[tensor].type()
                                                                                        : nullptr;
        };
        if (const TensorType* first = node.type() == u"ConvTranspose" ? constantAt(0) : nullptr)
            return find(first->element == ElementType::Int32 ? QStringView(u"ConvTranspose/sized")
                            : constantAt(1)                  ? QStringView(u"ConvTranspose/bias")
                                                             : QStringView(u"ConvTranspose/filter"));
        return find(node.type() == u"FrameworkOp" ? textAttribute(model, id, u"original_type") : node.type());
    }

    QString gearOf(const Model& model, NodeId node) const override
    {
        return textAttribute(model, node, u"_batch_label");
    }
};

} // namespace

const ops::Vocabulary& vocabulary()
{
    static const OmVocabulary vocabulary;
    return vocabulary;
}

} // namespace tomo::om
