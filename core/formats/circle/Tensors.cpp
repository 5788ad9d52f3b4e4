#include "core/formats/circle/Tensors.h"

#include "core/formats/circle/Reader.h"

namespace tomo::circle {
namespace {

TensorType typeNamed(const QString& name, int number)
{
    const QString lower = name.toLower();
    for (int index = 1; index <= static_cast<int>(ElementType::String); ++index) {
        const auto element = static_cast<ElementType>(index);
        if (nameOf(element).remove('_') == QString(lower).remove('_'))
            return {.element = element};
    }
    return {.otherElement = name.isEmpty() ? QString("type %1").arg(number) : lower};
}

std::vector<std::int32_t> sparseIndices(const flat::Table& level, int slot)
{
    const flat::Table values = level.table(slot);
    switch (level.scalar<std::uint8_t>(slot - 1)) {
    case numbers::circle::SparseIndexVectorCode::Int32Vector:
        return values.numbers<std::int32_t>(numbers::circle::Int32VectorSlot::Values);
    case numbers::circle::SparseIndexVectorCode::Uint16Vector:
        return values.numbers<std::uint16_t, std::int32_t>(numbers::circle::Uint16VectorSlot::Values);
    case numbers::circle::SparseIndexVectorCode::Uint8Vector:
        return values.numbers<std::uint8_t, std::int32_t>(numbers::circle::Uint8VectorSlot::Values);
    default:
        return {};
    }
}

std::shared_ptr<const Sparsity> sparsityOf(const flat::Table& table)
{
    if (table.tables(SparsitySlot::Levels).size() == 0)
        return nullptr;
    Sparsity sparsity{table.numbers<std::int32_t>(SparsitySlot::TraversalOrder),
                      table.numbers<std::int32_t>(SparsitySlot::BlockMap)};
    for (const flat::Table level : table.tables(SparsitySlot::Levels))
        sparsity.levels.push_back({level.scalar<std::int32_t>(LevelSlot::DenseSize), level.flag(LevelSlot::Format),
                                   sparseIndices(level, LevelSlot::Segments),
                                   sparseIndices(level, LevelSlot::Indices)});
    return std::make_shared<const Sparsity>(std::move(sparsity));
}

class TensorReader {
public:
    explicit TensorReader(Reading& reading)
        : m_reading(reading)
        , m_file(reading.file)
        , m_model(reading.model)
    {
        for (const flat::Table external : m_file.root.tables(ModelSlot::ExternalBuffers))
            m_externals.try_emplace(external.scalar<std::uint32_t>(ExternalSlot::Id), external);
    }

    void readSubgraph(GraphId graph)
    {
        const flat::Tables tables = m_file.subgraph(graph).tables(GraphSlot::Tensors);
        std::vector<TensorId> unranked;
        std::vector<std::pair<TensorId, flat::Table>> blockwise;
        bool statesRanks = false;
        for (std::uint32_t index = 0; m_file.tensorAt(graph, index) != TensorId::None; ++index) {
            const flat::Table table = tables[index];
            const TensorId id = m_file.tensorAt(graph, index);
            const Tensor& tensor = readTensor(table, graph, id);
            statesRanks |= table.flag(TensorSlot::HasRank);
            if (tensor.type().shape == Shape() && tensor.weight() == WeightId::None && !table.flag(TensorSlot::HasRank))
                unranked.push_back(id);
            if (const flat::Table details = blockwiseOf(m_file.dialect, table))
                blockwise.emplace_back(id, details);
        }
        // An empty shape is a scalar, unless the writer is one that would have said so.
        for (const TensorId id : statesRanks ? unranked : std::vector<TensorId>())
            m_model.change(id, [](TensorSpec& tensor) { tensor.type.shape.reset(); });
        for (const auto& [id, details] : blockwise)
            readBlockwise(id, details);
    }

private:
    /// One serves all tensors of an element type, so that the room for a shape is reused.
    TensorSpec& specFor(std::int8_t element)
    {
        auto& spec = m_specs[static_cast<std::uint8_t>(element)];
        if (!spec) {
            spec = std::make_unique<TensorSpec>();
            spec->type = typeNamed(m_file.schema.enumeration("TensorType").nameOf(element), element);
            spec->type.shape.emplace();
        }
        return *spec;
    }

