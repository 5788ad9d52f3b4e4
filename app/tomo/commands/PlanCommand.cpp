#include "app/tomo/Command.h"
#include "core/analysis/plan/PlanAnalysis.h"

namespace tomo {
namespace {

Value stepName(const Model& model, const PlanStep& step)
{
    return step.node == NodeId::None ? Value() : Value(model.nameOf(step.node));
}

Value::List blockNames(const Model& model, const Plan& plan, const std::vector<std::uint32_t>& blocks)
{
    Value::List names;
    for (const std::uint32_t block : blocks)
        names.emplace_back(blockName(model, plan.blocks[block]));
    return names;
}

Value planJson(const Model& model, const PlanAnalysis& analysis)
{
    const Plan& plan = *analysis.plan;
    Value::List steps;
    steps.reserve(plan.steps.size());
    const Attributes blankStep{{"node"}, {"order"}, {"offsets"}, {"stream"}};
    for (const PlanStep& step : plan.steps) {
        Attributes entry = blankStep;
        entry[0].value = stepName(model, step);
        entry[1].value = step.order;
        entry[2].value = Value::listOf(step.offsets);
        entry[3].value = step.stream;
        steps.emplace_back(std::move(entry));
    }
    Value::List arenas;
    for (std::uint32_t index = 0; index < plan.arenas.size(); ++index) {
        const ArenaUse& use = analysis.arenas[index];
        arenas.emplace_back(
            Attributes{{"name", plan.arenas[index].name},
                       {"size", plan.arenas[index].size},
                       {"size_is_stored", plan.arenas[index].sizeIsStored},
                       {"peak_live", use.peakLive},
                       {"peak_step", use.peakStep},
                       {"waste", analysis.waste(index)},
                       {"live_at_peak", blockNames(model, plan, analysis.liveAt(index, use.peakStep))}});
    }
    Value::List conflicts;
    for (const PlanConflict& conflict : analysis.conflicts) {
        conflicts.emplace_back(Attributes{{"tensors", blockNames(model, plan, {conflict.first, conflict.second})},
                                          {"message", conflictText(model, plan, conflict)}});
    }
    Value::List sharing;
    for (const std::uint32_t block : analysis.sharing) {
        sharing.emplace_back(
            Attributes{{"tensor", blockName(model, plan.blocks[block])}, {"reason", plan.blocks[block].sharingReason}});
    }
    Attributes json{{"estimated", plan.estimated},
                    {"notes", Value::listOf(plan.notes)},
                    {"arenas", std::move(arenas)},
                    {"conflicts", std::move(conflicts)},
                    {"outside", blockNames(model, plan, analysis.outside)},
                    {"sharing", std::move(sharing)},
                    {"follow_streams", plan.followStreams}};
    json.push_back({"steps", std::move(steps)});
    return json;
}

std::vector<Table> planTables(const Model& model, const PlanAnalysis& analysis)
{
    const Plan& plan = *analysis.plan;
    Table steps{{Text::tr("Step"), Text::tr("Node"), Text::tr("Order"), Text::tr("Stream"), Text::tr("Live bytes"),
                 Text::tr("Offsets")}};
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        const PlanStep& step = plan.steps[index];
        const bool isSampled = !analysis.arenas.empty() && index < analysis.arenas[0].liveBytes.size();
        steps.rows.push_back({index, stepName(model, step), step.order, step.stream ? Value(step.stream) : "",
                              isSampled ? Value(analysis.arenas[0].liveBytes[index]) : Value(),
                              step.offsets.empty() ? "" : Value::listOf(step.offsets)});
    }
    Table sharing{{Text::tr("Shares bytes"), Text::tr("Reason")}};
    for (const std::uint32_t block : analysis.sharing)
        sharing.rows.push_back({blockName(model, plan.blocks[block]), plan.blocks[block].sharingReason});
    Table peak{{Text::tr("Live at the peak"), Text::tr("Address"), Text::tr("Bytes")}};
    for (const std::uint32_t block :
         plan.arenas.empty() ? std::vector<std::uint32_t>() : analysis.liveAt(0, analysis.arenas[0].peakStep))
        peak.rows.push_back({blockName(model, plan.blocks[block]), plan.blocks[block].offset, plan.blocks[block].size});
    Table arenas{{Text::tr("Arena"), Text::tr("Size"), Text::tr("Peak"), Text::tr("Waste"), Text::tr("Peak at step")}};
    for (std::uint32_t index = 0; index < plan.arenas.size(); ++index) {
        arenas.rows.push_back({plan.arenas[index].name, plan.arenas[index].size, analysis.arenas[index].peakLive,
                               analysis.waste(index), analysis.arenas[index].peakStep});
    }
    Table remarks;
    for (const QString& note : plan.notes)
        remarks.rows.push_back({note});
    if (!model.tasks.empty())
        remarks.rows.push_back({Text::tr("HCCL follow streams: %1").arg(plan.followStreams)});
    for (const PlanConflict& conflict : analysis.conflicts)
        remarks.rows.push_back({Text::tr("Error: %1").arg(conflictText(model, plan, conflict))});
    for (const std::uint32_t block : analysis.outside)
        remarks.rows.push_back({Text::tr("Error: %1").arg(outsideText(model, plan, block))});

    std::vector<Table> tables;
    for (Table* table : {&steps, &sharing, &peak, &arenas, &remarks})
        tables.push_back(std::move(*table));
    return tables;
}

Result<Outcome> runPlan(Invocation& invocation)
{
    const auto opened = invocation.open();
    if (!opened)
        return failure(opened.error());
    const Model& model = **opened;
    const PlanAnalysis analysis = analysePlan(planOf(model), invocation.progress());
    if (!analysis.isComplete)
        Invocation::tell(incompleteText());
    if (analysis.plan->estimated && invocation.has("--csv"))
        Invocation::tell(analysis.plan->notes.join(' '));
    invocation.print([&] { return planJson(model, analysis); }, [&] { return planTables(model, analysis); });
    return Outcome::Done;
}

} // namespace

Command planCommand()
{
    return {.name = "plan", .help = Text::tr("Show the order of execution, and the memory it needs"), .run = runPlan};
}

} // namespace tomo
