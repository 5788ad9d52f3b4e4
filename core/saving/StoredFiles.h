#pragma once

#include "core/bytes/Splice.h"
#include "core/model/Model.h"

#include <QSet>

namespace tomo {

/// What makes up `model` on disk, by path within its FileSet.
std::map<QString, Bytes> storedFilesOf(const Model& model);
/// The content of those files.
Pieces storedBytesOf(const Model& model);
/// Whether it is encrypted on disk.
bool isEncrypted(const Model& model);
/// Whether its content is decrypted, and so must not reach the disk unless the user asks for it.
bool isSecret(const Model& model);
/// Of two models that one file tells of, the one whose protection it needs. `other` may be null.
ModelPtr moreSecret(const ModelPtr& own, const ModelPtr& other);

/// The one spelling of a name in a folder: links among the folders are resolved, but the name itself may be a link.
QString entryOf(const QString& path);
/// The folder that exists already, and in or below which writing to `path` takes place.
QString existingFolderFor(const QString& path);
/// The files of the model that is at `path`.
FolderFiles filesAt(const QString& path);
/// The entries of the files that a model on disk cannot do without. A package's other files are not among them.
QSet<QString> entriesNeededBy(const Model& model);

/// Whether a name has the ending of a model format.
bool hasModelEnding(const QString& path);

} // namespace tomo
