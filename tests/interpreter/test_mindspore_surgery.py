"""New operators, new weights and new sizes in MindIR run in MindSpore, in files of both styles."""

import functools
import math
import subprocess

import mindspore_side
import numpy as np
import pytest
from trial import TOMO, Child, Trial, assert_close, interface, listed, tomo

child = Child()
run = functools.partial(child, mindspore_side.run)
X = np.random.default_rng(3).uniform(0.1, 2, (1, 4, 6, 6)).astype("float32")
FILTER = np.random.default_rng(4).normal(size=(2, 4, 3, 3)).astype("float32")
ROW = [0.5, 1, 1.5, 2, 2.5, 3]


def windows(x, size, step):
    return np.lib.stride_tricks.sliding_window_view(x, (size, size), (2, 3))[:, :, ::step, ::step]


def convolved(pads, step):
    return np.einsum("nchwij,ocij->nohw", windows(np.pad(X, [(0, 0), (0, 0), pads, pads]), 3, step), FILTER)


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def softmax(axis):
    return np.exp(X) / np.exp(X).sum(axis, keepdims=True)


BINARY = {"Add": np.add, "Sub": np.subtract, "Mul": np.multiply, "Div": np.divide, "RealDiv": np.divide,
          "Maximum": np.maximum, "Minimum": np.minimum, "Pow": np.power, "FloorDiv": np.floor_divide,
          "FloorMod": np.mod, "SquaredDifference": lambda x, y: (x - y) ** 2, "Equal": np.equal,
          "NotEqual": np.not_equal, "Less": np.less, "LessEqual": np.less_equal, "Greater": np.greater,
          "GreaterEqual": np.greater_equal}
EXPECTED = {
    **{f"{name}(_, {ROW})": function(X, np.float32(ROW)) for name, function in BINARY.items()},
    **{name: getattr(np, name.lower())(X)
       for name in "Tanh Exp Expm1 Log Log1p Sqrt Sin Cos Floor Ceil Reciprocal Abs Square Sign".split()},
    "relu": X, "ReLU6": X, "Elu": X, "CeLU(_, alpha=2)": X, "PReLU(_, [1, 2, 3, 4])": X, "SeLU": X * 1.0507,
    "Sigmoid": sigmoid(X), "SiLU": X * sigmoid(X), "HSigmoid": (X + 3) / 6, "HSwish": X * (X + 3) / 6, "Neg": -X,
    "GeLU": X / 2 * (1 + np.tanh(0.79788456 * (X + 0.044715 * X ** 3))), "Softplus": np.log1p(np.exp(X)),
    "Softsign": X / (1 + X), "Mish": X * np.tanh(np.log1p(np.exp(X))), "Rsqrt": X ** -0.5, "ZerosLike": X * 0,
    "Erf": np.vectorize(math.erf)(X), "Softmax": softmax(-1), "Softmax(_, axis=1)": softmax(1),
    "LogSoftmax(_, axis=2)": np.log(softmax(2)), "L2Normalize(_, axis=1)": X / np.linalg.norm(X, axis=1, keepdims=True),
    "ReduceMean(_, [2, 3], keep_dims=true)": X.mean((2, 3), keepdims=True), "ReduceSum(_, 1)": X.sum(1),
    "ReduceMax(_, [1])": X.max(1), "ReduceMin(_, -1)": X.min(-1), "ReduceProd(_, 1)": X.prod(1),
    "BatchMatMul(_, _, transpose_b=true)": X @ X.swapaxes(2, 3),
    "BiasAdd(_, [1, 2, 3, 4])": X + np.arange(1, 5)[:, None, None],
    "Conv2D(_, @filter.npy)": convolved((0, 0), 1),
    "Conv2D(_, @filter.npy, pad_mode=same, stride=2)": convolved((0, 1), 2),
    "Conv2D(_, @filter.npy, pad_mode=pad, pad=[2, 1, 2, 1])": convolved((2, 1), 1),
    "MaxPool(_, kernel_size=2, strides=2)": windows(X, 2, 2).max((4, 5)),
    "ResizeNearestNeighbor(_, size=[12, 12])": X.repeat(2, 2).repeat(2, 3),
    "ResizeBilinearV2(_, [3, 3])": X[:, :, ::2, ::2],
    "DepthToSpace(_, block_size=2)": X.reshape(1, 2, 2, 6, 6).transpose(0, 3, 1, 4, 2).reshape(1, 1, 12, 12),
    "SpaceToDepth(_, block_size=2)": X.reshape(4, 3, 2, 3, 2).transpose(2, 4, 0, 1, 3).reshape(1, 16, 3, 3),
    "Pad(_, paddings=[[0, 0], [0, 1], [2, 0], [1, 1]])": np.pad(X, [(0, 0), (0, 1), (2, 0), (1, 1)]),
    "Reshape(_, [4, -1])": X.reshape(4, -1), "Flatten": X.reshape(1, -1), "Squeeze": X[0], "ExpandDims(_, 0)": X[None],
    "Transpose(_, [0, 2, 3, 1])": X.transpose(0, 2, 3, 1), "Tile(_, [1, 2, 1, 1])": np.tile(X, (1, 2, 1, 1)),
    "BroadcastTo(_, shape=[2, 4, 6, 6])": X.repeat(2, 0), "Gather(_, [3, 0], 1)": X[:, [3, 0]],
    "Slice(_, [0, 1, 0, 0], [1, 2, 6, 3])": X[:, 1:3, :, :3], "Concat(_, _, _, axis=1)": np.tile(X, (1, 3, 1, 1)),
    "StridedSlice(_, [0, 0], [1, 4], [1, 2])": X[:, ::2],
    f"Select({[1, 0] * 3}, _, 0)": X * ([1, 0] * 3),
}


