#include "core/tensor/Quantizer.h"

#include "core/tensor/Elements.h"

#include <cmath>

namespace tomo {
namespace {

constexpr double centroidOffset = 128;

template <typename T>
double entryOr(const std::vector<T>& list, std::int64_t entry, double otherwise)
{
    if (list.size() == 1)
        return static_cast<double>(list[0]);
    return entry < std::ssize(list) ? static_cast<double>(list[entry]) : otherwise;
}

Failure badScales(const QString& message)
{
    return failure(message, "bad-scales");
}

} // namespace

const Quantization* quantizationOf(const Model& model, WeightId weight)
{
    const TensorId tensor = model[weight].tensor();
    const Quantization* found = tensor == TensorId::None ? nullptr : model[tensor].quantization().get();
    // Converters leave the parameters on tensors that they keep as floats; those values are real already.
    const ElementType element = model[weight].actualElement().value_or(model[weight].type().element);
    const bool holdsCodes = isInteger(element) || (bitsOf(element) > 0 && bitsOf(element) <= 8);
    if (!found || (!holdsCodes && element != ElementType::Unknown))
        return nullptr;
    const bool isEmpty = found->scales.empty() && found->centroids.empty() && found->scaleWeight == WeightId::None;
    return isEmpty && found->opaqueReason.isEmpty() ? nullptr : found;
}

Result<Quantizer> Quantizer::of(const Model& model, WeightId weight, const Shape& shape)
{
    Quantizer made;
    made.m_quantization = model[model[weight].tensor()].quantization();
    const Quantization& given = *made.m_quantization;
    if (!given.centroids.empty() || elementCount(shape) == 0) {
        made.m_entryCount = 0;
        return made;
    }
    if (given.scaleWeight != WeightId::None)
        return made.takeBlocks(model, shape).map([&] { return made; });

    made.m_entryCount = std::ssize(given.scales);
    if (given.zeroPoints.size() > 1 && given.zeroPoints.size() != given.scales.size())
        return badScales(
            Text::tr("There are %1 scales but %2 zero points.").arg(given.scales.size()).arg(given.zeroPoints.size()));
    if (made.m_entryCount == 1)
        return made;
    const std::int64_t rank = std::ssize(shape);
    // Real files give the filter's axis for its one-dimensional bias too.
    const std::int64_t axis = rank == 1 ? 0 : given.axis < 0 ? given.axis + rank : given.axis;
    if (axis < 0 || axis >= rank || shape[axis] != made.m_entryCount)
        return badScales(Text::tr("The %1 scales do not fit axis %2 of the shape %3.")
                             .arg(made.m_entryCount)
                             .arg(given.axis)
                             .arg(shapeText(shape)));
    made.m_channelAxis = static_cast<int>(axis);
    made.m_terms.push_back({stridesOf(shape)[axis], shape[axis], 1, 1});
    return made;
}

Result<void> Quantizer::takeBlocks(const Model& model, const Shape& shape)
{
    const Quantization& given = *m_quantization;
    const Shape strides = stridesOf(shape);
    const int last = static_cast<int>(shape.size()) - 1;
    const int cut = given.cutAxis < 0 ? last : given.cutAxis;
    if (given.blockSize < 0 || cut > last)
        return badScales(Text::tr("The blocks do not fit the shape %1.").arg(shapeText(shape)));
    for (int axis = last; axis >= 0; --axis) {
        const bool isBlocked = axis == cut && given.blockSize > 0;
        if (!isBlocked && (given.blockAxes.empty() ? axis == cut : std::ranges::count(given.blockAxes, axis) == 0))
            continue;
        const std::int64_t block = isBlocked ? given.blockSize : 1;
        m_terms.push_back({strides[axis], shape[axis], block, m_entryCount});
        m_entryCount *= (shape[axis] + block - 1) / block;
    }
    for (const auto& [id, list] :
         {std::pair(given.scaleWeight, &m_scales), std::pair(given.zeroPointWeight, &m_zeroPoints)}) {
        if (id == WeightId::None)
            continue;
        auto tensor = storedTensorOf(model[id]);
        if (!tensor)
            return badScales(Text::tr("The quantization parameters in \"%1\" cannot be read: %2")
                                 .arg(model.nameOf(id), tensor.error().message));
        // Packed zero points fill whole bytes in each row.
        std::int64_t needed = m_entryCount;
        if (list == &m_zeroPoints && given.packing && tensor->element == ElementType::UInt8 && !m_terms.empty()) {
            const std::int64_t perByte = 8 / bitsOf(given.packing->code);
            const Term& inner = m_terms.front();
            m_zeroPointRow = (inner.size + inner.block - 1) / inner.block;
            m_zeroPointPitch = (m_zeroPointRow + perByte - 1) / perByte * perByte;
            needed = m_entryCount / m_zeroPointRow * m_zeroPointPitch / perByte;
            tensor->element = given.packing->code;
        }
        if (tensor->toSparse || tensor->element == ElementType::String || tensor->storedCount != needed)
            return badScales(Text::tr("The shape %1 needs %2 quantization parameters, but \"%3\" holds %4.")
                                 .arg(shapeText(shape), QString::number(needed), model.nameOf(id),
                                      QString::number(tensor->storedCount)));
        *list = std::move(*tensor);
    }
    return {};
}

double Quantizer::scale(std::int64_t entry) const
{
    return m_scales ? decodeOne(m_scales->element, m_scales->data, entry) : entryOr(m_quantization->scales, entry, 1);
}

Quantizer::Parameters Quantizer::parameters(std::int64_t entry) const
{
    const Quantization& given = *m_quantization;
    return {scale(entry),
            m_zeroPoints ? decodeOne(m_zeroPoints->element, m_zeroPoints->data,
                                     entry / m_zeroPointRow * m_zeroPointPitch + entry % m_zeroPointRow)
                         : entryOr(given.zeroPoints, entry, 0),
            entryOr(given.varianceCorrections, entry, 1), entryOr(given.meanCorrections, entry, 0)};
}

template <typename Convert>
void Quantizer::convert(std::span<const std::int64_t> indices, std::span<double> values, Convert convert) const
{
    Parameters present = parameters(0);
    // The indices that `present` holds for.
    std::int64_t begin = 0;
    std::int64_t end = isUniform() ? INT64_MAX : 0;
    for (std::size_t place = 0; place < values.size(); ++place) {
        const std::int64_t index = indices.empty() ? 0 : indices[place];
        if (index == noIndex) {
            values[place] = 0;
            continue;
        }
        if (index < begin || index >= end) {
            std::int64_t entry = 0;
            for (const Term& term : m_terms)
                entry += index / term.stride % term.size / term.block * term.step;
            present = parameters(entry);
            const Term& inner = m_terms.front();
            const std::int64_t along = index / inner.stride % inner.size;
            begin = index - index % inner.stride;
            end = begin + std::min(inner.block - along % inner.block, inner.size - along) * inner.stride;
        }
        values[place] = convert(values[place], present);
    }
}

void Quantizer::toReal(std::span<const std::int64_t> indices, std::span<double> values) const
{
    const std::vector<double>& centroids = m_quantization->centroids;
    if (centroids.empty()) {
        convert(indices, values, [](double stored, const Parameters& by) {
            return (stored - by.zeroPoint) * by.scale * by.factor + by.shift;
        });
        return;
    }
    convert(indices, values, [&](double stored, const Parameters&) {
        const double place = stored + centroidOffset;
        return place >= 0 && place < static_cast<double>(centroids.size()) ? centroids[static_cast<std::size_t>(place)]
                                                                           : NAN;
    });
}

void Quantizer::toStored(std::span<const std::int64_t> indices, std::span<double> values) const
{
    const std::vector<double>& centroids = m_quantization->centroids;
    if (centroids.empty()) {
        convert(indices, values, [](double real, const Parameters& by) {
            // A dead channel's scale may be zero, and its zeros must still be written.
            return real == by.shift ? by.zeroPoint : (real - by.shift) / by.factor / by.scale + by.zeroPoint;
        });
        return;
    }
    convert(indices, values, [&](double real, const Parameters&) {
        const auto nearest = std::ranges::min_element(centroids, {}, [&](double one) { return std::abs(one - real); });
        return std::isnan(real) ? real : static_cast<double>(nearest - centroids.begin()) - centroidOffset;
    });
}

} // namespace tomo
