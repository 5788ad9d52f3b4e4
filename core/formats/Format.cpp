#include "core/formats/Format.h"

#include "core/bytes/Zip.h"

#include <QSet>

namespace tomo {

Verdict Format::judge(const Model&, const Edit&) const
{
    return {.refusal = Text::tr("Files of this format are read-only.")};
}

Result<Rewrite> Format::rewrite(const Model& model, const Edit& edit, Progress&) const
{
    return failure(Format::judge(model, edit).refusal);
}

Result<Rewrite> Format::rewriteTogether(const Model& model, std::span<const Edit> run, Progress& progress) const
{
    return run.size() == 1 ? rewrite(model, run.front(), progress) : editsCollide();
}

Failure editsCollide()
{
    return failure(Text::tr("These edits cannot be made together."), "edits-collide");
}

Result<std::vector<edits::Rename>> renamesIn(std::span<const Edit> run)
{
    std::vector<edits::Rename> renames;
    for (const Edit& edit : run) {
        if (!std::holds_alternative<edits::Rename>(edit))
            return editsCollide();
        renames.push_back(std::get<edits::Rename>(edit));
    }
    return renames;
}

std::vector<Problem> Format::damagedEntries(const Model& model, const Zip& zip, Progress& progress)
{
    QSet<QString> listed;
    for (const Problem& problem : model.problems) {
        if (problem.severity == Severity::Error)
            listed.insert(problem.message);
    }
    std::vector<Problem> problems;
    for (const ZipEntry& entry : zip.entries()) {
        const QString message = Text::tr("The zip's entry \"%1\" is damaged.").arg(entry.name);
        if (!progress.isCancelled() && !listed.contains(message) && !zip.isIntact(entry))
            problems.push_back({Severity::Error, "zip-damaged", message, model.itemAt(entry.header)});
    }
    return problems;
}

bool Format::mayContain(const Source& source, std::string_view text)
{
    constexpr std::uint64_t maxSearchedBytes = 256 << 20;
    return source.bytes.size() > maxSearchedBytes || source.bytes.chars().find(text) != std::string_view::npos;
}

} // namespace tomo
