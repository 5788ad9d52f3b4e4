#pragma once

#include "core/formats/Preprocessor.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace tomo {

/// A model's image preprocessing as a form, with what it does to a picture and the ways to make a change take effect.
class PreprocessingDialog : public QDialog {
    Q_OBJECT

public:
    /// The section must have a Preprocessor. The dialog deletes itself when it closes.
    PreprocessingDialog(Workspace& workspace, SectionId section, QWidget* parent);

    void loadPicture(const QString& path);
    void exportConfiguration(const QString& path);

private:
    QWidget* makeForm();
    QWidget* makeField(const Attribute& field);
    QLayout* makePreview();
    QWidget* makeButtons();
    void refresh();

    Workspace& m_workspace;
    ModelPtr m_model;
    SectionId m_section;
    const Preprocessor& m_preprocessor;
    Attributes m_parameters;
    QImage m_picture;
    Job m_loading{this};
    Job m_previewing{this};
    QLabel* m_summary;
    QLabel* m_before;
    QLabel* m_after;
    QLabel* m_notes;
    QPlainTextEdit* m_command;
};

} // namespace tomo
