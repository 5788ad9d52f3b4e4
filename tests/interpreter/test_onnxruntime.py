"""Every ONNX model that `tomo edit` writes runs in ONNX Runtime, and passes the checker of the onnx package."""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import numpy_helper, parser
from trial import Trial, assert_close, more_models, tomo

# The text of each model, and the shapes of its weights.
OWN = {
    "branching": ("""
        <ir_version: 8, opset_import: ["" : 17]>
        net (float[1, 3, 8, 8] image, bool flag) => (float[1, 5] scores, float[1, 4, 8, 8] features) {
            conv = Conv <pads = [1, 1, 1, 1]> (image, filter)
            features = LeakyRelu (conv)
            squashed = Tanh (features)
            chosen = If (flag) <
                then_branch = yes () => (float[1, 4, 8, 8] a) { a = Add (squashed, conv) },
                else_branch = no () => (float[1, 4, 8, 8] b) { b = Neg (squashed) }>
            pool = AveragePool <kernel_shape = [8, 8]> (chosen)
            rows = Constant <value = int64[2] {1, 4}> ()
            flat = Reshape (pool, rows)
            logits = Gemm <transB = 1> (flat, matrix, bias)
            scores = Softmax (logits)
        }""", {"filter": (4, 3, 3, 3), "matrix": (5, 4), "bias": (5,)}),
    "pyramid": ("""
        <ir_version: 7, opset_import: ["" : 13]>
        net (float[1, 3, 8, 8] image) => (float[1, 128, 4] boxes)
            <int64[4] sizes = {1, 4, 8, 8}, int64[3] target = {1, 128, 4}> {
            fine = Conv <pads = [1, 1, 1, 1]> (image, filter)
            coarse = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (fine)
            gated = Sigmoid (coarse)
            enlarged = Resize (gated, , , sizes)
            joined = Concat <axis = 1> (fine, enlarged)
            last = Transpose <perm = [0, 2, 3, 1]> (joined)
            boxes = Reshape (last, target)
        }""", {"filter": (4, 3, 3, 3)}),
    "attention": ("""
        <ir_version: 9, opset_import: ["" : 18, "own" : 1]>
        net (int64[batch, length] tokens) => (float[batch, length, 8] hidden)
            <int64[4] heads = {0, 0, 2, 4}, int64[3] merged = {0, 0, 8}, int64 twice = {2}, bool goes = {1}> {
            words = Gather (table, tokens)
            projected = MatMul (words, matrix)
            split = Reshape (projected, heads)
            queries = Transpose <perm = [0, 2, 1, 3]> (split)
            keys = Transpose <perm = [0, 2, 3, 1]> (split)
            affinity = MatMul (queries, keys)
            shares = Softmax (affinity)
            mixed = MatMul (shares, queries)
            back = Transpose <perm = [0, 2, 1, 3]> (mixed)
            whole = Reshape (back, merged)
            gated = own.Gate (whole)
            looped = Loop (twice, goes, gated) <
                body = step (int64 count, bool on, float[batch, length, 8] before)
                    => (bool stays, float[batch, length, 8] next) { stays = Identity (on) next = Add (before, words) }>
            hidden = LayerNormalization (looped, gain)
        }
        <domain: "own", opset_import: ["" : 18]>
        Gate (x) => (y) { gate = Sigmoid (x) y = Mul (x, gate) }
        """, {"table": (2, 8), "matrix": (8, 8), "gain": (8,)}),
}


def write_own(name, folder):
    """The first has its weights in a data file."""
    text, shapes = OWN[name]
    model = parser.parse_model(text)
    numbers = np.random.default_rng(0)
    for weight, shape in shapes.items():
        model.graph.initializer.append(numpy_helper.from_array(numbers.normal(size=shape).astype("float32"), weight))
    path = folder / f"{name}.onnx"
    onnx.save(onnx.shape_inference.infer_shapes(model), path, save_as_external_data=name == "branching",
              location="weights.data", size_threshold=0)
    return path


def session_of(model, optimizes):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    if not optimizes:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options)


def outputs_of(session, inputs):
    return session.run(None, dict(zip((each.name for each in session.get_inputs()), inputs, strict=True)))


