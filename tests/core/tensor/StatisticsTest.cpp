#include "core/export/TensorFile.h"
#include "core/tensor/Distribution.h"
#include "core/tensor/Overview.h"
#include "core/tensor/VectorSums.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <QScopeGuard>
#include <numeric>
#include <random>

namespace tomo {

class StatisticsTest : public QObject {
    Q_OBJECT

    static TensorValues valuesOf(const WeightSpec& weight)
    {
        return *TensorValues::of(modelOfWeight(weight), onlyWeight);
    }

    template <typename T>
    Statistics figuresOf(ElementType type, const std::vector<T>& values)
    {
        return *statisticsOf(valuesOf(weightOf(type, {std::ssize(values)}, bytesOfList(values))), m_progress);
    }

    Progress m_progress;

private slots:
    void everyTypeAgreesWithNumpyOnEveryTarget()
    {
        const auto restore = qScopeGuard([] { forceVectorTarget(0); });
        const std::vector<std::int64_t> targets = vectorTargets();
        const QTemporaryDir folder;
        std::mt19937 random(7);
        QByteArray noise(400001, '\0');
        std::ranges::generate(noise, [&] { return static_cast<char>(random() % 3 == 0 ? 0 : random()); });
        // Infinities of the floating-point types, and then a whole block without a finite value.
        noise.replace(1, 16, QByteArray::fromHex("007c00fc0000807f000000000000f0ff"));
        noise.replace(32769, 32768, QByteArray(32768, '\xFF'));
        const Bytes bytes(noise);
        QString cases;
        for (auto type = ElementType::Bool; type <= ElementType::Float64; type = ElementType(int(type) + 1)) {
            const WeightSpec weight = weightOf(type, {49999}, bytes.share(bytes.mid(1)));
            VERIFY_OK(exportTensor(modelOfWeight(weight), onlyWeight, {}, folder.filePath(nameOf(type) + ".npy"),
                                   m_progress));
            for (const std::int64_t target : targets) {
                forceVectorTarget(target);
                const Statistics got = *statisticsOf(valuesOf(weight), m_progress);
                cases += QString::asprintf("('%s', '%s', [%.17g, %.17g, %ld, %ld, %ld], %.17g, %.17g),",
                                           qPrintable(nameOf(type)), vectorTargetName(target), got.min, got.max,
                                           got.zeros, got.nans, got.infinities, got.mean, got.deviation);
            }
        }
        QCOMPARE(runNumpy(folder.path(), "cases = [" + cases + R"(]
np.seterr(invalid='ignore')
for name, target, exact, mean, deviation in cases:
    a = np.load(name + '.npy')
    f = a[np.isfinite(a)].astype(np.longdouble)
    wanted = [float(f.min()), float(f.max()), (a == 0).sum(), np.isnan(a).sum(), np.isinf(a).sum()]
    assert [float(x) for x in exact] == wanted, (name, target, exact, wanted)
    assert max(abs(mean - f.mean()), abs(deviation - f.std())) <= 1e-11 * f.std(), (name, target)
print(len(cases)))"),
                 QString::number(23 * targets.size()));
    }

    void aLargeMeanOrTinyValuesCostNoPrecision()
    {
        std::vector<float> values(4096, 1e7F);
        std::fill_n(values.begin(), 2048, 1e7F + 2);
        QCOMPARE(figuresOf(ElementType::Float32, values).deviation, 1);
        std::vector<double> tiny(4096, 0x1p-700);
        std::fill_n(tiny.begin() + 1, 2048, -0x1p-700);
        QCOMPARE(figuresOf(ElementType::Float64, tiny).deviation * 0x1p700, 1);
    }

    void piecesOnSeveralCoresMergeExactly()
    {
        std::vector<std::uint8_t> values(5'000'000, 255);
        std::fill_n(values.begin(), 2'500'000, 0);
        const Statistics got = figuresOf(ElementType::UInt8, values);
        QCOMPARE(got.zeros, 2'500'000);
        QCOMPARE(got.mean, 127.5);
        QCOMPARE(got.deviation, 127.5);
    }

    void emptyTensorsScalarsAndWideIntegersWork()
    {
        QVERIFY(std::isnan(figuresOf<float>(ElementType::Float32, {}).mean));
        QCOMPARE(statisticsOf(valuesOf(countingWeight({})), m_progress)->max, 1);
        const WeightSpec wide = weightOf(ElementType::Int64, {2}, bytesOfList<std::int64_t>({INT64_MAX - 1, 3}));
        QVERIFY(exactRangeOf(modelOfWeight(wide)[onlyWeight], *statisticsOf(valuesOf(wide), m_progress)).second
                == Value(INT64_MAX - 1));
    }

    void theDistributionHasBinsChannelsAndOutliers()
    {
        std::vector<float> numbers(6000);
        std::ranges::generate(numbers, [next = 0]() mutable { return static_cast<float>(next++ % 3); });
        numbers[4501] = -90;
        numbers[2] = NAN;
        const TensorValues values = valuesOf(weightOf(ElementType::Float32, {2000, 3}, bytesOfList(numbers)));
        const Distribution got = *distributionOf(values, *statisticsOf(values, m_progress), 1, m_progress);
        QCOMPARE(std::reduce(got.histogram.counts.begin(), got.histogram.counts.end()), 5999);
        QCOMPARE(got.histogram.counts.front(), 1);
        QCOMPARE(got.histogram.counts.back(), 1999);
        QCOMPARE(std::pair(got.channels[1].min, got.channels[1].max), std::pair(-90.0, 1.0));
        QCOMPARE(std::pair(got.channels[2].min, got.channels[2].max), std::pair(2.0, 2.0));
        QCOMPARE(got.outlierCount, 1);
        QCOMPARE(got.farthest.front().index, 4501);

        const Overview overview =
            overviewOf(values, Plane(values.slice(), 0, 1, {0, 0}), {{}, 2000, 3}, {1, 2}, m_progress);
        QCOMPARE(std::pair(overview.points[0].index, overview.points[1].index),
                 (std::pair<std::int64_t, std::int64_t>(2, 4501)));
    }

    void symmetricQuantizationClipsOneStepEarly()
    {
        const TensorValues values =
            valuesOf(weightOf(ElementType::Int8, {4}, bytesOfList<std::int8_t>({-127, 127, 127, 3})));
        const Clipping symmetric = *clippingOf(values, {{1}}, m_progress);
        QCOMPARE(symmetric.atLow, 1);
        QCOMPARE(symmetric.atHigh, 2);
        QCOMPARE(clippingOf(values, {{1}, {4}}, m_progress)->atLow, 0);
    }
};

TOMO_TEST(StatisticsTest)

} // namespace tomo

#include "StatisticsTest.moc"
