#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

struct SearchHits {
    std::vector<Item> items; ///< Nodes, then inputs and weights; one with exactly the name asked for comes first.
    std::vector<NodeId> nodes; ///< The nodes among them, and the users of the weights.
    QString suggestion; ///< Names that are near, if nothing matches.
};

/// All terms of the query must hold. A term is `text`, `field:text` or `figure>number`; a leading `-` negates it.
/// Text matches as it is or as a regular expression, in any case; in "quotes" only as it is, in /slashes/ only as
/// an expression. docs/search.md lists the fields and figures.
Result<SearchHits> search(const Model& model, const QString& query, Progress& progress,
                          const Assumptions& assumptions = {});

} // namespace tomo
