#pragma once

#include "core/bytes/Result.h"

#include <vector>

namespace tomo {

/// A finished file under a hidden name, and the path that it is to have.
struct Replacement {
    QString staged;
    QString target;
};

/// Puts all of the files in place, in order, or none. The hidden names are gone afterwards.
Result<void> replaceTogether(const std::vector<Replacement>& replacements);

} // namespace tomo
