#include "core/export/Json.h"
#include "core/export/Table.h"
#include "tests/support/Test.h"

#include <cmath>

namespace tomo {

class ReportTest : public QObject {
    Q_OBJECT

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
        const Table table{{"name", "n"}, {{"=cmd()", -1}, {"a,\"b\"\x1b", Value()}}};
        QCOMPARE(toCsv(table), "name,n\n'=cmd(),-1\n\"a,\"\"b\"\"\x1b\",\n");
        QCOMPARE(toText(table), "name        n\n=cmd()     -1\na,\"b\"\\x1b   ?\n");
    }
};

TOMO_TEST(ReportTest)

} // namespace tomo

#include "ReportTest.moc"
