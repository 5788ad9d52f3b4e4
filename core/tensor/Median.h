#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace tomo {

/// NaN if there are no numbers.
inline double medianOf(std::vector<double> numbers)
{
    if (numbers.empty())
        return NAN;
    const auto middle = numbers.begin() + std::ssize(numbers) / 2;
    std::nth_element(numbers.begin(), middle, numbers.end());
    return numbers.size() % 2 == 1 ? *middle : *std::max_element(numbers.begin(), middle) / 2 + *middle / 2;
}

} // namespace tomo
