#pragma once

#include "core/model/Model.h"

namespace tomo {

/// A model's tasks in a lane for each stream. A task's column is the first that follows the task before it and
/// whatever it waits for. Columns show order, and say nothing about time.
struct StreamLayout {
    struct Lane {
        std::uint32_t model = 0;
        std::optional<std::int64_t> stream;
        std::vector<TaskId> tasks; ///< By rising column.
    };
    struct Place {
        std::uint32_t lane = UINT32_MAX; ///< The largest value for a task that is hidden.
        std::uint32_t column = 0;
    };
    /// From an event's record to a wait for it, or from an activation to the first task that it starts.
    struct Arrow {
        TaskId from;
        TaskId to;
    };

    std::vector<Lane> lanes;
    std::vector<Place> places; ///< By TaskId.
    std::vector<Arrow> arrows;
    std::uint32_t columns = 0;
};

StreamLayout layOutStreams(const Model& model, bool hideCacheMaintenance);

} // namespace tomo
