#include "core/analysis/WeightChecks.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/formats/circle/Rewriter.h"
#include "core/formats/circle/Slots.h"
#include "core/formats/om/Fields.h"
#include "core/formats/om/sample/Builder.h"
#include "core/formats/one/OnePartitioner.h"
#include "core/formats/protobuf/Wire.h"
#include "core/tensor/Statistics.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

namespace tomo {

using namespace testing;

/// Checks neither cry wolf nor look away.
class AlarmsTest : public QObject {
    Q_OBJECT

    static QStringList findings(const std::vector<Problem>& problems)
    {
        QStringList all;
        for (const Problem& problem : problems)
            all << (problem.severity == Severity::Error         ? "error "
                        : problem.severity == Severity::Warning ? "warning "
                                                                : "note ")
                    + problem.code;
        return all;
    }

    static om::TableDraft chain(const QString& name, const QStringList& calls = {})
    {
        const TensorType type{.element = ElementType::Float16, .shape = Shape{4}};
        const om::NewGraph graph{name,
                                 {{"x", "Data", {}, {type}},
                                  {.name = "step",
                                   .type = calls.isEmpty() ? "Relu" : "PartitionedCall",
                                   .inputs = {"x"},
                                   .outputs = {type},
                                   .subgraphs = calls},
                                  {"out", "NetOutput", {"step"}}}};
        return om::partitionsOf({.name = name, .graphs = {graph}, .isCompiled = calls.isEmpty()});
    }

    static ModelPtr readOm(om::FileForm form, const om::TableDraft& table)
    {
        return fixtureOf("m.om", om::fileOf(form, "m", {table})).read();
    }

private slots:
    void aFlowMayCallWhatItsMembersHold()
    {
        const auto flow = [](const QStringList& calls) {
            om::TableDraft table = chain("flow", calls);
            const QByteArray member = om::fileOf(om::FileForm::AscendWide, "inner", {chain("inner")});
            table.push_back({om::PartitionType::FlowMember,
                             {Bytes(wire::textField(om::FlowField::Name, "member")
                                    + wire::bytesField(om::FlowField::Content, member))}});
            table.push_back({om::PartitionType::FlowMember, {Bytes(wire::textField(om::FlowField::Name, "on_host"))}});
            return readOm(om::FileForm::Flow, table);
        };
        for (const char* name : {"inner", "member"}) {
            const ModelPtr model = flow({name, "on_host"});
            QCOMPARE(errorCodes(*model), QStringList());
            QVERIFY(std::ranges::equal((*model)[NodeId{1}].subgraphs(), std::array{GraphId{1}}));
        }
        QCOMPARE(errorCodes(*flow({"absent"})), {"om-subgraph-missing"});
    }

    void aKernelThatIsNoElfIsAnError()
    {
        const ModelPtr model = readOm(om::FileForm::AscendWide, chain("m"));
        const QByteArray code = model->kernels.at(0).code.copy();
        QCOMPARE(errorCodes(*model), QStringList());
        for (const QByteArray& bad : {QByteArray(code.size(), 0), QByteArray(code.size(), 'x'),
                                      QByteArray(code).replace(58, 4, "\x40\x01\x40\x01")})
            QCOMPARE(errorCodes(*edited(model, edits::ReplaceKernel{KernelId{0}, Bytes(bad)})), {"om-kernel-damaged"});
    }

    void tablesThatOlderLoadersRefuse()
    {
        om::TableDraft table = chain("m");
        QCOMPARE(findings(readOm(om::FileForm::AscendV1, table)->problems), QStringList());
        om::TableDraft shorter = table;
        std::erase_if(shorter, [](const auto& partition) { return partition.type == om::PartitionType::Tasks; });
        while (table.size() < 6)
            table.push_back({30, {Bytes(QByteArray("x"))}});
        for (const om::TableDraft& odd : {shorter, table}) {
            QCOMPARE(findings(readOm(om::FileForm::AscendV1, odd)->problems), {"warning om-old-loaders"});
            QCOMPARE(findings(readOm(om::FileForm::AscendWide, odd)->problems), QStringList());
        }
    }

