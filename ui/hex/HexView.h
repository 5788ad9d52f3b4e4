#pragma once

#include "ui/view/ModelView.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace tomo {

class FileChooser;
class HexGrid;
class Job;

/// The bytes of a model's files, coloured by what they belong to.
class HexView : public ModelView {
    Q_OBJECT

public:
    explicit HexView(Workspace& workspace, QWidget* parent = nullptr);

private:
    QLayout* makeBar();
    ByteRange pickedRange() const;
    void followSelection();
    void selectPicked();
    void select(const Item& item);
    void goToOffset();
    void find(bool backwards);
    void copy(bool asText);
    void showMenu(const QPoint& point);
    void tell(const QString& text);

    FileChooser* m_files;
    HexGrid* m_grid;
    QLineEdit* m_offset;
    QLineEdit* m_pattern;
    QComboBox* m_patternForm;
    QLabel* m_message;
    Job* m_search;
    QList<QAction*> m_rangeActions;
    /// Where the selection lay when it was last shown or made here, so that an edit leaves the cursor alone.
    std::optional<ByteRange> m_followed;
    bool m_isSelecting = false;
};

} // namespace tomo
