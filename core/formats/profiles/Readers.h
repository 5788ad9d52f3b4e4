#pragma once

#include "core/formats/Recordings.h"

#include <QHash>
#include <QSet>
#include <map>
#include <span>

namespace tomo::profiles {

/// Turns a record of each execution into the time of one run.
class Executions {
public:
    /// `step.microseconds` is that of one execution. Executions of different `series`, such as two devices, are never
    /// of one run. Without a `run`, the runs are inferred from how often the names repeat.
    void add(const TimedStep& step, const QString& series, const QString& run = {});
    /// Of tasks that are no operators.
    void skip() { ++m_skipped; }
    Result<Profile> finish(const QString& producer) const;

private:
    struct Recording {
        std::vector<std::size_t> order; ///< The step of each execution.
        std::map<std::size_t, std::vector<double>> times; ///< By step.
    };

    std::vector<TimedStep> m_steps;
    QHash<QString, std::size_t> m_stepByKey;
    /// By model, series and run.
    std::map<std::tuple<QString, QString, QString>, Recording> m_recordings;
    std::int64_t m_skipped = 0;
};

/// How many runs a recording holds, given a number for the name of each execution. Nothing if that cannot be told.
std::optional<std::size_t> runsAmong(std::span<const std::size_t> order);

Failure noOperatorTimes();

bool looksLikeMsprofTable(const QString& text);
/// `seen` keeps a second export of the same tasks from counting again.
Result<void> readMsprofTable(const QString& text, const QString& series, Executions& executions, QSet<QString>& seen);
/// Chrome's trace events, as msprof, onnxruntime and onert write them. Returns which of these it was.
Result<QString> readTrace(const QString& text, const QString& series, Executions& executions, QSet<QString>& seen);

// These hold means, and give nothing for a file of another producer.
std::optional<Result<Profile>> readTfliteTables(const QStringList& lines);
std::optional<Result<Profile>> readTfliteMessage(ByteView bytes);
std::optional<Result<Profile>> readMsliteTable(const QStringList& lines);

} // namespace tomo::profiles
