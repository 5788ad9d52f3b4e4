#include "ui/preprocessing/PreprocessingDialog.h"

#include "core/export/WriteFile.h"
#include "ui/view/ExportPath.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScrollArea>
#include <QSpinBox>
#include <climits>

namespace tomo {
namespace {

constexpr int previewSide = 200;

QLabel* wrappingLabel(const char* name, const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// Shows swapped channels at a glance.
QImage colourBars()
{
    constexpr std::array bars{Qt::red, Qt::green, Qt::blue, Qt::yellow, Qt::white, Qt::black};
    QImage image(bars.size(), 1, QImage::Format_RGB32);
    for (int x = 0; x < image.width(); ++x)
        image.setPixelColor(x, 0, bars[x]);
    return image.scaled(240, 240);
}

void showPicture(QLabel& label, const QImage& picture)
{
    label.setPixmap(picture.isNull()
                        ? QPixmap()
                        : QPixmap::fromImage(picture.scaled(previewSide, previewSide, Qt::KeepAspectRatio)));
}

} // namespace

PreprocessingDialog::PreprocessingDialog(Workspace& workspace, SectionId section, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_model(workspace.model())
    , m_section(section)
    , m_preprocessor(*preprocessorOf(*m_model, section))
    , m_parameters(*(*m_model)[section].stored.get<Attributes>())
    , m_picture(colourBars())
    , m_summary(wrappingLabel("summary"))
    , m_before(wrappingLabel("before"))
    , m_after(wrappingLabel("after"))
    , m_notes(wrappingLabel("notes"))
    , m_command(new QPlainTextEdit)
{
    setWindowTitle(tr("Image Preprocessing"));
    setAttribute(Qt::WA_DeleteOnClose);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_summary->setFont(bold);
    auto* sides = new QHBoxLayout;
    sides->addWidget(makeForm(), 1);
    sides->addLayout(makePreview());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addLayout(sides, 1);
    layout->addWidget(makeButtons());
    resize(1020, 680);
    // Its section may be another, or none, in the next revision.
    connect(&workspace, &Workspace::modelChanged, this, &QDialog::reject);
    refresh();
}

QWidget* PreprocessingDialog::makeForm()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(3);
    for (const Preprocessor::FormRow& row : m_preprocessor.form(m_parameters)) {
        auto* line = new QHBoxLayout;
        for (const Attribute& field : row.fields) {
            QWidget* widget = makeField(field);
            widget->setObjectName(field.name);
            widget->setAccessibleName(field.name);
            widget->setToolTip(field.name);
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            line->addWidget(widget, 1);
        }
        form->addRow(new QLabel(row.title), line);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

QWidget* PreprocessingDialog::makeField(const Attribute& field)
{
    const auto fill = [this, name = field.name](const Value& value) {
        m_parameters = m_preprocessor.filled(m_parameters, {name, value});
        refresh();
    };
    if (!field.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(field.choices);
        box->setCurrentText(field.value.text());
        connect(box, &QComboBox::currentTextChanged, this, fill);
        return box;
    }
    if (const bool* isOn = field.value.get<bool>()) {
        auto* box = new QCheckBox;
        box->setChecked(*isOn);
        connect(box, &QCheckBox::toggled, this, [fill](bool isChecked) { fill(isChecked); });
        return box;
    }
    if (const auto number = field.value.toInteger()) {
        auto* box = new QSpinBox;
        box->setRange(INT_MIN, INT_MAX);
        box->setValue(static_cast<int>(*number));
        connect(box, &QSpinBox::valueChanged, this, [fill](int value) { fill(value); });
        return box;
    }
    auto* line = new QLineEdit(field.value.text());
    line->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(-?\d*\.?\d*(e-?\d?)?)"), line));
    connect(line, &QLineEdit::textChanged, this, [fill](const QString& text) { fill(text.toFloat()); });
    return line;
}

QLayout* PreprocessingDialog::makePreview()
{
    auto* pictures = new QGridLayout;
    pictures->addWidget(new QLabel(tr("Picture")), 0, 0);
    pictures->addWidget(new QLabel(tr("What the network gets")), 0, 1);
    for (QLabel* label : {m_before, m_after}) {
        label->setFixedSize(previewSide, previewSide);
        label->setAlignment(Qt::AlignCenter);
        pictures->addWidget(label, 1, label == m_after ? 1 : 0);
    }
    auto* choose = new QPushButton(tr("Choose a Picture…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Picture")); !path.isEmpty())
            loadPicture(path);
    });
    m_command->setAccessibleName(tr("Command"));
    m_command->setReadOnly(true);
    m_command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_command->setPlainText(m_preprocessor.command(*m_model, m_preprocessor.configurationName()));

    auto* column = new QVBoxLayout;
    column->addLayout(pictures);
    column->addWidget(choose);
    column->addWidget(m_notes);
    const bool isCompiledIn = m_preprocessor.isCompiledIn(*m_model);
    if (isCompiledIn) {
        column->addWidget(wrappingLabel("advice",
                                        tr("These steps are compiled into the model's kernels. To change them, "
                                           "export the file and compile the source model again:")));
    }
    column->addWidget(m_command, 1);
    m_command->setVisible(isCompiledIn);
    column->addStretch();
    return column;
}

QWidget* PreprocessingDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const QString name = m_preprocessor.configurationName();
    connect(buttons->addButton(tr("Export %1…").arg(name), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this, name] {
                const QFileInfo file(name);
                const QString path = askExportPath(*this, m_model.get(), tr("Export"), file.completeBaseName(),
                                                   {name + " (*." + file.suffix() + ')'});
                if (!path.isEmpty())
                    exportConfiguration(path);
            });
    if (!m_preprocessor.isCompiledIn(*m_model)) {
        connect(buttons->addButton(tr("Apply to the Model"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
                [this] { emit m_workspace.editRequested(m_preprocessor.editOf(*m_model, m_section, m_parameters)); });
    }
    return buttons;
}

void PreprocessingDialog::loadPicture(const QString& path)
{
    m_loading.restart(
        [path](Progress&) -> Result<QImage> {
            QImageReader reader(path);
            reader.setAutoTransform(true);
            const QImage picture = reader.read();
            return picture.isNull() ? failure(tr("The picture cannot be read: %1.").arg(reader.errorString()))
                                    : Result<QImage>(picture);
        },
        [this](const Result<QImage>& picture) {
            if (!picture)
                return m_notes->setText(picture.error().message);
            m_picture = *picture;
            refresh();
        });
}

void PreprocessingDialog::exportConfiguration(const QString& path)
{
    m_loading.restart(
        [path, model = m_model, text = m_preprocessor.configuration(*m_model, {{m_section, m_parameters}})](Progress&) {
            return writeFile(path, text, model.get());
        },
        [this, path](const Result<void>& written) {
            m_notes->setText(written ? tr("Saved %1.").arg(path) : written.error().text());
            if (written)
                m_command->setPlainText(m_preprocessor.command(*m_model, path));
        });
}

void PreprocessingDialog::refresh()
{
    m_summary->setText(m_preprocessor.summary(m_parameters));
    showPicture(*m_before, m_picture);
    m_previewing.restart([preprocessor = &m_preprocessor, parameters = m_parameters,
                          picture = m_picture](Progress&) { return preprocessor->preview(parameters, picture); },
                         [this](const Result<Preprocessor::Preview>& preview) {
                             showPicture(*m_after, preview ? preview->picture : QImage());
                             m_notes->setText(preview ? preview->notes.join('\n') : preview.error().message);
                         });
}

} // namespace tomo
