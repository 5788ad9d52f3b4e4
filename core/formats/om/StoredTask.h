#pragma once

#include "core/formats/om/Op.h"

namespace tomo::om {

/// What the reader needs of a stored TaskDef.
struct StoredTask {
    explicit StoredTask(ByteView definition);

    std::uint32_t type = 0;
    std::int64_t stream = 0;
    std::int64_t event = 0; ///< Or its notification.
    ByteView payload; ///< The one that its type calls for; others may be left over.
    std::optional<std::int64_t> opId;
    std::optional<std::int64_t> kernelType;
    std::string_view kernelName;
    ByteView arguments;
};

/// The TaskDef inside Task::bytes.
ByteView taskDefinition(ByteView task);

} // namespace tomo::om
