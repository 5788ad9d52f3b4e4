#include "app/tomo/commands/EditFlags.h"
#include "core/edit/PendingSave.h"

#include <QDir>

namespace tomo {
namespace {

Result<Revision> applyFlag(const Revision& revision, const EditFlag& flag, const QStringList& words,
                           Invocation& invocation)
{
    const Model& model = *revision.model();
    auto next = invocation.graph(model)
                    .and_then([&](GraphId graph) { return flag.read({invocation, model, graph, words}); })
                    .and_then([&](const Edit& edit) {
                        if (const QString caution = judgeEdit(model, edit).caution; !caution.isEmpty())
                            Invocation::tell(caution);
                        return revision.after(edit, invocation.progress());
                    });
    if (!next)
        return failure(flag.option.name + ": " + next.error().text(), next.error().code);
    std::ranges::for_each(next->warnings(), Invocation::tell);
    return next;
}

Result<Outcome> putInPlace(PendingSave& save, const QString& out, const Invocation& invocation)
{
    std::ranges::for_each(save.warnings(), Invocation::tell);
    for (const Problem& error : save.newErrors())
        Invocation::tell(error.code + ": " + error.message);
    if (!save.newErrors().empty() && !invocation.has("--allow-errors"))
        return failure(
            Text::tr("Nothing was written, because the edits bring new errors. --allow-errors overrides this."));
    if (const auto committed = save.commit(); !committed)
        return failure(committed.error());
    if (save.path() != QDir(out).absolutePath())
        Invocation::tell(Text::tr("The format needs another name, so the model is at %1.").arg(save.path()));
    if (!save.model()->isDamaged())
        return save.newErrors().empty() ? Outcome::Done : Outcome::Findings;
    Invocation::tell(Text::tr("The model was written, but is damaged. \"tomo check\" lists its errors."));
    return Outcome::Findings;
}

Result<Outcome> runEdit(Invocation& invocation)
{
    const auto model = invocation.open(invocation.models().front());
    if (!model)
        return failure(model.error());
    const QString out = invocation.value("--output").value_or(QString());
    if (out.isEmpty())
        return failure(Text::tr("The name is empty."));
    const std::vector<EditFlag> flags = editFlags();
    // With the working files at the destination, the last of them becomes the result without a copy.
    Result<Revision> revision = Revision(*model, existingFolderFor(out));
    for (const Invocation::Given& given : invocation.options()) {
        const auto flag = std::ranges::find(flags, given.name, [](const EditFlag& each) { return each.option.name; });
        if (revision && flag != flags.end())
            revision = applyFlag(*revision, *flag, given.values, invocation);
    }
    return revision
        .and_then([&](const Revision& last) { return PendingSave::prepare(last, out, **model, invocation.progress()); })
        .and_then([&](const std::shared_ptr<PendingSave>& save) { return putInPlace(*save, out, invocation); });
}

} // namespace

Command editCommand()
{
    std::vector<Option> options;
    for (const EditFlag& flag : editFlags())
        options.push_back(flag.option);
    options.insert(options.end(),
                   {{"--logical", {}, Text::tr("Arrays and positions are in the logical layout")},
                    {"--stored-layout", {}, Text::tr("Arrays are in the stored layout")},
                    {"--real", {}, Text::tr("Values are real ones, to be quantized or rounded")},
                    {"--stored-values", {}, Text::tr("Arrays hold stored values")},
                    {"--file", {"PATH"}, Text::tr("Which of the model's files --overwrite changes")},
                    {"--new-key-file", {"PATH"}, Text::tr("A file with the raw bytes of the new key")},
                    {"--allow-errors", {}, Text::tr("Write the result even if it has new errors")}});
    return {.name = "edit",
            .help = Text::tr("Apply edits in order and write the model"),
            .writesFile = true,
            .options = options,
            .run = runEdit};
}

} // namespace tomo
