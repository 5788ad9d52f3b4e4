#pragma once

#include "core/bytes/Result.h"
#include "core/formats/flatbuffer/Schema.h"

namespace tomo::flat {

/// How many times over a file may use its own bytes, through offsets that lead to the same place. Real files share a
/// few shapes and empty tables, and stay below 2.
inline constexpr std::uint64_t maxSharing = 16;

/// Visits all that a schema reaches from a table, and notes what is damaged. A reader that runs it first knows that
/// its own work is bounded by the size of the file, however the offsets are shared.
class Walk {
public:
    enum class Part : std::uint8_t { Vtable, Table, Vector, Blob }; ///< A blob is a byte vector aligned to 16.

    struct Fault {
        std::uint64_t offset = 0; ///< Of the field or element that leads astray.
        QString field; ///< "Tensor.name"
        bool isPastEnd = false;
    };

    explicit Walk(ByteView buffer);
    virtual ~Walk() = default;

    /// Fails only when a limit is passed.
    Result<void> run(const Table& table, const TableType& type);

    std::uint64_t faultCount() const { return m_faultCount; }
    /// The first few.
    const std::vector<Fault>& faults() const { return m_faults; }
    /// Past the last byte that was reached.
    std::uint64_t end() const { return m_end; }
    /// Stored fields and union members that the schema lacks.
    std::uint64_t unknownCount() const { return m_unknownCount; }

protected:
    /// A vector's bytes include its count, and a string's its final NUL. What is shared is reported each time.
    virtual void reached(ByteView /*bytes*/, Part) {}
    /// `index` is the table's position in its vector, or 0.
    virtual void entered(const TableType&, std::uint32_t /*index*/) {}
    virtual void left() {}
    /// `isOffset` is set for a union member, and unknown otherwise.
    virtual void unknown(const Table&, int /*slot*/, bool /*isOffset*/) {}

private:
    void visitTable(const Table& table, const TableType& type, std::uint32_t index);
    void visitMember(std::uint64_t from, const Table& table, const TableType& type, const Field& field);
    void visitList(std::uint64_t from, const TableType& owner, const Field& field);
    void visitChild(std::uint64_t from, const TableType& owner, const Field& field, const TableType& type,
                    std::uint32_t index);
    ByteView visitVector(std::uint64_t from, const TableType& owner, const Field& field, std::uint64_t elementSize,
                         bool isString);
    void claim(ByteView bytes, Part part);
    void fault(std::uint64_t from, const TableType& owner, const Field& field, bool isPastEnd);

    ByteView m_buffer;
    std::int64_t m_budget;
    int m_depth = 0;
    std::uint64_t m_end = 0;
    std::uint64_t m_faultCount = 0;
    bool m_isCut = false;
    std::uint64_t m_unknownCount = 0;
    std::vector<Fault> m_faults;
};

} // namespace tomo::flat
