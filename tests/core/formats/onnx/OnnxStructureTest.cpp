#include "core/edit/PendingSave.h"
#include "core/model/Lookup.h"
#include "tests/fixtures/OnnxMessages.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <functional>

namespace tomo {

class OnnxStructureTest : public QObject {
    Q_OBJECT

    /// One graph as "inputs | result=Type(operands) ... | outputs".
    static QString wiringOf(const ModelPtr& model, GraphId graph = GraphId{0})
    {
        const auto names = [&](const auto& all, auto tensorOf) {
            QStringList list;
            for (const auto& each : all)
                list << model->nameOf(std::invoke(tensorOf, each));
            return list.join(',');
        };
        QStringList words{names((*model)[graph].inputs, std::identity()), "|"};
        for (const NodeId id : (*model)[graph].nodes) {
            const Node& node = (*model)[id];
            words << names(node.outputs(), &Port::tensor) + '=' + node.type() + '('
                    + names(node.inputs(), &Port::tensor) + ')';
        }
        return (words << "|" << names((*model)[graph].outputs, std::identity())).join(' ');
    }

    static ModelPtr chain()
    {
        return fixtureOf("m.onnx",
                         onnxModel(onnxNode("Abs", {"x"}, "a") + onnxNode("Neg", {"a"}, "y")
                                   + onnxNode("Exp", {"x"}, "z") + onnxValue(11, "x", 1, {-1, 4})
                                   + onnxValue(12, "y", 1, {-1, 4}) + onnxValue(12, "z", 1, {-1, 4})))
            .read();
    }

    static TensorId named(const ModelPtr& model, const char* name) { return *findTensor(*model, name); }

private slots:
    void aNestedGraphReturnsOnlyItsOwnValues()
    {
        const ModelPtr model = fixture("branches.onnx").read();
        const NodeId node = testing::nodeOfType(*model, "Neg");
        const ModelPtr after = testing::edited(model, edits::BypassNode{node});
        QCOMPARE(wiringOf(after, (*model)[node].graph()), " | result=Identity(outer) | result");
    }

    void anOperatorMustTakeItsOperandsInTheModelsSet()
    {
        const QByteArray graph = onnxNode("Abs", {"x"}, "y") + onnxValue(11, "x", 2, {4}) + onnxValue(12, "y", 2, {4});
        const ModelPtr model = fixtureOf("m.onnx", onnxModel(graph)).read();
        QVERIFY(testing::whyNot(model, edits::InsertNode{named(model, "x"), "Neg", "n"}).contains("uint8"));
        QVERIFY(!testing::whyNot(model, edits::InsertNode{named(model, "x"), "Gelu", "n"}).isEmpty());
        QCOMPARE(testing::whyNot(model, edits::InsertNode{named(model, "x"), "sign", "n"}), "");
    }

    void aRewiredNodeComesAfterItsOperand()
    {
        const ModelPtr model = chain();
        QCOMPARE(wiringOf(testing::edited(model, edits::Rewire{NodeId{0}, 0, named(model, "z")})),
                 "x | z=Exp(x) a=Abs(z) y=Neg(a) | y,z");
    }

    void aCutKeepsNamedDimensions()
    {
        const ModelPtr after = testing::edited(chain(), edits::RemoveNode{NodeId{0}});
        QCOMPARE(wiringOf(after), "x,a | y=Neg(a) z=Exp(x) | y,z");
        QCOMPARE(testing::attributeOf(*after, named(after, "a"), u"declared_type").text(), "float32[batch, 4]");
    }

    void capturesFollow()
    {
        const ModelPtr model = fixture("branches.onnx").read();
        const ModelPtr after = testing::edited(model, edits::BypassNode{testing::nodeOfType(*model, "Abs")});
        QCOMPARE(wiringOf(after, (*after)[testing::nodeOfType(*after, "Neg")].graph()), " | result=Neg(x) | result");
        QVERIFY(testing::whyNot(model, edits::InsertNode{named(model, "x"), "Relu", "result"}).contains("taken"));
        QCOMPARE(testing::edited(model, edits::Extract{{}, {named(model, "outer")}})->graphs.size(), 1U);
    }

    void aNewShapeReachesTheOutputs()
    {
        const ModelPtr model = chain();
        const ModelPtr after = testing::edited(model, edits::SetInputShape{named(model, "x"), {-1, 6}, {"batch", ""}});
        QCOMPARE(testing::attributeOf(*after, named(after, "y"), u"declared_type").text(), "float32[batch, 6]");
    }

    void storedTypesFollowAnAttribute()
    {
        const QByteArray graph = onnxNode("Flatten", {"x"}, "a") + onnxNode("Neg", {"a"}, "y")
            + onnxValue(11, "x", 1, {2, 3, 4}) + onnxValue(12, "y", 1, {2, 12}) + onnxValue(13, "a", 1, {2, 12});
        const ModelPtr after =
            testing::edited(fixtureOf("m.onnx", onnxModel(graph)).read(), edits::SetAttribute{NodeId{0}, "axis", 2});
        for (const char* name : {"a", "y"})
            QCOMPARE(testing::attributeOf(*after, named(after, name), u"declared_type").text(), "float32[6, 4]");
    }

    void aConstantKeepsADimensionFromOpening()
    {
        const QByteArray graph =
            onnxNode("Concat", {"x", "pad"}, "y", onnxAttribute("axis", 2, wire::integerField(3, 1)))
            + wire::bytesField(5, onnxTensor("pad", 1, {1, 1}, wire::floatField(4, 0))) + onnxValue(11, "x", 1, {1, 3})
            + onnxValue(12, "y", 1, {1, 4});
        const ModelPtr model = fixtureOf("m.onnx", onnxModel(graph)).read();
        Progress progress;
        const auto errorsWith = [&](const Shape& shape) {
            return errorsAdded(*model, *testing::edited(model, edits::SetInputShape{named(model, "x"), shape}),
                               progress);
        };
        QVERIFY(testing::whyNot(model, edits::SetInputShape{named(model, "x"), {-1, 3}}).contains("does not fit"));
        QVERIFY(errorsWith({1, -1}).empty());
    }

    void aPartLeavesOtherWeightsOutOfItsDataFile()
    {
        const auto external = [](const char* name, const char* offset) {
            return wire::bytesField(5,
                                    onnxTensor(name, 2, {4},
                                               onnxEntry(13, "location", "w.bin") + onnxEntry(13, "offset", offset)
                                                   + wire::integerField(14, 1)));
        };
        Fixture both =
            fixtureOf("m.onnx",
                      onnxModel(onnxNode("Abs", {"a"}, "y") + onnxNode("Abs", {"b"}, "z") + external("a", "0")
                                + external("b", "4") + onnxValue(12, "y", 2, {4}) + onnxValue(12, "z", 2, {4})));
        both.files["w.bin"] = "aaaabbbb";
        const ModelPtr model = both.read();
        const ModelPtr part = testing::edited(model, edits::Extract{{}, {named(model, "z")}});
        QCOMPARE(part->files[1].bytes.copy(), "bbbb");
        QCOMPARE(part->weights[0].data().copy(), "bbbb");
    }
};

TOMO_TEST(OnnxStructureTest)

} // namespace tomo

#include "OnnxStructureTest.moc"
