#include "core/edit/Revision.h"
#include "core/edit/graph/Reshaping.h"
#include "core/formats/circle/NetworkBuilder.h"
#include "core/model/Lookup.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

using namespace testing;

/// What must follow an edit, so that a runtime still takes the model and computes the right values.
class SoundEditsTest : public QObject {
    Q_OBJECT

    static TensorId tensorOf(const ModelPtr& model, const QString& name) { return findTensor(*model, name).value(); }
    static NodeId nodeOf(const ModelPtr& model, const QString& name) { return findNode(*model, name).value(); }
    static QString shapeOf(const ModelPtr& model, const QString& name)
    {
        return shapeText((*model)[tensorOf(model, name)].type().shape.value());
    }
    static QByteArray integers(const std::vector<std::int32_t>& numbers) { return flat::bytesOfNumbers(numbers); }
    static QByteArray operandOf(const ModelPtr& model, const QString& node, std::size_t position)
    {
        const Tensor& tensor = (*model)[(*model)[nodeOf(model, node)].inputs()[position].tensor];
        return (*model)[tensor.weight()].data().copy();
    }

    /// Pools the whole image and enlarges the result again, and lists the pixels.
    static ModelPtr imageNetwork()
    {
        circle::NetworkBuilder net(circle::Dialect::Tflite);
        const auto image = net.addTensor("image", {1, 4, 6, 2});
        const auto pooled = net.addTensor("pooled", {1, 1, 1, 2});
        const auto enlarged = net.addTensor("enlarged", {1, 4, 6, 2});
        const auto pixels = net.addTensor("pixels", {1, 24, 2});
        net.addOperator(
            "AVERAGE_POOL_2D", {image}, {pooled},
            {{"padding", "VALID"}, {"stride_h", 4}, {"stride_w", 6}, {"filter_height", 4}, {"filter_width", 6}});
        net.addOperator("RESIZE_BILINEAR", {pooled, net.addConstant("size", {2}, "INT32", integers({4, 6}))},
                        {enlarged});
        net.addOperator("RESHAPE", {enlarged, net.addConstant("target", {3}, "INT32", integers({1, -1, 2}))}, {pixels});
        net.setInterface({image}, {pixels});
        return fixtureOf("image.tflite", net.finish()).read();
    }

    static ModelPtr quantizedNetwork()
    {
        circle::NetworkBuilder net(circle::Dialect::Tflite);
        const auto add = [&](const QString& name, float scale) {
            const auto tensor = net.addTensor(name, {1, 2}, "INT8");
            net.quantize(tensor, {scale}, 0);
            return tensor;
        };
        const auto real = net.addTensor("real", {1, 2});
        const auto other = net.addTensor("other", {1, 2});
        const auto codes = add("codes", 0.5F);
        const auto relu = add("relu", 0.25F);
        const auto same = add("same", 0.25F);
        const auto dense = add("dense", 1);
        const auto weights = net.addConstant("weights", {2, 2}, "INT8", "\1\2\3\4");
        const auto bias = net.addConstant("bias", {2}, "INT32", integers({100, -40}));
        net.quantize(weights, {1}, 0);
        net.quantize(bias, {0.25F}, 0);
        net.addOperator("QUANTIZE", {real}, {codes});
        net.addOperator("RELU", {codes}, {relu});
        net.addOperator("RESHAPE", {relu, net.addConstant("target", {2}, "INT32", integers({1, 2}))}, {same});
        net.addOperator("FULLY_CONNECTED", {same, weights, bias}, {dense});
        net.setInterface({real, other}, {dense});
        return fixtureOf("quantized.tflite", net.finish()).read();
    }

private slots:
    void aPartKeepsTheWritesToItsVariables()
    {
        const ModelPtr model = caseFile("running_sum.tflite").read();
        const ModelPtr part = edited(model, edits::Extract{{tensorOf(model, "x")}, {tensorOf(model, "total")}});
        for (const QString type : {"ASSIGN_VARIABLE", "CALL_ONCE"})
            QCOMPARE(std::ranges::count(part->nodes, type, &Node::type),
                     std::ranges::count(model->nodes, type, &Node::type));
        QVERIFY(std::ranges::count(part->nodes, QString("ASSIGN_VARIABLE"), &Node::type) > 0);
    }

