#include "ui/partitions/SizePanel.h"

#include "core/drawing/Theme.h"
#include "core/jobs/Job.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"
#include "ui/charts/ChartView.h"
#include "ui/hex/Regions.h"

#include <QBarSet>
#include <QGraphicsSimpleTextItem>
#include <QHorizontalStackedBarSeries>
#include <QListWidget>
#include <QVBoxLayout>

namespace tomo {
namespace {

constexpr std::size_t maxWasteListed = 500;
constexpr qsizetype fewestChartRows = 7;
constexpr double barThickness = 0.25;

// An axis would get too little of a narrow panel for these labels, so each lies above its bar.
void labelBar(QChart& chart, const QString& text, double share, double rowShare)
{
    auto* label = new QGraphicsSimpleTextItem(text, &chart);
    label->setBrush(Theme::current().text);
    label->setZValue(100);
    QObject::connect(&chart, &QChart::plotAreaChanged, &chart, [=](const QRectF& area) {
        const double barTop = area.top() + area.height() * (share + rowShare * (1 - barThickness) / 2);
        const double height = label->boundingRect().height();
        // In a low panel the label moves onto its bar.
        label->setPos(area.left(), std::max(barTop - height - 1, area.top() + area.height() * share - height / 3));
    });
}

void plotShares(QChart& chart, const std::vector<SizeShare>& shares, std::uint64_t whole)
{
    chart.legend()->hide();
    if (shares.empty())
        return;
    chart.setTitle(SizePanel::tr("What the %1 are spent on").arg(sizeText(whole)));
    auto* series = new QHorizontalStackedBarSeries;
    const qsizetype rows = std::max<qsizetype>(std::ssize(shares), fewestChartRows);
    // Only a set has a colour, so each bar is a set of its own.
    for (const SizeShare& share : shares) {
        const qsizetype row = series->count();
        auto* set = new QBarSet(titleOf(share.use));
        QList<qreal> values(rows);
        values[rows - 1 - row] = static_cast<double>(share.bytes);
        set->append(values);
        set->setColor(colourOf(share.use));
        set->setBorderColor(colourOf(share.use));
        series->append(set);
        labelBar(chart, titleOf(share.use) + "  ·  " + sizeText(share.bytes) + "  ·  " + shareText(share.bytes, whole),
                 static_cast<double>(row) / static_cast<double>(rows), 1 / static_cast<double>(rows));
    }
    series->setBarWidth(barThickness);
    chart.addSeries(series);
    chart.createDefaultAxes();
    for (QAbstractAxis* axis : chart.axes())
        axis->hide();
    chart.axes(Qt::Horizontal).front()->setRange(0, static_cast<double>(shares.front().bytes));
}

} // namespace

SizePanel::SizePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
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
            m_workspace.selection().select(WeightId{item->data(Qt::UserRole).toUInt()});
    });
}

void SizePanel::present(std::uint32_t file, const std::shared_ptr<const ByteMap>& map)
{
    m_job->cancel();
    showShares({}, 0);
    if (map) {
        m_job->restart(
            [model = m_workspace.model(), file, map](Progress& progress) {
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
    const Model& model = *m_workspace.model();
    QStringList description;
    for (const SizeShare& share : shares) {
        description.append(titleOf(share.use) + ' ' + sizeText(share.bytes));
        const QString text = share.use == ByteUse::UnusedWeights ? tr("Unused, %1: %2") : tr("Duplicate, %1: %2");
        for (const WeightId weight : std::span(share.weights).first(std::min(share.weights.size(), maxWasteListed))) {
            auto* item = new QListWidgetItem(
                text.arg(sizeText(model[weight].data().size()), printable(itemTitle(model, weight))), m_waste);
            item->setData(Qt::UserRole, static_cast<uint>(weight));
        }
        if (share.weights.size() > maxWasteListed)
            (new QListWidgetItem(Text::tr("Only the first %1 entries are listed here.").arg(maxWasteListed), m_waste))
                ->setFlags(Qt::NoItemFlags);
    }
    m_chart->setAccessibleDescription(description.join(", "));
    m_waste->setVisible(m_waste->count() > 0);
}

} // namespace tomo
