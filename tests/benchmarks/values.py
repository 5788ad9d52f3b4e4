"""`tomo accuracy` on 2 GB of recorded values, beside a plain read of the same files and beside NumPy."""

import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy

SHAPE = (1, 64, 256, 256)


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, value):
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    return varint(number << 3 | 2) + varint(len(value)) + value


def write_dump(path, array):
    """As an Ascend device would: float16 in NC1HWC0."""
    n, c, h, w = array.shape
    blocked = array.astype("f2").reshape(n, c // 16, 16, h, w).transpose(0, 1, 3, 4, 2)
    stored, logical = (field(1, b"".join(map(varint, shape))) for shape in (blocked.shape, array.shape))
    header = field(3, field(1, 2) + field(2, 3) + field(3, stored) + field(6, blocked.nbytes) + field(7, logical))
    path.write_bytes(len(header).to_bytes(8, "little") + header + blocked.tobytes())


def load(path):
    if path.suffix == ".npy":
        return numpy.load(path, mmap_mode="r")
    n, c, h, w = SHAPE
    blocked = numpy.memmap(path, "f2", "r", path.stat().st_size - 2 * n * c * h * w, (n, c // 16, h, w, 16))
    return blocked.transpose(0, 1, 4, 2, 3).astype("f4", order="C")


def numpy_distance(tested, reference):
    x, y = load(tested).ravel(), load(reference).ravel()
    error = numpy.abs(x - y)
    return numpy.sqrt(error @ error / (y @ y)), x @ y / numpy.sqrt((x @ x) * (y @ y)), error.max(), error.mean()


def read(path):
    buffer = bytearray(1 << 18)
    with path.open("rb", buffering=0) as file:
        while file.readinto(buffer):
            pass


def seconds(work, runs=5):
    def once():
        start = time.perf_counter()
        work()
        return time.perf_counter() - start
    return min(once() for _ in range(runs))


def private_mebibytes(command):
    """The peak of anonymous memory. Mapped files belong to the page cache."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                peak = max(peak, int(line.split()[1])) if line.startswith("RssAnon") else peak
    return peak / 1024


def values(bench):
    model, folder = bench.model("deep", 250, flat=True), bench.work / "values"
    nodes = json.loads(subprocess.check_output([bench.tomo, "nodes", model, "--json"]))["nodes"]
    right = numpy.random.default_rng(0).standard_normal(SHAPE, "f4")
    wrong = right + numpy.random.default_rng(1).standard_normal(SHAPE, "f4") / 100
    for title, count, is_dump in (("float32 .npy", 60, False), ("an Ascend dump", 80, True)):
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "tested").mkdir(parents=True)
        (folder / "reference").mkdir()
        pairs = []
        for node in nodes[:count]:
            name = f"Op.{node['name']}.1.1.1700000000000000" if is_dump else f"{node['name']}.npy"
            pairs.append((folder / "tested" / name, folder / "reference" / f"{node['name']}.npy"))
            (write_dump if is_dump else numpy.save)(pairs[-1][0], wrong)
            numpy.save(pairs[-1][1], right)
        paths = [path for pair in pairs for path in pair]
        gigabytes = sum(path.stat().st_size for path in paths) / 1e9
        command = [bench.tomo, "accuracy", model, "--values", folder / "tested", "--reference", folder / "reference"]
        rows = json.loads(subprocess.check_output(command + ["--json"]))["tensors"]
        if len(rows) != count or abs(rows[-1]["relative_distance"] / numpy_distance(*pairs[-1])[0] - 1) > 1e-3:
            raise RuntimeError("tomo and NumPy disagree")

        ours = seconds(lambda: bench.once(command, (0,)))
        plain = seconds(lambda: list(map(read, paths)))
        with ThreadPoolExecutor() as pool:
            parallel = seconds(lambda: list(pool.map(read, paths)))
        peer = seconds(lambda: [numpy_distance(*pair) for pair in pairs], runs=1)
        bench.report(f"`tomo accuracy`, {title} against float32, {gigabytes:.2f} GB", gigabytes / ours, "GB/s")
        bench.report("a plain read", gigabytes / plain, "GB/s")
        bench.report("a plain read on all cores", gigabytes / parallel, "GB/s")
        bench.report("NumPy", gigabytes / peer, "GB/s")
        bench.report("share of a plain read", 100 * plain / ours, "%", least=50)
        bench.report("private memory", private_mebibytes(command), "MiB", most=300)
    shutil.rmtree(folder)
