#include "core/operators/Walk.h"

#include "core/operators/NodeOrder.h"
#include "core/operators/NodeSite.h"
#include "core/operators/Precedents.h"

#include <QVarLengthArray>

namespace tomo::ops {
namespace {

constexpr int maxCallDepth = 32;
/// Graphs are run again for further calls until this many operands and results, beyond the model's own, were visited.
constexpr std::size_t spareVisits = 1 << 21;
constexpr std::size_t maxOperatorProblems = 5000;
constexpr std::size_t nodesAhead = 8;

/// Whether the file states a size or a rank that `fact` does not have. Writers leave an empty shape for "unknown".
bool contradicts(const Fact& fact, const Fact& stored)
{
    return fact.shape && stored.shape && !stored.shape->empty()
        && !std::ranges::equal(*fact.shape, *stored.shape, [](Dim own, Dim other) { return !own.differsFrom(other); });
}

/// Whether `fact` has every size that the file states.
bool confirms(const Fact& fact, const Fact& stored)
{
    return fact.shape && stored.shape && std::ranges::equal(*fact.shape, *stored.shape, [](Dim own, Dim other) {
               return !other.isKnown() || own == other;
           });
}

} // namespace

Walk::Walk(const Model& model, const InferenceOptions& options, Inference& result, Progress& progress)
    : m_model(model)
    , m_options(options)
    , m_vocabulary(Vocabulary::of(model))
    , m_result(result)
    , m_pool(result.m_pool)
    , m_progress(progress)
    , m_stored(model, options, m_pool)
    , m_order(model.graphs.size())
    , m_states(model.tensors.size())
    , m_isRecorded(model.tensors.size())
    , m_isReported(model.nodes.size())
    , m_wasRun(model.graphs.size())
    , m_isActive(model.graphs.size())
    , m_missedCall(model.graphs.size())
    , m_precedents(std::make_unique<Precedents>(*this))
{
    for (const NodeId node : dependencyOrder(model).nodes) {
        if (model[node].graph() != GraphId::None)
            m_order[indexOf(model[node].graph())].push_back(node);
        else
            result.m_macs[indexOf(node)] = Inference::unknownMacs;
    }
}

Walk::~Walk() = default;

void Walk::run()
{
    m_result.m_assumed = m_stored.assumed();
    m_result.m_open = m_stored.open();
    for (const GraphId graph : entryGraphs(m_model))
        runGraph(graph, nullptr, {}, {});
    // The graphs of operators that are not known, and those whose calls were not all followed.
    for (std::uint32_t index = 0; index < m_model.graphs.size(); ++index) {
        if (!m_wasRun[index])
            runGraph(GraphId{index}, nullptr, {Reach::Perhaps}, {});
    }
    while (!m_pending.empty()) {
        const GraphId graph = m_pending.back();
        m_pending.pop_back();
        runGraph(graph, nullptr, {Reach::Again}, {});
    }
    for (std::uint32_t index = 0; index < m_model.tensors.size(); ++index) {
        if (!m_isRecorded[index])
            m_result.m_facts[index] = m_stored.of(TensorId{index});
    }
    sumWork();
}

Site::Run Walk::runGraph(GraphId graph, const std::vector<Fact>* arguments, Frame frame, State inherited)
{
    if (graph == GraphId::None)
        return {.hasUnknownMacs = true};
    const std::size_t index = indexOf(graph);
    const bool isSpent =
        m_wasRun[index] && m_visits > 8 * (m_model.nodes.size() + m_model.tensors.size()) + spareVisits;
    if (arguments && (m_isActive[index] || frame.depth > maxCallDepth || isSpent)) {
        if (!m_missedCall[index])
            m_pending.push_back(graph);
        m_missedCall[index] = true;
        return {.hasUnknownMacs = true};
    }
    m_wasRun[index] = m_isActive[index] = true;
    frame.number = static_cast<std::uint32_t>(m_runs.size());
    m_runs.push_back({graph, frame.reach != Reach::Again});
    const Graph& own = m_model[graph];
    m_visits += own.inputs.size() + own.outputs.size();
    for (std::size_t position = 0; position < own.inputs.size(); ++position) {
        if (own.inputs[position] != TensorId::None)
            bindInput(own.inputs[position],
                      arguments && position < arguments->size() ? &(*arguments)[position] : nullptr, inherited);
    }
    for (std::size_t step = 0; step < m_order[index].size() && !m_progress.isCancelled(); ++step) {
        if (frame.depth == 0 && step % 1024 == 0)
            m_progress.report(step, m_order[index].size());
        if (step + nodesAhead < m_order[index].size())
            m_precedents->expect(m_order[index][step + nodesAhead]);
        visit(m_order[index][step], frame);
    }
    for (const TensorId output : own.outputs) {
        Fact& result = frame.run.results.emplace_back(output == TensorId::None ? Fact() : m_pool[stateOf(output).fact]);
        if (result.values.empty() && output != TensorId::None)
            result.values = m_stored.values(output, maxFollowedValues).value_or(Dims());
    }
    m_isActive[index] = false;
    frame.run.record = {frame.number, m_runs.size()};
    return std::move(frame.run);
}

void Walk::bindInput(TensorId input, const Fact* argument, State inherited)
{
    const FactPool::Id stored = m_stored.of(input);
    const auto assumed = m_stored.inputs().find(input);
    State state{stored, true, false, true};
    if (argument && (argument->shape || argument->form != Fact::Form::Tensor || inherited.drifts)
        && !(m_vocabulary.traits().isCompiled && m_pool[stored].isComplete())) {
        Fact fact = *argument;
        if (fact.element == ElementType::Unknown)
            fact.element = m_pool[stored].element;
        state = {m_pool.add(std::move(fact)), true, inherited.drifts, inherited.isHearsay};
    } else if (assumed != m_stored.inputs().end()) {
        state = {assumed->second, true};
    }
    if (const Fact& expected = m_pool[stored]; expected.shape && !expected.shape->empty())
        state.drifts = !confirms(m_pool[state.fact], expected);
    set(input, state);
}

const Walk::State& Walk::stateOf(TensorId tensor)
{
    State& state = m_states[indexOf(tensor)];
    if (!state.isSet) {
        const bool isStated = m_model[tensor].weight() != WeightId::None || m_model[tensor].isState();
        const bool isIgnored = m_options.ignoresStored && !isStated && m_model[tensor].producer() != NodeId::None;
        state = {isIgnored ? 0 : m_stored.of(tensor), true, false, !isStated};
    }
    return state;
}

void Walk::set(TensorId tensor, State state)
{
    m_states[indexOf(tensor)] = state;
    FactPool::Id& recorded = m_result.m_facts[indexOf(tensor)];
    recorded = m_isRecorded[indexOf(tensor)] && recorded != state.fact
        ? m_pool.add(common(m_pool[recorded], m_pool[state.fact]))
        : state.fact;
    m_isRecorded[indexOf(tensor)] = true;
}

void Walk::visit(NodeId id, Frame& frame)
{
    const Node& node = m_model[id];
    m_visits += 1 + node.inputs().size() + node.outputs().size();
    const bool isOperator = node.role() == NodeRole::Operator && !m_model[node.graph()].overview;
    const Binding* binding = isOperator ? m_vocabulary.bindingOf(m_model, id) : nullptr;
    const bool mayRepeat = binding && !adjust && !frame.caller && !m_isReported[indexOf(id)];
    Precedents::Entry* precedent = mayRepeat ? m_precedents->entryFor(id, *binding) : nullptr;
    if (precedent && precedent->node != NodeId::None) {
        addWork(id, precedent->macs, frame);
        for (std::size_t position = 0; position < node.outputs().size(); ++position) {
            if (const TensorId tensor = node.outputs()[position].tensor; tensor != TensorId::None)
                set(tensor, precedent->results[position]);
        }
        return;
    }
    NodeSite site(*this, id, frame);
    evaluate(id, binding, site);
    if (!precedent || !site.isRepeatable)
        return;
    precedent->node = id;
    precedent->readConstants = site.readConstants;
    precedent->macs = site.macs;
    precedent->results.clear();
    for (const Port& port : node.outputs())
        precedent->results.push_back(port.tensor == TensorId::None ? State() : m_states[indexOf(port.tensor)]);
}

void Walk::evaluate(NodeId id, const Binding* binding, NodeSite& site)
{
    const Node& node = m_model[id];
    for (const Port& port : node.inputs()) {
        if (port.tensor != TensorId::None) {
            const State& state = stateOf(port.tensor);
            site.operandState.drifts = site.operandState.drifts || state.drifts;
            site.operandState.isHearsay = site.operandState.isHearsay || state.isHearsay;
        }
    }
    std::vector<Fact> results(node.outputs().size());
    const TensorId first = results.empty() ? TensorId::None : node.outputs()[0].tensor;
    if (node.role() == NodeRole::Operator) {
        if (binding)
            applyRule(id, *binding, site, results);
        else
            addWork(id, {}, site.frame);
    } else if (first == TensorId::None || node.role() == NodeRole::Input || m_model[first].weight() != WeightId::None) {
        return;
    } else if (node.role() == NodeRole::Forward && !node.inputs().empty()
               && node.inputs()[0].tensor != TensorId::None) {
        results[0] = m_pool[stateOf(node.inputs()[0].tensor).fact];
        site.operandState = stateOf(node.inputs()[0].tensor);
    } else if (node.role() == NodeRole::Constant && !m_model[first].isOrdering() && !site.attributes().empty()) {
        results[0] = m_vocabulary.literal(site.attributes().front().value);
    }
    for (std::size_t position = 0; position < results.size(); ++position) {
        if (const TensorId tensor = node.outputs()[position].tensor; tensor != TensorId::None)
            settle(id, tensor, std::move(results[position]), site, binding ? binding->kind : nullptr);
    }
}

void Walk::applyRule(NodeId id, const Binding& binding, NodeSite& site, std::vector<Fact>& results)
{
    const Node& node = m_model[id];
    const Vocabulary::Traits& traits = m_vocabulary.traits();
    QVarLengthArray<const Fact*, 8> operands;
    for (const Port& port : node.inputs()) {
        const bool isSeen = port.seenAs() && !m_options.ignoresStored && logicalShapeOf(*port.seenAs());
        const bool isAbsent = port.tensor == TensorId::None || m_model[port.tensor].isOrdering();
        operands.append(isAbsent ? nullptr : &m_pool[isSeen ? m_stored.of(*port.seenAs()) : stateOf(port.tensor).fact]);
    }
    if (adjust)
        site.replaceAttributes(adjust(id, {operands.data(), static_cast<std::size_t>(operands.size())}));
    const std::size_t count = results.size();
    const auto storedAt = [&](std::size_t position) -> const Fact& {
        const TensorId tensor = position < count ? node.outputs()[position].tensor : TensorId::None;
        return m_pool[tensor == TensorId::None ? 0 : m_stored.of(tensor)];
    };
    const auto roles = binding.outputs.all().size();
    const bool isPacked = traits.packsResults && count == 1 && (roles > 1 || binding.outputs.all()[0].isRepeated)
        && node.subgraphs().empty();
    if (isPacked)
        results.resize(roles);
    Operation op(binding, site, {operands.data(), static_cast<std::size_t>(operands.size())}, results);
    const bool isSettled = traits.isCompiled && !m_options.ignoresStored && storedAt(0).isComplete();
    if (!isSettled || !node.subgraphs().empty())
        op.infer();
    if (op.violation() && !traits.isCompiled) {
        site.frame.run.fails = true;
        report(id, m_vocabulary.severityOf(op), *op.violation(), site);
    } else if (const auto finding =
                   binding.isGuess || m_isReported[indexOf(id)] ? std::nullopt : m_vocabulary.check(m_model, id, op)) {
        report(id, finding->severity, finding->violation, site);
    }

    Dim macs = op.violation() ? Dim() : op.macs.value_or(Dim());
    if (!op.macs && !binding.kind->macs) {
        macs = 0;
    } else if (!macs.isKnown() && binding.kind->macs && (!op.violation() || traits.isCompiled) && !results.empty()) {
        // A stored result will do where the rule found none.
        const Fact inferred = results[0];
        if (!inferred.isComplete() && !site.operandState.drifts && !m_options.ignoresStored)
            results[0] = storedAt(0);
        macs = binding.kind->macs(op);
        results[0] = inferred;
    }
    site.macs = macs;
    addWork(id, macs, site.frame);
    if (isPacked)
        results = {tupleOf(std::move(results))};
    results.resize(count);
}

void Walk::settle(NodeId id, TensorId tensor, Fact inferred, NodeSite& site, const Kind* kind)
{
    const Vocabulary::Traits& traits = m_vocabulary.traits();
    const FactPool::Id storedId = m_stored.of(tensor);
    const Fact& stored = m_pool[storedId];
    State state = site.operandState;
    state.isSet = true;
    if (traits.isCompiled && !m_options.ignoresStored && stored.isComplete())
        return set(tensor, {storedId, true});
    const auto differs = [&](Severity severity, const char* code) {
        const auto text = [](const Fact& fact) { return fact.shapeText() + ' ' + shortNameOf(fact.element); };
        if (kind && !traits.isCompiled)
            report(id, severity,
                   {code,
                    Text::tr("The file stores \"%1\" as %2, but it is %3.")
                        .arg(m_model.nameOf(tensor), text(stored), text(inferred))},
                   site);
    };
    if (stored.element != ElementType::Unknown && stored.element != inferred.element
        && inferred.form == Fact::Form::Tensor) {
        const auto severity = kind && inferred.element != ElementType::Unknown
            ? m_vocabulary.judgeElement(*kind, inferred.element, stored.element)
            : std::nullopt;
        if (severity && !m_options.ignoresStored && !state.drifts)
            differs(*severity, "stored-type");
        if (!severity || (m_vocabulary.keepsStoredElement(*kind) && !m_options.ignoresStored))
            inferred.element = stored.element;
    }
    if (m_options.ignoresStored || !stored.shape || inferred.form != Fact::Form::Tensor) {
    } else if (state.drifts) {
        state.drifts = !(stored.isComplete() && confirms(inferred, stored));
    } else if (contradicts(inferred, stored)) {
        differs(traits.staleShape, "stored-shape");
        state.drifts = true;
        // A runtime may hold a variable's reader to its stored shape.
        state.isHearsay = state.isHearsay || (kind && kind->name == "read_variable");
    } else if (!inferred.shape) {
        inferred.shape = stored.shape;
        state.isHearsay = true;
    } else if (inferred.shape->size() == stored.shape->size()) {
        for (std::size_t axis = 0; axis < stored.shape->size(); ++axis) {
            if ((*inferred.shape)[axis].isUnknown() && !(*stored.shape)[axis].isUnknown()) {
                (*inferred.shape)[axis] = (*stored.shape)[axis];
                state.isHearsay = true;
            }
        }
    }
    state.fact = inferred == stored ? storedId : m_pool.add(std::move(inferred));
    set(tensor, state);
}

void Walk::report(NodeId id, Severity severity, const Violation& violation, NodeSite& site)
{
    site.isRepeatable = false;
    if (site.frame.reach > Reach::Perhaps || m_isReported[indexOf(id)]
        || m_result.m_problems.size() >= maxOperatorProblems)
        return;
    m_isReported[indexOf(id)] = true;
    // A runtime may never get there, or may find other shapes than the file stores.
    const bool isCertain = site.frame.reach == Reach::Always && !site.operandState.isHearsay;
    const Node& node = m_model[id];
    m_result.m_problems.push_back(
        {isCertain ? severity : std::max(severity, Severity::Warning), violation.code,
         QStringLiteral("%1 \"%2\": %3")
             .arg(node.type(), node.title().isEmpty() ? m_model.nameOf(id) : node.title(), violation.reason),
         id});
}

} // namespace tomo::ops
