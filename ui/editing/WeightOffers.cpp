#include "core/edit/WeightEdits.h"
#include "ui/editing/EditOffer.h"
#include "ui/editing/Prompts.h"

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

Result<Edit> confirmedChange(EditDialog& dialog, const WeightChange& change)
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
            return weightFromFile(*target.model, target.weight(), path, meaning, progress);
        };
        return inBackground(&dialog, Text::tr("Reading the array…"), encode).and_then([&](const WeightChange& change) {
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
            .and_then([&](const WeightChange& change) { return confirmedChange(dialog, change); });
    });
}

} // namespace

std::vector<EditOffer> weightOffers()
{
    const QString needs = Text::tr("Select a weight.");
    return {{"replaceWeight", Text::tr("Replace Weight from .npy…"), needs, blankWeightEdit, askForArray},
            {"setValue", Text::tr("Change One Value…"), needs, blankWeightEdit, askForOneValue}};
}

} // namespace tomo
