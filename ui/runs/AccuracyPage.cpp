#include "ui/runs/AccuracyPage.h"

#include "core/reports/runs/AccuracyReports.h"
#include "core/runs/accuracy/ErrorDetail.h"
#include "ui/charts/ChartView.h"
#include "ui/charts/Plots.h"
#include "ui/report/ReportView.h"
#include "ui/runs/RunLauncher.h"
#include "ui/weights/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>

namespace tomo {

AccuracyPage::AccuracyPage(Workspace& workspace, RunLauncher& launcher)
    : RunPage(workspace)
    , m_causes(newLinkLabel())
    , m_course(new ChartView)
    , m_channels(new ChartView)
    , m_histograms(new ChartView)
    , m_rows(new ReportView(workspace, "accuracy", tr("Error of each result")))
{
    addButton("compare-values", tr("Compare Values…"), "diff", [&launcher] { launcher.askToCompare(); });
    m_check = addButton("check-changes", tr("Check My Changes"), "run", [&launcher] { launcher.checkChanges(); });
    m_check->setToolTip(tr("Run the model with and without the edits that are not saved"));
    m_showOnGraph =
        addGraphButton([this] { return carried(m_accuracy->colouring(), m_accuracy->model(), *m_workspace.model()); });
    addTool(makeFilterField({m_rows}));
    setBody(makeBody());

    connect(&workspace.runs(), &RunResults::accuracyChanged, this, &AccuracyPage::present);
    connect(&workspace, &Workspace::modelChanged, this, &AccuracyPage::present);
    connect(&workspace.document(), &Document::saved, this, &AccuracyPage::present);
    connect(m_rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    showRow(m_rows->table().entryAt(current.row()));
            });
    connect(m_causes, &QLabel::linkActivated, this, [this](const QString& link) {
        m_workspace.reveal(inPresent(m_accuracy->causes[link.toUInt()].item, m_accuracy->model()));
    });
    present();
}

QWidget* AccuracyPage::makeBody()
{
    m_causes->setObjectName("causes");
    m_causes->setWordWrap(true);
    m_causes->setMinimumWidth(40);
    const auto tabbed = [](const QList<std::pair<ChartView*, QString>>& charts) {
        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        for (const auto& [chart, title] : charts) {
            chart->setAccessibleName(title);
            tabs->addTab(chart, title);
        }
        return tabs;
    };
    m_course->setObjectName("course");
    m_channels->setObjectName("channels");
    m_histograms->setObjectName("histograms");
    auto* charts = new QSplitter;
    charts->addWidget(tabbed({{m_course, tr("Along the graph")}}));
    charts->addWidget(tabbed({{m_channels, tr("This result by channel")}, {m_histograms, tr("Histograms")}}));
    charts->setSizes({5500, 4500});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(charts);
    splitter->addWidget(m_rows);
    splitter->setSizes({5400, 4600});
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(m_causes);
    layout->addWidget(splitter, 1);
    return body;
}

void AccuracyPage::present()
{
    m_accuracy = m_workspace.runs().accuracy();
    m_shownRow.reset();
    m_detailJob.cancel();
    m_check->setEnabled(m_workspace.document().isModified());
    m_showOnGraph->setEnabled(m_accuracy != nullptr);
    if (!m_accuracy)
        return invite(
            tr("Why are the numbers wrong? Compare this model, or a dump of it from a device, with its source or its "
               "float model, result by result. That names the first bad node and the likely cause."));

    QStringList notes = m_accuracy->notes;
    if (m_accuracy->tested->model != m_workspace.model())
        notes.prepend(tr("The model has been edited since this was computed."));
    answer(m_accuracy->verdict(), notes);
    QStringList causes;
    for (const Cause& cause : m_accuracy->causes)
        causes.append(Text::tr("Likely cause: %1").arg(cause.message).toHtmlEscaped() + ' '
                      + linkText(QString::number(causes.size()), tr("Show")));
    if (m_accuracy->firstBad && causes.isEmpty())
        causes.append(noCauseText().toHtmlEscaped());
    m_causes->setText(causes.join("<br>"));
    m_causes->setVisible(!causes.isEmpty());

    DistancePlot plot{
        tr("Result, in the order of execution"), {}, m_accuracy->tolerance, m_accuracy->firstBad, tr("First bad")};
    for (const TensorError& row : m_accuracy->rows)
        plot.distances.push_back(row.distance());
    plot.pick = [this](std::size_t row) {
        m_rows->showEntry(row);
        if (const Item item = m_rows->table().report().item(row); item != Item())
            m_workspace.selection().select(item);
    };
    m_course->present([plot](QChart& chart) { plotDistances(chart, plot); });
    m_rows->present(inPresent(accuracyReport(m_accuracy), m_accuracy->tested->model));
    const std::size_t first = m_accuracy->firstBad.value_or(m_accuracy->firstDifference().value_or(0));
    m_rows->showEntry(first);
    showRow(first);
    // The table has its size only once the page is laid out.
    QMetaObject::invokeMethod(
        this, [this] { m_rows->scrollTo(m_rows->currentIndex(), QAbstractItemView::PositionAtCenter); },
        Qt::QueuedConnection);
}

void AccuracyPage::showRow(std::size_t row)
{
    if (!m_accuracy || row >= m_accuracy->rows.size() || std::exchange(m_shownRow, row) == row)
        return;
    m_detailJob.restart(
        [accuracy = m_accuracy, row](Progress& progress) {
            const TensorError& error = accuracy->rows[row];
            const ChannelErrors errors = channelErrorsOf(*accuracy, error, progress);
            DistancePlot plot{errors.channels.size() > 1 ? tr("Channel (axis %1)").arg(errors.axis) : tr("Channel"),
                              {},
                              accuracy->tolerance};
            for (const ChannelError& channel : errors.channels)
                plot.distances.push_back(channel.sums.nonFinite > 0 ? INFINITY : channel.sums.relativeDistance());
            plot.marked = std::ranges::max_element(errors.channels, {}, &ChannelError::peak) - errors.channels.begin();
            plot.markedName = tr("Largest values: channel %1").arg(*plot.marked);
            std::vector<NamedHistogram> histograms;
            if (const auto both = overlaidHistograms(error.values, progress))
                histograms = {{tr("Reference"), (*both)[0]}, {tr("This model"), (*both)[1]}};
            return std::pair(plot, histograms);
        },
        [this](const std::pair<DistancePlot, std::vector<NamedHistogram>>& detail) {
            m_channels->present([plot = detail.first](QChart& chart) { plotDistances(chart, plot); });
            m_histograms->present(
                [histograms = detail.second](QChart& chart) { plotHistograms(chart, histograms, true); });
        });
}

} // namespace tomo
