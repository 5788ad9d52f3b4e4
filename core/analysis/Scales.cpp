#include "core/analysis/Scales.h"

#include "core/bytes/Result.h"
#include "core/tensor/Median.h"
#include "core/tensor/Statistics.h"

#include <map>

namespace tomo {
namespace {

/// Among fewer, a median says little.
constexpr std::size_t minScalesCompared = 5;

/// Whether the scales before and after a result are both far smaller. One that only grows along the graph is none.
bool standsOut(const Model& model, TensorId id, double scale)
{
    const auto isSmaller = [&](bool forward) {
        // Quantizers and reshapes hand a scale on, or have none.
        constexpr int maxSteps = 4;
        TensorId at = id;
        for (int step = 0; step < maxSteps; ++step) {
            const NodeId node = !forward        ? model[at].producer()
                : model[at].consumers().empty() ? NodeId::None
                                                : model[at].consumers()[0];
            const auto ports = node == NodeId::None ? std::span<const Port>()
                : forward                           ? model[node].outputs()
                                                    : model[node].inputs();
            if (ports.empty() || ports[0].tensor == TensorId::None)
                break;
            at = ports[0].tensor;
            if (const auto other = scaleOf(model[at]); other && (!forward || *other != scale))
                return *other * outlierScaleFactor <= scale;
        }
        return false;
    };
    return isSmaller(false) && isSmaller(true);
}

} // namespace

std::optional<double> scaleOf(const Tensor& tensor)
{
    const Quantization* quantization = tensor.quantization().get();
    return quantization && !quantization->scales.empty() ? std::optional(std::ranges::max(quantization->scales))
                                                         : std::nullopt;
}

std::optional<double> zeroPointOf(const Tensor& tensor)
{
    if (!scaleOf(tensor))
        return std::nullopt;
    const std::vector<std::int64_t>& points = tensor.quantization()->zeroPoints;
    if (std::ranges::adjacent_find(points, std::not_equal_to()) != points.end())
        return std::nullopt;
    return points.empty() ? 0 : static_cast<double>(points[0]);
}

std::optional<double> ofResult(const Model& model, const Node& node, std::optional<double> (*figure)(const Tensor&))
{
    for (const Port& port : node.outputs()) {
        if (const auto found = port.tensor == TensorId::None ? std::nullopt : figure(model[port.tensor]))
            return found;
    }
    return std::nullopt;
}

std::vector<ScaledTensor> scaledTensors(const Model& model)
{
    if (!model.mayHave(Model::Feature::Quantization))
        return {};
    std::vector<ScaledTensor> scaled;
    std::map<ElementType, std::vector<double>> ofResults;
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        const Tensor& tensor = model.tensors[index];
        const auto scale = scaleOf(tensor);
        if (!scale || (tensor.graph() != GraphId::None && model[tensor.graph()].overview))
            continue;
        scaled.push_back({TensorId{index}});
        if (tensor.weight() == WeightId::None && *scale > 0)
            ofResults[tensor.type().element].push_back(*scale);
    }
    std::map<ElementType, double> usual;
    for (const auto& [element, scales] : ofResults)
        usual[element] = medianOf(scales);
    for (ScaledTensor& each : scaled) {
        const Tensor& tensor = model[each.tensor];
        const bool isResult = tensor.weight() == WeightId::None;
        const double scale = *scaleOf(tensor);
        std::vector<double> own = tensor.quantization()->scales;
        std::erase_if(own, [](double number) { return !(number > 0); });
        each.spread = scale / (isResult ? usual[tensor.type().element] : medianOf(own));
        each.isOutlier = isResult && ofResults[tensor.type().element].size() >= minScalesCompared
            && each.spread >= outlierScaleFactor && standsOut(model, each.tensor, scale);
    }
    std::ranges::stable_sort(scaled, {}, [&](const ScaledTensor& each) {
        const Tensor& tensor = model[each.tensor];
        return std::pair(tensor.weight() != WeightId::None,
                         tensor.producer() == NodeId::None ? 0 : indexOf(tensor.producer()) + 1);
    });
    return scaled;
}

QString outlierText(const Model& model, const ScaledTensor& outlier)
{
    return Text::tr("The scale of \"%1\" is %2, which is %3 times the usual one. A few large values may leave the "
                    "others no precision.")
        .arg(model.nameOf(outlier.tensor), figureText(*scaleOf(model[outlier.tensor])),
             QString::number(outlier.spread, 'f', 0));
}

} // namespace tomo
