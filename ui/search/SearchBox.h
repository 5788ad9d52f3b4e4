#pragma once

#include "core/analysis/Search.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QLineEdit>
#include <QPointer>

class QLabel;
class QListWidget;

namespace tomo {

/// Searches the model as the user types, marks all hits, and lists the first of them below itself.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    /// The list of hits lies over `window`.
    explicit SearchBox(QWidget* window);

    /// Null while no model is shown.
    void setWorkspace(Workspace* workspace);
    /// Selects the hit that is `steps` after the present one.
    void step(int steps);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void startSearch();
    void present(Result<SearchHits> hits);
    void showList();
    void goTo(int hit);

    QPointer<Workspace> m_workspace;
    Job m_job{this};
    std::vector<Item> m_hits;
    int m_current = -1;
    bool m_wantsFirstHit = false; ///< Enter came before the hits did.
    QFrame* m_sheet;
    QListWidget* m_list;
    QLabel* m_footer;
};

} // namespace tomo
