#pragma once

#include "core/bytes/Progress.h"
#include "core/tensor/Distribution.h"
#include "core/tensor/TensorValues.h"

#include <array>

namespace tomo {

/// How far tested values are from their reference. Pairs that are not both finite are left out of the sums.
struct ErrorSums {
    double reference = 0; ///< Of squares, like the next two.
    double tested = 0;
    double noise = 0;
    double absolute = 0;
    double largest = 0;
    std::int64_t count = 0;
    std::int64_t nonFinite = 0; ///< Pairs that differ and are not both finite.

    void add(double referenceValue, double testedValue);
    ErrorSums& operator+=(const ErrorSums& other);

    /// NaN if just one side is all zeros.
    double cosine() const;
    /// The length of the error over that of the reference; infinite if only the reference is all zeros.
    double relativeDistance() const;
    /// In decibels; infinite for equal values.
    double signalToNoise() const;
    double meanError() const;
    double rootMeanSquareError() const;
};

/// Numbers, equally many on both sides.
struct ValuePair {
    TensorValues reference;
    TensorValues tested;
};

/// One pass over all pairs, on all cores, in memory that does not grow with their size.
std::vector<ErrorSums> errorSumsOf(std::span<const ValuePair> pairs, Progress& progress);

/// Both sides counted in the same bins. Their shapes may differ.
Result<std::array<Histogram, 2>> overlaidHistograms(const ValuePair& pair, Progress& progress);

} // namespace tomo
