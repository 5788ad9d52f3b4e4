#include "core/formats/flatbuffer/Walk.h"

namespace tomo::flat {
namespace {

constexpr int maxWalkDepth = 64;
constexpr std::size_t maxNotedFaults = 20;
constexpr std::uint64_t freeSharingBytes = 4 << 20;
/// Weights cost no work, so they do not raise the budget without end.
constexpr std::uint64_t maxWalkedBytes = std::uint64_t{2} << 30;

} // namespace

Walk::Walk(ByteView buffer)
    : m_buffer(buffer)
    , m_budget(static_cast<std::int64_t>(std::min(maxSharing * buffer.size() + freeSharingBytes, maxWalkedBytes)))
{
}

Result<void> Walk::run(const Table& table, const TableType& type)
{
    visitTable(table, type, 0);
    if (m_budget < 0)
        return failureAt(table.position(),
                         Text::tr("The tables of this file refer to the same bytes more than %1 times over, or are "
                                  "nested too deeply.")
                             .arg(maxSharing),
                         "limit");
    return {};
}

void Walk::claim(ByteView bytes, Part part)
{
    m_budget -= part == Part::Blob ? 4 : static_cast<std::int64_t>(bytes.size());
    m_end = std::max(m_end, m_buffer.offsetOf(bytes) + bytes.size());
    reached(bytes, part);
}

void Walk::fault(std::uint64_t from, const TableType& owner, const Field& field, bool isPastEnd)
{
    m_budget -= 4;
    // The first sign of a cut is worth more than any other fault.
    const bool isFirstCut = isPastEnd && !std::exchange(m_isCut, true);
    if (++m_faultCount <= maxNotedFaults || isFirstCut)
        m_faults.push_back({from, owner.name + '.' + field.name, isPastEnd});
}

void Walk::visitTable(const Table& table, const TableType& type, std::uint32_t index)
{
    if (m_depth >= maxWalkDepth)
        m_budget = -1;
    if (m_budget < 0)
        return;
    ++m_depth;
    entered(type, index);
    claim(table.vtable(), Part::Vtable);
    claim(table.bytes(), Part::Table);
    const int knownCount = static_cast<int>(type.fields.size());
    for (int slot = 0; slot < table.slotCount(); ++slot) {
        if (!table.has(slot))
            continue;
        const std::uint64_t from = table.position() + table.fieldOffset(slot);
        if (slot >= knownCount) {
            ++m_unknownCount;
            unknown(table, slot, false);
        } else if (const Field& field = type.fields[slot]; !field.isOffset()) {
            if (from + field.scalarSize > m_buffer.size())
                fault(from, type, field, true);
        } else if (field.kind == Field::Kind::String || field.kind == Field::Kind::Scalars) {
            visitVector(from, type, field, field.scalarSize, field.kind == Field::Kind::String);
        } else if (field.kind == Field::Kind::Table || field.kind == Field::Kind::Union) {
            visitMember(from, table, type, field);
        } else {
            visitList(from, type, field);
        }
    }
    left();
    --m_depth;
}

void Walk::visitMember(std::uint64_t from, const Table& table, const TableType& type, const Field& field)
{
    if (const TableType* childType = field.typeIn(table)) {
        visitChild(from, type, field, *childType, 0);
    } else if (table.table(field.slot)) {
        ++m_unknownCount;
        unknown(table, field.slot, true);
    } else {
        fault(from, type, field, !table.target(field.slot));
    }
}

void Walk::visitList(std::uint64_t from, const TableType& owner, const Field& field)
{
    const ByteView offsets = visitVector(from, owner, field, 4, false);
    for (std::uint32_t index = 0; index < offsets.size() / 4 && m_budget >= 0; ++index) {
        const std::uint64_t element = m_buffer.offsetOf(offsets) + std::uint64_t{4} * index;
        Tables(m_buffer, offsets).expect(index + prefetchDistance);
        if (field.tableType)
            visitChild(element, owner, field, *field.tableType, index);
        else
            visitVector(element, owner, field, 1, true);
    }
}

void Walk::visitChild(std::uint64_t from, const TableType& owner, const Field& field, const TableType& type,
                      std::uint32_t index)
{
    const auto position = follow(m_buffer, from);
    if (const Table child = position ? Table::at(m_buffer, *position) : Table()) {
        visitTable(child, type, index);
        return;
    }
    // A table that survives a cut may have had its vtable behind it.
    const std::int64_t vtable =
        position ? static_cast<std::int64_t>(*position) - m_buffer.read<std::int32_t>(*position).value_or(0) : 0;
    const bool lostVtable = std::cmp_greater(vtable + 4, m_buffer.size());
    fault(from, owner, field, lostVtable || (!position && m_buffer.read<std::uint32_t>(from) != 0U));
}

ByteView Walk::visitVector(std::uint64_t from, const TableType& owner, const Field& field, std::uint64_t elementSize,
                           bool isString)
{
    const auto position = follow(m_buffer, from);
    const ByteView elements = position ? elementsAt(m_buffer, *position, elementSize) : ByteView();
    if (elements.isNull())
        fault(from, owner, field, m_buffer.read<std::uint32_t>(from) != 0U);
    else
        claim(m_buffer.mid(*position, 4 + elements.size() + (isString ? 1 : 0)),
              field.alignment == 16 ? Part::Blob : Part::Vector);
    return elements;
}

} // namespace tomo::flat
