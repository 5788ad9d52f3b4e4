#include "core/formats/om/Memory.h"

#include "core/formats/om/Reading.h"
#include "core/formats/om/Schema.h"

namespace tomo::om {
namespace {

// A stage does not say where its variables begin. Compilers put them at 24 GiB or above.
constexpr std::uint64_t firstVariableOffset = 24ULL << 30;

Memory memoryOfType(std::int64_t type)
{
    // clang-format off
    switch (type) {
    case 17: return Memory::P2p;
    case 64: return Memory::Scheduler;
    case 129: return Memory::Host;
    case 144: return Memory::HostSvm;
    case 32768: return Memory::UnifiedBuffer;
    case 65536: return Memory::L1;
    default: return Memory::FeatureMap;
    }
    // clang-format on
}

std::int64_t numberAt(const std::vector<std::int64_t>& numbers, std::size_t index, std::int64_t otherwise = 0)
{
    return index < numbers.size() ? numbers[index] : otherwise;
}

} // namespace

QString memoryName(Memory memory)
{
    const std::array names{Text::tr("Feature map"),   Text::tr("Weights"),
                           Text::tr("Variables"),     Text::tr("P2P"),
                           Text::tr("Host"),          Text::tr("Host SVM"),
                           Text::tr("Session scope"), Text::tr("External weight"),
                           Text::tr("On-chip L1"),    Text::tr("On-chip unified buffer"),
                           Text::tr("Scheduler"),     Text::tr("Allocated separately")};
    return names[indexOf(memory)];
}

MemoryMap::MemoryMap(const SubModel& subModel)
    : m_dictionary(subModel.dictionary.get())
    , m_hasLogicalShapes(subModel.hasLogicalShapes())
    , m_isBare(subModel.container->isBare)
{
    const auto size = [&](std::string_view name) { return static_cast<std::uint64_t>(subModel.attrs.integer(name)); };
    const auto base = [&](std::string_view name) {
        return m_hasLogicalShapes || !subModel.attrs.find(name) ? std::nullopt : std::optional(size(name));
    };
    const auto arena = base("task_gen_base_addr");
    // An address belongs to the first of these that holds it.
    m_ranges = {
        {Memory::FeatureMap, arena, subModel.memorySize},
        {Memory::Weights, base("task_gen_weight_addr"), size("weight_size")},
        {Memory::Variables, base("task_gen_variable_addr"), size("variable_size")},
        {Memory::P2p, arena ? std::optional(*arena + size("memory_size")) : std::nullopt, size("p2p_memory_size")},
        {Memory::Host, base("task_gen_host_base_addr"), size("host_memory_size")},
        {Memory::HostSvm, base("task_gen_host_svm_base_addr"), size("host_svm_size")},
        {Memory::SessionScope, std::nullopt, size("session_scope_memory_size")}};
}

const MemoryMap::Range* MemoryMap::find(Memory memory) const
{
    const auto found = std::ranges::find(m_ranges, memory, &Range::memory);
    return found == m_ranges.end() ? nullptr : &*found;
}

std::optional<std::uint64_t> MemoryMap::addressOf(const Place& place) const
{
    const Range* range = find(place.memory);
    return range && range->base ? std::optional(*range->base + place.offset) : std::nullopt;
}

std::optional<Place> MemoryMap::resolve(std::uint64_t address) const
{
    for (const Range& range : m_ranges) {
        if (range.base && address - *range.base < range.size)
            return Place{range.memory, address - *range.base};
    }
    return std::nullopt;
}

Place MemoryMap::placeOf(const Desc& desc, std::int64_t offset, std::int64_t listedType) const
{
    TensorType type;
    setDescElement(type, desc.element);
    auto count = elementCount(desc.shape);
    if (m_hasLogicalShapes) {
        type.shape = desc.shape;
        type.layout = textOf(desc.layout);
        count = elementCount(blockedShapeOf(type).value_or(desc.shape));
    }
    const auto size = count ? byteSizeOf(type.element, *count) : std::nullopt;
    // The reserved size has spare bytes that neighbours may use, and a YUV image is smaller than its shape.
    Place place{memoryOfType(desc.attrs["_tensor_memory_type"].integer().value_or(listedType)),
                static_cast<std::uint64_t>(offset), desc.size, std::min(desc.size, size.value_or(desc.size))};
    const Range& variables = *find(Memory::Variables);
    const auto inner = static_cast<std::uint64_t>(desc.attrs.integer("_inner_offset"));
    if (variables.base && place.offset - inner - *variables.base < variables.size) {
        place.memory = Memory::Variables;
        place.offset -= *variables.base;
    } else if (m_isBare && place.memory == Memory::FeatureMap && place.offset >= firstVariableOffset) {
        place.memory = Memory::Separate;
    }
    return place;
}

const Desc& MemoryMap::descOf(ByteView stored) const
{
    return m_descs.of(stored, [&](Desc& desc) { desc.read(stored, m_dictionary); });
}

std::vector<std::optional<Place>> MemoryMap::inputs(const Op& op) const
{
    const auto offsets = op.integers(OpField::InputOffsets);
    const auto isConstant = op.integers(OpField::InputIsConst);
    const auto types = op.attrs["_input_memory_type"].integers();
    std::vector<std::optional<Place>> places;
    std::size_t connected = 0;
    for (const std::string_view input : op.inputs) {
        const Edge edge(input);
        if (edge.isControl())
            continue;
        const std::size_t slot = places.size();
        auto& place = places.emplace_back();
        // Offsets are stored only for the slots that are connected.
        const std::size_t position = edge.isEmpty ? SIZE_MAX : connected++;
        if (edge.isEmpty || slot >= op.inputDescs.size())
            continue;
        const Desc& desc = descOf(op.inputDescs[slot]);
        if (numberAt(isConstant, slot) != 0) {
            place = placeOf(desc, 0, 0);
            place->memory = Memory::Weights;
            place->offset = desc.dataOffset;
        } else if (position < offsets.size()) {
            place = placeOf(desc, offsets[position], numberAt(types, slot));
        }
    }
    return places;
}

std::vector<std::optional<Place>> MemoryMap::outputs(const Op& op) const
{
    op.readIntegers(OpField::OutputOffsets, m_offsets);
    const auto types = op.attrs["_output_memory_type"].integers();
    std::vector<std::optional<Place>> places(op.outputDescs.size());
    for (std::size_t slot = 0; slot < std::min(places.size(), m_offsets.size()); ++slot) {
        const Desc& desc = descOf(op.outputDescs[slot]);
        if (desc.attrs.integer("_memory_size_calc_type") != 1)
            places[slot] = placeOf(desc, m_offsets[slot], numberAt(types, slot));
    }
    return places;
}

std::vector<std::optional<Place>> MemoryMap::workspaces(const Op& op)
{
    const auto offsets = op.integers(OpField::WorkspaceOffsets);
    if (offsets.empty())
        return {};
    const auto sizes = op.integers(OpField::WorkspaceSizes);
    const auto isReused = op.attrs["workspace_reuse_flag"].integers();
    const auto types = op.attrs["_workspace_type"].integers();
    const auto chipTypes = op.attrs["tvm_workspace_type"].integers();
    const auto scopes = op.attrs["_workspace_memory_no_reuse_scope"].integers();
    std::vector<std::optional<Place>> places(offsets.size());
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        if (numberAt(sizes, index) <= 0)
            continue;
        const Memory onChip = memoryOfType(numberAt(chipTypes, index));
        const Memory memory = numberAt(isReused, index, 1) == 0       ? Memory::Separate
            : memoryOfType(numberAt(types, index)) == Memory::P2p     ? Memory::P2p
            : onChip == Memory::L1 || onChip == Memory::UnifiedBuffer ? onChip
            : numberAt(scopes, index) == 1                            ? Memory::SessionScope
                                                                      : Memory::FeatureMap;
        const auto size = static_cast<std::uint64_t>(sizes[index]);
        places[index] = Place{memory, static_cast<std::uint64_t>(offsets[index]), size, size};
    }
    return places;
}

std::uint64_t highestBlockEnd(const SubModel& subModel, const std::vector<ByteView>& ops)
{
    const MemoryMap map(subModel);
    std::uint64_t end = 0;
    bool hasOffsets = false;
    for (const ByteView stored : ops) {
        const Op op(stored, subModel.dictionary.get());
        if (op.type == "Const" || op.type == "Constant")
            continue;
        auto places = map.outputs(op);
        std::ranges::copy(MemoryMap::workspaces(op), std::back_inserter(places));
        for (const auto& place : places) {
            if (place && place->memory == Memory::FeatureMap && place->offset < firstVariableOffset) {
                end = std::max(end, place->offset + std::min(place->reserved, firstVariableOffset));
                hasOffsets |= place->offset > 0;
            }
        }
    }
    return hasOffsets ? end : 0;
}

} // namespace tomo::om
