#include "ui/runs/RunDialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>
#include <climits>

namespace tomo {

RunRequest RunChoices::request(const Model& model, const Assumptions& assumptions) const
{
    RunRequest request{.inputs = {.assumptions = assumptions}};
    if (seed >= 0)
        request.inputs.seed = seed;
    for (const TensorId input : runInputs(model)) {
        if (const auto path = inputs.find(model.nameOf(input)); path != inputs.end() && !path->second.isEmpty())
            request.inputs.files.append(path->first + '=' + path->second);
    }
    if (!pixels.isEmpty())
        request.inputs.pixelRange = {pixels.section(',', 0, 0).toDouble(), pixels.section(',', 1).toDouble()};
    return request;
}

RunDialog::RunDialog(const ModelPtr& model, RunChoices& choices, bool asksForSides, QWidget* parent)
    : QDialog(parent)
    , m_folder(model->source.folder())
{
    setWindowTitle(asksForSides ? tr("Compare Values") : tr("Run"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(asksForSides ? tr("Compare") : tr("Run"));
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    const auto addPath = [&](const QString& name, const QString& title, const QString& placeholder, QString& path,
                             bool takesFolder) {
        auto* label = new QLabel(fontMetrics().elidedText(title, Qt::ElideMiddle, 220));
        label->setTextFormat(Qt::PlainText);
        form->addRow(label, pathField(name, title, placeholder, path, takesFolder));
    };
    if (asksForSides) {
        addPath("reference", tr("Reference"), tr("The source model, the float model, or their values"),
                choices.reference, true);
        addPath("values", tr("Dump of this model"),
                runtimesFor(model) ? tr("None: run it") : tr("Needed, since it runs only on a device"), choices.values,
                true);
        addPath("reference-values", tr("Dump of the reference"), tr("None: run it"), choices.referenceValues, true);
        auto* reference = fields->findChild<QLineEdit*>("reference");
        const auto follow = [=] {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(!reference->text().trimmed().isEmpty());
        };
        connect(reference, &QLineEdit::textChanged, this, follow);
        follow();
    }
    for (const TensorId input : runInputs(*model))
        addPath("input", tr("Input %1").arg(model->nameOf(input)),
                asksForSides ? tr("From the dump, or else noise") : tr("Noise"), choices.inputs[model->nameOf(input)],
                false);

    auto* pixels = new QComboBox;
    pixels->addItem(tr("0 to 1, or the range of a byte"), QString());
    pixels->addItem(tr("-1 to 1"), "-1,1");
    pixels->addItem(tr("0 to 255"), "0,255");
    pixels->setCurrentIndex(std::max(0, pixels->findData(choices.pixels)));
    auto* seed = new QSpinBox;
    seed->setRange(-1, INT_MAX);
    seed->setSpecialValueText(tr("Not chosen"));
    seed->setValue(choices.seed);
    form->addRow(tr("Pixels of a picture"), pixels);
    form->addRow(tr("Seed of the noise"), seed);

    auto* area = new QScrollArea;
    area->setWidget(fields);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(area);
    layout->addWidget(buttons);
    resize(720, std::min(560, fields->sizeHint().height() + 70));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=, &choices] {
        choices.seed = seed->value();
        choices.pixels = pixels->currentData().toString();
    });
}

QWidget* RunDialog::pathField(const QString& name, const QString& title, const QString& placeholder, QString& path,
                              bool takesFolder)
{
    auto* field = new QLineEdit(path);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(placeholder);
    connect(this, &QDialog::accepted, this, [field, &path] { path = field->text().trimmed(); });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    for (const bool isFolder : takesFolder ? QList{false, true} : QList{false}) {
        auto* button = new QToolButton;
        button->setText(isFolder ? tr("Folder…") : tr("File…"));
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, [=, this] {
            const QString start = field->text().isEmpty() ? m_folder : field->text();
            const QString chosen = isFolder ? QFileDialog::getExistingDirectory(this, title, start)
                                            : QFileDialog::getOpenFileName(this, title, start);
            if (!chosen.isEmpty())
                field->setText(chosen);
        });
    }
    return row;
}

} // namespace tomo
