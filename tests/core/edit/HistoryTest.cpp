#include "core/analysis/ByteMap.h"
#include "core/edit/FileImage.h"
#include "core/jobs/Job.h"
#include "tests/core/edit/Editing.h"

namespace tomo {

class HistoryTest : public QObject {
    Q_OBJECT

    static Edit renameTo(const Document& document, const QString& name)
    {
        return edits::Rename{firstOperator(*document.model()), name};
    }
    static QString nameNow(const Document& document)
    {
        return (*document.model())[firstOperator(*document.model())].name();
    }

    // Too large to be put together in memory.
    static Result<ModelPtr> largeModel(const QString& path)
    {
        Document document(fixture("sample.om").read());
        return applyAndWait(document, edits::AddPartition{200, Bytes(QByteArray(maxImageInMemory + 1, 'p'))})
            .and_then([&] { return saveAndWait(document, path); })
            .and_then([&] { return openModel(path); });
    }

private slots:
    void aHundredEditsKeepNeitherModelsNorCopies()
    {
        Document document(fixture("sample.om").read());
        std::vector<std::weak_ptr<const Model>> models;
        for (int step = 1; step <= 100; ++step) {
            VERIFY_OK(applyAndWait(document, renameTo(document, QString("name%1").arg(step))));
            models.emplace_back(document.model());
        }
        QTRY_VERIFY(std::ranges::count_if(models, [](const auto& model) { return !model.expired(); }) <= 2);
        document.undoStack()->setIndex(37);
        settle(document);
        QCOMPARE(nameNow(document), "name37");

        Progress progress;
        const auto revision = Revision(document.model()).after(renameTo(document, "last"), progress);
        QVERIFY(revision->snapshot().newBytes < document.model()->source.bytes.size() / 10);
    }

    void stepsWithoutASnapshotAreMadeAgain()
    {
        Document document(fixture("sample.om").read());
        const QByteArray content(12 << 20, 'p');
        VERIFY_OK(applyAndWait(document, edits::AddPartition{200, Bytes(content)}));
        const FileContents first = storedContents(*document.model());
        const auto added = static_cast<std::uint32_t>(partitionsOf(byteMapOf(*document.model(), 0)).size() - 1);
        for (const char filler : {'a', 'b', 'c'})
            VERIFY_OK(
                applyAndWait(document, edits::ReplacePartition{added, Bytes(QByteArray(content.size(), filler))}));
        document.undoStack()->setIndex(1);
        settle(document);
        QVERIFY(storedContents(*document.model()) == first);
    }

    void anEditAfterUndoDropsTheRedo()
    {
        Document document(fixture("sample.om").read());
        VERIFY_OK(applyAndWait(document, renameTo(document, "one")));
        VERIFY_OK(applyAndWait(document, renameTo(document, "two")));
        document.undoStack()->undo();
        QCOMPARE(nameNow(document), "one");
        VERIFY_OK(applyAndWait(document, renameTo(document, "three")));
        QCOMPARE(document.undoStack()->count(), 2);
        QCOMPARE(document.undoStack()->undoText(), "Rename one to three");

        document.reset(fixture("sample.om").read());
        QVERIFY(!document.isModified() && !document.undoStack()->canUndo());
    }

    void aCancelledUndoLeavesTheHistoryWhereTheModelIs()
    {
        Document document(fixture("sample.om").read());
        for (const char* name : {"one", "two", "three"})
            VERIFY_OK(applyAndWait(document, renameTo(document, name)));
        document.undoStack()->setIndex(1);
        document.job().cancel();
        QTRY_COMPARE(document.undoStack()->index(), 3);
        QCOMPARE(nameNow(document), "three");
    }

    void largeFilesArePatchedPrivatelyOrWrittenOnce()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.om");
        const auto model = largeModel(path);
        VERIFY_OK(model);
        const FileContents original = filesBelow(folder.path());
        Progress progress;

        const edits::SetWeight change = weightChange(**model, 0x21);
        const auto patched = Revision(*model).after(change, progress);
        VERIFY_OK(patched);
        QCOMPARE((*patched->model())[change.weight].data().read<std::uint8_t>(0), 0x21);
        QVERIFY(!patched->workingFileOf(patched->model()->source.bytes));

        const auto moved = patched->after(edits::Rename{firstOperator(**model), QString(300, 'n')}, progress);
        VERIFY_OK(moved);
        const Bytes bytes = moved->model()->source.bytes;
        QVERIFY(moved->workingFileOf(bytes));
        QVERIFY(filesBelow(folder.path())["large.om"] == original.at("large.om"));

        for (const char* name : {"first.om", "second.om"}) {
            const auto save = PendingSave::prepare(*moved, folder.filePath(name), **model, progress);
            VERIFY_OK(save);
            QCOMPARE((*save)->model()->source.bytes.data() == bytes.data(), name == QByteArray("first.om"));
            VERIFY_OK((*save)->commit());
            QVERIFY(filesBelow(folder.path())[name] == bytes.copy());
        }
        const auto undone = moved->restored(Revision(*model).snapshot(), progress);
        QVERIFY(storedContents(*undone->model()) == original);
    }
};

TOMO_TEST(HistoryTest)

} // namespace tomo

#include "HistoryTest.moc"
