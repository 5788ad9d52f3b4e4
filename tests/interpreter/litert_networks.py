"""Small TFLite networks, written with LiteRT's own schema classes."""

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

WINDOW = {"strideW": 1, "strideH": 1}


class Network:
    def __init__(self):
        self.random = np.random.default_rng(5)
        self.graph = schema.SubGraphT()
        self.graph.tensors, self.graph.operators, self.graph.inputs = [], [], []
        self.model = schema.ModelT()
        self.model.version, self.model.subgraphs = 3, [self.graph]
        self.model.buffers, self.model.operatorCodes = [schema.BufferT()], []

    def tensor(self, name, shape, dtype="float32", scale=None, zero_point=0):
        tensor = schema.TensorT()
        tensor.name, tensor.shape, tensor.type = name, list(shape), getattr(schema.TensorType, dtype.upper())
        if scale:
            tensor.quantization = schema.QuantizationParametersT()
            tensor.quantization.scale, tensor.quantization.zeroPoint = [scale], [zero_point]
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def input(self, *description):
        self.graph.inputs.append(self.tensor(*description))
        return self.graph.inputs[-1]

    def constant(self, values, scale=None):
        values = np.array(values, np.int32) if isinstance(values, (list, int)) else values
        index = self.tensor(f"constant{len(self.model.buffers)}", values.shape, values.dtype.name, scale)
        self.graph.tensors[index].buffer = len(self.model.buffers)
        self.model.buffers.append(schema.BufferT())
        self.model.buffers[-1].data = np.frombuffer(values.tobytes(), np.uint8)
        return index

    def weights(self, *shape):
        return self.constant(self.random.normal(0, np.prod(shape[1:]) ** -0.5 / 2, shape).astype(np.float32))

    def add(self, kind, operands, *result, table=None, **options):
        """`result` describes the result as tensor() does, and `table` names the options."""
        code = schema.OperatorCodeT()
        code.builtinCode = getattr(schema.BuiltinOperator, kind)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        operator = schema.OperatorT()
        operator.opcodeIndex, operator.inputs = len(self.model.operatorCodes), operands
        operator.outputs = [self.tensor(*result)]
        if table:
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, table + "Options")
            operator.builtinOptions = getattr(schema, table + "OptionsT")()
            vars(operator.builtinOptions).update(options)
        self.model.operatorCodes.append(code)
        self.graph.operators.append(operator)
        return operator.outputs[0]

    def convolve(self, name, image, channels, stride=1):
        _, rows, columns, depth = self.graph.tensors[image].shape
        return self.add("CONV_2D", [image, self.weights(channels, 3, 3, depth), self.weights(channels)], name,
                        [1, rows // stride, columns // stride, channels], table="Conv2D", strideW=stride,
                        strideH=stride)

    def reshape(self, name, tensor, shape, *rest):
        return self.add("RESHAPE", [tensor, self.constant(shape)], name, shape, *rest)

    def dense(self, name, tensor, shape):
        operands = [tensor, self.weights(shape[-1], self.graph.tensors[tensor].shape[-1]), self.weights(shape[-1])]
        return self.add("FULLY_CONNECTED", operands, name, shape, table="FullyConnected")

    def write(self, path, *outputs):
        self.graph.outputs = list(outputs)
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        path.write_bytes(builder.Output())
        return path


def detector(path):
    """Two heads over a feature pyramid, and a class from the whole image."""
    net = Network()
    fine = net.add("RELU", [net.convolve("stem", net.input("image", [1, 8, 12, 3]), 8)], "fine", [1, 8, 12, 8])
    coarse = net.add("TANH", [net.convolve("down", fine, 8, 2)], "coarse", [1, 4, 6, 8])
    enlarged = net.add("RESIZE_BILINEAR", [coarse, net.constant([8, 12])], "enlarged", [1, 8, 12, 8],
                       table="ResizeBilinear")
    both = net.add("ADD", [fine, enlarged], "both", [1, 8, 12, 8], table="Add")
    heads = [net.reshape("fine_boxes", net.convolve("fine_head", both, 8), [1, 192, 4]),
             net.reshape("coarse_boxes", net.convolve("coarse_head", coarse, 8), [1, 48, 4])]
    boxes = net.add("CONCATENATION", heads, "boxes", [1, 240, 4], table="Concatenation", axis=1)
    pooled = net.add("AVERAGE_POOL_2D", [coarse], "pooled", [1, 1, 1, 8], table="Pool2D", padding=1, filterHeight=4,
                     filterWidth=6, **WINDOW)
    logits = net.reshape("logits", net.dense("classifier", net.reshape("flat", pooled, [1, 8]), [1, 10]), [1, 1, 10])
    return net.write(path, boxes, net.add("SOFTMAX", [logits], "classes", [1, 1, 10], table="Softmax", beta=1))


def joined(path):
    """An int8 network with a float interface, whose two branches share a scale where they are joined."""
    net = Network()
    shape = [1, 6, 6, 4]
    codes = net.add("QUANTIZE", [net.input("image", shape)], "codes", shape, "int8", 1 / 255, -128)
    branches = []
    for name in ("left", "right"):
        kernel = net.constant(net.random.integers(-127, 128, [4, 1, 1, 4]).astype(np.int8), 1 / 256)
        bias = net.constant(net.random.integers(-20000, 20000, 4).astype(np.int32), 1 / 255 / 256)
        layer = net.add("CONV_2D", [codes, kernel, bias], name, shape, "int8", 0.012, 3, table="Conv2D", **WINDOW)
        branches.append(net.add("RELU", [layer], name + "_relu", shape, "int8", 0.006, -128))
    both = net.add("CONCATENATION", branches, "both", [1, 6, 6, 8], "int8", 0.006, -128, table="Concatenation", axis=3)
    rows = net.reshape("rows", both, [1, 36, 8], "int8", 0.006, -128)
    return net.write(path, net.add("DEQUANTIZE", [rows], "result", [1, 36, 8]))


def attention(path):
    """Two heads of attention over 6 tokens, with the batch merged into other axes on the way."""
    net = Network()
    tokens = net.reshape("rows", net.input("tokens", [1, 6, 8]), [6, 8])
    swap = net.constant([0, 2, 1, 3])
    query, key, value = (
        net.reshape(name, net.add("TRANSPOSE", [net.reshape(name + "_heads", net.dense(name + "_rows", tokens, [6, 8]),
                                                            [1, 6, 2, 4]), swap], name + "_swapped", [1, 2, 6, 4]),
                    [2, 6, 4]) for name in ("query", "key", "value"))
    scores = net.add("BATCH_MATMUL", [query, key], "scores", [2, 6, 6], table="BatchMatMul", adjY=True)
    shares = net.add("SOFTMAX", [scores], "shares", [2, 6, 6], table="Softmax", beta=1)
    mixed = net.add("BATCH_MATMUL", [shares, value], "mixed", [2, 6, 4], table="BatchMatMul")
    swapped = net.add("TRANSPOSE", [net.reshape("heads", mixed, [1, 2, 6, 4]), swap], "swapped", [1, 6, 2, 4])
    return net.write(path, net.reshape("result", swapped, [1, 6, 8]))


def time_major(path):
    """The batch is the inner part of the rows of a dense layer."""
    net = Network()
    swap = net.constant([1, 0, 2])
    steps = net.add("TRANSPOSE", [net.input("tokens", [1, 6, 8]), swap], "steps", [6, 1, 8])
    split = net.reshape("split", net.dense("dense", net.reshape("rows", steps, [6, 8]), [6, 4]), [6, 1, 4])
    return net.write(path, net.add("TRANSPOSE", [split, swap], "result", [1, 6, 4]))


NETWORKS = {f"{make.__name__}.tflite": make for make in (detector, joined, attention, time_major)}
