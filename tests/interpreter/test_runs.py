"""`tomo run`, `accuracy` and `profile` against the vendors' runtimes themselves."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from ai_edge_litert.interpreter import Interpreter
from onnx import TensorProto, helper, numpy_helper

ROOT = Path(__file__).resolve().parents[2]
TOMO = Path(os.environ.get("TOMO", ROOT / "build/release/bin/tomo")).resolve()
CASES = ROOT / "tests/cases"


def tomo(*words, status=0, **variables):
    done = subprocess.run([TOMO, *map(str, words)], capture_output=True, text=True,
                          env={**os.environ, "TOMOGRAPH_PYTHON": sys.executable, **variables})
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout) if "--json" in words else done.stderr


def network(path, fault=1.0, **saving):
    """Two convolutions. A Constant and an unnamed node shift and hide the names that a profile has."""
    random = np.random.default_rng(0)
    weights = [random.normal(size=(16, channels, 3, 3)).astype("f4") for channels in (3, 16)]
    weights[1][2] *= fault
    nodes = [helper.make_node("Constant", [], ["two"], value=numpy_helper.from_array(np.float32(2))),
             helper.make_node("Conv", ["x", "w0"], ["/a/out"], "first"),
             helper.make_node("Relu", ["/a/out"], ["r"], "relu"),
             helper.make_node("Conv", ["r", "w1"], ["c"], "second"),
             helper.make_node("Pow", ["c", "two"], ["y"])]
    graph = helper.make_graph(nodes, "g", [helper.make_tensor_value_info("x", TensorProto.FLOAT, ["n", 3, 8, 8])],
                              [helper.make_tensor_value_info("y", TensorProto.FLOAT, ["n", 16, 4, 4])],
                              [numpy_helper.from_array(each, f"w{index}") for index, each in enumerate(weights)])
    onnx.save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)]), path, **saving)
    return path


@pytest.mark.parametrize("external", [False, True])
def test_every_onnx_result_is_the_runtimes_own(tmp_path, external):
    model = network(tmp_path / "m.onnx", save_as_external_data=external, location="w.bin")
    x = np.random.default_rng(1).normal(size=(2, 3, 8, 8)).astype("f4")
    np.save(tmp_path / "x.npy", x)
    tomo("run", model, "--input", f"x={tmp_path}/x.npy", "--all", "-o", tmp_path / "all.npz")
    results = np.load(tmp_path / "all.npz")
    assert list(results) == ["/a/out", "r", "c", "y"]
    assert np.array_equal(results["r"], np.maximum(results["/a/out"], 0))
    assert np.allclose(results["y"], onnxruntime.InferenceSession(model).run(None, {"x": x})[0], rtol=1e-3, atol=1e-2)
    found = tomo("accuracy", model, "--reference", tmp_path / "all.npz", "--input", tmp_path / "x.npy", "--json")
    assert len(found["tensors"]) == 4 and found["first_difference"] is None


def test_a_changed_weight_is_the_cause(tmp_path):
    found = tomo("accuracy", network(tmp_path / "bad.onnx", 3), "--reference", network(tmp_path / "good.onnx"),
                 "--json", status=1)
    assert (found["first_bad"], found["onset"]) == ("second", "jump")
    assert [(cause["code"], cause["item"]) for cause in found["causes"]] == [("weight-differs", "w1")]


def test_the_runtimes_own_quantization_is_sound(tmp_path):
    from onnxruntime.quantization import quantize_static

    class Samples:
        left = [{"x": np.random.default_rng(seed).random((4, 3, 8, 8), "f4")} for seed in range(8)]

        def get_next(self):
            return self.left.pop() if self.left else None

    quantize_static(network(tmp_path / "float.onnx"), tmp_path / "int8.onnx", Samples())
    found = tomo("accuracy", tmp_path / "int8.onnx", "--reference", tmp_path / "float.onnx", "--json")
    assert {"first", "second"} <= {row["node"] for row in found["tensors"]}


@pytest.mark.parametrize("level", ["ORT_DISABLE_ALL", "ORT_ENABLE_ALL"])
def test_a_profile_of_onnxruntime_finds_its_nodes(tmp_path, level):
    options = onnxruntime.SessionOptions()
    options.enable_profiling = True
    options.profile_file_prefix = str(tmp_path / "p")
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    session = onnxruntime.InferenceSession(network(tmp_path / "m.onnx"), options)
    for _ in range(10):
        session.run(None, {"x": np.zeros((1, 3, 8, 8), "f4")})
    path = session.end_profiling()
    found = tomo("profile", tmp_path / "m.onnx", "--from", path, "--json")
    times = {node["name"]: node["time_us"] for node in found["nodes"]}
    assert found["runs"] == 10 and {"first", "second", "#4"} <= set(times)
    assert all(step["name"].startswith("Reorder") for step in found["unmatched"])
    events = json.loads(Path(path).read_text())
    assert times["#4"] == np.median([event["dur"] for event in events if event["args"].get("op_name") == "Pow"])


def test_tflite_outputs_are_the_interpreters(tmp_path):
    interpreter = Interpreter(str(CASES / "outlier_float.tflite"))
    interpreter.allocate_tensors()
    x = np.random.default_rng(1).random((1, 96, 96, 3), "f4")
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], x)
    interpreter.invoke()
    x.tofile(tmp_path / "x.bin")
    tomo("run", CASES / "outlier_float.tflite", "--input", tmp_path / "x.bin", "-o", tmp_path / "y.npz")
    (output,), results = interpreter.get_output_details(), np.load(tmp_path / "y.npz")
    assert list(results) == [output["name"]]
    assert np.allclose(results[output["name"]], interpreter.get_tensor(output["index"]), atol=1e-5)


@pytest.mark.parametrize("low", [0, -1])
def test_the_outlier_channel_is_named(tmp_path, low):
    np.save(tmp_path / "x.npy", np.random.default_rng(0).uniform(low, 1, (1, 96, 96, 3)))
    found = tomo("accuracy", CASES / "outlier_int8.tflite", "--reference", CASES / "outlier_float.tflite",
                 "--input", tmp_path / "x.npy", "--json", status=1)
    assert "b3_exp" in found["first_bad"]
    assert (found["causes"][0]["code"], found["causes"][0]["channel"]) == ("outlier-channel", 5)


def test_a_part_gets_the_values_at_its_cut(tmp_path):
    whole = CASES / "outlier_float.tflite"
    names = [node["outputs"][0] for node in tomo("nodes", whole, "--json")["nodes"]]
    tomo("edit", whole, "--extract", names[7], names[11], "-o", tmp_path / "part.tflite")
    found = tomo("accuracy", tmp_path / "part.tflite", "--reference", whole, "--json")
    assert len(found["tensors"]) == 4 and found["first_difference"] is None


def test_no_node_is_blamed_for_inputs_that_were_guessed(tmp_path):
    good, bad = network(tmp_path / "good.onnx"), network(tmp_path / "bad.onnx", 3)
    np.save(tmp_path / "x.npy", np.random.default_rng(1).normal(size=(1, 3, 8, 8)).astype("f4"))
    tomo("run", good, "--input", tmp_path / "x.npy", "--all", "-o", tmp_path / "real.npz")
    assert "hold no inputs" in tomo("accuracy", good, "--reference", tmp_path / "real.npz", status=2)
    assert "hold no inputs" in tomo("accuracy", good, "--values", tmp_path / "real.npz", "--reference", good, status=2)
    tomo("run", good, "--all", "-o", tmp_path / "noise.npz")
    found = tomo("accuracy", bad, "--reference", tmp_path / "noise.npz", "--seed", "0", "--json", status=1)
    assert found["first_bad"] == "second"


def test_onert_runs_circle_and_its_trace_loads(tmp_path):
    pytest.importorskip("onert")
    model = tmp_path / "m.circle"
    tomo("sample", "-o", model)
    tomo("run", model, "--all", "--runtime", "onert", "-o", tmp_path / "all.npz",
         TRACING_MODE="1", WORKSPACE_DIR=str(tmp_path))
    results = np.load(tmp_path / "all.npz")
    converted = tomo("accuracy", model, "--runtime", "litert", "--reference", tmp_path / "all.npz", "--json")
    assert len(converted["tensors"]) == 27 and max(row["relative_distance"] for row in converted["tensors"]) < 1e-4
    found = tomo("profile", model, "--from", tmp_path, "--json")
    assert found["producer"] == "onert" and {node["name"] for node in found["nodes"]} == set(results)


def test_an_encrypted_model_runs_without_plaintext_on_disk(tmp_path):
    pytest.importorskip("mindspore")
    plain, sealed, key = tmp_path / "plain.mindir", tmp_path / "sealed.mindir", tmp_path / "key"
    key.write_bytes(b"sixteen key-byte")
    tomo("sample", "-o", plain)
    tomo("edit", plain, "--encrypt", "AES-GCM", "--new-key-file", key, "-o", sealed)
    # Stands in for Python, and keeps all that is in the temporary folder when the runtime has ended.
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\n"{sys.executable}" "$@" && cp -r "$TMPDIR" "{tmp_path}/kept"\n')
    python.chmod(0o700)
    (tmp_path / "temporary").mkdir()
    tomo("run", sealed, "--key-file", key, "--all", "-o", tmp_path / "all.npz",
         TOMOGRAPH_PYTHON=str(python), TMPDIR=str(tmp_path / "temporary"))
    results = list(np.load(tmp_path / "all.npz").values())
    assert len(results) > 20 and results[-1].sum() == pytest.approx(1, abs=1e-4)
    assert sum(path.stat().st_size for path in (tmp_path / "kept").rglob("*") if path.is_file()) == 1
    assert not list((tmp_path / "temporary").iterdir())
