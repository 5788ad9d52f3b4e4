#include "core/operators/kinds/Catalogue.h"

#include "core/operators/kinds/Entries.h"

namespace tomo::ops {

const std::vector<Kind>& catalogue()
{
    static const std::vector<Kind> kinds = [] {
        std::vector<Kind> all;
        for (const auto part : {activationKinds,    arithmeticKinds, attentionKinds, controlKinds,   convolutionKinds,
                                detectionKinds,     generatorKinds,  imageKinds,     indexingKinds,  joiningKinds,
                                normalizationKinds, productKinds,    recurrentKinds, reductionKinds, reshapingKinds,
                                signalKinds,        slicingKinds,    trainingKinds,  tupleKinds,     conversionKinds}) {
            for (const Kind& entry : part()) {
                for (const std::string_view name : wordsOf(entry.name)) {
                    Kind& kind = all.emplace_back(entry);
                    kind.name = name;
                    kind.family = entry.family.empty() ? name : entry.family;
                }
            }
        }
        std::ranges::sort(all, {}, &Kind::name);
        return all;
    }();
    return kinds;
}

const Kind* kindNamed(std::string_view name)
{
    const auto found = std::ranges::lower_bound(catalogue(), name, {}, &Kind::name);
    return found != catalogue().end() && found->name == name ? &*found : nullptr;
}

} // namespace tomo::ops
