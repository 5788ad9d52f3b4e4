#include "core/formats/flatbuffer/Write.h"

#include "core/formats/flatbuffer/NewerFields.h"

#include <QHash>
#include <QVarLengthArray>
#include <bit>

namespace tomo::flat {
namespace {

/// Shorter runs are copied, since a piece costs about as much as that.
constexpr std::uint64_t minSharedRun = 512;
constexpr int maxWrittenSlots = 1024;

/// A buffer that grows toward its start, since offsets point forward. A mark is a distance from its end.
class BackwardBuffer {
public:
    using Mark = std::uint64_t;

    Mark mark() const { return m_size; }

    /// Room that stays unused is never touched, and so costs nothing.
    void reserve(std::uint64_t capacity)
    {
        auto room = std::make_unique_for_overwrite<std::uint8_t[]>(capacity);
        std::ranges::copy(own(), room.get() + capacity - m_ownSize);
        m_room = std::move(room);
        m_capacity = capacity;
    }

    void putBits(std::uint64_t bits, int size)
    {
        std::uint8_t* bytes = extend(size);
        for (int index = 0; index < size; ++index)
            bytes[index] = static_cast<std::uint8_t>(bits >> (8 * index));
    }
    void putCopy(ByteView bytes) { std::ranges::copy(bytes, extend(bytes.size())); }
    void put(const Bytes& owner, ByteView bytes)
    {
        if (bytes.size() < minSharedRun)
            return putCopy(bytes);
        m_shared.emplace_back(m_ownSize, owner.share(bytes));
        m_size += bytes.size();
    }
    void putOffset(Mark target) { putBits(m_size + 4 - target, 4); }
    void putPastEnd(std::uint64_t distance)
    {
        putBits(distance, 8);
        m_pastEnd.push_back(m_ownSize);
    }
    /// Pads so that the start is aligned once `coming` more bytes are put.
    void align(std::uint64_t alignment, std::uint64_t coming = 0)
    {
        const std::uint64_t padding = (0 - m_size - coming) & (alignment - 1);
        if (padding > 0)
            std::fill_n(extend(padding), padding, 0);
    }

    Pieces finish()
    {
        for (const std::size_t fromEnd : m_pastEnd) {
            std::uint8_t* field = m_room.get() + m_capacity - fromEnd;
            qToLittleEndian(qFromLittleEndian<std::uint64_t>(field) + m_size, field);
        }
        const Bytes whole(m_room, own());
        std::vector<Splice> insertions;
        for (auto run = m_shared.rbegin(); run != m_shared.rend(); ++run)
            insertions.push_back({whole.mid(whole.size() - run->first, 0), {run->second}});
        return spliced(whole, std::move(insertions));
    }

private:
    ByteView own() const { return {m_room.get() + m_capacity - m_ownSize, m_ownSize}; }

    /// The new start.
    std::uint8_t* extend(std::uint64_t size)
    {
        if (m_ownSize + size > m_capacity)
            reserve(2 * (m_ownSize + size));
        m_ownSize += size;
        m_size += size;
        return m_room.get() + m_capacity - m_ownSize;
    }

    std::shared_ptr<std::uint8_t[]> m_room;
    std::uint64_t m_capacity = 0;
    std::uint64_t m_ownSize = 0; ///< Without the shared runs.
    std::vector<std::pair<std::size_t, Bytes>> m_shared;
    std::vector<std::size_t> m_pastEnd;
    std::uint64_t m_size = 0;
};

/// Notes what is reached more than once. Only that must be remembered while writing, and it is little.
class SharingWalk final : public Walk {
public:
    explicit SharingWalk(ByteView buffer)
        : Walk(buffer)
        , m_bytes(buffer)
        , m_isReached(std::min<std::uint64_t>(buffer.size(), UINT32_MAX) / 4 + 1)
        , m_isShared(m_isReached.size())
    {
    }

    bool mayBeShared(std::uint64_t position) const
    {
        return position / 4 >= m_isShared.size() || m_isShared[position / 4];
    }

