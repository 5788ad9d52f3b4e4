"""A resized TFLite model runs in LiteRT, and a batch gives the single results."""

import os

import numpy as np
import pytest
from litert import run
from litert_networks import Network
from litert_subject import MORE, Subject, assert_close, subject_named

IMAGES = ["sample.tflite", "detector.tflite", "joined.tflite"]


def resized(subject, *words, given=None):
    after = subject.edit(*words, given=given)
    if not after and subject.path in MORE:
        pytest.xfail(subject.refused[-1][1])
    assert after, subject.refused
    return after


def assert_gives_single_results(subject, *words, single=None):
    singles = [run(single or subject.path, seed=seed) for seed in range(3)]
    given = {name: np.concatenate([one.inputs[name] for one in singles]) for name in singles[0].inputs}
    after = resized(subject, *words, given=given)
    for name in after.outputs:
        assert_close(after.real(name), np.concatenate([one.real(name) for one in singles]), after.step(name))


@pytest.mark.parametrize("batch", [3, -1])
@pytest.mark.parametrize("name", [*IMAGES, "attention.tflite", "time_major.tflite", *MORE], ids=os.path.basename)
def test_a_batch_gives_the_single_results(name, batch, tmp_path):
    subject = subject_named(name, tmp_path)
    shapes = [value.shape for value in subject.original.inputs.values()]
    if not shapes or any(len(shape) < 2 or shape[0] != 1 for shape in shapes):
        pytest.skip("Its inputs have no batch of 1.")
    assert_gives_single_results(subject, "--set-batch", batch)


@pytest.mark.parametrize("name", IMAGES + MORE, ids=os.path.basename)
def test_a_doubled_resolution_runs_also_with_a_batch(name, tmp_path):
    subject = subject_named(name, tmp_path)
    (image, value), *others = subject.original.inputs.items() or [("", np.zeros(0))]
    if others or value.ndim != 4 or value.shape[0] != 1 or min(value.shape[1:3]) < 2:
        pytest.skip("It does not take one image.")
    sizes = f"{2 * value.shape[1]},{2 * value.shape[2]},{value.shape[3]}"
    after = resized(subject, "--set-shape", image, "1," + sizes)
    assert [value.shape[0] for value in after.outputs.values()] == [
        value.shape[0] for value in subject.original.outputs.values()]
    assert_gives_single_results(subject, "--set-shape", image, "3," + sizes,
                                single=subject.edited.rename(tmp_path / "doubled.tflite"))


def test_a_longer_sequence_of_repeated_tokens_gives_repeated_results(tmp_path):
    subject = subject_named("attention.tflite", tmp_path)
    tokens = np.tile(subject.original.inputs["tokens"], [1, 3, 1])
    for length in (18, -1):
        after = subject.takes("--set-shape", "tokens", f"1,{length},8", given={"tokens": tokens})
        assert_close(after.outputs["result"], np.tile(subject.original.outputs["result"], [1, 3, 1]))


@pytest.mark.parametrize("kind", ["MEAN", "CONCATENATION", "SOFTMAX", "FULLY_CONNECTED"])
def test_what_would_run_and_be_wrong_is_refused(kind, tmp_path):
    net = Network()
    image = net.input("image", [1, 2, 2, 4])
    if kind == "MEAN":
        result = net.add(kind, [image, net.constant([0, 1])], "result", [2, 4], table="Reducer")
    elif kind == "CONCATENATION":
        result = net.add(kind, [net.reshape("rows", image, [4, 4])] * 2, "result", [8, 4], table="Concatenation")
    elif kind == "SOFTMAX":
        result = net.add(kind, [net.reshape("all", image, [16])], "result", [16], table="Softmax", beta=1)
    else:
        result = net.dense("result", net.reshape("flat", image, [1, 16]), [1, 3])
    subject = Subject(net.write(tmp_path / "model.tflite", result), tmp_path)
    assert not subject.edit("--set-shape", "image", "1,4,4,4" if kind == "FULLY_CONNECTED" else "3,2,2,4")
    assert f'{kind} "result"' in subject.refused[0][1]
