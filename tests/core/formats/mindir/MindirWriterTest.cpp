#include "core/model/Lookup.h"
#include "core/operators/Inference.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <random>

namespace tomo {

class MindirWriterTest : public QObject {
    Q_OBJECT

    static QByteArray fileOf(const ModelPtr& model) { return model->source.bytes.copy(); }
    static TensorId resultOf(const ModelPtr& model, const QString& type, int skipped = 0)
    {
        return (*model)[testing::nodeOfType(*model, type, skipped)].outputs()[0].tensor;
    }

    /// The main file as protoc prints it, on one line; empty if protoc objects to it.
    static QString decoded(const ModelPtr& model)
    {
        QProcess protoc;
        protoc.start("protoc", {"-Icore/formats/mindir/schema", "--decode=Model", "mindir.proto"});
        protoc.write(fileOf(model));
        protoc.closeWriteChannel();
        const bool succeeded =
            protoc.waitForFinished() && protoc.exitCode() == 0 && protoc.readAllStandardError().isEmpty();
        return succeeded ? QString::fromUtf8(protoc.readAllStandardOutput()).simplified() : QString();
    }

    static Edit randomEdit(const Model& model, std::mt19937& random)
    {
        const auto below = [&](std::size_t count) {
            return static_cast<std::uint32_t>(random() % std::max<std::size_t>(count, 1));
        };
        const NodeId node{below(model.nodes.size())};
        const TensorId tensor{below(model.tensors.size())};
        const QString name = "名" + QString::number(random());
        const std::vector<Edit> choices = {edits::Rename{node, name},
                                           edits::Rename{tensor, name},
                                           edits::Rename{GraphId{below(model.graphs.size())}, name},
                                           edits::SetAttribute{node, name, Value::List{1, 2}},
                                           edits::SetMetadata{name, Bytes("text")},
                                           edits::RemoveNode{node},
                                           edits::BypassNode{node},
                                           edits::InsertNode{tensor, "ReLU", name},
                                           edits::Rewire{node, below(2), tensor},
                                           edits::ExposeOutput{tensor},
                                           edits::SetInputShape{tensor, {2, -1}},
                                           edits::DropUnused(),
                                           edits::Extract{{TensorId{below(model.tensors.size())}}, {tensor}},
                                           edits::Split(),
                                           edits::Join(),
                                           edits::Relocate{name + "_graph.mindir"}};
        return choices[below(choices.size())];
    }

private slots:
    void everyRenameIsFollowedAndCanBeTakenBack()
    {
        for (const char* name : {"branches.mindir", "extras.mindir"}) {
            const ModelPtr model = fixture(name).read();
            std::vector<Item> items;
            items.reserve(model->tensors.size() + model->graphs.size());
            for (std::uint32_t index = 0; index < model->tensors.size(); ++index)
                items.emplace_back(TensorId{index});
            for (std::uint32_t index = 0; index < model->graphs.size(); ++index)
                items.emplace_back(GraphId{index});
            for (const Item& item : items) {
                const QString longName = "g:新" + QString(200, 'x');
                const ModelPtr renamed = testing::edited(model, edits::Rename{item, longName});
                QCOMPARE(renamed->nameOf(item), longName);
                QCOMPARE(testing::errorCodes(*renamed), QStringList());
                QCOMPARE(fileOf(testing::edited(renamed, edits::Rename{item, model->nameOf(item)})), fileOf(model));
            }
        }
    }

    void aWeightKeepsItsPrefixAndItsKeysFollow()
    {
        const ModelPtr model = fixture("extras.mindir").read();
        const WeightId weight = *findWeight(*model, "net:linear");
        const QString text = decoded(testing::edited(model, edits::Rename{weight, "fc.weight"}));
        QVERIFY(text.contains(R"(input: "net:fc.weight")"));
        QVERIFY(text.contains(R"(ref_key: "fc.weight")"));
        QVERIFY(text.contains(R"(layout { name: "fc.weight")"));
        QVERIFY(text.contains("unknown in a tensor") && text.contains("unknown in the model"));
        for (const char* taken : {"packed", "other:packed", "net:x"})
            QVERIFY(testing::whyNot(model, edits::Rename{weight, taken}).contains("taken"));

        const ModelPtr split = fixture("variables_graph.mindir").read();
        QCOMPARE(testing::errorCodes(*testing::edited(split, edits::Rename{WeightId{0}, "w"})), QStringList());
    }

