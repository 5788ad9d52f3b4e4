#include "ui/editing/EditDialog.h"

#include "core/bytes/MappedFile.h"
#include "core/drawing/Theme.h"
#include "core/edit/Revision.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace tomo {
namespace {

QLabel* wrappedLabel(const QString& text, const QColor& colour)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

} // namespace

EditDialog::EditDialog(QWidget* parent, ModelPtr model, const QString& title)
    : QDialog(parent)
    , m_model(std::move(model))
    , m_form(new QFormLayout)
    , m_error(wrappedLabel({}, Theme::current().error))
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 72);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_error->setObjectName("error");
    m_error->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &EditDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &EditDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_error);
    layout->addStretch();
    layout->addWidget(buttons);
}

void EditDialog::addRow(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    m_form->addRow(label, field);
    if (!focusWidget())
        field->setFocus();
}

QLabel* EditDialog::addNote(const QString& text)
{
    QLabel* label = wrappedLabel(text, Theme::current().mutedText);
    m_form->addRow(label);
    return label;
}

QLineEdit* EditDialog::addLine(const QString& label, const QString& text)
{
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setText(text);
    line->selectAll();
    addRow(label, line);
    return line;
}

QComboBox* EditDialog::addChoice(const QString& label, const QStringList& choices, int current)
{
    auto* box = new QComboBox;
    // Neither may measure every entry of a long list.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    box->setModel(new QStringListModel(choices, box));
    box->setCurrentIndex(current);
    addRow(label, box);
    return box;
}

QComboBox* EditDialog::addSearch(const QString& label, const QStringList& choices, int current)
{
    QComboBox* box = addChoice(label, choices, current);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->lineEdit()->selectAll();
    return box;
}

QLineEdit* EditDialog::addFile(const QString& label, const QString& filter)
{
    auto* row = new QWidget;
    auto* path = new QLineEdit;
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, path, [this, path, filter] {
        if (const QString chosen = QFileDialog::getOpenFileName(this, {}, path->text(), filter); !chosen.isEmpty())
            path->setText(chosen);
    });
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(path);
    layout->addWidget(browse);
    row->setFocusProxy(path);
    path->setAccessibleName(label);
    addRow(label, row);
    return path;
}

std::optional<Edit> EditDialog::ask(std::function<Result<Edit>()> read)
{
    m_read = std::move(read);
    return exec() == Accepted ? m_edit : std::nullopt;
}

void EditDialog::accept()
{
    const Result<Edit> edit = m_read();
    if (!edit && edit.error().code == errors::cancelled)
        return;
    const QString fault = edit ? judgeEdit(*m_model, *edit).refusal : edit.error().text();
    if (fault.isEmpty()) {
        m_edit = *edit;
        QDialog::accept();
        return;
    }
    showFault(fault);
}

void EditDialog::showFault(const QString& fault)
{
    m_error->setText(fault);
    m_error->setVisible(!fault.isEmpty());
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

Result<std::size_t> chosenIndex(const QComboBox& search)
{
    const QString text = search.currentText();
    const int index = search.itemText(search.currentIndex()) == text ? search.currentIndex() : search.findText(text);
    if (index < 0)
        return failure(EditDialog::tr("\"%1\" is not in the list.").arg(text));
    return static_cast<std::size_t>(index);
}

Result<Bytes> contentOfFile(const QString& path)
{
    if (path.isEmpty())
        return failure(EditDialog::tr("Choose a file."));
    return mapFile(path).map([](const Bytes& bytes) { return Bytes(bytes.copy()); });
}

} // namespace tomo
