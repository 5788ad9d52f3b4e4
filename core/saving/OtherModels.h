#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

#include <QByteArrayList>
#include <QHash>
#include <QSet>

namespace tomo {

/// Finds out which model needs a file, by reading the models in its folder and in the folders above.
class OtherModels {
public:
    /// The model whose main file or folder is the entry `own` does not count. `keys` open encrypted ones.
    OtherModels(QString own, QByteArrayList keys, Progress& progress);

    /// A model that may lie anywhere.
    void add(const Model& model);
    /// The path of a model that has `entry` as a data file; empty if there is none.
    QString modelNeeding(const QString& entry);
    /// The same for a package that `entry` is a part of.
    QString packageNeeding(const QString& entry);
    /// With whichever key fits. Null if it cannot be read, or if it is known without reading to be a single file.
    ModelPtr readIfSeveralFiles(const QString& path) const;

private:
    void addModelsIn(const QString& folder);

    QString m_own;
    QByteArrayList m_keys;
    Progress& m_progress;
    QSet<QString> m_seen; ///< Packages, and with a slash at the end the folders that were searched.
    QHash<QString, QString> m_modelByEntry;
    QHash<QString, QString> m_packageByEntry;
};

/// By its name and its first bytes.
bool isModelFile(const QString& path);

} // namespace tomo
