#include "core/items/WeightTableModel.h"

#include "core/export/Table.h"
#include "core/items/Roles.h"
#include "core/tensor/StoredTensor.h"

#include <QLocale>

namespace tomo {
namespace {

// Small enough for the table to fill in steadily from a slow disk.
constexpr std::uint64_t weightBatchBytes = 128 << 20;
constexpr std::size_t weightBatchCount = 20000;

/// The first node that computes with the weight, looking through plumbing, and how many more there are.
QString weightUserText(const Model& model, WeightId weight)
{
    TensorId tensor = model[weight].tensor();
    for (int step = 0; step < 8 && tensor != TensorId::None && !model[tensor].consumers().empty(); ++step) {
        const auto users = model[tensor].consumers();
        const Node& first = model[users.front()];
        if (first.role() == NodeRole::Forward && !first.outputs().empty()) {
            tensor = first.outputs().front().tensor;
            continue;
        }
        const QString name = first.title().isEmpty() ? first.type() : first.title();
        return users.size() == 1 ? name : name + " +" + QString::number(users.size() - 1);
    }
    return {};
}

} // namespace

WeightTableModel::WeightTableModel(QObject* parent)
    : QAbstractTableModel(parent)
    , m_job(new Job(this))
{
}

void WeightTableModel::setModel(ModelPtr model)
{
    beginResetModel();
    m_model = std::move(model);
    m_statistics.clear();
    m_faulty.clear();
    m_totalBytes = m_scannedBytes = 0;
    for (const Weight& weight : m_model->weights)
        m_totalBytes += weight.data().size();
    arrange();
    endResetModel();
    scanNext();
    emit scanAdvanced();
}

void WeightTableModel::setFilter(const QString& text)
{
    beginResetModel();
    m_filter = text.trimmed();
    arrange();
    endResetModel();
}

void WeightTableModel::scanNext()
{
    const std::size_t first = m_statistics.size();
    std::size_t last = first;
    for (m_batchBytes = 0;
         last < std::min(m_model->weights.size(), first + weightBatchCount) && m_batchBytes < weightBatchBytes; ++last)
        m_batchBytes += m_model->weights[last].data().size();
    if (first == last) {
        m_job->cancel();
        if (m_sortColumn >= Min)
            sort(m_sortColumn, m_sortOrder);
        return;
    }
    m_job->restart([model = m_model, first,
                    last](Progress& progress) { return statisticsOfWeights(*model, first, last, progress); },
                   [this](std::vector<Result<Statistics>> batch) {
                       for (Result<Statistics>& one : batch) {
                           if (one && one->finite() < one->count)
                               m_faulty.push_back(static_cast<WeightId>(m_statistics.size()));
                           m_statistics.push_back(std::move(one));
                       }
                       m_scannedBytes += m_batchBytes;
                       if (!m_rows.empty())
                           emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
                       scanNext();
                       emit scanAdvanced();
                   });
}

double WeightTableModel::scannedFraction() const
{
    if (!isScanning() || m_totalBytes == 0)
        return 1;
    return (static_cast<double>(m_scannedBytes) + static_cast<double>(m_batchBytes) * m_job->fraction())
        / static_cast<double>(m_totalBytes);
}

void WeightTableModel::arrange()
{
    m_rows.clear();
    for (std::uint32_t index = 0; m_model && index < m_model->weights.size(); ++index) {
        const auto matches = [&](int column) {
            return text(WeightId{index}, column).contains(m_filter, Qt::CaseInsensitive);
        };
        if (m_filter.isEmpty() || matches(Name) || matches(User) || matches(Type))
            m_rows.push_back(WeightId{index});
    }
    if (m_sortColumn < 0 || m_rows.empty())
        return;
    // Whatever is unknown goes last in either direction.
    std::vector<std::pair<double, QString>> keys(m_model->weights.size());
    for (const WeightId weight : m_rows) {
        keys[indexOf(weight)] = m_sortColumn <= Type ? std::pair(0.0, text(weight, m_sortColumn).toCaseFolded())
                                                     : std::pair(number(weight, m_sortColumn), QString());
    }
    const auto unknown =
        std::ranges::stable_partition(m_rows, [&](WeightId id) { return !std::isnan(keys[indexOf(id)].first); });
    std::stable_sort(m_rows.begin(), unknown.begin(), [&](WeightId a, WeightId b) {
        return m_sortOrder == Qt::AscendingOrder ? keys[indexOf(a)] < keys[indexOf(b)]
                                                 : keys[indexOf(b)] < keys[indexOf(a)];
    });
}

void WeightTableModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<WeightId> before = m_rows;
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(old, index(rowOf(before[old.row()]), old.column()));
    emit layoutChanged({}, VerticalSortHint);
}

