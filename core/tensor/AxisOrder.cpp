#include "core/tensor/AxisOrder.h"

namespace tomo {

Result<Strided> reordered(const Shape& shape, const TensorLayout& from, const TensorLayout& to)
{
    const QString source = from.axesAtRank(shape.size());
    const QString target = to.axes();
    if (static_cast<std::size_t>(source.size()) != shape.size())
        return failure(Text::tr("The shape %1 does not fit the axis order %2.").arg(shapeText(shape), from.name()));
    for (qsizetype axis = 0; axis < source.size(); ++axis) {
        if (shape[axis] != 1 && !target.contains(source[axis]))
            return failure(Text::tr("The order %1 has no place for axis %2 of the shape %3.")
                               .arg(to.name(), QString::number(axis), shapeText(shape)));
    }
    const Shape strides = stridesOf(shape);
    Strided view;
    for (const QChar letter : target) {
        const qsizetype axis = source.indexOf(letter);
        view.shape.push_back(axis < 0 ? 1 : shape[axis]);
        view.strides.push_back(axis < 0 ? 0 : strides[axis]);
    }
    return view;
}

} // namespace tomo
