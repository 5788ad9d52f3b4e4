#include "core/analysis/Checks.h"
#include "core/analysis/Costs.h"
#include "core/analysis/diff/Diff.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/formats/Formats.h"
#include "core/model/Lookup.h"
#include "core/operators/Operators.h"
#include "core/operators/ShownTypes.h"
#include "core/operators/Vocabulary.h"
#include "core/operators/kinds/Catalogue.h"
#include "core/reports/TensorReports.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// Skips the rest of a test where the folder of production models is not beside the corpus.
#define PRODUCTION_MODEL(variable, path)                                                                               \
    const ModelPtr variable = sharedModel(path);                                                                       \
    if (!(variable))                                                                                                   \
    QSKIP("The model is not there.")

namespace tomo {

class OperatorCasesTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static ModelPtr sharedModel(const QString& path)
    {
        return corpusFolder().isEmpty() ? nullptr : openModel(corpusFolder() + "/../" + path).value_or(nullptr);
    }

    static ModelPtr caseModel(const QString& name) { return testing::caseFile(name).read(); }

    CostTotals totals(const Model& model, const Assumptions& assumptions = {})
    {
        std::vector<NodeId> nodes;
        for (const Graph& graph : model.graphs)
            nodes.insert(nodes.end(), graph.nodes.begin(), graph.nodes.end());
        return totalsOf(model, *sizesOf(model, assumptions, m_progress), nodes);
    }

    PlanAnalysis plan(const Model& model) { return analysePlan(planOf(model, {}, m_progress), m_progress); }

    QString shown(const Model& model, const QString& name)
    {
        const auto tensor = findTensor(model, name);
        return ShownTypes(model, {}, m_progress)
            .text(tensor ? *tensor : model[findNode(model, name).value()].outputs()[0].tensor);
    }

    QStringList findings(const Model& model)
    {
        QStringList all;
        for (const Problem& problem : checkModel(model, m_progress)) {
            if (std::holds_alternative<NodeId>(problem.item))
                all.append(severityCode(problem.severity) + ' ' + problem.code);
        }
        all.removeDuplicates();
        return all;
    }

private slots:
    void anOpenBatchCountsAsOneAndSaysSo()
    {
        const ModelPtr chain = caseModel("chain_dyn.tflite");
        QCOMPARE(totals(*chain).all.macs.exact(), 9536U);
        QCOMPARE(totals(*chain, {.dimensions = {{"batch", 4}}}).all.macs.exact(), 4 * 9536U);
        QCOMPARE(plan(*chain).arenas.at(0).peakLive, 1792U);
        QCOMPARE(plan(*chain).plan->assumed, QStringList{"batch=1"});
        QCOMPARE(totals(*caseModel("dyn_batch.onnx")).all.macs.exact(), 21168U);
    }

    void productionModelsHaveCostsAndPlans()
    {
        PRODUCTION_MODEL(keywords, "models/kws_int8.tflite");
        QCOMPARE(totals(*keywords).all.macs.exact(), 2656768U);
        PRODUCTION_MODEL(pitch, "models/basic_pitch.tflite");
        QVERIFY(plan(*pitch).arenas.at(0).peakLive > 175376 && !plan(*pitch).plan->isPartial);
    }

    void shapesGoThroughIntegerComputations()
    {
        QCOMPARE(shown(*caseModel("view_flatten.onnx"), "fc1"), "1×10 f32");
        QCOMPARE(shown(*caseModel("split_heads.onnx"), "scores"), "1×6×6 f32");
    }

