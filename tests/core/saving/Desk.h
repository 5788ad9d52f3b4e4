#pragma once

#include "tests/core/edit/Editing.h"

namespace tomo {

/// A folder in which models are edited and saved.
struct SavingDesk {
    QString at(const QString& name) const { return folder.filePath(name); }
    FileContents files() const { return filesBelow(folder.path()); }
    QString given(const QString& name, const QString& below = ".") const
    {
        return QDir::cleanPath(fixture(name).writeTo(at(below)));
    }

    /// As `tomo edit` does it.
    Result<void> save(const QString& from, const std::vector<Edit>& edits, const QString& to,
                      const QByteArray& key = {}) const
    {
        Progress progress;
        return openModel(at(from), key).and_then([&](const ModelPtr& model) {
            Result<Revision> revision = Revision(model);
            for (const Edit& edit : edits)
                revision = revision.and_then([&](const Revision& last) { return last.after(edit, progress); });
            return revision
                .and_then([&](const Revision& last) { return PendingSave::prepare(last, at(to), *model, progress); })
                .and_then([](const std::shared_ptr<PendingSave>& pending) { return pending->commit(); });
        });
    }

    /// The values of all weights; empty if the model is missing or damaged.
    QByteArrayList weights(const QString& name, const QByteArray& key = {}) const
    {
        QByteArrayList all;
        const auto model = openModel(at(name), key);
        for (std::uint32_t index = 0; model && !(*model)->isDamaged() && index < (*model)->weights.size(); ++index)
            all.append((*model)->bytesOf(WeightId{index}).copy());
        return all;
    }

    /// Changes the last byte of a weight that lies in a data file, which every format allows.
    Edit dataChange(const QString& name, char byte, const QByteArray& key = {}) const
    {
        const ModelPtr model = *openModel(at(name), key);
        for (std::uint32_t index = 0; index < model->weights.size(); ++index) {
            const auto place = model->locate(model->bytesOf(WeightId{index}));
            if (place && place->file != 0)
                return edits::OverwriteBytes{{place->file, place->offset + place->size - 1, 1},
                                             Bytes(QByteArray(1, byte))};
        }
        qFatal("The model has no data file.");
    }

    QTemporaryDir folder;
};

/// The first input of the operator that makes `tensor`.
inline TensorId tensorBefore(const Model& model, TensorId tensor)
{
    return model[model[model.resolved(tensor)].producer()].inputs()[0].tensor;
}

inline QString codeOf(const Result<void>& result)
{
    return result ? "done" : result.error().code;
}

} // namespace tomo
