#!/usr/bin/python3
"""Write a large synthetic transformer as .circle, .tflite, .om or .mindir, for benchmarks.

The files are structurally valid but were never executed, and an .om has tasks but no kernels.
Needs Debian's python3-numpy and python3-flatbuffers.

shapes:
  deep    blocks of 25 operators; one mask input feeds every block
  wide    blocks of 250 operators with 34 separate heads, each reading the mask
  nested  a chain with nested long skip edges, like a very deep U-Net
  heavy   deep, with 0.75 GB of float32 weights per block
"""

import argparse
import itertools
import struct
from dataclasses import dataclass, field
from pathlib import Path

import flatbuffers
import numpy as np

# kind: (Circle code, OM type, MindIR primitive)
KINDS = {
    "add": (0, "Add", "Add"),
    "concat": (2, "ConcatD", "Concat"),
    "dense": (9, "MatMulV2", "MatMul"),
    "l2": (11, "L2Normalize", "L2Normalize"),
    "mul": (18, "Mul", "Mul"),
    "reshape": (22, "Reshape", "Reshape"),
    "softmax": (25, "SoftmaxV2", "Softmax"),
    "tanh": (28, "Tanh", "Tanh"),
    "transpose": (39, "Transpose", "Transpose"),
    "matmul": (126, "BatchMatMul", "BatchMatMul"),
    "gelu": (150, "Gelu", "GeLU"),
}
TOKENS = 8


@dataclass
class Value:
    """A graph input, a constant (has data) or an operator's result (has kind)."""

    index: int
    name: str
    shape: list[int]
    data: np.ndarray | None = None
    kind: str = ""
    inputs: list["Value"] = field(default_factory=list)

    @property
    def is_int(self) -> bool:
        return self.data is not None and self.data.dtype == np.int32

    @property
    def size(self) -> int:
        return 4 * int(np.prod(self.shape))


