#include "core/drawing/Scene.h"
#include "core/export/WriteFile.h"
#include "core/text/Json.h"
#include "tests/benchmarks/probes/Probe.h"
#include "tests/support/Drawing.h"
#include "tests/support/Fixtures.h"

#include <QFileInfo>
#include <QProcess>
#include <ctime>

namespace tomo {
namespace {

constexpr double pointsPerInch = 72;

Drawing unfoldedDrawing(const ModelPtr& model, GraphId graph, bool showsSharedEdges)
{
    Progress progress;
    const ScenePtr scene = buildScene({.model = model,
                                       .graph = graph,
                                       .options = {.showsSharedEdges = showsSharedEdges},
                                       .level = SceneRequest::Level::Unfolded},
                                      progress);
    Drawing drawing;
    for (const Scene::Box& box : scene->boxes)
        drawing.boxes.push_back(box.rect);
    for (const Scene::Edge& edge : scene->edges) {
        const Flow::Link& link = scene->flow().links[edge.link];
        drawing.lines.push_back({scene->boxOfUnit[link.from], scene->boxOfUnit[link.to], flattened(edge.route)});
    }
    return drawing;
}

QByteArray dotSourceOf(const Drawing& drawing)
{
    QString source = "digraph{node[shape=box,fixedsize=true,label=\"\"];edge[dir=none];\n";
    for (std::size_t box = 0; box < drawing.boxes.size(); ++box) {
        const QSizeF inches = drawing.boxes[box].size() / pointsPerInch;
        source += QString("%1[width=%2,height=%3];\n").arg(box).arg(inches.width()).arg(inches.height());
    }
    for (const Drawing::Line& line : drawing.lines)
        source += QString("%1->%2;\n").arg(line.from).arg(line.to);
    return source.toUtf8() + "}\n";
}

Value jsonOf(const Drawing& drawing)
{
    Value::List nodes;
    Value::List edges;
    for (const QRectF& box : drawing.boxes)
        nodes.emplace_back(Attributes{{"width", box.width()}, {"height", box.height()}});
    for (const Drawing::Line& line : drawing.lines)
        edges.emplace_back(Value::List{line.from, line.to});
    return Attributes{{"nodes", nodes}, {"edges", edges}};
}

std::optional<Drawing> drawnByDot(const Drawing& ours)
{
    QProcess dot;
    dot.start("dot", {"-Tplain"});
    dot.write(dotSourceOf(ours));
    dot.closeWriteChannel();
    if (!dot.waitForFinished(300'000) || dot.exitCode() != 0)
        return std::nullopt;
    Drawing drawing{std::vector<QRectF>(ours.boxes.size())};
    for (const QByteArray& line : dot.readAllStandardOutput().replace("\\\n", "").split('\n')) {
        const QByteArrayList words = line.split(' ');
        const auto point = [&](qsizetype at) {
            return QPointF(words[at].toDouble(), words[at + 1].toDouble()) * pointsPerInch;
        };
        if (words[0] == "node")
            drawing.boxes[words[1].toUInt()] = {point(2) - point(4) / 2, point(2) + point(4) / 2};
        if (words[0] != "edge")
            continue;
        QPolygonF points{point(4)};
        for (qsizetype at = 4; at + 6 < 4 + 2 * words[3].toInt(); at += 6) {
            for (int step = 1; step <= 12; ++step) {
                const double t = step / 12.0;
                const double s = 1 - t;
                points.append(s * s * s * point(at) + 3 * s * s * t * point(at + 2) + 3 * s * t * t * point(at + 4)
                              + t * t * t * point(at + 6));
            }
        }
        drawing.lines.push_back({words[1].toUInt(), words[2].toUInt(), points});
    }
    return drawing;
}

/// MODEL [STEM] [--shared-edges]: the time of the layout alone, for the main graph with every node. STEM.dot and
/// STEM.json get the same nodes, sizes and edges, for other programs.
Attributes layoutProbe(const QStringList& arguments)
{
    const auto model = openModel(arguments.value(0));
    if (!model)
        return {{"error", model.error().text()}};
    const Drawing drawing = unfoldedDrawing(*model, GraphId{0}, arguments.contains("--shared-edges"));
    LayoutGraph graph;
    for (const QRectF& box : drawing.boxes)
        graph.nodes.push_back({box.width(), box.height()});
    for (const Drawing::Line& line : drawing.lines)
        graph.edges.push_back({static_cast<std::uint32_t>(line.from), static_cast<std::uint32_t>(line.to)});
    const std::clock_t start = std::clock();
    const Layout layout = layOut(graph, {});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (const QString stem = arguments.value(1); !stem.isEmpty() && !stem.startsWith("--")) {
        const auto written = writeFile(stem + ".dot", dotSourceOf(drawing), nullptr).and_then([&] {
            return writeFile(stem + ".json", toJson(jsonOf(drawing)), nullptr);
        });
        if (!written)
            return {{"error", written.error().text()}};
    }
    return {{"nodes", layout.nodes.size()}, {"edges", layout.edges.size()}, {"cpu_seconds", seconds}};
}

/// [--shared-edges]: the corpus's twenty largest graphs, as we and as dot draw them.
Attributes layoutQualityProbe(const QStringList& arguments)
{
    struct Entry {
        QString name;
        ModelPtr model;
        GraphId graph;
        std::size_t size;
    };
    std::vector<Entry> entries;
    for (const CorpusModel& file : corpusModels()) {
        const auto model = openModel(file.path, file.key);
        for (std::size_t index = 0; model && index < (*model)->graphs.size(); ++index) {
            const auto graph = static_cast<GraphId>(index);
            entries.push_back({QFileInfo(file.path).fileName(), *model, graph, flowOf(**model, graph).units.size()});
        }
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::size);
    entries.resize(std::min<std::size_t>(entries.size(), 20));
    Value::List rows;
    std::map<QString, int> totals;
    for (const Entry& entry : entries) {
        const Drawing ours = unfoldedDrawing(entry.model, entry.graph, arguments.contains("--shared-edges"));
        const auto dots = drawnByDot(ours);
        if (!dots)
            return {{"error", "dot did not draw " + entry.name}};
        Attributes row{{"file", entry.name},
                       {"graph", indexOf(entry.graph)},
                       {"nodes", ours.boxes.size()},
                       {"edges", ours.lines.size()}};
        for (const auto& [prefix, drawing] : {std::pair(QString(), &ours), std::pair(QString("dot_"), &*dots)}) {
            for (const auto& [key, count] : {std::pair("overlaps", drawing->overlaps()),
                                             std::pair("edges_through_nodes", drawing->linesThroughBoxes()),
                                             std::pair("crossings", drawing->crossings())}) {
                row.push_back({prefix + key, count});
                totals[prefix + key] += count;
            }
        }
        rows.emplace_back(std::move(row));
    }
    Attributes figures{{"graphs", rows}};
    for (const auto& [key, total] : totals)
        figures.push_back({key, total});
    return figures;
}

} // namespace

TOMO_PROBE("layout", layoutProbe)
TOMO_PROBE("layout-quality", layoutQualityProbe)

} // namespace tomo
