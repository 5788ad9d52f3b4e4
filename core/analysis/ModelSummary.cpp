#include "core/analysis/ModelSummary.h"

#include "core/analysis/Checks.h"
#include "core/analysis/Verdict.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/formats/Preprocessor.h"
#include "core/names/Titles.h"
#include "core/operators/Operators.h"
#include "core/operators/ShownTypes.h"

namespace tomo {
namespace {

std::vector<ModelSummary::Port> portSummaries(const Model& model, const std::vector<TensorId>& tensors,
                                              const Inference& sizes, const ShownTypes& types)
{
    const auto& stated = Titles::of(model).deployment().ports;
    std::vector<ModelSummary::Port> ports;
    for (const TensorId tensor : tensors) {
        if (tensor == TensorId::None)
            continue;
        const Deployment::Port port = stated.contains(tensor) ? stated.at(tensor) : Deployment::Port();
        const QString name = port.name.isEmpty() ? model.nameOf(tensor) : port.name;
        ports.push_back({tensor, name, port.title.isEmpty() ? name : port.title, sizes.type(tensor),
                         types.markedText(tensor), port.bufferBytes ? port.bufferBytes : sizes.byteSize(tensor),
                         port.preprocessing});
        if (port.preprocessing != SectionId::None) {
            ports.back().preprocessingText =
                preprocessorOf(model, port.preprocessing)->summary(*model[port.preprocessing].stored.get<Attributes>());
        }
    }
    return ports;
}

/// The element types that hold a tenth or more of the bytes, the largest share first.
QString mainElements(const std::map<ElementType, double>& bytes)
{
    std::vector<std::pair<double, ElementType>> shares;
    double total = 0;
    for (const auto& [element, size] : bytes) {
        shares.emplace_back(size, element);
        total += size;
    }
    std::ranges::sort(shares, std::greater());
    QStringList names;
    for (const auto& [size, element] : shares) {
        if (size > 0 && size >= total / 10)
            names.append(nameOf(element));
    }
    return names.join(" + ");
}

/// For a tensor with open sizes, which must still outweigh the small ones that only compute shapes.
double roughByteSize(const TensorType& type)
{
    constexpr double usualSize = 16;
    double bytes = std::max(1, bitsOf(type.element) / 8);
    for (const std::int64_t size : type.shape.value_or(Shape()))
        bytes *= size < 0 ? usualSize : static_cast<double>(size);
    return bytes;
}

QString quantizationText(const Model& model, const Inference& sizes)
{
    std::map<ElementType, double> weights;
    bool isByChannel = false;
    for (const Weight& weight : model.weights) {
        weights[weight.actualElement().value_or(weight.type().element)] += static_cast<double>(weight.data().size());
        const auto* quantization =
            weight.tensor() == TensorId::None ? nullptr : model[weight.tensor()].quantization().get();
        isByChannel |= quantization && quantization->scales.size() > 1;
    }
    // The layers of a large model are alike, so the first ones tell.
    std::map<ElementType, double> results;
    bool hasOpenSizes = false;
    for (std::uint32_t index = 0; index < std::min(model.nodes.size(), maxNodesPlannedInSummary); ++index) {
        const Node& node = model.nodes[index];
        if (node.role() != NodeRole::Operator || node.outputs().empty() || node.outputs()[0].tensor == TensorId::None
            || preparesWeight(model, NodeId{index}))
            continue;
        const TensorId result = node.outputs()[0].tensor;
        const auto size = sizes.byteSize(result);
        results[sizes.fact(result).element] += size ? static_cast<double>(*size) : roughByteSize(sizes.type(result));
        hasOpenSizes |= !size;
    }
    weights.erase(ElementType::Unknown);
    results.erase(ElementType::Unknown);
    QStringList parts;
    if (const QString names = mainElements(weights); !names.isEmpty())
        parts.append((isByChannel ? Text::tr("%1 weights, scaled by channel") : Text::tr("%1 weights")).arg(names));
    if (const QString names = mainElements(results); !names.isEmpty()) {
        const QString text = Text::tr("%1 activations").arg(names);
        parts.append(hasOpenSizes && results.size() > 1 ? Text::tr("%1 (estimated)").arg(text) : text);
    }
    return parts.join("; ");
}

std::optional<ModelSummary::Memory> memoryOf(const Model& model, const Assumptions& assumptions, Progress& progress)
{
    if (model.nodes.size() > maxNodesPlannedInSummary)
        return std::nullopt;
    const auto plan = planOf(model, assumptions, progress);
    if (plan->arenas.empty() || plan->arenas.front().size == 0)
        return std::nullopt;
    return ModelSummary::Memory{plan->arenas.front().size, plan->estimated, plan->isPartial};
}

} // namespace

ModelSummary summarize(const Model& model, GraphId graph, const Assumptions& assumptions, Progress& progress)
{
    ModelSummary summary{model.source.path, model.formatId, model.variant, model.name,
                         verdictOn(model, checkModel(model, progress, assumptions))};
    summary.deployment = Titles::of(model).deployment();
    for (const Weight& weight : model.weights)
        summary.weightBytes += weight.data().size();
    const InferencePtr sizes = sizesOf(model, assumptions, progress);
    if (!sizes || model.graphs.empty())
        return summary;

    const Graph& shown = model[graph == GraphId::None ? GraphId{0} : graph];
    const ShownTypes types(model, assumptions, progress);
    summary.inputs = portSummaries(model, shown.inputs, *sizes, types);
    summary.outputs = portSummaries(model, shown.outputs, *sizes, types);

    std::vector<NodeId> operators;
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (node.role() == NodeRole::Operator && !model[node.graph()].overview)
            operators.push_back(NodeId{index});
    }
    summary.costs = totalsOf(model, *sizes, operators);
    std::ranges::stable_sort(summary.costs.byType, std::greater(), &CostTotal::nodes);
    summary.assumed = sizes->assumed();
    summary.memory = memoryOf(model, assumptions, progress);
    summary.quantization = quantizationText(model, *sizes);
    return summary;
}

} // namespace tomo
