#include "core/analysis/Costs.h"
#include "core/analysis/plan/Estimate.h"
#include "core/operators/Operators.h"
#include "core/operators/kinds/Catalogue.h"
#include "tests/core/operators/Program.h"
#include "tests/support/Test.h"

#include <QRegularExpression>
#include <random>

namespace tomo {

class InferenceTest : public QObject {
    Q_OBJECT

    static Value list(const Shape& numbers) { return Value::listOf(numbers); }

    static std::optional<std::uint64_t> totalMacs(Program& program)
    {
        std::vector<NodeId> nodes;
        for (const Graph& graph : program.model.graphs)
            nodes.insert(nodes.end(), graph.nodes.begin(), graph.nodes.end());
        const InferencePtr sizes = program.infer({.closesInputs = true});
        return totalsOf(program.model, *sizes, nodes).all.macs.exact();
    }

    /// Multiplies its 1×4 input by a 4×`width` weight.
    static GraphId productGraph(Program& program, std::int64_t width)
    {
        return program.subgraph([&] {
            return std::vector{program.apply("matmul", {program.input("a", {1, 4}), program.reals({4, width})})};
        });
    }

private slots:
    void formulasAgreeWithNumbers()
    {
        ops::Symbols symbols;
        const ops::Dim a = symbols.named("a");
        const ops::Dim b = symbols.named("b");
        QCOMPARE((a * (b + 1) * 6 / (b + 1)).text(), "6*a");
        QCOMPARE(((a * 2 + 3) / 2).text(), "a+1");
        QCOMPARE(((a * 2 - 3) / 2).text(), "a-2");
        QVERIFY((a + b - a - b).is(0));
        QVERIFY((a / 2).isUnknown() && (a / b).isUnknown() && (a / 0).isUnknown());
        QCOMPARE((symbols.named({}) * a).text(), "?");
    }

    void namesSurviveAFlatteningAndBack()
    {
        Program program;
        const TensorId x = program.input("x", {-1, -1, 12}, {"batch", "seq", ""});
        const TensorId rows = program.apply("reshape", {x, program.integers({-1, 12})});
        const TensorId leading = program.apply("shape", {x}, {{"end", 2}});
        const TensorId target = program.apply("concat", {leading, program.integers({3, -1})});
        const TensorId heads = program.apply("reshape", {rows, target});
        QCOMPARE(program.shapeOf(rows), "batch*seq×12");
        QCOMPARE(program.shapeOf(heads), "batch×seq×3×4");
    }

