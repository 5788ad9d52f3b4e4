#include "core/runs/timing/Timing.h"

#include "core/runs/names/Counterparts.h"
#include "core/runs/timing/StepMatcher.h"
#include "core/text/ItemText.h"

#include <QLocale>
#include <map>

namespace tomo {
namespace {

TimingPtr tallied(Timing timing)
{
    const Model& model = *timing.model;
    std::map<NodeId, NodeTime> byNode;
    std::map<GraphId, double> byGraph;
    for (std::size_t index = 0; index < timing.matches.size(); ++index) {
        const TimedStep& step = timing.profile->steps[index];
        const Timing::Match match = timing.matches[index];
        if (match.node == NodeId::None) {
            timing.unmatched.push_back(step);
            timing.total += step.microseconds;
            continue;
        }
        NodeTime& time = byNode[match.node];
        time.node = match.node;
        time.microseconds += step.microseconds;
        time.calls += step.calls;
        time.engine = step.engine.isEmpty() ? model[match.node].backend() : step.engine;
        time.timedAs = match.isInferred ? step.name : time.timedAs;
        byGraph[model[match.node].graph()] += step.microseconds;
    }
    for (auto& [node, time] : byNode) {
        time.own = time.microseconds;
        for (const GraphId called : model[node].subgraphs()) {
            const double inside = std::min(time.own, byGraph[called]);
            time.own -= inside;
            byGraph[called] -= inside;
        }
        timing.total += time.own;
        timing.nodes.push_back(time);
    }
    return std::make_shared<const Timing>(std::move(timing));
}

std::vector<TimeTotal> timeTotals(const Timing& timing, QString TimedStep::* ofStep,
                                  const std::function<QString(const NodeTime&)>& ofNode)
{
    std::map<QString, TimeTotal> byName;
    const auto add = [&](const QString& name, double microseconds) {
        TimeTotal& total = byName[name];
        total = {name, total.microseconds + microseconds, total.count + 1};
    };
    for (const NodeTime& time : timing.nodes)
        add(ofNode(time), time.own);
    for (const TimedStep& step : timing.unmatched)
        add(step.*ofStep, step.microseconds);
    std::vector<TimeTotal> totals;
    totals.reserve(byName.size());
    for (const auto& [name, total] : byName)
        totals.push_back(total);
    std::ranges::stable_sort(totals, std::greater(), &TimeTotal::microseconds);
    return totals;
}

} // namespace

const NodeTime* Timing::of(NodeId node) const
{
    const auto found = std::ranges::lower_bound(nodes, node, {}, &NodeTime::node);
    return found != nodes.end() && found->node == node ? &*found : nullptr;
}

std::vector<TimeTotal> Timing::byType() const
{
    return timeTotals(*this, &TimedStep::type, [this](const NodeTime& time) { return (*model)[time.node].type(); });
}

std::vector<TimeTotal> Timing::byEngine() const
{
    return timeTotals(*this, &TimedStep::engine, [](const NodeTime& time) { return time.engine; });
}

QString Timing::summary() const
{
    const QString whole = profile->isUndivided
        ? Text::tr("The operators take %1 in the whole profile. It does not mark its runs, and their number cannot be "
                   "told from the names.")
        : Text::tr("The operators take %1 in one run.");
    QStringList sentences{whole.arg(timeText(total))};
    if (profile->runs)
        sentences.append(Text::tr("Runs in the profile: %1.").arg(*profile->runs));
    const auto percent = [this](double part) { return QLocale().toString(total > 0 ? 100 * part / total : 0, 'f', 1); };
    if (!nodes.empty()) {
        const NodeTime& slowest = *std::ranges::max_element(nodes, {}, &NodeTime::own);
        sentences.append(Text::tr("The slowest node is \"%1\", with %2%.")
                             .arg(itemTitle(*model, slowest.node), percent(slowest.own)));
    }
    double lost = 0;
    for (const TimedStep& step : unmatched)
        lost += step.microseconds;
    if (nodes.empty())
        sentences.append(Text::tr("Nothing in it matches a node, so it may be the profile of another model."));
    else if (!unmatched.empty())
        sentences.append(Text::tr("Entries that match no node: %1, with %2% of the time.")
                             .arg(QString::number(unmatched.size()), percent(lost)));
    if (std::ranges::any_of(matches, &Match::isInferred))
        sentences.append(Text::tr(
            "The runtime has optimized the graph, so a node's time includes the nodes that were fused into it."));
    return sentences.join(' ');
}

Colouring Timing::colouring() const
{
    Colouring colouring{Text::tr("Time (µs)"), std::vector<double>(model->nodes.size(), NAN)};
    for (const NodeTime& time : nodes)
        colouring.values[indexOf(time.node)] = time.microseconds;
    return colouring;
}

TimingPtr matchProfile(const ModelPtr& model, Profile profile)
{
    auto matches = matchSteps(*model, profile);
    return tallied({model, std::make_shared<const Profile>(std::move(profile)), std::move(matches)});
}

Result<TimingPtr> readTiming(const ModelPtr& model, const QString& path, Progress& progress)
{
    return readProfile(path, progress).map([&](Profile profile) { return matchProfile(model, std::move(profile)); });
}

TimingPtr carried(const Timing& timing, const ModelPtr& model)
{
    const std::vector<NodeId> nodes = nodeCounterparts(*timing.model, *model);
    std::vector<Timing::Match> matches = timing.matches;
    for (Timing::Match& match : matches)
        match.node = match.node == NodeId::None ? match.node : nodes[indexOf(match.node)];
    return tallied({model, timing.profile, std::move(matches)});
}

QString timeText(double microseconds)
{
    const int power = std::abs(microseconds) < 999.5 ? 0 : std::abs(microseconds) < 999'500 ? 1 : 2;
    const double number = microseconds / std::pow(1000, power);
    return QLocale().toString(number, 'f',
                              std::abs(number) < 9.995       ? 2
                                  : std::abs(number) < 99.95 ? 1
                                                             : 0)
        + ' ' + QStringList{"µs", "ms", "s"}[power];
}

} // namespace tomo
