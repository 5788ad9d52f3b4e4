#pragma once

#include "core/formats/flatbuffer/Walk.h"

namespace tomo::flat {

/// The bytes of a stored field, up to the next field or the table's end.
ByteView roomOf(const Table& table, int slot);

/// What can be told about the fields of a buffer that our schema lacks. A vtable shows that such a field exists, but
/// not whether it is an offset; the evidence is where it would lead.
class NewerFields : private Walk {
public:
    enum class Nature : std::uint8_t {
        Scalar, ///< As an offset it would lead nowhere, or into the middle of something.
        Offset, ///< It leads to a plausible table or vector that no known field claims.
        Unclear, ///< It would lead to the start of something known, or to zeros. Its table cannot move alone.
    };

    /// `buffer` ends where the FlatBuffer does, as far as that is known.
    NewerFields(ByteView buffer, const TableType& rootType);

    Nature natureOf(const Table& table, int slot) const;
    /// From here to its end the buffer must stay in one piece, so that what we cannot read stays valid. Every known
    /// table in that tail is whole there. It is the buffer's size if no such field may be an offset.
    std::uint64_t tailStart() const { return m_tailStart; }

private:
    struct Claim {
        std::uint64_t start;
        std::uint64_t end;
        bool isVtable;
    };
    struct UnknownField {
        Table table;
        int slot;
        bool isOffset;
    };

    void reached(ByteView bytes, Part part) override;
    void unknown(const Table& table, int slot, bool isOffset) override;
    std::uint64_t findTailStart() const;

    ByteView m_bytes;
    std::vector<Claim> m_claims;
    std::vector<UnknownField> m_unknownFields;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_vtableOfTable;
    std::uint64_t m_tailStart = 0;
};

} // namespace tomo::flat
