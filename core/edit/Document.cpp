#include "core/edit/Document.h"

#include "core/bytes/MappedFile.h"
#include "core/edit/EditText.h"
#include "core/edit/PendingSave.h"
#include "core/jobs/Job.h"

#include <QFileInfo>
#include <QUndoStack>

namespace tomo {
namespace {

// Most edits bring a few bytes. One to an encrypted or zipped model brings the whole file, and once such snapshots
// pass this budget only a few stay; the steps between them are made again from their edits.
constexpr std::uint64_t snapshotBudgetBytes = 32 << 20;
constexpr std::size_t stepsPerKeptSnapshot = 32;
// From the first edit on, this much of a model's files is held in memory, where no other program can change it.
constexpr std::uint64_t maxDetachedBytes = 64 << 20;

} // namespace

Document::Document(ModelPtr model, QObject* parent)
    : QObject(parent)
    , m_current{Revision(std::move(model))}
    , m_saved(m_current)
    , m_steps{{.snapshot = m_current.revision.snapshot()}}
    , m_undoStack(new QUndoStack(this))
    , m_job(new Job(this))
{
    connect(m_undoStack, &QUndoStack::indexChanged, this, &Document::followUndoStack);
    // After an undo that failed or was cancelled.
    connect(m_job, &Job::runningChanged, this, &Document::returnToPresent, Qt::QueuedConnection);
}

Document::~Document()
{
    // The stack announces a new index as it is destroyed.
    m_undoStack->disconnect(this);
}

void Document::reset(ModelPtr model)
{
    m_job->cancel();
    const ModelPtr previous = this->model();
    m_saved = m_current = {Revision(std::move(model)), ++m_serials};
    m_last.reset();
    m_steps = {{.serial = m_serials, .snapshot = m_current.revision.snapshot()}};
    m_undoStack->clear();
    emit modelChanged(previous);
    emit reloaded();
}

void Document::markUnsaved(const Recipe& origin)
{
    m_steps.front().recipe = origin;
    m_saved.serial = ++m_serials;
    m_undoStack->resetClean();
    emit markedUnsaved();
}

void Document::adopt(const Revision& revision)
{
    detachFromFiles(storedBytesOf(*savedModel()), maxDetachedBytes);
    Recipe gap;
    gap.addCaveat(tr("The edits that were recovered after a crash are not in the recipe."));
    record(tr("Recovered edits"), {revision, {}, revision.warnings()}, gap);
}

bool Document::isBusy() const
{
    return m_job->isRunning();
}

bool Document::refuseIfBusy()
{
    if (!isBusy()) {
        returnToPresent();
        return false;
    }
    emit failed({tr("The last edit is still under way."), "busy"});
    return true;
}

void Document::apply(const std::vector<Edit>& edits)
{
    if (edits.empty() || refuseIfBusy())
        return;
    const auto work = [revision = m_current.revision, files = storedBytesOf(*savedModel()), edits](Progress& progress) {
        detachFromFiles(files, maxDetachedBytes);
        Recipe recipe;
        auto next =
            revision.after(edits, progress, [&](const Model& model, const Edit& edit) { recipe.add(model, edit); });
        return std::pair(std::move(next), std::move(recipe));
    };
    m_job->restart(work, [this, edits](const std::pair<Result<Revision>, Recipe>& made) {
        const auto& [revision, recipe] = made;
        if (!revision) {
            emit failed(revision.error());
            return;
        }
        const QString first = describeEdit(*model(), edits.front()).replace('\n', ' ');
        record(edits.size() == 1 ? first : tr("%1, and %2 more").arg(first, QString::number(edits.size() - 1)),
               {*revision, edits, revision->warnings()}, recipe);
    });
}

void Document::apply(const Recipe& recipe, const QString& description)
{
    if (refuseIfBusy())
        return;
    const auto work = [revision = m_current.revision, files = storedBytesOf(*savedModel()),
                       recipe](Progress& progress) {
        detachFromFiles(files, maxDetachedBytes);
        return replay(recipe, revision, progress);
    };
    m_job->restart(work, [this, recipe, description](const Result<Replay>& made) {
        if (made)
            record(description, *made, recipe);
        else
            emit failed(made.error());
    });
}

Recipe Document::recipe() const
{
    Recipe whole;
    for (const Step& step : std::span(m_steps).first(static_cast<std::size_t>(presentStep()) + 1))
        whole.add(step.recipe);
    return whole;
}

void Document::record(const QString& description, const Replay& made, const Recipe& recipe)
{
    m_steps.resize(static_cast<std::size_t>(presentStep()) + 1);
    m_steps.push_back({++m_serials, made.edits, made.revision.snapshot(), recipe});
    thinSnapshots();
    const ModelPtr previous = model();
    m_last = std::exchange(m_current, {made.revision, m_serials});
    // The command is only a name: the stack's index says which step is wanted.
    m_undoStack->push(new QUndoCommand(description));
    emit modelChanged(previous);
    emit edited(description, made.warnings);
}

void Document::thinSnapshots()
{
    std::uint64_t bytes = 0;
    for (std::size_t index = m_steps.size() - 1; index > 0; --index) {
        auto& snapshot = m_steps[index].snapshot;
        if (!snapshot)
            continue;
        bytes += snapshot->newBytes;
        const bool isKept = index + 1 == m_steps.size() || index % stepsPerKeptSnapshot == 0 || snapshot->newBytes == 0
            || m_steps[index].edits.empty();
        if (bytes > snapshotBudgetBytes && !isKept)
            snapshot.reset();
    }
}

int Document::presentStep() const
{
    return static_cast<int>(std::ranges::find(m_steps, m_current.serial, &Step::serial) - m_steps.begin());
}

void Document::followUndoStack()
{
    const auto wanted = m_steps.begin() + m_undoStack->index();
    m_job->cancel();
    if (wanted->serial == m_current.serial)
        return;
    if (wanted->serial == m_saved.serial || (m_last && wanted->serial == m_last->serial)) {
        const NumberedRevision& kept = wanted->serial == m_saved.serial ? m_saved : *m_last;
        // Otherwise the job below finds the cause and reports it.
        if (kept.revision.checkUnchanged()) {
            show(kept);
            return;
        }
    }
    auto first = wanted;
    while (!first->snapshot)
        --first;
    const auto restore = [present = m_current.revision, steps = std::vector(first, wanted + 1)](Progress& progress) {
        Result<Revision> revision = present.restored(*steps.front().snapshot, progress);
        for (auto step = steps.begin() + 1; step != steps.end() && revision; ++step)
            revision = revision->after(step->edits, progress);
        return revision;
    };
    m_job->restart(restore, [this, serial = wanted->serial](const Result<Revision>& revision) {
        if (revision)
            show({*revision, serial});
        else
            emit failed(revision.error());
    });
}

void Document::returnToPresent()
{
    if (!isBusy() && m_undoStack->index() != presentStep())
        m_undoStack->setIndex(presentStep());
}

void Document::show(NumberedRevision revision)
{
    const ModelPtr previous = model();
    m_last = std::exchange(m_current, std::move(revision));
    emit modelChanged(previous);
}

void Document::prepareSave(const QString& path)
{
    if (refuseIfBusy())
        return;
    m_job->restart([revision = m_current.revision, before = savedModel(),
                    path](Progress& progress) { return PendingSave::prepare(revision, path, *before, progress); },
                   [this](const Result<std::shared_ptr<PendingSave>>& save) {
                       if (save)
                           emit savePrepared(*save);
                       else
                           emit failed(save.error());
                   });
}

bool Document::commitSave(PendingSave& save)
{
    emit aboutToSave();
    if (const auto committed = save.commit(); !committed) {
        emit failed(committed.error());
        return false;
    }
    const ModelPtr previous = model();
    const bool hasMoved = save.hasNewNames() || save.path() != QFileInfo(path()).absoluteFilePath();
    if (hasMoved) {
        // Its files have other names now, so the model that was read back takes over.
        m_current.revision = Revision(save.model());
        Step& step = m_steps[static_cast<std::size_t>(presentStep())];
        step.edits.clear();
        step.snapshot = m_current.revision.snapshot();
        m_last.reset();
    }
    m_saved = m_current;
    m_undoStack->setClean();
    if (hasMoved)
        emit modelChanged(previous);
    emit saved(path());
    return true;
}

} // namespace tomo
