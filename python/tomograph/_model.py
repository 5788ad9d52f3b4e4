"""An open model. Its methods are the commands of `tomo`, and their keywords are the commands' flags."""

from __future__ import annotations

import functools
import os
import pathlib
from collections.abc import Mapping, Sequence
from typing import Any, Union

import numpy as np
import numpy.typing as npt

from . import _core
from ._calls import Array, Call, Listing, Path, array_of
from ._editor import Editor
from ._items import Graph, Items, Node, Tensor, Weight

Assumptions = Mapping[str, Union[int, Sequence[Union[int, None]]]]
Input = Union[npt.ArrayLike, Path]
Inputs = Union[Mapping[str, Input], Array, Path]
Values = Union["Model", Path, Mapping[str, Array]]


@functools.cache
def _add_fonts() -> None:
    """A report measures its text, and a server may have no font."""
    for font in sorted(pathlib.Path(__file__).with_name("fonts").glob("*.ttf")):
        _core.add_font(str(font))


class Model:
    """A model never changes, so threads may share it. `tomograph.open` makes one, and `edit` a changed one."""

    def __init__(self, native: _core.Model, assume: Assumptions | None = None) -> None:
        self._native = native
        self._assume = dict(assume or {})
        self._tables: dict[str, _core.Table] = {}
        self._listed: dict[str, list[int]] = {}

    def _call(self, command: str, *others: object) -> Call:
        return Call(command, self._native, *map(_native_of, others)).pairs("assume", self._assume)

    def _table(self, command: str) -> _core.Table:
        if command not in self._tables:
            self._tables[command] = self._call(command).perform(lambda call: call.table(command))
        return self._tables[command]

    def _indices(self, command: str) -> list[int]:
        if command not in self._listed:
            self._listed[command] = self._table(command).indices()
        return self._listed[command]

    @property
    def format(self) -> str:
        """As in `tomo info --json`, such as "om" or "tflite"."""
        return self._native.format

    @property
    def name(self) -> str:
        return self._native.name

    @property
    def path(self) -> str:
        """Empty for a model that is not on disk."""
        return self._native.path

    @property
    def is_damaged(self) -> bool:
        """Whether a part of it could not be read. `check` tells more."""
        return self._native.is_damaged

    @property
    def graphs(self) -> list[Graph]:
        """The main one first."""
        return [Graph._of(self, index) for index in range(self._native.graph_count)]

    @property
    def inputs(self) -> list[Tensor]:
        return Graph._of(self, 0).inputs if self._native.graph_count else []

    @property
    def outputs(self) -> list[Tensor]:
        return Graph._of(self, 0).outputs if self._native.graph_count else []

    @property
    def nodes(self) -> Items[Node]:
        return Items(self, Node, _core.Model.find_node)

    @property
    def tensors(self) -> Items[Tensor]:
        return Items(self, Tensor, _core.Model.find_tensor)

    @property
    def weights(self) -> Items[Weight]:
        return Items(self, Weight, _core.Model.find_weight)

    def assuming(self, sizes: Assumptions) -> Model:
        """The same model, with the shapes of inputs or the sizes of named dimensions taken for granted."""
        model = Model(self._native, {**self._assume, **sizes})
        model._call("info").perform(_core.Call.open)
        return model

    def info(self, *, graph: int | None = None) -> Listing:
        """The summary: a verdict, totals, inputs, outputs and properties."""
        return self._call("info").options(graph=graph).listing()

    def costs(self, *, match: str | None = None, graph: int | None = None) -> Listing:
        """`tomo nodes`: each node's parameters, MACs and output bytes, and the totals by type."""
        return self._call("nodes").options(match=match, graph=graph).listing()

    def weight_statistics(self, *, sha256: bool = False, graph: int | None = None) -> Listing:
        """`tomo weights --stats`."""
        return self._call("weights").options(stats=True, sha256=sha256, graph=graph).listing()

    def scales(self, *, graph: int | None = None) -> Listing:
        """Scales and zero points, and their outliers."""
        return self._call("scales").options(graph=graph).listing()

    def partitions(self, *, depth: int | None = None, sizes: bool = False, graph: int | None = None) -> Listing:
        """What every byte belongs to."""
        return self._call("partitions").options(depth=depth, sizes=sizes, graph=graph).listing()

    def origins(self, source: Model | Path | None = None, *, graph: int | None = None) -> Listing:
        """The source operators of each node. With the source model, those that are not recorded are inferred."""
        return self._call("origins").options(source=_native_of(source), graph=graph).listing()

    def plan(self, *, graph: int | None = None) -> Listing:
        """The order of execution, and the memory that it needs."""
        return self._call("plan").options(graph=graph).listing()

    def backends(
        self, *, part: Path | None = None, conn: Path | None = None, streams: bool = False, cut: str | None = None,
        merge_islands: bool = False, output: Path | None = None, graph: int | None = None,
    ) -> Listing:
        """Where each node runs. With `part`, `output` is a folder for the pieces."""
        return self._call("backends").options(
            part=part, conn=conn, streams=streams, cut=cut, merge_islands=merge_islands, output=output, graph=graph
        ).listing()

    def check(
        self, *, weights: bool = False, soc: str | None = None, max_arena: int | str | None = None,
        max_file_size: int | str | None = None, max_macs: int | str | None = None,
        operators: Sequence[str] | None = None, graph: int | None = None,
    ) -> Listing:
        """What is wrong with the model. A problem is an entry of the result, and no exception."""
        return self._call("check").options(
            weights=weights, soc=soc, max_arena=max_arena, max_file_size=max_file_size, max_macs=max_macs,
            operators=operators, graph=graph,
        ).listing()

    def advise(self, *, profile: Path | None = None, graph: int | None = None) -> Listing:
        """What is worth changing, the largest first."""
        return self._call("advise").options(profile=profile, graph=graph).listing()

    def diff(self, other: Model | Path, *, all: bool = False, graph: int | None = None) -> Listing:
        """What differs, from this model to the other."""
        return Call("diff", self._native, _native_of(other)).options(all=all, graph=graph).listing()

    def search(self, query: str, *, graph: int | None = None) -> Listing:
        """Takes a query such as "type:Conv2D macs>1M"."""
        return self._call("search").options(query=query, graph=graph).listing()

    def numbers(self, path: Path, *, graph: int | None = None) -> Listing:
        """Matches a CSV file of your own figures to the nodes."""
        return self._call("numbers").flag("from", path).options(graph=graph).listing()

    def profile(self, path: Path, *, against: Path | None = None, graph: int | None = None) -> Listing:
        """Time by node, from a profiler's file or folder."""
        return self._call("profile").flag("from", path).options(against=against, graph=graph).listing()

    def run(
        self, inputs: Inputs | None = None, *, all: bool = False, seed: int | None = None,
        pixels: tuple[float, float] | None = None, runtime: str | None = None,
    ) -> dict[str, Array]:
        """The outputs, or with `all` every result, from the vendor's runtime. An input that is left out is noise."""
        call = _with_inputs(self._call("run"), inputs).options(all=all, seed=seed, pixels=pixels, runtime=runtime)
        return {name: array_of(values) for name, values in call.perform(_core.Call.run).items()}

    def accuracy(
        self, reference: Values, inputs: Inputs | None = None, *, values: Values | None = None,
        reference_values: Values | None = None, tolerance: float | None = None, all_metrics: bool = False,
        seed: int | None = None, pixels: tuple[float, float] | None = None, runtime: str | None = None,
    ) -> Listing:
        """Compares each result with the reference's, and names the first bad node. A side without values is run."""
        return _with_inputs(self._call("accuracy"), inputs).options(
            reference=_native_of(reference), values=_native_of(values), reference_values=_native_of(reference_values),
            tolerance=tolerance, all_metrics=all_metrics, seed=seed, pixels=pixels, runtime=runtime,
        ).listing()

    def report(
        self, path: Path, *, profile: Path | None = None, reference: Values | None = None,
        values: Values | None = None, reference_values: Values | None = None, inputs: Inputs | None = None,
        tolerance: float | None = None,
    ) -> None:
        """Writes one HTML page to share."""
        _add_fonts()
        _with_inputs(self._call("report"), inputs).options(
            output=path, profile=profile, reference=_native_of(reference), values=_native_of(values),
            reference_values=_native_of(reference_values), tolerance=tolerance,
        ).listing()

    def export(
        self, path: Path, *, tensor: Weight | str | None = None, weights: bool = False, partition: int | None = None,
        kernel: str | None = None, aipp: bool = False, logical: bool = False, dequantize: bool = False,
        layout: str | None = None, from_layout: str | None = None, slice: str | None = None,
    ) -> None:
        """Writes one of `tensor`, `weights`, `partition`, `kernel` and `aipp` to a file."""
        self._call("export").options(
            output=path, tensor=tensor, weights=weights, partition=partition, kernel=kernel, aipp=aipp, logical=logical,
            dequantize=dequantize, layout=layout, from_layout=from_layout, slice=slice,
        ).listing()

    def edit(self) -> Editor:
        """Starts a series of edits. This model stays as it is."""
        return Editor(self)

    def __repr__(self) -> str:
        return f"<Model {self.path or self.name!r}, {self.format}>"

    def _repr_html_(self) -> str:
        return self._call("info").perform(lambda call: call.html("info"))


