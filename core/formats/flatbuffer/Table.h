#pragma once

#include "core/bytes/Prefetch.h"

#include <vector>

namespace tomo::flat {

class Tables;

/// The little-endian numbers that fill `bytes`, in place of those in `numbers`.
template <typename Stored, typename Wanted>
void readNumbers(ByteView bytes, std::vector<Wanted>& numbers)
{
    numbers.resize(bytes.size() / sizeof(Stored));
    for (std::size_t index = 0; index < numbers.size(); ++index)
        numbers[index] = static_cast<Wanted>(qFromLittleEndian<Stored>(bytes.data() + index * sizeof(Stored)));
}

template <typename Stored, typename Wanted = Stored>
std::vector<Wanted> numbersIn(ByteView bytes)
{
    std::vector<Wanted> numbers;
    readNumbers<Stored>(bytes, numbers);
    return numbers;
}

/// Where the offset stored at `position` leads; nothing if that is outside.
inline std::optional<std::uint64_t> follow(ByteView buffer, std::uint64_t position);
/// The elements of the vector or string at `position`; null unless they lie wholly inside.
inline ByteView elementsAt(ByteView buffer, std::uint64_t position, std::uint64_t elementSize);

/// Tables lie between weights, so each is a cache miss. Whoever goes through a list asks for one this far ahead.
inline constexpr std::uint64_t prefetchDistance = 12;
inline constexpr std::uint64_t prefetchBytes = 128;

/// A table of a FlatBuffer. The library's accessors trust a buffer that was verified once and is under 2 GiB; these
/// check every read, so a damaged or changing file is safe. What is absent or damaged reads as null or as the default,
/// and so does every field of a null table. Walk.h finds and names the damage.
class Table {
public:
    Table() = default;
    static Table at(ByteView buffer, std::uint64_t position);
    static Table root(ByteView buffer);

    explicit operator bool() const { return m_size != 0; }
    ByteView buffer() const { return m_buffer; }
    std::uint64_t position() const { return m_position; }
    /// The table itself, without what it points to.
    ByteView bytes() const { return m_buffer.mid(m_position, m_size); }
    ByteView vtable() const { return m_buffer.mid(m_vtable, 4 + 2 * m_slotCount); }
    int slotCount() const { return m_slotCount; }

    /// From the start of the table; 0 if the field is absent.
    std::uint16_t fieldOffset(int slot) const
    {
        return slot < m_slotCount ? qFromLittleEndian<std::uint16_t>(m_buffer.data() + m_vtable + 4 + 2 * slot) : 0;
    }
    bool has(int slot) const { return fieldOffset(slot) != 0; }
    /// The bytes of a field within the table.
    ByteView field(int slot, std::uint64_t size) const;
    /// The position of the string, vector or table that a field points to.
    std::optional<std::uint64_t> target(int slot) const;

    template <typename T>
    T scalar(int slot, T fallback = {}) const
    {
        const std::uint16_t offset = fieldOffset(slot);
        return offset == 0 ? fallback : m_buffer.read<T>(m_position + offset).value_or(fallback);
    }
    bool flag(int slot) const { return scalar<std::uint8_t>(slot) != 0; }
    /// The elements of a vector or string.
    ByteView vector(int slot, std::uint64_t elementSize = 1) const;
    template <typename Stored, typename Wanted = Stored>
    std::vector<Wanted> numbers(int slot) const
    {
        return numbersIn<Stored, Wanted>(vector(slot, sizeof(Stored)));
    }
    QString text(int slot) const { return vector(slot).text(); }
    Table table(int slot) const;
    Tables tables(int slot) const;

private:
    ByteView m_buffer;
    std::uint64_t m_position = 0;
    std::uint64_t m_vtable = 0;
    std::uint16_t m_size = 0;
    std::uint16_t m_slotCount = 0;
};

/// A vector of tables or of strings.
class Tables {
public:
    Tables() = default;
    Tables(ByteView buffer, ByteView offsets)
        : m_buffer(buffer)
        , m_offsets(offsets)
    {
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_offsets.size() / 4); }
    std::optional<std::uint64_t> target(std::uint64_t index) const;
    /// Prefetches an element, if there is one.
    void expect(std::uint64_t index) const;
    /// Null if the index is out of range.
    Table operator[](std::uint64_t index) const;
    ByteView string(std::uint64_t index) const;

    struct Iterator {
        const Tables* tables;
        std::uint32_t index;

        Table operator*() const { return (*tables)[index]; }
        void operator++() { tables->expect(++index + prefetchDistance); }
        bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

private:
    ByteView m_buffer;
    ByteView m_offsets;
};

// Inline, since a reader calls these many times for each operator.

inline std::optional<std::uint64_t> follow(ByteView buffer, std::uint64_t position)
{
    if (!buffer.holds(position, 4))
        return std::nullopt;
    const auto offset = qFromLittleEndian<std::uint32_t>(buffer.data() + position);
    if (offset == 0 || position + offset >= buffer.size())
        return std::nullopt;
    return position + offset;
}

inline ByteView elementsAt(ByteView buffer, std::uint64_t position, std::uint64_t elementSize)
{
    if (!buffer.holds(position, 4))
        return {};
    const std::uint64_t size = qFromLittleEndian<std::uint32_t>(buffer.data() + position) * elementSize;
    return buffer.holds(position + 4, size) ? ByteView(buffer.data() + position + 4, size) : ByteView();
}

inline Table Table::at(ByteView buffer, std::uint64_t position)
{
    if (!buffer.holds(position, 4))
        return {};
    // A vtable before the buffer's start wraps to a position that it does not hold.
    const std::int64_t back = qFromLittleEndian<std::int32_t>(buffer.data() + position);
    const std::uint64_t vtable = position - static_cast<std::uint64_t>(back);
    if (!buffer.holds(vtable, 4))
        return {};
    const auto vtableSize = qFromLittleEndian<std::uint16_t>(buffer.data() + vtable);
    if (vtableSize < 4 || vtableSize % 2 != 0 || !buffer.holds(vtable, vtableSize))
        return {};
    Table table;
    table.m_buffer = buffer;
    table.m_position = position;
    table.m_vtable = vtable;
    table.m_size = std::max<std::uint16_t>(4, qFromLittleEndian<std::uint16_t>(buffer.data() + vtable + 2));
    table.m_slotCount = (vtableSize - 4) / 2;
    return table;
}

inline std::optional<std::uint64_t> Table::target(int slot) const
{
    const std::uint16_t offset = fieldOffset(slot);
    return offset == 0 ? std::nullopt : follow(m_buffer, m_position + offset);
}

inline ByteView Table::vector(int slot, std::uint64_t elementSize) const
{
    const auto position = target(slot);
    return position ? elementsAt(m_buffer, *position, elementSize) : ByteView();
}

inline Table Table::table(int slot) const
{
    const auto position = target(slot);
    return position ? at(m_buffer, *position) : Table();
}

inline Tables Table::tables(int slot) const
{
    return {m_buffer, vector(slot, 4)};
}

inline std::optional<std::uint64_t> Tables::target(std::uint64_t index) const
{
    return index < size() ? follow(m_buffer, m_buffer.offsetOf(m_offsets) + 4 * index) : std::nullopt;
}

[[gnu::always_inline]] inline void Tables::expect(std::uint64_t index) const
{
    if (const auto position = target(index))
        prefetch(m_buffer.mid(*position), prefetchBytes);
}

} // namespace tomo::flat
