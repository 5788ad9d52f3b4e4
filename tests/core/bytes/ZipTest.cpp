#include "core/bytes/Zip.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QRandomGenerator>

namespace tomo {
namespace {

QByteArray zipScriptOutput(const QString& script, const QByteArray& input = {})
{
    QProcess python;
    python.start("/usr/bin/python3", {"-c", "import io, sys, zipfile as z\n" + script});
    python.write(input);
    python.closeWriteChannel();
    python.waitForFinished();
    return python.readAllStandardOutput();
}

/// Written to a pipe, so that its entries have descriptors.
const Bytes& foreignZip()
{
    static const Bytes zip(zipScriptOutput("with z.ZipFile(sys.stdout.buffer, 'w') as f:\n"
                                           "  f.comment = b'note'\n"
                                           "  f.writestr('a/plain', b'plain text')\n"
                                           "  f.writestr('a/模型', b'w' * 100000, z.ZIP_DEFLATED)\n"
                                           "  f.writestr('../outside', b'x')"));
    return zip;
}

} // namespace

class ZipTest : public QObject {
    Q_OBJECT

private slots:
    void entriesTileTheZipEvenBehindAnotherFile()
    {
        for (const QByteArray& before : {QByteArray(), QByteArray(1001, 'm')}) {
            const Bytes file(before + foreignZip().copy());
            QVERIFY(Zip::isAtEndOf(file));
            const auto zip = Zip::open(file);
            VERIFY_OK(zip);
            QCOMPARE(zip->entries().size(), 3);
            std::uint64_t end = before.size();
            QCOMPARE(file.offsetOf(zip->bytes()), end);
            for (const ZipEntry& entry : zip->entries()) {
                QCOMPARE(file.offsetOf(entry.header), end);
                end += entry.header.size() + entry.data.size() + entry.descriptor.size();
            }
            QCOMPARE(file.offsetOf(zip->directory()), end);

            const ZipFiles files(*zip);
            QCOMPARE(files.list(""), (QStringList{"a/plain", "a/模型"}));
            QVERIFY(file.contains(*files.open("a/plain")));
            QCOMPARE(files.open("a/模型")->copy(), QByteArray(100000, 'w'));
            QCOMPARE(files.open("../outside").error().code, "path-outside");
        }
    }

    void anotherProgramReadsWhatIsWritten()
    {
        const auto zip = Zip::open(foreignZip());
        VERIFY_OK(zip);
        const Bytes large(QByteArray(200000, 'l'));
        const auto& entries = zip->entries();
        const auto pieces = writeZip({{"a/plain", std::nullopt, &entries[0]},
                                      {"copied", std::nullopt, &entries[1]},
                                      {"a/模型", Pieces{large, large}, &entries[1]},
                                      {"empty", Pieces()},
                                      {"new", Pieces{large}}},
                                     &*zip, 5);
        VERIFY_OK(pieces);
        QVERIFY(std::ranges::any_of(*pieces, [&](const Bytes& piece) { return piece.data() == large.data(); }));
        QCOMPARE(zipScriptOutput("f = z.ZipFile(io.BytesIO(sys.stdin.buffer.read()))\n"
                                 "print(f.comment, [(i.compress_type, len(f.read(i))) for i in f.infolist()])",
                                 "model" + joined(*pieces)),
                 "b'note' [(0, 10), (8, 100000), (8, 400000), (0, 0), (0, 200000)]\n");
    }

    void aCutZipGivesWhatSurvives()
    {
        const ByteView packed = Zip::open(foreignZip())->entries()[1].data;
        const Bytes cut = foreignZip().share(foreignZip().mid(0, foreignZip().offsetOf(packed) + packed.size() / 2));
        QVERIFY(!Zip::open(cut));
        const ZipFiles files(Zip::salvage(cut).value());
        QCOMPARE(files.open("a/plain")->copy(), "plain text");
        QVERIFY(files.open("a/模型")->startsWith("wwww") && files.open("a/模型")->size() < 100000);
    }

    void anEntryThatClaimsTooMuchIsRefused()
    {
        const auto zip = Zip::open(foreignZip());
        VERIFY_OK(zip);
        ZipEntry entry = zip->entries()[1];
        entry.size = maxInflatedBytes + 1;
        QCOMPARE(zip->read(entry).error().code, "limit");
        entry.size = 1 << 30;
        QCOMPARE(zip->read(entry).error().code, "zip-damaged");
    }

    void scribblingNeverGivesWrongInflatedContent()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            QByteArray bytes = foreignZip().copy();
            bytes[random.bounded(bytes.size())] = static_cast<char>(random.generate());
            const auto zip = Zip::open(Bytes(bytes));
            for (const ZipEntry& entry : zip ? zip->entries() : std::vector<ZipEntry>()) {
                if (const auto content = zip->read(entry); content && !entry.isStored())
                    QCOMPARE(zipChecksum({*content}), entry.crc);
            }
        }
    }
};

TOMO_TEST(ZipTest)

} // namespace tomo

#include "ZipTest.moc"