    void shapesAreThoseOfTheRuntime()
    {
        const QDir folder(corpusFolder() + "/../models");
        const QStringList files = corpusFolder().isEmpty() ? QStringList() : folder.entryList({"*.shapes.json"});
        if (files.isEmpty())
            QSKIP("The models are not there.");
        for (const QString& name : files) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QJsonObject truth = QJsonDocument::fromJson(file.readAll()).object();
            const auto shapesAt = [&](const char* key) {
                std::map<QString, Shape> shapes;
                const QJsonObject all = truth[key].toObject();
                for (const QString& tensor : all.keys()) {
                    Shape& shape = shapes[tensor];
                    for (const auto& size : all[tensor].toArray())
                        shape.push_back(size.toInteger());
                }
                return shapes;
            };
            const ModelPtr model = sharedModel("models/" + name.chopped(12));
            const InferencePtr types = infer(*model, {{shapesAt("inputs")}, false, true}, m_progress);
            for (const auto& [tensor, shape] : shapesAt("shapes"))
                QVERIFY2(types->type(findTensor(*model, tensor, GraphId{0}).value()).shape == shape,
                         qPrintable(name + ' ' + tensor));
        }
    }

    void dimensionsKeepTheirNames()
    {
        const ModelPtr model = caseModel("named_dims.onnx");
        const ShownTypes types(*model, {}, m_progress);
        QVERIFY(std::ranges::any_of(model->graphs[0].inputs,
                                    [&](TensorId input) { return types.text(input) == u"batch×past_len×16 f32"; }));
    }

    void theListingHasAssumedAndDeclaredShapes()
    {
        const ModelPtr model = caseModel("named_dims.onnx");
        const InferencePtr sizes = sizesOf(*model, {.dimensions = {{"past_len", 5}}}, m_progress);
        const QByteArray json = written(tensorsListing(model, sizes, GraphId::None), Medium::Json).replace(" ", "");
        QVERIFY(json.contains(
            R"("name":"past","dtype":"float32","shape":[1,5,16],"declared_shape":["batch","past_len",16])"));
        QVERIFY(json.contains(R"("name":"present","dtype":"float32","shape":[1,null,16])"));
        QVERIFY(json.contains(R"("assumed":["past_len=5","batch=1"])"));
        QVERIFY(written(tensorsListing(model, sizes, GraphId::None), Medium::Text).contains("(seq_len+5)"));
    }

    void aDefaultDoesNotFixAShape()
    {
        const ModelPtr model = caseModel("overridable.onnx");
        QCOMPARE(model->graphs[0].inputs.size(), 3U);
        QCOMPARE(shown(*model, "t"), "1×rank f32");
        QCOMPARE(totals(*model, {.dimensions = {{"rank", 2}}}).all.macs.exact(), 32U);
        QVERIFY(plan(*model).plan->isPartial);
    }

    void gearsExcludeEachOther()
    {
        PRODUCTION_MODEL(model, "corpus/om/ascend-v1-dynamic-batch_conv.om");
        QCOMPARE(totals(*model).all.macs.exact(), 719712U);
        // The largest gear's convolution, with its input.
        QCOMPARE(plan(*model).arenas.at(0).peakLive, 100352U + 65536);
    }

    void weightsCountThroughDequantization()
    {
        PRODUCTION_MODEL(model, "models/pose_landmark_full.tflite");
        const CostTotals all = totals(*model);
        QVERIFY(std::ranges::find(all.byType, "CONV_2D", &CostTotal::type)->parameters.known > 1'000'000);
        QCOMPARE(std::ranges::find(all.byType, "DEQUANTIZE", &CostTotal::type)->parameters.exact(), 0U);
    }

    void checkFindsWhatTheRuntimeRefuses()
    {
        QCOMPARE(findings(*caseModel("bad_qdim.tflite")), QStringList{"error quantization-rule"});
        QCOMPARE(findings(*caseModel("reshape_count.tflite")), QStringList{"error operand-mismatch"});
        const ModelPtr chain = caseModel("chain_dyn.tflite");
        QCOMPARE(findings(*chain), QStringList());
        const NodeId convolution = testing::nodeOfType(*chain, "CONV_2D");
        QCOMPARE(findings(*testing::edited(chain, edits::SetAttribute{convolution, "stride_w", 0})),
                 QStringList{"error impossible-attribute"});
        ModelBuilder oneChannel(*chain);
        const TensorId input = chain->graphs[0].inputs[0];
        QVERIFY(oneChannel[input].type().shape->back() > 1);
        oneChannel.change(input, [](TensorSpec& spec) { spec.type.shape->back() = 1; });
        QVERIFY(findings(oneChannel.finish()).contains("error operand-mismatch"));
        ModelBuilder truths(*chain);
        truths.change(input, [](TensorSpec& spec) { spec.type.element = ElementType::Bool; });
        QVERIFY(findings(truths.finish()).contains("error element-type"));
    }

    void whatRunsInTfliteMicroIsAWarning()
    {
        PRODUCTION_MODEL(model, "corpus/tflite/person_detect.tflite");
        QCOMPARE(findings(*model), QStringList{"warning quantization-rule"});
    }

    void noOperatorOfASoundModelIsAnError()
    {
        std::vector<ModelPtr> models;
        for (const Fixture& each : allFixtures())
            models.push_back(each.read());
        for (const CorpusModel& each : corpusModels())
            models.push_back(openModel(each.path, each.key).value());
        for (const ModelPtr& model : models) {
            for (const Problem& problem : typesOf(*model, {}, m_progress)->problems())
                QVERIFY2(problem.severity != Severity::Error, qPrintable(model->source.name + ": " + problem.message));
        }
    }

    void aSoftmaxOfIntegersHasAFixedScale()
    {
        const ModelPtr model = caseModel("chain_dyn.tflite");
        const auto required =
            ops::Vocabulary::of(*model).requiredQuantization(*ops::kindNamed("softmax"), ElementType::Int8, nullptr);
        QVERIFY(required == (Quantization{{1.0 / 256}, {-128}}));
    }

    void formatsShareKinds()
    {
        const auto kind = [](const QString& sample, QStringView type) {
            const ops::Binding* binding = ops::Vocabulary::of(*fixture(sample).read()).find(type);
            return binding ? ops::textOf(binding->kind->name) + (binding->isGuess ? "?" : "") : QString();
        };
        QCOMPARE(kind("sample.circle", u"LOGISTIC"), "sigmoid");
        QCOMPARE(kind("sample.mindir", u"Sigmoid"), "sigmoid");
        QCOMPARE(kind("sample.om", u"TransposeD"), "transpose");
        QCOMPARE(kind("sample.om", u"Conv2DV2"), "convolution?");
        QCOMPARE(kind("sample.circle", u"Relu"), ""); // A custom operator may be anything.
        QCOMPARE(kind("sample.om", u"Mystery"), "");
    }

    void portsHaveTheirRolesInEveryFormat()
    {
        for (const QString name : {"sample.om", "sample.mindir", "sample.circle", "classifier.onnx"}) {
            const ModelPtr model = fixture(name).read();
            const auto node = std::ranges::find_if(
                model->graphs[0].nodes, [&](NodeId id) { return kindOf(*model, id) == ops::kindNamed("convolution"); });
            QVERIFY2(node != model->graphs[0].nodes.end(), qPrintable(name));
            QCOMPARE(inputName(*model, *node, 1), "filter");
        }
    }

    void oneNetworkMatchesAcrossFormats()
    {
        PRODUCTION_MODEL(first, "models/blazeface_front.onnx");
        PRODUCTION_MODEL(second, "corpus/tflite/face_detection_front.tflite");
        const Correspondence pairs = correspondenceOf(*first, *second, m_progress);
        QVERIFY(pairs.similarity > 0.7);
        int filters = 0;
        for (const auto& [a, b] : pairs.nodes.pairs()) {
            if (const auto filter = inputWithRole(*first, a, "filter")) {
                const WeightId own = weightBehind(*first, (*first)[a].inputs()[*filter].tensor);
                filters += pairs.weights.inSecond(own) == weightBehind(*second, (*second)[b].inputs()[1].tensor);
            }
        }
        QCOMPARE(filters, 37);
    }
};

TOMO_TEST(OperatorCasesTest)

} // namespace tomo

#include "OperatorCasesTest.moc"
