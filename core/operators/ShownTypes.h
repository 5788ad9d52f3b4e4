#pragma once

#include "core/operators/Inference.h"

namespace tomo {

/// With the source model's shape in place of a blocked or reordered one.
QString logicalText(TensorType type);

/// The types that views show: the stored ones, and inferred ones where the file has none or assumptions change them.
/// A model that stores every type is not inferred at all. The model must outlive it.
class ShownTypes {
public:
    /// After a cancel, it shows the stored types.
    ShownTypes(const Model& model, const Assumptions& assumptions, Progress& progress);

    TensorType type(TensorId tensor) const;
    /// Whether it has neither an element type nor a rank.
    bool isUnknown(TensorId tensor) const;
    bool isInferred(TensorId tensor) const { return usesInference(tensor) && m_types->isInferred(tensor); }
    /// With the names of open dimensions.
    QString text(TensorId tensor) const;
    /// For a label: the logical shape. Names that would crowd out the numbers are cut, as in "batch×seq.×384 f32".
    QString shortText(TensorId tensor) const;
    /// "inferred" or "assumed"; empty for a type that is as stored.
    QString mark(TensorId tensor) const;
    /// Both together.
    QString markedText(TensorId tensor) const;

private:
    bool usesInference(TensorId tensor) const;

    const Model* m_model;
    bool m_assumes;
    InferencePtr m_types;
};

} // namespace tomo
