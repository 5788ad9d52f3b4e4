#include "core/formats/flatbuffer/Table.h"

namespace tomo::flat {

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

Table Tables::operator[](std::uint64_t index) const
{
    expect(index + prefetchDistance);
    const auto position = target(index);
    return position ? Table::at(m_buffer, *position) : Table();
}

ByteView Tables::string(std::uint64_t index) const
{
    const auto position = target(index);
    return position ? elementsAt(m_buffer, *position, 1) : ByteView();
}

} // namespace tomo::flat
