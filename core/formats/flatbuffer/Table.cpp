#include "core/formats/flatbuffer/Table.h"

namespace tomo::flat {

std::optional<std::uint64_t> follow(ByteView buffer, std::uint64_t position)
{
    const auto offset = buffer.read<std::uint32_t>(position);
    if (!offset || *offset == 0 || position + *offset >= buffer.size())
        return std::nullopt;
    return position + *offset;
}

ByteView elementsAt(ByteView buffer, std::uint64_t position, std::uint64_t elementSize)
{
    const auto count = buffer.read<std::uint32_t>(position);
    return count ? buffer.slice(position + 4, *count * elementSize).value_or(ByteView()) : ByteView();
}

Table Table::at(ByteView buffer, std::uint64_t position)
{
    const auto back = buffer.read<std::int32_t>(position);
    if (!back)
        return {};
    // A vtable before the buffer's start wraps to a position that no read accepts.
    const std::uint64_t vtable = position - static_cast<std::uint64_t>(std::int64_t{*back});
    const std::uint16_t vtableSize = buffer.read<std::uint16_t>(vtable).value_or(0);
    if (vtableSize < 4 || vtableSize % 2 != 0 || !buffer.slice(vtable, vtableSize))
        return {};
    Table table;
    table.m_buffer = buffer;
    table.m_position = position;
    table.m_vtable = vtable;
    table.m_size = std::max<std::uint16_t>(4, qFromLittleEndian<std::uint16_t>(buffer.data() + vtable + 2));
    table.m_slotCount = (vtableSize - 4) / 2;
    return table;
}

Table Table::root(ByteView buffer)
{
    const auto position = follow(buffer, 0);
    return position ? at(buffer, *position) : Table();
}

ByteView Table::field(int slot, std::uint64_t size) const
{
    const std::uint16_t offset = fieldOffset(slot);
    return offset == 0 ? ByteView() : m_buffer.slice(m_position + offset, size).value_or(ByteView());
}

std::optional<std::uint64_t> Table::target(int slot) const
{
    const std::uint16_t offset = fieldOffset(slot);
    return offset == 0 ? std::nullopt : follow(m_buffer, m_position + offset);
}

ByteView Table::vector(int slot, std::uint64_t elementSize) const
{
    const auto position = target(slot);
    return position ? elementsAt(m_buffer, *position, elementSize) : ByteView();
}

Table Table::table(int slot) const
{
    const auto position = target(slot);
    return position ? at(m_buffer, *position) : Table();
}

Tables Table::tables(int slot) const
{
    return {m_buffer, vector(slot, 4)};
}

std::optional<std::uint64_t> Tables::target(std::uint64_t index) const
{
    return index < size() ? follow(m_buffer, m_buffer.offsetOf(m_offsets) + 4 * index) : std::nullopt;
}

void prefetch(ByteView buffer, std::uint64_t offsetPosition)
{
    if (const auto position = follow(buffer, offsetPosition)) {
        __builtin_prefetch(buffer.data() + *position);
        __builtin_prefetch(buffer.mid(*position + 64).data());
    }
}

Table Tables::operator[](std::uint64_t index) const
{
    if (index + prefetchDistance < size())
        prefetch(m_buffer, m_buffer.offsetOf(m_offsets) + 4 * (index + prefetchDistance));
    const auto position = target(index);
    return position ? Table::at(m_buffer, *position) : Table();
}

ByteView Tables::string(std::uint64_t index) const
{
    const auto position = target(index);
    return position ? elementsAt(m_buffer, *position, 1) : ByteView();
}

} // namespace tomo::flat
