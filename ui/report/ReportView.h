#pragma once

#include "core/items/ReportTable.h"
#include "core/workspace/Workspace.h"

#include <QTableView>

class QLabel;
class QLineEdit;

namespace tomo {

/// A sortable table whose rows take part in the one selection.
class ReportView : public QTableView {
    Q_OBJECT

public:
    /// `name` is the object's name, and `title` what a screen reader calls it.
    ReportView(Workspace& workspace, const QString& name, const QString& title);

    /// `whyEmpty` is shown if the report has no rows.
    void present(Report report, const QString& whyEmpty = {});
    ReportTable& table() const { return *m_table; }
    /// Makes an entry's row current, without announcing it.
    void showEntry(std::optional<std::size_t> entry);

signals:
    /// By the user, after the row's item has been selected.
    void entryChosen(std::size_t entry);
    void entryActivated(std::size_t entry);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    bool viewportEvent(QEvent* event) override;

private:
    void followSelection();
    void showRow(int row);
    void fitColumns();
    void saveAsCsv();

    Workspace& m_workspace;
    ReportTable* m_table;
    QString m_whyEmpty;
    std::vector<int> m_naturalWidths;
    bool m_isSyncing = false;
};

/// A wrapping label that never takes text from a model for HTML.
QLabel* makePlainLabel(const QString& name, bool isMuted = false);
/// A field that filters the rows of `views`.
QLineEdit* makeFilterField(const std::vector<ReportView*>& views);
/// `body` below `caption`, as one widget.
QWidget* captioned(QLabel* caption, QWidget* body);

} // namespace tomo
