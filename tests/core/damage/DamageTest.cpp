#include "core/runs/timing/Timing.h"
#include "tests/support/Exercise.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Recordings.h"
#include "tests/support/Test.h"

#include <random>

namespace tomo {

class DamageTest : public QObject {
    Q_OBJECT

    /// TOMOGRAPH_DAMAGE_ROUNDS asks for a longer run.
    static int rounds() { return std::max(qEnvironmentVariableIntValue("TOMOGRAPH_DAMAGE_ROUNDS"), 12); }

    static void scribble(QByteArray& bytes, std::mt19937& random)
    {
        const QByteArrayList marks{QByteArray(1, 0), QByteArray(1, 1),   QByteArray(4, 0),     "\x7f",
                                   "\x80",           "\xff\xff\xff\x7f", QByteArray(8, '\xff')};
        for (auto count = 1 + random() % 4; count > 0 && !bytes.isEmpty(); --count) {
            const auto at = static_cast<qsizetype>(random() % bytes.size());
            const QByteArray mark =
                random() % 2 ? marks[random() % marks.size()] : QByteArray(1, static_cast<char>(random()));
            bytes.replace(at, mark.size(), mark.left(bytes.size() - at));
        }
    }

    static QString outcomeOf(const Source& source, std::uint32_t seed)
    {
        Progress progress;
        const auto model = readModel(source, progress);
        if (model)
            return exercise(*model, seed);
        return model.error().message.isEmpty() ? "refused without a cause" : QString();
    }

    static void addFixtureRows()
    {
        QTest::addColumn<QString>("name");
        for (const Fixture& each : allFixtures())
            QTest::newRow(qUtf8Printable(each.name)) << each.name;
    }

private slots:
    void aDamagedRecordOfARunOpensOrSaysWhyNot()
    {
        std::mt19937 random(1);
        const auto damage = [&](QByteArray& bytes) {
            if (random() % 3 == 0)
                bytes.truncate(random() % (bytes.size() + 1));
            else
                scribble(bytes, random);
            bytes = QByteArray(bytes.constData(), bytes.size());
        };
        const ModelPtr model = fixture("sample.circle").read();
        for (int round = 0; round < rounds(); ++round) {
            for (const auto make : {arrayFixtures, stageFixtures}) {
                for (Fixture each : make()) {
                    if (round > 0)
                        damage(std::next(each.files.begin(), random() % each.files.size())->second);
                    const QString outcome = outcomeOf(each.source(), random());
                    QVERIFY2(outcome.isEmpty(), qPrintable(each.name + ": " + outcome));
                }
            }
            for (auto& [name, bytes] : profileFixtures()) {
                damage(bytes);
                Progress progress;
                const auto profile = parseProfile(ByteView(bytes), progress);
                QVERIFY(profile ? matchProfile(model, *profile)->total >= 0 : !profile.error().message.isEmpty());
            }
        }
    }

    void aCutOrScribbledFileOpensOrSaysWhyNot_data() { addFixtureRows(); }
    void aCutOrScribbledFileOpensOrSaysWhyNot()
    {
        QFETCH(QString, name);
        QCOMPARE(outcomeOf(fixture(name).source(), 0), QString());
        for (int seed = 0; seed < rounds(); ++seed) {
            std::mt19937 random(seed + qChecksum(name.toUtf8()) * 1000U);
            Fixture damaged = fixture(name);
            QByteArray& bytes = std::next(damaged.files.begin(), random() % damaged.files.size())->second;
            if (seed % 3 == 0)
                bytes.truncate(random() % (bytes.size() + 1));
            else
                scribble(bytes, random);
            // No spare capacity, so that ASan sees a read past the end.
            bytes = QByteArray(bytes.constData(), bytes.size());
            const QString outcome = outcomeOf(damaged.source(), random());
            QVERIFY2(outcome.isEmpty(), qPrintable(outcome + " with seed " + QString::number(seed)));
        }
    }

    void aFileOverwrittenWhileOpenDoesNoHarm_data() { addFixtureRows(); }
    void aFileOverwrittenWhileOpenDoesNoHarm()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const auto model = openModel(fixture(name).writeTo(folder.path()), fixture(name).key);
        VERIFY_OK(model);
        std::mt19937 random(qChecksum(name.toUtf8()));
        for (int round = 0; round < rounds() / 4; ++round) {
            for (auto [path, bytes] : fixture(name).files) {
                for (int pass = 0; pass < 20; ++pass)
                    scribble(bytes, random);
                QFile file(folder.filePath(path));
                QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Truncate));
                file.write(round % 3 == 2 ? bytes.left(bytes.size() / 3) : bytes);
            }
            QCOMPARE(exercise(*model, random()), QString());
        }
    }

    void aWrongDownloadIsCalledByItsName()
    {
        const std::pair<QByteArray, QString> cases[] = {
            {"version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n", "git lfs pull"},
            {"\n\n<!DOCTYPE html>\n<html>", "web page"},
            {QByteArray::fromHex("1f8b0808000000000003"), "Unpack"},
            {QByteArray("model.om").leftJustified(257, 0) + "ustar", "Unpack"}};
        for (const auto& [content, advice] : cases) {
            Progress progress;
            const auto model = readModel(sourceOf("download.om", Bytes(content)), progress);
            QVERIFY2(!model && model.error().message.contains(advice), qPrintable(advice));
        }
    }

    void whatIsNoModelIsRefusedWithFileCauseAndOffset()
    {
        for (const QByteArray& content : {QByteArray(""), QByteArray("<html>404</html>"), QByteArray(4096, 0)}) {
            Progress progress;
            const auto model = readModel(sourceOf("download.om", Bytes(content)), progress);
            QVERIFY(!model);
            QCOMPARE(model.error().file, "download.om");
            QCOMPARE(model.error().offset, 0U);
            QCOMPARE(model.error().code, content.isEmpty() ? "empty-file" : "unknown-format");
        }
    }
};

TOMO_TEST(DamageTest)

} // namespace tomo

#include "DamageTest.moc"
