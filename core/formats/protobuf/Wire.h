#pragma once

#include "core/bytes/ByteView.h"

#include <array>
#include <bit>
#include <vector>

/// A thin walk over protobuf messages. Unlike the library it copies nothing, knows where each field lies, takes
/// text that is not UTF-8, and works past 2 GiB.
namespace tomo::wire {

enum class Type : std::uint8_t { Varint = 0, Fixed64 = 1, Bytes = 2, Fixed32 = 5 };

struct Field {
    std::uint32_t number = 0;
    Type type = Type::Varint;
    std::uint64_t value = 0; ///< A number's bits, or the declared length of bytes.
    ByteView payload; ///< Empty unless the type is Bytes.
    ByteView whole; ///< From the key to the end.

    std::int64_t integer() const { return static_cast<std::int64_t>(value); }
    float real32() const { return std::bit_cast<float>(static_cast<std::uint32_t>(value)); }
    double real64() const { return std::bit_cast<double>(value); }
    QString text() const { return payload.text(); }
};

bool readLongVarint(const std::uint8_t*& at, const std::uint8_t* end, std::uint64_t& value);

Q_ALWAYS_INLINE bool readVarint(const std::uint8_t*& at, const std::uint8_t* end, std::uint64_t& value)
{
    if (at != end && at[0] < 0x80) [[likely]] {
        value = *at++;
        return true;
    }
    if (end - at >= 2 && at[1] < 0x80) {
        value = (at[0] & 0x7FU) | std::uint64_t{at[1]} << 7;
        at += 2;
        return true;
    }
    // Through copies, so that the caller's variables can stay in registers.
    const std::uint8_t* next = at;
    std::uint64_t number = 0;
    const bool isWhole = readLongVarint(next, end, number);
    at = next;
    value = number;
    return isWhole;
}

/// `for (Reader fields(message); fields.next();) use(*fields);`, and afterwards `fields.failed()`.
class Reader {
public:
    explicit Reader(ByteView message)
        : m_at(message.begin())
        , m_end(message.end())
        , m_kept(m_at)
    {
    }

    // Inlined, a caller pays only for the parts of a field that it reads.
    Q_ALWAYS_INLINE bool next()
    {
        const std::uint8_t* at = m_at;
        std::uint64_t key = 0;
        if (!readVarint(at, m_end, key) || key < 8 || key > UINT32_MAX)
            return false;
        m_field = {static_cast<std::uint32_t>(key >> 3), static_cast<Type>(key & 7)};
        if (!readValue(at))
            return false;
        m_field.whole = ByteView(m_at, static_cast<std::uint64_t>(at - m_at));
        m_at = at;
        return true;
    }

    const Field& operator*() const { return m_field; }
    const Field* operator->() const { return &m_field; }
    /// After next() has returned false: whether a malformed or cut field stopped it.
    bool failed() const { return m_at != m_end; }
    /// From the field that could not be read to the end.
    ByteView rest() const { return {m_at, static_cast<std::uint64_t>(m_end - m_at)}; }
    /// What is left of a Bytes field that runs past the end, so that a cut file opens as far as it goes.
    std::optional<Field> cutField() const;

private:
    static constexpr std::uint64_t weightBytes = 1 << 15;

    /// Returns where the pages that stay begin.
    static const std::uint8_t* releasedBetween(const std::uint8_t* first, const std::uint8_t* end);

    Q_ALWAYS_INLINE bool readValue(const std::uint8_t*& at)
    {
        if (m_field.type == Type::Fixed32 || m_field.type == Type::Fixed64) {
            const int size = m_field.type == Type::Fixed32 ? 4 : 8;
            if (m_end - at < size)
                return false;
            m_field.value = size == 4 ? qFromLittleEndian<quint32>(at) : qFromLittleEndian<quint64>(at);
            at += size;
            return true;
        }
        if ((m_field.type != Type::Varint && m_field.type != Type::Bytes) || !readVarint(at, m_end, m_field.value))
            return false;
        if (m_field.type == Type::Bytes) {
            if (m_field.value > static_cast<std::uint64_t>(m_end - at))
                return false;
            m_field.payload = ByteView(at, m_field.value);
            if (m_field.value >= weightBytes) [[unlikely]]
                m_kept = releasedBetween(m_kept, m_at);
            at += m_field.value;
        }
        return true;
    }

    const std::uint8_t* m_at;
    const std::uint8_t* m_end;
    const std::uint8_t* m_kept; ///< The pages before this have been released.
    Field m_field;
};

/// The last field with this number, which is the one that counts.
std::optional<Field> find(ByteView message, std::uint32_t number);

/// The same for several numbers, in one pass. A missing field is blank.
template <typename... Numbers>
std::array<Field, sizeof...(Numbers)> findEach(ByteView message, Numbers... numbers)
{
    std::array<Field, sizeof...(Numbers)> found;
    for (Reader fields(message); fields.next();) {
        Field* next = found.data();
        ((fields->number == numbers ? void(*next++ = *fields) : void(++next)), ...);
    }
    return found;
}

// One field of a repeated number, packed or not.
void appendIntegers(const Field& field, std::vector<std::int64_t>& numbers);
void appendFloats(const Field& field, std::vector<float>& numbers);
void appendDoubles(const Field& field, std::vector<double>& numbers);

/// Where the field that `message` ends in would end; 0 if the message is whole.
std::uint64_t endOfCutField(ByteView message);

QByteArray varint(std::uint64_t value);
/// The key and length that go before `size` bytes of payload.
QByteArray bytesHeader(std::uint32_t number, std::uint64_t size);
QByteArray bytesField(std::uint32_t number, const QByteArray& payload);
QByteArray textField(std::uint32_t number, const QString& text);
QByteArray integerField(std::uint32_t number, std::int64_t value);
QByteArray floatField(std::uint32_t number, float value);
QByteArray doubleField(std::uint32_t number, double value);
QByteArray packedField(std::uint32_t number, const std::vector<std::int64_t>& values);

} // namespace tomo::wire
