#include "core/formats/Runtimes.h"
#include "core/formats/encrypted/EncryptedDetails.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/package/Package.h"
#include "core/formats/protobuf/Wire.h"

namespace tomo {

const std::vector<Runtime>& runtimes()
{
    static const std::vector<Runtime> all = {
        {"onnxruntime", "onnxruntime", {"onnxruntime"}, {"onnx"}},
        {"onert", "onert", {"onert", "numpy"}, {"circle"}, {}, true},
        {"litert", "LiteRT", {"ai-edge-litert"}, {"tflite"}, {"circle"}},
        {"mindspore", "MindSpore", {"mindspore"}, {"mindir"}, {}, true},
    };
    return all;
}

QString runnerScript()
{
    static constexpr unsigned char script[] = {
#include "runner_script.inc"
    };
    return ByteView(script, sizeof script).text();
}

ModelPtr unwrapped(const ModelPtr& model)
{
    if (const auto* sealed = dynamic_cast<const encrypted::EncryptedDetails*>(model->details.get()))
        return sealed->inner;
    const auto* packed = dynamic_cast<const package::Package*>(model->details.get());
    return packed && packed->members.size() == 1 ? ModelPtr(model, &packed->members[0].model()) : model;
}

Pieces mainFileToRun(const Model& model, std::span<const TensorId> results)
{
    if (model.formatId != "onnx")
        return {model.files[0].bytes};
    // A second graph field merges into the first, and onnxruntime infers the types of outputs that have only a name.
    const std::vector<TensorId>& present = model.graphs[0].outputs;
    QByteArray outputs;
    for (const TensorId tensor : results) {
        if (std::ranges::find(present, tensor) == present.end())
            outputs += wire::bytesField(onnx::GraphProto::kOutputFieldNumber,
                                        wire::textField(onnx::ValueInfoProto::kNameFieldNumber, model[tensor].name()));
    }
    return {model.files[0].bytes, Bytes(wire::bytesField(onnx::ModelProto::kGraphFieldNumber, outputs))};
}

} // namespace tomo
