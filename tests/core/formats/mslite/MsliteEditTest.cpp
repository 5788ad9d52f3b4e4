#include "core/formats/flatbuffer/Write.h"
#include "core/formats/mslite/MsliteFile.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

namespace tomo {

using testing::attributeOf;
using testing::edited;
using testing::whyNot;

class MsliteEditTest : public QObject {
    Q_OBJECT

    /// The fixture with its filter listed twice.
    static ModelPtr withTiedWeights(const QString& name)
    {
        Fixture tied = fixture(name);
        QByteArray& content = tied.files[name];
        const ByteView list = flat::Table::root(ByteView(content)).vector(mslite::RootSlot::Tensors, 4);
        const std::uint64_t third = ByteView(content).offsetOf(list) + 8;
        const std::uint32_t toFilter = *list.read<std::uint32_t>(4) - 4;
        qToLittleEndian(toFilter, content.data() + third);
        return tied.read();
    }

private slots:
    void namesChangeAndNothingElse()
    {
        for (const Fixture& each : msliteFixtures()) {
            const ModelPtr model = each.read();
            for (const Item& item : std::vector<Item>{NodeId{1}, TensorId{2}, WeightId{0}, GraphId{0}}) {
                const edits::Rename rename{item, "名字"};
                if (model->variant == u"MSL0" && !std::holds_alternative<NodeId>(item)
                    && !std::holds_alternative<GraphId>(item)) {
                    QVERIFY(whyNot(model, rename).contains("no name"));
                    continue;
                }
                const ModelPtr after = edited(model, rename);
                QCOMPARE(after->nameOf(item), rename.name);
                QCOMPARE(after->variant, model->variant);
                QCOMPARE(after->weights[0].data().copy(), model->weights[0].data().copy());
                QVERIFY(Value(after->attributes(NodeId{0})) == Value(model->attributes(NodeId{0})));
                QCOMPARE(testing::flawedRegions(*after), QStringList());
            }
            QCOMPARE(edited(model, edits::Rename{{}, "other"})->name, "other");
            QVERIFY(whyNot(model, edits::Rename{NodeId{1}, "conv"}).contains("taken"));
        }
    }

    void optionsChange()
    {
        const ModelPtr model = fixture("msl2.ms").read();
        for (const Attribute& each :
             Attributes{{"stride", Value::List{2, 2}}, {"activation_type", "RELU6"}, {"group", 2}, {"deviceType", 1}}) {
            const ModelPtr after = edited(model, edits::SetAttribute{NodeId{0}, each.name, each.value});
            QVERIFY(attributeOf(*after, NodeId{0}, each.name) == each.value);
            QVERIFY(attributeOf(*after, NodeId{0}, u"kernel_size") == Value(Value::List{1, 1}));
            const ModelPtr removed = edited(after, edits::SetAttribute{NodeId{0}, each.name, std::nullopt});
            QVERIFY(Value(removed->attributes(NodeId{0})) == Value(model->attributes(NodeId{0})));
        }
        QVERIFY(whyNot(model, edits::SetAttribute{NodeId{0}, "strides", 1}).contains("kernel_size"));
        QVERIFY(whyNot(model, edits::SetAttribute{NodeId{0}, "inputIndex", Value::List{9}}).contains("no option"));
        QVERIFY(whyNot(model, edits::SetAttribute{NodeId{0}, "group", "two"}).contains("does not fit"));
        QVERIFY(whyNot(model, edits::SetAttribute{NodeId{2}, "sub_graph_index", 2}).contains("subgraph"));
    }

    void nestedOptionsChange()
    {
        const mslite::MsliteFile file({}, 2);
        flat::Draft root;
        const auto tag = static_cast<std::uint8_t>(*file.schema().enumeration("PrimitiveType").valueOf("PadFusion"));
        root.tables(mslite::RootSlot::Nodes)
            .emplace_back()
            .table(mslite::NodeSlot::Primitive)
            .setScalar(0, tag)
            .table(1);
        const ModelPtr model = fixtureOf("m.ms", flat::writeNew(root, "MSL2")).read();
        const Value row = Attributes{{"data", Value::List{1, 2}}};
        const Value paddings = Attributes{{"data", Value::List{row, row}}};
        const ModelPtr after = edited(model, edits::SetAttribute{NodeId{0}, "paddings", paddings});
        QVERIFY(attributeOf(*after, NodeId{0}, u"paddings") == paddings);
    }

    void aWeightChangesAlone()
    {
        const edits::SetWeight change{WeightId{0}, Bytes(QByteArray("x")), 3};
        for (const char* name : {"msl2.ms", "external.ms"}) {
            const ModelPtr tied = withTiedWeights(name);
            QVERIFY(tied->weights[0].data().data() == tied->weights[1].data().data());
            for (const ModelPtr& model : {fixture(name).read(), tied}) {
                const ModelPtr after = edited(model, change);
                QCOMPARE(after->weights[0].data().copy(), model->weights[0].data().copy().replace(3, 1, "x"));
            }
            const ModelPtr after = edited(tied, change);
            QCOMPARE(after->weights[1].data().copy(), tied->weights[1].data().copy());
        }
    }

    void anEarlyFileKeepsWhatIsNotUnderstood()
    {
        QByteArray content = fixture("msl1.ms").files.at("msl1.ms");
        content.insert(8, "12345678");
        qToLittleEndian(qFromLittleEndian<quint32>(content.data()) + 8, content.data());
        QVERIFY(whyNot(fixtureOf("m.ms", content).read(), edits::Rename{NodeId{0}, "other"}).contains("would lose"));
    }
};

TOMO_TEST(MsliteEditTest)

} // namespace tomo

#include "MsliteEditTest.moc"
