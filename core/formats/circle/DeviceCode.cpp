#include "core/formats/circle/DeviceCode.h"

#include "core/formats/circle/Slots.h"
#include "core/formats/flatbuffer/Flex.h"

#include <algorithm>
#include <bit>

namespace tomo::circle {
namespace {

/// Drivers map the code straight from the file, so it keeps its alignment, up to the largest page of a phone.
constexpr std::uint64_t maxCodeAlignment = 16384;
constexpr QStringView codeOffsetKey = u"bytecode_offset";

} // namespace

Payload deviceCodeOf(const CircleFile& file, ByteView options)
{
    const Attributes entries = flat::flexMap(Bytes(options.copy())).value_or(Attributes());
    const auto number = [&](QStringView key) {
        const Attribute* entry = findAttribute(entries, key);
        return static_cast<std::uint64_t>(entry ? entry->value.toInteger().value_or(0) : 0);
    };
    const std::uint64_t offset = number(codeOffsetKey);
    const std::uint64_t size = number(u"bytecode_size");
    if (offset == 0 || size == 0)
        return {};
    const auto code = file.bytes.slice(offset, size);
    return {code.value_or(ByteView()), true, !code, offset, size};
}

DeviceCodeMover::DeviceCodeMover(const CircleFile& file, flat::Draft& root)
    : m_file(file)
{
    const std::span<const flat::Draft> codes = root.existingTables(ModelSlot::OperatorCodes);
    std::vector<bool> isDispatch;
    for (const flat::Draft& code : codes)
        isDispatch.push_back(code.text(CodeSlot::CustomName) == dispatchType);
    if (std::ranges::count(isDispatch, true) == 0)
        return;

    for (flat::Draft& subgraph : root.tables(ModelSlot::Subgraphs)) {
        for (flat::Draft& op : subgraph.existingTables(GraphSlot::Operators)) {
            if (const auto index = op.scalar<std::uint32_t>(OperatorSlot::CodeIndex);
                index >= codes.size() || !isDispatch[index])
                continue;
            const bool isLarge = op.scalar<std::uint64_t>(OperatorSlot::LargeCustomOffset) > 1;
            const Bytes options(
                (isLarge ? file.customOptions(op.source()).bytes : op.vector(OperatorSlot::Custom)).copy());
            if (const Payload code = deviceCodeOf(file, options); !code.bytes.isNull()) {
                op.remove(OperatorSlot::LargeCustomOffset).remove(OperatorSlot::LargeCustomSize);
                m_users[{code.offset, code.size}].push_back({&op, options});
            }
        }
    }
}

Result<Pieces> DeviceCodeMover::placeAfter(std::uint64_t size)
{
    Pieces pieces;
    std::uint64_t oldEnd = 0;
    for (const auto& [range, users] : m_users) {
        const auto [offset, length] = range;
        // Code that overlaps the code before it goes on sharing those bytes.
        if (offset >= oldEnd) {
            const std::uint64_t alignment = std::uint64_t(1) << std::countr_zero(offset | maxCodeAlignment);
            pieces.emplace_back(QByteArray(static_cast<qsizetype>((0 - size) % alignment), '\0'));
            size += pieces.back().size();
            oldEnd = offset;
        }
        const std::uint64_t newOffset = size - (oldEnd - offset);
        if (offset + length > oldEnd) {
            pieces.push_back(m_file.bytes.share(m_file.bytes.mid(oldEnd, offset + length - oldEnd)));
            size += pieces.back().size();
            oldEnd = offset + length;
        }
        for (const User& user : users) {
            const auto options = flat::withFlexEntry(user.options, codeOffsetKey.toString(), Value(newOffset), true);
            if (!options)
                return failure(options.error());
            user.op->setVector(OperatorSlot::Custom, {Bytes(*options)}, 1, 8);
        }
    }
    return pieces;
}

} // namespace tomo::circle
