"""Reads, checks, edits and runs compiled neural-network models: OM, MindIR, Circle, TFLite and ONNX."""

import os
import sys

from . import _core
from ._calls import Error, Note, UnknownName
from ._editor import Editor
from ._items import Graph, Items, Node, Tensor, Weight
from ._model import Model, open, runtimes, sample, stages

__all__ = [
    "Editor", "Error", "Graph", "Items", "Model", "Node", "Note", "Tensor", "UnknownName", "Weight",
    "open", "runtimes", "sample", "stages",
]
__version__: str = _core.version

_core.start(os.path.join(os.path.dirname(__file__), "lib"), sys.executable)
# A child of multiprocessing would otherwise wait for worker threads that it does not have.
os.register_at_fork(before=_core.end_threads)
