#include "core/analysis/Checks.h"
#include "core/bytes/Key.h"
#include "core/bytes/Zip.h"
#include "core/export/TensorFile.h"
#include "core/export/WriteFile.h"
#include "core/platform/FileState.h"
#include "tests/core/saving/Desk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace tomo {

class GateTest : public QObject {
    Q_OBJECT

    static unsigned modeOf(const QString& path) { return platform::stateOf(path)->mode & ALLPERMS; }
    static QByteArray attributeOf(const QString& path, const char* name)
    {
        QByteArray value(100, 0);
        value.truncate(getxattr(qPrintable(path), name, value.data(), 100));
        return value;
    }

private slots:
    void initTestCase() { umask(022); }

    void noExportReplacesWhatAModelNeeds()
    {
        const SavingDesk desk;
        for (const char* name :
             {"sample.om", "om-external.om", "classifier.onnx", "variables_graph.mindir", "gcm_external_graph.mindir"})
            desk.given(name);
        desk.given("chain-package", "packages");
        QVERIFY(QFile::link(desk.at("classifier.data"), desk.at("link.bin")));
        const FileContents before = desk.files();
        for (const auto& [name, content] : before) {
            if (!name.startsWith("packages") || hasModelEnding(name) || name.endsWith("MANIFEST"))
                QVERIFY2(codeOf(writeFile(desk.at(name), QByteArray("x"), nullptr)) == "file-needed", qPrintable(name));
        }
        QVERIFY(desk.files() == before);
    }

    void noExportReplacesAnOpenModelWhateverItsName()
    {
        const SavingDesk desk;
        QVERIFY(QFile::rename(desk.given("sample.circle"), desk.at("model.png")));
        auto model = openModel(desk.at("model.png"));
        QCOMPARE(codeOf(writeFile(desk.at("model.png"), QByteArray("x"), nullptr)), "file-needed");
        model->reset();
        VERIFY_OK(writeFile(desk.at("model.png"), QByteArray("x"), nullptr));
    }

    void noSaveReplacesAKeyAMemberOrADataFile()
    {
        const SavingDesk desk;
        desk.given("sample.circle");
        desk.given("classifier.onnx");
        desk.given("single-package");
        QVERIFY(replaceFromOutside(desk.at("key"), "0123456789abcdef"));
        VERIFY_OK(keyFromFile(desk.at("key")));
        const FileContents before = desk.files();
        const QString member = std::ranges::find_if(before, [](const auto& file) {
                                   return file.first.startsWith("single-package/") && hasModelEnding(file.first);
                               })->first;
        for (const QString& name : {QString("key"), QString("classifier.data"), member}) {
            QCOMPARE(codeOf(desk.save("sample.circle", {}, name)), "file-needed");
            QVERIFY(!desk.save("single-package", {}, name));
        }
        QCOMPARE(codeOf(writeFile(desk.at("key"), QByteArray("x"), nullptr)), "file-needed");
        QVERIFY(!desk.save("classifier.onnx", {}, "classifier.data"));
        QVERIFY(desk.files() == before);
        VERIFY_OK(desk.save(member, {edits::Rename{NodeId{0}, "renamed"}}, member));
    }

    void aNameOfAnotherFormatIsRefused()
    {
        const SavingDesk desk;
        desk.given("sample.tflite");
        for (const char* name : {"m.onnx", "m.OM", "m.zip"})
            QCOMPARE(codeOf(desk.save("sample.tflite", {}, name)), "wrong-ending");
        for (const char* name : {"m.tflite", "m.bin", "m"})
            VERIFY_OK(desk.save("sample.tflite", {}, name));
    }

