#pragma once

#include "core/tensor/Plane.h"
#include "core/tensor/TensorValues.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QHBoxLayout;

namespace tomo {

/// Picks the axes that rows and columns run over, and a position on each remaining axis.
class PlaneChooser : public QWidget {
    Q_OBJECT

public:
    explicit PlaneChooser(QWidget* parent = nullptr);

    /// The choice stays if the shape does.
    void setValues(const TensorValues& values);
    Plane plane() const;
    /// Moves to the plane that holds an element.
    void reveal(std::int64_t index);
    /// "1 (C)" or "1"
    static QString axisLabel(const TensorValues& values, int axis);

signals:
    void changed();

private:
    void choose(QComboBox& chosen, QComboBox& other);
    void showPositions();

    Slice m_slice;
    QComboBox* m_rows;
    QComboBox* m_columns;
    QHBoxLayout* m_positionLayout;
    std::vector<QDoubleSpinBox*> m_positions; ///< A QSpinBox stops at 2^31.
};

} // namespace tomo
