#include "core/analysis/Checks.h"
#include "core/formats/om/AttrMap.h"
#include "core/formats/om/IoTable.h"
#include "core/formats/om/sample/Builder.h"
#include "core/formats/om/write/Encode.h"
#include "tests/core/formats/om/OmTesting.h"

#include <QRandomGenerator>

namespace tomo {

class OmReaderTest : public QObject {
    Q_OBJECT

    /// Whether the children of each region, where it has any, cover it exactly.
    static bool tiles(std::vector<Region> regions, std::uint64_t offset, std::uint64_t end)
    {
        std::ranges::stable_sort(regions, {}, &Region::offset);
        for (const Region& region : regions) {
            if (region.offset != offset
                || (!region.children.empty() && !tiles(region.children, offset, offset + region.size)))
                return false;
            offset += region.size;
        }
        return offset == end;
    }

private slots:
    void aSoundFileHasNoProblemAndEveryByteHasAnOwner_data() { addOmFixtureRows(); }
    void aSoundFileHasNoProblemAndEveryByteHasAnOwner()
    {
        QFETCH(QString, name);
        const ModelPtr model = fixture(name).read();
        Progress progress;
        QCOMPARE(problemCodes(checkModel(*model, progress)), QStringList());
        for (std::uint32_t file = 0; file < model->files.size(); ++file)
            QVERIFY(tiles(model->details->regions(*model, file), 0, model->files[file].bytes.size()));
    }

    void compressedAttributesAreExpanded()
    {
        const ModelPtr model = fixture("sample.om").read();
        const NodeId id = *findNode(*model, "stem/conv");
        const Node& conv = (*model)[id];
        QCOMPARE(conv.origins(), QStringList({"stem/conv", "stem/conv_bn", "stem/conv_relu"}));
        QCOMPARE(conv.inputs()[1].name(), "filter");
        QCOMPARE(conv.backend(), "AIcoreEngine");
        const Attributes attributes = model->attributes(id);
        QCOMPARE(valueAt(attributes, {"strides"}).text(), "[1, 1, 2, 2]");
        QCOMPARE(valueAt(attributes, {"data_format"}).text(), "NCHW");
        QVERIFY(!findAttribute(attributes, u"strides")->internal);
        QVERIFY(findAttribute(attributes, u"tvm_magic")->internal);
        const TensorType& filter = (*model)[(*model)[conv.inputs()[1].tensor].weight()].type();
        QCOMPARE(filter.shape, Shape({9, 1, 16, 16}));
        QCOMPARE(filter.logicalShape, Shape({16, 3, 3, 3}));
        QVERIFY(nodeNamed(*model, "trans_Cast_0").inserted());
        QVERIFY(!conv.inserted());
    }

    void keysAreCodedInBase127()
    {
        QCOMPARE(om::codedKey(174).toHex(), "003002");
        for (const std::uint64_t index : {0, 105, 126, 127, 174, 20000})
            QCOMPARE(om::keyIndex(om::codedKey(index).toStdString()), index);
    }

    void aLaterModelCanBeCodedTwice()
    {
        const auto dictionaryAttrs = [](const QByteArray& name, bool hasCodedValues) {
            return om::encodeEntry(1, "om_compress_version", *om::encodeAttr(1))
                + om::encodeEntry(1, "attr_name_enum", om::encodeTexts({"other", name}, true))
                + om::encodeEntry(1, "attrs_use_string_value", *om::encodeAttr(Value::List{false, hasCodedValues}))
                + om::encodeEntry(1, "attr_value_enum", om::encodeTexts({hasCodedValues ? "SAME" : "wrong"}, true));
        };
        const QByteArray first = dictionaryAttrs("padding", true);
        const QByteArray later = dictionaryAttrs(om::codedKey(1), false);
        const auto outer = om::readDictionary(om::AttrMap(ByteView(first), 1), nullptr);
        const auto own = om::readDictionary(om::AttrMap(ByteView(later), 1), outer.get());
        const QByteArray node = om::encodeEntry(1, om::codedKey(1), *om::encodeAttr(0));
        QCOMPARE(om::textOf(om::AttrMap(ByteView(node), 1, own.get()).text("padding")), "SAME");
    }

