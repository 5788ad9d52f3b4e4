#include "core/runs/Run.h"

#include "core/bytes/MappedFile.h"
#include "core/edit/Revision.h"
#include "core/formats/Formats.h"
#include "core/model/Lookup.h"
#include "core/model/ModelBuilder.h"
#include "core/operators/Inference.h"
#include "core/runs/Python.h"
#include "core/saving/StoredFiles.h"
#include "core/tensor/Elements.h"
#include "core/text/Json.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryFile>
#include <set>

namespace tomo {
namespace {

std::vector<TensorId> resultsToKeep(const Model& model, bool keepsEveryResult, Progress& progress)
{
    const Graph& graph = model.graphs[0];
    const InferencePtr types = typesOf(model, {}, progress);
    std::vector<TensorId> results;
    std::set<TensorId> seen{TensorId::None};
    const auto keep = [&](TensorId tensor) {
        if (!types || !seen.insert(tensor).second)
            return;
        // One result that NumPy cannot hold would fail the whole run.
        const TensorType type = types->type(tensor);
        if (type.element == ElementType::Unknown
                ? type.otherElement.isEmpty()
                : numpyTypeOf(type.element) == type.element && type.element != ElementType::String)
            results.push_back(tensor);
    };
    for (const NodeId node : keepsEveryResult ? graph.nodes : std::vector<NodeId>()) {
        for (const Port& port :
             model[node].role() == NodeRole::Operator ? model[node].outputs() : std::span<const Port>())
            keep(port.tensor);
    }
    std::ranges::for_each(graph.outputs, keep);
    return results;
}

/// The same tensor in another form of the model: unwrapped, converted, or with more outputs.
TensorId sameTensor(const Model& from, TensorId tensor, const Model& to)
{
    if (tensor == TensorId::None || (to.has(tensor) && to[tensor].nameView() == from[tensor].nameView()))
        return tensor;
    const auto main = std::ranges::find(to.graphs, false, &Graph::overview);
    return findTensor(to, from[tensor].name(), GraphId(main - to.graphs.begin())).value_or(TensorId::None);
}

/// The model as `runtime` must be given it.
Result<ModelPtr> preparedFor(const Runtime& runtime, const ModelPtr& model, const std::vector<TensorId>& results,
                             Progress& progress)
{
    // Edits of an encrypted model are encrypted again, so that no working file holds plaintext.
    Result<Revision> revision = Revision(isSecret(*model) ? model : unwrapped(model), QDir::tempPath());
    const auto apply = [&](const Edit& edit) {
        revision = revision.and_then([&](const Revision& last) { return last.after(edit, progress); });
    };
    if (!runtime.formatIds.contains(unwrapped(model)->formatId))
        apply(edits::Convert{runtime.formatIds[0]});
    if (isSecret(*model) && unwrapped(model)->files.size() > 1)
        apply(edits::Join());
    for (const TensorId result : runtime.returnsOnlyOutputs ? results : std::vector<TensorId>()) {
        if (!revision)
            break;
        const Model& present = *revision->model();
        const TensorId tensor = sameTensor(*unwrapped(model), result, present);
        if (tensor != TensorId::None && std::ranges::count(present.graphs[0].outputs, tensor) == 0
            && judgeEdit(present, edits::ExposeOutput{tensor}).refusal.isEmpty())
            apply(edits::ExposeOutput{tensor});
    }
    return revision.map([](const Revision& last) { return unwrapped(last.model()); });
}

/// Each input and result has its TensorId in `model` as its key.
Pieces runnerInput(const Runtime& runtime, const Model& model, const Model& prepared, const std::vector<Feed>& feeds,
                   const std::vector<TensorId>& results)
{
    const auto describe = [&](TensorId own) {
        const TensorId tensor = sameTensor(prepared, own, model);
        return Attributes{{"key", tensor == TensorId::None ? QString() : QString::number(indexOf(tensor))},
                          {"name", own == TensorId::None ? QString() : prepared[own].name()},
                          {"index", indexOf(own)}};
    };
    Pieces content = mainFileToRun(prepared, results);
    Value::List files{Attributes{{"path", QFileInfo(prepared.files[0].path).fileName()}, {"size", sizeOf(content)}}};
    const QDir folder(QFileInfo('/' + prepared.files[0].path).path());
    for (const ModelFile& file : std::span(prepared.files).subspan(1)) {
        if (const auto path = containedPath(folder.relativeFilePath('/' + file.path)); path && !file.unpacked) {
            files.emplace_back(Attributes{{"path", *path}, {"size", file.bytes.size()}});
            content.push_back(file.bytes);
        }
    }
    Value::List inputs;
    for (const Feed& feed : feeds) {
        Attributes input = describe(sameTensor(model, feed.tensor, prepared));
        input.insert(
            input.end(),
            {{"dtype", nameOf(feed.element)}, {"shape", Value::listOf(feed.shape)}, {"size", feed.data.size()}});
        inputs.emplace_back(input);
        content.emplace_back(feed.data);
    }
    Value::List wanted;
    for (const TensorId tensor : runtime.returnsOnlyOutputs ? prepared.graphs[0].outputs : results)
        wanted.emplace_back(describe(tensor));
    const Attributes head{{"files", files}, {"inputs", inputs}, {"results", wanted}, {"secret", isSecret(model)}};
    content.insert(content.begin(), Bytes(toJson(head).trimmed() + '\n'));
    return content;
}

Result<Bytes> runnerOutput(const Runtime& runtime, const Pieces& input, bool staysInMemory, Progress& progress)
{
    if (staysInMemory) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        return callRunner(runtime, input, buffer, progress).map([&] { return Bytes(buffer.data()); });
    }
    const auto file = std::make_shared<QTemporaryFile>();
    if (!file->open())
        return failure(Text::tr("The results cannot be stored: %1").arg(file->errorString()));
    return callRunner(runtime, input, *file, progress).and_then([&]() -> Result<Bytes> {
        return file->flush() ? mapOpenFile(file)
                             : failure(Text::tr("The results cannot be stored: %1").arg(file->errorString()));
    });
}

Result<Run> runIn(const Runtime& runtime, const ModelPtr& model, const std::vector<Feed>& feeds, bool keepsEveryResult,
                  Progress& progress)
{
    const ModelPtr plain = unwrapped(model);
    const std::vector<TensorId> results = resultsToKeep(*plain, keepsEveryResult, progress);
    const auto arrays =
        preparedFor(runtime, model, results, progress)
            .and_then([&](const ModelPtr& prepared) {
                return runnerOutput(runtime, runnerInput(runtime, *model, *prepared, feeds, results), isSecret(*model),
                                    progress);
            })
            .and_then([&](const Bytes& bytes) -> Result<ModelPtr> {
                Source source = sourceOf(runtime.title, bytes);
                source.secret = isSecret(*model);
                auto read = readModel(source, progress);
                if (progress.isCancelled() || (read && arrayKeysOf(**read)))
                    return read;
                return failure(Text::tr("%1 gave no results. Is %2 a Python?").arg(runtime.title, runtimePython()),
                               "runtime-failed");
            });
    if (!arrays)
        return failure(arrays.error());

    ModelBuilder named(**arrays);
    std::vector<TensorId> tensors;
    for (std::uint32_t index = 0; index < named.weights.size(); ++index) {
        bool isKey = false;
        const TensorId tensor{named.weights[index].name().toUInt(&isKey)};
        tensors.push_back(isKey && model->has(tensor) ? tensor : TensorId::None);
        if (tensors.back() != TensorId::None)
            named.change(WeightId{index}, [&](WeightSpec& array) { array.name = model->nameOf(tensor); });
    }
    Run run{valuesOf(model, named.finish(), std::move(tensors), runtime.title)};
    for (const TensorId result : results) {
        if (const TensorId tensor = sameTensor(*plain, result, *model); run.values.has(tensor))
            run.results.push_back(tensor);
    }
    if (run.results.size() < results.size())
        run.values.notes.append(Text::tr("%1 gave no values for %2 of the results.")
                                    .arg(runtime.title)
                                    .arg(results.size() - run.results.size()));
    if (!runtime.formatIds.contains(plain->formatId))
        run.values.notes.append(Text::tr("The model was converted to run in %1.").arg(runtime.title));
    return run;
}

} // namespace

