#pragma once

#include "core/jobs/Job.h"
#include "core/tensor/Statistics.h"

#include <QAbstractTableModel>

namespace tomo {

/// All weights of a model with their statistics, which fill in from a background scan.
class WeightTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, User, Type, Dimensions, Size, Min, Max, Mean, Deviation, Zeros, Nans, Infinities, ColumnCount };

    explicit WeightTableModel(QObject* parent = nullptr);

    void setModel(ModelPtr model);
    /// Keeps the weights whose name, user or type contains `text`.
    void setFilter(const QString& text);
    WeightId weightAt(int row) const { return m_rows[row]; }
    /// -1 if the filter hides it.
    int rowOf(WeightId weight) const;
    /// Null until it has been scanned, and for a weight without numbers.
    const Statistics* statistics(WeightId weight) const;
    bool isScanning() const { return m_job->isRunning(); }
    double scannedFraction() const;
    /// Those scanned so far that hold a NaN or an infinity, in file order.
    const std::vector<WeightId>& faulty() const { return m_faulty; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column below zero restores the file's order.
    void sort(int column, Qt::SortOrder order) override;

signals:
    void scanAdvanced();

private:
    void scanNext();
    void arrange();
    QString text(WeightId weight, int column) const;
    /// NaN where there is none.
    double number(WeightId weight, int column) const;

    Job* m_job;
    ModelPtr m_model;
    std::vector<WeightId> m_rows;
    std::vector<Result<Statistics>> m_statistics;
    std::vector<WeightId> m_faulty;
    std::uint64_t m_totalBytes = 0;
    std::uint64_t m_scannedBytes = 0;
    std::uint64_t m_batchBytes = 0;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tomo
