#pragma once

#include "core/bytes/Progress.h"
#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"
#include "core/formats/Runtimes.h"

#include <map>

class QIODevice;

namespace tomo {

namespace errors {
inline constexpr QLatin1StringView noRuntime("no-runtime");
}

/// TOMOGRAPH_PYTHON; failing that the one that installRuntimes() has set up, or else the fallback.
QString runtimePython();
/// In place of the system's Python. Call it before any other thread uses these functions.
void setFallbackPython(const QString& path);
/// Versions by the ids of runtimes.
Result<std::map<QString, QString>> installedRuntimes(Progress& progress);
/// Makes a virtual environment in the user's data folder, and has pip download the runtimes into it.
Result<void> installRuntimes(const std::vector<Runtime>& wanted, Progress& progress);
/// The runtime whose absence `error` reports, if installRuntimes() can mend that.
std::optional<Runtime> runtimeToSetUp(const Error& error);

/// Runs the runner script in a child process, which is killed on a cancel, in a folder that is removed afterwards.
Result<void> callRunner(const Runtime& runtime, const Pieces& input, QIODevice& output, Progress& progress);

} // namespace tomo
