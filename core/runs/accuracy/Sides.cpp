#include "core/model/Lookup.h"
#include "core/runs/accuracy/Accuracy.h"

namespace tomo {
namespace {

bool takesCodes(const Model& model)
{
    return std::ranges::any_of(runInputs(model),
                               [&](TensorId input) { return model[input].quantization() != nullptr; });
}

/// The inputs of `part` that are results in `whole`, as after a cut.
std::map<TensorId, TensorId> cutInputs(const Model& part, const Model& whole)
{
    std::map<TensorId, TensorId> cuts;
    for (const TensorId input : runInputs(part)) {
        const auto same = findTensor(whole, part[input].name());
        if (same && whole[*same].producer() != NodeId::None
            && whole[whole[*same].producer()].role() == NodeRole::Operator)
            cuts[input] = *same;
    }
    return cuts;
}

/// What a side was computed from: its run's inputs, their values in its dump, or an array that was saved beside that.
std::optional<TensorValues> inputOf(const Values& side, TensorId input, const QString& otherName, bool isOnlyInput)
{
    if (const auto given = side.inputs.find(input); given != side.inputs.end())
        return given->second;
    std::vector<WeightId> loose;
    for (std::uint32_t index = 0; index < side.ofArray.size(); ++index) {
        const QString name = side.arrays->weights[index].name().section('/', -1);
        if (side.ofArray[index] == TensorId::None
            && (name == otherName || (isOnlyInput && name.startsWith("input", Qt::CaseInsensitive))))
            loose.push_back(WeightId{index});
    }
    if (!side.has(input) && loose.size() != 1)
        return std::nullopt;
    const auto values =
        side.has(input) ? side.real(input) : TensorValues::of(*side.arrays, loose[0], {.logical = true});
    return values ? std::optional(*values) : std::nullopt;
}

/// Runs `model` on what the other side has, or will get.
Result<Run> runBeside(const ModelPtr& model, const Model& other, const Values* otherValues, RunRequest request,
                      Progress& progress)
{
    auto pairs = cutInputs(*model, other);
    pairs.merge(pairInputs(*model, other));
    const bool otherRan = otherValues && !otherValues->inputs.empty();
    for (const auto& [own, theirs] : pairs) {
        request.inputs.aliases.insert(other.nameOf(theirs), own);
        if (const auto values =
                otherValues ? inputOf(*otherValues, theirs, model->nameOf(own), pairs.size() == 1) : std::nullopt)
            request.inputs.lent.emplace(own, *values);
    }
    if (otherRan && request.inputs.lent.size() == runInputs(*model).size())
        request.inputs.files.clear();
    if (const auto own = runtimesFor(model);
        own && otherRan && std::ranges::count(*own, request.runtime, &Runtime::id) == 0)
        request.runtime.clear();
    return runModel(model, request, progress).map([&](Run run) {
        if (run.usedNoise && otherValues)
            run.values.notes.append(Text::tr("The other side was not computed from this noise unless it is a run with "
                                             "the same seed. Give the inputs that it had."));
        else if (!otherRan && !request.inputs.lent.empty() && request.inputs.files.isEmpty())
            run.values.notes.append(Text::tr("The inputs are taken from \"%1\".").arg(otherValues->title));
        return run;
    });
}

} // namespace

void AccuracyRequest::setReference(const ModelPtr& modelOrValues)
{
    (arrayKeysOf(*modelOrValues) ? referenceValues : reference) = modelOrValues;
}

Result<AccuracyPtr> measureAccuracy(const AccuracyRequest& request, Progress& progress)
{
    const ModelPtr models[] = {request.model, request.reference ? request.reference : request.model};
    const ModelPtr dumps[] = {request.values, request.referenceValues};
    ValuesPtr sides[2];
    bool guessedInputs = false;
    // The side that decides the inputs comes first: a recorded one, the whole of a part, or the one with coarser
    // inputs.
    const bool referenceLeads = !dumps[0]
        && (dumps[1] || !cutInputs(*models[0], *models[1]).empty()
            || (takesCodes(*models[1]) && !takesCodes(*models[0])));
    for (const int side : {referenceLeads ? 1 : 0, referenceLeads ? 0 : 1}) {
        auto values = dumps[side]
            ? matchValues(models[side], dumps[side])
            : runBeside(models[side], *models[1 - side], sides[1 - side].get(), request.run, progress)
                  .map([&](Run run) {
                      guessedInputs |= run.usedNoise && dumps[1 - side] && !request.run.inputs.seed;
                      return std::move(run.values);
                  });
        if (!values) {
            if (values.error().file.isEmpty() && models[0] != models[1])
                values.error().file = models[side]->source.path;
            return failure(values.error());
        }
        sides[side] = std::make_shared<const Values>(std::move(*values));
    }
    return compareValues(sides[0], sides[1], request.tolerance, progress)
        .and_then([&](Accuracy accuracy) -> Result<AccuracyPtr> {
            // Agreement shows that the inputs were the same. A difference shows nothing.
            if (guessedInputs && accuracy.firstBad)
                return failure(Text::tr("The recorded values hold no inputs, and differ from a run on noise. Give the "
                                        "inputs that they were computed from, or the seed if those were noise."));
            return std::make_shared<const Accuracy>(std::move(accuracy));
        });
}

} // namespace tomo
