#include "core/formats/protobuf/Wire.h"
#include "core/formats/protobuf/RecentlyDecoded.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace tomo {

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void onePassFindsWhatSeveralDo()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            QByteArray message;
            for (int count = random.bounded(6); count > 0; --count)
                message += wire::integerField(random.bounded(1U, 5U), random.bounded(1, 1000));
            message.chop(random.bounded(2));
            const auto found = wire::findEach(ByteView(message), 3U, 1U, 3U);
            for (const auto& [place, number] : {std::pair(0, 3U), {1, 1U}, {2, 3U}})
                QCOMPARE(found[place].value, wire::find(ByteView(message), number).value_or(wire::Field()).value);
        }
    }

    void aMessageIsDecodedAgainOnlyOnceItIsForgotten()
    {
        QByteArrayList messages{QByteArray()};
        for (int index = 0; index < 1000; ++index)
            messages << QByteArray::number(index % 500);
        wire::RecentlyDecoded<QByteArray> recents;
        for (const QByteArray& message : std::as_const(messages)) {
            QCOMPARE(recents.of(ByteView(message), [&](QByteArray& value) { value = message + '!'; }), message + '!');
            QCOMPARE(recents.of(ByteView(message), [](QByteArray& value) { value = "again"; }), message + '!');
        }
    }
};

TOMO_TEST(WireTest)

} // namespace tomo

#include "WireTest.moc"
