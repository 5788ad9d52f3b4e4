"""Seeded TFLite models with branches of many widths."""

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

TYPES = {"float32": schema.TensorType.FLOAT32, "float16": schema.TensorType.FLOAT16, "int8": schema.TensorType.INT8,
         "int32": schema.TensorType.INT32}


class Network:
    def __init__(self):
        self.graph = schema.SubGraphT(tensors=[], operators=[], inputs=[], outputs=[], name="main")
        self.model = schema.ModelT(version=3, operatorCodes=[], buffers=[schema.BufferT()], subgraphs=[self.graph])

    def tensor(self, shape, dtype="float32", scale=None):
        tensor = schema.TensorT(shape=list(shape), type=TYPES[dtype], name=f"t{len(self.graph.tensors)}")
        if scale:
            tensor.quantization = schema.QuantizationParametersT(scale=[scale], zeroPoint=[0])
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def constant(self, values, scale=None):
        index = self.tensor(values.shape, values.dtype.name, scale)
        self.graph.tensors[index].buffer = len(self.model.buffers)
        self.model.buffers.append(schema.BufferT(data=np.frombuffer(values.tobytes(), np.uint8)))
        return index

    def apply(self, kind, inputs, result, options=None):
        code = getattr(schema.BuiltinOperator, kind)
        self.model.operatorCodes.append(schema.OperatorCodeT(deprecatedBuiltinCode=code, builtinCode=code))
        operator = schema.OperatorT(opcodeIndex=len(self.model.operatorCodes) - 1, inputs=inputs, outputs=[result])
        if options:
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
            operator.builtinOptions = options
        self.graph.operators.append(operator)
        return result

    def width(self, tensor):
        return self.graph.tensors[tensor].shape[-1]

    def save(self, path, inputs):
        """What nothing reads becomes an output."""
        read = {index for operator in self.graph.operators for index in operator.inputs}
        self.graph.inputs = inputs
        self.graph.outputs = [each.outputs[0] for each in self.graph.operators if each.outputs[0] not in read]
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        path.write_bytes(builder.Output())
        return path


def branches(path, seed, halves=False):
    """With `halves`, the weights are float16 and each has a DEQUANTIZE."""
    random, net = np.random.default_rng(seed), Network()
    values = [net.tensor([1, 24])]
    for _ in range(30):
        first, second = (int(each) for each in random.choice(values[-6:], 2))
        choice = random.integers(4)
        if choice == 0 and net.width(first) + net.width(second) < 400:
            result = net.tensor([1, net.width(first) + net.width(second)])
            net.apply("CONCATENATION", [first, second], result, schema.ConcatenationOptionsT(axis=1))
        elif choice == 1:
            result = net.apply("TANH", [first], net.tensor([1, net.width(first)]))
        else:
            shape = (int(random.integers(1, 200)), net.width(first))
            weight = net.constant(random.normal(0, shape[1] ** -0.5, shape).astype("float16" if halves else "float32"))
            if halves:
                weight = net.apply("DEQUANTIZE", [weight], net.tensor(shape))
            result = net.tensor([1, shape[0]])
            net.apply("FULLY_CONNECTED", [first, weight, -1], result, schema.FullyConnectedOptionsT())
        values.append(result)
    return net.save(path, values[:1])


def upsampling(path):
    """Quantized operators whose kernels ask for scratch buffers."""
    random, net = np.random.default_rng(0), Network()
    image = last = net.tensor([1, 4, 4, 8], "int8", 0.05)
    for side, channels in ((8, 6), (16, 2)):
        weight = net.constant(random.integers(-99, 99, (channels, 2, 2, net.width(last)), "int8"), 0.01)
        shape = [1, side, side, channels]
        last = net.apply("TRANSPOSE_CONV", [net.constant(np.array(shape, "int32")), weight, last],
                         net.tensor(shape, "int8", 0.1), schema.TransposeConvOptionsT(strideW=2, strideH=2))
    net.apply("MEAN", [last, net.constant(np.array([3], "int32"))], net.tensor([1, 16, 16], "int8", 0.05),
              schema.ReducerOptionsT())
    return net.save(path, [image])
