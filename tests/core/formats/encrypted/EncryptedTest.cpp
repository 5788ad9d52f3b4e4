#include "core/formats/cipherblocks/Container.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

class EncryptedTest : public QObject {
    Q_OBJECT

    static bool storesOnlyCiphertext(const Model& model)
    {
        return std::ranges::all_of(storedFilesOf(model), [](const auto& file) {
            return encrypted::isContainer(file.second) && !file.second.copy().contains("MindSpore");
        });
    }

private slots:
    void gcmGivesThePublishedAnswer()
    {
        // Test case 2 of the GCM specification. The last four bytes of the IV must not count.
        const QByteArray iv = QByteArray(12, 0) + "none";
        const QByteArray data = QByteArray::fromHex("0388dace60b6a392f328c2b971b2fe78");
        const QByteArray tag = QByteArray::fromHex("ab6e47d42cec13bdf53a67b21257bddf");
        QByteArray plaintext;
        QVERIFY(decipher(Cipher::AesGcm, QByteArray(16, 0), ByteView(iv), ByteView(tag), ByteView(data), plaintext)
                    .value());
        QCOMPARE(plaintext, QByteArray(16, 0));
    }

    void everySchemeOpensWithItsKeyAlone()
    {
        for (Fixture sealed : encryptedFixtures()) {
            const ModelPtr model = sealed.read();
            QCOMPARE(testing::errorCodes(*model) + testing::flawedRegions(*model), QStringList());
            QVERIFY(model->files[0].secret && !model->files.back().secret);
            QVERIFY(model->files[0].bytes.copy().contains("MindSpore"));
            QVERIFY(testing::attributeOf(*model, {}, u"cipher")
                        .text()
                        .toLower()
                        .contains(sealed.name.contains("gcm") ? "gcm" : "cbc"));
            for (int wrong = 0; wrong < 50; ++wrong) {
                ++sealed.key[0];
                QCOMPARE(testing::tryToRead(sealed).error().code, errors::wrongKey);
            }
            sealed.key.clear();
            QCOMPARE(testing::tryToRead(sealed).error().code, errors::keyNeeded);
        }
    }

    void damageIsNotTakenForAWrongKey()
    {
        Fixture changed = fixture("gcm.mindir");
        changed.files[changed.name][300] = static_cast<char>(changed.files[changed.name][300] ^ 1);
        QVERIFY(testing::errorCodes(*changed.read()).contains("encrypted-block-changed"));
        QVERIFY(testing::whyNot(changed.read(), edits::Rename{{}, "a"}).contains("damaged"));
        for (Fixture cut : encryptedFixtures()) {
            cut.files[cut.name].truncate(700);
            QVERIFY(testing::errorCodes(*cut.read()).contains("encrypted-truncated"));
            QVERIFY(!cut.read()->nodes.empty());
        }
    }

    void editsStayEncryptedInTheSameLayout()
    {
        for (const Fixture& sealed : encryptedFixtures()) {
            const ModelPtr model = sealed.read();
            const std::vector<Edit> all = {edits::Rename{{}, "renamed"}, edits::OverwriteBytes{{0, 2, 1}, Bytes("1")},
                                           edits::SetWeight{WeightId{0}, Bytes("abcd")},
                                           edits::Relocate{"other_graph.mindir"},
                                           model->files.size() > 2 ? Edit(edits::Join()) : Edit(edits::Split())};
            for (const Edit& edit : all) {
                const ModelPtr after = testing::edited(model, edit);
                QVERIFY(storesOnlyCiphertext(*after));
                QVERIFY(!after->isDamaged());
                QCOMPARE(after->variant.section("encrypted", 1), model->variant.section("encrypted", 1));
            }
            QCOMPARE(testing::edited(model, all[0])->name, "renamed");
            QCOMPARE(testing::edited(model, all[1])->files[0].bytes.mid(2, 5).text(), "1.1.1");
        }
    }

    void decryptingTakesEncryptingBack()
    {
        for (const char* name : {"sample.mindir", "external_graph.mindir", "variables_graph.mindir"}) {
            const ModelPtr plain = fixture(name).read();
            ModelPtr model = plain;
            for (const QString& cipher : cipherNames()) {
                model = testing::edited(model, edits::Encrypt{cipher.toLower(), cipher.toUtf8().leftJustified(16)});
                QVERIFY(storesOnlyCiphertext(*model));
                QCOMPARE(testing::attributeOf(*model, {}, u"cipher"), Value(cipher));
            }
            QVERIFY(testing::edited(model, edits::Encrypt())->source.bytes.copy() != model->source.bytes.copy());
            model = testing::edited(model, edits::Decrypt());
            QVERIFY(model->source.key.isEmpty());
            for (const auto& [path, bytes] : storedFilesOf(*model))
                QCOMPARE(bytes.copy(), fixture(name).files.at(path));
            QVERIFY(testing::whyNot(plain, edits::Encrypt{"SM4-CBC", QByteArray(32, 'k')}).contains("16"));
            QVERIFY(testing::whyNot(plain, edits::Encrypt{"DES", QByteArray(16, 'k')}).contains("AES-GCM"));
        }
    }

    void aPlainDataFileMayLieBesideAnEncryptedGraph()
    {
        Fixture mixed = fixture("gcm_external_graph.mindir");
        const Fixture& plain = fixture("external_graph.mindir");
        mixed.files["external_variables/data_0"] = plain.files.at("external_variables/data_0");
        QCOMPARE(testing::weightBytes(*mixed.read()), testing::weightBytes(*plain.read()));
    }

    void aLiteModelOpensToo()
    {
        const Fixture lite = msliteFixtures().at(0);
        Progress progress;
        const QByteArray key(16, 'k');
        Fixture sealed =
            fixtureOf("a.ms", joined(*encrypted::seal({lite.source().bytes}, {Cipher::AesCbc}, key, progress)));
        sealed.key = key;
        QCOMPARE(sealed.read()->formatId, "mslite");
        QCOMPARE(sealed.read()->nodes.size(), lite.read()->nodes.size());
    }
};

TOMO_TEST(EncryptedTest)

} // namespace tomo

#include "EncryptedTest.moc"
