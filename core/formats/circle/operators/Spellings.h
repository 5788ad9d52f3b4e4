#pragma once

#include "core/operators/rules/Binding.h"

namespace tomo::circle {

// clang-format off
#define TOMO_FUSED "activation=fused_activation_function"
#define TOMO_WINDOW TOMO_FUSED " layout='NHWC' strides=stride_h,stride_w "
#define TOMO_CONV TOMO_WINDOW "dilations=dilation_h_factor,dilation_w_factor groups='any' "
#define TOMO_CONV_3D TOMO_FUSED " layout='NDHWC' strides=stride_d,stride_h,stride_w " \
    "dilations=dilation_d_factor,dilation_h_factor,dilation_w_factor "
#define TOMO_POOL TOMO_WINDOW "kernel=filter_height,filter_width"
#define TOMO_REDUCE "empty_axes_keep=1"

/// A result whose element type the options leave open has the stored one. Custom operators are "custom:NAME".
inline constexpr ops::Spelling builtinOperators[] = {
    {"CONV_2D", "convolution", TOMO_CONV "filter_layout='OHWI'"},
    {"DEPTHWISE_CONV_2D", "depthwise_convolution", TOMO_CONV "filter_layout='IHWO'"},
    {"TRANSPOSE_CONV", "transposed_convolution", TOMO_WINDOW "filter_layout='OHWI'", "output_shape filter input bias?"},
    {"CONV_3D", "convolution", TOMO_CONV_3D "filter_layout='HWIO'"},
    {"CONV_3D_TRANSPOSE", "transposed_convolution", TOMO_CONV_3D "filter_layout='HWOI'", "output_shape filter input bias?"},
    {"FULLY_CONNECTED", "dense", TOMO_FUSED " keep_dims=keep_num_dims has_axis=0 filter_layout='OI'"},
    {"BCQ_FULLY_CONNECTED", "fused_dense"},
    {"BATCH_MATMUL custom:BatchMatMulV2", "matmul", "transpose_x=adj_x|adjoint_lhs transpose_y=adj_y|adjoint_rhs", "x y"},
    {"custom:MatMul", "matmul", "transpose_x=transpose_a transpose_y=transpose_b", "x y"},
    {"UNIDIRECTIONAL_SEQUENCE_LSTM LSTM", "gate_lstm"},
    {"BIDIRECTIONAL_SEQUENCE_LSTM", "bidirectional_lstm"},
    {"RNN UNIDIRECTIONAL_SEQUENCE_RNN BIDIRECTIONAL_SEQUENCE_RNN", "basic_rnn", TOMO_FUSED},
    {"GRU", "fused_gru"},
    {"ATTENTION", "fused_attention"},
    {"HASHTABLE_LOOKUP", "embedding_lookup", "", "ids keys table"},
    {"EMBEDDING_LOOKUP_SPARSE LSH_PROJECTION", "sparse_lookup"},

    {"MAX_POOL_2D", "max_pool", TOMO_POOL},
    {"AVERAGE_POOL_2D", "average_pool", TOMO_POOL},
    {"L2_POOL_2D", "lp_pool", TOMO_POOL},
    {"RESIZE_BILINEAR", "resize", "layout='NHWC' mode='linear'", "input size"},
    {"RESIZE_NEAREST_NEIGHBOR", "resize", "layout='NHWC' mode='nearest'", "input size"},
    {"SPACE_TO_DEPTH", "space_to_depth", "layout='NHWC' block=block_size"},
    {"DEPTH_TO_SPACE", "depth_to_space", "layout='NHWC' block=block_size"},
    {"SPACE_TO_BATCH_ND", "space_to_batch", "layout='NHWC'"},
    {"BATCH_TO_SPACE_ND", "batch_to_space", "layout='NHWC'"},
    {"L2_NORMALIZATION", "l2_normalize"},
    {"LOCAL_RESPONSE_NORMALIZATION", "lrn"},

    {"ADD STABLEHLO_ADD custom:AddV2", "add", TOMO_FUSED},
    {"SUB STABLEHLO_SUBTRACT", "sub", TOMO_FUSED},
    {"MUL STABLEHLO_MULTIPLY", "mul", TOMO_FUSED},
    {"DIV STABLEHLO_DIVIDE", "div", TOMO_FUSED},
    {"MAXIMUM STABLEHLO_MAXIMUM", "maximum", "", "x y"},
    {"MINIMUM STABLEHLO_MINIMUM", "minimum", "", "x y"},
    {"LOGISTIC STABLEHLO_LOGISTIC", "sigmoid"},
    {"SOFTMAX", "softmax", "axis=-1", "input"},
    {"SELECT", "select", "by_rows=1"},
    {"SELECT_V2 STABLEHLO_SELECT", "select", "by_rows=0"},
    {"WHERE", "non_zero", "index_type='int64'"},
    {"CAST STABLEHLO_CONVERT", "cast", "to=", "input"},

    {"MEAN", "reduce_mean", TOMO_REDUCE, "input axes"},
    {"SUM", "reduce_sum", TOMO_REDUCE, "input axes"},
    {"REDUCE_PROD", "reduce_prod", TOMO_REDUCE, "input axes"},
    {"REDUCE_MAX", "reduce_max", TOMO_REDUCE, "input axes"},
    {"REDUCE_MIN", "reduce_min", TOMO_REDUCE, "input axes"},
    {"REDUCE_ANY", "reduce_any", TOMO_REDUCE, "input axes"},
    {"REDUCE_ALL", "reduce_all", TOMO_REDUCE, "input axes"},
    {"UNSORTED_SEGMENT_SUM", "segment_sum"},
    {"UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN", "segment_reduce"},
    {"TOPK_V2", "top_k"},
    {"NON_MAX_SUPPRESSION_V4", "padded_suppression"},
    {"NON_MAX_SUPPRESSION_V5", "padded_suppression", "", "", "indices:int32 scores:float32 count:int32"},
    {"custom:TFLite_Detection_PostProcess", "detection_postprocess", "classes_per_detection=max_classes_per_detection"},

    {"RESHAPE", "reshape", "shape=new_shape keeps_zero=1"},
    {"SQUEEZE", "squeeze", "axes=squeeze_dims", "input"},
    {"EXPAND_DIMS", "unsqueeze"},
    {"BROADCAST_ARGS", "broadcast_shapes"},
    {"BROADCAST_TO custom:BroadcastTo", "expand"},
    {"CONCATENATION", "concat", TOMO_FUSED},
    {"PACK", "stack", "parts=values_count"},
    {"UNPACK", "unstack", "parts=num"},
    {"SPLIT", "split", "parts=num_splits", "axis input"},
    {"SPLIT_V", "split", "parts=num_splits", "input sizes axis"},
    {"STRIDED_SLICE", "strided_slice", "end_is_offset=offset"},
    {"PADV2 MIRROR_PAD", "pad"},
    {"REVERSE_V2", "reverse"},
    {"REVERSE_SEQUENCE", "reverse_sequence", "", "input lengths"},
    {"SPARSE_TO_DENSE", "scatter_nd", "", "indices shape updates default?"},
    {"BCQ_GATHER STABLEHLO_GATHER STABLEHLO_DYNAMIC_SLICE", "general_gather"},
    {"RANDOM_UNIFORM RANDOM_STANDARD_NORMAL", "random"},
    {"FAKE_QUANT", "fake_quantize"},
    {"DEQUANTIZE", "dequantize", "to='float32'", "input"},
    {"RFFT2D", "real_fft"},

    {"IF", "if", "then=then_subgraph_index else=else_subgraph_index"},
    {"WHILE STABLEHLO_WHILE", "while", "test=cond_subgraph_index body=body_subgraph_index"},
    {"STABLEHLO_CASE", "case"},
    {"CALL_ONCE STABLEHLO_COMPOSITE", "call"},
    {"RUN_MODEL STABLEHLO_CUSTOM_CALL", "external_call"},
    {"VAR_HANDLE", "variable_handle", "name=container,shared_name"},
    {"HASHTABLE HASHTABLE_FIND HASHTABLE_IMPORT HASHTABLE_SIZE", "table"},

    {"STABLEHLO_ABS", "abs"},
    {"STABLEHLO_AND", "bitwise_and"},
    {"STABLEHLO_OR", "bitwise_or"},
    {"STABLEHLO_SHIFT_LEFT", "left_shift"},
    {"STABLEHLO_CBRT", "cbrt"},
    {"STABLEHLO_COSINE", "cos"},
    {"STABLEHLO_EXPONENTIAL", "exp"},
    {"STABLEHLO_FLOOR", "floor"},
    {"STABLEHLO_LOG", "log"},
    {"STABLEHLO_NEGATE", "neg"},
    {"STABLEHLO_POWER", "pow"},
    {"STABLEHLO_REMAINDER", "mod"},
    {"STABLEHLO_RSQRT", "rsqrt"},
    {"STABLEHLO_TANH", "tanh"},
    {"STABLEHLO_COMPARE", "compare"},
    {"STABLEHLO_CLAMP", "clip", "", "min input max"},
    {"STABLEHLO_RESHAPE", "reshape"},
    {"STABLEHLO_TRANSPOSE", "transpose"},
    {"STABLEHLO_CONCATENATE", "concat", "axis=dimension"},
    {"STABLEHLO_SLICE", "slice", "begin=start_indices end=limit_indices steps=strides", "input"},
    {"STABLEHLO_DYNAMIC_UPDATE_SLICE", "dynamic_update_slice"},
    {"STABLEHLO_SCATTER", "scatter"},
    {"STABLEHLO_IOTA STABLEHLO_BROADCAST_IN_DIM", "iota"},
    {"STABLEHLO_DOT_GENERAL", "dot_general",
     "x_batch_axes=lhs_batching_dimensions x_summed_axes=lhs_contracting_dimensions "
     "y_batch_axes=rhs_batching_dimensions y_summed_axes=rhs_contracting_dimensions"},

    // MediaPipe's, whose options are a C struct that the vocabulary decodes.
    {"custom:Convolution2DTransposeBias", "transposed_convolution", TOMO_WINDOW "filter_layout='OHWI'"},
    {"custom:MaxPoolingWithArgmax2D", "max_pool", TOMO_POOL},
    {"custom:MaxUnpooling2D", "max_unpool", TOMO_POOL},
    // TFLite Micro's.
    {"custom:AudioSpectrogram", "spectrogram", "length=window_size step=stride"},
    {"custom:Mfcc", "filter_bank", "channels=dct_coefficient_count"},
    {"custom:SignalRfft", "real_fft", "length=fft_length interleaved=1"},
    {"custom:SignalFftAutoScale", "signal_scaling"},
    {"custom:SignalEnergy", "signal_energy"},
    {"custom:SignalFilterBank", "filter_bank", "channels=num_channels"},
    {"custom:SignalWindow custom:SignalPCAN custom:SignalFilterBankLog custom:SignalFilterBankSquareRoot "
     "custom:SignalFilterBankSpectralSubtraction", "signal_filter"},
    {"custom:Erf custom:FlexErf", "erf"},
};

#undef TOMO_FUSED
#undef TOMO_WINDOW
#undef TOMO_CONV
#undef TOMO_CONV_3D
#undef TOMO_POOL
#undef TOMO_REDUCE
// clang-format on

} // namespace tomo::circle
