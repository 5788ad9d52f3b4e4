#include "core/commands/RunFlags.h"
#include "core/export/WeightArchive.h"

namespace tomo {
namespace {

Result<Outcome> runRun(Invocation& invocation)
{
    const QString path = invocation.value("--output").value_or(QString());
    if (!path.endsWith(".npz", Qt::CaseInsensitive))
        return failure(Text::tr("The name of the file of results must end in .npz."));
    return runArraysOf(invocation)
        .and_then([&](const RunArrays& results) {
            return exportArrays(*results.holder, results.arrays, path, *invocation.exportSource(),
                                invocation.progress());
        })
        .map([] { return Outcome::Done; });
}

} // namespace

Command runCommand()
{
    std::vector<Option> options = runOptions();
    options.push_back({"--all", {}, Text::tr("Write every result, and not only the outputs")});
    return {.name = "run",
            .help = Text::tr("Compute a model's tensors in its vendor's runtime"),
            .writesFile = true,
            .options = options,
            .run = runRun};
}

} // namespace tomo
