#include "core/edit/Boundary.h"
#include "core/edit/EditText.h"
#include "core/edit/OperatorText.h"
#include "core/edit/graph/Constants.h"
#include "core/formats/circle/NetworkBuilder.h"
#include "core/model/Lookup.h"
#include "core/tensor/TensorValues.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace tomo {

using namespace testing;

/// New operators, weights, scales and ports. tests/interpreter runs the same kinds of edit in LiteRT.
class SurgeryTest : public QObject {
    Q_OBJECT

    static TensorId named(const ModelPtr& model, const QString& name) { return findTensor(*model, name).value(); }
    static const Tensor& at(const ModelPtr& model, const QString& name) { return (*model)[named(model, name)]; }
    static Constant reals(const Shape& shape, const std::vector<float>& values)
    {
        return {ElementType::Float32, shape, Bytes(flat::bytesOfNumbers(values))};
    }
    static QString typesIn(const ModelPtr& model)
    {
        QStringList types;
        std::ranges::transform(model->nodes, std::back_inserter(types), &Node::type);
        return types.join(' ');
    }
    static Edit inserting(const ModelPtr& model, const QString& after, const QString& text)
    {
        const OperatorCall call = parseOperator(*model, text, named(model, after)).value();
        return edits::InsertNode{named(model, after), call.type, "new", call.operands, call.attributes};
    }

    /// x → dense (4 classes) → rows → y, in int8 with a scale for each class.
    static ModelPtr classifier()
    {
        circle::NetworkBuilder net(circle::Dialect::Tflite);
        const auto add = [&](const QString& name, const std::vector<std::int32_t>& shape, float scale) {
            const auto tensor = net.addTensor(name, shape, "INT8");
            net.quantize(tensor, {scale}, -3);
            return tensor;
        };
        const auto x = add("x", {1, 2}, 0.5F);
        const auto dense = add("dense", {1, 4}, 0.25F);
        const auto y = add("y", {1, 1, 4}, 0.25F);
        const auto weights = net.addConstant("weights", {4, 2}, "INT8", "\1\2\3\4\5\6\7\10");
        const auto bias = net.addConstant("bias", {4}, "INT32", flat::bytesOfNumbers<std::int32_t>({8, 8, 8, 8}));
        net.quantize(weights, {1, 1, 2, 2}, 0);
        net.quantize(bias, {0.5F, 0.5F, 1, 1}, 0);
        net.addOperator("FULLY_CONNECTED", {x, weights, bias}, {dense});
        const auto target = net.addConstant("target", {3}, "INT32", flat::bytesOfNumbers<std::int32_t>({1, 1, 4}));
        net.addOperator("RESHAPE", {dense, target}, {y});
        net.setInterface({x}, {y});
        net.addSignature("main");
        return fixtureOf("classifier.tflite", net.finish()).read();
    }

    /// a → pooled, and b → negated.
    static ModelPtr twoPaths()
    {
        circle::NetworkBuilder net(circle::Dialect::Circle);
        for (const char* name : {"a", "b", "negated"})
            net.addTensor(name, {1, 4, 4, 2});
        net.addOperator("AVERAGE_POOL_2D", {0}, {net.addTensor("pooled", {1, 2, 2, 2})},
                        {{"stride_h", 2}, {"stride_w", 2}, {"filter_height", 2}, {"filter_width", 2}});
        net.addOperator("NEG", {1}, {2});
        net.setInterface({0, 1}, {3, 2});
        return fixtureOf("paths.circle", net.finish()).read();
    }

private slots:
    void aNewOperatorFollowsAllThatItReads()
    {
        const ModelPtr model = twoPaths();
        const ModelPtr after = edited(model, inserting(model, "a", "CONCATENATION(_, negated, axis=3)"));
        QCOMPARE(typesIn(after), "NEG CONCATENATION AVERAGE_POOL_2D");
        QCOMPARE(at(after, "pooled").type().text(), "1×2×2×4 f32");
    }

    void constantsTakeTheTypeOfTheirRole()
    {
        const ModelPtr model = twoPaths();
        const ModelPtr after = edited(model, inserting(model, "pooled", "PADV2(_, [[0,0],[1,1],[0,0],[0,0]], 2)"));
        QCOMPARE(at(after, "new_pad_pairs").type().text(), "4×2 i32");
        QCOMPARE(at(after, "new_value").type().text(), "scalar f32");
        QCOMPARE(after->graphs[0].outputs, std::vector({named(after, "new"), named(after, "negated")}));
    }

