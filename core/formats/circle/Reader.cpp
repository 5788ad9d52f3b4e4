#include "core/formats/circle/Reader.h"

#include "core/formats/circle/DeviceCode.h"
#include "core/formats/circle/Operators.h"
#include "core/formats/flatbuffer/Describe.h"
#include "core/formats/flatbuffer/Walk.h"
#include "core/operators/Vocabulary.h"

namespace tomo::circle {
namespace {

Result<void> checkTables(Reading& reading)
{
    CircleFile& file = reading.file;
    flat::Walk walk(file.bytes);
    if (auto walked = walk.run(file.root, file.schema.root()); !walked)
        return walked;
    file.tablesEnd = walk.end();
    bool isCut = false;
    for (const auto& [offset, field, isPastEnd] : walk.faults()) {
        const ByteRange place{0, std::min(offset, file.bytes.size()), offset + 4 <= file.bytes.size() ? 4U : 0U};
        if (!isPastEnd)
            reading.reportBroken("flatbuffer-damaged",
                                 Text::tr("The field %1 at offset %2 does not lead to a valid table or vector.")
                                     .arg(field, QString::number(offset)),
                                 place);
        else if (!std::exchange(isCut, true))
            reading.reportBroken("flatbuffer-past-end",
                                 Text::tr("The field %1 at offset %2 leads past the end of the file, which has %3 "
                                          "bytes and may have been cut short. Fields that cannot be read: %4.")
                                     .arg(field, QString::number(offset), QString::number(file.bytes.size()),
                                          QString::number(walk.faultCount())),
                                 place);
    }
    // The message about a cut counts them all.
    if (!isCut && walk.faultCount() > walk.faults().size())
        reading.model.problems.push_back(moreProblems("flatbuffer-damaged", walk.faultCount() - walk.faults().size()));
    file.hasNewerFields = walk.unknownCount() != 0;
    if (file.hasNewerFields)
        reading.report("flatbuffer-newer-fields",
                       Text::tr("The file has fields of a newer schema, which are shown by number: %1 in all.")
                           .arg(walk.unknownCount()),
                       {}, Severity::Note);
    return {};
}

Result<void> numberEntities(CircleFile& file)
{
    std::uint64_t count = file.subgraphs.size();
    for (const int slot : {ModelSlot::OperatorCodes, ModelSlot::Metadata, ModelSlot::Signatures})
        count += file.root.tables(slot).size();
    for (std::uint32_t index = 0; index < file.subgraphs.size() && count <= maxEntities; ++index) {
        const std::uint32_t nodes = file.subgraphs[index].tables(GraphSlot::Operators).size();
        const std::uint32_t tensors = file.subgraphs[index].tables(GraphSlot::Tensors).size();
        file.firstNode.push_back(file.firstNode.back() + nodes);
        file.firstTensor.push_back(file.firstTensor.back() + tensors);
        count += std::uint64_t{nodes} + tensors;
    }
    if (count > maxEntities)
        return failureAt(
            file.root.position(),
            Text::tr("The file declares more than %1 operators, tensors and other entries.").arg(maxEntities), "limit");
    return {};
}

class GraphReader {
public:
    explicit GraphReader(Reading& reading)
        : m_reading(reading)
        , m_file(reading.file)
        , m_model(reading.model)
    {
        for (const flat::Table code : m_file.root.tables(ModelSlot::OperatorCodes)) {
            const QString name = code ? operatorName(m_file.schema, code) : "?";
            const ops::Binding* binding = m_file.vocabulary()->find(name);
            const auto fixed = [&](const char* key) {
                const Value value = binding ? binding->fixed(key) : Value();
                return value.get<QString>() ? *value.get<QString>() : QString();
            };
            m_codes.push_back({name, binding, fixed("layout"), fixed("filter_layout")});
        }
    }

    void readGraph(GraphId id)
    {
        const flat::Table table = m_file.subgraph(id);
        Graph& graph = m_model.graphs.emplace_back(Graph{.name = table.text(GraphSlot::Name), .bytes = table.bytes()});
        for (const int slot : {GraphSlot::Inputs, GraphSlot::Outputs}) {
            for (const std::int32_t index : table.numbers<std::int32_t>(slot)) {
                if (const TensorId tensor = m_file.tensorAt(id, index); tensor != TensorId::None)
                    (slot == GraphSlot::Inputs ? graph.inputs : graph.outputs).push_back(tensor);
                else if (index != -1)
                    reportMissingTensor(id, index);
            }
        }
        const flat::Tables operators = table.tables(GraphSlot::Operators);
        for (std::uint32_t index = 0; m_file.nodeAt(id, index) != NodeId::None; ++index) {
            graph.nodes.push_back(m_file.nodeAt(id, index));
            readOperator(operators[index], id, graph.nodes.back());
        }
    }

private:
    struct Code {
        QString name;
        const ops::Binding* binding = nullptr;
        QString layout; ///< Empty unless the operator fixes it.
        QString filterLayout;
    };

