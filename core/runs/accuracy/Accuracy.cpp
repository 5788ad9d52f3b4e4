#include "core/runs/accuracy/Accuracy.h"

#include "core/operators/NodeOrder.h"
#include "core/runs/accuracy/Causes.h"
#include "core/tensor/Elements.h"
#include "core/tensor/Statistics.h"
#include "core/text/ItemText.h"

namespace tomo {
namespace {

/// A node whose result is this many times as far off as its operands has made the error itself.
constexpr double jumpFactor = 3;

/// The reference in each order that could be the tested one's.
Result<std::vector<ValuePair>> waysToCompare(const Values& tested, const Values& reference, const TensorPair& pair)
{
    if (pair.reference == TensorId::None)
        return failure(Text::tr("The reference has no such result."));
    if (!reference.has(pair.reference))
        return failure(Text::tr("The reference has no values for it."));
    const auto own = tested.real(pair.tested);
    const auto other = reference.real(pair.reference);
    if (!own || !other)
        return failure(own ? other.error() : own.error());
    if (!own->isNumeric() || !other->isNumeric())
        return failure(Text::tr("Strings have no numeric error."));
    if (!own->isLogical() || !other->isLogical())
        return failure(own->isLogical() ? other->whyStored() : own->whyStored());
    if (isInteger(own->element()) != isInteger(other->element()) && own->element() != ElementType::Bool
        && other->element() != ElementType::Bool)
        return failure(Text::tr("One side holds integers whose scale is not known."));
    std::vector<ValuePair> ways;
    for (TensorValues& aligned : alignedTo(*other, own->shape()))
        ways.push_back({std::move(aligned), *own});
    // A raw dump may be flat, and a compiler may have merged axes.
    if (ways.empty() && own->count() == other->count() && own->shape().size() != other->shape().size())
        ways.push_back({*other, *own});
    if (ways.empty())
        return failure(Text::tr("The shapes %1 and %2 cannot be compared value by value.")
                           .arg(shapeText(own->shape()), shapeText(other->shape())));
    if (tested.model != reference.model && tested.model->formatId == reference.model->formatId)
        ways.erase(ways.begin() + 1, ways.end());
    return ways;
}

void linkRows(Accuracy& accuracy)
{
    const Model& model = accuracy.model();
    std::vector<std::optional<std::size_t>> nearest(model.tensors.size());
    std::vector<std::optional<std::size_t>> rowOf(model.tensors.size());
    for (std::size_t row = 0; row < accuracy.rows.size(); ++row)
        rowOf[indexOf(accuracy.rows[row].pair.tested)] = row;
    for (const NodeId node : dependencyOrder(model).nodes) {
        std::optional<std::size_t> worst;
        for (const Port& port : model[node].inputs()) {
            const auto row = port.tensor == TensorId::None ? std::nullopt : nearest[indexOf(port.tensor)];
            if (row && (!worst || accuracy.rows[*row].distance() > accuracy.rows[*worst].distance()))
                worst = row;
        }
        for (const Port& port : model[node].outputs()) {
            if (port.tensor == TensorId::None)
                continue;
            const auto own = rowOf[indexOf(port.tensor)];
            if (own && worst < own)
                accuracy.rows[*own].before = worst;
            nearest[indexOf(port.tensor)] = own ? own : worst;
        }
    }
}

/// An inferred pair whose error reaches no later result is no pair.
void dropFalsePairs(Accuracy& accuracy)
{
    const Model& model = accuracy.model();
    std::vector<double> worstFrom(model.tensors.size(), NAN);
    std::vector<const TensorError*> rowOf(model.tensors.size());
    for (const TensorError& row : accuracy.rows)
        rowOf[indexOf(row.pair.tested)] = &row;
    const std::vector<NodeId> order = dependencyOrder(model).nodes;
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        double worst = NAN;
        for (const Port& port : model[*node].outputs()) {
            if (port.tensor == TensorId::None)
                continue;
            const TensorError*& row = rowOf[indexOf(port.tensor)];
            const double after = worstFrom[indexOf(port.tensor)];
            if (row && row->pair.isInferred && row->distance() > accuracy.tolerance
                && after < std::min(accuracy.tolerance, row->distance() / 10)) {
                accuracy.skipped.push_back(
                    {port.tensor,
                     Text::tr("Its reference is inferred, and differs although the results after it agree.")});
                row = nullptr;
            }
            worst = std::fmax(std::fmax(worst, after), row ? row->distance() : NAN);
        }
        for (const Port& port : model[*node].inputs()) {
            if (port.tensor != TensorId::None)
                worstFrom[indexOf(port.tensor)] = std::fmax(worstFrom[indexOf(port.tensor)], worst);
        }
    }
    std::erase_if(accuracy.rows, [&](const TensorError& row) { return !rowOf[indexOf(row.pair.tested)]; });
}

void findFirstBad(Accuracy& accuracy, bool isQuantized, Progress& progress)
{
    const std::vector<TensorError>& rows = accuracy.rows;
    const auto bad =
        std::ranges::find_if(rows, [&](const TensorError& row) { return row.distance() > accuracy.tolerance; });
    if (bad == rows.end())
        return;
    const auto jumps = [&](std::size_t row, double factor) {
        return !rows[row].before || rows[row].distance() >= factor * rows[*rows[row].before].distance();
    };
    accuracy.firstBad = bad - rows.begin();
    accuracy.isJump = jumps(*accuracy.firstBad, jumpFactor);
    // One huge channel keeps the figure of a whole tensor low while all its other channels are lost.
    if (bad->before && hidesLostChannels(accuracy, rows[*bad->before], progress)) {
        accuracy.firstBad = bad->before;
        accuracy.isJump = true;
    }
    // An error may jump to just below the tolerance, and cross it later.
    const double notable = accuracy.tolerance / (isQuantized ? 2 : 5);
    for (auto row = bad->before; !accuracy.isJump && row && rows[*row].distance() >= notable; row = rows[*row].before) {
        if (jumps(*row, 2 * jumpFactor)) {
            accuracy.firstBad = row;
            accuracy.isJump = true;
        }
    }
}

} // namespace

