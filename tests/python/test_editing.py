import os
import re
import stat
from pathlib import Path

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter
from litert_networks import detector

import tomograph

pytestmark = pytest.mark.filterwarnings("ignore::tomograph.Note")


@pytest.fixture
def net():
    """In float32, which the samples are not."""
    tomograph.open(detector(Path("detector.tflite"))).edit().rename("image", "input").save("net.tflite")
    return tomograph.open("net.tflite")


def test_the_program_of_the_manual_runs(net):
    manual = (Path(__file__).resolve().parents[2] / "docs/python.md").read_text()
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    edited = tomograph.open("edited.tflite")
    np.testing.assert_array_equal(edited.weights[names["name"]].numpy(), names["values"] * 2)
    assert edited.inputs[0].name == "image" != net.inputs[0].name


def test_every_edit_of_tomo_has_a_method():
    qualifiers = {
        "logical", "stored_layout", "real", "stored_values", "keep_codes", "file", "new_key_file", "key_encoding",
        "target", "reorder", "allow_errors", "repair_only", "key_file", "graph", "assume"}
    flags = {flag[2:].replace("-", "_") for flag in tomograph._core.flags_of("edit")}
    assert flags - qualifiers == {name for name in dir(tomograph.Editor) if name[0] != "_"} - {
        "model", "save", "rename_all", "set_shapes"}


def test_edits_and_their_recipe_give_the_bytes_of_tomo(net, tomo):
    convolution = next(node for node in net.nodes if node.type == "CONV_2D")
    np.save("half.npy", np.float32([0.5]))
    tomo("edit", "net.tflite", "--insert", "input", "MUL(_, @half.npy)", "halved", "--set-batch", 2, "--expose",
         convolution.name, "--set-attr", convolution.name, "fused_activation_function", '"TANH"', "-o", "tomo.tflite")
    editor = net.edit().insert("input", "MUL(_, @half)", "halved", half=np.float32([0.5])).set_batch(2)
    editor.expose(convolution).set_attr(convolution, "fused_activation_function", "TANH")
    editor.save("python.tflite")
    editor.save_recipe("recipe.json")
    net.edit().recipe("recipe.json").save("replayed.tflite")
    assert len({Path(f"{name}.tflite").read_bytes() for name in ("tomo", "python", "replayed")}) == 1
    assert [change["name"] for change in net.diff(editor.model)["added"]].count("halved")


def test_a_refused_edit_changes_nothing(net):
    editor = net.edit().rename("input", "image")
    with pytest.raises(tomograph.UnknownName):
        editor.rename_all({"image": "picture", "absent": "other"})
    assert editor.model.inputs[0].name == "image"


def test_a_model_that_would_not_run_is_saved_only_on_request(net):
    weight = next(weight for weight in net.weights if len(weight.shape) == 4 and weight.dtype == "float32")
    editor = net.edit().replace_weight(weight, np.ones((*weight.shape[:3], 7), "float32"))
    with pytest.raises(tomograph.Error, match=r"allow_errors(.|\n)*CONV_2D"):
        editor.save("broken.tflite")
    assert not Path("broken.tflite").exists()
    editor.save("broken.tflite", allow_errors=True)
    assert tomograph.open("broken.tflite").check()["verdicts"]


def test_saving_in_place_twice_leaves_the_open_model_as_it_was(net):
    values = net.weights[0].numpy()
    before = values.copy()
    editor = net.edit()
    for factor in (2, 3):
        editor.set_weight(net.weights[0], before * factor).save("net.tflite")
        np.testing.assert_array_equal(tomograph.open("net.tflite").weights[0].numpy(), before * factor)
    np.testing.assert_array_equal(values, before)
    with pytest.raises(tomograph.Error, match="changed"):
        net.edit().save("net.tflite")


def test_an_encrypted_model_needs_its_key_and_its_exports_are_private():
    key = bytes(range(16))
    plain = tomograph.sample("net.mindir")
    plain.edit().encrypt(key).save("secret.mindir")
    with pytest.raises(tomograph.Error) as caught:
        tomograph.open("secret.mindir")
    assert caught.value.code == "key-needed"
    secret = tomograph.open("secret.mindir", key=key)
    np.testing.assert_array_equal(secret.weights[0].numpy(), plain.weights[0].numpy())
    secret.report("secret.html")
    assert stat.S_IMODE(os.stat("secret.html").st_mode) == 0o600


def test_a_run_takes_arrays_and_gives_the_values_of_the_runtime(net):
    image = np.random.default_rng(0).random(net.inputs[0].shape, "float32")
    interpreter = Interpreter("net.tflite")
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], image)
    interpreter.invoke()
    expected = interpreter.get_tensor(interpreter.get_output_details()[0]["index"])
    np.testing.assert_allclose(net.run({"input": image})[net.outputs[0].name], expected, atol=0.01)

    convolution = next(node for node in net.nodes if node.type == "CONV_2D")
    weight = convolution.inputs[1].weight
    changed = net.edit().set_weight(weight, -weight.numpy()).model
    assert changed.accuracy(net, image)["first_bad"] == convolution.name
    assert changed.accuracy(net.run(image, all=True), image)["first_bad"] == convolution.name
