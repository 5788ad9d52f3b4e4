#include "core/analysis/diff/Diff.h"
#include "core/edit/AttributeEdits.h"
#include "core/edit/Revision.h"
#include "core/formats/om/Contents.h"
#include "core/formats/om/sample/Builder.h"
#include "core/formats/protobuf/Fields.h"
#include "core/model/Lookup.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

using namespace testing;

/// Whatever refers to a thing follows it through an edit.
class ReferencesTest : public QObject {
    Q_OBJECT

    static NodeId nodeOf(const ModelPtr& model, const QString& name) { return findNode(*model, name).value(); }

    static QString warningsOf(const ModelPtr& model, const Edit& edit)
    {
        Progress progress;
        return Revision(model).after(edit, progress).value().warnings().join(' ');
    }

    static std::int64_t codeOffsetOf(const ModelPtr& model)
    {
        return attributeOf(*model, nodeOfType(*model, "DISPATCH_OP"), u"bytecode_offset").toInteger().value();
    }

    /// An input, a Relu and a Cast.
    static ModelPtr compiledOm(const QString& input, const Attributes& inputAttributes = {})
    {
        const TensorType type{.element = ElementType::Float16, .shape = Shape{4}};
        const om::NewModel model{.name = "m",
                                 .graphs = {{"main",
                                             {{input, "Data", {}, {type}, inputAttributes},
                                              {"relu", "Relu", {input}, {type}},
                                              {"cast", "Cast", {"relu"}, {type}},
                                              {"out", "NetOutput", {"cast"}}}}},

                                 .hasIoTable = true};
        return fixtureOf("m.om", om::fileOf(om::FileForm::AscendWide, "m", {om::partitionsOf(model)})).read();
    }

private slots:
    void deviceCodeIsFoundAfterEveryEditThatMovesIt()
    {
        ModelPtr model = caseFile("dispatch.tflite").read();
        const QByteArray code = model->files[0].bytes.mid(512, 64).copy();
        QVERIFY(code.startsWith("NPU-CODE"));
        const std::vector<Edit> all{edits::Rename{NodeId{0}, QString(700, 'y')},
                                    edits::SetMetadata{"notes", Bytes(QByteArray(70001, 'n'))},
                                    edits::SetAttribute{NodeId{0}, "name", "another partition"},
                                    edits::InsertNode{TensorId{0}, "RELU", "before"},
                                    edits::SetMetadata{"notes"},
                                    edits::DropUnused{}};
        for (const Edit& edit : all) {
            model = edited(model, edit);
            const ByteView file = model->files[0].bytes;
            QCOMPARE(file.mid(codeOffsetOf(model), 64).copy(), code);
            QCOMPARE(codeOffsetOf(model) % 512, 0);
            QCOMPARE(file.copy().count(code), 1);
        }
    }

    void deviceCodePastTheEndIsAnError()
    {
        const Fixture cut = fixtureOf("cut.tflite", caseFile("dispatch.tflite").files.at("dispatch.tflite").chopped(1));
        QCOMPARE(errorCodes(*cut.read()), {"circle-data-past-end"});
    }

    void keysOfMixedCoresFollowTheNode()
    {
        const ModelPtr model = caseFile("mix.om").read();
        const NodeId node = nodeOf(model, "mm");
        const ModelPtr renamed = edited(model, edits::Rename{node, "renamed"});
        for (const QString prefix : {"", "_mix_aic", "_mix_aiv", "_atomic"}) {
            const Value kernel = attributeOf(*model, node, QString(prefix + "mm_kernelname"));
            QVERIFY(!kernel.isNull());
            QVERIFY(attributeOf(*renamed, node, QString(prefix + "renamed_kernelname")) == kernel);
        }
        QVERIFY(!renamed->files[0].bytes.copy().contains("mm_kernelname"));
    }

    void aSubModelFollowsItsGraph()
    {
        for (const GraphId copy : {GraphId{1}, GraphId{2}}) {
            const ModelPtr model = edited(caseFile("two_models.om").read(), edits::Rename{copy, "renamed"});
            const auto& subModels = dynamic_cast<const om::Contents&>(*model->details).subModels;
            QCOMPARE(wire::textAt(subModels[1].definition, 1), "renamed");
            QVERIFY(!model->files[0].bytes.copy().contains("inner"));
            QCOMPARE(model->name, "root");
        }
    }

