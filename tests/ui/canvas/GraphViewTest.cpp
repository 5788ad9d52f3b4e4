#include "ui/canvas/GraphView.h"

#include "core/model/Lookup.h"
#include "tests/support/Drawing.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Network.h"
#include "tests/support/Test.h"
#include "ui/canvas/ColourBox.h"
#include "ui/canvas/GraphNavigator.h"
#include "ui/canvas/Minimap.h"
#include "ui/shell/Views.h"

#include "core/drawing/OperatorText.h"
#include "tests/support/Cases.h"
#include "tests/support/Sketch.h"
#include <QSvgRenderer>
#include <random>

namespace tomo {

/// A shown view of a model, and a user's hands on it.
struct ShownGraph {
    explicit ShownGraph(const ModelPtr& model)
        : workspace(model)
    {
        view.resize(900, 700);
        view.show();
        view.activateWindow();
        canvas.setFocus();
        waitUntilSettled(view);
    }

    const Scene& scene() const { return *canvas.scene(); }
    NodeId node(const QString& name) const { return findNode(*workspace.model(), name).value(); }
    QString selected() { return workspace.model()->nameOf(workspace.selection().current()); }
    QRectF rectOf(std::uint32_t box) const { return canvas.viewport().toDevice(scene().boxes[box].rect); }
    QRectF rectOf(const QString& name) const { return rectOf(scene().boxOf(node(name))); }
    void select(const QString& name)
    {
        workspace.selection().select(node(name));
        waitUntilSettled(view);
    }
    void click(QPointF point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&canvas, Qt::LeftButton, modifiers, point.toPoint());
        waitUntilSettled(view);
    }
    void press(std::uint32_t box, CardPart::Kind button)
    {
        click(canvas.viewport().toDevice(buttonRect(scene().boxes[box].rect, button).center()));
    }
    void type(Qt::Key key)
    {
        QTest::keyClick(&canvas, key);
        waitUntilSettled(view);
    }

    Workspace workspace;
    GraphView view{workspace};
    Canvas& canvas = view.canvas();
};

Drawing geometryOf(const Scene& scene)
{
    Drawing drawing;
    for (const Scene::Box& box : scene.boxes)
        drawing.boxes.push_back(box.kind == Scene::Box::Kind::Frame ? QRectF(-9, -9, 0, 0) : box.rect);
    for (const Scene::Edge& edge : scene.edges)
        drawing.lines.push_back({Scene::none, Scene::none, flattened(edge.route)});
    return drawing;
}

class GraphViewTest : public QObject {
    Q_OBJECT

private slots:
    void aWeightsDequantizeAndARoundTripFoldIntoTheirReader()
    {
        Sketch sketch;
        const TensorId codes = sketch.apply("quantize", "q", {sketch.input("x", {4})}, {4});
        sketch.apply("sub", "difference",
                     {sketch.apply("dequantize", "dq", {codes}, {4}),
                      sketch.apply("dequantize", "dw", {sketch.weight("w", {4})}, {4})},
                     {4});
        ShownGraph shown(sketch.finish());
        QCOMPARE(shown.scene().boxes.size(), 3U);
        const Card card = cardOf(shown.scene(), shown.scene().boxOf(shown.node("difference")));
        QCOMPARE(card.rows.at(0).value, "Q/DQ");
        QVERIFY(card.rows.at(1).item == Item(WeightId{0}));
        shown.view.findChild<QAction*>("plumbing")->trigger();
        waitUntilSettled(shown.view);
        QCOMPARE(shown.scene().boxes.size(), 6U);
    }

    void theOrderOfOperandsShows()
    {
        const ShownGraph shown(testing::caseFile("input_order.onnx").read());
        QStringList badges;
        QStringList marks;
        for (std::uint32_t box = 0; box < shown.scene().boxes.size(); ++box)
            badges.append(cardOf(shown.scene(), box).badge);
        for (const Scene::Edge& edge : shown.scene().edges)
            marks.append(operandMark(shown.scene(), edge));
        QVERIFY2(badges.contains("1 − y") && badges.contains("x − 1"), qPrintable(badges.join('|')));
        QVERIFY(marks.contains("x") && marks.contains("y"));
    }

