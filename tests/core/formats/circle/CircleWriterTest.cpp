#include "core/formats/circle/CircleFile.h"
#include "core/model/Lookup.h"
#include "core/model/Plan.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tomo {

using namespace testing;

class CircleWriterTest : public QObject {
    Q_OBJECT

    static TensorId tensorOf(const ModelPtr& model, const QString& name) { return findTensor(*model, name).value(); }
    static NodeId nodeOf(const ModelPtr& model, const QString& name) { return findNode(*model, name).value(); }

    template <typename Ids>
    static QStringList namesOf(const ModelPtr& model, const Ids& ids)
    {
        QStringList names;
        for (const auto id : ids)
            names.append(model->nameOf(id));
        return names;
    }

    /// The file as flatc decodes it; empty if it cannot.
    static QJsonObject decoded(const ModelPtr& model)
    {
        const QTemporaryDir folder;
        const QString path = fixtureOf("model.bin", model->files[0].bytes.copy()).writeTo(folder.path());
        const QString schema =
            QString("%1/../core/schemas/%2/Model.fbs").arg(QCoreApplication::applicationDirPath(), model->formatId);
        QProcess::execute("flatc",
                          {"--json", "--strict-json", "--raw-binary", "--no-warnings", "--natural-utf8", "-o",
                           folder.path(), schema, "--", path});
        QFile json(folder.filePath("model.json"));
        return json.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(json.readAll()).object() : QJsonObject();
    }

