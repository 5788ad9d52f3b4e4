#pragma once

#include "core/bytes/Result.h"
#include "core/jobs/Job.h"

#include <QWidget>

namespace tomo {

// All of these show their text as plain text, for it may come from a model.
/// Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& acceptText);
void warn(QWidget* parent, const QString& headline, const QString& explanation);
/// The first few, one on each line.
QString sentenceList(const QStringList& sentences);
/// True at once unless a file is being written, which closing would stop.
bool confirmStoppingExports(QWidget* parent);
/// For saving the model itself. Empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion);

/// While `job` runs for more than a moment, a dialog over `parent` shows its progress and can cancel it.
void showProgress(QWidget* parent, Job& job, const QString& label);
/// Returns when `job` has ended. The window keeps painting meanwhile.
void waitUntilIdle(Job& job);

/// Runs `work(Progress&)`, which returns a Result, in the background, and waits for it.
template <typename Work>
auto inBackground(QWidget* parent, const QString& label, Work work)
{
    std::invoke_result_t<Work, Progress&> result = cancelled();
    Job job(nullptr);
    job.restart(std::move(work), [&result](auto done) { result = std::move(done); });
    showProgress(parent, job, label);
    waitUntilIdle(job);
    return result;
}

} // namespace tomo
