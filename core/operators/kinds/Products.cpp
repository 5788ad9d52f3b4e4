#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void denseRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const Dims* weights = op.shape("weights", 2);
    if (!input || !weights)
        return;
    const Dim units = weights->front();
    const Dim length = product(part(*weights, 1));
    oneOrEach(op, "bias", units, "weights");
    if (op.flag("keep_dims") && !input->empty()) {
        op.agree(input->back(), length, "input", "weights");
        return op.yield(replaced(*input, input->size() - 1, units));
    }
    if (op.flag("has_axis")) {
        if (const auto axis = op.axis("axis", 1, input->size()))
            op.yield(joined(part(*input, 0, *axis), {units}));
        return;
    }
    const Dim rows = product(*input) / length;
    op.agree(rows * length, product(*input), "input", "weights");
    op.yield({rows, units});
}

void matrixProductRule(Operation& op)
{
    const Dims* x = op.shape("x", 1);
    const Dims* y = op.shape("y", 1);
    if (!x || !y)
        return;
    Dims left = x->size() == 1 ? joined({1}, *x) : *x;
    Dims right = y->size() == 1 ? joined(*y, {1}) : *y;
    if (x->size() > 1 && op.flag("transpose_x"))
        std::swap(left.back(), left[left.size() - 2]);
    if (y->size() > 1 && op.flag("transpose_y"))
        std::swap(right.back(), right[right.size() - 2]);
    const Dim length = op.agree(left.back(), right[right.size() - 2], "x", "y");
    auto shape = broadcast(part(left, 0, left.size() - 2), part(right, 0, right.size() - 2));
    if (!shape)
        return op.mismatch("x", "y");
    if (x->size() > 1)
        shape->push_back(left[left.size() - 2]);
    if (y->size() > 1)
        shape->push_back(right.back());
    if (const Dims* bias = op.shape("bias"); bias && !broadcast(*shape, *bias))
        op.mismatch("bias", "y");
    op.macs = product(*shape) * length;
    op.yield(*shape);
}

/// K of an M×K by K×N product, from the three counts. That holds whichever operands are transposed.
Dim innerLength(Dim left, Dim right, Dim result)
{
    const Dim length = std::round(std::sqrt(left.number() * right.number() / result.number()));
    const bool fits = (left / length * length).sameAs(left) && (left / length * (right / length)).sameAs(result);
    return fits ? length : Dim();
}

/// By the shapes alone, because a compiler's fused nodes have lost their attributes.
Dim productMacs(const Fact& left, const Fact& right, const Fact& result)
{
    const auto matrix = [](const Fact& fact) {
        return fact.shape && fact.shape->size() >= 2 ? product(part(*fact.shape, fact.shape->size() - 2)) : Dim();
    };
    const Dim length = innerLength(matrix(left), matrix(right), matrix(result));
    return result.count() * (length.isKnown() ? length : innerLength(left.count(), right.count(), result.count()));
}

Dim denseMacs(Operation& op)
{
    return op.out().count() * innerLength(op.in("input").count(), op.in("weights").count(), op.out().count());
}

void packedProductRule(Operation& op)
{
    if (const Dims* input = op.shape("input", 1)) {
        op.agree(input->back(), op.number("length"), "input", "length");
        op.yield(replaced(*input, input->size() - 1, op.number("units")));
        op.macs = op.out().count() * input->back();
    }
}

/// Each row is multiplied by the matrices that its indices choose.
void groupedProductRule(Operation& op)
{
    const Dims* input = op.shape("input", 2, 2);
    const Dims* weights = op.shape("weights", 3, 3);
    if (const Dims* indices = op.shape("indices", 2, 2); input && weights && indices) {
        op.yield(joined(*indices, {(*weights)[op.flag("transpose_y") ? 1 : 2]}));
        op.macs = op.out().count() * input->back();
    }
}

