#include "core/formats/protobuf/Wire.h"
#include "core/model/Lookup.h"
#include "core/operators/ShownTypes.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tomo {

class OnnxTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QJsonArray m_testData;

private slots:
    void initTestCase()
    {
        QProcess python;
        python.start("/usr/bin/python3",
                     {"tests/core/formats/onnx/describe_testdata.py", "/usr/share/libonnx-testdata", m_folder.path()});
        QVERIFY(python.waitForFinished(120000));
        QVERIFY2(python.exitCode() == 0, python.readAllStandardError());
        m_testData = QJsonDocument::fromJson(python.readAllStandardOutput()).array();
        QVERIFY(m_testData.size() > 1000);
    }

    void everyTestModelReadsAsInPython()
    {
        for (const auto& entry : std::as_const(m_testData)) {
            const QString path = entry[u"path"].toString();
            const auto model = openModel(path);
            VERIFY_OK(model);
            QJsonObject counts;
            for (const Node& node : (*model)->nodes)
                counts[node.type()] = counts.value(node.type()).toInt() + 1;
            QVERIFY2(counts == entry[u"ops"].toObject(), qPrintable(path));
            const QJsonObject digests = entry[u"weights"].toObject();
            auto weights = testing::weightBytes(**model);
            for (const QString& name : digests.keys())
                QCOMPARE(QCryptographicHash::hash(weights[name], QCryptographicHash::Sha256).toHex(),
                         digests[name].toString().toLatin1());
            const QStringList faults = testing::errorCodes(**model) + testing::flawedRegions(**model);
            QVERIFY2(faults.isEmpty(), qPrintable(path + ": " + faults.join(", ")));
        }
    }

    void anInferredShapeIsThatOfTheReferenceOutput()
    {
        int inferred = 0;
        for (const auto& entry : std::as_const(m_testData)) {
            if (!entry[u"untyped"].isString())
                continue;
            const ModelPtr model = openModel(entry[u"untyped"].toString()).value();
            Progress progress;
            const auto shape = typesOf(*model, {}, progress)->type(model->graphs[0].outputs[0]).shape;
            if (!shape || !elementCount(*shape))
                continue;
            Shape expected;
            for (const auto& size : entry[u"shape"].toArray())
                expected.push_back(size.toInteger());
            QVERIFY2(*shape == expected, qPrintable(entry[u"path"].toString() + ": " + shapeText(*shape)));
            ++inferred;
        }
        qInfo("%d shapes were inferred", inferred);
        QVERIFY(inferred > 800);
    }

    void everyStorageFormGivesPlainBytes()
    {
        const ModelPtr model = fixture("classifier.onnx").read();
        QCOMPARE(testing::errorCodes(*model), QStringList());
        auto weights = testing::weightBytes(*model);
        QCOMPARE(weights["filter"], fixture("classifier.onnx").files.at("classifier.data").mid(64));
        QCOMPARE(weights["bias"], weights["filter"].left(16));
        QCOMPARE(weights["matrix"].toHex(), "01fe03fc05fa07f809f60bf4");
        QCOMPARE(weights["rows"].toHex(), "ffffffffffffffff0400000000000000");
        QCOMPARE((*model)[*findTensor(*model, "matrix")].quantization()->scales, (std::vector{0.5, 0.25, 2.0}));
        QCOMPARE((*model)[*findWeight(*model, "labels")].strings().at(1).text(), "狗");
        QCOMPARE((*model)[*findWeight(*model, "nibbles")].type().element, ElementType::Int4);
        QCOMPARE(model->graphs[0].inputs.size(), 1U);
        for (const Weight& weight : model->weights)
            QVERIFY(model->locate(weight.data()));
    }

    void aSparseInitializerBecomesLevels()
    {
        const ModelPtr model = fixture("classifier.onnx").read();
        const auto& levels = (*model)[*findWeight(*model, "mask")].sparsity()->levels;
        QCOMPARE(levels[0].segments, (std::vector{0, 2}));
        QCOMPARE(levels[0].indices, (std::vector{0, 1}));
        QCOMPARE(levels[1].segments, (std::vector{0, 2, 3}));
        QCOMPARE(levels[1].indices, (std::vector{1, 2, 1}));
    }

    void inferredShapesSaySo()
    {
        const ModelPtr model = fixture("classifier.onnx").read();
        const TensorId scores = *findTensor(*model, "scores");
        Progress progress;
        const ShownTypes types(*model, {}, progress);
        QVERIFY(!(*model)[scores].type().shape);
        QCOMPARE(types.markedText(scores), "2×3 f32 (inferred)");
        QVERIFY(!types.isInferred(*findTensor(*model, "masked")));
    }

    void subgraphsCaptureAndFunctionsAreCalled()
    {
        const ModelPtr model = fixture("branches.onnx").read();
        QCOMPARE(testing::errorCodes(*model), QStringList());
        const Node& branch = (*model)[testing::nodeOfType(*model, "If")];
        QCOMPARE(branch.controlInputs(), std::vector{testing::nodeOfType(*model, "Abs")});
        QCOMPARE((*model)[(*model)[branch.subgraphs().at(1)].outputs.at(0)].producer(),
                 testing::nodeOfType(*model, "Neg"));
        QCOMPARE(model->nameOf((*model)[testing::nodeOfType(*model, "Twice")].subgraphs().at(0)), "Twice");
        QCOMPARE(testing::attributeOf(*model, model->graphs[0].inputs[0], u"declared_type"),
                 Value("float32[batch, 4]"));
    }

    void badExternalDataIsAProblem()
    {
        Fixture climbing = fixture("classifier.onnx");
        climbing.files[climbing.name].replace("classifier.data", "../ssifier.data");
        QVERIFY(climbing.read()->problems[0].message.contains("outside"));
        Fixture cut = fixture("classifier.onnx");
        cut.files["classifier.data"].chop(1);
        QVERIFY(testing::errorCodes(*cut.read()).contains("onnx-data-past-end"));
    }

    void aCutInsideTheGraphIsReported()
    {
        const QByteArray whole = fixture("branches.onnx").files.at("branches.onnx");
        for (qsizetype size = 0; size < whole.indexOf("branches"); ++size) {
            const auto model = testing::tryToRead(fixtureOf("cut.onnx", whole.left(size)));
            QVERIFY(!model || (*model)->isDamaged());
        }
    }

    void aFileOverTwoGibibytesOpens()
    {
        constexpr std::int64_t size = 5LL << 30;
        const QByteArray tensor = wire::integerField(1, size) + wire::integerField(2, 2) + wire::textField(8, "w")
            + wire::bytesHeader(9, size);
        const QByteArray graph =
            wire::bytesField(12, wire::textField(1, "w")) + wire::bytesHeader(5, tensor.size() + size) + tensor;
        // The file is sparse, and takes no room.
        QFile file(m_folder.filePath("large.onnx"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(wire::integerField(1, 8) + wire::bytesHeader(7, graph.size() + size) + graph);
        QVERIFY(file.seek(file.pos() + size - 1));
        file.write("z" + wire::bytesField(8, wire::integerField(2, 17)));
        file.close();
        const auto model = openModel(file.fileName());
        VERIFY_OK(model);
        QVERIFY(!(*model)->isDamaged());
        QCOMPARE((*model)->weights[0].data().mid(size - 1).text(), "z");
    }
};

TOMO_TEST(OnnxTest)

} // namespace tomo

#include "OnnxTest.moc"
