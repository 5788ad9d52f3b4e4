#include "core/reports/PlanReports.h"

#include "core/analysis/Costs.h"
#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

namespace tomo {
namespace {

Value blockNames(const Model& model, const Plan& plan, const std::vector<std::uint32_t>& blocks)
{
    Value::List names;
    for (const std::uint32_t block : blocks)
        names.emplace_back(blockName(model, plan.blocks[block]));
    return names;
}

Report arenasReport(const ModelPtr& model, const PlanAnalysisPtr& analysis)
{
    const auto arena = [analysis](std::size_t at) -> const Arena& { return analysis->plan->arenas[at]; };
    const auto use = [analysis](std::size_t at) -> const ArenaUse& { return analysis->arenas[at]; };
    ReportBuilder table(positions(analysis->plan->arenas.size()));
    table.words("name", Heading::tr("Arena"), [=](std::size_t at) { return arena(at).name; });
    const auto bytes = [&](const QString& key, const Heading& heading, const auto& figure) {
        const auto sum = [=](std::size_t at) { return CostSum{figure(at), analysis->plan->isPartial ? 1U : 0U}; };
        table.sum(key, heading, Column::Bytes, sum);
    };
    bytes("size", Heading::tr("Size"), [=](std::size_t at) { return arena(at).size; });
    table.field("size_is_stored", [=](std::size_t at) { return arena(at).sizeIsStored; });
    bytes("peak_live", Heading::tr("Peak"), [=](std::size_t at) { return use(at).peakLive; });
    table.column("waste", Heading::tr("Waste"), Column::Bytes, [=](std::uint32_t at) { return analysis->waste(at); });
    table.column("peak_step", Heading::tr("Peak at step"), Column::Index,
                 [=](std::size_t at) { return use(at).peakStep; });
    table.field("live_at_peak", [=](std::uint32_t at) {
        return blockNames(*model, *analysis->plan, analysis->liveAt(at, use(at).peakStep));
    });
    return table.take();
}

QStringList planAnswer(const Model& model, const PlanAnalysis& analysis)
{
    const Plan& plan = *analysis.plan;
    if (plan.arenas.empty())
        return {Text::tr("The peak is unknown.")};
    const QString size = sizeText(plan.arenas[0].size);
    QStringList answer{!plan.estimated      ? Text::tr("The stored plan takes %1.").arg(size)
                           : plan.isPartial ? Text::tr("The tensors need at least %1, by an estimate.").arg(size)
                                            : Text::tr("The tensors need %1, by an estimate.").arg(size)};
    if (plan.arenas.size() > 1)
        answer[0] += ' ' + Text::tr("That is the first of %1 arenas.").arg(plan.arenas.size());
    if (const ArenaUse& use = analysis.arenas[0]; use.peakLive > 0) {
        const NodeId node = plan.steps[use.peakStep].node;
        answer.append(Text::tr("At the peak, %1 are live: step %2, %3 \"%4\".")
                          .arg(sizeText(use.peakLive), QString::number(use.peakStep), itemDetail(model, node),
                               itemTitle(model, node)));
    }
    return answer;
}

} // namespace

Report stepsReport(const ModelPtr& model, const PlanAnalysisPtr& analysis)
{
    const auto step = [analysis](std::size_t at) -> const PlanStep& { return analysis->plan->steps[at]; };
    const auto item = [=](std::size_t at) { return step(at).node == NodeId::None ? Item() : Item(step(at).node); };
    const auto name = [=](std::size_t at) { return item(at) == Item() ? Value() : Value(model->nameOf(item(at))); };
    const auto live = [=](std::size_t at) {
        const bool isSampled = !analysis->arenas.empty() && at < analysis->arenas[0].liveBytes.size();
        return isSampled ? Value(analysis->arenas[0].liveBytes[at]) : Value();
    };
    ReportBuilder table(positions(analysis->plan->steps.size()));
    table.column("step", Heading::tr("Step"), Column::Index, std::identity()).in(media::tables);
    table.words("node", Heading::tr("Node"), name).shown(Medium::Window, [=](std::size_t at) {
        return itemTitle(*model, item(at));
    });
    table.words("type", Heading::tr("Type"), [=](std::size_t at) { return itemDetail(*model, item(at)); })
        .in(Medium::Window);
    table.column("order", Heading::tr("Order"), Column::Index, [=](std::size_t at) { return step(at).order; });
    table.column("stream", Heading::tr("Stream"), Column::Index, [=](std::size_t at) { return step(at).stream; })
        .shown(media::tables, [=](std::size_t at) { return step(at).stream ? Value(step(at).stream) : ""; });
    table.column("live_bytes", Heading::tr("Live bytes"), Column::Bytes, live).in(media::tables).bar();
    const auto offsets = [=](std::size_t at) { return Value::listOf(step(at).offsets); };
    table.words("offsets", Heading::tr("Offsets"), offsets)
        .shown(media::printedTables, [=](std::size_t at) { return step(at).offsets.empty() ? "" : offsets(at); })
        .shown(Medium::Window, [=](std::size_t at) {
            QStringList numbers;
            for (const std::int64_t offset : step(at).offsets)
                numbers.append(QString::number(offset));
            return numbers.join(", ");
        });
    return table.standsFor(item).take();
}

Report blocksReport(const ModelPtr& model, const PlanAnalysisPtr& analysis, std::vector<std::uint32_t> blocks)
{
    const auto block = [analysis](std::uint32_t at) -> const PlanBlock& { return analysis->plan->blocks[at]; };
    const auto member = [=](auto which) { return [=](std::uint32_t at) { return block(at).*which; }; };
    ReportBuilder table(std::move(blocks));
    table.words("tensor", Heading::tr("Tensor"), [=](std::uint32_t at) { return blockName(*model, block(at)); })
        .shown(media::forPeople, [=](std::uint32_t at) { return blockTitle(*model, block(at)); });
    table.column("bytes", Heading::tr("Bytes"), Column::Bytes, member(&PlanBlock::size));
    table.column("address", Heading::tr("Address"), Column::Index, member(&PlanBlock::offset));
    table.column("first_step", Heading::tr("First step"), Column::Index, member(&PlanBlock::firstStep));
    table.column("last_step", Heading::tr("Last step"), Column::Index, member(&PlanBlock::lastStep));
    table.words("reason", Heading::tr("Reason"), member(&PlanBlock::sharingReason)).in({});
    return table.standsFor([=](std::uint32_t at) { return itemOf(block(at)); }).take();
}

std::uint32_t blockAtFault(const PlanAnalysis& analysis, std::size_t row)
{
    return row < analysis.conflicts.size() ? analysis.conflicts[row].second
                                           : analysis.outside[row - analysis.conflicts.size()];
}

Report planErrorsReport(const ModelPtr& model, const PlanAnalysisPtr& analysis)
{
    const auto isConflict = [=](std::size_t at) { return at < analysis->conflicts.size(); };
    const auto message = [=](std::size_t at) {
        return isConflict(at) ? conflictText(*model, *analysis->plan, analysis->conflicts[at])
                              : outsideText(*model, *analysis->plan, blockAtFault(*analysis, at));
    };
    const auto tensors = [=](std::size_t at) {
        return blockNames(*model, *analysis->plan, {analysis->conflicts[at].first, analysis->conflicts[at].second});
    };
    ReportBuilder table(positions(analysis->conflicts.size() + analysis->outside.size()));
    table.field("tensors", tensors).where(isConflict);
    table.words("message", Heading::tr("Problem"), message).shown(Medium::Text, [=](std::size_t at) {
        return Text::tr("Error: %1").arg(message(at));
    });
    table.standsFor([=](std::size_t at) { return itemOf(analysis->plan->blocks[blockAtFault(*analysis, at)]); });
    return table.take();
}

Report tasksReport(const ModelPtr& model, const StreamLayout& layout)
{
    std::vector<TaskId> tasks;
    for (const StreamLayout::Lane& lane : layout.lanes)
        tasks.insert(tasks.end(), lane.tasks.begin(), lane.tasks.end());
    std::ranges::sort(tasks);
    const auto ofNode = [=](QString (*text)(const Model&, const Item&)) {
        return
            [=](TaskId id) { return (*model)[id].node == NodeId::None ? QString() : text(*model, (*model)[id].node); };
    };
    ReportBuilder table(std::move(tasks));
    table.column("task", Heading::tr("Task"), Column::Index, indexOf<TaskId>);
    table.column("stream", Heading::tr("Stream"), Column::Index, [=](TaskId id) { return (*model)[id].stream; });
    table.words("kind", Heading::tr("Kind"), [=](TaskId id) { return (*model)[id].type; });
    table.words("type", Heading::tr("Type"), ofNode(itemDetail));
    table.words("node", Heading::tr("Node"), ofNode(itemTitle));
    return table.standsFor(std::identity()).take();
}

Listing planListing(const ModelPtr& model, const PlanAnalysisPtr& analysis, const ArenaSaving& saving, GraphId graph)
{
    const Plan& plan = *analysis->plan;
    const auto ofGraph = [&](std::vector<std::uint32_t> blocks) {
        std::erase_if(blocks, [&](std::uint32_t at) { return !belongsTo(*model, itemOf(plan.blocks[at]), graph); });
        return blocks;
    };
    const auto blocks = [&](const std::vector<std::uint32_t>& some, const QStringList& keys, const Heading& first) {
        Report report = blocksReport(model, analysis, ofGraph(some)).picked(keys);
        report.columns[0].heading = first;
        return report;
    };
    Listing listing;
    listing.addValue("estimated", plan.estimated);
    listing.addValue("partial", plan.isPartial);
    listing.addValue("assumed", Value::listOf(plan.assumed));
    listing.addValue("notes", Value::listOf(plan.notes));
    listing.addValue("follow_streams", plan.followStreams);
    listing.addValue("outside", blockNames(*model, plan, ofGraph(analysis->outside)));
    listing.addValue("could_save", saving.bytes);
    listing.addSentences(planAnswer(*model, *analysis)
                         + (saving.bytes > 0 ? QStringList(saving.sentence) : QStringList()));
    Report errors = inGraph(planErrorsReport(model, analysis), model, graph);
    listing.addRows({}, errors, Medium::Text);
    const Report steps = inGraph(stepsReport(model, analysis), model, graph);
    listing.addRows("steps", steps, {Medium::Csv, Medium::Json});
    listing.addRows("arenas", arenasReport(model, analysis));
    if (!plan.arenas.empty()) {
        const std::vector<std::uint32_t> live = analysis->liveAt(0, analysis->arenas[0].peakStep);
        listing.addRows({}, blocks(live, {"tensor", "address", "bytes"}, Heading::tr("Live at the peak")),
                        Medium::Text);
    }
    QStringList remarks = plan.notes;
    if (!model->tasks.empty())
        remarks.append(Text::tr("HCCL follow streams: %1").arg(plan.followStreams));
    listing.addSentences(remarks);
    listing.addRows({}, steps, Medium::Text);
    listing.addRows("sharing", blocks(analysis->sharing, {"tensor", "reason"}, Heading::tr("Shares bytes")));
    errors.rows.count = analysis->conflicts.size();
    listing.addRows("conflicts", errors, Medium::Json);
    return listing;
}

} // namespace tomo
