#include "core/formats/om/Pico.h"

#include "core/formats/om/Sections.h"

namespace tomo::om {
namespace {

constexpr std::uint64_t picoHeaderSize = 32;
constexpr std::size_t maxPicoRecords = 1'000'000;

// clang-format off
struct PicoTag {
    enum : std::uint16_t {
        Compiler = 0x006, BatchCount = 0x00A, ModelName = 0x00D, Segment = 0x040, SegmentId = 0x041,
        Input = 0x050, InputName = 0x058, InputDims = 0x05A, Output = 0x060, OutputName = 0x066, OutputDims = 0x069,
        Layer = 0x111, LayerId = 0x112, LayerName = 0x114, LayerInputs = 0x13C, LayerOrigins = 0x141,
        LayerSegment = 0x14B, LayerType = 0x152, LayerDims = 0x154, LayerOutput = 0x15B,
    };
};
// clang-format on

struct PicoRecord {
    std::uint16_t id = 0;
    std::uint32_t number = 0;
    ByteView payload; ///< Null for a number.
    ByteView whole;

    QString tagName() const { return "0x" + QString::number(id, 16).rightJustified(3, '0').toUpper(); }
};

struct PicoRecords {
    explicit PicoRecords(ByteView bytes)
        : unreadable(bytes)
    {
        while (const auto tag = unreadable.read<std::uint16_t>(0)) {
            // The top bits give the width of a number, or of the length before bytes.
            const int form = *tag >> 13;
            const std::uint64_t width = form == 0 || form == 7 ? 0 : 1U << (form - 1) % 3;
            const auto stored = unreadable.slice(2, width);
            if (width == 0 || !stored || all.size() == maxPicoRecords)
                break;
            const std::uint32_t number = width == 1 ? *stored->read<std::uint8_t>(0)
                : width == 2                        ? *stored->read<std::uint16_t>(0)
                                                    : *stored->read<std::uint32_t>(0);
            const auto whole = unreadable.slice(0, 2 + width + (form > 3 ? number : 0));
            if (!whole)
                break;
            all.push_back({static_cast<std::uint16_t>(*tag & 0x1FFF), number,
                           form > 3 ? whole->mid(2 + width) : ByteView(), *whole});
            unreadable = unreadable.mid(whole->size());
        }
    }

    PicoRecord operator[](std::uint16_t id) const
    {
        const auto found = std::ranges::find(all, id, &PicoRecord::id);
        return found == all.end() ? PicoRecord() : *found;
    }
    QString text(std::uint16_t id) const { return paddedText((*this)[id].payload); }
    TensorType type(std::uint16_t id) const
    {
        const ByteView dims = (*this)[id].payload;
        Shape shape;
        for (std::uint64_t offset = 0; const auto size = dims.read<std::uint32_t>(offset); offset += 4)
            shape.push_back(*size);
        return {.shape = dims.isNull() ? std::nullopt : std::optional(shape)};
    }

    std::vector<PicoRecord> all;
    ByteView unreadable;
};

class PicoDetails final : public Details {
public:
    Bytes file;
    std::vector<Region> layout;

    /// The meaning of most tags is not established, so they are shown by number.
    Attributes attributes(const Model& model, const Item& item) const override
    {
        Attributes fields;
        for (const PicoRecord& outer : PicoRecords(model.bytesOf(item)).all) {
            for (const PicoRecord& record : PicoRecords(outer.payload).all) {
                fields.push_back(
                    {.name = record.tagName(),
                     .value = record.payload.isNull() ? Value(record.number) : Value(file.share(record.payload)),
                     .internal = true,
                     .bytes = record.whole});
            }
        }
        return fields;
    }
    std::vector<Region> regions(const Model&, std::uint32_t) const override { return layout; }
};

class PicoReader {
public:
    explicit PicoReader(const Source& source)
        : m_file(source.bytes)
    {
        m_model.formatId = "om";
        m_model.variant = "PICO";
        m_model.files = {{source.name, source.bytes}};
    }

