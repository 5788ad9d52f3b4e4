#include "core/analysis/Checks.h"
#include "core/edit/Revision.h"
#include "core/formats/om/Contents.h"
#include "tests/core/formats/om/OmTesting.h"

#include <QProcess>
#include <QRandomGenerator>

namespace tomo {

class OmWriterTest : public QObject {
    Q_OBJECT

    static Result<ModelPtr> after(const ModelPtr& model, const Edit& edit)
    {
        Progress progress;
        return Revision(model).after(edit, progress).map([](const Revision& revision) { return revision.model(); });
    }

    static QByteArray bytesOf(const ModelPtr& model) { return model->files.front().bytes.copy(); }
    static const om::Contents& contentsOf(const ModelPtr& model)
    {
        return dynamic_cast<const om::Contents&>(*model->details);
    }
    static QByteArray partitionOf(const ModelPtr& model, std::uint32_t type)
    {
        return contentsOf(model).root->tables.back().bytesOf(type).copy();
    }
    static NodeId node(const ModelPtr& model, const QString& name) { return findNode(*model, name).value(); }
    static TensorId result(const ModelPtr& model, const QString& name)
    {
        return nodeNamed(*model, name).outputs()[0].tensor;
    }

    static QStringList errorsIn(const ModelPtr& model)
    {
        Progress progress;
        auto problems = checkModel(*model, progress);
        std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
        return problemCodes(problems);
    }

    /// Null if protoc rejects the message.
    static QByteArray decodedByProtoc(const QByteArray& message, const QString& type = "ModelDef")
    {
        QProcess protoc;
        protoc.start("protoc", {"-Icore/formats/om/schema", "--decode=tomo.om." + type, "graph.proto", "tasks.proto"});
        protoc.write(message);
        protoc.closeWriteChannel();
        return protoc.waitForFinished() && protoc.exitCode() == 0 ? protoc.readAllStandardOutput() : QByteArray();
    }

    /// "x filter conv(x:0,filter:0) ..."
    static QString wiringOf(const Result<ModelPtr>& edited)
    {
        if (!edited)
            return edited.error().message;
        const Model& model = **edited;
        QStringList nodes;
        for (const Node& each : model.nodes) {
            QStringList inputs;
            for (const Port& input : each.inputs())
                inputs << model.nameOf(input.tensor);
            nodes << each.name() + (inputs.isEmpty() ? "" : '(' + inputs.join(',') + ')');
        }
        const bool isSound = errorsIn(*edited).isEmpty() && !decodedByProtoc(partitionOf(*edited, 0)).isEmpty();
        return nodes.join(' ') + (isSound ? "" : " unsound");
    }

private slots:
    void everyNodeCanBeRenamedAndBack_data() { addOmFixtureRows(); }
    void everyNodeCanBeRenamedAndBack()
    {
        QFETCH(QString, name);
        const ModelPtr model = fixture(name).read();
        for (std::uint32_t index = 0; index < model->nodes.size(); index += model->nodes.size() > 20 ? 7 : 1) {
            const NodeId id{index};
            const edits::Rename rename{id, "新:name " + QString(200, 'x')};
            if (!judgeEdit(*model, rename).refusal.isEmpty()) {
                QVERIFY(name.contains("pico") || name.contains("flow") || (*model)[(*model)[id].graph()].nested);
                continue;
            }
            const auto renamed = after(model, rename);
            VERIFY_OK(renamed);
            QCOMPARE((**renamed)[id].name(), rename.name);
            QCOMPARE((**renamed)[id].kernels(), (*model)[id].kernels());
            QCOMPARE(errorsIn(*renamed), QStringList());
            const auto restored = after(*renamed, edits::Rename{id, (*model)[id].name()});
            VERIFY_OK(restored);
            // A dictionary keeps the entries that were appended to it.
            if (!contentsOf(model).subModels.back().dictionary)
                QVERIFY(bytesOf(*restored) == bytesOf(model));
            QVERIFY(Value((*restored)->attributes(id)) == Value(model->attributes(id)));
        }
    }

