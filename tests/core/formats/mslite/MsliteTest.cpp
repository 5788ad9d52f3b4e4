#include "core/formats/mslite/MsliteFile.h"
#include "core/tensor/TensorValues.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QRandomGenerator>

namespace tomo {

class MsliteTest : public QObject {
    Q_OBJECT

private slots:
    void everyGenerationHasItsOwnOperatorsAndTheSameValues()
    {
        for (const Fixture& each : msliteFixtures()) {
            const ModelPtr model = each.read();
            QVERIFY(model->problems.empty());
            QCOMPARE(model->nodes[0].type(), model->variant == "MSL2" ? "Conv2DFusion" : "Conv2D");
            QCOMPARE(model->attributes(NodeId{1}).at(0).value.text(), "RELU");
            QCOMPARE(model->weights[0].index(), 1U);
            const auto values = TensorValues::of(*model, WeightId{0}, {.real = true});
            VERIFY_OK(values);
            QCOMPARE(values->at(1), 2 * 0.5 + 1);
            QCOMPARE(values->at(8), -16 * 0.25 + 1);
        }
        QCOMPARE(fixture("msl0.ms").read()->variant, "MSL0");
        QCOMPARE(fixture("msl2.ms").read()->nodes[2].subgraphs(), std::vector{GraphId{1}});
    }

    void flatcReadsTheFixtureWithOurSchema()
    {
        const QTemporaryDir top;
        QCOMPARE(
            QProcess::execute("flatc",
                              {"--json", "--raw-binary", "--no-warnings", "-o", top.path(),
                               "core/formats/mslite/schema/Current.fbs", "--", fixture("msl2.ms").writeTo(top.path())}),
            0);
        QFile json(top.filePath("msl2.json"));
        QVERIFY(json.open(QIODevice::ReadOnly) && json.readAll().contains("Conv2DFusion"));
    }

    void aNumberThatWasReusedFollowsTheRelease()
    {
        QByteArray bytes = fixture("msl2.ms").files.at("msl2.ms");
        QCOMPARE(mslite::MsliteFile(Bytes(bytes), 2).operatorName(167), "LSTMGrad");
        QCOMPARE(mslite::MsliteFile(Bytes(bytes.replace("2.1.0", "1.2.0")), 2).operatorName(167), "While");
    }

    void missingWeightsStillLeaveTheGraph()
    {
        Fixture alone = fixture("external.ms");
        Progress progress;
        const Source companion = sourceOf("external.msw", Bytes(alone.files.at("external.msw")));
        QVERIFY(readModel(companion, progress).error().message.contains("Open the .ms file"));
        alone.files.erase("external.msw");
        const ModelPtr model = alone.read();
        QCOMPARE(model->nodes.size(), 4);
        QCOMPARE(model->problems.at(0).code, "mslite-weight-missing");
    }

    void aScribbledFileHasOnlyValidIds()
    {
        QRandomGenerator random(3);
        Progress progress;
        for (int round = 0; round < 1000; ++round) {
            QByteArray bytes = fixture("msl2.ms").files.at("msl2.ms");
            bytes[8 + random.bounded(bytes.size() - 8)] = static_cast<char>(random.generate());
            const auto model = readModel(sourceOf("a.ms", Bytes(bytes)), progress);
            for (std::uint32_t index = 0; model && index < (*model)->nodes.size(); ++index) {
                const Node& node = (*model)->nodes[index];
                QVERIFY((*model)->has(node.graph()));
                for (const Port& port : node.inputs())
                    QVERIFY(port.tensor == TensorId::None || (*model)->has(port.tensor));
            }
        }
    }
};

TOMO_TEST(MsliteTest)

} // namespace tomo

#include "MsliteTest.moc"
