#include "core/advice/Advice.h"

#include "core/advice/Budgets.h"
#include "core/analysis/Checks.h"
#include "core/formats/circle/NetworkBuilder.h"
#include "core/runs/timing/Timing.h"
#include "tests/support/Cases.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

namespace tomo {

class AdviceTest : public QObject {
    Q_OBJECT

    using Builder = circle::NetworkBuilder;
    using Kind = Task::Kind;

    Progress m_progress;

    std::vector<Advice> adviceOn(const ModelPtr& model, const QString& code, const Timing* timing = nullptr)
    {
        std::vector<Advice> all = advise(model, {}, timing, m_progress);
        std::erase_if(all, [&](const Advice& advice) { return advice.code != code; });
        return all;
    }

    /// Operators in a row on 16 values, each given with the element type of its result.
    static ModelPtr rowOf(const QString& input, const QList<std::pair<QString, QString>>& operators)
    {
        Builder net(circle::Dialect::Tflite);
        std::int32_t last = net.addTensor("x", {1, 16}, input);
        for (const auto& [type, element] : operators) {
            net.addOperator(type, {last}, {net.addTensor(QString("t%1").arg(last + 1), {1, 16}, element)});
            ++last;
        }
        net.setInterface({0}, {last});
        return fixtureOf("row.tflite", net.finish()).read();
    }

    /// a → b on stream 0; c, on stream 1, reads the input or b, and writes where a's result lay.
    QStringList racesWith(bool readsB, const std::vector<Task>& between)
    {
        Sketch sketch;
        sketch.model.format = &m_format;
        const TensorId x = sketch.input("x", {4});
        const TensorId a = sketch.apply("Relu", "a", {x}, {4});
        const TensorId b = sketch.apply("Relu", "b", {a}, {4});
        const TensorId c = sketch.apply("Relu", "c", {readsB ? b : x}, {4});
        sketch.storePlan(
            {.arenas = {{"main", 64}},
             .steps = {{NodeId{0}}, {NodeId{1}}, {NodeId{2}}},
             .blocks = {{.size = 16, .lastStep = 1, .tensor = a, .node = NodeId{0}},
                        {.offset = 16, .size = 16, .firstStep = 1, .lastStep = 2, .tensor = b, .node = NodeId{1}},
                        {.offset = readsB ? 32U : 8U,
                         .size = readsB ? 16U : 8U,
                         .firstStep = 2,
                         .lastStep = 2,
                         .tensor = c,
                         .node = NodeId{2}}}});
        std::vector<Task>& tasks = sketch.model.tasks;
        tasks = {{.kind = Kind::Kernel, .stream = 0, .node = NodeId{0}},
                 {.kind = Kind::EventRecord, .stream = 0, .event = 1},
                 {.kind = Kind::Kernel, .stream = 0, .node = NodeId{1}},
                 {.kind = Kind::EventRecord, .stream = 0, .event = 2}};
        tasks.insert(tasks.end(), between.begin(), between.end());
        tasks.push_back({.kind = Kind::Kernel, .stream = 1, .node = NodeId{2}});
        const ModelPtr model = sketch.finish();
        QStringList messages;
        for (const Problem& problem : checkModel(*model, m_progress)) {
            if (problem.code == u"stream-race")
                messages.append(problem.message);
        }
        return std::ssize(adviceOn(model, "stream-race")) == messages.size() ? messages : QStringList("advice differs");
    }

    QStringList budgetCodes(const ModelPtr& model, const Budgets& budgets)
    {
        QStringList codes;
        for (const Problem& problem : checkBudgets(*model, budgets, {}, m_progress))
            codes.append(problem.code);
        return codes;
    }

    struct ReadOnlyFormat final : Format {
        bool recognizes(const Source&) const override { return false; }
        Result<Model> read(const Source&, Progress&) const override { return cancelled(); }
    } m_format;

private slots:
    void adviceOnEveryFixtureIsSortedAndLinked()
    {
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            const std::vector<Advice> all = advise(model, {}, nullptr, m_progress);
            QVERIFY2(std::ranges::is_sorted(all, std::greater(),
                                            [](const Advice& advice) { return advice.bytes.value_or(0); }),
                     qPrintable(each.name));
            for (const Advice& advice : all)
                QVERIFY2(model->has(advice.item) && advice.code != u"stream-race",
                         qPrintable(each.name + advice.message));
        }
    }

