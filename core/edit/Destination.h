#pragma once

#include "core/edit/Revision.h"

/// Fitting a model to the place where it is to be saved.
namespace tomo {

class Gate;

/// The revision in the form and under the name that `path` asks for. Fails if that name would mislead or do harm.
Result<Revision> fittedToPath(const Revision& revision, const QString& path, Progress& progress);
/// The file or folder to replace so that `path` leads to `model`, whose other files go beside or into it.
QString mainPathFor(const Model& model, const QString& path);
/// The revision with new names for those data files that would replace in `folder` what is not theirs to replace.
Result<Revision> withOwnDataFiles(const Revision& revision, const QString& folder, Gate& gate, Progress& progress);

/// The files of the model, but for its main file.
std::map<QString, Bytes> dataFilesOf(const Model& model);
/// Whether there is a file at `path` with just this content.
bool holdsExactly(const QString& path, const Bytes& content);

} // namespace tomo
