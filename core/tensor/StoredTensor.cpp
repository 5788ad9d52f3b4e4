#include "core/tensor/StoredTensor.h"

#include "core/tensor/AxisOrder.h"
#include "core/tensor/BlockedLayout.h"
#include "core/tensor/SparseIndex.h"

namespace tomo {
namespace {

Result<LogicalLayout> unblocked(const Weight& weight, const Shape& logical, const StoredTensor& stored,
                                bool paddingIsZero)
{
    const TensorType& type = weight.type();
    const auto ways = BlockedLayout::fitting(type.layout, logical, type.logicalLayout, stored.shape, weight.groups());
    if (!ways)
        return failure(ways.error());
    const bool isReadable = paddingIsZero && !stored.toSparse && stored.element != ElementType::String;
    const auto blocked =
        std::ranges::find_if(*ways, [&](const BlockedLayout& way) { return !isReadable || way.holdsAllOf(stored); });
    if (blocked == ways->end())
        return failure(Text::tr("Unblocking %1 to the shape %2 would drop values that are not zero.")
                           .arg(type.layout.name(), shapeText(logical)),
                       "bad-padding");

    LogicalLayout layout{logical, type.logicalLayout, blocked->toStored(), blocked->toLogical(), {}, blocked->runs()};
    if (!blocked->isConfirmed())
        layout.notes.append(
            Text::tr("The order of %1 has not been confirmed against a source model.").arg(type.layout.name()));
    if (blocked->groups() > 1 && type.layout.omitsGroups())
        layout.notes.append(Text::tr("The layout states no groups; %1 are inferred.").arg(blocked->groups()));
    if (blocked->hasNamedAxes() && logical.size() == 2 && blocked->axes() == "CN") {
        layout.order = blocked->axes();
    } else if (blocked->hasNamedAxes() && logical.size() > 1 && !type.logicalLayout.namesAxes()) {
        layout.order = TensorLayout::usualOrder(logical.size());
        layout.notes.append(Text::tr("The file states no axis order; %1 is assumed.").arg(layout.order.name()));
    }
    return layout;
}

} // namespace

Result<StoredTensor> storedTensorOf(const Weight& weight)
{
    if (!weight.opaqueReason().isEmpty())
        return failure(weight.opaqueReason(), "opaque");
    StoredTensor tensor{weight.actualElement().value_or(weight.type().element)};
    if (tensor.element == ElementType::Unknown)
        return failure(Text::tr("Values of the type \"%1\" cannot be decoded.").arg(weight.type().elementName()),
                       "opaque");
    const auto& shape = weight.blockedShape() ? weight.blockedShape() : weight.type().shape;
    const auto count = shape ? elementCount(*shape) : std::nullopt;
    if (!count)
        return failure(Text::tr("The shape of the tensor is unknown or too large."), "opaque");
    if (shape->size() > maxTensorRank)
        return failure(Text::tr("The tensor has more than %1 axes.").arg(maxTensorRank), "opaque");
    tensor.shape = *shape;
    tensor.storedCount = static_cast<std::int64_t>(*count);

    if (weight.sparsity()) {
        auto index = sparseIndexOf(weight.sparsity(), *shape);
        if (!index)
            return failure(index.error().message, index.error().code.isEmpty() ? "bad-sparsity" : "opaque");
        tensor.storedCount = index->storedCount;
        tensor.toSparse = std::move(index->toStored);
        tensor.fromSparse = std::move(index->toDense);
    }
    if (tensor.element == ElementType::String) {
        if (std::ssize(weight.strings()) < tensor.storedCount)
            return failure(Text::tr("The shape %1 needs %2 strings, but only %3 are stored.")
                               .arg(shapeText(*shape))
                               .arg(tensor.storedCount)
                               .arg(weight.strings().size()),
                           "too-few-bytes");
        tensor.strings = weight.strings();
        tensor.data = weight.data();
        return tensor;
    }
    const std::uint64_t needed = byteSizeOf(tensor.element, tensor.storedCount).value_or(UINT64_MAX);
    if (weight.data().size() < needed)
        return failure(Text::tr("A %1 tensor of the shape %2 needs %3 bytes, but only %4 are stored.")
                           .arg(nameOf(tensor.element), shapeText(*shape))
                           .arg(needed)
                           .arg(weight.data().size()),
                       "too-few-bytes");
    tensor.data = weight.data().share(weight.data().mid(0, needed));
    return tensor;
}

QString elementLabel(const Weight& weight)
{
    const QString declared = weight.type().elementName();
    return weight.actualElement() ? Text::tr("%1 (declared %2)").arg(nameOf(*weight.actualElement()), declared)
                                  : declared;
}

const std::optional<Shape>& statedLogicalShape(const Weight& weight)
{
    const TensorType& type = weight.type();
    return type.logicalShape || !weight.blockedShape() ? type.logicalShape : type.shape;
}

bool hasZeroPadding(const Model& model, WeightId weight)
{
    return model[weight].tensor() == TensorId::None || !model[model[weight].tensor()].isState();
}

Result<LogicalLayout> logicalLayoutOf(const Weight& weight, const Shape& stored, bool paddingIsZero)
{
    const TensorType& type = weight.type();
    const auto& logical = statedLogicalShape(weight);
    if (type.layout.blocking()) {
        if (!logical || logical->size() > maxTensorRank)
            return failure(
                Text::tr("The file does not give the logical shape of this %1 tensor.").arg(type.layout.name()));
        return storedTensorOf(weight).and_then(
            [&](const StoredTensor& tensor) { return unblocked(weight, *logical, tensor, paddingIsZero); });
    }
    if (!type.layout.isPlain())
        return failure(Text::tr("The order of the layout %1 is not established.").arg(type.layout.name()));
    if (!logical)
        return LogicalLayout{stored, type.layout};

    const QString from = type.layout.axes();
    const QString to = type.logicalLayout.axes();
    if (!from.isEmpty() && !to.isEmpty() && from != to) {
        const auto there = reordered(stored, type.layout, type.logicalLayout);
        const auto back = reordered(*logical, type.logicalLayout, type.layout);
        if (there && back && (there->shape == *logical || back->shape == stored))
            return LogicalLayout{*logical, type.logicalLayout, there->map(), back->map()};
    }
    const auto longAxes = [](Shape shape) {
        std::erase(shape, 1);
        return shape;
    };
    const bool keepsOrder = from == to || from.isEmpty() || to.isEmpty() || longAxes(stored).size() <= 1;
    if (keepsOrder && logical->size() <= maxTensorRank && longAxes(*logical) == longAxes(stored))
        return LogicalLayout{*logical, type.logicalLayout.isStated() ? type.logicalLayout : type.layout};
    return failure(Text::tr("How the stored shape %1 comes from the logical shape %2 is not established.")
                       .arg(shapeText(stored), shapeText(*logical)));
}

} // namespace tomo