int WeightTableModel::rowOf(WeightId weight) const
{
    const auto found = std::ranges::find(m_rows, weight);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

const Statistics* WeightTableModel::statistics(WeightId weight) const
{
    const std::size_t place = indexOf(weight);
    return place < m_statistics.size() && m_statistics[place] ? &*m_statistics[place] : nullptr;
}

int WeightTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int WeightTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

double WeightTableModel::number(WeightId weight, int column) const
{
    const Weight& stored = (*m_model)[weight];
    const auto count = stored.type().shape ? elementCount(*stored.type().shape) : std::nullopt;
    const Statistics* found = statistics(weight);
    if (column == Dimensions)
        return count ? static_cast<double>(*count) : NAN;
    if (column == Size)
        return static_cast<double>(stored.data().size());
    if (!found)
        return NAN;
    const std::array figures{found->min, found->max, found->mean, found->deviation};
    const std::array counts{found->zeros, found->nans, found->infinities};
    return column < Zeros ? figures[column - Min] : static_cast<double>(counts[column - Zeros]);
}

QString WeightTableModel::text(WeightId weight, int column) const
{
    const Weight& stored = (*m_model)[weight];
    switch (column) {
    case Name:
        return m_model->nameOf(weight);
    case User:
        return weightUserText(*m_model, weight);
    case Type:
        return elementLabel(stored);
    case Dimensions:
        return stored.type().shape ? shapeText(*stored.type().shape) : QStringLiteral("?");
    case Size:
        return sizeText(stored.data().size());
    default:
        break;
    }
    const double value = number(weight, column);
    if (std::isnan(value))
        return indexOf(weight) < m_statistics.size() ? QStringLiteral("–") : QStringLiteral("…");
    return column >= Zeros ? QLocale().toString(value, 'f', 0) : figureText(value);
}

QVariant WeightTableModel::data(const QModelIndex& index, int role) const
{
    const WeightId weight = m_rows[index.row()];
    const int column = index.column();
    const bool isFault = column >= Nans && number(weight, column) > 0;
    switch (role) {
    case Qt::DisplayRole:
        return text(weight, column);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((column >= Size ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case roles::IsLink:
        return isFault;
    case roles::IsMuted:
        return column == User || (column >= Zeros && !(number(weight, column) > 0));
    case roles::IconName:
        return column == Name && std::ranges::binary_search(m_faulty, weight) ? QStringLiteral("error") : QString();
    case Qt::ToolTipRole:
        if (isFault)
            return tr("Click to go to the first one.");
        if (column >= Min && indexOf(weight) < m_statistics.size() && !m_statistics[indexOf(weight)])
            return m_statistics[indexOf(weight)].error().message;
        if (column >= Size && std::isfinite(number(weight, column)))
            return QString::number(number(weight, column), 'g', 15);
        return text(weight, column);
    default:
        return {};
    }
}

QVariant WeightTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue((section >= Size ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Used by"), tr("Type"),      tr("Shape"), tr("Bytes"), tr("Min"),
                       tr("Max"),  tr("Mean"),    tr("Std. dev."), tr("Zeros"), tr("NaNs"),  tr("Infs")}
        .value(section);
}

} // namespace tomo
