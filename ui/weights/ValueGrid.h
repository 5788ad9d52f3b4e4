#pragma once

#include "core/tensor/Plane.h"
#include "core/tensor/TensorValues.h"

#include <QAbstractScrollArea>

class QLineEdit;

namespace tomo {

/// The values of one plane of a tensor. A QTableView keeps memory for every row and counts them in 32 bits; this
/// decodes and keeps only the cells in view.
class ValueGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Values, Bytes };

    explicit ValueGrid(QWidget* parent = nullptr);

    /// It stays scrolled to where it is.
    void present(const TensorValues& values, const Plane& plane, Mode mode = Mode::Values);
    /// Cells are tinted by their sign and by their size against `magnitude`; zero turns that off.
    void setTintRange(double magnitude);
    /// noIndex in an empty tensor.
    std::int64_t currentIndex() const { return m_plane.indexAt(m_current); }
    void setCurrentCell(Cell cell);
    QString cellText(std::int64_t index) const;
    QRect cellRect(Cell cell) const;
    /// Opens an editor on the current cell.
    void editCurrent();

signals:
    void currentChanged();
    void editAsked();
    void valueEntered(qint64 index, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// How many whole cells fit.
    Cell pageSize() const;
    /// The last position that the first cell in view can have.
    Cell lastCorner() const;
    void scrollTo(Cell corner);
    void paintCell(QPainter& painter, Cell cell, std::int64_t index) const;
    void closeEditor();

    std::optional<TensorValues> m_values;
    Plane m_plane;
    Mode m_mode = Mode::Values;
    Cell m_corner;
    Cell m_current;
    QSize m_cellSize{80, 20};
    int m_labelWidth = 40;
    double m_tintRange = 0;
    bool m_isSettingBars = false;
    QLineEdit* m_editor;
};

} // namespace tomo
