#pragma once

#include "core/drawing/ScenePainter.h"

#include <QWidget>

namespace tomo {

/// Shows a scene, pans and zooms it, and reports what the user points at. It knows nothing of the selection.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas() override;

    const ScenePtr& scene() const { return m_marks.scene(); }
    const Marks& marks() const { return m_marks; }
    /// With no scene, or an empty one, `message` says why.
    void setScene(ScenePtr scene, const QString& message = {});
    void setColouring(std::shared_ptr<const Colouring> colouring);
    void setHits(const std::vector<NodeId>& hits);
    /// The last box is the one that keys start from.
    void setSelected(std::vector<std::uint32_t> boxes, TensorId tensor = TensorId::None);
    std::uint32_t currentBox() const;

    const Viewport& viewport() const { return m_viewport; }
    void setViewport(Viewport viewport);
    void panBy(QPointF pixels);
    void zoomBy(double factor, std::optional<QPointF> fixedPoint = {});
    void centreOn(QPointF point, double zoom);
    void fit();
    /// All of it if that can be read, and otherwise its start at full size. It follows the window until the user moves.
    void showStart();
    /// Moves as little as it takes, and zooms in if the box could not be read.
    void bringIntoView(std::uint32_t box);

signals:
    void boxClicked(std::uint32_t box, const tomo::CardPart& part, Qt::KeyboardModifiers modifiers);
    void edgeClicked(tomo::TensorId tensor);
    void backgroundClicked();
    /// By dragging with Shift; in the scene's coordinates.
    void areaChosen(const QRectF& area, Qt::KeyboardModifiers modifiers);
    /// The scene, its marks or the theme.
    void restyled();
    void viewportChanged();
    /// By a double click or Enter.
    void boxActivated(std::uint32_t box);
    /// `box` may be Scene::none.
    void menuRequested(std::uint32_t box, const tomo::Item& item, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Target {
        std::uint32_t box = Scene::none;
        CardPart part;
        TensorId tensor = TensorId::None;
    };

    Target targetAt(QPointF position) const;
    void click(const Target& target, Qt::KeyboardModifiers modifiers);
    QString toolTipAt(QPointF position) const;
    void moveCursor(QPointF direction);
    double fittingZoom() const;
    void restyle();
    void updatePicture();

    Marks m_marks;
    QString m_message;
    Viewport m_viewport;
    bool m_isAtStart = false;
    std::unique_ptr<ScenePainter> m_painter;
    /// The last frame, so that panning paints only the strip that comes into view.
    QPixmap m_picture;
    std::optional<Viewport> m_pictureViewport;
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
    std::optional<QRectF> m_band;
};

} // namespace tomo