void einsumRule(Operation& op)
{
    const Value stored = op.attribute("equation");
    const QString equation =
        QString(stored.get<QString>() ? *stored.get<QString>() : QString()).remove(' ').replace("...", ".");
    const QStringList terms = equation.section("->", 0, 0).split(',');
    const std::vector<Fact> operands = op.all("input");
    if (terms.size() != std::ssize(operands))
        return op.impossible("equation");
    std::map<QChar, Dims> sizes;
    for (qsizetype index = 0; index < terms.size(); ++index) {
        const auto& shape = operands[index].shape;
        if (!shape)
            return;
        const qsizetype spare = std::ssize(*shape) - terms[index].size();
        if (terms[index].count('.') > 1 || (terms[index].contains('.') ? spare < -1 : spare != 0))
            return op.mismatch("input", "equation");
        std::size_t axis = 0;
        for (const QChar letter : terms[index]) {
            const std::size_t width = letter == '.' ? spare + 1 : 1;
            const auto both = broadcast(sizes[letter], part(*shape, axis, axis + width));
            if (!both)
                return op.mismatch("input", "equation");
            sizes[letter] = *both;
            axis += width;
        }
    }
    QString letters = equation.section("->", 1);
    Dim work = 1;
    for (const auto& [letter, dims] : sizes) {
        if (!equation.contains("->") && (letter == '.' || equation.count(letter) == 1))
            letters += letter;
        work = work * product(dims);
    }
    Dims shape;
    for (const QChar letter : letters.left(maxRank + 1))
        shape = joined(shape, sizes[letter]);
    op.yield(shape);
    // The work of three or more operands depends on the order that the runtime chooses.
    op.macs = operands.size() == 1 ? Dim(0) : operands.size() == 2 ? work : Dim();
}

void generalProductRule(Operation& op)
{
    const Dims* x = op.shape("x");
    const Dims* y = op.shape("y");
    if (!x || !y)
        return;
    const auto chosen = [&](const Dims& dims, Operation::Name batch, Operation::Name summed, Dims& batches) {
        const auto isBatch = op.axes(batch, dims.size());
        const auto isSummed = op.axes(summed, dims.size());
        Dims free;
        for (std::size_t axis = 0; isBatch && isSummed && axis < dims.size(); ++axis) {
            if (!(*isSummed)[axis])
                ((*isBatch)[axis] ? batches : free).push_back(dims[axis]);
        }
        return free;
    };
    Dims batches;
    Dims again;
    const Dims rows = chosen(*x, "x_batch_axes", "x_summed_axes", batches);
    const Dims columns = chosen(*y, "y_batch_axes", "y_summed_axes", again);
    op.yield(joined(joined(batches, rows), columns));
    op.macs = product(*x) * product(columns);
}

} // namespace

Entries productKinds()
{
    constexpr auto category = Category::Layer;
    constexpr const char* byWeights =
        QT_TRANSLATE_NOOP("tomo::Text", "Multiplies by a weight matrix and may add a bias.");
    constexpr const char* matrices =
        QT_TRANSLATE_NOOP("tomo::Text", "Multiplies two matrices, or two batches of them.");
    constexpr auto macs = [](Operation& op) { return productMacs(op.in("x"), op.in("y"), op.out()); };
    const auto product = [](Kind kind) {
        kind.family = "matmul";
        return kind;
    };
    return {
        product({"dense", category, byWeights, "input weights bias?", "output", "keep_dims has_axis axis activation",
                 denseRule, denseMacs}),
        product({"gemm", category, byWeights, "x y bias?", "output", "transpose_x transpose_y alpha beta",
                 matrixProductRule, macs}),
        product({"matmul", category, matrices, "x y bias?", "output", "transpose_x transpose_y activation",
                 matrixProductRule, macs}),
        product({"packed_dense", category, byWeights, "input weights scales? zero_points? groups? bias?", "output",
                 "length units", packedProductRule, unknownMacs}),
        product({"fused_dense", category, byWeights, "input*", "output", "", nullptr, unknownMacs}),
        product({"grouped_matmul", category, matrices, "input weights indices bias?", "output", "transpose_y",
                 groupedProductRule, unknownMacs}),
        product({"dot_general", category, matrices, "x y", "output",
                 "x_batch_axes x_summed_axes y_batch_axes y_summed_axes", generalProductRule, unknownMacs}),
        {"einsum", category, QT_TRANSLATE_NOOP("tomo::Text", "Sums products over the axes that an equation names."),
         "input*", "output", "equation", einsumRule, unknownMacs},
        {"determinant", Category::Reduction, nullptr, "input", "output", "",
         [](Operation& op) {
             if (const Dims* input = op.shape("input", 2))
                 op.yield(part(*input, 0, input->size() - 2));
         }},
    };
}

} // namespace tomo::ops
