#include "ui/diff/ComparePage.h"

#include "core/analysis/diff/DiffColourings.h"
#include "core/analysis/diff/DiffText.h"
#include "ui/charts/ChartView.h"
#include "ui/charts/Plots.h"
#include "ui/diff/LinkedGraphs.h"
#include "ui/diff/Page.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace tomo {
namespace {

QSplitter* sideBySide(QWidget* wide, QWidget* narrow)
{
    auto* splitter = new QSplitter;
    splitter->addWidget(wide);
    splitter->addWidget(narrow);
    splitter->setSizes({7000, 3000});
    return splitter;
}

} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : m_summary(makePlainLabel("summary"))
    , m_graphs(new LinkedGraphs(workspace))
    , m_tabs(new QTabWidget)
    , m_list(new ReportView(workspace, "differences", tr("Differences")))
    , m_details(new ReportView(workspace, "details", tr("Details of the difference")))
    , m_weights(new ReportView(workspace, "weight-errors", tr("Weights that differ, worst first")))
    , m_chart(new ChartView)
{
    m_chart->setAccessibleName(tr("The values of the weight in both models"));
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setMinimumSize(120, 60);
    m_list->setTextElideMode(Qt::ElideRight);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(sideBySide(m_list, m_details), tr("Differences"));
    m_tabs->addTab(sideBySide(m_weights, m_chart), tr("Weights"));
    m_tabs->setCornerWidget(makeFilterField({m_list, m_weights}));
    layOutPage(*this, m_summary, m_graphs, m_tabs);

    connect(m_list, &ReportView::entryChosen, this, [this](std::size_t entry) {
        if (entry >= m_diff->causes.size())
            return showDifference(entry - m_diff->causes.size());
        m_details->present(aspectsReport(m_diff->causes[entry], Medium::Window));
    });
    connect(m_weights, &ReportView::entryChosen, this,
            [this](std::size_t entry) { showDifference(m_changedWeights[entry]); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab == 1 && !m_weights->selectionModel()->hasSelection())
            step(1);
    });
    connect(m_graphs, &LinkedGraphs::picked, this, &ComparePage::followPick);
    connect(&workspace, &Workspace::modelChanged, this, [this] {
        m_job.cancel();
        m_requested[0] = m_requested[1] = nullptr;
    });
}

void ComparePage::compare(const ModelPtr& first, const ModelPtr& second, const QStringList& titles)
{
    if (m_requested[0] == first && m_requested[1] == second)
        return;
    m_requested[0] = first;
    m_requested[1] = second;
    m_summary->setText(tr("Comparing…"));
    m_job.restart([first, second](Progress& progress) { return compareModels(first, second, progress); },
                  [this, titles](Result<Diff> diff) {
                      if (diff)
                          present(std::make_shared<const Diff>(std::move(*diff)), titles);
                      else
                          m_summary->setText(diff.error().text());
                  });
}

void ComparePage::present(const DiffPtr& diff, const QStringList& titles)
{
    m_diff = diff;
    m_changedWeights = changedWeights(*diff);
    m_summary->setText(summaryOf(*diff).join(' '));
    m_list->present(differencesReport(diff), tr("The models do not differ."));
    m_weights->present(weightErrorsReport(diff), tr("No weight that both models have differs."));
    m_tabs->setTabText(0, tr("Differences (%1)").arg(diff->differences.size()));
    m_tabs->setTabText(1, tr("Weights (%1)").arg(m_changedWeights.size()));
    describe(std::nullopt);
    m_graphs->present({diff->models[0], tr("Before: %1").arg(titles[0]), diffColouring(*diff, 0)},
                      {diff->models[1], tr("After: %1").arg(titles[1]), diffColouring(*diff, 1)},
                      [diff](int side, const Item& item) {
                          const Item other = diff->pairs.counterpart(side, item);
                          return other == Item() ? std::vector<Item>() : std::vector{other};
                      });
}

void ComparePage::step(int direction)
{
    stepThrough(m_tabs->currentIndex() == 0 ? *m_list : *m_weights, direction);
}

void ComparePage::showDifference(std::size_t position)
{
    if (position >= m_diff->differences.size()) {
        describe(std::nullopt);
        const std::size_t fromEnd = m_list->table().report().rows.count - m_diff->causes.size() - position;
        if (const auto& effects = m_diff->sideEffects; fromEnd <= effects.size())
            m_details->present(aspectsReport(effects[effects.size() - fromEnd], Medium::Window));
        return;
    }
    const Difference& difference = m_diff->differences[position];
    const int side = difference.items[0] == Item() ? 1 : 0;
    m_graphs->select(side, difference.items[side]);
    describe(position);
}

void ComparePage::followPick(int side, const Item& item)
{
    const auto& all = m_diff->differences;
    const auto found = std::ranges::find(all, item, [side](const Difference& each) { return each.items[side]; });
    const auto position =
        found == all.end() || item == Item() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
    describe(position);
    if (!position)
        m_list->showEntry(std::nullopt);
}

void ComparePage::describe(std::optional<std::size_t> position)
{
    const Difference* difference = position ? &m_diff->differences[*position] : nullptr;
    if (difference) {
        m_list->showEntry(m_diff->causes.size() + *position);
        m_details->present(aspectsReport(*difference, Medium::Window), textOf(*difference));
    } else {
        m_details->present({}, m_diff->differences.empty() ? QString() : tr("Choose a difference to see its details."));
    }
    const auto weight = std::ranges::find(m_changedWeights, position);
    const bool isWeight = weight != m_changedWeights.end();
    m_weights->showEntry(isWeight ? std::optional<std::size_t>(weight - m_changedWeights.begin()) : std::nullopt);
    showHistograms(isWeight ? difference : nullptr);
}

void ComparePage::showHistograms(const Difference* difference)
{
    const auto say = [this](const QString& text) {
        m_chart->present([text](QChart& chart) { chart.setTitle(text.toHtmlEscaped()); });
    };
    if (!difference) {
        m_histogramJob.cancel();
        say(m_changedWeights.empty() ? QString() : tr("Choose a weight to see its values."));
        return;
    }
    m_histogramJob.restart(
        [diff = m_diff, a = std::get<WeightId>(difference->items[0]), b = std::get<WeightId>(difference->items[1])](
            Progress& progress) { return overlaidHistograms(*diff->models[0], a, *diff->models[1], b, progress); },
        [this, say](const Result<std::array<Histogram, 2>>& made) {
            if (!made) {
                say(made.error().message);
                return;
            }
            m_chart->present([both = *made](QChart& chart) {
                plotHistograms(chart, {{tr("Before"), both[0]}, {tr("After"), both[1]}}, false);
            });
        });
}

} // namespace tomo
