#include "core/formats/circle/LuciWalk.h"
#include "core/formats/circle/OneTables.h"
#include "core/formats/circle/Reader.h"
#include "core/formats/flatbuffer/Describe.h"

namespace tomo::circle {
namespace {

/// A section shows this many rows of a table, and this many bytes as text; the views have the rest.
constexpr std::size_t maxListedEntries = 1000;
constexpr std::uint64_t maxShownText = 1 << 16;
/// For all sections together, since any number of entries can share one buffer.
constexpr std::uint64_t maxShownTextInAll = 16 << 20;

class MetadataReader {
public:
    explicit MetadataReader(Reading& reading)
        : m_reading(reading)
        , m_file(reading.file)
        , m_model(reading.model)
    {
    }

    void run()
    {
        readOrigins();
        for (const flat::Table entry : m_file.root.tables(ModelSlot::Metadata))
            ++m_entriesLeft[entry.text(MetadataSlot::Name)];
        for (const flat::Table entry : m_file.root.tables(ModelSlot::Metadata))
            readEntry(entry);
        for (const flat::Table signature : m_file.root.tables(ModelSlot::Signatures))
            readSignature(signature);
        readZip();
    }

private:
    OneTable oneTable(const char* name, OneTable::Unit unit)
    {
        const auto bytes = m_file.metadata(name);
        if (!bytes)
            return {};
        OneTable table = OneTable::read(*bytes, unit, name);
        for (const OneTable::Fault& fault : table.faults)
            m_reading.report(fault.code, fault.message, m_model.itemAt(fault.bytes));
        return table;
    }

    void readOrigins()
    {
        m_sources = oneTable(metadata::sources, OneTable::Unit::Character);
        m_origins = oneTable(metadata::origins, OneTable::Unit::Number);
        for (const OneTable::Entry& source : m_sources.entries)
            m_model.sourceOperators.append(source.name());
        for (const OneTable::Entry& entry : m_origins.entries) {
            // The entries beyond subgraph 0 belong to longer subgraphs.
            const NodeId node = m_file.nodeAt(GraphId{0}, entry.id);
            if (node == NodeId::None && m_model.graphs.size() == 1)
                m_reading.report("one-table-unknown-id",
                                 Text::tr("%1 has the id %2, which belongs to no node of the graph.")
                                     .arg(metadata::origins, QString::number(entry.id)),
                                 m_model.itemAt(entry.content), Severity::Warning);
            std::vector<std::uint32_t> ids = entry.numbers();
            std::ranges::sort(ids);
            for (const std::uint32_t id : ids) {
                const OneTable::Entry* source = m_sources.find(id);
                if (!source)
                    m_reading.report("one-table-missing-source",
                                     Text::tr("Operator %1 comes from source %2, which ONE_source_table does not list.")
                                         .arg(entry.id)
                                         .arg(id),
                                     m_model.itemAt(entry.content));
                else if (node != NodeId::None)
                    m_model.extras(node).origins.append(m_model.sourceOperators[source - m_sources.entries.data()]);
            }
        }
        if (m_origins.entries.empty() && m_file.metadata(metadata::sources))
            m_model.originsNote = Text::tr("The file lists its source operators, but its op table is empty, as current "
                                           "ONE releases write it. No origin is recorded.");
        else if (m_origins.entries.empty() && m_file.dialect == Dialect::Tflite)
            m_model.originsNote = Text::tr("TFLite files record no origins.");
        else if (m_origins.entries.empty())
            m_model.originsNote = Text::tr("The file records no origins. ONE writes them only when it is asked for "
                                           "profiling data.");
        else if (m_model.graphs.size() > 1)
            m_model.originsNote = Text::tr("ONE's op table does not tell subgraphs apart. Origins are shown for the "
                                           "main graph only, and are uncertain.");
    }

    template <typename Row>
    Attributes rowsOf(const OneTable& table, const Row& rowOf) const
    {
        Attributes rows{{"entries", table.entries.size()}};
        for (std::size_t index = 0; index < std::min(table.entries.size(), maxListedEntries); ++index) {
            const OneTable::Entry& entry = table.entries[index];
            rows.push_back(rowOf(entry));
            rows.back().name = QString::number(entry.id);
            rows.back().bytes = entry.content;
        }
        if (table.entries.size() > maxListedEntries)
            rows.push_back({"…", Text::tr("Only the first %1 entries are listed here.").arg(maxListedEntries)});
        return rows;
    }

