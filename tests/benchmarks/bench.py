"""What the benchmarks share: generated models, measured processes and the printed table."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Cost:
    cpu: float
    wall: float
    mebibytes: float


def median_of(costs):
    return Cost(*(sorted(figures)[len(costs) // 2] for figures in zip(*(vars(cost).values() for cost in costs))))


class Bench:
    def __init__(self, options):
        self.options = options
        self.work = options.work
        self.tomo = options.build / "bin/tomo"
        self.missed = 0
        self.work.mkdir(parents=True, exist_ok=True)

    def model(self, shape, operators, suffix="circle", flat=False):
        path = self.work / f"{shape}{operators}{'flat' * flat}.{suffix}"
        if not path.exists():
            command = [sys.executable, Path(__file__).with_name("make_model.py"), shape, str(operators), path]
            subprocess.run(command + ["--flat"] * flat, check=True, stdout=subprocess.DEVNULL)
        return path

    def once(self, command, statuses):
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            raise subprocess.CalledProcessError(process.returncode, command)
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024)

    def cost(self, *command, statuses=(0,), runs=3):
        """The median of each figure, for the whole process."""
        return median_of([self.once(command, statuses) for _ in range(runs)])

    def drawn(self, model, *flags, runs=3, build=None):
        window = (build or self.options.build) / "bin/tomograph"
        return self.cost(window, model, *flags, "--screenshot", self.work / "window.png", runs=runs)

    def probe(self, *arguments):
        command = [self.options.build / "tests/tomograph_probe", *map(str, arguments)]
        figures = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        if "error" in figures:
            raise RuntimeError(figures["error"])
        return figures

    def report(self, what, figure, unit, most=None, least=None):
        target = ""
        if most is not None or least is not None:
            holds = figure <= most if least is None else figure >= least
            self.missed += not holds
            target = f"≤ {shown(most)}" if least is None else f"≥ {shown(least)}"
            target += "" if holds else " **missed**"
        print(f"| {what} | {shown(figure)} {unit} | {target} |", flush=True)


def shown(figure):
    return f"{figure:.0f}" if figure >= 100 else f"{figure:.3g}"


def warm(path: Path):
    """Brings a file into the page cache, so that the disk is not what is measured."""
    with path.open("rb") as file:
        while file.read(1 << 24):
            pass
