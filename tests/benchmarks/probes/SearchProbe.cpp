#include "core/analysis/Search.h"
#include "core/formats/Formats.h"
#include "tests/benchmarks/probes/Probe.h"

#include <QElapsedTimer>

namespace tomo {
namespace {

/// MODEL: milliseconds for the slowest of several kinds of query.
Attributes searchProbe(const QStringList& arguments)
{
    const auto model = openModel(arguments.value(0));
    if (!model)
        return {{"error", model.error().text()}};
    double slowest = 0;
    for (const char* query : {"t", "block123/attn", "\\d7/mlp|t99$", "1x8x16", "type:FULLY dtype:float32 macs>1k"}) {
        Progress progress;
        QElapsedTimer timer;
        timer.start();
        if (const auto hits = search(**model, query, progress); !hits)
            return {{"error", hits.error().text()}};
        slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return {{"search_ms", slowest}};
}

} // namespace

TOMO_PROBE("search", searchProbe)

} // namespace tomo
