#pragma once

#include "core/workspace/Workspace.h"

#include <QMenu>

class QUndoStack;

namespace tomo {

struct EditOffer;
struct EditTarget;

/// Reads edits from the user, applies them to an open model, and saves it.
class Editor : public QObject {
    Q_OBJECT

public:
    /// A child of `workspace`. Dialogs appear over `window`.
    Editor(Workspace& workspace, QWidget* window);

    QUndoStack* undoStack();
    /// For the Edit menu, some with submenus. They act on the selection; one that is not sound is disabled, and its
    /// tooltip says why, so the menu should show tooltips.
    QList<QAction*> actions();
    /// The edits that apply to `item`, for a context menu.
    void addActions(QMenu* menu, const Item& item);

    /// Judges, confirms a caution, applies in the background and shows warnings and errors.
    /// Workspace::editRequested leads here.
    void apply(const Edit& edit);
    /// Asks for a new value, in an editor that suits its type.
    void editAttribute(const Item& item, const Attribute& attribute);

    void save();
    void saveAs();
    /// Asks what to do with unsaved edits, and saves them if told to. False if the model should stay open.
    bool confirmClose();

signals:
    /// A part has been cut out, and is to be opened as a new model.
    void extracted(const tomo::ModelPtr& part, const tomo::Recipe& origin);

private:
    void extract(const edits::Extract& edit);
    QAction* actionFor(const EditOffer& offer, QObject* parent, const std::function<EditTarget()>& target);
    QAction* repackageAction(const QString& text, bool toZip);
    QAction* convertAction();
    QMenu* recipeMenu();
    void saveRecipe();
    void applyRecipe();
    EditTarget targetOf(const Item& item) const;
    void updateActions();
    void report(const QString& description, const QStringList& warnings);
    void saveTo(const QString& path);
    void finishSave(const std::shared_ptr<PendingSave>& save);

    Workspace& m_workspace;
    QWidget* m_window;
    QList<QAction*> m_actions;
    std::vector<std::function<void()>> m_updates;
    QString m_chosenPath; ///< Of the save that is under way.
};

} // namespace tomo
