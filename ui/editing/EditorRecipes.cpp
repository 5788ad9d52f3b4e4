#include "core/export/WriteFile.h"
#include "ui/editing/Editor.h"
#include "ui/view/ExportPath.h"
#include "ui/view/Prompts.h"

#include <QDir>
#include <QFileDialog>

namespace tomo {

QMenu* Editor::recipeMenu()
{
    auto* menu = new QMenu(tr("Rec&ipe"), m_window);
    connect(this, &QObject::destroyed, menu, &QObject::deleteLater);
    QAction* save = menu->addAction(tr("Save History as Recipe…"), this, &Editor::saveRecipe);
    save->setObjectName("saveRecipe");
    menu->addAction(tr("Apply Recipe…"), this, &Editor::applyRecipe)->setObjectName("applyRecipe");
    return menu;
}

void Editor::saveRecipe()
{
    const Recipe recipe = m_workspace.document().recipe();
    const ModelPtr model = m_workspace.document().savedModel();
    if (recipe.steps().empty()) {
        warn(m_window, tr("The history has no edit that a recipe could hold."), sentenceList(recipe.caveats()));
        return;
    }
    const QFileInfo present(m_workspace.document().path());
    const QString name = QFileInfo(model->source.name).completeBaseName() + ".recipe";
    const QString path = askExportPath(*m_window, model.get(), tr("Save History as Recipe"),
                                       present.dir().filePath(name), {tr("Recipe (*.json)")});
    if (path.isEmpty())
        return;
    const auto written =
        inBackground(m_window, tr("Saving…"), [=](Progress&) { return writeFile(path, recipe.json(), model.get()); });
    if (!written) {
        warn(m_window, tr("The recipe was not saved."), written.error().text());
        return;
    }
    emit m_workspace.statusMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    if (!recipe.caveats().isEmpty())
        warn(m_window, tr("The recipe was saved."), sentenceList(recipe.caveats()));
}

void Editor::applyRecipe()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Apply Recipe"), QFileInfo(m_workspace.document().path()).path(), tr("Recipe (*.json)"));
    if (path.isEmpty())
        return;
    const auto recipe = inBackground(m_window, tr("Editing…"), [path](Progress&) { return Recipe::read(path); });
    m_chosenPath.clear();
    if (recipe)
        m_workspace.document().apply(*recipe, tr("Apply %1").arg(QFileInfo(path).fileName()));
    else if (recipe.error().code != errors::cancelled)
        warn(m_window, tr("The model was not changed."), recipe.error().text());
}

} // namespace tomo
