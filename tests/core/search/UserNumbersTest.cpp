#include "core/analysis/numbers/UserNumbers.h"
#include "core/items/ReportTable.h"
#include "core/model/ModelBuilder.h"
#include "core/reports/SearchReports.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>
#include <QStringEncoder>

namespace tomo {

class UserNumbersTest : public QObject {
    Q_OBJECT

    const ModelPtr m_model = [] {
        ModelBuilder model;
        for (const NodeSpec& node : {NodeSpec{"a;b"}, {"卷积"}, {.name = "fused", .origins = {"conv", "bn"}}})
            model.add(node);
        return std::make_shared<const Model>(model.finish());
    }();

private slots:
    void sheetsAsTheyAreSavedGiveTheSameNumbers_data()
    {
        QTest::addColumn<QByteArray>("csv");
        const QByteArray clean = "node,time\na;b,1.5\n卷积,1200.25\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(clean).replace("\n", "\r");
        QTest::newRow("UTF-16 with tabs") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean).replace(',', '\t')));
        QTest::newRow("semicolons") << QByteArray("node;time\n\"a;b\";1,5\n卷积;1.200,25\n");
        QTest::newRow("quoted commas") << QByteArray("node,time\na;b,\"1,5\"\n卷积,\"1 200,25\"");
        QTest::newRow("title rows") << "sep=,\nProfile of run 7,\n,\n\n" + clean + ",\n";
        QTest::newRow("units, wide digits") << QByteArray("node,time\n-,ms\na;b,１．５\n卷积,1200.25\n");
        QTest::newRow("other columns") << QByteArray("core, time ,node\nAI, 1.5 , a;b\nAI, \"1,200.25\", 卷积 \n");
    }
    void sheetsAsTheyAreSavedGiveTheSameNumbers()
    {
        QFETCH(QByteArray, csv);
        const auto numbers = parseUserNumbers(csv, *m_model);
        VERIFY_OK(numbers);
        QCOMPARE(numbers->columns.size(), 1U);
        QCOMPARE(numbers->columns[0].title, "time");
        QCOMPARE(numbers->columns[0].values[0], 1.5);
        QCOMPARE(numbers->columns[0].values[1], 1200.25);
        QVERIFY(std::isnan(numbers->columns[0].values[2]));
        QVERIFY(numbers->unmatched.empty());
    }

    void originsAddUpAndUnmatchedRowsAreReported()
    {
        const auto numbers = parseUserNumbers("op,us\ngone,9\nconv,2\nbn,3\n卷积,n/a\n", *m_model);
        VERIFY_OK(numbers);
        QCOMPARE(numbers->columns[0].values[2], 5.0);
        QCOMPARE(numbers->unmatched.size(), 1U);
        QCOMPARE(numbers->unmatched[0].line, 2);
        QCOMPARE(
            numbers->notes,
            QStringList({"Line 5: \"n/a\" is not a number.", "Nodes that stand for several names: 1 (us: the sum)."}));

        ReportTable table;
        const QAbstractItemModelTester tester(&table);
        table.present(numbersReport(m_model, std::make_shared<UserNumbers>(*numbers)));
        table.sort(firstNumberColumn, Qt::DescendingOrder);
        QCOMPARE(table.index(0, 0).data(), "fused");
        QCOMPARE(table.index(1, 2).data(), "unknown");
    }

    void manyRowsOfOneNameReachAllItsNodes()
    {
        constexpr int count = 10'000;
        ModelBuilder builder;
        for (int node = 0; node < count; ++node)
            builder.add(NodeSpec{"same"});
        const auto numbers = parseUserNumbers(QByteArray("same,2\n").repeated(count), builder.finish());
        VERIFY_OK(numbers);
        QCOMPARE(std::ranges::count(numbers->columns[0].values, 2.0), count);
    }

    void onlyWhatAddsIsAdded()
    {
        const auto numbers = parseUserNumbers("op,duration,cosine,error,mac_ratio\nconv,90,0.62,1,0.5\nconv,2,0.62,1,0."
                                              "5\nconv,2,0.62,1,0.5\nbn,3,0.9,4,0.7\n",
                                              *m_model);
        VERIFY_OK(numbers);
        std::vector<double> fused;
        for (const Colouring& column : numbers->columns)
            fused.push_back(column.values[2]);
        QCOMPARE(fused, std::vector<double>({5, 0.62, 4, 0.7}));
    }

    void whatIsAmbiguousNamesTheCause()
    {
        const auto cause = [&](const QByteArray& csv) {
            const auto numbers = parseUserNumbers(csv, *m_model);
            return numbers ? QString() : numbers.error().message;
        };
        QVERIFY(cause("n,t\nconv,\"1,234\"\n").contains("thousands separator"));
        QVERIFY(cause("n;t\nconv;1,5\nbn;2.5\n").contains("mixed"));
        QVERIFY(cause("n,t\nconv,1,5\n").contains("more cells than the heading"));
        QVERIFY(cause("n,t\n\"conv,1\n").contains("never closed"));
        QVERIFY(cause("n,t\nother,1\n").contains("name of a node"));
        QVERIFY(cause("").contains("empty"));
    }
};

TOMO_TEST(UserNumbersTest)

} // namespace tomo

#include "UserNumbersTest.moc"
