"""Runs a model once in its vendor's runtime, as a child process of Tomograph.

`runner.py list` prints the version of each runtime that is installed, as JSON.
`runner.py RUNTIME` reads a line of JSON from standard input, and then the bytes of each file and input that it lists:

    files    path, size; the main one first
    inputs   key, name, index, dtype, shape, size
    results  key, name, index; for a runtime that returns only outputs, these are the outputs in order
    secret   whether the files must not reach the disk

It writes the inputs and results to standard output as safetensors, under their keys. The exit status is 3 if the
runtime is not installed. The working folder is empty, and is removed afterwards.
"""

from __future__ import annotations

import json
import os
import sys
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path
from typing import Any, BinaryIO, Callable

NOT_INSTALLED = 3


@dataclass
class Request:
    files: dict[str, bytes]
    inputs: list[dict[str, Any]]  # Each with its "array".
    results: list[dict[str, Any]]
    secret: bool

    def main_file(self) -> bytes:
        return next(iter(self.files.values()))

    def stage(self, suffix: str) -> str:
        """Writes the files for a runtime that takes only a path, and returns that of the main one."""
        if self.secret:
            raise RuntimeError("The runtime reads this model only from files, and its plaintext is never written.")
        paths = [Path("model", name) for name in self.files]
        if paths[0].suffix != suffix:
            paths[0] = paths[0].with_name(paths[0].name + suffix)
        for path, content in zip(paths, self.files.values()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return str(paths[0])


def forbid(limit: str) -> None:
    if sys.platform != "win32":
        import resource
        resource.setrlimit(getattr(resource, limit), (0, 0))


def run_onnxruntime(runtime: Any, request: Request) -> list[Any]:
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    model = request.main_file() if len(request.files) == 1 else request.stage(".onnx")
    session = runtime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    feeds = {each["name"]: each["array"] for each in request.inputs}
    return list(session.run([each["name"] for each in request.results], feeds))


def run_litert(runtime: Any, request: Request) -> list[Any]:
    # A delegate would keep the results inside its groups to itself.
    interpreter = runtime.Interpreter(
        model_content=request.main_file(), experimental_preserve_all_tensors=True,
        experimental_op_resolver_type=runtime.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)
    shapes = {each["index"]: list(each["shape"]) for each in interpreter.get_input_details()}
    for each in request.inputs:
        if shapes[each["index"]] != each["shape"]:
            interpreter.resize_tensor_input(each["index"], each["shape"])
    interpreter.allocate_tensors()
    for each in request.inputs:
        interpreter.set_tensor(each["index"], each["array"])
    interpreter.invoke()

    def value(index: int) -> Any:
        try:
            return interpreter.get_tensor(index)
        except ValueError:
            return None  # A resource holds no values.

    return [value(each["index"]) for each in request.results]


def run_onert(runtime: Any, request: Request) -> list[Any]:
    # Its usual planner reuses the memory of an output that a later node has read.
    os.environ["CPU_MEMORY_PLANNER"] = "Bump"
    session = runtime.infer.session(request.stage(".circle"))
    return [result.copy() for result in session.infer([each["array"] for each in request.inputs])]


def run_mindspore(runtime: Any, request: Request) -> list[Any]:
    runtime.set_context(mode=runtime.GRAPH_MODE)
    if len(request.files) == 1:
        # The loader insists on a file, but takes the content from a function that is meant to decrypt it.
        Path("empty.mindir").write_bytes(b"\0")
        if request.secret:
            forbid("RLIMIT_FSIZE")  # After an error it would write the graph to a file.
        graph = runtime.load("empty.mindir", dec_key=b"0" * 16, dec_mode=lambda *_: request.main_file())
    else:
        graph = runtime.load(request.stage(".mindir"))

    def flattened(result: Any) -> list[Any]:
        if isinstance(result, (tuple, list)):
            return [leaf for part in result for leaf in flattened(part)]
        if not isinstance(result, runtime.Tensor):
            return [result]
        return [(result.float() if result.dtype == runtime.bfloat16 else result).asnumpy()]

    return flattened(runtime.nn.GraphCell(graph)(*[runtime.Tensor(each["array"]) for each in request.inputs]))


@dataclass
class Runtime:
    package: str
    module: str
    run: Callable[[Any, Request], list[Any]]


RUNTIMES = {
    "onnxruntime": Runtime("onnxruntime", "onnxruntime", run_onnxruntime),
    "litert": Runtime("ai-edge-litert", "ai_edge_litert.interpreter", run_litert),
    "onert": Runtime("onert", "onert", run_onert),
    "mindspore": Runtime("mindspore", "mindspore", run_mindspore),
}


def installed_versions() -> dict[str, str]:
    """Builds for a device add to the package's name, as in onnxruntime-gpu."""
    packages = {str(each.metadata["Name"]).lower().replace("_", "-"): each.version for each in metadata.distributions()}
    return {name: packages[package] for name, runtime in RUNTIMES.items()
            for package in sorted(packages, reverse=True) if (package + "-").startswith(runtime.package + "-")}


def read_request(stream: BinaryIO, numpy: Any) -> Request:
    head = json.loads(stream.readline())
    files = {each["path"]: stream.read(each["size"]) for each in head["files"]}
    for each in head["inputs"]:
        each["array"] = numpy.frombuffer(stream.read(each["size"]), each["dtype"]).reshape(each["shape"]).copy()
    return Request(files, head["inputs"], head["results"], head["secret"])


def write_arrays(stream: BinaryIO, arrays: dict[str, Any]) -> None:
    header = {}
    end = 0
    for key, array in arrays.items():
        dtype = "BOOL" if array.dtype.kind == "b" else f"{array.dtype.kind.upper()}{array.dtype.itemsize * 8}"
        header[key] = {"dtype": dtype, "shape": array.shape, "data_offsets": [end, end + array.nbytes]}
        end += array.nbytes
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    stream.write(len(text).to_bytes(8, "little") + text)
    for array in arrays.values():
        stream.write(array.tobytes())
    stream.flush()


def main(name: str) -> int:
    # Runtimes print to standard output.
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if name == "list":
        output.write(json.dumps(installed_versions()).encode())
        output.flush()
        return 0
    forbid("RLIMIT_CORE")  # A core dump would hold the model.
    try:
        numpy = import_module("numpy")
        module = import_module(RUNTIMES[name].module)
    except ImportError as error:
        print(error, file=sys.stderr)
        return NOT_INSTALLED
    try:
        request = read_request(sys.stdin.buffer, numpy)
        results = RUNTIMES[name].run(module, request)
        if len(results) != len(request.results):
            raise RuntimeError(f"It gave {len(results)} results for {len(request.results)} outputs.")
    except Exception as error:  # Each runtime has exceptions of its own.
        print(str(error).strip() or type(error).__name__, file=sys.stderr)
        return 1
    arrays = {each["key"]: each["array"] for each in request.inputs}
    for each, result in zip(request.results, results):
        if isinstance(result, (numpy.ndarray, numpy.generic, int, float)):
            arrays[each["key"]] = numpy.asarray(result)
    write_arrays(output, {key: array for key, array in arrays.items() if array.dtype.kind in "biufc"})
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
