#include "core/formats/circle/NetworkBuilder.h"
#include "core/formats/circle/Operators.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

class ConversionTest : public QObject {
    Q_OBJECT

    static ModelPtr network(circle::Dialect dialect, const QString& type, const QString& element = "FLOAT32")
    {
        circle::NetworkBuilder net(dialect);
        const auto input = net.addTensor("x", {2}, element);
        net.addOperator(type, {input}, {net.addTensor("y", {2}, element)});
        net.setInterface({0}, {1});
        return fixtureOf("net.bin", net.finish()).read();
    }

private slots:
    void thereAndBackKeepsAllThatIsShown()
    {
        for (const auto& [own, other] : {std::pair<QString, QString>("circle", "tflite"), {"tflite", "circle"}}) {
            const ModelPtr model = fixture("sample." + own).read();
            const ModelPtr there = testing::edited(model, edits::Convert{other});
            QCOMPARE(there->formatId, other);
            QCOMPARE(there->source.name, "sample." + other);
            for (const ModelPtr& each : {there, testing::edited(there, edits::Convert{own})}) {
                QCOMPARE(testing::errorCodes(*each), QStringList());
                QVERIFY(testing::weightBytes(*each) == testing::weightBytes(*model));
                QCOMPARE(each->sections.size(), model->sections.size());
                for (std::uint32_t index = 0; index < model->nodes.size(); ++index) {
                    QCOMPARE(each->nodes[index].type(), model->nodes[index].type());
                    QVERIFY(Value(each->attributes(NodeId{index})) == Value(model->attributes(NodeId{index})));
                }
            }
        }
    }

    void aTypeGetsItsOtherNumber()
    {
        const ModelPtr after =
            testing::edited(network(circle::Dialect::Tflite, "Own", "UINT4"), edits::Convert{"circle"});
        QCOMPARE(after->tensors[0].type().element, ElementType::UInt4);
        QCOMPARE(after->nodes[0].type(), "Own");
    }

    void whatTheOtherLacksIsNamed()
    {
        using circle::Dialect;
        QVERIFY(testing::whyNot(network(Dialect::Circle, "RMS_NORM"), edits::Convert{"tflite"}).contains("RMS_NORM"));
        QVERIFY(testing::whyNot(network(Dialect::Tflite, "ABS", "INT2"), edits::Convert{"circle"}).contains("int2"));
        QVERIFY(!testing::whyNot(network(Dialect::Tflite, "ABS"), edits::Convert{"onnx"}).isEmpty());
    }

    void anUnusedCodeThatTheOtherLacksGoes()
    {
        const ModelPtr model = testing::edited(
            testing::edited(network(circle::Dialect::Circle, "RMS_NORM"), edits::InsertNode{TensorId{1}, "ABS", "z"}),
            edits::RemoveNode{NodeId{0}});
        const ModelPtr after = testing::edited(model, edits::Convert{"tflite"});
        for (const flat::Table code : circle::CircleFile::of(*after).root.tables(circle::ModelSlot::OperatorCodes))
            QVERIFY(circle::builtinCode(code) >= 0);
    }
};

TOMO_TEST(ConversionTest)

} // namespace tomo

#include "ConversionTest.moc"
