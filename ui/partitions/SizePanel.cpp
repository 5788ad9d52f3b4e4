#include "ui/partitions/SizePanel.h"

#include "core/export/Table.h"
#include "core/jobs/Job.h"
#include "ui/charts/ChartView.h"
#include "ui/hex/Regions.h"
#include "ui/partitions/RegionTable.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QListWidget>
#include <QVBoxLayout>
#include <QValueAxis>

namespace tomo {
namespace {

constexpr std::size_t maxWasteListed = 500;

void plotShares(QChart& chart, const std::vector<SizeShare>& shares, std::uint64_t whole)
{
    chart.legend()->hide();
    if (shares.empty())
        return;
    chart.setTitle(SizePanel::tr("What the %1 are spent on").arg(sizeText(whole)));
    auto* series = new QHorizontalStackedBarSeries;
    auto* names = new QBarCategoryAxis;
    // Only a set has a colour, so each bar is a set of its own.
    for (auto share = shares.rbegin(); share != shares.rend(); ++share) {
        auto* set = new QBarSet(titleOf(share->use));
        QList<qreal> values(static_cast<qsizetype>(shares.size()));
        values[share - shares.rbegin()] = static_cast<double>(share->bytes);
        set->append(values);
        set->setColor(colourOf(share->use));
        set->setBorderColor(Qt::transparent);
        series->append(set);
        names->append(titleOf(share->use) + "<br>" + sizeText(share->bytes) + " · "
                      + shareText(share->bytes, whole).toHtmlEscaped());
    }
    series->setBarWidth(0.6);
    names->setTruncateLabels(false);
    names->setGridLineVisible(false);
    auto* sizes = new QValueAxis;
    sizes->setVisible(false);
    chart.addSeries(series);
    chart.addAxis(names, Qt::AlignLeft);
    chart.addAxis(sizes, Qt::AlignBottom);
    series->attachAxis(names);
    series->attachAxis(sizes);
    sizes->setRange(0, static_cast<double>(shares.front().bytes));
}

} // namespace

SizePanel::SizePanel(OpenModel& open, QWidget* parent)
    : QWidget(parent)
    , m_open(open)
    , m_job(new Job(this))
    , m_chart(new ChartView)
    , m_waste(new QListWidget)
{
    m_chart->setAccessibleName(tr("What the bytes are spent on"));
    m_waste->setAccessibleName(tr("Duplicate and unused weights"));
    m_waste->setFrameShape(QFrame::NoFrame);
    m_waste->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_waste->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_waste->hide();
    setMinimumWidth(fontMetrics().averageCharWidth() * 34);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_chart, 3);
    layout->addWidget(m_waste, 1);
    connect(m_waste, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_open.selection().select(WeightId{item->data(Qt::UserRole).toUInt()});
    });
}

void SizePanel::present(std::uint32_t file, const std::shared_ptr<const ByteMap>& map)
{
    m_job->cancel();
    showShares({}, 0);
    if (map) {
        m_job->restart(
            [model = m_open.model(), file, map](Progress& progress) {
                return sizeShares(*model, file, *map, progress);
            },
            [this, whole = map->root().size](const std::vector<SizeShare>& shares) { showShares(shares, whole); });
    }
}

void SizePanel::showShares(const std::vector<SizeShare>& shares, std::uint64_t whole)
{
    m_chart->present([shares, whole](QChart& chart) { plotShares(chart, shares, whole); });
    const QSignalBlocker quiet(m_waste);
    m_waste->clear();
    const Model& model = *m_open.model();
    QStringList description;
    for (const SizeShare& share : shares) {
        description.append(titleOf(share.use) + ' ' + sizeText(share.bytes));
        const QString text = share.use == ByteUse::UnusedWeights ? tr("Unused, %1: %2") : tr("Duplicate, %1: %2");
        for (const WeightId weight : std::span(share.weights).first(std::min(share.weights.size(), maxWasteListed))) {
            auto* item = new QListWidgetItem(
                text.arg(sizeText(model[weight].data.size()), printable(model.nameOf(weight))), m_waste);
            item->setData(Qt::UserRole, static_cast<uint>(weight));
        }
    }
    m_chart->setAccessibleDescription(description.join(", "));
    m_waste->setVisible(m_waste->count() > 0);
}

} // namespace tomo
