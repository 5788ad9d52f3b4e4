"""Every Circle model that `tomo edit` writes runs in ONE's runtime, and a conversion keeps a model's values."""

import functools
import subprocess
from pathlib import Path

import litert
import numpy as np
import pytest
from trial import TOMO, Child, Trial, assert_close, more_models, tomo


def run_here(path, inputs):
    import onert
    session = onert.infer.session(str(path))  # It owns the memory of its results.
    return [np.array(each) for each in session.infer(inputs)]


run = functools.partial(Child(), run_here)


def sample(folder, name):
    tomo("sample", "-o", folder / name)
    return folder / name


@pytest.fixture(params=["sample.circle", *more_models(".circle")], ids=lambda path: Path(path).name)
def trial(request, tmp_path):
    path = sample(tmp_path, request.param) if isinstance(request.param, str) else request.param
    if subprocess.run([TOMO, "check", path], capture_output=True).returncode != 0:
        assert path is request.param
        pytest.skip("It is damaged.")
    return Trial(path, tmp_path, run, "TANH", exposes=False)


def test_random_edits(trial):
    trial.try_random_edits()


def test_a_batch_gives_the_single_results(trial):
    trial.try_batch(3)


def test_a_doubled_resolution_runs(trial):
    trial.try_doubled_resolution()


def test_circle_as_tflite_gives_the_values_of_onert(tmp_path):
    circle = sample(tmp_path, "sample.circle")
    tomo("edit", circle, "-o", tmp_path / "converted.tflite")
    done = litert.run(tmp_path / "converted.tflite")
    assert_close(*done.outputs.values(), *run(circle, list(done.inputs.values())))


def test_tflite_as_circle_gives_the_values_of_litert(tmp_path):
    # onert has no MEAN for int8.
    tflite = tmp_path / "part.tflite"
    tomo("edit", sample(tmp_path, "sample.tflite"), "--extract", "", "stem/conv", "-o", tflite)
    tomo("edit", tflite, "-o", tmp_path / "converted.circle")
    done = litert.run(tflite)
    value, = run(tmp_path / "converted.circle", list(done.inputs.values()))
    np.testing.assert_allclose(value.astype(int), done.outputs["stem/conv"].astype(int), atol=1)


@pytest.mark.parametrize("model", ["sample.tflite", *more_models(".tflite")], ids=lambda path: Path(path).name)
def test_there_and_back_keeps_the_values(tmp_path, model):
    path = sample(tmp_path, model) if isinstance(model, str) else model
    try:
        before = litert.run(path)
    except (RuntimeError, ValueError):
        assert path is model
        pytest.skip("LiteRT does not run it unedited.")
    done = subprocess.run([TOMO, "edit", path, "-o", tmp_path / "there.circle"], capture_output=True, text=True)
    if done.returncode == 2 and path is model:
        pytest.xfail(done.stderr)
    tomo("edit", tmp_path / "there.circle", "-o", tmp_path / "back.tflite")
    for name, value in litert.run(tmp_path / "back.tflite").outputs.items():
        np.testing.assert_array_equal(value, before.outputs[name])
