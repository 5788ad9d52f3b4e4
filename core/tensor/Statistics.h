#pragma once

#include "core/bytes/Progress.h"
#include "core/tensor/TensorValues.h"

#include <cmath>

namespace tomo {

struct Statistics {
    std::int64_t count = 0;
    std::int64_t zeros = 0;
    std::int64_t nans = 0;
    std::int64_t infinities = 0;
    // Over the finite values, so that one NaN spoils nothing. NaN if there are none.
    double min = NAN;
    double max = NAN;
    double mean = NAN;
    double deviation = NAN; ///< Of the population, as NumPy's std().

    std::int64_t finite() const { return count - nans - infinities; }
};

/// A statistic for people: four digits, or all those of a whole number of ordinary size.
QString figureText(double value);

/// The numbers in a tensor's bytes as one row: with padding, and without the gaps of a sparse tensor.
TensorValues storedValuesOf(const StoredTensor& tensor);

/// One pass, on all cores. Padding does not count. Complex numbers count by their magnitude; strings fail.
Result<Statistics> statisticsOf(const TensorValues& values, Progress& progress);
/// Of the stored values of weights [first, last): neither padding nor the gaps of a sparse tensor count.
/// If it is cancelled, the results are of no use.
std::vector<Result<Statistics>> statisticsOfWeights(const Model& model, std::size_t first, std::size_t last,
                                                    Progress& progress);
/// The least and greatest stored value of an integer weight, which a double may not hold exactly.
std::pair<Value, Value> exactRangeOf(const Weight& weight, const Statistics& statistics);

/// The first element from `from` on, going round to the start, for which `matches` holds.
std::optional<std::int64_t> findValue(const TensorValues& values, std::int64_t from,
                                      const std::function<bool(double)>& matches, Progress& progress);

} // namespace tomo
