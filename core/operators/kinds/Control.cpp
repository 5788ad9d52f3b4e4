#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

using Reach = Site::Reach;

/// A loop's types only ever grow less exact, and real ones settle in the second round.
constexpr int maxLoopRounds = 4;

void yieldAll(Operation& op, std::vector<Fact> results)
{
    if (op.resultCount() == 1 && results.size() > 1)
        results = {tupleOf(std::move(results))};
    for (std::size_t position = 0; position < op.resultCount(); ++position)
        op.out(position) = position < results.size() ? std::move(results[position]) : Fact();
}

std::vector<Fact> argumentsOf(Operation& op, Operation::Name role)
{
    const auto [first, count] = op.binding().inputs.find(role, op.operands().size());
    std::vector<Fact> arguments;
    for (std::size_t position = first; position < first + count; ++position)
        arguments.push_back(op.valuedAt(position));
    return arguments;
}

/// Only one of the graphs runs. `taken` says which, if that is known.
void branchRule(Operation& op, const std::vector<GraphId>& graphs, Dim taken)
{
    const std::vector<Fact> arguments = argumentsOf(op, "input");
    std::vector<Site::Run> runs;
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const Reach reach = !taken.isKnown()       ? Reach::Perhaps
            : taken.is(static_cast<double>(index)) ? Reach::Always
                                                   : Reach::Never;
        Site::Run run = op.site().run(graphs[index], arguments, reach);
        if (reach == Reach::Never)
            op.site().discount(run);
        else
            runs.push_back(std::move(run));
    }
    if (runs.empty())
        return;
    const auto largest =
        std::ranges::max_element(runs, {}, [](const Site::Run& run) { return std::pair(!run.fails, run.knownMacs); });
    std::vector<Fact> results = largest->results;
    op.macs = 0;
    for (const Site::Run& run : runs) {
        if (&run == &*largest)
            continue;
        op.site().discount(run);
        // A branch that cannot run yields nothing.
        if (run.fails && !largest->fails)
            continue;
        if (run.hasUnknownMacs)
            op.macs = Dim();
        for (std::size_t position = 0; position < results.size(); ++position)
            results[position] =
                position < run.results.size() ? common(results[position], run.results[position]) : Fact();
    }
    yieldAll(op, std::move(results));
}

/// Runs `body` until the types of `carried` hold for every round. The graph takes `before`, then `carried`, then
/// `after`, and yields the new values of `carried` from `firstResult` on. Returns its last results.
std::vector<Fact> settleLoop(Operation& op, GraphId body, const std::vector<Fact>& before, std::vector<Fact>& carried,
                             const std::vector<Fact>& after, std::size_t firstResult, Dim rounds)
{
    for (int round = 0;; ++round) {
        std::vector<Fact> arguments = before;
        arguments.insert(arguments.end(), carried.begin(), carried.end());
        arguments.insert(arguments.end(), after.begin(), after.end());
        Site::Run run = op.site().run(body, arguments, round == 0 ? Reach::Perhaps : Reach::Again);
        // The graph's own nodes count the first round.
        if (round == 0)
            op.macs = run.hasUnknownMacs ? Dim() : rounds.is(0) ? Dim(0) : (rounds - 1) * run.knownMacs;
        bool isSettled = true;
        for (std::size_t index = 0; index < carried.size(); ++index) {
            Fact both = firstResult + index < run.results.size()
                ? common(carried[index], run.results[firstResult + index])
                : Fact();
            if (both == carried[index])
                continue;
            if (both.shape != carried[index].shape && !op.macs->is(0))
                op.macs = Dim();
            isSettled = false;
            carried[index] = std::move(both);
        }
        if (isSettled)
            return std::move(run.results);
        if (round + 2 >= maxLoopRounds)
            std::ranges::fill(carried, Fact());
    }
}

void whileRule(Operation& op)
{
    std::vector<Fact> carried = argumentsOf(op, "input");
    settleLoop(op, op.graph("body", 1), {}, carried, {}, 0, {});
    op.site().run(op.graph("test", 0), carried, Reach::Always);
    yieldAll(op, carried);
}

Fact stacked(const Fact& each, Dim count, std::int64_t axis)
{
    if (!each.shape)
        return {each.element};
    return {each.element, inserted(*each.shape, axis < 0 ? axis + std::ssize(*each.shape) + 1 : axis, {count})};
}

void countedLoopRule(Operation& op)
{
    // The condition is carried too, so that it is known to hold only if every round says so.
    std::vector<Fact> carried = argumentsOf(op, "input");
    carried.insert(carried.begin(),
                   op.has("condition") ? op.valued("condition") : Fact{ElementType::Bool, Dims(), {1}});
    const std::vector<Fact> counter{{ElementType::Int64, Dims()}};
    const auto results =
        settleLoop(op, op.graph("body", 0), counter, carried, {}, 0, op.has("condition") ? Dim() : op.number("rounds"));
    const Dim rounds = carried[0].values == Dims{1} ? op.number("rounds") : Dim();
    carried.erase(carried.begin());
    for (std::size_t position = carried.size() + 1; position < results.size(); ++position)
        carried.push_back(stacked(results[position], rounds, 0));
    yieldAll(op, carried);
}

