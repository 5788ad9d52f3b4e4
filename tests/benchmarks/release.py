"""The groups that measure this build beside a build of the last release, and beside other viewers and editors."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from bench import ROOT, median_of, warm

RELEASE = "e0cae13"


def released_build(bench):
    if bench.options.release:
        return bench.options.release
    source = bench.work / RELEASE
    if not (source / "build/release/bin/tomograph").exists():
        source.mkdir(exist_ok=True)
        archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "-xC", source], input=archive, check=True)
        subprocess.run([source / "packaging/quickstart", "build"], check=True, stdout=sys.stderr)
    return source / "build/release"


def opening_beside(bench, old, model, name, flags, factor, mebibytes=None, runs=3):
    warm(model)
    # In turns, so that a busy spell of the machine slows both.
    turns = [[bench.drawn(model, *flags, build=build, runs=1) for build in (old, None)] for _ in range(runs)]
    before, now = map(median_of, zip(*turns))
    bench.report(f"{name}; the release takes {before.cpu:.3g}", now.cpu, "CPU s", most=before.cpu / factor)
    bench.report(f"the wait; the release takes {before.wall:.3g}", now.wall, "s")
    bench.report(f"its peak memory; the release takes {before.mebibytes:.0f}", now.mebibytes, "MiB", most=mebibytes)


def renames(suffix, count):
    names = ("main:" * (suffix == "mindir") + f"model/block{block}/attn/res" for block in range(count))
    return [word for name in names for word in ("--rename", name, name + "_renamed")]


def release(bench):
    old = released_build(bench)
    tomos = {"the release": old / "bin/tomo", "now": bench.tomo}
    million = bench.model("deep", 1000000)
    opening_beside(bench, old, million, "deep 1000000 .circle, folded", [], 2.5, 1200)
    opening_beside(bench, old, million, "deep 1000000 .circle, unfolded", ["--expand-all"], 2.5, 1200)
    for suffix in ("om", "mindir"):
        for flags in ([], ["--expand-all"]):
            name = f"deep 50000 .{suffix}, {'unfolded' if flags else 'folded'}"
            opening_beside(bench, old, bench.model("deep", 50000, suffix), name, flags, 2, runs=21)

    def edit_once(tomo, model, count):
        out = bench.work / f"edited{model.suffix}"
        cost = bench.once([tomo, "edit", model, *renames(model.suffix[1:], count), "-o", out], (0,))
        out.unlink()
        return cost

    def edit(tomo, model, count):
        return median_of([edit_once(tomo, model, count) for _ in range(3 if tomo == bench.tomo else 1)])

    before = edit_once(tomos["the release"], million, 1)
    bench.report(f"one rename in deep 1000000, saved, the release: {before.mebibytes:.0f} MiB", before.cpu, "CPU s")
    turns = [(bench.drawn(million, runs=1), edit_once(bench.tomo, million, 1)) for _ in range(5)]
    opened, saved = map(median_of, zip(*turns))
    bench.report(f"the same now: {saved.mebibytes:.0f} MiB; opening takes {opened.cpu:.3g}", saved.cpu, "CPU s",
                 most=2 * opened.cpu)
    for name, tomo in tomos.items():
        for suffix in ("om", "mindir", "circle"):
            one, many = (edit(tomo, bench.model("deep", 50000, suffix), count).cpu for count in (1, 100))
            bench.report(f"100 renames in deep 50000 .{suffix}, {name}; one takes {one:.2f} CPU s", many / one, "times",
                         most=3 if name == "now" else None)
    half = bench.model("deep", 500000)
    info = bench.cost(bench.tomo, "info", half, runs=1).mebibytes
    listed = bench.cost(bench.tomo, "partitions", half, "--json", "--sizes", runs=1).mebibytes
    bench.report(f"`partitions --json --sizes`, deep 500000; `info` takes {info:.0f}", listed, "MiB")
    for suffix in ("om", "mindir", "circle"):
        held = bench.probe("every-view", bench.model("deep", 100000, suffix))["held_mib"]
        bench.report(f"the window after every view of deep 100000 .{suffix}", held, "MiB", most=500)
    left = bench.probe("reopening", bench.model("deep", 10000, "om"))["after_cycle_mib"]
    bench.report(f"after 30 cycles of opening and closing; {left[9]:.0f} after 10", left[29], "MiB", most=1.1 * left[9])


def peers_python(bench):
    python = bench.options.peers or bench.work / "peers/bin/python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
        subprocess.run([python, "-m", "pip", "install", "-qr", Path(__file__).with_name("peers.txt")], check=True)
    return python


def peers(bench):
    python = peers_python(bench)
    for operators in (500, 5000, 50000):
        model = bench.model("deep", operators, "tflite")
        ours = bench.drawn(model, "--expand-all")
        bench.report(f"deep {operators} .tflite, every node laid out: ours, {ours.mebibytes:.0f} MiB", ours.wall, "s")
        for viewer in ("netron", "model-explorer"):
            command = [python, Path(__file__).with_name("peers.py"), viewer, model]
            peer = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
            outcome = "drawn" if peer["drawn"] else "not drawn yet"
            bench.report(f"{viewer}, {peer['mebibytes']:.0f} MiB: {outcome} after", peer["wall"], "s", least=ours.wall)


def kokoro_model(bench):
    fetch = [peers_python(bench), Path(__file__).with_name("onnx_peers.py"), "fetch"]
    return Path(subprocess.run(fetch, check=True, stdout=subprocess.PIPE, text=True).stdout.strip())


def python(bench):
    """In the environment of `packaging/quickstart test`, which has both modules."""
    model = kokoro_model(bench)
    warm(model)
    weights = json.loads(subprocess.check_output([bench.tomo, "weights", model, "--json"]))["weights"]
    name = sorted(weights, key=lambda weight: weight["bytes"])[len(weights) * 3 // 4]["name"]

    def measure(tool):
        command = [ROOT / "build/runtimes/bin/python", Path(__file__).with_name("python_open.py"), tool, model, name]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(5)]
        return {key: statistics.median(run[key] for run in runs) for key in runs[0]}

    ours, peer = measure("tomograph"), measure("onnx")
    if ours["sum"] != peer["sum"]:
        raise RuntimeError("The two modules read different values")
    for key, what, unit, least in (("seconds", "opening Kokoro and reading a weight", "s", 10),
                                   ("added", "the memory that this adds", "MiB", 10),
                                   ("peak", "the peak of the whole process", "MiB", 10),
                                   ("import", "the import before", "s", None)):
        bench.report(f"{what}: {ours[key]:.3g} {unit}, and {peer[key]:.3g} with onnx", peer[key] / ours[key], "times",
                     least=least)


def kokoro(bench):
    """A cut after the text encoder and the duration predictor, and a rename, each from file to file."""
    script = [peers_python(bench), Path(__file__).with_name("onnx_peers.py")]
    model = kokoro_model(bench)
    tensor, out = "/encoder/shared/LSTM_output_0", bench.work / "kokoro.onnx"
    warm(model)
    for edit, flags in (("cut", ["--extract", "", tensor]), ("rename", ["--rename-tensor", tensor, "renamed"])):
        def cost(*command):
            """Into a new file each time, since Tomograph does not write what is there already."""
            costs = []
            for _ in range(5):
                out.unlink(missing_ok=True)
                costs.append(bench.once([*command, out], (0,)))
            return median_of(costs)

        ours = cost(bench.tomo, "edit", model, *flags, "-o")
        size, part = out.stat().st_size / 2**20, out.replace(bench.work / "written.onnx")
        copy = cost("sh", "-c", 'dd if="$0" of="$1" bs=8M conv=fsync status=none', part).wall
        bench.report(f"{edit} of Kokoro, {ours.cpu:.2f} CPU s and {ours.mebibytes:.0f} MiB; a synced copy of its "
                     f"{size:.0f} MiB takes {copy:.2f} s", ours.wall, "s")
        for tool in ("onnx-graphsurgeon", "onnx.utils"):
            peer = cost(*script, tool, edit, model, tensor)
            bench.report(f"{tool} takes {peer.wall:.2f} s and {peer.cpu:.2f} CPU s", peer.wall / ours.wall, "times",
                         least=5)
            bench.report(f"and {peer.mebibytes:.0f} MiB", peer.mebibytes / ours.mebibytes, "times", least=5)
        out.unlink()
        part.unlink()
