#include "core/formats/om/Sections.h"

#include "core/formats/om/AttrValues.h"
#include "core/formats/om/IoTable.h"
#include "core/formats/om/Schema.h"

namespace tomo::om {
namespace {

/// Lays fields one after the other.
class HeaderFields {
public:
    explicit HeaderFields(ByteView header)
        : m_rest(header)
    {
    }

    void add(const QString& name, std::uint64_t size, Value value, bool isInternal = false)
    {
        m_fields.push_back(
            {.name = name, .value = std::move(value), .internal = isInternal, .bytes = m_rest.mid(0, size)});
        m_rest = m_rest.mid(size);
    }
    template <typename T>
    void number(const QString& name)
    {
        add(name, sizeof(T), m_rest.read<T>(0));
    }
    void text(const QString& name, std::uint64_t size) { add(name, size, paddedText(m_rest.mid(0, size))); }
    void opaque(const QString& name, std::uint64_t size = UINT64_MAX)
    {
        const ByteView bytes = m_rest.mid(0, size);
        const bool isZero = std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
        add(name, size, isZero ? Text::tr("all zero") : QString::fromLatin1(bytes.copy().toHex()), true);
    }
    Attributes take() { return std::move(m_fields); }

private:
    ByteView m_rest;
    Attributes m_fields;
};

Attributes flowMember(const Contents& contents, const Partition& partition)
{
    Attributes fields{{Text::tr("Name"), payloadOf(partition.bytes, FlowField::Name).text()},
                      {Text::tr("Engine"), payloadOf(partition.bytes, FlowField::Engine).text()}};
    if (const ByteView path = payloadOf(partition.bytes, FlowField::Path); !path.empty())
        fields.push_back({Text::tr("File"), path.text()});
    if (partition.embedded)
        fields.push_back({.name = Text::tr("Size"),
                          .value = partition.embedded->bytes.size(),
                          .link = contents.itemAt(partition.embedded->bytes)});
    return fields;
}

Section membersSection(const Contents& contents, const Container& container, const Table& table)
{
    const bool isFlow = container.kind == Container::Kind::Flow;
    Section section{.name = isFlow ? Text::tr("Flow") : Text::tr("Bundle"),
                    .bytes = isFlow ? table.bytesOf(PartitionType::Flow) : table.bytes};
    int count = 0;
    for (const Partition& partition : table.partitions) {
        if (!isFlow && partition.type == PartitionType::BundleVariables) {
            section.readable.push_back({.name = Text::tr("Variable memory"),
                                        .value = partition.bytes.read<std::uint64_t>(0),
                                        .bytes = partition.bytes});
        } else if (partition.type == (isFlow ? PartitionType::FlowMember : PartitionType::BundleMember)) {
            section.readable.push_back({.name = Text::tr("Member %1").arg(count++),
                                        .value = isFlow
                                            ? Value(flowMember(contents, partition))
                                            : Value(paddedText(partition.bytes.mid(Header::NameAt, Header::NameSize))),
                                        .link = contents.itemAt(partition.bytes),
                                        .bytes = partition.bytes});
        }
    }
    return section;
}

/// HiAI's configuration is only known to hold a list of devices.
Section devicesSection(ByteView partition)
{
    Section section{.name = Text::tr("Devices"), .bytes = partition};
    for (ByteView rest = partition.mid(4); section.readable.size() < maxGraphs;) {
        const std::uint64_t size = rest.read<std::uint32_t>(0).value_or(0);
        const auto entry = rest.slice(0, 8 + size);
        if (!entry)
            break;
        section.readable.push_back(
            {.name = entry->mid(4, size).text(), .value = entry->read<std::uint32_t>(4 + size), .bytes = *entry});
        rest = rest.mid(entry->size());
    }
    return section;
}

void addPartitionSections(Reading& reading, const PartitionPlace& place)
{
    const auto& [container, table, partition] = place;
    auto& sections = reading.model.sections;
    const bool hasMembers = container->kind == Container::Kind::Flow || container->kind == Container::Kind::Bundle;
    if (hasMembers && partition == &table->partitions.front())
        sections.push_back(membersSection(reading.contents, *container, *table));
    if (container->isHiai() && partition->type == PartitionType::HiaiConfiguration)
        sections.push_back(devicesSection(partition->bytes));
    if (!container->isIoTable(partition->type))
        return;
    const IoTable ioTable = readIoTable(partition->bytes);
    sections.push_back({.name = Text::tr("I/O table"), .readable = describe(ioTable), .bytes = partition->bytes});
    if (!ioTable.unreadable.empty() && !partition->isCut) {
        reading.report("om-io-table", Text::tr("The I/O table cannot be decoded from here on."),
                       reading.contents.itemAt(ioTable.unreadable));
    }
}

} // namespace

QString paddedText(ByteView bytes)
{
    return bytes.mid(0, bytes.chars().find('\0')).text();
}

Attributes headerFields(const Container& container)
{
    const ByteView header = container.bytes.mid(0, Header::Size);
    HeaderFields fields(header);
    fields.text("magic", 4);
    fields.number<std::uint32_t>("header_size");
    fields.add("version", 4, "0x" + QString::number(*header.read<std::uint32_t>(Header::VersionAt), 16));
    fields.opaque("checksum", 64);
    fields.number<std::uint32_t>("length");
    fields.number<std::uint8_t>("encrypted");
    fields.number<std::uint8_t>("check_flag");
    fields.add(
        "model_type", 1,
        codeName(container.isHiai() ? "HiaiModel" : "AscendModel", *header.read<std::uint8_t>(Header::ModelTypeAt)));
    fields.number<std::uint8_t>("generation_mode");
    fields.text("name", Header::NameSize);
    fields.number<std::uint32_t>("op_count");
    fields.opaque("user_bytes", 32);
    fields.number<std::uint32_t>("ir_version");
    if (container.isVersion2)
        fields.number<std::uint32_t>("model_num");
    fields.text("platform_version", 20);
    fields.number<std::uint8_t>("platform_type");
    if (container.isVersion2 || container.isHiai())
        fields.opaque("padding", 3);
    if (container.isVersion2) {
        fields.number<std::uint64_t>("model_length");
        fields.number<std::uint8_t>("check_host");
        fields.number<std::uint8_t>("dynamic_shape");
    } else if (container.isHiai()) {
        fields.number<std::uint32_t>("custom_data_length");
        fields.number<std::uint32_t>("shape_gear_count");
    }
    fields.opaque("reserved");
    return fields.take();
}

void readSections(Reading& reading)
{
    const Contents& contents = reading.contents;
    auto& sections = reading.model.sections;
    sections.push_back({.name = Text::tr("Header"),
                        .readable = headerFields(*contents.root),
                        .bytes = contents.file.mid(0, Header::Size)});
    for (const PartitionPlace& place : allPartitions(*contents.root))
        addPartitionSections(reading, place);
    for (std::size_t index = 1; index < contents.subModels.size(); ++index) {
        const SubModel& subModel = contents.subModels[index];
        Attributes fields = modelProperties(contents, subModel);
        if (!subModel.graphs.empty())
            fields.insert(fields.begin(),
                          {.name = Text::tr("Graph"),
                           .value = reading.model[subModel.graphs.front()].name,
                           .link = subModel.graphs.front()});
        sections.push_back({.name = Text::tr("Sub-model %1").arg(index),
                            .readable = std::move(fields),
                            .bytes = subModel.table->bytes});
    }
}

} // namespace tomo::om
