#include "core/commands/Editing.h"

#include "core/commands/EditFlags.h"
#include "core/edit/EditRun.h"
#include "core/edit/PendingSave.h"
#include "core/edit/Recipe.h"
#include "core/export/WriteFile.h"

namespace tomo {
namespace {

/// Applies flags in order, but holds back those that can be written together with the next.
class FlagApplier {
public:
    FlagApplier(Revision revision, Invocation& invocation, Recipe* recipe)
        : m_revision(std::move(revision))
        , m_invocation(invocation)
        , m_recipe(recipe)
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
            m_invocation.tell(caution);
        m_run.add(*m_revision.model(), *edit);
        return {};
    }

    Result<void> takeRecipe(const QString& path)
    {
        return writeRun().and_then([&] { return Recipe::read(path); }).and_then([&](const Recipe& recipe) {
            if (m_recipe)
                m_recipe->add(recipe);
            return replay(recipe, m_revision, m_invocation.progress()).map([&](const Replay& made) {
                m_invocation.tell(made.warnings);
                m_revision = made.revision;
            });
        });
    }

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
        for (const Edit& edit : m_recipe ? m_run.edits() : std::span<const Edit>())
            m_recipe->add(*m_revision.model(), edit);
        auto next = m_revision.after(std::exchange(m_run, {}).edits(), m_invocation.progress());
        if (!next)
            return blamed(next.error());
        m_invocation.tell(next->warnings());
        m_revision = std::move(*next);
        return {};
    }

    Failure blamed(const Error& error) const { return failure(m_flagName + ": " + error.text(), error.code); }

    Revision m_revision;
    Invocation& m_invocation;
    Recipe* m_recipe; ///< Null if no edit is to be recorded.
    EditRun m_run;
    QString m_flagName; ///< Of the edits in the run.
};

Result<Outcome> putInPlace(PendingSave& save, const Invocation& invocation, const std::function<Result<void>()>& first)
{
    invocation.tell(save.warnings());
    for (const Problem& error : save.newErrors())
        invocation.tell(error.code + ": " + error.message);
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
    invocation.tell(Text::tr("The model was written, but is damaged. \"tomo check\" lists its errors."));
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

} // namespace

Editing::Editing(const ModelPtr& model, const QString& workingFolder, bool keepsRecipe)
    : m_revision(model, workingFolder)
    , m_stored(model)
    , m_recipe(keepsRecipe ? std::optional(Recipe()) : std::nullopt)
{
}

Result<void> Editing::apply(Invocation& invocation)
{
    if (auto sound = checkQualifiers(invocation); !sound)
        return sound;
    const std::vector<EditFlag> flags = editFlags();
    Recipe added;
    FlagApplier applier(m_revision, invocation, m_recipe ? &added : nullptr);
    for (const Invocation::Given& given : invocation.options()) {
        const auto flag = std::ranges::find(flags, given.name, [](const EditFlag& each) { return each.option.name; });
        auto taken = given.name == u"--recipe" ? applier.takeRecipe(given.values[0])
            : flag == flags.end()              ? Result<void>()
                                               : applier.take(*flag, given.values);
        if (!taken)
            return taken;
    }
    return applier.finish().map([&](const Revision& last) {
        m_revision = last;
        if (m_recipe)
            m_recipe->add(added);
    });
}

Result<void> Editing::saveRecipe(const Invocation& invocation) const
{
    const auto path = invocation.value("--save-recipe");
    if (!path || !m_recipe)
        return {};
    invocation.tell(m_recipe->caveats());
    if (isSecret(*m_stored))
        invocation.tell(Text::tr("The recipe is not encrypted, and holds names and any new weights."));
    return writeFile(*path, m_recipe->json(), m_stored.get());
}

Result<Outcome> Editing::save(Invocation& invocation)
{
    const QString path = invocation.value("--output").value_or(QString());
    if (path.isEmpty())
        return failure(Text::tr("The name is empty."));
    const auto pending = PendingSave::prepare(m_revision, path, *m_stored, invocation.progress());
    if (!pending)
        return failure(pending.error());
    auto outcome = putInPlace(**pending, invocation, [&] { return saveRecipe(invocation); });
    // A later save must not take this one for another program's.
    if (outcome && entryOf((*pending)->path()) == entryOf(m_stored->source.path))
        m_stored = (*pending)->model();
    return outcome;
}

} // namespace tomo
