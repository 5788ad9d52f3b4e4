#pragma once

#include <QString>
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

/// Several times as quick as qHash() on short texts.
inline std::size_t hashOfName(QStringView name)
{
    return std::hash<std::u16string_view>()({name.utf16(), static_cast<std::size_t>(name.size())});
}

/// What an item points to where it has no value of its own.
template <typename T>
inline const T blank{};

} // namespace tomo
