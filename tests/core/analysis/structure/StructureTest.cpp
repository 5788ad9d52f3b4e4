#include "core/analysis/structure/Structure.h"
#include "core/analysis/structure/Folding.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Network.h"
#include "tests/support/Test.h"

#include <random>

namespace tomo {
namespace {

QStringList unitNames(const Structure& structure)
{
    QStringList names;
    for (const Flow::Unit& unit : structure.flow().units)
        names.append(structure.model()->nameOf(unit.item()));
    return names;
}

QStringList childTitles(const Groups& groups, std::uint32_t parent)
{
    QStringList titles;
    for (std::uint32_t child = 0; child < groups[parent].childCount; ++child)
        titles.append(titleOf(groups, groups[parent].firstChild + child));
    return titles;
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void plumbingAndLayoutOperatorsAreLookedThrough()
    {
        Network network;
        const TensorId load = network.add("Load", {network.input("x")}, "load");
        network.changeProducer(load, [](NodeSpec& node) { node.role = NodeRole::Forward; });
        network.add("Relu", {network.add("Cast", {load, network.literal("f16")}, "cast")}, "relu");
        const ModelPtr model = network.finish();

        QCOMPARE(unitNames({model, GraphId{0}}), (QStringList{"x", "cast", "relu"}));
        QCOMPARE(unitNames({model, GraphId{0}, {.showsPlumbing = true}}), (QStringList{"x", "load", "cast", "relu"}));
        const Structure bare(model, GraphId{0}, {.showsLayoutOperators = false});
        QCOMPARE(unitNames(bare), (QStringList{"x", "relu"}));
        QCOMPARE(bare.flow().links.size(), 1);
        QCOMPARE(bare.flow().unitOf(*model, NodeId{0}), 1);
    }

    void aMaskIsSharedAndASkipIsNot()
    {
        const Structure structure(Network::ofBlocks(20, false).finish(), GraphId{0});
        for (const Flow::Link& link : structure.flow().links)
            QCOMPARE(link.isShared, structure.model()->nameOf(link.tensor) == "mask");
    }

    void scopesBecomeGroups()
    {
        const Structure structure(Network::ofBlocks(2, true).finish(), GraphId{0});
        QCOMPARE(childTitles(structure.groups(), 0), (QStringList{"model/block0", "model/block1"}));
        QCOMPARE(childTitles(structure.groups(), 1), QStringList{"mix"});
        QCOMPARE(structure.summary(1, {})->total.nodes, 6);
        QCOMPARE(structure.summary(1, {})->total.outputBytes.known, 6 * 32);
    }

    void aSeriesIsFoundWithoutNames()
    {
        const Structure structure(Network::ofBlocks(100, false).finish(), GraphId{0});
        const Groups& groups = structure.groups();
        QCOMPARE(groups[0].childCount, 1);
        QCOMPARE(groups[1].kind, Group::Kind::Series);
        QCOMPARE(groups[1].childCount, 100);
        QVERIFY(structure.summary(1, {})->instanceDifferences.instances.empty());
        QCOMPARE(Folding::overview(groups).folds[1], Fold::Open);
    }

    void cachesFoldWithTheirLayers()
    {
        Network network;
        TensorId x = network.input("x");
        for (int layer = 0; layer < 20; ++layer) {
            const TensorId cache =
                network.add("Concat", {network.input(QString::number(layer)), network.add("MatMul", {x})});
            network.output(cache);
            x = network.add("Relu", {network.add("Add", {x, cache})});
        }
        network.output(x);
        const Structure structure(network.finish(), GraphId{0});
        QCOMPARE(structure.groups()[1].childCount, 20);
        QCOMPARE(structure.summary(1, {})->inputs, 20);
        QCOMPARE(structure.summary(1, {})->outputs, 20);
        QVERIFY(structure.summary(1, {})->instanceDifferences.instances.empty());
    }

    void parallelBranchesFold()
    {
        Network network;
        const TensorId x = network.input("x");
        std::vector<TensorId> heads(34);
        for (TensorId& head : heads)
            head =
                network.add("Softmax", {network.add("MatMul", {network.add("Gemm", {x}), network.add("Gemm", {x})})});
        network.output(network.add("Concat", heads));
        const Structure structure(network.finish(), GraphId{0});
        QCOMPARE(structure.groups()[1].kind, Group::Kind::Parallel);
        QCOMPARE(structure.groups()[1].childCount, 34);
    }

    void theOddInstanceIsPointedOut_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<int>("odd");
        for (const char* word : {"Sigmoid", "1×9", "i8", "axis", "wired"}) {
            for (const int odd : {0, 3, 25, 29})
                QTest::addRow("%s in %d", word, odd) << QString(word) << odd;
        }
    }

