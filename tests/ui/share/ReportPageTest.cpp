#include "tests/support/Fixtures.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"
#include "ui/share/ReportExport.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QWidget>

namespace tomo {

class ReportPageTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    QString pageOf(const ModelPtr& model)
    {
        Workspace workspace(model);
        QWidget owner;
        const QString path = m_folder.filePath("report.html");
        exportReportPage(workspace, path, owner);
        return waitForJobs(owner) ? path : QString();
    }

    QString browse(const QString& page, const QString& action)
    {
        QProcess browser;
        browser.start("chromium",
                      {"--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                       "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + m_folder.filePath("profile"),
                       "--window-size=1200,3000", action, page});
        browser.waitForFinished(-1);
        return QString::fromUtf8(browser.readAllStandardOutput());
    }

private slots:
    void aBrowserShowsEverySectionAndThePictures()
    {
        const QString page = pageOf(fixture("sample.om").read());
        const QString document = browse(page, "--dump-dom");
        for (const char* text :
             {">Summary</h2>", ">Problems</h2>", ">Advice</h2>", ">Graph</h2>", ">Memory plan</h2>", "NV12 to RGB"})
            QVERIFY2(document.contains(text), text);

        const QString picture = m_folder.filePath("page.png");
        browse(page, "--screenshot=" + picture);
        // Only the drawings have large areas of colour.
        const QImage shown(picture);
        int coloured = 0;
        for (int y = 0; y < shown.height(); y += 4) {
            for (int x = 0; x < shown.width(); x += 4)
                coloured += shown.pixelColor(x, y).hsvSaturation() > 100;
        }
        QVERIFY2(coloured > 500, qPrintable(QString::number(coloured)));
    }

    void textFromTheModelStaysText()
    {
        const QString markup = "\"></td><marquee onstart=alert(1)><script>document.title=1</script>";
        Sketch sketch;
        sketch.model.name = markup;
        sketch.model.source.name = markup;
        sketch.apply(markup, markup, {sketch.input(markup, {4})}, {4});
        const QString document = browse(pageOf(sketch.finish()), "--dump-dom");
        QVERIFY(document.count("&lt;marquee") >= 4);
        QVERIFY(!document.contains("<marquee") && !document.contains("<script"));
    }
};

TOMO_TEST(ReportPageTest)

} // namespace tomo

#include "ReportPageTest.moc"
