#include "core/analysis/Checks.h"
#include "core/analysis/Search.h"
#include "core/model/Plan.h"
#include "core/runs/accuracy/ErrorDetail.h"
#include "tests/support/Cases.h"
#include "tests/support/Recordings.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <random>

namespace tomo {

class AccuracyTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    const Shape m_shape{1, 8, 4, 4};

    static Numbers normalNumbers(std::size_t count, std::uint32_t seed)
    {
        std::mt19937 random(seed);
        Numbers numbers(count);
        for (double& number : numbers)
            number = std::normal_distribution()(random);
        return numbers;
    }

    /// The nodes a, b, c and d in a row; b has a weight.
    Sketch chain() const
    {
        Sketch sketch;
        TensorId last = sketch.input("x", m_shape);
        for (const QString name : {"a", "b", "c", "d"})
            last = sketch.apply("Mul", name,
                                name == "b" ? std::vector{last, sketch.weight("w", {2})} : std::vector{last}, m_shape);
        return sketch;
    }

    /// The same numbers for each node, off by these relative distances.
    std::map<QString, QByteArray> offBy(const Numbers& distances) const
    {
        std::map<QString, QByteArray> files;
        for (std::size_t node = 0; node < distances.size(); ++node) {
            Numbers values = normalNumbers(128, 1);
            for (std::size_t index = 0; index < values.size(); ++index)
                values[index] *= 1 + (index % 2 == 0 ? distances[node] : -distances[node]);
            files[QChar(char('a' + node)) + QString(".npy")] = npyFile(m_shape, values);
        }
        return files;
    }

    static AccuracyPtr compared(const ModelPtr& model, const std::map<QString, QByteArray>& tested,
                                const std::map<QString, QByteArray>& right, const ModelPtr& reference = {})
    {
        Progress progress;
        const auto accuracy = measureAccuracy({model, arraysOf(tested), reference, arraysOf(right)}, progress);
        if (!accuracy)
            qFatal("%s", qPrintable(accuracy.error().text()));
        return *accuracy;
    }

    static QString firstCause(const AccuracyPtr& accuracy)
    {
        return accuracy->causes.empty() ? QString() : accuracy->causes[0].code;
    }

    /// With b quantized at `scale`.
    AccuracyPtr quantized(const Numbers& real, double scale, double errorOfC) const
    {
        Sketch sketch = chain();
        sketch.model.setQuantization(sketch.model.nodes[1].outputs()[0].tensor,
                                     std::make_shared<Quantization>(Quantization{{scale}}));
        Numbers codes = real;
        for (double& code : codes)
            code = std::clamp(std::round(code / scale), -128.0, 127.0);
        auto tested = offBy({0.01, 0, errorOfC});
        auto right = offBy({0, 0, 0});
        tested["b.npy"] = npyFile(m_shape, codes, ElementType::Int8);
        right["b.npy"] = npyFile(m_shape, real);
        return compared(sketch.finish(), tested, right);
    }

private slots:
    void sumsOfBlockedValuesEqualThoseOfAPlainLoop()
    {
        const ModelPtr model = chain().finish();
        std::mt19937 random(5);
        for (int round = 0; round < 12; ++round) {
            const auto upTo = [&](int most) { return static_cast<std::int64_t>(1 + random() % most); };
            const Shape shape = round == 0 ? Shape{2, 19, 47, 47} : Shape{upTo(2), upTo(40), upTo(12), upTo(12)};
            const Numbers right = normalNumbers(*elementCount(shape), round);
            const AccuracyPtr accuracy = compared(model, {{"Mul.a.1.1.1700000000000000", ascendDumpFile(shape, right)}},
                                                  {{"a.npy", npyFile(shape, right)}});
            const TensorError& row = accuracy->rows.at(0);
            ErrorSums plain;
            for (std::int64_t index = 0; index < std::ssize(right); ++index)
                plain.add(static_cast<float>(right[index]), row.values.tested.at(index));
            QVERIFY(plain.relativeDistance() < 0.001);
            QCOMPARE(row.sums.count, plain.count);
            QCOMPARE(row.sums.largest, plain.largest);
            QVERIFY(std::abs(row.sums.relativeDistance() / plain.relativeDistance() - 1) < 1e-5);
        }
    }

    void metricsFollowTheirDefinitions()
    {
        const AccuracyPtr accuracy =
            compared(chain().finish(), {{"a.npy", npyFile({3}, {0, 4, 3})}}, {{"a.npy", npyFile({3}, {0, 3, 4})}});
        const ErrorSums& sums = accuracy->rows.at(0).sums;
        QCOMPARE(sums.cosine(), 24.0 / 25);
        QCOMPARE(sums.relativeDistance(), std::sqrt(2.0) / 5);
        QCOMPARE(sums.signalToNoise(), 10 * std::log10(12.5));
        Progress progress;
        const RelativeErrors relative = relativeErrorsOf(accuracy->rows[0].values, progress);
        QCOMPARE(relative.sum, 1.0 / 3 + 0.25);
        QVERIFY(std::abs(relative.divergence - std::log(4.0 / 3) / 7) < 1e-6);
    }

    void aJumpIsToldFromADrift_data()
    {
        QTest::addColumn<Numbers>("distances");
        QTest::addColumn<int>("firstBad");
        QTest::addColumn<bool>("isJump");
        QTest::newRow("sound") << Numbers{0.001, 0.002, 0.01, 0.02} << -1 << false;
        QTest::newRow("jump") << Numbers{0.001, 0.001, 0.4, 0.5} << 2 << true;
        QTest::newRow("drift") << Numbers{0.008, 0.02, 0.04, 0.06} << 3 << false;
        QTest::newRow("jump below the tolerance") << Numbers{0.0002, 0.03, 0.04, 0.06} << 1 << true;
    }
    void aJumpIsToldFromADrift()
    {
        QFETCH(Numbers, distances);
        const AccuracyPtr accuracy = compared(chain().finish(), offBy(distances), offBy({0, 0, 0, 0}));
        QTEST(accuracy->firstBad ? static_cast<int>(*accuracy->firstBad) : -1, "firstBad");
        QTEST(accuracy->isJump, "isJump");
    }

