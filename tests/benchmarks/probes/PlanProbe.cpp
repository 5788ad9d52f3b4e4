#include "core/formats/Formats.h"
#include "tests/benchmarks/probes/Probe.h"
#include "ui/plan/PlanView.h"
#include "ui/plan/TimelinePane.h"
#include "ui/shell/Views.h"

#include <QTabBar>
#include <ctime>

namespace tomo {
namespace {

/// MODEL: CPU milliseconds for a frame of the memory map and of the stream lanes, in a view of 1600x1000, while
/// panning at every zoom from the whole plan down to a few steps.
Attributes planProbe(const QStringList& arguments)
{
    const auto model = openModel(arguments.value(0));
    if (!model)
        return {{"error", model.error().text()}};
    Workspace workspace(*model);
    PlanView view(workspace);
    view.resize(1600, 1000);
    view.show();

    Value::List zooms;
    double slowest = 0;
    for (const char* name : {"memory", "streams"}) {
        view.findChild<QTabBar*>("pages")->setCurrentIndex(zooms.empty() ? 0 : 1);
        waitUntilSettled(view);
        auto* pane = view.findChild<TimelinePane*>(name);
        pane->fit();
        do {
            std::array<double, 21> frames{};
            for (double& frame : frames) {
                const std::clock_t start = std::clock();
                pane->panBy({-7, 0});
                pane->viewport()->repaint();
                frame = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            }
            std::ranges::sort(frames);
            const double median = frames[frames.size() / 2];
            slowest = std::max(slowest, median);
            zooms.emplace_back(Attributes{{"pane", name},
                                          {"steps_shown", pane->across().span},
                                          {"pan_median_ms", median},
                                          {"pan_worst_ms", frames.back()}});
            pane->zoom(4, 1);
        } while (pane->across().span > pane->across().narrowest);
    }
    return {{"pan_ms", slowest}, {"zooms", std::move(zooms)}};
}

} // namespace

TOMO_PROBE("plan", planProbe)

} // namespace tomo
