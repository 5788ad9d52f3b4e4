#include "ui/dialogs/KeyDialog.h"

#include "core/bytes/Key.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tomo {
namespace {

enum KeyForm { KeyAsText, KeyAsHex, KeyAsFile };

} // namespace

KeyDialog::KeyDialog(const QString& reason, QWidget* parent)
    : QDialog(parent)
    , m_form(new QComboBox)
    , m_entry(new QLineEdit)
    , m_message(new QLabel)
{
    setWindowTitle(tr("Enter the Key"));
    setMinimumWidth(460);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setText(reason);
    m_form->addItems({tr("Text"), tr("Hexadecimal digits"), tr("File")});
    m_entry->setEchoMode(QLineEdit::Password);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* browse = buttons->addButton(tr("Choose &File…"), QDialogButtonBox::ActionRole);
    auto* layout = new QFormLayout(this);
    layout->addRow(m_message);
    layout->addRow(tr("Given &as:"), m_form);
    layout->addRow(tr("&Key:"), m_entry);
    layout->addRow(buttons);
    m_entry->setFocus();

    connect(m_form, &QComboBox::currentIndexChanged, this, [this](int form) {
        if (form == KeyAsFile)
            m_entry->clear();
        m_entry->setEchoMode(form == KeyAsFile ? QLineEdit::Normal : QLineEdit::Password);
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose the Key File")); !path.isEmpty()) {
            m_form->setCurrentIndex(KeyAsFile);
            m_entry->setText(path);
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &KeyDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &KeyDialog::reject);
}

Result<QByteArray> KeyDialog::enteredKey() const
{
    if (m_entry->text().isEmpty())
        return failure(tr("The key is empty."));
    if (m_form->currentIndex() == KeyAsFile)
        return keyFromFile(m_entry->text());
    return m_form->currentIndex() == KeyAsHex ? keyFromHex(m_entry->text()) : m_entry->text().toUtf8();
}

void KeyDialog::accept()
{
    const auto key = enteredKey();
    if (!key) {
        m_message->setText(key.error().text());
        return;
    }
    m_key = *key;
    QDialog::accept();
}

} // namespace tomo
