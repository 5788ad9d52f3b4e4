"""Edits an ONNX model with another tool, as its manual shows: onnx_peers.py TOOL cut|rename MODEL TENSOR OUT.

`onnx_peers.py fetch` downloads Kokoro, and prints its path.
"""

import sys


def graphsurgeon(edit, path, tensor, out):
    import numpy
    import onnx
    import onnx_graphsurgeon
    graph = onnx_graphsurgeon.import_onnx(onnx.load(path))
    found = graph.tensors()[tensor]
    if edit == "cut":
        graph.outputs = [found.to_variable(numpy.float32)]
        graph.cleanup(remove_unused_graph_inputs=True)
    else:
        found.name = "renamed"
    onnx.save(onnx_graphsurgeon.export_onnx(graph), out)


def onnx_package(edit, path, tensor, out):
    import onnx
    if edit == "cut":
        onnx.utils.extract_model(path, out, ["input_ids", "style", "speed"], [tensor], check_model=False)
        return
    # onnx.utils has no rename, so this is the least that a script must do.
    model = onnx.load(path)
    for node in model.graph.node:
        for names in (node.input, node.output):
            if tensor in names:
                names[:] = ["renamed" if name == tensor else name for name in names]
    onnx.save(model, out)


if __name__ == "__main__":
    if sys.argv[1] == "fetch":
        from huggingface_hub import hf_hub_download
        print(hf_hub_download("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"))
    else:
        {"onnx-graphsurgeon": graphsurgeon, "onnx.utils": onnx_package}[sys.argv[1]](*sys.argv[2:])
