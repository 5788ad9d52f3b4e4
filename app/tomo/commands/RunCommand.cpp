#include "app/tomo/commands/RunFlags.h"
#include "core/export/WeightArchive.h"

namespace tomo {
namespace {

Result<Outcome> runRun(Invocation& invocation)
{
    const QString path = invocation.value("--output").value_or(QString());
    if (!path.endsWith(".npz", Qt::CaseInsensitive))
        return failure(Text::tr("The name of the file of results must end in .npz."));
    const auto model = invocation.open();
    auto request = model.and_then([&](const ModelPtr&) { return runRequestOf(invocation); });
    if (!request)
        return failure(request.error());
    request->keepsEveryResult = invocation.has("--all");
    const auto run = runModel(*model, *request, invocation.progress());
    if (!run)
        return failure(run.error());
    std::ranges::for_each(run->values.notes, Invocation::tell);
    std::vector<WeightId> arrays;
    arrays.reserve(run->results.size());
    for (const TensorId tensor : run->results)
        arrays.push_back(run->values.ofTensor[indexOf(tensor)]);
    return exportArrays(*run->values.arrays, arrays, path, **model, invocation.progress()).map([] {
        return Outcome::Done;
    });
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
