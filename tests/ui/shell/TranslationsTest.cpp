#include "tests/support/Test.h"
#include "ui/shell/Language.h"
#include "ui/shell/MainWindow.h"

#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tomo {

class TranslationsTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersOf(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?\d)");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found.insert(match.captured());
        return found;
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("Chinese") << "zh_CN" << "文件(&F)";
        QTest::newRow("Korean") << "ko" << "파일(&F)";
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void everyStringOfTheSourcesIsTranslated_data() { addLanguages(); }
    void everyStringOfTheSourcesIsTranslated()
    {
        QFETCH(const QString, language);
        const QTemporaryDir folder;
        QFile catalogue(folder.filePath("updated.ts"));
        QVERIFY(QFile::copy("translations/tomograph_" + language + ".ts", catalogue.fileName()));
        QProcess update;
        update.start("translations/update", {catalogue.fileName()});
        QVERIFY(update.waitForFinished(-1) && update.exitCode() == 0 && catalogue.open(QIODevice::ReadOnly));

        QStringList faulty;
        QString source;
        for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"name") {
                // lupdate can lose the namespace, and the program then finds no translation.
                if (const QString context = xml.readElementText(); !context.startsWith("tomo::"))
                    faulty.append("Write tomo::" + context + "::tr where translations/update warns.");
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const bool isUnfinished = xml.attributes().hasAttribute("type");
                const QString text = xml.readElementText();
                if (isUnfinished || text.isEmpty() || placeholdersOf(text) != placeholdersOf(source))
                    faulty.append(source);
            }
            QVERIFY(!xml.hasError());
        }
        QVERIFY(!source.isEmpty());
        QCOMPARE(faulty.join('\n'), QString());
    }

    void theWindowAndTheCoreSpeakIt_data() { addLanguages(); }
    void theWindowAndTheCoreSpeakIt()
    {
        QFETCH(const QString, language);
        const QString english = cancelled().value().message;
        useLanguage(language);
        const MainWindow window;
        QTEST(window.menuBar()->actions().first()->text(), "fileMenu");
        QVERIFY(cancelled().value().message != english);
    }
};

TOMO_TEST(TranslationsTest)

} // namespace tomo

#include "TranslationsTest.moc"
