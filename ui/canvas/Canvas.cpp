#include "ui/canvas/Canvas.h"

#include "core/text/ItemText.h"
#include "ui/theme/Look.h"
#include <QApplication>
#include <QHash>
#include <QKeyEvent>
#include <QToolTip>

namespace tomo {
namespace {

constexpr double greatestZoom = 4;
constexpr double leastReadableZoom = 0.38;

} // namespace

Canvas::Canvas(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

Canvas::~Canvas() = default;

void Canvas::setScene(ScenePtr scene, const QString& message)
{
    m_painter.reset();
    m_marks = Marks(std::move(scene));
    m_message = message;
    restyle();
}

void Canvas::setColouring(std::shared_ptr<const Colouring> colouring)
{
    if (scene() && colouring.get() != m_marks.colouring()) {
        m_marks.setColouring(std::move(colouring));
        restyle();
    }
}

void Canvas::setHits(const std::vector<NodeId>& hits)
{
    if (scene() && !(hits.empty() && m_marks.hits().empty())) {
        m_marks.setHits(hits);
        restyle();
    }
}

void Canvas::setSelected(std::vector<std::uint32_t> boxes, TensorId tensor)
{
    m_marks.selectedBoxes = std::move(boxes);
    m_marks.selectedTensor = tensor;
    setAccessibleDescription(currentBox() == Scene::none ? QString() : describeBox(*scene(), currentBox()));
    m_pictureViewport.reset();
    update();
}

std::uint32_t Canvas::currentBox() const
{
    return m_marks.selectedBoxes.empty() ? Scene::none : m_marks.selectedBoxes.back();
}

void Canvas::restyle()
{
    m_painter = scene() ? std::make_unique<ScenePainter>(m_marks, Theme::current()) : nullptr;
    m_pictureViewport.reset();
    emit restyled();
    update();
}

double Canvas::fittingZoom() const
{
    return std::min({1.0, width() / scene()->size.width(), height() / scene()->size.height()});
}

void Canvas::setViewport(Viewport viewport)
{
    if (!scene())
        return;
    // Some of the scene always stays in view, and it lies on whole pixels so that the last frame can be reused.
    const auto settled = [&](double offset, double extent, double window) {
        const double kept = std::min({extent, window / 2, 120.0});
        return std::round(std::clamp(offset, kept - extent, window - kept));
    };
    const QSizeF extent = scene()->size * viewport.zoom;
    viewport.offset = {settled(viewport.offset.x(), extent.width(), width()),
                       settled(viewport.offset.y(), extent.height(), height())};
    m_viewport = viewport;
    m_isAtStart = false;
    emit viewportChanged();
    update();
}

void Canvas::panBy(QPointF pixels)
{
    setViewport({m_viewport.offset + pixels, m_viewport.zoom});
}

void Canvas::zoomBy(double factor, std::optional<QPointF> fixedPoint)
{
    if (!scene())
        return;
    const QPointF fixed = fixedPoint.value_or(QRectF(rect()).center());
    const double zoom =
        std::clamp(m_viewport.zoom * factor, std::min(fittingZoom() / 2, m_viewport.zoom), greatestZoom);
    setViewport({fixed - m_viewport.toScene(fixed) * zoom, zoom});
}

void Canvas::centreOn(QPointF point, double zoom)
{
    setViewport({QRectF(rect()).center() - point * zoom, zoom});
}

void Canvas::fit()
{
    if (scene())
        centreOn(QRectF({}, scene()->size).center(), fittingZoom());
}

void Canvas::showStart()
{
    if (!scene() || scene()->boxes.empty())
        return;
    const Scene& shown = *scene();
    const bool isFolded = !shown.summaries.empty();
    const double fitting = fittingZoom();
    const double zoom = fitting >= (isFolded ? 0.7 : 0.85) ? fitting : 1;
    const auto turned = [&](QPointF point) { return shown.isHorizontal ? point.transposed() : point; };
    const QPointF window = turned(QPointF(width(), height()));
    const QPointF extent = turned(QPointF(shown.size.width(), shown.size.height())) * zoom;
    // Across, the first screen is centred on the boxes in it. If they are too far apart, it goes as near to the middle
    // one as it can while the first input stays in sight.
    Extent start;
    std::optional<QRectF> first;
    std::vector<double> centres;
    for (const Scene::Box& box : shown.boxes) {
        const QRectF area(turned(box.rect.topLeft()) * zoom, turned(box.rect.bottomRight()) * zoom);
        if (area.top() > window.y())
            continue;
        start.add(Extent::of(area));
        first = first.value_or(area);
        centres.push_back(area.center().x());
    }
    double middle = first ? (start.left + start.right) / 2 : 0;
    if (first && start.right - start.left >= window.x()) {
        std::ranges::sort(centres);
        const double reach = std::max(0.0, (window.x() - first->width()) / 2 - card::inset);
        middle =
            std::clamp(centres[(centres.size() - 1) / 2], first->center().x() - reach, first->center().x() + reach);
    }
    setViewport({turned({window.x() / 2 - middle, 0}), zoom});
    if (extent.y() < window.y() && shown.isHorizontal)
        panBy({(window.y() - extent.y()) / 2, 0});
    m_isAtStart = true;
}

void Canvas::bringIntoView(std::uint32_t box)
{
    QRectF area = scene()->boxes[box].rect;
    if (scene()->boxes[box].kind == Scene::Box::Kind::Frame)
        area.setSize(area.size().boundedTo({400, 60}));
    const QRectF shown = m_viewport.toDevice(area);
    const QRectF window = rect();
    if (m_viewport.zoom < leastReadableZoom / 2)
        return centreOn(area.center(), 1);
    if (window.contains(shown))
        return;
    if (!window.adjusted(-150, -150, 150, 150).intersects(shown))
        return centreOn(area.center(), m_viewport.zoom);
    const QRectF inner = window.adjusted(40, 40, -40, -40);
    panBy({std::max(0.0, inner.left() - shown.left()) + std::min(0.0, inner.right() - shown.right()),
           std::max(0.0, inner.top() - shown.top()) + std::min(0.0, inner.bottom() - shown.bottom())});
}

void Canvas::updatePicture()
{
    const double ratio = devicePixelRatioF();
    if (m_picture.size() != size() * ratio || m_picture.devicePixelRatio() != ratio) {
        m_picture = QPixmap(size() * ratio);
        m_picture.setDevicePixelRatio(ratio);
        m_pictureViewport.reset();
    }
    QRegion stale = m_picture.rect();
    if (m_pictureViewport && m_pictureViewport->zoom == m_viewport.zoom) {
        const QPointF shift = (m_viewport.offset - m_pictureViewport->offset) * ratio;
        if (shift.isNull())
            return;
        // At a fractional ratio, strips would be snapped to other pixels than the frame beside them.
        if (shift.manhattanLength() < m_picture.height() && ratio == std::round(ratio)) {
            stale = {};
            m_picture.scroll(qRound(shift.x()), qRound(shift.y()), m_picture.rect(), &stale);
        }
    }
    QPainter painter(&m_picture);
    for (const QRect& strip : stale) {
        const QRectF area(QPointF(strip.topLeft()) / ratio, QSizeF(strip.size()) / ratio);
        painter.setClipRect(area);
        m_painter->paint(painter, m_viewport, area);
    }
    m_pictureViewport = m_viewport;
}

void Canvas::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (!scene() || scene()->boxes.empty()) {
        painter.fillRect(rect(), theme.canvas);
        painter.setPen(theme.mutedText);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    updatePicture();
    painter.drawPixmap(0, 0, m_picture);
    if (m_band) {
        QColor colour = theme.accent;
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        colour.setAlpha(30);
        painter.setBrush(colour);
        painter.drawRect(m_band->normalized());
    }
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    if (m_isAtStart)
        showStart();
    else if (event->oldSize().isValid())
        panBy({(width() - event->oldSize().width()) / 2.0, 0});
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        restyle();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
    }
    return QWidget::event(event);
}

Canvas::Target Canvas::targetAt(QPointF position) const
{
    if (!scene())
        return {};
    const QPointF point = m_viewport.toScene(position);
    if (const std::uint32_t box = scene()->boxAt(point); box != Scene::none) {
        CardPart part = partAt(*scene(), box, point);
        const bool isDrawn = m_viewport.zoom >= ScenePainter::leastDetailedZoom || part.kind == CardPart::Kind::Toggle
            || scene()->boxes[box].kind == Scene::Box::Kind::Frame;
        if (part.kind != CardPart::Kind::Background)
            return {box, isDrawn ? part : CardPart()};
    }
    const std::uint32_t edge = scene()->edgeNear(point, std::min(5 / m_viewport.zoom, 20.0));
    return {.tensor = edge == Scene::none ? TensorId::None : scene()->flow().links[scene()->edges[edge].link].tensor};
}

QString Canvas::toolTipAt(QPointF position) const
{
    const Target target = targetAt(position);
    if (target.tensor != TensorId::None)
        return itemTitle(scene()->model(), target.tensor) + '\n' + scene()->types->markedText(target.tensor);
    if (target.box == Scene::none)
        return {};
    switch (target.part.kind) {
    case CardPart::Kind::Row:
        return itemTitle(scene()->model(), target.part.item);
    case CardPart::Kind::Previous:
        return tr("Previous Instance");
    case CardPart::Kind::Next:
        return tr("Next Instance");
    default:
        const QString value = m_marks.valueText(target.box);
        return describeBox(*scene(), target.box)
            + (value.isEmpty() ? value : '\n' + m_marks.colouring()->title + ": " + value);
    }
}

void Canvas::click(const Target& target, Qt::KeyboardModifiers modifiers)
{
    if (target.box != Scene::none)
        emit boxClicked(target.box, target.part, modifiers);
    else if (target.tensor != TensorId::None)
        emit edgeClicked(target.tensor);
    else if (!(modifiers & Qt::ControlModifier))
        emit backgroundClicked();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPointF step = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) : QPointF(event->pixelDelta());
    const bool isAlong = event->pixelDelta().isNull() && scene() && scene()->isHorizontal;
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else
        panBy(bool(event->modifiers() & Qt::ShiftModifier) != isAlong ? step.transposed() : step);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    else
        event->ignore();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt) {
        setCursor(targetAt(event->position()).part.kind == CardPart::Kind::Body ? Qt::ArrowCursor
                                                                                : Qt::PointingHandCursor);
        return;
    }
    const QPointF step = event->position() - *m_pressedAt;
    if (!m_isDragging && step.manhattanLength() < QApplication::startDragDistance())
        return;
    const bool startsBand =
        !m_isDragging && event->modifiers() & Qt::ShiftModifier && event->buttons() & Qt::LeftButton;
    m_isDragging = true;
    if (m_band || startsBand) {
        m_band = QRectF(*m_pressedAt, event->position());
        return update();
    }
    setCursor(Qt::ClosedHandCursor);
    *m_pressedAt += step.toPoint();
    panBy(step.toPoint());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = m_pressedAt && !m_isDragging && event->button() == Qt::LeftButton;
    m_pressedAt.reset();
    m_isDragging = false;
    unsetCursor();
    if (const auto band = std::exchange(m_band, std::nullopt)) {
        update();
        emit areaChosen(m_viewport.toScene(band->normalized()), event->modifiers());
    }
    if (isClick)
        click(targetAt(event->position()), event->modifiers());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Target target = targetAt(event->position());
    if (event->button() != Qt::LeftButton || target.box == Scene::none)
        return;
    if (target.part.kind == CardPart::Kind::Previous || target.part.kind == CardPart::Kind::Next)
        click(target, event->modifiers());
    else if (target.part.kind == CardPart::Kind::Body)
        emit boxActivated(target.box);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    Target target = targetAt(event->pos());
    QPoint position = event->globalPos();
    if (event->reason() == QContextMenuEvent::Keyboard) {
        target = {currentBox()};
        if (target.box != Scene::none) {
            bringIntoView(target.box);
            position =
                mapToGlobal(m_viewport.toDevice(scene()->boxes[target.box].rect.topLeft()).toPoint() + QPoint(20, 20));
        }
    }
    emit menuRequested(target.box, target.tensor == TensorId::None ? target.part.item : Item(target.tensor), position);
}

