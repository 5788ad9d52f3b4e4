"""Edits a TFLite model with `tomo edit`, and runs what it writes."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from litert import run
from litert_networks import NETWORKS

TOMO = os.environ.get("TOMO", "build/release/bin/tomo")
MORE = [path for folder in os.environ.get("TOMOGRAPH_MODELS", "").split(os.pathsep) if folder
        for path in sorted(Path(folder).glob("*.tflite"))]


class Subject:
    """A model, what it computes unedited, and the edits that were written and refused."""

    def __init__(self, path, folder):
        self.path, self.folder, self.edited = path, folder, folder / "edited.tflite"
        self.original = run(path)
        run(path, xnnpack=True)
        self.written, self.refused = [], []

    def edit(self, *words, given=None):
        """The run of the edited model, which is checked with and without XNNPACK; None if the edit is refused."""
        done = subprocess.run([TOMO, "edit", self.path, "--graph", "0", *map(str, words), "-o", self.edited],
                              capture_output=True, text=True)
        if done.returncode == 2:
            assert done.stderr.strip()
            self.refused.append((words, " ".join(done.stderr.strip().splitlines()[-2:])))
            return None
        assert done.returncode == 0, done.stderr
        self.written.append(words)
        print(words)
        after = run(self.edited, given)
        assert after.stale <= self.original.stale
        delegated = run(self.edited, given, xnnpack=True)
        assert [(name, value.shape) for name, value in delegated.outputs.items()] == [
            (name, value.shape) for name, value in after.outputs.items()]
        return after

    def takes(self, *words, given=None):
        after = self.edit(*words, given=given)
        assert after, self.refused[-1]
        return after

    def array(self, name, values):
        np.save(self.folder / f"{name}.npy", values)
        return self.folder / f"{name}.npy"


def subject_named(name, folder):
    """One of the project's own models by its name, or another by its path."""
    if isinstance(name, Path):
        try:
            return Subject(name, folder)
        except (RuntimeError, ValueError) as error:
            pytest.skip(f"LiteRT does not run it unedited: {error}")
    if name in NETWORKS:
        return Subject(NETWORKS[name](folder / name), folder)
    if name == "sample.tflite":
        subprocess.run([TOMO, "sample", "-o", folder / name], check=True)
        return Subject(folder / name, folder)
    return Subject(Path(__file__).parent.parent / "cases" / name, folder)


def assert_close(value, expected, step=0):
    """`step` is what quantization may cost."""
    assert value.shape == expected.shape
    largest = np.abs(np.nan_to_num(expected.astype(float), posinf=0, neginf=0)).max(initial=1)
    np.testing.assert_allclose(value.astype(float), expected.astype(float), rtol=1e-3, atol=step + 1e-4 * largest)
