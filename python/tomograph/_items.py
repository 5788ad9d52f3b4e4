"""Nodes, tensors and weights. Their values are the columns of `tomo nodes`, `tomo tensors` and `tomo weights`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, overload

from . import _core
from ._calls import Array, UnknownName, array_of, raising

if TYPE_CHECKING:
    from ._model import Model

T = TypeVar("T")
Shape = tuple["int | None", ...]


class Column(Generic[T]):
    """A read-only attribute with the value of the column that has its name."""

    def __init__(self, convert: Callable[[Any], Any] = lambda value: value) -> None:
        self._convert = convert

    def __set_name__(self, owner: type[Item], name: str) -> None:
        self._key = name

    @overload
    def __get__(self, item: None, owner: type[Item]) -> Column[T]: ...

    @overload
    def __get__(self, item: Item, owner: type[Item]) -> T: ...

    def __get__(self, item: Item | None, owner: type[Item]) -> Any:
        if item is None:
            return self
        value = item.model._table(item._listing).cell(item.index, self._key)
        return None if value is None else self._convert(value)


@dataclass(frozen=True, repr=False)
class Item:
    model: Model
    index: int
    """Its position among its kind in the whole model."""

    _listing: ClassVar[str]
    name = Column[str]()

    def __str__(self) -> str:
        """As commands take it."""
        return self.name or f"#{self.index}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"


def _tensors(model: Model, indices: list[int | None]) -> list[Tensor | None]:
    return [None if index is None else Tensor(model, index) for index in indices]


class Node(Item):
    """An operator. A figure that is not known is None."""

    _listing = "nodes"
    title = Column[str]()
    type = Column[str]()
    kind = Column["str | None"]()
    graph = Column[int]()
    attributes = Column[dict[str, Any]]()
    input_names = Column[list[str]]()
    output_names = Column[list[str]]()
    parameters = Column["int | None"]()
    macs = Column["int | None"]()
    output_bytes = Column["int | None"]()
    kernel = Column["str | None"]()

    @property
    def inputs(self) -> list[Tensor | None]:
        """None stands for an input that is left out."""
        return _tensors(self.model, self.model._native.node_inputs(self.index))

    @property
    def outputs(self) -> list[Tensor | None]:
        return _tensors(self.model, self.model._native.node_outputs(self.index))

    @property
    def origins(self) -> list[str]:
        """The source operators that the file records."""
        return self.model._native.node_origins(self.index)


class Tensor(Item):
    """An input, a result or a constant. Its shape follows the model's assumptions, with None for an open size."""

    _listing = "tensors"
    graph = Column[int]()
    dtype = Column["str | None"]()
    shape = Column["Shape | None"](tuple)
    declared_shape = Column["tuple[int | str | None, ...] | None"](tuple)
    logical_shape = Column["Shape | None"](tuple)
    bytes = Column["int | None"]()
    inferred = Column["bool | None"]()
    scale = Column["float | list[float] | None"]()
    zero_point = Column["int | list[int] | None"]()

    @property
    def producer(self) -> Node | None:
        index = self.model._native.tensor_producer(self.index)
        return None if index is None else Node(self.model, index)

    @property
    def consumers(self) -> list[Node]:
        return [Node(self.model, index) for index in self.model._native.tensor_consumers(self.index)]

    @property
    def weight(self) -> Weight | None:
        index = self.model._native.tensor_weight(self.index)
        return None if index is None else Weight(self.model, index)


class Weight(Item):
    """The data of a constant tensor, with its type and shape as they are stored."""

    _listing = "weights"
    title = Column[str]()
    dtype = Column[str]()
    shape = Column[Shape](tuple)
    bytes = Column[int]()
    layout = Column["str | None"]()
    logical_shape = Column["Shape | None"](tuple)
    quantized = Column["bool | None"]()

    @property
    def tensor(self) -> Tensor | None:
        return _tensors(self.model, [self.model._native.weight_tensor(self.index)])[0]

    def numpy(self, *, logical: bool = False, dequantize: bool = False) -> Array:
        """A read-only array. It is the mapped file itself, unless the values have to be decoded."""
        with raising():
            return array_of(self.model._native.weight_values(self.index, logical, dequantize))


@dataclass(frozen=True)
class Graph:
    index: int
    name: str
    inputs: list[Tensor]
    outputs: list[Tensor]

    @staticmethod
    def _of(model: Model, index: int) -> Graph:
        name, *ports = model._native.graph(index)
        inputs, outputs = ([Tensor(model, each) for each in side if isinstance(each, int)] for side in ports)
        return Graph(index, name, inputs, outputs)


ItemType = TypeVar("ItemType", bound=Item)


class Items(Sequence[ItemType]):
    """A list that also takes every name that `tomo` takes."""

    def __init__(self, model: Model, kind: type[ItemType], find: Callable[[_core.Model, str], int]) -> None:
        self._model = model
        self._kind = kind
        self._find = find

    def _indices(self) -> list[int]:
        return self._model._indices(self._kind._listing)

    def __len__(self) -> int:
        return len(self._indices())

    def __iter__(self) -> Iterator[ItemType]:
        return (self._kind(self._model, index) for index in self._indices())

    @overload
    def __getitem__(self, key: int | str) -> ItemType: ...

    @overload
    def __getitem__(self, key: slice) -> list[ItemType]: ...

    def __getitem__(self, key: int | str | slice) -> ItemType | list[ItemType]:
        if isinstance(key, slice):
            return [self._kind(self._model, index) for index in self._indices()[key]]
        if not isinstance(key, str):
            return self._kind(self._model, self._indices()[key])
        with raising():
            return self._kind(self._model, self._find(self._model._native, key))

    def __contains__(self, key: object) -> bool:
        if not isinstance(key, str):
            return isinstance(key, self._kind) and key.model is self._model
        try:
            return bool(self[key])
        except UnknownName:
            return False

    def __repr__(self) -> str:
        return f"<{len(self)} {self._kind._listing}>"
