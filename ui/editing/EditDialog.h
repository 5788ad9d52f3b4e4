#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <QDialog>
#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace tomo {

/// A form that yields an edit. What is wrong with the input shows in the form, which stays open.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    EditDialog(QWidget* parent, ModelPtr model, const QString& title);

    const ModelPtr& model() const { return m_model; }

    void addRow(const QString& label, QWidget* field);
    QLabel* addNote(const QString& text);
    QLineEdit* addLine(const QString& label, const QString& text = {});
    QComboBox* addChoice(const QString& label, const QStringList& choices, int current = 0);
    /// A choice that can be typed, and searched by any part.
    QComboBox* addSearch(const QString& label, const QStringList& choices, int current = 0);
    /// A path with a button to browse.
    QLineEdit* addFile(const QString& label, const QString& filter = {});

    /// Shows the form until `read` gives an edit that is allowed, or the user cancels.
    std::optional<Edit> ask(std::function<Result<Edit>()> read);
    void accept() override;
    /// Says what is wrong with the input, or nothing if `fault` is empty.
    void showFault(const QString& fault);

private:
    ModelPtr m_model;
    QFormLayout* m_form;
    QLabel* m_error;
    std::function<Result<Edit>()> m_read;
    std::optional<Edit> m_edit;
};

/// The entry of a search that has been chosen or typed in full.
Result<std::size_t> chosenIndex(const QComboBox& search);
/// A copy, for the file may change while the edit waits in the history.
Result<Bytes> contentOfFile(const QString& path);

} // namespace tomo
