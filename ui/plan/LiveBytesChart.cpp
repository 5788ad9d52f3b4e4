#include "ui/plan/LiveBytesChart.h"

#include "core/text/Readable.h"
#include "ui/theme/Theme.h"

#include <QCategoryAxis>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <cmath>

namespace tomo {
namespace {

constexpr std::size_t maxChartSteps = 500;

/// A staircase. Where steps have to be merged, the highest stands for them, so that no peak is lost.
QList<QPointF> staircaseOf(const std::vector<std::uint64_t>& bytes)
{
    QList<QPointF> points;
    const std::size_t stride = (bytes.size() + maxChartSteps - 1) / maxChartSteps;
    for (std::size_t first = 0; first < bytes.size(); first += stride) {
        const std::size_t end = std::min(first + stride, bytes.size());
        const auto highest = static_cast<double>(*std::max_element(bytes.data() + first, bytes.data() + end));
        points << QPointF(static_cast<double>(first) - 0.5, highest)
               << QPointF(static_cast<double>(end) - 0.5, highest);
    }
    return points;
}

void addRoundAxis(QChart& chart, Qt::Alignment side, double lowest, double highest, double stride, bool isBytes)
{
    auto* axis = new QCategoryAxis;
    axis->setRange(lowest, highest);
    axis->setStartValue(lowest - 1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    for (int tick = 0; tick * stride <= std::min(highest, 1.8e19); ++tick) {
        const auto value = static_cast<std::uint64_t>(tick * stride);
        axis->append(isBytes ? sizeText(value) : QString::number(value), tick * stride);
    }
    chart.addAxis(axis, side);
    for (QAbstractSeries* series : chart.series())
        series->attachAxis(axis);
}

void plotLiveBytes(QChart& chart, const PlanScene& scene, std::uint32_t arenaIndex)
{
    const Theme& theme = Theme::current();
    const Arena& arena = scene.plan().arenas[arenaIndex];
    const ArenaUse& use = scene.analysis.arenas[arenaIndex];
    const double lastX = static_cast<double>(use.liveBytes.size()) - 0.5;
    const auto add = [&](QXYSeries* series, const QString& name, const QList<QPointF>& points, const QPen& pen) {
        series->setName(name);
        series->replace(points);
        series->setPen(pen);
        chart.addSeries(series);
    };
    add(new QLineSeries, LiveBytesChart::tr("Live bytes"), staircaseOf(use.liveBytes), QPen(theme.series(0), 2));
    auto top = static_cast<double>(use.peakLive);
    if (arena.sizeIsStored) {
        const auto size = static_cast<double>(arena.size);
        add(new QLineSeries, LiveBytesChart::tr("Arena size"), {{-0.5, size}, {lastX, size}},
            QPen(theme.mutedText, 1.5, Qt::DashLine));
        top = std::max(top, size);
    }
    auto* peak = new QScatterSeries;
    peak->setMarkerSize(10);
    peak->setBrush(theme.series(1));
    add(peak, LiveBytesChart::tr("Peak"), {QPointF(use.peakStep, static_cast<double>(use.peakLive))},
        QPen(theme.text, 1));

    const double rough = std::max(1.0, lastX / 8);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    addRoundAxis(chart, Qt::AlignBottom, -0.5, lastX,
                 decade
                     * (rough <= decade           ? 1
                            : rough <= 2 * decade ? 2
                            : rough <= 5 * decade ? 5
                                                  : 10),
                 false);
    addRoundAxis(chart, Qt::AlignLeft, 0, top * 1.12 + 1, std::exp2(std::ceil(std::log2(top / 3 + 1))), true);
    chart.legend()->setAlignment(Qt::AlignRight);
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
}

} // namespace

LiveBytesChart::LiveBytesChart()
{
    setObjectName("liveBytes");
    setAccessibleName(tr("Live bytes at each step"));
    setMinimumHeight(80);
}

void LiveBytesChart::plot(const PlanScenePtr& scene, std::uint32_t arena)
{
    const bool hasSamples =
        scene && arena < scene->analysis.arenas.size() && !scene->analysis.arenas[arena].liveBytes.empty();
    m_scene = hasSamples ? scene : nullptr;
    m_arena = arena;
    present([shown = m_scene, arena](QChart& chart) {
        if (shown)
            plotLiveBytes(chart, *shown, arena);
    });
}

void LiveBytesChart::mousePressEvent(QMouseEvent* event)
{
    const QRectF area = chart()->plotArea();
    const QPointF point = chart()->mapFromScene(mapToScene(event->pos()));
    if (!m_scene || event->button() != Qt::LeftButton || !area.contains(point)) {
        ChartView::mousePressEvent(event);
        return;
    }
    const std::vector<std::uint64_t>& bytes = m_scene->analysis.arenas[m_arena].liveBytes;
    const auto count = static_cast<double>(bytes.size());
    const auto stepAt = [&](double x) {
        return static_cast<std::size_t>(std::clamp((x - area.left()) / area.width() * count, 0.0, count - 1));
    };
    const std::uint64_t* highest = std::max_element(&bytes[stepAt(point.x() - 1)], &bytes[stepAt(point.x() + 1)] + 1);
    emit stepClicked(static_cast<std::uint32_t>(highest - bytes.data()));
}

} // namespace tomo
