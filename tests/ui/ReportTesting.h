#pragma once

#include "ui/report/ReportView.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace tomo {

/// Puts the models of all tables below `root` under test, and shows it at the least size that views must fit.
inline bool showWithTestedTables(QWidget& root)
{
    for (ReportView* view : root.findChildren<ReportView*>())
        new QAbstractItemModelTester(view->model(), view);
    root.resize(700, 450);
    root.show();
    return QTest::qWaitForWindowExposed(&root);
}

inline QStringList columnTexts(const ReportView* view, int column)
{
    QStringList texts;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        texts.append(view->model()->index(row, column).data().toString());
    return texts;
}

inline void clickCell(ReportView* view, int row, int column = 0)
{
    const QModelIndex cell = view->model()->index(row, column);
    view->scrollTo(cell);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(cell).center());
}

} // namespace tomo
