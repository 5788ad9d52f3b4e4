#include "core/bytes/FileSet.h"
#include "core/bytes/MappedFile.h"
#include "core/export/WriteFile.h"
#include "tests/support/Test.h"

namespace tomo {

class FileSetTest : public QObject {
    Q_OBJECT

private slots:
    void noPathLeadsOutsideTheFolder()
    {
        const QTemporaryDir top;
        QVERIFY(QDir(top.path()).mkpath("model/data"));
        VERIFY_OK(writeFile(top.filePath("outside"), QByteArray("secret"), nullptr));
        VERIFY_OK(writeFile(top.filePath("model/data/0"), QByteArray("weights"), nullptr));
        QVERIFY(QFile::link(top.filePath("outside"), top.filePath("model/link")));
        const FolderFiles files(top.filePath("model"));

        QCOMPARE(files.open("data\\0")->copy(), "weights");
        for (const QString& path : QStringList{"../outside", "data/../../outside", top.filePath("outside"), "link"})
            QCOMPARE(files.open(path).error().code, "path-outside");
        QCOMPARE(files.list("data"), QStringList{"data/0"});
        QCOMPARE(files.list(".."), QStringList());
    }

    void aFileCutWhileMappedReadsAsZeros()
    {
        const QTemporaryDir top;
        const QString path = top.filePath("模型 1.om");
        VERIFY_OK(writeFile(path, QByteArray(1 << 20, 'x'), nullptr));
        const auto bytes = mapFile(path);
        VERIFY_OK(bytes);
        QVERIFY(QFile::resize(path, 10));
        QCOMPARE(bytes->read<std::uint8_t>(9), 'x');
        QCOMPARE(bytes->read<std::uint8_t>(500000), 0);
    }
};

TOMO_TEST(FileSetTest)

} // namespace tomo

#include "FileSetTest.moc"
