#pragma once

#include "core/bytes/Splice.h"
#include "core/formats/flatbuffer/Table.h"

#include <forward_list>
#include <span>

namespace tomo::flat {

template <typename T>
QByteArray bytesOfNumbers(const std::vector<T>& numbers)
{
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(T)), Qt::Uninitialized);
    if (!numbers.empty()) // Qt hands the null pointer of an empty vector to memcpy.
        qToLittleEndian<T>(numbers.data(), static_cast<qsizetype>(numbers.size()), bytes.data());
    return bytes;
}

/// A table to be written: a stored one with some fields changed, or a new one. Reading a field gives its present value.
class Draft {
public:
    struct Change {
        enum class Kind : std::uint8_t { Absent, Scalar, PastEnd, String, Vector, Table, Tables };

        Kind kind = Kind::Absent;
        std::uint8_t size = 0; ///< Of a scalar, or of a vector's element.
        std::uint8_t alignment = 4;
        std::uint64_t bits = 0;
        Pieces content;
        std::vector<Draft> tables;
    };

    Draft() = default;
    explicit Draft(const Table& source)
        : m_source(source)
    {
    }

    const Table& source() const { return m_source; }
    bool isChanged() const { return !m_changes.empty(); }
    /// Null for a field that is as stored.
    const Change* changeOf(int slot) const
    {
        const auto found = std::ranges::find(m_changes, slot, &std::pair<int, Change>::first);
        return found == m_changes.end() ? nullptr : &found->second;
    }
    /// With the changed fields.
    int slotCount() const;

    template <typename T>
    T scalar(int slot, T fallback = {}) const
    {
        const Change* change = changeOf(slot);
        if (!change)
            return m_source.scalar<T>(slot, fallback);
        return change->kind == Change::Kind::Scalar ? static_cast<T>(change->bits) : fallback;
    }
    /// The elements of a string, or of a vector that was not given in several pieces.
    ByteView vector(int slot, std::uint64_t elementSize = 1) const;
    std::vector<std::int32_t> integers(int slot) const { return numbersIn<std::int32_t>(vector(slot, 4)); }
    QString text(int slot) const { return vector(slot).text(); }

    template <typename T>
    Draft& setScalar(int slot, T value)
    {
        std::uint64_t stored = 0;
        qToLittleEndian<T>(value, &stored);
        return setBits(slot, qFromLittleEndian(stored), sizeof(T));
    }
    Draft& setBits(int slot, std::uint64_t bits, std::uint8_t size);
    /// A 64-bit file position that lies `distance` bytes past the end of the written FlatBuffer.
    Draft& setPastEnd(int slot, std::uint64_t distance);
    Draft& setText(int slot, const QString& text);
    Draft& setVector(int slot, Pieces elements, std::uint8_t elementSize = 1, std::uint8_t alignment = 4);
    template <typename T>
    Draft& setNumbers(int slot, const std::vector<T>& numbers)
    {
        return setVector(slot, {Bytes(bytesOfNumbers(numbers))}, sizeof(T));
    }
    Draft& setIntegers(int slot, const std::vector<std::int32_t>& numbers) { return setNumbers(slot, numbers); }
    Draft& setTable(int slot, Draft table);
    Draft& remove(int slot);

    // These mark the field as changed, and add it if it is absent.
    Draft& table(int slot);
    std::vector<Draft>& tables(int slot);
    /// The same, but an absent vector stays absent.
    std::span<Draft> existingTables(int slot);

private:
    Change& ownChange(int slot);
    Draft& set(int slot, Change change);

    Table m_source;
    std::forward_list<std::pair<int, Change>> m_changes; ///< Small, since a list has a draft for each of its tables.
};

} // namespace tomo::flat
