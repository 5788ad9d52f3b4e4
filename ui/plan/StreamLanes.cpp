#include "ui/plan/StreamLanes.h"

#include "core/drawing/Theme.h"
#include "core/text/Readable.h"

#include "core/text/ItemText.h"
#include <QPainter>
#include <QScrollBar>
#include <cmath>
#include <set>

namespace tomo {
namespace {

constexpr double columnsAtFirst = 7;
constexpr double narrowestOutlinedTask = 5;
constexpr int maxArrowsDrawn = 300;

QColor taskColour(Task::Kind kind)
{
    static constexpr std::size_t series[] = {0, 2, 1, 3, 11, 5};
    return Theme::current().series(series[indexOf(kind)]);
}

/// Notifications are numbered apart from events, from 2^32 on.
QString eventText(std::int64_t event)
{
    constexpr std::int64_t firstNotification = std::int64_t(1) << 32;
    return event < firstNotification ? QString::number(event)
                                     : StreamLanes::tr("notification %1").arg(event - firstNotification);
}

} // namespace

StreamLanes::StreamLanes(Workspace& workspace)
    : TimelinePane(workspace)
{
    setObjectName("streams");
    setAccessibleName(tr("Streams and their tasks"));
    setGeometryRules({fontMetrics().horizontalAdvance(tr("Stream %1").arg(8888)) + 20, 4, 6, 4}, laneHeight());
    connect(&workspace.selection(), &Selection::changed, this, &StreamLanes::followSelection);
    connect(&workspace.runs(), &RunResults::timingChanged, this, &StreamLanes::takeTiming);
}

int StreamLanes::laneHeight() const
{
    return 2 * fontMetrics().height() + 32;
}

int StreamLanes::heightOfAllLanes() const
{
    const auto lanes = static_cast<int>(std::min<std::size_t>(m_layout.lanes.size(), 100));
    return lanes * laneHeight() + 8 + 2 * frameWidth() + horizontalScrollBar()->sizeHint().height();
}

void StreamLanes::present(ModelPtr model, StreamLayout layout)
{
    m_model = std::move(model);
    m_layout = std::move(layout);
    m_selected.clear();
    takeTiming();
    if (!m_model)
        return;
    if (m_layout.lanes.empty()) {
        setEmptyText(m_model->tasks.empty() ? tr("This file stores no tasks, and so no streams.")
                                            : tr("All tasks are hidden."));
        return;
    }
    const double columns = std::max<double>(m_layout.columns, columnsAtFirst);
    const Range old = across();
    setExtents(
        {columns, 3, old.first / old.total * columns, old.total > 1 ? std::min(old.span, columns) : columnsAtFirst},
        {static_cast<double>(m_layout.lanes.size()), 1, vertical().first});
    followSelection();
}

void StreamLanes::takeTiming()
{
    const TimingPtr& timing = workspace().runs().timing();
    m_timing = timing && timing->model == m_model ? timing : nullptr;
    m_laneTimes.assign(m_layout.lanes.size(), 0);
    m_longestTime = 0;
    std::set<NodeId> counted; // A node may have several tasks, but has one time.
    for (std::size_t lane = 0; m_timing && lane < m_layout.lanes.size(); ++lane) {
        for (const TaskId task : m_layout.lanes[lane].tasks) {
            if (const NodeTime* time = timeOf(task); time && counted.insert(time->node).second) {
                m_laneTimes[lane] += time->own;
                m_longestTime = std::max(m_longestTime, time->own);
            }
        }
    }
    viewport()->update();
}

const NodeTime* StreamLanes::timeOf(TaskId task) const
{
    return m_timing && (*m_model)[task].kind == Task::Kind::Kernel ? m_timing->of((*m_model)[task].node) : nullptr;
}

void StreamLanes::followSelection()
{
    m_selected.clear();
    const Item& item = workspace().selection().current();
    for (const StreamLayout::Lane& lane : m_layout.lanes) {
        std::ranges::copy_if(lane.tasks, std::back_inserter(m_selected), [&](TaskId task) {
            return item == Item(task) || item == Item((*m_model)[task].node) || item == Item((*m_model)[task].kernel);
        });
    }
    std::ranges::sort(m_selected);
    if (!m_selected.empty()) {
        const StreamLayout::Place& place = m_layout.places[indexOf(m_selected[0])];
        reveal(QRectF(place.column, place.lane, 1, 1));
        setAccessibleDescription(describe(m_selected[0]));
    }
    viewport()->update();
}

QRectF StreamLanes::pixelsOf(TaskId task) const
{
    const StreamLayout::Place& place = m_layout.places[indexOf(task)];
    const QRectF cell(toPixels(place.column, place.lane), toPixels(place.column + 1.0, place.lane + 1.0));
    const double gap = std::min(6.0, cell.width() / 10);
    return cell.adjusted(gap, 12, -gap, -12);
}

std::vector<TaskId>::const_iterator StreamLanes::firstFrom(const StreamLayout::Lane& lane, double column) const
{
    return std::ranges::lower_bound(lane.tasks, std::floor(column), {},
                                    [this](TaskId task) -> double { return m_layout.places[indexOf(task)].column; });
}

TaskId StreamLanes::taskAt(QPointF point) const
{
    const QPointF at = fromPixels(point);
    if (at.y() < 0 || at.y() >= static_cast<double>(m_layout.lanes.size()))
        return TaskId::None;
    const StreamLayout::Lane& lane = m_layout.lanes[static_cast<std::size_t>(at.y())];
    const auto found = firstFrom(lane, at.x());
    return found != lane.tasks.end() && pixelsOf(*found).adjusted(-2, -2, 2, 2).contains(point) ? *found : TaskId::None;
}

QString StreamLanes::describe(TaskId id) const
{
    const Task& task = (*m_model)[id];
    QStringList lines{m_model->nameOf(id)};
    if (task.node != NodeId::None)
        lines.append(tr("Node: %1").arg(itemTitle(*m_model, task.node)));
    if (const NodeTime* time = timeOf(id))
        lines.append(tr("Time of the node: %1").arg(timeText(time->microseconds)));
    if (task.kernel != KernelId::None)
        lines.append(tr("Kernel: %1").arg(m_model->nameOf(task.kernel)));
    if (task.event)
        lines.append(tr("Event: %1").arg(eventText(*task.event)));
    if (!task.activatedStreams.empty())
        lines.append(tr("Starts the streams %1").arg(Value::listOf(task.activatedStreams).text()));
    return lines.join('\n');
}

Item StreamLanes::pickAt(QPointF point)
{
    const TaskId task = taskAt(point);
    if (task == TaskId::None)
        return {};
    workspace().selection().select(task);
    return task;
}

QString StreamLanes::textAt(QPointF point) const
{
    const TaskId task = taskAt(point);
    return task == TaskId::None ? QString() : describe(task);
}

void StreamLanes::moveSelection(QPoint direction)
{
    if (m_layout.lanes.empty())
        return;
    const auto place = m_selected.empty() ? StreamLayout::Place{0, 0} : m_layout.places[indexOf(m_selected[0])];
    if (m_selected.empty())
        direction = {};
    const auto& lane =
        m_layout.lanes[std::clamp<qint64>(qint64(place.lane) + direction.y(), 0, std::ssize(m_layout.lanes) - 1)];
    const qint64 position = firstFrom(lane, place.column) - lane.tasks.begin() + direction.x();
    workspace().selection().select(lane.tasks[std::clamp<qint64>(position, 0, std::ssize(lane.tasks) - 1)]);
}

void StreamLanes::paintDrawing(QPainter& painter)
{
    const auto end = std::min(m_layout.lanes.size(), static_cast<std::size_t>(vertical().first + vertical().span) + 1);
    for (auto lane = static_cast<std::size_t>(vertical().first); lane < end; ++lane)
        paintLane(painter, lane);
    painter.setClipRect(plot());
    paintArrows(painter);
}

void StreamLanes::paintLane(QPainter& painter, std::size_t index) const
{
    const Theme& theme = Theme::current();
    const StreamLayout::Lane& lane = m_layout.lanes[index];
    const double top = toPixels(0, static_cast<double>(index)).y();
    const QRectF band(0, top, viewport()->width(), toPixels(0, static_cast<double>(index + 1)).y() - top);
    painter.setClipping(false);
    if (index % 2 == 0)
        painter.fillRect(band, theme.tint(theme.border, 0.25));
    QString title = lane.stream ? tr("Stream %1").arg(*lane.stream) : tr("No stream");
    if (m_layout.lanes.front().model != m_layout.lanes.back().model)
        title += '\n' + tr("Model %1").arg(lane.model);
    if (m_timing)
        title += '\n' + timeText(m_laneTimes[index]);
    painter.setPen(theme.text);
    painter.drawText(QRectF(8, top, plot().left() - 10, band.height()), Qt::AlignVCenter, title);

    painter.setClipRect(plot());
    painter.setPen(theme.border);
    painter.drawLine(QPointF(plot().left(), band.center().y()), QPointF(plot().right(), band.center().y()));
    const double columnsPerPixel = across().span / plot().width();
    for (auto it = firstFrom(lane, across().first); it != lane.tasks.end();) {
        const double column = m_layout.places[indexOf(*it)].column;
        if (column > across().first + across().span)
            break;
        paintTask(painter, *it);
        // Of the tasks that fall on one pixel, the first stands for all.
        it = columnsPerPixel < 2 ? std::next(it) : firstFrom(lane, column + columnsPerPixel);
    }
    if (!m_selected.empty() && m_layout.places[indexOf(m_selected[0])].lane == index
        && columnsPerPixel * narrowestOutlinedTask > 0.8) {
        painter.setPen(QPen(theme.text, 2));
        painter.drawRect(pixelsOf(m_selected[0]).adjusted(-2, -2, 2, 2));
    }
}

void StreamLanes::paintTask(QPainter& painter, TaskId id) const
{
    const Theme& theme = Theme::current();
    const Task& task = (*m_model)[id];
    const QRectF box = pixelsOf(id);
    const NodeTime* time = timeOf(id);
    const double heat = time && m_longestTime > 0 ? time->own / m_longestTime : 0;
    if (box.width() < narrowestOutlinedTask) {
        painter.fillRect(QRect(box.topLeft().toPoint(), QSize(std::max(1, qRound(box.width())), qRound(box.height()))),
                         time ? theme.heat(heat) : theme.tint(taskColour(task.kind), m_timing ? 0.25 : 0.75));
        return;
    }
    const QRect face = box.toRect();
    painter.fillRect(face, theme.tint(taskColour(task.kind), m_timing ? 0.08 : 0.25));
    // A bar as high as its share of the longest time, so that a lane reads as a chart.
    if (time)
        painter.fillRect(face.adjusted(0, qRound((face.height() - 2) * (1 - heat)), 0, 0),
                         theme.tint(theme.heat(heat), face.width() < 40 ? 1 : 0.45));
    painter.setPen(std::ranges::binary_search(m_selected, id) ? QPen(theme.text, 2) : QPen(taskColour(task.kind), 1));
    painter.drawRect(face);
    if (face.width() < 40)
        return;

    const bool hasNode = task.node != NodeId::None;
    QString title = task.kind == Task::Kind::Kernel && hasNode ? (*m_model)[task.node].type()
                                                               : task.type.toLower().replace('_', ' ');
    if (task.event && task.kind == Task::Kind::EventRecord)
        title = tr("Record %1").arg(eventText(*task.event));
    else if (task.event && task.kind == Task::Kind::EventWait)
        title = tr("Wait for %1").arg(eventText(*task.event));
    if (time)
        title = timeText(time->microseconds) + "  " + title;
    const QRect room = face.adjusted(4, 4, -3, -3);
    const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment alignment) {
        painter.setPen(colour);
        painter.drawText(room, Qt::AlignHCenter | alignment,
                         fontMetrics().elidedText(printable(text.left(400)),
                                                  alignment == Qt::AlignTop ? Qt::ElideRight : Qt::ElideMiddle,
                                                  room.width()));
    };
    write(title, theme.text, Qt::AlignTop);
    write(hasNode ? itemTitle(*m_model, task.node) : '#' + QString::number(indexOf(id)), theme.mutedText,
          Qt::AlignBottom);
}