    void aRenameLeavesNoTraceOfTheOldName()
    {
        const ModelPtr model = fixture("om-v1.om").read();
        const ModelPtr renamed = *after(model, edits::Rename{node(model, "old/onnx::Relu"), "activation"});
        QVERIFY(!bytesOf(renamed).contains("onnx::Relu"));
        QCOMPARE((*renamed)[nodeNamed(*renamed, "activation").kernels().at(0)].name, "activation");
        const QByteArray graph = decodedByProtoc(partitionOf(renamed, 0));
        QVERIFY(graph.contains("input: \"activation:0\"") && graph.contains("key: \"activation_kernelname\""));
        QCOMPARE(graph.count("99: \"not understood\""), 2);
        QVERIFY(decodedByProtoc(partitionOf(renamed, 2), "ModelTaskDef").contains("_-1_0_activation\""));
        QCOMPARE(partitionOf(renamed, 42), "an unknown partition");
        QCOMPARE(valueAt(renamed->properties, {"tasks"}).get<Bytes>()->copy(), partitionOf(renamed, 2));
        QCOMPARE(valueAt(renamed->properties, {"om_info_list"}).get<Value::List>()->at(1).toInteger(),
                 partitionOf(renamed, 3).size());
    }

    void aRenameFollowsCodedKeysAndTheIoTable()
    {
        ModelPtr model = fixture("sample.om").read();
        model = *after(model, edits::Rename{result(model, "trans_Cast_0"), "scores:0"});
        model = *after(model, edits::Rename{node(model, "image"), "frame"});
        QCOMPARE(valueAt(model->attributes(node(model, "scores")), {"scores_pattern"}).text(), "Opaque");
        QCOMPARE(valueAt(model->properties, {"attr_model_out_nodes_name"}).text(), "[scores:0]");
        const Attributes& table = sectionNamed(*model, "I/O table").readable;
        QCOMPARE(valueAt(table, {"Outputs", "scores:0", "Bytes"}).toInteger(), 40);
        QCOMPARE(valueAt(table, {"Inputs", "frame", "Layout"}).text(), "NHWC");
        QVERIFY(decodedByProtoc(partitionOf(model, 0)).contains("s: \"scores_pattern\""));
        QCOMPARE(after(model, edits::Rename{node(model, "frame"), "scores"}).error().code, "name-taken");
        QCOMPARE((*after(model, edits::Rename{{}, QString(20, u'模')}))->files[0].bytes.mid(84, 32).text(),
                 QString(10, u'模') + QString(2, QChar(0)));
    }

    void bothCopiesOfASubgraphChange()
    {
        ModelPtr model = fixture("om-multi-model.om").read();
        model = *after(model, edits::Rename{model->graphs[2].nodes[2], "sum"});
        model = *after(model, edits::Rename{GraphId{1}, "stage"});
        model = *after(model, edits::SetWeight{WeightId{0}, Bytes(QByteArray("ab")), 2});
        QCOMPARE((*model)[model->graphs[1].nodes[2]].name(), "sum");
        QCOMPARE(model->graphs[2].name, "stage");
        QCOMPARE(model->weights[1].data().mid(2, 2).copy(), "ab");
        QCOMPARE(errorsIn(model), QStringList());
    }

    void anExternalWeightChangesInItsOwnFile()
    {
        const ModelPtr model = fixture("om-external.om").read();
        const ModelPtr edited = *after(model, edits::SetWeight{WeightId{0}, Bytes(QByteArray("ab"))});
        QCOMPARE(edited->files.at(1).bytes.mid(64, 2).copy(), "ab");
        QVERIFY(bytesOf(edited) == bytesOf(model));
        QVERIFY(!after(model, edits::SetWeight{WeightId{0}, Bytes(QByteArray("ab")), 255}));
    }

    void attributesKeepTheirStoredTypes()
    {
        ModelPtr model = fixture("sample.om").read();
        const NodeId conv = node(model, "block1/conv1");
        QVERIFY(!judgeEdit(*model, edits::SetAttribute{conv, "groups", 2}).caution.isEmpty());
        QCOMPARE(after(model, edits::SetAttribute{conv, "groups", "two"}).error().code, "wrong-type");
        const Attributes values{{"data_format", "NHWC5"},
                                {"strides", Value::List{1, 1, 3, 3}},
                                {"note", Value::List{0.5F, 2.0F}},
                                {"padding", "SAME"},
                                {"ksize", "now text"},
                                {"rows", Value::List{Value::List{1, 2}, Value::List{3}}}};
        for (const Attribute& each : values) {
            model = *after(model, edits::SetAttribute{conv, each.name, each.value});
            QVERIFY(valueAt(model->attributes(conv), {each.name}) == each.value);
        }
        QCOMPARE(valueAt(model->attributes(node(model, "block1/conv2")), {"data_format"}).text(), "NCHW");
        model = *after(model, edits::SetAttribute{conv, "pads", std::nullopt});
        QVERIFY(!findAttribute(model->attributes(conv), u"pads"));

        Attributes aipp = *sectionNamed(*model, "aipp").stored.get<Attributes>();
        std::ranges::find(aipp, "var_reci_chn_0", &Attribute::name)->value = 2;
        model = *after(model, edits::SetAttribute{node(model, "image"), "aipp", aipp});
        QVERIFY(valueAt(*sectionNamed(*model, "aipp").stored.get<Attributes>(), {"var_reci_chn_0"}) == Value(2.0F));
        model = *after(model, edits::SetAttribute{{}, "owner", "us"});
        QCOMPARE(valueAt(model->properties, {"owner"}).text(), "us");
        QVERIFY(!after(model, edits::SetAttribute{{}, "attr_name_enum", std::nullopt}));
        QVERIFY(decodedByProtoc(partitionOf(model, 0)).contains("s: \"NHWC5\""));
    }

