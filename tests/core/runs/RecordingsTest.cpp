#include "tests/support/Recordings.h"
#include "core/formats/Formats.h"
#include "core/model/Lookup.h"
#include "core/model/Plan.h"
#include "core/runs/Values.h"
#include "tests/support/Test.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace tomo {

class RecordingsTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const Fixture& files)
    {
        Progress progress;
        const auto model = readModel(files.source(), progress);
        return model ? QString() : model.error().message;
    }

private slots:
    void everyKindOfDumpGivesTheLogicalValuesWithoutACopy()
    {
        for (const Fixture& each : arrayFixtures()) {
            const ModelPtr arrays = each.read();
            const WeightId last{static_cast<std::uint32_t>(arrays->weights.size() - 1)};
            const auto values = TensorValues::of(*arrays, last, {.logical = true});
            VERIFY_OK(values);
            QCOMPARE(values->shape(), Shape({1, 3, 2, 3}));
            for (int index = 0; index < 18; ++index)
                QCOMPARE(values->at(index), index);
            QVERIFY2(!arrays->files[arrays->locate((*arrays)[last].data())->file].unpacked, qPrintable(each.name));
        }
    }

    void everyKindOfNameFindsItsTensor()
    {
        const ModelPtr model = fixture("sample.circle").read();
        for (const Fixture& each : arrayFixtures()) {
            const auto values = matchValues(model, each.read());
            QCOMPARE(values.has_value(), each.name != "conv.npy");
            QVERIFY2(!values || values->has(*findTensor(*model, "stem/conv")), qPrintable(each.name));
        }
    }

    void theModelSuppliesTheShapeThatADumpLacks()
    {
        const ModelPtr model = fixture("sample.om").read();
        const auto values = matchValues(model,
                                        arraysOf({{"Conv2D.head_conv.3.1700000000000000",
                                                   ascendDumpFile({1, 40, 8, 8}, std::vector(2560, 2.0), false)}}));
        VERIFY_OK(values);
        const auto real = values->real(*findTensor(*model, "head/conv:0"));
        VERIFY_OK(real);
        QCOMPARE(real->shape(), Shape({1, 40, 8, 8}));
        QCOMPARE(real->at(2559), 2);
    }

    void onlyTheFirstRunIsReadAndThatIsSaid()
    {
        const ModelPtr arrays = arraysOf(
            {{"10/a.0.1700000000000001.npy", npyFile({}, {1})}, {"2/a.0.1700000000000002.npy", npyFile({}, {2})}});
        QCOMPARE(arrays->weights.size(), 1U);
        QCOMPARE(TensorValues::of(*arrays, WeightId{0})->at(0), 2);
        QCOMPARE(arrays->problems.at(0).code, "arrays-left-out");
    }

    void damageIsNamed()
    {
        const QByteArray dump = ascendDumpFile({1, 3, 2, 3}, {});
        QVERIFY(refusalOf(fixtureOf("A.a.1.1700000000000000", dump.chopped(40))).contains("cut short"));
        QVERIFY(refusalOf(fixtureOf("a_output_0_shape_2_Float32.bin", "abc")).contains("3 bytes"));
        QVERIFY(refusalOf(fixtureOf("s.txt", stageText({"Data"}).chopped(60))).contains("Line"));
        QVERIFY(!refusalOf(fixtureOf("s.txt", "graph { op {" + QByteArray("a {").repeated(100'000))).isEmpty());
        const ModelPtr partly = arraysOf({{"A.a.1.1700000000000000", dump.left(20)}, {"b.npy", npyFile({}, {1})}});
        QVERIFY(partly->isDamaged());
        QVERIFY(partly->problems[0].message.contains("A.a.1"));
    }

    void allFormsOfAStageGiveOneGraphAndPlan()
    {
        std::vector<Fixture> forms = stageFixtures();
        const QByteArray text = stageText({"Data", "Relu"});
        forms.push_back(fixtureOf("bom.txt", "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n")));
        forms.push_back(fixtureOf(
            "wide.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text))));
        for (const Fixture& each : forms) {
            const ModelPtr model = each.read();
            QCOMPARE(model->formatId, "ge");
            QCOMPARE(model->nodes.size(), 2U);
            QCOMPARE(model->nodes[1].type(), "Relu");
            QCOMPARE((*model)[model->nodes[1].inputs()[0].tensor].type().text(), "1×8 f16");
            const auto plan = model->details->plan(*model);
            QVERIFY(plan && !plan->arenas[0].sizeIsStored);
            QCOMPARE(plan->arenas[0].size, 576U);
        }
    }

    void stagesComeInTheirOrderAndAFolderOpensAsTheLast()
    {
        const QTemporaryDir folder;
        const QString path = Fixture{
            "s",
            {{"s/ge_proto_00000010_graph_1_Build.txt", stageText({"Data", "Relu"})},
             {"s/ge_proto_00009_graph_1_PreRunBegin.txt", stageText({"Data"})},
             {"s/ge_onnx_00009_graph_1_PreRunBegin.pbtxt",
              "x"}}}.writeTo(folder.path());
        const auto stages = compilerStagesAt(path);
        QCOMPARE(stages.size(), 2U);
        QCOMPARE(stages[0].title, "9 PreRunBegin");
        QCOMPARE(compilerStagesAt(stages[1].path).size(), 2U);
        const auto last = openModel(path);
        VERIFY_OK(last);
        QCOMPARE((*last)->nodes.size(), 2U);
    }
};

TOMO_TEST(RecordingsTest)

} // namespace tomo

#include "RecordingsTest.moc"
