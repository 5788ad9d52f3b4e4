#include "core/analysis/Search.h"
#include "core/model/ModelBuilder.h"
#include "tests/support/Test.h"

namespace tomo {

class SearchTest : public QObject {
    Q_OBJECT

    ModelBuilder m_model;

    void addNode(const QString& name, const QString& type, ElementType element, const Shape& shape,
                 const QStringList& origins = {})
    {
        const TensorId result = m_model.add(TensorSpec{.name = name, .type = {.element = element, .shape = shape}});
        m_model.graphs.resize(1);
        m_model.graphs[0].nodes.push_back(m_model.add(
            NodeSpec{.name = name, .type = type, .graph = GraphId{0}, .outputs = {{result}}, .origins = origins}));
    }

private slots:
    void initTestCase()
    {
        addNode("block1/conv_b", "Conv2D", ElementType::Int8, {1, 32, 40, 40}, {"conv", "bn2"});
        addNode("conv", "Conv2D", ElementType::UInt8, {1, 132, 4, 4});
        addNode("[ValueNode]12:0", "Relu", ElementType::Float32, {1, -1});
        addNode("名字 one", "Softmax", ElementType::Float16, {1, 10});
        m_model.link();
    }

    void aQueryFindsItsNodes_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QList<int>>("nodes");
        const std::pair<const char*, QList<int>> rows[] = {
            {"conv", {1, 0}},         {"RELU", {2}},         {"type:Conv2D dtype:int8 origin:bn2", {0}},
            {"dtype:int8", {0}},      {"dtype:f16", {3}},    {"type:conv -origin:bn2", {1}},
            {"32x40", {0}},           {"shape:32", {0}},     {"shape:[1,-1]", {2}},
            {"[ValueNode]12:0", {2}}, {"^block\\d/", {0}},   {"type:/relu|softmax/", {2, 3}},
            {"\"名字 one\"", {3}},    {"bytes>=50KiB", {0}}, {"bytes<1k", {3}},
            {"macs<1", {2, 3}},       {"conv(", {}},
        };
        for (const auto& [query, nodes] : rows)
            QTest::newRow(query) << query << nodes;
    }
    void aQueryFindsItsNodes()
    {
        QFETCH(QString, query);
        QFETCH(QList<int>, nodes);
        Progress progress;
        const auto hits = search(m_model, query, progress);
        VERIFY_OK(hits);
        QList<int> found;
        for (const Item& item : hits->items)
            found.append(static_cast<int>(std::get<NodeId>(item)));
        QCOMPARE(found, nodes);
    }

    void aBadQueryNamesItsFault()
    {
        Progress progress;
        QVERIFY(search(m_model, "macs>lots", progress).error().message.contains("LOTS", Qt::CaseInsensitive));
        QVERIFY(search(m_model, "/conv(/", progress).error().message.contains("regular expression"));
        QVERIFY(search(m_model, "type>3", progress).error().message.contains("compared"));
    }
};

TOMO_TEST(SearchTest)

} // namespace tomo

#include "SearchTest.moc"