    void partitionsMoveWithTheirTable()
    {
        for (const char* name : {"sample.om", "om-v1.om", "om-multi-model.om", "om-flow.om"}) {
            const ModelPtr model = fixture(name).read();
            const auto last = static_cast<std::uint32_t>(om::allPartitions(*contentsOf(model).root).size() - 1);
            const ModelPtr moved = *after(model, edits::MovePartition{last, last - 2});
            QCOMPARE(problemCodes(moved->problems), QStringList());
            QVERIFY(bytesOf(moved) != bytesOf(model));
            QVERIFY(bytesOf(*after(moved, edits::MovePartition{last - 2, last})) == bytesOf(model));
        }
        const ModelPtr model = fixture("sample.om").read();
        const ModelPtr added = *after(model, edits::AddPartition{77, Bytes(QByteArray("notes"))});
        QCOMPARE(partitionOf(*after(added, edits::ReplacePartition{5, Bytes(QByteArray("other notes"))}), 77),
                 "other notes");
        QVERIFY(bytesOf(*after(added, edits::RemovePartition{5})) == bytesOf(model));
        QVERIFY(!after(model, edits::RemovePartition{1}));
        const ModelPtr longer =
            *after(model, edits::ReplacePartition{2, Bytes(partitionOf(model, 1) + QByteArray(512, 0))});
        QCOMPARE(valueAt(longer->properties, {"weight_size"}).toInteger(), partitionOf(longer, 1).size());
    }

    void aKernelIsReplacedInItsStore()
    {
        const ModelPtr model = fixture("sample.om").read();
        const ModelPtr edited = *after(model, edits::ReplaceKernel{KernelId{1}, Bytes(QByteArray("code"))});
        QCOMPARE(edited->kernels[1].code.copy(), "code");
        QCOMPARE(edited->kernels[2].code.copy(), model->kernels[2].code.copy());
        QCOMPARE(problemCodes(edited->problems), QStringList());
    }

    void aRepairRestoresTheFile_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("code");
        const auto add = [](const char* what, const char* name, int offset, int change, const char* code) {
            const QByteArray bytes = bytesOfFixture(name);
            QTest::newRow(what) << withNumberAt(bytes, offset, *ByteView(bytes).read<qint32>(offset) + change) << name
                                << code;
        };
        add("magic", "sample.om", 0, 1, "om-magic");
        add("header size", "sample.om", 4, 1, "om-header-size");
        add("long length", "sample.om", 184, 9, "om-length-mismatch");
        add("length", "om-v1.om", 76, -9, "om-length-mismatch");
        add("models", "sample.om", 156, 3, "om-model-count");
        add("huge count", "sample.om", 256, 1 << 30, "om-partition-count");
        add("small count", "om-v1.om", 256, -1, "om-partition-count");
        add("offset", "sample.om", 264 + 2 * 24 + 8, 100, "om-partition-offset");
        add("long graph", "sample.om", 264 + 24 + 16, 100, "om-partition-size");
        add("short graph", "sample.om", 264 + 24 + 16, -100, "om-partition-size");
        add("short table of inputs", "sample.om", 264 + 16, -10, "om-partition-size");
        add("long tasks", "sample.om", 264 + 4 * 24 + 16, 100, "om-partition-size");
        add("short tasks", "sample.om", 264 + 4 * 24 + 16, -100, "om-partition-size");
        add("inside a bundle", "om-bundle.om",
            static_cast<int>(bytesOfFixture("om-bundle.om").indexOf("IMOD", 4)) + 184, 1, "om-length-mismatch");
        QTest::newRow("trailing bytes") << bytesOfFixture("sample.om") + "junk" << "sample.om" << "om-trailing-bytes";
    }
    void aRepairRestoresTheFile()
    {
        QFETCH(QByteArray, damaged);
        QFETCH(QString, name);
        QFETCH(QString, code);
        const ModelPtr model = *readOm(damaged);
        QCOMPARE(problemCodes(model->problems).value(0), code);
        QCOMPARE(model->nodes.size(), fixture(name).read()->nodes.size());
        const auto repaired = after(model, edits::Repair{code});
        VERIFY_OK(repaired);
        QVERIFY(bytesOf(*repaired) == bytesOfFixture(name));
    }

