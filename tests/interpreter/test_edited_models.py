"""Every TFLite model that `tomo edit` writes runs in LiteRT. docs/testing.md says how to start this."""

import json
import os
import random
import subprocess
from pathlib import Path

import numpy as np
import pytest
from litert import run

TOMO = os.environ.get("TOMO", "build/release/bin/tomo")
CASES = Path(__file__).parent.parent / "cases"
ROUNDS = int(os.environ.get("TOMOGRAPH_ROUNDS", "4"))
MORE = [path for folder in os.environ.get("TOMOGRAPH_MODELS", "").split(os.pathsep) if folder
        for path in sorted(Path(folder).glob("*.tflite"))]
OWN = ["sample.tflite", "running_sum.tflite", "control60.tflite", "logits_i8.tflite"]
FUNCTIONS = {"RELU": lambda x: np.maximum(x, 0), "TANH": np.tanh, "LOGISTIC": lambda x: (1 + np.tanh(x / 2)) / 2}


class Subject:
    """A model, what it computes unedited, and a count of the edits that were written and refused."""

    def __init__(self, path, folder):
        self.path, self.edited = path, folder / "edited.tflite"
        self.original = run(path)
        run(path, xnnpack=True)
        self.written, self.refused = [], []
        known, varying = self.original.tensors, set(self.original.inputs)
        self.steps = []  # The position, first varying operand and result of operators that depend on an input.
        for position, (operands, results) in enumerate(self.original.operators):
            read = [name for name in operands if name in varying]
            varying.update(results if read else [])
            if read and results and read[0] in known and results[0] in known:
                self.steps.append((position, read[0], results[0]))

    def edit(self, *words, given=None):
        """The run of the edited model, which is checked with and without XNNPACK; None if the edit is refused."""
        done = subprocess.run([TOMO, "edit", self.path, "--graph", "0", *words, "-o", self.edited],
                              capture_output=True, text=True)
        if done.returncode == 2:
            assert done.stderr.strip()
            self.refused.append((words, done.stderr.strip().splitlines()[0]))
            return None
        assert done.returncode == 0, done.stderr
        self.written.append(words)
        print(words)
        after = run(self.edited, given)
        assert after.stale <= self.original.stale
        assert list(run(self.edited, given, xnnpack=True).outputs) == list(after.outputs)
        return after

    def keeps_values(self, *words):
        """For an edit that leaves what each tensor means."""
        after = self.edit(*words, given=self.original.tensors | self.original.inputs)
        for name, value in after.outputs.items() if after else []:
            if name in self.original.tensors:
                np.testing.assert_array_equal(value, self.original.tensors[name], name)
        return after


@pytest.fixture(params=OWN + MORE, ids=lambda path: Path(path).name)
def subject(request, tmp_path):
    path = CASES / request.param
    if request.param == "sample.tflite":
        path = tmp_path / request.param
        subprocess.run([TOMO, "sample", "-o", path], check=True)
    try:
        model = Subject(path, tmp_path)
    except (RuntimeError, ValueError) as error:
        if request.param in OWN:
            raise
        pytest.skip(f"LiteRT does not run it unedited: {error}")
    yield model
    print(f"COUNT {path.name} written {len(model.written)} refused {len(model.refused)}", *model.refused, sep="\n")


def assert_close(value, expected):
    integers = np.issubdtype(value.dtype, np.integer)
    np.testing.assert_allclose(value.astype(float), expected.astype(float), rtol=1e-3,
                               atol=1 if integers else 1e-4 * max(1, np.abs(expected).max()))


def test_random_edits(subject):
    original = subject.original
    dice = random.Random(subject.path.name)
    assert subject.keeps_values("--drop-unused")
    for _ in range(ROUNDS if subject.steps else 0):
        position, operand, result = dice.choice(subject.steps)
        if result not in original.outputs:
            assert list(subject.keeps_values("--expose", result).outputs) == [*original.outputs, result]
        assert list(subject.keeps_values("--extract", "", json.dumps([result])).outputs) == [result]
        subject.keeps_values("--extract", json.dumps([operand]), json.dumps([result]))
        subject.keeps_values("--remove-node", f"#{position}")

        function = dice.choice(sorted(FUNCTIONS))
        after = subject.edit("--insert", result, function, "inserted")
        if after and after.tensors[result].dtype == np.float32:
            assert_close(after.tensors["inserted"], FUNCTIONS[function](after.tensors[result]))

        fitting = [step for step in subject.steps if original.tensors[step[1]].shape == original.tensors[step[2]].shape]
        subject.edit("--bypass", f"#{dice.choice(dice.choice([fitting or subject.steps, subject.steps]))[0]}")
        position, operand, _ = dice.choice(subject.steps)
        alike = [name for place, _, name in subject.steps
                 if place < position and original.tensors[name].ndim == original.tensors[operand].ndim]
        if alike:
            subject.edit("--rewire", f"#{position}", "0", dice.choice(alike[-4:]))
    assert len(subject.refused) <= len(subject.written) // 2, subject.refused


def image_of(subject):
    """The name and shape of the only input, which is an image."""
    (name, value), *others = subject.original.inputs.items()
    if others or value.ndim != 4 or value.shape[0] != 1 or min(value.shape[1:3]) < 2:
        pytest.skip("It does not take one image.")
    return name, value.shape


def resized(subject, name, shape, given=None):
    after = subject.edit("--set-shape", name, ",".join(map(str, shape)), given=given)
    if not after and subject.path in MORE:
        pytest.xfail(subject.refused[-1][1])
    assert after, subject.refused
    return after


@pytest.mark.parametrize("batch", [3, -1])
def test_a_batch_gives_the_single_results(subject, batch):
    name, shape = image_of(subject)
    singles = [run(subject.path, seed=seed) for seed in range(3)]
    after = resized(subject, name, (batch, *shape[1:]), {name: np.concatenate([one.inputs[name] for one in singles])})
    for output, value in after.outputs.items():
        assert_close(value, np.concatenate([one.outputs[output] for one in singles]))


def test_a_doubled_resolution_runs(subject):
    name, shape = image_of(subject)
    after = resized(subject, name, (1, 2 * shape[1], 2 * shape[2], shape[3]))
    assert [value.shape[0] for value in after.outputs.values()] == [
        value.shape[0] for value in subject.original.outputs.values()]
