#pragma once

#include "core/bytes/Result.h"
#include "core/model/Value.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace tomo {

/// Edits a value of the same type as a given one.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    explicit ValueEditor(QWidget* parent = nullptr);

    void showAttribute(const Attribute& attribute);
    Result<Value> value() const;

private:
    Result<Value> structuredValue() const;

    Value m_original;
    QComboBox* m_choice;
    QLineEdit* m_line;
    QPlainTextEdit* m_text;
};

} // namespace tomo
