#include "core/bytes/MappedFile.h"
#include "core/tensor/Parallel.h"
#include "core/tensor/Statistics.h"
#include "core/tensor/StoredTensor.h"
#include "core/tensor/VectorSums.h"
#include "tests/benchmarks/probes/Probe.h"

#include <QElapsedTimer>
#include <QThread>
#include <cstring>

namespace tomo {
namespace {

constexpr int statisticsRounds = 5;
constexpr std::uint64_t plainReadPiece = 8 << 20;

/// The best of a few rounds, the first of which also maps the pages.
double gigabytesPerSecond(std::uint64_t bytes, const std::function<void()>& work)
{
    qint64 best = std::numeric_limits<qint64>::max();
    for (int round = 0; round < statisticsRounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, timer.nsecsElapsed());
    }
    return static_cast<double>(bytes) / static_cast<double>(best);
}

/// Has the C library's tuned memcmp load every byte, on all cores.
void readPlainly(ByteView bytes)
{
    Progress progress;
    std::atomic<int> sink = 0;
    forEachInParallel((bytes.size() + plainReadPiece - 1) / plainReadPiece, progress, [&](std::size_t piece) {
        const ByteView part = bytes.mid(piece * plainReadPiece, plainReadPiece);
        // A range equals itself, so the comparison runs to its end. The volatile hides that from the compiler.
        const std::uint8_t* volatile same = part.data();
        sink += std::memcmp(part.data(), same, part.size());
    });
}

/// `FILE [TYPE...]`: the file's bytes as raw values of each type; by default float32, int8 and float16.
Attributes statisticsProbe(const QStringList& arguments)
{
    const auto bytes = mapFile(arguments.value(0));
    if (!bytes)
        return {{"error", bytes.error().text()}};
    Attributes figures{{"bytes", bytes->size()},
                       {"cores", QThread::idealThreadCount()},
                       {"target", vectorTargetName(vectorTargets().front())},
                       {"read_gb_per_s", gigabytesPerSecond(bytes->size(), [&] { readPlainly(*bytes); })}};
    for (const ElementType type : {ElementType::Float32, ElementType::Int8, ElementType::Float16}) {
        if (arguments.size() > 1 && !arguments.contains(nameOf(type)))
            continue;
        const auto count = static_cast<std::int64_t>(bytes->size() * 8 / bitsOf(type));
        const TensorValues values = *TensorValues::of({type, {count}, count, *bytes});
        Progress progress;
        Statistics found;
        const double speed = gigabytesPerSecond(bytes->size(), [&] { found = *statisticsOf(values, progress); });
        figures.push_back({nameOf(type),
                           Attributes{{"gb_per_s", speed},
                                      {"min", found.min},
                                      {"max", found.max},
                                      {"mean", found.mean},
                                      {"std", found.deviation},
                                      {"zeros", found.zeros},
                                      {"nans", found.nans}}});
    }
    return figures;
}

} // namespace

TOMO_PROBE("statistics", statisticsProbe)

} // namespace tomo
