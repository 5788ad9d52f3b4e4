"""Edited .ms files run in MindSpore Lite. Its only wheel needs Python 3.7, which TOMOGRAPH_LITE_PYTHON names."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from trial import assert_close, listed, more_models, tomo

PYTHON = os.environ.get("TOMOGRAPH_LITE_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="TOMOGRAPH_LITE_PYTHON is not set.")

RUN = """
import sys, mindspore_lite as lite, numpy as np
model = lite.Model()
model.build_from_file(sys.argv[1], lite.ModelType.MINDIR_LITE, lite.Context())
inputs = model.get_inputs()
for each in inputs:
    each.set_data_from_numpy(np.random.RandomState(0).rand(*each.shape).astype(each.get_data_to_numpy().dtype))
np.savez(sys.argv[2], **{each.name: each.get_data_to_numpy() for each in model.predict(inputs)})
"""


def run(path, folder):
    subprocess.run([PYTHON, "-c", RUN, path, folder / "outputs.npz"], check=True, capture_output=True)
    return dict(np.load(folder / "outputs.npz"))


@pytest.mark.parametrize("path", more_models(".ms"), ids=lambda path: Path(path).name)
def test_names_attributes_and_weights(path, tmp_path):
    try:
        before = run(path, tmp_path)
    except subprocess.CalledProcessError:
        pytest.skip("MindSpore Lite does not run it unedited.")
    first, second, output = tmp_path / "first.ms", tmp_path / "second.ms", next(iter(before))

    def changes_values(edited):
        return any(not np.array_equal(value, before[name]) for name, value in run(edited, tmp_path).items())

    tensor = [each["index"] for each in listed("tensors", path) if each["name"] == output][-1]
    tomo("edit", path, "--rename-tensor", f"#{tensor}", "renamed", "--rename", "#0", "first node", "-o", first)
    assert_close(run(first, tmp_path)["renamed"], before[output])

    nodes = listed("nodes", path)
    for node in [each for each in nodes if each["attributes"].get("activation_type") == "RELU"][-1:]:
        flags = ["--set-attr", f"#{node['index']}", "activation_type"]
        if node["type"] == "Activation":
            with pytest.raises(AssertionError, match="refuses"):
                tomo("edit", path, *flags, '"NO_ACTIVATION"', "-o", first)
        tomo("edit", path, *flags, '"TANH"' if node["type"] == "Activation" else '"NO_ACTIVATION"', "-o", first)
        tomo("edit", first, *flags, '"RELU"', "-o", second)
        assert changes_values(first) and not changes_values(second)

    weights = {each["name"]: each for each in listed("weights", path) if each["dtype"] == "float32"}
    for name in [name for node in nodes for name in node["inputs"] if name in weights][-1:]:
        np.save(tmp_path / "ones.npy", np.ones(weights[name]["shape"], "float32"))
        tomo("edit", path, "--set-weight", name, tmp_path / "ones.npy", "-o", first)
        assert changes_values(first)