    void controlDependenciesGoWhenOperatorsMove()
    {
        const ModelPtr model = caseFile("control60.tflite").read();
        const auto hasTable = [](const ModelPtr& of) {
            return std::ranges::count(of->sections, "model_control_dependencies", &Section::name) != 0;
        };
        QVERIFY(hasTable(edited(model, edits::ExposeOutput{tensorOf(model, "t2")})));
        QVERIFY(!hasTable(edited(model, edits::Extract{{tensorOf(model, "x")}, {tensorOf(model, "t2")}})));
    }

    void validationGraphsAreNotUnused()
    {
        const ModelPtr model = caseFile("validation.tflite").read();
        QCOMPARE(edited(model, edits::DropUnused{})->graphs.back().name, "VALIDATION:main");
    }

    void aNewSoftmaxGetsTheScaleThatItsKernelDemands()
    {
        const ModelPtr model = caseFile("logits_i8.tflite").read();
        const ModelPtr after = edited(model, edits::InsertNode{tensorOf(model, "logits"), "SOFTMAX", "probs"});
        QVERIFY(*(*after)[tensorOf(after, "probs")].quantization() == Quantization({{1.0 / 256}, {-128}}));
        QVERIFY(whyNot(model, edits::InsertNode{tensorOf(model, "logits"), "SIN", "wave"}).contains("int8"));
    }

    void anotherScaleReachesTheNextBias()
    {
        const ModelPtr model = quantizedNetwork();
        const ModelPtr after = edited(model, edits::BypassNode{nodeOf(model, "relu")});
        QCOMPARE((*after)[tensorOf(after, "same")].quantization()->scales, std::vector{0.5});
        QCOMPARE(operandOf(after, "dense", 2), integers({50, -20}));
        QCOMPARE(after->weights.size(), model->weights.size());
    }

    void theResultOfTheFirstQuantizeTakesThePlaceOfItsInput()
    {
        const ModelPtr model = quantizedNetwork();
        const ModelPtr after = edited(model, edits::RemoveNode{nodeOf(model, "codes")});
        QCOMPARE(after->graphs[0].inputs, std::vector({tensorOf(after, "codes"), tensorOf(after, "other")}));
        QVERIFY(whyNot(model, edits::BypassNode{nodeOf(model, "codes")}).contains("element types"));
    }

    void aCutWithoutAStoredShapeGetsTheInferredOne()
    {
        circle::NetworkBuilder net(circle::Dialect::Tflite);
        const auto input = net.addTensor("x", {2, 3});
        net.addOperator("ABS", {input}, {net.addTensor("bare", {})});
        net.addOperator("NEG", {1}, {net.addTensor("y", {})});
        net.setInterface({0}, {2});
        const ModelPtr model = fixtureOf("bare.tflite", net.finish()).read();
        QCOMPARE(shapeOf(edited(model, edits::Extract{{tensorOf(model, "bare")}, {}}), "bare"), "2×3");
    }

    void aShapeThatCannotBeFollowedIsRefusedWithTheOperator()
    {
        circle::NetworkBuilder net(circle::Dialect::Tflite);
        const auto input = net.addTensor("x", {2, 3});
        net.addOperator("MyOwn", {input}, {net.addTensor("y", {2, 3})});
        net.setInterface({0}, {1});
        const ModelPtr model = fixtureOf("custom.tflite", net.finish()).read();
        QVERIFY(whyNot(model, edits::SetInputShape{tensorOf(model, "x"), {4, 3}}).startsWith("MyOwn \"y\""));
    }

