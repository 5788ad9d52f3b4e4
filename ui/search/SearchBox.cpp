#include "ui/search/SearchBox.h"

#include "core/text/ItemText.h"
#include "ui/theme/Look.h"
#include "ui/theme/TwoLineDelegate.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <span>

namespace tomo {
namespace {

constexpr std::size_t maxHitsListed = 200;
constexpr int hitsInSight = 9;
constexpr int sheetWidth = 520;

} // namespace

SearchBox::SearchBox(QWidget* window)
    : m_sheet(new QFrame(window))
    , m_list(new QListWidget)
    , m_footer(new QLabel)
{
    setPlaceholderText(tr("Search nodes, tensors, origins"));
    setAccessibleName(tr("Search"));
    setClearButtonEnabled(true);
    setFixedWidth(340);
    setEnabled(false);
    addAction(icon("search"), LeadingPosition);
    m_list->setAccessibleName(tr("Search results"));
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setFocusProxy(this);
    m_footer->setTextFormat(Qt::PlainText);
    m_footer->setWordWrap(true);
    m_footer->setMargin(6);
    m_sheet->setFrameShape(QFrame::StyledPanel);
    m_sheet->setAutoFillBackground(true);
    m_sheet->setFixedWidth(sheetWidth);
    m_sheet->hide();
    auto* layout = new QVBoxLayout(m_sheet);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(m_footer);

    connect(this, &QLineEdit::textChanged, this, &SearchBox::startSearch);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& row) {
        goTo(row.row());
        m_sheet->hide();
    });
}

void SearchBox::setWorkspace(Workspace* workspace)
{
    if (m_workspace) {
        m_workspace->disconnect(this);
        m_workspace->overlays().setHits({});
    }
    m_workspace = workspace;
    setEnabled(workspace != nullptr);
    if (workspace)
        connect(workspace, &Workspace::modelChanged, this, &SearchBox::startSearch);
    startSearch();
}

void SearchBox::startSearch()
{
    m_hits.clear();
    m_current = -1;
    if (m_workspace && !text().trimmed().isEmpty()) {
        m_job.restart([model = m_workspace->model(), assumptions = m_workspace->assumptions(),
                       query = text()](Progress& progress) { return search(*model, query, progress, assumptions); },
                      [this](Result<SearchHits> hits) { present(std::move(hits)); });
        return;
    }
    m_job.cancel();
    m_list->clear();
    m_footer->setText(tr("A name, a type, a shape such as 1x3x224x224, a regular expression, or fields such as "
                         "type:Conv2D dtype:int8 origin:bn2 macs>1M"));
    if (m_workspace)
        m_workspace->overlays().setHits({});
    showList();
}

void SearchBox::present(Result<SearchHits> hits)
{
    if (!m_workspace)
        return;
    m_list->clear();
    if (hits)
        m_hits = std::move(hits->items);
    m_workspace->overlays().setHits(hits ? std::move(hits->nodes) : std::vector<NodeId>());
    const Model& model = *m_workspace->model();
    for (const Item& item : std::span(m_hits).first(std::min(m_hits.size(), maxHitsListed))) {
        auto* row = new QListWidgetItem(icon(itemIconName(item)), itemTitle(model, item), m_list);
        row->setData(roles::Note, itemDetail(model, item).simplified());
    }
    if (!hits)
        m_footer->setText(hits.error().message);
    else
        m_footer->setText(m_hits.empty() ? (tr("Nothing matches.") + ' ' + hits->suggestion).trimmed()
                                         : tr("Hits: %1. Enter or F3 goes to the next.").arg(m_hits.size()));
    if (std::exchange(m_wantsFirstHit, false) && !m_hits.empty())
        goTo(0);
    else
        showList();
}

void SearchBox::showList()
{
    m_sheet->setVisible(hasFocus());
    m_list->setVisible(m_list->count() > 0);
    m_list->setFixedHeight(std::min(m_list->count(), hitsInSight) * std::max(m_list->sizeHintForRow(0), 0));
    m_sheet->setFixedHeight(m_list->height() + m_footer->heightForWidth(sheetWidth) + 6);
    m_sheet->move(mapTo(m_sheet->parentWidget(), QPoint(width() - sheetWidth, height() + 2)));
    m_sheet->raise();
}

void SearchBox::step(int steps)
{
    if (const int count = static_cast<int>(m_hits.size()); count > 0)
        goTo(((m_current < 0 && steps < 0 ? 0 : m_current) + steps + count) % count);
}

void SearchBox::goTo(int hit)
{
    if (!m_workspace || std::cmp_greater_equal(hit, m_hits.size()))
        return;
    m_current = hit;
    m_list->setCurrentRow(hit);
    m_workspace->selection().select(m_hits[hit]);
    emit m_workspace->statusMessage(tr("Hit %1 of %2").arg(hit + 1).arg(m_hits.size()));
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        showList();
        step(event->key() == Qt::Key_Down ? 1 : -1);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // With the list open, Enter takes the hit that the arrow keys have reached.
        m_wantsFirstHit = m_job.isRunning();
        if (m_current < 0 || m_sheet->isHidden())
            step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        m_sheet->hide();
    } else if (event->key() == Qt::Key_Escape) {
        clear();
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::ShortcutFocusReason || event->reason() == Qt::MouseFocusReason)
        showList();
}

void SearchBox::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    m_sheet->hide();
}

} // namespace tomo
