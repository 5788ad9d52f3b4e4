#include "core/bytes/Splice.h"

namespace tomo {

Pieces spliced(const Bytes& whole, std::vector<Splice> splices)
{
    std::ranges::stable_sort(splices, {}, [&](const Splice& splice) {
        return std::pair(whole.offsetOf(splice.range), splice.range.size());
    });
    Pieces pieces;
    pieces.reserve(2 * splices.size() + 1);
    std::uint64_t position = 0;
    for (const Splice& splice : splices) {
        const std::uint64_t start = whole.offsetOf(splice.range);
        if (start > position)
            pieces.push_back(whole.share(whole.mid(position, start - position)));
        pieces.insert(pieces.end(), splice.replacement.begin(), splice.replacement.end());
        position = std::max(position, start + splice.range.size());
    }
    if (position < whole.size())
        pieces.push_back(whole.share(whole.mid(position)));
    return pieces;
}

std::uint64_t sizeOf(const Pieces& pieces)
{
    std::uint64_t size = 0;
    for (const Bytes& piece : pieces)
        size += piece.size();
    return size;
}

QByteArray joined(const Pieces& pieces)
{
    QByteArray bytes;
    bytes.reserve(static_cast<qsizetype>(sizeOf(pieces)));
    for (const Bytes& piece : pieces)
        bytes.append(piece.charData(), static_cast<qsizetype>(piece.size()));
    return bytes;
}

} // namespace tomo