    void resizingRewritesWhatSpellsOutTheOldSize()
    {
        const ModelPtr model = imageNetwork();
        Progress progress;
        const auto revision = Revision(model).after(edits::SetInputShape{TensorId{0}, {3, 8, 12, 2}}, progress);
        VERIFY_OK(revision);
        const ModelPtr after = revision->model();
        QCOMPARE(shapeOf(after, "pooled"), "3×1×1×2");
        QCOMPARE(shapeOf(after, "pixels"), "3×96×2");
        QCOMPARE(attributeOf(*after, nodeOf(after, "pooled"), u"filter_width").toInteger(), 12);
        QCOMPARE(operandOf(after, "enlarged", 1), integers({8, 12}));
        QCOMPARE(operandOf(after, "pixels", 1), integers({3, -1, 2}));
        QCOMPARE(after->weights.size(), 2U);
        QCOMPARE(revision->warnings().filter("Rewrote").size(), 4);
    }

    void shapesFollowAnOption()
    {
        ModelPtr model = imageNetwork();
        model = edited(model, edits::SetAttribute{nodeOf(model, "pooled"), "stride_w", 1});
        model = edited(model, edits::SetAttribute{nodeOf(model, "pooled"), "filter_width", 2});
        QCOMPARE(shapeOf(model, "pooled"), "1×1×5×2");
    }

    void anOpenBatchTakesTheOpenPlaceOfATarget()
    {
        const ModelPtr after = edited(imageNetwork(), edits::SetInputShape{TensorId{0}, {-1, 4, 6, 2}});
        QCOMPARE(operandOf(after, "pixels", 1), integers({-1, 24, 2}));
        QCOMPARE(shapeOf(after, "pixels"), "?×24×2");
        QVERIFY(whyNot(after, edits::SetInputShape{TensorId{0}, {1, -1, -1, 2}}).contains("AVERAGE_POOL_2D"));
    }

    void aBatchThatMeetsAFixedOneCannotBeOpen()
    {
        circle::NetworkBuilder net(circle::Dialect::Tflite);
        const auto x = net.addTensor("x", {1, 2});
        const auto fixed = net.addConstant("fixed", {1, 2}, "FLOAT32", QByteArray(8, '\0'));
        const auto joined = net.addTensor("joined", {1, 4});
        net.addOperator("CONCATENATION", {x, fixed}, {joined}, {{"axis", 1}});
        net.setInterface({x}, {joined});
        const ModelPtr model = fixtureOf("joined.tflite", net.finish()).read();
        QVERIFY(whyNot(model, edits::SetInputShape{TensorId{0}, {-1, 2}}).startsWith("CONCATENATION"));
    }

    void aReshapeKeepsEachImageTogether()
    {
        const graph::Resized batch{{1, 8, 8, 3}, {3, 8, 8, 3}};
        const graph::Resized larger{{1, 8, 8, 3}, {1, 16, 24, 3}};
        QCOMPARE(graph::reshapedLike({1, 32, 16}, {{1, 4, 4, 32}, {3, 4, 4, 32}}, batch), Shape({3, 32, 16}));
        QCOMPARE(graph::reshapedLike({16, 32}, {{1, 4, 4, 32}, {3, 4, 4, 32}}, batch), Shape({48, 32}));
        QCOMPARE(graph::reshapedLike({1, 4, 4, 32}, {{16, 32}, {48, 32}}, batch), Shape({3, 4, 4, 32}));
        QCOMPARE(graph::reshapedLike({1, 4, 4, 32}, {{1, 16, 32}, {1, 96, 32}}, larger), Shape({1, 8, 12, 32}));
        QCOMPARE(graph::reshapedLike({1, 32}, {{1, 1, 1, 32}, {1, 2, 3, 32}}, larger), Shape({1, 192}));
        QVERIFY(!graph::reshapedLike({1, 4, 4, 32}, {{1, 16, 32}, {1, 17, 32}}, larger));
    }
};

TOMO_TEST(SoundEditsTest)

} // namespace tomo

#include "SoundEditsTest.moc"
