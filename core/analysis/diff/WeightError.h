#pragma once

#include "core/bytes/Progress.h"
#include "core/tensor/Distribution.h"

#include <array>

namespace tomo {

/// How far a second weight is from a first, in logical layout and real values.
struct WeightError {
    QString obstacle; ///< Why the values cannot be compared, as a sentence. The figures then mean nothing.
    std::int64_t count = 0;
    std::int64_t nonFinite = 0; ///< Values that differ and are not both finite; the figures leave them out.
    double largest = 0;
    double mean = 0;
    double cosine = 1; ///< NaN if just one of the two is all zeros.
    double signalToNoise = 0; ///< In decibels; infinite for equal values.

    bool valuesAreEqual() const { return obstacle.isEmpty() && largest == 0 && nonFinite == 0; }
    bool isWorseThan(const WeightError& other) const;
};

WeightError weightError(const Model& first, WeightId a, const Model& second, WeightId b, Progress& progress);

/// The real values of two weights, counted in the same bins. Works even where the shapes differ.
Result<std::array<Histogram, 2>> overlaidHistograms(const Model& first, WeightId a, const Model& second, WeightId b,
                                                    Progress& progress);

} // namespace tomo
