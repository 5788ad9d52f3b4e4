#include "core/layout/Columns.h"
#include "tests/support/Drawing.h"
#include "tests/support/Test.h"

#include <random>

namespace tomo {
namespace {

Drawing drawn(const LayoutGraph& graph)
{
    const Layout layout = layOut(graph, {});
    Drawing drawing{layout.nodes};
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
        if (const auto& ends = graph.edges[edge]; ends.from != ends.to)
            drawing.lines.push_back(
                {std::min(ends.from, ends.to), std::max(ends.from, ends.to), flattened(layout.edges[edge])});
    }
    return drawing;
}

LayoutGraph randomGraph(std::mt19937& random, bool hasCycles)
{
    LayoutGraph graph;
    const auto count = static_cast<std::uint32_t>(1 + random() % 24);
    for (std::uint32_t node = 0; node < count; ++node)
        graph.nodes.push_back({40.0 + random() % 200, 20.0 + random() % 90, LayoutGraph::Pin::None, random() % 4 == 0});
    for (auto edges = random() % (2 * count); edges > 0; --edges) {
        const auto a = static_cast<std::uint32_t>(random() % count);
        const auto b = static_cast<std::uint32_t>(random() % count);
        graph.edges.push_back({hasCycles ? a : std::min(a, b), hasCycles ? b : std::max(a, b)});
    }
    return graph;
}

/// A chain down and up again, in which each node of the first half also feeds its mirror image.
LayoutGraph nestedSkips(std::uint32_t depth)
{
    LayoutGraph graph{std::vector<LayoutGraph::Box>(2 * depth, {100, 30})};
    for (std::uint32_t node = 1; node < 2 * depth; ++node) {
        graph.edges.push_back({node - 1, node});
        if (node > depth)
            graph.edges.push_back({2 * depth - 1 - node, node});
    }
    return graph;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOverlapsAndEdgesMeetOnlyTheirEnds()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 120; ++round) {
            const Drawing drawing = drawn(randomGraph(random, round % 2));
            QCOMPARE(drawing.overlaps(), 0);
            QCOMPARE(drawing.linesThroughBoxes(), 0);
            for (const Drawing::Line& line : drawing.lines) {
                QVERIFY(drawing.boxes[line.from].adjusted(0, 0, 0, 0.01).contains(line.points.front()));
                QVERIFY(drawing.boxes[line.to].adjusted(0, -0.01, 0, 0).contains(line.points.back()));
                QVERIFY(line.points.front().y() < line.points.back().y());
            }
        }
    }

    void siftingNeverAddsCrossings()
    {
        std::mt19937 random(11);
        for (int round = 0; round < 200; ++round) {
            const layout::Columns columns = layout::columnsOf(randomGraph(random, false));
            layout::Order order(columns.columns.size());
            std::iota(order.begin(), order.end(), 0);
            std::shuffle(order.begin(), order.end(), random);
            const std::uint64_t before = layout::countCrossings(columns, order);
            layout::siftColumns(columns, order, round % 2);
            QVERIFY(layout::countCrossings(columns, order) <= before);
        }
    }

    void theMainPathIsStraightAndSkipsDoNotCross()
    {
        const Drawing drawing = drawn(nestedSkips(20));
        QCOMPARE(drawing.crossings(), 0);
        for (const QRectF& box : drawing.boxes)
            QCOMPARE(box.x(), drawing.boxes.front().x());
    }

    void aCrossingThatCannotBeAvoidedIsCounted()
    {
        QCOMPARE(drawn({std::vector<LayoutGraph::Box>(4, {100, 30}), {{0, 2}, {0, 3}, {1, 2}, {1, 3}}}).crossings(), 1);
    }

    void aLongEdgeCostsOneColumn()
    {
        const layout::Columns columns = layout::columnsOf(nestedSkips(5000));
        QVERIFY(columns.columns.size() <= 15000);
        QCOMPARE(layout::countCrossings(columns, layout::orderColumns(columns, {})), 0);
    }

    void aCancelledLayoutIsEmpty()
    {
        Progress progress;
        progress.cancel();
        QVERIFY(layOut(nestedSkips(5), progress).nodes.empty());
    }
};

TOMO_TEST(LayoutTest)

} // namespace tomo

#include "LayoutTest.moc"
