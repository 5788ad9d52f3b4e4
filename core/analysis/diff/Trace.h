#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

/// Which operators of a source model each node of a compiled model comes from.
struct Trace {
    struct Origins {
        QStringList names; ///< Recorded names are listed even if the source has no such operator.
        std::vector<NodeId> sources; ///< Nodes of the source model.
        bool inferred = false; ///< From names, weights and structure; not recorded in the file.
    };

    enum class Fate : std::uint8_t {
        NoOperator, ///< An input, a constant or plumbing.
        Kept,
        Fused, ///< Shares a compiled node with another source operator.
        Folded, ///< Has only constant inputs, and no counterpart.
        Dropped, ///< No counterpart was found.
    };

    std::vector<Origins> origins; ///< By NodeId of the compiled model.
    std::vector<std::vector<NodeId>> counterparts; ///< By NodeId of the source: nodes of the compiled model.
    std::vector<Fate> fates; ///< By NodeId of the source.
};

enum class RecordedOrigins : std::uint8_t { Use, Ignore };

Result<Trace> traceToSource(const Model& compiled, const Model& source, Progress& progress,
                            RecordedOrigins recorded = RecordedOrigins::Use);

/// "kept", "fused", "folded" or "dropped"; never translated.
QString keyOf(Trace::Fate fate);
QString titleOf(Trace::Fate fate);

} // namespace tomo
