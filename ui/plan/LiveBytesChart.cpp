#include "ui/plan/LiveBytesChart.h"

#include "core/drawing/Theme.h"
#include "core/text/Readable.h"
#include "ui/plan/TimelinePane.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>
#include <cmath>

namespace tomo {
namespace {

constexpr std::size_t maxChartSteps = 500;

/// A staircase. Where steps have to be merged, the highest stands for them, so that no peak is lost.
QList<QPointF> staircaseOf(const std::vector<std::uint64_t>& bytes, const TimelinePane::Range& shown)
{
    QList<QPointF> points;
    const std::size_t last = std::min(bytes.size(), static_cast<std::size_t>(shown.first + shown.span) + 1);
    const std::size_t stride = static_cast<std::size_t>(shown.span) / maxChartSteps + 1;
    for (std::size_t first = static_cast<std::size_t>(shown.first) / stride * stride; first < last; first += stride) {
        const std::size_t end = std::min(first + stride, bytes.size());
        const auto highest = static_cast<double>(*std::max_element(bytes.data() + first, bytes.data() + end));
        points << QPointF(static_cast<double>(first) - 0.5, highest)
               << QPointF(static_cast<double>(end) - 0.5, highest);
    }
    return points;
}

QAbstractAxis* bytesAxis(double highest)
{
    auto* axis = new QCategoryAxis;
    axis->setRange(0, highest * 1.12 + 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    const double stride = std::exp2(std::ceil(std::log2(highest / 3 + 1)));
    for (int tick = 0; tick * stride <= std::min(axis->max(), 1.8e19); ++tick)
        axis->append(sizeText(static_cast<std::uint64_t>(tick * stride)), tick * stride);
    return axis;
}

} // namespace

LiveBytesChart::LiveBytesChart(const TimelinePane& map)
    : m_map(map)
{
    setObjectName("liveBytes");
    setAccessibleName(tr("Live bytes at each step"));
    setMinimumHeight(70);
    connect(&map, &TimelinePane::moved, this, [this] { followMap(*chart()); });
}

void LiveBytesChart::plot(const PlanScenePtr& scene, std::uint32_t arena)
{
    const bool hasSamples =
        scene && arena < scene->analysis.arenas.size() && !scene->analysis.arenas[arena].liveBytes.empty();
    m_scene = hasSamples ? scene : nullptr;
    m_arena = arena;
    present([this](QChart& chart) { build(chart); });
}

void LiveBytesChart::build(QChart& chart) const
{
    if (!m_scene)
        return;
    const Theme& theme = Theme::current();
    const Arena& arena = m_scene->plan().arenas[m_arena];
    const ArenaUse& use = m_scene->analysis.arenas[m_arena];
    auto* steps = new QValueAxis;
    steps->setVisible(false);
    chart.addAxis(steps, Qt::AlignBottom);
    chart.addAxis(bytesAxis(static_cast<double>(std::max(use.peakLive, arena.sizeIsStored ? arena.size : 0))),
                  Qt::AlignLeft);
    const auto add = [&](QXYSeries* series, const QString& name, const QList<QPointF>& points, const QPen& pen) {
        series->setName(name);
        series->replace(points);
        series->setPen(pen);
        chart.addSeries(series);
        for (QAbstractAxis* axis : chart.axes())
            series->attachAxis(axis);
    };
    add(new QLineSeries, tr("Live bytes"), {}, QPen(theme.series(0), 2));
    if (const auto size = static_cast<double>(arena.size); arena.sizeIsStored)
        add(new QLineSeries, tr("Arena size"), {{-0.5, size}, {static_cast<double>(use.liveBytes.size()), size}},
            QPen(theme.mutedText, 1));
    auto* peak = new QScatterSeries;
    peak->setMarkerSize(10);
    peak->setBrush(theme.series(1));
    add(peak, tr("Peak"), {QPointF(use.peakStep, static_cast<double>(use.peakLive))}, QPen(theme.text, 1));
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart.legend()->detachFromChart();
    chart.legend()->layout()->setContentsMargins(0, 0, 0, 0);
    followMap(chart);
}

void LiveBytesChart::followMap(QChart& chart) const
{
    if (!m_scene || chart.series().isEmpty())
        return;
    const TimelinePane::Range& shown = m_map.across();
    static_cast<QXYSeries*>(chart.series()[0])
        ->replace(staircaseOf(m_scene->analysis.arenas[m_arena].liveBytes, shown));
    chart.axes(Qt::Horizontal)[0]->setRange(shown.first - 0.5, shown.first + shown.span - 0.5);
    const int left = m_map.viewport()->x() + m_map.plot().left();
    const int top = fontMetrics().height() + 10;
    chart.setPlotArea(QRectF(left, top, std::max(1, m_map.plot().width()), std::max(1, height() - top - 10)));
    chart.legend()->setGeometry(QRectF(left, 0, m_map.plot().width(), top));
}

void LiveBytesChart::resizeEvent(QResizeEvent* event)
{
    ChartView::resizeEvent(event);
    followMap(*chart());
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
        return static_cast<std::size_t>(
            std::clamp(m_map.across().first + (x - area.left()) / area.width() * m_map.across().span, 0.0, count - 1));
    };
    const std::uint64_t* highest = std::max_element(&bytes[stepAt(point.x() - 1)], &bytes[stepAt(point.x() + 1)] + 1);
    emit stepClicked(static_cast<std::uint32_t>(highest - bytes.data()));
}

} // namespace tomo
