#pragma once

#include "core/bytes/ByteView.h"

#include <vector>

namespace tomo::om {

/// In one store.
inline constexpr std::size_t maxStoreItems = 1'000'000;

struct StoreItem {
    ByteView whole;
    ByteView name;
    ByteView vendor; ///< Only of a shared library.
    ByteView code;
    ByteView nameSize; ///< The fields that hold these sizes.
    ByteView codeSize;
    std::optional<std::uint16_t> libraryKind;
};

struct Store {
    std::vector<StoreItem> items;
    ByteView unreadable; ///< From a damaged item on.
};

/// Whether an Ascend partition of this type holds kernels or libraries.
bool isStore(std::uint32_t partitionType);
Store readStore(std::uint32_t partitionType, ByteView partition);
QByteArray storeItem(const QByteArray& name, const QByteArray& code);

template <typename T>
QByteArray littleEndian(T number)
{
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

} // namespace tomo::om
