#include "core/drawing/ScenePainter.h"

#include <QLocale>
#include <QPainterPath>

namespace tomo {
namespace {

constexpr double leastLetteredZoom = 0.27;
constexpr double thinnestRun = 1.6; ///< In pixels.
constexpr double overhang = 90; ///< How far labels and marks reach beyond what they belong to.

/// SVG keeps six digits of a number, so a far position is split into a round one and a small rest.
QPointF roundPart(QPointF point)
{
    return {std::floor(point.x() / 1000) * 1000, std::floor(point.y() / 1000) * 1000};
}

} // namespace

ScenePainter::ScenePainter(const Marks& marks, const Theme& theme, bool isVector)
    : m_marks(marks)
    , m_scene(*marks.scene())
    , m_theme(theme)
    , m_isVector(isVector)
    , m_lettering(isVector)
    , m_cards(marks, theme, m_lettering)
{
}

void ScenePainter::paint(QPainter& painter, const Viewport& viewport, const QRectF& area, const Progress& progress)
{
    m_painter = &painter;
    m_progress = &progress;
    m_outer = painter.transform();
    m_viewport = viewport;
    m_area = area;
    const double reach = overhang + 6 / viewport.zoom;
    m_visible = Extent::of(viewport.toScene(area).adjusted(-reach, -reach, reach, reach));
    m_selected = m_marks.selectedBoxes;
    std::sort(m_selected.begin(), m_selected.end());

    painter.save();
    painter.fillRect(area, m_theme.canvas);
    paintFrames();
    paintEdges();
    paintBoxes();
    paintMarks();
    painter.restore();
}

QPointF ScenePainter::enter(QPointF point)
{
    const QPointF base = m_isVector ? roundPart(point) : point;
    QPointF origin = m_viewport.toDevice(base);
    if (!m_isVector)
        origin = {std::round(origin.x()), std::round(origin.y())};
    m_painter->setTransform(QTransform(m_viewport.zoom, 0, 0, m_viewport.zoom, origin.x(), origin.y()) * m_outer);
    return point - base;
}

void ScenePainter::leave()
{
    m_painter->setTransform(m_outer);
}

QRectF ScenePainter::snapped(const QRectF& sceneRect) const
{
    const QRectF rect = m_viewport.toDevice(sceneRect);
    const double left = std::round(std::max(rect.left(), m_area.left() - 20));
    const double top = std::round(std::max(rect.top(), m_area.top() - 20));
    return {left, top, std::max(1.0, std::round(std::min(rect.right(), m_area.right() + 20)) - left),
            std::max(1.0, std::round(std::min(rect.bottom(), m_area.bottom() + 20)) - top)};
}

bool ScenePainter::paintsRun(const Extent& extent, const QColor& colour)
{
    if (m_isVector || m_viewport.zoom >= leastLetteredZoom
        || std::min(extent.right - extent.left, extent.bottom - extent.top) * m_viewport.zoom > thinnestRun)
        return false;
    m_painter->fillRect(snapped(extent.rect()).toRect(), colour);
    return true;
}

void ScenePainter::paintFrames()
{
    m_painter->setRenderHint(QPainter::Antialiasing);
    m_painter->setPen(QPen(m_theme.tint(m_theme.accent, 0.45), 1));
    m_painter->setBrush(Qt::NoBrush);
    for (const std::uint32_t frame : m_scene.frames) {
        const QRectF& rect = m_scene.boxes[frame].rect;
        const double radius = 5 * m_viewport.zoom;
        if (Extent::of(rect).meets(m_visible))
            m_painter->drawRoundedRect(snapped(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }
}

bool ScenePainter::isSelected(const Scene::Edge& edge) const
{
    const Flow::Link& link = m_scene.flow().links[edge.link];
    if (m_marks.selectedTensor != TensorId::None)
        return link.tensor == m_marks.selectedTensor;
    return !m_selected.empty()
        && (std::ranges::binary_search(m_selected, m_scene.boxOfUnit[link.from])
            || std::ranges::binary_search(m_selected, m_scene.boxOfUnit[link.to]));
}

void ScenePainter::paintPiece(const Scene::Edge& edge, int piece, const QColor& colour, double width)
{
    const auto points = edge.piece(piece);
    const bool isControl = m_scene.flow().links[edge.link].tensor == TensorId::None;
    const QPen pen(colour, width, isControl ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    const bool isHorizontal = m_scene.isHorizontal;
    if (m_isVector) {
        const QPointF shift = enter(points[0]) - points[0];
        QPainterPath path(points[0] + shift);
        for (std::size_t at = 1; at < points.size(); ++at) {
            const QPointF step = points[at] - points[at - 1];
            const QPointF pull = isHorizontal ? QPointF(step.x() / 2, 0) : QPointF(0, step.y() / 2);
            path.cubicTo(points[at - 1] + shift + pull, points[at] + shift - pull, points[at] + shift);
        }
        m_painter->strokePath(path, pen);
        return;
    }
    // Straight stretches lie on whole pixels, and end just outside the area, however long they are.
    const auto onPixel = [&](QPointF point) {
        point = m_viewport.toDevice(point);
        return isHorizontal ? QPointF(point.x(), std::floor(point.y()) + 0.5)
                            : QPointF(std::floor(point.x()) + 0.5, point.y());
    };
    const auto clamped = [&](QPointF point) {
        return isHorizontal ? QPointF(std::clamp(point.x(), m_area.left() - 600, m_area.right() + 600), point.y())
                            : QPointF(point.x(), std::clamp(point.y(), m_area.top() - 600, m_area.bottom() + 600));
    };
    m_points.assign(1, clamped(onPixel(points[0])));
    for (std::size_t at = 1; at < points.size(); ++at) {
        const QPointF from = onPixel(points[at - 1]);
        const QPointF to = onPixel(points[at]);
        const double across = std::abs(isHorizontal ? to.y() - from.y() : to.x() - from.x());
        const double along = std::abs(isHorizontal ? to.x() - from.x() : to.y() - from.y());
        const int steps = across < 1 ? 1 : std::clamp(static_cast<int>(along / 2), 1, 24);
        for (int step = 1; step <= steps && along + across > 0; ++step)
            m_points.push_back(clamped(m_scene.along(from, to, static_cast<double>(step) / steps)));
    }
    m_painter->setPen(pen);
    m_painter->drawPolyline(m_points.data(), static_cast<int>(m_points.size()));
}

void ScenePainter::paintArrowhead(const Scene::Edge& edge, const QColor& colour)
{
    const bool atEnd = edge.head == Scene::Edge::Head::AtEnd;
    QPointF tip = edge.route[atEnd ? 4 : 0];
    double scale = 1;
    if (m_isVector) {
        tip = enter(tip);
    } else {
        tip = m_viewport.toDevice(tip);
        double& across = m_scene.isHorizontal ? tip.ry() : tip.rx();
        across = std::floor(across) + 0.5;
        scale = std::max(m_viewport.zoom, 0.6);
    }
    const QPointF ahead = (m_scene.isHorizontal ? QPointF(1, 0) : QPointF(0, 1)) * (atEnd ? scale : -scale);
    const QPointF corners[] = {tip, tip - 7 * ahead + 3.2 * ahead.transposed(),
                               tip - 7 * ahead - 3.2 * ahead.transposed()};
    m_painter->setPen(Qt::NoPen);
    m_painter->setBrush(colour);
    m_painter->drawConvexPolygon(corners, 3);
}

void ScenePainter::paintEdges()
{
    const double zoom = m_viewport.zoom;
    const bool isLettered = m_isVector || zoom >= leastLetteredZoom;
    const QColor colour = m_theme.tint(m_theme.mutedText, isLettered ? 0.85 : 0.5);
    m_painter->setRenderHint(QPainter::Antialiasing, isLettered);
    std::vector<std::pair<std::uint32_t, int>> selected;
    std::vector<std::uint32_t> labelled;
    std::vector<std::uint32_t> arriving;
    const auto paintWithHead = [&](const Scene::Edge& edge, int piece, const QColor& ink, double width) {
        paintPiece(edge, piece, ink, width);
        const bool isShort = edge.piece(1).empty();
        if (isLettered && edge.head != Scene::Edge::Head::None
            && piece == (isShort || edge.head == Scene::Edge::Head::AtStart ? 0 : 2))
            paintArrowhead(edge, ink);
    };
    for (int piece = 0; piece < Scene::Edge::pieceCount; ++piece) {
        m_scene.edgeIndex[piece].visit(
            m_visible,
            [&](const Extent& extent, auto, auto) { return m_progress->isCancelled() || paintsRun(extent, colour); },
            [&](std::uint32_t index) {
                const Scene::Edge& edge = m_scene.edges[index];
                Extent extent;
                for (const QPointF point : edge.piece(piece))
                    extent.add(Extent::of(point));
                if (!extent.meets(m_visible))
                    return;
                if (isSelected(edge))
                    selected.emplace_back(index, piece);
                else if (!paintsRun(extent, colour))
                    paintWithHead(edge, piece, colour, 1);
                if (!m_isVector && zoom < leastDetailedZoom)
                    return;
                if (piece == 0 && edge.labelValues > 0)
                    labelled.push_back(index);
                if (piece == (edge.piece(1).empty() ? 0 : 2))
                    arriving.push_back(index);
            });
    }
    constexpr std::size_t maxBoldPieces = 24; // A wide pen is many times slower.
    for (const auto& [index, piece] : selected)
        paintWithHead(m_scene.edges[index], piece, m_theme.accent,
                      isLettered && selected.size() <= maxBoldPieces ? 2 : 1);
    for (const std::uint32_t index : labelled) {
        const Scene::Edge& edge = m_scene.edges[index];
        m_cards.paintLabel(*m_painter, edge, enter(m_scene.labelCentre(edge)), isSelected(edge));
    }
    for (const std::uint32_t index : arriving)
        m_cards.paintOperandMark(*m_painter, m_scene.edges[index], enter(m_scene.edges[index].route.back()));
    leave();
}

void ScenePainter::paintBoxes()
{
    const double zoom = m_viewport.zoom;
    const bool isDetailed = m_isVector || zoom >= leastDetailedZoom;
    const bool isLettered = m_isVector || zoom >= leastLetteredZoom;
    const auto entered = [&](std::uint32_t box) {
        return QRectF(enter(m_scene.boxes[box].rect.topLeft()), m_scene.boxes[box].rect.size());
    };
    m_painter->setRenderHint(QPainter::Antialiasing, isLettered);
    for (const std::uint32_t frame : m_scene.frames) {
        if (isLettered && Extent::of(m_scene.boxes[frame].rect).meets(m_visible))
            m_cards.paintFrameHeader(*m_painter, frame, entered(frame), !isDetailed);
    }
    leave();
    std::vector<std::uint32_t> titled;
    m_scene.boxIndex.visit(
        m_visible,
        [&](const Extent& extent, std::uint32_t first, std::uint32_t end) {
            const bool isShort =
                (m_scene.isHorizontal ? extent.right - extent.left : extent.bottom - extent.top) * zoom <= thinnestRun;
            return m_progress->isCancelled()
                || (isShort && paintsRun(extent, m_marks.colourOf(m_marks.mostTelling(first, end), m_theme)));
        },
        [&](std::uint32_t box) {
            const Scene::Box& shown = m_scene.boxes[box];
            if (shown.kind == Scene::Box::Kind::Frame || !Extent::of(shown.rect).meets(m_visible))
                return;
            if (isDetailed) {
                m_cards.paintCard(*m_painter, box, entered(box));
                return;
            }
            m_painter->fillRect(snapped(shown.rect).toRect(), m_marks.colourOf(box, m_theme));
            if (isLettered)
                titled.push_back(box);
        });
    for (const std::uint32_t box : titled)
        m_cards.paintTitle(*m_painter, box, entered(box));
    leave();
}

void ScenePainter::paintMarks()
{
    const bool isLettered = m_isVector || m_viewport.zoom >= leastLetteredZoom;
    const auto ring = [&](std::uint32_t box, const QColor& colour, double gap) {
        const QRectF rect = snapped(m_scene.boxes[box].rect).adjusted(-gap, -gap, gap, gap);
        const double radius = isLettered ? 5 * m_viewport.zoom + gap : 0;
        m_painter->setPen(QPen(colour, 2));
        m_painter->setBrush(Qt::NoBrush);
        m_painter->drawRoundedRect(rect, radius, radius);
    };
    m_painter->setRenderHint(QPainter::Antialiasing, isLettered);
    QRect last;
    for (const auto& [box, count] : m_marks.hits()) {
        const Scene::Box& shown = m_scene.boxes[box];
        if (!Extent::of(shown.rect).meets(m_visible))
            continue;
        if (!isLettered && shown.kind != Scene::Box::Kind::Frame) {
            const QRect spot = snapped(shown.rect).toRect().adjusted(-2, -2, 2, 2);
            if (std::exchange(last, spot) != spot)
                m_painter->fillRect(spot, m_theme.warning);
            continue;
        }
        ring(box, m_theme.warning, 3);
        if (shown.kind != Scene::Box::Kind::Unit) {
            const QString number = QLocale().toString(count);
            const QString text =
                shown.kind == Scene::Box::Kind::Frame ? Text::tr("Hits in other instances: %1") : Text::tr("Hits: %1");
            m_cards.paintBadge(*m_painter, text.arg(number), m_viewport.toDevice(shown.rect.topRight()) - QPointF(8, 7),
                               m_theme.warning, 10);
        }
    }
    for (const std::uint32_t box : m_selected) {
        if (Extent::of(m_scene.boxes[box].rect).meets(m_visible))
            ring(box, m_theme.accent, m_marks.hits().empty() ? 3 : 6);
    }
}

} // namespace tomo
