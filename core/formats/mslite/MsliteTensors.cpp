#include "core/formats/mslite/MsliteTensors.h"

namespace tomo::mslite {
namespace {

/// Real models have one.
constexpr std::size_t maxWeightFiles = 256;

void setElement(TensorType& type, std::int32_t number)
{
    using enum ElementType;
    // From number 30 on. The numbers after these changed their meaning between releases.
    static constexpr ElementType numeric[] = {Bool,   Unknown, Int8,   Int16,   Int32,   Int64,   Unknown, UInt8,
                                              UInt16, UInt32,  UInt64, Unknown, Float16, Float32, Float64};
    static const std::map<std::int32_t, const char*> others{
        {17, "tensor list"}, {31, "int"}, {36, "uint"}, {41, "float"}};
    if (number == 12)
        type.element = String;
    else if (number >= 30 && number < 30 + std::ssize(numeric))
        type.element = numeric[number - 30];
    if (type.element == Unknown)
        type.otherElement = others.contains(number) ? QString(others.at(number)) : QString("type %1").arg(number);
}

class TensorReader {
public:
    TensorReader(const MsliteFile& file, const FileSet& files, ModelBuilder& model)
        : m_file(file)
        , m_files(files)
        , m_model(model)
        , m_layouts(file.schema().enumeration("Format"))
    {
    }

    void add(const flat::Table& table)
    {
        const ByteView data = table.vector(TensorSlot::Data);
        const flat::Table external = table.tables(TensorSlot::External)[0];
        const bool isCutOff = table.has(TensorSlot::Data) && data.isNull();
        const bool isWeight = !data.empty() || external || isCutOff;
        TensorSpec tensor{
            .name = table.text(TensorSlot::Name), .type = typeOf(table, isWeight), .bytes = table.bytes()};
        tensor.quantization = quantizationOf(table);
        const TensorId id = m_model.add(tensor);
        if (isWeight) {
            WeightSpec weight{
                .name = tensor.name, .tensor = id, .type = tensor.type, .index = static_cast<std::uint32_t>(id)};
            if (!data.empty())
                weight.data = m_file.bytes().share(data);
            else if (external)
                readExternal(external, weight, m_model.nextWeight());
            weight.opaqueReason = opaqueReason(table, weight);
            m_model.add(weight);
        }
    }

private:
    TensorType typeOf(const flat::Table& table, bool isWeight) const
    {
        TensorType type;
        setElement(type, table.scalar<std::int32_t>(TensorSlot::Element));
        // Converters leave out the shapes that they do not know, so only a weight without one is a scalar.
        if (Shape shape = table.numbers<std::int32_t, std::int64_t>(TensorSlot::Shape); isWeight || !shape.empty())
            type.shape = std::move(shape);
        // Every tensor names a layout, whatever its rank.
        const QString layout = m_layouts.nameOf(table.scalar<std::int32_t>(TensorSlot::Layout));
        if (type.shape && type.shape->size() > 2 && std::ssize(*type.shape) == layout.size())
            type.layout = layout;
        return type;
    }

    std::shared_ptr<const Quantization> quantizationOf(const flat::Table& table) const
    {
        Quantization made{.centroids = table.numbers<float, double>(TensorSlot::Clusters)};
        const double defaultScale = m_file.generation() < 2 || m_file.isFromRelease1(2, 5) ? 0 : 1;
        for (const flat::Table entry : table.tables(TensorSlot::Quantization)) {
            if (!entry.flag(QuantizationSlot::IsSet))
                continue;
            made.scales.push_back(entry.scalar<double>(QuantizationSlot::Scale, defaultScale));
            made.zeroPoints.push_back(entry.scalar<std::int32_t>(QuantizationSlot::ZeroPoint));
            made.varianceCorrections.push_back(entry.scalar<float>(QuantizationSlot::Variance, 1));
            made.meanCorrections.push_back(entry.scalar<float>(QuantizationSlot::Mean));
        }
        if (made.scales.empty() && made.centroids.empty())
            return nullptr;
        if (made.scales.size() < 2) {
            made.varianceCorrections.clear();
            made.meanCorrections.clear();
        }
        return std::make_shared<const Quantization>(std::move(made));
    }

    static QString opaqueReason(const flat::Table& table, const WeightSpec& weight)
    {
        if (weight.data.isNull())
            return Text::tr("Its data is missing.");
        if (weight.type.element == ElementType::String)
            return Text::tr("Its strings are packed in a form that is not decoded.");
        const flat::Table quantization = table.tables(TensorSlot::Quantization)[0];
        const auto bits = quantization.scalar<std::int32_t>(QuantizationSlot::Bits, 8);
        const bool hasOddWidth = quantization.flag(QuantizationSlot::IsSet) && bits > 0 && bits < 16 && bits != 8;
        if (table.scalar<std::int32_t>(TensorSlot::Compression) != 0 || table.flag(TensorSlot::Huffman)
            || (hasOddWidth && weight.type.byteSize() != weight.data.size()))
            return Text::tr("Its values are compressed or bit-packed.");
        return {};
    }

    const Result<Bytes>& weightFile(const QString& location)
    {
        if (m_weightFiles.size() >= maxWeightFiles && !m_weightFiles.contains(location))
            return m_tooManyFiles;
        const auto [entry, isNew] = m_weightFiles.try_emplace(location);
        if (isNew) {
            entry->second = m_files.open(location);
            if (entry->second)
                m_model.files.push_back({*containedPath(location), *entry->second});
        }
        return entry->second;
    }

    void readExternal(const flat::Table& external, WeightSpec& weight, WeightId id)
    {
        const QString location = external.text(ExternalSlot::Location);
        const Result<Bytes>& file = weightFile(location);
        const auto data = file ? file->slice(external.scalar<std::uint64_t>(ExternalSlot::Offset),
                                             external.scalar<std::uint64_t>(ExternalSlot::Length, UINT64_MAX))
                               : std::nullopt;
        if (data) {
            weight.data = file->share(*data);
            return;
        }
        const QString cause = file ? Text::tr("It lies past the end of that file.") : file.error().message;
        m_model.problems.push_back(
            {Severity::Error, "mslite-weight-missing",
             Text::tr("The weight \"%1\" cannot be read from \"%2\". %3").arg(weight.name, location, cause), id});
    }

    const MsliteFile& m_file;
    const FileSet& m_files;
    ModelBuilder& m_model;
    const flat::EnumType& m_layouts;
    std::map<QString, Result<Bytes>> m_weightFiles;
    const Result<Bytes> m_tooManyFiles =
        failure(Text::tr("The model names more than %1 files of weights.").arg(maxWeightFiles), "limit");
};

} // namespace

void readTensors(const MsliteFile& file, const FileSet& files, ModelBuilder& model)
{
    TensorReader reader(file, files, model);
    for (const flat::Table table : file.root().tables(RootSlot::Tensors))
        reader.add(table);
}

} // namespace tomo::mslite
