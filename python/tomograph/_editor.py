"""The edits of `tomo edit`, with a method for each flag."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Union

import numpy as np
import numpy.typing as npt

from . import _core
from ._calls import Call, Path
from ._items import Node, Tensor, Weight

if TYPE_CHECKING:
    from ._model import Model

NodeName = Union[Node, str]
TensorName = Union[Tensor, Node, str]
WeightName = Union[Weight, str]
Content = Union[bytes, Path]
Sizes = Sequence[Union[int, str, None]]


def _json(value: object) -> str:
    return json.dumps(value, default=lambda held: held.tolist())


def _names(items: Iterable[object]) -> str:
    return _json([str(item) for item in ([items] if isinstance(items, str) else items)])


def _numbers(values: npt.ArrayLike) -> list[Any]:
    return list(np.ravel(values).tolist())


def _array(values: npt.ArrayLike | Path) -> object:
    return values if isinstance(values, (str, os.PathLike)) else np.asarray(values)


class Editor:
    """Each method makes its edit at once and returns the editor. One that raises has changed nothing."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._editing = _core.Editing(model._native)

    @property
    def model(self) -> Model:
        """The model after the edits so far, as `save` would write it."""
        return self._model

    def _make(self, call: Call) -> Editor:
        self._editing = call.perform(lambda native: native.edit(self._editing))
        self._model = type(self._model)(self._editing.model)
        return self

    def _flag(self, name: str, *values: object, **options: object) -> Editor:
        return self._make(Call("edit").flag(name, *values).options(**options))

    def _repeated(self, name: str, uses: Iterable[Sequence[object]]) -> Editor:
        call = Call("edit")
        for values in uses:
            call.flag(name, *values)
        return self._make(call)

    def save(self, path: Path, *, allow_errors: bool = False) -> None:
        """Writes the model. Raises, and writes nothing, if the edits have brought new errors."""
        call = Call("edit").options(output=path, allow_errors=allow_errors)
        self._editing = call.perform(lambda native: native.save(self._editing))

    def save_recipe(self, path: Path) -> None:
        """Writes the edits so far as a recipe."""
        Call("edit").options(save_recipe=path).perform(lambda native: native.save_recipe(self._editing))

    def recipe(self, path: Path) -> Editor:
        return self._flag("recipe", path)

    def rename(self, old: Node | Tensor | Weight | str, new: str) -> Editor:
        """A name is that of a node, or else of a weight, tensor or graph."""
        return self._flag("rename_tensor" if isinstance(old, Tensor) else "rename", old, new)

    def rename_all(self, names: Mapping[str, str]) -> Editor:
        """Many renames, in one pass over the file."""
        return self._repeated("rename", names.items())

    def rename_tensor(self, old: TensorName, new: str) -> Editor:
        return self._flag("rename_tensor", old, new)

    def rename_graph(self, old: str, new: str) -> Editor:
        return self._flag("rename_graph", old, new)

    def rename_model(self, new: str) -> Editor:
        return self._flag("rename_model", new)

    def set_attr(self, node: NodeName, key: str, value: object) -> Editor:
        return self._flag("set_attr", node, key, _json(value))

    def remove_attr(self, node: NodeName, key: str) -> Editor:
        return self._flag("remove_attr", node, key)

    def set_property(self, key: str, value: object) -> Editor:
        return self._flag("set_property", key, _json(value))

    def remove_property(self, key: str) -> Editor:
        return self._flag("remove_property", key)

    def set_metadata(self, name: str, content: Content) -> Editor:
        """`content` is bytes, or the path of a file."""
        return self._flag("set_metadata", name, content)

    def remove_metadata(self, name: str) -> Editor:
        return self._flag("remove_metadata", name)

    def set_weight(
        self, weight: WeightName, values: npt.ArrayLike | Path, *, logical: bool | None = None, real: bool | None = None
    ) -> Editor:
        """The shape and type of `values` tell their layout and whether they are real, unless the keywords do."""
        return self._flag(
            "set_weight", weight, _array(values),
            logical=logical, stored_layout=logical is False, real=real, stored_values=real is False,
        )

    def replace_weight(self, weight: WeightName, values: npt.ArrayLike | Path) -> Editor:
        """Real values of any shape."""
        return self._flag("replace_weight", weight, _array(values))

    def set_value(
        self, weight: WeightName, position: int | Sequence[int], value: float, *, logical: bool = False,
        real: bool = False,
    ) -> Editor:
        return self._flag("set_value", weight, position, value, logical=logical, real=real)

    def overwrite(self, offset: int, content: bytes, *, file: str | None = None) -> Editor:
        return self._flag("overwrite", offset, content.hex(), file=file)

    def replace_partition(self, index: int, content: Content) -> Editor:
        return self._flag("replace_partition", index, content)

    def add_partition(self, type: int, content: Content) -> Editor:
        return self._flag("add_partition", type, content)

    def remove_partition(self, index: int) -> Editor:
        return self._flag("remove_partition", index)

    def move_partition(self, index: int, to: int) -> Editor:
        return self._flag("move_partition", index, to)

    def replace_kernel(self, name: str, code: Content) -> Editor:
        return self._flag("replace_kernel", name, code)

    def repair(self, code: str | None = None) -> Editor:
        return self._flag("repair") if code is None else self._flag("repair_only", code)

    def remove_node(self, *nodes: NodeName) -> Editor:
        """Results that are still used become inputs."""
        return self._repeated("remove_node", ([node] for node in nodes))

    def bypass(self, *nodes: NodeName) -> Editor:
        """The users of each node read its first input."""
        return self._repeated("bypass", ([node] for node in nodes))

    def insert(self, after: TensorName, operator: str, name: str, **constants: npt.ArrayLike) -> Editor:
        """`operator` is text such as "MUL(_, @factor)", in which "@factor" is the keyword `factor`."""
        return self._make(Call("edit").arrays(constants).flag("insert", after, operator, name))

    def replace(self, node: NodeName, operator: str, **constants: npt.ArrayLike) -> Editor:
        """Another operator, given as for `insert`, computes the node's results."""
        return self._make(Call("edit").arrays(constants).flag("replace", node, operator))

    def rewire(self, node: NodeName, index: int, tensor: TensorName) -> Editor:
        return self._flag("rewire", node, index, tensor)

    def drop_unused(self) -> Editor:
        return self._flag("drop_unused")

    def extract(self, inputs: Iterable[TensorName], outputs: Iterable[TensorName]) -> Editor:
        """Keeps the part between the tensors. An empty list stands for the present inputs or outputs."""
        return self._flag("extract", _names(inputs), _names(outputs))

    def keep_to(self, *tensors: TensorName) -> Editor:
        return self._flag("keep_to", _names(tensors))

    def keep_from(self, *tensors: TensorName) -> Editor:
        return self._flag("keep_from", _names(tensors))

    def expose(self, tensor: TensorName) -> Editor:
        return self._flag("expose", tensor)

    def set_inputs(self, *tensors: TensorName) -> Editor:
        return self._flag("set_inputs", _names(tensors))

    def set_outputs(self, *tensors: TensorName) -> Editor:
        return self._flag("set_outputs", _names(tensors))

    def set_shape(self, input: TensorName, shape: Sizes) -> Editor:
        """None is an open size. In ONNX, a name such as "batch" is one too."""
        return self._flag("set_shape", input, list(shape))

    def set_shapes(self, shapes: Mapping[str, Sizes]) -> Editor:
        """For inputs whose sizes must change together."""
        return self._repeated("set_shape", ((name, list(shape)) for name, shape in shapes.items()))

    def set_batch(self, size: int | str | None) -> Editor:
        return self._flag("set_batch", [size])

    def set_type(self, tensor: TensorName, dtype: npt.DTypeLike) -> Editor:
        return self._flag("set_type", tensor, np.dtype(dtype).name)

    def set_scale(
        self, tensor: TensorName, scales: npt.ArrayLike, zero_points: npt.ArrayLike, *, keep_codes: bool = False
    ) -> Editor:
        return self._flag("set_scale", tensor, _numbers(scales), _numbers(zero_points), keep_codes=keep_codes)

    def set_key(self, tensor: TensorName, key: str) -> Editor:
        """The signature key of an input or an output."""
        return self._flag("set_key", tensor, key)

    def set_signature(self, key: str, *, graph: int | None = None) -> Editor:
        return self._flag("set_signature", key, graph=graph)

    def set_origins(self, node: NodeName, names: Iterable[str]) -> Editor:
        return self._flag("set_origins", node, _names(names))

    def set_plan(self, node: NodeName, offsets: Sequence[int]) -> Editor:
        return self._flag("set_plan", node, list(offsets))

    def replan(self, *, target: str | None = None, reorder: bool = False) -> Editor:
        return self._flag("replan", target=target, reorder=reorder)

    def strip_origins(self) -> Editor:
        return self._flag("strip_origins")

    def strip_plan(self) -> Editor:
        return self._flag("strip_plan")

    def encrypt(self, key: bytes, cipher: str = "AES-GCM") -> Editor:
        return self._flag("encrypt", cipher, new_key_file=bytes(key))

    def change_key(self, key: bytes) -> Editor:
        return self._flag("change_key", new_key_file=bytes(key))

    def decrypt(self) -> Editor:
        return self._flag("decrypt")

    def split(self) -> Editor:
        return self._flag("split")

    def join(self) -> Editor:
        return self._flag("join")

    def convert(self, format: str) -> Editor:
        """Between "tflite" and "circle"."""
        return self._flag("convert", format)
