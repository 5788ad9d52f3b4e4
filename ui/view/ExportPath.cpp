#include "ui/view/ExportPath.h"

#include "ui/view/ModelView.h"
#include "ui/view/Prompts.h"

#include <QFileDialog>

namespace tomo {

QString askExportPath(QWidget& parent, const Model* from, const QString& title, const QString& suggestion,
                      const QStringList& filters)
{
    if (from && isSecret(*from)
        && !confirm(
            &parent, Text::tr("Write decrypted bytes to the disk?"),
            Text::tr("These bytes come from an encrypted model. Anyone who can read the new file can read them."),
            Text::tr("Save Unencrypted")))
        return {};
    QFileDialog dialog(&parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeSuffix = [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, takeSuffix);
    takeSuffix(filters.first());
    dialog.selectFile(suggestion + '.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

ModelPtr exportSourceOf(const QWidget& widget)
{
    for (const QWidget* each = &widget; each; each = each->parentWidget()) {
        if (const auto* view = qobject_cast<const ModelView*>(each))
            return view->workspace().exportSource();
    }
    return nullptr;
}

} // namespace tomo