    static QJsonValue mainGraph(const ModelPtr& model) { return decoded(model).value("subgraphs")[0]; }

private slots:
    void flatcSeesARenameAndNothingElse_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"sample.circle", "sample.tflite", "control-flow.tflite", "unusual-tensors.circle"})
            QTest::newRow(name) << name;
    }
    void flatcSeesARenameAndNothingElse()
    {
        QFETCH(const QString, name);
        const ModelPtr model = fixture(name).read();
        const ModelPtr renamed = edited(model, edits::Rename{TensorId{0}, "a longer name, 名"});
        QCOMPARE(mainGraph(renamed)["tensors"][0]["name"].toString(), "a longer name, 名");
        const QJsonObject before = decoded(model);
        QVERIFY(!before.isEmpty());
        QCOMPARE(decoded(edited(renamed, edits::Rename{TensorId{0}, model->tensors[0].name()})), before);
    }

    void aTakenNameIsRefused()
    {
        const ModelPtr model = fixture("small.circle").read();
        QVERIFY(whyNot(model, edits::Rename{nodeOf(model, "relu"), "dense"}).contains("taken"));
    }

    void optionsAreSetByNameAndType()
    {
        ModelPtr model = fixture("sample.circle").read();
        const NodeId conv = nodeOfType(*model, "CONV_2D");
        QVERIFY(!whyNot(model, edits::SetAttribute{conv, "padding", "SIDEWAYS"}).isEmpty());
        QVERIFY(whyNot(model, edits::SetAttribute{conv, "no_such", 1}).contains("stride_w"));
        model = edited(model, edits::SetAttribute{conv, "padding", "VALID"});
        model = edited(model, edits::SetAttribute{conv, "dilation_h_factor", 2});
        model = edited(model, edits::SetAttribute{conv, "fused_activation_function", std::nullopt});
        const QJsonValue operators = mainGraph(model)["operators"];
        QCOMPARE(operators[0]["builtin_options"].toObject(),
                 QJsonObject({{"padding", "VALID"}, {"stride_w", 1}, {"stride_h", 1}, {"dilation_h_factor", 2}}));
    }

    void aCustomOptionChangesAlone()
    {
        ModelPtr model = fixture("unusual-tensors.circle").read();
        model = edited(model, edits::SetAttribute{NodeId{0}, "mode", "careful"});
        QCOMPARE(attributeOf(*model, NodeId{0}, u"mode").text(), "careful");
        QVERIFY(attributeOf(*model, NodeId{0}, u"sizes") == Value(Value::List{2, 300}));
    }

    void aSharedBufferIsCopiedBeforeItChanges()
    {
        const ModelPtr model = fixture("unusual-tensors.circle").read();
        const QByteArray zeros(16, '\0');
        auto expected = weightBytes(*model);
        expected["twin"] = zeros;
        QVERIFY(weightBytes(*edited(model, edits::SetWeight{findWeight(*model, "twin").value(), Bytes(zeros)}))
                == expected);
    }

    void outsideDataAndTheZipMoveAlong()
    {
        const ModelPtr model = fixture("outside-data.tflite").read();
        const ModelPtr longer = edited(model, edits::Rename{TensorId{0}, QString(333, 'n')});
        QVERIFY(weightBytes(*longer) == weightBytes(*model));
        const auto& file = circle::CircleFile::of(*longer);
        QVERIFY(file.buffer(1).isOutside);
        QCOMPARE(file.buffer(1).offset % 16, 0U);
        QCOMPARE(file.zip->entries().at(0).name, "labels.txt");
        QCOMPARE(flawedRegions(*longer), QStringList());
    }

    void fieldsOfANewerSchemaSurvive()
    {
        const ModelPtr model = edited(fixture("newer-schema.circle").read(), edits::Rename{TensorId{0}, "longer name"});
        const auto& file = circle::CircleFile::of(*model);
        QCOMPARE(file.tableOf(*model, TensorId{3}).scalar<std::int32_t>(11), 1234567);
        QCOMPARE(file.tableOf(*model, TensorId{3}).text(12), "a newer tensor field");
        QCOMPARE(file.root.table(10).text(0), "a newer model field");
        QCOMPARE(file.tableOf(*model, NodeId{1}).table(circle::OperatorSlot::Options).text(0), "newer options");
    }

    void bypassInsertAndRewireChangeTheEdges()
    {
        ModelPtr model = fixture("small.circle").read();
        model = edited(model, edits::BypassNode{nodeOf(model, "relu")});
        model = edited(model, edits::InsertNode{tensorOf(model, "scaled"), "tanh", "squashed"});
        QCOMPARE(namesOf(model, model->graphs[0].nodes), QStringList({"dense", "scaled", "squashed", "y"}));
        QCOMPARE((*model)[nodeOf(model, "scaled")].inputs()[0].tensor, tensorOf(model, "dense"));
        QCOMPARE((*model)[nodeOf(model, "y")].inputs()[0].tensor, tensorOf(model, "squashed"));
        QVERIFY(whyNot(model, edits::Rewire{nodeOf(model, "dense"), 0, tensorOf(model, "y")}).contains("cycle"));
        model = edited(model, edits::Rewire{nodeOf(model, "scaled"), 0, tensorOf(model, "x")});
        model = edited(model, edits::DropUnused{});
        QCOMPARE(mainGraph(model)["operators"].toArray().size(), 3);
        QCOMPARE(model->weights.size(), 1U);
        QCOMPARE(errorCodes(*model), QStringList());
    }

    void anExtractedPartKeepsItsOriginsAndDropsThePlan()
    {
        const ModelPtr model = fixture("sample.circle").read();
        Progress progress;
        const auto revision = Revision(model).after(
            edits::Extract{{tensorOf(model, "head/conv")}, {tensorOf(model, "head/logits")}}, progress);
        VERIFY_OK(revision);
        const ModelPtr part = revision->model();
        QCOMPARE(namesOf(part, part->graphs[0].nodes), QStringList({"head/pool", "head/logits"}));
        QCOMPARE(namesOf(part, part->graphs[0].inputs), QStringList("head/conv"));
        QCOMPARE(part->nodes[1].origins(), (*model)[nodeOf(model, "head/logits")].origins());
        QVERIFY(!part->details->plan(*part));
        QVERIFY(revision->warnings().join(' ').contains("plan"));
        QVERIFY(part->files[0].bytes.size() < model->files[0].bytes.size() / 4);
    }

    void aFileWithoutAnIdentifierStillOpensWithNoOperatorLeft()
    {
        QByteArray bytes = fixture("sample.circle").files.begin()->second;
        const ModelPtr bare = fixtureOf("bare.circle", bytes.replace(4, 4, QByteArray(4, '\0'))).read();
        const TensorId input = bare->graphs[0].inputs[0];
        const ModelPtr part = edited(bare, edits::Extract{{input}, {input}});
        QCOMPARE(part->formatId, "circle");
        QVERIFY(part->nodes.empty());
    }

    void droppingASubgraphRenumbersItsCallers()
    {
        const ModelPtr model = edited(fixture("control-flow.tflite").read(), edits::DropUnused{});
        QCOMPARE(namesOf(model, model->nodes[0].subgraphs()), QStringList({"then", "else"}));
        QCOMPARE(model->graphs.size(), 3U);
        QVERIFY(whyNot(model, edits::ExposeOutput{tensorOf(model, "then/in")}).contains("callers"));
    }

    void scalesAreNotUnused()
    {
        const auto kept = weightBytes(*edited(fixture("unusual-tensors.circle").read(), edits::DropUnused{}));
        QVERIFY(kept.contains("scales") && !kept.contains("forgotten"));
    }

    void signaturesFollowTheInterface()
    {
        ModelPtr model = fixture("control-flow.tflite").read();
        model = edited(model, edits::ExposeOutput{tensorOf(model, "chosen")});
        const QJsonValue outputs = decoded(model).value("signature_defs")[0]["outputs"];
        QCOMPARE(outputs[1].toObject(), QJsonObject({{"name", "chosen"}, {"tensor_index", 2}}));
    }

    void anUnknownDimensionGoesToTheSignature()
    {
        const ModelPtr model = edited(fixture("small.circle").read(), edits::SetInputShape{TensorId{0}, {-1, 16}});
        const QJsonValue input = mainGraph(model)["tensors"][0];
        QCOMPARE(input["shape"].toArray(), QJsonArray({1, 16}));
        QCOMPARE(input["shape_signature"].toArray(), QJsonArray({-1, 16}));
    }

    void anInputCanBecomeAScalar()
    {
        const ModelPtr model = edited(fixture("small.circle").read(), edits::SetInputShape{TensorId{0}, {}});
        QCOMPARE(model->tensors[0].type().shape, Shape());
    }

    void theTablesCanBeEditedAndStripped()
    {
        ModelPtr model = fixture("sample.circle").read();
        model = edited(model, edits::SetOrigins{NodeId{1}, {"somewhere/else"}});
        model = edited(model, edits::SetPlanOffsets{NodeId{1}, {1 << 20}});
        QCOMPARE(model->nodes[1].origins(), QStringList("somewhere/else"));
        QCOMPARE(model->details->plan(*model)->steps.at(1).offsets, std::vector<std::int64_t>{1 << 20});
        model = edited(edited(model, edits::StripOrigins{}), edits::StripPlan{});
        QVERIFY(model->nodes[1].origins().isEmpty() && !model->details->plan(*model));
        QVERIFY(!model->files[0].bytes.copy().contains("somewhere/else"));
    }
};

TOMO_TEST(CircleWriterTest)

} // namespace tomo

#include "CircleWriterTest.moc"
