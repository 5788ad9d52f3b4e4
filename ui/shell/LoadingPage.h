#pragma once

#include "ui/dialogs/ModelLoader.h"

#include <QWidget>
#include <optional>

namespace tomo {

/// Stands in a model's tab while it is read, and stays to say why if it does not open.
class LoadingPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadingPage(const QString& title);

    ModelLoader& loader() { return m_loader; }
    const std::optional<Error>& error() const { return m_error; }

signals:
    void closeRequested();

private:
    ModelLoader m_loader{this};
    std::optional<Error> m_error;
};

} // namespace tomo
