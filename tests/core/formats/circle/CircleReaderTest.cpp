#include "core/analysis/Checks.h"
#include "core/formats/circle/NetworkBuilder.h"
#include "core/model/Lookup.h"
#include "core/model/Plan.h"
#include "core/tensor/TensorValues.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

using namespace testing;

class CircleReaderTest : public QObject {
    Q_OBJECT

    static std::vector<double> valuesOf(const Model& model, const QString& name, const TensorForm& form = {})
    {
        const TensorValues values = TensorValues::of(model, findWeight(model, name).value(), form).value();
        std::vector<double> all(values.count());
        values.read(0, all);
        return all;
    }

    static circle::NetworkBuilder oneOperator(const QString& type)
    {
        circle::NetworkBuilder net(circle::Dialect::Circle);
        const auto x = net.addTensor("x", {4});
        const auto y = net.addTensor("y", {4});
        net.addOperator(type, {x}, {y});
        net.setInterface({x}, {y});
        return net;
    }

private slots:
    void theIdentifierDecidesAndNotTheName()
    {
        const QByteArray bytes = fixture("sample.tflite").files.begin()->second;
        QCOMPARE(fixtureOf("misnamed.circle", bytes).read()->formatId, "tflite");
        const ModelPtr bare = fixtureOf("model.bin", QByteArray(bytes).replace(4, 4, QByteArray(4, '\0'))).read();
        QCOMPARE(bare->formatId, "tflite");
        QCOMPARE(bare->problems.at(0).code, "circle-no-identifier");
    }

    void optionsHaveNamesDefaultsAndEnumNames()
    {
        const ModelPtr model = fixture("sample.circle").read();
        const Attributes options = model->attributes(nodeOfType(*model, "CONV_2D"));
        const Attribute* activation = findAttribute(options, u"fused_activation_function");
        QCOMPARE(activation->value.text(), "RELU6");
        QVERIFY(!activation->isDefault && activation->choices.contains("TANH"));
        const Attribute* dilation = findAttribute(options, u"dilation_w_factor");
        QVERIFY(dilation->isDefault && dilation->value == Value(1));
    }

    void anOperatorCodeIsReadFromEitherSlot_data()
    {
        QTest::addColumn<int>("byteSlot");
        QTest::addColumn<int>("wideSlot");
        QTest::addColumn<QString>("type");
        QTest::newRow("empty table") << 0 << 0 << "ADD";
        QTest::newRow("old writer") << 3 << 0 << "CONV_2D";
        QTest::newRow("past 127") << 127 << 150 << "GELU";
        QTest::newRow("only wide") << 0 << 9 << "FULLY_CONNECTED";
        QTest::newRow("Circle's own") << -5 << -5 << "GRU";
        QTest::newRow("Circle before 0.4") << 254 << 0 << "INSTANCE_NORM";
    }
    void anOperatorCodeIsReadFromEitherSlot()
    {
        QFETCH(const int, byteSlot);
        QFETCH(const int, wideSlot);
        auto net = oneOperator("RELU");
        net.root().tables(circle::ModelSlot::OperatorCodes)[0] =
            flat::Draft().setScalar(0, static_cast<std::uint8_t>(byteSlot)).setScalar(3, wideSlot);
        QTEST(fixtureOf("code.circle", net.finish()).read()->nodes[0].type(), "type");
    }

    void anUnknownOperatorIsShownByNumber()
    {
        auto net = oneOperator("RELU");
        net.root().tables(circle::ModelSlot::OperatorCodes)[0] = flat::Draft().setScalar(3, 4321);
        QVERIFY(fixtureOf("code.circle", net.finish()).read()->nodes[0].type().contains("4321"));
    }

    void customOptionsAreDecoded()
    {
        const ModelPtr model = fixture("unusual-tensors.circle").read();
        const NodeId node = nodeOfType(*model, "Lookup");
        QVERIFY(attributeOf(*model, node, u"count") == Value(-3));
        QCOMPARE(attributeOf(*model, node, u"mode").text(), "fast");
        QVERIFY(attributeOf(*model, node, u"sizes") == Value(Value::List{2, 300}));
    }

