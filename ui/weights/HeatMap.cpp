#include "ui/weights/HeatMap.h"

#include "core/drawing/Theme.h"
#include "core/tensor/Statistics.h"
#include "ui/charts/Picture.h"

#include <QHelpEvent>
#include <QToolTip>

namespace tomo {
namespace {

constexpr int heatShades = 256;
constexpr int heatGap = 8;
// Beyond this many, crosses would hide the map; the points keep their own colour.
constexpr std::size_t maxFaultCrosses = 500;
constexpr int maxHeatCellSize = 64;

} // namespace

HeatMap::HeatMap(QWidget* parent)
    : QWidget(parent)
    , m_job(new Job(this))
    , m_saveAction(addSavePictureAction(*this, [this](const QString& path) { return save(path); }))
{
    setAccessibleName(tr("Heat map"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 70);
}

void HeatMap::present(const TensorValues& values, const Plane& plane)
{
    m_values = values;
    m_plane = plane;
    m_range = {{}, plane.rows(), plane.columns()};
    m_overview = {};
    colour();
    refresh();
}

Result<void> HeatMap::save(const QString& path) const
{
    return savePicture(path, *this, size(), [this](QPainter& painter) { paint(painter); });
}

QRect HeatMap::mapArea() const
{
    const int digit = fontMetrics().horizontalAdvance('0');
    const int line = fontMetrics().height();
    const auto labelLength = m_plane.rows() == 0 ? 0 : m_plane.rowLabel(m_plane.rows() - 1).size();
    const int left = static_cast<int>(std::clamp<qsizetype>(labelLength, 2, 16)) * digit + 2 * heatGap;
    const QRect room = rect().adjusted(left, line + heatGap, -13 * digit - 4 * heatGap, -line - heatGap);
    const auto fitted = [](int space, std::int64_t cells) {
        return static_cast<int>(std::clamp<std::int64_t>(cells * maxHeatCellSize, 1, std::max(space, 1)));
    };
    return {room.topLeft(), QSize(fitted(room.width(), m_range.columns), fitted(room.height(), m_range.rows))};
}

void HeatMap::refresh()
{
    if (!isVisible() || !m_values) {
        m_job->cancel();
        return;
    }
    m_job->restart([values = *m_values, plane = m_plane, range = m_range, size = mapArea().size()](
                       Progress& progress) { return overviewOf(values, plane, range, size, progress); },
                   [this](Overview overview) {
                       m_overview = std::move(overview);
                       colour();
                   });
}

void HeatMap::colour()
{
    const Theme& theme = Theme::current();
    std::array<QRgb, heatShades> shades{};
    for (int shade = 0; shade < heatShades; ++shade)
        shades[shade] = theme.heat(shade / (heatShades - 1.0)).rgb();
    const double halfSpan = m_overview.high / 2 - m_overview.low / 2;
    m_image = QImage(m_overview.size, QImage::Format_RGB32);
    m_faults.clear();
    auto* pixel = reinterpret_cast<QRgb*>(m_image.bits());
    for (int place = 0; place < std::ssize(m_overview.points); ++place) {
        const auto [value, index] = m_overview.points[place];
        if (index == noIndex) {
            pixel[place] = theme.surface.rgb();
        } else if (std::isfinite(value)) {
            const double share = halfSpan > 0 ? (value / 2 - m_overview.low / 2) / halfSpan : 0.5;
            pixel[place] = shades[static_cast<int>(std::clamp(share, 0.0, 1.0) * (heatShades - 1))];
        } else {
            pixel[place] = theme.accent.rgb();
            if (m_faults.size() < maxFaultCrosses)
                m_faults.emplace_back(place % m_image.width(), place / m_image.width());
        }
    }
    update();
}

const Overview::Point* HeatMap::pointAt(const QPointF& position) const
{
    const QRectF area = mapArea();
    const QSize size = m_overview.size;
    const auto x = static_cast<int>(std::floor((position.x() - area.left()) * size.width() / area.width()));
    const auto y = static_cast<int>(std::floor((position.y() - area.top()) * size.height() / area.height()));
    if (m_overview.points.empty() || !QRect({}, size).contains(x, y))
        return nullptr;
    const Overview::Point& point = m_overview.points[y * size.width() + x];
    return point.index == noIndex ? nullptr : &point;
}

void HeatMap::moveRange(double scale, const QPointF& about, const QPointF& shift)
{
    const auto move = [&](std::int64_t& first, std::int64_t& count, std::int64_t all, double pivot, double step) {
        const auto before = static_cast<double>(count);
        count = std::min(all, static_cast<std::int64_t>(std::ceil(before * scale)));
        const double distance =
            (before - static_cast<double>(count)) * pivot + std::copysign(std::ceil(std::abs(step) * before), step);
        first = std::clamp<std::int64_t>(first + std::llround(distance), 0, all - count);
    };
    move(m_range.first.row, m_range.rows, m_plane.rows(), about.y(), shift.y());
    move(m_range.first.column, m_range.columns, m_plane.columns(), about.x(), shift.x());
    refresh();
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        refresh();
    if (event->type() == QEvent::PaletteChange)
        colour();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Overview::Point* point = pointAt(help->pos());
    const QString text = point ? m_values->placeText(point->index) + " = " + m_values->text(point->index) : QString();
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void HeatMap::wheelEvent(QWheelEvent* event)
{
    const QRectF area = mapArea();
    const QPointF at = event->position() - area.topLeft();
    moveRange(std::pow(0.7, event->angleDelta().y() / 120.0),
              {std::clamp(at.x() / area.width(), 0.0, 1.0), std::clamp(at.y() / area.height(), 0.0, 1.0)});
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    constexpr QPointF centre(0.5, 0.5);
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return moveRange(0.5, centre);
    case Qt::Key_Minus:
        return moveRange(2, centre);
    case Qt::Key_Left:
        return moveRange(1, centre, {-0.2, 0});
    case Qt::Key_Right:
        return moveRange(1, centre, {0.2, 0});
    case Qt::Key_Up:
        return moveRange(1, centre, {0, -0.2});
    case Qt::Key_Down:
        return moveRange(1, centre, {0, 0.2});
    case Qt::Key_Home:
        m_range = {{}, m_plane.rows(), m_plane.columns()};
        return refresh();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const Overview::Point* point = pointAt(mapArea().center()))
            emit elementPicked(point->index);
        return;
    default:
        event->ignore();
    }
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (const Overview::Point* point = pointAt(event->position()); point && event->button() == Qt::LeftButton)
        emit elementPicked(point->index);
}

void HeatMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint(painter);
}

