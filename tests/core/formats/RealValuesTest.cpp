#include "core/export/TensorFile.h"
#include "core/export/WeightArchive.h"
#include "core/formats/circle/CircleFile.h"
#include "core/formats/circle/Rewriter.h"
#include "core/formats/circle/Slots.h"
#include "core/formats/mslite/ChannelAxes.h"
#include "core/model/Lookup.h"
#include "core/tensor/Npy.h"
#include "core/tensor/TensorValues.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <QDir>
#include <QTemporaryDir>

namespace tomo {

using namespace testing;

/// Dequantizing gives real values, or is refused with the reason.
class RealValuesTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static Numbers realOf(const QString& file, const QString& name = "w")
    {
        const ModelPtr model = caseFile(file).read();
        return allValues(*model, {.real = true}, findWeight(*model, name).value());
    }

    struct FixedAttributes final : Details {
        Attributes all;
        Attributes attributes(const Model&, const Item&) const override { return all; }
        std::vector<Region> regions(const Model&, std::uint32_t) const override { return {}; }
    };

    /// Of a cube with a scale for each of two channels; -1 if it is refused.
    static int axisUnder(const QString& type, std::size_t input, const Attributes& attributes, bool isOld = false)
    {
        ModelBuilder model = modelOfWeight(weightOf(ElementType::Int8, {2, 2, 2, 2}, Bytes(QByteArray(16, 1))),
                                           Quantization{.scales = {1, 2}});
        NodeSpec node{.type = type, .inputs = std::vector<PortSpec>(2)};
        if (input < 2)
            node.inputs[input].tensor = model[onlyWeight].tensor();
        model.add(node);
        const auto details = std::make_shared<FixedAttributes>();
        details->all = attributes;
        model.details = details;
        mslite::settleChannelAxes(model, isOld);
        const auto values = TensorValues::of(model, onlyWeight, {.real = true});
        return values ? values->channelAxis() : -1;
    }

private slots:
    void onnxWeightsAreWhatOnnxRuntimeComputes_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList files = QDir("tests/cases/quantized").entryList({"*.onnx"});
        QVERIFY(files.size() > 20);
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << "quantized/" + file.chopped(5);
    }
    void onnxWeightsAreWhatOnnxRuntimeComputes()
    {
        QFETCH(QString, name);
        const ModelPtr model = caseFile(name + ".onnx").read();
        const auto values = TensorValues::of(*model, findWeight(*model, "w").value(), {.real = true});
        const auto right = readNpyFile("tests/cases/" + name + ".npy").and_then([](const StoredTensor& array) {
            return TensorValues::of(array);
        });
        QCOMPARE(values.has_value(), right.has_value());
        if (!values) {
            QVERIFY(values.error().message.contains("cannot be dequantized"));
            return;
        }
        QCOMPARE(values->shape(), right->shape());
        for (std::int64_t index = 0; index < right->count(); ++index)
            QVERIFY2(std::abs(values->at(index) - right->at(index)) <= 1e-5 * std::abs(right->at(index)),
                     qPrintable(values->placeText(index)));
    }

    void narrowAndBlockedCodesOfOnnx()
    {
        QCOMPARE(realOf("dq_int4.onnx"), (Numbers{0, 0.5, 1, 1.5}));
        const Numbers blocks = realOf("block_axis0.onnx", "wq");
        QCOMPARE(static_cast<float>(blocks.at(0)), 9.136451F);
        QCOMPARE(static_cast<float>(blocks.at(1)), -2.1507168F);
        const Numbers packed = realOf("nbits.onnx", "wq");
        QCOMPARE(packed.size(), 4U * 32);
        QCOMPARE(static_cast<float>(packed[0]), (235 % 16 - 8) * 1.3043963F);
    }

    void noExportHoldsCodesInPlaceOfRealValues()
    {
        const ModelPtr model = caseFile("quantized/computed_scale.onnx").read();
        const QTemporaryDir folder;
        Progress progress;
        QVERIFY(
            !exportTensor(*model, findWeight(*model, "w").value(), {.real = true}, folder.filePath("w.bin"), progress));
        const auto notes = exportWeights(*model, {.real = true}, folder.filePath("all.npz"), progress);
        VERIFY_OK(notes);
        QVERIFY(notes->first().startsWith("w: ") && notes->first().endsWith("left out."));
        QCOMPARE(runNumpy(folder.path(), "print(np.load('all.npz').files)").trimmed(), "['t']");
    }

    void theConsumerSetsTheAxisOfLiteScales()
    {
        QCOMPARE(realOf("square.ms"), (Numbers{1, 200, 3, 400}));
        QCOMPARE(axisUnder("MatMulFusion", 1, {}), 3);
        QCOMPARE(axisUnder("MatMul", 1, {{"transposeB", true}}), 2);
        QCOMPARE(axisUnder("MatMulFusion", 0, {}), 2);
        QCOMPARE(axisUnder("MatMulFusion", 0, {{"transpose_a", true}}), 3);
        QCOMPARE(axisUnder("Gather", 0, {{"axis", 1}}), 1);
        QCOMPARE(axisUnder("Conv2DFusion", 1, {}), 0);
        const Attributes full{{"group", 1}, {"in_channel", 2}, {"out_channel", 2}};
        QCOMPARE(axisUnder("Conv2dTransposeFusion", 1, full), 3);
        QCOMPARE(axisUnder("Conv2dTransposeFusion", 1, full, true), 0);
        QCOMPARE(axisUnder("Conv2dTransposeFusion", 1, {{"group", 2}, full[1], full[2]}), 0);
        QCOMPARE(axisUnder("ReadsNothing", 2, {}), -1);
    }

    void attributesAndTypesAreDecoded()
    {
        const ModelPtr fill = caseFile("fill_value.onnx").read();
        QVERIFY(findAttribute(*attributeOf(*fill, NodeId{0}, u"value").get<Attributes>(), u"values")->value
                == Value(Value::List{-2.5F}));
        QCOMPARE(attributeOf(*caseFile("cast_to.onnx").read(), NodeId{0}, u"to").text(), "bfloat16");
        const ModelPtr flex = caseFile("flex_op.tflite").read();
        QVERIFY(attributeOf(*flex, NodeId{1}, u"alpha") == Value(0.3F));
        QCOMPARE(attributeOf(*flex, NodeId{1}, u"T").text(), "float32");
        const ModelPtr sparse = caseFile("sparse_type.onnx").read();
        QCOMPARE((*sparse)[sparse->graphs[0].inputs[0]].type().text(), "4×5 f32 sparse");
        QCOMPARE((*sparse)[sparse->graphs[0].inputs[1]].type().text(), "5×2 f32");
    }

    void aWildVarianceCorrectionCountsAsOne() { QCOMPARE(realOf("varcorr.ms"), (Numbers{1, 2, 3, 4, 5, 6})); }

    void customQuantizationDetailsAreRefused()
    {
        const ModelPtr model = fixture("sample.circle").read();
        const TensorId tensor = (*model)[onlyWeight].tensor();
        circle::Rewriter out(*model);
        constexpr std::int8_t int8Type = 9;
        out.tensor(tensor)
            .setScalar(circle::TensorSlot::Type, int8Type)
            .table(circle::TensorSlot::Quantization)
            .setScalar<std::uint8_t>(circle::QuantizationSlot::DetailsTag, 1)
            .setTable(circle::QuantizationSlot::Details, {});
        const ModelPtr custom = fixtureOf("m.circle", joined(out.finish()->files.begin()->second)).read();
        QVERIFY(TensorValues::of(*custom, onlyWeight));
        const auto real = TensorValues::of(*custom, onlyWeight, {.real = true});
        QVERIFY(!real && real.error().message.contains("custom"));
    }

    void hiaiBiasesAreThoseOfTheFloatModel()
    {
        const ModelPtr integers = corpusModel("hiai-ir_resnet20_int8.om");
        const ModelPtr reals = corpusModel("hiai-ir_resnet20_weight_int8.om");
        if (!integers || !reals)
            QSKIP("There is no corpus.");
        const QString name = "conv2d_20/Conv2D_inner_const_2";
        const Numbers got = allValues(*integers, {.real = true}, findWeight(*integers, name).value());
        const Numbers right = allValues(*reals, {}, findWeight(*reals, name).value());
        QVERIFY(!right.empty()
                && std::ranges::equal(got, right, [](double a, double b) { return std::abs(a - b) < 0.01; }));
    }
};

TOMO_TEST(RealValuesTest)

} // namespace tomo

#include "RealValuesTest.moc"
