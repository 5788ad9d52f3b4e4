#include "core/formats/protobuf/NestedSplices.h"
#include "core/formats/protobuf/Wire.h"
#include "tests/support/Test.h"

#include <random>

namespace tomo {

class NestedSplicesTest : public QObject {
    Q_OBJECT

    static QByteArray nested(QByteArray content, int depth)
    {
        for (int level = 0; level < depth; ++level)
            content = wire::integerField(1, -level) + wire::bytesField(2, content);
        return content;
    }

    static ByteView inner(ByteView message, int depth)
    {
        for (int level = 0; level < depth; ++level)
            message = wire::find(message, 2)->payload;
        return message;
    }

private slots:
    void aChangeGivesWhatEncodingAnewWould()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const int depth = static_cast<int>(random() % 5);
            const QByteArray before = wire::bytesField(3, QByteArray(random() % 300, 'a'));
            const QByteArray after = wire::bytesField(3, QByteArray(random() % 20000, 'b'));
            const Bytes file(nested(before, depth));
            const ByteView message = inner(file, depth);

            QCOMPARE(joined(*wire::changed(file, {{message, {Bytes(after)}}})), nested(after, depth));
            QCOMPARE(joined(*wire::changed(file, {{message.mid(message.size()), {Bytes(after)}, message}})),
                     nested(before + after, depth));
        }
    }

    void aCutFieldStopsTheWalkAndKeepsItsStart()
    {
        const QByteArray message = wire::integerField(1, 5) + wire::bytesField(2, "abcdef").chopped(2);
        wire::Reader fields{ByteView(message)};
        QVERIFY(fields.next());
        QVERIFY(!fields.next());
        QVERIFY(fields.failed());
        QCOMPARE(fields.cutField()->text(), "abcd");
    }
};

TOMO_TEST(NestedSplicesTest)

} // namespace tomo

#include "NestedSplicesTest.moc"
