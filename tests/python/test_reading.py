import gc
import pickle
from pathlib import Path

import numpy as np
import pytest

import tomograph


def is_in_a_mapping_of(array, name):
    for line in Path("/proc/self/maps").read_text().splitlines():
        start, end = (int(part, 16) for part in line.split()[0].split("-"))
        if start <= array.ctypes.data < end:
            return name in line
    return False


@pytest.mark.filterwarnings("ignore::tomograph.Note")
@pytest.mark.parametrize("method, words", [
    ("info", ["info"]), ("costs", ["nodes"]), ("weight_statistics", ["weights", "--stats"]), ("scales", ["scales"]),
    ("partitions", ["partitions"]), ("origins", ["origins"]), ("plan", ["plan"]), ("backends", ["backends"]),
    ("check", ["check"]), ("advise", ["advise"]),
])
def test_a_listing_is_the_json_of_its_command(model, tomo, method, words):
    assert getattr(model, method)() == tomo(*words, model.path, "--json")


def test_items_have_the_values_that_tomo_lists(model, tomo):
    nodes = tomo("nodes", model.path, "--json")["nodes"]
    assert [(n.name, n.title, n.type, n.kind, n.macs, list(n.attributes)) for n in model.nodes] == [
        (row["name"], row["title"], row["type"], row["kind"], row["macs"], list(row["attributes"])) for row in nodes]
    assert [[each and str(each) for each in node.inputs] for node in model.nodes] == [row["inputs"] for row in nodes]
    for kind in ("tensors", "weights"):
        assert [(each.name, each.dtype, each.shape) for each in getattr(model, kind)] == [
            (row["name"], row["dtype"], None if row["shape"] is None else tuple(row["shape"]))
            for row in tomo(kind, model.path, "--json")[kind]]


def test_items_lead_to_each_other(net):
    first = net.inputs[0].consumers[0]
    assert net.inputs[0] in first.inputs and net.inputs[0].producer is None
    assert first.outputs[0].producer == first == net.nodes[first.name] == net.nodes[f"#{first.index}"]
    assert all(weight.tensor.weight == weight for weight in net.weights)
    assert net.nodes[-2:] == list(net.nodes)[-2:]
    assert first.name in net.nodes and "no such node" not in net.nodes
    with pytest.raises(IndexError):
        net.nodes[len(net.nodes)]


@pytest.mark.filterwarnings("ignore::tomograph.Note")
@pytest.mark.parametrize("form", [{}, {"logical": True, "dequantize": True}])
def test_weights_are_what_tomo_exports(model, tomo, form):
    for weight in model.weights[:12]:
        tomo("export", model.path, "--tensor", f"#{weight.index}", *(f"--{flag}" for flag in form), "-o", "w.npy")
        values, exported = weight.numpy(**form), np.load("w.npy")
        assert values.dtype == exported.dtype and not values.flags.writeable
        np.testing.assert_array_equal(values, exported)


def test_an_array_is_the_mapped_file_and_keeps_it_alive():
    model = tomograph.sample("kept.tflite")
    values = max(model.weights, key=lambda weight: weight.bytes).numpy()
    copy = values.copy()
    del model
    gc.collect()
    Path("kept.tflite").unlink()
    assert is_in_a_mapping_of(values, "kept.tflite")
    np.testing.assert_array_equal(values, copy)
    with pytest.raises(ValueError):
        values.flags.writeable = True
    del values
    assert "kept.tflite" not in Path("/proc/self/maps").read_text()


def test_errors_name_their_cause(net):
    with pytest.raises(tomograph.Error, match="absent.om.*does not exist"):
        tomograph.open("absent.om")
    with pytest.raises(tomograph.Error, match="Git LFS") as caught:
        tomograph.open(b"version https://git-lfs.github.com/spec/v1")
    assert pickle.loads(pickle.dumps(caught.value)).code == "unknown-format"
    with pytest.raises(KeyError, match="Did you mean"):
        net.nodes[net.nodes[0].name + "x"]
    with pytest.raises(tomograph.Error, match="max_arena"):
        net.check(max_arena="much")
    with pytest.raises(tomograph.Error, match="nothing"):
        net.assuming({"nothing": 3})


def test_a_damaged_model_opens_with_a_warning_at_the_callers_line():
    content = Path(tomograph.sample("net.om").path).read_bytes()
    with pytest.warns(tomograph.Note) as notes:
        model = tomograph.open(content[:-2000])
    assert notes[0].filename == __file__
    assert model.is_damaged and model.check()["verdicts"]


def test_assumptions_reach_shapes_and_costs(net):
    with pytest.warns(tomograph.Note):
        opened = net.edit().set_batch(None).model
    assert opened.inputs[0].declared_shape[0] is None
    assumed = opened.assuming({"batch": 3})
    assert assumed.outputs[0].shape[0] == 3
    assert assumed.info()["macs"] == 3 * net.info()["macs"]


def test_a_notebook_and_a_report_show_names_as_text(net):
    model = net.edit().rename(net.inputs[0], "<b>image</b>").model
    model.report("net.html")
    for html in (model._repr_html_(), Path("net.html").read_text()):
        assert "&lt;b&gt;image" in html and "<b>image" not in html
    assert "data:image/svg+xml" in Path("net.html").read_text()
