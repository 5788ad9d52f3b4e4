#include "core/edit/RecoveryKeeper.h"
#include "tests/core/saving/Desk.h"

namespace tomo {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// The path of a copy of the recovery file, as a crash would leave it now.
    static QString leftByCrash(const SavingDesk& desk, const Document& document)
    {
        waitForJobs(document);
        const QFileInfoList files = QDir(desk.at("recovery")).entryInfoList({"*.recovery"});
        const QString copy = desk.at("left");
        QFile::remove(copy);
        return files.size() == 1 && QFile::copy(files[0].filePath(), copy) ? copy : QString();
    }

    static Result<Recovered> recover(const QString& path, const QByteArrayList& keys = {})
    {
        Progress progress;
        return readRecovery(path, keys, progress);
    }

private slots:
    void theEditsOfEveryModelComeBack()
    {
        for (const Fixture& each : allFixtures()) {
            const SavingDesk desk;
            Document document(*openModel(each.writeTo(desk.at("model")), each.key));
            new RecoveryKeeper(document, desk.at("recovery"));
            if (!applyAndWait(document, edits::Rename{firstOperator(*document.model()), "renamed"}))
                continue;
            const auto recovered = recover(leftByCrash(desk, document), {each.key});
            VERIFY_OK(recovered);
            QVERIFY2(recovered->edited
                         && storedContents(*recovered->edited->model()) == storedContents(*document.model()),
                     qPrintable(each.name));
            QCOMPARE(recovered->model->source.path, document.path());
        }
    }

    void theFileIsPrivateAndThereOnlyWhileItIsNeeded()
    {
        const SavingDesk desk;
        const QString folder = desk.at("recovery");
        std::optional<Document> document(std::in_place, *openModel(desk.given("sample.om")));
        new RecoveryKeeper(*document, folder);
        VERIFY_OK(applyAndWait(*document, edits::Rename{{}, "a"}));
        const QString left = leftByCrash(desk, *document);
        QVERIFY(!(QFile::permissions(left) & (QFile::ReadGroup | QFile::ReadOther)));
        QVERIFY(abandonedRecoveries(folder).empty());
        VERIFY_OK(saveAndWait(*document, document->path()));
        QVERIFY(filesBelow(folder).empty());
        document->undoStack()->undo();
        QVERIFY(!leftByCrash(desk, *document).isEmpty());
        document.reset();
        QVERIFY(filesBelow(folder).empty());
    }

    void neitherPlaintextNorAKeyIsStored()
    {
        const SavingDesk desk;
        const QString name = "gcm_external_graph.mindir";
        const QByteArray key = fixture(name).key;
        const QByteArray newKey = "another 16 bytes";
        Document document(*openModel(desk.given(name), key));
        new RecoveryKeeper(document, desk.at("recovery"));
        const QByteArray values =
            document.model()->bytesOf(weightChange(*document.model(), 0).weight).mid(0, 32).copy();
        for (const Edit& edit : std::vector<Edit>{edits::Rename{firstOperator(*document.model()), "top-secret"},
                                                  edits::Encrypt{{}, newKey}, edits::Decrypt{}}) {
            VERIFY_OK(applyAndWait(document, edit));
            const QString left = leftByCrash(desk, document);
            for (const QByteArray& secret : {values, key, newKey, QByteArray("top-secret"), QByteArray("MindSpore")})
                QVERIFY(!desk.files().at("left").contains(secret));
            QCOMPARE(recover(left).error().code, errors::keyNeeded);
            QVERIFY(storedContents(*recover(left, {newKey, key})->edited->model())
                    == storedContents(*document.model()));
        }
    }

    void aSmallModelComesBackEvenIfItsFileHasChanged()
    {
        const SavingDesk desk;
        Document document(*openModel(desk.given("external_graph.mindir")));
        new RecoveryKeeper(document, desk.at("recovery"));
        VERIFY_OK(applyAndWait(document, weightChange(*document.model(), 1)));
        const QString left = leftByCrash(desk, document);
        QVERIFY(replaceFromOutside(document.path(), "newer"));
        const auto recovered = recover(left);
        VERIFY_OK(recovered);
        QVERIFY(!recovered->edited && recovered->model->source.path.isEmpty());
        QVERIFY(storedContents(*recovered->model) == storedContents(*document.model()));
    }

    void aLargeModelIsNotCopiedNotEvenAfterASave()
    {
        const SavingDesk desk;
        const QString path = desk.given("om-external.om");
        QVERIFY(QFile::resize(desk.at("weight/table.bin"), 33 << 20));
        Document document(*openModel(path));
        new RecoveryKeeper(document, desk.at("recovery"));
        VERIFY_OK(applyAndWait(document, weightChange(*document.model(), 1)));
        VERIFY_OK(saveAndWait(document, path));
        VERIFY_OK(applyAndWait(document, weightChange(*document.model(), 2)));
        VERIFY_OK(applyAndWait(document, edits::Rename{{}, "renamed"}));
        const QString left = leftByCrash(desk, document);
        QVERIFY(QFileInfo(left).size() < 10000);
        QVERIFY(storedContents(*recover(left)->edited->model()) == storedContents(*document.model()));
        QVERIFY(replaceFromOutside(path, "newer"));
        QVERIFY(recover(left).error().message.contains("has changed"));
    }

    void aCutOrNewerFileIsRefused()
    {
        const SavingDesk desk;
        Document document(fixture("branches.onnx").read());
        new RecoveryKeeper(document, desk.at("recovery"));
        document.markUnsaved();
        const QString left = leftByCrash(desk, document);
        VERIFY_OK(recover(left));
        QByteArray whole = desk.files().at("left");
        for (qsizetype size = 0; size < whole.size(); size += 23) {
            QVERIFY(replaceFromOutside(left, whole.left(size)));
            QVERIFY(!recover(left));
        }
        ++whole[whole.indexOf('\n') + 4];
        QVERIFY(replaceFromOutside(left, whole));
        QVERIFY(recover(left).error().message.contains("newer version"));
    }
};

TOMO_TEST(RecoveryTest)

} // namespace tomo

#include "RecoveryTest.moc"
