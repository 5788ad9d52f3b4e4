#include "ui/weights/WeightsView.h"

#include "core/items/ReportTable.h"
#include "core/items/WeightScan.h"
#include "core/model/Lookup.h"
#include "ui/theme/Look.h"
#include "ui/theme/TwoLineDelegate.h"
#include "ui/view/ItemMenus.h"
#include "ui/weights/Labels.h"
#include "ui/weights/TensorPanel.h"
#include "ui/weights/WeightFiles.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedLayout>
#include <QTableView>
#include <QTimer>
#include <QToolButton>
#include <numeric>

namespace tomo {
namespace {

constexpr int scanSteps = 1000;
constexpr int scanRefreshMilliseconds = 100;
constexpr int rowsMeasured = 200;

/// The weight that an item stands for. A node stands for its largest, unless `shown` is one of its own.
WeightId weightBehind(const Model& model, const Item& item, WeightId shown)
{
    const auto weightOf = [&](TensorId tensor) {
        return tensor == TensorId::None ? WeightId::None : model[model.resolved(tensor)].weight();
    };
    if (const auto* weight = std::get_if<WeightId>(&item))
        return *weight;
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return weightOf(*tensor);
    const auto* node = std::get_if<NodeId>(&item);
    if (!node)
        return WeightId::None;
    WeightId largest = WeightId::None;
    for (const Port& port :
         model[*node].role() == NodeRole::Constant ? model[*node].outputs() : model[*node].inputs()) {
        const WeightId weight = weightOf(port.tensor);
        if (weight == WeightId::None)
            continue;
        if (weight == shown)
            return shown;
        if (largest == WeightId::None || model[weight].data().size() > model[largest].data().size())
            largest = weight;
    }
    return largest;
}

} // namespace

WeightsView::WeightsView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_scan(new WeightScan(this))
    , m_weights(new ReportTable(this))
    , m_files(new WeightFiles(workspace, *this))
    , m_pages(new QStackedLayout(this))
    , m_filter(new QLineEdit)
    , m_summary(newLinkLabel())
    , m_progress(new QProgressBar)
    , m_progressTimer(new QTimer(this))
    , m_table(new QTableView)
    , m_panel(new TensorPanel(workspace, *m_files))
    , m_faultAction(
          addAction(icon("error"), tr("Go to Next Weight with NaN or Infinity"), this, &WeightsView::goToNextFault))
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(newTableArea());
    splitter->addWidget(m_panel);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({380, 620});
    auto* empty = new QLabel(tr("This model holds no weights."));
    empty->setAlignment(Qt::AlignCenter);
    empty->setForegroundRole(QPalette::PlaceholderText);
    m_pages->addWidget(splitter);
    m_pages->addWidget(empty);
    addActions(m_panel->actions());
    setUpTable();
    setFocusProxy(m_table);

    m_progressTimer->setInterval(scanRefreshMilliseconds);
    connect(m_progressTimer, &QTimer::timeout, this, &WeightsView::showScan);
    connect(m_scan, &WeightScan::advanced, this, &WeightsView::takeFigures);
    connect(m_weights, &ReportTable::modelReset, this, &WeightsView::markRow);
    connect(m_summary, &QLabel::linkActivated, m_faultAction, &QAction::trigger);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_weights->setFilter(text);
        showScan();
    });
    connect(&workspace, &Workspace::modelChanged, this, &WeightsView::takeModel);
    connect(&workspace.selection(), &Selection::changed, this, &WeightsView::followSelection);
    takeModel(nullptr);
    fitColumns();
}

QWidget* WeightsView::newTableArea()
{
    m_filter->setPlaceholderText(tr("Filter weights"));
    m_filter->setAccessibleName(tr("Filter weights"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(220);
    m_summary->setObjectName("summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setAccessibleName(tr("Progress of the statistics"));
    m_progress->setRange(0, scanSteps);
    m_progress->setMaximumWidth(120);

    auto* exportButton = new QToolButton;
    exportButton->setText(tr("Export All"));
    exportButton->setIcon(icon("export"));
    exportButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    exportButton->setAutoRaise(true);
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->addActions({addAction(tr("Export All Weights as Stored…"), this, [this] { m_files->exportAll({}); }),
                              addAction(tr("Export All Weights, Logical and Dequantized…"), this,
                                        [this] { m_files->exportAll({.logical = true, .real = true}); })});

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(8);
    bar->addWidget(m_filter);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_progress);
    bar->addWidget(exportButton);
    auto* area = new QWidget;
    auto* layout = new QVBoxLayout(area);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_table);
    return area;
}

void WeightsView::setUpTable()
{
    m_table->setAccessibleName(tr("Weights"));
    m_table->setModel(m_weights);
    m_table->setItemDelegate(new TwoLineDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(0);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && !m_isMarking)
            m_workspace.selection().select(weightAt(index));
    });
    connect(header, &QHeaderView::sectionResized, this, [this] { m_hasUserWidths = true; });
    connect(m_table, &QTableView::clicked, this, &WeightsView::openCell);
    connect(m_table, &QTableView::activated, this, &WeightsView::openCell);
    connect(m_table, &QTableView::customContextMenuRequested, this, &WeightsView::showMenu);
}

void WeightsView::takeModel(const ModelPtr& previous)
{
    const Model& model = *m_workspace.model();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_scan->start(m_workspace.model());
    Report report = weightsReport(m_workspace.model(), m_scan->statistics());
    report.column(u"infs").heading = Heading::tr("Infs");
    m_weights->present(std::move(report));
    showScan();
    m_pages->setCurrentIndex(model.weights.empty() ? 1 : 0);
    for (QAction* action : actions()) {
        if (action != m_faultAction)
            action->setEnabled(!model.weights.empty());
    }
    if (model.weights.empty())
        return;
    WeightId shown = WeightId::None;
    if (previous && previous->has(m_panel->weight())) {
        shown = previous->weights.size() == model.weights.size()
            ? m_panel->weight()
            : findWeight(model, (*previous)[m_panel->weight()].name()).value_or(WeightId::None);
    }
    m_panel->showWeight(shown == WeightId::None ? WeightId{0} : shown, shown != WeightId::None);
    m_table->verticalScrollBar()->setValue(scrolled);
    followSelection();
    markRow();
}

