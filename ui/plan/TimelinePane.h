#pragma once

#include "core/workspace/Workspace.h"

#include <QAbstractScrollArea>

namespace tomo {

/// A drawing with the order of execution across, which pans, zooms, and selects what is clicked.
class TimelinePane : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The part of an extent that is in view, in the drawing's own units.
    struct Range {
        double total = 1;
        double narrowest = 1;
        double first = 0;
        double span = 1;
    };

    explicit TimelinePane(Workspace& workspace);

    const Range& across() const { return m_across; }
    const Range& vertical() const { return m_vertical; }
    /// Where the drawing's units lie in the viewport.
    QPointF toPixels(double across, double vertical) const;
    QPointF fromPixels(QPointF point) const;
    void panBy(QPointF pixels);
    /// Factors above 1 zoom in, around a point of the viewport or else around its middle.
    void zoom(double acrossFactor, double verticalFactor, std::optional<QPointF> around = {});
    void fit();
    QRect plot() const { return viewport()->rect().marginsRemoved(m_margins); }

signals:
    /// The part that is in view, or its place, may be another now.
    void moved();

protected:
    /// Vertical units either have a fixed height and count downwards, or (height 0) zoom and count upwards.
    void setGeometryRules(const QMargins& margins, int unitHeight);
    void setExtents(Range across, Range vertical);
    void setEmptyText(const QString& text);
    /// Pans as little as brings a box of the drawing into view.
    void reveal(const QRectF& box);
    Workspace& workspace() const { return m_workspace; }
    /// Numbers along the bottom edge.
    void paintAcrossScale(QPainter& painter) const;

    virtual void paintDrawing(QPainter& painter) = 0;
    /// Selects what is at `point`, and returns it.
    virtual Item pickAt(QPointF point) = 0;
    virtual QString textAt(QPointF point) const = 0;
    /// For an arrow key: `direction` is one unit, with y downwards.
    virtual void moveSelection(QPoint direction) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QPointF scale() const;
    void settle();

    Workspace& m_workspace;
    Range m_across;
    Range m_vertical;
    QMargins m_margins;
    int m_unitHeight = 0;
    QString m_emptyText;
    QPointF m_dragPoint;
    bool m_isDragging = false;
    bool m_isSettling = false;
};

} // namespace tomo
