#include "ui/tree/TreePanel.h"

#include "ui/theme/Look.h"
#include "ui/theme/TwoLineDelegate.h"
#include "ui/view/ItemMenus.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

namespace tomo {
namespace {

constexpr int rowsOpenedByFilter = 3000;

// The model's own row has no name in a path, so that paths outlast Save As.
QString folderPath(const QString& parentPath, const QModelIndex& folder)
{
    return parentPath + '/' + (folder.parent().isValid() ? folder.data().toString() : QString());
}

} // namespace

TreePanel::TreePanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_filter(new QLineEdit)
    , m_rows(new QTreeView)
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the tree"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("filter"), QLineEdit::LeadingPosition);
    m_rows->setAccessibleName(tr("Model tree"));
    m_rows->setModel(&m_tree);
    m_rows->setItemDelegate(new TwoLineDelegate(m_rows));
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setHeaderHidden(true);
    m_rows->setUniformRowHeights(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setIndentation(10);
    m_rows->setTextElideMode(Qt::ElideLeft); // Titles differ at their ends.
    m_rows->setContextMenuPolicy(Qt::CustomContextMenu);
    m_rows->hideColumn(1); // The delegate shows it in whatever room a name leaves.

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_rows);
    setFocusProxy(m_rows);

    connectRows();
    const auto refill = [this] {
        m_tree.present(m_workspace.model(), m_filter->text().trimmed(), m_workspace.assumptions());
    };
    connect(m_filter, &QLineEdit::textChanged, this, refill);
    connect(&workspace, &Workspace::modelChanged, this, refill);
    connect(&workspace, &Workspace::assumptionsChanged, this, refill);
    connect(&workspace.selection(), &Selection::changed, this, &TreePanel::followSelection);
    refill();
}

void TreePanel::connectRows()
{
    connect(&m_tree, &ModelTree::modelAboutToBeReset, this, [this] {
        if (!m_isFiltered && m_tree.rowCount() > 0) {
            m_openFolders.clear();
            rememberOpenFolders({}, {});
        }
    });
    connect(&m_tree, &ModelTree::modelReset, this, [this] {
        m_isFiltered = !m_filter->text().trimmed().isEmpty();
        int rowsLeft = rowsOpenedByFilter;
        openFolders({}, {}, rowsLeft);
        followSelection();
    });
    connect(m_rows, &QTreeView::expanded, &m_tree, &ModelTree::fill);
    const auto select = [this](const QModelIndex& index) {
        if (const auto item = itemAt(index); item && !m_isFollowing)
            m_workspace.selection().select(*item);
    };
    connect(m_rows, &QTreeView::clicked, this, select);
    connect(m_rows->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [select](const QItemSelection& rows) { select(rows.indexes().value(0)); });
    connect(m_rows, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const auto item = itemAt(index); item && !m_tree.hasChildren(index.siblingAtColumn(0)))
            m_workspace.reveal(*item);
    });
    connect(m_rows, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (const auto item = itemAt(m_rows->indexAt(point))) {
            QMenu menu;
            emit ItemMenus::of(m_workspace).requested(&menu, *item);
            menu.exec(m_rows->viewport()->mapToGlobal(point));
        }
    });
}

std::optional<Item> TreePanel::itemAt(const QModelIndex& index) const
{
    // Just after an edit, the rows still hold the ids of the revision before.
    return m_tree.shownModel() == m_workspace.model() ? m_tree.itemAt(index) : std::nullopt;
}

void TreePanel::rememberOpenFolders(const QModelIndex& parent, const QString& path)
{
    for (int row = 0; row < m_tree.rowCount(parent); ++row) {
        const QModelIndex folder = m_tree.index(row, 0, parent);
        if (m_rows->isExpanded(folder)) {
            m_openFolders.insert(folderPath(path, folder));
            rememberOpenFolders(folder, folderPath(path, folder));
        }
    }
}

void TreePanel::openFolders(const QModelIndex& parent, const QString& path, int& rowsLeft)
{
    for (int row = 0; row < m_tree.rowCount(parent); ++row) {
        const QModelIndex folder = m_tree.index(row, 0, parent);
        if (!m_tree.hasChildren(folder)
            || !(m_isFiltered ? rowsLeft > 0 : m_openFolders.contains(folderPath(path, folder))))
            continue;
        rowsLeft -= m_tree.rowCount(folder);
        m_rows->expand(folder);
        m_tree.fill(folder);
        openFolders(folder, folderPath(path, folder), rowsLeft);
    }
}

void TreePanel::followSelection()
{
    const Item& item = m_workspace.selection().current();
    const bool isShown = m_rows->selectionModel()->hasSelection() && itemAt(m_rows->currentIndex()) == item;
    if (isShown || m_tree.shownModel() != m_workspace.model())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex row = m_tree.find(item);
    if (!m_rows->viewport()->rect().intersects(m_rows->visualRect(row)))
        m_rows->scrollTo(row, QAbstractItemView::PositionAtCenter);
    m_rows->setCurrentIndex(row);
}

} // namespace tomo
