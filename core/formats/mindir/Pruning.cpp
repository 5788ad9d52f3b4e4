#include "core/formats/mindir/Writer.h"

#include <set>

namespace tomo::mindir {
namespace {

void dropNodes(Patch& patch, const GraphChange& change)
{
    const Model& model = patch.model;
    std::vector<bool> wasUsed(patch.details.primitives.size(), change.sweeps);
    std::vector<bool> isUsed(wasUsed.size());
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        // A nested graph goes or stays whole, with the attribute that holds it.
        const bool isNested = model[node.graph()].nested;
        const bool goes = isNested && node.graph() != change.graph ? change.removedGraphs.contains(node.graph())
                                                                   : change.removedNodes.contains(NodeId{index});
        if (goes)
            patch.remove(node.bytes());
        if (const auto primitive = patch.details.callees[index].primitive)
            (goes ? wasUsed : isUsed)[*primitive] = true;
    }
    for (std::size_t index = 0; index < isUsed.size(); ++index) {
        if (wasUsed[index] && !isUsed[index])
            patch.remove(patch.details.primitives[index].bytes);
    }
    for (const GraphId graph : change.removedGraphs) {
        if (!model[graph].nested)
            patch.remove(model[graph].bytes);
    }
}

void dropParameters(Patch& patch, const GraphChange& change)
{
    const Model& model = patch.model;
    std::map<QString, std::vector<WeightId>> keptInFile;
    std::set<QString> changedFiles;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        const Weight& weight = model.weights[index];
        if (weight.literal() || weight.tensor() == TensorId::None || model[weight.tensor()].bytes().isNull()
            || model[model[weight.tensor()].graph()].nested)
            continue;
        const auto location = dataLocationOf(patch, WeightId{index});
        const bool isFed = change.ports && std::ranges::count(change.ports->inputs, weight.tensor()) != 0;
        if (!change.removedTensors.contains(weight.tensor()) && !isFed) {
            if (location)
                keptInFile[*location].push_back(WeightId{index});
            if (location && change.constants.contains(weight.tensor()))
                changedFiles.insert(*location);
            continue;
        }
        patch.remove(model[weight.tensor()].bytes());
        for (auto [layout, end] = patch.details.layouts.equal_range(shortWeightName(weight.name())); layout != end;
             ++layout)
            patch.remove(layout->second);
        if (location)
            changedFiles.insert(*location);
    }
    for (const auto& [location, weights] : keptInFile) {
        if (changedFiles.contains(location))
            packDataFile(patch, weights, location, change.constants);
    }
}

} // namespace

void dropRemoved(Patch& patch, const GraphChange& change)
{
    dropNodes(patch, change);
    dropParameters(patch, change);
}

} // namespace tomo::mindir
