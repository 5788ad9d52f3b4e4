#include "ui/canvas/CanvasFrame.h"

#include "ui/canvas/Canvas.h"
#include "ui/canvas/Minimap.h"

#include <QPainter>

namespace tomo {
namespace {

constexpr int minimapMargin = 68;
constexpr int minimapGap = 4;
/// A narrower frame, as in Compare, needs all its room for the graph.
constexpr int leastWidthWithMinimap = 480;

} // namespace

CanvasFrame::CanvasFrame(Canvas& canvas, QWidget* parent)
    : QWidget(parent)
    , m_canvas(canvas)
    , m_minimap(new Minimap(canvas.marks(), this))
{
    canvas.setParent(this);
    setMinimumSize(160, 120);
    m_minimap->hide();
    connect(m_minimap, &Minimap::centreRequested, this,
            [this](QPointF point) { m_canvas.centreOn(point, m_canvas.viewport().zoom); });
    connect(&canvas, &Canvas::restyled, this, &CanvasFrame::arrange);
    connect(&canvas, &Canvas::viewportChanged, this, &CanvasFrame::followViewport);
}

void CanvasFrame::arrange()
{
    const bool isHorizontal = m_canvas.scene() && m_canvas.scene()->isHorizontal;
    m_hasMinimapRoom = width() >= leastWidthWithMinimap;
    m_legend = m_canvas.scene() ? Legend(m_canvas.marks(), Theme::current(), width()) : Legend();
    QRect stage = rect().adjusted(0, 0, 0, -qCeil(m_legend.size().height()));
    if (m_hasMinimapRoom) {
        const QRect margin = isHorizontal ? QRect(0, stage.height() - minimapMargin, width(), minimapMargin)
                                          : QRect(width() - minimapMargin, 0, minimapMargin, stage.height());
        const QRect room = margin.adjusted(minimapGap, minimapGap, -minimapGap, -minimapGap);
        m_minimap->refresh(room.size());
        m_minimap->move(room.topLeft());
        stage.setSize(stage.size() - (isHorizontal ? QSize(0, minimapMargin) : QSize(minimapMargin, 0)));
    }
    m_canvas.setGeometry(stage);
    followViewport();
    update();
}

void CanvasFrame::followViewport()
{
    if (m_hasMinimapRoom)
        m_minimap->setShownArea(m_canvas.viewport().toScene(QRectF(m_canvas.rect())));
    else
        m_minimap->hide();
}

void CanvasFrame::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().canvas);
    const QRectF strip(0, height() - qCeil(m_legend.size().height()), width(), m_legend.size().height());
    painter.fillRect(strip, Theme::current().surface);
    m_legend.paint(painter, strip.topLeft());
}

void CanvasFrame::resizeEvent(QResizeEvent*)
{
    arrange();
}

} // namespace tomo
