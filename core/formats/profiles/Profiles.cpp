#include "core/bytes/MappedFile.h"
#include "core/formats/profiles/Readers.h"
#include "core/text/Readable.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace tomo {
namespace {

Result<QString> profileText(ByteView bytes)
{
    if (bytes.size() > maxProfileBytes)
        return failure(Text::tr("The file is larger than %1.").arg(sizeText(maxProfileBytes)), "limit");
    return QTextStream(bytes.copy()).readAll();
}

bool looksLikeJson(const QString& text)
{
    static const QRegularExpression start(R"(^\s*(\{|\[\s*[{\]]))");
    return text.left(4096).contains(start);
}

/// Returns the producer.
Result<QString> readExecutions(const QString& text, const QString& series, profiles::Executions& executions,
                               QSet<QString>& seen)
{
    if (looksLikeJson(text))
        return profiles::readTrace(text, series, executions, seen);
    return profiles::readMsprofTable(text, series, executions, seen).map([] { return QString("msprof"); });
}

/// A profiler says the same in several files, and may cut each into slices. Only the most telling kind is read.
Result<Profile> readProfileFolder(const QString& path, Progress& progress)
{
    const FolderFiles files(path);
    const QStringList paths = files.list({});
    for (const char* kind : {R"(op_summary[^/]*\.csv)", R"(msprof(?!_tx)[^/]*\.json)", R"(task_time[^/]*\.csv)",
                             R"(trace\.chrome\.json)", R"(onnxruntime_profile[^/]*\.json)"}) {
        const QStringList found =
            paths.filter(QRegularExpression(QStringLiteral(R"((^|/)([^./][^/]*\.)?%1$)").arg(kind)));
        profiles::Executions executions;
        QSet<QString> seen;
        Result<QString> producer;
        for (qsizetype index = 0; index < found.size(); ++index) {
            if (!progress.report(index, found.size()))
                return cancelled();
            // The slices of msprof belong together; any other file is a session of its own.
            const QString series =
                found[index].contains("onnxruntime_profile") ? found[index] : found[index].section('/', 0, -2);
            producer = files.open(found[index]).and_then(profileText).and_then([&](const QString& text) {
                return readExecutions(text, series, executions, seen);
            });
            if (!producer) {
                producer.error().file = path + '/' + found[index];
                return failure(producer.error());
            }
        }
        if (!found.isEmpty())
            return executions.finish(*producer);
    }
    return failure(Text::tr("The folder holds no profile. If msprof has only collected its data, run \"msprof "
                            "--export=on\" on it first."),
                   "unknown-profile");
}

} // namespace

Result<Profile> parseProfile(ByteView bytes, Progress& progress)
{
    if (bytes.empty())
        return failure(Text::tr("The file is empty."), "empty-file");
    if (auto profile = profiles::readTfliteMessage(bytes))
        return *profile;
    auto text = profileText(bytes);
    if (!text)
        return failure(text.error());
    if (progress.isCancelled())
        return cancelled();
    if (looksLikeJson(*text) || profiles::looksLikeMsprofTable(*text)) {
        profiles::Executions executions;
        QSet<QString> seen;
        return readExecutions(*text, {}, executions, seen).and_then([&](const QString& producer) {
            return executions.finish(producer);
        });
    }
    // A log that came through adb may end its lines in two returns.
    static const QRegularExpression lineEnd("\r*\n|\r");
    const QStringList lines = text->split(lineEnd);
    for (const auto read : {profiles::readTfliteTables, profiles::readMsliteTable}) {
        if (auto profile = read(lines))
            return *profile;
    }
    if (text->contains("Inference timings in us") || text->contains("inference timings in us"))
        return failure(
            Text::tr("This log has no times of operators. Run the benchmark with --enable_op_profiling=true."),
            "empty-profile");
    return failure(
        Text::tr("This is not a profile of msprof, TFLite's benchmark, onnxruntime, onert or MindSpore Lite. "
                 "A table of your own is loaded as numbers."),
        "unknown-profile");
}

Result<Profile> readProfile(const QString& path, Progress& progress)
{
    auto profile = QFileInfo(path).isDir()
        ? readProfileFolder(path, progress)
        : mapFile(path).and_then([&](const Bytes& bytes) { return parseProfile(bytes, progress); });
    if (profile)
        profile->path = path;
    else if (profile.error().file.isEmpty())
        profile.error().file = path;
    return profile;
}

} // namespace tomo
