#pragma once

#include <QStringList>
#include <cmath>
#include <cstdint>
#include <vector>

namespace tomo {

/// A reason to colour nodes: either a number for each (a heat map) or a class for each (backends, differences).
struct Colouring {
    /// What several nodes show together. With Smallest, as for a cosine, low numbers are the ones to look at.
    enum class Merge : std::uint8_t { Sum, Largest, Smallest };

    QString title;
    std::vector<double> values; ///< By NodeId; NaN is unknown. With `classes`, an index into them.
    QStringList classes;
    bool isBytes = false;
    Merge merge = Merge::Sum;

    /// NaN stands for no number yet.
    double merged(double first, double second) const
    {
        if (std::isnan(first) || std::isnan(second))
            return std::isnan(first) ? second : first;
        return merge == Merge::Sum    ? first + second
            : merge == Merge::Largest ? std::fmax(first, second)
                                      : std::fmin(first, second);
    }
};

} // namespace tomo
