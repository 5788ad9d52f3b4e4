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
    if (trial.path.stem, batch) == ("pyramid", -1):
        assert not trial.edit("--set-shape", "image", "-1,3,8,8")  # Its Resize spells out the batch.
    else:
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