Result<Accuracy> compareValues(const ValuesPtr& tested, const ValuesPtr& reference, std::optional<double> tolerance,
                               Progress& progress)
{
    const auto pairs = pairTensors(*tested, reference->model, progress);
    if (!pairs)
        return failure(pairs.error());
    Accuracy accuracy{.tested = tested, .reference = reference, .notes = tested->notes + reference->notes};
    accuracy.notes.removeDuplicates();
    std::vector<ValuePair> likeliest;
    std::vector<std::vector<ValuePair>> others;
    bool isQuantized = false;
    for (const TensorPair& pair : *pairs) {
        const auto ways = waysToCompare(*tested, *reference, pair);
        if (!ways) {
            accuracy.skipped.push_back({pair.tested, ways.error().message});
            continue;
        }
        accuracy.rows.push_back({pair, likeliest.emplace_back(ways->front())});
        others.emplace_back(ways->begin() + 1, ways->end());
        isQuantized |= ways->front().tested.isDequantized() || ways->front().reference.isDequantized();
    }
    if (accuracy.rows.empty()) {
        const QString none = Text::tr("The two sides have no result in common that can be compared.");
        return failure(accuracy.skipped.empty() ? none
                                                : none + ' ' + tested->model->nameOf(accuracy.skipped[0].tensor) + ": "
                               + accuracy.skipped[0].reason,
                       "no-match");
    }
    accuracy.tolerance = tolerance.value_or(isQuantized ? quantizedTolerance : floatTolerance);

    const std::vector<ErrorSums> sums = errorSumsOf(likeliest, progress);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        TensorError& row = accuracy.rows[index];
        row.sums = sums[index];
        // Where channels, rows and columns are equally many, the shapes do not tell the order of the axes.
        for (const ValuePair& way : row.distance() > accuracy.tolerance ? others[index] : std::vector<ValuePair>()) {
            if (const ErrorSums moved = errorSumsOf({&way, 1}, progress)[0]; moved.noise < row.sums.noise / 4) {
                row.values = way;
                row.sums = moved;
            }
        }
    }
    dropFalsePairs(accuracy);
    linkRows(accuracy);
    findFirstBad(accuracy, isQuantized, progress);
    if (accuracy.firstBad)
        accuracy.causes = causesOf(accuracy, accuracy.rows[*accuracy.firstBad], progress);
    if (!accuracy.skipped.empty())
        accuracy.notes.append(Text::tr("Results that were not compared: %1. The first is \"%2\": %3")
                                  .arg(QString::number(accuracy.skipped.size()),
                                       accuracy.model().nameOf(accuracy.skipped[0].tensor),
                                       accuracy.skipped[0].reason));
    for (const ValuesPtr& side : {tested, reference}) {
        if (const std::size_t count = side->unmatchedCount(); count > 0)
            accuracy.notes.append(
                Text::tr("Arrays in \"%1\" that match no tensor: %2.").arg(side->title, QString::number(count)));
    }
    if (progress.isCancelled())
        return cancelled();
    return accuracy;
}

