#include "core/tensor/TensorValues.h"
#include "core/analysis/WeightChecks.h"
#include "core/tensor/Statistics.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

namespace tomo {

class TensorValuesTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static WeightSpec bytesWeight(const Shape& shape, const std::vector<std::int8_t>& values)
    {
        return weightOf(ElementType::Int8, shape, bytesOfList(values));
    }

    static WeightSpec sparseWeight(const Sparsity::Level& compressed)
    {
        WeightSpec weight = bytesWeight({4, 4}, {1, 0, 0, 4, 2, 3, 0, 0, 5, 0, 0, 6});
        weight.sparsity = std::make_shared<Sparsity>(Sparsity{{0, 1, 2, 3}, {0, 1}, {{2}, compressed, {2}, {2}}});
        return weight;
    }

    static QStringList findings(const Model& model)
    {
        Progress progress;
        QStringList lines;
        for (const Problem& problem : checkWeights(model, progress))
            lines.append((problem.severity == Severity::Error ? "error " : "warning ") + problem.code + ' '
                         + problem.message);
        return lines;
    }

    const Numbers m_dense{1, 0, 2, 3, 0, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, 6};

private slots:
    void dequantizesPerTensorAndPerChannel()
    {
        const WeightSpec weight = bytesWeight({2, 3}, {1, 2, 3, 4, 5, 6});
        const auto real = [&](const Quantization& by, const QString& slice = {}) {
            return allValues(modelOfWeight(weight, by), {.real = true, .slice = slice});
        };
        QCOMPARE(real({{0.5}, {1}}), (Numbers{0, 0.5, 1, 1.5, 2, 2.5}));
        QCOMPARE(real({{1, 10}, {0, 4}}), (Numbers{1, 2, 3, 0, 10, 20}));
        QCOMPARE(real({{1, 10, 100}, {}, 1}, ":, ::-2"), (Numbers{300, 1, 600, 4}));
        QCOMPARE(real({{1, 2}, {}, 0, {1, 3}, {0.5, 1}}), (Numbers{1.5, 2.5, 3.5, 25, 31, 37}));
        Quantization clustered{.centroids = Numbers(256, 7)};
        clustered.centroids[130] = -1;
        QCOMPARE(real(clustered, "0"), (Numbers{7, -1, 7}));
        QCOMPARE(allValues(modelOfWeight(bytesWeight({2}, {1, 1}), Quantization{{2, 3}, {}, 3}), {.real = true}),
                 (Numbers{2, 3}));
    }

    void dequantizesBlockwise()
    {
        ModelBuilder model = modelOfWeight(countingWeight({2, 2}));
        const WeightId weight =
            addWeight(model, weightOf(ElementType::Int4, {2, 3}, Bytes(QByteArray::fromHex("11f111"))),
                      Quantization{.scaleWeight = onlyWeight, .blockSize = 2});
        QCOMPARE(allValues(model, {.real = true}, weight), (Numbers{1, 1, 2, -3, 3, 4}));
    }

    void channelsOfABlockedLayoutKeepTheirScales()
    {
        std::vector<std::int8_t> codes(512 + 32);
        codes[0] = codes[32] = codes[512] = 3;
        WeightSpec weight = weightOf(ElementType::Float32, {2, 1, 1, 1}, bytesOfList(codes), "FRACTAL_Z");
        weight.actualElement = ElementType::Int8;
        weight.blockedShape = {1, 1, 16, 32};
        const ModelBuilder model = modelOfWeight(weight, Quantization{{1, 10}});
        QCOMPARE(allValues(model, {.logical = true, .real = true}), (Numbers{3, 30}));
        QCOMPARE(allValues(model, {.real = true, .slice = "0, 0, :3, :2"}), (Numbers{3, 0, 30, 0, 0, 0}));
    }

    void aSparseTensorIsMadeDense()
    {
        QCOMPARE(allValues(modelOfWeight(sparseWeight({0, true, {0, 2, 3}, {0, 1, 1}})), {}), m_dense);
        for (const Sparsity::Level& bad : {Sparsity::Level{0, true, {0, 2, 9}, {0, 1, 1}},
                                           {0, true, {0, 2, 3}, {0, 2, 1}},
                                           {0, true, {0, 2, 3}, {1, 1, 1}},
                                           {0, true, {0, 3}, {0, 1, 1}}})
            QVERIFY(
                findings(modelOfWeight(sparseWeight(bad))).value(0).startsWith("error weight-bad-sparsity Level 1"));
    }

