#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <QObject>

namespace tomo {

/// An open model and the history of its edits.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(ModelPtr model, QObject* parent = nullptr);

    /// The present revision; never null.
    const ModelPtr& model() const { return m_model; }
    /// The revision that is on disk.
    const ModelPtr& savedModel() const { return m_saved; }
    bool isModified() const { return m_model != m_saved; }

    /// Starts anew from a model that was read again, forgetting all edits.
    void reset(ModelPtr model);

signals:
    /// After an edit, an undo or a reload. Ids of `previous` are no longer valid.
    void modelChanged(const tomo::ModelPtr& previous);

private:
    ModelPtr m_model;
    ModelPtr m_saved;
};

} // namespace tomo
