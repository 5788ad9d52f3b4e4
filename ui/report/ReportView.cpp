#include "ui/report/ReportView.h"

#include "core/export/WriteFile.h"
#include "core/items/Roles.h"
#include "core/text/Readable.h"
#include "ui/theme/Look.h"
#include "ui/view/ExportPath.h"
#include "ui/view/ItemMenus.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace tomo {
namespace {

constexpr int narrowestWordsColumn = 80;

class ReportDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const double share = std::min(index.data(roles::Share).toDouble(), 1.0);
        if (share > 0) {
            QRect bar = option.rect.adjusted(4, 3, -1, -3);
            bar.setLeft(bar.right() - static_cast<int>(share * (bar.width() - 1)));
            painter->fillRect(bar, Theme::current().tint(Theme::current().accent, 0.22));
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // Keeps a number apart from words in the next column.
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += QChar(QChar::Nbsp);
        else if (index.column() > 0)
            option->text.prepend(QChar(QChar::Nbsp));
        if (index.data(roles::IsUnknown).toBool()) {
            option->palette.setColor(QPalette::Text, Theme::current().mutedText);
            option->font.setItalic(true);
        }
        if (const QVariant series = index.data(roles::Series); series.isValid()) {
            QPixmap swatch(12, 12);
            swatch.fill(Theme::current().series(series.toULongLong()));
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->decorationSize = swatch.size();
            option->icon = swatch;
            option->icon.addPixmap(swatch, QIcon::Selected);
        }
    }
};

} // namespace

ReportView::ReportView(Workspace& workspace, const QString& name, const QString& title)
    : m_workspace(workspace)
    , m_table(new ReportTable(this))
{
    setObjectName(name);
    setAccessibleName(title);
    setModel(m_table);
    setItemDelegate(new ReportDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setTextElideMode(Qt::ElideMiddle);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setMinimumSize(80, 50);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            emit entryActivated(m_table->entryAt(index.row()));
    });
    connect(&workspace.selection(), &Selection::changed, this, &ReportView::followSelection);
    connect(m_table, &ReportTable::modelReset, this, &ReportView::followSelection);
    // The ids in the rows mean nothing in the next model.
    connect(&workspace, &Workspace::modelChanged, this, [this] { present({}); });
}

void ReportView::present(Report report, const QString& whyEmpty)
{
    m_whyEmpty = report.rows.count == 0 ? whyEmpty : tr("No row matches the filter.");
    m_table->present(std::move(report));
    m_naturalWidths.clear();
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const int bar = m_table->report().columns[column].barMaximum > 0U ? 16 : 0;
        m_naturalWidths.push_back(
            std::max(sizeHintForColumn(column) + 14 + bar, horizontalHeader()->sectionSizeHint(column)));
    }
    fitColumns();
}

/// Numbers get the room that they need. Words share the rest, and the widest give way first.
void ReportView::fitColumns()
{
    std::vector<int> words;
    int room = viewport()->width();
    for (int column = 0; column < std::min<int>(m_table->columnCount(), m_naturalWidths.size()); ++column) {
        if (m_table->report().columns[column].kind == Column::Words) {
            words.push_back(column);
        } else {
            setColumnWidth(column, m_naturalWidths[column]);
            room -= m_naturalWidths[column];
        }
    }
    std::ranges::stable_sort(words, {}, [this](int column) { return m_naturalWidths[column]; });
    for (std::size_t done = 0; done < words.size(); ++done) {
        const int left = static_cast<int>(words.size() - done);
        const int share = std::max(room / left, narrowestWordsColumn);
        const int width = left == 1 ? share : std::min(share, m_naturalWidths[words[done]]);
        setColumnWidth(words[done], width);
        room -= width;
    }
}

void ReportView::followSelection()
{
    if (m_table->report().item)
        showRow(m_table->rowOf(m_workspace.selection().current()));
}

void ReportView::showEntry(std::optional<std::size_t> entry)
{
    int row = entry ? m_table->rowCount() - 1 : -1;
    while (row >= 0 && m_table->entryAt(row) != entry)
        --row;
    showRow(row);
}

void ReportView::showRow(int row)
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    if (row < 0)
        clearSelection();
    else
        setCurrentIndex(m_table->index(row, std::max(0, currentIndex().column())));
}

void ReportView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_isSyncing || selected.isEmpty())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const int row = selected.first().top();
    const std::size_t entry = m_table->entryAt(row);
    if (const Item item = m_table->itemAt(row); item != Item())
        m_workspace.selection().select(item);
    emit entryChosen(entry);
}

void ReportView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_table->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().mutedText);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_whyEmpty);
}

void ReportView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

bool ReportView::event(QEvent* event)
{
    // On other cells F2 renames what the row stands for.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2
        && currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void ReportView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy) && currentIndex().isValid())
        QApplication::clipboard()->setText(currentIndex().data().toString());
    else
        QTableView::keyPressEvent(event);
}

bool ReportView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    QString text = index.data().toString().left(2000);
    if (index.isValid() && m_table->report().columns[index.column()].kind == Column::Bytes) {
        const auto bytes = m_table->report().columns[index.column()].number(m_table->entryAt(index.row()));
        if (bytes >= 1024)
            text += " (" + sizeText(static_cast<std::uint64_t>(std::min(*bytes, 0x1p63))) + ')';
    }
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), viewport(), visualRect(index));
    return true;
}

void ReportView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("export"), tr("Save Table as CSV…"), this, &ReportView::saveAsCsv);
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (index.flags().testFlag(Qt::ItemIsEditable))
        menu->addAction(tr("Edit Cell"), this, [this, cell = QPersistentModelIndex(index)] { edit(cell); });
    if (index.isValid() && m_table->itemAt(index.row()) != Item())
        emit ItemMenus::of(m_workspace).requested(menu, m_table->itemAt(index.row()));
    menu->popup(event->globalPos());
}

void ReportView::saveAsCsv()
{
    const ModelPtr from = m_workspace.exportSource();
    const QString path =
        askExportPath(*this, from.get(), tr("Save Table as CSV"), objectName(), {tr("CSV files (*.csv)")});
    if (path.isEmpty())
        return;
    if (const auto saved = writeFile(path, written(m_table->listing(), Medium::Csv), from.get()); !saved)
        emit m_workspace.failed(saved.error());
}

QLabel* makePlainLabel(const QString& name, bool isMuted)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long name without spaces must not widen the window.
    label->setMinimumWidth(40);
    if (isMuted)
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLineEdit* makeFilterField(const std::vector<ReportView*>& views)
{
    auto* field = new QLineEdit;
    field->setObjectName("filter");
    field->setPlaceholderText(ReportView::tr("Filter"));
    field->setAccessibleName(field->placeholderText());
    field->setClearButtonEnabled(true);
    for (ReportView* view : views)
        QObject::connect(field, &QLineEdit::textChanged, &view->table(), &ReportTable::setFilter);
    return field;
}

QWidget* captioned(QLabel* caption, QWidget* body)
{
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    QFont font;
    font.setWeight(QFont::DemiBold);
    caption->setFont(font);
    caption->setWordWrap(false);
    layout->addWidget(caption);
    layout->addWidget(body, 1);
    return widget;
}

} // namespace tomo