    /// About what a writer will copy and not share.
    std::uint64_t copiedBytes() const { return m_copiedBytes; }

private:
    void reached(ByteView bytes, Part part) override
    {
        const std::uint64_t word = m_bytes.offsetOf(bytes) / 4;
        if (part == Part::Vtable || word >= m_isReached.size())
            return;
        if (m_isReached[word])
            m_isShared[word] = true;
        else if (part != Part::Blob || bytes.size() < minSharedRun)
            m_copiedBytes += bytes.size();
        m_isReached[word] = true;
    }

    ByteView m_bytes;
    std::vector<bool> m_isReached; ///< By position, in steps of 4 bytes.
    std::vector<bool> m_isShared;
    std::uint64_t m_copiedBytes = 0;
};

class Writer {
public:
    explicit Writer(const Original& original)
        : m_original(original)
        , m_tailStart(original.bytes.size())
    {
    }

    Result<Written> run(const Draft& root, std::string_view identifier)
    {
        Written written;
        if (m_original.rootType) {
            Walk& walk = m_sharing.emplace(m_original.bytes);
            if (const auto walked = walk.run(Table::root(m_original.bytes), *m_original.rootType); !walked)
                return failure(walked.error());
            if (walk.faultCount() != 0)
                return failureAt(walk.faults()[0].offset, Text::tr("A damaged file cannot be edited in this way."));
            m_out.reserve(m_sharing->copiedBytes() / 4 * 5);
            if (walk.unknownCount() != 0)
                keepTail();
            written.keptTail = m_tailStart < m_original.bytes.size();
            written.originalEnd = written.keptTail ? m_original.bytes.size() : walk.end();
        }
        const Mark table = writeTable(root, m_original.rootType);
        m_out.align(16, 4 + identifier.size());
        m_out.putCopy({identifier.data(), identifier.size()});
        m_out.putOffset(table);
        if (m_error)
            return failure(*m_error);
        if (m_out.mark() > INT32_MAX)
            return failure(Text::tr("The result would pass the 2 GiB that a FlatBuffer can hold."), "limit");
        written.pieces = m_out.finish();
        return written;
    }

private:
    using Mark = BackwardBuffer::Mark;
    using Kind = Draft::Change::Kind;

    /// A field within a table: bytes as they were, or a number.
    struct Cell {
        enum class Form : std::uint8_t { Copy, Bits, Offset, PastEnd };

        int slot;
        Form form;
        std::uint64_t size;
        std::uint64_t alignment;
        std::uint64_t value = 0;
        ByteView bytes;
    };
    using Cells = QVarLengthArray<Cell, 16>;

    static Cell offsetCell(int slot, Mark target) { return {slot, Cell::Form::Offset, 4, 4, target}; }

    void keepTail()
    {
        const Bytes& bytes = m_original.bytes;
        m_newer.emplace(bytes, *m_original.rootType);
        m_tailStart = m_newer->tailStart();
        const Bytes tail = bytes.share(bytes.mid(m_tailStart));
        const Bytes zeros(QByteArray(1 << 16, '\0'));
        std::map<std::uint64_t, ByteView> dropped;
        for (const ByteView data : m_original.dropped) {
            if (tail.contains(data))
                dropped[tail.offsetOf(data)] = data;
        }
        std::vector<Splice> erasures;
        for (const auto& [offset, data] : dropped) {
            if (!erasures.empty() && data.begin() < erasures.back().range.end())
                continue;
            erasures.push_back({data, {}});
            for (std::uint64_t done = 0; done < data.size(); done += zeros.size())
                erasures.back().replacement.push_back(zeros.share(zeros.mid(0, data.size() - done)));
        }
        m_out.align(16, bytes.size());
        m_originalStart = m_out.mark() + bytes.size();
        putPieces(spliced(tail, std::move(erasures)));
    }

    void putPieces(const Pieces& pieces)
    {
        for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece)
            m_out.put(*piece, *piece);
    }

    /// Writes what lies at `position` as `type` only once, and not at all if the tail holds it.
    template <typename Write>
    Mark once(std::uint64_t position, const void* type, const Write& write)
    {
        if (position >= m_tailStart)
            return m_originalStart - position;
        if (m_sharing && !m_sharing->mayBeShared(position))
            return write();
        if (const Mark known = m_written.value({position, type}))
            return known;
        const Mark mark = write();
        m_written.insert({position, type}, mark);
        return mark;
    }