class Network:
    def __init__(self, shape: str, operators: int, flat: bool) -> None:
        self.values: list[Value] = []
        self.flat = flat
        self.random = np.random.default_rng(1)
        sizes = {"heavy": (4096, 32, 14720), "wide": (68, 34, 32)}
        self.width, self.heads, self.hidden = sizes.get(shape, (16, 2, 32))
        x = self.add("input", [1, TOKENS, self.width])
        if shape == "nested":
            self.output = self.nested(x, operators // 2)
            return
        self.mask = self.add("mask", [1, TOKENS, TOKENS])
        attention, per_block = (self.split_heads, 250) if shape == "wide" else (self.attention, 25)
        for block in range(max(1, operators // per_block)):
            scope = f"model/block{block}/attn"
            x = self.op("add", f"{scope}/res", [x, attention(scope, self.norm(scope, x))])
            scope = f"model/block{block}/mlp"
            up = self.dense(f"{scope}/up", self.norm(scope, x), self.hidden)
            down = self.dense(f"{scope}/down", self.op("gelu", f"{scope}/gelu", [up]), self.width)
            x = self.op("add", f"{scope}/res", [x, down])
        self.output = x

    def add(self, name: str, shape: list[int], data: np.ndarray | None = None) -> Value:
        index = len(self.values)
        self.values.append(Value(index, f"t{index}" if self.flat else name, shape, data))
        return self.values[-1]

    def op(self, kind: str, name: str, inputs: list[Value], shape: list[int] | None = None) -> Value:
        result = self.add(name, shape or inputs[0].shape)
        result.kind, result.inputs = kind, inputs
        return result

    def weight(self, name: str, shape: list[int]) -> Value:
        return self.add(name, shape, self.random.standard_normal(shape, dtype=np.float32) * np.float32(0.02))

    def dense(self, name: str, x: Value, width: int) -> Value:
        return self.op("dense", name, [x, self.weight(f"{name}/weight", [width, x.shape[-1]])], [1, TOKENS, width])

    def norm(self, scope: str, x: Value) -> Value:
        unit = self.op("l2", f"{scope}/norm/l2", [x])
        return self.op("mul", f"{scope}/norm/scale", [unit, self.weight(f"{scope}/norm/gamma", [self.width])])

    def reshape(self, name: str, x: Value, shape: list[int]) -> Value:
        return self.op("reshape", name, [x, self.add(f"{name}/shape", [len(shape)], np.array(shape, np.int32))], shape)

    def swap_axes(self, name: str, x: Value) -> Value:
        order = [0, 2, 1, 3]
        permutation = self.add(f"{name}/perm", [4], np.array(order, np.int32))
        return self.op("transpose", name, [x, permutation], [x.shape[axis] for axis in order])

    def attend(self, scope: str, q: Value, k: Value, v: Value) -> Value:
        scores = self.op("matmul", f"{scope}/qk", [q, k], [*q.shape[:-1], TOKENS])
        masked = self.op("add", f"{scope}/mask", [scores, self.mask])
        return self.op("matmul", f"{scope}/av", [self.op("softmax", f"{scope}/softmax", [masked]), v], v.shape)

    def attention(self, scope: str, x: Value) -> Value:
        def project(name: str) -> Value:
            shape = [1, TOKENS, self.heads, self.width // self.heads]
            return self.swap_axes(f"{name}_t", self.reshape(f"{name}_r", self.dense(name, x, self.width), shape))

        mixed = self.attend(scope, *(project(f"{scope}/{role}") for role in "qkv"))
        joined = self.reshape(f"{scope}/o_r", self.swap_axes(f"{scope}/o_t", mixed), x.shape)
        return self.dense(f"{scope}/o", joined, self.width)

    def split_heads(self, scope: str, x: Value) -> Value:
        heads = []
        for head in (f"{scope}/head{index}" for index in range(self.heads)):
            heads.append(self.attend(head, *(self.dense(f"{head}/{role}", x, 2) for role in "qkv")))
        joined = self.op("concat", f"{scope}/cat", heads, x.shape)
        return self.dense(f"{scope}/o", self.op("tanh", f"{scope}/act", [joined]), self.width)

    def nested(self, x: Value, depth: int) -> Value:
        skips = []
        for level in range(depth):
            x = self.op("tanh", f"down{level}", [x])
            skips.append(x)
        for level in reversed(range(depth)):
            x = self.op("add", f"up{level}", [x, skips[level]])
        return x

    def operators(self) -> list[Value]:
        return [value for value in self.values if value.kind]

    def inputs(self) -> list[Value]:
        return [value for value in self.values if not value.kind and value.data is None]


def transposes(value: Value) -> bool:
    """Whether it is a product with the transpose of its second operand."""
    return value.kind in ("dense", "matmul") and not any(source.kind == "softmax" for source in value.inputs)


def write_flatbuffer(network: Network, identifier: bytes) -> list[bytes | memoryview]:
    builder = flatbuffers.Builder(sum(v.size for v in network.values if v.data is not None) + 400 * len(network.values))
    ref = "UOffsetTRelative"

    def table(*slots: tuple[int, str, float]) -> int:
        builder.StartObject(5)
        for slot, kind, content in slots:
            getattr(builder, f"Prepend{kind}Slot")(slot, content, 0)
        return builder.EndObject()

    def ints(items: list[int]) -> int:
        return builder.CreateNumpyVector(np.array(items, np.int32))

    def tables(items: list[int]) -> int:
        builder.StartVector(4, len(items), 4)
        for item in reversed(items):
            builder.PrependUOffsetTRelative(item)
        return builder.EndVector()

    buffers, tensors, operators = [table()], [], []
    for value in network.values:
        if value.data is not None:
            builder.Prep(16, value.size)
            buffers.append(table((0, ref, builder.CreateByteVector(value.data.tobytes()))))
        buffer = 0 if value.data is None else len(buffers) - 1
        shape, name = ints(value.shape), builder.CreateString(value.name)
        tensors.append(table((0, ref, shape), (1, "Int8", 2 * value.is_int), (2, "Uint32", buffer), (3, ref, name)))
    for value in network.operators():
        tag, option = {
            "dense": (8, (2, "Bool", True)),
            "softmax": (9, (0, "Float32", 1.0)),
            "concat": (10, (0, "Int32", 2)),
            "matmul": (101, (1, "Bool", transposes(value))),
        }.get(value.kind, (0, None))
        options = table(option) if option else 0
        inputs = ints([source.index for source in value.inputs] + [-1] * (value.kind == "dense"))
        code, outputs = list(KINDS).index(value.kind), ints([value.index])
        wiring = (0, "Uint32", code), (1, ref, inputs), (2, ref, outputs)
        operators.append(table(*wiring, (3, "Uint8", tag), (4, ref, options)))
    given = [value.index for value in network.inputs()]
    parts = [tables(tensors), ints(given), ints([network.output.index]), tables(operators)]
    graph = table(*((slot, ref, part) for slot, part in enumerate([*parts, builder.CreateString("main")])))
    codes = [table((0, "Int8", min(code, 127)), (3, "Int32", code)) for code, _, _ in KINDS.values()]
    parts = [tables(codes), tables([graph]), builder.CreateString("synthetic"), tables(buffers)]
    version = (0, "Uint32", 3 * (identifier == b"TFL3"))
    builder.Finish(table(version, *((slot, ref, part) for slot, part in enumerate(parts, 1))), identifier)
    return [memoryview(builder.Bytes)[builder.Head() :]]


def varint(number: int) -> bytes:
    out = bytearray()
    while number > 127:
        out.append(number & 127 | 128)
        number >>= 7
    return bytes(out) + bytes([number])


def pb(number: int, content: int | str | bytes) -> bytes:
    """One protobuf field."""
    if isinstance(content, int):
        return varint(number << 3) + varint(content)
    payload = content.encode() if isinstance(content, str) else content
    return varint(number << 3 | 2) + varint(len(payload)) + payload


def packed(number: int, items: list[int]) -> bytes:
    return pb(number, b"".join(map(varint, items)))


def aligned(size: int) -> int:
    return -(-size // 512) * 512


def plan_memory(network: Network) -> tuple[dict[int, int], int]:
    """Arena offset of every non-constant value, reusing a block after its last reader; and the arena's size."""
    last_use = {source.index: value.index for value in network.values for source in value.inputs}
    offsets, top = {}, 0
    free: dict[int, list[int]] = {}
    for value in network.values:
        if value.data is not None:
            continue
        if blocks := free.get(aligned(value.size)):
            offsets[value.index] = blocks.pop()
        else:
            offsets[value.index], top = top, top + aligned(value.size)
        for source in {source.index: source for source in value.inputs if source.kind}.values():
            if last_use[source.index] == value.index:
                free.setdefault(aligned(source.size), []).append(offsets[source.index])
    return offsets, top


def write_om(network: Network) -> list[bytes | memoryview]:
    offsets, arena = plan_memory(network)
    weights: list[bytes | memoryview] = [bytes(512)]
    weight_size = 512
    for value in network.values:
        if value.data is not None:
            offsets[value.index] = weight_size
            weights += [value.data.data.cast("B"), bytes(aligned(value.size) - value.size)]
            weight_size += aligned(value.size)

    def attr(number: int, key: str, content: bytes) -> bytes:
        return pb(number, pb(1, key) + pb(2, content))

    def desc(value: Value) -> bytes:
        place = pb(10, value.size) if value.data is None else pb(11, value.size) + pb(18, offsets[value.index])
        origin = attr(5, "origin_format", pb(2, "ND")) + attr(5, "origin_shape", pb(1, packed(3, value.shape)))
        return pb(2, 7 if value.is_int else 1) + pb(3, packed(1, value.shape)) + pb(4, "ND") + origin + place

    def op(index: int, name: str, kind: str, inputs: list[Value], rest: bytes) -> bytes:
        edges = b"".join(pb(5, f"{source.name}:0") + pb(33, desc(source)) for source in inputs)
        places = packed(28, [offsets[s.index] for s in inputs]) + packed(32, [s.data is not None for s in inputs])
        return pb(6, pb(1, name) + pb(2, kind) + pb(21, index) + (edges + places if inputs else b"") + rest)

    ops, tasks = [], []
    for value in network.values:
        rest = packed(29, [offsets[value.index]]) + pb(34, desc(value))
        if value.data is not None:
            kind, rest = "Const", rest + attr(10, "value", pb(12, pb(1, desc(value))))
        elif value.kind:
            kind, rest = KINDS[value.kind][1], rest + attr(10, "_datadump_original_op_names", pb(1, pb(2, value.name)))
            tasks.append(pb(10, pb(20, pb(1, pb(1, 2) + pb(4, value.index)) + pb(11, 1))))
        else:
            kind = "Data"
        ops.append(op(value.index, value.name, kind, value.inputs, rest))
    ops.append(op(len(ops), "output", "NetOutput", [network.output], b""))
    sizes = {"memory_size": arena, "weight_size": weight_size, "stream_num": 1}
    attrs = b"".join(attr(11, key, pb(3, size)) for key, size in sizes.items())
    model = pb(1, "synthetic") + pb(2, 2) + pb(7, pb(1, "main") + b"".join(ops)) + attrs
    task_bytes = b"".join(tasks)
    lengths = [len(model), weight_size, len(task_bytes)]
    entries = zip(range(3), itertools.accumulate(lengths, initial=0), lengths)
    table = struct.pack("<Q", 3) + b"".join(struct.pack("<3Q", *entry) for entry in entries)
    header = bytearray(256)
    struct.pack_into("<4s2I", header, 0, b"IMOD", 256, 0x20000000)
    struct.pack_into("<2I20sB3xQ", header, 152, 2, 1, b"1.11.z.0", 1, len(table) + sum(lengths))
    return [bytes(header), table, model, *weights, task_bytes]


def write_mindir(network: Network) -> list[bytes | memoryview]:
    def name(value: Value) -> str:
        return f"main:{value.name}"

    def tensor(value: Value) -> bytes:
        return b"".join(pb(1, size) for size in value.shape) + pb(2, 6 if value.is_int else 1)

    graph = []
    for value in network.operators():
        primitive = KINDS[value.kind][2]
        scope = "Default" if network.flat else f"Default/{value.name}"
        node = b"".join(pb(1, name(source)) for source in value.inputs) + pb(2, name(value)) + pb(3, name(value))
        node += pb(4, f"REF::{primitive}:{transposes(value):d}")
        node += pb(5, pb(1, "shape") + pb(12, tensor(value)) + pb(16, 19))
        graph.append(pb(1, node + pb(7, f"{scope}/{primitive}-op{value.index}")))
    graph.append(pb(2, "main"))
    graph += [pb(3, tensor(v) + pb(7, name(v)) + pb(9, v.data.tobytes())) for v in network.values if v.data is not None]
    graph += [pb(5, pb(1, name(value)) + pb(2, tensor(value))) for value in network.inputs()]
    graph.append(pb(6, pb(1, name(network.output)) + pb(2, tensor(network.output))))
    head = pb(1, "0.1.1") + pb(2, "MindSpore") + pb(5, "2.2.0") + varint(7 << 3 | 2) + varint(sum(map(len, graph)))
    primitives = b"".join(pb(12, pb(1, f"{kind}:0") + pb(2, kind)) for _, _, kind in KINDS.values())
    transpose_b = pb(3, pb(1, "transpose_b") + pb(3, 1) + pb(16, 9))
    primitives += b"".join(pb(12, pb(1, f"{kind}:1") + pb(2, kind) + transpose_b) for kind in ("MatMul", "BatchMatMul"))
    return [head, *graph, pb(10, 1) + primitives + pb(13, 1)]


def main() -> None:
    writers = {
        ".circle": lambda network: write_flatbuffer(network, b"CIR0"),
        ".tflite": lambda network: write_flatbuffer(network, b"TFL3"),
        ".om": write_om,
        ".mindir": write_mindir,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shape", choices=["deep", "wide", "nested", "heavy"])
    parser.add_argument("operators", type=int)
    parser.add_argument("output", type=Path, help="its extension picks the format")
    parser.add_argument("--flat", action="store_true", help="names without scopes (t0, t1, ...)")
    arguments = parser.parse_args()
    if arguments.output.suffix not in writers:
        parser.error(f"the output must end in one of {', '.join(writers)}")
    network = Network(arguments.shape, arguments.operators, arguments.flat)
    with arguments.output.open("wb") as file:
        file.writelines(writers[arguments.output.suffix](network))
    print(f"{arguments.output}: {len(network.operators())} operators, {arguments.output.stat().st_size} bytes")


if __name__ == "__main__":
    main()
