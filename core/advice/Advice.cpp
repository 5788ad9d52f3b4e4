#include "core/advice/Advice.h"

#include "core/advice/Advisers.h"

namespace tomo {

std::vector<Advice> advise(const ModelPtr& model, const Assumptions& assumptions, const Timing* timing,
                           Progress& progress)
{
    std::vector<Advice> all;
    const InferencePtr sizes = sizesOf(*model, assumptions, progress);
    for (const auto adviser : {advisers::onMemory, advisers::onOperators, advisers::onWeights}) {
        if (sizes && !progress.isCancelled())
            std::ranges::move(adviser({model, assumptions, *sizes, timing, progress}), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, std::greater(), [](const Advice& advice) {
        return std::tuple(advice.code == advisers::raceCode, advice.microseconds.value_or(-1),
                          advice.bytes.value_or(0));
    });
    return all;
}

} // namespace tomo
