#include "core/formats/mindir/Builder.h"
#include "core/model/Lookup.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

class MindirReaderTest : public QObject {
    Q_OBJECT

    using Field = mindir::AttributeField;
    using Kind = mindir::Kind;

    /// A model whose one node has these attributes.
    static ModelPtr withAttributes(const QByteArrayList& attributes, const QString& opType = "Custom",
                                   const QByteArray& moreGraph = {})
    {
        const QByteArray graph = wire::bytesField(1, mindir::encodeNode("n", opType, {}, attributes, {}))
            + wire::textField(2, "g") + wire::bytesField(6, wire::textField(1, "n")) + moreGraph;
        return fixtureOf("a.mindir",
                         wire::textField(1, "0.1.1") + wire::textField(2, "MindSpore") + wire::textField(5, "2.0")
                             + wire::bytesField(7, graph))
            .read();
    }

private slots:
    void bothFormsGiveTheSameAttributesAndTypes()
    {
        for (const char* name : {"sample.mindir", "old.mindir"}) {
            const ModelPtr model = fixture(name).read();
            const NodeId id = testing::nodeOfType(*model, "Conv2D");
            const Node& node = (*model)[id];
            QCOMPARE(testing::attributeOf(*model, id, u"kernel_size"), Value(Value::List{5, 5}));
            QCOMPARE(testing::attributeOf(*model, id, u"pad_mode"), Value("same"));
            QCOMPARE((*model)[node.outputs()[0].tensor].type().shape, (Shape{1, 8, 32, 32}));
            QCOMPARE(node.scope(), "stem-Stem/conv-Conv2d");
            QCOMPARE(node.origins(), QStringList{node.scope()});
            QVERIFY(node.label().startsWith("Conv2D-op"));
            QCOMPARE(node.inputs()[1].name(), "w");
            const Weight& filter = (*model)[(*model)[model->resolved(node.inputs()[1].tensor)].weight()];
            QCOMPARE(filter.name(), "classifier:stem.conv.weight");
            QCOMPARE(filter.type().layout.name(), "OIHW");
        }
    }

    void plumbingAndConstantsHaveTheirRoles()
    {
        const ModelPtr model = fixture("sample.mindir").read();
        const auto roleOf = [&](const char* type) { return (*model)[testing::nodeOfType(*model, type)].role(); };
        QCOMPARE(roleOf("Load"), NodeRole::Forward);
        QCOMPARE(roleOf("Depend"), NodeRole::Forward);
        QCOMPARE(roleOf("UpdateState"), NodeRole::Ordering);
        QCOMPARE(roleOf("MakeTuple"), NodeRole::Ordering);
        QVERIFY((*model)[*findWeight(*model, "scale")].literal());
        QCOMPARE((*model)[*findTensor(*model, "axis")].literalText(), Value(Value::List{2, 3}).text());
    }

    void callsAndClosuresAreLinked()
    {
        const ModelPtr model = fixture("branches.mindir").read();
        QCOMPARE((*model)[testing::nodeOfType(*model, "<call>")].subgraphs(), std::vector{GraphId{1}});
        const Node& indirect = (*model)[testing::nodeOfType(*model, "<indirect-call>")];
        QCOMPARE((*model)[indirect.inputs().back().tensor].producer(), testing::nodeOfType(*model, "Switch"));
        QCOMPARE(indirect.subgraphs(), (std::vector{GraphId{2}, GraphId{1}}));
        const Node& closure = (*model)[testing::nodeOfType(*model, "Mul")];
        QCOMPARE((*model)[closure.inputs()[0].tensor].producer(), testing::nodeOfType(*model, "Add"));
    }

    void extrasAreDecoded()
    {
        const ModelPtr model = fixture("extras.mindir").read();
        const TensorId linear = *findTensor(*model, "net:linear");
        QCOMPARE(*(*model)[linear].quantization(), (Quantization{.scales = {0.5, 0.25, 2}, .zeroPoints = {0, 1, 2}}));
        QVERIFY(testing::attributeOf(*model, linear, u"parallel_layout").text().contains("tensor_map"));
        QVERIFY((*model)[*findWeight(*model, "net:packed")].opaqueReason().contains("FSE"));
        QCOMPARE(testing::attributeOf(*model, testing::nodeOfType(*model, "MatMul"), u"options"),
                 Value(Attributes{{"rate", 0.5F}, {"tags", Value::List{"a", Value()}}}));
        const Attributes& steps = model->sections[0].readable;
        QCOMPARE(steps.size(), 2U);
        QVERIFY(steps[0].name.contains("Resize") && steps[1].name.contains("HwcToChw"));
        QCOMPARE(steps[0].value, Value(Attributes{{"size", Value::List{32, 32}}}));
        QCOMPARE(model->sections.back().name, "author");
    }