    void whatOnlyABranchReadsHasAnEdge()
    {
        const ShownGraph shown(testing::caseFile("if_reads_inputs.onnx").read());
        const Flow& flow = shown.scene().flow();
        QVERIFY(flow.firstOperator > 1);
        for (std::uint32_t input = 0; input < flow.firstOperator; ++input)
            QVERIFY(std::ranges::count(flow.links, input, &Flow::Link::from) > 0);
        const QString branches = describeBox(shown.scene(), shown.scene().boxOfUnit[flow.links.back().from]);
        QVERIFY2(branches.contains("then: ") && branches.contains("else: "), qPrintable(branches));
    }

    void aBandOrSelectAllPicksSeveralNodes()
    {
        ShownGraph shown(Network::ofBlocks(2, false).finish());
        const std::uint32_t first = shown.scene().flow().firstOperator;
        const QRectF band = (shown.rectOf(first) | shown.rectOf(first + 1)).adjusted(-4, -4, 4, 4);
        QTest::mousePress(&shown.canvas, Qt::LeftButton, Qt::ShiftModifier, band.topLeft().toPoint());
        QMouseEvent drag(QEvent::MouseMove, band.bottomRight(), {}, Qt::NoButton, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&shown.canvas, &drag);
        QTest::mouseRelease(&shown.canvas, Qt::LeftButton, Qt::ShiftModifier, band.bottomRight().toPoint());
        QCOMPARE(shown.workspace.selection().nodes().size(), 2U);
        shown.view.findChild<QAction*>("select-all")->trigger();
        QCOMPARE(shown.workspace.selection().nodes().size(), 12U);
    }

    void theMinimapCoversNoPartOfTheCanvas()
    {
        const ShownGraph shown(Network::ofBlocks(20, false).finish());
        const auto* minimap = shown.view.findChild<Minimap*>();
        QVERIFY(minimap->isVisible() && minimap->parent() == shown.canvas.parent());
        QVERIFY(!minimap->geometry().intersects(shown.canvas.geometry()));
    }

    void aSmallModelOpensUnfoldedAtItsInput()
    {
        ShownGraph shown(Network::ofBlocks(10, true).finish());
        QCOMPARE(shown.scene().boxes.size(), 63);
        QCOMPARE(shown.canvas.viewport().zoom, 1);
        QVERIFY(QRectF(shown.canvas.rect()).contains(shown.rectOf(0)));
        const Card masked = cardOf(shown.scene(), shown.scene().boxOf(shown.node("model/block3/mix/mask")));
        QCOMPARE(masked.rows.back().name, "← mask");
    }

    void clicksAndArrowsSelect()
    {
        ShownGraph shown(Network::ofBlocks(10, false).finish());
        shown.click(shown.rectOf("n1").center());
        QCOMPARE(shown.selected(), "n1");
        shown.click(shown.rectOf("n3").topLeft() + QPointF(9, 9), Qt::ControlModifier);
        QCOMPARE(shown.workspace.selection().nodes().size(), 2);
        shown.click(QPointF(shown.rectOf("n2").center().x(), shown.rectOf("n2").top() - 10));
        QCOMPARE(shown.workspace.selection().current(), Item(shown.workspace.model()->nodes[1].outputs()[0].tensor));
        for (int step = 0; step < 20; ++step)
            shown.type(Qt::Key_Down);
        QCOMPARE(shown.selected(), "n21");
        QVERIFY(QRectF(shown.canvas.rect()).contains(shown.rectOf("n21")));
        shown.type(Qt::Key_Up);
        QCOMPARE(shown.selected(), "n20");
    }

