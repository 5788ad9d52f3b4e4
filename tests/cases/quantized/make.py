"""Writes NAME.onnx with a quantized weight "w", and NAME.npy with the real values that ONNX Runtime takes it for.

Each model multiplies the weight by an identity matrix, or gathers all its rows. Needs onnx and onnxruntime.
"""
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto as T
from onnx import helper, numpy_helper

random = np.random.default_rng(1)
F32 = np.float32


def codes(shape, dtype=np.uint8, low=0, high=256):
    return random.integers(low, high, shape).astype(dtype)


def scales(*shape):
    return random.uniform(0.5, 2, shape).astype(F32)


def narrow(kind, values):
    return helper.make_tensor("", kind, np.shape(values), np.ravel(values).tolist())


def node(kind, inputs, outputs="y", **attributes):
    return helper.make_node(kind, inputs.split(" "), outputs.split(" "), **attributes)


def vendor(kind, inputs, **attributes):
    return node(kind, inputs, domain="com.microsoft", **attributes)


def write(name, nodes, real=lambda y: y, **constants):
    tensors = []
    for key, value in constants.items():
        tensors.append(value if isinstance(value, T) else numpy_helper.from_array(np.asarray(value)))
        tensors[-1].name = key
    graph = helper.make_graph(nodes, name, [], [helper.make_tensor_value_info("y", T.FLOAT, None)], tensors)
    sets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    path = Path(__file__).with_name(name + ".onnx")
    onnx.save(helper.make_model(graph, opset_imports=sets, ir_version=10), path)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    result = onnxruntime.InferenceSession(path, options).run(None, {})[0]
    np.save(path.with_suffix(".npy"), np.ascontiguousarray(real(result)))


def dequantize_linear():
    whole = "w s z"
    write("int4_axis", [node("DequantizeLinear", whole, axis=-1)], s=scales(3),
          w=narrow(T.INT4, codes((3, 3), int, -8, 8)), z=narrow(T.INT4, [-3, 0, 5]))
    write("uint4_blocks", [node("DequantizeLinear", whole, axis=1, block_size=2)], s=scales(2, 3, 3),
          w=narrow(T.UINT4, codes((2, 5, 3), int, 0, 16)), z=narrow(T.UINT4, codes((2, 3, 3), int, 0, 16)))
    write("float8", [node("DequantizeLinear", "w s")], w=narrow(T.FLOAT8E4M3FN, [0.5, -1.75, 448, 0]), s=F32(3))
    write("gathered", [node("Gather", "w i", "g"), node("DequantizeLinear", "g s z")],
          w=codes((3, 2)), i=np.arange(3), s=F32(0.25), z=np.uint8(7))


def products():
    eye = {"a": np.eye(4, dtype=np.uint8), "one": F32(1), "zero": np.uint8(0)}
    small = {"w": codes((4, 4), np.int8, -20, 20), "s": np.array([1, 2, 3, 4], F32), "z": np.zeros(4, np.int8)}
    back = node("DequantizeLinear", "q one half")
    write("qlinear_matmul", [node("QLinearMatMul", "a one zero w s z one half", "q"), back],
          half=np.uint8(128), **eye, **small)
    write("qgemm", [vendor("QGemm", "a one zero w s z", transB=1)], np.transpose, **eye, **small)
    write("qgemm_bias", [vendor("QGemm", "a t zero b s z w", alpha=2.0)], lambda y: y[0], a=np.zeros((1, 4), np.uint8),
          t=F32(0.5), zero=np.uint8(0), b=small["w"], s=small["s"], z=small["z"], w=codes(4, np.int32, -900, 900))
    write("integer_to_float", [vendor("MatMulIntegerToFloat", "a w one s zero z")], **eye, **small)
    write("dynamic_matmul", [vendor("DynamicQuantizeMatMul", "x w s z")], x=np.eye(4, dtype=F32), **small)
    write("matmul_integer", [node("DynamicQuantizeLinear", "x", "a t zero"), node("Mul", "t s", "both"),
                             node("MatMulInteger", "a w zero z", "sum"), node("Cast", "sum", "f", to=T.FLOAT),
                             node("Mul", "f both")], x=np.eye(4, dtype=F32), **small)


def packed():
    for name, bits, zero_points in [("nbits2", 2, None), ("nbits8", 8, codes((2, 3))), ("nbits4", 4, codes((2, 2))),
                                    ("nbits4_real_zeros", 4, scales(2, 3))]:
        more = {} if zero_points is None else {"z": zero_points}
        write(name, [vendor("MatMulNBits", " ".join(["x w s", *more]), K=40, N=2, bits=bits, block_size=16)],
              np.transpose, x=np.eye(40, dtype=F32), w=codes((2, 3, 2 * bits)), s=scales(2, 3), **more)
    for name, weight, more in [("gather_int4", narrow(T.INT4, codes((2, 32), int, -8, 8)), {}),
                               ("gather_uint4", narrow(T.UINT4, codes((2, 32), int, 0, 16)), {}),
                               ("gather_bytes", codes((2, 16)), {}),
                               ("gather_bytes_zeros", codes((2, 16)), {"z": codes((2, 1))})]:
        write(name, [vendor("GatherBlockQuantized", " ".join(["w i s", *more]), block_size=16)],
              w=weight, i=np.arange(2), s=scales(2, 2), **more)


def refused():
    """Their real values cannot be known, so they get no .npy."""
    write("bare_integer", [node("MatMulInteger", "a w", "sum"), node("Cast", "sum", to=T.FLOAT)],
          a=np.eye(2, dtype=np.uint8), w=codes((2, 2)))
    write("computed_scale", [node("Abs", "t", "s"), node("DequantizeLinear", "w s")], w=codes(3), t=F32(2))
    write("two_scales", [node("DequantizeLinear", "w s", "a"), node("DequantizeLinear", "w t", "b"),
                         node("Add", "a b")], w=codes(3), s=F32(1), t=F32(2))
    write("transposed", [node("Transpose", "w", "t"), node("DequantizeLinear", "t s")], w=codes((2, 2)), s=scales(2))
    for name in ("bare_integer", "computed_scale", "two_scales", "transposed"):
        Path(__file__).with_name(name + ".npy").unlink()


if __name__ == "__main__":
    dequantize_linear()
    products()
    packed()
    refused()
