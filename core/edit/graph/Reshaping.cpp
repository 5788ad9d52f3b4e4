#include "core/edit/graph/Reshaping.h"

#include <QtNumeric>

namespace tomo::graph {
namespace {

/// The axis of `result` in which an axis of the operand begins, given its size and the product of those before it.
std::size_t axisAt(const Shape& result, std::size_t firstFree, std::int64_t before, std::int64_t size)
{
    std::int64_t product = 1;
    for (std::size_t axis = 0; axis < result.size(); ++axis) {
        const bool isTwin = size == 1 && result[axis] == 1 && product == before && axis >= firstFree;
        product *= result[axis];
        if (isTwin || product > before)
            return axis;
    }
    return result.size() - 1;
}

/// An axis that holds several resized axes of the model's input is split into these again, from `axis` on.
bool spread(Shape& next, const Shape& result, std::size_t axis, std::int64_t from, std::int64_t to,
            const Resized& input)
{
    std::vector<std::size_t> changed;
    for (std::size_t each = 0; each < input.from.size(); ++each) {
        if (input.from[each] != input.to[each])
            changed.push_back(each);
    }
    for (const std::size_t each : changed) {
        if (scaledSize(from, input.from[each], input.to[each]) == to) {
            // Rows and columns grow alike, so only the batch can be told by its factor.
            const bool isBatch = each == 0 && axis > 0 && result[0] == input.from[0] && next[0] == result[0];
            const std::size_t target = isBatch ? 0 : axis;
            next[target] = scaledSize(next[target], from, to).value_or(0);
            return next[target] != 0;
        }
    }
    for (const std::size_t each : changed) {
        if (each == 0 && next[0] != result[0])
            continue;
        const std::size_t target = each == 0 ? 0 : axis++;
        if (target >= next.size())
            return false;
        next[target] = scaledSize(next[target], input.from[each], input.to[each]).value_or(0);
    }
    return true;
}

} // namespace

std::optional<std::int64_t> scaledSize(std::int64_t size, std::int64_t from, std::int64_t to)
{
    if (size < 0 || to < 0)
        return -1;
    std::int64_t product = 0;
    if (from <= 0 || qMulOverflow(size, to, &product) || product % from != 0)
        return std::nullopt;
    return product / from;
}

std::optional<Shape> reshapedLike(const Shape& result, const Resized& operand, const Resized& input)
{
    if (result.empty() || elementCount(result).value_or(0) == 0 || elementCount(result) != elementCount(operand.from))
        return std::nullopt;
    Shape next = result;
    std::int64_t before = 1;
    std::size_t firstFree = 0;
    for (std::size_t each = 0; each < operand.from.size(); before *= operand.from[each++]) {
        const std::int64_t from = operand.from[each];
        const std::size_t axis = axisAt(result, firstFree, before, from);
        if (from == result[axis])
            firstFree = axis + 1;
        if (from == operand.to[each])
            continue;
        if (from > result[axis] && input.from.size() == input.to.size()) {
            if (!spread(next, result, axis, from, operand.to[each], input))
                return std::nullopt;
        } else {
            next[axis] = scaledSize(next[axis], from, operand.to[each]).value_or(0);
        }
    }
    return elementCount(next) == elementCount(operand.to) ? std::optional(next) : std::nullopt;
}

} // namespace tomo::graph
