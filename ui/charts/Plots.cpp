#include "ui/charts/Plots.h"

#include "core/drawing/Theme.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLocale>
#include <QScatterSeries>

namespace tomo {
namespace {

// Below a count of one, so that a lone value still makes a bar on a logarithmic scale.
constexpr double logFloor = -0.4;

/// Qt's own value axis takes a range narrower than 1e-12 for empty, and real weights can be that small. So series are
/// plotted from 0 to 1, against an axis that only carries labels.
struct PlotScale {
    double low = INFINITY;
    double high = -INFINITY;

    void cover(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    double halfSpan() const { return high / 2 - low / 2; }
    double at(double value) const { return std::clamp((value / 2 - low / 2) / halfSpan(), 0.0, 1.0); }
    void pad(double share)
    {
        constexpr double largest = std::numeric_limits<double>::max();
        if (low > high)
            low = high = 0;
        const double margin = halfSpan() > 0 ? halfSpan() * 2 * share : std::max(1.0, std::abs(low) / 2);
        low = std::max(low - margin, -largest);
        high = std::min(high + margin, largest);
    }
};

/// Labels at round numbers that are at least `leastStep` apart.
void addScaleAxis(QChart& chart, Qt::Alignment side, const QString& title, const PlotScale& scale, double leastStep,
                  const std::function<QString(double)>& label = {})
{
    const double rough = std::max(scale.halfSpan() / (side == Qt::AlignBottom ? 3.5 : 2.5), leastStep);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    const double magnitude = std::max(std::abs(scale.low), std::abs(scale.high));
    const int digits = static_cast<int>(std::clamp(std::log10(magnitude / step) + 2, 6.0, 17.0));
    auto* axis = new QCategoryAxis;
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setTitleText(title);
    for (int tick = 0; tick < 12; ++tick) {
        const double value = (std::ceil(scale.low / step) + tick) * step + 0.0;
        if (value <= scale.high)
            axis->append(label ? label(value) : QString::number(value, 'g', digits), scale.at(value));
    }
    chart.addAxis(axis, side);
}

void addBand(QChart& chart, const QList<QPointF>& lower, const QList<QPointF>& upper, std::size_t number,
             const QString& name)
{
    auto* band = new QAreaSeries;
    band->setLowerSeries(new QLineSeries(band));
    band->setUpperSeries(new QLineSeries(band));
    band->lowerSeries()->replace(lower);
    band->upperSeries()->replace(upper);
    band->setName(name.toHtmlEscaped());
    chart.addSeries(band);
    QColor colour = Theme::current().series(number);
    band->setPen(QPen(colour, 1.2, number % 2 == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::BevelJoin));
    colour.setAlphaF(0.4F);
    band->setBrush(colour);
    for (QAbstractAxis* axis : chart.axes())
        band->attachAxis(axis);
}

} // namespace

void plotHistograms(QChart& chart, const std::vector<NamedHistogram>& histograms, bool logarithmic)
{
    const auto heightOf = [&](std::int64_t count) {
        return !logarithmic ? static_cast<double>(count) : count > 0 ? std::log10(count) : logFloor;
    };
    PlotScale values;
    PlotScale counts{heightOf(0), heightOf(1)};
    for (const auto& [name, histogram] : histograms) {
        values.cover(histogram.low);
        values.cover(histogram.edge(histogram.counts.size()));
        for (const std::int64_t count : histogram.counts)
            counts.cover(heightOf(count));
    }
    values.pad(0.01);
    counts.high += counts.halfSpan() / 10;
    addScaleAxis(chart, Qt::AlignBottom, Text::tr("Value"), values, 0);
    addScaleAxis(chart, Qt::AlignLeft, Text::tr("Count"), counts, 1, [&](double height) {
        return QLocale().toString(logarithmic ? std::pow(10, height) : height, 'f', 0);
    });
    for (std::size_t number = 0; number < histograms.size(); ++number) {
        const Histogram& histogram = histograms[number].histogram;
        QList<QPointF> outline;
        for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
            for (const std::size_t edge : {bin, bin + 1})
                outline.append({values.at(histogram.edge(edge)), counts.at(heightOf(histogram.counts[bin]))});
        }
        if (!outline.isEmpty())
            addBand(chart, {{outline.first().x(), 0}, {outline.last().x(), 0}}, outline, number,
                    histograms[number].name);
    }
    chart.legend()->setVisible(histograms.size() > 1);
}

void plotChannelRanges(QChart& chart, const Distribution& distribution, std::int64_t channelCount)
{
    const PlotScale channels{-0.5, static_cast<double>(std::max<std::int64_t>(channelCount, 1)) - 0.5};
    PlotScale values{0, 0};
    for (const ChannelRange& range : distribution.channels) {
        if (range.min <= range.max) {
            values.cover(range.min);
            values.cover(range.max);
        }
    }
    values.pad(0.04);
    addScaleAxis(chart, Qt::AlignBottom, Text::tr("Channel"), channels, 1);
    addScaleAxis(chart, Qt::AlignLeft, Text::tr("Least to greatest"), values, 0);
    QList<QPointF> lower;
    QList<QPointF> upper;
    double edge = -0.5;
    for (const ChannelRange& given : distribution.channels) {
        const ChannelRange range = given.min <= given.max ? given : ChannelRange{0, 0};
        for (const double x : {edge, edge + static_cast<double>(distribution.channelsPerRange)}) {
            lower.append({channels.at(x), values.at(range.min)});
            upper.append({channels.at(x), values.at(range.max)});
            edge = x;
        }
    }
    addBand(chart, lower, upper, 0, {});
    chart.legend()->hide();
}

void plotDistances(QChart& chart, const DistancePlot& plot)
{
    constexpr std::size_t maxPoints = 1000;
    constexpr std::size_t maxDottedPoints = 150;
    const auto heightOf = [](double distance) { return std::clamp(std::log10(distance), -9.0, 9.0); };
    const PlotScale places{-0.5, static_cast<double>(std::max<std::size_t>(plot.distances.size(), 1)) - 0.5};
    PlotScale heights{heightOf(plot.tolerance) - 1, heightOf(plot.tolerance) + 1};
    for (const double distance : plot.distances) {
        if (distance > 0 && std::isfinite(distance))
            heights.cover(heightOf(distance));
    }
    heights.pad(0.08);
    addScaleAxis(chart, Qt::AlignBottom, plot.across, places, 1);
    addScaleAxis(chart, Qt::AlignLeft, Text::tr("Distance"), heights, 1,
                 [](double height) { return QString::number(std::pow(10, height)); });

    const auto pointAt = [&](std::size_t index) {
        return QPointF(places.at(static_cast<double>(index)), heights.at(heightOf(plot.distances[index])));
    };
    const auto add = [&](QXYSeries* series, const QList<QPointF>& points, const QString& name, const QPen& pen) {
        series->replace(points);
        series->setName(name.toHtmlEscaped());
        chart.addSeries(series);
        series->setPen(pen);
        series->setBrush(pen.color());
        chart.legend()->markers(series)[0]->setVisible(!name.isEmpty());
        for (QAbstractAxis* axis : chart.axes())
            series->attachAxis(axis);
        QObject::connect(
            series, &QXYSeries::clicked, series,
            [pick = plot.pick, count = plot.distances.size()](const QPointF& point) {
                if (pick && count > 0)
                    pick(std::min(count - 1,
                                  static_cast<std::size_t>(std::max(0.0, point.x()) * static_cast<double>(count))));
            });
    };
    const Theme& theme = Theme::current();
    const double limit = heights.at(heightOf(plot.tolerance));
    add(new QLineSeries, {{0, limit}, {1, limit}}, Text::tr("Tolerance"), QPen(theme.mutedText, 1, Qt::DashLine));
    // Of the distances that share a point, the worst is drawn.
    QList<QPointF> points;
    const std::size_t step = plot.distances.size() / maxPoints + 1;
    for (std::size_t first = 0; first < plot.distances.size(); first += step) {
        const auto shared = std::span(plot.distances).subspan(first, std::min(step, plot.distances.size() - first));
        points.append(pointAt(first + (std::ranges::max_element(shared) - shared.begin())));
    }
    auto* line = new QLineSeries;
    add(line, points, {}, QPen(theme.accent, 1.6));
    line->setPointsVisible(plot.distances.size() <= maxDottedPoints);
    line->setMarkerSize(2);
    if (plot.marked) {
        auto* mark = new QScatterSeries;
        mark->setMarkerSize(10);
        add(mark, {pointAt(*plot.marked)}, plot.markedName, QPen(theme.error));
    }
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart.legend()->setContentsMargins(0, 0, 0, 0);
    chart.legend()->layout()->setContentsMargins(0, 0, 0, 0);
}

} // namespace tomo
