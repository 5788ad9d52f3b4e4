#include "core/formats/protobuf/Fields.h"
#include "core/model/Lookup.h"
#include "tests/fixtures/OnnxMessages.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

using testing::attributeOf;
using testing::edited;
using testing::nodeOfType;
using testing::whyNot;

class OnnxEditTest : public QObject {
    Q_OBJECT

    static QByteArray fileOf(const ModelPtr& model) { return model->files[0].bytes.copy(); }
    static ModelPtr classifier() { return fixture("classifier.onnx").read(); }

    /// The value `name` is in every place that can refer to one. A nested input hides it, and a function has its own.
    static QByteArray referringTo(const QString& name)
    {
        const auto holder = [](const QString& output, const QByteArray& graph) {
            return onnxNode("Loop", {}, output, onnxAttribute("body", 5, wire::bytesField(6, graph)));
        };
        const QByteArray sharding = wire::bytesField(10, wire::bytesField(2, wire::textField(1, name)));
        const QByteArray graph = onnxNode("Add", {name, name}, "sum", sharding)
            + holder("a", holder("b", onnxNode("Neg", {name}, "c") + onnxValue(13, name, 1, {1})))
            + holder("d", onnxValue(11, "w", 1, {1}) + onnxNode("Neg", {"w"}, "e"))
            + wire::bytesField(5, onnxTensor(name, 1, {1}, wire::floatField(4, 1))) + onnxValue(11, name, 1, {1})
            + onnxValue(12, name, 1, {1}) + onnxValue(13, name, 1, {1})
            + wire::bytesField(14, wire::textField(1, name) + onnxEntry(2, "SCALE_TENSOR", name));
        const QByteArray training = wire::bytesField(2, onnxNode("Neg", {name}, "next")) + onnxEntry(4, name, "next")
            + onnxEntry(3, name, "w0");
        return onnxModel(graph,
                         wire::bytesField(20, training)
                             + wire::bytesField(25, wire::textField(4, "w") + onnxNode("Neg", {"w"}, "f", {}, 7)));
    }

private slots:
    void everyReferenceFollowsARename()
    {
        const ModelPtr model = fixtureOf("m.onnx", referringTo("w")).read();
        const QString name = QString(200, 'n') + "名";
        QCOMPARE(fileOf(edited(model, edits::Rename{WeightId{0}, name})), referringTo(name));
    }

    void everythingCanBeRenamedAndBack()
    {
        for (const Fixture& each : onnxFixtures()) {
            const ModelPtr model = each.read();
            std::vector<Item> items;
            for (std::uint32_t index = 0; index < model->tensors.size(); ++index)
                items.insert(items.end(), {TensorId{index}, NodeId{index}, GraphId{index}, WeightId{index}});
            std::erase_if(items, [&](const Item& item) { return !model->has(item); });
            for (const Item& item : items) {
                const ModelPtr after = edited(model, edits::Rename{item, "other"});
                QCOMPARE(after->nameOf(item), "other");
                QCOMPARE(after->tensors.size(), model->tensors.size());
                QCOMPARE(fileOf(edited(after, edits::Rename{item, model->nameOf(item)})), fileOf(model));
            }
        }
    }

    void aNameMayNotHideAnother()
    {
        const ModelPtr model = fixture("branches.onnx").read();
        const auto resultOf = [&](const char* type) { return (*model)[nodeOfType(*model, type)].outputs()[0].tensor; };
        QVERIFY(whyNot(model, edits::Rename{resultOf("Abs"), "result"}).contains("taken"));
        QVERIFY(whyNot(model, edits::Rename{resultOf("Relu"), "x"}).contains("taken"));
        QVERIFY(whyNot(model, edits::Rename{nodeOfType(*model, "Abs"), "y/Twice"}).contains("taken"));
        QVERIFY(!whyNot(model, edits::Rename{resultOf("Abs"), ""}).isEmpty());
        QCOMPARE(whyNot(model, edits::Rename{resultOf("Abs"), "a"}), "");
    }

    void aStaleValueInfoDoesNotTakeOver()
    {
        const QByteArray graph = onnxNode("Custom", {}, "y") + onnxValue(13, "gone", 7, {9});
        const ModelPtr after = edited(fixtureOf("m.onnx", onnxModel(graph)).read(), edits::Rename{TensorId{0}, "gone"});
        QVERIFY(!after->tensors[0].type().shape);
    }

