"""Runs a TFLite model in LiteRT, in a child process, since a bad model can abort the interpreter."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType


@dataclass
class Run:
    inputs: dict  # By name, in order; so are the outputs.
    outputs: dict
    tensors: dict  # All that have a value and a name of their own. Empty with XNNPACK.
    stale: set  # The tensors whose stored shape is not the computed one.
    operators: list  # The names of the operands and of the results of each, and its type.
    scales: dict  # The scales, zero points and axis of each quantized tensor.
    signatures: dict

    def real(self, name):
        """The values of a tensor, dequantized."""
        value = self.outputs.get(name, self.tensors.get(name))
        if name not in self.scales:
            return value
        scales, zero_points, axis = self.scales[name]
        shape = [-1 if each == axis or value.ndim == 1 else 1 for each in range(value.ndim)]
        return ((value.astype(np.int64) - zero_points.reshape(shape)) * scales.reshape(shape)).astype(np.float32)

    def step(self, name):
        return float(self.scales[name][0].max()) if name in self.scales else 0


def noise(detail, random):
    if np.issubdtype(detail["dtype"], np.floating):
        return random.uniform(0, 1, detail["shape"]).astype(detail["dtype"])
    return random.integers(0, 100 if detail["quantization"][0] else 2, detail["shape"]).astype(detail["dtype"])


def run_here(path, given, xnnpack, seed):
    resolver = OpResolverType.AUTO if xnnpack else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(
        str(path), num_threads=1, experimental_op_resolver_type=resolver,
        experimental_preserve_all_tensors=not xnnpack)
    stored = {each["index"]: each for each in interpreter.get_tensor_details()}
    operators = [[[stored[index]["name"] for index in op[side] if index in stored] for side in ("inputs", "outputs")]
                 + [op["op_name"]] for op in interpreter._get_ops_details()]
    scales = {each["name"]: tuple(each["quantization_parameters"][key]
                                  for key in ("scales", "zero_points", "quantized_dimension"))
              for each in stored.values()
              if len(each["quantization_parameters"]["scales"]) and np.issubdtype(each["dtype"], np.integer)}
    interpreter.allocate_tensors()
    random = np.random.default_rng(seed)
    inputs = {}
    for detail in interpreter.get_input_details():
        value = given.get(detail["name"])
        inputs[detail["name"]] = noise(detail, random) if value is None else value
        if tuple(detail["shape"]) != inputs[detail["name"]].shape:
            interpreter.resize_tensor_input(detail["index"], inputs[detail["name"]].shape, strict=True)
            interpreter.allocate_tensors()
    for detail in interpreter.get_input_details():
        interpreter.set_tensor(detail["index"], inputs[detail["name"]])
    interpreter.invoke()
    outputs = {each["name"]: interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()}
    names = [each["name"] for each in stored.values()]
    tensors, stale = {}, set()
    for index, detail in ({} if xnnpack else stored).items():
        name = detail["name"]
        if detail["dtype"] == np.object_:
            continue  # Reading a resource crashes the interpreter.
        try:
            value = interpreter.get_tensor(index)
        except ValueError:
            continue  # An unused tensor holds no values.
        if name and names.count(name) == 1:
            tensors[name] = value
            signature = detail["shape_signature"]
            if len(signature) != value.ndim or np.any((signature != -1) & (signature != value.shape)):
                stale.add(name)
    return Run(inputs, outputs, tensors, stale, operators, scales, interpreter.get_signature_list())


def run(path, given=None, xnnpack=False, seed=1):
    """Inputs that `given` does not name get seeded noise. Raises RuntimeError or ValueError if it does not run."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        return child.submit(run_here, path, given or {}, xnnpack, seed).result()
