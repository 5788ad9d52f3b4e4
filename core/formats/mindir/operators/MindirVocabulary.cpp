#include "core/formats/mindir/operators/MindirVocabulary.h"
#include "core/formats/mindir/operators/AddablePrimitives.h"

namespace tomo::mindir {
namespace {

// From release 2.3 on, many attributes are operands. The roles list them, and an attribute counts where they are
// absent.
// clang-format off
#define TOMO_LAYOUT "layout=format|data_format|'NCHW'{0:nchw,1:nhwc} "
#define TOMO_PADDING "padding=pad_mode{0:pad,1:same,2:valid} "
#define TOMO_CONV TOMO_LAYOUT TOMO_PADDING "strides=stride|strides dilations=dilation|dilations pad_pairs=pad_list|pad " \
    "groups=group|groups "
#define TOMO_POOL TOMO_LAYOUT TOMO_PADDING "kernel=kernel_size|ksize pad_pairs=pad_list"
#define TOMO_REDUCE "axes=axis empty_axes_keep=skip_mode", "input axes? keep_dims? empty_axes_keep?"

constexpr ops::Spelling primitives[] = {
    {"Conv2D Conv3D", "convolution", TOMO_CONV "filter_layout=format|data_format|'NCHW'{nchw:oihw,ncdhw:oihw,nhwc:ohwi}"},
    {"DepthwiseConv2dNative", "depthwise_convolution",
     "strides=stride dilations=dilation pad_pairs=pad_list|pads " TOMO_PADDING "groups='any' filter_layout='IOHW'"},
    {"Conv2DTranspose Conv2DBackpropInput Conv3DTranspose", "transposed_convolution",
     TOMO_CONV "filter_layout='IOHW' output_shape=input_sizes", "input filter output_shape?"},
    {"MatMul BatchMatMul MatMulExt BatchMatMulExt", "matmul", "transpose_x=transpose_a transpose_y=transpose_b",
     "x y transpose_x? transpose_y?"},
    {"Dense", "dense", "keep_dims=1"},
    {"EmbeddingLookup", "gather", "axis=0", "input indices"},
    {"Embedding", "embedding_lookup", "", "", "output:table"},
    {"LSTM", "packed_lstm", "units=hidden_size layers=num_layers projection=proj_size"},
    {"DynamicRNN DynamicGRUV2 BasicLSTMCell", "fused_lstm"},
    {"FlashAttentionScore PromptFlashAttention IncreFlashAttention PagedAttention Attention", "fused_attention"},
    {"ApplyRotaryPosEmb RotaryPositionEmbedding", "rope", "", "input operands*"},

    {"MaxPool MaxPool3D", "max_pool", TOMO_POOL, "", "output"},
    {"MaxPoolWithArgmax", "max_pool", TOMO_POOL " index_type='int32'"},
    {"AvgPool AvgPool3D", "average_pool", TOMO_POOL, "input kernel? strides? padding? layout?"},
    {"AdaptiveAvgPool2D AdaptiveAvgPool3D", "adaptive_average_pool", "layout='NCHW' size=output_size"},
    {"ROIAlign", "roi_align", "size=pooled_height,pooled_width"},
    {"ResizeBilinear ResizeBilinearV2 ResizeNearestNeighbor ResizeNearestNeighborV2 ResizeBicubic ResizeLinear1D", "resize",
     "layout='NCHW'", "input size?"},
    {"UpsampleNearest1D UpsampleNearest2D UpsampleNearest3D UpsampleLinear1D UpsampleBilinear2D UpsampleTrilinear3D",
     "resize", "layout='NCHW' size=output_size"},
    {"SpaceToDepth", "space_to_depth", "layout='NCHW' block=block_size"},
    {"DepthToSpace", "depth_to_space", "layout='NCHW' block=block_size"},
    {"SpaceToBatch SpaceToBatchND", "space_to_batch", "block=block_shape|block_size pad_pairs=paddings", "input"},
    {"BatchToSpace BatchToSpaceND", "batch_to_space", "block=block_shape|block_size", "input"},

    {"BatchNorm FusedBatchNorm FusedBatchNormEx", "batch_norm", TOMO_LAYOUT,
     "input scale bias mean variance training? epsilon? momentum? layout?"},
    {"LayerNorm", "layer_norm", "axis=begin_norm_axis", "input scale bias axis?"},
    {"RmsNorm", "rms_norm", "", "input scale epsilon?"},
    {"InstanceNorm", "batch_norm", "layout='NCHW'"},
    {"GroupNorm", "batch_statistics"},
    {"BiasAdd", "bias_add", TOMO_LAYOUT, "input bias layout?"},
    {"PReLU", "prelu", "per_channel=1"},
    {"HSwish", "hard_swish"},
    {"HSigmoid", "hard_sigmoid"},
    {"SiLU", "swish"},
    {"ClipByValue", "clip"},

    {"TensorAdd AddV2", "add"},
    {"Div RealDiv DivNoNan", "div", "", "", "output:stored|x"},
    {"ScalarAdd", "add", "", "", "output:stored"},
    {"ScalarSub", "sub", "", "", "output:stored"},
    {"ScalarMul", "mul", "", "", "output:stored"},
    {"ScalarFloorDiv", "floor_div", "", "", "output:stored"},
    {"Rint", "round"},
    {"Cast", "cast", "to=DstT|dst_type", "input", "output:to|stored"},
    {"ReduceMean", "reduce_mean", TOMO_REDUCE},
    {"ReduceSum", "reduce_sum", TOMO_REDUCE},
    {"ReduceProd", "reduce_prod", TOMO_REDUCE},
    {"ReduceMax", "reduce_max", TOMO_REDUCE},
    {"ReduceMin", "reduce_min", TOMO_REDUCE},
    {"ReduceAny", "reduce_any", TOMO_REDUCE},
    {"ReduceAll", "reduce_all", TOMO_REDUCE},
    {"UnsortedSegmentSum", "segment_sum"},
    {"TopK", "top_k", "index_type='int32'"},
    {"NMSWithMask", "detection_output"},

    {"ExpandDims", "unsqueeze", "axes=axis"},
    {"Squeeze", "squeeze", "axes=axis"},
    {"Transpose", "transpose", "permutation=perm"},
    {"Shape TensorShape DynamicShape", "shape", "index_type='int64'"},
    {"Concat", "concat", "", "input axis?"},
    {"Cat", "concat"},
    {"Stack Pack StackExt", "stack", "", "input axis?"},
    {"Unstack Unpack", "unstack"},
    {"Split", "split", "parts=output_num", "input axis? parts?"},
    {"Tile", "tile", "repeats=multiples aligns_ranks=1"},
    {"BroadcastTo", "expand"},
    {"StridedSlice", "strided_slice", "steps=strides",
     "input begin end steps begin_mask? end_mask? ellipsis_mask? new_axis_mask? shrink_axis_mask?"},
    {"Pad MirrorPad", "pad", "pad_pairs=paddings"},
    {"Gather GatherV2 SparseGatherV2", "gather", "", "input indices axis? batch_dims?"},
    {"GatherD", "gather_elements", "", "input axis indices"},
    {"TensorScatterUpdate TensorScatterAdd", "scatter_nd_update"},
    {"Tril Triu", "triangle"},
    {"ReverseV2", "reverse"},
    {"Fill", "fill", "", "dtype shape value"},
    {"FillV2", "fill"},
    {"OneHot", "one_hot", "", "indices depth on_value off_value axis?"},
    {"StandardNormal UniformReal", "random"},
    {"NonZero", "non_zero", "index_type='int64'"},
    {"StopGradient TensorMove Contiguous", "identity"},
    {"TupleToTensor ScalarToTensor TensorToTuple TensorToScalar", "relayout"},
    {"FakeQuantPerLayer FakeQuantPerChannel FakeQuantWithMinMaxVars", "fake_quantize"},
    {"Quant QuantDTypeCast", "requantize"},

    {"MakeList", "make_tuple"},
    {"TupleGetItem ListGetItem", "tuple_item"},
    {"<call>", "call"},
    {"<indirect-call>", "external_call"},
    {"SwitchLayer", "switch"},
    {"UpdateState Print", "ordering"},
    {"Return", "graph_output"},
    {"ApplyMomentum Adam AdamWeightDecay SGD", "optimizer"},
    {"SoftmaxCrossEntropyWithLogits SparseSoftmaxCrossEntropyWithLogits BinaryCrossEntropy NLLLoss", "loss"},
    {"ReluGrad SigmoidGrad TanhGrad GeLUGrad MaxPoolGrad AvgPoolGrad BiasAddGrad BatchNormGrad LayerNormGrad "
     "MaximumGrad MinimumGrad", "gradient"},
    {"Conv2DBackpropFilter", "layer_gradient"},
};

#undef TOMO_LAYOUT
#undef TOMO_PADDING
#undef TOMO_CONV
#undef TOMO_POOL
#undef TOMO_REDUCE
// clang-format on

class MindirVocabulary final : public ops::Vocabulary {
public:
    MindirVocabulary()
        : Vocabulary({primitives}, {.packsResults = true})
    {
    }

    QStringList operatorTypes() const override { return addableTypes(); }

    /// Operands of mixed types are promoted.
    std::optional<Severity> judgeElement(const ops::Kind& kind, ElementType /*inferred*/,
                                         ElementType /*stored*/) const override
    {
        return kind.category == Category::Layout ? std::optional(Severity::Warning) : std::nullopt;
    }
};

} // namespace

const ops::Vocabulary& vocabulary()
{
    static const MindirVocabulary vocabulary;
    return vocabulary;
}

} // namespace tomo::mindir
