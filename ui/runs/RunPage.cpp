#include "ui/runs/RunPage.h"

#include "core/model/Lookup.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace tomo {
namespace {

constexpr qsizetype maxRunNotesShown = 3;

Item namedInPresent(const Item& item, const Model& then, const Model& now)
{
    const auto found = [](const auto& id) { return id ? Item(*id) : Item(); };
    if (std::holds_alternative<TensorId>(item))
        return found(findTensor(now, then.nameOf(item)));
    return std::holds_alternative<WeightId>(item) ? found(findWeight(now, then.nameOf(item))) : Item();
}

} // namespace

RunPage::RunPage(Workspace& workspace)
    : m_workspace(workspace)
    , m_buttons(new QHBoxLayout)
    , m_bar(new QHBoxLayout)
    , m_layout(new QVBoxLayout(this))
    , m_answer(makePlainLabel("answer"))
    , m_notes(makePlainLabel("notes", true))
    , m_invitation(makePlainLabel("invitation", true))
    , m_withResults{m_answer, m_notes}
{
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    m_answer->setFont(bold);
    m_invitation->setAlignment(Qt::AlignCenter);
    m_invitation->setMargin(40);
    m_bar->addLayout(m_buttons);
    m_bar->addStretch();
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    m_layout->addLayout(m_bar);
    m_layout->addWidget(m_answer);
    m_layout->addWidget(m_notes);
    m_layout->addWidget(m_invitation, 1);
}

QAction* RunPage::addButton(const QString& name, const QString& text, const QString& iconName,
                            const std::function<void()>& act)
{
    QAction* action = addAction(icon(iconName), text, this, act);
    action->setObjectName(name);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    m_buttons->addWidget(button);
    return action;
}

QAction* RunPage::addPathButton(const QString& name, const QString& text,
                                const std::function<void(const QString&)>& take)
{
    auto* menu = new QMenu(this);
    for (const bool isFolder : {false, true}) {
        menu->addAction(isFolder ? tr("From a Folder…") : tr("From a File…"), this, [=, this] {
            const QString start = m_workspace.model()->source.folder();
            const QString path = isFolder ? QFileDialog::getExistingDirectory(this, text, start)
                                          : QFileDialog::getOpenFileName(this, text, start);
            if (!path.isEmpty())
                take(path);
        });
    }
    QAction* action = addButton(name, text, "open", [] {});
    action->setMenu(menu);
    findChildren<QToolButton*>(Qt::FindDirectChildrenOnly).last()->setPopupMode(QToolButton::InstantPopup);
    return action;
}

QAction* RunPage::addGraphButton(const std::function<Colouring()>& colouring)
{
    return addButton("show-on-graph", tr("Show on Graph"), "graph", [this, colouring] {
        m_workspace.overlays().setColouring(std::make_shared<const Colouring>(colouring()));
        emit m_workspace.viewRequested(View::Graph);
    });
}

void RunPage::addTool(QWidget* tool)
{
    m_bar->addWidget(tool);
    m_withResults.append(tool);
}

void RunPage::setBody(QWidget* body)
{
    m_layout->addWidget(body, 1);
    m_withResults.append(body);
}

void RunPage::invite(const QString& text)
{
    m_invitation->setText(text);
    m_invitation->setVisible(!text.isEmpty());
    for (QWidget* widget : std::as_const(m_withResults))
        widget->setVisible(text.isEmpty());
}

void RunPage::answer(const QString& text, QStringList notes)
{
    invite({});
    m_answer->setText(text);
    m_notes->setToolTip(notes.size() > maxRunNotesShown ? plainToolTip(notes.mid(0, 40).join('\n')) : QString());
    if (const qsizetype more = notes.size() - maxRunNotesShown; more > 0)
        notes = notes.mid(0, maxRunNotesShown) << Text::tr("%1 more notes are not shown.").arg(more);
    m_notes->setText(notes.join(' '));
    m_notes->setVisible(!notes.isEmpty());
}

Report RunPage::inPresent(Report report, const ModelPtr& then) const
{
    const ModelPtr& now = m_workspace.model();
    if (then != now) {
        report.item = [then, now, old = report.item, nodes = nodeCounterparts(*then, *now)](std::size_t row) {
            const Item item = old(row);
            const auto* node = std::get_if<NodeId>(&item);
            return !node                                ? namedInPresent(item, *then, *now)
                : nodes[indexOf(*node)] == NodeId::None ? Item()
                                                        : Item(nodes[indexOf(*node)]);
        };
    }
    return report;
}

Item RunPage::inPresent(const Item& item, const Model& then) const
{
    return &then == m_workspace.model().get() ? item : namedInPresent(item, then, *m_workspace.model());
}

} // namespace tomo