std::optional<std::size_t> Accuracy::firstDifference() const
{
    const auto found = std::ranges::find_if(rows, [](const TensorError& row) { return row.distance() > 0; });
    return found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

QString Accuracy::referenceName(const TensorError& row) const
{
    return reference->model != tested->model
        ? reference->model->nameOf(row.pair.reference)
        : reference->arrays->nameOf(reference->ofTensor[indexOf(row.pair.reference)]);
}

QString Accuracy::verdict() const
{
    const auto nameAt = [this](std::size_t row) { return itemTitle(model(), rows[row].pair.node); };
    const auto first = firstDifference();
    if (!first)
        return Text::tr("All %1 compared results are exactly equal.").arg(rows.size());
    if (!firstBad) {
        const auto worst = std::ranges::max_element(rows, {}, &TensorError::distance);
        return Text::tr("None of the %1 compared results is bad. They begin to differ at \"%2\", and the largest "
                        "relative distance is %3, at \"%4\".")
            .arg(QString::number(rows.size()), nameAt(*first), figureText(worst->distance()),
                 nameAt(worst - rows.begin()));
    }
    const TensorError& bad = rows[*firstBad];
    const QString named =
        (bad.pair.isInferred ? Text::tr("The first bad node is \"%1\", if its inferred reference is the right one.")
                             : Text::tr("The first bad node is \"%1\"."))
            .arg(nameAt(*firstBad))
        + ' ';
    if (!bad.before)
        return named
            + Text::tr("Its relative distance is %1, and no result before it was compared.")
                  .arg(figureText(bad.distance()));
    if (isJump)
        return named
            + Text::tr("The relative distance jumps there from %1 to %2.")
                  .arg(figureText(rows[*bad.before].distance()), figureText(bad.distance()));
    return named
        + Text::tr("There is no jump: the relative distance drifts up over several nodes, and passes %1 there, from %2 "
                   "to %3.")
              .arg(figureText(tolerance), figureText(rows[*bad.before].distance()), figureText(bad.distance()));
}

Colouring Accuracy::colouring() const
{
    // A heat map has no colour for infinity.
    constexpr double hottest = 10;
    Colouring colouring{.title = Text::tr("Relative distance"),
                        .values = std::vector<double>(model().nodes.size(), NAN),
                        .merge = Colouring::Merge::Largest};
    for (const TensorError& row : rows) {
        double& value = colouring.values[indexOf(row.pair.node)];
        value = colouring.merged(value, std::min(row.distance(), hottest));
    }
    return colouring;
}

} // namespace tomo
