#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tomo {

class ProgramsTest : public QObject {
    Q_OBJECT

    struct Finished {
        int status = -1;
        QByteArray output;
        QString messages;

        QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    const QString m_build = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
    const QTemporaryDir m_folder{QDir::tempPath() + "/模型 XXXXXX"};

    Finished run(const QString& program, const QStringList& arguments, const QString& language = "C.UTF-8") const
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("LANGUAGE", language);
        environment.insert("XDG_CONFIG_HOME", m_folder.path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
    Finished tomo(const QStringList& arguments) const { return run(m_build + "/bin/tomo", arguments); }
    Finished tomograph(const QStringList& arguments) const { return run(m_build + "/bin/tomograph", arguments); }
    QString sample(const QString& name) const { return fixture(name).writeTo(m_folder.path()); }

private slots:
    void anExportNeverReplacesItsModel()
    {
        const QString model = sample("sample.om");
        QCOMPARE(tomo({"export", model, "--partition", "0", "-o", m_folder.path() + "/./sample.om"}).status, 2);
        QCOMPARE(tomo({"check", model}).status, 0);
    }

    void infoListsAnInventory()
    {
        const Finished listed =
            tomo({"info", sample("sample.om"), m_folder.filePath("none.om"), sample("sample.circle"), "--json"});
        QCOMPARE(listed.status, 2);
        const QJsonArray models = listed.json()["models"].toArray();
        QCOMPARE(models.size(), 3);
        QCOMPARE(models[0]["inputs"], tomo({"info", sample("sample.om"), "--json"}).json()["inputs"]);
        QCOMPARE(models[0]["inputs"][0]["name"].toString(), "image");
        QVERIFY(models[1]["macs"].isNull() && models[2]["macs"].toInteger() > 0);
        QCOMPARE(tomo({"check", sample("sample.om"), "--soc", "Ascend910B3"}).status, 1);
    }

    void adviceIsListedAndBudgetsSetTheExitStatus()
    {
        const QString model = sample("sample.tflite");
        const QJsonObject first = tomo({"advise", model, "--json"}).json()["advice"].toArray().at(0).toObject();
        QCOMPARE(first.keys(), QStringList({"bytes", "code", "item", "message", "nodes", "time_us"}));
        QCOMPARE(tomo({"check", model, "--max-arena", "1G", "--max-macs", "1G"}).status, 0);
        QCOMPARE(tomo({"check", model, "--max-arena", QString::number(first["bytes"].toInteger() - 1)}).status, 1);
        QCOMPARE(tomo({"check", model, "--operators", "CONV_2D"}).status, 1);
        QCOMPARE(tomo({"check", model, "--max-file-size", "large"}).status, 2);
    }

    void severalModelsAreTakenAtOnce()
    {
        const QString cut =
            fixtureOf("cut.circle", fixture("sample.circle").files.begin()->second.left(3000)).writeTo(m_folder.path());
        QCOMPARE(tomo({"check", sample("sample.om"), sample("sample.mindir"), sample("sample.circle")}).status, 0);
        const Finished checked = tomo({"check", sample("sample.om"), cut});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.output.contains("cut short"));
        const QString picture = m_folder.filePath("both.png");
        const Finished drawn =
            tomo({"render", sample("sample.circle"), sample("sample.tflite"), "--view", "diff", "-o", picture});
        QCOMPARE(drawn.messages, "");
        QVERIFY(!QImage(picture).isNull());
        QCOMPARE(tomo({"origins", sample("sample.circle"), "--source", cut}).status, 1);
    }

    void everyListingIsTextCsvAndJson()
    {
        for (const Sample& each : samples()) {
            const QString path = m_folder.filePath("made " + each.fileName);
            QCOMPARE(tomo({"sample", "-o", path}).status, 0);
            const ModelPtr model = fixture(each.fileName).read();
            QCOMPARE(tomo({"info", path, "--json"}).json()["format"], model->formatId);
            QCOMPARE(tomo({"nodes", path, "--json"}).json()["nodes"].toArray().size(), std::ssize(model->nodes));
            QCOMPARE(tomo({"weights", path, "--csv"}).output.count('\n'), std::ssize(model->weights) + 1);
            for (const char* command : {"info", "nodes", "weights", "partitions", "plan"}) {
                const Finished listed = tomo({command, path});
                QVERIFY2(listed.status == 0 && listed.output.count('\n') > 3, command);
            }
        }
    }

