#!/usr/bin/python3
"""Measures a release build against its targets, each beside its peer in the same run, and prints Markdown tables.

Needs `packaging/quickstart install benchmark`, `cmake --build --preset release`, and about 8 GB in the work folder.
"""

import argparse
import os
import sys
import time
from pathlib import Path

import numpy

from bench import ROOT, Bench, warm
from release import kokoro, peers, python, release
from values import values

FORMATS = ("om", "mindir", "circle")


def opening(bench):
    for suffix in FORMATS:
        deep = bench.drawn(bench.model("deep", 50000, suffix), "--expand-all")
        bench.report(f"deep 50000 .{suffix}, every node laid out", deep.cpu, "CPU s")
        bench.report("its peak memory", deep.mebibytes, "MiB", most=400)
        heavy = bench.drawn(bench.model("heavy", 50, suffix))
        bench.report(f"heavy 50 .{suffix} (1.5 GB)", heavy.wall, "s", most=0.5)
        bench.report("its peak memory", heavy.mebibytes, "MiB", most=200)
    frames = bench.probe("canvas", bench.model("deep", 50000), "--expand-all")
    bench.report("panning and zooming 50,000 nodes, slowest frame", frames["pan_ms"], "ms", most=16)


def plan(bench):
    model = bench.model("deep", 50000, "om")
    info = bench.cost(bench.tomo, "info", model).wall
    bench.report("`tomo info`, deep 50000 .om", info, "s")
    bench.report("`tomo plan`", bench.cost(bench.tomo, "plan", model).wall, "s", most=1.5 * info + 0.2)
    bench.report("panning the Plan view, slowest zoom", bench.probe("plan", model)["pan_ms"], "ms", most=16)


def packing(bench):
    def measure(name, path, basis, seconds, most=None):
        figures = bench.probe("packing", path)
        basis = basis or figures["peak"]
        bench.report(f"planning {name}", figures["seconds"], "CPU s", most=seconds)
        bench.report("its arena", figures["arena"] / basis, "×", most=most)
        if figures["largest_first"]:
            bench.report("the arena of largest-first", figures["largest_first"] / basis, "×")

    random, path = numpy.random.default_rng(1), bench.work / "blocks.csv"
    for life in (4, 40, 2000, 100000):
        steps = numpy.arange(100000)
        ends, sizes = steps + random.integers(2, life + 2, steps.size), 16 * random.integers(1, 4097, steps.size)
        numpy.savetxt(path, numpy.c_[steps, steps, ends, sizes], "%d", ",", header="id,lower,upper,size")
        measure(f"100,000 random blocks that live up to {life} steps, against the live peak", path, None, 5)
    for case in sorted(bench.options.packing.glob("*.*.csv")) if bench.options.packing else []:
        measure(f"{case.name}, against its capacity", case, int(case.suffixes[-2][1:]), 10, 1.10)


def numpy_speed(values):
    """GB/s for the figures that `tomo weights --stats` gives."""
    wide = "f4" if values.dtype == "f2" else None  # Sums overflow in float16.
    start = time.perf_counter()
    values.min(), values.max(), values.mean(dtype=wide), values.std(dtype=wide), numpy.count_nonzero(values)
    if values.dtype.kind == "f":
        numpy.isnan(values).sum(), numpy.isinf(values).sum()
    return values.nbytes / (time.perf_counter() - start) / 1e9


