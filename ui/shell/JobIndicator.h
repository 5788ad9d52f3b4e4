#pragma once

#include <QProgressBar>

namespace tomo {

/// Shows the progress of the slowest Job below `root`, once it has run long enough to be noticed.
class JobIndicator : public QProgressBar {
    Q_OBJECT

public:
    explicit JobIndicator(const QObject& root);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    const QObject& m_root;
    bool m_wasBusy = false;
};

} // namespace tomo
