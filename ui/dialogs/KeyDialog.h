#pragma once

#include "core/bytes/Result.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tomo {

/// Asks for a cipher's key as text, as hexadecimal digits or as a file. It remembers nothing.
class KeyDialog : public QDialog {
    Q_OBJECT

public:
    KeyDialog(const QString& reason, QWidget* parent);

    /// After the dialog was accepted.
    const QByteArray& key() const { return m_key; }
    void accept() override;

private:
    Result<QByteArray> enteredKey() const;

    QComboBox* m_form;
    QLineEdit* m_entry;
    QLabel* m_message;
    QByteArray m_key;
};

} // namespace tomo
