"""Prints what python3-onnx reads in each model under a folder, as JSON.

Each one-node model is also written to a second folder without its result's type, and with its small inputs as
initializers, together with the shape that the reference outputs really have.
"""

import collections
import hashlib
import json
import sys
from pathlib import Path

import onnx
from onnx import numpy_helper


def nodes_in(graph):
    for node in graph.node:
        yield node
        for attribute in node.attribute:
            for nested in [attribute.g] if attribute.HasField("g") else attribute.graphs:
                yield from nodes_in(nested)


def digest(tensor):
    return hashlib.sha256(numpy_helper.to_array(tensor).tobytes()).hexdigest()


def write_untyped(model, path, target):
    graph, data = model.graph, path.parent / "test_data_set_0"
    if len(graph.node) != 1 or not all(v.type.HasField("tensor_type") for v in [*graph.input, *graph.output]):
        return {}
    constants = {tensor.name for tensor in graph.initializer}
    for index, value in enumerate([value for value in graph.input if value.name not in constants]):
        tensor = onnx.load_tensor(data / f"input_{index}.pb")
        if len(tensor.dims) == 1:
            tensor.name = value.name
            graph.initializer.append(tensor)
    graph.output[0].ClearField("type")
    onnx.save(model, str(target))
    return {"untyped": str(target), "shape": list(onnx.load_tensor(data / "output_0.pb").dims)}


def main():
    described = []
    for index, path in enumerate(sorted(Path(sys.argv[1]).rglob("*.onnx"))):
        model = onnx.load(path)
        entry = {
            "path": str(path),
            "ops": collections.Counter(node.op_type for node in nodes_in(model.graph)),
            "weights": {t.name: digest(t) for t in model.graph.initializer if t.data_type != onnx.TensorProto.STRING},
        }
        described.append(entry | write_untyped(model, path, Path(sys.argv[2]) / f"{index}.onnx"))
    json.dump(described, sys.stdout)


main()
