#include "core/analysis/Costs.h"

#include "core/operators/Operators.h"
#include "core/operators/Vocabulary.h"

#include <QHash>
#include <unordered_map>
#include <unordered_set>

namespace tomo {
namespace {

/// The weights that a node reads as data, each once. One that is dequantized first counts where it is then used.
std::vector<WeightId> parameterWeights(const Model& model, NodeId id)
{
    const Node& node = model[id];
    std::vector<WeightId> weights;
    for (std::size_t position = 0; node.role() == NodeRole::Operator && position < node.inputs().size(); ++position) {
        const WeightId weight = weightBehind(model, node.inputs()[position].tensor);
        if (weight == WeightId::None)
            continue;
        if (preparesWeight(model, id))
            return {};
        const ops::Binding* binding = ops::Vocabulary::of(model).bindingOf(model, id);
        const ops::Role* role = binding ? binding->inputs.at(position, node.inputs().size()) : nullptr;
        const std::string_view name = role ? role->name : "";
        const bool isQuantization = name.ends_with("zero_point") || name.ends_with("_scale")
            || (name == "scale" && binding->kind->category == Category::Quantization);
        const bool isLayerData = binding && binding->kind->category == Category::Layer && binding->kind->macs
            && name != "output_shape" && name != "sizes" && !name.starts_with("transpose_");
        const ElementType element = model[weight].type().element;
        const bool isIndex = (element == ElementType::Int32 || element == ElementType::Int64)
            && !model[model[weight].tensor()].quantization();
        if (!isQuantization && (isLayerData || (!isIndex && !model[weight].literal())))
            weights.push_back(weight);
    }
    std::ranges::sort(weights);
    weights.erase(std::unique(weights.begin(), weights.end()), weights.end());
    return weights;
}

bool hasOneReader(const Model& model, WeightId weight, NodeId reader)
{
    return std::ranges::equal(model[model[weight].tensor()].consumers(), std::array{reader});
}

std::optional<std::uint64_t> valueCountOf(const Weight& weight)
{
    const auto& shape = logicalShapeOf(weight.type());
    return shape ? elementCount(*shape) : std::nullopt;
}

std::optional<std::uint64_t> outputBytesOf(const Model& model, const Inference& sizes, const Node& node)
{
    if (node.role() != NodeRole::Operator && node.role() != NodeRole::Input)
        return 0;
    CostSum bytes;
    for (const Port& port : node.outputs()) {
        if (port.tensor != TensorId::None && !model[port.tensor].isOrdering())
            bytes.add(sizes.byteSize(port.tensor));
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

Cost costOf(const Model& model, const Inference& sizes, NodeId node)
{
    CostSum parameters;
    for (const WeightId weight : parameterWeights(model, node))
        parameters.add(valueCountOf(model[weight]));
    return {parameters.exact(), sizes.macs(node), outputBytesOf(model, sizes, model[node])};
}

std::vector<Cost> costsOf(const Model& model, const Inference& sizes, Progress& progress)
{
    std::vector<Cost> costs(model.nodes.size());
    for (std::uint32_t index = 0; index < costs.size() && progress.report(index, costs.size()); ++index)
        costs[index] = costOf(model, sizes, NodeId{index});
    return costs;
}

CostTotals totalsOf(const Model& model, const Inference& sizes, const std::vector<NodeId>& nodes)
{
    CostTotals totals;
    QHash<QString, std::size_t> rows;
    std::unordered_map<const QString*, std::size_t> rowsByAddress; // Spares hashing the text for each node.
    std::unordered_set<std::uint64_t> counted; // A row (0 for all types) in the high half, a weight in the low one.
    // Whoever asks only about a lesser branch gets its own figures.
    const bool countsAll = std::ranges::none_of(nodes, [&](NodeId id) { return sizes.isCounted(id); });
    for (const NodeId id : nodes) {
        const Node& node = model[id];
        std::size_t& row = rowsByAddress[&node.type()];
        if (row == 0 && !rows.contains(node.type())) {
            totals.byType.push_back({node.type()});
            rows[node.type()] = totals.byType.size();
        }
        row = row == 0 ? rows[node.type()] : row;
        const auto outputBytes = outputBytesOf(model, sizes, node);
        const std::vector<WeightId> weights = parameterWeights(model, id);
        for (const std::size_t key : {std::size_t(0), row}) {
            CostTotal& total = key == 0 ? totals.all : totals.byType[key - 1];
            ++total.nodes;
            if (countsAll || sizes.isCounted(id)) {
                total.macs.add(sizes.macs(id));
                total.outputBytes.add(outputBytes);
            }
            for (const WeightId weight : weights) {
                if (hasOneReader(model, weight, id) || counted.insert(key << 32 | indexOf(weight)).second)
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
