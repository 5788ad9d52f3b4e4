#include "ui/weights/TensorTabs.h"

#include "core/tensor/StoredTensor.h"
#include "ui/charts/ChartView.h"
#include "ui/charts/Plots.h"
#include "ui/theme/Look.h"
#include "ui/weights/HeatMap.h"
#include "ui/weights/PlaneChooser.h"
#include "ui/weights/ValueGrid.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

namespace tomo {
namespace {

constexpr std::int64_t byteLineLength = 16;

} // namespace

TensorTabs::TensorTabs(QWidget* parent)
    : QWidget(parent)
    , m_job(new Job(this))
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_chooser(new PlaneChooser)
    , m_logarithmic(new QCheckBox(tr("Log scale")))
    , m_channelAxis(new QComboBox)
    , m_outlierCount(new QLabel)
    , m_save(new QToolButton)
    , m_grid(new ValueGrid)
    , m_heatMap(new HeatMap)
    , m_histogram(new ChartView)
    , m_channels(new ChartView)
    , m_outliers(new QTreeWidget)
{
    const std::pair<QWidget*, QString> pages[] = {{m_grid, tr("Values")},
                                                  {m_heatMap, tr("Heat map")},
                                                  {m_histogram, tr("Histogram")},
                                                  {m_channels, tr("Channels")},
                                                  {m_outliers, tr("Outliers")}};
    for (const auto& [page, title] : pages) {
        page->setAccessibleName(title);
        m_pages->addWidget(page);
        m_tabs->addTab(title);
    }
    m_tabs->setAccessibleName(tr("Ways to show the tensor"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_pages->setFrameShape(QFrame::StyledPanel);
    m_channelAxis->setAccessibleName(tr("Channel axis"));
    m_channelAxis->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_save->setAutoRaise(true);
    m_outliers->setHeaderLabels({tr("Element"), tr("Value"), tr("Standard deviations from the mean")});
    m_outliers->setRootIsDecorated(false);
    m_outliers->setFrameShape(QFrame::NoFrame);
    m_outliers->setMinimumHeight(60);
    m_outliers->header()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 24);

    auto* top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(m_tabs, 0, Qt::AlignBottom);
    top->addStretch();
    for (QWidget* option :
         std::initializer_list<QWidget*>{m_chooser, m_logarithmic, m_channelAxis, m_outlierCount, m_save})
        top->addWidget(option);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);
    // A tensor of many axes has many spin boxes, which must not widen the window.
    setMinimumWidth(400);

    connect(m_tabs, &QTabBar::currentChanged, this, &TensorTabs::showTab);
    connect(m_chooser, &PlaneChooser::changed, this, &TensorTabs::showPlane);
    connect(m_logarithmic, &QCheckBox::toggled, this, &TensorTabs::showDistribution);
    connect(m_channelAxis, &QComboBox::activated, this, [this] {
        m_distribution.reset();
        findDistribution();
    });
    connect(m_heatMap, &HeatMap::elementPicked, this, &TensorTabs::goTo);
    connect(m_outliers, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { goTo(item->data(0, Qt::UserRole).toLongLong()); });
    showTab();
}

void TensorTabs::setValues(const TensorValues& values)
{
    const bool keepsAxis = m_values && m_values->shape() == values.shape();
    const int axis = keepsAxis ? m_channelAxis->currentIndex() : values.channelAxis();
    m_values = values;
    m_chooser->setValues(values);
    m_channelAxis->clear();
    for (int each = 0; each < std::ssize(values.shape()); ++each)
        m_channelAxis->addItem(PlaneChooser::axisLabel(values, each));
    m_channelAxis->setCurrentIndex(axis);
    showPlane();
    setNumeric(values.isNumeric() && values.count() > 0);
}

void TensorTabs::setBytes(const Bytes& bytes)
{
    const auto size = static_cast<std::int64_t>(bytes.size());
    const TensorValues values = *TensorValues::of({ElementType::UInt8, {size}, size, bytes});
    m_values.reset();
    m_grid->present(values, Plane(values.slice(), byteLineLength), ValueGrid::Mode::Bytes);
    setNumeric(false);
}

void TensorTabs::setNumeric(bool isNumeric)
{
    m_job->cancel();
    m_statistics.reset();
    m_distribution.reset();
    m_grid->setTintRange(0);
    if (!isNumeric)
        m_tabs->setCurrentIndex(Values);
    for (int tab = Heat; tab <= Outliers; ++tab)
        m_tabs->setTabEnabled(tab, isNumeric);
    showDistribution();
    showTab();
}

void TensorTabs::setStatistics(const Statistics& statistics)
{
    m_statistics = statistics;
    const double largest = std::max(-statistics.min, statistics.max);
    m_grid->setTintRange(std::min(largest, std::abs(statistics.mean) + 3 * statistics.deviation));
    findDistribution();
}

void TensorTabs::goTo(std::int64_t index)
{
    m_tabs->setCurrentIndex(Values);
    m_chooser->reveal(index);
    m_grid->setCurrentCell(m_chooser->plane().cellOf(index));
    m_grid->setFocus();
}

void TensorTabs::showPlane()
{
    const Plane plane = m_chooser->plane();
    m_grid->present(*m_values, plane);
    m_heatMap->present(*m_values, plane);
}

void TensorTabs::showTab()
{
    const int tab = m_tabs->currentIndex();
    const bool hasAxes = m_values && m_values->shape().size() > 1;
    m_pages->setCurrentIndex(tab);
    m_chooser->setVisible(tab <= Heat && hasAxes);
    m_logarithmic->setVisible(tab == Histogram);
    m_channelAxis->setVisible(tab == Channels && hasAxes);
    m_outlierCount->setVisible(tab == Outliers);
    m_save->setVisible(tab >= Heat && tab <= Channels);
    for (QAction* action : m_save->actions())
        m_save->removeAction(action);
    m_save->setDefaultAction(tab == Heat ? m_heatMap->saveAction()
                                         : (tab == Histogram ? m_histogram : m_channels)->saveAction());
    if (!m_job->isRunning())
        findDistribution();
}

void TensorTabs::findDistribution()
{
    if (m_tabs->currentIndex() < Histogram || !m_statistics || m_distribution)
        return;
    m_job->restart([values = *m_values, statistics = *m_statistics, axis = m_channelAxis->currentIndex()](
                       Progress& progress) { return distributionOf(values, statistics, axis, progress); },
                   [this](Result<Distribution> distribution) {
                       m_distribution = std::move(*distribution);
                       showDistribution();
                   });
}

void TensorTabs::showDistribution()
{
    m_outliers->clear();
    m_outlierCount->clear();
    if (!m_distribution) {
        for (ChartView* view : {m_histogram, m_channels})
            view->present([](QChart& chart) { chart.setTitle(tr("Reading the values…")); });
        return;
    }
    m_histogram->present(
        [histogram = m_distribution->histogram, logarithmic = m_logarithmic->isChecked()](QChart& chart) {
            plotHistograms(chart, {{{}, histogram}}, logarithmic);
            if (histogram.counts.empty())
                chart.setTitle(tr("No value is finite."));
        });
    const std::int64_t channels = m_values->shape().empty() ? 1 : m_values->shape()[m_channelAxis->currentIndex()];
    m_channels->present([distribution = *m_distribution, channels](QChart& chart) {
        plotChannelRanges(chart, distribution, channels);
    });
    m_outlierCount->setText(
        tr("Beyond %1 standard deviations: %2").arg(outlierDeviations).arg(m_distribution->outlierCount));
    for (const Outlier& outlier : m_distribution->farthest) {
        auto* item = new QTreeWidgetItem(m_outliers,
                                         {m_values->placeText(outlier.index), m_values->text(outlier.index),
                                          QString::asprintf("%+.1f", outlier.deviations)});
        item->setData(0, Qt::UserRole, static_cast<qint64>(outlier.index));
        if (std::abs(outlier.deviations) > outlierDeviations)
            item->setIcon(2, icon("warning"));
    }
}

} // namespace tomo
