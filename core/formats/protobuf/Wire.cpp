#include "core/formats/protobuf/Wire.h"
#include "core/bytes/MappedFile.h"

namespace tomo::wire {
namespace {

QByteArray key(std::uint32_t number, Type type)
{
    return varint(std::uint64_t(number) << 3 | static_cast<std::uint64_t>(type));
}

template <typename Real>
QByteArray realField(std::uint32_t number, Type type, Real value)
{
    QByteArray bytes(sizeof value, 0);
    qToLittleEndian(value, bytes.data());
    return key(number, type) + bytes;
}

template <typename Real>
void appendPacked(ByteView payload, std::vector<Real>& numbers)
{
    for (std::uint64_t offset = 0; const auto number = payload.read<Real>(offset); offset += sizeof(Real))
        numbers.push_back(*number);
}

} // namespace

bool readLongVarint(const std::uint8_t*& at, const std::uint8_t* end, std::uint64_t& value)
{
    for (int shift = 0; shift < 70 && at != end; shift += 7) {
        const std::uint8_t byte = *at++;
        value |= std::uint64_t(byte & 0x7F) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

std::optional<Field> Reader::cutField() const
{
    const std::uint8_t* at = m_at;
    std::uint64_t tag = 0;
    std::uint64_t size = 0;
    if (!readVarint(at, m_end, tag) || tag < 8 || tag > UINT32_MAX || static_cast<Type>(tag & 7) != Type::Bytes
        || !readVarint(at, m_end, size))
        return std::nullopt;
    const ByteView payload(at, static_cast<std::uint64_t>(m_end - at));
    return Field{static_cast<std::uint32_t>(tag >> 3), Type::Bytes, size, payload.mid(0, size), rest()};
}

const std::uint8_t* Reader::releasedBetween(const std::uint8_t* first, const std::uint8_t* end)
{
    constexpr std::ptrdiff_t stride = 2 << 20;
    if (end - first < stride)
        return first;
    releasePages({first, static_cast<std::uint64_t>(end - first)});
    return end;
}

std::optional<Field> find(ByteView message, std::uint32_t number)
{
    std::optional<Field> found;
    for (Reader fields(message); fields.next();) {
        if (fields->number == number)
            found = *fields;
    }
    return found;
}

void appendIntegers(const Field& field, std::vector<std::int64_t>& numbers)
{
    numbers.reserve(4); // Most are shapes, which would otherwise grow three times.
    if (field.type == Type::Varint)
        numbers.push_back(field.integer());
    std::uint64_t value = 0;
    for (const std::uint8_t* at = field.payload.begin(); readVarint(at, field.payload.end(), value);)
        numbers.push_back(static_cast<std::int64_t>(value));
}

void appendFloats(const Field& field, std::vector<float>& numbers)
{
    if (field.type == Type::Fixed32)
        numbers.push_back(field.real32());
    appendPacked(field.payload, numbers);
}

void appendDoubles(const Field& field, std::vector<double>& numbers)
{
    if (field.type == Type::Fixed64)
        numbers.push_back(field.real64());
    appendPacked(field.payload, numbers);
}

std::uint64_t endOfCutField(ByteView message)
{
    Reader fields(message);
    while (fields.next()) {}
    const auto cut = fields.cutField();
    return cut ? message.size() - cut->payload.size() + cut->value : 0;
}

QByteArray varint(std::uint64_t value)
{
    QByteArray bytes;
    for (; value >= 0x80; value >>= 7)
        bytes.append(static_cast<char>(value | 0x80));
    return bytes.append(static_cast<char>(value));
}

QByteArray bytesHeader(std::uint32_t number, std::uint64_t size)
{
    return key(number, Type::Bytes) + varint(size);
}

QByteArray bytesField(std::uint32_t number, const QByteArray& payload)
{
    return bytesHeader(number, static_cast<std::uint64_t>(payload.size())) + payload;
}

QByteArray textField(std::uint32_t number, const QString& text)
{
    return bytesField(number, text.toUtf8());
}

QByteArray integerField(std::uint32_t number, std::int64_t value)
{
    return key(number, Type::Varint) + varint(static_cast<std::uint64_t>(value));
}

QByteArray floatField(std::uint32_t number, float value)
{
    return realField(number, Type::Fixed32, value);
}

QByteArray doubleField(std::uint32_t number, double value)
{
    return realField(number, Type::Fixed64, value);
}

QByteArray packedField(std::uint32_t number, const std::vector<std::int64_t>& values)
{
    QByteArray payload;
    for (const std::int64_t value : values)
        payload += varint(static_cast<std::uint64_t>(value));
    return bytesField(number, payload);
}

} // namespace tomo::wire
