#pragma once

#include "ui/partitions/MapLayout.h"

#include <QWidget>

namespace tomo {

/// A file as a strip with a level for each depth of regions. The wheel zooms, a drag pans, a double click goes into a
/// region, and the arrow keys go from region to region.
class FileMap : public QWidget {
    Q_OBJECT

public:
    explicit FileMap(QWidget* parent = nullptr);

    /// Null while the map is being made.
    void setMap(std::shared_ptr<const ByteMap> map, bool keepsView);
    const MappedRegion* current() const { return m_current; }
    /// Marks a region of the map, or none, and pans to it if it is out of sight.
    void setCurrent(const MappedRegion* region);

    const MapSpan& view() const { return m_view; }
    const std::vector<MapCell>& cells() const { return m_cells; }
    QRectF rectOf(const MapCell& cell) const;
    /// Around the current region if that is in sight.
    void zoom(double factor);
    void showRange(std::uint64_t offset, std::uint64_t size);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(const tomo::MappedRegion& region);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double levelHeight() const;
    double shownBytes() const { return static_cast<double>(m_view.end - m_view.start); }
    const MapCell* cellAt(const QPointF& point) const;
    void setView(double start, double size);
    void zoomAround(double offset, double factor);
    void panFrom(const MapSpan& view, double pixels);
    const MappedRegion* neighbourFor(int key) const;

    void paintScale(QPainter& painter) const;
    void paintCell(QPainter& painter, const MapCell& cell) const;
    void paintFlaw(QPainter& painter, const MapCell& cell) const;
    void paintCurrent(QPainter& painter) const;

    std::shared_ptr<const ByteMap> m_map;
    const MappedRegion* m_current = nullptr;
    MapSpan m_view;
    bool m_showsAll = true;
    std::vector<MapCell> m_cells;
    QPointF m_pressedAt;
    MapSpan m_pressedView;
    bool m_isDragging = false;
};

} // namespace tomo
