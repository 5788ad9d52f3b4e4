"""Runs edited and extracted TFLite models in TensorFlow's own interpreter. Optional, and not part of CI.

    micromamba create -y -p /tmp/tf -c conda-forge tensorflow-cpu
    /tmp/tf/bin/python tests/interpreter/check.py build/release/bin/tomo [MODEL.tflite...]

With no model it takes the sample. A model that the interpreter cannot run unedited is skipped.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import tensorflow as tf

TOMO = sys.argv[1]


def run(path, given=None):
    """The outputs in order, the inputs by name, and every tensor of the main graph that has a value, by name."""
    interpreter = tf.lite.Interpreter(
        str(path), experimental_preserve_all_tensors=True,
        experimental_op_resolver_type=tf.lite.experimental.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)
    interpreter.allocate_tensors()
    random = np.random.default_rng(1)
    inputs = {}
    for detail in interpreter.get_input_details():
        noise = random.uniform(0, 1 if detail["dtype"] == np.float32 else 9, detail["shape"]).astype(detail["dtype"])
        inputs[detail["name"]] = given[detail["name"]] if given else noise
        interpreter.set_tensor(detail["index"], inputs[detail["name"]])
    interpreter.invoke()
    tensors = {}
    for detail in interpreter.get_tensor_details():
        try:
            tensors[detail["name"]] = interpreter.get_tensor(detail["index"])
        except ValueError:
            pass  # Scratch tensors and resources hold no values.
    return [interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()], inputs, tensors


def equal(left, right):
    return len(left) == len(right) and all(a.tobytes() == b.tobytes() for a, b in zip(left, right))


def checks(model, folder, outputs, inputs, tensors):
    """Yields the name of each check, and whether it held."""
    def edit(*words):
        subprocess.run([TOMO, "edit", model, "--graph", "0", *words, "-o", folder / "edited.tflite"], check=True,
                       capture_output=True)
        return folder / "edited.tflite"

    nodes = json.loads(subprocess.check_output([TOMO, "nodes", model, "--json"]))["nodes"]
    counts = Counter(node["name"] for node in nodes if node["graph"] == 0)
    names = [name for name, count in counts.items() if count == 1 and name in tensors and name]
    yield "rename", equal(run(edit("--rename-tensor", "#0", "renamed, and longer than before"))[0], outputs)
    yield "drop unused", equal(run(edit("--drop-unused"))[0], outputs)
    if len(names) < 3:
        return
    early, late = names[len(names) // 3], names[2 * len(names) // 3 - 1]
    yield "expose", equal(run(edit("--expose", late))[0], outputs + [tensors[late]])
    known = tensors | inputs
    yield "extract from the inputs", equal(run(edit("--extract", "", json.dumps([late])), known)[0], [tensors[late]])
    if early != late and len(inputs) == 1:
        try:
            part = edit("--extract", json.dumps([early]), json.dumps([late]))
        except subprocess.CalledProcessError as refusal:
            if b"depends on" not in refusal.stderr:
                raise
            return
        yield "extract from the middle", equal(run(part, known)[0], [tensors[late]])


def main():
    results = Counter()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        models = sys.argv[2:] or [folder / "sample.tflite"]
        subprocess.run([TOMO, "sample", "-o", folder / "sample.tflite"], check=True)
        for model in models:
            try:
                original = run(model)
            except (RuntimeError, ValueError) as error:
                print(f"{Path(model).name}: skipped: {str(error).splitlines()[0][:90]}")
                continue
            for check, held in checks(model, folder, *original):
                print(f"{Path(model).name}: {check}: {'equal' if held else 'DIFFERS'}")
                results[held] += 1
    print(f"{results[True]} equal bit for bit, {results[False]} differ")
    return 1 if results[False] or not results[True] else 0


if __name__ == "__main__":
    sys.exit(main())