    void callsFollowTheirFunction()
    {
        const ModelPtr model = fixture("branches.onnx").read();
        const NodeId call = nodeOfType(*model, "Twice");
        const ModelPtr after = edited(model, edits::Rename{(*model)[call].subgraphs()[0], "Double"});
        QCOMPARE((*after)[call].type(), "Double");
        QCOMPARE((*after)[call].subgraphs().size(), 1U);
        QCOMPARE(edited(model, edits::Rename{{}, "net"})->name, "net");
    }

    void aRunOfRenamesIsOnePass()
    {
        const ModelPtr model = classifier();
        ModelPtr stepwise = model;
        std::vector<Edit> run;
        for (std::uint32_t index = 0; index < model->tensors.size(); ++index) {
            run.emplace_back(edits::Rename{TensorId{index}, QString("t%1").arg(index)});
            stepwise = edited(stepwise, run.back());
        }
        Progress progress;
        const auto together = model->format->rewriteTogether(*model, run, progress);
        VERIFY_OK(together);
        QCOMPARE(joined(together->files.at("classifier.onnx")), fileOf(stepwise));
        run.back() = edits::Rename{std::get<edits::Rename>(run.back()).item, "t0"};
        QVERIFY(!model->format->rewriteTogether(*model, run, progress));
    }

    void anAttributeGetsTheTypeThatItsOperatorDemands()
    {
        const ModelPtr model = classifier();
        const NodeId gemm = nodeOfType(*model, "Gemm");
        const NodeId conv = nodeOfType(*model, "Conv");
        const ModelPtr added = edited(model, edits::SetAttribute{gemm, "alpha", 2});
        QVERIFY(fileOf(added).contains(onnxAttribute("alpha", 1, wire::floatField(2, 2))));
        QCOMPARE(fileOf(edited(added, edits::SetAttribute{gemm, "alpha", std::nullopt})), fileOf(model));
        const Value pads = Value::List{0, 1, 2, 300};
        QVERIFY(attributeOf(*edited(model, edits::SetAttribute{conv, "pads", pads}), conv, u"pads") == pads);
        QVERIFY(whyNot(model, edits::SetAttribute{gemm, "gamma", 2}).contains("transA"));
        QVERIFY(whyNot(model, edits::SetAttribute{gemm, "transB", 0.5}).contains("does not fit"));
        QVERIFY(whyNot(model, edits::SetAttribute{gemm, "alpha", 1e300}).contains("does not fit"));
        QVERIFY(whyNot(model, edits::SetAttribute{conv, "auto_pad", "SAME"}).contains("SAME_UPPER"));
        QVERIFY(whyNot(model, edits::SetAttribute{nodeOfType(*model, "Constant"), "value", 1}).contains("weight"));
        const ModelPtr branches = fixture("branches.onnx").read();
        QVERIFY(
            whyNot(branches, edits::SetAttribute{nodeOfType(*branches, "If"), "then_branch", {}}).contains("needs"));
    }

    void anUnknownOperatorTakesAnyAttribute()
    {
        const ModelPtr model = fixtureOf("m.onnx", onnxModel(onnxNode("Custom", {}, "y"))).read();
        for (const Value& value : Value::List{-3, 0.5F, "名", Value::List{0.5F, 2.0F}, Value::List{"a", "b"}})
            QVERIFY(attributeOf(*edited(model, edits::SetAttribute{NodeId{0}, "a", value}), NodeId{0}, u"a") == value);
        const Attributes tensor{{"dtype", "int8"}, {"shape", Value::List{2}}, {"values", Value::List{1, -1}}};
        QVERIFY(fileOf(edited(model, edits::SetAttribute{NodeId{0}, "a", tensor}))
                    .contains(wire::integerField(1, 2) + wire::integerField(2, 3) + wire::bytesField(9, "\x01\xFF")));
    }

