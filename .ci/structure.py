#!/usr/bin/python3
"""Checks the three rules of docs/architecture.md that a compiler cannot. Exits with 1 if one is broken."""

import argparse
import graphlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

PRODUCT = ("app", "core", "python", "ui")
FORMATS = PurePosixPath("core/formats")
PLATFORM = PurePosixPath("core/platform")

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\w)[uUL]?'(?:\\.[^'\n]*|[^'\\\n])'""",
    re.DOTALL,
)
PROJECT_INCLUDE = re.compile(r'^[ \t]*#\s*include\s*"([^"]+)"', re.MULTILINE)
FORMAT_NAME = re.compile(
    r"(?i:mindir|mindspore|mslite|nnpackage|onnx|tflite)"
    r"|(?:(?<![A-Za-z])(?:om|circle|OM)|(?<![A-Z])(?:Om|Circle))(?![a-z]|(?<=M)[A-Z])"
    r"|core/formats/\w+/"
)
POSIX_HEADER = re.compile(
    r"#\s*include\s*<(?:(?:sys|linux)/\w+|dirent|dlfcn|fcntl|grp|malloc"
    r"|poll|pthread|pwd|signal|spawn|termios|unistd)\.h>"
)
# Qt's headers declare many of these, so a call needs no include of its own. Common words count only after "::".
POSIX_CALL = re.compile(
    r"(?<![\w.>:])(?:::)?(?:v?fork|exec[lv]p?e?|posix_\w+|waitpid|mmap|munmap|madvise|msync|f(?:data)?sync|ftruncate"
    r"|f?ch(?:mod|own)|[fl]stat|isatty|ioctl|fcntl|sigaction|sysconf|getpid|gete?[ug]id|[sg]etrlimit|getrusage"
    r"|f?(?:get|set|list)xattr|dlopen|mkstemp|umask|realpath)\s*\("
    r"|(?<![\w>])::(?:open|close|read|write|stat|link|unlink|rename|kill|pipe|access|_exit)\s*\("
)


@dataclass(frozen=True)
class Source:
    path: PurePosixPath
    code: str  # Without comments, but with its line breaks.

    def where(self, match: re.Match[str]) -> str:
        line = self.code.count("\n", 0, match.start()) + 1
        return f"{self.path}:{line}"


def without_comments(text: str) -> str:
    return COMMENT_OR_LITERAL.sub(lambda found: "\n" * found[0].count("\n") if found[0][0] == "/" else found[0], text)


def read_sources(root: Path) -> list[Source]:
    return [
        Source(PurePosixPath(path.relative_to(root)), without_comments(path.read_text("utf-8-sig", "replace")))
        for top in PRODUCT
        for path in sorted((root / top).rglob("*"))
        if path.suffix in (".cpp", ".h", ".inc")
    ]


def include_cycles(sources: list[Source]) -> Iterator[str]:
    """Each cycle between folders, with one include for each of its steps."""
    known = {source.path for source in sources}
    uses: dict[PurePosixPath, dict[PurePosixPath, str]] = {}
    for source in sources:
        for match in PROJECT_INCLUDE.finditer(source.code):
            included = PurePosixPath(match[1])
            if ".." in included.parts:
                yield f"{source.where(match)}: name {included} from the project's root"
            elif included in known and included.parent != source.path.parent:
                step = f"{source.where(match)} includes {included}"
                uses.setdefault(source.path.parent, {}).setdefault(included.parent, step)
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            return
        except graphlib.CycleError as error:
            cycle = error.args[1][::-1]
            steps = [uses[folder][used] for folder, used in zip(cycle, cycle[1:])]
            yield "an include cycle between folders:\n    " + "\n    ".join(steps)
            del uses[cycle[0]][cycle[1]]


def found_outside(sources: list[Source], folder: PurePosixPath, *patterns: re.Pattern[str]) -> Iterator[str]:
    for source in sources:
        if not source.path.is_relative_to(folder):
            for pattern in patterns:
                for match in pattern.finditer(source.code):
                    yield f'{source.where(match)}: "{match[0]}" belongs in {folder}'


def violations(root: Path) -> list[str]:
    sources = read_sources(root)
    if not sources:
        return [f"{root} holds no sources"]
    return [
        *include_cycles(sources),
        *found_outside(sources, FORMATS, FORMAT_NAME),
        *found_outside(sources, PLATFORM, POSIX_HEADER, POSIX_CALL),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).resolve().parent.parent)
    found = violations(parser.parse_args().root)
    for violation in found:
        print(violation)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
