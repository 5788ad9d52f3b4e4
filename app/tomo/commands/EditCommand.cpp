#include "app/tomo/commands/EditFlags.h"
#include "core/edit/EditRun.h"
#include "core/edit/PendingSave.h"
#include "core/edit/Recipe.h"
#include "core/export/WriteFile.h"
#include "core/platform/FileState.h"

#include <QDir>

namespace tomo {
namespace {

/// Applies flags in order, but holds back those that can be written together with the next.
class FlagApplier {
public:
    FlagApplier(Revision revision, Invocation& invocation)
        : m_revision(std::move(revision))
        , m_invocation(invocation)
    {
    }

    Result<void> take(const EditFlag& flag, const QStringList& words)
    {
        // These flags change no name, but they do change positions.
        if (flag.joins && flag.option.name == m_flagName && !words[0].startsWith('#')) {
            if (const auto next = read(flag, words); next && m_run.join(*m_revision.model(), *next))
                return {};
        }
        const bool mayJoin = flag.option.name == m_flagName && !m_run.mayChangeMeaningOf(words.value(0));
        Result<Edit> edit = mayJoin ? read(flag, words) : cancelled();
        if (!edit || !m_run.canTake(*m_revision.model(), *edit)) {
            if (auto written = writeRun(); !written)
                return written;
            m_flagName = flag.option.name;
            edit = read(flag, words);
        }
        if (!edit)
            return blamed(edit.error());
        if (const QString caution = judgeEdit(*m_revision.model(), *edit).caution; !caution.isEmpty())
            Invocation::tell(caution);
        m_run.add(*m_revision.model(), *edit);
        return {};
    }

    Result<void> takeRecipe(const QString& path)
    {
        return writeRun().and_then([&] { return Recipe::read(path); }).and_then([&](const Recipe& recipe) {
            m_recipe.add(recipe);
            return replay(recipe, m_revision, m_invocation.progress()).map([&](const Replay& made) {
                std::ranges::for_each(made.warnings, Invocation::tell);
                m_revision = made.revision;
            });
        });
    }

    const Recipe& recipe() const { return m_recipe; }

    Result<Revision> finish()
    {
        return writeRun().map([&] { return m_revision; });
    }

private:
    Result<Edit> read(const EditFlag& flag, const QStringList& words)
    {
        const Model& model = *m_revision.model();
        return m_invocation.graph(model).and_then(
            [&](GraphId graph) { return flag.read({m_invocation, model, graph, words}); });
    }

    Result<void> writeRun()
    {
        if (m_run.edits().empty())
            return {};
        for (const Edit& edit : m_invocation.has("--save-recipe") ? m_run.edits() : std::span<const Edit>())
            m_recipe.add(*m_revision.model(), edit);
        auto next = m_revision.after(std::exchange(m_run, {}).edits(), m_invocation.progress());
        if (!next)
            return blamed(next.error());
        std::ranges::for_each(next->warnings(), Invocation::tell);
        m_revision = std::move(*next);
        return {};
    }

    Failure blamed(const Error& error) const { return failure(m_flagName + ": " + error.text(), error.code); }

    Revision m_revision;
    Invocation& m_invocation;
    EditRun m_run;
    Recipe m_recipe;
    QString m_flagName; ///< Of the edits in the run.
};

Result<Outcome> putInPlace(PendingSave& save, const Invocation& invocation, const std::function<Result<void>()>& first)
{
    std::ranges::for_each(save.warnings(), Invocation::tell);
    for (const Problem& error : save.newErrors())
        Invocation::tell(error.code + ": " + error.message);
    if (!save.newErrors().empty() && !invocation.has("--allow-errors"))
        return failure(
            Text::tr("Nothing was written, because the edits bring new errors. --allow-errors overrides this."));
    if (!save.newerFiles().isEmpty())
        return failure(Text::tr("Nothing was written, because another program has changed %1 in the meantime.")
                           .arg(save.newerFiles().first()));
    if (const auto committed = first().and_then([&] { return save.commit(); }); !committed)
        return failure(committed.error());
    if (!save.model()->isDamaged())
        return save.newErrors().empty() ? Outcome::Done : Outcome::Findings;
    Invocation::tell(Text::tr("The model was written, but is damaged. \"tomo check\" lists its errors."));
    return Outcome::Findings;
}

/// A flag that only qualifies an edit would be ignored without it, and the user would not get what they asked for.
Result<void> checkQualifiers(const Invocation& invocation)
{
    const bool encrypts = invocation.has("--encrypt") || invocation.has("--change-key");
    for (const char* flag : {"--new-key-file", "--key-encoding"}) {
        if (invocation.has(flag) && !encrypts)
            return failure(Text::tr("%1 goes only with --encrypt or --change-key.").arg(flag));
    }
    for (const char* flag : {"--reorder", "--target"}) {
        if (invocation.has(flag) && !invocation.has("--replan"))
            return failure(Text::tr("%1 goes only with --replan.").arg(flag));
    }
    if (const auto recipe = invocation.value("--save-recipe");
        recipe && entryOf(*recipe) == entryOf(invocation.value("--output").value_or(QString())))
        return failure(Text::tr("The recipe and the model cannot have one name."));
    if (invocation.has("--keep-codes") && !invocation.has("--set-scale"))
        return failure(Text::tr("--keep-codes goes only with --set-scale."));
    if (invocation.has("--file") && !invocation.has("--overwrite"))
        return failure(Text::tr("--file goes only with --overwrite."));
    return {};
}

Result<Outcome> runEdit(Invocation& invocation)
{
    if (const auto sound = checkQualifiers(invocation); !sound)
        return failure(sound.error());
    const auto model = invocation.open(invocation.models().front());
    if (!model)
        return failure(model.error());
    const QString out = invocation.value("--output").value_or(QString());
    if (out.isEmpty())
        return failure(Text::tr("The name is empty."));
    const std::vector<EditFlag> flags = editFlags();
    // With the working files at the destination, the last of them becomes the result without a copy.
    FlagApplier applier(Revision(*model, platform::isStream(out) ? QDir::tempPath() : existingFolderFor(out)),
                        invocation);
    for (const Invocation::Given& given : invocation.options()) {
        const auto flag = std::ranges::find(flags, given.name, [](const EditFlag& each) { return each.option.name; });
        const auto taken = given.name == u"--recipe" ? applier.takeRecipe(given.values[0])
            : flag == flags.end()                    ? Result<void>()
                                                     : applier.take(*flag, given.values);
        if (!taken)
            return failure(taken.error());
    }
    const auto saveRecipe = [&]() -> Result<void> {
        const auto path = invocation.value("--save-recipe");
        if (!path)
            return {};
        std::ranges::for_each(applier.recipe().caveats(), Invocation::tell);
        if (isSecret(**model))
            Invocation::tell(Text::tr("The recipe is not encrypted, and holds names and any new weights."));
        return writeFile(*path, Pieces{Bytes(applier.recipe().json())}, model->get());
    };
    return applier.finish()
        .and_then([&](const Revision& last) { return PendingSave::prepare(last, out, **model, invocation.progress()); })
        .and_then([&](const std::shared_ptr<PendingSave>& save) { return putInPlace(*save, invocation, saveRecipe); });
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
