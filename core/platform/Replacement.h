#pragma once

#include <QString>
#include <system_error>
#include <vector>

namespace tomo::platform {

/// A finished file under a hidden name, and the path that it is to have.
struct Replacement {
    QString staged; ///< Empty to remove the target.
    QString target;
};

/// Waits until the content of an open file is safe on the disk.
std::error_code syncFile(int handle);

/// Puts all of the files of the model at `modelPath` in place, in order, or none. The hidden names are gone afterwards.
///
/// No system call renames several files at once. So all old files step aside before the first new one arrives: at no
/// instant is there an old file beside a new one. A journal lists the steps, and signals wait until they are done.
std::error_code replaceTogether(const std::vector<Replacement>& replacements, const QString& modelPath);

/// Completes the replacement of this model's files if a kill or a power cut interrupted it, or waits for one that is
/// under way. Otherwise it costs one look at the folder.
void finishReplacement(const QString& modelPath);

} // namespace tomo::platform
