#include "core/edit/EditText.h"
#include "core/edit/WeightEdits.h"
#include "ui/editing/EditOffer.h"
#include "ui/view/Prompts.h"

#include "core/tensor/Npy.h"
#include <QComboBox>
#include <QLineEdit>

namespace tomo {
namespace {

std::optional<Edit> blankWeightEdit(const EditTarget& target)
{
    return target.weight() == WeightId::None ? std::nullopt : std::optional<Edit>(edits::SetWeight{target.weight()});
}

void describeWeight(EditDialog& dialog, const EditTarget& target)
{
    dialog.addNote(target.model->nameOf(target.weight()) + "   " + (*target.model)[target.weight()].type().text());
}

Result<Edit> confirmedChange(EditDialog& dialog, const WeightEdit& change)
{
    if (!change.notes.isEmpty() && !confirm(&dialog, dialog.windowTitle(), change.notes.join('\n'), Text::tr("Apply")))
        return cancelled();
    return change.edit;
}

std::optional<Edit> askForArray(EditDialog& dialog, const EditTarget& target)
{
    describeWeight(dialog, target);
    const QLineEdit* file = dialog.addFile(Text::tr("Array"), Text::tr("NumPy arrays (*.npy)"));
    const QComboBox* layout = dialog.addChoice(
        Text::tr("Layout"), {Text::tr("By the array's shape"), Text::tr("As stored"), Text::tr("Logical")});
    const QComboBox* values = dialog.addChoice(
        Text::tr("Values"), {Text::tr("By the array's type"), Text::tr("As stored"), Text::tr("Real")});
    const auto choice = [](const QComboBox* box) {
        return box->currentIndex() == 0 ? std::nullopt : std::optional(box->currentIndex() == 2);
    };
    return dialog.ask([&]() -> Result<Edit> {
        if (file->text().isEmpty())
            return failure(Text::tr("Choose a file."));
        const auto encode = [target, path = file->text(),
                             meaning = ArrayMeaning{choice(layout), choice(values)}](Progress& progress) {
            return readNpyFile(path).and_then([&](const StoredTensor& array) {
                return weightFromArray(*target.model, target.weight(), array, meaning, progress);
            });
        };
        return inBackground(&dialog, Text::tr("Reading the array…"), encode).and_then([&](const WeightEdit& change) {
            return confirmedChange(dialog, change);
        });
    });
}

std::optional<Edit> askForOneValue(EditDialog& dialog, const EditTarget& target)
{
    describeWeight(dialog, target);
    const QLineEdit* position = dialog.addLine(Text::tr("Position"), "0");
    const QLineEdit* value = dialog.addLine(Text::tr("Value"));
    const QComboBox* layout = dialog.addChoice(Text::tr("Layout"), {Text::tr("As stored"), Text::tr("Logical")});
    const QComboBox* values = dialog.addChoice(Text::tr("Values"), {Text::tr("As stored"), Text::tr("Real")});
    dialog.addNote(Text::tr("A position is an index for each axis, such as 0, 2, 1, or one flat index."));
    return dialog.ask([&] {
        const TensorForm form{layout->currentIndex() == 1, values->currentIndex() == 1};
        return weightWithValue(*target.model, target.weight(), form, position->text(), value->text())
            .and_then([&](const WeightEdit& change) { return confirmedChange(dialog, change); });
    });
}

std::optional<Edit> blankOtherShape(const EditTarget& target)
{
    return target.weight() == WeightId::None ? std::nullopt
                                             : std::optional<Edit>(edits::ReplaceWeight{target.weight()});
}

std::optional<Edit> askForOtherShape(EditDialog& dialog, const EditTarget& target)
{
    describeWeight(dialog, target);
    const QLineEdit* file = dialog.addFile(Text::tr("Array"), Text::tr("NumPy arrays (*.npy)"));
    dialog.addNote(Text::tr("The array holds real values, with its axes in the same order. If a layer's bias must "
                            "change too, replace it next."));
    return dialog.ask([&]() -> Result<Edit> {
        if (file->text().isEmpty())
            return failure(Text::tr("Choose a file."));
        return inBackground(&dialog, Text::tr("Reading the array…"),
                            [path = file->text()](Progress&) { return readNpyFile(path).map(constantFromArray); })
            .map([&](const Constant& values) -> Edit { return edits::ReplaceWeight{target.weight(), values}; });
    });
}

TensorId scaledTensor(const EditTarget& target)
{
    return target.weight() == WeightId::None ? target.tensor() : (*target.model)[target.weight()].tensor();
}

std::optional<Edit> blankScales(const EditTarget& target)
{
    const TensorId tensor = scaledTensor(target);
    if (tensor == TensorId::None || !(*target.model)[tensor].quantization())
        return std::nullopt;
    return edits::SetQuantization{.tensor = tensor, .keepsCodes = true};
}

std::optional<Edit> askForScales(EditDialog& dialog, const EditTarget& target)
{
    const TensorId tensor = scaledTensor(target);
    const Quantization& old = *(*target.model)[tensor].quantization();
    const auto listed = [](const auto& numbers) {
        return Value::listOf(numbers).text(std::numeric_limits<int>::max()).mid(1).chopped(1);
    };
    dialog.addNote(target.model->nameOf(tensor) + "   " + (*target.model)[tensor].type().text());
    const QLineEdit* scales =
        dialog.addLine(Text::tr("Scale"), listed(std::vector<float>(old.scales.begin(), old.scales.end())));
    const QLineEdit* zeroPoints = dialog.addLine(Text::tr("Zero point"), listed(old.zeroPoints));
    const QComboBox* kept = target.weight() == WeightId::None
        ? nullptr
        : dialog.addChoice(Text::tr("Keep"), {Text::tr("The real values"), Text::tr("The stored values")});
    dialog.addNote(Text::tr("Biases, and operators that only copy values, follow the new scale."));
    return dialog.ask([&] {
        return parseScales(tensor, scales->text(), zeroPoints->text()).map([&](edits::SetQuantization edit) -> Edit {
            edit.keepsCodes = kept && kept->currentIndex() == 1;
            return edit;
        });
    });
}

} // namespace

std::vector<EditOffer> weightOffers()
{
    const QString needs = Text::tr("Select a weight.");
    return {{"replaceWeight", Text::tr("Replace Weight from .npy…"), needs, blankWeightEdit, askForArray},
            {"reshapeWeight", Text::tr("Replace Weight with Another Shape…"), needs, blankOtherShape, askForOtherShape},
            {"setValue", Text::tr("Change One Value…"), needs, blankWeightEdit, askForOneValue},
            {"setScale", Text::tr("Change Scale and Zero Point…"),
             Text::tr("Select a quantized tensor, weight or node."), blankScales, askForScales}};
}

} // namespace tomo
