"""Seeded random edits with `tomo edit`, each held to a runtime. It knows no format."""

import json
import multiprocessing
import os
import random
import re
import subprocess
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

import numpy as np
import pytest

TOMO = os.environ.get("TOMO", "build/release/bin/tomo")
ROUNDS = int(os.environ.get("TOMOGRAPH_ROUNDS", "4"))


def more_models(ending):
    return [path for folder in os.environ.get("TOMOGRAPH_MODELS", "").split(os.pathsep) if folder
            for path in sorted(Path(folder).glob("*" + ending))]


def tomo(*words):
    done = subprocess.run([TOMO, *map(str, words)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def listed(command, path, *flags):
    return json.loads(tomo(command, path, "--json", *flags))[command]


def interface(path):
    """The names of the inputs and of the outputs."""
    info = json.loads(tomo("info", path, "--json"))
    return [[each["name"] for each in info[side]] for side in ("inputs", "outputs")]


class Child:
    """Calls functions in another process, which is started anew when a bad model has ended it."""

    def __init__(self):
        self.pool = None

    def __call__(self, function, *arguments):
        self.pool = self.pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        try:
            return self.pool.submit(function, *arguments).result()
        except BrokenProcessPool:
            self.pool = None
            raise


def assert_close(value, expected, name=""):
    assert value.shape == expected.shape, name
    reals = np.nan_to_num(expected.astype(float), posinf=0, neginf=0)
    np.testing.assert_allclose(value.astype(float), expected.astype(float), rtol=1e-3, err_msg=name,
                               atol=1e-4 * max(1, np.abs(reals).max(initial=0)))


class Trial:
    """A model, the value of each of its tensors, and the edits that were written and refused.

    `run(path, inputs)` gives the list of outputs. `values` are by name; without them, they are those that the runtime
    gives once every result is an output. `tanh` is the format's name for that operator. Without `exposes`, the runtime
    cannot be trusted with an output that an operator also reads.
    """

    def __init__(self, path, folder, run, tanh, values=None, exposes=True):
        self.path, self.folder, self.run, self.tanh = path, folder, run, tanh
        self.exposes = exposes
        self.edited = folder / ("edited" + path.suffix)
        self.written, self.refused = [], []
        self.inputs, self.outputs = interface(path)
        self.tensors = {each["name"]: each for each in listed("tensors", path, "--graph", 0)}
        self.values = values or {name: self.noise(name, self.shape_of(name)) for name in self.inputs}
        try:
            results = run(path, [self.values[name] for name in self.inputs])
        except Exception as error:  # The runtimes' errors have no common base.
            if path not in more_models(path.suffix):
                raise
            pytest.skip(f"The runtime does not run it unedited: {error}"[:200])
        self.values |= dict(zip(self.outputs, results, strict=True))

        self.steps, varying = [], set(self.inputs)  # Each node that depends on an input: itself, an operand, a result.
        self.nodes = listed("nodes", path, "--graph", 0)
        for node in self.nodes:
            read = [name for name in node["inputs"] if name in varying]
            varying.update(node["outputs"] if read else [])
            if read and all(self.is_plain(name) for name in (read[0], node["outputs"][0])):
                self.steps.append((f"#{node['index']}", read[0], node["outputs"][0]))
        hidden = sorted({name for step in self.steps for name in step[1:]} - set(self.values))
        for names in [hidden] if exposes and hidden else [[name] for name in hidden]:
            self.values |= self.keeps_values("--extract", "", json.dumps(names + (self.outputs if exposes else [])))
        self.written.clear()

    def is_plain(self, name):
        return name in self.values or re.fullmatch(r"(float|u?int)\d+|bool", self.tensors[name]["dtype"] or "")

    def shape_of(self, name):
        return [1 if size is None else size for size in self.tensors[name]["shape"] or []]

    def noise(self, name, shape, seed=1):
        dtype = self.tensors[name]["dtype"]
        return np.asarray(np.random.default_rng(seed).random(shape) * (1 if "float" in dtype else 2)).astype(dtype)

    def edit(self, *words, given=None):
        """The outputs of the edited model by name; None if the edit is refused."""
        done = subprocess.run([TOMO, "edit", self.path, "--graph", "0", *words, "-o", self.edited],
                              capture_output=True, text=True)
        if done.returncode == 2:
            assert done.stderr.strip()
            self.refused.append((words, done.stderr.strip()))
            return None
        assert done.returncode == 0, done.stderr
        self.written.append(words)
        print(words[:8])
        inputs, outputs = interface(self.edited)
        values = self.values | (given or {})
        results = dict(zip(outputs, self.run(self.edited, [values[name] for name in inputs]), strict=True))
        for tensor in listed("tensors", self.edited, "--graph", 0):
            if tensor["name"] in results and tensor["declared_shape"]:
                stored, real = tensor["declared_shape"], results[tensor["name"]].shape or (1,)
                assert len(stored) == len(real), tensor
                assert all(size in (length, -1, None) or isinstance(size, str) for size, length in zip(stored, real)), \
                    (tensor, real)
        return results

    def keeps_values(self, *words):
        after = self.edit(*words)
        for name, value in (after or {}).items():
            if name in self.values:
                assert_close(value, self.values[name], name)
        return after

    def gives_what_follows(self, after, node, result, value):
        """The outputs must be those of the model from `result` on, when that is fed with `value`."""
        if after and result in self.outputs:
            assert_close(list(after.values())[self.outputs.index(result)], value)
        elif after and (expected := self.edit("--remove-node", node, given={result: value})):
            for output, wanted in zip(after.values(), expected.values(), strict=True):
                assert_close(output, wanted)

    def rename(self, dice):
        names = sorted({dice.choice(self.steps)[2], dice.choice(self.inputs), dice.choice(self.outputs)})
        tomo("edit", self.path, "--graph", 0, "-o", self.edited,
             *(word for index, name in enumerate(names) for word in ("--rename-tensor", name, f"名{index}")))
        self.written.append(names)
        for name, value in zip(self.outputs, self.run(self.edited, [self.values[name] for name in self.inputs])):
            assert_close(value, self.values[name])

    def cut(self, dice):
        node, operand, result = dice.choice(self.steps)
        if self.exposes and result not in self.outputs and (after := self.keeps_values("--expose", result)):
            assert list(after) == [*self.outputs, result]
        for inputs, outputs in (([], [result]), ([operand], [result]), ([operand], [])):
            after = self.keeps_values("--extract", json.dumps(inputs), json.dumps(outputs))
            assert not after or not outputs or list(after) == outputs
        if len(self.steps) > 1:
            self.keeps_values("--remove-node", node)

    def insert(self, dice):
        if reals := [step for step in self.steps if self.values[step[2]].dtype == np.float32]:
            node, _, result = dice.choice(reals)
            after = self.edit("--insert", result, self.tanh, "inserted")
            self.gives_what_follows(after, node, result, np.tanh(self.values[result]))

    def alike(self, first, second):
        return (self.values[first].shape, self.values[first].dtype) == (
            self.values[second].shape, self.values[second].dtype)

    def bypass(self, dice):
        # Other sizes or indices than the model was made for may fail on the data, which no editor can know.
        steps = [step for step in self.steps if self.values[step[2]].dtype.kind == "f"]
        fitting = [step for step in steps if self.alike(*step[1:])]
        for node, operand, result in [dice.choice(each) for each in (fitting, steps) if each]:
            after = self.edit("--bypass", node)
            if self.alike(operand, result) and self.operands_of(node)[0] == operand:
                self.gives_what_follows(after, node, result, self.values[operand])

    def operands_of(self, node):
        return next(each["inputs"] for each in self.nodes if f"#{each['index']}" == node)

    def rewire(self, dice):
        place = dice.randrange(len(self.steps))
        node, operand, _ = self.steps[place]
        others = [name for _, _, name in self.steps[:place] if name != operand and self.values[name].dtype.kind == "f"
                  and self.values[name].ndim == self.values[operand].ndim]
        if others:
            other = dice.choice([name for name in others if self.alike(name, operand)] or others)
            self.edit("--rewire", node, str(self.operands_of(node).index(operand)), other)

    def try_random_edits(self):
        assert self.keeps_values("--drop-unused")
        for seed in range(ROUNDS if self.steps else 0):
            for kind in (self.rename, self.cut, self.insert, self.bypass, self.rewire):
                kind(random.Random(f"{self.path.name} {seed} {kind.__name__}"))
        print(f"COUNT {self.path.name} written {len(self.written)} refused {len(self.refused)}")
        print(*self.refused, sep="\n")
        assert len(self.refused) * 3 <= len(self.written), self.refused

    def image(self):
        """The name and shape of the only input with four dimensions."""
        images = [name for name in self.inputs if self.values[name].ndim > 0]
        if len(images) != 1 or self.values[images[0]].ndim != 4 or self.values[images[0]].shape[0] != 1:
            pytest.skip("It does not take one image.")
        return images[0], self.values[images[0]].shape

    def resized(self, name, shape, value):
        after = self.edit("--set-shape", name, ",".join(map(str, shape)), given={name: value})
        if not after and self.path in more_models(self.path.suffix):
            pytest.xfail(self.refused[-1][1])
        assert after, self.refused
        return after

    def try_batch(self, batch):
        """A batch of 3 gives the three single results."""
        name, shape = self.image()
        images = [self.noise(name, shape, seed) for seed in range(3)]
        singles = [self.run(self.path, [(self.values | {name: one})[each] for each in self.inputs]) for one in images]
        after = self.resized(name, (batch, *shape[1:]), np.concatenate(images))
        for value, expected in zip(after.values(), zip(*singles), strict=True):
            assert_close(value, np.concatenate(expected))

    def try_doubled_resolution(self):
        name, shape = self.image()
        rows = 2 if shape[1] < shape[3] else 1
        doubled = [size * (2 if axis in (rows, rows + 1) else 1) for axis, size in enumerate(shape)]
        after = self.resized(name, doubled, self.noise(name, doubled))
        assert [value.shape[:1] for value in after.values()] == [self.values[each].shape[:1] for each in self.outputs]
