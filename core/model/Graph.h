#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Item.h"

#include <QString>
#include <vector>

namespace tomo {

struct Graph {
    QString name;
    std::vector<NodeId> nodes; ///< All stored nodes, in stored order.
    std::vector<TensorId> inputs;
    std::vector<TensorId> outputs;
    bool nested = false; ///< Held inside a node's attribute.
    /// Only a picture of how other graphs connect, as in a package. Commands do not list or count it.
    bool overview = false;
    ByteView bytes;
};

} // namespace tomo
