#include "core/export/WriteFile.h"
#include "core/model/Lookup.h"
#include "core/tensor/Npy.h"
#include "core/tensor/TensorValues.h"
#include "tests/core/edit/Editing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace tomo {

class EditCommandTest : public QObject {
    Q_OBJECT

    int tomo(const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(QCoreApplication::applicationDirPath() + "/../bin/tomo", arguments);
        process.waitForFinished();
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    ModelPtr given(const QString& name)
    {
        fixture(name).writeTo(m_folder->path());
        return fixture(name).read();
    }
    ModelPtr written(const QString& name, const QByteArray& key = {})
    {
        return openModel(m_folder->filePath(name), key).value_or(std::make_shared<Model>());
    }

    std::optional<QTemporaryDir> m_folder;
    QByteArray m_output;
    QByteArray m_errors;

private slots:
    void init() { m_folder.emplace(); }

    void editsApplyInOrderAlsoOverTheInput()
    {
        for (const QString name : {"sample.om", "sample.mindir", "sample.circle"}) {
            const ModelPtr model = given(name);
            const QString node = model->nameOf(firstOperator(*model));
            QCOMPARE(tomo({"edit", name, "--rename", node, "a", "--rename", "a", "b c", "-o", name}), 0);
            QVERIFY(written(name)->nameOf(firstOperator(*model)).endsWith("b c"));
        }
    }

    void valuesBeyondTheScalesGetNewOnes()
    {
        const ModelPtr model = given("sample.tflite");
        const WeightId weight = findWeight(*model, "stem/conv/weights").value();
        const TensorValues old = TensorValues::of(*model, weight, {.real = true}).value();
        std::vector<float> values(old.count());
        for (std::int64_t index = 0; index < old.count(); ++index)
            values[index] = static_cast<float>(4 * old.at(index));
        QFile array(m_folder->filePath("w.npy"));
        QVERIFY(array.open(QFile::WriteOnly));
        array.write(npyHeader(ElementType::Float32, old.shape()));
        array.write(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4);
        array.close();
        QCOMPARE(tomo({"edit", "sample.tflite", "--set-weight", "stem/conv/weights", "w.npy", "-o", "out"}), 0);
        const ModelPtr after = written("out");
        const TensorValues next = TensorValues::of(*after, weight, {.real = true}).value();
        for (std::int64_t index = 0; index < old.count(); ++index)
            QVERIFY(std::abs(next.at(index) - values[index]) < std::ranges::max(values) / 200);
        QVERIFY(m_errors.contains("bias"));
    }

    void aStrideCannotBeRemoved()
    {
        given("sample.tflite");
        QCOMPARE(tomo({"edit", "sample.tflite", "--remove-attr", "stem/conv", "stride_w", "-o", "out"}), 2);
        QVERIFY2(m_errors.contains("stride_w"), m_errors);
    }

    void renamesThatAreWrittenTogetherStillSeeEachOther()
    {
        for (const QString name : {"sample.om", "sample.mindir", "sample.circle"}) {
            const ModelPtr model = given(name);
            const QString one = model->nameOf(NodeId{1});
            const QString two = model->nameOf(NodeId{2});
            QCOMPARE(
                tomo({"edit", name, "--rename", one, "t", "--rename", two, one, "--rename", "t", two, "-o", "out"}), 0);
            QCOMPARE(written("out")->nameOf(NodeId{1}), two);
            QCOMPARE(written("out")->nameOf(NodeId{2}), one);
            QCOMPARE(tomo({"edit", name, "--rename", one, "a", "--rename", one, "b", "-o", "out"}), 2);
        }
    }

    void badInputIsNamedAndWritesNothing()
    {
        const ModelPtr model = given("sample.circle");
        const QString node = model->nameOf(NodeId{0});
        const QString weight = model->nameOf(weightChange(*model, 0).weight);
        const FileContents before = filesBelow(m_folder->path());
        const QList<QStringList> mistakes{{"--rename", "absent", "a"},
                                          {"--rename", node, model->nameOf(NodeId{1})},
                                          {"--set-attr", node, "key", "{"},
                                          {"--set-weight", weight, "sample.circle"},
                                          {"--set-value", weight, "99999999", "1"},
                                          {"--overwrite", "99999999", "00"},
                                          {"--overwrite", "0", "0g"},
                                          {"--remove-partition", "0"},
                                          {"--extract", "", "absent"},
                                          {"--change-key"}};
        for (const QStringList& mistake : mistakes) {
            QCOMPARE(tomo(QStringList{"edit", "sample.circle", "-o", "out.circle"} + mistake), 2);
            QVERIFY2(m_errors.contains(mistake.front().toUtf8()), m_errors);
            QVERIFY(filesBelow(m_folder->path()) == before);
        }
    }

    void aKeyFileIsNeitherIgnoredNorGuessedNorLost()
    {
        given("sample.mindir");
        const QByteArray digits = "000102030405060708090a0b0c0d0e0f";
        QVERIFY(replaceFromOutside(m_folder->filePath("key"), digits));
        const QStringList command{"edit", "sample.mindir", "--new-key-file", "key"};
        const QStringList encrypt = command + QStringList{"--encrypt", "AES-GCM"};
        const FileContents before = filesBelow(m_folder->path());
        QCOMPARE(tomo(command + QStringList{"-o", "out.mindir"}), 2);
        QCOMPARE(tomo(encrypt + QStringList{"-o", "out.mindir"}), 2);
        QVERIFY2(m_errors.contains("--key-encoding"), m_errors);
        QCOMPARE(tomo(encrypt + QStringList{"--key-encoding", "hex", "-o", "key"}), 2);
        QVERIFY(filesBelow(m_folder->path()) == before);
        QCOMPARE(tomo(encrypt + QStringList{"--key-encoding", "hex", "-o", "out.mindir"}), 0);
        QCOMPARE(tomo({"edit", "out.mindir", "--key-file", "key", "--encrypt", "AES-CBC", "-o", "out.mindir"}), 0);
        QVERIFY(!written("out.mindir", QByteArray::fromHex(digits))->nodes.empty());
    }

    void runningOutOfMemoryIsAnError()
    {
        // An encrypted model is unpacked in memory, and this one is larger than the limit.
        const QString name = "gcm_external_graph.mindir";
        QVERIFY(replaceFromOutside(m_folder->filePath("large.mindir"), fixture(name).files.at(name)));
        QVERIFY(QFile::resize(m_folder->filePath("large.mindir"), 1500 << 20));
        QProcess shell;
        shell.setWorkingDirectory(m_folder->path());
        shell.start("sh",
                    {"-c", R"(ulimit -d 1000000 && TOMOGRAPH_KEY_HEX=$1 exec "$0" info large.mindir)",
                     QCoreApplication::applicationDirPath() + "/../bin/tomo", QString(32, '0')});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitStatus(), QProcess::NormalExit);
        QCOMPARE(shell.exitCode(), 2);
        QCOMPARE(shell.readAllStandardError(), "tomo: There is not enough memory.\n");
    }

