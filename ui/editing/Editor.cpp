#include "ui/editing/Editor.h"

#include "core/edit/Boundary.h"
#include "core/edit/EditText.h"
#include "core/edit/PendingSave.h"
#include "core/formats/Format.h"
#include "ui/editing/EditOffer.h"
#include "ui/theme/Look.h"
#include "ui/view/Prompts.h"

#include <QDir>
#include <QMessageBox>

namespace tomo {
namespace {

std::vector<std::pair<QString, std::vector<EditOffer>>> offerGroups()
{
    return {{Editor::tr("&Attributes and Metadata"), attributeOffers()},
            {Editor::tr("&Weights and Scales"), weightOffers()},
            {Editor::tr("&Structure"), structureOffers()},
            {Editor::tr("&Inputs and Outputs"), interfaceOffers()},
            {Editor::tr("&Partitions and Kernels"), partitionOffers()},
            {Editor::tr("&Origins and Plan"), tableOffers()},
            {Editor::tr("&Encryption and Files"), storageOffers()}};
}

QString refusalOf(const EditOffer& offer, const EditTarget& target)
{
    const auto blank = offer.blank(target);
    return blank ? judgeEdit(*target.model, *blank).refusal : offer.needs;
}

void enableUnless(QAction* action, const QString& refusal)
{
    action->setEnabled(refusal.isEmpty());
    action->setStatusTip(refusal);
    action->setToolTip(refusal.isEmpty() ? QString() : plainToolTip(refusal));
}

} // namespace

Editor::Editor(Workspace& workspace, QWidget* window)
    : QObject(&workspace)
    , m_workspace(workspace)
    , m_window(window)
{
    const auto selected = [this] { return targetOf(m_workspace.selection().current()); };
    const auto following = [&](const EditOffer& offer) {
        QAction* action = actionFor(offer, this, selected);
        m_updates.emplace_back([action, offer, selected] { enableUnless(action, refusalOf(offer, selected())); });
        return action;
    };
    m_actions.append(following(renameOffer()));
    m_actions.back()->setShortcut(Qt::Key_F2);
    QMenu* menu = nullptr;
    for (const auto& [title, offers] : offerGroups()) {
        menu = new QMenu(title, window);
        menu->setToolTipsVisible(true);
        connect(this, &QObject::destroyed, menu, &QObject::deleteLater);
        // Judging all of them on every click would slow the selection down.
        connect(menu, &QMenu::aboutToShow, this, &Editor::updateActions);
        for (const EditOffer& offer : offers)
            menu->addAction(following(offer));
        m_actions.append(menu->menuAction());
    }
    menu->addAction(repackageAction(tr("Save Package as Zip…"), true));
    menu->addAction(repackageAction(tr("Save Package as Folder…"), false));
    menu->addAction(convertAction());
    m_actions.append(recipeMenu()->menuAction());
    m_updates.front()();

    const Document* document = &workspace.document();
    connect(&workspace.selection(), &Selection::changed, this, m_updates.front());
    connect(&workspace, &Workspace::editRequested, this, &Editor::apply);
    connect(document, &Document::edited, this, &Editor::report);
    connect(document, &Document::savePrepared, this, &Editor::finishSave);
    connect(document, &Document::failed, this, [this](const Error& error) {
        const bool wasSaving = !std::exchange(m_chosenPath, {}).isEmpty();
        warn(m_window, wasSaving ? tr("The model was not saved.") : tr("The model was not changed."), error.text());
    });
    connect(&document->job(), &Job::runningChanged, this, [this](bool isRunning) {
        if (isRunning)
            showProgress(m_window, m_workspace.document().job(),
                         m_chosenPath.isEmpty() ? tr("Editing…") : tr("Saving…"));
    });
}

QUndoStack* Editor::undoStack()
{
    return m_workspace.document().undoStack();
}

QList<QAction*> Editor::actions()
{
    return m_actions;
}

EditTarget Editor::targetOf(const Item& item) const
{
    EditTarget target{m_workspace.model(), m_workspace.model()->has(item) ? item : Item()};
    if (const auto* node = std::get_if<NodeId>(&target.item)) {
        const auto& picked = m_workspace.selection().nodes();
        target.nodes = std::ranges::count(picked, *node) > 0 ? picked : std::vector{*node};
    }
    return target;
}

QAction* Editor::actionFor(const EditOffer& offer, QObject* parent, const std::function<EditTarget()>& target)
{
    auto* action = new QAction(offer.text, parent);
    action->setObjectName(offer.name);
    connect(action, &QAction::triggered, this, [this, offer, targetNow = target] {
        const EditTarget target = targetNow();
        if (const QString refusal = refusalOf(offer, target); !refusal.isEmpty()) {
            warn(m_window, tr("The model was not changed."), refusal);
            return;
        }
        EditDialog dialog(m_window, target.model, QString(offer.text).remove(u'…'));
        const auto edit = offer.ask ? offer.ask(dialog, target) : offer.blank(target);
        if (edit && target.model == m_workspace.model())
            apply(*edit);
    });
    return action;
}

QAction* Editor::repackageAction(const QString& text, bool toZip)
{
    auto* action = new QAction(text, this);
    action->setObjectName(toZip ? "saveAsZip" : "saveAsFolder");
    m_updates.emplace_back([this, action, toZip] {
        enableUnless(action, judgeEdit(*m_workspace.model(), edits::Repackage{toZip ? "package.zip" : ""}).refusal);
    });
    connect(action, &QAction::triggered, this, [this, text, toZip] {
        const QFileInfo present(m_workspace.document().path());
        const QString suggestion = present.dir().filePath(present.completeBaseName() + (toZip ? ".zip" : ""));
        const QString path = askSavePath(m_window, QString(text).remove(u'…'), suggestion);
        if (path.isEmpty())
            return;
        const QString ending = toZip ? ".zip" : "/";
        saveTo(path.endsWith(ending, Qt::CaseInsensitive) ? path : path + ending);
    });
    return action;
}

QAction* Editor::convertAction()
{
    auto* action = new QAction(this);
    action->setObjectName("saveConverted");
    const auto otherDialect = [this] {
        std::vector<FormatDialect> others = m_workspace.model()->format->dialects();
        std::erase_if(others, [&](const FormatDialect& each) { return each.id == m_workspace.model()->formatId; });
        return others.empty() ? FormatDialect() : others.front();
    };
    m_updates.emplace_back([this, action, otherDialect] {
        const FormatDialect other = otherDialect();
        action->setVisible(!other.id.isEmpty());
        action->setText(tr("Save as %1…").arg(other.title));
        enableUnless(action, judgeEdit(*m_workspace.model(), edits::Convert{other.id}).refusal);
    });
    connect(action, &QAction::triggered, this, [this, action, otherDialect] {
        const QFileInfo present(m_workspace.document().path());
        const QString ending = '.' + otherDialect().id;
        const QString path = askSavePath(m_window, action->text().remove(u'…'),
                                         present.dir().filePath(present.completeBaseName() + ending));
        if (!path.isEmpty())
            saveTo(path.endsWith(ending, Qt::CaseInsensitive) ? path : path + ending);
    });
    return action;
}

void Editor::updateActions()
{
    for (const auto& update : m_updates)
        update();
}

void Editor::addActions(QMenu* menu, const Item& item)
{
    EditTarget target = targetOf(item);
    menu->setToolTipsVisible(true);
    menu->addSeparator();
    const auto add = [&](QMenu* holder, const EditOffer& offer) {
        QAction* action = actionFor(offer, holder, [target] { return target; });
        enableUnless(action, refusalOf(offer, target));
        holder->addAction(action);
    };
    if (renameOffer().blank(target))
        add(menu, renameOffer());
    const bool isModel = std::holds_alternative<std::monostate>(item);
    for (auto& [title, offers] : offerGroups()) {
        std::erase_if(offers, [&](const EditOffer& offer) {
            const bool isForBytes = offer.isForBytes && std::holds_alternative<ByteRange>(item);
            return !offer.blank(target) || (offer.needs.isEmpty() && !isModel && !isForBytes);
        });
        QMenu* holder = offers.size() > 2 ? menu->addMenu(title) : menu;
        holder->setToolTipsVisible(true);
        for (const EditOffer& offer : offers)
            add(holder, offer);
    }
}

void Editor::apply(const Edit& edit)
{
    const ModelPtr model = m_workspace.model();
    const Verdict verdict = judgeEdit(*model, edit);
    if (!verdict.refusal.isEmpty()) {
        warn(m_window, tr("The model was not changed."), verdict.refusal);
        return;
    }
    if (!verdict.caution.isEmpty() && !confirm(m_window, describeEdit(*model, edit), verdict.caution, tr("Apply")))
        return;
    m_chosenPath.clear();
    if (model != m_workspace.model())
        return;
    if (const auto* part = std::get_if<edits::Extract>(&edit))
        extract(*part);
    else
        m_workspace.document().apply(edit);
}

void Editor::extract(const edits::Extract& edit)
{
    const auto part =
        inBackground(m_window, tr("Editing…"), [whole = m_workspace.document().revision(), edit](Progress& progress) {
            return extractedPart(whole, edit, progress);
        });
    if (!part) {
        if (part.error().code != errors::cancelled)
            warn(m_window, tr("The part was not extracted."), part.error().text());
        return;
    }
    Recipe origin = m_workspace.document().recipe();
    origin.add(*m_workspace.model(), edit);
    emit extracted(part->model, origin);
    if (!part->warnings.isEmpty())
        warn(m_window, tr("The part was extracted, with side effects."), sentenceList(part->warnings));
}

void Editor::report(const QString& description, const QStringList& warnings)
{
    emit m_workspace.statusMessage(description);
    // What the planner says was shown before its plan was asked for.
    if (!warnings.isEmpty() && description != describeEdit(*m_workspace.model(), edits::Replan()))
        warn(m_window, tr("The edit was made, with side effects. Undo takes it back."), sentenceList(warnings));
}

void Editor::editAttribute(const Item& item, const Attribute& attribute)
{
    const ModelPtr model = m_workspace.model();
    const Edit unchanged = edits::SetAttribute{item, attribute.name, attribute.value};
    if (const QString refusal = judgeEdit(*model, unchanged).refusal; !refusal.isEmpty()) {
        warn(m_window, tr("This attribute cannot be changed."), refusal);
        return;
    }
    EditDialog dialog(m_window, model, tr("Change Attribute"));
    if (const auto edit = askForAttribute(dialog, item, attribute); edit && model == m_workspace.model())
        apply(*edit);
}

void Editor::save()
{
    if (m_workspace.document().path().isEmpty())
        saveAs();
    else
        saveTo(m_workspace.document().path());
}

void Editor::saveAs()
{
    const QString& present = m_workspace.document().path();
    const Source& source = m_workspace.model()->source;
    const QString suggestion = source.isFolder() ? (present.isEmpty() ? "part" : QDir::cleanPath(present) + "-edited")
                                                 : QFileInfo(present).dir().filePath(QFileInfo(source.name).fileName());
    if (const QString path = askSavePath(m_window, tr("Save Model As"), suggestion); !path.isEmpty())
        saveTo(path);
}

void Editor::saveTo(const QString& path)
{
    waitUntilIdle(m_workspace.document().job());
    m_chosenPath = path;
    m_workspace.document().prepareSave(path);
}

void Editor::finishSave(const std::shared_ptr<PendingSave>& save)
{
    QStringList errors;
    for (const Problem& error : save->newErrors())
        errors.append(error.message);
    // The file dialog asked about the one name, but a model may be several files, or be given another name.
    QStringList others = save->replacedFiles();
    others.removeAll(QFileInfo(m_chosenPath).canonicalFilePath());
    if (QFileInfo(save->path()) == QFileInfo(m_workspace.document().path()))
        others.clear();
    const QStringList& newer = save->newerFiles();
    const bool isWanted =
        (newer.isEmpty()
         || confirm(m_window,
                    tr("Another program has changed these files since they were read. Saving discards its changes."),
                    sentenceList(newer), tr("Replace")))
        && (errors.isEmpty()
            || confirm(m_window, tr("The edited model has errors that the saved one does not have."),
                       sentenceList(errors), tr("Save Anyway")))
        && (others.isEmpty()
            || confirm(m_window, tr("Saving replaces or removes these files."), sentenceList(others), tr("Replace")));
    if (isWanted && m_workspace.document().commitSave(*save)) {
        emit m_workspace.statusMessage(tr("Saved %1").arg(QDir::toNativeSeparators(save->path())));
        if (!save->warnings().isEmpty())
            warn(m_window, tr("The model was saved."), sentenceList(save->warnings()));
    }
    m_chosenPath.clear();
}

bool Editor::confirmClose()
{
    Document& document = m_workspace.document();
    waitUntilIdle(document.job());
    if (!document.isModified())
        return true;
    const Source& source = m_workspace.model()->source;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Edits"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the edits to %1?").arg(source.isFolder() ? QDir(source.path).dirName() : source.name));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    save();
    waitUntilIdle(document.job());
    return !document.isModified();
}

} // namespace tomo
