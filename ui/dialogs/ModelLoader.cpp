#include "ui/dialogs/ModelLoader.h"

#include "core/bytes/Key.h"
#include "core/formats/Formats.h"
#include "ui/dialogs/KeyDialog.h"

namespace tomo {

ModelLoader::ModelLoader(QWidget* parent)
    : QObject(parent)
    , m_window(parent)
{
}

void ModelLoader::load(const QString& path, const QByteArray& key)
{
    read([path] { return sourceAt(path); }, key.isEmpty() ? keyFromEnvironment().value_or(QByteArray()) : key);
}

void ModelLoader::load(const Source& source)
{
    read([source] { return source; }, source.key);
}

void ModelLoader::read(const Locate& locate, const QByteArray& key)
{
    m_job.restart(
        [locate, key](Progress& progress) {
            return locate().and_then([&](Source source) {
                source.key = key;
                return readModel(source, progress);
            });
        },
        [this, locate](const Result<ModelPtr>& model) {
            if (model)
                emit loaded(*model);
            else if (model.error().code == errors::keyNeeded || model.error().code == errors::wrongKey)
                askForKey(locate, model.error());
            else
                emit failed(model.error());
        });
}

void ModelLoader::askForKey(const Locate& locate, const Error& error)
{
    auto* dialog = new KeyDialog(error.text(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, locate] { read(locate, dialog->key()); });
    connect(dialog, &QDialog::rejected, this, [this, error] { emit failed(error); });
    dialog->open();
}

QString ModelLoader::fileFilter()
{
    QStringList patterns;
    for (const Format* format : formats()) {
        for (const QString& suffix : format->suffixes())
            patterns.append("*." + suffix);
    }
    patterns.removeDuplicates();
    return tr("Models (%1)").arg(patterns.join(' ')) + ";;" + tr("All files (*)");
}

} // namespace tomo