    void everyListingKeepsToTheGraphThatIsNamed()
    {
        const QString path = sample("branches.onnx");
        const ModelPtr model = fixture("branches.onnx").read();
        const QString numbers = fixtureOf("numbers.csv", "outer/Abs,1\nb/Add,2\n").writeTo(m_folder.path());
        const QString last = QString::number(model->graphs.size() - 1);
        for (const QStringList& command : QList<QStringList>{{"nodes"},
                                                             {"plan"},
                                                             {"partitions"},
                                                             {"info"},
                                                             {"search", "--query", "type:Abs"},
                                                             {"numbers", "--from", numbers}}) {
            const QStringList words = command + QStringList{path, "--json"};
            QVERIFY2(tomo(words + QStringList{"--graph", "0"}).output.contains("Abs"), qPrintable(command[0]));
            const Finished other = tomo(words + QStringList{"--graph", last});
            QVERIFY2(other.status == 0 && !other.output.contains("Abs"), qPrintable(command[0]));
        }
        for (const char* command : {"check", "backends", "origins", "weights"})
            QCOMPARE(tomo({command, path, "--graph", "99"}).status, 2);
    }

    void theExitStatusTellsDoneFromFindingsFromNotDone()
    {
        const QString sound = sample("sample.om");
        const QString cut =
            fixtureOf("cut.om", fixture("sample.om").files.begin()->second.chopped(50)).writeTo(m_folder.path());
        QCOMPARE(tomo({"check", sound}).status, 0);
        QCOMPARE(tomo({"diff", sound, sound}).status, 0);
        QCOMPARE(tomo({"check", cut}).status, 1);
        const Finished damaged = tomo({"info", cut, "--json"});
        QCOMPARE(damaged.status, 1);
        QVERIFY(damaged.messages.contains(cut) && damaged.messages.contains("offset"));
        QCOMPARE(damaged.json()["graphs"].toArray().size(), 1);
        for (const QStringList& wrong : QList<QStringList>{{},
                                                           {"info"},
                                                           {"nonsense", sound},
                                                           {"info", sound, "--what"},
                                                           {"info", sound + ".gone"},
                                                           {"nodes", sound, "--match", "("}}) {
            const Finished refused = tomo(wrong);
            QCOMPARE(refused.status, 2);
            QVERIFY(refused.output.isEmpty() && !refused.messages.isEmpty());
        }
    }

    void jsonKeysAndCodesStayWhenTheLanguageChanges()
    {
        const QString empty = fixtureOf("empty.om", "").writeTo(m_folder.path());
        const auto problem = [&](const QString& language) {
            return run(m_build + "/bin/tomo", {"check", empty, "--json"}, language).json()["problems"][0].toObject();
        };
        const QJsonObject english = problem("en");
        const QJsonObject chinese = problem("zh_CN");
        QCOMPARE(chinese.keys(), english.keys());
        QCOMPARE(chinese["code"], "empty-file");
        QCOMPARE(chinese["severity"], "error");
        QVERIFY(chinese["message"] != english["message"]);
    }

    void aScreenshotShowsTheViewThatWasAskedFor()
    {
        const QString path = m_folder.filePath("window.png");
        QList<QImage> pictures;
        for (const char* view : {"graph", "plan", "diff"}) {
            QCOMPARE(tomograph({sample("sample.circle"), sample("sample.tflite"), "--view", view, "--screenshot", path})
                         .status,
                     0);
            const QImage picture(path);
            QCOMPARE(picture.size(), QSize(1600, 1000));
            QVERIFY(!pictures.contains(picture));
            pictures.append(picture);
        }
        QCOMPARE(tomograph({sample("sample.om"), "--select", "nobody", "--screenshot", path}).status, 2);
        QCOMPARE(tomograph({encryptedFixtures().front().writeTo(m_folder.path()), "--screenshot", path}).status, 2);
    }

    void anOutsideProgramBuildsAgainstTheInstalledLibrary()
    {
        const QTemporaryDir prefix;
        for (const QStringList& step :
             QList<QStringList>{{"--install", m_build, "--prefix", prefix.path()},
                                {"-G", "Ninja", "-S", "tests/app/library", "-B", prefix.filePath("build"),
                                 "-DCMAKE_PREFIX_PATH=" + prefix.path()},
                                {"--build", prefix.filePath("build")},
                                {"-G", "Ninja", "-S", "tests/app/first_weight", "-B", prefix.filePath("second"),
                                 "-DCMAKE_PREFIX_PATH=" + prefix.path()},
                                {"--build", prefix.filePath("second")}}) {
            const Finished done = run("cmake", step);
            QVERIFY2(done.status == 0, qPrintable(done.output + done.messages));
        }
        QCOMPARE(run(prefix.filePath("build/count_nodes"), {sample("sample.om")}).output.trimmed().toULongLong(),
                 fixture("sample.om").read()->nodes.size());
        QCOMPARE(run(prefix.filePath("second/first_weight"), {sample("sample.om")}).output.split(' ').first(),
                 fixture("sample.om").read()->weights[0].name().toUtf8());
        QCOMPARE(run(prefix.filePath("bin/tomo"), {"check", sample("sample.om")}).status, 0);
    }
};

TOMO_TEST(ProgramsTest)

} // namespace tomo

#include "ProgramsTest.moc"
