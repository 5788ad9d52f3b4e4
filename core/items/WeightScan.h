#pragma once

#include "core/jobs/Job.h"
#include "core/reports/WeightReports.h"

namespace tomo {

/// Gathers the statistics of all weights in the background, batch by batch.
class WeightScan : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(ModelPtr model);
    /// Grows while the scan runs; a new scan has a new list.
    std::shared_ptr<const WeightStatistics> statistics() const { return m_statistics; }
    /// Null until it has been scanned, and for a weight without numbers.
    const Statistics* statisticsOf(WeightId weight) const;
    bool isRunning() const { return m_job.isRunning(); }
    double fraction() const;
    /// Those scanned so far that hold a NaN or an infinity, in file order.
    const std::vector<WeightId>& faulty() const { return m_faulty; }

signals:
    void advanced();

private:
    void scanNext();

    Job m_job{this};
    ModelPtr m_model;
    std::shared_ptr<WeightStatistics> m_statistics;
    std::vector<WeightId> m_faulty;
    std::uint64_t m_totalBytes = 0;
    std::uint64_t m_scannedBytes = 0;
    std::uint64_t m_batchBytes = 0;
};

} // namespace tomo