    Attributes readPlan()
    {
        const OneTable table = oneTable(metadata::plan, OneTable::Unit::Number);
        const std::vector<LuciNode> nodes = luciWalk(m_model, m_file);
        for (const OneTable::Entry& entry : table.entries) {
            if (entry.content.empty())
                m_reading.report("one-plan-no-order",
                                 Text::tr("Entry %1 of the execution plan is empty.").arg(entry.id),
                                 m_model.itemAt(entry.content));
            if (entry.id >= nodes.size())
                m_reading.report("one-table-unknown-id",
                                 Text::tr("%1 has the id %2, which belongs to no node of the graph.")
                                     .arg(metadata::plan, QString::number(entry.id)),
                                 m_model.itemAt(entry.content), Severity::Warning);
        }
        return rowsOf(table, [&](const OneTable::Entry& entry) {
            const Value offsets = Value::listOf(flat::numbersIn<std::uint32_t>(entry.content.mid(4)));
            Attribute row{.value = Attributes{{"order", entry.content.read<std::uint32_t>(0)}, {"offsets", offsets}}};
            const LuciNode node = entry.id < nodes.size() ? nodes[entry.id] : LuciNode();
            if (node.kind == LuciNode::Kind::Operator)
                row.link = node.node;
            else if (node.tensor != TensorId::None)
                row.link = node.tensor;
            return row;
        });
    }

    Attributes readOfflinePlan(ByteView bytes)
    {
        const std::uint64_t count = m_model.tensors.size();
        const auto declared = bytes.read<std::uint32_t>(8);
        const std::uint64_t held = bytes.mid(12).size() / 4;
        if (declared != count || held < count)
            m_reading.report("offline-plan-count",
                             Text::tr("OfflineMemoryAllocation declares %1 offsets and holds %2, but the model has %3 "
                                      "tensors.")
                                 .arg(declared.value_or(0))
                                 .arg(held)
                                 .arg(count),
                             m_model.itemAt(bytes.mid(8, 4)));
        return {{"version", bytes.read<std::int32_t>(0)},
                {"subgraphs", bytes.read<std::int32_t>(4)},
                {"offsets", Value::listOf(flat::numbersIn<std::int32_t>(bytes.mid(12, 4 * count)))}};
    }

    /// As text if it is that, and otherwise as bytes.
    Attributes plainContent(const Bytes& bytes)
    {
        const bool isShort = bytes.size() <= maxShownText;
        m_shownText += isShort ? bytes.size() : 0;
        if (isShort && m_shownText <= maxShownTextInAll) {
            const ByteView text = bytes.mid(0, bytes.chars().find_last_not_of('\0') + 1);
            const auto isControl = [](std::uint8_t byte) { return byte < ' ' && !QChar::isSpace(byte); };
            if (std::ranges::none_of(text, isControl) && QByteArrayView(text.chars()).isValidUtf8())
                return {{.name = "text", .value = text.text(), .bytes = text}};
        }
        return {{.name = "bytes", .value = bytes, .bytes = bytes}};
    }

    Attributes nestedTables(const Bytes& bytes, const flat::Schema& schema, std::string_view identifier)
    {
        const flat::Table root = flat::Table::root(bytes);
        return root && bytes.mid(4, 4).chars() == identifier ? flat::describe(bytes, root, schema.root())
                                                             : plainContent(bytes);
    }

    Attributes contentOf(const QString& name, const Bytes& bytes)
    {
        if (--m_entriesLeft[name] > 0) {
            m_reading.report(
                "circle-repeated-metadata",
                Text::tr("A later metadata entry is also named \"%1\". Loaders use the last one.").arg(name),
                static_cast<SectionId>(m_model.sections.size()), Severity::Warning);
            return plainContent(bytes);
        }
        if (name == metadata::sources)
            return rowsOf(m_sources, [](const OneTable::Entry& entry) { return Attribute{.value = entry.name()}; });
        if (name == metadata::origins)
            return rowsOf(m_origins, [&](const OneTable::Entry& entry) {
                const NodeId node = m_file.nodeAt(GraphId{0}, entry.id);
                return Attribute{.value = Value::listOf(entry.numbers()), .link = node == NodeId::None ? Item() : node};
            });
        if (name == metadata::plan)
            return readPlan();
        if (name == metadata::offlinePlan)
            return readOfflinePlan(bytes);
        if (name == metadata::description)
            return nestedTables(bytes, descriptionSchema(), "M001");
        if (name == metadata::training)
            return nestedTables(bytes, trainingSchema(), "CTR0");
        return plainContent(bytes);
    }

