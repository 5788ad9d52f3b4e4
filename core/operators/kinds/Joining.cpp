#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

/// The shape that the operands share, apart from one axis that is summed.
std::optional<Dims> sharedShape(Operation& op, const std::vector<Fact>& operands, std::optional<std::size_t> summed)
{
    std::optional<Dims> shape;
    const Fact* first = nullptr;
    bool isOpen = false;
    for (const Fact& operand : operands) {
        isOpen = isOpen || !operand.shape;
        if (!operand.shape)
            continue;
        if (!first) {
            first = &operand;
            shape = operand.shape;
            continue;
        }
        bool fits = shape->size() == operand.shape->size();
        for (std::size_t axis = 0; fits && axis < shape->size(); ++axis) {
            const Dim size = (*operand.shape)[axis];
            Dim& own = (*shape)[axis];
            fits = axis == summed || !own.differsFrom(size);
            own = axis == summed ? own + size : size.isKnown() || own.isUnknown() ? size : own;
        }
        if (!fits) {
            // Some runtimes pass over an empty operand of any shape.
            if (!operand.count().is(0) && !first->count().is(0))
                op.mismatch("input", *first, "input", operand);
            return std::nullopt;
        }
    }
    if (shape && isOpen && summed)
        (*shape)[*summed] = {};
    return shape;
}

void joinValues(Operation& op, const std::vector<Fact>& operands, std::size_t axis)
{
    Fact& result = op.out();
    if (!(result.count().number() <= maxFollowedValues) || result.count().is(0)
        || !std::ranges::all_of(operands, &Fact::isComplete))
        return;
    const std::int64_t rows = product(part(*result.shape, 0, axis)).integer();
    for (std::int64_t row = 0; row < rows; ++row) {
        for (const Fact& operand : operands) {
            const std::int64_t length = operand.count().integer() / rows;
            for (std::int64_t index = row * length; index < (row + 1) * length; ++index)
                result.values.push_back(operand.values.empty() ? Dim() : operand.values[index]);
        }
    }
}

void joinRule(Operation& op, bool addsAxis)
{
    std::vector<Fact> operands = op.all("input");
    const bool isOpen = op.in("input").form == Fact::Form::Sequence;
    if (isOpen)
        operands = {commonPart(op.in("input")), {}};
    const auto ranked = std::ranges::find_if(operands, [](const Fact& fact) { return fact.shape.has_value(); });
    if (ranked == operands.end())
        return;
    const auto axis = op.axis("axis", 0, std::max<std::size_t>(1, ranked->shape->size() + (addsAxis ? 1 : 0)));
    if (!axis || (!addsAxis && ranked->shape->empty()))
        return;
    if (const auto shape = sharedShape(op, operands, addsAxis ? std::nullopt : axis)) {
        op.yield(addsAxis ? inserted(*shape, *axis, {isOpen ? Dim() : Dim(operands.size())}) : *shape);
        joinValues(op, operands, *axis);
    }
}

void splitRule(Operation& op)
{
    if (op.isGiven("parts") && !op.expectResults(op.number("parts")))
        return op.impossible("parts");
    const Dims* input = op.shape("input", 1);
    const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt;
    if (!axis)
        return;
    const Dim whole = (*input)[*axis];
    const std::size_t count = op.resultCount();
    Dims sizes = op.list("sizes").value_or(Dims(op.isGiven("sizes") ? count : 0));
    if (sizes.empty() && count > 0) {
        const Dim each = op.flag("uneven") ? ceilDiv(whole, count) : whole / count;
        sizes.assign(count, each);
        if (op.flag("uneven"))
            sizes.back() = whole - each * (count - 1);
    }
    if (sizes.size() != count)
        return op.impossible("sizes");
    Dim sum = 0;
    for (const Dim size : sizes)
        sum = sum + (size.is(-1) ? 0 : size);
    if (const auto open = std::ranges::find(sizes, Dim(-1)); open != sizes.end())
        *open = whole - sum;
    else
        op.agree(sum, whole, "input", op.isGiven("sizes") ? "sizes" : "parts");
    Dim first = 0;
    for (std::size_t position = 0; position < count; first = first + sizes[position++]) {
        if (sizes[position].isNegative())
            return op.mismatch("input", "sizes");
        op.yield(replaced(*input, *axis, sizes[position]), position);
        op.carry("input", [&](Shape& index) { index[*axis] = (first + index[*axis]).integer(); }, position);
    }
}

void unstackRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt;
    if (!axis)
        return;
    const Dim count = op.agree((*input)[*axis], op.number("parts"), "input", "parts");
    if (!op.expectResults(count))
        return op.mismatch("input", "parts");
    for (std::size_t position = 0; position < op.resultCount(); ++position) {
        op.yield(without(*input, *axis), position);
        op.carry(
            "input",
            [&](Shape& index) {
                index.insert(index.begin() + static_cast<std::ptrdiff_t>(*axis), static_cast<std::int64_t>(position));
            },
            position);
    }
}

void carryRepeated(Operation& op, const Dims& input)
{
    op.carry("input", [&](Shape& index) {
        index.erase(index.begin(), index.end() - std::ssize(input));
        for (std::size_t axis = 0; axis < index.size(); ++axis)
            index[axis] %= std::max<std::int64_t>(1, input[axis].integer());
    });
}

void tileRule(Operation& op)
{
    const Dims* input = op.shape("input");
    if (!input)
        return;
    const Dims repeats = op.list("repeats").value_or(Dims(input->size()));
    if (std::ranges::any_of(repeats, &Dim::isNegative) || (repeats.size() != input->size() && !op.flag("aligns_ranks")))
        return op.mismatch("input", "repeats");
    Dims shape = joined(Dims(repeats.size() - std::min(repeats.size(), input->size()), 1), *input);
    for (std::size_t index = 0; index < repeats.size(); ++index) {
        Dim& size = shape[shape.size() - repeats.size() + index];
        size = size * repeats[index];
    }
    op.yield(shape);
    carryRepeated(op, *input);
}

void expandRule(Operation& op)
{
    const Dims* input = op.shape("input");
    auto target = op.list("shape");
    if (!input || !target)
        return;
    std::ranges::replace(*target, Dim(-1), Dim(1));
    const auto shape = broadcast(*input, *target);
    if (!shape)
        return op.mismatch("input", "shape");
    op.yield(*shape);
    carryRepeated(op, *input);
}

} // namespace

Entries joiningKinds()
{
    constexpr auto category = Category::Data;
    constexpr const char* joins = QT_TRANSLATE_NOOP("tomo::Text", "Joins tensors along an axis.");
    constexpr const char* cuts = QT_TRANSLATE_NOOP("tomo::Text", "Cuts a tensor into parts along an axis.");
    constexpr const char* repeats = QT_TRANSLATE_NOOP("tomo::Text", "Repeats a tensor to fill a larger shape.");
    return {
        {"concat", category, joins, "input*", "output", "axis new_axis activation",
         [](Operation& op) { joinRule(op, op.flag("new_axis")); }},
        {"stack", category, joins, "input*", "output", "axis parts",
         [](Operation& op) {
             if (op.number("parts").differsFrom(op.operands().size()))
                 op.impossible("parts");
             joinRule(op, true);
         }},
        {.name = "split",
         .category = category,
         .description = cuts,
         .inputs = "input sizes?",
         .outputs = "output*",
         .attributes = "axis sizes parts uneven",
         .rule = splitRule,
         .spellsShape = "sizes"},
        {"unstack", category, cuts, "input", "output*", "axis parts", unstackRule},
        {"tile", category, repeats, "input repeats", "output", "repeats aligns_ranks", tileRule},
        {.name = "expand",
         .category = category,
         .description = repeats,
         .inputs = "input shape",
         .attributes = "shape",
         .rule = expandRule,
         .spellsShape = "shape"},
    };
}

} // namespace tomo::ops