    void propertiesAndMetadataChange()
    {
        const ModelPtr model = classifier();
        for (const Attribute& each : Attributes{{"producer_name", "me"},
                                                {"model_version", 3},
                                                {"doc_string", "文"},
                                                {"opset_import", Attributes{{"ai.onnx", 18}, {"mine", 1}}}}) {
            const ModelPtr after = edited(model, edits::SetAttribute{{}, each.name, each.value});
            QVERIFY(attributeOf(*after, {}, each.name) == each.value);
        }
        QVERIFY(
            whyNot(model, edits::SetAttribute{{}, "opset_import", Attributes{{"ai.onnx", 10}}}).contains("Dequantize"));
        QVERIFY(!whyNot(model, edits::SetAttribute{{}, "ir_version", std::nullopt}).isEmpty());
        const Bytes text(QByteArray("text"));
        const ModelPtr added = edited(model, edits::SetMetadata{"licence", text});
        QCOMPARE(fileOf(added), fileOf(model) + onnxEntry(14, "licence", "text"));
        QCOMPARE(fileOf(edited(added, edits::SetMetadata{"licence", std::nullopt})), fileOf(model));
        QCOMPARE(fileOf(edited(model, edits::SetMetadata{"author", text})),
                 fileOf(model).replace(onnxEntry(14, "author", "tests"), onnxEntry(14, "author", "text")));
        QVERIFY(whyNot(model, edits::SetMetadata{"author", Bytes(QByteArray("\xFF"))}).contains("UTF-8"));
    }

    void aWeightChangesAloneInEveryStorageForm()
    {
        const ModelPtr model = classifier();
        for (const char* name : {"filter", "bias", "matrix", "scale", "nibbles", "mask", "rows"}) {
            const WeightId weight = *findWeight(*model, name);
            auto expected = testing::weightBytes(*model);
            expected[name][1] = '\x85';
            const ModelPtr after = edited(model, edits::SetWeight{weight, Bytes(QByteArray("\x85")), 1});
            QVERIFY2(testing::weightBytes(*after) == expected, name);
            QVERIFY(!whyNot(model, edits::SetWeight{weight, Bytes(expected[name]), 1}).isEmpty());
        }
        const ModelPtr signs =
            edited(model, edits::SetWeight{*findWeight(*model, "matrix"), Bytes(QByteArray("\x85"))});
        QVERIFY(fileOf(signs).contains(wire::packedField(5, {-123, -2, 3, -4, 5, -6, 7, -8, 9, -10, 11, -12})));
        QVERIFY(!whyNot(model, edits::SetWeight{*findWeight(*model, "labels"), Bytes(QByteArray("x"))}).isEmpty());
    }

    void aSharedRangeIsCopiedFirst()
    {
        const QByteArray external =
            onnxEntry(13, "location", "w.bin") + onnxEntry(13, "checksum", "0") + wire::integerField(14, 1);
        Fixture tied = fixtureOf("m.onnx",
                                 onnxModel(wire::bytesField(5, onnxTensor("a", 2, {4}, external))
                                           + wire::bytesField(5, onnxTensor("b", 2, {4}, external))));
        tied.files["w.bin"] = "1234";
        const ModelPtr after = edited(tied.read(), edits::SetWeight{WeightId{1}, Bytes(QByteArray("x")), 2});
        QCOMPARE(after->weights[0].data().copy(), "1234");
        QCOMPARE(after->weights[1].data().copy(), "12x4");
        QVERIFY(!fileOf(after).contains("checksum"));
    }

    void aCutFileRefusesARename()
    {
        const ModelPtr model = fixtureOf("m.onnx", fileOf(fixture("branches.onnx").read()).left(200)).read();
        QVERIFY(whyNot(model, edits::Rename{TensorId{0}, "other"}).contains("cannot be read"));
    }

    void aFileOver2GiBIsRenamedWithoutACopy()
    {
        constexpr std::int64_t size = 3LL << 30;
        const auto headFor = [&](const QString& name) {
            const QByteArray tensor = onnxTensor(name, 2, {size}, wire::bytesHeader(9, size));
            const QByteArray graph = onnxNode("Abs", {name}, "y") + wire::bytesHeader(5, tensor.size() + size) + tensor;
            return wire::integerField(1, 8) + wire::bytesHeader(7, graph.size() + size) + graph;
        };
        const QTemporaryDir folder;
        QFile file(folder.filePath("m.onnx"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(headFor("w")) > 0 && file.resize(file.pos() + size));
        const auto model = openModel(file.fileName());
        VERIFY_OK(model);
        Progress progress;
        auto rewrite = (*model)->format->rewrite(**model, edits::Rename{WeightId{0}, "weight"}, progress);
        VERIFY_OK(rewrite);
        Pieces& pieces = rewrite->files.at("m.onnx");
        QVERIFY(pieces.back().contains((*model)->weights[0].data()));
        pieces.back() = pieces.back().share(pieces.back().mid(0, pieces.back().size() - size));
        QCOMPARE(joined(pieces), headFor("weight"));
    }
};

TOMO_TEST(OnnxEditTest)

} // namespace tomo

#include "OnnxEditTest.moc"
