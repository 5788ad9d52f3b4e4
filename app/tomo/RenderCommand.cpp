#include "app/tomo/RenderCommand.h"

#include "core/analysis/Colourings.h"
#include "core/analysis/numbers/UserNumbers.h"
#include "core/commands/RunFlags.h"
#include "core/drawing/Picture.h"
#include "core/names/Called.h"
#include "ui/shell/Views.h"
#include "ui/theme/Look.h"

namespace tomo {
namespace {

Result<Focus> focusToRender(const Invocation& invocation, const Model& model, GraphId graph)
{
    static const QHash<QString, Focus::Kind> kinds = {{"--around", Focus::Kind::Neighbourhood},
                                                      {"--upstream", Focus::Kind::Upstream},
                                                      {"--downstream", Focus::Kind::Downstream},
                                                      {"--between", Focus::Kind::Between}};
    Focus focus;
    for (const Invocation::Given& option : invocation.options()) {
        if (!kinds.contains(option.name))
            continue;
        if (!focus.items.empty() && focus.kind != kinds[option.name])
            return failure(
                Text::tr("Only one of --around, --upstream, --downstream and --between can be used at a time."));
        focus.kind = kinds[option.name];
        for (const QString& name : option.values) {
            const auto item = itemCalled(model, name, graph);
            if (!item)
                return failure(item.error());
            focus.items.push_back(*item);
        }
    }
    if (invocation.has("--depth") && !invocation.has("--around"))
        return failure(Text::tr("--depth needs --around."));
    if (const auto depth = invocation.value("--depth")) {
        focus.depth = depth->toInt();
        if (focus.depth < 1)
            return failure(Text::tr("--depth needs a whole number from 1 up, and not %1.").arg(*depth));
    }
    return focus;
}

/// The figures that the flags bring, by the name that --colour-by takes.
Result<std::vector<std::pair<QString, Colouring>>> loadOverlays(Invocation& invocation, const ModelPtr& model,
                                                                RunResults& runs)
{
    std::vector<std::pair<QString, Colouring>> overlays;
    if (const auto path = invocation.value("--profile")) {
        const auto timing = readTiming(model, *path, invocation.progress());
        if (!timing)
            return failure(timing.error());
        invocation.tell((*timing)->summary());
        runs.setTiming(*timing);
        overlays.emplace_back("time", (*timing)->colouring());
    }
    if (invocation.has("--reference")) {
        const auto accuracy = accuracyOf(invocation, model);
        if (!accuracy)
            return failure(accuracy.error());
        runs.setAccuracy(*accuracy);
        overlays.emplace_back("error", (*accuracy)->colouring());
    }
    if (const auto path = invocation.value("--numbers")) {
        const auto numbers = readUserNumbers(*path, *model);
        if (!numbers)
            return failure(numbers.error());
        invocation.tell(numbers->notes);
        for (const Colouring& column : numbers->columns)
            overlays.emplace_back(column.title, column);
    }
    return overlays;
}

Result<double> renderGraph(Invocation& invocation, const ModelPtr& model, const QString& path)
{
    const auto graph = invocation.graph(*model);
    const auto focus = graph.and_then([&](GraphId id) { return focusToRender(invocation, *model, id); });
    if (!focus)
        return failure(focus.error());
    if (model->graphs.empty())
        return failure(Text::tr("This file holds no graph to draw."));
    const GraphId shown = focus->items.empty() ? *graph : graphOf(*model, focus->items.front());
    using Level = SceneRequest::Level;
    Marks marks(buildScene({.model = model,
                            .graph = shown == GraphId::None ? firstGraphOf(*model) : shown,
                            .options = {.showsPlumbing = invocation.has("--plumbing"),
                                        .showsLayoutOperators = !invocation.has("--hide-layout"),
                                        .showsSharedEdges = invocation.has("--shared-edges")},
                            .focus = *focus,
                            .assumptions = invocation.assumptions(),
                            .isHorizontal = invocation.has("--horizontal"),
                            .level = invocation.has("--expand-all") ? Level::Unfolded
                                : invocation.has("--overview")      ? Level::Overview
                                                                    : Level::Opening},
                           invocation.progress()));
    if (!marks.scene())
        return cancelled();
    if (marks.scene()->boxes.empty())
        invocation.tell(Text::tr("This graph has no nodes to show."));
    RunResults runs(model);
    const auto overlays = loadOverlays(invocation, model, runs);
    if (!overlays)
        return failure(overlays.error());
    const QString id =
        invocation.value("--colour-by").value_or(overlays->empty() ? "category" : overlays->front().first);
    QStringList ids;
    for (const auto& [name, colouring] : *overlays) {
        if (ids.emplace_back(name) == id)
            marks.setColouring(std::make_shared<const Colouring>(colouring));
    }
    if (id != "category" && !marks.colouring()) {
        ids.prepend("category");
        std::optional<Measure> chosen;
        for (const Measure measure : measuresOf(*model))
            chosen = ids.emplace_back(idOf(measure)) == id ? measure : chosen;
        if (!chosen)
            return failure(
                Text::tr("This model cannot be coloured by %1. The choices are: %2.").arg(id, ids.join(", ")));
        marks.setColouring(makeColouring(*model, *chosen, invocation.progress(), invocation.assumptions()));
    }
    return writeScene(path, invocation.exportSource().get(), marks, Theme::current(), invocation.progress());
}

Result<double> renderView(Invocation& invocation, const ModelPtr& model, const QString& name, const QString& path)
{
    Workspace workspace(model);
    if (const auto overlays = loadOverlays(invocation, model, workspace.runs()); !overlays)
        return failure(overlays.error());
    const std::optional<View> kind = viewNamed(name);
    if (!kind)
        return failure(Text::tr("There is no view named %1. The views are: %2.").arg(name, viewNames().join(", ")));
    if ((kind == View::Compare) != (invocation.models().size() == 2))
        return failure(Text::tr("The view diff needs two models, and every other view needs one."));
    const std::unique_ptr<ModelView> view(createView(*kind, workspace));
    if (kind == View::Compare) {
        const auto other = invocation.open(invocation.models().last());
        if (!other)
            return failure(other.error());
        view->compareWith(*other);
    }
    if (invocation.has("--expand-all"))
        view->expandAll();
    view->resize(1400, 900);
    view->show();
    waitUntilSettled(*view);
    return writePicture(
        path, invocation.exportSource().get(), view->size(),
        [&](QPainter& painter, double, bool) { view->render(&painter); }, invocation.progress());
}

Result<Outcome> runRender(Invocation& invocation)
{
    applyTheme(invocation.has("--dark") ? Theme::dark() : Theme::light());
    const QString path = invocation.value("--output").value_or(QString());
    const QString view = invocation.value("--view").value_or("graph");
    const auto scale = invocation.open().and_then([&](const ModelPtr& model) {
        return view == "graph" && invocation.models().size() == 1 ? renderGraph(invocation, model, path)
                                                                  : renderView(invocation, model, view, path);
    });
    if (scale && *scale < 1)
        invocation.tell(reductionNote(*scale));
    return scale.map([](double) { return Outcome::Done; });
}

} // namespace

Command renderCommand()
{
    Command command{
        .name = "render",
        .help = Text::tr("Draw the graph, or another view, as .svg, .png or .pdf"),
        .maxModels = 2,
        .writesFile = true,
        .paints = true,
        .options = {{"--view", {"NAME"}, Text::tr("The view to draw: %1").arg(viewNames().join(", "))},
                    {"--expand-all", {}, Text::tr("Draw every node, however many there are")},
                    {"--overview", {}, Text::tr("Fold groups and repeats even in a small graph")},
                    {"--horizontal", {}, Text::tr("Flow from left to right")},
                    {"--colour-by",
                     {"WHAT"},
                     "category, parameters, macs, output-bytes, backend, stream, scale, zero-point, time, error"},
                    {"--profile", {"PATH"}, Text::tr("A profile, to colour by time")},
                    {"--numbers", {"FILE.csv"}, Text::tr("Your own numbers, to colour by the heading of a column")},
                    {"--around", {"NODE"}, Text::tr("Only the neighbourhood of a node")},
                    {"--depth", {"STEPS"}, Text::tr("How far the neighbourhood reaches")},
                    {"--upstream", {"NODE"}, Text::tr("Only what a node depends on")},
                    {"--downstream", {"NODE"}, Text::tr("Only what depends on a node")},
                    {"--between", {"NODE", "NODE"}, Text::tr("Only the paths between two nodes")},
                    {"--hide-layout", {}, Text::tr("Leave out casts, reshapes and other layout-only operators")},
                    {"--shared-edges", {}, Text::tr("Draw the edges of widely shared values")},
                    {"--plumbing", {}, Text::tr("Draw the nodes that only forward values or order other nodes")},
                    {"--dark", {}, Text::tr("Use the dark theme")}},
        .run = runRender};
    std::ranges::move(accuracyOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace tomo
