"""What runs in MindSpore. Only a child process calls it, and so only that imports MindSpore."""

from unittest import mock

import numpy as np


def set_up():
    import mindspore
    mindspore.set_context(mode=mindspore.GRAPH_MODE)
    return mindspore


def network():
    from mindspore import Tensor, nn, ops

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.stem = nn.Conv2d(3, 4, 3, has_bias=True)
            self.norm = nn.BatchNorm2d(4)
            self.inner = nn.Conv2d(4, 4, 3)
            self.pool = nn.MaxPool2d(2, 2)
            self.head = nn.Dense(4, 10)

        def construct(self, x):
            first = ops.relu(self.norm(self.stem(x)))
            second = ops.sigmoid(self.inner(first)) + first
            return ops.softmax(self.head(self.pool(second).mean((2, 3))))

    net = Net()
    numbers = np.random.default_rng(0)
    for parameter in net.trainable_params():
        parameter.set_data(Tensor(numbers.normal(0, 0.5, parameter.shape).astype("float32")))
    return net.set_train(False)


def export_flattening(path):
    """A network whose constants spell out its batch and its resolution."""
    mindspore = set_up()
    from mindspore import nn, ops

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.stem = nn.Conv2d(3, 4, 3, 2)
            self.head = nn.Dense(4, 10)

        def construct(self, x):
            small = self.stem(x)
            large = ops.ResizeNearestNeighbor((8, 8))(small)[:, :, :, 0:8] + x[:, :1]
            pooled = ops.AvgPool(8, 8)(large) + ops.MaxPool(4, 4)(small) + ops.MaxPool(4, 4)(-small)
            means = (large.reshape(1, 4, 64) + ops.tanh(large).reshape(1, 4, 64)).mean(2)
            return self.head(pooled.reshape(1, 4) + means)

    mindspore.export(Net(), mindspore.Tensor(np.zeros((1, 3, 8, 8), "float32")), file_name=str(path),
                     file_format="MINDIR")


def export_all(folder, keys):
    """Writes the network in each form, and returns its weights by name."""
    mindspore = set_up()
    from mindspore import dataset
    from mindspore.train import serialization
    from PIL import Image
    net, image = network(), mindspore.Tensor(np.zeros((1, 3, 8, 8), "float32"))

    def export(name, given=image, **options):
        mindspore.export(net, given, file_name=str(folder / name), file_format="MINDIR", **options)

    export("plain")
    for name, (cipher, key) in keys.items():
        export(name, enc_key=key, enc_mode=cipher)
    (folder / "images" / "one").mkdir(parents=True)
    Image.new("RGB", (12, 12)).save(folder / "images" / "one" / "black.jpg")
    vision = dataset.vision
    steps = [vision.Decode(), vision.Resize((8, 8)), vision.Normalize([1, 2, 3], [4, 5, 6]), vision.HWC2CHW()]
    export("preprocessor", dataset.ImageFolderDataset(str(folder / "images")).map(steps, "image").batch(1))
    # It splits a model whose weights pass this size, which is usually 1 GiB.
    with mock.patch.object(serialization, "TOTAL_SAVE", 0):
        export("split")
        for name, (cipher, key) in keys.items():
            export(f"split_{name}", enc_key=key, enc_mode=cipher)
    return {parameter.name: parameter.asnumpy() for parameter in net.get_parameters()}


def run(path, inputs, cipher=None, key=None):
    mindspore = set_up()
    graph = mindspore.load(str(path), **({"dec_key": key, "dec_mode": cipher} if key else {}))
    results = mindspore.nn.GraphCell(graph)(*map(mindspore.Tensor, inputs))
    return [each.asnumpy() if hasattr(each, "asnumpy") else np.asarray(each)
            for each in (results if isinstance(results, (tuple, list)) else [results])]