    void aSharedPrimitiveIsCopiedBeforeItChanges()
    {
        const ModelPtr model = fixture("sample.mindir").read();
        const NodeId first = testing::nodeOfType(*model, "Conv2D", 1);
        const ModelPtr after = testing::edited(model, edits::SetAttribute{first, "stride", Value::List{7, 9}});
        QCOMPARE(testing::attributeOf(*after, first, u"stride"), Value(Value::List{7, 9}));
        const NodeId second = testing::nodeOfType(*model, "Conv2D", 2);
        QCOMPARE(Value(after->attributes(second)), Value(model->attributes(second)));
        QVERIFY(decoded(after).contains(
            R"(name: "stride" type: 20 values { ints: 7 type: 7 } values { ints: 9 type: 7 })"));
    }

    void anOldSequenceGetsANewPattern()
    {
        const ModelPtr model = fixture("old.mindir").read();
        const Edit edit =
            edits::SetAttribute{testing::nodeOfType(*model, "Conv2D"), "stride", Value::List{Value::List{7, 8}, 9}};
        QVERIFY(
            decoded(testing::edited(model, edit))
                .contains(R"(ints: 7 ints: 8 ints: 9 ref_attr_name: "scalar:Tuple[Tuple[value1,value2,],value3,],")"));
    }

    void attributesKeepTheirTypes()
    {
        for (const char* name : {"sample.mindir", "old.mindir"}) {
            const ModelPtr model = fixture(name).read();
            const NodeId node = testing::nodeOfType(*model, "MatMul");
            const ModelPtr added = testing::edited(model, edits::SetAttribute{node, "alpha", 0.5});
            QCOMPARE(
                testing::attributeOf(*testing::edited(added, edits::SetAttribute{node, "alpha", 2}), node, u"alpha"),
                Value(2.0F));
            QCOMPARE(fileOf(testing::edited(added, edits::SetAttribute{node, "alpha", std::nullopt})), fileOf(model));
            for (const Value& wrong : Value::List{"yes", 2, 0.5, Value::List{1}})
                QVERIFY(testing::whyNot(model, edits::SetAttribute{node, "transpose_a", wrong}).contains("bool"));
            QVERIFY(!testing::whyNot(model, edits::SetAttribute{node, "absent", std::nullopt}).isEmpty());
            const NodeId axis = *findNode(*model, "axis");
            QCOMPARE(testing::attributeOf(*testing::edited(model, edits::SetAttribute{axis, "value", Value::List{-1}}),
                                          axis, u"value"),
                     Value(Value::List{-1}));
        }
    }

    void propertiesAndMetadataChange()
    {
        ModelPtr model =
            testing::edited(fixture("extras.mindir").read(), edits::SetAttribute{{}, "doc_string", "notes"});
        model = testing::edited(testing::edited(model, edits::SetMetadata{"author", std::nullopt}),
                                edits::SetMetadata{"team", Bytes("vision")});
        const QString text = decoded(model);
        QVERIFY(text.contains(R"(doc_string: "notes")") && text.contains(R"(user_info { key: "team" value: "vision" })")
                && !text.contains("author"));
    }

    void aWeightChangesAloneWhereverItLies()
    {
        for (const char* name :
             {"sample.mindir", "external_graph.mindir", "variables_graph.mindir", "gcm_external_graph.mindir"}) {
            const ModelPtr model = fixture(name).read();
            auto expected = testing::weightBytes(*model);
            expected[model->weights[1].name()].replace(4, 4, "abcd");
            QCOMPARE(testing::weightBytes(*testing::edited(model, edits::SetWeight{WeightId{1}, Bytes("abcd"), 4})),
                     expected);
            QVERIFY(!testing::whyNot(model,
                                     edits::SetWeight{WeightId{1}, Bytes("abcd"), model->weights[1].data().size() - 1})
                         .isEmpty());
        }
    }