def _native_of(value: object) -> object:
    return value._native if isinstance(value, Model) else value


def _with_inputs(call: Call, inputs: Inputs | None) -> Call:
    def given(value: Any) -> object:
        return value if isinstance(value, (str, os.PathLike)) else np.asarray(value)

    if isinstance(inputs, Mapping):
        return call.pairs("input", {name: given(value) for name, value in inputs.items()})
    return call if inputs is None else call.flag("input", given(inputs))


def open(
    source: Path | bytes, *, key: bytes | None = None, key_file: Path | None = None, assume: Assumptions | None = None
) -> Model:
    """Opens a file, a package's folder, or a file's content. A damaged model opens with a warning."""
    call = Call("info", source).options(key_file=key_file if key is None else key).pairs("assume", assume)
    return Model(call.perform(_core.Call.open), assume)


def sample(path: Path) -> Model:
    """Writes a small model and opens it. The name ends in .om, .mindir, .circle or .tflite."""
    Call("sample").options(output=path).listing()
    return open(path)


def stages(folder: Path) -> Listing:
    """What each stage of a compiler did, from a folder of its graphs."""
    return Call("stages", folder).listing()


def runtimes(*, install: str | None = None) -> Listing:
    """The vendors' runtimes that `Model.run` finds. `install` first sets one up, or "all"."""
    return Call("runtimes").options(install=install).listing()
