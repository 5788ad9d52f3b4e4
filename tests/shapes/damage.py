#!/usr/bin/env python3
"""Damages one operator of each TFLite or ONNX model at a time, and compares `tomo check` with the model's runtime.

Exits with 1 if `check` finds an operator at fault in a model that runs. It needs ai-edge-litert, onnx and onnxruntime.
"""

import argparse
import json
import multiprocessing
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import flatbuffers
import numpy
import onnx
import onnxruntime
from ai_edge_litert import interpreter, schema_py_generated

from measure import OPERATOR_CODES


def damage_tflite(source: Path, target: Path, dice: random.Random) -> str | None:
    model = schema_py_generated.ModelT.InitFromPackedBuf(source.read_bytes(), 0)
    graph = model.subgraphs[0]
    position = dice.randrange(len(graph.operators))
    operator = graph.operators[position]
    operator.inputs = list(operator.inputs)
    earlier = [index for each in graph.operators[:position] for index in each.outputs] + list(graph.inputs)
    options = operator.builtinOptions
    numbers = [key for key, value in vars(options).items() if type(value) is int] if options else []
    result = graph.tensors[operator.outputs[0]] if len(operator.outputs) else None
    fault = dice.choice(["wiring", "attribute", "type", "scale", "input"])
    if fault == "wiring" and operator.inputs:
        operator.inputs[dice.randrange(min(2, len(operator.inputs)))] = dice.choice(earlier)
    elif fault == "attribute" and numbers:
        setattr(options, dice.choice(numbers), dice.choice([0, 1, 2, 3]))
    elif fault == "type" and result:
        result.type = dice.choice([0, 2, 3, 7, 9])
    elif fault == "scale" and result and result.quantization and result.quantization.scale is not None:
        result.quantization.scale = result.quantization.scale * 2
    elif fault == "input":
        tensor = graph.tensors[dice.choice(list(graph.inputs))]
        tensor.shape, tensor.shapeSignature = list(tensor.shape), None
        tensor.shape[dice.randrange(len(tensor.shape))] += 1
    else:
        return None
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    target.write_bytes(builder.Output())
    return f"{fault} of #{position}"


def damage_onnx(source: Path, target: Path, dice: random.Random) -> str | None:
    model = onnx.load(str(source))
    graph = model.graph
    for declared in graph.input:
        for size in declared.type.tensor_type.shape.dim:
            size.dim_value = size.dim_value or 1
    position = dice.randrange(len(graph.node))
    node = graph.node[position]
    earlier = [name for each in graph.node[:position] for name in each.output if name]
    numbers = [each for each in node.attribute if each.type in (each.INT, each.INTS)]
    fault = dice.choice(["wiring", "attribute"])
    if fault == "wiring" and node.input and earlier:
        node.input[dice.randrange(len(node.input))] = dice.choice(earlier)
    elif fault == "attribute" and numbers:
        attribute = dice.choice(numbers)
        if attribute.ints:
            attribute.ints[dice.randrange(len(attribute.ints))] = dice.choice([0, 1, 2, 3])
        else:
            attribute.i = dice.choice([0, 1, 2, 5])
    else:
        return None
    onnx.save(model, str(target))
    return f"{fault} of #{position} {node.op_type}"


def run(path: Path) -> None:
    try:
        if path.suffix == ".tflite":
            kernels = interpreter.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
            runner = interpreter.Interpreter(str(path), experimental_op_resolver_type=kernels)
            runner.allocate_tensors()
            runner.invoke()
        else:
            onnxruntime.set_default_logger_severity(4)
            options = onnxruntime.SessionOptions()
            # Higher levels pad channels, which hides some faults.
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
            session = onnxruntime.InferenceSession(str(path), options)
            types: dict[str, Any] = {"tensor(float)": numpy.float32, "tensor(int32)": numpy.int32}
            session.run(None, {each.name: numpy.ones(each.shape, types.get(each.type, numpy.int64))
                               for each in session.get_inputs()})
    except Exception as error:
        path.with_suffix(".txt").write_text(str(error))
        sys.exit(1)


def refusal_of(path: Path) -> str | None:
    """In a process of its own, because a runtime may abort."""
    reason = path.with_suffix(".txt")
    reason.write_text("it aborted")
    process = multiprocessing.Process(target=run, args=(path,))
    process.start()
    process.join()
    return " ".join(reason.read_text().split())[-200:] if process.exitcode else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--tomo", default="build/release/bin/tomo")
    parser.add_argument("--count", type=int, default=20, help="variants of each model")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for source in arguments.models:
            dice = random.Random(f"{arguments.seed} {source.name}")
            target = Path(scratch) / source.name
            damage = damage_tflite if source.suffix == ".tflite" else damage_onnx
            faults = filter(None, (damage(source, target, dice) for _ in range(20 * arguments.count)))
            for _, fault in zip(range(arguments.count), faults):
                done = subprocess.run([arguments.tomo, "check", target, "--json"], capture_output=True, check=False)
                errors = [problem["message"] for problem in json.loads(done.stdout)["problems"]
                          if problem["severity"] == "error" and problem["code"] in OPERATOR_CODES]
                refusal = refusal_of(target)
                verdict = ("found" if errors else "missed") if refusal else "false error" if errors else "runs"
                tally[verdict] += 1
                if verdict in ("missed", "false error"):
                    print(f"{verdict}: {source.name}, {fault}: {refusal or errors[0]}", flush=True)
    print(dict(tally))
    return int(tally["false error"] > 0)


if __name__ == "__main__":
    sys.exit(main())
