#include "core/formats/mslite/MsliteReader.h"

#include "core/formats/flatbuffer/Describe.h"
#include "core/formats/flatbuffer/Walk.h"
#include "core/formats/mslite/ChannelAxes.h"
#include "core/formats/mslite/MsliteTensors.h"
#include "core/model/ProblemLimit.h"

#include <array>

namespace tomo::mslite {
namespace {

constexpr int maxListedIndexFaults = 20;

class MsliteReader {
public:
    MsliteReader(const Source& source, int generation)
        : m_source(source)
        , m_file(std::make_shared<MsliteFile>(source.bytes, generation))
        , m_root(m_file->root())
    {
    }

    Result<Model> read()
    {
        if (!m_root)
            return failureAt(0, Text::tr("The file's root table lies outside it, or is damaged."), "mslite-damaged");
        m_model.files.push_back({m_source.name, m_source.bytes});
        flat::Walk walk(m_source.bytes);
        if (const auto walked = walk.run(m_root, m_file->schema().root()); !walked)
            return failure(walked.error());
        reportFaults(walk);
        readHead();
        readTensors(*m_file, *m_source.files, m_model);
        for (const flat::Table node : m_root.tables(RootSlot::Nodes))
            readNode(node);
        readGraphs();
        linkSubgraphs();
        m_model.details = m_file;
        settleChannelAxes(m_model, m_file->generation() < 2 || m_file->isFromRelease1(0, 7));
        m_indexFaults.finish(m_model.problems);
        return std::move(m_model);
    }

private:
    void reportFaults(const flat::Walk& walk)
    {
        // The options of some operators changed between releases, so a sound file may not fit their tables.
        static const QStringList stable{"MetaGraph", "SubGraph",   "CNode",       "Primitive",
                                        "Tensor",    "QuantParam", "ExternalData"};
        for (const flat::Walk::Fault& fault : walk.faults()) {
            const bool isCertain = stable.contains(fault.field.section('.', 0, 0));
            const QString sentence = fault.isPastEnd ? Text::tr("The field %1 leads past the end of the file.")
                                                     : Text::tr("The field %1 leads to no sound table.");
            m_model.problems.push_back({isCertain ? Severity::Error : Severity::Warning, "mslite-damaged",
                                        sentence.arg(fault.field),
                                        m_model.itemAt(m_source.bytes.mid(fault.offset, 4))});
        }
        if (walk.faultCount() > walk.faults().size())
            m_model.problems.push_back(moreProblems("mslite-damaged", walk.faultCount() - walk.faults().size()));
    }

    void readHead()
    {
        m_model.formatId = "mslite";
        m_model.variant = QString("MSL%1").arg(m_file->generation());
        m_model.name = m_root.text(RootSlot::Name);
        m_model.properties = flat::describe(m_source.bytes, m_root, m_file->schema().root(),
                                            {RootSlot::Name, RootSlot::Inputs, RootSlot::Outputs, RootSlot::Nodes,
                                             RootSlot::Tensors, RootSlot::Graphs});
        // Forks give the later numbers other meanings, and early converters set none.
        static const QStringList frameworks{"TensorFlow", "Caffe", "ONNX", "MindIR", "TFLite", "PyTorch"};
        const QString framework = frameworks.value(m_root.scalar<std::int32_t>(RootSlot::Framework));
        if (!framework.isEmpty() && (m_file->generation() > 0 || m_root.has(RootSlot::Framework)))
            m_model.properties.push_back({"source_framework", framework});
        if (m_file->generation() == 2 && m_root.flag(RootSlot::Obfuscated))
            m_model.problems.push_back(
                {Severity::Warning, "mslite-obfuscated",
                 Text::tr("The model is obfuscated: its operator types and edges may be false.")});
    }

    void reportIndex(const QString& sentence, std::uint32_t index, const flat::Table& table)
    {
        m_indexFaults.add(m_model.problems,
                          {Severity::Error, "mslite-index", sentence.arg(index), m_model.itemAt(table.bytes())});
    }

    /// None where an index is out of range.
    std::vector<TensorId> tensorsAt(const flat::Table& table, int slot)
    {
        std::vector<TensorId> tensors;
        for (const std::uint32_t index : table.numbers<std::uint32_t>(slot)) {
            tensors.push_back(index < m_model.tensors.size() ? TensorId{index} : TensorId::None);
            if (tensors.back() == TensorId::None)
                reportIndex(Text::tr("A node or graph names tensor %1, which does not exist."), index, table);
        }
        return tensors;
    }