void HeatMap::paint(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    painter.setFont(font());
    painter.fillRect(rect(), theme.surface);
    if (m_overview.points.empty())
        return;
    const QRect area = mapArea();
    // Scaled here, because an SVG viewer would blur the cells.
    painter.drawImage(area, m_image.scaled(area.size() * painter.device()->devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPoint& fault : m_faults) {
        const QPointF at = area.topLeft()
            + QPointF((fault.x() + 0.5) * area.width() / m_image.width(),
                      (fault.y() + 0.5) * area.height() / m_image.height());
        for (const QPen& pen : {QPen(theme.surface, 4.5), QPen(theme.text, 2)}) {
            painter.setPen(pen);
            painter.drawLine(at + QPointF(-4, -4), at + QPointF(4, 4));
            painter.drawLine(at + QPointF(-4, 4), at + QPointF(4, -4));
        }
    }
    paintScales(painter);
}

void HeatMap::paintScales(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const QRect area = mapArea();
    const int line = fontMetrics().height();
    const auto [first, rows, columns] = m_overview.range;
    painter.setPen(theme.mutedText);
    const QRect side(0, area.top(), area.left() - heatGap, area.height());
    const QRect above(area.left(), area.top() - line - 2, area.width(), line);
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, m_plane.rowLabel(first.row));
    painter.drawText(above, Qt::AlignLeft, m_plane.columnLabel(first.column));
    if (rows > 1)
        painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, m_plane.rowLabel(first.row + rows - 1));
    if (columns > 1)
        painter.drawText(above, Qt::AlignRight, m_plane.columnLabel(first.column + columns - 1));

    const QRect bar(area.right() + 2 * heatGap, area.top(), heatGap + 2, area.height());
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 12; ++stop)
        gradient.setColorAt(stop / 12.0, theme.heat(stop / 12.0));
    painter.fillRect(bar, gradient);
    const QRect legend(QPoint(bar.right() + heatGap, area.top()), QPoint(width(), area.bottom()));
    painter.drawText(legend, Qt::AlignTop, "≥ " + figureText(m_overview.high));
    painter.drawText(legend, Qt::AlignBottom, "≤ " + figureText(m_overview.low));

    QStringList remarks;
    if (!m_faults.empty())
        remarks += tr("× marks a NaN or an infinity.");
    if (m_overview.isSampled)
        remarks += tr("Each point is a sample; zoom in to see every value.");
    else if (std::ssize(m_overview.points) < rows * columns)
        remarks += tr("Each point shows the greatest magnitude among its values.");
    painter.drawText(QRect(area.left(), area.bottom() + heatGap / 2, width(), line), Qt::AlignLeft, remarks.join(' '));
}

} // namespace tomo
