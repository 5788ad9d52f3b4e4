#include "core/commands/Command.h"
#include "core/reports/OriginReports.h"

namespace tomo {
namespace {

Result<ProvenancePtr> requestedProvenance(Invocation& invocation, const ModelPtr& model)
{
    const auto path = invocation.value("--source");
    if (!path)
        return recordedProvenance(model);
    return invocation.open(*path).and_then([&](const ModelPtr& source) {
        if (source->isDamaged()) {
            invocation.tell(Text::tr("The source model %1 is damaged, so origins may be missing.").arg(*path));
            invocation.noteDamage();
        }
        return tracedProvenance(model, source, invocation.progress());
    });
}

Result<Outcome> runOrigins(Invocation& invocation)
{
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return requestedProvenance(invocation, model).map([&](const ProvenancePtr& provenance) {
            if (const QString note = noteOf(*provenance); !note.isEmpty() && !invocation.has("--json"))
                invocation.tell(note);
            return originsListing(provenance, graph);
        });
    });
}

} // namespace

Command originsCommand()
{
    return {.name = "origins",
            .help = Text::tr("Show which source operators each node came from"),
            .options = {{"--source", {"MODEL"}, Text::tr("The source model, from which missing origins are inferred")}},
            .run = runOrigins};
}

} // namespace tomo
