#include "core/edit/Destination.h"

#include "core/bytes/MappedFile.h"
#include "core/formats/Format.h"
#include "core/saving/Gate.h"

#include <QDir>
#include <QRegularExpression>
#include <set>

namespace tomo {
namespace {

std::optional<Edit> editToFit(const Model& model, const QString& path)
{
    const QFileInfo target(path);
    const bool namesZip = !target.isDir() && target.suffix().compare(u"zip", Qt::CaseInsensitive) == 0;
    const bool namesFolder = target.isDir() || path.endsWith('/') || (!target.exists() && target.suffix().isEmpty());
    const auto isAllowed = [&](const Edit& edit) { return judgeEdit(model, edit).refusal.isEmpty(); };
    if (model.source.isFolder())
        return namesZip || (target.exists() && !target.isDir())
            ? std::optional<Edit>(edits::Repackage{target.fileName()})
            : std::nullopt;
    if (namesFolder && isAllowed(edits::Repackage{}))
        return edits::Repackage{};
    Edit relocate = edits::Relocate{target.fileName()};
    if (target.fileName() != model.source.name && !target.isDir() && isAllowed(relocate))
        return relocate;
    return std::nullopt;
}

/// The ending of `path` if it is that of another dialect of the model's format, as .circle is for a TFLite file.
QString dialectAskedFor(const Revision& revision, const QString& path)
{
    const Model& model = *revision.model();
    const QString ending = QFileInfo(path).suffix().toLower();
    const std::vector<FormatDialect> dialects = model.format->dialects();
    const bool isDialect = std::ranges::count(dialects, ending, &FormatDialect::id) > 0;
    // The file may have come under a misleading name, or have been converted on purpose.
    const bool isOldEnding = ending == QFileInfo(revision.snapshot().opened.name).suffix().toLower();
    return isDialect && !isOldEnding && ending != model.formatId && !QFileInfo(path).isDir() ? ending : QString();
}

Result<void> checkName(const Model& model, const QString& path)
{
    const Source& source = model.source;
    if (source.isFolder() && !source.path.isEmpty() && entryOf(path).startsWith(entryOf(source.path) + '/'))
        return unwritable(path, Text::tr("it would lie inside the package itself"));
    const QStringList endings = model.format->suffixesOf(model);
    const QString ending = QFileInfo(path).suffix();
    // A file that came under a misleading name may keep it.
    if (QFileInfo(path).isDir() || !hasModelEnding(path) || endings.contains(ending, Qt::CaseInsensitive)
        || ending == QFileInfo(source.name).suffix())
        return {};
    return failure(Text::tr("A name that ends in .%1 promises another format than the model has. Use .%2.")
                       .arg(ending, endings.value(0)),
                   "wrong-ending");
}

/// "w.bin" gives "w_1.bin", and so does "w_7.bin".
QString numbered(const QString& path, int number)
{
    static const QRegularExpression ending(R"((_\d+)?(\.[^./]*)?$)");
    const auto match = ending.match(path);
    return path.left(match.capturedStart()) + '_' + QString::number(number) + match.captured(2);
}

} // namespace

std::map<QString, Bytes> dataFilesOf(const Model& model)
{
    std::map<QString, Bytes> files = storedFilesOf(model);
    files.erase(model.source.name);
    return files;
}

bool holdsExactly(const QString& path, const Bytes& content)
{
    if (isMappingOf(content, path))
        return true;
    const auto present = mapFile(path);
    return present && present->chars() == content.chars();
}

Result<Revision> fittedToPath(const Revision& revision, const QString& path, Progress& progress)
{
    if (const QString dialect = dialectAskedFor(revision, path); !dialect.isEmpty())
        return revision.after(edits::Convert{dialect}, progress);
    return checkName(*revision.model(), path).and_then([&]() -> Result<Revision> {
        const auto fitting = editToFit(*revision.model(), path);
        return fitting ? revision.after(*fitting, progress) : revision;
    });
}

QString mainPathFor(const Model& model, const QString& path)
{
    if (model.source.isFolder())
        return path;
    const QString followed = pathToReplace(path);
    // Through the link, a data file beside the link would hide the new one beside its target.
    const auto isHidden = [&](const auto& file) {
        const QFileInfo besideLink(QFileInfo(path).dir(), file.first);
        return besideLink.exists() && besideLink != QFileInfo(QFileInfo(followed).dir(), file.first);
    };
    return followed != path && std::ranges::any_of(dataFilesOf(model), isHidden) ? path : followed;
}

Result<Revision> withOwnDataFiles(const Revision& revision, const QString& folder, Gate& gate, Progress& progress)
{
    const Model& model = *revision.model();
    const std::map<QString, Bytes> files = dataFilesOf(model);
    const auto entryFor = [&](const QString& path) { return entryOf(QDir(folder).filePath(path)); };
    const FolderFiles present(folder);
    edits::Relocate relocate{model.source.name};
    std::set<QString> chosen;
    for (const auto& [path, content] : files) {
        const QString entry = entryFor(path);
        if (!entry.startsWith(folder.endsWith('/') ? folder : folder + '/'))
            return unwritable(entry, Text::tr("it would lie outside the model's folder"));
        // An equal file can be shared: whichever model changes it later gets a file of its own then.
        if ((entry != gate.target() && present.locate(path) && holdsExactly(entry, content)) || gate.isAvailable(entry))
            continue;
        QString fresh;
        for (int number = 1;
             fresh.isEmpty() || files.contains(fresh) || chosen.contains(fresh) || !gate.isAvailable(entryFor(fresh));
             ++number)
            fresh = numbered(path, number);
        chosen.insert(fresh);
        relocate.dataFiles[path] = fresh;
    }
    if (relocate.dataFiles.empty())
        return revision;
    if (model.source.isFolder() || !judgeEdit(model, relocate).refusal.isEmpty())
        return failure(Text::tr("Saving would replace %1, which is not this model's alone, and the model cannot give "
                                "that file another name. Choose another name or folder.")
                           .arg(QDir::toNativeSeparators(entryFor(relocate.dataFiles.begin()->first))),
                       "file-needed");
    return revision.after(relocate, progress);
}

} // namespace tomo
