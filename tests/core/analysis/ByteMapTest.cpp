#include "core/analysis/ByteMapSizes.h"
#include "core/analysis/ByteSearch.h"
#include "core/model/ModelBuilder.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace tomo {

class ByteMapTest : public QObject {
    Q_OBJECT

    static Region region(RegionKind kind, std::uint64_t offset, std::uint64_t size, std::vector<Region> children = {})
    {
        return {.name = keyOf(kind), .kind = kind, .offset = offset, .size = size, .children = std::move(children)};
    }
    static ModelFile fileOfSize(int size) { return {"file", Bytes(QByteArray(size, 'x'))}; }
    static QString outline(const ByteMap& map, const MappedRegion& parent)
    {
        QStringList parts;
        for (const MappedRegion& child : map.childrenOf(parent))
            parts.append(QString("%1 %2+%3").arg(keyOf(child.kind)).arg(child.offset).arg(child.size));
        return parts.join(", ");
    }
    static void verifySharesAddUp(const Model& model, std::uint32_t file, const ByteMap& map)
    {
        Progress progress;
        std::uint64_t total = 0;
        for (const SizeShare& share : sizeShares(model, file, map, progress))
            total += share.bytes;
        QCOMPARE(total, map.root().size);
    }

private slots:
    void gapsAreUnclaimedOnlyWhereChildrenShouldFill()
    {
        const ByteMap map({region(RegionKind::Partition, 50, 40, {region(RegionKind::Weight, 60, 10)}),
                           region(RegionKind::Graph, 10, 30, {region(RegionKind::Node, 20, 5)})},
                          fileOfSize(100));
        QCOMPARE(outline(map, map.root()),
                 "unclaimed 0+10, graph 10+30, unclaimed 40+10, partition 50+40, unclaimed 90+10");
        QCOMPARE(outline(map, map.childrenOf(map.root())[1]), "node 20+5");
        QCOMPARE(outline(map, *partitionsOf(map).front()), "unclaimed 50+10, weight 60+10, unclaimed 70+20");
        QCOMPARE(map.pathOf(map.ownerOf(22)), "graph › node");
        QCOMPARE(map.ownerOf(22, 10).kind, RegionKind::Graph);
    }

    void overlapsAndOverhangsAreFaultsButSharingIsNot()
    {
        const ByteMap map({region(RegionKind::Weight, 0, 10), region(RegionKind::Weight, 0, 10),
                           region(RegionKind::Task, 6, 10), region(RegionKind::Kernel, 16, UINT64_MAX)},
                          fileOfSize(20));
        const auto top = map.childrenOf(map.root());
        QVERIFY(top[1].isShared && !top[1].isFaulty());
        QCOMPARE(top[2].overlap(), 4U);
        QCOMPARE(top[3].size, 4U);
        QCOMPARE(top[3].declaredSize(), UINT64_MAX);
        QVERIFY(map.root().holdsFlaw);
    }

    void anyRegionsGiveEveryByteAnOwnerAndOneShare()
    {
        QRandomGenerator random(3);
        Model model;
        model.files = {fileOfSize(200)};
        const auto any = [&](std::vector<Region> children) {
            return region(random.bounded(2) ? RegionKind::Partition : RegionKind::Weight, random.bounded(220),
                          random.bounded(80), std::move(children));
        };
        for (int round = 0; round < 200; ++round) {
            const ByteMap map({any({any({}), any({any({})})}), any({}), any({any({})}), any({})}, model.files[0]);
            for (std::uint64_t offset = 0; offset < 200; ++offset) {
                const MappedRegion& owner = map.ownerOf(offset);
                QVERIFY(owner.depth > 0 && owner.offset <= offset && offset < owner.end());
            }
            verifySharesAddUp(model, 0, map);
        }
    }

    void duplicateAndUnusedWeightsAreSetApart()
    {
        const Bytes file(QByteArray("aaaabbbbaaaacc"));
        ModelBuilder model;
        model.files = {{"file", file}};
        const std::vector<std::pair<int, int>> places{{0, 4}, {4, 4}, {8, 4}, {12, 2}, {4, 4}};
        for (std::uint32_t index = 0; index < places.size(); ++index) {
            const auto [offset, size] = places[index];
            const TensorId tensor = model.add(TensorSpec());
            model.add(WeightSpec{.tensor = tensor, .data = file.share(file.mid(offset, size))});
            if (index != 3)
                model.add(NodeSpec{.inputs = {{tensor}}});
        }
        model.link();
        Progress progress;
        const auto shares =
            sizeShares(model, 0, ByteMap({region(RegionKind::Weight, 0, 14)}, model.files[0]), progress);
        QCOMPARE(shares.size(), 3U);
        QCOMPARE(shares[0].bytes, 8U);
        QVERIFY(shares[1].use == ByteUse::DuplicateWeights && shares[1].weights == std::vector{WeightId{2}});
        QVERIFY(shares[2].use == ByteUse::UnusedWeights && shares[2].weights == std::vector{WeightId{3}});
    }

    void soundModelsHaveNoFaultyRegion()
    {
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            for (std::uint32_t file = 0; file < model->files.size(); ++file) {
                const ByteMap& map = byteMapOf(*model, file);
                for (const MappedRegion& region : map.regions())
                    QVERIFY2(!region.isFaulty(),
                             qPrintable(each.name + ": " + map.pathOf(region) + ' ' + region.faultText()));
                verifySharesAddUp(*model, file, map);
            }
        }
    }

    void searchWrapsAndFindsAcrossItsWindows()
    {
        constexpr std::uint64_t second = (1 << 20) - 2;
        QByteArray bytes(3 << 20, '\0');
        bytes.replace(0, 4, "mark").replace(second, 4, "mark");
        Progress progress;
        const auto find = [&](const char* text, std::uint64_t from, bool backwards) {
            return findBytes(ByteView(bytes), text, from, backwards, progress);
        };
        QCOMPARE(find("mark", 0, false), 0U);
        QCOMPARE(find("mark", 1, false), second);
        QCOMPARE(find("mark", second + 1, false), 0U);
        QCOMPARE(find("mark", second, true), 0U);
        QCOMPARE(find("mark", 0, true), second);
        QVERIFY(!find("absent", 5, false) && !find("absent", 5, true));
    }
};

TOMO_TEST(ByteMapTest)

} // namespace tomo

#include "ByteMapTest.moc"
