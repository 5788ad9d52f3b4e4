"""python_open.py tomograph|onnx MODEL WEIGHT opens a model and sums one weight. It prints what that took, as JSON."""

import importlib
import json
import re
import sys
import time
from pathlib import Path

import numpy


def mebibytes(key):
    return int(re.search(rf"{key}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


tool, path, name = sys.argv[1:]
start = time.perf_counter()
module = importlib.import_module(tool)
imported, before = time.perf_counter(), mebibytes("VmRSS")
if tool == "onnx":
    model = module.load(path)
    values = module.numpy_helper.to_array(next(each for each in model.graph.initializer if each.name == name))
else:
    model = module.open(path)
    values = model.weights[name].numpy()
total = float(numpy.sum(values, dtype=float))
print(json.dumps({"import": imported - start, "seconds": time.perf_counter() - imported, "sum": total,
                  "peak": mebibytes("VmHWM"), "added": mebibytes("VmHWM") - before}))
