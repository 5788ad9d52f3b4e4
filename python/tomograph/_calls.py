"""Python's values as the arguments of a `tomo` command, and its messages as exceptions and warnings."""

from __future__ import annotations

import inspect
import io
import json
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, Union

import numpy as np
import numpy.typing as npt

from . import _core

Array = npt.NDArray[Any]
Path = Union[str, "os.PathLike[str]"]
Listing = dict[str, Any]
T = TypeVar("T")


class Error(Exception):
    """Why something was not done. `code` is stable; `file` and `offset` say where, if that is known."""

    def __init__(self, message: str, code: str = "", file: str = "", offset: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.file = file
        self.offset = offset

    def __str__(self) -> str:
        return str(self.args[0])


class UnknownName(Error, KeyError):
    """Nothing in the model has this name."""


class Note(UserWarning):
    """What `tomo` would say on standard error: damage, an assumption, or what an edit also changed."""


def warn(notes: Iterable[str]) -> None:
    """The warnings point to the first line outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for note in notes:
        warnings.warn(note, Note, stacklevel=level)


@contextmanager
def raising(explain: Callable[[str], str] = str) -> Iterator[None]:
    try:
        yield
    except _core.Failure as failure:
        message, code, file, offset = failure.args
        raise (UnknownName if code == "unknown-name" else Error)(explain(message), code, file, offset) from None


def array_of(values: _core._Values) -> Array:
    data, dtype, shape, notes = values
    warn(notes)
    array: Array = data.view(dtype).reshape(shape) if dtype else np.load(io.BytesIO(data.data))
    array.flags.writeable = False
    return array


class Call:
    """One use of a command. Models, arrays and bytes stay in memory, under names that stand for paths."""

    def __init__(self, command: str, *models: object) -> None:
        self._command = command
        self._models: dict[str, _core.Model] = {}
        self._files: dict[str, bytes] = {}
        self._options: list[tuple[str, list[str]]] = [("--json", [])]
        self._paths = [self.word(model) for model in models]

    def word(self, value: object) -> str:
        if isinstance(value, _core.Model):
            name = value.path or "<model>"
            while self._models.setdefault(name, value) is not value:
                name += "'"
            return name
        if isinstance(value, np.ndarray):
            name = f"<array {len(self._files) + 1}>"
            self.arrays({name: value})
            return name
        if isinstance(value, Mapping):
            file = io.BytesIO()
            np.savez(file, **value)
            return self._hold(f"<arrays {len(self._files) + 1}>.npz", file.getvalue())
        if isinstance(value, (bytes, bytearray, memoryview)):
            return self._hold(f"<bytes {len(self._files) + 1}>", bytes(value))
        if isinstance(value, (list, tuple)):
            return ",".join("-1" if each is None else self.word(each) for each in value)
        text = os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)
        if re.search("[\0\ud800-\udfff]", text):
            raise Error(f"{text!r} is not valid text.")
        return text

    def _hold(self, name: str, content: bytes) -> str:
        self._files[name] = content
        return name

    def arrays(self, arrays: Mapping[str, npt.ArrayLike]) -> Call:
        for name, values in arrays.items():
            file = io.BytesIO()
            np.save(file, values, allow_pickle=False)
            self._hold(name, file.getvalue())
        return self

    def flag(self, name: str, *values: object) -> Call:
        self._options.append(("--" + name.replace("_", "-"), [self.word(value) for value in values]))
        return self

    def options(self, **values: object) -> Call:
        """True is a bare flag. None and False are left out."""
        for name, value in values.items():
            if value is True:
                self.flag(name)
            elif value is not None and value is not False:
                self.flag(name, value)
        return self

    def pairs(self, name: str, values: Mapping[str, object] | None) -> Call:
        for key, value in (values or {}).items():
            self.flag(name, f"{key}={self.word(value)}")
        return self

    def _in_python_words(self, text: str) -> str:
        flags = _core.flags_of(self._command)
        return re.sub(r"--[a-z-]+", lambda flag: flag[0][2:].replace("-", "_") if flag[0] in flags else flag[0], text)

    def perform(self, step: Callable[[_core.Call], T]) -> T:
        call = _core.Call(self._paths, self._options, self._models, self._files)
        # A refused save has told its reasons as notes.
        with raising(lambda message: self._in_python_words("\n".join([message, *call.notes]))):
            result = step(call)
        warn(map(self._in_python_words, call.notes))
        return result

    def listing(self) -> Listing:
        listing: Listing = json.loads(self.perform(lambda call: call.json(self._command)))
        return listing
