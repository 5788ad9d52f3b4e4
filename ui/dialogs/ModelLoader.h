#pragma once

#include "core/jobs/Job.h"
#include "core/model/Model.h"

#include <QWidget>

namespace tomo {

/// Reads a model in the background, and asks for its key until one fits or the user gives up.
class ModelLoader : public QObject {
    Q_OBJECT

public:
    explicit ModelLoader(QWidget* parent);

    /// Without a key, that of TOMOGRAPH_KEY_HEX is tried first.
    void load(const QString& path, const QByteArray& key = {});
    void load(const Source& source);
    void cancel() { m_job.cancel(); }
    const Job& job() const { return m_job; }

    /// The filter for a dialog that chooses a model.
    static QString fileFilter();

signals:
    void loaded(const tomo::ModelPtr& model);
    void failed(const tomo::Error& error);

private:
    using Locate = std::function<Result<Source>()>;
    void read(const Locate& locate, const QByteArray& key);
    void askForKey(const Locate& locate, const Error& error);

    QWidget* m_window;
    Job m_job{this};
};

} // namespace tomo