void scanRule(Operation& op)
{
    std::vector<Fact> carried = argumentsOf(op, "input");
    const std::int64_t scanned = op.integer("scanned", 0);
    if (scanned < 1 || scanned > std::ssize(carried))
        return op.impossible("scanned");
    std::vector<Fact> slices(carried.end() - scanned, carried.end());
    carried.resize(carried.size() - slices.size());
    Shape axes = op.integers("input_axes");
    axes.resize(slices.size());
    Dim rounds;
    for (std::size_t index = 0; index < slices.size(); ++index) {
        const std::optional<Dims> shape = slices[index].shape;
        const std::size_t axis = axes[index] + (axes[index] < 0 && shape ? std::ssize(*shape) : 0);
        slices[index] = {slices[index].element};
        if (shape && axis < shape->size()) {
            rounds = (*shape)[axis];
            slices[index].shape = without(*shape, axis);
        }
    }
    const auto results = settleLoop(op, op.graph("body", 0), {}, carried, slices, 0, rounds);
    axes = op.integers("output_axes");
    axes.resize(results.size());
    for (std::size_t position = carried.size(), index = 0; position < results.size(); ++position)
        carried.push_back(stacked(results[position], rounds, axes[index++]));
    yieldAll(op, carried);
}

void callRule(Operation& op)
{
    const std::vector<GraphId> graphs = op.site().graphs();
    if (graphs.size() != 1)
        return yieldAll(op, {});
    yieldAll(op, op.site().run(graphs[0], argumentsOf(op, "input"), Reach::Always, true).results);
    op.macs = 0;
}

Fact* variableOf(Operation& op)
{
    const Dims& handle = op.in("resource").values;
    return handle.size() == 1 ? op.site().variable(static_cast<std::size_t>(handle[0].integer())) : nullptr;
}

} // namespace

Entries controlKinds()
{
    constexpr auto category = Category::Control;
    constexpr const char* chooses = QT_TRANSLATE_NOOP("tomo::Text", "Chooses a branch at run time.");
    constexpr const char* repeats = QT_TRANSLATE_NOOP("tomo::Text", "Runs a graph again and again.");
    constexpr const char* calls = QT_TRANSLATE_NOOP("tomo::Text", "Calls another graph, or prepares the call.");
    constexpr const char* orders = QT_TRANSLATE_NOOP("tomo::Text", "Orders other operators and computes nothing.");
    constexpr const char* holds = QT_TRANSLATE_NOOP("tomo::Text", "Holds, reads or changes a variable.");
    constexpr std::string_view results = "output*:stored";
    const auto effect = [](Kind kind) {
        kind.hasSideEffects = true;
        return kind;
    };
    return {
        effect({"if", category, chooses, "condition input*", results, "then else",
                [](Operation& op) {
                    const Dim condition = op.in("condition").count().is(1) ? op.number("condition") : Dim();
                    branchRule(op, {op.graph("then", 0), op.graph("else", 1)},
                               condition.isKnown() ? Dim(condition.is(0)) : Dim());
                }}),
        effect({"case", category, chooses, "index input*", results, "",
                [](Operation& op) { branchRule(op, op.site().graphs(), {}); }}),
        {"switch merge", category, chooses, "input*"},
        effect({"while", category, repeats, "input*", results, "test body", whileRule, unknownMacs}),
        effect({"loop", category, repeats, "rounds? condition? input*", results, "body", countedLoopRule, unknownMacs}),
        effect({"scan", category, repeats, "input*", results, "body scanned input_axes output_axes", scanRule,
                unknownMacs}),
        effect({"map", category, repeats, "input*", results, "", nullptr, unknownMacs}),
        effect({"call", category, calls, "input*", results, "", callRule, unknownMacs}),
        effect({"external_call", category, calls, "input*", results, "", nullptr, unknownMacs}),
        {"partial", category, calls, "input*"},
        effect({"ordering", category, orders, "input*"}),
        {"depend", category, orders, "input after*"},
        {"load variable", category, holds, "input*"},
        effect({"assign assign_add assign_sub", category, holds, "input value", "output", "", likeInput}),
        {"variable_handle", category, holds, "input*", "resource:stored", "name",
         [](Operation& op) {
             op.yield({});
             op.out().values = {op.site().variableNamed(op.attribute("name").text(1000))};
         }},
        {"read_variable", category, holds, "resource", "output:stored", "",
         [](Operation& op) {
             if (const Fact* variable = variableOf(op))
                 op.out() = *variable;
         }},
        effect({"assign_variable", category, holds, "resource value", "output", "",
                [](Operation& op) {
                    if (Fact* variable = variableOf(op))
                        *variable = op.in("value").withoutValues();
                }}),
        effect({"table", category, holds, "input*"}),
    };
}

} // namespace tomo::ops
