#include "core/formats/protobuf/NestedSplices.h"

#include "core/formats/protobuf/Wire.h"

#include <span>

namespace tomo::wire {
namespace {

constexpr int maxChangeDepth = 200;

bool liesInside(const Change& change, const Field& field)
{
    if (field.type != Type::Bytes || !field.payload.contains(change.range))
        return false;
    const bool insertsAtEnd = change.range.empty() && change.range.begin() == field.payload.end();
    return !insertsAtEnd || field.payload.contains(change.parent);
}

// Consumes the changes that belong to `message` and returns how much it grows.
std::optional<std::int64_t> collectSplices(ByteView message, std::span<Change>& changes, std::vector<Splice>& splices,
                                           const Field* enclosing, int depth)
{
    if (depth > maxChangeDepth)
        return std::nullopt;
    std::int64_t growth = 0;
    Reader fields(message);
    bool hasField = fields.next();
    while (!changes.empty() && (!enclosing || liesInside(changes.front(), *enclosing))) {
        Change& change = changes.front();
        while (hasField && fields->whole.end() <= change.range.begin() && !liesInside(change, *fields))
            hasField = fields.next();
        if (!hasField || !liesInside(change, *fields)) {
            growth += static_cast<std::int64_t>(sizeOf(change.replacement) - change.range.size());
            splices.push_back({change.range, std::move(change.replacement)});
            changes = changes.subspan(1);
            continue;
        }
        const auto inner = collectSplices(fields->payload, changes, splices, &*fields, depth + 1);
        if (!inner)
            return std::nullopt;
        if (*inner != 0) {
            const ByteView header = fields->whole.mid(0, fields->whole.size() - fields->payload.size());
            const Bytes newHeader(bytesHeader(fields->number, fields->payload.size() + *inner));
            growth += *inner + static_cast<std::int64_t>(newHeader.size() - header.size());
            splices.push_back({header, {newHeader}});
        }
    }
    return growth;
}

} // namespace

Result<Pieces> changed(const Bytes& message, std::vector<Change> changes)
{
    // At one place: insertions before replacements, and those into inner messages first.
    std::ranges::stable_sort(changes, {}, [&](const Change& change) {
        return std::tuple(message.offsetOf(change.range), change.range.size(),
                          change.parent.end() == change.range.begin() ? change.parent.size() : UINT64_MAX);
    });
    std::vector<Splice> splices;
    std::span pending(changes);
    if (!collectSplices(message, pending, splices, nullptr, 0))
        return failure(Text::tr("Messages are nested more than %1 deep.").arg(maxChangeDepth), "limit");
    return spliced(message, std::move(splices));
}

} // namespace tomo::wire
