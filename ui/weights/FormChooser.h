#pragma once

#include "core/tensor/TensorValues.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tomo {

/// Picks the layout, the kind of values and the slice in which a weight is shown.
class FormChooser : public QWidget {
    Q_OBJECT

public:
    explicit FormChooser(QWidget* parent = nullptr);

    /// Offers what suits the weight. The choice of stored or logical, and of real values, outlasts a weight.
    void setWeight(const Model& model, WeightId weight, bool isSameWeight);
    TensorForm form() const;
    /// All that is stored, as it is stored.
    void chooseStored();
    /// For the weights that are set from now on.
    void chooseReal();

signals:
    void changed();

private:
    QComboBox* m_layout;
    QCheckBox* m_real;
    QLineEdit* m_slice;
    QString m_enteredSlice;
    bool m_prefersLogical = true;
};

} // namespace tomo
