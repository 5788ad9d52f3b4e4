#include "core/export/WriteFile.h"
#include "core/tensor/Ggml.h"
#include "core/tensor/TensorValues.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <cmath>
#include <random>

namespace tomo {

class ElementsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static Numbers decoded(ElementType type, std::int64_t count, const char* hex)
    {
        return allValues(modelOfWeight(weightOf(type, {count}, Bytes(QByteArray::fromHex(hex)))), {});
    }

private slots:
    void packedTypesStartAtTheLowestBits()
    {
        QCOMPARE(decoded(ElementType::Int4, 3, "8f07"), (Numbers{-1, -8, 7}));
        QCOMPARE(decoded(ElementType::UInt4, 3, "8f07"), (Numbers{15, 8, 7}));
        QCOMPARE(decoded(ElementType::Int2, 5, "e401"), (Numbers{0, 1, -2, -1, 1}));
        QCOMPARE(decoded(ElementType::UInt2, 4, "e4"), (Numbers{0, 1, 2, 3}));
        QCOMPARE(decoded(ElementType::Float4E2M1, 4, "71fa"), (Numbers{0.5, 6, -1, -6}));
        QCOMPARE(decoded(ElementType::Bool, 3, "0001ff"), (Numbers{0, 1, 1}));
    }

    void smallFloatsHaveTheirPublishedLimits()
    {
        QCOMPARE(decoded(ElementType::Float8E4M3Fn, 3, "7e01b8"), (Numbers{448, 0x1p-9, -1}));
        QCOMPARE(decoded(ElementType::Float8E4M3FnUz, 2, "7f01"), (Numbers{240, 0x1p-10}));
        QCOMPARE(decoded(ElementType::Float8E5M2, 3, "7b01fc"), (Numbers{57344, 0x1p-16, -INFINITY}));
        QCOMPARE(decoded(ElementType::Float8E5M2FnUz, 2, "7f01"), (Numbers{57344, 0x1p-17}));
        QCOMPARE(decoded(ElementType::Float8E8M0, 3, "007ffe"), (Numbers{0x1p-127, 1, 0x1p127}));
        QCOMPARE(decoded(ElementType::BFloat16, 2, "c03f807f"), (Numbers{1.5, INFINITY}));
        QVERIFY(std::isnan(decoded(ElementType::Float8E4M3Fn, 1, "ff")[0]));
        QVERIFY(std::isnan(decoded(ElementType::Float8E4M3FnUz, 1, "80")[0]));
    }

    void everySmallFloatEncodesToItsOwnBits()
    {
        for (auto type = ElementType::Float4E2M1; type <= ElementType::BFloat16; type = ElementType(int(type) + 1)) {
            for (std::uint32_t bits = 0; bits < 1U << bitsOf(type); ++bits) {
                const double value = decodeOne(type, ByteView(&bits, 4), 0);
                QVERIFY2(std::isnan(value) || encodeNumber(type, value).bits == bits, qPrintable(nameOf(type)));
            }
        }
    }

    void float16DecodesAndRoundsAsNumpyDoes()
    {
        std::vector<double> wide;
        std::vector<std::uint16_t> narrow;
        for (std::uint32_t bits = 0; bits < 0x7BFF; ++bits) {
            const std::uint32_t pair = bits | (bits + 1) << 16;
            for (const double share : {0.0, 0.49, 0.5, 0.51}) {
                wide.push_back(std::lerp(decodeOne(ElementType::Float16, ByteView(&pair, 4), 0),
                                         decodeOne(ElementType::Float16, ByteView(&pair, 4), 1), share));
                narrow.push_back(static_cast<std::uint16_t>(encodeNumber(ElementType::Float16, wide.back()).bits));
            }
        }
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("wide"), Pieces{bytesOfList(wide)}, nullptr));
        VERIFY_OK(writeFile(folder.filePath("narrow"), Pieces{bytesOfList(narrow)}, nullptr));
        QCOMPARE(runNumpy(folder.path(),
                          "w, n = np.fromfile('wide'), np.fromfile('narrow', 'f2')\n"
                          "print((w.astype('f2') == n).all(), (n[::4] == w[::4]).all())"),
                 "True True");
    }

    void ggmlBlocksCarryTheirOwnScale()
    {
        const QByteArray nibbles = "f1" + QByteArray(30, '8');
        const Numbers q40 = decoded(ElementType::GgmlQ4_0, 32, "0040" + nibbles);
        QCOMPARE((Numbers{q40[0], q40[1], q40[16]}), (Numbers{-14, 0, 14}));
        const Numbers q41 = decoded(ElementType::GgmlQ4_1, 32, "0040003c" + nibbles);
        QCOMPARE((Numbers{q41[0], q41[1], q41[16]}), (Numbers{3, 17, 31}));
        QCOMPARE(decoded(ElementType::GgmlQ8_0, 32, "003880" + QByteArray(62, '0'))[0], -64);
        QCOMPARE(decoded(ElementType::GgmlQ8_1, 32, "0038ffff06" + QByteArray(62, '0'))[0], 3);
    }

    void textKeepsEveryDigit()
    {
        QCOMPARE(elementText(ElementType::Int64, bytesOfList<std::int64_t>({INT64_MIN + 1}), 0),
                 "-9223372036854775807");
        QCOMPARE(elementText(ElementType::Complex64, bytesOfList<float>({0.1F, -2}), 0), "0.1-2j");
        QCOMPARE(elementText(ElementType::Float16, bytesOfList<std::uint16_t>({0x2E66}), 0), "0.1");
    }
};

TOMO_TEST(ElementsTest)

} // namespace tomo

#include "ElementsTest.moc"
