#include "core/formats/flatbuffer/Draft.h"

namespace tomo::flat {

int Draft::slotCount() const
{
    int count = m_source.slotCount();
    for (const auto& [slot, change] : m_changes)
        count = std::max(count, slot + 1);
    return count;
}

Draft::Change& Draft::ownChange(int slot)
{
    const auto found = std::ranges::find(m_changes, slot, &std::pair<int, Change>::first);
    return (found == m_changes.end() ? m_changes.emplace_front(slot, Change()) : *found).second;
}

Draft& Draft::set(int slot, Change change)
{
    ownChange(slot) = std::move(change);
    return *this;
}

ByteView Draft::vector(int slot, std::uint64_t elementSize) const
{
    const Change* change = changeOf(slot);
    if (!change)
        return m_source.vector(slot, elementSize);
    return change->content.empty() ? ByteView() : change->content.front().view();
}

Draft& Draft::setBits(int slot, std::uint64_t bits, std::uint8_t size)
{
    return set(slot, {.kind = Change::Kind::Scalar, .size = size, .bits = bits});
}

Draft& Draft::setPastEnd(int slot, std::uint64_t distance)
{
    return set(slot, {.kind = Change::Kind::PastEnd, .size = 8, .bits = distance});
}

Draft& Draft::setText(int slot, const QString& text)
{
    return set(slot, {.kind = Change::Kind::String, .size = 1, .content = {Bytes(text.toUtf8())}});
}

Draft& Draft::setVector(int slot, Pieces elements, std::uint8_t elementSize, std::uint8_t alignment)
{
    return set(slot,
               {.kind = Change::Kind::Vector,
                .size = elementSize,
                .alignment = std::max(alignment, elementSize),
                .content = std::move(elements)});
}

Draft& Draft::setTable(int slot, Draft table)
{
    Change change{.kind = Change::Kind::Table};
    change.tables.push_back(std::move(table));
    return set(slot, std::move(change));
}

Draft& Draft::remove(int slot)
{
    return set(slot, {});
}

Draft& Draft::table(int slot)
{
    const Change* change = changeOf(slot);
    if (!change || change->kind != Change::Kind::Table)
        setTable(slot, change ? Draft() : Draft(m_source.table(slot)));
    return ownChange(slot).tables.front();
}

std::span<Draft> Draft::existingTables(int slot)
{
    const Change* change = changeOf(slot);
    return (change ? change->kind == Change::Kind::Tables : m_source.has(slot)) ? tables(slot) : std::span<Draft>();
}

std::vector<Draft>& Draft::tables(int slot)
{
    const bool isNew = !changeOf(slot);
    Change& change = ownChange(slot);
    change.kind = Change::Kind::Tables;
    if (isNew) {
        const Tables stored = m_source.tables(slot);
        change.tables.reserve(stored.size());
        for (const Table table : stored)
            change.tables.emplace_back(table);
    }
    return change.tables;
}

} // namespace tomo::flat
