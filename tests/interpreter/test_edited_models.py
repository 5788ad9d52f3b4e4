"""Every TFLite model that `tomo edit` writes runs in LiteRT. docs/testing.md says how to start this."""

import json
import os
import random
from collections import Counter

import numpy as np
import pytest
from litert_subject import MORE, assert_close, subject_named

ROUNDS = int(os.environ.get("TOMOGRAPH_ROUNDS", "3"))
SEED = os.environ.get("TOMOGRAPH_SEED", "")
OWN = ["sample.tflite", "detector.tflite", "joined.tflite", "attention.tflite", "running_sum.tflite",
       "control60.tflite", "logits_i8.tflite"]
FUNCTIONS = {"RELU": lambda x: np.maximum(x, 0), "TANH": np.tanh, "LOGISTIC": lambda x: (1 + np.tanh(x / 2)) / 2,
             "MUL(_, 0.5)": lambda x: x / 2, "MAXIMUM(_, 0)": lambda x: np.maximum(x, 0)}


class Surgeon:
    """Makes one edit of each kind at a random operator, and checks the values that the result must give."""

    def __init__(self, subject):
        self.subject, self.original = subject, subject.original
        self.dice = random.Random(subject.path.name + SEED)
        self.values = self.original.tensors | self.original.inputs
        varying = set(self.original.inputs)
        self.steps = []  # The position, first varying operand and result of operators that depend on an input.
        for position, (operands, results, _) in enumerate(self.original.operators):
            read = [name for name in operands if name in varying]
            varying.update(results if read else [])
            if read and results and read[0] in self.original.tensors and results[0] in self.original.tensors:
                self.steps.append((position, read[0], results[0]))
        reads = Counter(name for operands, _, _ in self.original.operators for name in operands)
        self.layers = [step for step in self.steps
                       if self.original.operators[step[0]][2] in ("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED")
                       and self.original.operators[step[0]][0][1] in self.values.keys() - varying
                       and reads[self.original.operators[step[0]][0][1]] == 1]

    def keeps_values(self, *words):
        """For an edit that leaves what each tensor means."""
        after = self.subject.edit(*words, given=self.values)
        for name, value in after.outputs.items() if after else []:
            if name in self.values:
                np.testing.assert_array_equal(value, self.values[name], name)
        return after

    def cut(self):
        position, operand, result = self.dice.choice(self.steps)
        outputs = list(self.original.outputs)
        if result not in outputs:
            assert list(self.keeps_values("--expose", result).outputs) == [*outputs, result]
            chosen = [result, *reversed(outputs[1:])]
            assert list(self.keeps_values("--set-outputs", json.dumps(chosen)).outputs) == chosen
        assert list(self.keeps_values("--keep-to", json.dumps([result])).outputs) == [result]
        self.keeps_values("--keep-from", json.dumps([operand]))
        self.keeps_values("--extract", json.dumps([operand]), json.dumps([result]))
        self.keeps_values("--remove-node", f"#{position}")

    def compute(self):
        position, operand, result = self.dice.choice(self.steps)
        call = self.dice.choice(sorted(FUNCTIONS))
        if after := self.subject.edit("--insert", result, call, "inserted"):
            assert_close(after.real("inserted"), FUNCTIONS[call](after.real(result)), 2 * after.step("inserted"))
        position, operand, result = self.dice.choice(self.fitting())
        call = self.dice.choice(["TANH", "LOGISTIC"])
        if after := self.subject.edit("--replace", f"#{position}", f"{call}({json.dumps(operand)})"):
            assert_close(after.real(result), FUNCTIONS[call](after.real(operand)), 2 * after.step(result))

    def fitting(self):
        return [step for step in self.steps if self.values[step[1]].shape == self.values[step[2]].shape
                and self.values[step[1]].dtype == self.values[step[2]].dtype] or self.steps

    def rewire(self):
        position, operand, result = self.dice.choice(self.fitting())
        after = self.subject.edit("--bypass", f"#{position}", given=self.original.inputs)
        if (after and self.values[result].dtype == np.float32 and result not in self.original.outputs
                and self.values[result].shape == self.values[operand].shape
                and self.original.operators[position][0][0] == operand):
            # The same as feeding the operand to the model that is cut there.
            cut = self.subject.edit("--remove-node", f"#{position}", given=self.values | {result: self.values[operand]})
            for name, value in cut.outputs.items() if cut else []:
                assert_close(after.outputs[name], value)
        self.subject.edit("--bypass", f"#{self.dice.choice(self.steps)[0]}")
        position, operand, _ = self.dice.choice(self.steps)
        alike = [name for place, _, name in self.steps
                 if place < position and name != operand and self.values[name].ndim == self.values[operand].ndim]
        if alike:
            place = self.original.operators[position][0].index(operand)
            self.subject.edit("--rewire", f"#{position}", place, self.dice.choice(alike[-4:]))

    def assert_near(self, after, name):
        """Quantizing anew adds noise, but no more than that."""
        old = self.original.real(name)
        assert np.sqrt(np.mean((after.real(name) - old) ** 2)) <= 0.1 * old.std() + 1.5 * after.step(name), name

    def reweigh(self):
        if not self.layers:
            return
        position, operand, result = self.dice.choice(self.layers)
        name = self.original.operators[position][0][1]
        if name in self.original.scales and not self.original.scales[name][1].size:
            return  # LiteRT does not give the real values of a blockwise weight.
        # One large value needs other scales, under which all the other channels must compute what they did.
        values = self.original.real(name).astype(np.float32)
        channel = (..., 0) if self.original.operators[position][2] == "DEPTHWISE_CONV_2D" else 0
        values[channel].flat[0] = 1.5 * np.abs(values).max()
        after = self.subject.edit("--set-weight", name, self.subject.array("weight", values), given=self.values)
        if after:
            assert_close(after.real(name), values, after.step(name))
            old, new = self.original.real(result)[..., 1:], after.real(result)[..., 1:]
            assert old.size == 0 or np.sqrt(np.mean((new - old) ** 2)) <= 0.1 * old.std() + 1.5 * after.step(result)

    def rescale(self):
        coded = [step for step in self.steps if step[1] in self.original.scales]
        if not coded:
            return
        _, operand, result = self.dice.choice(coded)
        scales, zero_points, _ = self.original.scales[operand]
        inputs = {name: self.original.real(name) for name in self.original.inputs}
        after = self.subject.edit("--set-scale", operand, scales[0] * 1.25, zero_points[0],
                                  *self.as_float(self.original.inputs), given=inputs)
        if after:
            self.assert_near(after, result)

    def as_float(self, names):
        return [word for name in names if name in self.original.scales for word in ("--set-type", name, "float32")]


