#include "core/formats/onnx/DataLocations.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Patch.h"
#include "core/formats/onnx/Schema.h"

namespace tomo::onnx {
namespace {

enum class Holder : std::uint8_t { Model, Training, Function, Graph, Node, Attribute, SparseTensor, Tensor };

/// The fields that lead to tensors.
std::optional<Holder> holderIn(Holder message, std::uint32_t number)
{
    static const std::map<std::pair<Holder, std::uint32_t>, Holder> fields{
        {{Holder::Model, ModelProto::kGraphFieldNumber}, Holder::Graph},
        {{Holder::Model, ModelProto::kFunctionsFieldNumber}, Holder::Function},
        {{Holder::Model, ModelProto::kTrainingInfoFieldNumber}, Holder::Training},
        {{Holder::Training, TrainingInfoProto::kInitializationFieldNumber}, Holder::Graph},
        {{Holder::Training, TrainingInfoProto::kAlgorithmFieldNumber}, Holder::Graph},
        {{Holder::Function, FunctionProto::kNodeFieldNumber}, Holder::Node},
        {{Holder::Function, newer::functionDefaults}, Holder::Attribute},
        {{Holder::Graph, GraphProto::kNodeFieldNumber}, Holder::Node},
        {{Holder::Graph, GraphProto::kInitializerFieldNumber}, Holder::Tensor},
        {{Holder::Graph, GraphProto::kSparseInitializerFieldNumber}, Holder::SparseTensor},
        {{Holder::Node, NodeProto::kAttributeFieldNumber}, Holder::Attribute},
        {{Holder::Attribute, AttributeProto::kTFieldNumber}, Holder::Tensor},
        {{Holder::Attribute, AttributeProto::kTensorsFieldNumber}, Holder::Tensor},
        {{Holder::Attribute, AttributeProto::kGFieldNumber}, Holder::Graph},
        {{Holder::Attribute, AttributeProto::kGraphsFieldNumber}, Holder::Graph},
        {{Holder::Attribute, AttributeProto::kSparseTensorFieldNumber}, Holder::SparseTensor},
        {{Holder::Attribute, AttributeProto::kSparseTensorsFieldNumber}, Holder::SparseTensor},
        {{Holder::SparseTensor, SparseTensorProto::kValuesFieldNumber}, Holder::Tensor},
        {{Holder::SparseTensor, SparseTensorProto::kIndicesFieldNumber}, Holder::Tensor},
    };
    const auto found = fields.find({message, number});
    return found == fields.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::vector<ByteView> externalTensorsIn(ByteView file)
{
    std::vector<ByteView> tensors;
    std::vector<std::pair<ByteView, Holder>> pending{{file, Holder::Model}};
    while (!pending.empty()) {
        const auto [message, type] = pending.back();
        pending.pop_back();
        if (type == Holder::Tensor && wire::find(message, TensorProto::kExternalDataFieldNumber))
            tensors.push_back(message);
        for (wire::Reader fields(message); fields.next();) {
            if (const auto inner = holderIn(type, fields->number); inner && fields->type == wire::Type::Bytes)
                pending.emplace_back(fields->payload, *inner);
        }
    }
    return tensors;
}

Result<Rewrite> withDataFilesMoved(const Model& model, const std::map<QString, QString>& newPaths)
{
    Patch patch(model);
    for (const ByteView tensor : externalTensorsIn(model.files[0].bytes)) {
        for (const Attribute& entry : entriesAt(tensor, TensorProto::kExternalDataFieldNumber)) {
            const auto moved = newPaths.find(containedPath(*entry.value.get<QString>()).value_or(QString()));
            if (entry.name == u"location" && moved != newPaths.end())
                patch.setText(wire::contentOf(entry.bytes), StringStringEntryProto::kValueFieldNumber, moved->second);
        }
    }
    return patch.finish();
}

} // namespace tomo::onnx
