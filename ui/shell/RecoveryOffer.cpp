#include "ui/shell/RecoveryOffer.h"

#include "core/bytes/Key.h"
#include "core/edit/RecoveryKeeper.h"
#include "ui/dialogs/KeyDialog.h"
#include "ui/shell/MainWindow.h"
#include "ui/view/Prompts.h"

#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>

namespace tomo {
namespace {

QMessageBox::ButtonRole askToRecover(QWidget& window, const RecoveryLabel& label)
{
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {}, {}, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tomo::Text::tr("Tomograph ended before your edits were saved. Recover them?") + "\n\n"
                + (label.modelPath.isEmpty() ? label.name : QDir::toNativeSeparators(label.modelPath)) + '\n'
                + QLocale().toString(label.time.toLocalTime(), QLocale::ShortFormat));
    box.setDefaultButton(box.addButton(tomo::Text::tr("Recover"), QMessageBox::AcceptRole));
    box.addButton(tomo::Text::tr("Discard"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(tomo::Text::tr("Ask Later"), QMessageBox::RejectRole));
    box.exec();
    return box.buttonRole(box.clickedButton());
}

Result<Recovered> recoverWithKeys(QWidget& window, const QString& path)
{
    QByteArrayList keys{keyFromEnvironment().value_or(QByteArray())};
    while (true) {
        auto recovered = inBackground(&window, Text::tr("Recovering…"),
                                      [path, keys](Progress& progress) { return readRecovery(path, keys, progress); });
        if (recovered || (recovered.error().code != errors::keyNeeded && recovered.error().code != errors::wrongKey))
            return recovered;
        // After a change of key there are two to ask for.
        KeyDialog dialog(keys.size() == 1 ? Text::tr("The model is encrypted, and needs a key.")
                                          : Text::tr("The key is wrong, or the edits also need a new key."),
                         &window);
        if (dialog.exec() != QDialog::Accepted)
            return cancelled();
        keys.append(dialog.key());
    }
}

} // namespace

void offerRecoveries(MainWindow& window, const QString& folder)
{
    for (const AbandonedRecovery& abandoned : abandonedRecoveries(folder)) {
        const QMessageBox::ButtonRole answer = askToRecover(window, abandoned.label);
        if (answer == QMessageBox::DestructiveRole)
            QFile::remove(abandoned.path);
        if (answer != QMessageBox::AcceptRole)
            continue;
        const auto recovered = recoverWithKeys(window, abandoned.path);
        if (!recovered) {
            if (recovered.error().code != errors::cancelled)
                warn(&window, Text::tr("The edits were not recovered."), recovered.error().text());
            continue;
        }
        Document& document = window.openUnsaved(recovered->model, recovered->edited).workspace().document();
        // The old file goes only when the new one is there.
        if (auto* keeper = document.findChild<RecoveryKeeper*>()) {
            const auto removeOld = [abandoned] {
                QFile::remove(abandoned.path);
                abandoned.lock->unlock();
            };
            QObject::connect(keeper, &RecoveryKeeper::written, keeper, removeOld, Qt::SingleShotConnection);
            QObject::connect(keeper, &QObject::destroyed, removeOld);
        }
    }
}

} // namespace tomo
