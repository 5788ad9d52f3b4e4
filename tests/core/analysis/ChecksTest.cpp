#include "core/analysis/Checks.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

namespace tomo {

class ChecksTest : public QObject {
    Q_OBJECT

    static QStringList findings(const Sketch& sketch)
    {
        Progress progress;
        QStringList list;
        for (const Problem& problem : checkModel(*sketch.finish(), progress))
            list.append(severityCode(problem.severity) + ' ' + problem.code);
        return list;
    }

    static Sketch chain()
    {
        Sketch sketch;
        const TensorId first = sketch.apply("Mul", "first", {sketch.input("x", {4}), sketch.weight("w", {4})}, {4});
        sketch.apply("Relu", "second", {first}, {4});
        return sketch;
    }

private slots:
    void noSampleHasAnError()
    {
        QCOMPARE(findings(chain()), QStringList());
        for (const Sample& sample : samples()) {
            Progress progress;
            for (const Problem& problem : checkModel(*fixture(sample.fileName).read(), progress))
                QVERIFY2(problem.severity != Severity::Error, qPrintable(sample.fileName + ": " + problem.message));
        }
    }

    void anEdgeFromNowhereIsFound()
    {
        Sketch sketch = chain();
        sketch.apply("Relu", "third", {sketch.tensor("lost", {4})}, {4});
        QCOMPARE(findings(sketch), QStringList{"warning dangling-edge"});
        sketch.model.change(sketch.model.nodes.back().inputs()[0].tensor,
                            [](TensorSpec& lost) { lost.isUnresolved = true; });
        QCOMPARE(findings(sketch), QStringList{"error dangling-edge"});
    }

    void aCycleIsAnErrorUnlessItIsALoopsBackEdge()
    {
        Sketch sketch = chain();
        sketch.model.change(NodeId{0}, [&](NodeSpec& spec) { spec.controlInputs = {NodeId{1}}; });
        QCOMPARE(findings(sketch), QStringList{"error cycle"});
        sketch.model.change(NodeId{1}, [](NodeSpec& node) { node.type = "NextIteration"; });
        QCOMPARE(findings(sketch), QStringList());
    }

    void aRepeatedNameIsOneWarning()
    {
        Sketch sketch = chain();
        for (int count = 0; count < 2; ++count)
            sketch.apply("Relu", "first", {TensorId{0}}, {4});
        QCOMPARE(findings(sketch), QStringList{"warning repeated-name"});
    }

    void aWeightMustBeAsLongAsItsShapeSays()
    {
        for (const std::int64_t length : {3, 5}) {
            Sketch sketch = chain();
            sketch.model.change(WeightId{0}, [&](WeightSpec& spec) { spec.type.shape = Shape{length}; });
            QCOMPARE(findings(sketch), QStringList{"error weight-size"});
        }
    }

    void faultsOfAStoredPlanAreErrors()
    {
        Sketch sketch = chain();
        sketch.storePlan({.arenas = {{"main", 20}},
                          .steps = {{NodeId{0}}, {NodeId{1}}},
                          .blocks = {{.size = 16, .lastStep = 1, .node = NodeId{0}},
                                     {.offset = 8, .size = 16, .firstStep = 1, .lastStep = 1, .node = NodeId{1}}}});
        QCOMPARE(findings(sketch), QStringList({"error plan-conflict", "error plan-outside-arena"}));
    }
};

TOMO_TEST(ChecksTest)

} // namespace tomo

#include "ChecksTest.moc"
