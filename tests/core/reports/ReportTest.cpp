#include "core/items/ReportTable.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/Json.h"
#include "tests/support/Test.h"

#include <QTranslator>
#include <cmath>

namespace tomo {

class ReportTest : public QObject {
    Q_OBJECT

    struct Entry {
        QString name;
        Value number;
    };

    static Report entries(std::vector<Entry> rows)
    {
        ReportBuilder table(std::move(rows));
        table.words("name", Heading::tr("Name"), &Entry::name);
        return table.column("n", Heading::verbatim("n"), Column::Count, &Entry::number).take();
    }
    static QByteArray as(Medium medium, const Report& report)
    {
        Listing listing;
        listing.addRows("rows", report);
        return written(listing, medium);
    }

private slots:
    void jsonIsStrictExactAndInOrder()
    {
        const Attributes map{
            {"z", Value::List{std::nan(""), -HUGE_VAL, 0.1F, Value::List{}}}, {"a\"\n", UINT64_MAX}, {"名", Value()}};
        QCOMPARE(toJson(map),
                 "{\"z\": [\"nan\", \"-inf\", 0.1, []], \"a\\\"\\u000a\": 18446744073709551615, \"名\": null}");
    }

    void typedJsonKeepsIntegersApartFromReals()
    {
        QVERIFY(*fromJson("[9007199254740993, 0.5, \"x\"]") == Value(Value::List{9007199254740993, 0.5, "x"}));
        QVERIFY(!fromJson("SAME"));
        QVERIFY(!fromJson("1, 2"));
    }

    void namesStayTextInSheetsAndTerminals()
    {
        const Report report = entries({{"=cmd()", -1}, {"a,\"b\"\x1b", Value()}});
        QCOMPARE(as(Medium::Csv, report), "Name,n\n'=cmd(),-1\n\"a,\"\"b\"\"\x1b\",\n");
        QCOMPARE(as(Medium::Text, report), "Name        n\n=cmd()     -1\na,\"b\"\\x1b   ?\n");
    }

    void oneDefinitionServesEveryMedium()
    {
        struct Sum {
            std::uint64_t known;
            bool isWhole;
            std::optional<std::uint64_t> exact() const { return isWhole ? std::optional(known) : std::nullopt; }
        };
        ReportBuilder table(std::vector<Sum>{{5, true}, {7, false}, {0, false}});
        table.sum("macs", Heading::tr("MACs"), Column::Count, std::identity()).flag("whole", &Sum::isWhole);
        const Report report = table.take();
        QCOMPARE(as(Medium::Json, report),
                 "{\"rows\": [{\"macs\": 5, \"whole\": true}, {\"macs\": null, \"macs_at_least\": 7}, "
                 "{\"macs\": null, \"macs_at_least\": 0}]}\n");
        QCOMPARE(as(Medium::Text, report), "MACs\n   5\n ≥ 7\n   ?\n");
        ReportTable window;
        window.present(report);
        window.sort(0, Qt::DescendingOrder);
        QCOMPARE(window.columnCount(), 1);
        QCOMPARE(window.index(2, 0).data(), "unknown");
        QCOMPARE(written(window.listing(), Medium::Csv), "MACs\n≥ 7\n5\n\n");
    }

    void csvHeadingsStayEnglish()
    {
        struct Shouting : QTranslator {
            QString translate(const char*, const char* text, const char*, int) const override
            {
                return QString(text).toUpper();
            }
            bool isEmpty() const override { return false; }
        } translator;
        QCoreApplication::installTranslator(&translator);
        const Report report = entries({{"a", 1}});
        QCOMPARE(as(Medium::Text, report), "NAME  n\na     1\n");
        QCOMPARE(as(Medium::Csv, report), "Name,n\na,1\n");
    }

    void outputStartsBeforeTheLastRowIsComputed()
    {
        constexpr std::uint32_t count = 50'000;
        std::uint32_t reached = 0;
        ReportBuilder table(positions(count));
        table.column("n", Heading::verbatim("n"), Column::Count, [&](std::uint32_t row) { return reached = row; });
        Listing listing;
        listing.addRows("rows", table.take());
        for (const Medium medium : {Medium::Json, Medium::Csv}) {
            std::vector<std::uint32_t> reachedAtPiece;
            write(listing, medium, [&](QByteArrayView) { reachedAtPiece.push_back(reached); });
            QCOMPARE_LT(reachedAtPiece.front(), count / 2);
        }
        const QByteArrayList lines = written(listing, Medium::Text).split('\n');
        QCOMPARE(lines.size(), count + 2);
        QCOMPARE(lines[1], "    0");
        QCOMPARE(lines[count], "49999");
    }
};

TOMO_TEST(ReportTest)

} // namespace tomo

#include "ReportTest.moc"
