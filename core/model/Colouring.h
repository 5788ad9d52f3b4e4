#pragma once

#include <QStringList>
#include <vector>

namespace tomo {

/// A reason to colour nodes: either a number for each (a heat map) or a class for each (backends, differences).
struct Colouring {
    QString title;
    std::vector<double> values; ///< By NodeId; NaN is unknown. With `classes`, an index into them.
    QStringList classes;
    bool isBytes = false;
};

} // namespace tomo
