#include "core/edit/EditText.h"
#include "ui/editing/EditOffer.h"
#include "ui/editing/TensorLists.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace tomo {
namespace {

/// More would not fit on a small screen.
constexpr std::size_t maxShapeFields = 12;

/// The graph that is selected, or that holds the selected tensor; otherwise the main one.
GraphId graphOf(const EditTarget& target)
{
    if (const auto* graph = std::get_if<GraphId>(&target.item))
        return *graph;
    const GraphId own = target.tensor() == TensorId::None ? GraphId::None : (*target.model)[target.tensor()].graph();
    return own != GraphId::None || target.model->graphs.empty() ? own : GraphId{0};
}

bool isAt(const EditTarget& target, std::vector<TensorId> Graph::* side)
{
    return target.tensor() != TensorId::None && graphOf(target) != GraphId::None
        && std::ranges::count((*target.model)[graphOf(target)].*side, target.tensor()) != 0;
}

/// The selected tensor if it is an input or an output.
TensorId portOf(const EditTarget& target)
{
    return isAt(target, &Graph::inputs) || isAt(target, &Graph::outputs) ? target.tensor() : TensorId::None;
}

bool isWhole(const EditTarget& target)
{
    return graphOf(target) != GraphId::None
        && (std::holds_alternative<std::monostate>(target.item) || std::holds_alternative<GraphId>(target.item));
}

/// Those that an application feeds, with the selected one first.
std::vector<TensorId> fedInputs(const EditTarget& target)
{
    std::vector<TensorId> inputs = (*target.model)[graphOf(target)].inputs;
    std::erase_if(inputs, [&](TensorId input) {
        return input == TensorId::None || (*target.model)[input].weight() != WeightId::None;
    });
    std::ranges::stable_partition(inputs, [&](TensorId input) { return input == target.tensor(); });
    return inputs;
}

std::optional<Edit> blankInputShapes(const EditTarget& target)
{
    if (!(isWhole(target) || isAt(target, &Graph::inputs)) || fedInputs(target).empty())
        return std::nullopt;
    return edits::SetInputShape{fedInputs(target).front()};
}

std::optional<Edit> askForShapes(EditDialog& dialog, const EditTarget& target)
{
    const Model& model = *target.model;
    std::vector<TensorId> inputs = fedInputs(target);
    inputs.resize(std::min(inputs.size(), maxShapeFields));
    std::vector<const QLineEdit*> lines;
    for (const TensorId input : inputs) {
        const QString number = QString::number(std::ranges::find(model[graphOf(target)].inputs, input)
                                               - model[graphOf(target)].inputs.begin());
        dialog.addNote(model.nameOf(input));
        lines.push_back(dialog.addLine(Text::tr("Input %1").arg(number), inputShapeText(model, input)));
    }
    dialog.addNote(Text::tr("A dimension is 0 or more, or -1 if it is unknown."));
    return dialog.ask([&]() -> Result<Edit> {
        edits::SetInputShapes edit;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const auto shape = parseInputShape(inputs[index], lines[index]->text());
            if (!shape)
                return failure(shape.error());
            if (lines[index]->text() != inputShapeText(model, inputs[index]))
                edit.shapes.push_back(*shape);
        }
        if (edit.shapes.empty())
            return failure(Text::tr("Change at least one shape."));
        return edit;
    });
}

std::optional<Edit> askForBatch(EditDialog& dialog, const EditTarget& target)
{
    const QLineEdit* size =
        dialog.addLine(Text::tr("Batch"), inputShapeText(*target.model, fedInputs(target).front()).section(',', 0, 0));
    dialog.addNote(Text::tr("A batch is one size, or -1 if it is unknown."));
    return dialog.ask([&]() -> Result<Edit> { return parseBatch(*target.model, graphOf(target), size->text()); });
}