    void aFusedNodeIsComparedWithItsLastOrigin()
    {
        Sketch compiled;
        compiled.model.formatId = "compiled";
        compiled.apply("Mul", "a", {compiled.input("x", m_shape)}, m_shape);
        compiled.model.extras(NodeId{0}).origins = QStringList{"b", "a"};
        compiled.model.change(TensorId{1}, [](TensorSpec& tensor) { tensor.name = "a:0"; });
        const AccuracyPtr accuracy = compared(compiled.finish(), offBy({0}), offBy({0.9, 0}), chain().finish());
        QCOMPARE(accuracy->referenceName(accuracy->rows.at(0)), "b");
        QVERIFY(!accuracy->firstDifference());
    }

    void channelsLastMeetChannelsFirst()
    {
        const Numbers first = normalNumbers(64, 3);
        Numbers last(64);
        for (int index = 0; index < 64; ++index)
            last[index % 16 * 4 + index / 16] = first[index];
        QVERIFY(!compared(chain().finish(), {{"a.npy", npyFile({1, 4, 4, 4}, first)}},
                          {{"a.npy", npyFile({1, 4, 4, 4}, last)}})
                     ->firstDifference());
    }

    void anOutlierChannelIsFoundEvenWhereItHidesTheError()
    {
        Numbers real = normalNumbers(128, 1);
        for (int pixel = 0; pixel < 16; ++pixel)
            real[5 * 16 + pixel] *= 300;
        const AccuracyPtr accuracy = quantized(real, 8, 0.8);
        QVERIFY(accuracy->rows[1].distance() < accuracy->tolerance);
        QCOMPARE(accuracy->firstBad, 1U);
        QCOMPARE(firstCause(accuracy), "outlier-channel");
        QCOMPARE(accuracy->causes[0].channel, 5);
    }

    void badScalesAreCauses()
    {
        QCOMPARE(firstCause(quantized(normalNumbers(128, 1), 0.005, 0)), "saturated");
        QCOMPARE(firstCause(quantized(normalNumbers(128, 1), 1, 0)), "coarse-scale");
        QVERIFY(!quantized(normalNumbers(128, 1), 0.03, 0)->firstBad);
    }

    void overflowAndAWrongFactorAreCauses()
    {
        const auto causeOf = [&](const Numbers& tested, const Numbers& right) {
            return firstCause(compared(chain().finish(), {{"a.npy", npyFile({2}, tested, ElementType::Float16)}},
                                       {{"a.npy", npyFile({2}, right)}}));
        };
        QCOMPARE(causeOf({1, INFINITY}, {1, 1e5}), "float16-overflow");
        QCOMPARE(causeOf({1, 65504}, {1, 1e5}), "float16-overflow");
        QCOMPARE(causeOf({1, NAN}, {1, 2}), "not-finite");
        QCOMPARE(causeOf({2, 4}, {1, 2}), "wrong-factor");
    }

    void aChangedWeightAndAnOverlapAreCauses()
    {
        const auto tested = offBy({0, 0.5});
        const auto right = offBy({0, 0});
        QCOMPARE(firstCause(compared(chain().finish(), tested, right, chain().finish())), QString());
        Sketch changed = chain();
        changed.model.change(WeightId{0}, [](WeightSpec& weight) { weight.data = bytesOfList<float>({1, 2}); });
        QCOMPARE(firstCause(compared(changed.finish(), tested, right, chain().finish())), "weight-differs");

        Sketch planned = chain();
        Plan plan{.arenas = {{"arena", 1024}}, .steps = {{NodeId{0}}, {NodeId{1}}}};
        for (const std::uint32_t node : {0, 1})
            plan.blocks.push_back({.offset = node * 256,
                                   .size = 512,
                                   .firstStep = node,
                                   .lastStep = 1,
                                   .tensor = planned.model.nodes[node].outputs()[0].tensor,
                                   .node = NodeId{node}});
        planned.storePlan(plan);
        QCOMPARE(firstCause(compared(planned.finish(), tested, right)), "plan-overlap");
    }

    void sidesWithNothingInCommonAreAnError()
    {
        Progress progress;
        const auto accuracy = measureAccuracy({chain().finish(),
                                               arraysOf({{"a.npy", npyFile({1}, {1})}}),
                                               {},
                                               arraysOf({{"a.npy", npyFile({2}, {1, 2})}})},
                                              progress);
        QVERIFY(!accuracy && accuracy.error().message.contains("shapes 1 and 2"));
    }

    void anOutlierAmongTheScalesNeedsNoRun()
    {
        Progress progress;
        const ModelPtr model = testing::caseFile("outlier_int8.tflite").read();
        std::vector<Problem> problems = checkModel(*model, progress);
        std::erase_if(problems, [](const Problem& problem) { return problem.code != "scale-outlier"; });
        QCOMPARE(problems.size(), 1U);
        QVERIFY(model->nameOf(problems[0].item).contains("b3_exp"));
        QCOMPARE(search(*model, "scale>1 zero=-128", progress)->nodes,
                 std::vector{(*model)[std::get<TensorId>(problems[0].item)].producer()});
    }
};

TOMO_TEST(AccuracyTest)

} // namespace tomo

#include "AccuracyTest.moc"
