#include "core/analysis/diff/DiffText.h"
#include "core/analysis/diff/SharedWeights.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ResidualNetwork.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <cmath>

namespace tomo {
namespace {

Diff diffOf(const ModelPtr& first, const ModelPtr& second)
{
    Progress progress;
    return compareModels(first, second, progress).value();
}

Diff diffOf(Model first, Model second)
{
    return diffOf(linkedModel(std::move(first)), linkedModel(std::move(second)));
}

/// With other bytes in its last file, so that nothing can be decided from the files alone.
bool equalsItselfPartByPart(const Model& model)
{
    Model other = model;
    Bytes& last = other.files.back().bytes;
    last = Bytes(last.copy() + '\0');
    const Diff diff = diffOf(model, other);
    return diff.sideEffects.empty() && std::ranges::all_of(diff.differences, [](const Difference& each) {
               return each.kind >= Difference::Kind::Partition;
           });
}

Model modelOfWeight(TensorType type, const QByteArray& data, std::optional<Quantization> quantization = {})
{
    ModelBuilder model;
    const TensorId tensor =
        model.add(TensorSpec{.name = "w",
                             .type = type,
                             .quantization = quantization ? std::make_shared<Quantization>(*quantization) : nullptr});
    model.add(WeightSpec{"w", tensor, std::move(type), Bytes(data)});
    return model;
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT
    using Kind = Difference::Kind;
    using enum Difference::Change;

private slots:
    void aModelEqualsItself()
    {
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            QVERIFY2(diffOf(model, each.read()).differences.empty(), qPrintable(each.name));
            QVERIFY2(equalsItselfPartByPart(*model), qPrintable(each.name));
        }
    }

    void everyRealModelPairsWithItself()
    {
        if (corpusModels().empty())
            QSKIP("There is no corpus.");
        for (const CorpusModel& each : corpusModels()) {
            const auto model = openModel(each.path, each.key);
            VERIFY_OK(model);
            QVERIFY2(equalsItselfPartByPart(**model), qPrintable(each.path));
        }
    }

    void aBlockIsFoundWhereverItIsInserted_data()
    {
        QTest::addColumn<int>("position");
        QTest::addColumn<bool>("serialNames");
        QTest::addColumn<bool>("serialNamesBefore");
        for (const int position : {0, 17, 39, 40}) {
            QTest::addRow("%d, same names", position) << position << false << false;
            QTest::addRow("%d, all renamed", position) << position << true << false;
            QTest::addRow("%d, names shifted", position) << position << true << true;
        }
    }
    void aBlockIsFoundWhereverItIsInserted()
    {
        QFETCH(int, position);
        QFETCH(bool, serialNames);
        QFETCH(bool, serialNamesBefore);
        const Diff diff = diffOf(residualNetwork({.blocks = 40, .serialNames = serialNamesBefore}),
                                 residualNetwork({.blocks = 40, .insertedAt = position, .serialNames = serialNames}));
        QCOMPARE(diff.count(Kind::Node, Added), residualBlockSize);
        QCOMPARE(diff.count(Kind::Node, Removed), 0);
        QCOMPARE(diff.count(Kind::Node, Changed), 0);
        QCOMPARE(diff.count(Kind::Weight, Changed), 0);
        QVERIFY(!diff.haveLittleInCommon());
    }

    void structureAloneMatchesARetrainedAndRenamedModel()
    {
        const Diff diff =
            diffOf(residualNetwork({.blocks = 30}), residualNetwork({.blocks = 30, .serialNames = true, .seed = 2}));
        QCOMPARE(diff.count(Kind::Node, Renamed), 30 * residualBlockSize);
        QCOMPARE(diff.count(Kind::Weight, Changed), diff.models[0]->weights.size());
        for (const auto& [a, b] : diff.pairs.nodes.pairs())
            QCOMPARE(a, b);
    }

    void unrelatedModelsHaveLittleInCommon()
    {
        const Diff diff = diffOf(linkedModel(residualNetwork({.blocks = 10})), fixture("msl2.ms").read());
        QVERIFY(diff.haveLittleInCommon());
        QVERIFY(summaryOf(diff)[0].contains("little in common"));
    }

    void oneFlippedBitIsOneChangedWeight()
    {
        int flipped = 0;
        for (Fixture each : allFixtures()) {
            const ModelPtr model = each.read();
            const auto weight =
                std::ranges::max_element(model->weights, {}, [](const Weight& w) { return w.data().size(); });
            const auto range = weight == model->weights.end() ? std::nullopt : model->locate(weight->data());
            const auto sharesIt = [&](const Weight& other) { return other.data().data() == weight->data().data(); };
            if (!range || range->size == 0 || model->files[range->file].unpacked || each.source().isFolder()
                || !weight->strings().empty() || std::ranges::count_if(model->weights, sharesIt) > 1)
                continue;
            each.files.at(model->files[range->file].path)[static_cast<qsizetype>(range->offset)] ^= 1;
            const Diff diff = diffOf(model, each.read());
            QVERIFY2(diff.differences.size() == 1 && diff.count(Kind::Weight, Changed) == 1,
                     qPrintable(each.name + ": " + summaryOf(diff).join(' ')));
            ++flipped;
        }
        QVERIFY(flipped > 3);
    }