    void anInfinityIsAnErrorUnlessItIsMeant()
    {
        Progress progress;
        const Fixture mask = caseFile("mask_inf.onnx");
        QCOMPARE(findings(checkWeights(*mask.read(), progress)).first(), "note weight-infinity");
        QByteArray product = mask.files.begin()->second;
        product.replace("\x03"
                        "Add",
                        "\x03"
                        "GRU");
        QCOMPARE(findings(checkWeights(*fixtureOf("m.onnx", product).read(), progress)).first(),
                 "error weight-infinity");
    }

    void theCallersBuffersAreNoWaste()
    {
        const auto wasteOf = [](const ModelPtr& model) {
            Progress progress;
            return analysePlan(model->details->plan(*model), progress).waste(0);
        };
        const TensorType type{.element = ElementType::Float16, .shape = Shape{256}};
        const om::NewGraph graph{"m",
                                 {{"x", "Data", {}, {type}, {}, 0, {1024}},
                                  {"a", "Relu", {"x"}, {type}, {}, 0, {0}},
                                  {"b", "Relu", {"a"}, {type}, {}, 0, {1536}},
                                  {"out", "NetOutput", {"b"}}}};
        const Attributes sizes{{"memory_size", 2048}, {"zero_copy_memory_size", 1024}};
        QCOMPARE(wasteOf(readOm(om::FileForm::AscendWide,
                                om::partitionsOf({.name = "m", .graphs = {graph}, .attrs = sizes}))),
                 512U);
        if (const ModelPtr real = corpusModel("lanenet.om"))
            QCOMPARE(wasteOf(real), 2048U);
    }

    void theRuleForCustomMatchesEveryCustomOperator()
    {
        const ModelPtr model = caseFile("caps.circle").read();
        const auto file =
            one::OnePartitioner().readRules(ByteView(caseFile("caps.part").files.at("caps.part")), *model);
        VERIFY_OK(file);
        QCOMPARE(file->warnings, QStringList());
        QCOMPARE(one::OnePartitioner().backendsOf(*model, file->rules).values.at(indexOf(nodeOfType(*model, "MY_OP"))),
                 0.0);
    }

    void aHugeSparseWeightIsCheckedByItsStoredValues()
    {
        constexpr int side = 1 << 17;
        WeightSpec weight = weightOf(ElementType::Float32, {side, side}, bytesOfList<float>({2, NAN}));
        weight.sparsity = std::make_shared<const Sparsity>(
            Sparsity{{0, 1}, {}, {{side, true, {0, 2}, {1, side - 1}}, {side, true, {0, 1, 2}, {5, side - 2}}}});
        const ModelBuilder model = modelOfWeight(weight);
        Progress progress;
        const auto problems = checkWeights(model, progress);
        QCOMPARE(findings(problems), (QStringList{"error weight-nan", "warning weight-dead-channel"}));
        QVERIFY(problems[0].message.contains("[131071, 131070]"));
        QVERIFY(problems[1].message.contains("131070 of 131072 channels are all zero: 0, 2, 3"));
        QCOMPARE(statisticsOf(TensorValues::of(model, onlyWeight).value(), progress)->zeros,
                 (std::int64_t(1) << 34) - 2);
    }

    void weightsThatCannotBeReadAreSaidToBeUnchecked()
    {
        WeightSpec weight = countingWeight({4});
        weight.opaqueReason = "It is compressed.";
        Progress progress;
        QCOMPARE(findings(checkWeights(modelOfWeight(weight), progress)), {"note weights-not-checked"});
    }

    void aCutListSaysHowManyMoreThereAre()
    {
        const ModelPtr model = fixture("sample.circle").read();
        circle::Rewriter out(*model);
        out.op(NodeId{0}).setIntegers(circle::OperatorSlot::Inputs, std::vector<std::int32_t>(25, 1 << 20));
        const ModelPtr broken = fixtureOf("m.circle", joined(out.finish()->files.begin()->second)).read();
        QCOMPARE(findings(broken->problems).count("error circle-tensor-index"), 20);
        QVERIFY(std::ranges::count(broken->problems,
                                   "5 more problems with the code circle-tensor-index are not listed.",
                                   &Problem::message)
                == 1);
    }
};

TOMO_TEST(AlarmsTest)

} // namespace tomo

#include "AlarmsTest.moc"
