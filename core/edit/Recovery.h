#pragma once

#include "core/edit/Revision.h"
#include "core/platform/FileState.h"

#include <QByteArrayList>
#include <QDateTime>

class QIODevice;

/// A recovery file holds what Save would write, so that unsaved edits outlive the program.
///
/// It starts with a mark, a version, and the model's path and name. An index follows, which lists each file of the
/// edited model as ranges of the saved files and of the bytes after the index. Since those are bytes for the disk, an
/// encrypted model is encrypted there too. Where an edit has decrypted it, index and bytes are encrypted with its old
/// key. No key is stored.
namespace tomo {

/// The files of a saved model, as they were when it was read or written.
using FileStates = std::map<QString, platform::FileState>;
FileStates statesOfFiles(const Model& model);

/// Fails with errors::keyNeeded if the content is decrypted and there is no key to protect it with.
Result<void> writeRecovery(QIODevice& device, const Revision& edited, const Revision& saved, const FileStates& states,
                           Progress& progress);

struct RecoveryLabel {
    QString modelPath; ///< Empty for a model that was never saved.
    QString name;
    QDateTime time;
};
Result<RecoveryLabel> readRecoveryLabel(const QString& path);

struct Recovered {
    /// The model on disk. If that has changed or gone, or never was there, this is the edited one, and has no path.
    ModelPtr model;
    std::optional<Revision> edited; ///< Only with a model on disk.
};
/// Tries each key wherever one is needed, and fails with errors::keyNeeded or errors::wrongKey if none fits.
Result<Recovered> readRecovery(const QString& path, const QByteArrayList& keys, Progress& progress);

} // namespace tomo
