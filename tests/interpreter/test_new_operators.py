"""Each operator that can be added to a TFLite model computes what NumPy does, or is refused for the element type."""

import math
import os
import re

import numpy as np
import pytest
from litert_networks import Network
from litert_subject import Subject, assert_close

SHAPE = [1, 4, 4, 4]
KERNEL = np.random.default_rng(3).normal(0, 0.4, [4, 1, 1, 4]).astype(np.float32)
MATRIX = KERNEL[:, 0, 0]
BIAS = [1, -1, 0, 2]
ROW = [3, 1, 2, 1]
WINDOW = "filter_width=2, filter_height=2, stride_w=2, stride_h=2"


def blocks(x):
    return x.reshape(1, 2, 2, 2, 2, 4)


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def spread(x):
    wide = np.zeros([1, 8, 8, 4])
    wide[:, ::2, ::2] = x @ MATRIX.T
    return wide


# Two operators in one text are inserted one after the other.
OPERATORS = {
    "ABS": np.abs, "CEIL": np.ceil, "COS": np.cos, "EXP": np.exp, "FLOOR": np.floor, "LOG": np.log,
    "NEG": np.negative, "ROUND": np.round, "SIGN": np.sign, "SIN": np.sin, "SQRT": np.sqrt, "SQUARE": np.square,
    "TANH": np.tanh, "ZEROS_LIKE": np.zeros_like, "RSQRT": lambda x: x ** -0.5, "ELU": lambda x: x,
    "RELU": lambda x: x, "RELU6": lambda x: x, "LEAKY_RELU(_, alpha=0.1)": lambda x: x,
    f"PRELU(_, {ROW})": lambda x: x, "RELU_0_TO_1": lambda x: x.clip(0, 1), "RELU_N1_TO_1": lambda x: x.clip(-1, 1),
    "GELU": lambda x: x * (1 + np.vectorize(math.erf)(x / 2 ** 0.5)) / 2,
    "HARD_SWISH": lambda x: x * (x + 3).clip(0, 6) / 6, "LOGISTIC": lambda x: 1 / (1 + np.exp(-x)),
    "SOFTMAX": softmax, "LOG_SOFTMAX": lambda x: np.log(softmax(x)),
    "L2_NORMALIZATION": lambda x: x / np.linalg.norm(x, axis=-1, keepdims=True),
    "LOCAL_RESPONSE_NORMALIZATION": lambda x: x / np.sqrt(1 + (x * x).sum(-1, keepdims=True)),
    f"ADD(_, {ROW})": lambda x: x + ROW, "ADD(_, x)": lambda x: x + x, "ADD_N(_, x, _)": lambda x: 3 * x,
    "SUB(2, _, fused_activation_function=RELU)": lambda x: (2 - x).clip(0), f"MUL(_, {ROW})": lambda x: x * ROW,
    "DIV(_, 1)": lambda x: x, "POW(_, 2)": np.square, "FLOOR_DIV(_, 2)": lambda x: x // 2,
    "FLOOR_MOD(_, 2)": lambda x: x % 2, "SQUARED_DIFFERENCE(_, 1)": lambda x: (x - 1) ** 2,
    "MAXIMUM(_, 1)": lambda x: x.clip(1), "MINIMUM(_, 1)": lambda x: x.clip(None, 1),
    "ATAN2(_, x)": lambda x: np.arctan2(x, x),
    "EQUAL(_, x)": lambda x: x == x, "NOT_EQUAL(_, x)": lambda x: x != x, "GREATER(_, 1)": lambda x: x > 1,
    "GREATER_EQUAL(_, 1)": lambda x: x >= 1, "LESS(_, 1)": lambda x: x < 1, "LESS_EQUAL(_, 1)": lambda x: x <= 1,
    "LOGICAL_NOT": lambda x: x == 0, "LOGICAL_AND(_, x)": lambda x: x, "LOGICAL_OR(_, true)": np.ones_like,
    "REDUCE_ALL(_, 3)": lambda x: x.all(3), "REDUCE_ANY(_, 3)": lambda x: x.any(3),
    "BITWISE_XOR(_, 1)": lambda x: x.astype(int) ^ 1, "RIGHT_SHIFT(_, 1)": lambda x: x // 2,
    "SELECT_V2([true, false, true, false], _, 1)": lambda x: np.where([1, 0, 1, 0], x, 1),
    "SELECT([true], _, x)": lambda x: x,
    "MEAN(_, [0], keep_dims=true)": lambda x: x, "SUM(_, [1, 2])": lambda x: x.sum((1, 2)),
    "REDUCE_MAX(_, -1)": lambda x: x.max(-1), "REDUCE_MIN(_, 1)": lambda x: x.min(1),
    "REDUCE_PROD(_, 3)": lambda x: x.prod(3), "CUMSUM(_, 3)": lambda x: x.cumsum(3),
    "ARG_MAX(_, 3)": lambda x: x.argmax(3), "ARG_MIN(_, 1, output_type=INT64)": lambda x: x.argmin(1),
    "TOPK_V2(_, 2)": lambda x: np.sort(x)[..., :1:-1],
    f"CONV_2D(_, @KERNEL, {BIAS}, stride_w=2)": lambda x: x[:, :, ::2] @ MATRIX.T + BIAS,
    f"DEPTHWISE_CONV_2D(_, [[[{ROW + ROW}]]], {BIAS + BIAS})": lambda x: x.repeat(2, 3) * (ROW + ROW) + (BIAS + BIAS),
    "TRANSPOSE_CONV([1, 8, 8, 4], @KERNEL, _, stride_w=2, stride_h=2)": spread,
    f"FULLY_CONNECTED(_, @MATRIX, {BIAS})": lambda x: x.reshape(16, 4) @ MATRIX.T + BIAS,
    "FULLY_CONNECTED(_, @MATRIX, null, keep_num_dims=true)": lambda x: x @ MATRIX.T,
    "BATCH_MATMUL(_, x, adj_y=true)": lambda x: x @ x.swapaxes(2, 3),
    f"AVERAGE_POOL_2D(_, {WINDOW})": lambda x: blocks(x).mean((2, 4)),
    f"MAX_POOL_2D(_, {WINDOW})": lambda x: blocks(x).max((2, 4)),
    f"L2_POOL_2D(_, {WINDOW})": lambda x: np.sqrt(blocks(x * x).mean((2, 4))),
    "RESIZE_BILINEAR(_, [2, 2])": lambda x: x[:, ::2, ::2],
    "RESIZE_NEAREST_NEIGHBOR(_, [8, 4])": lambda x: x.repeat(2, 1),
    "SPACE_TO_DEPTH(_, block_size=2)": lambda x: blocks(x).swapaxes(2, 3).reshape(1, 2, 2, 16),
    "DEPTH_TO_SPACE(_, block_size=2)": lambda x: x.reshape(1, 4, 4, 2, 2).swapaxes(2, 3).reshape(1, 8, 8, 1),
    "SPACE_TO_BATCH_ND(_, [2, 1], [[0, 0], [0, 0]])": lambda x: np.concatenate([x[:, ::2], x[:, 1::2]]),
    "BATCH_TO_SPACE_ND(_, [1, 1], [[1, 0], [0, 0]])": lambda x: x[:, 1:],
    "SQUEEZE(_, squeeze_dims=[0])": lambda x: x[0], "EXPAND_DIMS(_, 1)": lambda x: x[:, None],
    "RESHAPE(_, [-1, 8])": lambda x: x.reshape(-1, 8), "TRANSPOSE(_, [0, 3, 1, 2])": lambda x: x.transpose(0, 3, 1, 2),
    "SHAPE": lambda x: np.array(x.shape), "RANK": lambda x: np.array(4),
    "BROADCAST_TO(_, [2, 4, 4, 4])": lambda x: x.repeat(2, 0),
    "TILE(_, [1, 2, 1, 1])": lambda x: np.tile(x, [1, 2, 1, 1]),
    "CONCATENATION(_, x, axis=2)": lambda x: np.concatenate([x, x], 2),
    "PACK(_, x, axis=1)": lambda x: np.stack([x, x], 1),
    "GATHER(_, [2, 0], axis=3)": lambda x: x[..., [2, 0]], "GATHER_ND(_, [[0, 2]])": lambda x: x[:, 2],
    "REVERSE_V2(_, [3])": lambda x: x[..., ::-1], "UNPACK(_, axis=1, num=4)": lambda x: x[:, 0],
    "SPLIT(3, _, num_splits=2)": lambda x: x[..., :2], "SPLIT_V(_, [1, 3], 2, num_splits=2)": lambda x: x[:, :, :1],
    "SLICE(_, [0, 1, 0, 0], [1, 2, -1, 3])": lambda x: x[:, 1:3, :, :3],
    "STRIDED_SLICE(_, [0, 0, 0, 0], [1, 4, 4, 4], [1, 2, 1, 1], shrink_axis_mask=1)": lambda x: x[0, ::2],
    "PAD(_, [[0, 0], [1, 1], [1, 1], [0, 0]])": lambda x: np.pad(x, [[0], [1], [1], [0]]),
    "PADV2(_, [[0, 0], [1, 1], [1, 1], [0, 0]], 1)": lambda x: np.pad(x, [[0], [1], [1], [0]], constant_values=1),
    "MIRROR_PAD(_, [[0, 0], [1, 1], [1, 1], [0, 0]])": lambda x: np.pad(x, [[0], [1], [1], [0]], "reflect"),
    "MATRIX_DIAG": lambda x: x[..., None] * np.eye(4), "ONE_HOT(_, 3, 1.0, 0.0)": lambda x: x[..., None] == range(3),
    "MATRIX_SET_DIAG(_, [[" + ",".join([str(ROW)] * 4) + "]])": lambda x: np.where(np.eye(4), ROW, x),
    "QUANTIZE(_, to=int8)": lambda x: x, "QUANTIZE(_, to=uint8)": lambda x: x, "QUANTIZE(_, to=int16)": lambda x: x,
    "RESHAPE(_, [64]) UNIQUE": lambda x: np.array(list(dict.fromkeys(x.flat))), "WHERE": np.argwhere,
    "SHAPE FILL(_, 7)": lambda x: np.full(x.shape, 7), "RANK RANGE(0, _, 1)": lambda x: np.arange(4),
    "EXPAND_DIMS(_, 0) CONV_3D(_, [[[[[2], [0], [0], [0]]]]])": lambda x: 2 * x[None, ..., :1],
    "EXPAND_DIMS(_, 0) CONV_3D_TRANSPOSE([1, 1, 4, 4, 1], [[[[[2, 0, 0, 0]]]]], _)": lambda x: 2 * x[None, ..., :1],
    "DEQUANTIZE": lambda x: x, "CAST(_, to=float32)": None, "CAST(_, to=int64)": None,
}
# The scale and zero point of the input, and how many of the operators must be taken.
TYPES = {"float32": (None, 0, 95), "int8": (0.03, -20, 65), "uint8": (0.03, 100, 60), "int16": (1 / 8192, 0, 45),
         "int32": (None, 0, 55), "int64": (None, 0, 45), "bool": (None, 0, 20)}


