#pragma once

#include "core/model/Name.h"
#include "core/model/Region.h"

namespace tomo {

/// Stable and never translated.
QString keyOf(RegionKind kind);

/// A region in its place in a ByteMap. A large model has millions, so it only points to its text and its rare fields.
class MappedRegion {
public:
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint32_t parent = 0;
    std::uint32_t firstChild = 0;
    std::uint32_t childCount = 0;
    std::uint32_t depth = 0;
    RegionKind kind = RegionKind::File;
    bool isShared = false; ///< Has exactly the bytes of a sibling of its kind, as tied weights do. That is no fault.
    bool holdsFlaw = false; ///< It, or a region inside it, has a flaw.

    QString name() const { return m_name.toString(); }
    QString detail() const { return m_detail.toString(); }
    Item item() const;
    const std::optional<std::int64_t>& type() const { return m_rare->type; }
    const std::optional<std::uint64_t>& declaredOffset() const { return m_rare->declaredOffset; }
    const std::optional<std::uint64_t>& declaredSize() const { return m_rare->declaredSize; }
    /// How many of its bytes an earlier sibling claims too.
    std::uint64_t overlap() const { return m_rare->overlap; }

    std::uint64_t end() const { return offset + size; }
    bool isUnclaimed() const { return kind == RegionKind::Unclaimed; }
    /// Overlaps another region, or is not where or as long as the file says.
    bool isFaulty() const { return overlap() > 0 || declaredOffset() || declaredSize(); }
    bool hasFlaw() const { return isFaulty() || isUnclaimed(); }
    /// The fault as sentences; empty if there is none.
    QString faultText() const;

private:
    friend class ByteMap;

    struct Rare {
        std::optional<std::int64_t> type;
        std::optional<std::uint64_t> declaredOffset;
        std::optional<std::uint64_t> declaredSize;
        std::uint64_t overlap = 0;
        std::optional<ByteRange> range; ///< The one kind of item that is more than an id.

        bool operator==(const Rare&) const = default;
    };

    std::uint32_t m_furthest = 0; ///< Of itself and its earlier siblings, the one that ends last.
    Name m_name;
    Name m_detail;
    std::variant<std::monostate, GraphId, NodeId, TensorId, WeightId, TaskId, KernelId, SectionId> m_id;
    const Rare* m_rare = nullptr;
};

} // namespace tomo
