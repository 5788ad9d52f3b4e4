#include "core/analysis/Costs.h"

#include "core/analysis/Macs.h"

#include <QHash>
#include <unordered_set>

namespace tomo {
namespace {

/// The weights that a node reads as data, each once.
std::vector<WeightId> parameterWeights(const Model& model, const Node& node)
{
    std::vector<WeightId> weights;
    if (node.role() != NodeRole::Operator)
        return weights;
    for (const Port& port : node.inputs()) {
        const TensorId tensor = model.resolved(port.tensor);
        if (tensor == TensorId::None || model[tensor].weight() == WeightId::None)
            continue;
        const Tensor& constant = model[tensor];
        const ElementType element = model[constant.weight()].type().element;
        const bool isIndex =
            (element == ElementType::Int32 || element == ElementType::Int64) && !constant.quantization();
        if (multipliesWeights(node) || (!isIndex && !model[constant.weight()].literal()))
            weights.push_back(constant.weight());
    }
    std::ranges::sort(weights);
    weights.erase(std::unique(weights.begin(), weights.end()), weights.end());
    return weights;
}

std::optional<std::uint64_t> valueCountOf(const Weight& weight)
{
    const auto& shape = logicalShapeOf(weight.type());
    return shape ? elementCount(*shape) : std::nullopt;
}

std::optional<std::uint64_t> outputBytesOf(const Model& model, const Node& node)
{
    if (node.role() != NodeRole::Operator && node.role() != NodeRole::Input)
        return 0;
    CostSum bytes;
    for (const Port& port : node.outputs()) {
        if (port.tensor != TensorId::None && !model[port.tensor].isOrdering())
            bytes.add(model[port.tensor].type().byteSize());
    }
    return bytes.exact();
}

} // namespace

void CostSum::add(std::optional<std::uint64_t> figure)
{
    if (figure && *figure <= UINT64_MAX - known)
        known += *figure;
    else
        ++unknownCount;
}

std::optional<std::uint64_t> CostSum::exact() const
{
    return unknownCount == 0 ? std::optional(known) : std::nullopt;
}

Cost costOf(const Model& model, NodeId node)
{
    CostSum parameters;
    for (const WeightId weight : parameterWeights(model, model[node]))
        parameters.add(valueCountOf(model[weight]));
    return {parameters.exact(), macsOf(model, model[node]), outputBytesOf(model, model[node])};
}

std::vector<Cost> costsOf(const Model& model, Progress& progress)
{
    std::vector<Cost> costs(model.nodes.size());
    for (std::uint32_t index = 0; index < costs.size() && progress.report(index, costs.size()); ++index)
        costs[index] = costOf(model, NodeId{index});
    return costs;
}

CostTotals totalsOf(const Model& model, const std::vector<NodeId>& nodes)
{
    CostTotals totals;
    QHash<QString, std::size_t> rows;
    std::unordered_set<std::uint64_t> counted; // A row (0 for all types) in the high half, a weight in the low one.
    for (const NodeId id : nodes) {
        const Node& node = model[id];
        std::size_t& row = rows[node.type()];
        if (row == 0) {
            totals.byType.push_back({node.type()});
            row = totals.byType.size();
        }
        const auto macs = macsOf(model, node);
        const auto outputBytes = outputBytesOf(model, node);
        const std::vector<WeightId> weights = parameterWeights(model, node);
        for (const std::size_t key : {std::size_t(0), row}) {
            CostTotal& total = key == 0 ? totals.all : totals.byType[key - 1];
            ++total.nodes;
            total.macs.add(macs);
            total.outputBytes.add(outputBytes);
            for (const WeightId weight : weights) {
                if (counted.insert(key << 32 | indexOf(weight)).second)
                    total.parameters.add(valueCountOf(model[weight]));
            }
        }
    }
    std::ranges::stable_sort(totals.byType, std::greater(), [](const CostTotal& total) {
        return std::tuple(total.macs.known, total.parameters.known, total.outputBytes.known);
    });
    return totals;
}

} // namespace tomo
