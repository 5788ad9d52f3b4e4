#include "core/items/WeightScan.h"

namespace tomo {
namespace {

// Small enough for a table to fill in steadily from a slow disk.
constexpr std::uint64_t weightBatchBytes = 128 << 20;
constexpr std::size_t weightBatchCount = 20000;

} // namespace

void WeightScan::start(ModelPtr model)
{
    m_model = std::move(model);
    m_statistics = std::make_shared<WeightStatistics>();
    m_statistics->reserve(m_model->weights.size());
    m_faulty.clear();
    m_totalBytes = m_scannedBytes = 0;
    for (const Weight& weight : m_model->weights)
        m_totalBytes += weight.data().size();
    scanNext();
}

void WeightScan::scanNext()
{
    const std::size_t first = m_statistics->size();
    std::size_t last = first;
    for (m_batchBytes = 0;
         last < std::min(m_model->weights.size(), first + weightBatchCount) && m_batchBytes < weightBatchBytes; ++last)
        m_batchBytes += m_model->weights[last].data().size();
    if (first == last) {
        m_job.cancel();
        return;
    }
    m_job.restart([model = m_model, first,
                   last](Progress& progress) { return statisticsOfWeights(*model, first, last, progress); },
                  [this](WeightStatistics batch) {
                      for (Result<Statistics>& one : batch) {
                          if (one && one->finite() < one->count)
                              m_faulty.push_back(static_cast<WeightId>(m_statistics->size()));
                          m_statistics->push_back(std::move(one));
                      }
                      m_scannedBytes += m_batchBytes;
                      scanNext();
                      emit advanced();
                  });
}

double WeightScan::fraction() const
{
    if (!isRunning() || m_totalBytes == 0)
        return 1;
    return (static_cast<double>(m_scannedBytes) + static_cast<double>(m_batchBytes) * m_job.fraction())
        / static_cast<double>(m_totalBytes);
}

const Statistics* WeightScan::statisticsOf(WeightId weight) const
{
    const std::size_t place = indexOf(weight);
    return place < m_statistics->size() && (*m_statistics)[place] ? &*(*m_statistics)[place] : nullptr;
}

} // namespace tomo