    const Tensor& readTensor(const flat::Table& table, GraphId graph, TensorId id)
    {
        if (!table)
            return m_model[m_model.add(TensorSpec{.graph = graph})];
        const ByteView name = table.vector(TensorSlot::Name);
        const ByteView shape = table.vector(TensorSlot::Shape, 4);
        const ByteView signature = table.vector(TensorSlot::ShapeSignature, 4);
        TensorSpec& tensor = specFor(table.scalar<std::int8_t>(TensorSlot::Type));
        tensor.name = name.text();
        tensor.graph = graph;
        flat::readNumbers<std::int32_t>(shape, *tensor.type.shape);
        tensor.isState = table.flag(TensorSlot::IsVariable);
        tensor.bytes = spanOf(table, {name, shape, signature});
        tensor.quantization = quantizationOf(table.table(TensorSlot::Quantization), tensor.type.shape->size());
        m_model.add(tensor);
        readWeight(table, tensor, id);
        if (m_model[id].weight() == WeightId::None && !signature.empty()) {
            flat::readNumbers<std::int32_t>(signature, *tensor.type.shape);
            m_model.setType(id, tensor.type);
        }
        return m_model[id];
    }

    static std::shared_ptr<const Quantization> quantizationOf(const flat::Table& table, std::size_t rank)
    {
        // Details replace the scales. readBlockwise() replaces this in turn, for the one kind that is documented.
        if (table.flag(QuantizationSlot::DetailsTag))
            return std::make_shared<const Quantization>(
                Quantization{.opaqueReason = Text::tr("Its quantization has custom or unknown details.")});
        if (table.vector(QuantizationSlot::Scale, 4).empty())
            return nullptr;
        Quantization quantization{table.numbers<float, double>(QuantizationSlot::Scale),
                                  table.numbers<std::int64_t>(QuantizationSlot::ZeroPoint)};
        // Converters give a bias the axis of its filter.
        if (rank > 1)
            quantization.axis = table.scalar<std::int32_t>(QuantizationSlot::Axis);
        return std::make_shared<const Quantization>(std::move(quantization));
    }

    void readBlockwise(TensorId id, const flat::Table& details)
    {
        const auto weightIn = [&](int slot) {
            const auto index = details.scalar<std::int32_t>(slot);
            const TensorId other = m_file.tensorAt(m_model[id].graph(), index);
            if (other == TensorId::None && (index != -1 || slot == BlockwiseSlot::Scales))
                m_reading.reportBroken("circle-tensor-index",
                                       Text::tr("\"%1\" refers to tensor %2, which its subgraph does not have.")
                                           .arg(m_model.nameOf(id), QString::number(index)),
                                       id);
            return other == TensorId::None ? WeightId::None : m_model[other].weight();
        };
        Quantization quantization{.scaleWeight = weightIn(BlockwiseSlot::Scales),
                                  .zeroPointWeight = weightIn(BlockwiseSlot::ZeroPoints),
                                  .blockSize = details.scalar<std::int32_t>(BlockwiseSlot::BlockSize),
                                  .blockAxes = details.numbers<std::int32_t>(BlockwiseSlot::Axes)};
        if (quantization.scaleWeight == WeightId::None
            || (quantization.zeroPointWeight == WeightId::None
                && details.scalar<std::int32_t>(BlockwiseSlot::ZeroPoints) > 0))
            quantization = {.opaqueReason = Text::tr("Its scales or zero points are not constants.")};
        m_model.setQuantization(id, std::make_shared<const Quantization>(std::move(quantization)));
    }

    void readWeight(const flat::Table& table, const TensorSpec& tensor, TensorId id)
    {
        const auto bufferIndex = table.scalar<std::uint32_t>(TensorSlot::Buffer);
        const Payload data = m_file.buffer(bufferIndex);
        const bool isCircle = m_file.dialect == Dialect::Circle;
        const std::uint32_t external = isCircle ? 0 : table.scalar<std::uint32_t>(TensorSlot::ExternalBuffer);
        if (data.bytes.empty() && !data.isLost && external == 0)
            return;
        WeightSpec weight{.name = tensor.name, .tensor = id, .type = tensor.type};
        weight.sparsity = sparsityOf(table.table(TensorSlot::Sparsity));
        if (external != 0)
            readExternal(weight, external);
        else if (data.isLost)
            reportLost(weight, bufferIndex, data);
        else
            weight.data = m_file.bytes.share(data.bytes);

        if (isCircle && table.flag(TensorSlot::Compression))
            weight.opaqueReason = Text::tr("The data is compressed, in a way that is not documented.");
        else if (weight.type.element == ElementType::String && !weight.data.isNull())
            readStrings(weight);
        m_model.add(weight);
    }

    void reportLost(WeightSpec& weight, std::uint32_t index, const Payload& data)
    {
        weight.opaqueReason = Text::tr("The data is missing from the file.");
        const QString name = m_model.nameOf(weight.tensor);
        if (data.isOutside)
            m_reading.reportBroken("circle-data-past-end",
                                   Text::tr("The data of \"%1\" is declared as %2 bytes at offset %3, past the end of "
                                            "the file.")
                                       .arg(name, QString::number(data.size), QString::number(data.offset)),
                                   weight.tensor);
        else if (index >= m_file.buffers.size())
            m_reading.reportBroken(
                "circle-buffer-index",
                Text::tr("\"%1\" refers to buffer %2, which the file does not have.").arg(name, QString::number(index)),
                weight.tensor);
    }

