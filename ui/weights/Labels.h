#pragma once

#include <QLabel>

namespace tomo {

/// A line of plain text that takes the width it is given, and never widens its parent.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::WindowText);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A label of our own rich text, whose links also work from the keyboard.
QLabel* newLinkLabel();
QString linkText(const QString& target, const QString& text);

} // namespace tomo
