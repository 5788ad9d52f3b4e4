#pragma once

#include "core/analysis/structure/Groups.h"
#include "core/bytes/Progress.h"

namespace tomo {

/// How the instances of a repeat differ from each other.
struct InstanceDifferences {
    struct Difference {
        std::uint32_t unit = 0;
        QString text; ///< A sentence that gives its value and the usual one.
    };

    std::vector<Difference> differences; ///< One for each odd unit, ascending.
    std::vector<std::uint32_t> instances; ///< The odd ones, ascending and from 0.

    const Difference* at(std::uint32_t unit) const;
};

/// Compares operator types, wiring, tensor types and shapes, and attributes. The usual value is the one that most
/// instances have, or else the first one's; an attribute that most instances have their own value of, such as an
/// address, is no difference.
InstanceDifferences compareInstances(const Model& model, const Flow& flow, const Group& repeat,
                                     const Progress& progress);

} // namespace tomo