    void reportMissingTensor(const Item& user, std::int32_t index)
    {
        m_reading.reportBroken("circle-tensor-index",
                               Text::tr("\"%1\" refers to tensor %2, which its subgraph does not have.")
                                   .arg(m_model.nameOf(user), QString::number(index)),
                               user);
    }

    void readPorts(std::vector<PortSpec>& ports, ByteView indices)
    {
        ports.resize(indices.size() / 4);
        for (qsizetype place = 0; place < std::ssize(ports); ++place) {
            const std::int32_t index = *indices.read<std::int32_t>(4 * place);
            ports[place] = {m_file.tensorAt(m_node.graph, index)};
            if (ports[place].tensor == TensorId::None && index != -1)
                m_missingTensors.push_back(index);
        }
    }

    void readOperator(const flat::Table& op, GraphId graph, NodeId id)
    {
        const auto codeIndex = op.scalar<std::uint32_t>(OperatorSlot::CodeIndex);
        const Code& code = op && codeIndex < m_codes.size() ? m_codes[codeIndex] : m_noCode;
        const ByteView inputs = op.vector(OperatorSlot::Inputs, 4);
        const ByteView outputs = op.vector(OperatorSlot::Outputs, 4);
        const Options options = storedOptions(m_file.schema, op);
        const Payload custom = m_file.customOptions(op);

        m_node.type = code.name;
        m_node.graph = graph;
        m_node.bytes = spanOf(op, {inputs, outputs, options.table.bytes(), custom.bytes});
        readPorts(m_node.outputs, outputs);
        readPorts(m_node.inputs, inputs);
        const bool hasResult = !m_node.outputs.empty() && m_node.outputs[0].tensor != TensorId::None;
        const QStringView name = hasResult ? m_model[m_node.outputs[0].tensor].nameView() : QStringView();
        m_node.name = QString::fromRawData(name.data(), name.size());
        const Node& node = m_model[m_model.add(m_node)];
        for (const std::int32_t index : std::exchange(m_missingTensors, {}))
            reportMissingTensor(id, index);
        if (op && &code == &m_noCode)
            m_reading.reportBroken(
                "circle-code-index",
                Text::tr("\"%1\" has operator code %2, but the file lists only %3.")
                    .arg(m_model.nameOf(id), QString::number(codeIndex), QString::number(m_codes.size())),
                id);
        if (custom.isOutside && custom.isLost)
            m_reading.reportBroken(
                "circle-data-past-end",
                Text::tr("The options of \"%1\" lie past the end of the file.").arg(m_model.nameOf(id)), id);
        if (node.type() == dispatchType && deviceCodeOf(m_file, custom.bytes).isLost)
            m_reading.reportBroken(
                "circle-data-past-end",
                Text::tr("The device code of \"%1\" lies past the end of the file.").arg(m_model.nameOf(id)), id);
        if (options.type)
            readCalls(options, id);
        markLayouts(node, code, options);
        if (node.type() == u"ethos-u")
            markScratch(node);
    }

    void readCalls(const Options& options, NodeId id)
    {
        const auto [fields, isNew] = m_callFields.try_emplace(options.type);
        if (isNew)
            std::ranges::copy_if(options.type->fields, std::back_inserter(fields->second), holdsSubgraphs);
        for (const flat::Field& field : fields->second) {
            for (const std::int32_t index : subgraphsIn(options.table, field)) {
                if (static_cast<std::uint32_t>(index) < m_file.subgraphs.size())
                    m_model.extras(id).subgraphs.push_back(static_cast<GraphId>(index));
                else
                    m_reading.reportBroken("circle-subgraph-index",
                                           Text::tr("\"%1\" refers to subgraph %2, which the file does not have.")
                                               .arg(m_model.nameOf(id), QString::number(index)),
                                           id);
            }
        }
    }

    /// Vela passes working memory as inputs that nothing produces.
    void markScratch(const Node& node)
    {
        for (const Port& port : node.inputs()) {
            if (port.tensor != TensorId::None && m_model[port.tensor].weight() == WeightId::None
                && m_model[port.tensor].name().contains(u"scratch"))
                m_model.change(port.tensor, [](TensorSpec& tensor) { tensor.isState = true; });
        }
    }

    void markLayout(std::span<const Port> ports, std::size_t index, const QString& layout)
    {
        if (index >= ports.size() || ports[index].tensor == TensorId::None)
            return;
        const TensorType& type = m_model[ports[index].tensor].type();
        if (type.shape && std::ssize(*type.shape) == layout.size() && !type.layout.isStated())
            m_model.setLayout(ports[index].tensor, layout);
    }

    void markLayouts(const Node& node, const Code& code, const Options& options)
    {
        if (!code.layout.isEmpty()) {
            markLayout(node.inputs(), code.binding->inputs.find("input", node.inputs().size()).first, code.layout);
            markLayout(node.outputs(), 0, code.layout);
        }
        // Shuffled weights are not in rows.
        if (!code.filterLayout.isEmpty()
            && !(code.binding->kind->name == "dense"
                 && options.table.flag(numbers::circle::FullyConnectedOptionsSlot::WeightsFormat)))
            markLayout(node.inputs(), 1, code.filterLayout);
    }

