#pragma once

#include "core/analysis/numbers/UserNumbers.h"
#include "core/jobs/Job.h"
#include "ui/view/ModelView.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace tomo {

class ReportView;

/// The user's own figures from a CSV, as table columns and as the graph's heat map.
class NumbersView : public ModelView {
    Q_OBJECT

public:
    explicit NumbersView(Workspace& workspace);

    void browse();
    void load(const QString& path);

private:
    void present(const ModelPtr& model, Result<UserNumbers> numbers);
    void list();
    void colourGraph();

    QString m_path;
    std::shared_ptr<const UserNumbers> m_loaded;
    ModelPtr m_loadedFor;
    std::shared_ptr<const UserNumbers> m_numbers; ///< Over the present model.
    Job m_job{this};
    QLabel* m_summary;
    QComboBox* m_column;
    ReportView* m_rows;
    QPlainTextEdit* m_report;
};

} // namespace tomo