    void renamingAnOutputTellsWhatTheRuntimeCallsIt()
    {
        // A compiler leaves the output named after the source model's last operator.
        const ModelPtr model =
            edited(compiledOm("x"), edits::SetAttribute{{}, "attr_model_out_nodes_name", Value::List{"relu:0:logits"}});
        const QString said = warningsOf(model, edits::Rename{nodeOf(model, "cast"), "scores"});
        QVERIFY2(said.contains("relu:0:logits") && said.contains("attr_model_out_nodes_name"), qPrintable(said));
        QVERIFY(warningsOf(model, edits::Rename{nodeOf(model, "x"), "image"}).contains("new name"));

        const ModelPtr named =
            edited(model, attributeChange(*model, {}, "attr_model_out_nodes_name.0", "scores").value());
        const auto table = std::ranges::find(named->sections, "I/O table", &Section::name);
        QVERIFY(table->bytes.copy().contains("scores") && !table->bytes.copy().contains("logits"));
        QVERIFY(!whyNot(model, edits::SetAttribute{{}, "attr_model_out_nodes_name", Value::List{"a", "b"}}).isEmpty());

        if (const ModelPtr real = corpusModel("lanenet.om"))
            QVERIFY(warningsOf(real, edits::Rename{nodeOf(real, "trans_Cast_1112"), "y"}).contains("binary_logits"));
    }

    void inputsThatTheRuntimeNamesKeepTheirNames()
    {
        for (const char* name : {"ascend_mbatch_shape_data", "ascend_dynamic_aipp_data_1"}) {
            const ModelPtr model = compiledOm(name);
            QVERIFY(whyNot(model, edits::Rename{nodeOf(model, name), "other"}).contains("by its name"));
        }
    }

    void aPathChangesOneKey()
    {
        const Attributes aipp{{"aipp_mode", 1}, {"mean_chn_0", 3}, {"var_reci_chn_0", 0.5F}};
        const ModelPtr model = compiledOm("x", {{"aipp", aipp}, {"strides", Value::List{1, 2}}});
        const NodeId node = nodeOf(model, "x");
        const auto after = [&](const QString& path, const std::optional<Value>& value, QStringView name = u"aipp") {
            const ModelPtr next = edited(model, attributeChange(*model, node, path, value).value());
            return next->attributes(node).size() == model->attributes(node).size() ? attributeOf(*next, node, name)
                                                                                   : Value();
        };
        const Value changed = Attributes{aipp[0], {"mean_chn_0", 104}, aipp[2]};
        QVERIFY(after("aipp.mean_chn_0", 104) == changed);
        QVERIFY(after("aipp", Attributes{{"mean_chn_0", 104}}) == changed);
        const Value shorter = Attributes{aipp[0], aipp[2]};
        QVERIFY(after("aipp.mean_chn_0", std::nullopt) == shorter);
        QVERIFY(after("aipp", Attributes{{"mean_chn_0", Value()}}) == shorter);
        QVERIFY(after("aipp.crop", true) == Value(Attributes{aipp[0], aipp[1], aipp[2], {"crop", true}}));
        QVERIFY(after("strides.1", 4, u"strides") == Value(Value::List{1, 4}));
        for (const char* path : {"strides.2", "strides.w", "aipp.aipp_mode.x", "aipp.a.b", "aipp."})
            QVERIFY2(!attributeChange(*model, node, path, 1), path);
    }

    void aDiffSeesTheRenameOfALiteralWeight()
    {
        int renamed = 0;
        std::vector<ModelPtr> models{corpusModel("/lenet_v2_0.mindir")};
        for (const Fixture& each : mindirFixtures())
            models.push_back(each.read());
        for (const ModelPtr& model : models) {
            const auto literal =
                model ? std::ranges::find_if(model->weights, &Weight::literal) : std::span<const Weight>::iterator();
            if (!model || literal == model->weights.end())
                continue;
            const edits::Rename rename{static_cast<WeightId>(literal - model->weights.begin()), "image"};
            Progress progress;
            QCOMPARE(compareModels(model, edited(model, rename), progress)
                         ->count(Difference::Kind::Weight, Difference::Change::Renamed),
                     1U);
            renamed += model != models.front();
        }
        QVERIFY(renamed > 0);
    }

    void theLastMetadataOfANameCounts()
    {
        const ModelPtr model = caseFile("twice.circle").read();
        QCOMPARE(model->problems.size(), 1U);
        QCOMPARE(model->problems[0].code, "circle-repeated-metadata");
        QCOMPARE(model->problems[0].severity, Severity::Warning);
        QVERIFY(!model->sourceOperators.isEmpty());
        for (const QString& source : model->sourceOperators)
            QVERIFY(model->sections[1].bytes.copy().contains(source.toUtf8())
                    && !model->sections[0].bytes.copy().contains(source.toUtf8()));

        const ModelPtr next = edited(model, edits::SetMetadata{model->sections[0].name, Bytes(QByteArray(4, '\0'))});
        QCOMPARE(next->sections[0].bytes.copy(), model->sections[0].bytes.copy());
        QCOMPARE(next->sections[1].bytes.size(), 4U);
    }
};

TOMO_TEST(ReferencesTest)

} // namespace tomo

#include "ReferencesTest.moc"
