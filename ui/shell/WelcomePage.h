#pragma once

#include "core/formats/Format.h"

#include <QWidget>

class QListWidget;

namespace tomo {

/// Shown while no model is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void browseRequested();
    void pathChosen(const QString& path);
    void sampleChosen(const tomo::Sample& sample);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* m_recent;
};

} // namespace tomo
