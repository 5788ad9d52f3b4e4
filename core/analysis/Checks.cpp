#include "core/analysis/Checks.h"

#include "core/analysis/RepeatedNames.h"
#include "core/analysis/Scales.h"
#include "core/analysis/plan/Races.h"
#include "core/formats/Format.h"
#include "core/operators/Inference.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Vocabulary.h"

#include <QHash>
#include <map>
#include <set>

namespace tomo {
namespace {

/// Compilers round a weight's bytes up to 32 and add 32 more.
constexpr std::uint64_t maxSpareWeightBytes = 63;

class ModelChecker {
public:
    explicit ModelChecker(const Model& model)
        : m_model(model)
        , m_problems(model.problems)
    {
    }

    void checkEdges();
    void checkProducers();
    void checkCycles();
    void checkNames();
    void checkWeightSizes();
    void checkScales();
    void checkOperators(const Assumptions& assumptions, Progress& progress);
    void checkPlan(Progress& progress);
    std::vector<Problem> finish();

    void report(Severity severity, const QString& code, const Item& item, const QString& message)
    {
        if (++m_counts[code] <= maxProblemsPerCode)
            m_problems.push_back({severity, code, message, item});
    }

private:
    QString name(const Item& item) const { return m_model.nameOf(item); }

    const Model& m_model;
    std::vector<Problem> m_problems;
    std::map<QString, std::size_t> m_counts;
};

void ModelChecker::checkEdges()
{
    std::vector<bool> isInput(m_model.tensors.size());
    std::vector<bool> isOutput(m_model.tensors.size());
    const auto mark = [](std::vector<bool>& marks, const std::vector<TensorId>& tensors) {
        for (const TensorId tensor : tensors) {
            if (tensor != TensorId::None)
                marks[indexOf(tensor)] = true;
        }
    };
    for (const Graph& graph : m_model.graphs) {
        mark(isInput, graph.inputs);
        // Some files describe only their inputs and outputs.
        if (!graph.nodes.empty())
            mark(isOutput, graph.outputs);
    }
    for (std::uint32_t index = 0; index < m_model.tensors.size(); ++index) {
        const Tensor& tensor = m_model.tensors[index];
        const bool hasSource = tensor.producer() != NodeId::None || tensor.weight() != WeightId::None || isInput[index]
            || tensor.isState() || tensor.isOrdering() || !tensor.literalText().isEmpty()
            || tensor.type().byteSize() == 0;
        if (hasSource && !tensor.isUnresolved())
            continue;
        // A declared tensor with no source may be scratch space that the runtime provides.
        const Severity severity = tensor.isUnresolved() ? Severity::Error : Severity::Warning;
        if (!tensor.consumers().empty()) {
            report(severity, "dangling-edge", tensor.consumers()[0],
                   Text::tr("Node \"%1\" reads \"%2\", which nothing produces.")
                       .arg(name(tensor.consumers()[0]), name(TensorId{index})));
        } else if (isOutput[index]) {
            report(severity, "dangling-edge", TensorId{index},
                   Text::tr("Nothing produces the output \"%1\".").arg(name(TensorId{index})));
        }
    }
}

void ModelChecker::checkProducers()
{
    if (!m_model.mayHave(Model::Feature::SeveralProducers))
        return;
    for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
        for (const Port& port : m_model.nodes[index].outputs()) {
            if (port.tensor == TensorId::None || m_model[port.tensor].isState())
                continue;
            const NodeId last = m_model[port.tensor].producer();
            if (last != NodeId{index} && m_model[last].graph() == m_model.nodes[index].graph()) {
                report(Severity::Warning, "several-producers", NodeId{index},
                       Text::tr("Tensor \"%1\" is written by both node #%2 and node #%3.")
                           .arg(name(port.tensor), QString::number(index), QString::number(indexOf(last))));
            }
        }
    }
}

void ModelChecker::checkCycles()
{
    for (const NodeOrder::Cycle& cycle : dependencyOrder(m_model).cycles) {
        report(Severity::Error, "cycle", cycle.reader,
               cycle.length == 1 ? Text::tr("Node \"%1\" depends on itself.").arg(name(cycle.reader))
                                 : Text::tr("Nodes \"%1\" and \"%2\" depend on each other, in a cycle of %3 nodes.")
                                       .arg(name(cycle.reader), name(cycle.source), QString::number(cycle.length)));
    }
}

void ModelChecker::checkNames()
{
    for (const Item& item : repeatedNames(m_model)) {
        report(Severity::Warning, "repeated-name", item,
               (std::holds_alternative<NodeId>(item) ? Text::tr("Several nodes of one graph are named \"%1\".")
                                                     : Text::tr("Several tensors of one graph are named \"%1\"."))
                   .arg(name(item)));
    }
}

void ModelChecker::checkWeightSizes()
{
    for (std::uint32_t index = 0; index < m_model.weights.size(); ++index) {
        const Weight& weight = m_model.weights[index];
        const std::optional<Shape>& shape = weight.blockedShape() ? weight.blockedShape() : weight.type().shape;
        if (!shape || weight.data().isNull() || weight.sparsity() || !weight.opaqueReason().isEmpty())
            continue;
        const auto count = elementCount(*shape);
        const auto needed = count ? byteSizeOf(weight.actualElement().value_or(weight.type().element), *count) : count;
        const std::uint64_t held = weight.data().size();
        if (!needed || held == *needed || (held > *needed && weight.blockedShape()))
            continue;
        const bool isPadded = held > *needed && held % 32 == 0 && held - *needed <= maxSpareWeightBytes;
        report(isPadded ? Severity::Note : Severity::Error, "weight-size", WeightId{index},
               Text::tr("Weight \"%1\" holds %2 bytes, but %3 takes %4.")
                   .arg(name(WeightId{index}), QString::number(held), weight.type().text(), QString::number(*needed)));
    }
}

void ModelChecker::checkScales()
{
    for (const ScaledTensor& scaled : scaledTensors(m_model)) {
        if (scaled.isOutlier)
            report(Severity::Warning, "scale-outlier", scaled.tensor, outlierText(m_model, scaled));
    }
}

void ModelChecker::checkOperators(const Assumptions& assumptions, Progress& progress)
{
    if (ops::Vocabulary::of(m_model).traits().isCompiled)
        return;
    const InferencePtr types = typesOf(m_model, assumptions, progress);
    for (const Problem& problem : types ? types->problems() : std::vector<Problem>())
        report(problem.severity, problem.code, problem.item, problem.message);
}

void ModelChecker::checkPlan(Progress& progress)
{
    auto stored = m_model.details ? m_model.details->plan(m_model) : nullptr;
    if (!stored || stored->estimated)
        return;
    const PlanAnalysis analysis = analysePlan(std::move(stored), progress);
    const Plan& plan = *analysis.plan;
    for (const PlanConflict& conflict : analysis.conflicts)
        report(Severity::Error, "plan-conflict", itemOf(plan.blocks[conflict.second]),
               conflictText(m_model, plan, conflict));
    for (const std::uint32_t block : analysis.outside)
        report(Severity::Error, "plan-outside-arena", itemOf(plan.blocks[block]), outsideText(m_model, plan, block));
    const StreamRaces found = findRaces(m_model, analysis, progress);
    for (const StreamRace& race : found.races)
        report(Severity::Error, "stream-race", race.later, raceText(m_model, plan, race));
    if (!analysis.isComplete || !found.isComplete)
        report(Severity::Warning, "plan-not-fully-checked", {}, incompleteText());
}

std::vector<Problem> ModelChecker::finish()
{
    for (const auto& [code, count] : m_counts) {
        if (count > maxProblemsPerCode) {
            m_problems.push_back({Severity::Note, "more-problems",
                                  Text::tr("%1 more problems with the code %2 are not listed.")
                                      .arg(count - maxProblemsPerCode)
                                      .arg(code)});
        }
    }
    std::ranges::stable_sort(m_problems, {}, &Problem::severity);
    return std::move(m_problems);
}

std::vector<Problem> runChecks(const Model& model, Progress& progress, const Assumptions& assumptions)
{
    ModelChecker checker(model);
    for (const auto check : {&ModelChecker::checkEdges, &ModelChecker::checkProducers, &ModelChecker::checkCycles,
                             &ModelChecker::checkNames, &ModelChecker::checkWeightSizes, &ModelChecker::checkScales}) {
        if (!progress.isCancelled())
            (checker.*check)();
    }
    checker.checkOperators(assumptions, progress);
    if (!progress.isCancelled())
        checker.checkPlan(progress);
    for (const Problem& problem : model.format ? model.format->verify(model, progress) : std::vector<Problem>())
        checker.report(problem.severity, problem.code, problem.item, problem.message);
    return checker.finish();
}

} // namespace

std::vector<Problem> checkModel(const Model& model, Progress& progress, const Assumptions& assumptions)
{
    if (!assumptions.isEmpty())
        return runChecks(model, progress, assumptions);
    struct Checked {
        std::vector<Problem> problems;
    };
    std::vector<Problem> part;
    const auto whole = model.cached<Checked>([&] {
        part = runChecks(model, progress, {});
        return progress.isCancelled() ? nullptr : std::make_shared<Checked>(Checked{part});
    });
    return whole ? whole->problems : part;
}

QString severityCode(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

} // namespace tomo
