#include "core/operators/kinds/Entries.h"

#include "core/tensor/Elements.h"

namespace tomo::ops {
namespace {

Dim valueAt(const Fact& fact, const Shape& index)
{
    std::int64_t flat = 0;
    for (std::size_t axis = 0; axis < fact.shape->size(); ++axis) {
        const std::int64_t size = (*fact.shape)[axis].integer();
        flat = flat * size + (size == 1 ? 0 : index[index.size() - fact.shape->size() + axis]);
    }
    return fact.values.empty() ? Dim() : fact.values[flat];
}

/// Calls `compute` with the operands' values at each index of a small result.
void computeEach(Operation& op, const std::function<Dim(const Dims&)>& compute)
{
    Fact& result = op.out();
    const double count = result.count().number();
    if (!(count >= 1 && count <= maxFollowedValues))
        return;
    std::vector<Fact> operands;
    for (std::size_t position = 0; position < op.operands().size(); ++position) {
        operands.push_back(op.valuedAt(position));
        if (!operands.back().isComplete() || operands[0].values.empty()
            || broadcast(*result.shape, *operands.back().shape) != result.shape)
            return;
    }
    const Shape shape = sizesOf(*result.shape);
    Shape index(shape.size());
    Dims values(operands.size());
    do {
        std::ranges::transform(operands, values.begin(), [&](const Fact& fact) { return valueAt(fact, index); });
        const Dim value = compute(values);
        const bool isSingle = result.element == ElementType::Float32 && std::abs(value.number()) < 1e38;
        result.values.push_back(!value.isKnown()                ? value
                                    : isInteger(result.element) ? Dim(std::trunc(value.number()))
                                    : isSingle                  ? Dim(static_cast<float>(value.number()))
                                                                : value);
    } while (advance(index, shape));
}

/// Not the scales and zero points that some formats put between the operands.
bool isBroadcast(Operation::Name role)
{
    return !role.ends_with("_scale") && !role.ends_with("_zero_point");
}

bool broadcastOperands(Operation& op)
{
    std::optional<Dims> shape;
    const auto roleAt = [&](std::size_t position) {
        const Role* role = op.binding().inputs.at(position, op.operands().size());
        return role ? role->name : Operation::Name("input");
    };
    for (std::size_t position = 0; position < op.operands().size(); ++position) {
        const Fact* operand = op.operands()[position];
        if (position > 0 && !isBroadcast(roleAt(position)))
            continue;
        if (!operand || !operand->shape)
            return false;
        auto both = shape ? broadcast(*shape, *operand->shape) : operand->shape;
        if (!both) {
            op.mismatch(roleAt(0), {op.operands()[0]->element, shape}, roleAt(position), *operand);
            return false;
        }
        shape = std::move(both);
    }
    op.out().shape = std::move(shape);
    return op.out().shape.has_value();
}

void divisionRule(Operation& op)
{
    const bool isWhole = isInteger(op.out().element);
    if (broadcastOperands(op) && op.operands().size() == 2) {
        computeEach(op, [&](const Dims& values) {
            if (values[0].isKnown() && values[1].isKnown())
                return values[1].is(0) ? Dim() : Dim(values[0].number() / values[1].number());
            const Dim quotient = values[0] / values[1];
            return isWhole || (quotient * values[1]).sameAs(values[0]) ? quotient : Dim();
        });
    }
}

void selectionRule(Operation& op)
{
    op.sameElement("x", "y");
    // A condition of one dimension may choose whole rows.
    if (op.flag("by_rows"))
        op.out().shape = op.in("x").count().is(1) && !op.in("y").count().is(1) ? op.in("y").shape : op.in("x").shape;
    else if (broadcastOperands(op) && op.operands().size() == 3)
        computeEach(op,
                    [](const Dims& values) { return values[0].isKnown() ? values[values[0].is(0) ? 2 : 1] : Dim(); });
}

void biasRule(Operation& op)
{
    likeInput(op);
    if (const Dims* input = op.shape("input", 1); input && op.isGiven("layout"))
        oneOrEach(op, "bias", isChannelsLast(op) || input->size() == 1 ? input->back() : (*input)[1], "input");
}

Dim equalValue(Dim x, Dim y)
{
    const Dim difference = x - y;
    if (difference.isKnown())
        return difference.is(0);
    return (x.isNeverNegative() && y.isNegative()) || (y.isNeverNegative() && x.isNegative()) ? Dim(0) : Dim();
}

Dim lessValue(Dim x, Dim y)
{
    const Dim difference = x - y;
    return difference.isKnown() ? Dim(difference.isNegative()) : difference.isNeverNegative() ? Dim(0) : Dim();
}

Dim largerValue(Dim x, Dim y)
{
    return (x - y).isNeverNegative() ? x : (y - x).isNeverNegative() ? y : Dim();
}

Dim smallerValue(Dim x, Dim y)
{
    return (x - y).isNeverNegative() ? y : (y - x).isNeverNegative() ? x : Dim();
}

/// A formula stands for a whole number.
Dim roundedValue(Dim x, double rounded)
{
    return x.isFormula() ? x : Dim(rounded);
}

} // namespace

std::optional<Dims> broadcast(const Dims& first, const Dims& second)
{
    Dims both = first.size() >= second.size() ? first : second;
    const Dims& shorter = first.size() >= second.size() ? second : first;
    for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
        Dim& own = both[both.size() - shorter.size() + axis];
        const Dim other = shorter[axis];
        if (other.is(1) || own == other)
            continue;
        if (!own.is(1) && own.differsFrom(other))
            return std::nullopt;
        own = own.is(1) || other.isKnown() ? other : own.isKnown() ? own : Dim();
    }
    return both;
}

