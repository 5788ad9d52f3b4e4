#include "core/formats/om/sample/Builder.h"

#include "core/formats/om/KernelStore.h"
#include "core/formats/om/Op.h"
#include "core/formats/om/Schema.h"
#include "core/formats/om/sample/Placement.h"
#include "core/formats/om/write/Encode.h"
#include "core/tensor/BlockedLayout.h"

#include <QCryptographicHash>
#include <QFloat16>
#include <QHash>
#include <QRandomGenerator>

namespace tomo::om {
namespace {

using wire::bytesField;
using wire::integerField;
using wire::packedField;
using wire::textField;

QByteArray digestOf(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

QByteArray placeholderKernel(const QString& name)
{
    QByteArray code = QByteArray::fromHex("7f454c46020101000000000000000000"
                                          "01002910")
                          .leftJustified(64, 0);
    const int blocks = 12 + static_cast<std::uint8_t>(digestOf(name).at(0)) % 40;
    for (int block = 0; block < blocks; ++block)
        code += digestOf(name + QString::number(block));
    return code;
}

QByteArray word(qsizetype number)
{
    return littleEndian(static_cast<std::uint32_t>(number));
}

class ModelBuilder {
public:
    explicit ModelBuilder(NewModel model)
        : m_model(std::move(model))
    {
        const Attribute* stated = findAttribute(m_model.attrs, u"memory_size");
        if (m_model.isCompiled) {
            m_weights = QByteArray(512, 0);
            m_arenaSize = stated ? *stated->value.toInteger() : placeInArena(m_model.graphs.front());
        }
        if (!stated)
            m_model.attrs.push_back({"memory_size", m_arenaSize});
    }

    QByteArray graph(const NewGraph& source, bool isSubgraph)
    {
        m_producers.clear();
        for (const NewNode& node : source.nodes)
            m_producers.insert(node.name, &node);
        QByteArray ends;
        QByteArray ops;
        for (const NewNode& node : source.nodes) {
            if (node.type == "Data" || node.type == "NetOutput")
                ends += textField(node.type == "Data" ? GraphField::Input : GraphField::Output, node.name + ":0");
            ops += bytesField(GraphField::Op, op(node, isSubgraph));
        }
        return textField(GraphField::Name, source.name) + ends + ops;
    }

    TableDraft partitions()
    {
        QByteArray definition = textField(ModelField::Name, m_model.name) + integerField(ModelField::Version, 2);
        for (const NewGraph& each : m_model.graphs)
            definition += bytesField(ModelField::Graph, graph(each, &each != &m_model.graphs.front()));
        if (m_model.isCompiled)
            describeCompilation();
        if (m_model.compressesAttrs) {
            m_model.attrs.insert(m_model.attrs.end(),
                                 {{"om_compress_version", 1},
                                  {"attr_name_enum", Value::listOf(m_keys)},
                                  {"attrs_use_string_value", m_keyFlags},
                                  {"attr_value_enum", Value::listOf(m_strings)}});
        }
        definition += entries(ModelField::Attr, m_model.attrs, false) + m_model.fields;
        TableDraft table;
        const auto add = [&](std::uint32_t type, const QByteArray& content) {
            if (!content.isEmpty())
                table.push_back({type, {Bytes(content)}});
        };
        add(PartitionType::IoTable, m_model.hasIoTable ? ioRecord(0) + ioRecord(1) : QByteArray());
        add(PartitionType::Graph, definition);
        add(PartitionType::Weights, m_weights);
        add(PartitionType::Kernels, m_kernels);
        add(PartitionType::Tasks, m_tasks);
        return table;
    }

private:
    void describeCompilation()
    {
        addTask(TaskType::EndGraph, m_model.graphs.front().nodes.back(), {});
        m_model.attrs.insert(m_model.attrs.end(),
                             {{"weight_size", m_weights.size()},
                              {"stream_num", m_streamCount},
                              {"event_num", m_eventCount},
                              {"task_gen_base_addr", builtArenaBase},
                              {"task_gen_weight_addr", builtArenaBase + m_arenaSize},
                              {"task_gen_variable_addr", builtVariableBase},
                              {"om_info_list", Value::List{m_weights.size(), m_kernels.size(), 0, m_tasks.size(), 0}},
                              {"task_index_op_name", Value::listOf(m_taskNodes)},
                              {"tasks", Bytes(m_tasks)}});
        if (!m_outputNames.isEmpty())
            m_model.attrs.push_back({"attr_model_out_nodes_name", Value::listOf(m_outputNames)});
    }

    static qsizetype indexIn(QStringList& list, const QString& text)
    {
        if (!list.contains(text))
            list.append(text);
        return list.indexOf(text);
    }

    QByteArray entries(std::uint32_t number, const Attributes& attrs, bool mayCode)
    {
        QByteArray all;
        for (const Attribute& attr : attrs) {
            QByteArray key = attr.name.toUtf8();
            Value value = attr.value;
            if (mayCode && m_model.compressesAttrs && !attr.name.startsWith("origin_")) {
                const auto* list = attr.value.get<Value::List>();
                const bool isText =
                    attr.value.get<QString>() || (list && (list->empty() || list->front().get<QString>()));
                key = codedKey(indexIn(m_keys, attr.name));
                m_keyFlags.resize(m_keys.size(), isText);
                Value::List codes;
                for (const Value& text : !isText ? Value::List() : list ? *list : Value::List{attr.value})
                    codes.emplace_back(indexIn(m_strings, *text.get<QString>()));
                value = !isText ? attr.value : list ? Value(codes) : codes.front();
            }
            all += encodeEntry(number, key, *encodeAttr(value));
        }
        return all;
    }

    QByteArray desc(const TensorType& type, Attributes attrs, bool mayCode = true)
    {
        if (type.logicalShape)
            attrs.insert(
                attrs.end(),
                {{"origin_format", type.logicalLayout.name()}, {"origin_shape", Value::listOf(*type.logicalShape)}});
        return integerField(DescField::Element, descElementCode(type.element)) + encodeShape(*type.shape)
            + textField(DescField::Layout, type.layout.isStated() ? type.layout.name() : "ND")
            + entries(DescField::Attr, attrs, mayCode) + integerField(DescField::Size, reservedSize(*type.byteSize()));
    }

    QByteArray constantValue(const NewNode& node)
    {
        const QByteArray type = desc(node.outputs.front(), {}, false);
        QByteArray tensor = bytesField(TensorField::Desc, type) + bytesField(TensorField::Data, node.data);
        if (m_model.isCompiled) {
            m_weightOffsets[node.name] = m_weights.size();
            tensor = bytesField(TensorField::Desc,
                                type + integerField(DescField::WeightSize, node.data.size())
                                    + integerField(DescField::DataOffset, m_weights.size()));
            m_weights += node.data.leftJustified(alignedForDevice(reservedSize(node.data.size())), 0);
        }
        return encodeEntry(OpField::Attr, "value", bytesField(AttrField::Tensor, tensor));
    }

    static std::int64_t logicalAddress(std::int64_t offset)
    {
        return offset >= builtVariableBase ? offset : builtArenaBase + offset;
    }

    /// Also starts the arguments of the node's kernel.
    QByteArray inputFields(const NewNode& node, bool isSubgraph, QByteArray& arguments)
    {
        QByteArray fields;
        Shape offsets;
        Shape areConstant;
        for (const QString& input : node.inputs) {
            const std::string text = input.toStdString();
            const Edge edge(text);
            const NewNode& producer = *m_producers[textOf(edge.producer)];
            const QString stored = producer.name + ':' + QString::number(edge.index);
            fields += textField(OpField::Input, stored) + textField(OpField::SourceName, producer.name);
            if (edge.isControl())
                continue;
            const auto slot = static_cast<std::size_t>(edge.index);
            const bool isConstant = producer.type == "Const";
            const std::int64_t offset = isConstant ? m_weightOffsets[producer.name]
                : slot < producer.offsets.size()   ? producer.offsets[slot]
                                                   : 0;
            Attributes attrs = producer.outputAttrs;
            if (isSubgraph && node.type == "NetOutput")
                attrs.push_back({"_parent_node_index", offsets.size()});
            fields += bytesField(OpField::InputDesc,
                                 desc(producer.outputs[slot], attrs)
                                     + (isConstant ? integerField(DescField::DataOffset, offset) : QByteArray()));
            offsets.push_back(offset);
            areConstant.push_back(isConstant ? 1 : 0);
            arguments += littleEndian(logicalAddress(offset + (isConstant ? m_arenaSize : 0)));
            if (!isSubgraph && node.type == "NetOutput") {
                m_outputNames << stored;
                addToIoTable(1, stored, producer.outputs[slot]);
            }
        }
        if (m_model.isCompiled && !offsets.empty())
            fields += packedField(OpField::InputOffsets, offsets);
        return offsets.empty() ? fields : fields + packedField(OpField::InputIsConst, areConstant);
    }

    QByteArray op(const NewNode& node, bool isSubgraph)
    {
        QByteArray arguments;
        QByteArray fields = textField(OpField::Name, node.name) + textField(OpField::Type, node.type)
            + inputFields(node, isSubgraph, arguments);
        if (node.type == "Const")
            fields += constantValue(node);
        if (node.type == "Data" && !isSubgraph)
            addToIoTable(0, node.name, node.outputs.front());
        for (const TensorType& output : node.outputs)
            fields += bytesField(OpField::OutputDesc, desc(output, node.outputAttrs) + node.outputFields);
        for (const QString& subgraph : node.subgraphs)
            fields += textField(OpField::Subgraph, subgraph);
        Attributes attrs = node.attrs;
        if (m_model.isCompiled) {
            const auto firstWorkspace =
                node.offsets.begin() + static_cast<std::ptrdiff_t>(std::min(node.offsets.size(), node.outputs.size()));
            fields += integerField(OpField::Stream, node.stream)
                + packedField(OpField::OutputOffsets, Shape(node.offsets.begin(), firstWorkspace));
            if (!node.workspaceSizes.empty())
                fields += packedField(OpField::WorkspaceOffsets, Shape(firstWorkspace, node.offsets.end()))
                    + packedField(OpField::WorkspaceSizes, node.workspaceSizes);
            for (const std::int64_t offset : node.offsets)
                arguments += littleEndian(logicalAddress(offset));
            addTasks(node, arguments, attrs);
        }
        return fields + integerField(OpField::Id, m_nextId++) + entries(OpField::Attr, attrs, true) + node.fields;
    }

    void addTask(std::uint32_t type, const NewNode& node, const QByteArray& payload)
    {
        m_tasks +=
            bytesField(TaskListField::Task,
                       integerField(TaskField::Type, type) + integerField(TaskField::Stream, node.stream) + payload);
        m_taskNodes << node.name;
        m_streamCount = std::max(m_streamCount, node.stream + 1);
    }

    void addTasks(const NewNode& node, const QByteArray& arguments, Attributes& attrs)
    {
        static const QStringList idle{"Data", "Const", "FileConstant", "Variable", "NetOutput", "Merge"};
        const QByteArray opIndex = integerField(numbers::om::EventExDefField::OpIndex, m_nextId);
        if (node.type == "Send" || node.type == "Recv") {
            const std::int64_t event = *findAttribute(attrs, u"event_id")->value.toInteger();
            m_eventCount = std::max(m_eventCount, event + 1);
            addTask(node.type == "Send" ? TaskType::EventRecord : TaskType::EventWait, node,
                    integerField(TaskField::Event, event) + bytesField(TaskField::EventDetail, opIndex));
        } else if (node.type == "StreamSwitchN") {
            addTask(TaskType::StreamSwitchN, node, bytesField(TaskField::SwitchN, opIndex));
        } else if (node.type.startsWith("Hcom")) {
            constexpr std::uint32_t hcclOpIndex = numbers::om::KernelHcclDefField::OpIndex;
            addTask(TaskType::Hccl, node, bytesField(TaskField::Hccl, integerField(hcclOpIndex, m_nextId)));
        } else if (!idle.contains(node.type) && node.subgraphs.isEmpty() && !findAttribute(attrs, u"_no_task")) {
            addKernel(node, arguments, attrs);
        }
    }

    void addKernel(const NewNode& node, const QByteArray& arguments, Attributes& attrs)
    {
        QString signature = node.type;
        for (const QString& input : node.inputs)
            signature += m_producers.contains(input) ? m_producers[input]->outputs.front().text() : input;
        const QString symbol = "te_" + node.type.toLower() + '_' + digestOf(signature).toHex().left(12) + "__kernel0";
        const QString item = m_model.namesKernelsAfterNodes ? node.name : symbol;
        if (const qsizetype known = m_kernelNames.size(); indexIn(m_kernelNames, item) == known)
            m_kernels += storeItem(item.toUtf8(), placeholderKernel(symbol));
        attrs.insert(attrs.end(),
                     {{m_model.namesKernelsAfterNodes ? node.name + "_kernelname" : "_kernelname", symbol},
                      {node.name + "_pattern", node.type == "Conv2D" ? "Convolution" : "Opaque"},
                      {"tvm_magic", "RT_DEV_BINARY_MAGIC_ELF"}});
        if (m_model.maintainsCache && node.type == "Conv2D")
            addTask(TaskType::Cache, node,
                    bytesField(TaskField::CacheDetail, integerField(numbers::om::CmoTaskDefField::CmoType, 1)));
        const QByteArray context =
            integerField(ContextField::KernelType, compiledKernelType) + integerField(ContextField::OpIndex, m_nextId);
        addTask(
            TaskType::Kernel, node,
            bytesField(TaskField::Kernel,
                       bytesField(KernelField::Context, context)
                           + textField(KernelField::Stub, QString::number(m_nextId) + "_-1_0_" + node.name)
                           + integerField(KernelField::BlockCount, 1) + bytesField(KernelField::Arguments, arguments)
                           + (m_model.namesKernelsAfterNodes ? QByteArray() : textField(KernelField::Name, symbol))));
    }

    void addToIoTable(std::size_t kind, const QString& name, const TensorType& type)
    {
        QByteArray dims;
        for (const std::int64_t size : *type.shape)
            dims += littleEndian(size);
        m_ioTensors[kind] << littleEndian(*type.byteSize())
                + word(codeOf("AscendLayout", type.layout.name()).value_or(2)) + word(runtimeElementCode(type.element))
                + word(name.toUtf8().size()) + word(dims.size()) + word(dims.size()) + word(0) + name.toUtf8() + dims
                + dims;
    }

    QByteArray ioRecord(std::size_t kind) const
    {
        const QByteArray body = word(m_ioTensors[kind].size()) + m_ioTensors[kind].join();
        return word(static_cast<qsizetype>(kind)) + word(body.size()) + body;
    }

    NewModel m_model;
    std::int64_t m_arenaSize = 0;
    std::int64_t m_nextId = 0;
    std::int64_t m_streamCount = 1;
    std::int64_t m_eventCount = 0;
    QHash<QString, const NewNode*> m_producers;
    QHash<QString, std::int64_t> m_weightOffsets;
    QByteArray m_weights;
    QByteArray m_kernels;
    QByteArray m_tasks;
    QStringList m_kernelNames;
    QStringList m_taskNodes;
    QStringList m_outputNames;
    std::array<QByteArrayList, 2> m_ioTensors;
    QStringList m_keys;
    Value::List m_keyFlags;
    QStringList m_strings;
};

} // namespace

TableDraft partitionsOf(const NewModel& model)
{
    return ModelBuilder(model).partitions();
}

QByteArray heldGraph(const NewGraph& graph)
{
    return ModelBuilder({.isCompiled = false}).graph(graph, false);
}

QByteArray fileOf(FileForm form, const QString& name, const std::vector<TableDraft>& tables)
{
    const bool isHiai = form >= FileForm::HiaiLegacy;
    const bool isVersion2 = !isHiai && form != FileForm::AscendV1;
    const bool isWide = isVersion2 && form != FileForm::AscendNarrow;
    constexpr std::array<char, 8> modelTypes{0, 0, 0, 3, 5, 0, 3, 4};
    QByteArray header =
        viewOf(Header::magic).copy() + word(Header::Size) + word(isVersion2 ? Header::Version2 : Header::Version1);
    header = header.leftJustified(Header::NameAt, 0) + headerName(name);
    header[Header::ModelTypeAt] = modelTypes[static_cast<std::size_t>(form)];
    header = header.leftJustified(Header::ModelCountAt - 4, 0) + word(2)
        + (isVersion2 ? word(std::ssize(tables)) : QByteArray());
    header += QByteArray(isHiai ? "3.31.z.0" : "1.11.z.0").leftJustified(20, 0) + static_cast<char>(!isHiai);
    const Container shape{.kind = form == FileForm::Bundle ? Container::Kind::Bundle : Container::Kind::Ascend,
                          .hasWideTables = isWide,
                          .hasLongLength = isWide};
    return joined(*assemble(shape, header.leftJustified(Header::Size, 0), tables));
}

NewNode randomConstant(const QString& name, const Shape& logical, const QString& layout, float spread)
{
    TensorType type{.element = ElementType::Float16, .shape = logical, .layout = layout};
    IndexMap toLogical = [](std::span<std::int64_t>) {};
    const QString order = logical.size() == 4 ? "NCHW" : "ND";
    if (const auto blocked = BlockedLayout::of(layout, logical, order, 16)) {
        type = {ElementType::Float16, {}, blocked->storedShape(), layout, logical, order};
        toLogical = blocked->toLogical();
    }
    Shape indices(*elementCount(*type.shape));
    std::iota(indices.begin(), indices.end(), 0);
    toLogical(indices);
    QRandomGenerator random(qFromLittleEndian<quint32>(digestOf(name).constData()));
    QByteArray data;
    for (const std::int64_t index : indices) {
        // The sum of a few even draws is close to a bell curve.
        double sum = -2;
        for (int draw = 0; draw < 4; ++draw)
            sum += random.generateDouble();
        data += littleEndian(qfloat16(index < 0 ? 0.0F : static_cast<float>(sum) * 1.7F * spread));
    }
    return {.name = name, .type = "Const", .outputs = {type}, .data = data};
}

} // namespace tomo::om