    void theOddInstanceIsPointedOut()
    {
        QFETCH(const QString, word);
        QFETCH(const int, odd);
        Network network = Network::ofBlocks(30, false);
        for (int block = 0; block < 30; ++block) {
            network.setAttribute(NodeId(6 * block + 4), "axis", word == "axis" && block == odd ? 1 : -1);
            network.setAttribute(NodeId(6 * block + 4), "address", block);
        }
        const TensorId shares = network.model.nodes[6 * odd + 4].outputs()[0].tensor;
        network.changeProducer(shares,
                               [&](NodeSpec& softmax) { softmax.type = word == "Sigmoid" ? word : softmax.type; });
        network.model.setType(shares,
                              {.element = word == "i8" ? ElementType::Int8 : ElementType::Float32,
                               .shape = Shape{1, word == "1×9" ? 9 : 8}});
        if (word == "wired")
            network.model.setInput(NodeId(6 * odd + 3), 1, network.model.nodes[6 * odd].outputs()[0].tensor);

        const Structure structure(network.finish(), GraphId{0});
        QCOMPARE(structure.groups()[1].childCount, 30);
        const InstanceDifferences instanceDifferences = structure.summary(1, {})->instanceDifferences;
        QCOMPARE(instanceDifferences.instances, std::vector<std::uint32_t>{static_cast<std::uint32_t>(odd)});
        QVERIFY2(instanceDifferences.differences[0].text.contains(word),
                 qPrintable(instanceDifferences.differences[0].text));
    }

    void focusKeepsWhatWasAskedFor()
    {
        Network network;
        const TensorId a = network.add("Relu", {network.input("x")}, "a");
        const TensorId c = network.add("Relu", {network.add("Relu", {a}, "b")}, "c");
        network.add("Relu", {a}, "side");
        network.add("Relu", {c}, "d");
        const auto kept = [model = network.finish()](const Focus& focus) {
            QStringList names = unitNames({model, GraphId{0}, {}, focus});
            names.sort();
            return names.join(' ');
        };
        QCOMPARE(kept({Focus::Kind::Neighbourhood, {NodeId{1}}, 1}), "a b c");
        QCOMPARE(kept({Focus::Kind::Upstream, {NodeId{1}}}), "a b x");
        QCOMPARE(kept({Focus::Kind::Downstream, {NodeId{1}}}), "b c d");
        QCOMPARE(kept({Focus::Kind::Between, {NodeId{2}, NodeId{0}}}), "a b c");
    }

    void groupsNestAndEdgesRunForward()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 60; ++round) {
            Network network;
            std::vector<TensorId> values{network.input("x")};
            for (auto count = random() % 400; count > 0; --count) {
                const auto pick = [&] {
                    return values[values.size() - 1 - random() % std::min<std::size_t>(values.size(), 1 + round % 6)];
                };
                const QString name = round % 2 ? QString("s%1/t%2/op").arg(count / 40).arg(random() % 2) : QString();
                values.push_back(network.add(QString::number(random() % (1 + round % 5)), {pick(), pick()}, name));
            }
            const Structure structure(network.finish(), GraphId{0});
            QCOMPARE(structure.flow().units.size(), values.size());
            for (const Flow::Link& link : structure.flow().links)
                QVERIFY(link.from < link.to);
            const Groups& groups = structure.groups();
            for (const Group& group : groups) {
                std::uint32_t free = group.begin;
                for (const Group& child : std::span(groups).subspan(group.firstChild, group.childCount)) {
                    QVERIFY(free <= child.begin && child.begin < child.end && child.end <= group.end);
                    free = child.end;
                }
            }
        }
    }

    void theLayersOfARealLanguageModelFold()
    {
        if (corpusFolder().isEmpty())
            QSKIP("There is no corpus.");
        const auto model = openModel(corpusFolder() + "/circle/prefill.q4.circle");
        VERIFY_OK(model);
        const Structure structure(*model, GraphId{0});
        QVERIFY(std::ranges::any_of(structure.groups(), [&](const Group& group) {
            return group.kind == Group::Kind::Series && group.size() > structure.flow().units.size() * 2 / 3;
        }));
    }
};

TOMO_TEST(StructureTest)

} // namespace tomo

#include "StructureTest.moc"