def all_values(path, inputs):
    """Of the main graph, and the names of those whose stored shape is wrong."""
    model = onnx.load(path)
    graph = model.graph
    stored = {each.name: each.type.tensor_type.shape.dim for each in (*graph.value_info, *graph.output)
              if each.type.tensor_type.HasField("shape")}
    names = list(dict.fromkeys([each.name for each in graph.output]
                               + [name for node in graph.node for name in node.output if name]))
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in names[len(graph.output):])
    values = dict(zip(names, outputs_of(session_of(model.SerializeToString(), False), inputs)))
    values = {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
    stale = {name for name, dims in stored.items() if name in values and (len(dims) != values[name].ndim or any(
        dim.dim_value > 0 and dim.dim_value != size for dim, size in zip(dims, values[name].shape)))}
    return values, stale


def passes_checker(path):
    try:
        onnx.checker.check_model(path, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return True


def trial_of(path, folder):
    """The values of its tensors come from the runtime alone."""
    numbers = np.random.default_rng(1)
    feeds = {}
    for each in session_of(path, False).get_inputs():
        dtype = each.type[7:-1].replace("float", "float32")
        shape = [size if isinstance(size, int) else {"length": 5, "sequence_length": 5}.get(size, 1)
                 for size in each.shape]
        feeds[each.name] = np.asarray(numbers.random(shape) * (1 if "float" in dtype else 2)).astype(dtype)
    if path.with_suffix(".inputs.npz").exists():
        feeds |= np.load(path.with_suffix(".inputs.npz"))
    values, were_stale = all_values(path, list(feeds.values()))
    was_sound = passes_checker(path)

    def run(edited, inputs):
        assert all_values(edited, inputs)[1] <= were_stale
        if was_sound:
            onnx.checker.check_model(edited, full_check=True)
        outputs_of(session_of(edited, True), inputs)
        return outputs_of(session_of(edited, False), inputs)
    return Trial(path, folder, run, "Tanh", feeds | values)


@pytest.fixture(params=[*OWN, *more_models(".onnx")], ids=lambda path: Path(path).name)
def trial(request, tmp_path):
    return trial_of(write_own(request.param, tmp_path) if request.param in OWN else request.param, tmp_path)


@pytest.fixture
def branching(tmp_path):
    return trial_of(write_own("branching", tmp_path), tmp_path)


def test_random_edits(trial):
    trial.try_random_edits()


@pytest.mark.parametrize("batch", [3, -1])
def test_a_batch_gives_the_single_results(trial, batch):
    trial.try_batch(batch)


def test_a_doubled_resolution_runs(trial):
    trial.try_doubled_resolution()


def test_an_attribute_changes_values_and_shapes(branching):
    conv = branching.values["conv"]
    assert_close(branching.edit("--set-attr", "#1", "alpha", "2")["features"], np.where(conv > 0, conv, 2 * conv))
    after = branching.edit("--extract", "", "conv", "--set-attr", "#0", "strides", "[2, 2]")
    assert_close(after["conv"], conv[:, :, ::2, ::2])


def test_a_weight_in_a_data_file_takes_new_values(branching, tmp_path):
    np.save(tmp_path / "zeros.npy", np.zeros((4, 3, 3, 3), "float32"))
    assert not branching.edit("--set-weight", "filter", tmp_path / "zeros.npy")["features"].any()
    assert branching.keeps_values("--drop-unused")


def test_a_rename_and_back_leaves_every_byte(trial, tmp_path):
    name = trial.steps[0][2]
    (tmp_path / "back").mkdir()
    back = tmp_path / "back" / trial.path.name
    tomo("edit", trial.path, "--graph", 0, "--rename-tensor", name, "a much longer name " * 9, "-o", trial.edited)
    tomo("edit", trial.edited, "--graph", 0, "--rename-tensor", "a much longer name " * 9, name, "-o", back)
    assert back.read_bytes() == trial.path.read_bytes()


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


@pytest.mark.parametrize("operator, function", [
    ("Mul(_, 0.5)", lambda x: x / 2),
    ("Add(_, conv)", lambda x: 2 * x),
    ("Clip(_, null, 0.25)", lambda x: np.minimum(x, 0.25)),
    ("elu(alpha=2)", lambda x: np.where(x > 0, x, 2 * np.expm1(x))),
    ("Transpose(perm=[0, 2, 3, 1])", lambda x: x.transpose(0, 2, 3, 1)),
    ("Concat(_, _, axis=1)", lambda x: np.concatenate([x, x], 1)),
    ("Reshape(_, [2, -1])", lambda x: x.reshape(2, -1)),
    ("Pad(_, [0, 0, 1, 0, 0, 0, 0, 2])", lambda x: np.pad(x, ((0, 0), (0, 0), (1, 0), (0, 2)))),
    ("Slice(_, [1], [3], [1])", lambda x: x[:, 1:3]),
    ("ReduceMean(axes=[2, 3], keepdims=0)", lambda x: x.mean((2, 3))),
    ("ArgMax(axis=1, keepdims=0)", lambda x: x.argmax(1)),
    ("Cast(to=float16)", lambda x: x.astype("float16")),
    ("Resize(_, null, [1, 1, 2, 2])", lambda x: x.repeat(2, 2).repeat(2, 3)),
    ("MaxPool(kernel_shape=[8, 8])", lambda x: x.max((2, 3), keepdims=True)),
    ("TopK(_, [1])", lambda x: x.max(-1, keepdims=True)),
    ("Split(_, [1, 3], axis=1)", lambda x: x[:, :1]),
    ("QuantizeLinear(_, 0.5)", lambda x: np.clip(np.round(2 * x), 0, 255)),
])
def test_a_new_operator_computes_what_it_says(branching, operator, function):
    after = branching.edit("--keep-to", "conv", "--insert", "conv", operator, "new")
    assert after, branching.refused
    assert_close(after["new"], function(branching.values["conv"]))


@pytest.mark.parametrize("operator", [
    "Concat(_, _)", "Mul(_)", "Not", "Gelu", "ReduceMean(_, [2])", "Transpose(perm=[0, 1])", "Add(_, flag)",
    "Softmax(axis=7)", "MaxPool(kernel_shape=[2])", "Reshape(_, [3, -1])", "Relu(alpha=1)",
    "MaxPool(kernel_shape=[2, 2], pads=[1, 1])", "AveragePool(kernel_shape=[2, 2], strides=[2])"])
def test_an_operator_that_would_not_run_is_refused(branching, operator):
    assert not branching.edit("--keep-to", "conv", "--insert", "conv", operator, "new")


def test_a_replacement_keeps_what_suits_it(branching):
    after = branching.edit("--replace", "#4", "MaxPool", "--expose", "pool")
    assert_close(after["pool"], branching.values["chosen"].max((2, 3), keepdims=True))


def test_five_classes_become_three(branching, tmp_path):
    matrix, bias = np.arange(12).reshape(3, 4) / 12, np.array([0.5, 0, -0.5])
    np.save(tmp_path / "matrix.npy", matrix)
    np.save(tmp_path / "bias.npy", bias)
    flags = ["--replace-weight", "matrix", tmp_path / "matrix.npy"]
    assert not branching.edit(*flags)
    after = branching.edit(*flags, "--replace-weight", "bias", tmp_path / "bias.npy")
    assert_close(after["scores"], softmax(branching.values["flat"] @ matrix.T + bias))


def test_inputs_and_outputs_are_arranged(branching):
    assert list(branching.keeps_values("--set-inputs", "flag,image", "--set-outputs", "features,scores")) == [
        "features", "scores"]
    assert [each.name for each in onnx.load(branching.edited).graph.input] == ["flag", "image"]
    assert not branching.edit("--set-inputs", "image")
    assert branching.keeps_values("--set-outputs", "features", "--set-inputs", "image")


def test_named_dimensions_reach_the_outputs(tmp_path):
    pyramid = trial_of(write_own("pyramid", tmp_path), tmp_path)
    after = pyramid.edit("--keep-to", "joined", "--set-shape", "image", "images,3,rows,columns",
                         given={"image": pyramid.noise("image", (2, 3, 12, 20))})
    assert after["joined"].shape == (2, 8, 12, 20)
    assert onnx.load(pyramid.edited).graph.output[0].type.tensor_type.shape.dim[0].dim_param == "images"


def test_a_filled_padding_follows_its_image(tmp_path):
    onnx.save(parser.parse_model("""
        <ir_version: 7, opset_import: ["" : 13]>
        net (float[1, 3, 4, 4] image) => (float[1, 5, 4, 4] padded) <int64[4] sizes = {1, 2, 4, 4}> {
            zeros = ConstantOfShape (sizes)
            padded = Concat <axis = 1> (image, zeros)
        }"""), tmp_path / "padding.onnx")
    padding = trial_of(tmp_path / "padding.onnx", tmp_path)
    padding.try_batch(3)
    padding.try_doubled_resolution()


def test_a_saved_recipe_gives_the_same_file(branching, tmp_path):
    assert branching.edit("--insert", "conv", "Mul(_, 0.5)", "half", "--bypass", "#3", "--bypass", "#8",
                          "--replace", "#4", "MaxPool", "--rename-tensor", "logits", "scores", "--set-batch", "-1",
                          "--set-value", "bias", "0", "1", "--save-recipe", tmp_path / "steps.json"), branching.refused
    first = onnx.load(branching.edited)
    assert branching.edit("--recipe", tmp_path / "steps.json")
    assert onnx.load(branching.edited) == first
