#pragma once

#include "ui/canvas/GraphNavigator.h"

#include <QComboBox>
#include <QLabel>
#include <QWidget>

namespace tomo {

/// Links to the graphs that led to the present one, and a list of all graphs that shows the present one.
class Breadcrumb : public QWidget {
    Q_OBJECT

public:
    Breadcrumb(GraphNavigator& navigator, QWidget* parent);

private:
    void refresh();

    GraphNavigator& m_navigator;
    QLabel* m_trail;
    QComboBox* m_graphs;
    std::weak_ptr<const Model> m_listed;
};

} // namespace tomo
