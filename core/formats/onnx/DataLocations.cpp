#include "core/formats/onnx/DataLocations.h"

#include "core/formats/onnx/Schema.h"
#include "core/formats/protobuf/Fields.h"
#include "core/formats/protobuf/NestedSplices.h"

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

/// The `location` fields of all tensors, however deep they lie.
std::vector<wire::Field> locationsIn(ByteView file)
{
    std::vector<wire::Field> locations;
    std::vector<std::pair<ByteView, Holder>> pending{{file, Holder::Model}};
    while (!pending.empty()) {
        const auto [message, type] = pending.back();
        pending.pop_back();
        for (wire::Reader fields(message); fields.next();) {
            if (fields->type != wire::Type::Bytes)
                continue;
            if (type != Holder::Tensor) {
                if (const auto inner = holderIn(type, fields->number))
                    pending.emplace_back(fields->payload, *inner);
            } else if (fields->number == TensorProto::kExternalDataFieldNumber
                       && wire::textAt(fields->payload, StringStringEntryProto::kKeyFieldNumber) == u"location") {
                std::ranges::copy(wire::fieldsAt(fields->payload, StringStringEntryProto::kValueFieldNumber),
                                  std::back_inserter(locations));
            }
        }
    }
    return locations;
}

} // namespace

Result<Rewrite> withDataFilesMoved(const Model& model, const std::map<QString, QString>& newPaths)
{
    std::vector<wire::Change> changes;
    for (const wire::Field& location : locationsIn(model.source.bytes)) {
        if (const auto moved = newPaths.find(containedPath(location.text()).value_or(QString()));
            moved != newPaths.end())
            changes.push_back({location.whole, {Bytes(wire::textField(location.number, moved->second))}});
    }
    return wire::changed(model.source.bytes, std::move(changes)).map([&](const Pieces& content) {
        return Rewrite{{{model.source.name, content}}};
    });
}

} // namespace tomo::onnx
