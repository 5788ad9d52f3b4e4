#include "core/export/WriteFile.h"
#include "core/platform/Replacement.h"
#include "tests/core/edit/Editing.h"

#include <QScopeGuard>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace tomo {

class SavingTest : public QObject {
    Q_OBJECT

    // A model of two files on disk, with an unsaved edit to each.
    void openSplitAndEdit()
    {
        Document whole(fixture("sample.mindir").read());
        VERIFY_OK(applyAndWait(whole, edits::Split{}));
        m_path = m_folder->filePath("模型 1_graph.mindir");
        VERIFY_OK(saveAndWait(whole, m_path));
        m_onDisk = filesBelow(m_folder->path());
        QCOMPARE(m_onDisk.size(), 2U);
        m_document.emplace(*openModel(m_path));
        VERIFY_OK(applyAndWait(*m_document, edits::Rename{firstOperator(*m_document->model()), "renamed"}));
        VERIFY_OK(applyAndWait(*m_document, weightChange(*m_document->model(), 0x11)));
    }

    void verifyNothingChanged()
    {
        QVERIFY(filesBelow(m_folder->path()) == m_onDisk);
        QVERIFY(m_document->isModified());
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Document> m_document;
    QString m_path;
    FileContents m_onDisk;

private slots:
    void init()
    {
        m_folder.emplace();
        openSplitAndEdit();
    }

    void savingOverTheOpenFilesKeepsUndo()
    {
        const QSignalSpy announced(&*m_document, &Document::aboutToSave);
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto permissions = QFile::permissions(m_path);
        VERIFY_OK(saveAndWait(*m_document, m_path));
        QCOMPARE(announced.size(), 1);
        QVERIFY(!m_document->isModified());
        QVERIFY(filesBelow(m_folder->path()) == storedContents(*m_document->model()));
        QCOMPARE(QFile::permissions(m_path), permissions);

        m_document->undoStack()->setIndex(0);
        settle(*m_document);
        QVERIFY(m_document->isModified());
        VERIFY_OK(saveAndWait(*m_document, m_path));
        QVERIFY(filesBelow(m_folder->path()) == m_onDisk);
    }

    void saveAsTakesTheOtherFilesAlong()
    {
        const QTemporaryDir other;
        const QString path = other.filePath("copy_graph.mindir");
        VERIFY_OK(saveAndWait(*m_document, path));
        QCOMPARE(m_document->path(), path);
        QVERIFY(filesBelow(m_folder->path()) == m_onDisk);
        QVERIFY(filesBelow(other.path()).contains("copy_variables/data_0"));

        m_document->undoStack()->setIndex(0);
        settle(*m_document);
        VERIFY_OK(saveAndWait(*m_document, m_document->path()));
        QCOMPARE(filesBelow(other.path()).size(), 2U);
        QCOMPARE(filesBelow(other.path())["copy_variables/data_0"], m_onDisk["模型 1_variables/data_0"]);
        QVERIFY(!(*openModel(path))->isDamaged());
    }

    void aFullDiskLeavesTheOldModel()
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        for (const auto& [name, content] : m_onDisk) {
            const rlimit tight{static_cast<rlim_t>(content.size() / 2), usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto saved = saveAndWait(*m_document, m_path);
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(!saved);
            QCOMPARE(saved.error().code, "unwritable");
            verifyNothingChanged();
        }
        std::signal(SIGXFSZ, handler);
    }

    void aReadOnlyFolderLeavesTheOldModel()
    {
        if (geteuid() == 0)
            QSKIP("No folder is read-only for root.");
        const auto permissions = QFile::permissions(m_folder->path());
        const auto restore = qScopeGuard([&] { QFile::setPermissions(m_folder->path(), permissions); });
        QVERIFY(QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(!saveAndWait(*m_document, m_path));
        verifyNothingChanged();
    }

    void aCancelLeavesTheOldModel()
    {
        Progress progress;
        progress.cancel();
        const auto save =
            PendingSave::prepare(Revision(m_document->model()), m_path, *m_document->savedModel(), progress);
        QCOMPARE(save.error().code, errors::cancelled);
        verifyNothingChanged();
    }

    // What is on disk while a save waits for its commit is what a kill would leave.
    void nothingChangesBeforeTheCommit()
    {
        auto save = prepared(*m_document, m_path);
        VERIFY_OK(save);
        QCOMPARE((*save)->replacedFiles().size(), 2);
        const FileContents waiting = filesBelow(m_folder->path());
        QVERIFY(std::ranges::includes(waiting, m_onDisk));
        save->reset();
        verifyNothingChanged();
    }

    void aFailedRenameTakesTheOthersBack()
    {
        for (const char* name : {"a", "b"})
            VERIFY_OK(writeFile(m_folder->filePath(name), QByteArray(name), nullptr));
        QVERIFY(platform::replaceTogether({{m_folder->filePath("a"), m_path},
                                           {m_folder->filePath("b"), m_folder->filePath("new")},
                                           {m_folder->filePath("missing"), m_folder->filePath("last")}},
                                          m_path));
        verifyNothingChanged();
    }

    void newErrorsAreFoundAndOldOnesAreNotRepeated()
    {
        constexpr std::uint64_t lengthField = 184;
        Document document(fixture("sample.om").read());
        VERIFY_OK(applyAndWait(document, edits::OverwriteBytes{{0, lengthField, 1}, Bytes(QByteArray("\x07"))}));
        const QString path = m_folder->filePath("wrong.om");
        QVERIFY(!(*prepared(document, path))->newErrors().empty());
        VERIFY_OK(saveAndWait(document, path));
        QVERIFY((*prepared(document, path))->newErrors().empty());
    }

    void anEncryptedModelNeverReachesTheDiskInTheClear()
    {
        const QByteArray key = "0123456789abcdef";
        VERIFY_OK(applyAndWait(*m_document, edits::Encrypt{"AES-GCM", key}));
        VERIFY_OK(applyAndWait(*m_document, edits::Rename{firstOperator(*m_document->model()), "top-secret"}));
        VERIFY_OK(saveAndWait(*m_document, m_path));
        const Model& model = *m_document->model();
        const QByteArray values = model[weightChange(model, 0).weight].data().mid(0, 32).copy();
        for (const auto& [name, content] : filesBelow(m_folder->path()))
            QVERIFY2(!content.contains("top-secret") && !content.contains(values) && !content.contains(key),
                     qPrintable(name));
        QCOMPARE(openModel(m_path).error().code, errors::keyNeeded);
        VERIFY_OK(openModel(m_path, key));
    }

    void aPackageIsWrittenAsZipOrFolder()
    {
        const auto isFolder = [](const Fixture& each) { return each.source().isFolder(); };
        const auto folder = std::ranges::find_if(allFixtures(), isFolder);
        QVERIFY(folder != allFixtures().end());
        const ModelPtr package = folder->read();
        Document document(package);
        VERIFY_OK(saveAndWait(document, m_folder->filePath("package.zip")));
        QVERIFY(QFileInfo(document.path()).isFile());
        VERIFY_OK(saveAndWait(document, m_folder->filePath("unpacked")));
        QVERIFY(filesBelow(m_folder->filePath("unpacked")) == storedContents(*package));
    }
};

TOMO_TEST(SavingTest)

} // namespace tomo

#include "SavingTest.moc"
