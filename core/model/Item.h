#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <variant>

namespace tomo {

// Positions in the lists of one Model.
enum class GraphId : std::uint32_t { None = UINT32_MAX };
enum class NodeId : std::uint32_t { None = UINT32_MAX };
enum class TensorId : std::uint32_t { None = UINT32_MAX };
enum class WeightId : std::uint32_t { None = UINT32_MAX };
enum class TaskId : std::uint32_t { None = UINT32_MAX };
enum class KernelId : std::uint32_t { None = UINT32_MAX };
enum class SectionId : std::uint32_t { None = UINT32_MAX };

template <typename Id>
    requires std::is_enum_v<Id>
constexpr std::size_t indexOf(Id id)
{
    return static_cast<std::size_t>(id);
}

/// Bytes of one of a model's files.
struct ByteRange {
    std::uint32_t file = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    bool operator==(const ByteRange&) const = default;
};

/// Anything that can be selected or linked to. The empty item is the model itself.
using Item = std::variant<std::monostate, GraphId, NodeId, TensorId, WeightId, TaskId, KernelId, SectionId, ByteRange>;

} // namespace tomo
