#include "core/analysis/Colourings.h"

#include "core/analysis/Costs.h"
#include "core/analysis/Scales.h"

#include <cmath>
#include <map>

namespace tomo {
namespace {

std::vector<ColouringChoice> allColourings()
{
    return {{"parameters", Text::tr("Parameters")},
            {"macs", Text::tr("MACs")},
            {"output-bytes", Text::tr("Output bytes")},
            {"backend", Text::tr("Backend")},
            {"stream", Text::tr("Stream")},
            {"scale", Text::tr("Scale")},
            {"zero-point", Text::tr("Zero point")}};
}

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

std::vector<ColouringChoice> colouringsOf(const Model& model)
{
    const bool hasBackends =
        std::ranges::any_of(model.nodes, [](const Node& node) { return !node.backend().isEmpty(); });
    const bool hasStreams =
        std::ranges::any_of(model.nodes, [](const Node& node) { return node.stream().has_value(); });
    const bool hasScales =
        std::ranges::any_of(model.nodes, [&](const Node& node) { return ofResult(model, node, scaleOf).has_value(); });
    std::vector<ColouringChoice> choices = allColourings();
    std::erase_if(choices, [&](const ColouringChoice& choice) {
        return (choice.id == "backend" && !hasBackends) || (choice.id == "stream" && !hasStreams)
            || ((choice.id == "scale" || choice.id == "zero-point") && !hasScales);
    });
    return choices;
}

std::shared_ptr<const Colouring> makeColouring(const Model& model, const QString& id, Progress& progress,
                                               const Assumptions& assumptions)
{
    const std::vector<ColouringChoice> choices = allColourings();
    const auto choice = std::ranges::find(choices, id, &ColouringChoice::id);
    if (choice == choices.end())
        return nullptr;
    auto colouring = std::make_shared<Colouring>();
    colouring->title = choice->title;
    colouring->isBytes = id == "output-bytes";
    if (id == "backend") {
        classifyNodes<QString>(
            *colouring, model,
            [](const Node& node) { return node.backend().isEmpty() ? std::nullopt : std::optional(node.backend()); },
            [](const QString& backend) { return backend; });
    } else if (id == "stream") {
        classifyNodes<std::int64_t>(
            *colouring, model, [](const Node& node) { return node.stream(); },
            [](const std::int64_t& stream) { return Text::tr("Stream %1").arg(stream); });
    } else if (id == "scale" || id == "zero-point") {
        colouring->merge = Colouring::Merge::Largest;
        for (const Node& node : model.nodes)
            colouring->values.push_back(ofResult(model, node, id == "scale" ? scaleOf : zeroPointOf).value_or(NAN));
    } else {
        const auto figure = id == "parameters" ? &Cost::parameters : id == "macs" ? &Cost::macs : &Cost::outputBytes;
        const InferencePtr sizes = sizesOf(model, assumptions, progress);
        for (const Cost& cost : sizes ? costsOf(model, *sizes, progress) : std::vector<Cost>(model.nodes.size()))
            colouring->values.push_back(cost.*figure ? static_cast<double>(*(cost.*figure)) : NAN);
    }
    return colouring;
}

} // namespace tomo