void WeightsView::showEvent(QShowEvent*)
{
    followSelection();
    markRow();
}

void WeightsView::followSelection()
{
    // While another view is in front, clicking from node to node must not start a scan each time.
    if (isVisible())
        showWeight(weightBehind(*m_workspace.model(), m_workspace.selection().current(), m_panel->weight()));
}

void WeightsView::showWeight(WeightId weight)
{
    if (weight == WeightId::None || weight == m_panel->weight())
        return;
    m_panel->showWeight(weight);
    markRow();
}

void WeightsView::markRow()
{
    const int row = m_weights->rowOf(m_panel->weight());
    m_isMarking = true;
    if (row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_weights->index(row, std::max(0, m_table->currentIndex().column())));
    const int across = m_table->horizontalScrollBar()->value();
    m_table->scrollTo(m_table->currentIndex());
    m_table->horizontalScrollBar()->setValue(across);
    m_isMarking = false;
}

void WeightsView::resizeEvent(QResizeEvent*)
{
    if (!m_hasUserWidths)
        fitColumns();
}

void WeightsView::fitColumns()
{
    const int digit = fontMetrics().horizontalAdvance('0');
    std::array<int, ColumnCount> widths{};
    for (int column = 0; column < ColumnCount; ++column) {
        // Figures arrive later, so their columns are sized for what they will hold.
        int width = column >= Min && column <= Deviation ? digit * 17 / 2 : column == Zeros ? digit * 7 : 0;
        for (int row = 0; column < Min && row < std::min(m_weights->rowCount(), rowsMeasured); ++row)
            width = std::max(width, fontMetrics().horizontalAdvance(m_weights->index(row, column).data().toString()));
        const QString title = m_weights->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        widths[column] = std::max(width, fontMetrics().horizontalAdvance(title)) + digit * 3 / 2;
    }
    // Only long names give way to the figures.
    const int room = width() - m_table->verticalScrollBar()->sizeHint().width() - 2 * m_table->frameWidth()
        - std::reduce(widths.begin() + Type, widths.end());
    widths[User] = std::min(widths[User], std::max({8 * digit, room / 3, room - widths[Name]}));
    widths[Name] = std::max(std::min(widths[Name], 34 * digit), room - widths[User]);
    for (int column = 0; column < ColumnCount; ++column)
        m_table->setColumnWidth(column, widths[column]);
    m_hasUserWidths = false;
}

WeightId WeightsView::weightAt(const QModelIndex& index) const
{
    return std::get<WeightId>(m_weights->itemAt(index.row()));
}

void WeightsView::takeFigures()
{
    const QHeaderView* header = m_table->horizontalHeader();
    if (!m_scan->isRunning() && header->sortIndicatorSection() >= Min)
        m_weights->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    else
        m_weights->refresh();
    showScan();
}

void WeightsView::showScan()
{
    const bool isScanning = m_scan->isRunning();
    m_progress->setVisible(isScanning);
    m_progress->setValue(static_cast<int>(m_scan->fraction() * scanSteps));
    if (isScanning != m_progressTimer->isActive())
        isScanning ? m_progressTimer->start() : m_progressTimer->stop();
    const std::size_t faulty = m_scan->faulty().size();
    m_faultAction->setEnabled(faulty > 0);
    const std::size_t count = m_workspace.model()->weights.size();
    const QString weights = std::cmp_equal(m_weights->rowCount(), count)
        ? tr("Weights: %L1").arg(count)
        : tr("Weights: %L1 of %L2").arg(m_weights->rowCount()).arg(count);
    const QString verdict = faulty > 0 ? "<b>" + linkText("fault", tr("With NaN or infinity: %L1").arg(faulty)) + "</b>"
        : isScanning                   ? tr("Reading the values…")
                                       : tr("No NaN or infinity found");
    m_summary->setText(weights + " &nbsp;·&nbsp; " + verdict);
}

void WeightsView::openCell(const QModelIndex& index)
{
    const WeightId weight = weightAt(index);
    m_workspace.selection().select(weight);
    const Statistics* statistics = m_scan->statisticsOf(weight);
    if (statistics && index.column() == Nans && statistics->nans > 0)
        m_panel->find(TensorPanel::Fault::Nan, true);
    if (statistics && index.column() == Infinities && statistics->infinities > 0)
        m_panel->find(TensorPanel::Fault::Infinity, true);
}

void WeightsView::goToNextFault()
{
    const std::vector<WeightId>& faulty = m_scan->faulty();
    const auto next = std::ranges::upper_bound(faulty, m_panel->weight());
    const WeightId weight = next == faulty.end() ? faulty.front() : *next;
    m_workspace.selection().select(weight);
    showWeight(weight);
    m_panel->find(TensorPanel::Fault::Either, true);
}

void WeightsView::showMenu(const QPoint& position)
{
    const QModelIndex index = m_table->indexAt(position);
    if (!index.isValid())
        return;
    const WeightId weight = weightAt(index);
    m_workspace.selection().select(weight);
    QMenu menu(this);
    menu.addActions(m_panel->actions());
    emit ItemMenus::of(m_workspace).requested(&menu, weight);
    menu.exec(m_table->viewport()->mapToGlobal(position));
}

} // namespace tomo
