#pragma once

#include "core/analysis/backends/Division.h"
#include "ui/view/ModelView.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSplitter;

namespace tomo {

class AssignBar;
class BackendTables;
class Job;

/// The graph divided by backend or stream: as the file records it, as the user assigns it, or as it was cut.
class BackendsView : public ModelView {
    Q_OBJECT

public:
    explicit BackendsView(Workspace& workspace, QWidget* parent = nullptr);

    /// A `.part` file by its ending; any other is taken for a `.conn.json` or `.conn.ini`.
    void openFile(const QString& path);
    void savePart(const QString& path);
    /// Replaces files of the same names without asking.
    void savePieces(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeBar();
    void followModel();
    void offerSources(const QString& wanted);
    void divide();
    void showWarnings(const QString& path, const QStringList& warnings);
    void askWhereToSavePieces();
    void openPiece(const QString& file);
    /// The model's path with another ending.
    QString pathWithoutEnding() const;

    Job* m_job;
    Job* m_fileJob;
    Job* m_writeJob;
    QComboBox* m_sources;
    QCheckBox* m_cutsAsVendor;
    AssignBar* m_assignBar;
    QLabel* m_whyEmpty;
    QPlainTextEdit* m_warnings;
    QSplitter* m_body;
    BackendTables* m_tables;
    QAction* m_saveAction = nullptr;
    QAction* m_writeAction = nullptr;
    std::optional<Cut> m_cut; ///< Once the user has chosen.
    DivisionPtr m_division; ///< Null while it is computed.
    std::shared_ptr<const Colouring> m_colouring;
    std::shared_ptr<const ConnFile> m_conn;
    QString m_connPath;
};

} // namespace tomo