    void readEntry(const flat::Table& entry)
    {
        const QString name = entry.text(MetadataSlot::Name);
        const auto index = entry.scalar<std::uint32_t>(MetadataSlot::Buffer);
        const Payload data = m_file.buffer(index);
        if (data.isLost)
            m_reading.reportBroken(
                "circle-buffer-index",
                Text::tr("\"%1\" refers to buffer %2, which the file does not have.").arg(name, QString::number(index)),
                static_cast<SectionId>(m_model.sections.size()));
        static const QStringList positional{metadata::sources,     metadata::origins,     metadata::plan,
                                            metadata::offlinePlan, metadata::description, metadata::training};
        m_model.sections.push_back({.kind = Section::Kind::Metadata,
                                    .name = name,
                                    .readable = contentOf(name, m_file.bytes.share(data.bytes)),
                                    .bytes = data.bytes,
                                    .followsGraph = positional.contains(name)});
    }

    void readSignature(const flat::Table& signature)
    {
        const auto id = static_cast<SectionId>(m_model.sections.size());
        const auto index = signature.scalar<std::uint32_t>(SignatureSlot::Subgraph);
        const GraphId graph{index};
        Section section{.name = Text::tr("Signature %1").arg(signature.text(SignatureSlot::Key)),
                        .bytes = signature.bytes(),
                        .followsGraph = true};
        if (!m_model.has(graph))
            m_reading.reportBroken("circle-subgraph-index",
                                   Text::tr("\"%1\" refers to subgraph %2, which the file does not have.")
                                       .arg(section.name, QString::number(index)),
                                   id);
        section.readable.push_back({.name = "subgraph", .value = index, .link = m_model.has(graph) ? graph : Item()});
        for (const int slot : {SignatureSlot::Inputs, SignatureSlot::Outputs}) {
            Attributes aliases;
            for (const flat::Table alias : signature.tables(slot)) {
                const auto place = alias.scalar<std::uint32_t>(AliasSlot::Tensor);
                const TensorId tensor = m_file.tensorAt(graph, place);
                if (tensor != TensorId::None)
                    aliases.push_back(
                        {.name = alias.text(AliasSlot::Name), .value = m_model.nameOf(tensor), .link = tensor});
                else if (m_model.has(graph))
                    m_reading.reportBroken("circle-tensor-index",
                                           Text::tr("\"%1\" refers to tensor %2, which its subgraph does not have.")
                                               .arg(section.name, QString::number(place)),
                                           id);
            }
            section.readable.push_back({slot == SignatureSlot::Inputs ? "inputs" : "outputs", std::move(aliases)});
        }
        m_model.sections.push_back(std::move(section));
    }

    /// Past the tables and all the data that they place outside.
    std::uint64_t claimedEnd() const
    {
        std::uint64_t end = m_file.tablesEnd;
        for (std::uint32_t index = 0; index < m_file.buffers.size(); ++index) {
            if (const Payload data = m_file.buffer(index); data.isOutside && !data.isLost)
                end = std::max(end, data.offset + data.size);
        }
        return end;
    }

    void readZip()
    {
        // A weight or a metadata entry can be a zip too, and may end the file.
        if (!Zip::isAtEndOf(m_file.bytes.mid(m_file.tablesEnd)) || !Zip::isAtEndOf(m_file.bytes.mid(claimedEnd())))
            return;
        auto zip = Zip::open(m_file.bytes);
        if (!zip || m_file.bytes.offsetOf(zip->bytes()) < claimedEnd()) {
            m_reading.report("tflite-zip", Text::tr("The zip of associated files at the end of the model is damaged."),
                             m_model.itemAt(m_file.bytes.mid(claimedEnd())), Severity::Warning);
            return;
        }
        for (const ZipEntry& entry : zip->entries()) {
            Section section{.name = Text::tr("Associated file %1").arg(entry.name),
                            .readable = {{"size", entry.size}},
                            .bytes = entry.data};
            if (entry.isStored() || (entry.size <= maxShownText && m_shownText <= maxShownTextInAll)) {
                if (const auto content = zip->read(entry)) {
                    section.readable.push_back(plainContent(*content).front());
                    section.readable.back().bytes = entry.data;
                }
            }
            m_model.sections.push_back(std::move(section));
        }
        m_reading.file.zip = std::move(*zip);
    }

    Reading& m_reading;
    const CircleFile& m_file;
    ModelBuilder& m_model;
    OneTable m_sources;
    OneTable m_origins;
    QHash<QString, int> m_entriesLeft; ///< By name: those that have not been read yet.
    std::uint64_t m_shownText = 0;
};

} // namespace

void readMetadata(Reading& reading)
{
    MetadataReader(reading).run();
}

} // namespace tomo::circle
