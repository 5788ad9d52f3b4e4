#include "ui/partitions/PartitionsView.h"

#include "core/items/ReportTree.h"
#include "core/reports/RegionReports.h"
#include "core/text/Readable.h"
#include "ui/hex/FileChooser.h"
#include "ui/hex/Regions.h"
#include "ui/partitions/FileMap.h"
#include "ui/partitions/RegionDelegate.h"
#include "ui/partitions/SizePanel.h"
#include "ui/view/ItemMenus.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTreeView>

namespace tomo {
namespace {

constexpr std::uint32_t maxRowsOpenedAtFirst = 12;

QString flawSummary(const ByteMap& map)
{
    std::size_t faults = 0;
    std::uint64_t unclaimed = 0;
    for (const MappedRegion& region : map.regions()) {
        faults += region.isFaulty() ? 1 : 0;
        unclaimed += region.isUnclaimed() ? region.size : 0;
    }
    QStringList parts;
    if (faults > 0)
        parts.append(tomo::PartitionsView::tr("Misplaced or overlapping regions: %1").arg(faults));
    if (unclaimed > 0)
        parts.append(tomo::PartitionsView::tr("Unclaimed: %1").arg(sizeText(unclaimed)));
    return parts.isEmpty() ? tomo::PartitionsView::tr("No gaps and no overlaps") : parts.join("  ·  ");
}

} // namespace

PartitionsView::PartitionsView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_files(new FileChooser(workspace, this))
    , m_summary(new QLabel)
    , m_map(new FileMap)
    , m_table(new ReportTree(this))
    , m_delegate(new RegionDelegate(this))
    , m_tree(new QTreeView)
    , m_sizes(new SizePanel(workspace))
{
    setUpTree();
    auto* lower = new QSplitter;
    lower->addWidget(m_tree);
    lower->addWidget(m_sizes);
    lower->setSizes({690, 310});
    auto* whole = new QSplitter(Qt::Vertical);
    whole->addWidget(m_map);
    whole->addWidget(lower);
    whole->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(whole, 1);
    setFocusProxy(m_tree);

    m_map->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_map, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { showMenu(m_map->mapToGlobal(at)); });
    connect(m_map, &FileMap::chosen, this, &PartitionsView::choose);
    connect(m_files, &FileChooser::fileChanged, this, [this](bool isSameFile) {
        if (isSameFile)
            rememberExpanded();
        else
            m_expanded.clear();
        showMap(isSameFile);
    });
    connect(m_files, &FileChooser::mapReady, this, [this] { showMap(true); });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (!m_isMarking)
            m_files->turnToSelection();
        followSelection();
    });
    m_files->follow();
    m_files->turnToSelection();
}

QLayout* PartitionsView::makeBar()
{
    const auto currentRange = [this] {
        return ByteRange{m_files->file(), m_map->current()->offset, m_map->current()->size};
    };
    m_regionActions = {
        addViewAction(*this, tr("Zoom to Region"), {},
                      [this] { m_map->showRange(m_map->current()->offset, m_map->current()->size); }),
        addViewAction(*this, tr("Show Region's Bytes"), {},
                      [this, currentRange] {
                          m_workspace.selection().select(currentRange());
                          emit m_workspace.viewRequested(View::Hex);
                      }),
        addViewAction(
            *this, tr("Save Region…"), {},
            [this, currentRange] { saveRange(this, m_workspace, currentRange(), QString(m_map->current()->name())); }),
    };
    m_nextFlaw = addViewAction(*this, tr("Next Gap or Fault"), Qt::Key_F8, [this] { chooseNextFlaw(); });
    m_summary->setObjectName("summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(6);
    bar->addWidget(m_files, 1);
    bar->addWidget(m_summary, 1);
    bar->addWidget(buttonFor(m_nextFlaw, "warning"));
    bar->addWidget(
        buttonFor(addViewAction(*this, tr("Zoom Out"), Qt::Key_Minus, [this] { m_map->zoom(0.5); }), "zoom-out"));
    bar->addWidget(buttonFor(addViewAction(*this, tr("Zoom In"), Qt::Key_Plus, [this] { m_map->zoom(2); }), "zoom-in"));
    bar->addWidget(buttonFor(
        addViewAction(*this, tr("Whole File"), Qt::Key_0, [this] { m_map->showRange(0, UINT64_MAX); }), "fit"));
    bar->addWidget(buttonFor(m_regionActions.back(), "save"));
    return bar;
}

void PartitionsView::setUpTree()
{
    m_tree->setModel(m_table);
    m_tree->setItemDelegate(m_delegate);
    m_tree->setAccessibleName(tr("Regions"));
    m_tree->setUniformRowHeights(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setAlternatingRowColors(true);
    m_tree->setIconSize({12, 12});
    m_tree->setIndentation(14);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { showMenu(m_tree->viewport()->mapToGlobal(at)); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && !m_isMarking)
            choose(m_files->map()->regions()[ReportTree::entryAt(index)]);
    });
}

