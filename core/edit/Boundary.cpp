#include "core/edit/Boundary.h"

#include "core/formats/Formats.h"

#include <QFileInfo>

#include <set>

namespace tomo {

edits::Extract boundaryOf(const Model& model, const std::vector<NodeId>& nodes)
{
    const std::set<NodeId> inside(nodes.begin(), nodes.end());
    std::set<TensorId> inputs;
    edits::Extract part;
    for (const NodeId node : inside) {
        for (const Port& port : model[node].inputs()) {
            const TensorId id = model.resolved(port.tensor);
            if (id == TensorId::None)
                continue;
            const Tensor& tensor = model[id];
            const bool isGiven = tensor.weight() != WeightId::None || !tensor.literalText().isEmpty()
                || tensor.isOrdering()
                || (tensor.producer() != NodeId::None && model[tensor.producer()].role() == NodeRole::Constant);
            if (!isGiven && !inside.contains(tensor.producer()) && inputs.insert(id).second)
                part.inputs.push_back(id);
        }
        for (const Port& port : model[node].outputs()) {
            if (port.tensor == TensorId::None || model[port.tensor].isOrdering())
                continue;
            const auto& users = model[port.tensor].consumers();
            if (model[node].role() == NodeRole::Input)
                part.inputs.push_back(port.tensor);
            else if (users.empty() || !std::ranges::all_of(users, [&](NodeId user) { return inside.contains(user); }))
                part.outputs.push_back(port.tensor);
        }
    }
    return part;
}

edits::Extract partFrom(const Model& model, const std::vector<TensorId>& tensors)
{
    std::vector<bool> follows(model.tensors.size());
    for (std::vector<TensorId> pending = tensors; !pending.empty();) {
        const TensorId tensor = pending.back();
        pending.pop_back();
        if (tensor == TensorId::None || follows[indexOf(tensor)])
            continue;
        follows[indexOf(tensor)] = true;
        for (const NodeId user : model[tensor].consumers())
            std::ranges::transform(model[user].outputs(), std::back_inserter(pending), &Port::tensor);
    }
    edits::Extract part{tensors};
    if (!tensors.empty() && model.has(model[tensors[0]].graph())) {
        std::ranges::copy_if(model[model[tensors[0]].graph()].outputs, std::back_inserter(part.outputs),
                             [&](TensorId output) { return output != TensorId::None && follows[indexOf(output)]; });
    }
    return part;
}

Result<ExtractedPart> extractedPart(const Revision& whole, const edits::Extract& edit, Progress& progress)
{
    auto part = whole.after(edit, progress);
    if (!part)
        return failure(part.error());
    const QStringList warnings = part->warnings();
    const QString name = "part-" + QFileInfo(part->model()->source.name).fileName();
    if (const edits::Relocate relocate{name}; judgeEdit(*part->model(), relocate).refusal.isEmpty())
        part = part->after(relocate, progress);
    if (!part)
        return failure(part.error());
    Source source = part->model()->source;
    std::map<QString, Bytes> files = storedFilesOf(*part->model());
    if (!source.isFolder()) {
        files.erase(std::exchange(source.name, name));
        files[name] = source.bytes;
    }
    source.path.clear();
    source.files = std::make_shared<OverlayFiles>(files);
    source.secret = isSecret(*whole.model()) && !isEncrypted(*part->model());
    return readModel(source, progress).map([&](const ModelPtr& model) { return ExtractedPart{model, warnings}; });
}

} // namespace tomo
