#include "core/analysis/ByteSearch.h"

namespace tomo {

std::optional<std::uint64_t> findBytes(ByteView bytes, const QByteArray& pattern, std::uint64_t from, bool backwards,
                                       Progress& progress)
{
    constexpr std::uint64_t stride = 1 << 20;
    const std::uint64_t size = pattern.isEmpty() ? 0 : bytes.size();
    std::uint64_t position = std::min(from, size);
    for (std::uint64_t done = 0; done < size && progress.report(done, size);) {
        if (position == (backwards ? 0 : size))
            position = size - position;
        const std::uint64_t count = std::min({stride, size - done, backwards ? position : size - position});
        const std::uint64_t start = backwards ? position - count : position;
        const QByteArrayView window(bytes.mid(start, count + static_cast<std::uint64_t>(pattern.size()) - 1).chars());
        if (const qsizetype found = backwards ? window.lastIndexOf(pattern) : window.indexOf(pattern); found >= 0)
            return start + static_cast<std::uint64_t>(found);
        position = backwards ? start : start + count;
        done += count;
    }
    return std::nullopt;
}

} // namespace tomo