def with_scale(call, expected, dtype):
    """The call with a scale that reaches its results."""
    dtype = call.partition("to=")[2].rstrip(")") or dtype
    scale = np.abs(expected).max(initial=1) / (32000 if dtype == "int16" else 125)
    chosen = f"scale={scale}, zero_point={128 if dtype == 'uint8' else 0})"
    return call[:-1] + ", " + chosen if "(" in call else f"{call}(_, {chosen}"


@pytest.mark.parametrize("dtype", TYPES)
def test_each_operator(dtype, tmp_path):
    scale, zero_point, least = TYPES[dtype]
    net = Network()
    same = net.reshape("same", net.input("x", SHAPE, dtype, scale, zero_point), SHAPE, dtype, scale, zero_point)
    subject = Subject(net.write(tmp_path / "model.tflite", same), tmp_path)
    random = np.random.default_rng(2)
    real = random.uniform(0.2, 2.9, SHAPE) - (dtype == "bool")
    stored = (np.round(real / scale) + zero_point if scale else real > 0.5 if dtype == "bool" else real).astype(dtype)
    real = (stored.astype(float) - zero_point) * (scale or 1)
    faults = []
    for call, function in OPERATORS.items():
        if not re.search(os.environ.get("TOMOGRAPH_OPERATORS", ""), call):
            continue
        with np.errstate(all="ignore"):
            expected = function(real) if function else stored.astype(call.partition("to=")[2][:-1])
        for name, array in (("KERNEL", KERNEL), ("MATRIX", MATRIX)):
            call = call.replace("@" + name, f"@{subject.array(name, array)}")
        *earlier, call = re.split(r"(?<=[)A-Z]) (?=[A-Z])", call)
        place = ["--insert", "same", *earlier, "first", "--insert", "first"] if earlier else ["--insert", "same"]
        calls = [with_scale(call, expected, dtype), call] if scale or call.startswith("QUANT") else [call]
        try:
            runs = (subject.edit(*place, each, "new", given={"x": stored}) for each in calls)
            if after := next(filter(None, runs), None):
                # A kernel for 16 bits may go through a table, and a filter has 8.
                noise = 0.01 * np.abs(expected.astype(float)).max() if after.step("new") else 0
                assert_close(after.real("new"), expected, 1.5 * after.step("new") + noise)
        except (AssertionError, RuntimeError, ValueError) as error:
            faults.append(f"{call}: {' '.join(str(error).split())[:300]}")
    print(f"COUNT {dtype} written {len(subject.written)}", *subject.refused, sep="\nREFUSED ")
    assert not faults, "\n".join(faults)
    assert len(subject.written) >= least or "TOMOGRAPH_OPERATORS" in os.environ
