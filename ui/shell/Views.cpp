#include "ui/shell/Views.h"

#include "core/jobs/Job.h"
#include "ui/backends/BackendsView.h"
#include "ui/canvas/GraphView.h"
#include "ui/costs/CostsView.h"
#include "ui/diff/DiffView.h"
#include "ui/hex/HexView.h"
#include "ui/origins/OriginsView.h"
#include "ui/partitions/PartitionsView.h"
#include "ui/plan/PlanView.h"
#include "ui/runs/RunsView.h"
#include "ui/weights/WeightsView.h"

namespace tomo {
namespace {

template <typename Page>
ModelView* makeView(Workspace& workspace)
{
    return new Page(workspace);
}

/// In the order of View.
std::vector<ViewKind> viewKinds()
{
    return {
        {"graph", Text::tr("Graph"), "graph", makeView<GraphView>},
        {"partitions", Text::tr("Partitions"), "partitions", makeView<PartitionsView>},
        {"plan", Text::tr("Plan"), "plan", makeView<PlanView>},
        {"origins", Text::tr("Origins"), "origins", makeView<OriginsView>},
        {"weights", Text::tr("Weights"), "weights", makeView<WeightsView>},
        {"hex", Text::tr("Hex"), "hex", makeView<HexView>},
        {"costs", Text::tr("Costs"), "costs", makeView<CostsView>},
        {"backends", Text::tr("Backends"), "backends", makeView<BackendsView>},
        {"numbers", Text::tr("Runs"), "numbers", makeView<RunsView>},
        {"diff", Text::tr("Compare"), "diff", makeView<DiffView>},
    };
}

} // namespace

std::vector<View> allViews()
{
    std::vector<View> views(viewKinds().size());
    for (std::size_t index = 0; index < views.size(); ++index)
        views[index] = static_cast<View>(index);
    return views;
}

ViewKind viewKind(View view)
{
    return viewKinds()[qToUnderlying(view)];
}

QStringList viewNames()
{
    QStringList names;
    for (const ViewKind& kind : viewKinds())
        names.append(kind.name);
    return names;
}

std::optional<View> viewNamed(const QString& name)
{
    const qsizetype index = viewNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<View>(index));
}

ModelView* createView(View view, Workspace& workspace)
{
    return viewKind(view).create(workspace);
}

void waitUntilSettled(QWidget& root)
{
    // A finished job may post an event that starts the next one, so one quiet turn proves nothing.
    for (int quietTurns = 0; quietTurns < 3;) {
        const bool busy = std::ranges::any_of(root.findChildren<Job*>(), &Job::isRunning);
        QCoreApplication::processEvents(busy ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        quietTurns = busy ? 0 : quietTurns + 1;
    }
}

} // namespace tomo
