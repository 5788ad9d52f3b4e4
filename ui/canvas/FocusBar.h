#pragma once

#include "ui/canvas/GraphNavigator.h"

#include <QLabel>
#include <QSpinBox>
#include <QWidget>

namespace tomo {

/// Shows while only a part of the graph does: says which, and leads back to the whole.
class FocusBar : public QWidget {
    Q_OBJECT

public:
    FocusBar(GraphNavigator& navigator, QWidget* parent);

    int steps() const { return m_depth->value(); }

private:
    void refresh();

    GraphNavigator& m_navigator;
    QLabel* m_text;
    QSpinBox* m_depth;
};

} // namespace tomo
