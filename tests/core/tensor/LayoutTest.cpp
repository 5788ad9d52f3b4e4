#include "core/export/TensorFile.h"
#include "core/model/Lookup.h"
#include "core/tensor/BlockedLayout.h"
#include "core/tensor/Plane.h"
#include "core/tensor/StoredTensor.h"
#include "core/tensor/TensorValues.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <numeric>
#include <random>

namespace tomo {

class LayoutTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{5};

    std::int64_t between(int low, int high) { return std::uniform_int_distribution(low, high)(m_random); }

private slots:
    void everyBlockedLayoutRoundTrips()
    {
        for (int round = 0; round < 140; ++round) {
            QString layout = TensorLayout::blockedNames()[round % 7];
            const std::int64_t groups = layout.startsWith("FRACTAL_Z") && !layout.endsWith("04") ? between(1, 20) : 1;
            Shape shape{groups * between(1, groups > 1 ? 5 : 20), between(1, layout.endsWith("04") ? 4 : 20),
                        between(1, 3), between(1, 2)};
            if (layout.contains('D'))
                shape.push_back(between(1, 2));
            if (groups > 1)
                layout += ':' + QString::number(groups);
            const QString order = shape.size() == 5 ? "NCDHW" : "NCHW";
            const Model plain = modelOfWeight(countingWeight(shape, order));
            const auto blocked = TensorValues::of(plain, onlyWeight, {.layout = layout});
            VERIFY_OK(blocked);

            WeightSpec stored = weightOf(ElementType::Float32, blocked->shape(),
                                         Bytes(blocked->bytes(0, blocked->count(), ElementType::Float32)), layout);
            stored.type.logicalShape = shape;
            stored.type.logicalLayout = order;
            const Model model = modelOfWeight(stored);
            const std::vector<double> all = allValues(plain, {});
            QVERIFY2(allValues(model, {.logical = true}) == all, qPrintable(layout + ' ' + shapeText(shape)));
            QCOMPARE(std::ranges::count(allValues(model, {}), 0), blocked->count() - std::ssize(all));
        }
    }

    void blockedLayoutsAgreeWithPaddingAndTransposingInNumpy()
    {
        const QTemporaryDir folder;
        Progress progress;
        for (const QString& layout : TensorLayout::blockedNames() + QStringList{"FRACTAL_Z:6", "HWCK", "NHWC"}) {
            const Shape shape =
                layout.contains('D') ? Shape{18, 20, 2, 3, 2} : Shape{18, layout.endsWith("04") ? 3 : 20, 3, 2};
            const Model model = modelOfWeight(countingWeight(shape, shape.size() == 5 ? "NCDHW" : "KCHW"));
            VERIFY_OK(exportTensor(model, onlyWeight, {.layout = layout},
                                   folder.filePath(QString(layout).remove(':') + ".npy"), progress));
        }
        QCOMPARE(runNumpy(folder.path(), R"(
def counting(*shape): return np.arange(1, np.prod(shape) + 1).reshape(shape)
def padded(a, *shape): return np.pad(a, [(0, s - t) for s, t in zip(shape, a.shape)])
def check(name, a, *shape): assert np.array_equal(np.load(name + '.npy'), a.reshape(shape or a.shape)), name
a, v = counting(18, 20, 3, 2), counting(18, 20, 2, 3, 2)
check('HWCK', a.transpose(2, 3, 1, 0))
check('NHWC', a.transpose(0, 2, 3, 1))
channels = padded(a, 18, 32, 3, 2).reshape(18, 2, 16, 3, 2)
check('NC1HWC0', channels.transpose(0, 1, 3, 4, 2))
check('C1HWNCoC0', channels.transpose(1, 3, 4, 0, 2)[..., None] * np.eye(16))
check('FRACTAL_Z', padded(a, 32, 32, 3, 2).reshape(32, 2, 16, 3, 2).transpose(1, 3, 4, 0, 2), 12, 2, 16, 16)
check('FRACTAL_NZ', padded(a, 18, 20, 16, 16), 18, 20, 1, 1, 16, 16)
check('NDC1HWC0', padded(v, 18, 32, 2, 3, 2).reshape(18, 2, 16, 2, 3, 2).transpose(0, 3, 1, 4, 5, 2))
check('FRACTAL_Z_3D', padded(v, 32, 32, 2, 3, 2).reshape(32, 2, 16, 2, 3, 2).transpose(3, 1, 4, 5, 0, 2), 24, 2, 16, 16)
taps = padded(counting(18, 3, 3, 2), 32, 4, 3, 2).transpose(0, 2, 3, 1).reshape(32, 24)
check('FRACTAL_Z_C04', padded(taps, 32, 32).reshape(32, 2, 16).transpose(1, 0, 2), 2, 2, 16, 16)
diagonal = np.zeros((32, 128, 3, 2))
for g in range(6): diagonal[3 * g:3 * g + 3, 20 * g:20 * g + 20] = a[3 * g:3 * g + 3]
check('FRACTAL_Z6', diagonal.reshape(32, 8, 16, 3, 2).transpose(1, 3, 4, 0, 2), 48, 2, 16, 16)
print('same'))"),
                 "same");
    }

