#pragma once

#include <QByteArray>
#include <QString>
#include <QtEndian>
#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tomo {

/// Bytes that something else keeps alive. All offset arithmetic on untrusted numbers goes through here.
class ByteView {
public:
    ByteView() = default;
    ByteView(const void* data, std::uint64_t size)
        : m_data(static_cast<const std::uint8_t*>(data))
        , m_size(size)
    {
    }
    explicit ByteView(const QByteArray& bytes)
        : ByteView(bytes.constData(), static_cast<std::uint64_t>(bytes.size()))
    {
    }

    const std::uint8_t* data() const { return m_data; }
    const std::uint8_t* begin() const { return m_data; }
    const std::uint8_t* end() const { return m_data + m_size; }
    std::uint64_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    /// Nowhere at all, unlike an empty view at a place in a file.
    bool isNull() const { return m_data == nullptr; }

    bool holds(std::uint64_t offset, std::uint64_t size) const { return offset <= m_size && size <= m_size - offset; }

    /// Nothing if the range does not lie wholly inside.
    std::optional<ByteView> slice(std::uint64_t offset, std::uint64_t size) const
    {
        if (!holds(offset, size))
            return std::nullopt;
        return ByteView(m_data + offset, size);
    }

    /// As much of the range as lies inside.
    ByteView mid(std::uint64_t offset, std::uint64_t size = UINT64_MAX) const
    {
        offset = std::min(offset, m_size);
        return {m_data + offset, std::min(size, m_size - offset)};
    }

    /// A little-endian number at any alignment.
    template <typename T>
    std::optional<T> read(std::uint64_t offset) const
    {
        if (!holds(offset, sizeof(T)))
            return std::nullopt;
        return qFromLittleEndian<T>(m_data + offset);
    }

    bool contains(ByteView part) const
    {
        return !part.isNull() && part.address() >= address() && part.address() + part.m_size <= address() + m_size;
    }
    /// Where `part`, which must lie inside, starts.
    std::uint64_t offsetOf(ByteView part) const { return part.address() - address(); }

    /// Not terminated.
    const char* charData() const { return reinterpret_cast<const char*>(m_data); }
    std::string_view chars() const { return {charData(), m_size}; }
    bool startsWith(std::string_view prefix) const { return chars().starts_with(prefix); }
    QString text() const { return QString::fromUtf8(charData(), static_cast<qsizetype>(m_size)); }
    QByteArray copy() const { return {charData(), static_cast<qsizetype>(m_size)}; }

private:
    std::uintptr_t address() const { return reinterpret_cast<std::uintptr_t>(m_data); }

    const std::uint8_t* m_data = nullptr;
    std::uint64_t m_size = 0;
};

} // namespace tomo