    void theLaneModelsPeakIsMostlyPadding()
    {
        const ModelPtr model = testing::corpusModel("lanenet.om");
        if (!model)
            QSKIP("There is no corpus.");
        const Advice largest = adviceOn(model, "peak-padding").at(0);
        QCOMPARE(largest.bytes, (4U << 20) / 16 * 14);
        QVERIFY(largest.message.contains("2 channels are padded to 16"));
    }

    void conversionsCountOnlyInRunsAndTakeTheirTimeFromAProfile()
    {
        const ModelPtr model = rowOf(
            "FLOAT32",
            {{"CAST", "INT32"}, {"ABS", "INT32"}, {"CAST", "FLOAT16"}, {"SQUEEZE", "FLOAT16"}, {"CAST", "FLOAT32"}});
        Timing timing;
        timing.nodes = {{NodeId{2}, 5, 5}, {NodeId{4}, 7, 7}};
        const std::vector<Advice> all = advise(model, {}, &timing, m_progress);
        QCOMPARE(std::ranges::count(all, "conversion-run", &Advice::code), 1);
        QCOMPARE(all[0].nodes, std::vector({NodeId{2}, NodeId{4}}));
        QCOMPARE(all[0].bytes, 32U + 64);
        QCOMPARE(all[0].microseconds, 12);
    }

    void theCpuIsAFallbackOnlyBesideAnAccelerator()
    {
        const ModelPtr plain = rowOf("FLOAT32", {{"ABS", "FLOAT32"}, {"NEG", "FLOAT32"}});
        Timing timing;
        timing.nodes = {{NodeId{0}, 5, 5, 1, "AI_CPU"}, {NodeId{1}, 7, 7, 1, "AI_CPU"}};
        QVERIFY(adviceOn(plain, "cpu-fallback", &timing).empty());
        timing.nodes[0].engine = "AI_CORE";
        QCOMPARE(adviceOn(plain, "cpu-fallback", &timing).at(0).microseconds, 7);
        const auto beside = adviceOn(rowOf("INT8", {{"ethos-u", "INT8"}, {"ABS", "INT8"}}), "cpu-fallback");
        QVERIFY(beside.size() == 1 && beside[0].item == Item(NodeId{1}));
    }

    void aFloatIslandLiesBetweenDequantizeAndQuantize()
    {
        const std::pair<QString, QString> in{"DEQUANTIZE", "FLOAT32"}, out{"QUANTIZE", "INT8"}, work{"COS", "FLOAT32"},
            layer{"FULLY_CONNECTED", "INT8"};
        QCOMPARE(adviceOn(rowOf("INT8", {layer, in, work, out}), "float-island").at(0).nodes, std::vector{NodeId{2}});
        QVERIFY(adviceOn(rowOf("INT8", {layer, in, work}), "float-island").empty());
        // Without a layer on integers, this is the spelling of a quantized operator.
        QVERIFY(adviceOn(rowOf("INT8", {in, work, out}), "float-island").empty());
        QCOMPARE(adviceOn(rowOf("INT8", {in, work, work, out}), "float-island").size(), 1U);
    }