    Model read()
    {
        const auto word = [&](std::uint64_t index) -> std::uint64_t { return *m_file.read<std::uint32_t>(4 * index); };
        const ByteView parameters = m_file.mid(word(4), word(3));
        const std::uint64_t start = word(4) + word(3);
        const ByteView list = m_file.mid(start, std::max(word(6), start) - start);
        if (word(2) != m_file.size()) {
            report("om-length-mismatch",
                   Text::tr("The header gives the file's size as %1 bytes, but it has %2.")
                       .arg(word(2))
                       .arg(m_file.size()),
                   m_file.mid(8, 4));
        }
        Region header = region(Text::tr("Header"), RegionKind::Header, m_file.mid(0, picoHeaderSize));
        for (const char* name : {"magic", "parameter_size_copy", "file_size", "parameter_size", "parameter_offset",
                                 "scratch_size", "trailer_offset", "trailer_size"}) {
            const std::size_t index = header.children.size();
            header.children.push_back(region(name, RegionKind::Field, m_file.mid(4 * index, 4)));
            header.children.back().detail = index == 0 ? "PICO" : QString::number(word(index));
        }
        const PicoRecords records(list);
        if (!records.unreadable.empty())
            report("om-graph-unreadable", Text::tr("The records cannot be decoded from here on."), records.unreadable);
        m_model.name = records.text(PicoTag::ModelName);
        m_model.properties = {{"compiler", records.text(PicoTag::Compiler)},
                              {"batch_count", records[PicoTag::BatchCount].number},
                              {"scratch_size", word(5)}};
        const auto details = std::make_shared<PicoDetails>();
        details->file = m_file;
        details->layout = {header, region(Text::tr("Weights and instructions"), RegionKind::Structure, parameters),
                           readRecords(records, list),
                           region(Text::tr("Trailer"), RegionKind::Structure, m_file.mid(word(6), word(7)))};
        std::erase_if(details->layout, [](const Region& each) { return each.size == 0; });
        m_model.details = details;
        if (m_model.graphs.empty()) {
            report("om-no-graph", Text::tr("The file describes no segment."), list);
        } else if (m_model.nodes.empty()) {
            m_model.originsNote =
                Text::tr("This is a release build, which stores its inputs and outputs but no layers.");
            m_model.problems.push_back({Severity::Note, "om-pico-no-layers", m_model.originsNote});
        }
        return std::move(m_model);
    }

private:
    void report(const char* code, const QString& message, ByteView where)
    {
        m_model.problems.push_back({Severity::Error, code, message, m_model.itemAt(where)});
    }

    Region region(const QString& name, RegionKind kind, ByteView bytes, const Item& item = {}) const
    {
        return {.name = name, .kind = kind, .offset = m_file.offsetOf(bytes), .size = bytes.size(), .item = item};
    }

    Region readRecords(const PicoRecords& records, ByteView list)
    {
        Region whole = region(Text::tr("Records"), RegionKind::Structure, list);
        for (const PicoRecord& record : records.all) {
            if (record.id == PicoTag::Segment) {
                const GraphId graph = addSegment(record);
                whole.children.push_back(
                    region(Text::tr("Segment %1").arg(m_model[graph].name), RegionKind::Graph, record.whole, graph));
            } else if (record.id == PicoTag::Layer && !m_model.graphs.empty()) {
                const NodeId node = addLayer(record);
                whole.children.push_back(
                    region(m_nodes[indexOf(node)].name.left(maxQuoted), RegionKind::Node, record.whole, node));
            } else {
                whole.children.push_back(region(record.tagName(), RegionKind::Field, record.whole));
            }
        }
        for (std::size_t node = 0; node < m_inputs.size(); ++node) {
            for (const QString& input : m_inputs[node].split(',', Qt::SkipEmptyParts)) {
                const QString name = input.contains(':') ? input : input + ":0";
                if (!m_tensors.contains(name))
                    m_tensors[name] =
                        m_model.add(TensorSpec{.name = name, .graph = m_nodes[node].graph, .isUnresolved = true});
                m_nodes[node].inputs.push_back({m_tensors[name]});
            }
        }
        linkOutputs();
        for (const NodeSpec& node : m_nodes)
            m_model.add(node);
        return whole;
    }

