#include "ui/weights/ValueGrid.h"

#include "core/drawing/Theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <cmath>

namespace tomo {
namespace {

constexpr int gridPadding = 6;
// A scroll bar counts in 32 bits; beyond this, each of its steps is several cells.
constexpr std::int64_t maxBarSteps = 1 << 30;
constexpr std::uint64_t maxCellString = 1024;

std::int64_t cellsPerBarStep(std::int64_t last)
{
    return last / maxBarSteps + 1;
}

int usualCharacters(ElementType type)
{
    if (type == ElementType::String || isComplex(type))
        return 24;
    if (isInteger(type))
        return bitsOf(type) <= 8 ? 4 : bitsOf(type) <= 16 ? 6 : 11;
    return bitsOf(type) <= 16 ? 10 : 11;
}

} // namespace

ValueGrid::ValueGrid(QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_editor(new QLineEdit(viewport()))
{
    setAccessibleName(tr("Values"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setFont(Theme::monospace());
    setMinimumSize(160, 60);
    m_editor->setAccessibleName(tr("New value"));
    m_editor->hide();
    m_editor->installEventFilter(this);
}

void ValueGrid::present(const TensorValues& values, const Plane& plane, Mode mode)
{
    closeEditor();
    m_values = values;
    m_plane = plane;
    m_mode = mode;
    const auto widest = [&](std::int64_t count, QString (Plane::*label)(std::int64_t) const) {
        return count == 0 ? 0 : std::max((plane.*label)(0).size(), (plane.*label)(count - 1).size());
    };
    const double digit = QFontMetricsF(font()).horizontalAdvance('0');
    const auto widthOf = [&](qsizetype characters) {
        return static_cast<int>(std::ceil(static_cast<double>(characters) * digit)) + 2 * gridPadding;
    };
    const qsizetype characters = mode == Mode::Bytes ? 2 : usualCharacters(values.element());
    m_cellSize = {widthOf(std::max(characters, widest(plane.columns(), &Plane::columnLabel))),
                  fontMetrics().height() + gridPadding};
    m_labelWidth = widthOf(std::max<qsizetype>(2, widest(plane.rows(), &Plane::rowLabel)));
    if (currentIndex() == noIndex)
        m_current = m_corner = {};
    scrollTo(m_corner);
    emit currentChanged();
}

void ValueGrid::setTintRange(double magnitude)
{
    m_tintRange = magnitude;
    viewport()->update();
}

void ValueGrid::setCurrentCell(Cell cell)
{
    if (m_plane.rows() == 0)
        return;
    m_current = {std::clamp<std::int64_t>(cell.row, 0, m_plane.rows() - 1),
                 std::clamp<std::int64_t>(cell.column, 0, m_plane.columns() - 1)};
    if (currentIndex() == noIndex)
        m_current = m_plane.cellOf(m_values->count() - 1);
    // A step scrolls as little as it must; a jump shows the cell among its neighbours.
    const auto reveal = [](std::int64_t corner, std::int64_t at, std::int64_t page) {
        return at < corner - 1 || at > corner + page ? at - page / 2 : std::clamp(corner, at - page + 1, at);
    };
    scrollTo({reveal(m_corner.row, m_current.row, pageSize().row),
              reveal(m_corner.column, m_current.column, pageSize().column)});
    emit currentChanged();
}

QString ValueGrid::cellText(std::int64_t index) const
{
    if (m_mode == Mode::Bytes)
        return QStringLiteral("%1").arg(static_cast<int>(m_values->at(index)), 2, 16, QChar('0')).toUpper();
    return m_values->isNumeric() ? m_values->text(index) : m_values->bytesAt(index).mid(0, maxCellString).text();
}

QRect ValueGrid::cellRect(Cell cell) const
{
    return {QPoint(m_labelWidth + static_cast<int>(cell.column - m_corner.column) * m_cellSize.width(),
                   static_cast<int>(cell.row - m_corner.row + 1) * m_cellSize.height()),
            m_cellSize};
}

void ValueGrid::editCurrent()
{
    if (currentIndex() == noIndex)
        return;
    setCurrentCell(m_current);
    QRect box = cellRect(m_current);
    box.setWidth(std::max(box.width(), fontMetrics().horizontalAdvance('0') * 16));
    box.moveRight(std::min(box.right(), viewport()->width() - 1));
    m_editor->setGeometry(box);
    m_editor->setText(cellText(currentIndex()));
    m_editor->selectAll();
    m_editor->show();
    m_editor->setFocus();
}

void ValueGrid::closeEditor()
{
    if (m_editor->hasFocus())
        setFocus();
    m_editor->hide();
}

bool ValueGrid::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_editor)
        return QAbstractScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        m_editor->hide();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    closeEditor();
    if (key != Qt::Key_Escape && m_editor->text() != cellText(currentIndex()))
        emit valueEntered(currentIndex(), m_editor->text());
    return true;
}

Cell ValueGrid::pageSize() const
{
    return {std::max(1, viewport()->height() / m_cellSize.height() - 1),
            std::max(1, (viewport()->width() - m_labelWidth) / m_cellSize.width())};
}

Cell ValueGrid::lastCorner() const
{
    return {std::max<std::int64_t>(0, m_plane.rows() - pageSize().row),
            std::max<std::int64_t>(0, m_plane.columns() - pageSize().column)};
}

void ValueGrid::scrollTo(Cell corner)
{
    const auto place = [](QScrollBar* bar, std::int64_t wanted, std::int64_t last, std::int64_t page) {
        const std::int64_t position = std::clamp<std::int64_t>(wanted, 0, last);
        const std::int64_t step = cellsPerBarStep(last);
        bar->setRange(0, static_cast<int>((last + step - 1) / step));
        bar->setPageStep(static_cast<int>(page));
        bar->setValue(static_cast<int>(position / step));
        return position;
    };
    m_isSettingBars = true;
    m_corner = {place(verticalScrollBar(), corner.row, lastCorner().row, pageSize().row),
                place(horizontalScrollBar(), corner.column, lastCorner().column, pageSize().column)};
    m_isSettingBars = false;
    viewport()->update();
}

void ValueGrid::scrollContentsBy(int dx, int dy)
{
    if (m_isSettingBars)
        return;
    closeEditor();
    const Cell last = lastCorner();
    if (dy != 0)
        m_corner.row = std::min(last.row, verticalScrollBar()->value() * cellsPerBarStep(last.row));
    if (dx != 0)
        m_corner.column = std::min(last.column, horizontalScrollBar()->value() * cellsPerBarStep(last.column));
    viewport()->update();
}

void ValueGrid::resizeEvent(QResizeEvent*)
{
    scrollTo(m_corner);
}

bool ValueGrid::event(QEvent* event)
{
    // Elsewhere in the window F2 renames.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void ValueGrid::keyPressEvent(QKeyEvent* event)
{
    const bool toCorner = event->modifiers().testFlag(Qt::ControlModifier);
    const auto [row, column] = m_current;
    switch (event->key()) {
    case Qt::Key_Up:
        return setCurrentCell({row - 1, column});
    case Qt::Key_Down:
        return setCurrentCell({row + 1, column});
    case Qt::Key_Left:
        return setCurrentCell({row, column - 1});
    case Qt::Key_Right:
        return setCurrentCell({row, column + 1});
    case Qt::Key_PageUp:
        return setCurrentCell({row - pageSize().row, column});
    case Qt::Key_PageDown:
        return setCurrentCell({row + pageSize().row, column});
    case Qt::Key_Home:
        return setCurrentCell({toCorner ? 0 : row, 0});
    case Qt::Key_End:
        return setCurrentCell({toCorner ? m_plane.rows() : row, m_plane.columns()});
    case Qt::Key_F2:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit editAsked();
        return;
    default:
        event->ignore();
    }
}

void ValueGrid::mousePressEvent(QMouseEvent* event)
{
    const QPoint at = event->pos() - cellRect(m_corner).topLeft();
    const Cell cell{m_corner.row + at.y() / m_cellSize.height(), m_corner.column + at.x() / m_cellSize.width()};
    if (at.x() >= 0 && at.y() >= 0 && m_plane.indexAt(cell) != noIndex)
        setCurrentCell(cell);
}

void ValueGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (cellRect(m_current).contains(event->pos()))
        emit editAsked();
}

void ValueGrid::paintCell(QPainter& painter, Cell cell, std::int64_t index) const
{
    const Theme& theme = Theme::current();
    const QRect box = cellRect(cell).adjusted(0, 0, -1, -1);
    const QRect inner = box.adjusted(0, 0, -gridPadding + 1, 0);
    const double value = m_values->at(index);
    const bool isFault = !std::isfinite(value);
    if (isFault)
        painter.fillRect(box, theme.error);
    else if (m_tintRange > 0)
        painter.fillRect(
            box, theme.tint(theme.series(value < 0 ? 0 : 1), 0.4 * std::min(1.0, std::abs(value) / m_tintRange)));

    QString text = cellText(index);
    const auto fits = [&] { return fontMetrics().horizontalAdvance(text) <= inner.width() - gridPadding / 2; };
    const bool isReal = m_values->isNumeric() && !isComplex(m_values->element());
    // Fewer digits are better than a lost exponent. The line below the grid has them all.
    for (int digits = 7; isReal && digits > 1 && !fits(); --digits)
        text = QString::number(value, 'g', digits);
    const bool isZero = value == 0 && m_values->isNumeric();
    painter.setPen(isFault ? Theme::textOn(theme.error) : isZero ? theme.mutedText : theme.text);
    painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text, Qt::ElideRight, inner.width()));
    if (cell == m_current) {
        painter.setPen(
            QPen(hasFocus() ? theme.accent : theme.mutedText, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
}

void ValueGrid::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), theme.surface);
    if (m_plane.rows() == 0) {
        painter.setPen(theme.mutedText);
        painter.setFont(QGuiApplication::font());
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("There are no elements to show."));
        return;
    }
    painter.fillRect(0, 0, viewport()->width(), m_cellSize.height(), theme.window);
    painter.fillRect(0, 0, m_labelWidth, viewport()->height(), theme.window);
    const auto drawLabel = [&](const QRect& box, const QString& label, bool isCurrent) {
        painter.setPen(isCurrent ? theme.accent : theme.mutedText);
        painter.drawText(box.adjusted(0, 0, -gridPadding, 0), Qt::AlignRight | Qt::AlignVCenter, label);
    };
    std::vector<std::int64_t> indices(std::min(pageSize().column + 1, m_plane.columns() - m_corner.column));
    for (std::int64_t column = m_corner.column; column < m_corner.column + std::ssize(indices); ++column)
        drawLabel(cellRect({m_corner.row - 1, column}), m_plane.columnLabel(column), column == m_current.column);
    for (std::int64_t row = m_corner.row; row < std::min(m_corner.row + pageSize().row + 1, m_plane.rows()); ++row) {
        drawLabel({0, cellRect({row, m_corner.column}).top(), m_labelWidth, m_cellSize.height()}, m_plane.rowLabel(row),
                  row == m_current.row);
        m_plane.indicesFrom({row, m_corner.column}, 1, indices);
        for (std::int64_t place = 0; place < std::ssize(indices) && indices[place] != noIndex; ++place)
            paintCell(painter, {row, m_corner.column + place}, indices[place]);
    }
}

} // namespace tomo