    void weightsCountByWhatTheFileStores()
    {
        Builder net(circle::Dialect::Tflite);
        std::int32_t last = net.addTensor("x", {32});
        const auto constant = [&](const QString& name, char byte) {
            return net.addConstant(name, {32}, "FLOAT32", QByteArray(127, 1) + byte);
        };
        const Builder::Indices weights{constant("a", 1), constant("copy", 1), constant("other", 2),
                                       net.addTensor("shared", {32})};
        net.tensor(weights[3])
            .setScalar(circle::TensorSlot::Buffer,
                       net.tensor(weights[2]).scalar<std::uint32_t>(circle::TensorSlot::Buffer));
        constant("idle", 3);
        for (const std::int32_t weight : weights) {
            const std::int32_t sum = net.addTensor(QString("sum%1").arg(weight), {32});
            net.addOperator("ADD", {std::exchange(last, sum), weight}, {sum});
        }
        net.setInterface({0}, {last});
        const ModelPtr model = fixtureOf("net.tflite", net.finish()).read();
        for (const auto& [code, name] : {std::pair("duplicate-weights", "copy"), {"unused-weight", "idle"}}) {
            const std::vector<Advice> found = adviceOn(model, code);
            QCOMPARE(found.size(), 1U);
            QCOMPARE(model->nameOf(found[0].item), name);
            QCOMPARE(found[0].bytes, 128U);
        }
    }

    void streamsRaceUnlessEventsOrderThem()
    {
        const auto wait = [](std::int64_t stream, std::int64_t event) {
            return Task{.kind = Kind::EventWait, .stream = stream, .event = event};
        };
        QVERIFY(racesWith(false, {}).join('|').contains("writes over 8 bytes of \"a\""));
        QVERIFY(racesWith(true, {}).join('|').contains("reads \"b\""));
        for (const bool readsB : {false, true}) {
            QCOMPARE(racesWith(readsB, {wait(1, 1)}).size(), 1); // That event comes too early.
            QCOMPARE(racesWith(readsB, {wait(1, 2)}), QStringList());
            QCOMPARE(racesWith(readsB, {wait(2, 2), {.kind = Kind::EventRecord, .stream = 2, .event = 3}, wait(1, 3)}),
                     QStringList());
            QCOMPARE(racesWith(readsB, {{.kind = Kind::Activation, .stream = 0, .activatedStreams = {1}}}),
                     QStringList());
        }
    }

    void aRealModelRacesOnlyWithoutItsWaits()
    {
        const ModelPtr model = testing::corpusModel("table32_nanotrack_head.om");
        if (!model)
            QSKIP("There is no corpus.");
        QVERIFY(adviceOn(model, "stream-race").empty());
        for (std::size_t index = 0; index < model->tasks.size(); ++index) {
            const auto damaged = std::make_shared<Model>(*model);
            if (std::exchange(damaged->tasks[index].kind, Kind::CacheMaintenance) == Kind::EventWait)
                QVERIFY(!adviceOn(damaged, "stream-race").empty());
        }
    }

    void budgetsHoldUpToTheirLastUnit()
    {
        const Fixture file = testing::caseFile("chain_dyn.tflite");
        const auto size = static_cast<std::uint64_t>(file.files.begin()->second.size());
        QCOMPARE(budgetCodes(file.read(), {1792, size, 9536}), QStringList());
        QCOMPARE(budgetCodes(file.read(), {1791, size - 1, 9535}),
                 QStringList({"budget-arena", "budget-file-size", "budget-macs"}));
        const ModelPtr row = rowOf("FLOAT32", {{"ABS", "FLOAT32"}, {"Mystery", "FLOAT32"}});
        QCOMPARE(budgetCodes(row, {.macs = 1000}), QStringList("budget-unknown"));
        QCOMPARE(budgetCodes(row, {.operatorTypes = QStringList{"abs"}}), QStringList("budget-operator"));
        QCOMPARE(budgetCodes(row, {.operatorTypes = parseOperatorTypes("# ours\r\n\"abs\";Mystery, # too\r\n")}),
                 QStringList());
    }

    void budgetsAreReadWithTheirUnits()
    {
        for (const auto& [text, bytes] :
             {std::pair("100", 100U), {"100B", 100U}, {"64k", 65536U}, {"1.5 MiB", 1572864U}, {"2MB", 2000000U}})
            QCOMPARE(parseByteBudget(text).value_or(0), bytes);
        QCOMPARE(parseCountBudget("2.5M").value_or(0), 2500000U);
        for (const char* text : {"", "-1", "1,5M", "12 parsecs", "1e30"})
            QVERIFY2(!parseByteBudget(text), text);
    }
};

TOMO_TEST(AdviceTest)

} // namespace tomo

#include "AdviceTest.moc"
