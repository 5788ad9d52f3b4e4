#include "core/runs/Python.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tomo {
namespace {

constexpr int runtimeNotInstalled = 3;
constexpr int childPollMilliseconds = 50;
constexpr qsizetype childMessageBytes = 4096;
constexpr qint64 childChunkBytes = 1 << 20;

struct ChildEnd {
    bool hasStarted = true;
    bool hasCrashed = false;
    int status = 0;
    QString message; ///< The end of its standard error.

    bool isClean() const { return hasStarted && !hasCrashed && status == 0; }
};

QString environmentFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tomograph/runtimes";
}

QString& fallbackPython()
{
    static QString path = QStringLiteral("python3");
    return path;
}

QString ownPython()
{
    return QStandardPaths::findExecutable("python", {environmentFolder() + "/bin", environmentFolder() + "/Scripts"});
}

QString lastLines(const QByteArray& text)
{
    const QStringList lines = QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts);
    return lines.mid(std::max<qsizetype>(0, lines.size() - 8)).join(' ').simplified().right(1000);
}

Result<ChildEnd> runChild(const QString& program, const QStringList& arguments, const Pieces& input, QIODevice* output,
                          Progress& progress)
{
    const QTemporaryDir folder(QDir::tempPath() + "/tomograph-run-XXXXXX");
    if (!folder.isValid())
        return failure(Text::tr("A temporary folder cannot be made: %1").arg(folder.errorString()));
    QProcess child;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("TOMOGRAPH_KEY_HEX");
    child.setProcessEnvironment(environment);
    child.setWorkingDirectory(folder.path());
    child.start(program, arguments);
    if (!child.waitForStarted())
        return ChildEnd{.hasStarted = false, .message = child.errorString()};

    QByteArray message;
    auto piece = input.begin();
    std::uint64_t sent = 0;
    for (bool isRunning = true; isRunning;) {
        isRunning = child.state() != QProcess::NotRunning;
        if (isRunning && piece != input.end() && child.bytesToWrite() < childChunkBytes) {
            const ByteView chunk = piece->mid(sent, childChunkBytes);
            child.write(chunk.charData(), static_cast<qint64>(chunk.size()));
            sent += chunk.size();
            if (sent == piece->size()) {
                ++piece;
                sent = 0;
            }
        } else if (child.bytesToWrite() > 0) {
            child.waitForBytesWritten(childPollMilliseconds);
        } else if (!child.waitForReadyRead(childPollMilliseconds)) {
            child.waitForFinished(1);
        }
        message = (message + child.readAllStandardError()).right(childMessageBytes);
        const QByteArray bytes = child.readAllStandardOutput();
        const bool isWritten = !output || output->write(bytes) == bytes.size();
        if (!isWritten || progress.isCancelled()) {
            child.kill();
            child.waitForFinished();
            return isWritten ? cancelled()
                             : failure(Text::tr("The results cannot be stored: %1").arg(output->errorString()));
        }
    }
    return ChildEnd{true, child.exitStatus() == QProcess::CrashExit, child.exitCode(), lastLines(message)};
}

Result<void> setUpStep(const QString& python, const QStringList& arguments, Progress& progress)
{
    return runChild(python, arguments, {}, nullptr, progress).and_then([&](const ChildEnd& end) -> Result<void> {
        if (end.isClean())
            return {};
        return failure(Text::tr("\"%1 %2\" failed: %3").arg(python, arguments.join(' '), end.message));
    });
}

QString installCommand(const Runtime& runtime)
{
    return "tomo runtimes --install " + runtime.id;
}

Failure missingRuntime(const Runtime& runtime, const QString& cause)
{
    const QString remedy = qEnvironmentVariableIsEmpty("TOMOGRAPH_PYTHON")
        ? Text::tr("Set it up with \"%1\", or set TOMOGRAPH_PYTHON to a Python that has it.")
              .arg(installCommand(runtime))
        : Text::tr("Have TOMOGRAPH_PYTHON name a Python after \"pip install %1\", or unset it and run \"%2\".")
              .arg(runtime.packages.join(' '), installCommand(runtime));
    return failure(
        Text::tr("Running this model needs %1, which %2 does not have (%3).").arg(runtime.title, runtimePython(), cause)
            + ' ' + remedy,
        errors::noRuntime);
}

} // namespace

QString runtimePython()
{
    // The child starts in another folder.
    if (const QString named = qEnvironmentVariable("TOMOGRAPH_PYTHON"); !named.isEmpty())
        return named.contains('/') ? QFileInfo(named).absoluteFilePath() : named;
    return ownPython().isEmpty() ? fallbackPython() : ownPython();
}

void setFallbackPython(const QString& path)
{
    if (!path.isEmpty())
        fallbackPython() = path;
}

std::optional<Runtime> runtimeToSetUp(const Error& error)
{
    const auto named = std::ranges::find_if(
        runtimes(), [&](const Runtime& runtime) { return error.message.contains(installCommand(runtime)); });
    const bool isMendable =
        error.code == errors::noRuntime && named != runtimes().end() && qEnvironmentVariableIsEmpty("TOMOGRAPH_PYTHON");
    return isMendable ? std::optional(*named) : std::nullopt;
}

Result<std::map<QString, QString>> installedRuntimes(Progress& progress)
{
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    const auto end = runChild(runtimePython(), {"-c", runnerScript(), "list"}, {}, &output, progress);
    if (!end || !end->isClean())
        return end
            ? failure(Text::tr("%1 cannot be run as Python: %2").arg(runtimePython(), end->message), errors::noRuntime)
            : failure(end.error());
    std::map<QString, QString> versions;
    const QJsonObject listed = QJsonDocument::fromJson(output.data()).object();
    for (auto each = listed.begin(); each != listed.end(); ++each)
        versions[each.key()] = each->toString();
    return versions;
}

Result<void> installRuntimes(const std::vector<Runtime>& wanted, Progress& progress)
{
    QStringList packages;
    for (const Runtime& runtime : wanted)
        packages += runtime.packages;
    if (!qEnvironmentVariableIsEmpty("TOMOGRAPH_PYTHON"))
        return failure(
            Text::tr(
                "TOMOGRAPH_PYTHON is set, and that Python is left as it is. Unset it, or run \"%1 -m pip install %2\".")
                .arg(runtimePython(), packages.join(' ')));
    const bool isNew = ownPython().isEmpty();
    const auto done =
        (isNew ? setUpStep("python3", {"-m", "venv", environmentFolder()}, progress) : Result<void>()).and_then([&] {
            return setUpStep(ownPython(),
                             QStringList{"-m", "pip", "install", "--quiet", "--no-input", "--only-binary=:all:"}
                                 + packages,
                             progress);
        });
    // An empty environment would hide the system's Python.
    if (!done && isNew)
        QDir(environmentFolder()).removeRecursively();
    return done;
}

Result<void> callRunner(const Runtime& runtime, const Pieces& input, QIODevice& output, Progress& progress)
{
    return runChild(runtimePython(), {"-c", runnerScript(), runtime.id}, input, &output, progress)
        .and_then([&](const ChildEnd& end) -> Result<void> {
            if (end.isClean())
                return {};
            if (!end.hasStarted || (!end.hasCrashed && end.status == runtimeNotInstalled))
                return missingRuntime(runtime, end.message);
            if (end.hasCrashed)
                return failure(
                    (Text::tr("%1 crashed while it ran the model.").arg(runtime.title) + ' ' + end.message).trimmed(),
                    "runtime-failed");
            return failure(Text::tr("%1 could not run the model: %2").arg(runtime.title, end.message),
                           "runtime-failed");
        });
}

} // namespace tomo
