#pragma once

#include "core/operators/rules/Binding.h"

namespace tomo::onnx {

// clang-format off
#define TOMO_WINDOW "layout='NCHW' padding=auto_pad kernel=kernel_shape "
#define TOMO_CONV TOMO_WINDOW "groups=group filter_layout='OIHW'"
#define TOMO_REDUCE "keep_dims=keepdims|1 empty_axes_keep=noop_with_empty_axes"
#define TOMO_CELL "units=hidden_size batch_first=layout two_biases=1"
#define TOMO_TRANSPOSED "transpose_x=transA transpose_y=transB"
#define TOMO_QUANTIZED_PAIR "x x_scale x_zero_point? y y_scale y_zero_point? output_scale output_zero_point?"
#define TOMO_QUANTIZED_INPUT "input input_scale input_zero_point? output_scale output_zero_point?"

inline constexpr ops::Spelling standardOperators[] = {
    {"Conv", "convolution", TOMO_CONV},
    {"ConvInteger", "convolution", TOMO_CONV, "input filter input_zero_point? filter_zero_point?", "output:int32"},
    {"QLinearConv", "convolution", TOMO_CONV,
     "input input_scale input_zero_point filter filter_scale filter_zero_point output_scale output_zero_point bias?",
     "output:output_zero_point"},
    {"DeformConv", "convolution", TOMO_CONV, "input filter offsets bias? mask?"},
    {"ConvTranspose", "transposed_convolution", TOMO_WINDOW "groups=group filter_layout='IOHW'"},
    {"Gemm", "gemm", TOMO_TRANSPOSED},
    {"MatMul", "matmul", "transpose_x=0 transpose_y=0", "x y"},
    {"MatMulInteger", "matmul", "", "x y x_zero_point? y_zero_point?", "output:int32"},
    {"QLinearMatMul", "matmul", "", TOMO_QUANTIZED_PAIR, "output:output_zero_point"},
    {"Det", "determinant"},
    {"LSTM", "lstm", TOMO_CELL},
    {"GRU", "gru", TOMO_CELL},
    {"RNN", "rnn", TOMO_CELL},
    {"Attention", "attention", "heads=q_num_heads key_heads=kv_num_heads"},
    {"ai.onnx.preview:FlexAttention", "attention"},
    {"LinearAttention", "linear_attention", "heads=q_num_heads key_heads=kv_num_heads value_heads=v_num_heads"},
    {"CausalConvWithState", "causal_convolution", "dilations=dilation"},
    {"GroupedMatMul", "grouped_matmul", TOMO_TRANSPOSED},
    {"RotaryEmbedding", "rope", "", "input cos_table sin_table positions?"},

    {"MaxPool", "max_pool", TOMO_WINDOW "index_type='int64'"},
    {"AveragePool", "average_pool", TOMO_WINDOW},
    {"LpPool", "lp_pool", TOMO_WINDOW},
    {"GlobalMaxPool", "max_pool", "layout='NCHW' global=1"},
    {"GlobalAveragePool", "average_pool", "layout='NCHW' global=1"},
    {"GlobalLpPool", "lp_pool", "layout='NCHW' global=1"},
    {"MaxUnpool", "max_unpool", TOMO_WINDOW},
    {"MaxRoiPool", "roi_pool", "size=pooled_shape"},
    {"RoiAlign", "roi_align", "size=output_height,output_width"},
    {"Resize", "resize", "coordinates=coordinate_transformation_mode aspect_ratio=keep_aspect_ratio_policy",
     "input region? scales? size?"},
    {"Upsample", "resize", "", "input scales"},
    {"SpaceToDepth", "space_to_depth", "layout='NCHW' block=blocksize"},
    {"DepthToSpace", "depth_to_space", "layout='NCHW' block=blocksize"},

    {"BatchNormalization", "batch_norm", "layout='NCHW'", "input scale bias mean variance"},
    {"InstanceNormalization", "instance_norm", "layout='NCHW'", "input scale bias"},
    {"LayerNormalization", "layer_norm"},
    {"RMSNormalization SimplifiedLayerNormalization", "rms_norm", "", "input scale", "output:scale deviation:float32"},
    {"GroupNormalization", "group_norm", "groups=num_groups"},
    {"MeanVarianceNormalization", "mvn"},
    {"LpNormalization", "l2_normalize"},

    {"Sum", "add_n"},
    {"Mean", "mean_n"},
    {"Max", "maximum"},
    {"Min", "minimum"},
    {"And", "logical_and"},
    {"Or", "logical_or"},
    {"Xor", "logical_xor"},
    {"Not", "logical_not"},
    {"LessOrEqual", "less_equal"},
    {"GreaterOrEqual", "greater_equal"},
    {"Where", "select", "by_rows=0"},
    {"Cast CastLike", "cast"},

    {"ReduceMean", "reduce_mean", TOMO_REDUCE},
    {"ReduceSum", "reduce_sum", TOMO_REDUCE},
    {"ReduceProd", "reduce_prod", TOMO_REDUCE},
    {"ReduceMax", "reduce_max", TOMO_REDUCE},
    {"ReduceMin", "reduce_min", TOMO_REDUCE},
    {"ReduceL1", "reduce_l1", TOMO_REDUCE},
    {"ReduceL2", "reduce_l2", TOMO_REDUCE},
    {"ReduceLogSum", "reduce_log_sum", TOMO_REDUCE},
    {"ReduceLogSumExp", "reduce_log_sum_exp", TOMO_REDUCE},
    {"ReduceSumSquare", "reduce_sum_square", TOMO_REDUCE},
    {"ArgMax", "arg_max", TOMO_REDUCE " index_type='int64'"},
    {"ArgMin", "arg_min", TOMO_REDUCE " index_type='int64'"},
    {"TopK", "top_k", "index_type='int64'"},
    {"Unique", "unique", "", "", "values first_indices:int64 indices:int64 counts:int64"},
    {"NonMaxSuppression", "non_max_suppression", "index_type='int64'"},

    {"Reshape", "reshape", "keeps_zero=allowzero", "input shape"},
    {"Transpose", "transpose", "permutation=perm"},
    {"Shape", "shape", "index_type='int64'"},
    {"Size", "size", "index_type='int64'"},
    {"Slice", "slice", "begin=starts end=ends", "input begin end axes? steps?"},
    {"Split", "split", "sizes=split parts=num_outputs uneven=1"},
    {"Pad", "pad", "pads=pads|paddings", "input pads value? axes?"},
    {"CenterCropPad", "crop_or_pad"},
    {"Trilu", "triangle"},
    {"ReverseSequence", "reverse_sequence", "", "input lengths"},
    {"ScatterND", "scatter_nd_update"},
    {"TensorScatter", "dynamic_update_slice"},
    {"NonZero", "non_zero", "axes_first=1 index_type='int64'"},
    {"ConstantOfShape", "fill", "dtype='float32'"},
    {"RandomNormal RandomUniform", "random", "dtype=dtype|'float32'"},
    {"RandomNormalLike RandomUniformLike Bernoulli", "random_like"},
    {"Multinomial", "multinomial", "samples=sample_size dtype=dtype|'int32'"},
    {"OneHot", "one_hot", "", "indices depth values", "output:values"},

    {"QuantizeLinear", "quantize", "to=output_dtype|'uint8'", "input scale zero_point?"},
    {"DequantizeLinear", "dequantize", "to=output_dtype", "input scale zero_point?"},
    {"DequantizePacked", "dequantize_blocks", "to=output_dtype|'float32'"},
    {"Pack", "pack_bits", "to=output_type|'uint8'"},
    {"Unpack", "unpack_bits", "to='uint8'"},
    {"DynamicQuantizeLinear", "dynamic_quantize", "to='uint8'"},

    {"DFT", "dft", "one_sided=onesided"},
    {"STFT", "stft", "one_sided=onesided"},
    {"HannWindow HammingWindow BlackmanWindow", "window_function", "dtype=output_datatype|'float32'"},
    {"MelWeightMatrix", "mel_matrix", "dtype=output_datatype|'float32'"},
    {"Dropout", "dropout", "mask_type='bool'"},
    {"NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss", "likelihood_loss"},
    {"ai.onnx.preview.training:Adagrad ai.onnx.preview.training:Adam ai.onnx.preview.training:Momentum", "weight_update"},
    {"TfIdfVectorizer", "count_ngrams", "places=ngram_indexes"},
    {"RegexFullMatch", "map_values", "dtype='bool'"},
    {"ai.onnx.ml:LabelEncoder ai.onnx.ml:Binarizer ai.onnx.ml:CategoryMapper ai.onnx.ml:Scaler", "map_values"},
    {"StringConcat", "eltwise"},

    {"If", "if", "then=then_branch else=else_branch"},
    {"Scan", "scan", "scanned=num_scan_inputs input_axes=scan_input_axes output_axes=scan_output_axes"},
    {"SequenceMap", "map"},
    {"SequenceConstruct SequenceEmpty", "make_tuple"},
    {"SequenceAt", "tuple_item"},
    {"SequenceInsert", "tuple_insert"},
    {"SequenceErase", "tuple_erase"},
    {"SequenceLength", "tuple_length"},
    {"SplitToSequence", "split_to_sequence", "keep_dims=keepdims"},
    {"ConcatFromSequence", "concat"},
    {"OptionalGetElement", "identity"},
    {"OptionalHasElement", "has_element"},

    // What onnxruntime's optimizers and quantizers write.
    {"com.microsoft:FusedConv", "convolution", TOMO_CONV, "input filter bias? addend?"},
    {"com.microsoft:FusedGemm", "gemm", TOMO_TRANSPOSED},
    {"com.microsoft:QGemm", "gemm", TOMO_TRANSPOSED,
     "x x_scale x_zero_point y y_scale y_zero_point bias? output_scale? output_zero_point?",
     "output:output_zero_point|float32"},
    {"com.microsoft:FusedMatMul", "matmul", TOMO_TRANSPOSED, "x y"},
    {"com.microsoft:DynamicQuantizeMatMul", "matmul", "", "x y y_scale y_zero_point? bias?"},
    {"com.microsoft:MatMulIntegerToFloat", "matmul", "", "x y x_scale y_scale x_zero_point? y_zero_point? bias?",
     "output:x_scale"},
    {"com.microsoft:MatMulNBits com.microsoft:MatMulBnb4", "packed_dense", "length=K units=N"},
    {"com.microsoft:DynamicQuantizeLSTM", "lstm", TOMO_CELL " transposed_weights=1"},
    {"com.microsoft:Attention", "self_attention",
     "heads=num_heads widths=qkv_hidden_sizes shares_cache=past_present_share_buffer"},
    {"com.microsoft:QAttention", "self_attention", "heads=num_heads",
     "input weights bias input_scale weight_scale mask? input_zero_point? weight_zero_point? past?",
     "output:bias present:bias"},
    {"com.microsoft:MultiHeadAttention", "attention", "heads=num_heads",
     "query key? value? bias? mask? score_bias? past_key? past_value?"},
    {"com.microsoft:GroupQueryAttention", "attention", "heads=num_heads key_heads=kv_num_heads shares_cache=1",
     "query key? value? past_key? past_value? lengths? total_length? cos_table? sin_table?"},
    {"com.microsoft:RotaryEmbedding", "rope", "", "input positions cos_table sin_table"},
    {"com.microsoft:SkipLayerNormalization com.microsoft:SkipSimplifiedLayerNormalization", "skip_layer_norm"},
    {"com.microsoft:EmbedLayerNormalization", "embedding_layer_norm"},
    {"com.microsoft:GroupNorm", "group_norm"},
    {"com.microsoft:Gelu com.microsoft:BiasGelu", "gelu"},
    {"com.microsoft:FastGelu com.microsoft:QuickGelu", "fast_gelu"},
    {"com.microsoft:QuantizeLinear", "quantize", "to='uint8'", "input scale zero_point?"},
    {"com.microsoft:DequantizeLinear", "dequantize", "", "input scale zero_point?"},
    {"com.microsoft:QLinearAdd", "add", "", TOMO_QUANTIZED_PAIR},
    {"com.microsoft:QLinearMul", "mul", "", TOMO_QUANTIZED_PAIR},
    {"com.microsoft:QLinearSigmoid", "sigmoid", "", TOMO_QUANTIZED_INPUT},
    {"com.microsoft:QLinearLeakyRelu", "leaky_relu", "", TOMO_QUANTIZED_INPUT},
    {"com.microsoft:QLinearSoftmax", "softmax", "", TOMO_QUANTIZED_INPUT},
    {"com.microsoft:QLinearAveragePool", "average_pool",
     "layout=channels_last|0{0:nchw,1:nhwc} padding=auto_pad kernel=kernel_shape", TOMO_QUANTIZED_INPUT},
    {"com.microsoft:QLinearGlobalAveragePool", "average_pool", "layout=channels_last|0{0:nchw,1:nhwc} global=1",
     TOMO_QUANTIZED_INPUT},
};

inline constexpr ops::Spelling beforeSet20[] = {{"DFT", "dft", "one_sided=onesided axis=axis|1"}};
inline constexpr ops::Spelling beforeSet11[] = {{"Resize", "resize", "", "input scales"}};
inline constexpr ops::Spelling beforeSet10[] = {{"Dropout", "dropout"}, {"BatchNormalization", "batch_norm"}};
/// Scan had a batch axis.
inline constexpr ops::Spelling beforeSet9[] = {{"Scan", "map"}};
/// The second operand was broadcast from an axis on.
inline constexpr ops::Spelling beforeSet7[] = {
    {"Add", "bias_add"}, {"Sub Mul Div Pow", "muls", "", "input y"}, {"PRelu", "prelu", "per_channel=1"}};

#undef TOMO_WINDOW
#undef TOMO_CONV
#undef TOMO_REDUCE
#undef TOMO_CELL
#undef TOMO_TRANSPOSED
#undef TOMO_QUANTIZED_PAIR
#undef TOMO_QUANTIZED_INPUT
// clang-format on

} // namespace tomo::onnx
