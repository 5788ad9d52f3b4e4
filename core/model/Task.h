#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Item.h"

#include <vector>

namespace tomo {

/// One thing that the runtime issues to a stream of the device.
struct Task {
    enum class Kind : std::uint8_t { Kernel, EventRecord, EventWait, Activation, CacheMaintenance, Other };

    Kind kind = Kind::Other;
    QString type; ///< The format's name for it.
    std::uint32_t model = 0; ///< Its sub-model; streams and events are numbered within one.
    std::optional<std::int64_t> stream;
    std::optional<std::int64_t> event;
    std::vector<std::int64_t> activatedStreams;
    NodeId node = NodeId::None;
    KernelId kernel = KernelId::None;
    ByteView bytes;
};

/// Compiled device code. It is shown and saved, never run.
struct Kernel {
    QString name;
    QString store; ///< Which of a model's stores holds it, for people.
    bool isLibrary = false; ///< A host or AI CPU library, which `tomo info` does not count.
    ByteView code;
    ByteView bytes; ///< The whole entry.
    std::vector<NodeId> nodes; ///< Filled by ModelBuilder::link().
};

} // namespace tomo