@pytest.mark.parametrize("name", OWN + MORE, ids=os.path.basename)
def test_random_edits(name, tmp_path):
    subject = subject_named(name, tmp_path)
    if "" in subject.original.outputs:
        pytest.skip("Its tensors have no names, by which values are compared.")
    surgeon = Surgeon(subject)
    assert surgeon.keeps_values("--drop-unused")
    for _ in range(ROUNDS if surgeon.steps else 0):
        for edit in (surgeon.cut, surgeon.compute, surgeon.rewire, surgeon.reweigh, surgeon.rescale):
            edit()
    print(f"COUNT {subject.path.name} written {len(subject.written)} refused {len(subject.refused)}",
          *subject.refused, sep="\nREFUSED ")
    assert len(subject.refused) <= len(subject.written) // 3, subject.refused


@pytest.mark.parametrize("name", ["sample.tflite", "joined.tflite", *MORE], ids=os.path.basename)
def test_inputs_and_outputs_take_each_type(name, tmp_path):
    subject = subject_named(name, tmp_path)
    original = subject.original
    if name in MORE and not original.scales.keys() >= {*original.inputs, *original.outputs}:
        pytest.skip("Its interface is not quantized.")
    for dtype in ("float32", "int8", "uint8"):
        words = [word for port in (*original.inputs, *original.outputs) for word in ("--set-type", port, dtype)]
        probe = subject.edit(*words)
        if not probe and name in MORE:
            pytest.xfail(subject.refused[-1][1])
        given = {port: original.real(port) for port in original.inputs}
        for port in given.keys() & probe.scales.keys():
            given[port] = (np.round(given[port] / probe.step(port)) + probe.scales[port][1][0]).astype(dtype)
        after = subject.takes(*words, given=given)
        assert (list(after.inputs), list(after.outputs)) == (list(original.inputs), list(original.outputs))
        for port, value in after.outputs.items():
            assert value.dtype == dtype
            assert_close(after.real(port), original.real(port))


@pytest.mark.parametrize("name", ["sample.tflite", "detector.tflite"])
def test_a_classifier_takes_fewer_classes(name, tmp_path):
    subject = subject_named(name, tmp_path)
    original = subject.original
    (_, weights, bias), (result,), _ = [each for each in original.operators if each[2] == "FULLY_CONNECTED"][-1]
    flags = [("--replace-weight", each, subject.array(f"part{place}", original.real(each)[[7, 2, 4]]))
             for place, each in enumerate((weights, bias))]
    assert not subject.edit(*flags[0])
    for first, second in (flags, flags[::-1]):
        after = subject.takes(*first, *second, given=original.inputs)
        assert_close(after.real(result), original.real(result)[..., [7, 2, 4]], 2 * after.step(result))
        assert list(after.outputs.values())[-1].shape[-1] == 3


def test_signature_keys(tmp_path):
    subject = subject_named("detector.tflite", tmp_path)
    after = subject.takes("--set-key", "image", "pixels", "--set-key", "classes", "scores", "--set-signature", "detect",
                          "--insert", "classes", "LOG", "logs", "--set-outputs", "logs")
    assert after.signatures == {"detect": {"inputs": ["pixels"], "outputs": ["scores"]}}
    assert not subject.edit("--set-key", "boxes", "classes")


def test_several_operators_go_in_one_edit(tmp_path):
    subject = subject_named("detector.tflite", tmp_path)
    after = subject.takes("--remove-node", "logits", "--remove-node", "classes")
    assert list(after.outputs) == ["boxes", "classifier"]
    after = subject.takes("--bypass", "fine", "--bypass", "coarse", "--bypass", "classes")
    assert not {"RELU", "TANH", "SOFTMAX"} & {kind for _, _, kind in after.operators}