void StreamLanes::paintArrows(QPainter& painter) const
{
    const auto isInView = [](double a, double b, const Range& range) {
        return std::max(a, b) + 1 > range.first && std::min(a, b) < range.first + range.span;
    };
    std::vector<StreamLayout::Arrow> shown;
    for (const StreamLayout::Arrow& arrow : m_layout.arrows) {
        const StreamLayout::Place& from = m_layout.places[indexOf(arrow.from)];
        const StreamLayout::Place& to = m_layout.places[indexOf(arrow.to)];
        if (isInView(from.column, to.column, across()) && isInView(from.lane, to.lane, vertical()))
            shown.push_back(arrow);
    }
    const auto touchesSelection = [this](const StreamLayout::Arrow& arrow) {
        return std::ranges::binary_search(m_selected, arrow.from) || std::ranges::binary_search(m_selected, arrow.to);
    };
    if (shown.size() > maxArrowsDrawn) {
        painter.setPen(Theme::current().mutedText);
        painter.drawText(plot(), Qt::AlignRight | Qt::AlignBottom,
                         tr("Zoom in to see the %1 arrows here.").arg(shown.size()));
        std::erase_if(shown, std::not_fn(touchesSelection));
        shown.resize(std::min<std::size_t>(shown.size(), maxArrowsDrawn));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const StreamLayout::Arrow& arrow : shown) {
        const QRectF from = pixelsOf(arrow.from);
        const QRectF to = pixelsOf(arrow.to);
        // Through the gaps between columns and between lanes, so that no arrow runs through a task.
        const double sign = to.top() > from.top() ? 1 : -1;
        const auto nearby = [this](double x) { return std::clamp(x, plot().left() - 20.0, plot().right() + 20.0); };
        const QPointF start(nearby(from.right()), from.center().y());
        const double alley = nearby(toPixels(m_layout.places[indexOf(arrow.from)].column + 1.0, 0).x());
        const QPointF tip(nearby(to.center().x()), sign > 0 ? to.top() : to.bottom());
        const double gap = tip.y() - sign * 13;
        const QPointF path[] = {start, {alley, start.y()}, {alley, gap}, {tip.x(), gap}, tip};
        const bool isEvent = (*m_model)[arrow.from].kind == Task::Kind::EventRecord;
        const QColor colour = touchesSelection(arrow) ? Theme::current().text : taskColour((*m_model)[arrow.from].kind);
        painter.setPen(QPen(colour, 1.5, isEvent ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(path, 5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, -7 * sign), tip + QPointF(4, -7 * sign)}));
    }
}

} // namespace tomo
