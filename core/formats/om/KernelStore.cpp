#include "core/formats/om/KernelStore.h"

#include "core/formats/om/Fields.h"

namespace tomo::om {
namespace {

constexpr std::uint32_t kernelMagic = 0x5D776EFD;
constexpr std::uint32_t customOpMagic = 0x4B43534B;

std::optional<StoreItem> readStoreItem(std::uint32_t partitionType, ByteView rest)
{
    const bool isLibrary = partitionType == PartitionType::Libraries;
    const std::uint64_t headSize = isLibrary ? 16 : 12;
    if (rest.size() < headSize
        || rest.read<std::uint32_t>(0) != (partitionType == PartitionType::CustomOps ? customOpMagic : kernelMagic))
        return std::nullopt;
    const std::uint64_t nameSize = isLibrary ? *rest.read<std::uint16_t>(4) : *rest.read<std::uint32_t>(4);
    const std::uint64_t vendorSize = isLibrary ? *rest.read<std::uint32_t>(8) : 0;
    const std::uint64_t codeStart = headSize + nameSize + vendorSize;
    const auto whole = rest.slice(0, codeStart + *rest.read<std::uint32_t>(headSize - 4));
    if (!whole)
        return std::nullopt;
    return StoreItem{.whole = *whole,
                     .name = whole->mid(headSize, nameSize),
                     .vendor = whole->mid(headSize + nameSize, vendorSize),
                     .code = whole->mid(codeStart),
                     .nameSize = whole->mid(4, isLibrary ? 2 : 4),
                     .codeSize = whole->mid(headSize - 4, 4),
                     .libraryKind = isLibrary ? rest.read<std::uint16_t>(6) : std::nullopt};
}

} // namespace

bool isStore(std::uint32_t partitionType)
{
    return partitionType == PartitionType::Kernels || partitionType == PartitionType::CpuKernels
        || partitionType == PartitionType::Libraries || partitionType == PartitionType::CustomOps;
}

Store readStore(std::uint32_t partitionType, ByteView partition)
{
    // Only the store of libraries starts with a count.
    Store store{.unreadable = partition.mid(partitionType == PartitionType::Libraries ? 4 : 0)};
    while (const auto item = readStoreItem(partitionType, store.unreadable)) {
        if (store.items.size() == maxStoreItems)
            break;
        store.items.push_back(*item);
        store.unreadable = store.unreadable.mid(item->whole.size());
    }
    return store;
}

QByteArray storeItem(const QByteArray& name, const QByteArray& code)
{
    return littleEndian(kernelMagic) + littleEndian(static_cast<std::uint32_t>(name.size()))
        + littleEndian(static_cast<std::uint32_t>(code.size())) + name + code;
}

} // namespace tomo::om
