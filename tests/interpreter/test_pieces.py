"""Pieces that are run one after the other, as their .conn.json says, give the outputs of the whole model."""

import json
import os
import subprocess
from pathlib import Path

import litert
import networks
import numpy as np
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper, save

TOMO = os.environ.get("TOMO", "build/release/bin/tomo")
CASES = Path(__file__).parent.parent / "cases"


def cut(path, folder, kind, *flags):
    """The pieces in their order, each with its path and the names of its inputs and outputs."""
    part = folder / "rules.part"
    part.write_text(f"[partition]\nbackends=cpu,npu\ndefault=cpu\ncomply=opcode\n[OPCODE]\n{kind}=npu\n")
    subprocess.run([TOMO, "backends", path, "--part", part, *flags, "-o", folder / "pieces"], check=True)
    conn = json.loads((folder / "pieces" / f"{path.stem}.conn.json").read_text())
    return [(folder / "pieces" / each["file"], each["inputs"], each["outputs"]) for each in conn["parts"]]


def assert_chain_gives(expected, pieces, inputs, run):
    values = dict(inputs)
    for path, reads, writes in pieces:
        results = run(path, {name: values[name] for name in reads})
        assert list(results) == writes
        values.update(results)
    for name, value in expected.items():
        np.testing.assert_array_equal(values[name], value)


def run_tflite(path, inputs):
    done = litert.run(path, inputs)
    assert list(done.inputs) == list(inputs)
    return done.outputs


@pytest.mark.parametrize("seed, flags", [(0, []), (1, []), (2, ["--merge-islands"])])
def test_tflite_pieces_unpack_their_own_weights(seed, flags, tmp_path):
    path = networks.branches(tmp_path / "net.tflite", seed, halves=True)
    whole = litert.run(path)
    pieces = cut(path, tmp_path, "FULLY_CONNECTED", *flags)
    assert len(pieces) > 1 and all(reads for _, reads, _ in pieces)
    assert_chain_gives(whole.outputs, pieces, whole.inputs, run_tflite)


def test_a_variable_stays_in_its_piece(tmp_path):
    whole = litert.run(CASES / "running_sum.tflite")
    assert_chain_gives(whole.outputs, cut(CASES / "running_sum.tflite", tmp_path, "TANH"), whole.inputs, run_tflite)


def run_onnx(path, inputs):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(path, options)
    return dict(zip([each.name for each in session.get_outputs()], session.run(None, inputs)))


@pytest.mark.parametrize("kind", ["MatMul", "If", "Tanh"])
def test_onnx_pieces_get_constants_and_what_only_a_branch_reads(kind, tmp_path):
    node, random = helper.make_node, np.random.default_rng(0)

    def floats(name):
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", 8])

    def branch(name, *reads):
        return helper.make_graph([node("Add", reads, [name])], name, [], [floats(name)])

    graph = helper.make_graph(
        [node("DequantizeLinear", ["codes", "scale"], ["weight"]), node("Constant", [], ["half"], value_float=0.5),
         node("MatMul", ["x", "weight"], ["a"]), node("Tanh", ["a"], ["b"]), node("MatMul", ["b", "weight"], ["c"]),
         node("Mul", ["c", "half"], ["d"]),
         node("If", ["flag"], ["y"], then_branch=branch("then", "a", "d"), else_branch=branch("else", "b", "half"))],
        "net", [floats("x"), helper.make_tensor_value_info("flag", TensorProto.BOOL, [])], [floats("y"), floats("c")],
        [numpy_helper.from_array(random.integers(-9, 9, (8, 8), "int8"), "codes"),
         numpy_helper.from_array(np.array(0.1, "float32"), "scale")])
    path = tmp_path / "net.onnx"
    save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)]), path)
    pieces = cut(path, tmp_path, kind)
    assert len(pieces) > 1
    for flag in (True, False):
        inputs = {"x": random.normal(size=(3, 8)).astype("float32"), "flag": np.array(flag)}
        assert_chain_gives(run_onnx(path, inputs), pieces, inputs, run_onnx)