    void aRemovedLoadBecomesAnInputAndLeavesTheTuple()
    {
        const ModelPtr model = fixture("sample.mindir").read();
        const ModelPtr after = testing::edited(model, edits::RemoveNode{testing::nodeOfType(*model, "Load")});
        QCOMPARE((*after)[after->graphs[0].inputs.at(1)].type().shape, (Shape{8, 3, 5, 5}));
        const auto listed = [](const ModelPtr& of) {
            return (*of)[testing::nodeOfType(*of, "MakeTuple")].inputs().size();
        };
        QCOMPARE(listed(after), listed(model) - 1);
        QCOMPARE(testing::edited(after, edits::DropUnused())->weights.size(), model->weights.size() - 1);
    }

    void theTypeOfARealOrderingTupleShrinksWithIt()
    {
        if (corpusFolder().isEmpty())
            QSKIP("There is no corpus.");
        for (const char* name : {"/mindir/lstm_v1_6.mindir", "/mindir/mnist_v2_2.mindir"}) {
            const ModelPtr model = openModel(corpusFolder() + name).value();
            const ModelPtr after = testing::edited(model, edits::RemoveNode{testing::nodeOfType(*model, "Load")});
            const Node& tuple = *std::ranges::find(after->nodes, NodeRole::Ordering, &Node::role);
            Value::List types;
            for (const Port& input : tuple.inputs())
                types.emplace_back(shapeText(*(*after)[input.tensor].type().shape) + " f32");
            QCOMPARE(testing::attributeOf(*after, tuple.outputs()[0].tensor, u"structure"), Value(types));
        }
    }

    void bypassingTakesAnInsertionBack()
    {
        const ModelPtr model = fixture("old.mindir").read();
        const ModelPtr inserted = testing::edited(model, edits::InsertNode{resultOf(model, "Conv2D"), "Tanh", "probe"});
        QCOMPARE(inserted->nameOf((*inserted)[testing::nodeOfType(*inserted, "BiasAdd")].inputs()[0].tensor), "probe");
        QVERIFY(decoded(inserted).contains(R"(name: "probe" op_type: "Tanh")"));
        QCOMPARE(fileOf(testing::edited(inserted, edits::BypassNode{*findNode(*inserted, "probe")})), fileOf(model));
    }

    void rewiringKeepsDefinitionsFirstAndRefusesCycles()
    {
        const ModelPtr model = fixture("sample.mindir").read();
        const NodeId node = testing::nodeOfType(*model, "Conv2D", 1);
        const TensorId later = (*model)[testing::nodeOfType(*model, "Conv2D", 2)].inputs()[1].tensor;
        const ModelPtr after = testing::edited(model, edits::Rewire{node, 1, later});
        QCOMPARE(testing::errorCodes(*after), QStringList());
        QCOMPARE(after->nameOf((*after)[*findNode(*after, model->nameOf(node))].inputs()[1].tensor),
                 model->nameOf(later));
        QVERIFY(testing::whyNot(model, edits::Rewire{node, 0, resultOf(model, "Add")}).contains("cycle"));
    }

    void portsChange()
    {
        ModelPtr model = fixture("sample.mindir").read();
        model = testing::edited(model, edits::SetInputShape{model->graphs[0].inputs[0], {-1, 3, 64}});
        model = testing::edited(model, edits::ExposeOutput{resultOf(model, "MaxPool")});
        QCOMPARE(model->graphs[0].outputs.at(1), resultOf(model, "MaxPool"));
        QVERIFY(
            decoded(model).contains(R"(name: "classifier:image" tensor { dims: -1 dims: 3 dims: 64 data_type: 1 })"));
    }

    void anExtractedBlockHasOnlyItsOwnNodesAndWeights()
    {
        for (const char* name : {"sample.mindir", "old.mindir", "external_graph.mindir", "variables_graph.mindir"}) {
            const ModelPtr model = fixture(name).read();
            const ModelPtr part =
                testing::edited(model, edits::Extract{{resultOf(model, "MaxPool")}, {resultOf(model, "Add")}});
            QCOMPARE(testing::errorCodes(*part) + testing::flawedRegions(*part), QStringList());
            // Two convolutions with biases, their four Loads and the state, a ReLU and the Add.
            QCOMPARE(part->nodes.size(), 11U);
            QCOMPARE(part->weights.size(), 4U);
            QVERIFY(std::ranges::includes(testing::weightBytes(*model), testing::weightBytes(*part)));
            QCOMPARE((*part)[part->graphs[0].inputs.at(0)].type().shape, (Shape{1, 8, 16, 16}));
            QVERIFY(!decoded(part).isEmpty() && !decoded(part).contains("Softmax"));
        }
    }

