#include "core/formats/onnx/WeightReader.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Schema.h"

namespace tomo::onnx {
namespace {

constexpr std::size_t maxSparseRank = 16;

void appendLowBytes(QByteArray& buffer, std::uint64_t value, int width)
{
    const auto bytes = qToLittleEndian(value);
    buffer.append(reinterpret_cast<const char*>(&bytes), width);
}

/// Turns ascending coordinates, one linear index or one for each axis for each value, into a compressed level for each
/// axis. Null if they are out of range or out of order.
std::shared_ptr<const Sparsity> levelsOf(const Shape& shape, ByteView indices, std::uint64_t count)
{
    const std::size_t rank = shape.size();
    const std::uint64_t stored = indices.size() / sizeof(std::int64_t);
    const bool isLinear = stored == count;
    if (rank == 0 || rank > maxSparseRank || count > INT32_MAX || (!isLinear && stored != count * rank)
        || std::ranges::any_of(shape, [](std::int64_t size) { return size <= 0 || size > INT32_MAX; }))
        return nullptr;
    Sparsity sparsity;
    for (std::size_t axis = 0; axis < rank; ++axis) {
        sparsity.traversalOrder.push_back(static_cast<int>(axis));
        sparsity.levels.push_back({.denseSize = shape[axis], .compressed = true});
    }
    sparsity.levels[0].segments.push_back(0);
    Shape previous(rank, -1);
    Shape point(rank);
    const auto indexAt = [&](std::uint64_t position) { return indices.read<std::int64_t>(position * 8).value_or(-1); };
    for (std::uint64_t value = 0; value < count; ++value) {
        std::int64_t linear = isLinear ? indexAt(value) : 0;
        for (std::size_t axis = rank; axis-- > 0; linear /= shape[axis]) {
            point[axis] = !isLinear ? indexAt(value * rank + axis) : axis == 0 ? linear : linear % shape[axis];
            if (point[axis] < 0 || point[axis] >= shape[axis])
                return nullptr;
        }
        if (point <= previous)
            return nullptr;
        for (std::size_t axis = std::ranges::mismatch(point, previous).in1 - point.begin(); axis < rank; ++axis) {
            sparsity.levels[axis].indices.push_back(static_cast<std::int32_t>(point[axis]));
            if (axis + 1 < rank)
                sparsity.levels[axis + 1].segments.push_back(
                    static_cast<std::int32_t>(sparsity.levels[axis + 1].indices.size()));
        }
        previous = point;
    }
    for (Sparsity::Level& level : sparsity.levels)
        level.segments.push_back(static_cast<std::int32_t>(level.indices.size()));
    return std::make_shared<const Sparsity>(std::move(sparsity));
}

} // namespace

WeightReader::WeightReader(wire::Reading& reading)
    : m_reading(reading)
{
}

std::optional<QByteArray> WeightReader::readValues(ByteView tensorProto, WeightSpec& weight)
{
    const Bytes& file = m_reading.source.bytes;
    const int width = varintWidthOf(weight.type.element);
    std::optional<QByteArray> unpacked;
    const auto buffer = [&]() -> QByteArray& {
        return unpacked ? *unpacked : unpacked.emplace(std::exchange(weight.data, {}).copy());
    };
    ByteView raw;
    bool isExternal = false;
    m_reading.reportDamage(wire::forEachSurviving(tensorProto, [&](const wire::Field& field) {
        if (wire::isCut(field))
            weight.opaqueReason = Text::tr("The file ends inside this weight.");
        if (field.number == TensorProto::kRawDataFieldNumber) {
            raw = field.payload;
        } else if (field.number == TensorProto::kDataLocationFieldNumber) {
            isExternal = field.value == TensorProto::EXTERNAL;
        } else if (field.number == TensorProto::kSegmentFieldNumber) {
            weight.opaqueReason = Text::tr("The file holds only a segment of this tensor.");
        } else if (field.number == TensorProto::kStringDataFieldNumber && field.type == wire::Type::Bytes) {
            weight.strings.push_back(file.share(field.payload));
        } else if (isVarintData(field.number)) {
            if (field.type == wire::Type::Varint)
                appendLowBytes(buffer(), field.value, width);
            std::uint64_t value = 0;
            for (const std::uint8_t* at = field.payload.begin(); wire::readVarint(at, field.payload.end(), value);)
                appendLowBytes(buffer(), value, width);
        } else if (field.number == TensorProto::kFloatDataFieldNumber
                   || field.number == TensorProto::kDoubleDataFieldNumber) {
            if (field.type != wire::Type::Bytes)
                appendLowBytes(buffer(), field.value, field.type == wire::Type::Fixed32 ? 4 : 8);
            else if (unpacked || !weight.data.isNull())
                buffer().append(field.payload.copy());
            else
                weight.data = file.share(field.payload);
        }
    }));
    if (isExternal) {
        weight.data = {};
        readExternal(tensorProto, weight);
    } else if (!weight.strings.empty()) {
        weight.data = file.share({weight.strings[0].begin(),
                                  static_cast<std::uint64_t>(weight.strings.back().end() - weight.strings[0].begin())});
    } else if (!raw.isNull()) {
        weight.data = file.share(raw);
    } else if (unpacked) {
        return unpacked;
    } else if (weight.data.isNull()) {
        weight.data = file.share(tensorProto.mid(0, 0));
    }
    return std::nullopt;
}

void WeightReader::readExternal(ByteView tensorProto, WeightSpec& weight)
{
    const Attributes entries = entriesAt(tensorProto, TensorProto::kExternalDataFieldNumber);
    bool isValid = true;
    const auto number = [&](QStringView key) -> std::optional<std::uint64_t> {
        const Attribute* entry = findAttribute(entries, key);
        bool isNumber = true;
        const auto value = entry ? std::optional(entry->value.get<QString>()->toULongLong(&isNumber)) : std::nullopt;
        isValid = isValid && isNumber;
        return value;
    };
    const auto offset = number(u"offset");
    const auto length = number(u"length");
    const Attribute* location = findAttribute(entries, u"location");
    if (location && isValid) {
        m_reading.attachExternal(weight, *location->value.get<QString>(), offset.value_or(0),
                                 length ? length : weight.type.byteSize());
        return;
    }
    weight.opaqueReason =
        Text::tr("The external data of \"%1\" has no location, or an offset or length that is no number.")
            .arg(weight.name);
    m_reading.report(Severity::Error, "external-data", weight.opaqueReason, m_reading.model.itemAt(tensorProto));
}

WeightId WeightReader::add(const WeightSpec& weight, const std::optional<QByteArray>& unpacked)
{
    m_reading.model.setType(weight.tensor, weight.type);
    const WeightId id = m_reading.model.add(weight);
    if (unpacked) {
        m_unpacked.push_back(
            {id, static_cast<std::uint64_t>(m_buffer.size()), static_cast<std::uint64_t>(unpacked->size())});
        m_buffer += *unpacked;
    }
    return id;
}

WeightId WeightReader::readDense(ByteView tensorProto, TensorId tensor)
{
    WeightSpec weight{.name = m_reading.model[tensor].name(), .tensor = tensor, .type = typeOfTensor(tensorProto)};
    const auto unpacked = readValues(tensorProto, weight);
    return add(weight, unpacked);
}

WeightId WeightReader::readSparse(ByteView sparseTensorProto, TensorId tensor)
{
    const ByteView values = wire::payloadAt(sparseTensorProto, SparseTensorProto::kValuesFieldNumber);
    const ByteView coordinates = wire::payloadAt(sparseTensorProto, SparseTensorProto::kIndicesFieldNumber);
    WeightSpec weight{.name = m_reading.model[tensor].name(), .tensor = tensor, .type = typeOfTensor(values)};
    WeightSpec indices{.name = weight.name, .type = typeOfTensor(coordinates)};
    const auto unpacked = readValues(values, weight);
    const auto unpackedIndices = readValues(coordinates, indices);
    const auto count = elementCount(*weight.type.shape);
    weight.type.shape = wire::integersAt(sparseTensorProto, SparseTensorProto::kDimsFieldNumber);
    // Indices in a data file are not walked, since any number of tensors could name the same ones.
    const bool isInside = unpackedIndices || m_reading.source.bytes.contains(indices.data);
    if (count && isInside && indices.type.element == ElementType::Int64)
        weight.sparsity =
            levelsOf(*weight.type.shape, unpackedIndices ? ByteView(*unpackedIndices) : indices.data.view(), *count);
    if (!weight.sparsity && weight.opaqueReason.isEmpty())
        weight.opaqueReason =
            Text::tr("The indices of this sparse tensor are external, out of range or not in ascending order.");
    return add(weight, unpacked);
}

void WeightReader::finish()
{
    if (m_unpacked.empty())
        return;
    const Bytes buffer(std::move(m_buffer));
    ModelBuilder& model = m_reading.model;
    model.files.push_back(
        {.path = Text::tr("%1 (unpacked values)").arg(model.files[0].path), .bytes = buffer, .unpacked = true});
    for (const Unpacked& entry : m_unpacked)
        model.change(entry.weight,
                     [&](WeightSpec& weight) { weight.data = buffer.share(buffer.mid(entry.offset, entry.size)); });
}

} // namespace tomo::onnx
