#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

/// A weight that several files of one set define. A runtime that loads them together keeps one table by short name,
/// and takes each weight from the first file that has it, whatever the later ones hold.
struct SharedWeight {
    enum class Agreement : std::uint8_t { Identical, OtherValues, OtherType, Missing };

    struct Use {
        std::size_t model = 0; ///< Its position in the set.
        WeightId weight = WeightId::None;
        Agreement agreement = Agreement::Identical; ///< With the first use.
    };

    QString name; ///< What follows the first colon of its name.
    std::vector<Use> uses; ///< Two or more, in the order of the set.

    bool differs() const;
};

/// In order of first appearance.
Result<std::vector<SharedWeight>> sharedWeights(const std::vector<ModelPtr>& set, Progress& progress);
/// For one model of the set: a warning for each weight that differs from the first file's, and a note that counts
/// those that are identical.
std::vector<Problem> sharingProblems(const std::vector<ModelPtr>& set, const std::vector<SharedWeight>& shared,
                                     std::size_t model);
QString titleOf(SharedWeight::Agreement agreement);

} // namespace tomo
