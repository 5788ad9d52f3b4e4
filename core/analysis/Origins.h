#pragma once

#include "core/model/Model.h"

namespace tomo {

/// An operator of the source model, and what the file records of its way through the compiler.
struct SourceOperator {
    enum class Fate : std::uint8_t {
        Kept, ///< One node stands for it alone.
        Fused, ///< It shares one node with other source operators.
        Spread, ///< It reaches several nodes.
        Gone, ///< Other source operators are traced, and this one reaches no node.
        Unrecorded, ///< The file names it, but traces no source operator at all.
    };

    QString name;
    std::vector<NodeId> nodes; ///< Ascending.
    Fate fate = Fate::Kept;
};

/// The other direction of Node::origins: first those that the file lists, then the rest as nodes name them.
std::vector<SourceOperator> sourceOperatorsOf(const Model& model);
/// Whether any node has a recorded origin.
bool recordsOrigins(const Model& model);
/// The reader's note on origins, or failing that a sentence if there are none.
QString originsNoteOf(const Model& model);

/// Stable and never translated.
QString fateCode(SourceOperator::Fate fate);
// A few words for a table.
QString fateText(const SourceOperator& source);
QString provenanceText(const Node& node);

} // namespace tomo