    void aNamedShapeGivesTheNumbersOfAnAssumedOne()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            const auto pick = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
            Program program;
            TensorId x = program.input("x", {-1, 4, -1}, {"batch", "", "n"});
            for (int step = 0; step < 4; ++step) {
                const TensorId options[] = {
                    program.apply("convolution", {x, program.reals({4, 4, pick(1, 3)})},
                                  {{"strides", pick(1, 2)}, {"pads", pick(0, 1)}}),
                    program.apply("concat", {x, x}, {{"axis", 2}}),
                    program.apply("pad", {x, program.integers({0, 0, 0, 0, pick(0, 2), 1})}),
                    program.apply("slice", {x},
                                  {{"begin", pick(0, 2)}, {"end", pick(0, 1) ? -1 : INT64_MAX}, {"axes", 2}})};
                x = options[pick(0, 3)];
            }
            const std::int64_t n = pick(80, 200);
            const QString formula = program.infer()->fact(x).shape->back().text();
            const ops::Dim assumed = program.infer({.assumptions = {.dimensions = {{"n", n}}}})->fact(x).shape->back();
            QVERIFY(assumed.isKnown());
            const auto parts = QRegularExpression(R"(^(?:(\d+)\*)?n([+-]\d+)?$)").match(formula);
            if (formula != u"?")
                QCOMPARE(std::max(1, parts.captured(1).toInt()) * n + parts.captured(2).toInt(), assumed.integer());
        }
    }

    void inferenceGoesOnBehindAnUnknownOperator()
    {
        Program program;
        const TensorId mystery = program.apply("Mystery", {program.input("x", {1, 8})});
        program.model.setType(mystery, {.element = ElementType::Float32, .shape = Shape{1, 6}});
        const TensorId y = program.apply("matmul", {mystery, program.reals({6, 2})});
        QCOMPARE(program.shapeOf(y), "1×2");
        QVERIFY(program.infer()->isInferred(y) && !program.infer()->isInferred(mystery));
        QVERIFY(!totalMacs(program));
        // What the file stores for another input says nothing.
        QVERIFY(!program.infer({.assumptions = {.inputs = {{"x", {3, 8}}}}})->fact(y).shape);
    }

    void anAssumedShapeOutranksTheStoredOnes()
    {
        Program program;
        const TensorId y = program.apply("relu", {program.input("x", {1, 8})});
        program.model.setType(y, {.element = ElementType::Float32, .shape = Shape{1, 8}});
        const InferencePtr types = program.infer({.assumptions = {.inputs = {{"x", {3, 8}}}}});
        QCOMPARE(types->text(y), "3×8 f32");
        QCOMPARE(types->assumed(), QStringList{"x=3,8"});
        QVERIFY(types->problems().empty());
    }

    void assumptionsAreReadAsPeopleTypeThem()
    {
        Program program;
        program.input("ids", {-1, -1}, {"N", "seq"});
        program.input("a=b", {1, 3});
        program.infer();
        for (const char* text : {"ids=2,7", " ids = [2, 7] ", "ids=2x7", "ids=2×7"}) {
            Assumptions assumptions;
            VERIFY_OK(assumptions.add(program.model, text));
            QCOMPARE(assumptions.texts(), QStringList{"ids=2,7"});
        }
        Assumptions assumptions;
        VERIFY_OK(assumptions.add(program.model, "batch=4"));
        VERIFY_OK(assumptions.add(program.model, "a=b=5,3"));
        for (const char* text :
             {"ids", "=3", "ids=2", "ids=2,7", "seq=1,2", "seq=-1", "seq=9999999999", "ids=a,b", "sqe=3"})
            QVERIFY2(!assumptions.add(program.model, text), text);
        QCOMPARE(assumptions.texts(), (QStringList{"N=4", "a=b=5,3"}));
    }

    void branchesCountAsTheirLargest()
    {
        Program program;
        const std::vector branches{productGraph(program, 2), productGraph(program, 5)};
        const TensorId y = program.apply("if", {program.input("c", {}), program.input("x", {1, 4})}, {}, branches);
        QCOMPARE(program.shapeOf(y), "1×?");
        QCOMPARE(totalMacs(program), 20U);
    }

    void aKnownConditionChoosesItsBranch()
    {
        Program program;
        const std::vector branches{productGraph(program, 2), productGraph(program, 5)};
        const TensorId y = program.apply("if", {program.integers({1}, true), program.input("x", {1, 4})}, {}, branches);
        QCOMPARE(program.shapeOf(y), "1×2");
        QCOMPARE(totalMacs(program), 8U);
    }

    void aFunctionCountsForEachCall()
    {
        Program program;
        const GraphId function = productGraph(program, 3);
        const TensorId one = program.apply("call", {program.input("x", {1, 4})}, {}, {function});
        const TensorId ten = program.apply("call", {program.input("y", {10, 4})}, {}, {function});
        QCOMPARE(program.shapeOf(one), "1×3");
        QCOMPARE(program.shapeOf(ten), "10×3");
        QCOMPARE(program.shapeOf(program.model[function].outputs[0]), "?×3");
        QCOMPARE(totalMacs(program), 11U * 12);
    }

    void aLoopKeepsWhatEveryRoundKeeps()
    {
        Program program;
        const GraphId test = program.subgraph([&] { return std::vector{program.input("t", {1, 4})}; });
        const GraphId body = program.subgraph([&] {
            const TensorId a = program.input("a", {1, 4});
            return std::vector{program.apply("concat", {a, program.apply("matmul", {a, program.reals({4, 4})})})};
        });
        const TensorId y = program.apply("while", {program.input("x", {1, 4})}, {}, {test, body});
        QCOMPARE(program.shapeOf(y), "?×4");
        QVERIFY(!totalMacs(program));
    }

    void thePlanHasRoomForTheLargerBranch()
    {
        Program program;
        const TensorId x = program.input("x", {1, 4});
        const auto branch = [&](std::int64_t width) {
            return program.subgraph([&] {
                return std::vector{
                    program.apply("reduce_sum", {program.apply("matmul", {x, program.reals({4, width})})})};
            });
        };
        program.apply("if", {program.input("c", {})}, {}, {branch(100), branch(300)});
        Progress progress;
        const Plan plan = estimatePlan(program.model, *program.infer(), progress);
        QCOMPARE(plan.arenas.at(0).size, 16U + 4 + 4 + 1200);
        QVERIFY(!plan.isPartial);
    }

    void callsThatDoubleOrRecurseEnd()
    {
        Program program;
        GraphId inner = productGraph(program, 4);
        program.graph = inner;
        program.apply("call", {program.model[inner].inputs[0]}, {}, {inner});
        program.graph = GraphId{0};
        for (int level = 0; level < 40; ++level) {
            inner = program.subgraph([&] {
                // Many operands spend the budget in few visits.
                const std::vector<TensorId> operands(3000, program.input("a", {1, 4}));
                program.apply("Mystery", operands);
                return std::vector{
                    program.apply("call", {program.apply("call", {operands[0]}, {}, {inner})}, {}, {inner})};
            });
        }
        program.apply("call", {program.input("x", {1, 4})}, {}, {inner});
        QVERIFY(!totalMacs(program));
    }

    void aViolationNamesTheOperatorAndItsOperands()
    {
        Program program;
        program.apply("add", {program.input("a", {24, 24, 24}), program.input("b", {48, 48, 16})});
        const std::vector<Problem> problems = program.infer()->problems();
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(problems[0].message, "add \"add0\": x (24×24×24 f32) does not fit y (48×48×16 f32).");
    }

    void anEditorFindsWhatItNeeds()
    {
        Program program;
        const TensorId x = program.apply("reshape", {program.input("x", {1, 8}), program.integers({2, 4})});
        program.apply("assign_variable", {x, x}, {{"unrelated", 1}});
        program.apply("concat", {x, x}, {{"axis", 1}, {"unrelated", 1}});
        program.infer();
        QCOMPARE(shapeOperands(program.model, NodeId{0}), std::vector<std::size_t>{1});
        QVERIFY(!hasSideEffects(program.model, NodeId{0}) && hasSideEffects(program.model, NodeId{1}));
        QCOMPARE(Value(normalizedAttributes(program.model, NodeId{2})), Value(Attributes{{"axis", 1}}));
        QCOMPARE(inputName(program.model, NodeId{2}, 1), "input1");
    }

    void everyRuleTakesAnyOperands()
    {
        std::mt19937 random(1);
        const auto pick = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
        const auto numbers = [&](int low) {
            Shape all(pick(0, 5));
            for (std::int64_t& number : all)
                number = pick(0, 30) == 0 ? INT64_MAX : pick(0, 40) == 0 && low < -1 ? INT64_MIN : pick(low, 4);
            return all;
        };
        const int rounds = std::max(40, qEnvironmentVariableIntValue("TOMOGRAPH_RULE_ROUNDS"));
        std::size_t shaped = 0;
        for (const ops::Kind& kind : ops::catalogue()) {
            QVERIFY2(ops::kindNamed(kind.name) == &kind, std::string(kind.name).c_str());
            Program program;
            std::vector<TensorId> results;
            for (int round = 0; round < rounds; ++round) {
                std::vector<TensorId> inputs(
                    std::max(0, static_cast<int>(ops::wordsOf(kind.inputs).size()) + pick(-2, 2) / 2));
                for (TensorId& input : inputs)
                    input = pick(0, 12) == 0 ? TensorId::None
                        : pick(0, 2) == 0    ? program.integers(numbers(-3))
                                             : program.input("x", numbers(-1));
                Attributes attributes;
                for (const std::string_view name : ops::wordsOf(kind.attributes)) {
                    if (pick(0, 2) == 0)
                        attributes.push_back({ops::textOf(name), pick(0, 1) ? list(numbers(-3)) : Value(pick(-2, 3))});
                }
                results.push_back(program.apply(ops::textOf(kind.name), inputs, attributes, {}, pick(1, 3)));
            }
            const InferencePtr types = program.infer();
            for (const TensorId result : results) {
                const ops::Fact& fact = types->fact(result);
                QVERIFY(fact.values.empty() || fact.count().is(static_cast<double>(fact.values.size())));
                QVERIFY(!fact.shape || std::ranges::none_of(*fact.shape, &ops::Dim::isNegative));
                shaped += fact.shape ? 1 : 0;
            }
        }
        QVERIFY(shaped > 1000);
    }
};

TOMO_TEST(InferenceTest)

} // namespace tomo

#include "InferenceTest.moc"