    void unusualTensorsGiveTheirValues()
    {
        const ModelPtr model = fixture("unusual-tensors.circle").read();
        QCOMPARE(valuesOf(*model, "sparse"), (std::vector<double>{1, 0, 0, 2, 0, 3, 0, 0}));
        QCOMPARE(valuesOf(*model, "blocks"), (std::vector<double>{1, 2, 3, 4, 5, 6, 7, -8}));
        QCOMPARE(valuesOf(*model, "blocks", {.real = true}), (std::vector<double>{0.5, 1, 3, 4, 7.5, 9, 14, -16}));
        QCOMPARE(valuesOf(*model, "twin"), valuesOf(*model, "first"));
        QCOMPARE((*model)[findWeight(*model, "words").value()].strings().at(1).copy(), "bird");
        QCOMPARE((*model)[findTensor(*model, "x").value()].type().shape, Shape({-1, 4}));
    }

    void weightsOutsideTheTablesAreFound()
    {
        const std::vector<double> expected = valuesOf(*fixture("small.circle").read(), "weights");
        QCOMPARE(valuesOf(*fixture("outside-data.tflite").read(), "weights"), expected);
        QCOMPARE(valuesOf(*fixture("external.tflite").read(), "weights"), expected);
    }

    void controlFlowLeadsToItsSubgraphs()
    {
        const ModelPtr model = fixture("control-flow.tflite").read();
        QCOMPARE((*model)[nodeOfType(*model, "IF")].subgraphs(), (std::vector{GraphId{2}, GraphId{3}}));
        QCOMPARE(model->graphs.at(2).name, "then");
    }

    void originsComeFromTheTables()
    {
        const ModelPtr model = fixture("sample.circle").read();
        QCOMPARE((*model)[nodeOfType(*model, "FULLY_CONNECTED")].origins(),
                 QStringList({"head/logits/MatMul", "head/logits/BiasAdd"}));
        QVERIFY(model->sourceOperators.contains("head/dropout/Identity"));
    }

    void planIdsArePositionsInTheWalk()
    {
        // The walk is x, weights, absent bias, dense, relu, factor, scaled, y and the output.
        const ModelPtr model = fixture("split-arenas.circle").read();
        const auto plan = model->details->plan(*model);
        QCOMPARE(plan->arenas.size(), 3U);
        QCOMPARE(model->nameOf(plan->steps.at(1).node), "relu");
        QCOMPARE(plan->steps.at(1).offsets, std::vector<std::int64_t>{64});
        QCOMPARE(plan->steps.at(3).order, -1);
    }

    void aDamagedOneTableIsAnError_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto words = [](const std::vector<std::uint32_t>& list) { return flat::bytesOfNumbers(list); };
        QTest::newRow("wrong count") << words({2, 0, 2, 0, 0});
        QTest::newRow("cut entry") << words({1, 0, 9, 0});
        QTest::newRow("repeated id") << words({2, 0, 2, 0, 0, 0, 2, 1, 16});
    }
    void aDamagedOneTableIsAnError()
    {
        QFETCH(const QByteArray, table);
        auto net = oneOperator("RELU");
        net.addMetadata("ONE_execution_plan_table", table);
        const ModelPtr model = fixtureOf("table.circle", net.finish()).read();
        QCOMPARE(model->nodes.size(), 1U);
        QVERIFY2(errorCodes(*model).value(0).startsWith("one-table-"), qPrintable(errorCodes(*model).join(' ')));
    }

    void aStrayTensorIndexIsAnErrorAndTheRestOpens()
    {
        auto net = oneOperator("RELU");
        net.addOperator("NEG", {99}, {net.addTensor("z", {4})});
        const ModelPtr model = fixtureOf("stray.circle", net.finish()).read();
        QCOMPARE(model->nodes.size(), 2U);
        QVERIFY(errorCodes(*model).contains("circle-tensor-index"));
        QVERIFY(!whyNot(model, edits::Rename{NodeId{0}, "new"}).isEmpty());
    }
};

TOMO_TEST(CircleReaderTest)

} // namespace tomo

#include "CircleReaderTest.moc"
