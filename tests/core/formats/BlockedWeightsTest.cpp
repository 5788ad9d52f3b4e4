#include "core/analysis/WeightChecks.h"
#include "core/formats/om/sample/Builder.h"
#include "core/model/Lookup.h"
#include "core/tensor/BlockedLayout.h"
#include "core/tensor/Distribution.h"
#include "core/tensor/Encode.h"
#include "core/tensor/Npy.h"
#include "core/tensor/Statistics.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <QRandomGenerator>

#include <numeric>

namespace tomo {

using namespace testing;

/// Unblocking loses no value, and padding is no value.
class BlockedWeightsTest : public QObject {
    Q_OBJECT

    /// Its values count from 1. They lie as `layout` has them, and the file says `stated`.
    static WeightSpec blocked(const Shape& logical, const QString& layout, const QString& stated)
    {
        const auto values =
            TensorValues::of(modelOfWeight(countingWeight(logical, "NCHW")), onlyWeight, {.layout = layout}).value();
        WeightSpec weight = weightOf(ElementType::Float32, values.shape(),
                                     Bytes(values.bytes(0, values.count(), ElementType::Float32)), stated);
        weight.type.logicalShape = logical;
        weight.type.logicalLayout = "NCHW";
        return weight;
    }

    static std::vector<double> counting(const Shape& shape)
    {
        return allValues(modelOfWeight(countingWeight(shape)), {});
    }

    /// A convolution of `channels` channels that has lost its attributes, as a fused node has.
    static ModelPtr convolution(const WeightSpec& filter, std::int64_t channels)
    {
        const TensorType image{.element = ElementType::Float16, .shape = Shape{1, channels, 4, 4}, .layout = "NCHW"};
        const om::NewGraph graph{"main",
                                 {{"x", "Data", {}, {image}},
                                  {.name = "w", .type = "Const", .outputs = {filter.type}, .data = filter.data.copy()},
                                  {"conv", "Conv2D", {"x", "w"}, {image}},
                                  {"out", "NetOutput", {"conv"}}}};
        return fixtureOf(
                   "m.om",
                   om::fileOf(om::FileForm::AscendWide, "m", {om::partitionsOf({.name = "m", .graphs = {graph}})}))
            .read();
    }

    static Statistics tableFigures(const Model& model, WeightId weight = onlyWeight)
    {
        Progress progress;
        return statisticsOfWeights(model, indexOf(weight), indexOf(weight) + 1, progress).front().value();
    }

private slots:
    void groupsThatTheLayoutOmitsAreFound()
    {
        QRandomGenerator random(12);
        for (int round = 0; round < 60; ++round) {
            const std::int64_t groups = 1 + random.bounded(40);
            const Shape shape{groups << random.bounded(5), 1 << random.bounded(5), 1 + random.bounded(2), 1};
            const ModelBuilder model = modelOfWeight(blocked(shape, QString("FRACTAL_Z:%1").arg(groups), "FRACTAL_Z"));
            QVERIFY2(allValues(model, {.logical = true}) == counting(shape), qPrintable(shapeText(shape)));
        }
    }

    void theConvolutionTellsTheGroupsOfABlankFilter()
    {
        const Shape shape{13, 1, 3, 3};
        const WeightSpec right = blocked(shape, "FRACTAL_Z:13", "FRACTAL_Z");
        WeightSpec blank = right;
        blank.data = Bytes(QByteArray(static_cast<qsizetype>(right.data.size()), 0));
        const ModelPtr model = convolution(blank, 13);
        Progress progress;
        const auto change = encodeArray(
            *model, onlyWeight, storedTensorOf(modelOfWeight(countingWeight(shape))[onlyWeight]).value(), {}, progress);
        VERIFY_OK(change);
        QCOMPARE((*edited(model, change->edit))[onlyWeight].data().copy(), right.data.copy());
    }

    void aMatrixIsKByN()
    {
        const ModelPtr model = caseFile("fz_square.om").read();
        const auto right = TensorValues::of(readNpyFile("tests/cases/fz_square.right.npy").value()).value();
        std::vector<double> values(right.count());
        right.read(0, values);
        QCOMPARE(allValues(*model, {.logical = true}), values);
        QCOMPARE(allValues(*model, {.layout = "FRACTAL_Z"}), allValues(*model, {}));
    }

