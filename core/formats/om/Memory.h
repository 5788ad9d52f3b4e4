#pragma once

#include "core/formats/om/Contents.h"
#include "core/formats/protobuf/RecentlyDecoded.h"

namespace tomo::om {

enum class Memory : std::uint8_t {
    FeatureMap,
    Weights,
    Variables,
    P2p,
    Host,
    HostSvm,
    SessionScope,
    ExternalWeight,
    L1,
    UnifiedBuffer,
    Scheduler,
    Separate,
};

QString memoryName(Memory memory);

/// Where an input, an output or a workspace lies.
struct Place {
    Memory memory = Memory::FeatureMap;
    std::uint64_t offset = 0;
    std::uint64_t reserved = 0;
    std::uint64_t used = 0; ///< Without spare bytes.
};

/// The memories of a sub-model, and the logical addresses by which its tasks name them.
class MemoryMap {
public:
    struct Range {
        Memory memory;
        std::optional<std::uint64_t> base; ///< Nothing if the file gives none, or junk.
        std::uint64_t size = 0;
    };

    explicit MemoryMap(const SubModel& subModel);

    const Range* find(Memory memory) const;
    std::optional<std::uint64_t> addressOf(const Place& place) const;
    /// The memory and the offset in it.
    std::optional<Place> resolve(std::uint64_t address) const;

    /// Valid until the next call of this, inputs() or outputs().
    const Desc& descOf(ByteView stored) const;
    /// By slot; nothing for one without storage.
    std::vector<std::optional<Place>> inputs(const Op& op) const;
    std::vector<std::optional<Place>> outputs(const Op& op) const;
    static std::vector<std::optional<Place>> workspaces(const Op& op);

private:
    Place placeOf(const Desc& desc, std::int64_t offset, std::int64_t listedType) const;

    const Dictionary* m_dictionary;
    bool m_hasLogicalShapes;
    bool m_isBare;
    std::vector<Range> m_ranges;
    mutable wire::RecentlyDecoded<Desc> m_descs;
    mutable std::vector<std::int64_t> m_offsets; ///< A member so that its room is reused.
};

/// The addresses in a task's arguments, each with what lies there.
Attributes taskAddresses(const Contents& contents, const Model& model, const Task& task);

/// Of the feature map, where a graph does not state its size. 0 if no offsets have been given out yet.
std::uint64_t highestBlockEnd(const SubModel& subModel, const std::vector<ByteView>& ops);

} // namespace tomo::om