    template <typename Put>
    Mark writeVector(std::uint64_t byteSize, std::uint64_t elementSize, std::uint64_t alignment, bool isString,
                     const Put& put)
    {
        m_out.align(alignment, byteSize + (isString ? 1 : 0));
        if (isString)
            m_out.putBits(0, 1);
        put();
        m_out.putBits(byteSize / elementSize, 4);
        return m_out.mark();
    }

    /// The last element is written first, so that they lie in order.
    template <typename Write>
    Mark writeOffsets(std::size_t count, const Write& writeElement)
    {
        std::vector<Mark> marks;
        marks.reserve(count);
        for (std::size_t index = count; index-- > 0;)
            marks.push_back(writeElement(index));
        return writeVector(4 * count, 4, 4, false, [&] {
            for (const Mark mark : marks)
                m_out.putOffset(mark);
        });
    }

    Mark copyVector(std::uint64_t position, const Field& field, bool isString)
    {
        const ByteView elements = elementsAt(m_original.bytes, position, field.scalarSize);
        return writeVector(elements.size(), field.scalarSize, field.alignment, isString,
                           [&] { m_out.put(m_original.bytes, elements); });
    }

    Mark copyChild(const Table& table, const Field& field)
    {
        const std::uint64_t position = table.target(field.slot).value_or(0);
        if (field.kind == Field::Kind::Table || field.kind == Field::Kind::Union) {
            const TableType* type = field.typeIn(table);
            return type ? writeTable(Draft(table.table(field.slot)), type) : m_originalStart - position;
        }
        return once(position, &field, [&] {
            if (field.kind == Field::Kind::String || field.kind == Field::Kind::Scalars)
                return copyVector(position, field, field.kind == Field::Kind::String);
            const Tables elements = table.tables(field.slot);
            return writeOffsets(elements.size(), [&](std::size_t index) {
                elements.expect(index - prefetchDistance);
                return field.tableType ? writeTable(Draft(elements[index]), field.tableType)
                                       : copyVector(elements.target(index).value_or(0), field, true);
            });
        });
    }

    Cell changedCell(const Draft& draft, int slot, const Draft::Change& change, const Field* field)
    {
        const TableType* type = field ? field->typeIn(draft.source()) : nullptr;
        switch (change.kind) {
        case Kind::Table:
            return offsetCell(slot, writeTable(change.tables.front(), type));
        case Kind::Tables:
            return offsetCell(slot, writeOffsets(change.tables.size(), [&](std::size_t index) {
                                  if (index >= prefetchDistance) {
                                      const Table& coming = change.tables[index - prefetchDistance].source();
                                      prefetch(coming.buffer().mid(coming.position()), prefetchBytes);
                                  }
                                  return writeTable(change.tables[index], type);
                              }));
        case Kind::String:
        case Kind::Vector:
            return offsetCell(slot,
                              writeVector(sizeOf(change.content), change.size, change.alignment,
                                          change.kind == Kind::String, [&] { putPieces(change.content); }));
        default:
            return {slot, change.kind == Kind::Scalar ? Cell::Form::Bits : Cell::Form::PastEnd, change.size,
                    change.size, change.bits};
        }
    }

    Cell keptCell(const Table& table, int slot, const Field* field)
    {
        if (field && field->isOffset())
            return offsetCell(slot, copyChild(table, *field));
        if (field) {
            const ByteView bytes = table.field(slot, field->scalarSize);
            return {slot, Cell::Form::Copy, bytes.size(), field->scalarSize, 0, bytes};
        }
        const auto nature = m_newer ? m_newer->natureOf(table, slot) : NewerFields::Nature::Unclear;
        const std::uint64_t from = table.position() + table.fieldOffset(slot);
        if (nature == NewerFields::Nature::Offset)
            return offsetCell(slot, m_originalStart - table.target(slot).value_or(0));
        if (nature == NewerFields::Nature::Unclear)
            m_error = failureAt(from,
                                Text::tr("This edit would move a field of a newer schema that may be a number or an "
                                         "offset, and so could corrupt it."),
                                "unknown-field")
                          .value();
        const ByteView room = roomOf(table, slot);
        std::uint64_t alignment = 8;
        while (alignment > 1 && (from % alignment != 0 || alignment > room.size()))
            alignment /= 2;
        return {slot, Cell::Form::Copy, room.size(), alignment, 0, room};
    }