def statistics(bench):
    normal = numpy.random.default_rng(1).standard_normal(1 << 26, dtype="f4") * 20
    for name, factor in (("float32", 5), ("int8", 5), ("float16", 30)):
        path = bench.work / "values.bin"
        numpy.tile(normal.astype(name), 4 // numpy.dtype(name).itemsize).tofile(path)
        ours = bench.probe("statistics", path, name)
        peer = max(numpy_speed(numpy.memmap(path, name, "r")) for _ in range(1 if name == "float16" else 2))
        speed = ours[name]["gb_per_s"]
        bench.report(f"{name}: {speed:.3g} GB/s against NumPy's {peer:.2g}", speed / peer, "times", least=factor)
        read = ours["read_gb_per_s"]
        bench.report(f"against a plain read at {read:.3g} GB/s", speed / read, "times")


def editing(bench):
    for suffix in FORMATS:
        out = bench.work / f"edited.{suffix}"
        model = bench.model("heavy", 50, suffix)
        node = "main:" * (suffix == "mindir") + "model/block0/attn/res"
        warm(model)
        copy = bench.cost("dd", f"if={model}", f"of={out}", "bs=8M", "conv=fsync", "status=none").wall
        rename = bench.cost(bench.tomo, "edit", model, "--rename", node, node + "_renamed", "-o", out).wall
        bench.report(f"rename and save heavy 50 .{suffix}; a synced copy takes {copy:.2f} s", rename, "s", 2 * copy)
        shown = bench.probe("edit", bench.model("deep", 50000, suffix), 1)
        bench.report(f"a rename in deep 50000 .{suffix} shows after", shown["rename_shown_seconds"], "s", most=1)
        out.unlink()
    many = bench.probe("edit", bench.model("deep", 10000, "om"), 100)
    bench.report("private memory after 4 edits of deep 10000 .om", many["private_mib_after_4_edits"], "MiB")
    bench.report("and after 100", many["private_mib_after_all_edits"], "MiB")


def scale(bench):
    for shape in ("deep", "wide", "nested"):
        for flat in (False, True):
            large, small = (bench.model(shape, size, flat=flat) for size in (100000, 10000))
            name = f"{shape} 100000{' flat' * flat}"
            growth, frames = [], []
            for flags in ([], ["--expand-all"]):
                cpu = bench.drawn(large, *flags).cpu
                bench.report(f"{name}, {'unfolded' if flags else 'folded'}", cpu, "CPU s")
                growth.append(cpu / bench.drawn(small, *flags, runs=1).cpu)
                frames.append(bench.probe("canvas", large, *flags))
            bench.report("against 10,000 operators, the worse of the two", max(growth), "times", most=12)
            bench.report("slowest frame", max(each["pan_ms"] for each in frames), "ms", most=16)
            bench.report("opening a folded group", frames[0]["expand_ms"], "ms", most=100)
            bench.report("slowest search", bench.probe("search", large)["search_ms"], "ms", most=100)


def layout(bench):
    for operators in (250, 1000):
        stem = bench.work / "graph"
        ours = bench.probe("layout", bench.model("deep", operators), stem)
        bench.report(f"deep {operators}, the mask's edges left out: ours", ours["cpu_seconds"], "CPU s")
        bench.report("`dot`", bench.cost("dot", "-Tplain", f"{stem}.dot", runs=1).cpu, "CPU s")
        for peer in ("dagre", "elkjs") if "NODE_PATH" in os.environ else ():
            script = Path(__file__).with_name("peer_layout.js")
            bench.report(peer, bench.cost("node", script, peer, f"{stem}.json", runs=1).cpu, "CPU s")
    quality = bench.probe("layout-quality")
    if not quality["graphs"]:
        print("Layout quality needs the corpus: set TOMOGRAPH_CORPUS.", file=sys.stderr)
        return
    bench.report("the corpus's twenty largest graphs: overlapping nodes", quality["overlaps"], "", most=0)
    bench.report("edges through a node", quality["edges_through_nodes"], "", most=0)
    bench.report("crossings, against those of `dot`", quality["crossings"], "", most=quality["dot_crossings"])


def comparing(bench):
    for suffix in FORMATS:
        first, second = bench.model("deep", 50000, suffix), bench.model("deep", 50025, suffix)
        both = sum(bench.cost(bench.tomo, "info", model).wall for model in (first, second))
        diff = bench.cost(bench.tomo, "diff", first, second, statuses=(1,)).wall
        bench.report(f"deep 50000 against 50025 .{suffix}; `tomo info` on both takes {both:.2f} s", diff, "s", 3 * both)
    first, second = bench.model("heavy", 50, "om"), bench.work / "copy.om"
    bench.cost("cp", first, second, runs=1)
    plain = bench.cost("cmp", first, second).wall
    same = bench.cost(bench.tomo, "diff", first, second).wall
    bench.report(f"two equal 1.5 GB models; `cmp` takes {plain:.2f} s", same, "s", most=2 * plain)
    with second.open("r+b") as file:
        file.seek(second.stat().st_size - 1_000_000)
        file.write(b"\1\2")
    plain = bench.cost("cmp", "-s", first, second, statuses=(1,)).wall
    changed = bench.cost(bench.tomo, "diff", first, second, statuses=(1,)).wall
    bench.report(f"with a change in the last weight; `cmp` takes {plain:.2f} s", changed, "s", most=2 * plain)
    second.unlink()


def main():
    every = (release, peers, kokoro, python, opening, plan, packing, statistics, editing, scale, layout, comparing,
             values)
    groups = {group.__name__: group for group in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(groups)}; default: all")
    parser.add_argument("--build", type=Path, default=ROOT / "build/release")
    parser.add_argument("--work", type=Path, default=ROOT / "build/benchmarks", help="keeps the generated models")
    parser.add_argument("--release", type=Path, help="a build folder of the last release; default: it is built")
    parser.add_argument("--peers", type=Path, help="a Python that has peers.txt installed; default: one is set up")
    parser.add_argument("--packing", type=Path, help="a folder of further packing cases, named NAME.CAPACITY.csv")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(groups):
        parser.error(f"unknown groups: {', '.join(unknown)}")
    for display in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(display, None)
    bench = Bench(options)
    for name in options.groups or groups:
        print(f"\n## {name.capitalize()}\n\n| What | Measured | Target |\n|---|---|---|", flush=True)
        groups[name](bench)
    print(f"\nTargets missed: {bench.missed}")
    return int(bench.missed > 0)


if __name__ == "__main__":
    sys.exit(main())
