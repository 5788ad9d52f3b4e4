#include "core/formats/om/write/Edits.h"

namespace tomo::om {
namespace {

Result<PartitionPlace> placeAt(const Patch& patch, std::uint32_t index)
{
    const auto places = allPartitions(*patch.contents().root);
    if (index >= places.size())
        return failure(Text::tr("There is no partition %1; the file has %2.").arg(index).arg(places.size()),
                       "unknown-partition");
    return places[index];
}

std::ptrdiff_t positionInTable(const PartitionPlace& place)
{
    return place.partition - place.table->partitions.data();
}

} // namespace

Result<void> apply(Patch& patch, const edits::ReplacePartition& edit)
{
    return placeAt(patch, edit.index).map([&](const PartitionPlace& place) {
        patch.changeTable(*place.table, [position = positionInTable(place), content = edit.content](TableDraft& table) {
            table.begin()[position].content = {content};
        });
    });
}

Result<void> apply(Patch& patch, const edits::AddPartition& edit)
{
    patch.changeTable(patch.contents().root->tables.front(),
                      [edit](TableDraft& table) { table.push_back({edit.type, {edit.content}}); });
    return {};
}

Result<void> apply(Patch& patch, const edits::RemovePartition& edit)
{
    return placeAt(patch, edit.index).map([&](const PartitionPlace& place) {
        patch.changeTable(*place.table, [position = positionInTable(place)](TableDraft& table) {
            table.erase(table.begin() + position);
        });
    });
}

Result<void> apply(Patch& patch, const edits::MovePartition& edit)
{
    const auto from = placeAt(patch, edit.from);
    const auto to = placeAt(patch, edit.to);
    if (!from || !to)
        return failure((from ? to : from).error());
    patch.changeTable(*from->table,
                      [source = positionInTable(*from), target = positionInTable(*to)](TableDraft& table) {
                          PartitionDraft moved = std::move(table.begin()[source]);
                          table.erase(table.begin() + source);
                          table.insert(table.begin() + target, std::move(moved));
                      });
    return {};
}

Result<void> apply(Patch& patch, const edits::ReplaceKernel& edit)
{
    const Model& model = patch.model();
    const Contents& contents = patch.contents();
    const StoreItem& item = contents.kernels[indexOf(edit.kernel)].item;
    if (edit.code.empty() || edit.code.size() > UINT32_MAX)
        return failure(Text::tr("A kernel has between 1 byte and 4 GiB."), "wrong-size");
    const ByteView rest(item.codeSize.begin(), static_cast<std::uint64_t>(item.whole.end() - item.codeSize.begin()));
    const ByteView names = rest.mid(4, item.name.size() + item.vendor.size());
    patch.splice(
        rest,
        {Bytes(littleEndian(static_cast<std::uint32_t>(edit.code.size()))), contents.file.share(names), edit.code});
    // Some files repeat a kernel, or its size, in the nodes that run it.
    for (const NodeId node : model[edit.kernel].nodes) {
        const Op op = contents.opOf(model, node);
        const Dictionary* dictionary = contents.subModelOf(model[node].graph()).dictionary.get();
        for (const Attr& attr : op.attrs) {
            const wire::Field held = attr.member();
            if (attr.name.ends_with("_kernel_buffer") && held.type == wire::Type::Bytes
                && held.payload.chars() == item.code.chars())
                patch.setValue(OpField::Attr, attr, wire::bytesField(held.number, edit.code.copy()), dictionary);
            else if (attr.name == "_tbeKernelSize" && held.value == item.code.size()
                     && model[node].kernels().front() == edit.kernel)
                patch.setValue(OpField::Attr, attr,
                               wire::integerField(AttrField::Integer, static_cast<std::int64_t>(edit.code.size())),
                               dictionary);
        }
    }
    return {};
}

Result<void> apply(Patch& patch, const edits::Repair& edit)
{
    const Contents& contents = patch.contents();
    std::map<const std::uint8_t*, const Container*> headers{{contents.root->bytes.begin(), contents.root.get()}};
    for (const PartitionPlace& place : allPartitions(*contents.root)) {
        if (const auto& inner = place.partition->embedded)
            headers.emplace(inner->bytes.begin(), inner.get());
    }
    for (const Problem& problem : patch.model().problems) {
        const auto* range = std::get_if<ByteRange>(&problem.item);
        if (!problem.repairable || !range || (!edit.code.isEmpty() && problem.code != edit.code))
            continue;
        // The innermost file that holds the fault.
        const ByteView fault = contents.file.mid(range->offset, range->size);
        auto holder = std::prev(headers.upper_bound(fault.begin()));
        while (!holder->second->bytes.contains(fault))
            --holder;
        const Container& container = *holder->second;
        const std::map<QString, QByteArray> rightFields{
            {"om-magic", viewOf(Header::magic).copy()},
            {"om-header-size", littleEndian<std::uint64_t>(Header::Size)},
            {"om-model-count", littleEndian<std::uint64_t>(container.tables.size())},
            {"om-length-mismatch", littleEndian<std::uint64_t>(container.bytes.size() - Header::Size)}};
        if (const auto right = rightFields.find(problem.code); right != rightFields.end()) {
            const auto size = static_cast<qsizetype>(fault.size());
            patch.headerOf(container).replace(static_cast<qsizetype>(container.bytes.offsetOf(fault)), size,
                                              right->second.left(size));
            continue;
        }
        patch.changeTable(container.tables.front(), [](TableDraft&) {});
        if (problem.code == "om-trailing-bytes")
            patch.dropTrailingBytes();
    }
    return {};
}

} // namespace tomo::om