    /// An output leaves through the layer "NAME_report_...".
    void linkOutputs()
    {
        QHash<QString, NodeSpec*> reporters;
        for (NodeSpec& node : m_nodes) {
            if (node.type == "Reportop")
                reporters.insert(node.name.left(node.name.lastIndexOf("_report")), &node);
        }
        for (const Graph& graph : m_model.graphs) {
            for (const TensorId output : graph.outputs) {
                if (NodeSpec* reporter = reporters.value(m_model[output].name());
                    reporter && reporter->graph == m_model[output].graph())
                    reporter->outputs.push_back({output});
            }
        }
    }

    GraphId addSegment(const PicoRecord& stored)
    {
        const PicoRecords fields(stored.payload);
        const GraphId id{static_cast<std::uint32_t>(m_model.graphs.size())};
        Graph& graph = m_model.graphs.emplace_back(
            Graph{.name = QString::number(fields[PicoTag::SegmentId].number), .bytes = stored.whole});
        m_segments.insert(fields[PicoTag::SegmentId].number, id);
        for (const PicoRecord& record : fields.all) {
            const bool isInput = record.id == PicoTag::Input;
            if (!isInput && record.id != PicoTag::Output)
                continue;
            const PicoRecords port(record.payload);
            (isInput ? graph.inputs : graph.outputs)
                .push_back(m_model.add(TensorSpec{.name = port.text(isInput ? PicoTag::InputName : PicoTag::OutputName),
                                                  .type = port.type(isInput ? PicoTag::InputDims : PicoTag::OutputDims),
                                                  .graph = id,
                                                  .bytes = record.whole}));
        }
        return id;
    }

    /// A layer has a record for each of its outputs.
    NodeId addLayer(const PicoRecord& stored)
    {
        const PicoRecords fields(stored.payload);
        const GraphId graph = m_segments.value(fields[PicoTag::LayerSegment].number, GraphId{0});
        const QString name = fields.text(PicoTag::LayerName);
        const auto [entry, isNew] =
            m_layers.emplace(std::tuple(graph, fields[PicoTag::LayerId].number, name), NodeId(m_nodes.size()));
        if (isNew) {
            QStringList origins = fields.text(PicoTag::LayerOrigins).split(',', Qt::SkipEmptyParts);
            origins.removeAll("\"\"");
            m_nodes.push_back({.name = name,
                               .type = fields.text(PicoTag::LayerType),
                               .graph = graph,
                               .origins = origins,
                               .bytes = stored.whole});
            m_model.graphs[indexOf(graph)].nodes.push_back(entry->second);
            m_inputs.push_back(fields.text(PicoTag::LayerInputs));
        }
        const QString output = name + ':' + QString::number(fields[PicoTag::LayerOutput].number);
        m_tensors[output] = m_model.add(
            TensorSpec{.name = output, .type = fields.type(PicoTag::LayerDims), .graph = graph, .bytes = stored.whole});
        m_nodes[indexOf(entry->second)].outputs.push_back({m_tensors[output]});
        return entry->second;
    }

    Bytes m_file;
    ModelBuilder m_model;
    std::vector<NodeSpec> m_nodes; ///< They join the model when all their records are read.
    QHash<std::uint32_t, GraphId> m_segments;
    std::map<std::tuple<GraphId, std::uint32_t, QString>, NodeId> m_layers;
    QHash<QString, TensorId> m_tensors;
    std::vector<QString> m_inputs; ///< By NodeId.
};

} // namespace

bool looksLikePico(ByteView file)
{
    return file.startsWith("PICO");
}

Result<Model> readPico(const Source& source)
{
    if (source.bytes.size() < picoHeaderSize)
        return failureAt(source.bytes.size(), Text::tr("The file ends inside its 32-byte PICO header."),
                         "om-cut-header");
    return PicoReader(source).read();
}

} // namespace tomo::om
