#include "core/bytes/Key.h"
#include "tests/core/saving/Desk.h"

namespace tomo {

class KeyFileTest : public QObject {
    Q_OBJECT

    const QByteArray m_key = "\x01\xff sixteen bytes";

private slots:
    void aKeyOpensHoweverItWasSavedAndEditsKeepIt()
    {
        const QByteArray digits = m_key.toHex();
        for (const QString& cipher : cipherNames()) {
            const SavingDesk desk;
            desk.given("external_graph.mindir");
            const QByteArrayList original = desk.weights("external_graph.mindir");
            VERIFY_OK(desk.save("external_graph.mindir", {edits::Encrypt{cipher, m_key}}, "m.mindir"));
            for (const QByteArray& content :
                 QByteArrayList{m_key + '\n', m_key + "\r\n", digits, digits + '\n',
                                "\xEF\xBB\xBF" + digits.toUpper() + "\r\n", "0x" + digits}) {
                VERIFY_OK(desk.save("m.mindir", {edits::Rename{{}, "renamed"}}, "edited.mindir", content));
                QCOMPARE(desk.weights("edited.mindir", m_key), original);
            }
        }
    }

    // That release took any file of a fitting size for the key itself.
    void whatTheFirstReleaseEncryptedStillOpens()
    {
        for (const auto& [name, content] : {std::pair("gcm-hex-digits", "000102030405060708090a0b0c0d0e0f"),
                                            {"cbc-hex-digits", "000102030405060708090a0b0c0d0e0f"},
                                            {"sm4-line-break", "fifteen letters\n"}}) {
            const auto model = openModel(QString("tests/cases/keys/%1.mindir").arg(name), content);
            VERIFY_OK(model);
            QVERIFY(!(*model)->isDamaged());
        }
    }

    void aFileThatReadsTwoWaysIsNotUsedToEncrypt()
    {
        const SavingDesk desk;
        const auto newKey = [&](const QByteArray& content, KeyEncoding encoding, Cipher cipher = Cipher::AesGcm) {
            replaceFromOutside(desk.at("key"), content);
            const auto key = newKeyFromFile(desk.at("key"), cipher, encoding);
            return key ? *key : key.error().code.toUtf8();
        };
        const QByteArray digits = m_key.toHex();
        for (const QByteArray& content : {digits, QByteArray(digits + '\n')}) {
            QCOMPARE(newKey(content, KeyEncoding::Unstated), "key-ambiguous");
            QCOMPARE(newKey(content, KeyEncoding::Raw), digits);
            QCOMPARE(newKey(content, KeyEncoding::Hex), m_key);
            QCOMPARE(newKey(content, KeyEncoding::Unstated, Cipher::Sm4Cbc), m_key);
        }
        QCOMPARE(newKey(m_key + '\n', KeyEncoding::Unstated), m_key);
        QCOMPARE(newKey(digits + digits, KeyEncoding::Unstated), m_key + m_key);
        QCOMPARE(newKey("short", KeyEncoding::Unstated), "wrong-key");
    }
};

TOMO_TEST(KeyFileTest)

} // namespace tomo

#include "KeyFileTest.moc"
