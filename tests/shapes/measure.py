#!/usr/bin/env python3
"""Compares the shapes that `tomo tensors` infers with those of runtimes and converters.

Each PATH is a model or a folder that is searched for models. The true shapes of an ONNX model come from the
MODEL.shapes.json beside it, or else from onnxruntime. Those of other formats are the stored ones. Stored result types
are ignored in every case. Exits with 1 if a shape is wrong, or if `tomo check` finds an operator at fault.
"""

import argparse
import importlib.util
import json
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Shape = list[int | None]
Shapes = dict[str, Shape]
OPERATOR_CODES = {"operand-mismatch", "impossible-attribute", "missing-operand", "element-type", "stored-shape",
                  "stored-type", "quantization-rule"}
STORED_FORMATS = {".tflite", ".circle", ".mindir", ".ms"}
OPEN_SIZE = 11  # For an open dimension that is no batch.
LARGEST_BAKED_INPUT = 64


@dataclass
class Score:
    known: int = 0
    unknown: int = 0
    wrong: int = 0
    by_values: int = 0
    false_errors: int = 0

    def line(self, title: str) -> str:
        total = self.known + self.unknown + self.wrong
        return (f"{title}: {self.known} of {total} known ({self.known / max(total, 1):.1%}), {self.wrong} wrong, "
                f"{self.by_values} more depend on values, {self.false_errors} errors from check")


@dataclass
class Judge:
    tomo: str
    verbose: bool

    def ask(self, command: str, model: Path, *options: str) -> Any:
        done = subprocess.run([self.tomo, command, str(model), "--json", *options], capture_output=True, check=False)
        return json.loads(done.stdout or "{}")

    def count(self, score: Score, where: str, inferred: Shape | None, true: Shape) -> None:
        """A size of None in `true` depends on values, so a number for it is wrong."""
        if inferred is not None and (len(inferred) != len(true)
                                     or any(own not in (None, size) for own, size in zip(inferred, true))):
            score.wrong += 1
            print(f"  wrong: {where} is {true}, not {inferred}")
        elif None in true:
            score.by_values += 1
        elif inferred == true:
            score.known += 1
        else:
            score.unknown += 1
            if self.verbose:
                print(f"  unknown: {where} is {true}, inferred {inferred}")

    def check(self, score: Score, model: Path) -> None:
        for problem in self.ask("check", model).get("problems", []):
            is_error = problem["severity"] == "error"
            if problem["code"] in OPERATOR_CODES and (is_error or self.verbose):
                score.false_errors += is_error
                print(f"  {problem['severity']}: {model.name}: {problem['message']}")

    def against(self, score: Score, model: Path, inputs: Shapes, true: Shapes) -> None:
        options = [f"--assume={name}={','.join(map(str, shape))}" for name, shape in inputs.items()]
        rows = self.ask("tensors", model, "--ignore-stored", *options).get("tensors", [])
        inferred = {row["name"]: row["shape"] for row in rows if row["graph"] == 0}
        for name, shape in true.items():
            self.count(score, f"{model.name} {name}", inferred.get(name), shape)
        self.check(score, model)

    def against_stored(self, score: Score, model: Path) -> None:
        results = {(node["graph"], name) for node in self.ask("nodes", model).get("nodes", [])
                   for name in node["outputs"] if node["type"] != "Constant"}
        for row in self.ask("tensors", model, "--ignore-stored").get("tensors", []):
            stored, inferred = row["declared_shape"], row["shape"]
            if (row["graph"], row["name"]) not in results or stored is None:
                continue
            if inferred is not None and len(inferred) == len(stored):
                # Any size, or none, agrees with an open dimension.
                inferred = [1 if size is None else own for own, size in zip(inferred, stored)]
            if stored == [] and inferred:
                continue  # Some converters store an empty shape for one that they do not know.
            self.count(score, f"{model.name} {row['name']}", inferred, [1 if size is None else size for size in stored])
        self.check(score, model)


def runtime_shapes(path: Path) -> tuple[Shapes, Shapes]:
    """Runs the model on several inputs of one shape. Sizes that differ between the runs depend on values."""
    import numpy
    import onnx
    import onnxruntime

    model = onnx.load(str(path))
    names = [name for node in model.graph.node for name in node.output if name]
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    inputs: Shapes = {}
    true: Shapes = {}
    for seed in range(3):
        random = numpy.random.default_rng(seed)
        feed: dict[str, Any] = {}
        for each in session.get_inputs():
            shape = [size if isinstance(size, int) else OPEN_SIZE if axis else 1
                     for axis, size in enumerate(each.shape)]
            inputs[each.name] = list(shape)
            if "length" in each.name:
                feed[each.name] = numpy.full(shape, OPEN_SIZE)
            elif "int64" in each.type:
                feed[each.name] = random.integers(0, 40 if each.name in ("input", "input_ids") else 2, shape)
            else:
                feed[each.name] = random.uniform(*((0.7 + seed / 2,) * 2 if len(shape) == 1 else (-0.1, 0.1)),
                                                 shape).astype(numpy.float32)
        for name, value in zip(names, session.run(names, feed)):
            if isinstance(value, numpy.ndarray):
                before = true.get(name, value.shape)
                true[name] = [size if size == own else None for size, own in zip(before, value.shape)]
    return inputs, true


