#include "ui/runs/ValuesPage.h"

#include "core/reports/runs/AccuracyReports.h"
#include "ui/report/ReportView.h"
#include "ui/runs/RunLauncher.h"
#include "ui/weights/FormChooser.h"
#include "ui/weights/TensorPanel.h"
#include "ui/weights/WeightFiles.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>

namespace tomo {

ValuesPage::ValuesPage(Workspace& workspace, RunLauncher& launcher)
    : RunPage(workspace)
    , m_side(new QComboBox)
    , m_rows(new ReportView(workspace, "values", tr("Tensors that have values")))
    , m_splitter(new QSplitter(Qt::Vertical))
{
    addButton("run", tr("Run…"), "run", [&launcher] { launcher.askToRun(); });
    addPathButton("load-values", tr("Load Values"), [&launcher](const QString& path) { launcher.loadValues(path); });
    m_side->setObjectName("side");
    m_side->setAccessibleName(tr("Side of the comparison"));
    m_side->addItems({tr("This model"), tr("Reference")});
    addTool(m_side);
    addTool(makeFilterField({m_rows}));
    m_splitter->addWidget(m_rows);
    setBody(m_splitter);

    connect(&workspace.runs(), &RunResults::valuesChanged, this, &ValuesPage::present);
    connect(&workspace, &Workspace::modelChanged, this, &ValuesPage::present);
    connect(m_side, &QComboBox::currentIndexChanged, this, &ValuesPage::present);
    connect(&workspace.selection(), &Selection::changed, this, &ValuesPage::followSelection);
    connect(m_rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && m_panel)
                    m_panel->showWeight(static_cast<WeightId>(m_rows->table().entryAt(current.row())));
            });
    present();
}

ValuesPage::~ValuesPage()
{
    // The panel refers to a member.
    m_panel = nullptr;
    delete m_holder;
}

void ValuesPage::present()
{
    const AccuracyPtr& accuracy = m_workspace.runs().accuracy();
    const ValuesPtr& own = m_workspace.runs().values();
    if (!own)
        return invite(tr("Run the model in its vendor's runtime to see the values of every tensor, or load a dump from "
                         "a device, or NumPy files."));
    const bool hasSides = accuracy && accuracy->tested == own;
    const ValuesPtr& shown = hasSides && m_side->currentIndex() == 1 ? accuracy->reference : own;
    m_rows->present({});
    if (std::exchange(m_values, shown) != shown)
        makePanel();

    QStringList notes = shown->notes;
    if (own->model != m_workspace.model())
        notes.prepend(tr("The model has been edited since this was computed."));
    answer(tr("Tensors with values from %1: %2. Arrays that match no tensor: %3.")
               .arg(shown->title, QString::number(shown->ofArray.size() - shown->unmatchedCount()),
                    QString::number(shown->unmatchedCount())),
           notes);
    m_side->setVisible(hasSides);
    m_rows->present(inPresent(valuesReport(shown), shown->model));
    if (!m_rows->currentIndex().isValid())
        m_rows->showEntry(0);
    followSelection();
}

void ValuesPage::makePanel()
{
    m_panel = nullptr;
    delete m_holder;
    m_arrays = std::make_unique<Workspace>(m_values->arrays);
    m_holder = new QWidget;
    m_panel = new TensorPanel(*m_arrays, *new WeightFiles(*m_arrays, *m_holder));
    auto* layout = new QVBoxLayout(m_holder);
    layout->setContentsMargins({});
    layout->addWidget(m_panel);
    m_panel->formChooser().chooseReal();
    m_panel->showWeight(WeightId{0});
    m_splitter->addWidget(m_holder);
    m_splitter->setSizes({2500, 7500});
    connect(m_arrays.get(), &Workspace::failed, &m_workspace, &Workspace::failed);
    connect(m_arrays.get(), &Workspace::statusMessage, &m_workspace, &Workspace::statusMessage);
    // Their bytes are not in the model's files, so the values open in a tab of their own.
    connect(m_arrays.get(), &Workspace::viewRequested, this,
            [this] { emit m_workspace.openRequested(m_values->arrays->source); });
}

void ValuesPage::followSelection()
{
    const Item& item = m_workspace.selection().current();
    const auto* node = std::get_if<NodeId>(&item);
    if (!m_values || m_rows->hasFocus())
        return;
    const AccuracyPtr& accuracy = m_workspace.runs().accuracy();
    if (accuracy && m_values == accuracy->reference && accuracy->tested->model == m_workspace.model()) {
        for (const TensorError& row : accuracy->rows) {
            if (item == Item(row.pair.node) || item == Item(row.pair.tested))
                return m_rows->showEntry(indexOf(m_values->ofTensor[indexOf(row.pair.reference)]));
        }
    } else if (node && !(*m_workspace.model())[*node].outputs().empty()) {
        if (const int row = m_rows->table().rowOf((*m_workspace.model())[*node].outputs()[0].tensor); row >= 0)
            m_rows->showEntry(m_rows->table().entryAt(row));
    }
}

} // namespace tomo