    void droppingAValueIsAnError_data()
    {
        QTest::addColumn<QString>("layout");
        for (const QString& name : TensorLayout::blockedNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void droppingAValueIsAnError()
    {
        QFETCH(QString, layout);
        const WeightSpec sound = blocked({5, 3, 2, 2}, layout, layout);
        const ModelBuilder model = modelOfWeight(sound);
        const std::vector<double> stored = allValues(model, {});
        Progress progress;
        for (const auto index : {std::ranges::find(stored, 0) - stored.begin(), std::ssize(stored) - 1}) {
            QVERIFY(encodeValue(model, onlyWeight, {}, index, "7").error().message.contains("padding"));
            WeightSpec dirty = sound;
            dirty.data = Bytes(sound.data.copy().replace(4 * index, 4, "\1\1\1\1"));
            const ModelBuilder spoiled = modelOfWeight(dirty);
            QVERIFY(!encodeArray(model, onlyWeight, storedTensorOf(spoiled[onlyWeight]).value(), {}, progress));
            QCOMPARE(TensorValues::of(spoiled, onlyWeight, {.logical = true}).error().code, "bad-padding");
            QCOMPARE(encodeValue(spoiled, onlyWeight, {.logical = true}, 0, "7").error().code, "bad-padding");
            QCOMPARE(checkWeights(spoiled, progress).at(0).code, "weight-bad-padding");
            QCOMPARE(allValues(spoiled, {}).size(), stored.size());
        }
    }

    void paddingCountsInNoFigure_data()
    {
        QTest::addColumn<QString>("stated");
        QTest::newRow("a known order") << "FRACTAL_Z";
        QTest::newRow("an unknown order") << "FRACTAL_DECONV";
    }
    void paddingCountsInNoFigure()
    {
        QFETCH(QString, stated);
        const ModelBuilder model = modelOfWeight(blocked({5, 3, 2, 2}, "FRACTAL_Z", stated));
        Progress progress;
        const TensorValues stored = TensorValues::of(model, onlyWeight).value();
        for (const Statistics& figures : {tableFigures(model), statisticsOf(stored, progress).value()}) {
            QCOMPARE(figures.count, 60);
            QCOMPARE(figures.zeros + figures.nans, 0);
            QCOMPARE(figures.min, 1.0);
            QCOMPARE(figures.mean, 30.5);
        }
        Statistics wide = tableFigures(model);
        wide.min = -1;
        const auto counts = distributionOf(stored, wide, 0, progress)->histogram.counts;
        QCOMPARE(std::accumulate(counts.begin(), counts.end(), std::int64_t(0)), 60);
        QVERIFY(checkWeights(model, progress).empty());
    }

    void anAscendFilterOfCodesHasNoScale()
    {
        const ModelPtr model =
            convolution(weightOf(ElementType::Int8, {2, 2, 1, 1}, Bytes(QByteArray(4, 1)), "NCHW"), 2);
        QVERIFY(TensorValues::of(*model, onlyWeight, {.real = true}).error().message.contains("merged"));
    }

    void noWeightOfTheCorpusLosesAValue()
    {
        const ModelPtr vanilla = corpusModel("ascend-v1_vanillacnn.om");
        if (!vanilla)
            QSKIP("There is no corpus.");
        const Statistics figures = tableFigures(*vanilla, findWeight(*vanilla, "dynamic_const_23742_29").value());
        QCOMPARE(figures.zeros, 0);
        QVERIFY(std::abs(figures.deviation - 0.111) < 0.0005);

        Progress progress;
        int unblocked = 0;
        for (const CorpusModel& each : corpusModels()) {
            const ModelPtr model = each.path.endsWith(".om") ? corpusModel(each.path) : nullptr;
            for (std::uint32_t index = 0; model && index < model->weights.size(); ++index) {
                if (!model->weights[index].type().layout.blocking())
                    continue;
                const auto logical = TensorValues::of(*model, WeightId{index}, {.logical = true});
                VERIFY_OK(logical);
                QVERIFY2(logical->isLogical(), qPrintable(each.path + ": " + logical->whyStored()));
                const Statistics all = statisticsOf(storedValuesOf(logical->stored()), progress).value();
                const Statistics kept = statisticsOf(*logical, progress).value();
                QCOMPARE(kept.count - kept.zeros, all.count - all.zeros);
                ++unblocked;
            }
        }
        QVERIFY(unblocked > 500);
    }
};

TOMO_TEST(BlockedWeightsTest)

} // namespace tomo

#include "BlockedWeightsTest.moc"
