#include "ui/partitions/PartitionsView.h"
#include "core/items/ReportTree.h"
#include "core/reports/RegionReports.h"
#include "tests/core/edit/Editing.h"
#include "tests/ui/editing/DialogScript.h"
#include "ui/partitions/FileMap.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QTreeView>

namespace tomo {

class PartitionsViewTest : public QObject {
    Q_OBJECT

    struct Shown {
        explicit Shown(const ModelPtr& model)
            : workspace(model)
            , view(workspace)
        {
            QVERIFY(showSmall(view) && waitForJobs(view));
        }

        Workspace workspace;
        PartitionsView view;
        FileMap& map = *view.findChild<FileMap*>();
        QTreeView& tree = *view.findChild<QTreeView*>();
    };

private slots:
    void theTableIsAWellBehavedModel()
    {
        ReportTree table;
        const QAbstractItemModelTester tester(&table);
        table.present(regionsReport(sharedByteMapOf(fixture("sample.om").read(), 0)));
        QCOMPARE(table.index(0, 2).data().toString(), "256");
        table.present({});
        QCOMPARE(table.rowCount(), 0);
    }

    void aWeightGoesByItsTitle()
    {
        const ModelPtr model = fixture("sample.om").read();
        const ByteMap& map = byteMapOf(*model, 0);
        const auto region = std::ranges::find(map.regions(), RegionKind::Weight, &MappedRegion::kind);
        QVERIFY(region != map.regions().end());
        QVERIFY2(map.titleOf(*region).endsWith(".filter"), qPrintable(map.titleOf(*region)));
        QCOMPARE(QString(region->name()), model->nameOf(region->item()));
    }

    void aHeaderStaysClickableBesideAGigabyteOfSmallRegions()
    {
        constexpr std::uint64_t size = 1 << 30;
        Region weights{.kind = RegionKind::Partition, .offset = 256, .size = size - 256};
        for (std::uint64_t offset = 256; offset < size; offset += 1 << 15)
            weights.children.push_back({.kind = RegionKind::Weight,
                                        .offset = offset,
                                        .size = std::min<std::uint64_t>(1 << 15, size - offset)});
        weights.children[20000].declaredSize = 1;
        // Neither the map nor its layout reads a byte that is claimed.
        const ByteMap map({{.kind = RegionKind::Header, .size = 256}, weights},
                          {"file", Bytes({}, ByteView("", size))});
        const auto cells = layOutMap(map, {0, size, 0, 1000});
        QVERIFY(cells[0].span.width() >= 8 && cells[1].span.width() > 980);
        QVERIFY(cells.size() < 500);
        QCOMPARE(std::ranges::count_if(cells, [](const MapCell& cell) { return cell.region->isFaulty(); }), 1);
        std::size_t count = 0;
        for (const MapCell& cell : cells)
            count += cell.count;
        QCOMPARE(count, map.regions().size() - 1);
    }

    void mapTableAndSelectionFollowEachOther()
    {
        Shown shown(fixture("sample.om").read());
        const MapCell header = shown.map.cells().front();
        QTest::mouseClick(&shown.map, Qt::LeftButton, {}, shown.map.rectOf(header).center().toPoint());
        QVERIFY(shown.workspace.selection().current() == Item(ByteRange{0, 0, 256}));
        QCOMPARE(shown.tree.currentIndex().row(), 0);
        QTest::keyClick(&shown.map, Qt::Key_Right);
        QCOMPARE(shown.tree.currentIndex().row(), 1);
        QTest::keyClick(&shown.tree, Qt::Key_Up);
        QCOMPARE(shown.map.current(), header.region);

        const WeightId weight = weightChange(*shown.workspace.model(), 0).weight;
        shown.workspace.selection().select(weight);
        QVERIFY(shown.map.current()->item() == Item(weight));
        VERIFY_OK(applyAndWait(shown.workspace.document(), weightChange(*shown.workspace.model(), 1)));
        QVERIFY(waitForJobs(shown.view));
        QCOMPARE(shown.tree.currentIndex().data().toString(), "down.filter");
    }

    void zoomingGoesIntoARegionAndBack()
    {
        Shown shown(fixture("sample.om").read());
        QTest::mouseDClick(&shown.map, Qt::LeftButton, {},
                           shown.map.rectOf(shown.map.cells().front()).center().toPoint());
        QCOMPARE(shown.map.view().end, 256U);
        shown.map.setFocus();
        QTest::keyClick(&shown.map, Qt::Key_Minus);
        QCOMPARE(shown.map.view().end, 512U);
        QTest::keyClick(&shown.map, Qt::Key_0);
        QCOMPARE(shown.map.view().end, shown.workspace.model()->source.bytes.size());
    }

    void aCutPartitionIsFoundAndCanBeSaved()
    {
        const QByteArray cut = fixture("sample.om").files.begin()->second.chopped(10);
        Shown shown(fixtureOf("cut.om", cut).read());
        QVERIFY(shown.view.findChild<QLabel*>("summary")->text().contains("Misplaced"));
        shown.map.setFocus();
        QTest::keyClick(&shown.map, Qt::Key_F8);
        QVERIFY(shown.map.current()->declaredSize());

        const QTemporaryDir folder;
        DialogScript dialogs;
        dialogs.expectTyping(folder.filePath("region.bin"));
        actionWithText(shown.view, "Save Region…")->trigger();
        QCOMPARE(filesBelow(folder.path())["region.bin"], cut.mid(static_cast<qsizetype>(shown.map.current()->offset)));
    }
};

TOMO_TEST(PartitionsViewTest)

} // namespace tomo

#include "PartitionsViewTest.moc"
