#include "core/formats/Formats.h"
#include "tests/benchmarks/probes/Probe.h"
#include "ui/canvas/GraphNavigator.h"
#include "ui/canvas/GraphView.h"
#include "ui/shell/Views.h"

#include <ctime>

namespace tomo {
namespace {

double canvasMilliseconds(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The median and the worst of the frames that follow each `move`.
std::pair<double, double> canvasFrames(Canvas& canvas, int count, const std::function<void(int)>& move)
{
    std::vector<double> times(count);
    for (int frame = 0; frame < count; ++frame) {
        times[frame] = canvasMilliseconds([&] {
            move(frame);
            canvas.repaint();
        });
    }
    std::sort(times.begin(), times.end());
    return {times[count / 2], times.back()};
}

/// MODEL [--expand-all]: CPU milliseconds, in a view of 1600x1000, for frames while panning and for frames painted
/// anew (as when zooming) at several zooms, and for closing and opening each of the first groups.
Attributes canvasProbe(const QStringList& arguments)
{
    const auto model = openModel(arguments.value(0));
    if (!model)
        return {{"error", model.error().text()}};
    Workspace workspace(*model);
    GraphView view(workspace);
    Canvas& canvas = view.canvas();
    if (arguments.contains("--expand-all"))
        view.expandAll();
    view.resize(1600, 1000);
    const double drawing = canvasMilliseconds([&] {
        view.show();
        waitUntilSettled(view);
    });
    const ScenePtr scene = canvas.scene();
    if (!scene || scene->boxes.empty())
        return {{"error", "There is nothing to draw."}};

    Value::List zooms;
    double slowestPan = 0;
    canvas.fit();
    for (const double zoom : {2.0, 1.0, 0.7, 0.5, 0.3, 0.1, 0.02, 0.003, canvas.viewport().zoom}) {
        const QPointF middle = scene->boxes[scene->boxes.size() * 11 / 20].rect.center();
        canvas.setViewport({QRectF(canvas.rect()).center() - middle * zoom, zoom});
        canvas.repaint();
        const auto pan =
            canvasFrames(canvas, 40, [&](int frame) { canvas.panBy(QPointF(7, 23) * (frame < 20 ? -1 : 1)); });
        const auto anew = canvasFrames(canvas, 7, [&](int) { canvas.zoomBy(1.001); });
        zooms.emplace_back(Attributes{{"zoom", zoom},
                                      {"pan_median_ms", pan.first},
                                      {"pan_worst_ms", pan.second},
                                      {"zoom_median_ms", anew.first}});
        slowestPan = std::max({slowestPan, pan.second, anew.second});
    }

    canvas.showStart();
    std::optional<double> slowestExpansion;
    int tried = 0;
    for (const Scene::Box& box : scene->boxes) {
        if (box.kind == Scene::Box::Kind::Unit || ++tried > 8)
            continue;
        for (const Fold fold : {Fold::Closed, Fold::Open}) {
            const double time = canvasMilliseconds([&] {
                view.navigator().setFold(box.id, fold);
                waitUntilSettled(view);
                canvas.repaint();
            });
            slowestExpansion = std::max(slowestExpansion.value_or(0), time);
        }
    }
    return {{"boxes", scene->boxes.size()}, {"edges", scene->edges.size()},  {"model_to_drawn_ms", drawing},
            {"pan_ms", slowestPan},         {"expand_ms", slowestExpansion}, {"zooms", zooms}};
}

} // namespace

TOMO_PROBE("canvas", canvasProbe)

} // namespace tomo