    void newErrorsNeedConsentAndCanBeRepaired()
    {
        given("sample.om");
        const QStringList damage{"edit", "sample.om", "--overwrite", "0xb8", "07", "-o", "out.om"};
        QCOMPARE(tomo(damage), 2);
        QVERIFY(!QFile::exists(m_folder->filePath("out.om")));
        QCOMPARE(tomo(damage + QStringList{"--allow-errors"}), 1);
        QCOMPARE(tomo({"edit", "out.om", "--repair", "-o", "out.om"}), 0);
        QVERIFY(!written("out.om")->isDamaged());
    }

    void oneValueChanges()
    {
        const ModelPtr model = given("sample.mindir");
        const WeightId weight = weightChange(*model, 0).weight;
        QCOMPARE(tomo({"edit", "sample.mindir", "--set-value", model->nameOf(weight), "5", "-3", "-o", "out.mindir"}),
                 0);
        const auto values = TensorValues::of(*written("out.mindir"), weight);
        QCOMPARE(values->at(5), -3.0);
        QCOMPARE(values->at(4), TensorValues::of(*model, weight)->at(4));
    }

    void encryptingRekeyingAndDecryptingGivesTheOriginal()
    {
        given("sample.mindir");
        VERIFY_OK(writeFile(m_folder->filePath("one"), QByteArray(16, '1'), nullptr));
        VERIFY_OK(writeFile(m_folder->filePath("two"), QByteArray(32, 'z'), nullptr));
        QCOMPARE(tomo({"edit", "sample.mindir", "--encrypt", "aes-cbc", "--key-file", "one", "-o", "a.mindir"}), 0);
        QCOMPARE(
            tomo({"edit", "a.mindir", "--change-key", "--key-file", "one", "--new-key-file", "two", "-o", "a.mindir"}),
            0);
        QCOMPARE(tomo({"edit", "a.mindir", "--decrypt", "--key-file", "one", "-o", "b.mindir"}), 2);
        QCOMPARE(tomo({"edit", "a.mindir", "--decrypt", "--key-file", "two", "-o", "b.mindir"}), 0);
        const FileContents files = filesBelow(m_folder->path());
        QVERIFY(files.at("b.mindir") == files.at("sample.mindir"));
    }

    void partitionsTileTheFileAndACutShows()
    {
        const ModelPtr model = given("sample.om");
        QCOMPARE(tomo({"partitions", "sample.om", "--json"}), 0);
        qint64 end = 0;
        const QJsonArray regions = QJsonDocument::fromJson(m_output)["files"][0]["regions"].toArray();
        for (const QJsonValue region : regions) {
            QCOMPARE(region["offset"].toInteger(), end);
            end += region["size"].toInteger();
        }
        QCOMPARE(static_cast<std::uint64_t>(end), model->source.bytes.size());

        QVERIFY(QFile::resize(m_folder->filePath("sample.om"), end - 10));
        QCOMPARE(tomo({"partitions", "sample.om"}), 1);
        QVERIFY2(m_output.contains("Declared as"), m_output);
    }
};

TOMO_TEST(EditCommandTest)

} // namespace tomo

#include "EditCommandTest.moc"