    void aPipeIsWrittenThrough()
    {
        const SavingDesk desk;
        desk.given("branches.onnx");
        QCOMPARE(mkfifo(qPrintable(desk.at("pipe")), 0600), 0);
        QFile reader;
        QVERIFY(reader.open(open(qPrintable(desk.at("pipe")), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        VERIFY_OK(desk.save("branches.onnx", {}, "pipe"));
        VERIFY_OK(writeFile(desk.at("pipe"), QByteArray("more"), nullptr));
        QCOMPARE(reader.readAll(), fixture("branches.onnx").files.at("branches.onnx") + "more");
        QVERIFY(platform::isStream(desk.at("pipe")));
    }

    void aReplacedFileKeepsItsOwnerModeAndAttributes()
    {
        const SavingDesk desk;
        const QString path = desk.given("sample.mindir");
        const bool isRoot = geteuid() == 0;
        // The owner's and everybody's rights, and reading for the user 77.
        const QByteArray acl = QByteArray::fromHex(
            "02000000 01000600ffffffff 020004004d000000 04000400ffffffff 10000400ffffffff 20000000ffffffff");
        setxattr(qPrintable(path), "system.posix_acl_access", acl.data(), static_cast<std::size_t>(acl.size()), 0);
        setxattr(qPrintable(path), "user.origin", "build 7", 7, 0);
        QVERIFY(!isRoot || chown(qPrintable(path), 1234, 4321) == 0);
        QCOMPARE(chmod(qPrintable(path), isRoot ? 0440 : 0640), 0);
        const auto accessOf = [](const QString& file) {
            const platform::FileState state = *platform::stateOf(file);
            return std::tuple(state.owner, state.group, state.mode, attributeOf(file, "user.origin"),
                              attributeOf(file, "system.posix_acl_access"));
        };
        const auto before = accessOf(path);
        VERIFY_OK(desk.save("sample.mindir", {edits::Split{}}, "sample.mindir"));
        QVERIFY(accessOf(path) == before);
        QVERIFY(accessOf(desk.at("sample_mindir_variables/data_0")) == before);
    }

    void aNewFileIsNoEasierToReadThanItsSource()
    {
        const SavingDesk desk;
        const QString name = "gcm_external_graph.mindir";
        const QByteArray key = fixture(name).key;
        const QString path = desk.given(name);
        VERIFY_OK(desk.save(name, {}, "open.mindir", key));
        QCOMPARE(modeOf(desk.at("open.mindir")), 0644U);
        VERIFY_OK(desk.save(name, {edits::Decrypt{}}, "plain.mindir", key));
        QCOMPARE(modeOf(desk.at("plain.mindir")), 0600U);
        QCOMPARE(modeOf(desk.at("plain_mindir_variables/data_0")), 0600U);
        Progress progress;
        VERIFY_OK(exportTensor(**openModel(path, key), WeightId{0}, {}, desk.at("w.npy"), progress));
        QCOMPARE(modeOf(desk.at("w.npy")), 0600U);

        QCOMPARE(chmod(qPrintable(path), 0600), 0);
        VERIFY_OK(desk.save(name, {}, "copy.mindir", key));
        QCOMPARE(modeOf(desk.at("copy.mindir")), 0600U);
        VERIFY_OK(desk.save(name, {edits::Decrypt{}}, "open.mindir", key));
        QCOMPARE(modeOf(desk.at("open.mindir")), 0600U);
    }

    void aFileThatChangesBeforeTheCommitIsKept()
    {
        const SavingDesk desk;
        const QString path = desk.given("sample.circle");
        Document document(*openModel(path));
        VERIFY_OK(applyAndWait(document, edits::Rename{NodeId{0}, "renamed"}));
        const auto save = prepared(document, path);
        QVERIFY(replaceFromOutside(path, "newer"));
        QVERIFY(!(*save)->commit());
        QCOMPARE(desk.files().at("sample.circle"), "newer");
    }

    void damageInAZipIsFoundAndNotHidden()
    {
        const Bytes model(fixture("sample.circle").files.begin()->second);
        for (const qsizetype ballast : {1, 65 << 20}) {
            QByteArray zip = joined(
                *writeZip({{"ballast", Pieces{Bytes(QByteArray(ballast, 0))}}, {"model.circle", Pieces{model}}}));
            const ModelPtr sound = fixtureOf("a.zip", zip).read();
            const auto place = sound->source.bytes.offsetOf(sound->bytesOf(weightChange(*sound, 0).weight));
            zip[static_cast<qsizetype>(place)] ^= 1;
            const ModelPtr damaged = fixtureOf("a.zip", zip).read();
            Progress progress;
            QCOMPARE(std::ranges::count(checkModel(*damaged, progress), QString("zip-damaged"), &Problem::code), 1);
            QCOMPARE(Revision(damaged).after(edits::Rename{NodeId{0}, "a"}, progress).error().code, "zip-damaged");
        }
    }
};

TOMO_TEST(GateTest)

} // namespace tomo

#include "GateTest.moc"
