#include "core/commands/Command.h"
#include "core/reports/RegionReports.h"

namespace tomo {
namespace {

Result<Outcome> runPartitions(Invocation& invocation)
{
    const auto text = invocation.value("--depth");
    const auto depth = text ? std::optional(text->toUInt()) : std::nullopt;
    if (depth == 0U)
        return failure(Text::tr("--depth takes a whole number above 0, not \"%1\".").arg(*text));
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return regionsListing(model, {graph, depth, invocation.has("--sizes")}, invocation.progress());
    });
}

} // namespace

Command partitionsCommand()
{
    return {.name = "partitions",
            .help = Text::tr("Show what every byte belongs to"),
            .options = {{"--depth", {"LEVELS"}, Text::tr("How many levels of regions to list")},
                        {"--sizes", {}, Text::tr("Show what the bytes are spent on")}},
            .run = runPartitions};
}

} // namespace tomo
