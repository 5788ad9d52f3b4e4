#include "core/packing/Packing.h"
#include "tests/benchmarks/probes/Probe.h"

#include <QFile>
#include <ctime>

namespace tomo {
namespace {

/// FILE.csv with the columns id, lower, upper and size, where `upper` is the first step after a block's life: the
/// live peak, the arena and CPU seconds of the planner, and the arena of largest-first.
Attributes packingProbe(const QStringList& arguments)
{
    QFile file(arguments.value(0));
    if (!file.open(QIODevice::ReadOnly))
        return {{"error", file.errorString()}};
    std::vector<packing::Block> blocks;
    for (file.readLine(); !file.atEnd();) {
        const QByteArrayList cells = file.readLine().trimmed().split(',');
        blocks.push_back({cells.value(3).toULongLong(), cells.value(1).toUInt(), cells.value(2).toUInt() - 1});
    }
    Progress progress;
    const std::clock_t start = std::clock();
    const std::uint64_t arena = packing::pack(blocks, packing::Effort::Thorough, progress).size;
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const auto greedy = packing::largestFirst(blocks, progress);
    return {{"peak", packing::livePeak(blocks)},
            {"arena", arena},
            {"seconds", seconds},
            {"largest_first", greedy ? Value(greedy->size) : Value()}};
}

} // namespace

TOMO_PROBE("packing", packingProbe)

} // namespace tomo
