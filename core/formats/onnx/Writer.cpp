#include "core/formats/onnx/Writer.h"

#include "core/edit/graph/GraphEditor.h"
#include "core/formats/onnx/DataLocations.h"
#include "core/formats/onnx/Schema.h"

#include <algorithm>

namespace tomo::onnx {
namespace {

bool isPartlyRead(const Model& model)
{
    static const QStringList codes{"onnx-truncated", "onnx-malformed", "onnx-nesting", "onnx-second-graph"};
    return std::ranges::any_of(model.problems, [](const Problem& problem) { return codes.contains(problem.code); });
}

template <typename... Kinds>
bool isOneOf(const Item& item)
{
    return (std::holds_alternative<Kinds>(item) || ...);
}

Verdict judgeWeight(const Model& model, const Weight& weight)
{
    if (weight.data().isNull())
        return {weight.opaqueReason()};
    if (weight.type().element == ElementType::String)
        return {Text::tr("The strings of a weight cannot be changed.")};
    const auto place = model.locate(weight.data());
    if (place && place->file != 0 && isPartlyRead(model))
        return {Text::tr("A damaged file cannot be edited in this way.")};
    return {};
}

Verdict judgeAttribute(const edits::SetAttribute& edit)
{
    if (!isOneOf<std::monostate, GraphId, NodeId>(edit.item))
        return {Text::tr("In ONNX only nodes, graphs and the model have attributes that can be changed.")};
    if (edit.item == Item() && edit.name == u"opset_import")
        return {.caution = Text::tr("The operators are not converted, and some compute otherwise in another set.")};
    return {};
}

/// An attribute such as a stride changes the shapes behind its node.
Result<void> writeLaterTypes(Patch& patch, const edits::SetAttribute& edit, Progress& progress)
{
    const auto* node = std::get_if<NodeId>(&edit.item);
    if (!node)
        return {};
    const Attribute next{edit.name, edit.value.value_or(Value())};
    return typesAfter(patch.model, *node, next, graphLimitsOf(patch.model), progress).and_then([&](GraphChange change) {
        change.graph = GraphId{0}; // Also the types in a function can change.
        return change.types.empty() ? Result<void>() : write(patch, change);
    });
}

Result<void> restructure(Patch& patch, const Edit& edit, Progress& progress)
{
    return graphChangeFor(patch.model, edit, graphLimitsOf(patch.model), progress)
        .and_then([&](const GraphChange& change) { return write(patch, change); });
}

} // namespace

Verdict judgeOnnxEdit(const Model& model, const Edit& edit)
{
    if (movesDataFiles(edit))
        return {};
    if (const auto* change = std::get_if<edits::SetWeight>(&edit))
        return model.has(change->weight) ? judgeWeight(model, model[change->weight]) : Verdict();
    if (isPartlyRead(model))
        return {Text::tr("Part of the file cannot be read, so what refers to the edited part is not known.")};
    if (const auto* rename = std::get_if<edits::Rename>(&edit)) {
        if (!isOneOf<std::monostate, GraphId, NodeId, TensorId, WeightId>(rename->item))
            return {Text::tr("This has no name that could be changed.")};
        return {};
    }
    if (const auto* change = std::get_if<edits::SetAttribute>(&edit))
        return judgeAttribute(*change);
    if (std::holds_alternative<edits::SetMetadata>(edit))
        return {};
    if (std::holds_alternative<edits::SetSignatureKey>(edit))
        return {Text::tr("ONNX has no signatures. Applications find inputs and outputs by name, so rename them.")};
    if (isGraphEdit(edit) && wire::find(model.files[0].bytes, ModelProto::kTrainingInfoFieldNumber))
        return {Text::tr("A model with training graphs cannot be restructured.")};
    if (isGraphEdit(edit))
        return judgeGraphEdit(model, edit, graphLimitsOf(model));
    return {Text::tr("An ONNX model does not take this kind of edit.")};
}

Result<Rewrite> rewriteOnnx(const Model& model, const Edit& edit, Progress& progress)
{
    if (const auto* relocate = std::get_if<edits::Relocate>(&edit))
        return withDataFilesMoved(model, relocate->dataFiles);
    Patch patch(model);
    const auto writeGiven = [&]<typename Given>(const Given& given) -> Result<void> {
        if constexpr (std::is_same_v<Given, edits::Rename>)
            return writeRenames(patch, {&given, 1});
        else if constexpr (std::is_same_v<Given, edits::SetAttribute>)
            return write(patch, given).and_then([&] { return writeLaterTypes(patch, given, progress); });
        else if constexpr (requires { write(patch, given); })
            return write(patch, given);
        else
            return restructure(patch, edit, progress);
    };
    return std::visit(writeGiven, edit).and_then([&] { return patch.finish(); });
}

} // namespace tomo::onnx
