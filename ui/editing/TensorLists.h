#pragma once

#include "ui/editing/EditDialog.h"

class QListWidget;

namespace tomo {

/// Picks one of a graph's tensors.
class TensorSearch {
public:
    TensorSearch(EditDialog& dialog, const QString& label, GraphId graph);
    Result<TensorId> chosen() const;

private:
    std::vector<TensorId> m_tensors;
    QComboBox* m_box;
};

/// A list with buttons to remove and move its tensors, and with `search` to add one.
QListWidget* addTensorList(EditDialog& dialog, const QString& label, const TensorSearch* search,
                           const std::vector<TensorId>& tensors);
std::vector<TensorId> tensorsIn(const QListWidget& list);

} // namespace tomo