    void thePipelineOfRelease15RunsFromItsLeaves()
    {
        const QByteArray tree = R"({"op_type": "Batch", "children": [{"op_type": "MnistDataset", "children": []}]})";
        const ModelPtr model =
            fixtureOf("a.mindir", mindir::sampleNetwork(mindir::Form::Old).model(wire::bytesField(9, tree))).read();
        QCOMPARE(model->sections[0].readable[0].name, "1. MnistDataset");
        QCOMPARE(model->sections[0].readable[1].name, "2. Batch");
    }

    void rareValuesAreDecoded()
    {
        const auto valueOf = [](const QByteArray& fields) {
            return testing::attributeOf(*withAttributes({wire::textField(1, "a") + fields}), NodeId{0}, u"a");
        };
        const auto old = [](const char* reference) { return wire::textField(Field::RefAttrName, reference); };
        QCOMPARE(valueOf(wire::packedField(Field::Ints, {1, 2, 3})
                         + old("scalar:Tuple[Tuple[value1,value2,],Tuple[],value3,],")
                         + mindir::encodeKind(Kind::Int64)),
                 Value(Value::List{Value::List{1, 2}, Value::List(), 3}));
        QCOMPARE(valueOf(wire::bytesField(Field::Tensors, wire::integerField(2, 10)) + old("type:value0")),
                 Value("float16"));
        QCOMPARE(valueOf(wire::doubleField(Field::D, 0.1) + mindir::encodeKind(Kind::Double)), Value(0.1));
        QCOMPARE(valueOf(wire::integerField(Field::I, -1) + mindir::encodeKind(Kind::UInt64)), Value(UINT64_MAX));
        QVERIFY(valueOf(wire::integerField(Field::Type, 57)).text().contains("57"));
    }

    void resultTypesFollowTheirKind()
    {
        const auto typeOf = [](const Shape& dims, Kind kind) {
            const QByteArray tensor = mindir::encodeDims(dims) + wire::integerField(2, 7);
            return withAttributes({wire::textField(1, "shape") + wire::bytesField(Field::Tensors, tensor)
                                   + mindir::encodeKind(kind)})
                ->tensors[0]
                .type();
        };
        QCOMPARE(typeOf({0}, Kind::Scalar).shape, Shape());
        QCOMPARE(typeOf({-1, 2}, Kind::Tensors).shape, (Shape{-1, 2}));
        QCOMPARE(typeOf({-2}, Kind::Tensors).shape, std::nullopt);
    }

    void nestedGraphsOpenUpToTheLimit()
    {
        QByteArray attribute;
        for (int depth = 0; depth < 100; ++depth) {
            const QString name = 'n' + QString::number(depth);
            const QByteArray graph = wire::bytesField(1, mindir::encodeNode(name, "Fused", {}, {attribute}, {}))
                + wire::bytesField(6, wire::textField(1, name));
            attribute =
                wire::textField(1, "body") + wire::bytesField(Field::G, graph) + mindir::encodeKind(Kind::Graph);
        }
        const ModelPtr model = withAttributes({attribute});
        QCOMPARE(model->graphs.size(), 65U);
        QVERIFY(model->graphs[1].nested);
        QCOMPARE(model->nodes[0].subgraphs(), std::vector{GraphId{1}});
        QCOMPARE(model->problems[0].code, "mindir-nesting");
    }

    void hashTablesListTheirParts()
    {
        const QByteArray part =
            mindir::encodeType({.element = ElementType::Int8, .shape = Shape{2}}) + wire::bytesField(9, "ab");
        const ModelPtr model = withAttributes(
            {}, "Custom",
            wire::bytesField(10,
                             wire::textField(1, "g:table") + wire::bytesField(3, part) + wire::bytesField(4, part)));
        QCOMPARE(testing::weightBytes(*model),
                 (std::map<QString, QByteArray>{{"g:table.keys", "ab"}, {"g:table.values", "ab"}}));
        QCOMPARE(testing::errorCodes(*model), QStringList());
    }

    void aQuantizationAttributeDescribesTheResult()
    {
        const QByteArray list =
            *mindir::encodeAttribute("cluster_centroid_list", Value::List{0.5, 2.0}, mindir::Form::Typed);
        const QByteArray tensor = wire::textField(7, "quant_param")
            + wire::bytesField(17, wire::textField(1, "cluster_quant") + wire::bytesField(2, list));
        const ModelPtr model = withAttributes(
            {wire::textField(1, "q") + wire::bytesField(Field::Tensors, tensor) + mindir::encodeKind(Kind::Tensors)});
        QCOMPARE(model->tensors[0].quantization()->centroids, (std::vector{0.5, 2.0}));
        QVERIFY(testing::attributeOf(*model, NodeId{0}, u"q").text().contains("cluster_quant"));
    }

    void aClosureTypeLinksItsFunctionAndFollowsARename()
    {
        const ModelPtr model = withAttributes(
            {wire::textField(1, "shape") + wire::textField(Field::S, "g") + mindir::encodeKind(Kind::GraphClosure)});
        QCOMPARE(model->nodes[0].subgraphs(), std::vector{GraphId{0}});
        QCOMPARE(
            testing::attributeOf(*testing::edited(model, edits::Rename{GraphId{0}, "h"}), TensorId{0}, u"structure"),
            Value("h"));
    }

