#include "core/commands/EditFlags.h"
#include "core/commands/Editing.h"
#include "core/platform/FileState.h"

#include <QDir>

namespace tomo {
namespace {

Result<Outcome> runEdit(Invocation& invocation)
{
    const auto model = invocation.open(invocation.models().front());
    if (!model)
        return failure(model.error());
    const QString out = invocation.value("--output").value_or(QString());
    // With the working files at the destination, the last of them becomes the result without a copy.
    Editing editing(*model, platform::isStream(out) ? QDir::tempPath() : existingFolderFor(out),
                    invocation.has("--save-recipe"));
    return editing.apply(invocation).and_then([&] { return editing.save(invocation); });
}

} // namespace

Command editCommand()
{
    std::vector<Option> options;
    for (const EditFlag& flag : editFlags())
        options.push_back(flag.option);
    options.insert(
        options.end(),
        {{"--logical", {}, Text::tr("Arrays and positions are in the logical layout")},
         {"--stored-layout", {}, Text::tr("Arrays are in the stored layout")},
         {"--real", {}, Text::tr("Values are real ones, to be quantized or rounded")},
         {"--stored-values", {}, Text::tr("Arrays hold stored values")},
         {"--keep-codes", {}, Text::tr("--set-scale leaves the stored values of a weight as they are")},
         {"--file", {"PATH"}, Text::tr("Which of the model's files --overwrite changes")},
         {"--new-key-file", {"PATH"}, Text::tr("A file with the new key")},
         {"--key-encoding", {"raw|hex"}, Text::tr("How that file holds the key, if it reads two ways")},
         {"--target", {"RUNTIME"}, Text::tr("What --replan plans for, if not the stored or usual runtime")},
         {"--reorder", {}, Text::tr("Let --replan change the order of operators to lower the peak")},
         {"--recipe", {"FILE.json"}, Text::tr("Apply the edits of a recipe, at this place among the others")},
         {"--save-recipe", {"FILE.json"}, Text::tr("Also write all edits as a recipe")},
         {"--allow-errors", {}, Text::tr("Write the result even if it has new errors")}});
    return {.name = "edit",
            .help = Text::tr("Apply edits in order and write the model"),
            .writesFile = true,
            .options = options,
            .run = runEdit};
}

} // namespace tomo
