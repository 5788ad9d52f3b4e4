#include "core/tensor/TensorValues.h"

#include "core/tensor/AxisOrder.h"
#include "core/tensor/BlockedLayout.h"
#include "core/tensor/Ggml.h"
#include "core/tensor/Quantizer.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace tomo {
namespace {

constexpr qsizetype maxConstantString = 40;

std::vector<std::int64_t> indicesFrom(std::int64_t first, std::size_t count)
{
    std::vector<std::int64_t> indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

/// Has `tensor` present its bytes as the codes that they hold.
Result<void> unpack(StoredTensor& tensor, const Quantization::Packing& packing)
{
    const auto count = elementCount(packing.shape);
    if (!count || packing.shape.empty() || tensor.toSparse || byteSizeOf(packing.code, *count) != tensor.data.size()
        || packing.rowLength < 0 || packing.rowLength > packing.shape.back())
        return failure(Text::tr("The stored shape %1 does not hold %2 codes of the type %3.")
                           .arg(shapeText(tensor.shape), shapeText(packing.shape), nameOf(packing.code)),
                       "bad-scales");
    tensor = {packing.code, packing.shape, static_cast<std::int64_t>(*count), tensor.data};
    return {};
}

} // namespace

Result<TensorValues> TensorValues::of(const StoredTensor& tensor)
{
    TensorValues values;
    values.m_stored = std::make_shared<const StoredTensor>(tensor);
    return values.cut(tensor.shape, {}).map([&] { return values; });
}

Result<TensorValues> TensorValues::of(const Model& model, WeightId weight, const TensorForm& form)
{
    auto stored = storedTensorOf(model[weight]);
    if (!stored)
        return failure(stored.error());
    const Quantization* quantization = quantizationOf(model, weight);
    const bool dequantizes = form.real && quantization;
    if (dequantizes && !quantization->opaqueReason.isEmpty())
        return failure(Text::tr("The values cannot be dequantized: %1").arg(quantization->opaqueReason), "opaque");

    TensorValues values;
    values.m_layout = model[weight].type().layout;
    values.m_isLogical = values.m_layout.isPlain();
    if (model[weight].actualElement())
        values.m_notes.append(Text::tr("The file declares %1, but the bytes are %2.")
                                  .arg(model[weight].type().elementName(), nameOf(stored->element)));
    const auto* packing = dequantizes && quantization->packing ? &*quantization->packing : nullptr;
    if (const auto unpacked = packing ? unpack(*stored, *packing) : Result<void>(); !unpacked)
        return failure(unpacked.error());
    const auto logical = logicalLayoutOf(model[weight], stored->shape, hasZeroPadding(model, weight));
    Shape shape = stored->shape;
    values.m_stored = std::make_shared<const StoredTensor>(std::move(*stored));
    values.findPadding(model[weight], logical);

    if (dequantizes) {
        if (!logical && !values.m_isLogical && quantization->scales.size() != 1)
            return failure(Text::tr("The values cannot be dequantized: %1").arg(logical.error().message));
        auto quantizer = Quantizer::of(model, weight, logical ? logical->shape : shape);
        if (!quantizer)
            return failure(quantizer.error());
        values.m_quantizer = std::make_shared<const Quantizer>(std::move(*quantizer));
        if (quantization->inferred)
            values.m_notes.append(Text::tr("The format does not state how to dequantize; the formula is inferred."));
    }

    const bool converts = !form.layout.isEmpty();
    if (packing) {
        Strided rows{shape, stridesOf(shape)};
        rows.shape.back() = packing->rowLength;
        if (!rows.keepsOrder())
            values.m_maps.push_back(rows.map());
        shape = rows.shape;
    } else if (logical && (form.logical || converts)) {
        shape = logical->shape;
        values.m_layout = logical->order;
        values.m_isLogical = true;
        values.m_showsPadding = false;
        values.m_notes += logical->notes;
        values.m_runs = logical->runs;
        if (logical->toStored)
            values.m_maps.push_back(logical->toStored);
    } else if (!logical
               && ((converts && !values.m_isLogical) || (form.logical && logical.error().code == "bad-padding"))) {
        return failure(logical.error());
    } else if (!logical) {
        values.m_whyStored = logical.error().message;
        values.m_notes.append(Text::tr("%1 The values are shown as stored.").arg(values.m_whyStored));
    }

    if (quantization && quantization->scales.size() > 1 && logical && shape == logical->shape
        && static_cast<std::size_t>(quantization->axis) < shape.size())
        values.m_channelAxis = quantization->axis;
    else
        values.m_channelAxis = std::max<int>(0, values.m_layout.axesAtRank(shape.size()).indexOf('N'));
    if (const auto converted = converts ? values.convertTo(form, shape) : Result<void>(); !converted)
        return failure(converted.error());
    return values.cut(shape, form.slice).map([&] { return values; });
}

void TensorValues::findPadding(const Weight& weight, const Result<LogicalLayout>& logical)
{
    const StoredTensor& stored = *m_stored;
    const auto& shape = statedLogicalShape(weight);
    const auto count = shape ? elementCount(*shape) : std::nullopt;
    m_toLogical = logical ? logical->toLogical : nullptr;
    m_showsPadding = count && *count < static_cast<std::uint64_t>(stored.storedCount) && !stored.toSparse
        && stored.element != ElementType::String;
    if (!m_showsPadding || m_toLogical)
        return;

    // Which elements are padding is unknown, but not how many, and all are zero. So the last zeros stand for them.
    std::int64_t index = stored.storedCount;
    for (std::int64_t left = index - static_cast<std::int64_t>(*count); left > 0 && index > 0;)
        left -= decodeOne(stored.element, stored.data, --index) == 0;
    m_paddingZerosFrom = index;
}

Result<void> TensorValues::convertTo(const TensorForm& form, Shape& shape)
{
    const TensorLayout target = form.layout.toUpper().replace("NCOC0", "NCoC0");
    const bool isBlocked = target.blocking().has_value();
    for (const QString& order : {isBlocked ? QString() : form.layout, form.assumedOrder}) {
        if (!order.isEmpty() && !TensorLayout(order).namesAxes())
            return failure(Text::tr("\"%1\" is neither an axis order, such as NHWC or HWCK, nor one of %2.")
                               .arg(order, TensorLayout::blockedNames().join(", ")));
    }
    TensorLayout from = form.assumedOrder.isEmpty() ? m_layout : TensorLayout(form.assumedOrder);
    if (!from.namesAxes() && shape.size() == 2 && target.blocking() == TensorLayout::Blocking::FractalZ) {
        from = "CN";
        m_notes.append(Text::tr("The file states no axis order; %1 is assumed.").arg(from.name()));
    } else if (!from.namesAxes()) {
        from = TensorLayout::usualOrder(shape.size());
        if (shape.size() > 1 && target.blocking() != TensorLayout::Blocking::FractalNz)
            m_notes.append(Text::tr("The file states no axis order; %1 is assumed.").arg(from.name()));
    }
    m_layout = target;
    if (isBlocked) {
        const std::int64_t blockSize = BlockedLayout::blockSizeFor(m_stored->element);
        return BlockedLayout::of(target, shape, from, blockSize).map([&](const BlockedLayout& blocked) {
            m_maps.push_back(blocked.toLogical());
            shape = blocked.storedShape();
            m_isLogical = false;
            m_showsPadding = true;
            m_channelAxis = 0;
        });
    }
    return reordered(shape, from, target).map([&](const Strided& view) {
        const QString axes = from.axesAtRank(shape.size());
        if (view.shape.size() > shape.size() && !shape.empty())
            m_notes.append(Text::tr("The shape %1 is taken as the axes %2, and padded with axes of size 1.")
                               .arg(shapeText(shape), axes));
        m_channelAxis = std::max<int>(0, target.axes().indexOf(axes.mid(m_channelAxis, 1)));
        if (!view.keepsOrder())
            m_maps.push_back(view.map());
        shape = view.shape;
    });
}

Result<void> TensorValues::cut(const Shape& shape, const QString& slice)
{
    return sliceOf(shape, slice).map([&](Slice made) {
        m_slice = std::move(made);
        m_count = static_cast<std::int64_t>(elementCount(m_slice.view.shape).value_or(0));
        if (m_count > 0 && !m_slice.view.keepsOrder())
            m_maps.push_back(m_slice.view.map());
        const auto channel = std::ranges::find(m_slice.axes, m_channelAxis);
        m_channelAxis = channel == m_slice.axes.end() ? 0 : static_cast<int>(channel - m_slice.axes.begin());
    });
}

ElementType TensorValues::element() const
{
    return m_quantizer || isGgml(m_stored->element) ? ElementType::Float32 : m_stored->element;
}

QString TensorValues::axisName(int axis) const
{
    const QString all = m_layout.axes();
    return all.size() == std::ssize(m_slice.starts) ? m_layout.name().right(all.size()).mid(m_slice.axes[axis], 1)
                                                    : QString();
}

void TensorValues::locate(std::span<std::int64_t> indices, std::vector<std::int64_t>* logical) const
{
    std::for_each(m_maps.rbegin(), m_maps.rend(), [&](const IndexMap& map) { map(indices); });
    if (logical) {
        logical->assign(indices.begin(), indices.end());
        if (m_toLogical)
            m_toLogical(*logical);
    }
    if (m_stored->toSparse)
        m_stored->toSparse(indices);
}

void TensorValues::read(std::int64_t first, std::span<double> values) const
{
    if (!m_maps.empty() || (m_toLogical && m_quantizer) || m_stored->toSparse) {
        gather(indicesFrom(first, values.size()), values);
        return;
    }
    decodeRun(m_stored->element, m_stored->data, first, values);
    if (m_quantizer)
        m_quantizer->toReal(indicesFrom(first, m_quantizer->isUniform() ? 0 : values.size()), values);
}

std::int64_t TensorValues::markPadding(std::span<const std::int64_t> indices, std::span<double> values) const
{
    if (!m_showsPadding)
        return 0;
    std::vector<std::int64_t> stored(indices.begin(), indices.end());
    std::vector<std::int64_t> logical;
    locate(stored, &logical);
    std::int64_t count = 0;
    for (std::size_t place = 0; place < indices.size(); ++place) {
        const std::int64_t index = stored[place];
        if (logical[place] == noIndex
            || (index >= m_paddingZerosFrom && decodeOne(m_stored->element, m_stored->data, index) == 0)) {
            values[place] = NAN;
            ++count;
        }
    }
    return count;
}

std::int64_t TensorValues::readMarkingPadding(std::int64_t first, std::span<double> values) const
{
    read(first, values);
    return m_showsPadding ? markPadding(indicesFrom(first, values.size()), values) : 0;
}

void TensorValues::gather(std::span<const std::int64_t> indices, std::span<double> values) const
{
    std::vector<std::int64_t> stored(indices.begin(), indices.end());
    std::vector<std::int64_t> logical;
    locate(stored, m_quantizer ? &logical : nullptr);
    decodeAt(m_stored->element, m_stored->data, stored, values);
    if (m_quantizer)
        m_quantizer->toReal(logical, values.first(indices.size()));
}

double TensorValues::at(std::int64_t index) const
{
    double value = 0;
    read(index, {&value, 1});
    return value;
}

QString TensorValues::text(std::int64_t index) const
{
    if (!isNumeric())
        return bytesAt(index).text();
    if (element() != m_stored->element)
        return numberText(at(index), element());
    locate({&index, 1});
    return elementText(element(), m_stored->data, index);
}

QString TensorValues::placeText(std::int64_t index) const
{
    return coordinatesText(m_slice.wholeCoordinates(coordinatesOf(shape(), index)));
}

QByteArray TensorValues::bytes(std::int64_t first, std::int64_t count, ElementType type) const
{
    QByteArray bytes(static_cast<qsizetype>(*byteSizeOf(type, count)), '\0');
    char* out = bytes.data();
    const int size = bitsOf(type) / 8;
    if (type == m_stored->element && size > 0) {
        // Copied and not converted, which keeps 64-bit integers and the payloads of NaNs.
        std::vector<std::int64_t> indices = indicesFrom(first, count);
        locate(indices);
        for (const std::int64_t index : indices) {
            if (index != noIndex)
                std::memcpy(out, m_stored->data.data() + index * size, size);
            out += size;
        }
        return bytes;
    }
    if (isComplex(type)) {
        const QByteArray narrow = this->bytes(first, count, element());
        for (std::int64_t part = 0; part < 2 * count; ++part) {
            const double value = decodeOne(partOf(element()), ByteView(narrow), part);
            storeBits(partOf(type), out, part, encodeNumber(partOf(type), value).bits);
        }
        return bytes;
    }
    std::vector<double> values(count);
    read(first, values);
    for (std::int64_t place = 0; place < count; ++place) {
        if (type == ElementType::Float32)
            qToLittleEndian(static_cast<float>(values[place]), out + place * size);
        else
            storeBits(type, out, place, encodeNumber(type, values[place]).bits);
    }
    return bytes;
}

std::optional<Bytes> TensorValues::contiguous() const
{
    if (!m_maps.empty() || m_stored->toSparse || element() != m_stored->element || !isNumeric())
        return std::nullopt;
    return m_stored->data.share(m_stored->data.mid(0, *byteSizeOf(element(), m_count)));
}

std::optional<EvenRuns> TensorValues::runs() const
{
    if (m_stored->toSparse || m_maps.size() > 1)
        return std::nullopt;
    return m_maps.empty() ? EvenRuns{m_count, m_count, 1} : m_runs;
}

TensorValues TensorValues::withAxes(const std::vector<int>& axes) const
{
    const Strided view = transposed(shape(), axes);
    TensorValues moved = *this;
    if (m_count > 0 && !view.keepsOrder())
        moved.m_maps.push_back(view.map());
    moved.m_layout = {};
    moved.m_slice = *sliceOf(view.shape, {});
    moved.m_channelAxis = 0;
    return moved;
}

ByteView TensorValues::bytesAt(std::int64_t index) const
{
    locate({&index, 1});
    const ElementType type = m_stored->element;
    if (index == noIndex)
        return {};
    if (type == ElementType::String)
        return m_stored->strings[index].view();
    if (isGgml(type))
        return m_stored->data.mid(index / ggmlBlockLength * ggmlBlockBytes(type), ggmlBlockBytes(type));
    return m_stored->data.mid(index * bitsOf(type) / 8, (bitsOf(type) + 7) / 8);
}

QString smallConstantText(const Model& model, WeightId weight, int maxValues)
{
    const TensorType& type = model[weight].type();
    const auto& shape = type.logicalShape ? type.logicalShape : type.shape;
    if (!shape || elementCount(*shape).value_or(UINT64_MAX) > static_cast<std::uint64_t>(maxValues))
        return {};
    const auto values = TensorValues::of(model, weight, {.logical = true, .real = true});
    if (!values || values->count() > maxValues)
        return {};
    // Only axes longer than 1 get brackets of their own, so that a 1×3×1×1 bias reads as a plain list.
    Shape rows = values->shape();
    std::erase(rows, 1);
    if (rows.empty() && !values->shape().empty())
        rows = {1};
    QString text;
    for (std::int64_t index = 0; index < values->count(); ++index) {
        const Shape at = coordinatesOf(rows, index);
        const auto opened =
            std::find_if(at.rbegin(), at.rend(), [](std::int64_t one) { return one != 0; }) - at.rbegin();
        text += (index > 0 ? QString(opened, ']') + ", " : QString()) + QString(opened, '[');
        if (!values->isNumeric()) {
            const ByteView string = values->bytesAt(index);
            text += '"' + string.mid(0, maxConstantString).text() + (string.size() > maxConstantString ? "…\"" : "\"");
        } else if (values->element() == ElementType::Bool) {
            text += values->at(index) != 0 ? "true" : "false";
        } else {
            const bool isExact = isInteger(values->element()) || isComplex(values->element());
            text += isExact ? values->text(index) : QString::number(values->at(index), 'g', 5);
        }
    }
    return values->count() == 0 ? QStringLiteral("[]") : text + QString(std::ssize(rows), ']');
}

} // namespace tomo
