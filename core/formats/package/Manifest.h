#pragma once

#include "core/bytes/Result.h"
#include "core/model/Model.h"

namespace tomo::package {

inline constexpr QLatin1StringView manifestPath("metadata/MANIFEST");
/// Of a MANIFEST or a configuration file. Real ones are under a kilobyte.
inline constexpr std::uint64_t maxTextBytes = 1 << 20;
/// A partitioned network has tens.
inline constexpr qsizetype maxModels = 4096;

/// "model:subgraph:position", where the position is one in the subgraph's inputs or outputs.
struct Endpoint {
    QString text;
    bool isOutput = false;
    std::uint32_t model = 0;
    std::uint32_t graph = 0;
    std::uint32_t position = 0;
};

struct Manifest {
    QString version;
    QStringList models;
    QStringList types; ///< One for each model.
    QStringList configs;
    std::vector<Endpoint> inputs;
    std::vector<Endpoint> outputs;
    std::vector<std::pair<Endpoint, Endpoint>> connections; ///< From an output to an input.
    Attributes fields; ///< All of it, as stored.
    QStringList faults; ///< Sentences on the parts that could not be used.

    std::vector<Endpoint> endpoints() const;
};

Result<Manifest> readManifest(ByteView bytes);
/// The key=value lines of a configuration file. Quotes stay in the value, as they do in the runtime.
Result<Attributes> readConfig(ByteView bytes);

} // namespace tomo::package