void PartitionsView::expandAll()
{
    m_expandsAll = true;
    m_tree->expandAll();
}

void PartitionsView::rememberExpanded()
{
    if (m_table->rowCount() == 0)
        return;
    m_expanded.clear();
    for (std::vector<std::pair<QModelIndex, QList<int>>> open(1); !open.empty();) {
        const auto [parent, rows] = open.back();
        open.pop_back();
        m_expanded.push_back(rows);
        for (int row = 0; row < m_table->rowCount(parent); ++row) {
            if (const QModelIndex child = m_table->index(row, 0, parent); m_tree->isExpanded(child))
                open.emplace_back(child, rows + QList{row});
        }
    }
}

void PartitionsView::showMap(bool keepsView)
{
    const auto& map = m_files->map();
    m_map->setMap(map, keepsView);
    m_delegate->setMap(map);
    m_table->present(map ? regionsReport(map) : Report());
    const int digit = fontMetrics().horizontalAdvance('0');
    int column = 0;
    for (const int digits : {27, 12, 14, 9})
        m_tree->setColumnWidth(column++, digits * digit);
    m_sizes->present(m_files->file(), map);
    m_summary->setText(map ? flawSummary(*map) : QString());
    m_nextFlaw->setEnabled(map && map->root().holdsFlaw);
    mark(nullptr);
    if (!map)
        return;
    if (m_expandsAll)
        m_tree->expandAll();
    for (const QList<int>& rows : m_expanded) {
        QModelIndex index;
        for (const int row : rows)
            index = m_table->index(row, 0, index);
        m_tree->expand(index);
    }
    if (m_expanded.empty() && map->root().childCount <= maxRowsOpenedAtFirst) {
        for (const MappedRegion& region : map->childrenOf(map->root()))
            m_tree->setExpanded(m_table->indexOfEntry(map->positionOf(region)),
                                region.childCount <= maxRowsOpenedAtFirst);
    }
    followSelection();
}

void PartitionsView::followSelection()
{
    const auto& map = m_files->map();
    if (!map || m_isMarking)
        return;
    const Model& model = *m_workspace.model();
    const ByteView bytes = model.bytesOf(m_workspace.selection().current());
    const ByteView file = m_files->bytes();
    if (!file.contains(bytes)) {
        mark(nullptr);
        return;
    }
    const MappedRegion& owner = map->ownerOf(file.offsetOf(bytes), std::max<std::uint64_t>(bytes.size(), 1));
    mark(owner.depth == 0 ? nullptr : &owner);
}

void PartitionsView::mark(const MappedRegion* region)
{
    const QScopedValueRollback marking(m_isMarking, true);
    m_map->setCurrent(region);
    for (QAction* action : std::as_const(m_regionActions))
        action->setEnabled(region != nullptr);
    const QModelIndex index =
        region && region->depth > 0 ? m_table->indexOfEntry(m_files->map()->positionOf(*region)) : QModelIndex();
    if (index != m_tree->currentIndex().siblingAtColumn(0)) {
        m_tree->setCurrentIndex(index);
        m_tree->scrollTo(index);
    }
}

void PartitionsView::choose(const MappedRegion& region)
{
    mark(&region);
    const QScopedValueRollback marking(m_isMarking, true);
    m_workspace.selection().select(selectionFor(*m_workspace.model(), m_files->file(), region));
}

void PartitionsView::chooseNextFlaw()
{
    std::vector<const MappedRegion*> flaws;
    for (const MappedRegion& region : m_files->map()->regions()) {
        if (region.hasFlaw())
            flaws.push_back(&region);
    }
    std::ranges::stable_sort(flaws, {}, &MappedRegion::offset);
    const auto present = std::ranges::find(flaws, m_map->current());
    choose(present == flaws.end() || present + 1 == flaws.end() ? *flaws.front() : *present[1]);
}

void PartitionsView::showMenu(const QPoint& globalPoint)
{
    if (!m_map->current())
        return;
    QMenu menu(this);
    menu.addActions(m_regionActions);
    emit ItemMenus::of(m_workspace).requested(&menu, m_workspace.selection().current());
    menu.exec(globalPoint);
}

} // namespace tomo