    void aRealSparseTensorIsMadeDense()
    {
        if (corpusFolder().isEmpty())
            QSKIP("There is no corpus.");
        const auto model = openModel(corpusFolder() + "/tflite/sparse_tensor.tflite");
        VERIFY_OK(model);
        QCOMPARE(allValues(**model, {}), m_dense);
    }

    void whatCannotBeDecodedSaysWhy()
    {
        const auto cause = [](const WeightSpec& weight, const std::optional<Quantization>& by = {}) {
            return TensorValues::of(modelOfWeight(weight, by), onlyWeight, {.real = true}).error().message;
        };
        QVERIFY(cause(bytesWeight({2, 3}, {1})).contains("needs 6 bytes, but only 1"));
        QVERIFY(cause(bytesWeight({-1}, {1})).contains("unknown"));
        QVERIFY(cause(bytesWeight({2}, {1, 2}), Quantization{{1, 2, 3}}).contains("3 scales"));
        QCOMPARE(cause({.opaqueReason = "It is compressed."}), "It is compressed.");
    }

    void smallConstantsHaveAShortText()
    {
        const auto text = [](const WeightSpec& weight) { return smallConstantText(modelOfWeight(weight), onlyWeight); };
        QCOMPARE(text(bytesWeight({4}, {0, 3, 1, -1})), "[0, 3, 1, -1]");
        QCOMPARE(text(countingWeight({2, 1, 2})), "[[1, 2], [3, 4]]");
        QCOMPARE(text(countingWeight({})), "1");
        QCOMPARE(text(countingWeight({1})), "[1]");
        QCOMPARE(text(countingWeight({0, 3})), "[]");
        QCOMPARE(text(countingWeight({9})), "");
        QCOMPARE(
            text({.type = {.element = ElementType::String, .shape = Shape()}, .strings = {Bytes(QByteArray("hi"))}}),
            "\"hi\"");
    }

    void checksFindBadValuesChannelsAndScales()
    {
        QCOMPARE(findings(modelOfWeight(countingWeight({3, 4}))), QStringList());
        const std::vector<float> values{1, 2, NAN, 4, 0, 0, 0, 0, -INFINITY, 0, NAN, 0};
        QCOMPARE(
            findings(modelOfWeight(weightOf(ElementType::Float32, {3, 4}, bytesOfList(values)))),
            (QStringList{"error weight-nan The weight \"w\" holds NaN in 2 of its 12 values, first at [0, 2].",
                         "error weight-infinity The weight \"w\" is infinite in 1 of its 12 values, first at [2, 0].",
                         "warning weight-dead-channel In the weight \"w\", 1 of 3 channels are all zero: 1."}));
        const WeightSpec quantized = bytesWeight({4, 2}, {1, 5, 2, 5, 3, 5, 4, 5});
        QVERIFY(findings(modelOfWeight(quantized, Quantization{{1, 1}, {0, 5}, 1})).value(0).endsWith("all zero: 1."));
        QVERIFY(findings(modelOfWeight(quantized, Quantization{{1, -1}, {}, 1}))
                    .value(0)
                    .startsWith("warning weight-bad-scale"));
        QVERIFY(findings(modelOfWeight(quantized, Quantization{{1, 1, 1}}))
                    .value(0)
                    .startsWith("warning weight-bad-scale"));
    }

    void everyWeightOfEveryFixtureCanBeReadOrSaysWhyNot()
    {
        Progress progress;
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            for (std::uint32_t index = 0; index < model->weights.size(); ++index) {
                const auto values = TensorValues::of(*model, WeightId{index}, {.logical = true, .real = true});
                if (!values)
                    QVERIFY2(values.error().code == "opaque", qPrintable(each.name + ": " + values.error().message));
                if (values && values->isNumeric())
                    QCOMPARE(statisticsOf(*values, progress)->count, values->count());
            }
        }
    }
};

TOMO_TEST(TensorValuesTest)

} // namespace tomo

#include "TensorValuesTest.moc"
