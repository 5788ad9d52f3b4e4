#pragma once

#include "ui/shell/OpenModel.h"

#include <QWidget>

namespace tomo {

/// One of the pages in the middle of the window, made when it is first shown. Its QWidget::actions() appear in
/// the View menu and the command palette. Its Jobs are its children, at any depth: the window shows their progress,
/// and a screenshot waits for them.
class ModelView : public QWidget {
    Q_OBJECT

public:
    explicit ModelView(OpenModel& open, QWidget* parent = nullptr)
        : QWidget(parent)
        , m_open(open)
    {
    }

    /// For `--expand-all`; may be called straight after construction.
    virtual void expandAll() {}
    /// For `--view diff` with two models.
    virtual void compareWith(const ModelPtr&) {}

protected:
    OpenModel& openModel() const { return m_open; }

private:
    OpenModel& m_open;
};

} // namespace tomo
