#include "core/formats/om/Reading.h"

#include <algorithm>
#include <set>

namespace tomo::om {
namespace {

/// A node for a mixed core has a kernel for each kind of core.
constexpr std::size_t maxKernelPrefixes = 16;
constexpr std::uint64_t elfHeaderSize = 64;

void addKernels(Reading& reading, const Partition& partition)
{
    const QString storeName = reading.subModel().container->partitionName(partition.type);
    const Store store = readStore(partition.type, partition.bytes);
    for (const StoreItem& item : store.items) {
        const KernelId id{static_cast<std::uint32_t>(reading.model.kernels.size())};
        reading.model.kernels.push_back(
            {item.name.text(), storeName, partition.type != PartitionType::Kernels, item.code, item.whole});
        reading.contents.kernels.push_back({item, partition.type});
        if (partition.type == PartitionType::Kernels)
            reading.kernelsByName.emplace(item.name.chars(), id);
        else if (partition.type == PartitionType::CpuKernels)
            reading.cpuKernelsByName.emplace(item.name.chars(), id);
    }
    if (!store.unreadable.empty() && !partition.isCut) {
        reading.report("om-store-unreadable",
                       tomo::Text::tr("Partition %1 holds no whole item from here on.").arg(storeName),
                       reading.contents.itemAt(store.unreadable));
    }
}

/// Whether the table of sections, by which a loader finds the code, is inside a 64-bit ELF object and is not blank.
bool hasSoundSections(ByteView code)
{
    constexpr std::uint64_t tableAt = 40, entrySizeAt = 58, countAt = 60;
    const auto count = code.read<std::uint16_t>(countAt);
    const auto table = count
        ? code.slice(*code.read<std::uint64_t>(tableAt), std::uint64_t(*count) * *code.read<std::uint16_t>(entrySizeAt))
        : std::nullopt;
    return table && (*count < 2 || std::ranges::any_of(*table, std::identity()));
}

} // namespace

void checkKernels(Reading& reading)
{
    const SubModel& subModel = reading.subModel();
    std::set<KernelId> notElf;
    const auto report = [&](KernelId id) {
        reading.report("om-kernel-damaged",
                       tomo::Text::tr("The code of kernel %1 is not a sound ELF object.")
                           .arg(reading.model[id].name.left(maxQuoted)),
                       id);
    };
    for (std::uint32_t index = subModel.firstKernel; index < subModel.firstKernel + subModel.kernelCount; ++index) {
        const auto& [item, partitionType] = reading.contents.kernels[index];
        // The vendor's test files have stubs, no longer than an ELF header, in place of code.
        if (partitionType != PartitionType::Kernels || (!item.code.empty() && item.code.size() <= elfHeaderSize))
            continue;
        const bool isElf = item.code.startsWith("\177ELF");
        if (isElf ? item.code.startsWith("\177ELF\2") && !hasSoundSections(item.code)
                  : std::ranges::none_of(item.code.mid(0, 4), std::identity()))
            report(KernelId{index});
        else if (!isElf)
            notElf.insert(KernelId{index});
    }
    // Code of another form is wrong only where a node says that it is ELF.
    for (auto node = reading.nodeIds.begin(); !notElf.empty() && node != reading.nodeIds.end(); ++node) {
        for (const KernelId kernel : reading.model[node->second].kernels()) {
            if (notElf.contains(kernel)
                && reading.contents.opOf(reading.model, node->second)
                       .attrs.text("tvm_magic")
                       .starts_with("RT_DEV_BINARY_MAGIC_ELF")) {
                notElf.erase(kernel);
                report(kernel);
            }
        }
    }
}

void readKernels(Reading& reading)
{
    SubModel& subModel = reading.subModel();
    reading.kernelsByName = {};
    reading.cpuKernelsByName = {};
    reading.cpuKernelsByLibrary = {};
    subModel.firstKernel = static_cast<std::uint32_t>(reading.model.kernels.size());
    for (const Partition& partition : subModel.table->partitions) {
        if (!subModel.container->isHiai() && isStore(partition.type)
            && subModel.table->find(partition.type) == &partition)
            addKernels(reading, partition);
    }
    subModel.kernelCount = static_cast<std::uint32_t>(reading.model.kernels.size()) - subModel.firstKernel;
}

std::vector<KernelId> kernelsOf(Reading& reading, const Op& op)
{
    std::vector<KernelId> found;
    if (!reading.cpuKernelsByName.empty()) {
        // Nodes that name the same library share the item of the first of them.
        const std::string_view library = op.attrs.text("kernelSo");
        if (const auto own = reading.cpuKernelsByName.find(op.name); own != reading.cpuKernelsByName.end()) {
            reading.cpuKernelsByLibrary.emplace(library, own->second);
            return {own->second};
        }
        if (const auto shared = reading.cpuKernelsByLibrary.find(library);
            !library.empty() && shared != reading.cpuKernelsByLibrary.end())
            return {shared->second};
    }
    if (reading.kernelsByName.empty())
        return found;
    const auto add = [&](std::string_view name) {
        const auto kernel = name.empty() ? reading.kernelsByName.end() : reading.kernelsByName.find(name);
        if (kernel != reading.kernelsByName.end() && std::ranges::count(found, kernel->second) == 0)
            found.push_back(kernel->second);
    };
    const auto prefixes = op.attrs["_kernel_names_prefix"].texts();
    for (std::size_t index = 0; index < std::min(prefixes.size(), maxKernelPrefixes); ++index)
        add(op.attrs.text(std::string(prefixes[index]) + "_tbe_kernel_name"));
    for (const std::string_view key : {"_kernelname", "_tbe_kernel_name_for_load"}) {
        if (found.empty())
            add(op.attrs.text(key));
    }
    if (found.empty())
        add(op.attrs.text(std::string(op.name) + "_kernelname"));
    for (const std::string_view name : {op.attrs.text("_tbe_kernel_name"), op.name}) {
        if (found.empty())
            add(name);
    }
    add(op.attrs.text("_atomic_tbe_kernel_name"));
    return found;
}

} // namespace tomo::om