    void realFiltersHoldTheValuesOfTheirSourceModels()
    {
        if (corpusFolder().isEmpty())
            QSKIP("There is no corpus.");
        const std::tuple<QString, QString, Shape, std::uint64_t, std::uint16_t> known[] = {
            {"head", "1952545_101", {17, 21, 0, 0}, 1045, 0x9529},
            {"head", "1952545_121", {17, 0, 2, 1}, 4113, 0x2283},
            {"template", "1950115_80", {15, 2, 2, 1}, 2034, 0x071E},
            {"template", "1950115_92", {17, 21}, 1813, 0xA9F9}};
        for (const auto& [file, name, coordinates, index, bits] : known) {
            const auto model = openModel(corpusFolder() + "/om/ascend-v2-table32_nanotrack_" + file + ".om");
            VERIFY_OK(model);
            const auto values = findWeight(**model, "dynamic_const_" + name).and_then([&](WeightId weight) {
                return TensorValues::of(**model, weight, {.logical = true});
            });
            VERIFY_OK(values);
            const ByteView element = values->bytesAt(flatIndexOf(values->shape(), coordinates));
            QCOMPARE(values->stored().data.offsetOf(element), 2 * index);
            QCOMPARE(element.read<std::uint16_t>(0), bits);
        }
    }

    void aLowerRankIsPaddedAndSaysSo()
    {
        const auto in = [](const Shape& shape, const QString& from, const QString& to) {
            return TensorValues::of(modelOfWeight(countingWeight(shape, from)), onlyWeight, {.layout = to});
        };
        QCOMPARE(in({5}, "NCHW", "NHWC")->shape(), (Shape{1, 1, 1, 5}));
        QCOMPARE(in({2, 5}, "KCHW", "HWCK")->shape(), (Shape{1, 1, 5, 2}));
        QCOMPARE(in({2, 3, 5}, "NHWC", "NCHW")->shape(), (Shape{1, 5, 2, 3}));
        QCOMPARE(in({}, "", "NCHW")->shape(), (Shape{1, 1, 1, 1}));
        QVERIFY(in({2, 5}, "KCHW", "HWCK")->notes().join(' ').contains("padded"));
        QVERIFY(in({2, 3, 4, 5}, "", "HWCK")->notes().join(' ').contains("NCHW is assumed"));
        QVERIFY(in({2, 3, 4, 5, 6}, "NCDHW", "HWCK").error().message.contains("no place for axis 2"));
        QVERIFY(in({2, 3}, "NC", "sideways").error().message.contains("sideways"));
    }