    void whatOnlyAFunctionUsesIsNotUnused()
    {
        const ModelPtr model = fixture("branches.mindir").read();
        QCOMPARE(fileOf(testing::edited(model, edits::DropUnused())), fileOf(model));
        QCOMPARE(testing::edited(model, edits::Extract{{}, {resultOf(model, "Add")}})->graphs.size(), 1U);
        QVERIFY(!fileOf(testing::edited(fixture("extras.mindir").read(), edits::DropUnused())).contains("unused"));
    }

    void joiningTakesSplittingBack()
    {
        const ModelPtr model = fixture("sample.mindir").read();
        const ModelPtr split =
            testing::edited(testing::edited(model, edits::Split()), edits::Relocate{"网 1_graph.mindir"});
        QCOMPARE(split->files.at(1).path, "网 1_variables/data_0");
        QCOMPARE(testing::flawedRegions(*split), QStringList());
        QVERIFY(decoded(split).contains("offset: 64 length: 2400"));
        QCOMPARE(fileOf(testing::edited(split, edits::Join())), fileOf(model));

        const ModelPtr old = fixture("variables_graph.mindir").read();
        const ModelPtr joined = testing::edited(old, edits::Join());
        QCOMPARE(joined->files.size(), 1U);
        QCOMPARE(testing::weightBytes(*joined), testing::weightBytes(*old));
        QCOMPARE(testing::edited(old, edits::Relocate{"b_graph.mindir"})->files.at(2).path, "b_variables/more/data_1");
        QVERIFY(testing::whyNot(old, edits::Relocate{"b.mindir"}).contains("_graph.mindir"));
    }

    void aStrayLineBreakIsRepairedAndOtherDamageRefusesEdits()
    {
        const QByteArray whole = fileOf(fixture("sample.mindir").read());
        QCOMPARE(fileOf(testing::edited(fixtureOf("a.mindir", whole + '\n').read(), edits::Repair())), whole);
        QVERIFY(
            !testing::whyNot(fixtureOf("a.mindir", whole.chopped(9)).read(), edits::Rename{NodeId{0}, "a"}).isEmpty());
    }

    void randomEditsLeaveASoundModel()
    {
        std::vector<ModelPtr> models;
        for (const Fixture& fixture : mindirFixtures())
            models.push_back(fixture.read());
        for (const CorpusModel& real : corpusModels()) {
            if (real.path.endsWith(".mindir") && QFileInfo(real.path).size() < 30000)
                models.push_back(openModel(real.path, real.key).value());
        }
        std::mt19937 random(qEnvironmentVariableIntValue("TOMOGRAPH_SEED"));
        int applied = 0;
        for (const ModelPtr& model : models) {
            Revision revision(model, QDir::tempPath());
            for (int step = 0; step < 30; ++step) {
                Progress progress;
                const Edit edit = randomEdit(*revision.model(), random);
                const auto next = revision.after(edit, progress);
                if (!next && !next.error().message.contains("does not open"))
                    continue;
                VERIFY_OK(next);
                // An operator that rejects its new inputs keeps the model from being saved. A stale type is our fault.
                const auto isRejection = [](const Problem& problem) {
                    return problem.severity == Severity::Error && !problem.code.startsWith(u"stored-");
                };
                if (std::ranges::any_of(typesOf(*next->model(), {}, progress)->problems(), isRejection))
                    continue;
                const QStringList errors = testing::errorCodes(*next->model());
                QVERIFY2(
                    errors.isEmpty(),
                    qPrintable(
                        QString("%1, edit %2: %3").arg(model->source.name).arg(edit.index()).arg(errors.join(' '))));
                revision = *next;
                ++applied;
            }
            QVERIFY(!model->source.key.isEmpty() || !decoded(revision.model()).isEmpty());
        }
        QVERIFY(applied > std::ssize(models) * 10);
    }
};

TOMO_TEST(MindirWriterTest)

} // namespace tomo

#include "MindirWriterTest.moc"
