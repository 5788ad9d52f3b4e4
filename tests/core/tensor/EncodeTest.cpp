#include "core/tensor/Encode.h"
#include "core/bytes/MappedFile.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

namespace tomo {

class EncodeTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static StoredTensor arrayOf(const Shape& shape, const std::vector<float>& values)
    {
        return *storedTensorOf(modelOfWeight(weightOf(ElementType::Float32, shape, bytesOfList(values)))[onlyWeight]);
    }

    static Model applied(const Model& before, const Result<WeightChange>& change)
    {
        ModelBuilder model(before);
        if (!change) {
            qWarning() << change.error().message;
            return model;
        }
        const QByteArray data = change->edit.data.copy();
        model.change(WeightId{0}, [&](WeightSpec& spec) {
            spec.data = Bytes(
                model.weights[0].data().copy().replace(static_cast<qsizetype>(change->edit.offset), data.size(), data));
        });
        return model;
    }

    Progress m_progress;

private slots:
    void everyOrdinaryNpyIsRead()
    {
        const QTemporaryDir folder;
        QCOMPARE(runNumpy(folder.path(), R"(
import itertools
for code, end, order, version in itertools.product('i1 u2 i4 u8 f2 f4 f8 c8 c16'.split(), '<>', 'CF', (1, 2, 3)):
    with open(f'{code}{ord(end)}{order}{version}.npy', 'wb') as file:
        np.lib.format.write_array(file, np.arange(1, 25).reshape(2, 3, 4).astype(end + code, order), (version, 0)))"),
                 "");
        const QStringList files = QDir(folder.path()).entryList(QDir::Files);
        QCOMPARE(files.size(), 108);
        for (const QString& file : files) {
            const auto array = readNpyFile(folder.filePath(file));
            VERIFY_OK(array);
            QCOMPARE(array->shape, (Shape{2, 3, 4}));
            QCOMPARE(allValues(modelOfWeight(weightOf(array->element, array->shape, array->data)), {}),
                     allValues(modelOfWeight(countingWeight({24})), {}));
        }
    }

    void aBadNpyNamesItsCause()
    {
        const QByteArray whole = npyHeader(ElementType::Float32, {2}) + QByteArray(8, '\0');
        VERIFY_OK(readNpy(Bytes(whole)));
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!readNpy(Bytes(whole.left(size))));
        QVERIFY(readNpy(Bytes(whole.chopped(1))).error().message.contains("needs 8 bytes"));
        QVERIFY(readNpy(Bytes(QByteArray(whole).replace("<f4", "<U4"))).error().message.contains("U4"));
        QVERIFY(readNpy(Bytes(QByteArray("PK\3\4"))).error().message.contains(".npz"));
    }

    void aLogicalArrayLeavesPaddingAndSpareBytesAlone()
    {
        WeightSpec weight =
            weightOf(ElementType::Float16, {1, 1, 16, 16}, Bytes(QByteArray(512 + 32, '\0')), "FRACTAL_NZ");
        weight.type.logicalShape = {2, 2};
        const Model model = modelOfWeight(weight);
        const auto change = encodeArray(model, onlyWeight, arrayOf({2, 2}, {1, 2, 3, 4.0001F}), {}, m_progress);
        QCOMPARE(allValues(applied(model, change), {.slice = "0, 0, :2, :3"}), (Numbers{1, 2, 0, 3, 4, 0}));
        QCOMPARE(change->edit.data.size(), 512);
        QCOMPARE(change->notes, QStringList{"1 values were rounded to float16."});
        QCOMPARE(
            encodeArray(model, onlyWeight, arrayOf({2, 2}, {1, 2, 3, 4}), {.logical = false}, m_progress).error().code,
            "wrong-shape");
    }

    void realValuesAreQuantizedAndClippingIsReported()
    {
        const Model model = modelOfWeight(weightOf(ElementType::Int8, {2, 2}, Bytes(QByteArray(4, '\0'))),
                                          Quantization{{0.5, 2}, {1, 0}});
        const auto change = encodeArray(model, onlyWeight, arrayOf({2, 2}, {1.1F, -1, 8, 900}), {}, m_progress);
        QCOMPARE(allValues(applied(model, change), {}), (Numbers{3, -1, 4, 127}));
        QVERIFY(change->notes.last().contains("1 values were clipped"));
        QVERIFY(encodeArray(model, onlyWeight, arrayOf({2, 2}, {0, 0, NAN, 0}), {}, m_progress)
                    .error()
                    .message.contains("[1, 0]"));
        QCOMPARE(
            encodeArray(model, onlyWeight, arrayOf({2, 2}, {0, 0, 0, 0}), {.real = false}, m_progress).error().code,
            "wrong-type");
        QCOMPARE(encodeArray(model, onlyWeight, arrayOf({4}, {0, 0, 0, 0}), {}, m_progress).error().code,
                 "wrong-shape");
    }

    void writingBackWhatWasReadChangesNothing()
    {
        QByteArray noise(1024, '\0');
        std::ranges::generate(noise, [next = 0]() mutable { return static_cast<char>((next += 37) & 0xBB); });
        for (auto type = ElementType::Int2; type < ElementType::String; type = ElementType(int(type) + 1)) {
            const Model model = modelOfWeight(weightOf(type, {2, 32}, Bytes(noise)));
            const ElementType plain = numpyTypeOf(type);
            const StoredTensor array{
                plain, {2, 32}, 64, Bytes(TensorValues::of(model, onlyWeight)->bytes(0, 64, plain))};
            const auto change = encodeArray(model, onlyWeight, array, {}, m_progress);
            VERIFY_OK(change);
            QVERIFY2(noise.startsWith(change->edit.data.copy()), qPrintable(nameOf(type)));
        }
    }

    void oneValueChangesOnlyItself()
    {
        for (auto type = ElementType::Bool; type < ElementType::String; type = ElementType(int(type) + 1)) {
            const Model model = modelOfWeight(weightOf(type, {64}, Bytes(QByteArray(1024, '\0'))));
            const Numbers after =
                allValues(applied(model, encodeValue(model, onlyWeight, {.slice = "1::2"}, 17, " 1")), {});
            Numbers wanted = allValues(model, {});
            QVERIFY2(std::abs(after[35] - 1) < 1e-3, qPrintable(nameOf(type)));
            wanted[35] = after[35];
            QCOMPARE(after, wanted);
        }
    }

    void typedValuesAreExactOrRefused()
    {
        const auto typed = [](ElementType type, const QString& text) {
            const Model model = modelOfWeight(weightOf(type, {}, Bytes(QByteArray(16, '\0'))));
            const auto change = encodeValue(model, onlyWeight, {}, 0, text);
            return change ? TensorValues::of(applied(model, change), onlyWeight)->text(0) : "refused";
        };
        QCOMPARE(typed(ElementType::UInt64, "18446744073709551615"), "18446744073709551615");
        QCOMPARE(typed(ElementType::Complex64, "1e-3 - 2e+1j"), "0.001-20j");
        QCOMPARE(typed(ElementType::Complex128, "-2j"), "0-2j");
        QCOMPARE(typed(ElementType::Float16, "-inf"), "-inf");
        for (const char* text : {"8", "1.5", "nan", "", "seven"})
            QCOMPARE(typed(ElementType::Int4, text), "refused");
        QCOMPARE(typed(ElementType::Float16, "70000"), "refused");
    }
};

TOMO_TEST(EncodeTest)

} // namespace tomo

#include "EncodeTest.moc"
