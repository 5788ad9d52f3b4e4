#pragma once

#include "core/jobs/Job.h"
#include "core/tensor/Distribution.h"
#include "core/workspace/Workspace.h"

#include <QAction>
#include <QWidget>

class QLabel;

namespace tomo {

class FormChooser;
class TensorTabs;
class WeightFiles;

/// One weight: its values in the form that the user chooses, their figures, and what can be done with them.
class TensorPanel : public QWidget {
    Q_OBJECT

public:
    enum class Fault : std::uint8_t { Nan, Infinity, Either };

    TensorPanel(Workspace& workspace, WeightFiles& files, QWidget* parent = nullptr);

    /// Of the open model. For the same weight in a new revision, the form and the current cell stay.
    void showWeight(WeightId weight, bool isSameWeight = false);
    FormChooser& formChooser() const { return *m_form; }
    WeightId weight() const { return m_weight; }
    /// Goes to the first such value, or to the next after the current cell.
    void find(Fault fault, bool fromStart);

private:
    void addActions();
    void layOut();
    void showForm();
    void showFigures(const Statistics& statistics, const std::optional<Clipping>& clipping);
    void showNotes(const QStringList& notes);
    void showCurrent();
    void enterValue(std::int64_t index, const QString& text);
    void showMenu(const QPoint& position);
    ByteView currentBytes() const;
    Source embeddedSource() const;

    Workspace& m_workspace;
    WeightFiles& m_files;
    Job* m_figureJob;
    Job* m_findJob;
    QLabel* m_title;
    QLabel* m_figures;
    QLabel* m_notes;
    QLabel* m_current;
    QLabel* m_bytesLink;
    FormChooser* m_form;
    TensorTabs* m_tabs;
    QAction* m_openAction = nullptr;
    QAction* m_exportAction = nullptr;
    QAction* m_replaceAction = nullptr;
    QAction* m_editAction = nullptr;
    QAction* m_copyAction = nullptr;
    QAction* m_bytesAction = nullptr;
    WeightId m_weight = WeightId::None;
    std::optional<TensorValues> m_values; ///< Nothing while bytes are shown.
    TensorForm m_shownForm; ///< That of `m_values`, which after a bad slice is not the one chosen.
    QStringList m_formNotes;
    QStringList m_fileNotes;
};

} // namespace tomo