std::optional<Edit> blankInterface(const EditTarget& target)
{
    if (!isWhole(target) && portOf(target) == TensorId::None)
        return std::nullopt;
    std::vector<TensorId> inputs = fedInputs(target);
    inputs.resize(std::min<std::size_t>(inputs.size(), 1));
    return edits::SetInterface{inputs};
}

std::optional<Edit> askForInterface(EditDialog& dialog, const EditTarget& target)
{
    const Graph& graph = (*target.model)[graphOf(target)];
    const QListWidget* inputs = addTensorList(dialog, Text::tr("Inputs"), nullptr, graph.inputs);
    const TensorSearch search(dialog, Text::tr("Tensor to add"), graphOf(target));
    const QListWidget* outputs = addTensorList(dialog, Text::tr("Outputs"), &search, graph.outputs);
    dialog.addNote(Text::tr("What only a removed output needed goes with it."));
    return dialog.ask([&]() -> Result<Edit> {
        if (outputs->count() == 0 || (inputs->count() == 0 && !graph.inputs.empty()))
            return failure(Text::tr("Keep at least one input and one output."));
        return edits::SetInterface{tensorsIn(*inputs), tensorsIn(*outputs)};
    });
}

std::optional<Edit> askForPortType(EditDialog& dialog, const EditTarget& target)
{
    const TensorType& type = (*target.model)[portOf(target)].type();
    dialog.addNote(target.model->nameOf(portOf(target)) + "   " + type.text());
    QStringList names{"float32", "int8", "uint8", "int16"};
    names.removeAll(type.elementName());
    const QComboBox* choice = dialog.addChoice(Text::tr("Type"), names);
    dialog.addNote(Text::tr("The operator that converts the values is added or removed. The name stays."));
    return dialog.ask([&] {
        return parseElementType(choice->currentText()).map([&](ElementType element) -> Edit {
            return edits::SetPortType{portOf(target), element};
        });
    });
}

std::optional<Edit> blankKey(const EditTarget& target)
{
    if (isWhole(target))
        return edits::SetSignatureKey{graphOf(target)};
    return portOf(target) == TensorId::None ? std::nullopt
                                            : std::optional<Edit>(edits::SetSignatureKey{portOf(target)});
}

std::optional<Edit> askForKey(EditDialog& dialog, const EditTarget& target)
{
    const Item item = isWhole(target) ? Item(graphOf(target)) : Item(portOf(target));
    dialog.addNote(
        Text::tr("Applications that use signatures find %1 under this key.").arg(target.model->nameOf(item)));
    const QLineEdit* key = dialog.addLine(Text::tr("Key"));
    return dialog.ask([&]() -> Result<Edit> {
        if (key->text().isEmpty())
            return failure(Text::tr("The name is empty."));
        return edits::SetSignatureKey{item, key->text()};
    });
}

} // namespace

std::vector<EditOffer> interfaceOffers()
{
    const QString needsInput = Text::tr("Select an input, a graph or the model.");
    const QString needsPort = Text::tr("Select an input, an output, a graph or the model.");
    return {
        {"exposeOutput", Text::tr("Expose as Output"), Text::tr("Select a node or a tensor."),
         blankForTensor<edits::ExposeOutput>},
        {"setInterface", Text::tr("Remove and Reorder…"), needsPort, blankInterface, askForInterface},
        {"setInputShape", Text::tr("Change Input Shape…"), needsInput, blankInputShapes, askForShapes},
        {"setBatch", Text::tr("Change Batch…"), needsInput, blankInputShapes, askForBatch},
        {"setPortType", Text::tr("Make Float or Integer…"), Text::tr("Select an input or an output."),
         [](const EditTarget& target) {
             return portOf(target) == TensorId::None ? std::nullopt : blankForTensor<edits::SetPortType>(target);
         },
         askForPortType},
        {"setSignatureKey", Text::tr("Change Signature Key…"), needsPort, blankKey, askForKey},
    };
}

} // namespace tomo
