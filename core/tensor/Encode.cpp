#include "core/tensor/Encode.h"

#include "core/tensor/Ggml.h"
#include "core/tensor/Quantizer.h"

#include <QRegularExpression>
#include <cmath>
#include <cstring>
#include <numeric>

namespace tomo {
namespace {

// A multiple of the length of a GGML block.
constexpr std::int64_t encodeBatch = 1 << 14;

/// Writes values into a copy of some of a weight's bytes.
class WeightWriter {
public:
    WeightWriter(const TensorValues& target, ByteView range)
        : m_target(target)
        , m_type(target.stored().element)
        , m_offset(range.isNull() ? 0 : target.stored().data.offsetOf(range))
        , m_bytes(range.copy())
    {
    }

    /// `raw`, if it is given, holds the same values in the stored type, and is copied as it is.
    Result<void> write(std::int64_t first, std::span<double> values, const char* raw = nullptr)
    {
        std::vector<std::int64_t> indices(values.size());
        std::iota(indices.begin(), indices.end(), first);
        std::vector<std::int64_t> logical;
        const Quantizer* quantizer = m_target.quantizer();
        m_target.locate(indices, &logical);
        // A runtime multiplies padding too, so anything but zero there changes its results.
        for (std::size_t place = 0; m_target.showsPadding() && place < indices.size(); ++place) {
            if (logical[place] == noIndex && values[place] != 0)
                return refuse(Text::tr("The element %1 is padding, so it must stay zero."),
                              first + static_cast<std::int64_t>(place));
        }
        if (quantizer)
            quantizer->toStored(logical, values);
        if (quantizer && m_target.showsPadding())
            std::ranges::transform(indices, logical, indices.begin(),
                                   [](std::int64_t index, std::int64_t at) { return at == noIndex ? noIndex : index; });
        if (isGgml(m_type))
            return writeBlocks(first, indices, values);
        const int bits = bitsOf(m_type);
        char* bytes = m_bytes.data();
        for (std::int64_t place = 0; place < std::ssize(values); ++place) {
            if (indices[place] == noIndex) {
                if (std::nearbyint(quantizer ? values[place] : std::ceil(std::abs(values[place]))) != 0)
                    return refuse(Text::tr("The element %1 is not stored in the file, so it must stay zero."),
                                  first + place);
                continue;
            }
            const std::int64_t index = indices[place] - static_cast<std::int64_t>(m_offset * 8 / bits);
            if (raw) {
                std::memcpy(bytes + index * bits / 8, raw + place * bits / 8, bits / 8);
                continue;
            }
            const EncodedNumber number = encodeNumber(m_type, values[place]);
            if (number.fit == EncodedNumber::Fit::Impossible)
                return cannotHold(first + place);
            // Quantizing rounds as a matter of course.
            m_rounded += number.fit == EncodedNumber::Fit::Rounded && !quantizer;
            m_clipped += number.fit == EncodedNumber::Fit::Clipped;
            storeBits(m_type, bytes, index, number.bits);
        }
        return {};
    }

    std::int64_t rounded() const { return m_rounded; }
    std::int64_t clipped() const { return m_clipped; }
    edits::SetWeight edit(WeightId weight) const { return {weight, Bytes(m_bytes), m_offset}; }

private:
    Result<void> writeBlocks(std::int64_t first, std::span<const std::int64_t> indices, std::span<double> values)
    {
        for (std::int64_t place = 0; place < std::ssize(values);) {
            const std::int64_t block = indices[place] / ggmlBlockLength;
            char* bytes = m_bytes.data() + (block * ggmlBlockBytes(m_type) - static_cast<std::int64_t>(m_offset));
            std::array<double, ggmlBlockLength> all{};
            decodeRun(m_type, ByteView(bytes, ggmlBlockBytes(m_type)), 0, all);
            bool differs = false;
            for (; place < std::ssize(values) && indices[place] / ggmlBlockLength == block; ++place) {
                if (indices[place] == noIndex || !std::isfinite(values[place]))
                    return cannotHold(first + place);
                double& value = all[indices[place] % ggmlBlockLength];
                differs = differs || static_cast<float>(value) != static_cast<float>(values[place]);
                value = values[place];
            }
            std::ranges::replace_if(all, [](double value) { return !std::isfinite(value); }, 0);
            if (differs)
                encodeGgmlBlock(m_type, all, bytes);
        }
        return {};
    }

