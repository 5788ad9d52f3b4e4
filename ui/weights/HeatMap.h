#pragma once

#include "core/jobs/Job.h"
#include "core/tensor/Overview.h"

#include <QWidget>

namespace tomo {

/// A plane of a tensor as colours. The wheel and + and - zoom, arrows pan, and a click picks an element.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    /// Nothing is decoded until it is shown.
    void present(const TensorValues& values, const Plane& plane);
    const Overview& overview() const { return m_overview; }
    QAction* saveAction() const { return m_saveAction; }
    /// PNG or SVG, by the ending of `path`.
    Result<void> save(const QString& path) const;

signals:
    void elementPicked(qint64 index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRect mapArea() const;
    const Overview::Point* pointAt(const QPointF& position) const;
    /// Scales the range about a place in it, given as fractions of its size, and then moves it by fractions too.
    void moveRange(double scale, const QPointF& about, const QPointF& shift = {});
    void refresh();
    void colour();
    void paint(QPainter& painter) const;
    void paintScales(QPainter& painter) const;

    Job* m_job;
    QAction* m_saveAction;
    std::optional<TensorValues> m_values;
    Plane m_plane;
    CellRange m_range;
    Overview m_overview;
    QImage m_image;
    std::vector<QPoint> m_faults;
};

} // namespace tomo
