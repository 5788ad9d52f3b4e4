#include "core/items/DiffReports.h"

#include "core/analysis/diff/DiffReport.h"

#include <cmath>

namespace tomo {
namespace {

// Classes in the order of the theme's series, so that added is green and removed is red.
enum class NodeMark : std::uint8_t { Renamed, Changed, Added, WeightsChanged, Removed };

NodeMark nodeMarkOf(const Difference& difference)
{
    if (difference.kind == Difference::Kind::Weight && difference.change == Difference::Change::Changed)
        return NodeMark::WeightsChanged;
    constexpr NodeMark marks[] = {NodeMark::Added, NodeMark::Removed, NodeMark::Renamed, NodeMark::Changed};
    return marks[indexOf(difference.change)];
}

Value toFigures(double number, int digits)
{
    return std::isfinite(number) ? QString::number(number, 'g', digits).toDouble() : number;
}

} // namespace

Report differenceRows(const DiffPtr& diff)
{
    auto totals = diff->totals;
    std::erase_if(totals, [](const Total& total) { return total.before == total.after; });
    const std::size_t count = diff->differences.size();
    const std::size_t firstEffect = count + totals.size();
    const auto column = [=](const QString& title, auto ofDifference, auto ofTotal) {
        return Report::Column{title, Report::Column::Words, [=](std::size_t entry) -> Value {
                                  if (entry >= firstEffect)
                                      return ofDifference(diff->sideEffects[entry - firstEffect]);
                                  return entry < count ? ofDifference(diff->differences[entry])
                                                       : ofTotal(totals[entry - count]);
                              }};
    };
    Report report{firstEffect + diff->sideEffects.size()};
    report.columns = {
        column(
            Text::tr("Change"), [](const Difference& each) { return titleOf(each.change); },
            [](const Total&) { return titleOf(Difference::Change::Changed); }),
        column(
            Text::tr("Kind"), [](const Difference& each) { return titleOf(each.kind); },
            [](const Total&) { return Text::tr("Total"); }),
        column(
            Text::tr("Name"), [](const Difference& each) { return each.name; },
            [](const Total& total) { return total.title; }),
        column(
            Text::tr("Details"), [](const Difference& each) { return textOf(each); },
            [](const Total& total) { return textOf(total); }),
    };
    report.columns[0].value = [=, change = report.columns[0].value](std::size_t entry) {
        return entry < firstEffect ? change(entry) : Text::tr("Side effect");
    };
    report.series = [=](std::size_t entry) {
        constexpr std::size_t grey = 11;
        return entry < count ? indexOf(nodeMarkOf(diff->differences[entry])) : grey;
    };
    return report;
}

Report detailRows(const Difference& difference)
{
    constexpr qsizetype longest = 2000;
    auto rows = std::make_shared<std::vector<QStringList>>();
    if (difference.newName)
        rows->push_back({Text::tr("name"), difference.name, *difference.newName});
    for (const Difference::Detail& detail : difference.details)
        rows->push_back({titleOf(detail), detail.before.text(longest), detail.after.text(longest)});
    Report report{rows->size()};
    for (const QString& title : {Text::tr("What"), Text::tr("Before"), Text::tr("After")})
        report.columns.push_back({title, Report::Column::Words, [rows, at = report.columns.size()](std::size_t entry) {
                                      return (*rows)[entry][at];
                                  }});
    return report;
}

std::vector<std::size_t> changedWeights(const Diff& diff)
{
    std::vector<std::size_t> positions;
    for (std::size_t at = 0; at < diff.differences.size(); ++at) {
        if (diff.differences[at].error)
            positions.push_back(at);
    }
    return positions;
}

Report weightErrorRows(const DiffPtr& diff)
{
    const auto positions = std::make_shared<const std::vector<std::size_t>>(changedWeights(*diff));
    const auto at = [=](std::size_t entry) -> const Difference& { return diff->differences[(*positions)[entry]]; };
    const auto figure = [=](const QString& title, double WeightError::* member, int digits) {
        return Report::Column{title, Report::Column::Count, [=](std::size_t entry) {
                                  const WeightError& error = *at(entry).error;
                                  return error.obstacle.isEmpty() ? toFigures(error.*member, digits) : Value();
                              }};
    };
    return {positions->size(),
            {{Text::tr("Weight"), Report::Column::Words, [=](std::size_t entry) { return at(entry).name; }},
             figure(Text::tr("SNR (dB)"), &WeightError::signalToNoise, 3),
             figure(Text::tr("Largest error"), &WeightError::largest, 3),
             figure(Text::tr("Mean error"), &WeightError::mean, 3),
             figure(Text::tr("Cosine"), &WeightError::cosine, 6)}};
}

Colouring diffColouring(const Diff& diff, int side)
{
    const Model& model = *diff.models[side];
    using enum Difference::Change;
    Colouring colouring{
        Text::tr("Differences"),
        std::vector<double>(model.nodes.size(), NAN),
        {titleOf(Renamed), titleOf(Changed), titleOf(Added), Text::tr("Weights changed"), titleOf(Removed)}};
    const auto mark = [&](NodeId node, NodeMark wanted) {
        double* value = node == NodeId::None ? nullptr : &colouring.values[indexOf(node)];
        if (value && (std::isnan(*value) || *value == indexOf(NodeMark::Renamed)))
            *value = static_cast<double>(indexOf(wanted));
    };
    for (const Difference& difference : diff.differences) {
        const Item& item = difference.items[side];
        if (const auto* node = std::get_if<NodeId>(&item))
            mark(*node, nodeMarkOf(difference));
        const auto* weight = std::get_if<WeightId>(&item);
        if (!weight || difference.change != Changed || model[*weight].tensor() == TensorId::None)
            continue;
        for (const NodeId user : model[model[*weight].tensor()].consumers()) {
            mark(user, NodeMark::WeightsChanged);
            const auto& passed = model[user].outputs();
            if (model[user].role() != NodeRole::Forward || passed.empty() || passed[0].tensor == TensorId::None)
                continue;
            for (const NodeId next : model[passed[0].tensor].consumers())
                mark(next, NodeMark::WeightsChanged);
        }
    }
    return colouring;
}

Report traceRows(const std::shared_ptr<const Trace>& trace, const ModelPtr& compiled, const ModelPtr& source,
                 std::vector<NodeId> operators)
{
    const auto nodes = std::make_shared<const std::vector<NodeId>>(std::move(operators));
    const auto column = [=](const QString& title, const auto& text) {
        return Report::Column{title, Report::Column::Words, [=](std::size_t entry) { return text((*nodes)[entry]); }};
    };
    const auto became = [=](NodeId node) {
        constexpr qsizetype mostListed = 10;
        QStringList names;
        for (const NodeId counterpart : trace->counterparts[indexOf(node)]) {
            if (names.size() <= mostListed)
                names.append(names.size() < mostListed ? compiled->nameOf(counterpart) : "…");
        }
        return names.join(", ");
    };
    const auto evidence = [=](NodeId node) {
        const auto& counterparts = trace->counterparts[indexOf(node)];
        if (counterparts.empty())
            return QString();
        return trace->origins[indexOf(counterparts[0])].inferred ? Text::tr("Inferred") : Text::tr("Recorded");
    };
    Report report{nodes->size(),
                  {column(Text::tr("Fate"), [=](NodeId node) { return titleOf(trace->fates[indexOf(node)]); }),
                   column(Text::tr("Source operator"), [=](NodeId node) { return source->nameOf(node); }),
                   column(Text::tr("Type"), [=](NodeId node) { return (*source)[node].type(); }),
                   column(Text::tr("Evidence"), evidence), column(Text::tr("Compiled into"), became)}};
    report.series = [=](std::size_t entry) { return indexOf(trace->fates[indexOf((*nodes)[entry])]) - 1; };
    return report;
}

Colouring fateColouring(const Trace& trace)
{
    using enum Trace::Fate;
    Colouring colouring{Text::tr("Fate"), {}, {titleOf(Kept), titleOf(Fused), titleOf(Folded), titleOf(Dropped)}};
    for (const Trace::Fate fate : trace.fates)
        colouring.values.push_back(fate == NoOperator ? NAN : static_cast<double>(indexOf(fate) - 1));
    return colouring;
}

Colouring originCountColouring(const Trace& trace)
{
    Colouring colouring{Text::tr("Origins"), {}, {Text::tr("One origin"), Text::tr("Several origins")}};
    for (const Trace::Origins& origins : trace.origins)
        colouring.values.push_back(origins.names.isEmpty() ? NAN : origins.names.size() > 1 ? 1 : 0);
    return colouring;
}

Report sharedWeightRows(const std::vector<ModelPtr>& set, const QStringList& titles, std::vector<SharedWeight> shared)
{
    std::ranges::stable_partition(shared, [](const SharedWeight& weight) { return weight.differs(); });
    const auto weights = std::make_shared<const std::vector<SharedWeight>>(std::move(shared));
    Report report{weights->size(), {{Text::tr("Weight"), Report::Column::Words, [=](std::size_t entry) {
                                         return (*weights)[entry].name;
                                     }}}};
    for (std::size_t model = 0; model < set.size(); ++model) {
        report.columns.push_back({titles[model], Report::Column::Words, [=](std::size_t entry) {
                                      const auto& uses = (*weights)[entry].uses;
                                      const auto use = std::ranges::find(uses, model, &SharedWeight::Use::model);
                                      if (use == uses.end())
                                          return QString("—");
                                      return use == uses.begin() ? (*set[model])[use->weight].type().text()
                                                                 : titleOf(use->agreement);
                                  }});
    }
    report.item = [=](std::size_t entry) {
        const SharedWeight::Use& first = (*weights)[entry].uses[0];
        return first.model == 0 ? Item(first.weight) : Item();
    };
    return report;
}

} // namespace tomo
