#include "core/formats/flatbuffer/NewerFields.h"

namespace tomo::flat {

ByteView roomOf(const Table& table, int slot)
{
    const std::uint64_t start = table.fieldOffset(slot);
    std::uint64_t end = std::max(start, table.bytes().size());
    for (int other = 0; other < table.slotCount(); ++other) {
        if (table.fieldOffset(other) > start)
            end = std::min<std::uint64_t>(end, table.fieldOffset(other));
    }
    return table.bytes().mid(start, end - start);
}

NewerFields::NewerFields(ByteView buffer, const TableType& rootType)
    : Walk(buffer)
    , m_bytes(buffer)
    , m_claims{{0, 8, true}}
{
    if (!run(Table::root(buffer), rootType))
        return;
    std::ranges::sort(m_claims, {}, &Claim::start);
    std::ranges::sort(m_vtableOfTable, std::greater());
    m_tailStart = findTailStart();
}

void NewerFields::reached(ByteView bytes, Part part)
{
    const std::uint64_t start = m_bytes.offsetOf(bytes);
    if (part == Part::Table)
        m_vtableOfTable.emplace_back(start, m_claims.back().start);
    m_claims.push_back({start, start + bytes.size(), part == Part::Vtable});
}

void NewerFields::unknown(const Table& table, int slot, bool isOffset)
{
    m_unknownFields.push_back({table, slot, isOffset});
}

NewerFields::Nature NewerFields::natureOf(const Table& table, int slot) const
{
    const std::uint64_t from = table.position() + table.fieldOffset(slot);
    const auto target = follow(m_bytes, from);
    if (!target || from % 4 != 0 || *target % 4 != 0 || roomOf(table, slot).size() < 4)
        return Nature::Scalar;
    const auto next = std::ranges::upper_bound(m_claims, *target, {}, &Claim::start);
    if (const Claim& before = *std::prev(next); *target < before.end)
        return *target == before.start && !before.isVtable ? Nature::Unclear : Nature::Scalar;
    const ByteView gap = m_bytes.mid(*target, next == m_claims.end() ? UINT64_MAX : next->start - *target);
    const auto count = gap.read<std::uint32_t>(0);
    if (!count)
        return Nature::Scalar;
    if (*count == 0)
        return Nature::Unclear;
    const Table child = Table::at(m_bytes, *target);
    return *count <= gap.size() - 4 || (child && gap.contains(child.bytes())) ? Nature::Offset : Nature::Scalar;
}

std::uint64_t NewerFields::findTailStart() const
{
    std::uint64_t start = m_bytes.size();
    for (const auto& [table, slot, isOffset] : m_unknownFields) {
        const Nature nature = isOffset ? Nature::Offset : natureOf(table, slot);
        if (nature == Nature::Unclear)
            start = std::min(start, table.position());
        if (nature != Nature::Scalar)
            start = std::min(start, table.target(slot).value_or(start));
        if (const Table child = nature == Nature::Offset ? table.table(slot) : Table())
            start = std::min(start, m_bytes.offsetOf(child.vtable()));
    }
    if (start == m_bytes.size())
        return start;

    // Any bytes that are neither claimed nor padding may be the vtable of a table that we cannot read.
    std::uint64_t claimed = 0;
    for (const Claim& claim : m_claims) {
        if (claim.start > claimed && std::ranges::any_of(m_bytes.mid(claimed, claim.start - claimed), std::identity()))
            break;
        claimed = std::max(claimed, claim.end);
    }
    start = std::min(start, claimed);
    for (const auto& [table, vtable] : m_vtableOfTable) {
        if (table >= start)
            start = std::min(start, vtable);
    }
    return start;
}

} // namespace tomo::flat