void Canvas::moveCursor(QPointF direction)
{
    const Scene& shown = *scene();
    std::uint32_t next = Scene::none;
    const double withFlow = shown.isHorizontal ? direction.x() : direction.y();
    if (currentBox() == Scene::none)
        next = m_isAtStart ? 0 : shown.boxNear(m_viewport.toScene(QRectF(rect()).center()));
    else if (withFlow > 0 && shown.boxes[currentBox()].kind == Scene::Box::Kind::Frame)
        next = currentBox() + 1;
    else if (withFlow != 0)
        next = shown.boxAlongEdge(currentBox(), withFlow > 0);
    else
        next = shown.boxNear(shown.boxes[currentBox()].rect.center(), direction);
    if (next != Scene::none) {
        bringIntoView(next);
        emit boxClicked(next, {}, {});
    }
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (!scene() || scene()->boxes.empty() || event->modifiers() & Qt::AltModifier)
        return QWidget::keyPressEvent(event);
    const QPointF page = scene()->isHorizontal ? QPointF(width() * 0.8, 0) : QPointF(0, height() * 0.8);
    if (directions.contains(key) && event->modifiers() & Qt::ShiftModifier)
        panBy(directions[key] * -80);
    else if (directions.contains(key))
        moveCursor(directions[key]);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        panBy(key == Qt::Key_PageUp ? page : -page);
    else if (key == Qt::Key_Home)
        showStart();
    else if (key == Qt::Key_End)
        bringIntoView(static_cast<std::uint32_t>(scene()->boxes.size() - 1));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentBox() != Scene::none)
        emit boxActivated(currentBox());
    else
        QWidget::keyPressEvent(event);
}

} // namespace tomo