    const Result<Bytes>& externalFile(const QString& name)
    {
        const QString path = containedPath(name).value_or(name);
        auto found = m_externalFiles.find(path);
        if (found == m_externalFiles.end()) {
            found = m_externalFiles.emplace(path, m_reading.source.files->open(path)).first;
            if (found->second && path != m_reading.source.name)
                m_model.files.push_back({path, *found->second});
        }
        return found->second;
    }

    void readExternal(WeightSpec& weight, std::uint32_t id)
    {
        const flat::Table external = m_externals[id];
        const flat::Tables groups = m_file.root.tables(ModelSlot::ExternalGroups);
        const flat::Table group = external ? groups[external.scalar<std::uint32_t>(ExternalSlot::Group)] : external;
        if (!group) {
            weight.opaqueReason = Text::tr("The file does not list external buffer %1 or its group.").arg(id);
        } else if (const Result<Bytes>& file = externalFile(group.text(ExternalGroupSlot::Name)); !file) {
            weight.opaqueReason = file.error().text();
        } else if (const auto data = file->slice(external.scalar<std::uint64_t>(ExternalSlot::Offset),
                                                 external.scalar<std::uint64_t>(ExternalSlot::Length))) {
            weight.data = file->share(*data);
            if (const QString packing = external.text(ExternalSlot::Packing); !packing.isEmpty())
                weight.opaqueReason =
                    Text::tr("The data has the packing \"%1\", which is not documented.").arg(packing);
            return;
        } else {
            weight.opaqueReason =
                Text::tr("The data lies past the end of %1.").arg(group.text(ExternalGroupSlot::Name));
        }
        m_reading.report(
            "tflite-external-data",
            Text::tr("The data of \"%1\" cannot be read. %2").arg(m_model.nameOf(weight.tensor), weight.opaqueReason),
            weight.tensor);
    }

    void readStrings(WeightSpec& weight)
    {
        const Bytes& data = weight.data;
        const std::uint64_t count = data.read<std::uint32_t>(0).value_or(UINT32_MAX);
        const std::uint64_t first = 4 * (count + 2);
        bool isSound = first <= data.size();
        m_stringCount += isSound ? count : 0;
        if (isSound && m_stringCount > maxStrings) {
            weight.opaqueReason = Text::tr("The file holds more than %1 strings.").arg(maxStrings);
            return;
        }
        for (std::uint64_t index = 0; isSound && index < count; ++index) {
            const std::uint64_t start = *data.read<std::uint32_t>(4 + 4 * index);
            const auto text = data.slice(start, *data.read<std::uint32_t>(8 + 4 * index) - start);
            isSound = text && start >= first;
            weight.strings.push_back(data.share(text.value_or(ByteView())));
        }
        if (isSound)
            return;
        weight.strings.clear();
        weight.opaqueReason = Text::tr("The offsets of its strings do not fit its buffer.");
        m_reading.report(
            "circle-strings",
            Text::tr("The data of \"%1\" cannot be read. %2").arg(m_model.nameOf(weight.tensor), weight.opaqueReason),
            weight.tensor);
    }

    Reading& m_reading;
    const CircleFile& m_file;
    ModelBuilder& m_model;
    std::array<std::unique_ptr<TensorSpec>, 256> m_specs;
    std::map<std::uint32_t, flat::Table> m_externals;
    std::map<QString, Result<Bytes>> m_externalFiles;
    std::uint64_t m_stringCount = 0;
};

} // namespace

flat::Table blockwiseOf(Dialect dialect, const flat::Table& tensor)
{
    const flat::Table quantization = tensor.table(TensorSlot::Quantization);
    const auto tag = quantization.scalar<std::uint8_t>(QuantizationSlot::DetailsTag);
    using Circle = numbers::circle::QuantizationDetailsCode;
    using Tflite = numbers::tflite::QuantizationDetailsCode;
    const bool isBlockwise = dialect == Dialect::Circle
        ? tag == Circle::BlockwiseQuantization
        : tag == Tflite::BlockwiseQuantization || tag == Tflite::MultiAxisQuantization;
    return isBlockwise ? quantization.table(QuantizationSlot::Details) : flat::Table();
}

void readTensors(Reading& reading)
{

    TensorReader reader(reading);
    for (std::uint32_t index = 0; index < reading.file.subgraphs.size(); ++index)
        reader.readSubgraph(GraphId{index});
}

} // namespace tomo::circle
