#include "core/reports/SummaryReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/Readable.h"

namespace tomo {
namespace {

QString summedCountText(const CostSum& sum)
{
    const QString count = countText(static_cast<double>(sum.known));
    return sum.exact() ? count : sum.known > 0 ? "≥ " + count : Text::tr("unknown");
}

QString memoryText(const ModelSummary& summary)
{
    if (!summary.memory)
        return {};
    const QString size = (summary.memory->isLowerBound ? "≥ " : "") + sizeText(summary.memory->bytes);
    return summary.memory->isEstimated ? Text::tr("%1 (estimated)").arg(size) : size;
}

} // namespace

Report summariesReport(std::vector<ModelSummary> summaries)
{
    using Row = const ModelSummary&;
    ReportBuilder table(std::move(summaries));
    table.words("file", Heading::tr("File"), &ModelSummary::path);
    table.words("format", Heading::tr("Format"), &ModelSummary::formatId).shown(media::tables, [](Row model) {
        return model.variant.isEmpty() ? model.formatId : model.formatId + " (" + model.variant + ')';
    });
    table.field("variant", &ModelSummary::variant);
    table.words("name", Heading::tr("Name"), &ModelSummary::name);
    table.column("operators", Heading::tr("Operators"), Column::Count,
                 [](Row model) { return model.formatId.isEmpty() ? Value() : Value(model.costs.all.nodes); });
    table
        .sum("parameters", Heading::tr("Parameters"), Column::Count,
             [](Row model) { return model.costs.all.parameters; })
        .shown(media::forPeople, [](Row model) { return summedCountText(model.costs.all.parameters); });
    table.sum("macs", Heading::tr("MACs"), Column::Count, [](Row model) { return model.costs.all.macs; })
        .shown(media::forPeople, [](Row model) { return summedCountText(model.costs.all.macs); });
    table.column("weight_bytes", Heading::tr("Weight data"), Column::Bytes, &ModelSummary::weightBytes)
        .shown(media::forPeople, [](Row model) { return sizeText(model.weightBytes); });
    table
        .column("arena_bytes", Heading::tr("Working memory"), Column::Bytes,
                [](Row model) { return model.memory ? Value(model.memory->bytes) : Value(); })
        .shown(media::forPeople, memoryText);
    table.flag("arena_estimated", [](Row model) { return model.memory && model.memory->isEstimated; });
    table.flag("arena_partial", [](Row model) { return model.memory && model.memory->isLowerBound; });
    table.words("assumed", Heading::tr("Assuming"), [](Row model) { return Value::listOf(model.assumed); })
        .shown(media::tables, [](Row model) { return model.assumed.join("; "); });
    table.words("quantization", Heading::tr("Precision"), &ModelSummary::quantization);
    table.words("soc", Heading::tr("SoC"), [](Row model) { return model.deployment.chip; }).where([](Row model) {
        return !model.deployment.chip.isEmpty();
    });
    table.field("compiler_flags", [](Row model) { return Value::listOf(model.deployment.flags); }).where([](Row model) {
        return !model.deployment.flags.isEmpty();
    });
    table.words("verdict", Heading::tr("Verdict"), &ModelSummary::verdict);
    table.nested("inputs", [](Row model) { return portsReport(model.inputs, {}); });
    table.nested("outputs", [](Row model) { return portsReport(model.outputs, {}); });
    return table.take();
}

Report figuresReport(const ModelSummary& summary)
{
    Report figures = summariesReport({summary}).picked({"format", "name", "operators", "parameters", "macs",
                                                        "weight_bytes", "arena_bytes", "assumed", "quantization"});
    for (const Attribute& fact : summary.deployment.compiler)
        figures.columns.push_back(
            {.heading = Heading::verbatim(fact.name), .value = [fact](std::size_t) { return fact.value; }});
    return figures;
}

Report portsReport(const std::vector<ModelSummary::Port>& ports, const Heading& heading)
{
    using Port = ModelSummary::Port;
    const auto mediaIf = [&](auto isTold) { return std::ranges::any_of(ports, isTold) ? media::all : Medium::Json; };
    ReportBuilder table(ports);
    table.words("title", heading, &Port::title);
    table.field("dtype", [](const Port& port) { return elementValue(port.type); });
    table.words("shape", Heading::tr("Type"), [](const Port& port) { return shapeWithUnknowns(port.type.shape); })
        .shown(media::tables, &Port::typeText);
    table.column("bytes", Heading::tr("Buffer bytes"), Column::Bytes, &Port::bufferBytes);
    const auto isPreprocessed = [](const Port& port) { return port.preprocessing != SectionId::None; };
    table.words("preprocessing", Heading::tr("Preprocessing"), &Port::preprocessingText)
        .in(mediaIf(isPreprocessed))
        .where(isPreprocessed);
    table.words("name", Heading::tr("Name in the API"), &Port::name).in(mediaIf([](const Port& port) {
        return port.name != port.title;
    }));
    return table.standsFor(&Port::tensor).take();
}

} // namespace tomo
