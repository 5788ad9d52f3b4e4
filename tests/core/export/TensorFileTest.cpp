#include "core/export/TensorFile.h"
#include "core/export/WeightArchive.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"

#include <QDir>

namespace tomo {

class TensorFileTest : public QObject {
    Q_OBJECT

    static Model mixedModel()
    {
        ModelBuilder model;
        const auto add = [&](const QString& name, WeightSpec weight, const std::optional<Quantization>& by = {}) {
            weight.name = name;
            addWeight(model, std::move(weight), by);
        };
        add("../a/b", weightOf(ElementType::Int4, {3}, Bytes(QByteArray::fromHex("8f07"))), Quantization{{0.5}});
        add("权重", countingWeight({2, 3}));
        add("权重", weightOf(ElementType::BFloat16, {}, Bytes(QByteArray::fromHex("c03f"))));
        add("empty", countingWeight({0, 4}));
        add("complex", weightOf(ElementType::Complex32, {1}, Bytes(QByteArray::fromHex("003c00c0"))));
        add("packed", {.data = Bytes(QByteArray("xy")), .opaqueReason = "It is compressed."});
        add("missing", {.opaqueReason = "It is missing."});
        add("words",
            {.type = {.element = ElementType::String, .shape = Shape{2}},
             .data = Bytes(QByteArray("raw")),
             .strings = {Bytes(QByteArray("a,\"b")), Bytes(QByteArray("=1"))}});
        return model;
    }

    QTemporaryDir m_folder;
    Progress m_progress;

private slots:
    void numpyReadsOneTensorInEachKindOfFile()
    {
        const Model model = mixedModel();
        const auto write = [&](std::uint32_t weight, const TensorForm& form, const QString& name) {
            return exportTensor(model, WeightId{weight}, form, m_folder.filePath(name), m_progress);
        };
        for (const QString suffix : {".npy", ".csv", ".bin"}) {
            VERIFY_OK(write(1, {.slice = ":, ::-2"}, "part" + suffix));
            VERIFY_OK(write(0, {.slice = "::-1"}, "nibbles" + suffix));
            VERIFY_OK(write(7, {}, "words" + suffix));
        }
        QCOMPARE(*write(5, {}, "opaque.bin"), QStringList{"It is compressed."});
        QCOMPARE(write(5, {}, "opaque.npy").error().message, "It is compressed.");
        QVERIFY(write(1, {}, "part.txt").error().message.contains(".npy"));
        QCOMPARE(runNumpy(m_folder.path(), R"(
import csv
for part in np.load('part.npy'), np.loadtxt('part.csv', delimiter=','), np.fromfile('part.bin', 'f4').reshape(2, 2):
    assert part.tolist() == [[3, 1], [6, 4]]
assert np.load('nibbles.npy').tolist() == np.loadtxt('nibbles.csv').tolist() == [7, -8, -1]
assert open('nibbles.bin', 'rb').read() == b'\x87\x0f' and open('opaque.bin').read() == 'xy'
assert np.load('words.npy').tolist() == [b'a,\x22b', b'=1']
print(list(csv.reader(open('words.csv')))))"),
                 "[['a,\"b'], [\"'=1\"]]");
    }

    void numpyReadsAllWeights()
    {
        const auto notes = exportWeights(mixedModel(), {.real = true}, m_folder.filePath("all.npz"), m_progress);
        VERIFY_OK(notes);
        QCOMPARE(*notes,
                 (QStringList{"missing: It is missing. It is left out.", "packed: It is compressed. It is left out."}));
        QCOMPARE(runNumpy(m_folder.path(), "for k, a in np.load('all.npz').items(): print(k, a.dtype, a.tolist())")
                     .split('\n'),
                 (QStringList{"_._a_b float32 [-0.5, -4.0, 3.5]", "权重 float32 [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]",
                              "权重_2 float32 1.5", "empty float32 []", "complex complex64 [(1-2j)]",
                              "words |S4 [b'a,\"b', b'=1']"}));
    }

    void safetensorsHaveNoGapsAndKeepTheOriginalNames()
    {
        VERIFY_OK(exportWeights(mixedModel(), {}, m_folder.filePath("all.safetensors"), m_progress));
        QCOMPARE(runNumpy(m_folder.path(), R"(
import json
file = open('all.safetensors', 'rb').read()
start = 8 + int.from_bytes(file[:8], 'little')
header, end = json.loads(file[8:start]), 0
assert start % 8 == 0 and header.pop('__metadata__') == {'_._a_b': '../a/b', '权重_2': '权重'}
for name, entry in header.items():
    assert entry['data_offsets'][0] == end
    a = np.frombuffer(file[start + end:start + entry['data_offsets'][1]], dict(F32='f4', BF16='u2', I8='i1', U8='u1')[entry['dtype']])
    end += a.nbytes
    print(name, entry['dtype'], a.reshape(entry['shape']).tolist())
assert start + end == len(file))")
                     .split('\n'),
                 (QStringList{"complex F32 [[1.0, -2.0]]", "权重 F32 [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]",
                              "empty F32 []", "权重_2 BF16 16320", "_._a_b I8 [-1, -8, 7]", "packed U8 [120, 121]",
                              "words U8 [114, 97, 119]"}));
    }

    void entryNamesAreSafeAndDistinct()
    {
        QCOMPARE(entryNames({"a/b", "a_b", "A_B", "a_b_2", "", "nul", "x.npy", "conv.1-w", "c:\\d\n"}),
                 (QStringList{"a_b_3", "a_b", "A_B_4", "a_b_2", "_", "_nul", "x_npy", "conv.1-w", "c__d_"}));
        QVERIFY(entryNames({QString(999, u'权')})[0].toUtf8().size() < 245);
    }

    void aCancelledExportLeavesNoFile()
    {
        const QTemporaryDir folder;
        Progress stopped;
        stopped.cancel();
        for (const QString name : {"all.npz", "all.safetensors"})
            QCOMPARE(exportWeights(mixedModel(), {}, folder.filePath(name), stopped).error().code, errors::cancelled);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

TOMO_TEST(TensorFileTest)

} // namespace tomo

#include "TensorFileTest.moc"