    void readNode(const flat::Table& table)
    {
        const auto tag = table.table(NodeSlot::Primitive).scalar<std::uint8_t>(PrimitiveSlot::Tag);
        if (m_types[tag].isEmpty())
            m_types[tag] = m_file->operatorName(tag);
        NodeSpec node{.name = table.text(NodeSlot::Name), .type = m_types[tag], .bytes = table.bytes()};
        for (const TensorId tensor : tensorsAt(table, NodeSlot::Inputs))
            node.inputs.push_back({tensor});
        for (const TensorId tensor : tensorsAt(table, NodeSlot::Outputs))
            node.outputs.push_back({tensor});
        m_model.add(node);
    }

    /// Tensors are the whole model's. Each goes to the first graph that has a use for it.
    void adopt(TensorId tensor, GraphId graph)
    {
        if (tensor != TensorId::None && m_model[tensor].graph() == GraphId::None)
            m_model.change(tensor, [&](TensorSpec& adopted) { adopted.graph = graph; });
    }

    void addGraph(Graph graph, const std::vector<std::uint32_t>& nodes, const flat::Table& table)
    {
        const GraphId id{static_cast<std::uint32_t>(m_model.graphs.size())};
        std::erase(graph.inputs, TensorId::None);
        std::erase(graph.outputs, TensorId::None);
        for (const TensorId input : graph.inputs)
            adopt(input, id);
        for (const std::uint32_t index : nodes) {
            if (index >= m_model.nodes.size() || m_model.nodes[index].graph() != GraphId::None) {
                reportIndex(Text::tr("A graph lists node %1, which does not exist or is listed twice."), index, table);
                continue;
            }
            m_model.change(NodeId{index}, [&](NodeSpec& node) { node.graph = id; });
            graph.nodes.push_back(NodeId{index});
            for (const auto ports : {m_model.nodes[index].outputs(), m_model.nodes[index].inputs()}) {
                for (const Port& port : ports)
                    adopt(port.tensor, id);
            }
        }
        graph.bytes = table.bytes();
        m_model.graphs.push_back(std::move(graph));
    }

    void readGraphs()
    {
        for (const flat::Table table : m_root.tables(RootSlot::Graphs))
            addGraph({table.text(GraphSlot::Name),
                      {},
                      tensorsAt(table, GraphSlot::Inputs),
                      tensorsAt(table, GraphSlot::Outputs)},
                     table.numbers<std::uint32_t>(GraphSlot::Nodes), table);
        std::vector<std::uint32_t> unlisted;
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            if (m_model.nodes[index].graph() == GraphId::None)
                unlisted.push_back(index);
        }
        if (m_model.graphs.empty())
            addGraph({m_model.name, {}, tensorsAt(m_root, RootSlot::Inputs), tensorsAt(m_root, RootSlot::Outputs)},
                     unlisted, m_root);
        else if (!unlisted.empty())
            addGraph({.name = Text::tr("Nodes of no graph"), .nested = true}, unlisted, m_root);
        for (std::uint32_t index = 0; index < m_model.tensors.size(); ++index)
            adopt(TensorId{index}, GraphId{0});
    }

    void linkSubgraphs()
    {
        const flat::Tables tables = m_root.tables(RootSlot::Nodes);
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            const Node& node = m_model.nodes[index];
            const bool isEarly = m_file->generation() < 2;
            const int count = node.type() == "PartialFusion" || node.type() == "Partial" ? 1
                : isEarly && node.type() == "While"                                      ? 2
                                                                                         : 0;
            for (int slot = 0; slot < count; ++slot) {
                const flat::Table options = tables[index].table(NodeSlot::Primitive).table(PrimitiveSlot::Options);
                const std::int64_t graph =
                    isEarly ? options.scalar<std::int32_t>(slot) : options.scalar<std::int64_t>(slot);
                if (graph >= 0 && graph < std::ssize(m_model.graphs))
                    m_model.extras(NodeId{index}).subgraphs.push_back(GraphId{static_cast<std::uint32_t>(graph)});
            }
        }
    }

    const Source& m_source;
    std::shared_ptr<MsliteFile> m_file;
    flat::Table m_root;
    ModelBuilder m_model;
    std::array<QString, 256> m_types;
    ProblemLimit m_indexFaults{maxListedIndexFaults};
};

} // namespace

Result<Model> readMslite(const Source& source, int generation)
{
    return MsliteReader(source, generation).read();
}

} // namespace tomo::mslite
