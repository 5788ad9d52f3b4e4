#pragma once

#include "core/edit/Recipe.h"

#include <QObject>

class QUndoStack;

namespace tomo {

class Job;
class PendingSave;

/// An open model and the history of its edits. Edits, undo and saving run in the background, one at a time.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(ModelPtr model, QObject* parent = nullptr);
    ~Document() override;

    /// The present revision; never null.
    const ModelPtr& model() const { return m_current.revision.model(); }
    /// The revision that is on disk.
    const ModelPtr& savedModel() const { return m_saved.revision.model(); }
    const Revision& revision() const { return m_current.revision; }
    const Revision& savedRevision() const { return m_saved.revision; }
    bool isModified() const { return m_current.serial != m_saved.serial; }
    /// Where it was opened from or last saved to; empty if it has never been on disk.
    const QString& path() const { return savedModel()->source.path; }

    /// Starts anew from a model that was read again, forgetting all edits.
    void reset(ModelPtr model);
    /// For a new model that is work of the user's: it counts as modified until it is saved. `origin` made it.
    void markUnsaved(const Recipe& origin = {});
    /// Makes a revision that was recovered the next step.
    void adopt(const Revision& revision);

    /// Moving through it brings the revision back, at once if that is the last or the saved one.
    QUndoStack* undoStack() const { return m_undoStack; }
    /// What is under way, to show its progress or cancel it.
    Job& job() const { return *m_job; }
    bool isBusy() const;

    /// Ends in edited() or failed().
    void apply(const Edit& edit) { apply(std::vector{edit}); }
    /// One step of the history; see Revision::after().
    void apply(const std::vector<Edit>& edits);
    /// One step too. Ends in edited() or failed().
    void apply(const Recipe& recipe, const QString& description);
    /// The history up to the present step.
    Recipe recipe() const;
    /// Writes and checks the model without touching `path`. Ends in savePrepared() or failed().
    void prepareSave(const QString& path);
    /// Puts the files in place. Ends in saved() or failed() before it returns.
    bool commitSave(PendingSave& save);

signals:
    /// After an edit, an undo or a reload. Ids of `previous` are no longer valid.
    void modelChanged(const tomo::ModelPtr& previous);
    void edited(const QString& description, const QStringList& warnings);
    void savePrepared(const std::shared_ptr<tomo::PendingSave>& save);
    /// The document is about to replace files itself.
    void aboutToSave();
    void saved(const QString& path);
    void reloaded();
    void markedUnsaved();
    void failed(const tomo::Error& error);

private:
    /// A state of the model. Step 0 is the one that was opened.
    struct Step {
        std::uint64_t serial = 0;
        std::vector<Edit> edits; ///< Empty if the step cannot be made again.
        std::optional<Revision::Snapshot> snapshot; ///< Without it, the edits are applied again.
        Recipe recipe;
    };
    struct NumberedRevision {
        Revision revision;
        std::uint64_t serial = 0;
    };

    bool refuseIfBusy();
    void record(const QString& description, const Replay& made, const Recipe& recipe);
    void thinSnapshots();
    void followUndoStack();
    void returnToPresent();
    void show(NumberedRevision revision);
    int presentStep() const;

    NumberedRevision m_current;
    NumberedRevision m_saved;
    std::optional<NumberedRevision> m_last;
    std::vector<Step> m_steps;
    std::uint64_t m_serials = 0;
    QUndoStack* m_undoStack;
    Job* m_job;
};

} // namespace tomo