    void furtherResultsBecomeOutputs()
    {
        const ModelPtr model = twoPaths();
        const ModelPtr after = edited(model, inserting(model, "pooled", "TOPK_V2(_, 1)"));
        QCOMPARE(after->graphs[0].outputs.back(), named(after, "new_1"));
        QCOMPARE(at(after, "new_1").type().text(), "1×2×2×1 i32");
    }

    void anOperatorThatCannotWorkIsRefused_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("ADD") << "missing";
        QTest::newRow("ADD(_, [1, 2, 3])") << "does not fit";
        QTest::newRow("ADD(_, pooled)") << "cycle";
        QTest::newRow("ADD(_, 1, 2)") << "too many";
        QTest::newRow("ADD(_, 1, axis=2)") << "no option";
        QTest::newRow("MEAN(_, 0.5)") << "cannot hold";
        QTest::newRow("CAST(_, to=int32)") << "users";
        QTest::newRow("CAST") << "\"to\"";
        QTest::newRow("SPLIT(3, _)") << "num_splits";
        QTest::newRow("WHILE") << "not a known operator";
    }
    void anOperatorThatCannotWorkIsRefused()
    {
        QFETCH(const QString, reason);
        const ModelPtr model = twoPaths();
        const QString refusal = whyNot(model, inserting(model, "a", QTest::currentDataTag()));
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
    }

    void operatorTextIsCheckedAsItIsRead()
    {
        const ModelPtr model = twoPaths();
        for (const char* text : {"ADD(_, [1, 2)", "ADD(_, 1", "ADD(_, [[1], [2, 3]])", "ADD(_, c)", "ADD(_, @none.npy)",
                                 "ADD(a=1, a=2)", "ADD(_, \"a)"})
            QVERIFY2(!parseOperator(*model, text, TensorId{0}), text);
        const auto call = parseOperator(*model, " Pad ( \"b\", null, mode = reflect, pads=[1, 2] ) ", TensorId{0});
        VERIFY_OK(call);
        QCOMPARE(call->type + Value(call->attributes).text(), "Pad{mode: reflect, pads: [1, 2]}");
        QVERIFY(call->operands.size() == 2 && call->operands[0].tensor == named(model, "b"));
    }

    void aReplacementKeepsTheResultAndTheAttributesThatSuitIt()
    {
        const ModelPtr model = twoPaths();
        const ModelPtr after = edited(model, edits::ReplaceNode{NodeId{0}, "max_pool_2d", {}, {{"stride_w", 1}}});
        QCOMPARE(typesIn(after), "MAX_POOL_2D NEG");
        QCOMPARE(attributeOf(*after, NodeId{0}, u"filter_width").toInteger(), 2);
        QCOMPARE(at(after, "pooled").type().text(), "1×2×4×2 f32");
        QCOMPARE(typesIn(edited(classifier(), edits::ReplaceNode{NodeId{1}, "TANH"})), "FULLY_CONNECTED TANH");
    }

    void portsAreReorderedAndRemoved()
    {
        const ModelPtr model = twoPaths();
        ModelPtr after = edited(model, edits::SetInterface{{named(model, "b"), named(model, "a")}, {}});
        QCOMPARE(after->nameOf(after->graphs[0].inputs[0]), "b");
        QVERIFY(whyNot(model, edits::SetInterface{{named(model, "b")}, {}}).contains("\"a\" cannot go"));
        after = edited(model, edits::SetInterface{{named(model, "b")}, {named(model, "negated")}});
        QCOMPARE(typesIn(after), "NEG");
        QCOMPARE(after->tensors.size(), 2U);
        QCOMPARE(partFrom(*model, {named(model, "b")}).outputs, std::vector{named(model, "negated")});
    }

    void aLayerTakesFewerClassesInEitherOrder()
    {
        for (const bool isBiasFirst : {false, true}) {
            ModelPtr model = classifier();
            for (const bool isBias : {isBiasFirst, !isBiasFirst}) {
                const Constant values = isBias ? reals({3}, {1, -2, 4}) : reals({3, 2}, {1, -127, 254, 0, 0, 0});
                model = edited(model, edits::ReplaceWeight{at(model, isBias ? "bias" : "weights").weight(), values});
            }
            QCOMPARE(errorCodes(*model), QStringList());
            QCOMPARE(at(model, "y").type().text(), "1×1×3 i8");
            QCOMPARE(at(model, "weights").quantization()->scales, std::vector<double>({1, 2, 2}));
            QCOMPARE(at(model, "bias").quantization()->scales, std::vector<double>({0.5, 1, 1}));
            QCOMPARE((*model)[at(model, "bias").weight()].data().copy(),
                     flat::bytesOfNumbers<std::int32_t>({2, -2, 4}));
        }
    }

    void aScaleIsSetWhereTheValuesAreComputed()
    {
        const ModelPtr model = classifier();
        ModelPtr after = edited(model, edits::SetQuantization{named(model, "y"), {2}, {5}});
        QVERIFY(*at(after, "dense").quantization() == Quantization({{2}, {5}}));
        after = edited(model, edits::SetQuantization{named(model, "x"), {0.25}, {0}});
        QCOMPARE(smallConstantText(*after, at(after, "bias").weight()), "[4, 4, 8, 8]");
        after = edited(model, edits::SetQuantization{named(model, "weights"), {0.5}, {}});
        QCOMPARE(smallConstantText(*after, at(after, "weights").weight()), "[[1, 2], [3, 4], [10, 12], [14, 16]]");
        after = edited(model, edits::SetQuantization{named(model, "weights"), {1}, {}, true});
        QCOMPARE(smallConstantText(*after, at(after, "weights").weight()), "[[1, 2], [3, 4], [5, 6], [7, 8]]");
        QVERIFY(whyNot(model, edits::SetQuantization{named(model, "weights"), {0.01}, {}}).contains("cannot hold"));
        QVERIFY(whyNot(model, edits::SetQuantization{named(model, "x"), {1}, {200}}).contains("-128 to 127"));
        QVERIFY(whyNot(model, edits::SetQuantization{named(model, "bias"), {1}, {}}).contains("follows from"));
    }

    void aPortBecomesFloatAndIntegerAgain()
    {
        const ModelPtr model = classifier();
        ModelPtr after = model;
        const auto setBoth = [&](ElementType element) {
            for (const char* port : {"x", "y"})
                after = edited(after, edits::SetPortType{named(after, port), element});
            QCOMPARE(errorCodes(*after), QStringList());
            QCOMPARE(after->graphs[0].inputs, std::vector{named(after, "x")});
            QCOMPARE(after->graphs[0].outputs, std::vector{named(after, "y")});
        };
        setBoth(ElementType::Float32);
        QCOMPARE(typesIn(after), "QUANTIZE FULLY_CONNECTED RESHAPE DEQUANTIZE");
        QVERIFY(!at(after, "x").quantization());
        setBoth(ElementType::UInt8);
        QCOMPARE(typesIn(after), "QUANTIZE FULLY_CONNECTED RESHAPE QUANTIZE");
        QVERIFY(*at(after, "y").quantization() == Quantization({{0.25}, {125}}));
        setBoth(ElementType::Int8);
        QCOMPARE(typesIn(after), typesIn(model));
        QCOMPARE(after->tensors.size(), model->tensors.size());
        QVERIFY(*at(after, "x").quantization() == *at(model, "x").quantization());
    }

    void severalInputsAreResizedInOneEdit()
    {
        const ModelPtr model = twoPaths();
        const ModelPtr after = edited(model, parseBatch(*model, GraphId{0}, "5").value());
        QCOMPARE(at(after, "pooled").type().text() + ' ' + at(after, "negated").type().text(),
                 "5×2×2×2 f32 5×4×4×2 f32");
        const edits::SetInputShape shape = parseInputShape(TensorId{0}, "batch, 4,x,2").value();
        QCOMPARE(shape.dimensionNames, QStringList({"batch", "", "x", ""}));
        QVERIFY(whyNot(model, shape).contains("no names"));
    }

    void fittedScalesReachEveryValue()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 200; ++round) {
            const ElementType element = round % 2 == 0 ? ElementType::Int8 : ElementType::UInt8;
            const Shape shape{random.bounded(1, 4), random.bounded(1, 5), 3};
            std::vector<double> values(elementCount(shape).value_or(0));
            std::ranges::generate(values, [&] { return (random.generateDouble() - 0.3) * (round + 1); });
            const Quantization scales = graph::fittedScales(element, shape, values, round % 4 == 0,
                                                            round % 3 == 0 ? std::optional(1) : std::nullopt);
            const auto back =
                graph::realValuesOf({element, shape, graph::encoded(element, shape, values, &scales).data}, &scales);
            for (std::size_t index = 0; index < values.size(); ++index)
                QVERIFY(std::abs(back[index] - values[index])
                        <= 1.001 * scales.scales[index / 3 % scales.scales.size()]);
        }
    }
};

TOMO_TEST(SurgeryTest)

} // namespace tomo

#include "SurgeryTest.moc"