    void anUnknownOrderIsShownAsStoredAndSaysSo()
    {
        WeightSpec weight = countingWeight({2, 16}, "FRACTAL_DECONV");
        weight.type.logicalShape = {2, 4, 2, 2};
        const auto values = TensorValues::of(modelOfWeight(weight), onlyWeight, {.logical = true});
        QCOMPARE(values->shape(), (Shape{2, 16}));
        QVERIFY(!values->isLogical());
        QVERIFY(values->notes().join(' ').contains("FRACTAL_DECONV is not established"));
    }

    void slicesAgreeWithNumpy()
    {
        const QTemporaryDir folder;
        Progress progress;
        const auto number = [&] { return between(0, 2) == 0 ? QString() : QString::number(between(-7, 7)); };
        QString cases;
        for (int round = 0; round < 300; ++round) {
            Shape shape(between(0, 4));
            std::ranges::generate(shape, [&] { return between(round % 20 == 0 ? 0 : 1, 6); });
            QStringList terms;
            for (std::int64_t term = between(1, std::max<int>(1, std::ssize(shape))); term > 0; --term) {
                const QStringList kinds{QString::number(between(-3, 2)), "...", number() + ':' + number(),
                                        number() + ':' + number() + ':' + number(), "::" + number()};
                terms.append(kinds[between(0, 4)]);
            }
            const auto written =
                exportTensor(modelOfWeight(countingWeight(shape)), onlyWeight, {.slice = terms.join(", ")},
                             folder.filePath(QString::number(round) + ".npy"), progress);
            cases += QStringLiteral("(%1, '%2', %3),")
                         .arg(coordinatesText(shape), terms.join(','), written ? "True" : "False");
        }
        QCOMPARE(runNumpy(folder.path(), "cases = [" + cases + R"(]
for number, (shape, text, written) in enumerate(cases):
    a = np.arange(1, int(np.prod(shape)) + 1).reshape(shape)
    try: wanted = eval(f'a[{text}]')
    except (IndexError, ValueError): wanted = None
    assert written == (wanted is not None), (shape, text)
    assert not written or np.array_equal(np.load(f'{number}.npy'), wanted), (shape, text)
print(sum(case[2] for case in cases) > 150))"),
                 "True");
    }

    void aBadSliceNamesItsCause()
    {
        const std::pair<QString, QString> slices[] = {{"0,0,0", "3 axes"}, {"4", "outside axis 0"}, {"::0", "zero"},
                                                      {"1.5", "1.5"},      {"1:2:3:4", "1:2:3:4"},  {",1", "empty"}};
        for (const auto& [text, cause] : slices)
            QVERIFY2(sliceOf({4, 4}, text).error().message.contains(cause), qPrintable(text));
        QCOMPARE(sliceOf({4, 4}, "[-99999999999999999999:, ::99999999999999999999]")->view.shape, (Shape{4, 1}));
    }

    void aPlaneFindsEachOfItsCells()
    {
        const Slice slice = *sliceOf({4, 3, 5, 6}, "::-1, 1");
        for (const Plane& plane : {Plane(slice, 2, 0, {0, 3, 0}), Plane(slice, Plane::otherAxes, 1, {0, 0, 0}),
                                   Plane(*sliceOf({20}, ""), 10)}) {
            for (std::int64_t row = 0; row < plane.rows(); ++row) {
                for (std::int64_t column = 0; column < plane.columns(); ++column)
                    QCOMPARE(plane.cellOf(plane.indexAt({row, column})), (Cell{row, column}));
            }
        }
        QCOMPARE(Plane(slice, 2, 0, {0, 3, 0}).indexAt({4, 1}), 30 + 18 + 4);
        QCOMPARE(Plane(slice, Plane::otherAxes, 1, {0, 0, 0}).rowLabel(7), "2,1");
    }
};

TOMO_TEST(LayoutTest)

} // namespace tomo

#include "LayoutTest.moc"
