#include "core/commands/RunFlags.h"

#include <cmath>

namespace tomo {

std::vector<Option> runOptions()
{
    return {
        {"--input", {"NAME=FILE"}, Text::tr("An input's values: .npy, .npz, raw bytes or a picture. Otherwise noise")},
        {"--seed", {"NUMBER"}, Text::tr("The seed of the noise")},
        {"--pixels", {"BLACK,WHITE"}, Text::tr("The values that a picture's black and white become")},
        {"--runtime", {"NAME"}, Text::tr("The runtime to use, where several take the model")}};
}

Result<RunRequest> runRequestOf(const Invocation& invocation)
{
    RunRequest request{.inputs = {.held = invocation.heldFiles(), .assumptions = invocation.assumptions()},
                       .runtime = invocation.value("--runtime").value_or(QString())};
    for (const Invocation::Given& option : invocation.options()) {
        if (option.name == u"--input")
            request.inputs.files += option.values;
    }
    bool isNumber = true;
    if (const auto seed = invocation.value("--seed"))
        request.inputs.seed = seed->toULongLong(&isNumber);
    if (!isNumber)
        return failure(Text::tr("--seed needs a whole number from 0 up."));
    if (const auto range = invocation.value("--pixels")) {
        bool isWhiteNumber = false;
        request.inputs.pixelRange = {range->section(',', 0, 0).toDouble(&isNumber),
                                     range->section(',', 1).toDouble(&isWhiteNumber)};
        if (!isNumber || !isWhiteNumber)
            return failure(Text::tr("--pixels needs two numbers, such as 0,255."));
    }
    if (invocation.value("--graph").value_or("0") != "0")
        return failure(Text::tr("Only the main graph can be run and compared."));
    return request;
}

Result<RunArrays> runArraysOf(Invocation& invocation)
{
    const auto model = invocation.open();
    auto request = model.and_then([&](const ModelPtr&) { return runRequestOf(invocation); });
    if (!request)
        return failure(request.error());
    request->keepsEveryResult = invocation.has("--all");
    return runModel(*model, *request, invocation.progress()).map([&](const Run& run) {
        invocation.tell(run.values.notes);
        RunArrays results{run.values.arrays};
        for (const TensorId tensor : run.results)
            results.arrays.push_back(run.values.ofTensor[indexOf(tensor)]);
        return results;
    });
}

std::vector<Option> accuracyOptions()
{
    std::vector<Option> options = {
        {"--reference", {"MODEL_OR_VALUES"}, Text::tr("What is right: a model to run, or its values")},
        {"--values", {"VALUES"}, Text::tr("A dump of this model, in place of a run")},
        {"--reference-values", {"VALUES"}, Text::tr("A dump of the reference model, in place of a run")},
        {"--tolerance", {"DISTANCE"}, Text::tr("The relative distance above which a result is bad")}};
    std::ranges::move(runOptions(), std::back_inserter(options));
    return options;
}

Result<AccuracyPtr> accuracyOf(Invocation& invocation, const ModelPtr& model)
{
    if (!invocation.has("--reference"))
        return failure(Text::tr("Name a model or its values with --reference."));
    const auto run = runRequestOf(invocation);
    if (!run)
        return failure(run.error());
    AccuracyRequest request{.model = model, .run = *run};
    if (const auto text = invocation.value("--tolerance")) {
        bool isNumber = false;
        request.tolerance = text->toDouble(&isNumber);
        if (!isNumber || !std::isfinite(*request.tolerance) || *request.tolerance < 0)
            return failure(Text::tr("--tolerance needs a number from 0 up, such as 0.05."));
    }
    for (const QString flag : {"--values", "--reference-values", "--reference"}) {
        const auto path = invocation.value(flag);
        if (!path)
            continue;
        const auto opened = invocation.openBeside(*path);
        if (!opened)
            return failure(opened.error());
        if ((*opened)->isDamaged())
            invocation.noteDamage();
        if (flag == "--reference")
            request.setReference(*opened);
        else
            (flag == "--values" ? request.values : request.referenceValues) = *opened;
    }
    return measureAccuracy(request, invocation.progress()).map([&](const AccuracyPtr& accuracy) {
        invocation.tell(accuracy->notes);
        return accuracy;
    });
}

} // namespace tomo
