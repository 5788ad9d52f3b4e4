#include "core/commands/Command.h"
#include "core/reports/ReportBuilder.h"
#include "core/runs/Python.h"

namespace tomo {
namespace {

Result<std::vector<Runtime>> runtimesToInstall(const Invocation& invocation)
{
    std::vector<Runtime> wanted;
    for (const Invocation::Given& option : invocation.options()) {
        for (const QString& name : option.name == u"--install" ? option.values[0].split(',') : QStringList()) {
            QStringList ids{"all"};
            std::ranges::copy_if(runtimes(), std::back_inserter(wanted), [&](const Runtime& runtime) {
                return ids.emplace_back(runtime.id) == name || name == "all";
            });
            if (!ids.contains(name))
                return failure(
                    Text::tr("There is no runtime named %1. The choices are: %2.").arg(name, ids.join(", ")));
        }
    }
    return wanted;
}

Result<Outcome> runRuntimes(Invocation& invocation)
{
    const auto versions =
        runtimesToInstall(invocation)
            .and_then([&](const std::vector<Runtime>& wanted) {
                return wanted.empty() ? Result<void>() : installRuntimes(wanted, invocation.progress());
            })
            .and_then([&] { return installedRuntimes(invocation.progress()); });
    if (!versions)
        return failure(versions.error());
    const auto version = [&](const Runtime& runtime) {
        return versions->contains(runtime.id) ? Value(versions->at(runtime.id)) : Value();
    };
    ReportBuilder table(runtimes());
    table.words("name", Heading::tr("Runtime"), &Runtime::id);
    table.words("version", Heading::tr("Version"), version).shown(Medium::Text, [&](const Runtime& runtime) {
        return version(runtime).isNull() ? Value(Text::tr("not installed")) : version(runtime);
    });
    table
        .words("formats", Heading::tr("Formats"),
               [](const Runtime& runtime) { return Value::listOf(runtime.formatIds + runtime.convertedIds); })
        .shown(media::tables,
               [](const Runtime& runtime) { return (runtime.formatIds + runtime.convertedIds).join(", "); });
    Listing listing;
    listing.addValue("python", runtimePython());
    listing.addRows("runtimes", table.take());
    listing.addSentences({"Python: " + runtimePython()});
    invocation.print(listing);
    return Outcome::Done;
}

} // namespace

Command runtimesCommand()
{
    return {.name = "runtimes",
            .help = Text::tr("List the vendors' runtimes, or set them up"),
            .minModels = 0,
            .maxModels = 0,
            .options = {{"--install",
                         {"NAME"},
                         Text::tr("Download a runtime, or \"all\", with pip into an environment of its own")}},
            .run = runRuntimes};
}

} // namespace tomo
