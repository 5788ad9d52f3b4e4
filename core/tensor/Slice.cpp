#include "core/tensor/Slice.h"

#include <QRegularExpression>

namespace tomo {
namespace {

Failure badSlice(const QString& message)
{
    return failure(message, "bad-slice");
}

/// Nothing for a part that is left out. As in Python, a number beyond any axis is allowed.
Result<std::optional<std::int64_t>> sliceNumber(const QString& part)
{
    static const QRegularExpression whole("^[+-]?[0-9]+$");
    constexpr std::int64_t far = std::int64_t(1) << 60;
    const QString text = part.trimmed();
    if (text.isEmpty())
        return std::nullopt;
    if (!whole.match(text).hasMatch())
        return badSlice(Text::tr("In the slice, \"%1\" is not a whole number.").arg(text));
    bool fits = false;
    const std::int64_t number = text.toLongLong(&fits);
    return fits ? std::clamp(number, -far, far) : text.startsWith('-') ? -far : far;
}

/// A term for each axis.
Result<QStringList> sliceTerms(QString text, qsizetype rank)
{
    text = text.trimmed();
    if (text.startsWith('[') && text.endsWith(']'))
        text = text.mid(1, text.size() - 2);
    QStringList terms = text.replace(u'…', "...").split(',');
    for (QString& term : terms)
        term = term.trimmed();
    if (terms.last().isEmpty())
        terms.removeLast();
    if (terms.contains(QString()))
        return badSlice(Text::tr("The slice has an empty part. Write \":\" for a whole axis."));
    if (terms.count("...") > 1)
        return badSlice(Text::tr("A slice may hold \"...\" only once."));
    const qsizetype gap = terms.contains("...") ? terms.indexOf("...") : terms.size();
    terms.removeAll("...");
    if (terms.size() > rank)
        return badSlice(Text::tr("The slice names %1 axes, but the tensor has %2.").arg(terms.size()).arg(rank));
    terms.insert(gap, rank - terms.size(), ":");
    return terms;
}

} // namespace

Shape Slice::wholeCoordinates(const Shape& coordinates) const
{
    Shape whole = starts;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        whole[axes[axis]] += coordinates[axis] * steps[axis];
    return whole;
}

Result<Slice> sliceOf(const Shape& shape, const QString& text)
{
    const auto terms = sliceTerms(text, std::ssize(shape));
    if (!terms)
        return failure(terms.error());
    const Shape strides = stridesOf(shape);
    Slice slice;
    for (int axis = 0; axis < terms->size(); ++axis) {
        const QStringList parts = terms->at(axis).split(':');
        if (parts.size() > 3)
            return badSlice(Text::tr("In the slice, \"%1\" has more than begin, end and stride.").arg(terms->at(axis)));
        std::array<std::optional<std::int64_t>, 3> numbers;
        for (qsizetype part = 0; part < parts.size(); ++part) {
            const auto number = sliceNumber(parts[part]);
            if (!number)
                return failure(number.error());
            numbers[part] = *number;
        }
        const std::int64_t size = shape[axis];
        const auto fromStart = [&](std::int64_t index) { return index < 0 ? index + size : index; };
        std::int64_t begin = fromStart(numbers[0].value_or(0));
        if (parts.size() == 1) {
            if (begin < 0 || begin >= size)
                return badSlice(Text::tr("The index %1 is outside axis %2, whose size is %3.")
                                    .arg(parts[0], QString::number(axis), QString::number(size)));
        } else {
            const std::int64_t step = numbers[2].value_or(1);
            if (step == 0)
                return badSlice(Text::tr("The stride of a slice cannot be zero."));
            const std::int64_t first = step > 0 ? 0 : size - 1;
            const std::int64_t last = step > 0 ? size : -1;
            const auto bounded = [&](std::int64_t index) {
                return std::clamp(fromStart(index), std::min(first, last), std::max(first, last));
            };
            begin = numbers[0] ? bounded(*numbers[0]) : first;
            const std::int64_t end = numbers[1] ? bounded(*numbers[1]) : last;
            const std::int64_t distance = step > 0 ? end - begin : begin - end;
            const std::int64_t length = distance > 0 ? (distance - 1) / std::abs(step) + 1 : 0;
            slice.axes.push_back(axis);
            slice.steps.push_back(length > 1 ? step : 1);
            slice.view.shape.push_back(length);
            slice.view.strides.push_back(slice.steps.back() * strides[axis]);
        }
        slice.starts.push_back(begin);
        slice.view.offset += begin * strides[axis];
    }
    return slice;
}

} // namespace tomo