    void zoomKeepsThePointUnderTheCursorAndDraggingPans()
    {
        ShownGraph shown(Network::ofBlocks(10, false).finish());
        const QPointF cursor = shown.rectOf("n2").topLeft();
        QWheelEvent wheel(cursor, cursor, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&shown.canvas, &wheel);
        QVERIFY(shown.canvas.viewport().zoom > 1.5);
        QVERIFY((shown.rectOf("n2").topLeft() - cursor).manhattanLength() <= 1);

        const QPointF before = shown.canvas.viewport().offset;
        QTest::mousePress(&shown.canvas, Qt::LeftButton, {}, {100, 400});
        QTest::mouseMove(&shown.canvas, {130, 300});
        QTest::mouseRelease(&shown.canvas, Qt::LeftButton, {}, {130, 300});
        QCOMPARE(shown.canvas.viewport().offset, before + QPointF(30, -100));

        auto* minimap = shown.view.findChild<Minimap*>();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() / 2, minimap->height() - 8});
        QVERIFY(shown.rectOf("n59").intersects(shown.canvas.rect()));
        shown.type(Qt::Key_0);
        QVERIFY(QRectF(shown.canvas.rect()).contains(shown.rectOf("n0").united(shown.rectOf("n59"))));
    }

    void aRepeatStepsAndFoldsInPlace()
    {
        ShownGraph shown(Network::ofBlocks(200, false).finish());
        QCOMPARE(shown.scene().boxes.size(), 10);
        const std::uint32_t frame = shown.scene().frames.front();
        QCOMPARE(cardOf(shown.scene(), frame).badge, "× 200");
        shown.click(shown.rectOf("n1").center());
        shown.press(frame, CardPart::Kind::Next);
        QCOMPARE(shown.selected(), "n7");
        shown.type(Qt::Key_BracketLeft);
        shown.type(Qt::Key_BracketLeft);
        QCOMPARE(shown.selected(), "n1195");

        const QPointF corner = shown.rectOf(frame).topLeft();
        shown.press(frame, CardPart::Kind::Toggle);
        QCOMPARE(shown.scene().boxes.size(), 4);
        QVERIFY((shown.rectOf(frame).topLeft() - corner).manhattanLength() <= 1);
        shown.type(Qt::Key_Return);
        QCOMPARE(shown.scene().boxes.size(), 10);
        shown.type(Qt::Key_E);
        QCOMPARE(shown.scene().boxes.size(), 1203);
    }

    void theSelectionAndHitsReachIntoFoldedGroups()
    {
        ShownGraph shown(Network::ofBlocks(200, true).finish());
        shown.workspace.overlays().setHits({NodeId{600}, NodeId{700}});
        QCOMPARE(shown.canvas.marks().hits().size(), 1);
        QCOMPARE(shown.canvas.marks().hits()[0], std::pair(shown.scene().frames[0], 2U));
        shown.select("model/block77/mix/dense");
        QCOMPARE(cardOf(shown.scene(), shown.canvas.currentBox()).title, "MatMul");
        QVERIFY(QRectF(shown.canvas.rect()).contains(shown.rectOf(shown.canvas.currentBox())));
    }

    void theOddInstanceIsOneKeyAway()
    {
        Network network = Network::ofBlocks(200, false);
        network.model.change(NodeId(6 * 150 + 4), [&](NodeSpec& spec) { spec.type = "Sigmoid"; });
        ShownGraph shown(network.finish());
        QVERIFY(describeBox(shown.scene(), shown.scene().frames[0]).contains("Instance 151 differs"));
        shown.type(Qt::Key_X);
        QVERIFY(describeBox(shown.scene(), shown.canvas.currentBox()).contains("Sigmoid here"));
    }

    void groupsSumUpAHeatMap()
    {
        ShownGraph shown(Network::ofBlocks(200, false).finish());
        auto* colours = shown.view.findChild<ColourBox*>();
        shown.workspace.overlays().setColouring(
            std::make_shared<Colouring>(Colouring{"Time", std::vector<double>(1200, 0.5)}));
        QCOMPARE(colours->currentText(), "Time");
        QCOMPARE(shown.canvas.marks().valueText(shown.scene().frames[0]), "Σ 600");
        colours->setCurrentIndex(colours->findData("output-bytes"));
        waitUntilSettled(shown.view);
        QVERIFY(shown.canvas.marks().colouring()->isBytes);
        QTest::keyClick(colours, Qt::Key_Home);
        QVERIFY(!shown.canvas.marks().colouring());
    }

    void aSubgraphIsEnteredAndLeft()
    {
        Network network;
        const TensorId call = network.add("While", {network.input("x")}, "loop");
        network.changeProducer(call, [&](NodeSpec& node) { node.subgraphs = {network.beginGraph("<b>body")}; });
        network.add("Relu", {network.input("y")}, "inner");
        ShownGraph shown(network.finish());
        shown.canvas.panBy({20, 30});
        const QRectF place = shown.rectOf("loop");
        shown.select("loop");
        shown.type(Qt::Key_Return);
        QCOMPARE(shown.scene().flow().graph, GraphId{1});
        shown.type(Qt::Key_Backspace);
        QCOMPARE(shown.rectOf("loop"), place);
        shown.select("inner");
        QCOMPARE(shown.view.navigator().trail(), std::vector{GraphId{0}});
    }

    void focusNarrowsTheGraphUntilEscape()
    {
        ShownGraph shown(Network::ofBlocks(10, false).finish());
        shown.select("n2");
        shown.type(Qt::Key_U);
        QCOMPARE(shown.scene().boxes.size(), 4);
        shown.type(Qt::Key_Escape);
        QCOMPARE(shown.scene().boxes.size(), 63);
        shown.type(Qt::Key_H);
        QVERIFY(shown.rectOf("n3").left() > shown.rectOf("n2").right());
    }

    void thePlaceSurvivesANewRevision()
    {
        Network network = Network::ofBlocks(10, false);
        ShownGraph shown(network.finish());
        shown.select("n40");
        const QRectF place = shown.rectOf("n40");
        network.model.change(NodeId{2}, [&](NodeSpec& node) { node.inputs.push_back({network.literal("1")}); });
        shown.workspace.document().reset(network.finish());
        waitUntilSettled(shown.view);
        QCOMPARE(&shown.scene().model(), shown.workspace.model().get());
        QCOMPARE(shown.rectOf("n40"), place);
    }

    void picturesAreWrittenWhateverTheNames()
    {
        Network network;
        network.output(network.add("<&\x01>", {network.input("输入")}));
        ShownGraph shown(network.finish());
        const QTemporaryDir folder;
        const QSignalSpy failures(&shown.workspace, &Workspace::failed);
        const auto written = [&](const QString& name, bool isWhole) {
            shown.view.exportPicture(folder.filePath(name), isWhole);
            waitUntilSettled(shown.view);
            QFile file(folder.filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray svg = written("a.svg", true);
        QVERIFY(QSvgRenderer(svg).isValid() && svg.contains("输入") && svg.contains("&lt;&amp;"));
        QCOMPARE(QImage::fromData(written("a.png", false)).size(), shown.canvas.size());
        QVERIFY(written("a.pdf", true).startsWith("%PDF"));
        QVERIFY(written("a.bmp", true).isEmpty());
        QCOMPARE(failures.size(), 1);
    }

    void anyFoldingOfAnyGraphKeepsBoxesApart()
    {
        std::mt19937 random(5);
        Progress progress;
        for (int round = 0; round < 30; ++round) {
            Network network = Network::ofBlocks(5, round % 2);
            for (int extra = 0; extra < round / 4; ++extra) {
                NodeExtras& node = network.model.extras(NodeId(random() % 30));
                node.controlInputs.push_back(static_cast<NodeId>(random() % 30));
            }
            SceneRequest request{.structure = std::make_shared<Structure>(network.finish(), GraphId{0})};
            request.folding = Folding::uniform(request.structure->groups(), Fold::Open);
            for (Fold& fold : request.folding->folds)
                fold = random() % 2 ? fold : static_cast<Fold>(random() % 3);
            const ScenePtr scene = buildScene(request, progress);
            QCOMPARE(geometryOf(*scene).overlaps(), 0);
            QCOMPARE(geometryOf(*scene).linesThroughBoxes(), 0);
            for (const Scene::Box& box : scene->boxes)
                QVERIFY(box.frame == Scene::none || scene->boxes[box.frame].rect.contains(box.rect));
        }
    }

    void aVeryLongGraphIsDrawnWithoutSeams()
    {
        Progress progress;
        const ScenePtr scene = buildScene(
            {.model = Network::ofBlocks(5600, false).finish(), .level = SceneRequest::Level::Unfolded}, progress);
        QCOMPARE(scene->boxes.size(), 6 * 5600 + 3);
        for (const Scene::Edge& edge : scene->edges) {
            const Flow::Link& link = scene->flow().links[edge.link];
            const QRectF from = scene->boxes[scene->boxOfUnit[link.from]].rect;
            const QRectF to = scene->boxes[scene->boxOfUnit[link.to]].rect;
            QVERIFY(from.bottom() < to.top() && QRectF({}, scene->size).contains(from | to));
            QVERIFY(from.adjusted(0, 0, 0, 1).contains(edge.route[0])
                    && to.adjusted(0, -1, 0, 0).contains(edge.route[4]));
        }
        QCOMPARE(std::ssize(scene->edges), std::ranges::count(scene->flow().links, false, &Flow::Link::isShared));
    }

    void aLongGraphWithFramesKeepsBoxesApart()
    {
        std::mt19937 random(7);
        Progress progress;
        SceneRequest request{.structure =
                                 std::make_shared<Structure>(Network::ofBlocks(900, false).finish(), GraphId{0})};
        const Groups& groups = request.structure->groups();
        request.folding = Folding::uniform(groups, Fold::Dissolved);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            if (groups[group].kind == Group::Kind::Instance && random() % 4 == 0)
                request.folding->folds[group] = random() % 2 ? Fold::Open : Fold::Closed;
        }
        const ScenePtr scene = buildScene(request, progress);
        QVERIFY(scene->frames.size() > 50 && std::ranges::count(scene->boxes, Scene::none, &Scene::Box::frame) > 4000);
        QCOMPARE(geometryOf(*scene).overlaps(), 0);
        QCOMPARE(geometryOf(*scene).linesThroughBoxes(), 0);
    }

    void theIndexOfBoundsOffersAllThatMeetsAnArea()
    {
        std::mt19937 random(6);
        const auto anyExtent = [&] {
            return Extent::of(QRectF(random() % 100, random() % 100, random() % 9, random() % 9));
        };
        for (std::uint32_t count = 0; count < 300; ++count) {
            std::vector<Extent> items(count);
            std::ranges::generate(items, anyExtent);
            BoundsIndex index;
            for (const Extent& item : items)
                index.append(item);
            index.finish();
            const Extent area = anyExtent();
            std::vector<int> offers(count);
            const auto takesRun = [&](const Extent&, std::uint32_t first, std::uint32_t end) {
                const bool takes = random() % 4 == 0;
                for (std::uint32_t item = first; takes && item < end; ++item)
                    ++offers.at(item);
                return takes;
            };
            index.visit(area, takesRun, [&](std::uint32_t item) { ++offers.at(item); });
            for (std::uint32_t item = 0; item < count; ++item)
                QVERIFY(offers[item] == 1 || (offers[item] == 0 && !items[item].meets(area)));
        }
    }

    void everyGraphOfEveryFixtureIsDrawn()
    {
        Progress progress;
        QImage image(400, 400, QImage::Format_RGB32);
        QPainter painter(&image);
        for (const Fixture& fixture : allFixtures()) {
            const ModelPtr model = fixture.read();
            for (std::uint32_t graph = 0; graph < model->graphs.size(); ++graph) {
                const Marks marks(buildScene({.model = model, .graph = GraphId{graph}}, progress));
                ScenePainter(marks, Theme::dark()).paint(painter, {}, image.rect());
                QCOMPARE(geometryOf(*marks.scene()).overlaps(), 0);
                for (const NodeId node : model->graphs[graph].nodes)
                    QVERIFY((*model)[node].role() != NodeRole::Operator || marks.scene()->boxOf(node) != Scene::none);
            }
        }
    }
};

TOMO_TEST(GraphViewTest)

} // namespace tomo

#include "GraphViewTest.moc"
