#include "core/operators/rules/Fact.h"

#include <algorithm>

namespace tomo::ops {
namespace {

Dims commonDims(Dims first, const Dims& second)
{
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (first[index] != second[index])
            first[index] = {};
    }
    return first;
}

} // namespace

Dim Fact::count() const
{
    return shape ? product(*shape) : Dim();
}

QString Fact::shapeText() const
{
    if (!shape || shape->empty())
        return shape ? tomo::shapeText({}) : QStringLiteral("?");
    QStringList sizes;
    for (const Dim dim : *shape) {
        const QString text = dim.text();
        const bool isSum = shape->size() > 1 && (text.contains('+') || text.contains('-'));
        sizes.append(isSum ? '(' + text + ')' : text);
    }
    return sizes.join(u'×');
}

std::size_t Fact::size() const
{
    std::size_t total = 1;
    for (const Fact& part : parts)
        total += part.size();
    return total;
}

std::size_t Fact::hash() const
{
    auto key = static_cast<std::size_t>(element) * 4 + static_cast<std::size_t>(form);
    const auto mix = [&](std::size_t more) { key = (key ^ more) * 0x9E3779B97F4A7C15ULL + (key >> 29); };
    if (shape) {
        for (const Dim dim : *shape)
            mix(dim.hash());
        mix(shape->size());
    }
    for (const Dim value : values)
        mix(value.hash());
    for (const Fact& part : parts)
        mix(part.hash());
    return key;
}

Fact tupleOf(std::vector<Fact> parts)
{
    Fact tuple{.form = Fact::Form::Tuple, .parts = std::move(parts)};
    return tuple.size() <= maxListLength ? tuple : Fact{.form = Fact::Form::Sequence};
}

Fact common(const Fact& first, const Fact& second)
{
    if (first == second)
        return first;
    if (first.form == Fact::Form::Tuple && second.form == first.form && first.parts.size() == second.parts.size()) {
        Fact both = first;
        std::ranges::transform(first.parts, second.parts, both.parts.begin(), common);
        return both;
    }
    const auto isList = [](const Fact& fact) {
        return fact.form == Fact::Form::Tuple || fact.form == Fact::Form::Sequence;
    };
    if (isList(first) && isList(second)) {
        const auto isEmpty = [](const Fact& fact) { return fact.form == Fact::Form::Tuple && fact.parts.empty(); };
        return {.form = Fact::Form::Sequence,
                .parts = {
                    common(commonPart(isEmpty(first) ? second : first), commonPart(isEmpty(second) ? first : second))}};
    }
    Fact both{first.element == second.element ? first.element : ElementType::Unknown};
    if (first.shape && second.shape && first.shape->size() == second.shape->size())
        both.shape = commonDims(*first.shape, *second.shape);
    if (first.shape == second.shape && first.values.size() == second.values.size())
        both.values = commonDims(first.values, second.values);
    if (std::ranges::all_of(both.values, &Dim::isUnknown))
        both.values.clear();
    return both;
}

Fact commonPart(const Fact& fact)
{
    Fact all = fact.parts.empty() ? Fact() : fact.parts[0];
    for (const Fact& part : fact.parts)
        all = common(all, part);
    return all;
}

Dim product(std::span<const Dim> dims)
{
    Dim all = 1;
    for (const Dim dim : dims)
        all = all * dim;
    return all;
}

Dims dimsOf(const Shape& shape)
{
    Dims dims(shape.size());
    std::ranges::transform(shape, dims.begin(), [](std::int64_t size) { return size < 0 ? Dim() : Dim(size); });
    return dims;
}

Shape sizesOf(const Dims& dims)
{
    Shape shape(dims.size());
    std::ranges::transform(dims, shape.begin(), &Dim::integer);
    return shape;
}

} // namespace tomo::ops
