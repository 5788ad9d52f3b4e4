#include "core/analysis/diff/Trace.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ResidualNetwork.h"
#include "tests/support/Test.h"

namespace tomo {
namespace {

ModelBuilder withoutNames(const Model& named)
{
    ModelBuilder model(named);
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index)
        model.change(NodeId{index}, [](NodeSpec& node) { node.name = node.label = QString(); });
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index)
        model.change(TensorId{index}, [](TensorSpec& tensor) { tensor.name.clear(); });
    for (std::uint32_t index = 0; index < model.weights.size(); ++index)
        model.change(WeightId{index}, [](WeightSpec& weight) { weight.name.clear(); });
    return model;
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void recordedOriginsWinAndTheRestAreInferred()
    {
        ModelBuilder compiled = residualNetwork({.blocks = 2, .serialNames = true, .fused = true});
        compiled.change(NodeId{1},
                        [&](NodeSpec& spec) { spec.origins = QStringList{"block0/up", "no such operator"}; });
        Progress progress;
        const auto trace =
            traceToSource(*linkedModel(compiled), *linkedModel(residualNetwork({.blocks = 2})), progress);
        VERIFY_OK(trace);
        QVERIFY(!trace->origins[1].inferred);
        QCOMPARE(trace->origins[1].names, compiled.nodes[1].origins());
        QCOMPARE(trace->origins[1].sources, std::vector{NodeId{1}});
        QVERIFY(trace->origins[5].inferred);
        QCOMPARE(trace->origins[5].names, (QStringList{"block1/up", "block1/relu"}));
        using enum Trace::Fate;
        QCOMPARE(trace->fates, (std::vector{Kept, Kept, Dropped, Kept, Kept, Kept, Fused, Fused, Kept, Kept}));
    }

    void aFusedNodeMayBearTheNameOfItsLastOperator()
    {
        ModelBuilder compiled = residualNetwork({.blocks = 1, .fused = true, .seed = 2});
        compiled = withoutNames(compiled);
        compiled.change(NodeId{1}, [&](NodeSpec& spec) { spec.name = "block0/relu"; });
        Progress progress;
        const auto trace = traceToSource(*linkedModel(compiled), *linkedModel(residualNetwork({})), progress);
        QCOMPARE(trace->origins[1].names, (QStringList{"block0/up", "block0/relu"}));
    }

    void inferenceAgreesWithTheTablesOfARealModel()
    {
        if (corpusFolder().isEmpty())
            QSKIP("There is no corpus.");
        const auto compiled = openModel(corpusFolder() + "/circle/derived/face_front_fused_origins.circle");
        const auto source = openModel(corpusFolder() + "/tflite/face_detection_front.tflite");
        VERIFY_OK(compiled);
        VERIFY_OK(source);
        for (const bool named : {true, false}) {
            Progress progress;
            const auto trace = traceToSource(named ? **compiled : withoutNames(**compiled), **source, progress,
                                             RecordedOrigins::Ignore);
            std::size_t right = 0;
            for (std::size_t node = 0; node < trace->origins.size(); ++node) {
                const QStringList& recorded = (*compiled)->nodes[node].origins();
                right +=
                    trace->origins[node].inferred && std::ranges::is_permutation(trace->origins[node].names, recorded);
            }
            qInfo("%s names: %zu of %zu nodes are right.", named ? "With" : "Without", right, trace->origins.size());
            QCOMPARE(right, trace->origins.size());
            QCOMPARE(std::ranges::count(trace->fates, Trace::Fate::Folded), 74);
        }
    }
};

TOMO_TEST(TraceTest)

} // namespace tomo

#include "TraceTest.moc"
