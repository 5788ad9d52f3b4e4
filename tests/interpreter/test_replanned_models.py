"""A re-planned model gives the same outputs in TFLite Micro, in no more memory than the runtime's own plan takes."""

import multiprocessing
import os
import re
import subprocess
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import networks
import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from tflite_micro.python.tflite_micro import runtime

TOMO = os.environ.get("TOMO", "build/release/bin/tomo")
CASES = Path(__file__).parent.parent / "cases"
MORE = [path for folder in os.environ.get("TOMOGRAPH_MODELS", "").split(os.pathsep) if folder
        for path in sorted(Path(folder).glob("*.tflite"))]


def run_here(path, log):
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)  # The runtime only prints its figures.
    graph = schema.Model.GetRootAs(path.read_bytes()).Subgraphs(0)
    interpreter = runtime.Interpreter.from_file(str(path), arena_size=64 << 20)
    random, outputs = np.random.default_rng(0), []
    for _ in range(2):  # The second run reads the state that the first left.
        for index in range(graph.InputsLength()):
            detail = interpreter.get_input_details(index)
            highest = 1 if detail["dtype"] == np.float32 else 100
            interpreter.set_input(random.uniform(0, highest, detail["shape"]).astype(detail["dtype"]), index)
        interpreter.invoke()
        outputs += [interpreter.get_output(index).tobytes() for index in range(graph.OutputsLength())]
    interpreter.print_allocations()
    return outputs, int(re.search(r"allocation head (\d+)", log.read_text())[1])


def run(path, folder):
    """The outputs, and the bytes of the arena's planned part."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        return child.submit(run_here, path, folder / "log.txt").result()


def edited(path, folder, *flags):
    result = folder / "edited.tflite"
    subprocess.run([TOMO, "edit", path, *flags, "-o", result], check=True)
    return result


def arenas(path, folder):
    """With the runtime's own planner, re-planned, and also reordered."""
    expected, own = run(path, folder)
    sizes = [own]
    for flags in (["--replan"], ["--replan", "--reorder"]):
        outputs, size = run(edited(path, folder, *flags), folder)
        assert outputs == expected
        assert size <= sizes[-1]
        sizes.append(size)
    print(path.name, *sizes)
    return sizes


def test_branches_need_less_than_with_the_runtimes_planner(tmp_path):
    own, replanned, reordered = np.sum(
        [arenas(networks.branches(tmp_path / "net.tflite", seed), tmp_path) for seed in range(8)], axis=0)
    assert reordered < replanned < own


def test_scratch_buffers_find_their_gaps(tmp_path):
    _, replanned, _ = arenas(networks.upsampling(tmp_path / "net.tflite"), tmp_path)
    assert replanned == 384 + 512 + 4 * 512  # The second convolution's operand, result and sums.


def test_variables_keep_their_values(tmp_path):
    arenas(CASES / "running_sum.tflite", tmp_path)


def test_the_runtime_follows_the_plan(tmp_path):
    path = networks.branches(tmp_path / "net.tflite", 0)
    moved = edited(path, tmp_path, "--replan", "--set-plan", "#0", "1000000")
    assert run(moved, tmp_path)[1] > 1000000


@pytest.mark.parametrize("path", MORE, ids=lambda path: path.name)
def test_further_models(path, tmp_path):
    try:
        run(path, tmp_path)
    except RuntimeError:
        pytest.skip("TFLite Micro does not run the model as it is.")
    arenas(path, tmp_path)
