#include "core/advice/Advisers.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

#include "core/analysis/WeightsInUse.h"
#include <map>
#include <set>
#include <unordered_set>

namespace tomo::advisers {
namespace {

/// A copy of a shape or an axis costs less than the sentence about it.
constexpr std::uint64_t minDuplicateBytes = 64;

/// Removing a weight is advised only where the file shows that it is idle: not for state, and not without operators.
std::vector<bool> usedWeights(const Model& model)
{
    std::vector<bool> isUsed = weightsInUse(model);
    for (const Tensor& tensor : model.tensors) {
        if (tensor.isState() && tensor.weight() != WeightId::None)
            isUsed[indexOf(tensor.weight())] = true;
    }
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        const TensorId tensor = model.weights[index].tensor();
        if (tensor != TensorId::None
            && (!model.has(model[tensor].graph()) || model[model[tensor].graph()].nodes.empty()))
            isUsed[index] = true;
    }
    return isUsed;
}

Advice duplicateAdvice(const Model& model, const std::vector<WeightId>& copies)
{
    const std::uint64_t size = model[copies[0]].data().size();
    Advice advice{"duplicate-weights",
                  Text::tr("The same %1 are stored %2 times, as in \"%3\" and \"%4\". One copy would do.")
                      .arg(sizeText(size), QString::number(copies.size()), itemTitle(model, copies[0]),
                           itemTitle(model, copies[1])),
                  copies[1],
                  {},
                  size * (copies.size() - 1)};
    for (const WeightId copy : copies) {
        if (model[copy].tensor() != TensorId::None)
            std::ranges::copy(model[model[copy].tensor()].consumers(), std::back_inserter(advice.nodes));
    }
    return advice;
}

} // namespace

std::vector<Advice> onWeights(const Subject& subject)
{
    const Model& model = *subject.model;
    const std::vector<bool> isUsed = usedWeights(model);
    // Weights may share their bytes, which then count once.
    std::unordered_set<const std::uint8_t*> counted;
    // Comparing stops at the first difference, so most weights are hardly read.
    std::map<std::tuple<std::uint64_t, ElementType, std::string_view>, std::vector<WeightId>> byContent;
    for (std::uint32_t index = 0; index < model.weights.size() && subject.progress.report(index, isUsed.size());
         ++index) {
        const Weight& weight = model.weights[index];
        const bool mayChange = weight.tensor() != TensorId::None && model[weight.tensor()].isState();
        if (isUsed[index] && counted.insert(weight.data().data()).second && !mayChange
            && weight.data().size() >= minDuplicateBytes)
            byContent[{weight.data().size(), weight.type().element, weight.data().chars()}].push_back(WeightId{index});
    }
    std::vector<Advice> all;
    for (const auto& [content, copies] : byContent) {
        if (copies.size() > 1)
            all.push_back(duplicateAdvice(model, copies));
    }
    for (std::uint32_t index = 0; index < model.weights.size() && !subject.progress.isCancelled(); ++index) {
        const Bytes& data = model.weights[index].data();
        if (!isUsed[index] && !data.empty() && counted.insert(data.data()).second)
            all.push_back({"unused-weight",
                           Text::tr("No operator reads the weight \"%1\" (%2).")
                               .arg(itemTitle(model, WeightId{index}), sizeText(data.size())),
                           WeightId{index},
                           {},
                           data.size()});
    }
    return all;
}

} // namespace tomo::advisers