    Mark writeTable(const Draft& draft, const TableType* type)
    {
        if (draft.source() && !draft.isChanged())
            return once(draft.source().position(), type, [&] { return encodeTable(draft, type); });
        return encodeTable(draft, type);
    }

    Mark encodeTable(const Draft& draft, const TableType* type)
    {
        const Table& source = draft.source();
        const int slotCount = draft.slotCount();
        if (slotCount > maxWrittenSlots)
            m_error = Error{Text::tr("A table has more than %1 fields.").arg(maxWrittenSlots), "limit"};
        if (m_error)
            return 0;
        Cells cells;
        for (int slot = slotCount - 1; slot >= 0; --slot) {
            const Field* field = type && slot < std::ssize(type->fields) ? &type->fields[slot] : nullptr;
            if (const Draft::Change* change = draft.changeOf(slot); !change) {
                if (source.has(slot))
                    cells.append(keptCell(source, slot, field));
            } else if (change->kind != Kind::Absent) {
                cells.append(changedCell(draft, slot, *change, field));
            }
        }
        return layOut(cells);
    }

    /// `cells` are by falling slot.
    Mark layOut(const Cells& cells)
    {
        QVarLengthArray<Mark, 16> marks(cells.isEmpty() ? 0 : cells.front().slot + 1);
        std::fill(marks.begin(), marks.end(), 0);
        std::uint64_t alignments = 0;
        for (const Cell& cell : cells)
            alignments |= cell.alignment;
        m_out.align(alignments & 8 ? 8 : 4);
        const Mark end = m_out.mark();
        while (alignments != 0) {
            const std::uint64_t alignment = std::bit_floor(alignments);
            alignments -= alignment;
            for (const Cell& cell : cells) {
                if (cell.alignment == alignment)
                    marks[cell.slot] = putCell(cell);
            }
        }
        m_out.align(4);
        const Mark table = m_out.mark() + 4;

        QVarLengthArray<char16_t, 18> vtable{static_cast<char16_t>(4 + 2 * marks.size()),
                                             static_cast<char16_t>(table - end)};
        for (const Mark mark : marks)
            vtable.push_back(static_cast<char16_t>(mark == 0 ? 0 : table - mark));
        if (const Mark known = m_vtables.value(QStringView(vtable))) {
            m_out.putBits(known - table, 4);
            return table;
        }
        m_out.putBits(2 * vtable.size(), 4);
        for (auto entry = vtable.rbegin(); entry != vtable.rend(); ++entry)
            m_out.putBits(*entry, 2);
        m_vtables.insert(m_vtableEntries.emplace_back(QStringView(vtable).toString()), m_out.mark());
        return table;
    }

    Mark putCell(const Cell& cell)
    {
        m_out.align(cell.alignment, cell.size);
        if (cell.form == Cell::Form::Copy)
            m_out.putCopy(cell.bytes);
        else if (cell.form == Cell::Form::Bits)
            m_out.putBits(cell.value, static_cast<int>(cell.size));
        else if (cell.form == Cell::Form::Offset)
            m_out.putOffset(cell.value);
        else
            m_out.putPastEnd(cell.value);
        return m_out.mark();
    }

    const Original& m_original;
    BackwardBuffer m_out;
    std::optional<NewerFields> m_newer;
    std::optional<SharingWalk> m_sharing;
    std::uint64_t m_tailStart;
    Mark m_originalStart = 0; ///< Where the original would start, going by its tail.
    QHash<std::pair<std::uint64_t, const void*>, Mark> m_written;
    QHash<QStringView, Mark> m_vtables;
    QStringList m_vtableEntries; ///< What its keys lie in.
    std::optional<Error> m_error;
};

} // namespace

Result<Written> write(const Draft& root, std::string_view identifier, const Original& original)
{
    return Writer(original).run(root, identifier);
}

QByteArray writeNew(const Draft& root, std::string_view identifier)
{
    return joined(write(root, identifier, {}).value().pieces);
}

} // namespace tomo::flat
