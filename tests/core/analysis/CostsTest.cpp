#include "core/analysis/Costs.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

namespace tomo {

class CostsTest : public QObject {
    Q_OBJECT

    static Cost firstCost(const Sketch& sketch)
    {
        const ModelPtr model = sketch.finish();
        Progress progress;
        return costOf(*model, *typesOf(*model, {}, progress), NodeId{0});
    }

    static Cost costWith(const QString& type, const Shape& input, const Shape& weight, const Shape& result)
    {
        Sketch sketch;
        sketch.apply(type, "node", {sketch.input("x", input), sketch.weight("w", weight)}, result);
        return firstCost(sketch);
    }

private slots:
    void aConvolutionCostsTheSameInEveryAxisOrder()
    {
        constexpr std::uint64_t macs = 6 * 6 * 8 * 3 * 3 * 4;
        QCOMPARE(costWith("convolution", {1, 8, 8, 4}, {8, 3, 3, 4}, {1, 6, 6, 8}).macs, macs);
        QCOMPARE(costWith("convolution", {1, 4, 8, 8}, {8, 4, 3, 3}, {1, 8, 6, 6}).macs, macs);
        QCOMPARE(costWith("convolution", {1, 8, 8, 4}, {3, 3, 4, 8}, {1, 6, 6, 8}).macs, macs);
        QCOMPARE(costWith("transposed_convolution", {1, 8, 6, 6}, {8, 4, 3, 3}, {1, 4, 8, 8}).macs, macs);
        QCOMPARE(costWith("depthwise_convolution", {1, 8, 8, 8}, {1, 3, 3, 8}, {1, 6, 6, 8}).macs, macs / 4);
    }

    void aProductCostsTheSameWhateverIsTransposed()
    {
        QCOMPARE(costWith("MatMul", {2, 5}, {5, 7}, {2, 7}).macs, 70U);
        QCOMPARE(costWith("Gemm", {5, 2}, {7, 5}, {2, 7}).macs, 70U);
        QCOMPARE(costWith("MatMul", {3, 2, 5}, {3, 5, 7}, {3, 2, 7}).macs, 210U);
        QCOMPARE(costWith("MatMul", {3, 2, 5}, {5}, {3, 2}).macs, 30U);
        QCOMPARE(costWith("dense", {2, 1, 1, 5}, {7, 5}, {2, 7}).macs, 70U);
    }

    void whatIsNotKnownIsNeverZero()
    {
        QCOMPARE(costWith("Add", {4}, {4}, {4}).macs, 0U);
        QVERIFY(!costWith("MyOperator", {4}, {4}, {4}).macs);
        QVERIFY(!costWith("MatMul", {2, 5}, {6, 7}, {2, 7}).macs);
        const Cost dynamic = costWith("MatMul", {-1, 5}, {5, 7}, {-1, 7});
        QVERIFY(!dynamic.macs && !dynamic.outputBytes);
        QCOMPARE(dynamic.parameters, 35U);
    }

    void blockPaddingTakesBytesButIsNoWork()
    {
        Sketch sketch;
        sketch.apply("convolution", "conv", {sketch.input("x", {1, 1, 4, 4, 16}), sketch.weight("w", {1, 1, 16, 16})},
                     {1, 1, 4, 4, 16});
        sketch.model.change(sketch.model[WeightId{0}].tensor(),
                            [&](TensorSpec& spec) { spec.type.logicalShape = Shape{5, 3, 1, 1}; });
        sketch.model.change(WeightId{0}, [&](WeightSpec& spec) { spec.type.logicalShape = Shape{5, 3, 1, 1}; });
        sketch.model.change(TensorId(sketch.model.tensors.size() - 1),
                            [&](TensorSpec& spec) { spec.type.logicalShape = Shape{1, 5, 4, 4}; });
        const Cost cost = firstCost(sketch);
        QCOMPARE(cost.parameters, 15U);
        QCOMPARE(cost.macs, 240U);
        QCOMPARE(cost.outputBytes, 1024U);
    }

    void totalsCountASharedWeightOnce()
    {
        Sketch sketch;
        const TensorId weight = sketch.weight("w", {4, 4});
        const TensorId once = sketch.apply("MatMul", "once", {sketch.input("x", {1, 4}), weight}, {1, 4});
        sketch.apply("Mystery", "last", {sketch.apply("MatMul", "twice", {once, weight}, {1, 4})}, {1, 4});
        const ModelPtr model = sketch.finish();
        Progress progress;
        const CostTotals totals = totalsOf(*model, *sizesOf(*model, {}, progress), sketch.model.graphs[0].nodes);
        QCOMPARE(totals.all.parameters.exact(), 16U);
        QCOMPARE(totals.byType[0].macs.exact(), 32U);
        QVERIFY(!totals.all.macs.exact());
    }
};

TOMO_TEST(CostsTest)

} // namespace tomo

#include "CostsTest.moc"
