#pragma once

#include "core/model/ModelBuilder.h"
#include "core/model/Plan.h"

namespace tomo {

/// Builds a model of one graph by hand. Tensors hold float32, and a result is named after its node.
struct Sketch {
    ModelBuilder model;

    Sketch();
    TensorId tensor(const QString& name, const Shape& shape);
    TensorId input(const QString& name, const Shape& shape);
    TensorId weight(const QString& name, const Shape& shape);
    TensorId apply(const QString& type, const QString& name, const std::vector<TensorId>& inputs, const Shape& shape);
    void storePlan(Plan plan);
    /// Linked, and with the results that nothing reads as its outputs.
    ModelPtr finish() const;
};

} // namespace tomo
