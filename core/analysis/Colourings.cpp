#include "core/analysis/Colourings.h"

#include "core/analysis/Costs.h"
#include "core/analysis/Scales.h"

#include <cmath>
#include <map>

namespace tomo {
namespace {

/// A class for each distinct key, in the keys' order.
template <typename Key>
void classifyNodes(Colouring& colouring, const Model& model, std::optional<Key> (*keyOf)(const Node&),
                   QString (*nameOfKey)(const Key&))
{
    std::map<Key, double> classes;
    for (const Node& node : model.nodes) {
        if (const auto key = keyOf(node))
            classes[*key] = 0;
    }
    for (auto& [key, index] : classes) {
        index = static_cast<double>(colouring.classes.size());
        colouring.classes.append(nameOfKey(key));
    }
    for (const Node& node : model.nodes) {
        const auto key = keyOf(node);
        colouring.values.push_back(key ? classes[*key] : NAN);
    }
}

} // namespace

QString idOf(Measure measure)
{
    return QStringList{"parameters", "macs", "output-bytes", "backend", "stream", "scale", "zero-point"}.at(
        qToUnderlying(measure));
}

QString titleOf(Measure measure)
{
    const QStringList titles{Text::tr("Parameters"), Text::tr("MACs"),  Text::tr("Output bytes"), Text::tr("Backend"),
                             Text::tr("Stream"),     Text::tr("Scale"), Text::tr("Zero point")};
    return titles[qToUnderlying(measure)];
}

std::vector<Measure> measuresOf(const Model& model)
{
    const auto has = [&](Model::Feature feature, const auto& isShownBy) {
        return model.mayHave(feature) && std::ranges::any_of(model.nodes, isShownBy);
    };
    const bool hasBackends = has(Model::Feature::Backends, [](const Node& node) { return !node.backend().isEmpty(); });
    const bool hasStreams = has(Model::Feature::Streams, [](const Node& node) { return node.stream().has_value(); });
    const bool hasScales =
        has(Model::Feature::Quantization, [&](const Node& node) { return ofResult(model, node, scaleOf).has_value(); });
    std::vector measures{Measure::Parameters, Measure::Macs, Measure::OutputBytes};
    if (hasBackends)
        measures.push_back(Measure::Backend);
    if (hasStreams)
        measures.push_back(Measure::Stream);
    if (hasScales)
        measures.insert(measures.end(), {Measure::Scale, Measure::ZeroPoint});
    return measures;
}

std::shared_ptr<const Colouring> makeColouring(const Model& model, Measure measure, Progress& progress,
                                               const Assumptions& assumptions)
{
    auto colouring = std::make_shared<Colouring>();
    colouring->title = titleOf(measure);
    colouring->isBytes = measure == Measure::OutputBytes;
    if (measure == Measure::Backend) {
        classifyNodes<QString>(
            *colouring, model,
            [](const Node& node) { return node.backend().isEmpty() ? std::nullopt : std::optional(node.backend()); },
            [](const QString& backend) { return backend; });
    } else if (measure == Measure::Stream) {
        classifyNodes<std::int64_t>(
            *colouring, model, [](const Node& node) { return node.stream(); },
            [](const std::int64_t& stream) { return Text::tr("Stream %1").arg(stream); });
    } else if (measure == Measure::Scale || measure == Measure::ZeroPoint) {
        colouring->merge = Colouring::Merge::Largest;
        for (const Node& node : model.nodes)
            colouring->values.push_back(
                ofResult(model, node, measure == Measure::Scale ? scaleOf : zeroPointOf).value_or(NAN));
    } else {
        const auto figure = measure == Measure::Parameters ? &Cost::parameters
            : measure == Measure::Macs                     ? &Cost::macs
                                                           : &Cost::outputBytes;
        const InferencePtr sizes = sizesOf(model, assumptions, progress);
        for (const Cost& cost : sizes ? costsOf(model, *sizes, progress) : std::vector<Cost>(model.nodes.size()))
            colouring->values.push_back(cost.*figure ? static_cast<double>(*(cost.*figure)) : NAN);
    }
    return colouring;
}

} // namespace tomo
