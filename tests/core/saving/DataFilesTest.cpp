#include "tests/core/saving/Desk.h"

#include <unistd.h>

namespace tomo {

/// A save changes only the model that was named.
class DataFilesTest : public QObject {
    Q_OBJECT

    static void addModelsWithDataFiles()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"om-external.om", "external.tflite", "classifier.onnx", "external_graph.mindir",
                                 "gcm_external_graph.mindir", "external.ms"})
            QTest::newRow(name) << QString(name);
    }

private slots:
    void aCopyGetsDataFilesOfItsOwn_data() { addModelsWithDataFiles(); }
    void aCopyGetsDataFilesOfItsOwn()
    {
        QFETCH(QString, name);
        const QByteArray key = fixture(name).key;
        const SavingDesk desk;
        desk.given(name);
        const QByteArrayList original = desk.weights(name, key);
        const QString copy = "copy-" + name;
        VERIFY_OK(desk.save(name, {desk.dataChange(name, 1, key)}, copy, key));
        QCOMPARE(desk.weights(name, key), original);
        QCOMPARE(desk.weights(copy, key).size(), original.size());
        QVERIFY(desk.weights(copy, key) != original);

        const std::size_t fileCount = desk.files().size();
        VERIFY_OK(desk.save(name, {desk.dataChange(name, 2, key)}, copy, key));
        QCOMPARE(desk.files().size(), fileCount);
    }

    void aSiblingThatSharesADataFileKeepsIt_data() { addModelsWithDataFiles(); }
    void aSiblingThatSharesADataFileKeepsIt()
    {
        QFETCH(QString, name);
        const QByteArray key = fixture(name).key;
        for (const bool isHardLink : {false, true}) {
            const SavingDesk desk;
            const QString path = desk.given(name);
            const QByteArrayList original = desk.weights(name, key);
            QVERIFY(isHardLink ? link(qPrintable(path), qPrintable(desk.at("backup"))) == 0
                               : QFile::copy(path, desk.at("backup")));
            VERIFY_OK(desk.save(name, {desk.dataChange(name, 1, key)}, name, key));
            QCOMPARE(desk.weights("backup", key), original);
            QCOMPARE(desk.weights(name, key).size(), original.size());
            QVERIFY(desk.weights(name, key) != original);
        }
    }

    void aFileOfNoKnownModelIsNotReplaced_data() { addModelsWithDataFiles(); }
    void aFileOfNoKnownModelIsNotReplaced()
    {
        QFETCH(QString, name);
        const QByteArray key = fixture(name).key;
        const SavingDesk desk;
        desk.given(name, "a");
        QVERIFY(QFile::remove(desk.given(name, "b")));
        const FileContents before = desk.files();
        VERIFY_OK(desk.save("a/" + name, {desk.dataChange("a/" + name, 1, key)}, "b/" + name, key));
        QVERIFY(std::ranges::includes(desk.files(), before));
        QCOMPARE(desk.weights("b/" + name, key).size(), desk.weights("a/" + name, key).size());
    }

    void aModelAloneKeepsItsFileNames_data() { addModelsWithDataFiles(); }
    void aModelAloneKeepsItsFileNames()
    {
        QFETCH(QString, name);
        const QByteArray key = fixture(name).key;
        const SavingDesk desk;
        desk.given(name);
        VERIFY_OK(desk.save(name, {desk.dataChange(name, 1, key)}, name, key));
        QVERIFY(std::ranges::equal(desk.files(), fixture(name).files, {}, &FileContents::value_type::first,
                                   &FileContents::value_type::first));
        QVERIFY(desk.files() != fixture(name).files);
    }

    void aRenamedBackupKeepsItsWeights()
    {
        const SavingDesk desk;
        const QString name = "external_graph.mindir";
        QVERIFY(QFile::rename(desk.given(name), desk.at("backup.mindir")));
        const QByteArrayList original = desk.weights("backup.mindir");
        VERIFY_OK(desk.save("backup.mindir", {desk.dataChange("backup.mindir", 1)}, name));
        QCOMPARE(desk.weights("backup.mindir"), original);
        QCOMPARE(desk.weights(name).size(), original.size());
    }

    void aModelThatReadsAWholeFolderFindsOnlyItsOwnFilesThere()
    {
        const SavingDesk desk;
        const QString name = "variables_graph.mindir";
        desk.given(name, "a");
        desk.given(name, "b");
        const QString extra = desk.at("b/variables_variables/data_9");
        QVERIFY(QFile::copy(desk.at("b/variables_variables/data_0"), extra));
        VERIFY_OK(desk.save("a/" + name, {}, "b/" + name));
        QCOMPARE(desk.weights("b/" + name), desk.weights("a/" + name));
        QVERIFY(!QFile::exists(extra));

        QVERIFY(QFile::copy(desk.at("b/variables_variables/data_0"), extra));
        QVERIFY(QFile::rename(desk.at("b/" + name), desk.at("b/backup.mindir")));
        const FileContents before = desk.files();
        QCOMPARE(codeOf(desk.save("a/" + name, {}, "b/" + name)), "file-needed");
        QCOMPARE(codeOf(desk.save("a/" + name, {desk.dataChange("a/" + name, 1)}, "b/" + name)), "file-needed");
        QVERIFY(desk.files() == before);
    }

    void joiningAndEncryptingLeavesNoPlaintext()
    {
        const QByteArray key = "0123456789abcdef";
        for (const QString name : {"external_graph.mindir", "variables_graph.mindir"}) {
            const SavingDesk desk;
            desk.given(name);
            const QByteArrayList original = desk.weights(name);
            VERIFY_OK(desk.save(name, {edits::Join{}, edits::Encrypt{"AES-GCM", key}}, name));
            QCOMPARE(QDir(desk.folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList{name});
            QCOMPARE(desk.weights(name, key).size(), original.size());
        }
    }

    void aMindirWithoutWeightsGetsTheFolderThatItsNameCallsFor()
    {
        const SavingDesk desk;
        const ModelPtr model = *openModel(desk.given("sample.mindir"));
        const TensorId last = model->graphs[0].outputs[0];
        VERIFY_OK(
            desk.save("sample.mindir", {edits::Extract{{tensorBefore(*model, last)}, {last}}}, "part_graph.mindir"));
        QVERIFY(QFileInfo(desk.at("part_variables")).isDir());
        QCOMPARE((*openModel(desk.at("part_graph.mindir")))->problems.size(), 0U);
    }

    void aModelInACacheOfLinksOpensAndLeavesTheCacheAlone()
    {
        const SavingDesk desk;
        QVERIFY(QDir(desk.folder.path()).mkpath("blobs") && QDir(desk.folder.path()).mkpath("snapshots/1"));
        char digit = 'a';
        for (const auto& [name, content] : fixture("classifier.onnx").files) {
            const QString blob = "blobs/" + QString(64, digit++);
            QVERIFY(replaceFromOutside(desk.at(blob), content));
            QVERIFY(QFile::link("../../" + blob, desk.at("snapshots/1/" + name)));
        }
        const QString name = "snapshots/1/classifier.onnx";
        const QByteArrayList original = desk.weights(name);
        QVERIFY(!original.isEmpty());
        const FileContents blobs = filesBelow(desk.at("blobs"));
        VERIFY_OK(desk.save(name, {desk.dataChange(name, 1)}, name));
        QVERIFY(filesBelow(desk.at("blobs")) == blobs);
        QVERIFY(desk.weights(name) != original && desk.weights(name).size() == original.size());

        QVERIFY(QFile::rename(desk.at("snapshots/1/classifier.data"), desk.at("elsewhere")));
        QVERIFY(QFile::link(desk.at("elsewhere"), desk.at("snapshots/1/classifier.data")));
        QVERIFY(desk.weights(name).isEmpty());
    }

    void aLinkToAModelKeepsLeadingToIt()
    {
        const SavingDesk desk;
        QVERIFY(QFile::link(desk.given("om-external.om", "v3"), desk.at("latest.om")));
        const QByteArrayList original = desk.weights("latest.om");
        QVERIFY(!original.isEmpty());
        VERIFY_OK(desk.save("latest.om", {desk.dataChange("latest.om", 1), edits::Rename{{}, "next"}}, "latest.om"));
        QVERIFY(QFileInfo(desk.at("latest.om")).isSymLink());
        QVERIFY(desk.weights("latest.om") != original);
        QCOMPARE(desk.weights("v3/om-external.om"), desk.weights("latest.om"));
    }

    void aPackageReplacesAnotherButNotItsOtherFiles()
    {
        const SavingDesk desk;
        desk.given("single-package");
        desk.given("chain-package");
        QVERIFY(replaceFromOutside(desk.at("chain-package/notes.txt"), "mine"));
        VERIFY_OK(desk.save("single-package", {}, "chain-package"));
        const FileContents saved = filesBelow(desk.at("chain-package"));
        QCOMPARE(saved.at("notes.txt"), "mine");
        QVERIFY(std::ranges::includes(saved, filesBelow(desk.at("single-package"))));
        QCOMPARE(std::ranges::count_if(saved, [](const auto& file) { return hasModelEnding(file.first); }), 1);
    }
};

TOMO_TEST(DataFilesTest)

} // namespace tomo

#include "DataFilesTest.moc"