    Reading& m_reading;
    const CircleFile& m_file;
    ModelBuilder& m_model;
    std::vector<Code> m_codes;
    NodeSpec m_node; ///< The one being read; a member so that its room is reused.
    std::vector<std::int32_t> m_missingTensors;
    const Code m_noCode{"?"};
    std::unordered_map<const flat::TableType*, std::vector<flat::Field>> m_callFields;
};

bool hasIdentifier(ByteView bytes, Dialect dialect)
{
    return bytes.mid(4, 4).chars() == identifierOf(dialect);
}

} // namespace

void Reading::report(const char* code, const QString& message, const Item& item, Severity severity)
{
    problemLimit.add(model.problems, {severity, code, message, item});
}

void Reading::reportBroken(const char* code, const QString& message, const Item& item)
{
    file.isBroken = true;
    report(code, message, item);
}

ByteView spanOf(const flat::Table& table, std::initializer_list<ByteView> parts)
{
    // A part may come after its count, a vtable and padding.
    std::uint64_t reach = table.bytes().size();
    for (const ByteView part : parts)
        reach += part.size() + 16;
    const ByteView near = table.buffer().mid(table.position(), reach);
    std::uint64_t size = table.bytes().size();
    for (const ByteView part : parts) {
        if (near.contains(part))
            size = std::max(size, near.offsetOf(part) + part.size());
    }
    return near.mid(0, size);
}

std::optional<Dialect> dialectOf(const Source& source)
{
    for (const Dialect dialect : {Dialect::Circle, Dialect::Tflite}) {
        if (hasIdentifier(source.bytes, dialect))
            return dialect;
    }
    const flat::Table root = flat::Table::root(source.bytes);
    const flat::Table graph = root.tables(ModelSlot::Subgraphs)[0];
    const auto version = root.scalar<std::uint32_t>(ModelSlot::Version);
    // A part that was extracted between an input and itself has no operator.
    const bool lacksCodes = graph.tables(GraphSlot::Operators)[0] && !root.tables(ModelSlot::OperatorCodes)[0];
    if (version > 3 || !graph.tables(GraphSlot::Tensors)[0] || graph.vector(GraphSlot::Outputs, 4).isNull()
        || lacksCodes || !root.tables(ModelSlot::Buffers)[0])
        return std::nullopt;
    if (source.name.endsWith(".circle", Qt::CaseInsensitive))
        return Dialect::Circle;
    return source.name.endsWith(".tflite", Qt::CaseInsensitive) || version == 3 ? Dialect::Tflite : Dialect::Circle;
}

Result<Model> readCircle(const Source& source, Dialect dialect, Progress& progress)
{
    const auto file = std::make_shared<CircleFile>(source.bytes, dialect);
    if (!file->root)
        return failureAt(0,
                         Text::tr("The root table should be at offset %1, but is damaged or lies past the end of the "
                                  "file, which has %2 bytes.")
                             .arg(source.bytes.read<std::uint32_t>(0).value_or(0))
                             .arg(source.bytes.size()),
                         "flatbuffer-damaged");
    ModelBuilder model;
    model.formatId = dialect == Dialect::Circle ? "circle" : "tflite";
    model.files = {{source.name, source.bytes}};
    model.details = file;
    model.properties = flat::describe(file->bytes, file->root, file->schema.root(),
                                      {ModelSlot::OperatorCodes, ModelSlot::Subgraphs, ModelSlot::Buffers,
                                       ModelSlot::Metadata, ModelSlot::Signatures, ModelSlot::ExternalBuffers});
    Reading reading{source, *file, model};
    if (!hasIdentifier(source.bytes, dialect)) {
        model.variant = Text::tr("no identifier");
        reading.report("circle-no-identifier",
                       Text::tr("The file lacks the identifier CIR0 or TFL3, so its format was judged by its name "
                                "and version. Loaders that verify the file refuse it."),
                       ByteRange{0, 4, 4}, Severity::Warning);
    }
    if (const auto checked = checkTables(reading).and_then([&] { return numberEntities(*file); }); !checked)
        return failure(checked.error());
    if (file->subgraphs.size() == 0)
        reading.reportBroken("circle-no-graph", Text::tr("The file holds no subgraph that can be read."),
                             model.itemAt(file->root.bytes()));
    if (!progress.report(1, 4))
        return cancelled();
    model.reserve(file->firstNode.back(), file->firstTensor.back());
    readTensors(reading);

    GraphReader graphs(reading);
    for (std::uint32_t index = 0; index < file->subgraphs.size(); ++index) {
        if (!progress.report(file->firstNode.back() + file->firstNode[index], 2 * file->firstNode.back()))
            return cancelled();
        graphs.readGraph(GraphId{index});
    }
    readMetadata(reading);
    reading.problemLimit.finish(model.problems);
    return model;
}

} // namespace tomo::circle
