#pragma once

#include <QString>
#include <cstdint>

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

/// What an item points to where it has no value of its own.
template <typename T>
inline const T blank{};

} // namespace tomo
