"""Tomograph reads what MindSpore exports, and MindSpore runs every MindIR model that `tomo edit` writes."""

import functools
import json
from pathlib import Path

import mindspore_side
import numpy as np
import pytest
from trial import Child, Trial, assert_close, listed, more_models, tomo

KEYS = {f"{cipher}-{size}": (cipher, b"a key for tests, of any size !!!"[:size])
        for cipher, sizes in {"AES-GCM": (16, 24, 32), "AES-CBC": (16, 24, 32), "SM4-CBC": (16,)}.items()
        for size in sizes}
IMAGE = np.random.default_rng(2).random((1, 3, 8, 8), "float32")
child = Child()
run = functools.partial(child, mindspore_side.run)


class Exports:
    def __init__(self, folder):
        self.folder, self.plain = folder, folder / "plain.mindir"
        self.weights = child(mindspore_side.export_all, folder, KEYS)
        self.scores, = run(self.plain, [IMAGE])
        for name, (_, key) in KEYS.items():
            (folder / f"{name}.key").write_bytes(key)

    def key_flags(self, key):
        return ["--key-file", self.folder / f"{key}.key"] if key else []


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    return Exports(tmp_path_factory.mktemp("exports"))


@pytest.fixture(params=["plain", *more_models(".mindir")], ids=lambda path: Path(path).name)
def trial(request, exports, tmp_path):
    if request.param == "plain":
        return Trial(exports.plain, tmp_path, run, "Tanh")
    try:
        tomo("check", request.param)
    except AssertionError:
        pytest.skip("It is damaged or encrypted.")
    return Trial(request.param, tmp_path, run, "Tanh")


def test_random_edits(trial):
    trial.try_random_edits()


@pytest.mark.parametrize("batch", [3, -1])
def test_a_batch_gives_the_single_results(trial, batch):
    trial.try_batch(batch)


def test_a_doubled_resolution_runs(trial):
    trial.try_doubled_resolution()


FORMS = [("plain", None), ("preprocessor", None), ("split_graph", None), *((key, key) for key in KEYS),
         *((f"split_{key}_graph", key) for key in KEYS)]


@pytest.mark.parametrize("name, key", FORMS)
def test_each_form_is_read_and_edited(exports, tmp_path, name, key):
    path, flags = exports.folder / f"{name}.mindir", exports.key_flags(key)
    assert json.loads(tomo("check", path, "--json", *flags))["problems"] == []
    tomo("export", path, "--weights", "-o", tmp_path / "weights.npz", *flags)
    read = np.load(tmp_path / "weights.npz")
    assert len(read) == len(exports.weights)
    for weight, values in exports.weights.items():
        np.testing.assert_array_equal(*(read[each] for each in read if each.endswith(weight)), values)

    # A further 1 on one logit multiplies its share by e.
    bias, = (each["name"] for each in listed("weights", path, *flags) if each["name"].endswith("head.bias"))
    edited = tmp_path / path.name
    tomo("edit", path, "--set-value", bias, 0, exports.weights["head.bias"][0] + 1, "--rename", bias, "renamed",
         "-o", edited, *flags)
    shares = exports.scores * np.array([np.e] + [1] * 9)
    assert_close(run(edited, [IMAGE], *KEYS.get(key, ()))[0], shares / shares.sum())


def test_the_preprocessor_is_decoded(exports):
    section, = json.loads(tomo("info", exports.folder / "preprocessor.mindir", "--json"))["preprocessing"]
    steps = {each["tensor_op_name"]: each["tensor_op_params"] for each in section["parameters"]["op"][0]["operations"]}
    assert list(steps) == ["Decode", "Resize", "Normalize", "HwcToChw"]
    assert (steps["Resize"]["size"], steps["Normalize"]["mean"], steps["Normalize"]["std"]) == (
        [8, 8], [1, 2, 3], [4, 5, 6])


@pytest.mark.parametrize("key", [None, *KEYS])
def test_split_and_encrypted_models_run(exports, tmp_path, key):
    flags = ["--encrypt", KEYS[key][0], "--new-key-file", exports.folder / f"{key}.key"] if key else []
    for name, more in (("whole.mindir", []), ("parts_graph.mindir", ["--split"])):
        if flags or more:
            tomo("edit", exports.plain, *more, *flags, "-o", tmp_path / name)
            assert_close(run(tmp_path / name, [IMAGE], *KEYS.get(key, ()))[0], exports.scores)


def test_a_joined_and_decrypted_model_runs(exports, tmp_path):
    tomo("edit", exports.folder / "split_SM4-CBC-16_graph.mindir", *exports.key_flags("SM4-CBC-16"), "--join",
         "--decrypt", "-o", tmp_path / "one.mindir")
    assert_close(run(tmp_path / "one.mindir", [IMAGE])[0], exports.scores)
