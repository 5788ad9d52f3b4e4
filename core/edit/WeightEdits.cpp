#include "core/edit/WeightEdits.h"

#include "core/edit/EditText.h"
#include "core/edit/Revision.h"

namespace tomo {

Constant constantFromArray(const StoredTensor& array)
{
    return {array.element, array.shape, Bytes(array.data.copy())};
}

Result<WeightEdit> weightFromArray(const Model& model, WeightId weight, const StoredTensor& array,
                                   const ArrayMeaning& meaning, Progress& progress)
{
    const auto change = encodeArray(model, weight, array, meaning, progress);
    if (!change)
        return failure(change.error());
    if (change->beyondScales == 0)
        return WeightEdit{change->edit, change->notes};
    const QString beyond =
        Text::tr("%1 values are beyond what the present scales can reach.").arg(change->beyondScales);
    if (const QString refusal = judgeEdit(model, edits::ReplaceWeight{weight}).refusal; !refusal.isEmpty())
        return failure(beyond + ' ' + refusal, "edit-refused");
    return WeightEdit{edits::ReplaceWeight{weight, constantFromArray(array)}, {beyond}};
}

Result<WeightEdit> weightWithValue(const Model& model, WeightId weight, const TensorForm& form, const QString& position,
                                   const QString& value)
{
    const auto values = TensorValues::of(model, weight, form);
    if (!values)
        return failure(values.error());
    const auto indices = parseNumbers(position);
    if (!indices)
        return failure(indices.error());
    const Shape shape = indices->size() == 1 ? Shape{values->count()} : values->shape();
    const auto isInside = [](std::int64_t index, std::int64_t size) { return index >= 0 && index < size; };
    if (!std::ranges::equal(*indices, shape, isInside))
        return failure(
            Text::tr("The position %1 is not inside the shape %2.").arg(position, shapeText(values->shape())));
    std::int64_t flat = 0;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        flat = flat * shape[axis] + (*indices)[axis];
    return encodeValue(model, weight, form, flat, value).map([](const WeightChange& change) {
        return WeightEdit{change.edit, change.notes};
    });
}

} // namespace tomo