    void onlyAnUncompiledUnsignedGraphIsRestructured()
    {
        QVERIFY(!judgeEdit(*fixture("sample.om").read(), edits::DropUnused{}).refusal.isEmpty());
        const ModelPtr withSignature =
            *after(fixture("om-hiai-ir.om").read(), edits::AddPartition{4, Bytes(QByteArray("signature"))});
        QVERIFY(judgeEdit(*withSignature, edits::Rename{{}, "other"}).refusal.contains("signed"));
    }

    void theStructureOfAnIrGraphChanges()
    {
        const ModelPtr model = fixture("om-hiai-ir.om").read();
        const QString start = "x filter conv(x:0,filter:0) ";
        QCOMPARE(wiringOf(after(model, edits::BypassNode{node(model, "relu")})),
                 start + "sum(conv:0,x:0) softmax(sum:0) output(softmax:0)");
        QCOMPARE(wiringOf(after(model, edits::InsertNode{result(model, "softmax"), "Exp", "exp"})),
                 start + "relu(conv:0) sum(relu:0,x:0) softmax(sum:0) exp(softmax:0) output(exp:0)");
        QCOMPARE(wiringOf(after(model, edits::ExposeOutput{result(model, "conv")})),
                 start + "relu(conv:0) sum(relu:0,x:0) softmax(sum:0) output(softmax:0,conv:0)");
        QCOMPARE(wiringOf(after(model, edits::Extract{{result(model, "conv")}, {result(model, "relu")}})),
                 "conv relu(conv:0) output(relu:0)");
        QCOMPARE(after(model, edits::Rewire{node(model, "conv"), 0, result(model, "sum")}).error().code, "cycle");

        const ModelPtr rewired = *after(model, edits::Rewire{node(model, "sum"), 0, result(model, "x")});
        QCOMPARE(wiringOf(rewired), "x sum(x:0,x:0) softmax(sum:0) output(softmax:0)");
        const ModelPtr removed = *after(model, edits::RemoveNode{node(model, "conv")});
        QCOMPARE(removed->graphs[0].inputs, std::vector({result(removed, "x"), result(removed, "conv")}));
        QVERIFY(bytesOf(removed).contains("not understood"));
        const ModelPtr reshaped = *after(model, edits::SetInputShape{result(model, "x"), {1, 2, 8, 8}});
        QCOMPARE((*reshaped)[result(reshaped, "x")].type().shape, Shape({1, 2, 8, 8}));
        QVERIFY(!nodeNamed(*reshaped, "conv").inputs()[0].seenAs());
    }

    void randomRestructuringKeepsTheGraphSound()
    {
        std::vector<ModelPtr> models{fixture("om-hiai-ir.om").read()};
        for (const CorpusModel& real : corpusModels()) {
            if (real.path.contains("hiai-ir_") && QFileInfo(real.path).size() < 100'000)
                models.push_back(*readOm(bytesOf(*openModel(real.path))));
        }
        QRandomGenerator random(11);
        int applied = 0;
        for (ModelPtr model : models) {
            for (int step = 0; step < 25; ++step) {
                const NodeId any{random.bounded(static_cast<quint32>(model->nodes.size()))};
                const auto tensor = [&] {
                    return TensorId{random.bounded(static_cast<quint32>(model->tensors.size()))};
                };
                const QString name = "new" + QString::number(step);
                const std::vector<Edit> choices{edits::RemoveNode{any},
                                                edits::BypassNode{any},
                                                edits::InsertNode{tensor(), "Abs", name},
                                                edits::Rewire{any, 0, tensor()},
                                                edits::ExposeOutput{tensor()},
                                                edits::DropUnused{},
                                                edits::Extract{{tensor()}, {}},
                                                edits::Rename{any, name}};
                if (const auto edited = after(model, choices[random.bounded(8)])) {
                    model = *edited;
                    ++applied;
                    QCOMPARE(errorsIn(model), QStringList());
                }
            }
            QVERIFY(!decodedByProtoc(partitionOf(model, 0)).isEmpty());
        }
        QVERIFY(applied >= 10);
    }
};

TOMO_TEST(OmWriterTest)

} // namespace tomo

#include "OmWriterTest.moc"
