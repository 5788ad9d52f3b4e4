#include "ui/weights/WeightFiles.h"

#include "core/export/TensorFile.h"
#include "core/export/WeightArchive.h"
#include "core/formats/Format.h"
#include "core/saving/StoredFiles.h"
#include "core/tensor/Quantizer.h"
#include "ui/view/ExportPath.h"
#include "ui/view/Prompts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>

namespace tomo {
namespace {

/// Nothing if the user cancels.
std::optional<ArrayMeaning> askForMeaning(QWidget& parent, const Model& model, WeightId weight,
                                          const TensorValues& stored, const StoredTensor& array)
{
    const auto logical = logicalLayoutOf(model[weight], stored.shape());
    const bool hasLayouts = logical && (logical->toStored || logical->shape != stored.shape());
    const bool isStoredType = array.element == numpyTypeOf(stored.element());
    if (!hasLayouts && isStoredType && !quantizationOf(model, weight))
        return ArrayMeaning();

    QDialog dialog(&parent);
    dialog.setWindowTitle(Text::tr("Replace Weight"));
    auto* layouts = new QComboBox;
    layouts->addItem(Text::tr("Stored: %1").arg(shapeText(stored.shape())));
    if (hasLayouts)
        layouts->addItem(Text::tr("Logical: %1").arg(shapeText(logical->shape)));
    layouts->setCurrentIndex(hasLayouts && array.shape == logical->shape ? 1 : 0);
    auto* values = new QComboBox;
    values->addItems({Text::tr("Stored: copied as they are"),
                      Text::tr("Real: converted to %1").arg(nameOf(stored.stored().element))});
    values->setCurrentIndex(isStoredType ? 0 : 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("Array:"), new QLabel(shapeText(array.shape) + ' ' + nameOf(array.element)));
    form->addRow(Text::tr("Its &layout:"), layouts);
    form->addRow(Text::tr("Its &values:"), values);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ArrayMeaning{layouts->currentIndex() == 1, values->currentIndex() == 1};
}

} // namespace

WeightFiles::WeightFiles(Workspace& workspace, QWidget& parent)
    : QObject(&parent)
    , m_workspace(workspace)
    , m_widget(parent)
    , m_replaceJob(new Job(this))
{
}

void WeightFiles::exportOne(WeightId weight, const TensorForm& form)
{
    const ModelPtr model = m_workspace.model();
    QStringList filters{tr("Raw bytes (*.bin)")};
    if (TensorValues::of(*model, weight, form))
        filters = QStringList{tr("NumPy array (*.npy)"), tr("Comma-separated values (*.csv)")} + filters;
    const QString path =
        askExportPath(m_widget, model.get(), tr("Export Tensor"), safeFileName(model->nameOf(weight)), filters);
    write(path, [=](Progress& progress) { return exportTensor(*model, weight, form, path, progress); });
}

void WeightFiles::exportAll(const TensorForm& form)
{
    const ModelPtr model = m_workspace.model();
    const QString path = askExportPath(m_widget, model.get(), tr("Export All Weights"),
                                       safeFileName(QFileInfo(model->source.name).baseName()),
                                       {tr("NumPy archive (*.npz)"), tr("Safetensors (*.safetensors)")});
    write(path, [=](Progress& progress) { return exportWeights(*model, form, path, progress); });
}

void WeightFiles::write(const QString& path, const std::function<Result<QStringList>(Progress&)>& work)
{
    if (path.isEmpty())
        return;
    // A job of its own, so that a second export does not cancel the first.
    auto* job = new Job(this);
    job->restart(work, [this, job, path](const Result<QStringList>& notes) {
        job->deleteLater();
        if (!notes) {
            emit m_workspace.failed(notes.error());
            return;
        }
        emit noted(*notes);
        emit m_workspace.statusMessage(tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
    });
}

QString WeightFiles::editRefusal(WeightId weight) const
{
    const Model& model = *m_workspace.model();
    const auto stored = storedTensorOf(model[weight]);
    if (!stored)
        return stored.error().message;
    if (stored->element == ElementType::String)
        return Text::tr("The values of a string tensor cannot be edited.");
    return model.format ? model.format->judge(model, edits::SetWeight{weight}).refusal : QString();
}

void WeightFiles::replace(WeightId weight)
{
    const ModelPtr model = m_workspace.model();
    const auto stored = TensorValues::of(*model, weight);
    const QString path = QFileDialog::getOpenFileName(&m_widget, tr("Replace Weight"), {}, tr("NumPy array (*.npy)"));
    if (path.isEmpty() || !stored)
        return;
    const auto finish = [this, model](const Result<WeightChange>& change) {
        if (!change) {
            emit m_workspace.failed(change.error());
        } else if (model != m_workspace.model()) {
            emit m_workspace.failed({tr("The model changed in the meantime, so the weight was not replaced.")});
        } else {
            emit noted(change->notes);
            emit m_workspace.editRequested(change->edit);
        }
    };
    m_replaceJob->restart(
        [path](Progress&) { return readNpyFile(path); },
        [=, this](const Result<StoredTensor>& array) {
            if (!array)
                return finish(failure(array.error()));
            const auto meaning = askForMeaning(m_widget, *model, weight, *stored, *array);
            if (!meaning)
                return;
            m_replaceJob->restart(
                [=](Progress& progress) { return encodeArray(*model, weight, *array, *meaning, progress); }, finish);
        });
}

} // namespace tomo
