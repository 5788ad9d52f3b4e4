#include "core/analysis/ByteMapSizes.h"

#include "core/analysis/WeightsInUse.h"
#include <QHashFunctions>
#include <array>
#include <map>

namespace tomo {
namespace {

struct UseName {
    const char* key;
    const char* title;
};

constexpr std::array<UseName, 11> useNames = {{
    {"weights", QT_TRANSLATE_NOOP("tomo::Text", "Weights")},
    {"duplicate_weights", QT_TRANSLATE_NOOP("tomo::Text", "Duplicate weights")},
    {"unused_weights", QT_TRANSLATE_NOOP("tomo::Text", "Unused weights")},
    {"graph", QT_TRANSLATE_NOOP("tomo::Text", "Graph")},
    {"kernels", QT_TRANSLATE_NOOP("tomo::Text", "Kernels")},
    {"tasks", QT_TRANSLATE_NOOP("tomo::Text", "Tasks")},
    {"metadata", QT_TRANSLATE_NOOP("tomo::Text", "Metadata")},
    {"structure", QT_TRANSLATE_NOOP("tomo::Text", "Structure")},
    {"packed", QT_TRANSLATE_NOOP("tomo::Text", "Packed")},
    {"padding", QT_TRANSLATE_NOOP("tomo::Text", "Padding")},
    {"unclaimed", QT_TRANSLATE_NOOP("tomo::Text", "Unclaimed")},
}};

/// Nothing for a kind that takes the use of what holds it.
std::optional<ByteUse> useOfKind(RegionKind kind)
{
    switch (kind) {
    case RegionKind::Weight:
        return ByteUse::Weights;
    case RegionKind::Graph:
    case RegionKind::Node:
    case RegionKind::Tensor:
        return ByteUse::Graph;
    case RegionKind::Kernel:
        return ByteUse::Kernels;
    case RegionKind::Task:
        return ByteUse::Tasks;
    case RegionKind::Metadata:
        return ByteUse::Metadata;
    case RegionKind::CipherBlock:
    case RegionKind::Zip:
        return ByteUse::Packed;
    case RegionKind::Padding:
        return ByteUse::Padding;
    case RegionKind::Unclaimed:
        return ByteUse::Unclaimed;
    case RegionKind::Header:
        return ByteUse::Structure;
    default:
        return std::nullopt;
    }
}

struct StoredWeight {
    WeightId id;
    ByteView data;
    bool isUsed;
};

// No two of them share a byte, so that comparing them reads the file only once.
std::vector<StoredWeight> distinctWeights(const Model& model, ByteView file)
{
    const std::vector<bool> used = weightsInUse(model);
    std::vector<StoredWeight> all;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        if (const ByteView data = model.weights[index].data(); !data.empty() && file.contains(data))
            all.push_back({WeightId{index}, data, used[index]});
    }
    std::ranges::stable_sort(all, {}, [&](const StoredWeight& weight) { return file.offsetOf(weight.data); });
    std::vector<StoredWeight> distinct;
    for (const StoredWeight& weight : all) {
        if (!distinct.empty() && weight.data.begin() < distinct.back().data.end())
            distinct.back().isUsed |= weight.isUsed;
        else
            distinct.push_back(weight);
    }
    return distinct;
}

std::vector<StoredWeight> furtherCopies(const std::vector<StoredWeight>& weights, Progress& progress)
{
    constexpr std::uint64_t glanceBytes = 256;
    const auto hash = [](ByteView bytes) { return qHashBits(bytes.data(), bytes.size()); };
    std::map<std::pair<std::uint64_t, std::size_t>, std::vector<StoredWeight>> alike;
    for (const StoredWeight& weight : weights)
        alike[{weight.data.size(), hash(weight.data.mid(weight.data.size() / 2, glanceBytes))}].push_back(weight);
    std::vector<StoredWeight> copies;
    std::size_t done = 0;
    for (const auto& [glance, group] : alike) {
        std::map<std::size_t, ByteView> originals;
        for (const StoredWeight& weight : group) {
            if (!progress.report(++done, weights.size()) || group.size() == 1)
                break;
            const auto [original, isNew] = originals.emplace(hash(weight.data), weight.data);
            if (!isNew && original->second.chars() == weight.data.chars())
                copies.push_back(weight);
        }
    }
    return copies;
}

} // namespace

ByteUse useOf(const ByteMap& map, const MappedRegion& region)
{
    for (const MappedRegion* holder = &region; holder->depth > 0; holder = &map.parentOf(*holder)) {
        if (const auto use = useOfKind(holder->kind))
            return *use;
    }
    return ByteUse::Structure;
}

QString titleOf(ByteUse use)
{
    return Text::tr(useNames[indexOf(use)].title);
}

QString keyOf(ByteUse use)
{
    return useNames[indexOf(use)].key;
}

std::vector<SizeShare> sizeShares(const Model& model, std::uint32_t file, const ByteMap& map, Progress& progress)
{
    std::vector<SizeShare> shares;
    shares.reserve(useNames.size());
    for (std::size_t use = 0; use < useNames.size(); ++use)
        shares.push_back({static_cast<ByteUse>(use)});

    // Each byte counts once, for the innermost region of the first sibling that claims it.
    std::vector<std::uint64_t> starts(map.regions().size());
    for (const MappedRegion& region : map.regions()) {
        std::uint64_t position = std::max(starts[map.positionOf(region)], region.offset);
        std::uint64_t own = region.end() - std::min(position, region.end());
        for (const MappedRegion& child : map.childrenOf(region)) {
            position = std::max(position, child.offset);
            starts[map.positionOf(child)] = position;
            own -= child.end() - std::min(position, child.end());
            position = std::max(position, child.end());
        }
        if (own > 0)
            shares[indexOf(useOf(map, region))].bytes += own;
    }

    const auto setApart = [&](ByteUse use, std::vector<StoredWeight> weights) {
        std::ranges::stable_sort(weights, std::greater(), [](const StoredWeight& each) { return each.data.size(); });
        for (const StoredWeight& weight : weights) {
            std::uint64_t& rest = shares[indexOf(ByteUse::Weights)].bytes;
            const std::uint64_t bytes = std::min(rest, weight.data.size());
            rest -= bytes;
            shares[indexOf(use)].bytes += bytes;
            shares[indexOf(use)].weights.push_back(weight.id);
        }
    };
    std::vector<StoredWeight> used;
    std::vector<StoredWeight> unused;
    for (const StoredWeight& weight : distinctWeights(model, model.files[file].bytes))
        (weight.isUsed ? used : unused).push_back(weight);
    setApart(ByteUse::UnusedWeights, unused);
    setApart(ByteUse::DuplicateWeights, furtherCopies(used, progress));

    std::erase_if(shares, [](const SizeShare& share) { return share.bytes == 0; });
    std::ranges::stable_sort(shares, std::greater(), &SizeShare::bytes);
    return shares;
}

} // namespace tomo
