#pragma once

#include "core/model/Model.h"

#include <QAbstractTableModel>

namespace tomo {

class ProblemTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { SeverityColumn, MessageColumn, PlaceColumn, CodeColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void present(ModelPtr model, std::vector<Problem> problems);
    const std::vector<Problem>& problems() const { return m_problems; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ModelPtr m_model;
    std::vector<Problem> m_problems;
};

} // namespace tomo