Result<std::vector<Runtime>> runtimesFor(const ModelPtr& model)
{
    const ModelPtr plain = unwrapped(model);
    std::vector<Runtime> found;
    std::ranges::copy_if(runtimes(), std::back_inserter(found), [&](const Runtime& runtime) {
        return (runtime.formatIds + runtime.convertedIds).contains(plain->formatId);
    });
    if (found.empty() || plain->graphs.empty() || plain->graphs[0].overview)
        return failure(
            Text::tr("No runtime that works without a device takes this model (%1). Load a dump of its values instead.")
                .arg(dialectOf(*plain).title),
            "not-runnable");
    return found;
}

Result<Run> runModel(const ModelPtr& model, const RunRequest& request, Progress& progress)
{
    auto candidates = runtimesFor(model);
    if (!candidates)
        return failure(candidates.error());
    if (!request.runtime.isEmpty()) {
        QStringList ids;
        std::erase_if(*candidates,
                      [&](const Runtime& runtime) { return ids.emplace_back(runtime.id) != request.runtime; });
        if (candidates->empty())
            return failure(
                Text::tr("This model does not run in %1. The choices are: %2.").arg(request.runtime, ids.join(", ")));
    }
    QStringList notes;
    const auto feeds = makeFeeds(*model, request.inputs, notes, progress);
    if (!feeds)
        return failure(feeds.error());

    std::optional<Error> fault;
    for (const Runtime& runtime : *candidates) {
        auto run = runIn(runtime, model, *feeds, request.keepsEveryResult, progress);
        if (progress.isCancelled())
            return cancelled();
        if (run) {
            run->values.notes = notes + run->values.notes;
            for (const Feed& feed : *feeds) {
                run->values.inputs.emplace(feed.tensor, *feed.real);
                run->usedNoise |= feed.isNoise;
            }
            return run;
        }
        if (run.error().code != errors::noRuntime)
            notes.append(run.error().message);
        if (!fault)
            fault = run.error();
    }
    // What a runtime refuses often follows from what was chosen for the inputs.
    notes.removeAll(fault->message);
    if (fault->code != errors::noRuntime || candidates->size() > 1)
        fault->message = (QStringList{fault->message} + notes).join(' ');
    return failure(*fault);
}

} // namespace tomo