    void bigEndianWeightsAreNotDecoded()
    {
        const QByteArray file = fixture("sample.mindir").files.at("sample.mindir") + wire::integerField(10, 0);
        QVERIFY(fixtureOf("a.mindir", file).read()->weights[0].opaqueReason().contains("big-endian"));
    }

    void aBrokenReferenceIsAnError()
    {
        QCOMPARE(testing::errorCodes(*withAttributes({}, "REF::Gone:1")), QStringList{"mindir-unknown-reference"});
    }

    void soundFilesHaveNoErrorAndNoGap()
    {
        std::vector<ModelPtr> models;
        for (const Fixture& fixture : allFixtures()) {
            if (fixture.name.endsWith(".mindir"))
                models.push_back(fixture.read());
        }
        for (const CorpusModel& real : corpusModels()) {
            if (real.path.endsWith(".mindir"))
                models.push_back(openModel(real.path, real.key).value());
        }
        for (const ModelPtr& model : models) {
            const QStringList faults = testing::errorCodes(*model) + testing::flawedRegions(*model);
            QVERIFY2(faults.isEmpty(), qPrintable(model->source.name + ": " + faults.join(", ")));
        }
    }

    void splitModelsHaveTheWeightsOfTheWhole()
    {
        const auto whole = testing::weightBytes(*fixture("sample.mindir").read());
        QCOMPARE(testing::weightBytes(*fixture("external_graph.mindir").read()), whole);
        Fixture variables = fixture("variables_graph.mindir");
        variables.files["variables_variables/.DS_Store"] = "not a model's";
        QCOMPARE(testing::weightBytes(*variables.read()), whole);
        QVERIFY(!variables.read()->isDamaged());
    }

    void missingDataFilesLeaveTheGraphAndListTheWeights()
    {
        for (const auto& [name, code] : {std::pair("variables_graph.mindir", "mindir-variables-missing"),
                                         {"external_graph.mindir", "mindir-data-file-unreadable"}}) {
            const ModelPtr model = fixtureOf(name, fixture(name).files.at(name)).read();
            QVERIFY(testing::errorCodes(*model).contains(code));
            const Weight& weight = (*model)[*findWeight(*model, "classifier:head.fc.weight")];
            QVERIFY(weight.data().isNull() && !weight.opaqueReason().isEmpty());
            QCOMPARE(weight.type().shape, (Shape{10, 16}));
        }
    }

    void externalDataStaysInsideItsFolderAndFile()
    {
        Fixture climbing = fixture("external_graph.mindir");
        climbing.files[climbing.name].replace("external_variables/data_0", "../ernal_variables/data_0");
        QVERIFY(climbing.read()->problems[0].message.contains("outside"));
        Fixture cut = fixture("external_graph.mindir");
        cut.files["external_variables/data_0"].chop(700);
        QVERIFY(testing::errorCodes(*cut.read()).contains("mindir-data-past-end"));
    }

    void companionFilesSayWhatToOpen()
    {
        for (const QString& stem : QStringList{"external", "variables"}) {
            Fixture data = fixture(stem + "_graph.mindir");
            data.name = stem + "_variables/data_0";
            QVERIFY(testing::tryToRead(data).error().message.contains(stem + "_graph.mindir"));
        }
        const QByteArray tensor =
            wire::integerField(1, 1) + wire::textField(2, "Float32") + wire::bytesField(3, "abcd");
        const Fixture checkpoint =
            fixtureOf("a.ckpt", wire::bytesField(1, wire::textField(1, "fc.weight") + wire::bytesField(2, tensor)));
        QCOMPARE(testing::tryToRead(checkpoint).error().code, "mindir-checkpoint");
    }

    void aCutFileOpensAsFarAsItGoes()
    {
        const QByteArray whole = fixture("sample.mindir").files.at("sample.mindir");
        const ModelPtr model = fixtureOf("cut.mindir", whole.left(whole.size() / 2)).read();
        QCOMPARE(model->problems[0].code, "mindir-truncated");
        QCOMPARE(model->nodes.size(), fixture("sample.mindir").read()->nodes.size());
        QCOMPARE((*model)[testing::nodeOfType(*model, "Load")].role(), NodeRole::Forward);
        QVERIFY(!model->weights.empty());
    }

    void noCutGoesUnnoticed()
    {
        const QByteArray whole = fixture("branches.mindir").files.at("branches.mindir");
        // The last field, the version, is optional.
        for (qsizetype size = 0; size < whole.size() - 2; ++size) {
            const auto model = testing::tryToRead(fixtureOf("cut.mindir", whole.left(size)));
            QVERIFY2(!model || (*model)->isDamaged(), qPrintable(QString::number(size)));
        }
    }
};

TOMO_TEST(MindirReaderTest)

} // namespace tomo

#include "MindirReaderTest.moc"