    Failure refuse(const QString& message, std::int64_t index) const
    {
        return failure(message.arg(coordinatesText(coordinatesOf(m_target.shape(), index))));
    }

    Failure cannotHold(std::int64_t index) const
    {
        return refuse(Text::tr("The type %1 cannot hold the value given for %2.").arg(nameOf(m_type)), index);
    }

    const TensorValues& m_target;
    ElementType m_type;
    std::uint64_t m_offset;
    QByteArray m_bytes;
    std::int64_t m_rounded = 0;
    std::int64_t m_clipped = 0;
};

Result<TensorValues> editableValues(const Model& model, WeightId weight, const TensorForm& form)
{
    auto values = TensorValues::of(model, weight, form);
    if (values && !values->isNumeric())
        return failure(Text::tr("The values of a string tensor cannot be edited."));
    if (values && form.logical && !values->whyStored().isEmpty())
        return failure(values->whyStored());
    return values;
}

/// The weight in the layout that the array is in.
Result<TensorValues> targetOf(const Model& model, WeightId weight, const Shape& shape, std::optional<bool> logical,
                              bool real)
{
    auto stored = editableValues(model, weight, {.real = real});
    if (!stored || (logical != true && stored->shape() == shape))
        return stored;
    const auto layout = logicalLayoutOf(model[weight], stored->shape());
    if (!layout && (logical == true || (logical != false && statedLogicalShape(model[weight]) == shape)))
        return failure(layout.error());
    if (layout && logical != false && layout->shape == shape)
        return editableValues(model, weight, {.logical = true, .real = real});
    if (layout && layout->shape != stored->shape())
        return failure(Text::tr("The array has the shape %1, but the weight is %2 as stored and %3 in logical layout.")
                           .arg(shapeText(shape), shapeText(stored->shape()), shapeText(layout->shape)),
                       "wrong-shape");
    return failure(Text::tr("The array has the shape %1, but the weight has the shape %2.")
                       .arg(shapeText(shape), shapeText(stored->shape())),
                   "wrong-shape");
}

/// The parts of complex numbers are converted one by one.
StoredTensor withComplexType(StoredTensor array, ElementType type)
{
    QByteArray bytes(static_cast<qsizetype>(*byteSizeOf(type, array.storedCount)), '\0');
    for (std::int64_t part = 0; part < 2 * array.storedCount; ++part) {
        const double value = decodeOne(partOf(array.element), array.data, part);
        storeBits(partOf(type), bytes.data(), part, encodeNumber(partOf(type), value).bits);
    }
    array.element = type;
    array.data = Bytes(std::move(bytes));
    return array;
}

std::optional<double> typedNumber(QString text)
{
    text = text.trimmed().toLower();
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// The bytes of what a double cannot carry: a 64-bit integer, or a complex number such as "1-2.5j".
std::optional<QByteArray> typedWideNumber(ElementType type, const QString& text)
{
    QByteArray bytes(bitsOf(type) / 8, '\0');
    if (!isComplex(type)) {
        bool fits = false;
        storeBits(type, bytes.data(), 0, isSignedInteger(type) ? text.toLongLong(&fits) : text.toULongLong(&fits));
        return fits ? std::optional(bytes) : std::nullopt;
    }
    static const QRegularExpression parts("^(.*?)(?:((?:^[+-]?|(?<![eE])[+-])(?:[^+-]|(?<=[eE])[+-])+)j)?$");
    const auto match = parts.match(QString(text).remove(' '));
    for (int part = 0; part < 2; ++part) {
        const QString digits = match.captured(part + 1);
        const auto value = digits.isEmpty() && !text.isEmpty() ? 0 : typedNumber(digits);
        if (!value)
            return std::nullopt;
        storeBits(partOf(type), bytes.data(), part, encodeNumber(partOf(type), *value).bits);
    }
    return bytes;
}

} // namespace

Result<WeightChange> encodeArray(const Model& model, WeightId weight, const StoredTensor& array,
                                 const ArrayMeaning& meaning, Progress& progress)
{
    const ElementType type = model[weight].actualElement().value_or(model[weight].type().element);
    const bool isNarrow = quantizationOf(model, weight) || (!isInteger(type) && bitsOf(type) < 32);
    const bool real = meaning.real.value_or(array.element == ElementType::Float32 && isNarrow);
    const auto target = targetOf(model, weight, array.shape, meaning.logical, real);
    if (!target)
        return failure(target.error());
    if (isComplex(type) != isComplex(array.element) || (!real && array.element != numpyTypeOf(type)))
        return failure(Text::tr("The array holds %1, but the weight takes %2. Convert the array, or give it as real "
                                "values to have them rounded.")
                           .arg(nameOf(array.element), nameOf(numpyTypeOf(type))),
                       "wrong-type");
    const StoredTensor source = isComplex(type) && array.element != type ? withComplexType(array, type) : array;
    const bool isRaw = source.element == type && !target->isDequantized();
    if (isRaw && target->contiguous() && !target->showsPadding())
        return WeightChange{{weight, source.data}};

    WeightWriter writer(*target, target->stored().data);
    std::vector<double> values;
    for (std::int64_t first = 0; first < target->count(); first += encodeBatch) {
        if (!progress.report(first, target->count()))
            return cancelled();
        values.resize(std::min(encodeBatch, target->count() - first));
        decodeRun(source.element, source.data, first, values);
        const char* raw = isRaw ? source.data.charData() + first * bitsOf(type) / 8 : nullptr;
        if (const auto written = writer.write(first, values, raw); !written)
            return failure(written.error());
    }
    if (writer.clipped() > 0 && !real)
        return failure(Text::tr("%1 values are outside the range of %2.").arg(writer.clipped()).arg(nameOf(type)),
                       "wrong-type");
    WeightChange change{writer.edit(weight), target->notes(), target->isDequantized() ? writer.clipped() : 0};
    if (target->isDequantized() || isGgml(type))
        change.notes.append(Text::tr("The array was taken as real values and quantized to %1.").arg(nameOf(type)));
    if (writer.rounded() > 0)
        change.notes.append(Text::tr("%1 values were rounded to %2.").arg(writer.rounded()).arg(nameOf(type)));
    if (writer.clipped() > 0)
        change.notes.append(
            Text::tr("%1 values were clipped to the range of %2.").arg(writer.clipped()).arg(nameOf(type)));
    return change;
}

Result<WeightChange> encodeValue(const Model& model, WeightId weight, const TensorForm& form, std::int64_t index,
                                 const QString& text)
{
    const auto target = editableValues(model, weight, form);
    if (!target)
        return failure(target.error());
    if (index < 0 || index >= target->count())
        return failure(Text::tr("The tensor has no element %1.").arg(index));
    const ByteView place = target->bytesAt(index);
    if (place.isNull())
        return failure(Text::tr("This element is not stored in the file, so it cannot be changed."));
    const ElementType type = target->element();
    const Failure notOfType = failure(Text::tr("\"%1\" is not a value of the type %2.").arg(text, nameOf(type)));
    if (isComplex(type) || (isInteger(type) && bitsOf(type) == 64)) {
        const auto bytes = typedWideNumber(type, text.trimmed());
        if (!bytes)
            return notOfType;
        return WeightChange{{weight, Bytes(*bytes), target->stored().data.offsetOf(place)}};
    }
    auto value = typedNumber(text);
    if (!value)
        return notOfType;
    WeightWriter writer(*target, place);
    if (const auto written = writer.write(index, {&*value, 1}); !written)
        return failure(written.error());
    if (writer.clipped() > 0 && target->isDequantized())
        return failure(Text::tr("%1 is beyond what the scale of this weight can reach.").arg(text));
    if (writer.clipped() > 0 || (isInteger(type) && writer.rounded() > 0))
        return notOfType;
    return WeightChange{writer.edit(weight)};
}

} // namespace tomo
