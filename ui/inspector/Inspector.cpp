#include "ui/inspector/Inspector.h"

#include "core/drawing/Theme.h"
#include "ui/inspector/FactDelegate.h"
#include "ui/preprocessing/PreprocessingDialog.h"
#include "ui/view/ItemMenus.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTreeView>

namespace tomo {

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace)
    , m_kind(new QLabel)
    , m_title(new QLineEdit)
    , m_summary(new QLabel)
    , m_openForm(new QPushButton(tr("Edit, Preview or Export…")))
    , m_rows(new QTreeView)
{
    for (QLabel* label : {m_kind, m_summary}) {
        label->setTextFormat(Qt::PlainText);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setIndent(2);
    }
    m_summary->setWordWrap(true);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.3);
    large.setWeight(QFont::DemiBold);
    m_kind->setFont(large);
    m_title->setAccessibleName(tr("Name"));
    m_title->setReadOnly(true);
    m_rows->setAccessibleName(tr("Details of the selection"));
    m_rows->setModel(&m_facts);
    m_rows->setItemDelegate(new FactDelegate(m_rows));
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setHeaderHidden(true);
    m_rows->hideColumn(1); // The delegate paints it within the first.
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->viewport()->installEventFilter(this);
    m_rows->setIndentation(12);
    m_rows->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rows->setMouseTracking(true);
    m_rows->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 4, 0);
    layout->setSpacing(5);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_kind, m_title, m_summary, m_openForm, m_rows})
        layout->addWidget(widget, widget == m_rows ? 1 : 0);
    setFocusProxy(m_rows);

    connectRows();
    m_openForm->hide();
    connect(m_openForm, &QPushButton::clicked, this, [this] {
        if (const auto* section = std::get_if<SectionId>(&m_workspace.selection().current());
            section && !m_job.isRunning())
            (new PreprocessingDialog(m_workspace, *section, this))->open();
    });
    connect(&workspace.selection(), &Selection::changed, this, &Inspector::refresh);
    connect(&workspace, &Workspace::assumptionsChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::connectRows()
{
    connect(m_rows, &QTreeView::clicked, this, &Inspector::follow);
    connect(m_rows, &QTreeView::doubleClicked, this, &Inspector::edit);
    connect(m_rows, &QTreeView::entered, this, [this](const QModelIndex& index) {
        m_rows->viewport()->setCursor(m_facts.factAt(index).link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    const auto noteFolding = [this](const QModelIndex& index) {
        if (!index.parent().isValid())
            m_openGroups[m_facts.factAt(index).name] = m_rows->isExpanded(index);
    };
    connect(m_rows, &QTreeView::expanded, this, noteFolding);
    connect(m_rows, &QTreeView::collapsed, this, noteFolding);
    connect(m_rows, &QWidget::customContextMenuRequested, this, &Inspector::showMenu);
    const auto act = [this] {
        const QModelIndex index = m_rows->currentIndex();
        m_facts.factAt(index).link ? follow(index) : edit(index);
    };
    new QShortcut(Qt::Key_Return, m_rows, this, act, Qt::WidgetShortcut);
    const auto copy = [this] { QGuiApplication::clipboard()->setText(m_facts.textToCopy(m_rows->currentIndex())); };
    new QShortcut(QKeySequence::Copy, m_rows, this, copy, Qt::WidgetShortcut);
}

bool Inspector::eventFilter(QObject* watched, QEvent* event)
{
    // Another width wraps the rows in other places.
    if (event->type() == QEvent::Resize
        && std::exchange(m_rowWidth, m_rows->viewport()->width()) != m_rows->viewport()->width())
        QMetaObject::invokeMethod(m_rows, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    return QWidget::eventFilter(watched, event);
}

void Inspector::refresh()
{
    m_job.restart([model = m_workspace.model(), assumptions = m_workspace.assumptions(),
                   item = m_workspace.selection().current()](
                      Progress& progress) { return describe(*model, item, assumptions, progress); },
                  [this](Description description) { present(std::move(description)); });
}

void Inspector::present(Description description)
{
    m_kind->setText(description.kind);
    m_title->setText(description.title);
    m_title->setCursorPosition(0);
    m_summary->setText(description.summary);
    m_summary->setVisible(!description.summary.isEmpty());
    m_openForm->setVisible(description.hasPreprocessing);
    m_facts.present(std::move(description.groups));
    const QSignalBlocker notByTheUser(m_rows);
    for (int row = 0; row < m_facts.rowCount(); ++row) {
        const QModelIndex group = m_facts.index(row, 0);
        const Fact& fact = m_facts.factAt(group);
        m_rows->setExpanded(group, m_openGroups.value(fact.name, fact.isOpen));
        for (int child = 0; child < std::ssize(fact.children); ++child) {
            if (fact.children[child].isOpen)
                m_rows->expand(m_facts.index(child, 0, group));
        }
    }
}

// While the job runs, the rows may hold ids of an earlier revision or selection.
void Inspector::follow(const QModelIndex& index)
{
    const std::optional<Item> link = m_facts.factAt(index).link;
    if (!link || m_job.isRunning())
        return;
    if (std::holds_alternative<ByteRange>(*link))
        m_workspace.reveal(*link);
    else
        m_workspace.selection().select(*link);
}

void Inspector::edit(const QModelIndex& index)
{
    if (const Fact fact = m_facts.factAt(index); fact.isEditable && !m_job.isRunning())
        emit attributeEditRequested(Item(m_workspace.selection().current()), *fact.attribute);
}

void Inspector::showMenu(const QPoint& point)
{
    const QPersistentModelIndex index = m_rows->indexAt(point);
    QMenu menu;
    const auto offerCopy = [&](const QString& title, const QString& text) {
        menu.addAction(title, [text] { QGuiApplication::clipboard()->setText(text); });
    };
    if (index.isValid())
        offerCopy(tr("&Copy Value"), m_facts.textToCopy(index));
    menu.addAction(tr("Copy &All"),
                   [this] { QGuiApplication::clipboard()->setText(m_title->text() + '\n' + m_facts.textToCopy({})); });
    if (m_facts.factAt(index).isEditable)
        menu.addAction(tr("&Edit Value…"), [this, index] { edit(index); });
    menu.addSeparator();
    emit ItemMenus::of(m_workspace).requested(&menu, m_workspace.selection().current());
    menu.exec(m_rows->viewport()->mapToGlobal(point));
}

} // namespace tomo
