#include "core/tensor/SparseIndex.h"

#include "core/tensor/Elements.h"

#include <numeric>

namespace tomo {
namespace {

// A few stored bytes can claim any dense size, and exports write all of it.
constexpr std::uint64_t maxDenseElements = std::uint64_t(1) << 34;

/// A level's coordinate is `coordinate on axis / divisor % size`.
struct LevelWalk {
    int axis = 0;
    std::int64_t divisor = 1;
    std::int64_t size = 0;
    std::vector<std::int32_t> sorted; ///< Positions in a compressed level, by coordinate within each segment.
};

std::optional<std::vector<LevelWalk>> levelWalksOf(const Sparsity& sparsity, const Shape& shape)
{
    const std::size_t rank = shape.size();
    std::vector<int> all(rank + sparsity.blockMap.size());
    std::iota(all.begin(), all.end(), 0);
    if (all.size() > 2 * rank || sparsity.levels.size() != all.size()
        || !std::ranges::is_permutation(sparsity.traversalOrder, all))
        return std::nullopt;

    std::vector<LevelWalk> walks(all.size());
    const auto levelOf = [&](std::size_t axis) {
        return std::ranges::find(sparsity.traversalOrder, static_cast<int>(axis)) - sparsity.traversalOrder.begin();
    };
    for (std::size_t axis = 0; axis < rank; ++axis)
        walks[levelOf(axis)] = {static_cast<int>(axis), 1, shape[axis]};
    for (std::size_t block = 0; block < sparsity.blockMap.size(); ++block) {
        const int axis = sparsity.blockMap[block];
        const std::int64_t size = sparsity.levels[levelOf(rank + block)].denseSize;
        if (static_cast<std::size_t>(axis) >= rank || std::ranges::count(sparsity.blockMap, axis) > 1 || size < 1
            || shape[axis] % size != 0)
            return std::nullopt;
        walks[levelOf(axis)] = {axis, size, shape[axis] / size};
        walks[levelOf(rank + block)] = {axis, 1, size};
    }
    return walks;
}

/// Returns the number of positions below the level, given that above it.
std::optional<std::int64_t> prepareLevel(const Sparsity::Level& level, std::int64_t positions, LevelWalk& walk)
{
    if (!level.compressed)
        return level.denseSize == walk.size ? std::optional(positions * walk.size) : std::nullopt;
    const auto& segments = level.segments;
    if (std::ssize(segments) != positions + 1 || segments.front() != 0 || !std::ranges::is_sorted(segments)
        || segments.back() > std::ssize(level.indices))
        return std::nullopt;
    const auto coordinate = [&](std::int32_t position) { return level.indices[position]; };
    walk.sorted.resize(segments.back());
    std::iota(walk.sorted.begin(), walk.sorted.end(), 0);
    for (std::int64_t segment = 0; segment < positions; ++segment) {
        const std::span part(walk.sorted.begin() + segments[segment], walk.sorted.begin() + segments[segment + 1]);
        std::ranges::sort(part, {}, coordinate);
        if (!part.empty()
            && (coordinate(part.front()) < 0 || coordinate(part.back()) >= walk.size
                || std::ranges::adjacent_find(part, {}, coordinate) != part.end()))
            return std::nullopt;
    }
    return segments.back();
}

std::int64_t sparsePosition(const Sparsity& sparsity, const std::vector<LevelWalk>& walks, const Shape& coordinates)
{
    std::int64_t position = 0;
    for (std::size_t depth = 0; depth < walks.size(); ++depth) {
        const LevelWalk& walk = walks[depth];
        const Sparsity::Level& level = sparsity.levels[depth];
        const std::int64_t wanted = coordinates[walk.axis] / walk.divisor % walk.size;
        if (!level.compressed) {
            position = position * walk.size + wanted;
            continue;
        }
        const auto end = walk.sorted.begin() + level.segments[position + 1];
        const auto found = std::partition_point(walk.sorted.begin() + level.segments[position], end,
                                                [&](std::int32_t place) { return level.indices[place] < wanted; });
        if (found == end || level.indices[*found] != wanted)
            return noIndex;
        position = *found;
    }
    return position;
}

std::int64_t denseIndexAt(const Sparsity& sparsity, const std::vector<LevelWalk>& walks, const Shape& strides,
                          std::int64_t position)
{
    std::int64_t index = 0;
    for (std::size_t depth = walks.size(); depth-- > 0;) {
        const LevelWalk& walk = walks[depth];
        const Sparsity::Level& level = sparsity.levels[depth];
        index +=
            (level.compressed ? level.indices[position] : position % walk.size) * walk.divisor * strides[walk.axis];
        position = level.compressed ? std::ranges::upper_bound(level.segments, position) - level.segments.begin() - 1
                                    : position / walk.size;
    }
    return index;
}

} // namespace

Result<SparseIndex> sparseIndexOf(const std::shared_ptr<const Sparsity>& sparsity, const Shape& shape)
{
    const std::uint64_t count = elementCount(shape).value_or(UINT64_MAX);
    if (count > maxDenseElements)
        return failure(Text::tr("The sparse tensor has more than %1 elements.").arg(maxDenseElements), "limit");
    auto walks = levelWalksOf(*sparsity, shape);
    if (!walks)
        return failure(Text::tr("The levels of the sparse tensor do not fit its shape %1.").arg(shapeText(shape)));
    std::int64_t positions = count == 0 ? 0 : 1;
    for (std::size_t depth = 0; count > 0 && depth < walks->size(); ++depth) {
        const auto below = prepareLevel(sparsity->levels[depth], positions, (*walks)[depth]);
        if (!below)
            return failure(Text::tr("Level %1 of the sparse tensor has a wrong size or index.").arg(depth));
        positions = *below;
    }
    const auto shared = std::make_shared<const std::vector<LevelWalk>>(std::move(*walks));
    const auto toStored = [sparsity, shape, shared](std::span<std::int64_t> indices) {
        Odometer odometer(shape);
        for (std::int64_t& index : indices) {
            if (index != noIndex)
                index = sparsePosition(*sparsity, *shared, odometer.at(index));
        }
    };
    const auto toDense = [sparsity, strides = stridesOf(shape), shared](std::span<std::int64_t> indices) {
        for (std::int64_t& index : indices)
            index = denseIndexAt(*sparsity, *shared, strides, index);
    };
    return SparseIndex{positions, toStored, toDense};
}

} // namespace tomo
