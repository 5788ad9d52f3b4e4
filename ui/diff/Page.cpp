#include "ui/diff/Page.h"

#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace tomo {

void layOutPage(QWidget& page, QLabel* summary, QWidget* canvases, QWidget* lists)
{
    summary->setContentsMargins(8, 4, 8, 6);
    auto* splitter = new QSplitter(Qt::Vertical);
    if (canvases)
        splitter->addWidget(canvases);
    splitter->addWidget(lists);
    splitter->setSizes({6000, 4000});
    auto* layout = new QVBoxLayout(&page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(summary);
    layout->addWidget(splitter, 1);
}

void stepThrough(ReportView& view, int direction)
{
    const int count = view.table().rowCount();
    if (count == 0)
        return;
    const int start = direction > 0 ? -1 : 0;
    const int from = view.selectionModel()->hasSelection() ? view.currentIndex().row() : start;
    view.setCurrentIndex(view.table().index((from + direction + count) % count, 0));
}

} // namespace tomo