    void errorsAreInLogicalLayoutAndRealValues()
    {
        const Diff diff = diffOf(modelOfWeight({ElementType::Float32, {}, Shape{2, 2, 1, 2}, "OIHW"},
                                               floatBytes({1, 2, 3, 4, 5, 6, 7, 8.25})),
                                 modelOfWeight({ElementType::Int8, {}, Shape{2, 1, 2, 2}, "OHWI"},
                                               QByteArray::fromHex("020604080a0e0c10"), Quantization{{0.5}}));
        QCOMPARE(diff.differences.size(), 1);
        const WeightError& error = *diff.differences[0].error;
        QCOMPARE(error.largest, 0.25);
        QCOMPARE(error.mean, 0.25 / 8);
        const double signal = 140 + 8.25 * 8.25;
        QCOMPARE(error.signalToNoise, 10 * std::log10(signal / 0.0625));
        QCOMPARE(error.cosine, (140 + 8.25 * 8) / std::sqrt(signal * 204));
    }

    void longWeightsGiveTheSameFiguresAndCountWhatIsNotFinite()
    {
        std::vector<float> values(10000, 2);
        const TensorType type{ElementType::Float32, {}, Shape{10000}};
        const Model first = modelOfWeight(type, floatBytes(values));
        values[5] = 2.5;
        values[5000] = NAN;
        const WeightError error = *diffOf(first, modelOfWeight(type, floatBytes(values))).differences.at(0).error;
        QCOMPARE(error.nonFinite, 1);
        QCOMPARE(error.largest, 0.5);
        QCOMPARE(error.signalToNoise, 10 * std::log10(9999 * 4 / 0.25));
    }

    void aWeightIsFoundBehindItsDequantizer()
    {
        Sketch plain;
        plain.apply("CONV_2D", "conv",
                    {plain.input("x", {4}), plain.weight("kernel", {4, 4}), plain.weight("bias", {4})}, {4});
        plain.model.change(WeightId{0},
                           [&](WeightSpec& spec) { spec.data = Bytes(floatBytes(std::vector<float>(16, 1))); });
        Sketch packed;
        const TensorId kernel = packed.apply("DEQUANTIZE", "unpack", {packed.weight("packed", {4, 4})}, {4, 4});
        packed.apply("CONV_2D", "conv", {packed.input("x", {4}), kernel, packed.weight("offset", {4})}, {4});
        packed.model.change(WeightId{0},
                            [&](WeightSpec& spec) { spec.data = Bytes(floatBytes(std::vector<float>(16, 1.5))); });
        const Diff diff = diffOf(plain.finish(), packed.finish());
        QCOMPARE(diff.count(Kind::Weight, Added) + diff.count(Kind::Weight, Removed), 0);
        const auto change = std::ranges::find(diff.differences, QString("kernel"), &Difference::name);
        QVERIFY(change != diff.differences.end());
        QCOMPARE(change->newName, "packed");
        QCOMPARE(change->error->largest, 0.5);
    }

    void theWorstWeightComesFirst()
    {
        ModelBuilder second = residualNetwork({.blocks = 3});
        for (const auto& changed : {std::pair(1, 1.0F), std::pair(4, 100.0F), std::pair(5, 10.0F)})
            second.change(WeightId(changed.first), [&](WeightSpec& weight) {
                weight.data = Bytes(floatBytes({changed.second}) + weight.data.mid(4).copy());
            });
        const Diff diff = diffOf(residualNetwork({.blocks = 3}), second);
        QCOMPARE(diff.differences.size(), 3);
        QCOMPARE(diff.differences[0].items[0], Item(WeightId{4}));
        QCOMPARE(diff.differences[1].items[0], Item(WeightId{5}));
    }

    void filesOfASetShareWeightsByShortName()
    {
        std::vector<ModelBuilder> models(3, residualNetwork({.blocks = 1}));
        for (std::size_t file = 0; file < models.size(); ++file) {
            for (std::uint32_t index = 0; index < models[file].weights.size(); ++index)
                models[file].change(WeightId{index},
                                    [&](WeightSpec& weight) { weight.name.prepend(QString("graph%1:").arg(file)); });
        }
        models[2].change(WeightId{1}, [&](WeightSpec& spec) { spec.data = models[2].weights[0].data(); });
        const std::vector set{linkedModel(models[0]), linkedModel(models[1]), linkedModel(models[2])};
        Progress progress;
        const auto shared = sharedWeights(set, progress).value();
        QCOMPARE(shared.size(), 2);
        QVERIFY(!shared[0].differs() && shared[1].differs());
        QCOMPARE(sharingProblems(set, shared, 1).at(0).code, "shared-weights");
        QCOMPARE(sharingProblems(set, shared, 2).at(0).item, Item(WeightId{1}));
    }
};

TOMO_TEST(DiffTest)

} // namespace tomo

#include "DiffTest.moc"
