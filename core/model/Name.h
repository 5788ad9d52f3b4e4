#pragma once

#include <QHashFunctions>
#include <QString>
#include <bit>
#include <cstdint>
#include <string_view>

namespace tomo {

/// Characters in a model's pool of names. Packed, so that an id fits behind it without padding.
#pragma pack(push, 4)
struct Name {
    const char16_t* characters = nullptr;
    std::uint32_t size = 0;

    QStringView view() const { return {characters, static_cast<qsizetype>(size)}; }
    QString toString() const { return view().toString(); }
};
#pragma pack(pop)

/// With a seed, Qt hashes with the processor's AES instructions, which is several times as quick as without one. The
/// low bits of that alone collide too often.
inline std::size_t hashOfName(std::string_view name)
{
    return std::rotl(std::uint64_t{qHashBits(name.data(), name.size(), 1)} * 0x9E3779B97F4A7C15, 32);
}

inline std::size_t hashOfName(QStringView name)
{
    return hashOfName(std::string_view(reinterpret_cast<const char*>(name.data()), name.size() * sizeof(QChar)));
}

/// As ==, but without a call into Qt for the usual texts of a model: shared ones and empty ones.
inline bool isSameName(QStringView a, QStringView b)
{
    return a.size() == b.size() && (a.data() == b.data() || a.isEmpty() || a == b);
}

/// What an item points to where it has no value of its own.
template <typename T>
inline const T blank{};

} // namespace tomo
