#include "ui/plan/AdvicePage.h"

#include "core/jobs/Job.h"
#include "core/reports/AdviceReports.h"
#include "core/runs/timing/Timing.h"
#include "core/text/ItemText.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QLabel>

namespace tomo {

AdvicePage::AdvicePage(Workspace& workspace)
    : m_workspace(workspace)
    , m_job(new Job(this))
    , m_list(new ReportView(workspace, "advice", tr("Advice")))
    , m_message(makePlainLabel("message"))
    , m_links(new QLabel)
{
    m_list->setTextElideMode(Qt::ElideRight);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_links->setObjectName("links");
    m_links->setTextFormat(Qt::RichText);
    m_links->setWordWrap(true);
    m_links->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_message);
    layout->addWidget(m_links);

    connect(m_list, &ReportView::entryChosen, this, [this](std::size_t entry) {
        describe(entry);
        m_workspace.overlays().setHits(m_advice[entry].nodes);
    });
    connect(m_list, &ReportView::entryActivated, this,
            [this](std::size_t entry) { m_workspace.reveal(m_advice[entry].item); });
    connect(m_links, &QLabel::linkActivated, this,
            [this](const QString& link) { m_workspace.reveal(m_linked.at(link.toUInt())); });
    connect(&workspace, &Workspace::modelChanged, this, &AdvicePage::invalidate);
    connect(&workspace, &Workspace::assumptionsChanged, this, &AdvicePage::invalidate);
    connect(&workspace.runs(), &RunResults::timingChanged, this, &AdvicePage::invalidate);
}

void AdvicePage::showEvent(QShowEvent*)
{
    if (m_isStale)
        compute();
}

void AdvicePage::invalidate()
{
    m_job->cancel();
    m_list->present(adviceReport(m_workspace.model(), {}));
    m_message->clear();
    m_links->clear();
    m_isStale = true;
    if (isVisible())
        compute();
}

void AdvicePage::compute()
{
    m_isStale = false;
    m_job->restart(
        [model = m_workspace.model(), assumptions = m_workspace.assumptions(), timing = m_workspace.runs().timing()](
            Progress& progress) { return advise(model, assumptions, timing.get(), progress); },
        [this](std::vector<Advice> advice) {
            m_advice = std::move(advice);
            m_list->present(adviceReport(m_workspace.model(), m_advice), noAdviceText());
            if (!m_advice.empty())
                describe(0);
        });
}

void AdvicePage::describe(std::size_t entry)
{
    constexpr std::size_t maxLinks = 5;
    const Advice& advice = m_advice[entry];
    m_message->setText(advice.message);
    m_linked.assign(advice.item == Item() ? 0 : 1, advice.item);
    for (const NodeId node : advice.nodes) {
        if (Item(node) != advice.item && m_linked.size() < maxLinks)
            m_linked.emplace_back(node);
    }
    QStringList links;
    for (const Item& item : m_linked) {
        const QString title =
            fontMetrics().elidedText(itemTitle(*m_workspace.model(), item).left(400), Qt::ElideMiddle, 260);
        links.append("<a href=\"" + QString::number(links.size()) + "\">" + title.toHtmlEscaped() + "</a>");
    }
    m_links->setText(links.join(" · "));
}

} // namespace tomo
