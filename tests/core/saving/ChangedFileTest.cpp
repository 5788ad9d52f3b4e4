#include "core/export/TensorFile.h"
#include "tests/core/saving/Desk.h"

namespace tomo {

/// What was opened stays what it was.
class ChangedFileTest : public QObject {
    Q_OBJECT

    enum class Change : std::uint8_t { SameSize, SameSizeAndDate, Cut };

    static void changeInPlace(const QString& path, Change change)
    {
        // File times are coarser than the clock.
        QTest::qSleep(20);
        QFile file(path);
        const QDateTime written = QFileInfo(path).lastModified();
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        if (change == Change::Cut)
            QVERIFY(file.resize(100));
        else
            QVERIFY(file.write(QByteArray(std::min<qint64>(file.size(), 1 << 20), 'x')) > 0);
        if (change == Change::SameSizeAndDate)
            QVERIFY(file.setFileTime(written, QFile::FileModificationTime));
    }

    static void giveRoundDate(const QString& path)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite)
                && file.setFileTime(QDateTime::fromSecsSinceEpoch(1000), QFile::FileModificationTime));
    }

    static constexpr std::array allChanges{Change::SameSize, Change::SameSizeAndDate, Change::Cut};

private slots:
    void anEditedModelKeepsItsBytes()
    {
        for (const QString name : {"sample.om", "sample.circle", "external_graph.mindir"}) {
            for (const Change change : allChanges) {
                const SavingDesk desk;
                Document document(*openModel(desk.given(name)));
                const QByteArrayList original = desk.weights(name);
                const NodeId node = firstOperator(*document.model());
                VERIFY_OK(applyAndWait(document, edits::Rename{node, "first"}));
                for (const auto& [file, content] : fixture(name).files)
                    changeInPlace(desk.at(file), change);
                VERIFY_OK(applyAndWait(document, edits::Rename{node, "second"}));
                document.undoStack()->setIndex(0);
                settle(document);
                QVERIFY(storedContents(*document.model()) == fixture(name).files);
                document.undoStack()->setIndex(2);
                settle(document);
                VERIFY_OK(saveAndWait(document, desk.at("copy-" + name)));
                QCOMPARE(desk.weights("copy-" + name), original);
            }
        }
    }

    void bytesThatAreGoneAreNeitherSavedNorExported()
    {
        for (const Change change : allChanges) {
            const SavingDesk desk;
            const QString path = desk.given("om-external.om");
            const QString data = desk.at("weight/table.bin");
            // Too large to be held in memory.
            QVERIFY(QFile::resize(data, 65 << 20));
            giveRoundDate(data);
            Document document(*openModel(path));
            VERIFY_OK(applyAndWait(document, weightChange(*document.model(), 1)));
            changeInPlace(data, change);
            QCOMPARE(codeOf(applyAndWait(document, edits::Rename{{}, "second"})), "changed-on-disk");
            QCOMPARE(codeOf(saveAndWait(document, desk.at("copy.om"))), "changed-on-disk");
            const QSignalSpy refusals(&document, &Document::failed);
            document.undoStack()->undo();
            settle(document);
            QVERIFY(refusals.size() == 1 && document.isModified());
            Progress progress;
            for (const ModelPtr& model : {document.savedModel(), document.model()})
                QCOMPARE(exportTensor(*model, WeightId{0}, {}, desk.at("w.bin"), progress).error().code,
                         "changed-on-disk");
            QVERIFY(!QFile::exists(desk.at("copy.om")) && !QFile::exists(desk.at("w.bin")));
        }
    }

    void aNewModeOrNameIsNoChange()
    {
        const SavingDesk desk;
        const QString path = desk.given("sample.om");
        Document document(*openModel(path));
        QTest::qSleep(20);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE((*prepared(document, path))->newerFiles(), QStringList());
        QVERIFY(QFile::rename(path, desk.at("moved.om")));
        VERIFY_OK(saveAndWait(document, path));
    }

    void aNewerFileIsNamedBeforeItIsReplaced()
    {
        const SavingDesk desk;
        const QString path = desk.given("om-external.om");
        Document document(*openModel(path));
        for (const QString file : {"om-external.om", "weight/table.bin"}) {
            VERIFY_OK(applyAndWait(document, edits::Rename{{}, file}));
            QCOMPARE((*prepared(document, path))->newerFiles(), QStringList());
            QVERIFY(replaceFromOutside(desk.at(file), fixture("om-external.om").files.at(file) + "newer"));
            QCOMPARE((*prepared(document, path))->newerFiles().size(), 1);
            QVERIFY((*prepared(document, path))->newerFiles()[0].endsWith(file));
            VERIFY_OK(saveAndWait(document, path));
        }
    }
};

TOMO_TEST(ChangedFileTest)

} // namespace tomo

#include "ChangedFileTest.moc"