void elementWise(Operation& op)
{
    const auto value = op.kind().value;
    if (!broadcastOperands(op) || !value)
        return;
    computeEach(op, [&](const Dims& values) {
        Dim all = values.size() == 1 ? value(values[0], values[0]) : values[0];
        for (std::size_t position = 1; position < values.size(); ++position)
            all = value(all, values[position]);
        return all;
    });
    // An activation that is fused into the operator would change them.
    if (!op.out().values.empty() && !QStringList{"", "none"}.contains(op.word("activation")))
        op.out().values.clear();
}

void oneOrEach(Operation& op, Operation::Name role, Dim count, Operation::Name otherRole)
{
    if (const Dim own = op.in(role).count(); !own.is(1) && !own.is(0))
        op.agree(own, count, role, otherRole);
}

Entries arithmeticKinds()
{
    using ValueRule = Dim (*)(Dim, Dim);
    constexpr auto category = Category::Arithmetic;
    constexpr const char* adds = QT_TRANSLATE_NOOP("tomo::Text", "Adds, element by element.");
    constexpr const char* divides =
        QT_TRANSLATE_NOOP("tomo::Text", "Divides, element by element, for a quotient or a remainder.");
    constexpr const char* powers = QT_TRANSLATE_NOOP("tomo::Text", "Takes a power or a root of each element.");
    constexpr const char* function =
        QT_TRANSLATE_NOOP("tomo::Text", "Applies the mathematical function of this name to each element.");
    constexpr const char* rounds = QT_TRANSLATE_NOOP("tomo::Text", "Rounds to whole numbers.");
    constexpr const char* extreme =
        QT_TRANSLATE_NOOP("tomo::Text", "Keeps the larger or the smaller value, element by element.");
    constexpr const char* compares = QT_TRANSLATE_NOOP("tomo::Text", "Compares, element by element.");
    constexpr const char* logical = QT_TRANSLATE_NOOP("tomo::Text", "Applies a logical operation to each element.");
    constexpr const char* combines = QT_TRANSLATE_NOOP("tomo::Text", "Combines its inputs element by element.");
    constexpr const char* chooses = QT_TRANSLATE_NOOP("tomo::Text", "Chooses elements by a condition.");
    const auto unary = [](std::string_view names, const char* description, ValueRule value = nullptr,
                          std::string_view outputs = "output") {
        return Kind{.name = names,
                    .category = category,
                    .description = description,
                    .outputs = outputs,
                    .rule = value ? elementWise : likeInput,
                    .value = value};
    };
    const auto binary = [](std::string_view names, const char* description, ValueRule value = nullptr,
                           std::string_view outputs = "output") {
        return Kind{names, category, description, "x y", outputs, "activation", elementWise, nullptr, value};
    };
    const auto comparison = [&](std::string_view name, ValueRule value) {
        return binary(name, compares, value, "output:bool");
    };
    return {
        binary("add", adds, [](Dim x, Dim y) { return x + y; }),
        {.name = "add_n",
         .category = category,
         .description = adds,
         .inputs = "input*",
         .rule =
             [](Operation& op) {
                 if (op.in("input").form == Fact::Form::Tuple)
                     op.out() = commonPart(op.in("input")).withoutValues();
                 else
                     elementWise(op);
             },
         .family = "add"},
        {.name = "bias_add",
         .category = category,
         .description = adds,
         .inputs = "input bias",
         .attributes = "layout",
         .rule = biasRule,
         .family = "add"},
        binary("sub", QT_TRANSLATE_NOOP("tomo::Text", "Subtracts, element by element."),
               [](Dim x, Dim y) { return x - y; }),
        binary("mul", QT_TRANSLATE_NOOP("tomo::Text", "Multiplies, element by element."),
               [](Dim x, Dim y) { return x * y; }),
        {"div", category, divides, "x y", "output", "activation", divisionRule},
        binary("floor_div", divides, [](Dim x, Dim y) { return x / y; }),
        binary("floor_mod", divides, [](Dim x, Dim y) { return x - x / y * y; }),
        // Formats differ on the sign of a remainder.
        binary("mod", divides,
               [](Dim x, Dim y) { return x.isNeverNegative() && y.isNeverNegative() ? x - x / y * y : Dim(); }),
        unary("reciprocal", divides, [](Dim x, Dim) { return x.is(0) ? Dim() : Dim(1 / x.number()); }),
        binary("pow", powers,
               [](Dim x, Dim y) { return x.isKnown() && y.isKnown() ? Dim(std::pow(x.number(), y.number())) : Dim(); }),
        binary("squared_difference", powers),
        unary("square", powers, [](Dim x, Dim) { return x * x; }),
        unary("sqrt", powers, [](Dim x, Dim) { return Dim(std::sqrt(x.number())); }),
        unary("rsqrt cbrt power", powers),
        unary("exp expm1 log log1p sin cos tan asin acos atan sinh cosh asinh acosh atanh erf sign conj", function),
        unary("abs", function, [](Dim x, Dim) { return x.isNeverNegative() ? x : Dim(std::abs(x.number())); }),
        unary("neg", function, [](Dim x, Dim) { return x * -1; }),
        unary("real imag complex_abs", function, nullptr, "output:stored"),
        binary("atan2", function),
        unary("floor", rounds, [](Dim x, Dim) { return roundedValue(x, std::floor(x.number())); }),
        unary("ceil", rounds, [](Dim x, Dim) { return roundedValue(x, std::ceil(x.number())); }),
        unary("round", rounds, [](Dim x, Dim) { return roundedValue(x, std::nearbyint(x.number())); }),
        {"maximum", category, extreme, "input*", "output", "", elementWise, nullptr, largerValue},
        {"minimum", category, extreme, "input*", "output", "", elementWise, nullptr, smallerValue},
        {"eltwise mean_n fused_mul_add axpy", category, combines, "input*", "output", "", elementWise},
        unary("adds muls", combines),
        comparison("equal", equalValue),
        comparison("not_equal", [](Dim x, Dim y) { return 1 - equalValue(x, y); }),
        comparison("less", lessValue),
        comparison("greater", [](Dim x, Dim y) { return lessValue(y, x); }),
        comparison("less_equal", [](Dim x, Dim y) { return 1 - lessValue(y, x); }),
        comparison("greater_equal", [](Dim x, Dim y) { return 1 - lessValue(x, y); }),
        comparison("compare", nullptr),
        unary("is_nan is_inf is_finite", compares, nullptr, "output:bool"),
        unary("bucketize", compares, nullptr, "output:int32"),
        binary("logical_and", logical, [](Dim x, Dim y) { return x * y; }),
        binary("logical_or", logical, [](Dim x, Dim y) { return 1 - (1 - x) * (1 - y); }),
        binary("logical_xor", logical, [](Dim x, Dim y) { return (x - y) * (x - y); }),
        unary("logical_not", logical, [](Dim x, Dim) { return 1 - x; }),
        binary("bitwise_and bitwise_or bitwise_xor bit_shift left_shift right_shift", logical),
        unary("bitwise_not", logical),
        {"select", Category::Data, chooses, "condition x y", "output:x", "by_rows", selectionRule},
        {"general_select", Category::Data, chooses, "input*"},
        {"fused_eltwise", category, combines, "input*", "output*"},
        {"masked_fill", Category::Data, chooses, "input mask value", "output", "", elementWise},
        {"rope", category,
         QT_TRANSLATE_NOOP("tomo::Text", "Rotates pairs of features by an angle that depends on the position."),
         "input sin_table? cos_table?", "output", "", likeInput},
    };
}

} // namespace tomo::ops
