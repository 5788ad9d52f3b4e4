#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QPushButton;

namespace tomo {

/// A line above the views that tells of something without interrupting, and may offer one action.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    void tell(const QString& text, const QString& actionText = {}, std::function<void()> action = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace tomo
