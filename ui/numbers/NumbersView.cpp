#include "ui/numbers/NumbersView.h"

#include "core/reports/SearchReports.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <span>

namespace tomo {
namespace {

constexpr std::size_t maxUnmatchedListed = 5000;

} // namespace

NumbersView::NumbersView(Workspace& workspace)
    : ModelView(workspace)
    , m_summary(new QLabel(tr("Load a CSV with a column of node or origin names and columns of numbers, such as a "
                              "profiler's timings.")))
    , m_column(new QComboBox)
    , m_rows(new ReportView(workspace, "numbers", tr("Numbers by node")))
    , m_report(new QPlainTextEdit)
{
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_column->setAccessibleName(tr("Column for the heat map"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_column->setEnabled(false);
    m_report->setAccessibleName(tr("Unmatched rows"));
    m_report->setReadOnly(true);
    m_report->hide();
    auto* loadButton = new QPushButton(icon("open"), tr("Load CSV…"));
    auto* showButton = new QPushButton(icon("graph"), tr("Show on Graph"));

    auto* bar = new QHBoxLayout;
    bar->addWidget(loadButton);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_column);
    bar->addWidget(showButton);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(m_rows, 4);
    layout->addWidget(m_report, 1);

    connect(loadButton, &QPushButton::clicked, this, &NumbersView::browse);
    connect(m_column, &QComboBox::activated, this, &NumbersView::colourGraph);
    connect(showButton, &QPushButton::clicked, this, [this] {
        colourGraph();
        emit m_workspace.viewRequested(View::Graph);
    });
    connect(&workspace, &Workspace::modelChanged, this, [this] {
        if (m_loaded)
            list();
    });
}

void NumbersView::browse()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Load Numbers"), m_path,
                                                      tr("Tables (*.csv *.tsv *.txt)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty())
        load(path);
}

void NumbersView::load(const QString& path)
{
    m_path = path;
    const ModelPtr model = m_workspace.model();
    m_job.restart([path, model](Progress&) { return readUserNumbers(path, *model); },
                  [this, model](Result<UserNumbers> numbers) { present(model, std::move(numbers)); });
}

void NumbersView::present(const ModelPtr& model, Result<UserNumbers> numbers)
{
    if (!numbers) {
        m_summary->setText(numbers.error().text());
        return;
    }
    QStringList report = numbers->notes;
    for (const auto& row : std::span(numbers->unmatched).first(std::min(numbers->unmatched.size(), maxUnmatchedListed)))
        report.append(row.text());
    if (numbers->unmatched.size() > maxUnmatchedListed)
        report.append(Text::tr("Only the first %1 entries are listed here.").arg(maxUnmatchedListed));
    m_report->setPlainText(report.join('\n'));
    m_report->setVisible(!report.isEmpty());
    m_summary->setText(
        tr("Nodes with numbers: %1. Unmatched rows: %2.").arg(numbers->nodes.size()).arg(numbers->unmatched.size()));
    m_column->clear();
    for (const Colouring& column : numbers->columns)
        m_column->addItem(column.title);
    m_column->setEnabled(true);
    m_loaded = std::make_shared<const UserNumbers>(std::move(*numbers));
    m_loadedFor = model;
    list();
    colourGraph();
}

void NumbersView::list()
{
    const ModelPtr& model = m_workspace.model();
    UserNumbers now;
    for (const Colouring& column : m_loaded->columns)
        now.columns.push_back(carried(column, *m_loadedFor, *model));
    const std::vector<NodeId> nodes = nodeCounterparts(*m_loadedFor, *model);
    for (const NodeId node : m_loaded->nodes) {
        if (nodes[indexOf(node)] != NodeId::None)
            now.nodes.push_back(nodes[indexOf(node)]);
    }
    m_numbers = std::make_shared<const UserNumbers>(std::move(now));
    m_rows->present(numbersReport(model, m_numbers));
    m_rows->sortByColumn(firstNumberColumn, Qt::DescendingOrder);
}

void NumbersView::colourGraph()
{
    if (const int column = m_column->currentIndex(); column >= 0)
        m_workspace.overlays().setColouring(std::make_shared<Colouring>(m_numbers->columns[column]));
}

} // namespace tomo
