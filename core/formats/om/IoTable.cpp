#include "core/formats/om/IoTable.h"

#include "core/bytes/Result.h"
#include "core/formats/om/Schema.h"

namespace tomo::om {
namespace {

Shape wideNumbers(ByteView bytes)
{
    Shape numbers;
    for (std::uint64_t offset = 0; const auto number = bytes.read<std::int64_t>(offset); offset += 8)
        numbers.push_back(*number);
    return numbers;
}

std::optional<IoTensor> readIoTensor(ByteView rest)
{
    constexpr std::uint64_t headSize = 32;
    if (rest.size() < headSize)
        return std::nullopt;
    // The name, the dimensions, the dimensions again and their ranges.
    std::array<ByteView, 4> parts;
    std::uint64_t end = headSize;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto part = rest.slice(end, *rest.read<std::uint32_t>(16 + 4 * index));
        if (!part)
            return std::nullopt;
        parts[index] = *part;
        end += part->size();
    }
    IoTensor tensor{rest.mid(0, end),     parts[0], rest.mid(16, 4), *rest.read<std::uint64_t>(0), {},
                    wideNumbers(parts[3])};
    tensor.type.layout = codeName("AscendLayout", *rest.read<std::uint32_t>(8) & 0xFF);
    tensor.type.shape = wideNumbers(parts[1]);
    setRuntimeElement(tensor.type, *rest.read<std::uint32_t>(12));
    return tensor;
}

bool readRecordBody(IoRecord& record, ByteView body)
{
    if (record.kind > IoRecord::InputOrder)
        return true;
    const std::uint64_t count = body.read<std::uint32_t>(0).value_or(UINT32_MAX);
    if (count > maxIoEntries)
        return false;
    if (record.kind == IoRecord::BatchSizes) {
        record.rows.push_back(body.mid(4, 8 * count));
        return record.rows.back().size() == 8 * count;
    }
    const bool hasTensors = record.kind <= IoRecord::Outputs;
    ByteView rest = body.mid(hasTensors ? 4 : 4 + 4 * count);
    for (std::uint64_t index = 0; index < count; ++index) {
        if (hasTensors) {
            auto tensor = readIoTensor(rest);
            if (!tensor)
                return false;
            rest = rest.mid(tensor->whole.size());
            record.tensors.push_back(std::move(*tensor));
            continue;
        }
        const auto size = body.read<std::uint32_t>(4 + 4 * index);
        const auto row =
            size ? rest.slice(0, std::uint64_t(*size) * (record.kind < IoRecord::OutputShapes ? 8 : 1)) : std::nullopt;
        if (!row)
            return false;
        record.rows.push_back(*row);
        record.rowSizes.push_back(body.mid(4 + 4 * index, 4));
        rest = rest.mid(row->size());
    }
    return true;
}

} // namespace

QString IoRecord::title() const
{
    const QStringList titles{Text::tr("Inputs"),      Text::tr("Outputs"),        Text::tr("Batch sizes"),
                             Text::tr("Image sizes"), Text::tr("Dimension sets"), Text::tr("Output shapes"),
                             Text::tr("Input order")};
    return titles.value(kind, Text::tr("Record of kind %1").arg(kind));
}

IoTable readIoTable(ByteView partition)
{
    IoTable table{.unreadable = partition};
    while (const auto size = table.unreadable.read<std::uint32_t>(4)) {
        const auto whole = table.unreadable.slice(0, 8ULL + *size);
        if (!whole || table.records.size() == maxIoEntries)
            break;
        IoRecord record{*whole->read<std::uint32_t>(0), *whole, whole->mid(4, 4)};
        if (!readRecordBody(record, whole->mid(8)))
            break;
        table.records.push_back(std::move(record));
        table.unreadable = table.unreadable.mid(whole->size());
    }
    return table;
}

Attributes describe(const IoTable& table)
{
    Attributes described;
    for (const IoRecord& record : table.records) {
        Attributes tensors;
        for (const IoTensor& tensor : record.tensors) {
            Attributes fields{{Text::tr("Type"), tensor.type.text()},
                              {Text::tr("Layout"), tensor.type.layout.name()},
                              {Text::tr("Bytes"), tensor.byteSize}};
            if (!tensor.ranges.empty())
                fields.push_back({Text::tr("Ranges"), Value::listOf(tensor.ranges)});
            tensors.push_back({.name = tensor.name.text(), .value = std::move(fields), .bytes = tensor.whole});
        }
        Value::List rows;
        for (const ByteView row : record.rows)
            rows.push_back(record.kind < IoRecord::OutputShapes ? Value::listOf(wideNumbers(row)) : Value(row.text()));
        described.push_back({.name = record.title(),
                             .value = record.kind <= IoRecord::Outputs ? Value(std::move(tensors))
                                 : record.kind == IoRecord::BatchSizes ? rows.front()
                                                                       : Value(std::move(rows)),
                             .bytes = record.whole});
    }
    return described;
}

} // namespace tomo::om