def node_tests(folder: Path | None) -> Iterator[tuple[str, Any, list[Any], list[Any]]]:
    """From a folder of ONNX's test data, or else as the onnx package generates them."""
    import onnx
    from onnx.backend.test.case.node import collect_testcases

    if folder is None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            cases = collect_testcases(None)
        for case in cases:
            if case.data_sets:
                yield case.name, case.model, list(case.data_sets[0][0]), list(case.data_sets[0][1])
        return
    for path in sorted(folder.glob("*/*/model.onnx")):
        model = onnx.load(str(path))
        yield (path.parent.name, model, *(
            [onnx.load_tensor(str(path.parent / "test_data_set_0" / f"{side}_{index}.pb"))
             if value.type.HasField("tensor_type") else None for index, value in enumerate(values)]
            for side, values in (("input", [value for value in model.graph.input if value.name not in
                                            {weight.name for weight in model.graph.initializer}]),
                                 ("output", model.graph.output))))


def measure_node_tests(judge: Judge, folder: Path | None) -> Score:
    """The tests pass sizes and axes as inputs, where a real model has constants. So small inputs become constants."""
    import numpy
    import onnx

    def tensor_of(value: Any) -> Any:
        is_array = isinstance(value, (numpy.ndarray, numpy.generic))
        return onnx.numpy_helper.from_array(numpy.asarray(value)) if is_array else value

    by_values = {"Unique", "NonMaxSuppression", "StringNormalizer", "StringSplit", "ImageDecoder"}
    score = Score()
    with tempfile.TemporaryDirectory() as scratch:
        for name, model, inputs, outputs in node_tests(folder):
            weights = {weight.name for weight in model.graph.initializer}
            for declared, value in zip([each for each in model.graph.input if each.name not in weights], inputs):
                tensor = tensor_of(value)
                if (isinstance(tensor, onnx.TensorProto) and numpy.prod(tensor.dims) <= LARGEST_BAKED_INPUT
                        and tensor.data_type == declared.type.tensor_type.elem_type):
                    tensor.name = declared.name
                    model.graph.initializer.append(tensor)
                    model.graph.input.remove(declared)
            path = Path(scratch) / f"{name}.onnx"
            onnx.save(model, str(path))
            true: Shapes = {declared.name: list(tensor.dims) for declared, tensor
                            in zip(model.graph.output, map(tensor_of, outputs)) if isinstance(tensor, onnx.TensorProto)}
            unknown = score.unknown
            judge.against(score, path, {}, true)
            if by_values & {node.op_type for node in model.graph.node}:
                score.by_values += score.unknown - unknown
                score.unknown = unknown
    return score


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", metavar="PATH", nargs="*", type=Path)
    parser.add_argument("--tomo", default="build/release/bin/tomo")
    parser.add_argument("--node-tests", type=Path, metavar="FOLDER", help="ONNX's test data, such as Debian installs")
    parser.add_argument("--generated-tests", action="store_true", help="the node tests of the installed onnx package")
    parser.add_argument("--verbose", action="store_true", help="list unknown shapes and warnings too")
    arguments = parser.parse_args()
    judge = Judge(arguments.tomo, arguments.verbose)
    has_onnx = all(importlib.util.find_spec(name) for name in ("onnx", "onnxruntime"))
    scores: dict[str, Score] = {}
    for root in arguments.paths:
        if not root.exists():
            print(f"skipped: {root} does not exist")
        for path in sorted(root.rglob("*")) if root.is_dir() else [root] if root.exists() else []:
            recorded = path.with_name(path.name + ".shapes.json")
            if path.suffix in STORED_FORMATS:
                judge.against_stored(scores.setdefault(f"stored in {path.suffix}", Score()), path)
            elif recorded.exists():
                truth = json.loads(recorded.read_text())
                judge.against(scores.setdefault(path.name, Score()), path, truth["inputs"], truth["shapes"])
            elif path.suffix == ".onnx" and has_onnx:
                judge.against(scores.setdefault(str(path), Score()), path, *runtime_shapes(path))
            elif path.suffix == ".onnx":
                print(f"skipped: {path} needs onnx and onnxruntime")
    for title, folder, is_wanted in (("node tests", arguments.node_tests, arguments.node_tests),
                                     ("generated node tests", None, arguments.generated_tests)):
        if is_wanted and has_onnx and (folder is None or folder.exists()):
            scores[title] = measure_node_tests(judge, folder)
        elif is_wanted:
            print(f"skipped: {title}")
    for title, score in scores.items():
        print(score.line(title))
    return int(any(score.wrong or score.false_errors for score in scores.values()))


if __name__ == "__main__":
    sys.exit(main())