@pytest.fixture(scope="module")
def flattening(tmp_path_factory):
    path = tmp_path_factory.mktemp("exports") / "flattening.mindir"
    child(mindspore_side.export_flattening, path)
    return path


@pytest.fixture(params=["settings as operands", "settings as attributes"])
def stub(request, flattening, tmp_path):
    """One ReLU, whose result is "same", on an input like X."""
    source = flattening
    if "attributes" in request.param:
        source = tmp_path / "sample.mindir"
        tomo("sample", "-o", source)
    (image, *_), _ = interface(source)
    np.save(tmp_path / "filter.npy", FILTER)
    tomo("edit", source, "--insert", image, "ReLU", "same", "--keep-to", "same", "--set-shape", image, "1,4,6,6",
         "-o", tmp_path / "stub.mindir")
    return tmp_path / "stub.mindir"


def test_each_new_operator_gives_the_values_of_numpy(stub):
    """As branches of one model, since MindSpore takes long to load one."""
    names = [f"r{index}" for index in range(len(EXPECTED))]
    words = [word for before, name in zip(["same", *names], names) for word in ("--insert", before, "ReLU", name)]
    words += ["--set-outputs", ",".join(names)]
    for name, operator in reversed(list(zip(names, EXPECTED))):
        words += ["--rewire", name, 0, "same", "--replace", name, operator.replace("@", f"@{stub.parent}/")]
    tomo("edit", stub, *words, "-o", stub)
    stored = {each["name"]: each["declared_shape"] for each in listed("tensors", stub)}
    results = dict(zip(interface(stub)[1], run(stub, [X]), strict=True))
    for name, (operator, expected) in zip(names, EXPECTED.items()):
        assert_close(results[name], expected, operator)
        assert stored[name] == list(expected.shape), operator


def test_a_replacement_keeps_what_suits_it(stub):
    tomo("edit", stub, "--insert", "same", "ReduceMin(_, [0, 1], keep_dims=true)", "most", "--replace", "most",
         "ReduceMax", "--insert", "most", "Reshape(_, [6, 6])", "square", "--insert", "square", "MatMul(_, _)",
         "product", "-o", stub)
    assert next(each["shape"] for each in listed("tensors", stub) if each["name"] == "most") == [1, 1, 6, 6]
    assert_close(run(stub, [X])[0], X.max((0, 1)) @ X.max((0, 1)))


@pytest.mark.parametrize("words, expected", [
    (["MaxPool(_, kernel_size=2, strides=2)", "new", "--replace", "new", "AvgPool"], windows(X, 2, 2).mean((4, 5))),
    (["Cast(_, dst_type=int32)", "new"], X.astype("int32")),
])
def test_an_operator_whose_form_has_changed_is_added_only_to_new_files(stub, request, words, expected):
    words = ["edit", stub, "--insert", "same", *words, "-o", stub]
    if "attributes" in request.node.name:
        with pytest.raises(AssertionError, match="before MindSpore 2.3"):
            tomo(*words)
    else:
        tomo(*words)
        assert_close(run(stub, [X])[0], expected)


@pytest.mark.parametrize("operator, cause", [
    ("MaxPool", "kernel_size"), ("Softmax(_, beta=2)", "beta"), ("LogicalNot", "f32"), ("Add", "Add"),
    ("Conv2D(_, [[1]])", "Conv2D"), ("LSTM", "LSTM"), ("AvgPool(_, kernel_size=2, pad_mode=full)", "VALID"),
])
def test_what_would_not_run_is_refused(stub, operator, cause):
    done = subprocess.run([TOMO, "edit", stub, "--insert", "same", operator, "new", "-o", stub], capture_output=True,
                          text=True)
    assert done.returncode == 2 and cause in done.stderr


def test_constants_follow_a_new_size(flattening, tmp_path):
    trial = Trial(flattening, tmp_path, run, "Tanh")
    trial.try_batch(3)
    trial.try_doubled_resolution()


@pytest.mark.parametrize("storage", [[], ["--split"]])
def test_weights_take_other_shapes(flattening, tmp_path, storage):
    names = [each["name"] for each in listed("weights", flattening)]
    numbers = np.random.default_rng(5)
    words = []
    for ending, shape in {"head.weight": (3, 4), "head.bias": (3,), "stem.weight": (4, 3, 1, 1)}.items():
        np.save(tmp_path / f"{ending}.npy", numbers.normal(size=shape).astype("float32"))
        words += ["--replace-weight", next(name for name in names if name.endswith(ending)), tmp_path / f"{ending}.npy"]
    edited = tmp_path / ("new_graph.mindir" if storage else "new.mindir")
    tomo("edit", flattening, *storage, *words, "-o", edited)
    weight, bias, stem = (np.load(word) for word in words[2::3])
    image = numbers.random((1, 3, 8, 8), "float32")
    small = np.einsum("nchw,oc->nohw", image[:, :, ::2, ::2], stem[:, :, 0, 0])
    large = small.repeat(2, 2).repeat(2, 3) + image[:, :1]
    pooled = (2 * large + np.tanh(large)).mean((2, 3)) + np.ptp(small, (2, 3))
    assert_close(run(edited, [image])[0], pooled @ weight.T + bias)