    void aLongNameOnManyOutputsIsRefused()
    {
        om::NewNode node{.name = QString(100'000, 'n'), .type = "Split"};
        node.fields = wire::bytesField(om::OpField::OutputDesc, {}).repeated(1000);
        const auto table = om::partitionsOf({.graphs = {{"g", {node}}}, .isCompiled = false});
        QCOMPARE(readOm(om::fileOf(om::FileForm::HiaiIr, "g", {table})).error().code, "limit");
    }

    void nodesWithTheSamePortNamesMayOrderThemDifferently()
    {
        om::NewGraph graph{"g", {{.name = "x", .type = "Data", .outputs = {{.shape = Shape{1}}}}}};
        const auto add = [&](const QString& name, const QStringList& inputs, const Value::List& positions) {
            graph.nodes.push_back(
                {.name = name,
                 .type = "Sub",
                 .inputs = inputs,
                 .attrs = {{"_input_name_key", Value::List{"a", "b"}}, {"_input_name_value", positions}}});
        };
        add("plain", {"x", "x"}, {0, 1});
        add("swapped", {"x", "x"}, {1, 0});
        add("short", {"x"}, {1, 0});
        const auto table = om::partitionsOf({.graphs = {graph}, .isCompiled = false});
        const auto model = readOm(om::fileOf(om::FileForm::HiaiIr, "g", {table}));
        QStringList names;
        for (const Node& node : (*model)->nodes) {
            for (const Port& port : node.inputs())
                names << port.name();
        }
        QCOMPARE(names.join(""), "abbab");
    }

    void tasksLinkNodesKernelsAndEvents()
    {
        const ModelPtr model = fixture("sample.om").read();
        const Node& conv = nodeNamed(*model, "block1/conv1");
        QCOMPARE((*model)[conv.kernels().at(0)].nodes.size(), 4U);
        const auto wait = std::ranges::find(model->tasks, Task::Kind::EventWait, &Task::kind);
        QCOMPARE(wait->stream, 1);
        QCOMPARE(wait->event, 0);
        QCOMPARE((*model)[wait->node].name(), "mixed/recv0");
        QCOMPARE(nodeNamed(*model, "mixed/wide/reduce").controlInputs(), std::vector{wait->node});

        const ModelPtr batches = fixture("om-dynamic-batch.om").read();
        QCOMPARE(batches->tasks.front().activatedStreams, Shape({1, 2}));
        const ModelPtr old = fixture("om-v1.om").read();
        QCOMPARE((*old)[nodeNamed(*old, "old/onnx::Relu").kernels().at(0)].name, "old/onnx::Relu");
        const ModelPtr libraries = fixture("om-memories.om").read();
        QCOMPARE((*libraries)[nodeNamed(*libraries, "host").kernels().at(0)].code.copy(), "a shared library");
        QCOMPARE(libraries->kernels.back().name, "ops.so");
    }

    void aippShowsOnlyWhatTakesEffect()
    {
        const ModelPtr model = fixture("sample.om").read();
        const Attributes& steps = sectionNamed(*model, "aipp").readable;
        QCOMPARE(valueAt(steps, {"2. Crop"}).text(), "64×64 from (8, 8)");
        QCOMPARE(valueAt(steps, {"4. Resize"}).text(), "Off");
        QCOMPARE(valueAt(steps, {"5. Colour conversion", "Bias"}).text(), "[0, 128, 128]");
        QCOMPARE(valueAt(steps, {"Parameters without effect", "output_bias_0"}).text(), "16");
        QVERIFY(valueAt(steps, {"Parameters without effect", "input_bias_0"}).isNull());
    }

    void theIoTableListsTensorsAndGears()
    {
        const ModelPtr model = fixture("sample.om").read();
        QCOMPARE(valueAt(sectionNamed(*model, "I/O table").readable, {"Outputs", "trans_Cast_0:0", "Type"}).text(),
                 "1×10 f32");
        const QByteArray gears =
            QByteArray::fromHex("02000000 14000000 02000000 0100000000000000 0800000000000000"
                                "03000000 18000000 01000000 02000000 2000000000000000 4000000000000000"
                                "06000000 0a000000 01000000 02000000 696e");
        QCOMPARE(Value(om::describe(om::readIoTable(ByteView(gears)))).text(),
                 "{Batch sizes: [1, 8], Image sizes: [[32, 64]], Input order: [in]}");
    }

    void modelsInsideAFileAreAllRead()
    {
        QCOMPARE(fixture("om-bundle.om").read()->graphs.at(1).name, "second");
        QCOMPARE(fixture("om-flow.om").read()->graphs.at(1).name, "stage");
        const ModelPtr multi = fixture("om-multi-model.om").read();
        QCOMPARE(multi->graphs.size(), 3U);
        QCOMPARE(nodeNamed(*multi, "call").subgraphs(), std::vector{GraphId{1}});
        const ModelPtr hiai = fixture("om-hiai-compiled.om").read();
        QVERIFY(hiai->graphs.at(1).nested);
        QCOMPARE(nodeNamed(*hiai, "held/add").backend(), "NPUCL");
        const ModelPtr pico = fixture("om-pico.om").read();
        QCOMPARE(nodeNamed(*pico, "add").inputs()[1].tensor, nodeNamed(*pico, "x").outputs()[0].tensor);
    }

    void hiaiWeightsAreNotWhatTheyClaim()
    {
        const ModelPtr ir = fixture("om-hiai-ir.om").read();
        QCOMPARE(ir->weights[0].actualElement(), ElementType::Int8);
        QCOMPARE((*ir)[ir->weights[0].tensor()].quantization()->scales, std::vector({0.5, 0.25}));
        QCOMPARE(fixture("om-hiai-legacy.om").read()->weights[0].blockedShape(), Shape({1, 2, 16, 16}));
    }

    void externalWeightsStayInsideTheFolder()
    {
        Fixture external = fixture("om-external.om");
        QCOMPARE(external.read()->weights[0].data().copy(), external.files["weight/table.bin"].mid(64));
        external.files.erase("weight/table.bin");
        QCOMPARE(problemCodes(external.read()->problems), QStringList{"om-weight-file"});
        external.files[external.name].replace("table.bin", "../../a.b");
        QVERIFY(external.read()->weights[0].data().isNull());
    }

    void aCutFileKeepsWhatSurvives()
    {
        const QByteArray whole = bytesOfFixture("sample.om");
        const ModelPtr sound = *readOm(whole);
        const ModelPtr cut = *readOm(whole.left(sound->locate(sound->weights[5].data())->offset + 1));
        QCOMPARE(problemCodes(cut->problems), QStringList({"om-partition-past-end", "om-length-mismatch"}));
        QCOMPARE(cut->nodes.size(), sound->nodes.size());
        QCOMPARE(cut->weights[4].data().copy(), sound->weights[4].data().copy());
        QVERIFY(cut->weights[5].data().isNull());
        QVERIFY(std::ranges::none_of(cut->problems, &Problem::repairable));
        QCOMPARE((*readOm(whole.left(sound->locate(sound->nodes[9].bytes())->offset + 9)))->nodes.size(), 9U);
        QCOMPARE(readOm(whole.left(100)).error().offset, 100U);
        QCOMPARE(readOm(withNumberAt<quint8>(whole, 80, 1)).error().code, "om-encrypted");
    }

    void tasksWithoutNodeOrKernelAreErrors()
    {
        QByteArray renamed = bytesOfFixture("om-v1.om");
        const ModelPtr sound = *readOm(renamed);
        const QByteArray original = renamed;
        renamed[static_cast<qsizetype>(sound->locate(sound->kernels[0].bytes)->offset) + 12] = '?';
        QCOMPARE(problemCodes((*readOm(renamed))->problems), QStringList{"om-task-no-kernel"});

        QByteArray lost = original;
        const qsizetype context =
            lost.indexOf("\x08\x02\x20\x02", static_cast<qsizetype>(sound->locate(sound->tasks[0].bytes)->offset));
        lost[context + 3] = 99;
        QCOMPARE(problemCodes((*readOm(lost))->problems), QStringList{"om-task-no-node"});
    }

    void aTableWithoutAGraphIsAnError()
    {
        const ModelPtr model = *readOm(
            om::fileOf(om::FileForm::AscendWide, "none", {{{om::PartitionType::Weights, {Bytes(QByteArray("w"))}}}}));
        QCOMPARE(problemCodes(model->problems), QStringList{"om-no-graph"});
    }

    void damageNeverLeadsOutsideTheFile_data() { addOmFixtureRows(); }
    void damageNeverLeadsOutsideTheFile()
    {
        QFETCH(QString, name);
        QRandomGenerator random(7);
        for (int round = 0; round < 30; ++round) {
            QByteArray bytes = bytesOfFixture(name);
            for (int change = 0; change < 4; ++change)
                bytes[random.bounded(round % 2 == 0 ? std::min<qsizetype>(bytes.size(), 400) : bytes.size())] =
                    static_cast<char>(random.bounded(256));
            const auto read = readOm(round % 3 == 0 ? bytes.left(random.bounded(bytes.size())) : bytes);
            if (!read) {
                QVERIFY(!read.error().message.isEmpty());
                continue;
            }
            const Model& model = **read;
            model.details->plan(model);
            for (std::uint32_t node = 0; node < model.nodes.size(); node += 3) {
                model.attributes(NodeId{node});
                model.details->memory(model, NodeId{node});
            }
            for (const Region& region : model.details->regions(model, 0))
                QVERIFY(model.files[0].bytes.slice(region.offset, region.size).has_value());
        }
    }
};

TOMO_TEST(OmReaderTest)

} // namespace tomo

#include "OmReaderTest.moc"
