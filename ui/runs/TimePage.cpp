#include "ui/runs/TimePage.h"

#include "core/reports/runs/TimingReports.h"
#include "ui/report/ReportView.h"
#include "ui/runs/RunLauncher.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace tomo {

TimePage::TimePage(Workspace& workspace, RunLauncher& launcher)
    : RunPage(workspace)
    , m_grouping(new QComboBox)
    , m_rows(new ReportView(workspace, "times", tr("Time")))
{
    using Side = RunResults::Side;
    addPathButton("load-profile", tr("Load Profile"),
                  [&launcher](const QString& path) { launcher.loadProfile(path, Side::First); });
    QAction* second = addPathButton("second-profile", tr("Second Profile"),
                                    [&launcher](const QString& path) { launcher.loadProfile(path, Side::Second); });
    m_dropSecond =
        second->menu()->addAction(tr("None"), this, [this] { m_workspace.runs().setTiming(nullptr, Side::Second); });
    m_needProfile = {second, addGraphButton([this] { return m_workspace.runs().timing()->colouring(); })};
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("What a row stands for"));
    m_grouping->addItems({tr("By node"), tr("By type"), tr("By engine"), tr("Unmatched")});
    addTool(m_grouping);
    addTool(makeFilterField({m_rows}));
    setBody(m_rows);

    connect(m_grouping, &QComboBox::currentIndexChanged, this, &TimePage::present);
    connect(&workspace.runs(), &RunResults::timingChanged, this, &TimePage::present);
    present();
}

void TimePage::present()
{
    const TimingPtr& timing = m_workspace.runs().timing();
    const TimingPtr& other = m_workspace.runs().timing(RunResults::Side::Second);
    for (QAction* action : std::as_const(m_needProfile))
        action->setEnabled(timing != nullptr);
    m_dropSecond->setEnabled(other != nullptr);
    if (!timing)
        return invite(tr("Where does the time go? Load a profile as its profiler wrote it. The time then shows here, "
                         "on the graph and along the streams."));
    if (timing->nodes.empty() && m_grouping->currentIndex() == 0)
        return m_grouping->setCurrentIndex(static_cast<int>(TimeGrouping::Unmatched));
    answer(timingSummary(timing, other), timing->profile->notes);
    m_rows->present(timingReport(timing, other, static_cast<TimeGrouping>(m_grouping->currentIndex())),
                    tr("Everything in the profile matches a node."));
}

} // namespace tomo
