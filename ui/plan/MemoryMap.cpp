#include "ui/plan/MemoryMap.h"

#include "core/drawing/Theme.h"
#include "core/text/Readable.h"

#include "core/text/ItemText.h"
#include <QPainter>
#include <QScopedValueRollback>
#include <cmath>

namespace tomo {
namespace {

constexpr double smallestOutlinedBlock = 4;
// These two bound the work of a frame, however many blocks lie on top of each other.
constexpr int maxOutlinedBlocks = 2500;
constexpr double maxOverdraw = 6;

QColor blockColour(PlanBlock::Kind kind)
{
    static constexpr std::size_t series[] = {0, 1, 1, 2};
    return Theme::current().series(series[indexOf(kind)]);
}

void paintBlockFace(QPainter& painter, const QRect& box, const QColor& colour, PlanScene::Mark mark, bool isDashed)
{
    const Theme& theme = Theme::current();
    const QColor& ink = mark == PlanScene::Mark::Faulty ? theme.error : colour;
    painter.fillRect(box, theme.tint(ink, 0.3));
    if (mark != PlanScene::Mark::Plain)
        painter.fillRect(
            box,
            QBrush(theme.tint(ink, 0.6), mark == PlanScene::Mark::Faulty ? Qt::DiagCrossPattern : Qt::BDiagPattern));
    painter.setPen(QPen(ink, 1, isDashed ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(box.adjusted(0, 0, -1, -1));
}

} // namespace

MemoryMap::MemoryMap(Workspace& workspace)
    : TimelinePane(workspace)
{
    setObjectName("memory");
    setAccessibleName(tr("Memory map"));
    const int line = fontMetrics().height();
    setGeometryRules({fontMetrics().horizontalAdvance("0x00000000") + 10, line + 14, 14, line + 6}, 0);
    connect(&workspace.selection(), &Selection::changed, this, &MemoryMap::followSelection);
}

const std::vector<std::uint32_t>& MemoryMap::blocks() const
{
    static const std::vector<std::uint32_t> none;
    return m_scene ? m_scene->drawingOrder[m_arena] : none;
}

void MemoryMap::present(PlanScenePtr scene, std::uint32_t arena)
{
    m_scene = std::move(scene);
    m_arena = arena;
    m_selected.clear();
    viewport()->update();
    if (!m_scene)
        return;
    if (arena >= m_scene->drawingOrder.size() || blocks().empty()) {
        setEmptyText(m_scene->plan().estimated
                         ? tr("No tensor of the main graph has a known size, so there is nothing to draw.")
                         : tr("The plan places nothing here."));
        m_scene.reset();
        return;
    }
    m_kindsShown = 0;
    for (const std::uint32_t block : blocks())
        m_kindsShown |= 1U << indexOf(m_scene->block(block).kind);
    const auto steps = static_cast<double>(m_scene->plan().steps.size());
    const auto top =
        static_cast<double>(std::max(m_scene->plan().arenas[arena].size, m_scene->analysis.arenas[arena].highestEnd));
    // The narrowest view still has to be many doubles wide.
    setExtents(across().total == steps ? across() : Range{steps, 3, 0, steps},
               vertical().total == top ? vertical() : Range{top, std::max(16.0, top * 1e-12), 0, top});
    followSelection();
}

void MemoryMap::markStep(std::uint32_t step)
{
    m_step = step;
    viewport()->update();
}

void MemoryMap::revealStep(std::uint32_t step)
{
    reveal(QRectF(step, vertical().first, 1, vertical().span));
}

void MemoryMap::showBlock(std::uint32_t block)
{
    if (!m_scene || m_scene->block(block).arena != m_arena)
        return;
    m_selected = {block};
    const PlanBlock& shown = m_scene->block(block);
    if (const double width = pixelsOf(shown).width(); width < smallestOutlinedBlock)
        zoom(4 * smallestOutlinedBlock / width, 1);
    reveal(QRectF(shown.firstStep, static_cast<double>(shown.offset), shown.lastStep + 1.0 - shown.firstStep,
                  static_cast<double>(shown.size)));
    setAccessibleDescription(m_scene->describe(block));
}

void MemoryMap::followSelection()
{
    if (m_isChoosing)
        return;
    const Item& item = workspace().selection().current();
    std::vector<std::uint32_t> matches;
    std::ranges::copy_if(blocks(), std::back_inserter(matches), [&](std::uint32_t at) {
        return item == Item(m_scene->block(at).tensor) || item == Item(m_scene->block(at).node);
    });
    if (!matches.empty())
        showBlock(matches[0]);
    m_selected = std::move(matches);
    viewport()->update();
}

void MemoryMap::choose(std::uint32_t block)
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    showBlock(block);
    workspace().selection().select(itemOf(m_scene->block(block)));
}

QRectF MemoryMap::pixelsOf(const PlanBlock& block) const
{
    return {toPixels(block.firstStep, static_cast<double>(endOf(block))),
            toPixels(block.lastStep + 1.0, static_cast<double>(block.offset))};
}

std::optional<std::uint32_t> MemoryMap::blockAt(QPointF point) const
{
    // Blocks thinner than a pixel can be hit too, but one right under the pointer wins.
    const QPointF at = fromPixels(point);
    for (const QPointF slack : {QPointF(), fromPixels(point + QPointF(2, -2)) - at}) {
        for (auto it = blocks().rbegin(); it != blocks().rend(); ++it) {
            const PlanBlock& block = m_scene->block(*it);
            if (at.x() + slack.x() >= block.firstStep && at.x() - slack.x() < block.lastStep + 1.0
                && at.y() + slack.y() >= static_cast<double>(block.offset)
                && at.y() - slack.y() < static_cast<double>(endOf(block)))
                return *it;
        }
    }
    return std::nullopt;
}

Item MemoryMap::pickAt(QPointF point)
{
    const auto block = blockAt(point);
    if (!block)
        return {};
    const Item item = itemOf(m_scene->block(*block));
    choose(*block);
    return item;
}

QString MemoryMap::textAt(QPointF point) const
{
    if (const auto block = blockAt(point))
        return m_scene->describe(*block);
    const auto step = static_cast<std::size_t>(fromPixels(point).x());
    if (!m_scene || step >= m_scene->plan().steps.size())
        return {};
    return tr("Step %1: %2").arg(QString::number(step), itemTitle(*m_scene->model, m_scene->plan().steps[step].node));
}

/// Left and right go through the blocks in the order of their birth; up and down through those live at the same time.
void MemoryMap::moveSelection(QPoint direction)
{
    if (!m_scene)
        return;
    const std::uint32_t current = m_selected.empty() ? m_scene->analysis.arenas[m_arena].blocks[0] : m_selected[0];
    std::vector<std::uint32_t> order = m_scene->analysis.arenas[m_arena].blocks;
    if (direction.y() != 0) {
        order = m_scene->analysis.liveAt(m_arena, m_scene->block(current).firstStep);
        std::ranges::stable_sort(order, std::greater(), [this](std::uint32_t at) { return m_scene->block(at).offset; });
    }
    const auto next =
        std::ranges::find(order, current) - order.begin() + (m_selected.empty() ? 0 : direction.x() + direction.y());
    if (next >= 0 && next < std::ssize(order))
        choose(order[next]);
}

void MemoryMap::paintDrawing(QPainter& painter)
{
    if (!m_scene)
        return;
    paintAddressScale(painter);
    paintAcrossScale(painter);
    paintLegend(painter);
    painter.setClipRect(plot().adjusted(0, -1, 0, 0));
    paintBlocks(painter);
    paintGuides(painter);
}

void MemoryMap::paintAddressScale(QPainter& painter) const
{
    const double stride = std::exp2(std::max(0.0, std::ceil(std::log2(vertical().span * 36 / plot().height()))));
    // Round sizes read best, but only hexadecimal tells close addresses apart.
    const bool isRough = vertical().first + vertical().span < 20 * stride;
    const double firstTick = std::ceil(vertical().first / stride) * stride;
    for (int tick = 0; firstTick + tick * stride <= std::min(vertical().first + vertical().span, 1.8e19); ++tick) {
        const auto address = static_cast<std::uint64_t>(firstTick + tick * stride);
        const int y = qRound(toPixels(0, firstTick + tick * stride).y());
        painter.setPen(Theme::current().tint(Theme::current().border, 0.6));
        painter.drawLine(plot().left(), y, plot().right(), y);
        painter.setPen(Theme::current().mutedText);
        painter.drawText(QRect(0, y - 20, plot().left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                         isRough ? sizeText(address) : "0x" + QString::number(address, 16).toUpper());
    }
}

void MemoryMap::paintBlocks(QPainter& painter)
{
    const QRectF area = plot();
    const QRectF around = area.adjusted(-2, -2, 2, 2);
    const Range steps = across();
    const Range addresses = vertical();
    const double stepWidth = area.width() / steps.span;
    const double byteHeight = area.height() / addresses.span;
    int outlined = 0;
    double pixelsLeft = maxOverdraw * area.width() * area.height();
    std::vector<std::pair<std::uint32_t, QRect>> shared;
    m_coverage.begin(plot());
    for (const std::uint32_t index : blocks()) {
        const PlanBlock& block = m_scene->block(index);
        if (block.lastStep + 1.0 <= steps.first || block.firstStep >= steps.first + steps.span)
            continue;
        const double bottom = area.bottom() - (static_cast<double>(block.offset) - addresses.first) * byteHeight;
        const double height = static_cast<double>(block.size) * byteHeight;
        if (bottom <= area.top() || bottom - height >= area.bottom())
            continue;
        const QRectF whole(area.left() + (block.firstStep - steps.first) * stepWidth, bottom - height,
                           (block.lastStep + 1.0 - block.firstStep) * stepWidth, height);
        if (std::min(whole.width(), height) >= smallestOutlinedBlock && outlined < maxOutlinedBlocks
            && pixelsLeft > 0) {
            const QRectF box = whole & around;
            ++outlined;
            pixelsLeft -= box.width() * box.height();
            const QRect face(box.topLeft().toPoint(), box.bottomRight().toPoint() - QPoint(1, 1));
            paintBlockFace(painter, face, blockColour(block.kind), m_scene->marks[index],
                           block.kind != PlanBlock::Kind::Tensor);
            if (m_scene->marks[index] == PlanScene::Mark::Plain)
                paintLabel(painter, index, face);
            else
                shared.emplace_back(index, face);
        } else {
            const bool isScratch =
                block.kind == PlanBlock::Kind::Workspace || block.kind == PlanBlock::Kind::Scratchpad;
            m_coverage.add(whole, m_scene->marks[index] == PlanScene::Mark::Faulty ? 2 : isScratch);
        }
    }
    // A label that a later block would cut in half is left to the tooltip.
    constexpr std::size_t maxSharedLabels = 200;
    for (auto each = shared.end() - std::min(shared.size(), maxSharedLabels); each != shared.end(); ++each) {
        const QRect top(each->second.topLeft(), QSize(each->second.width(), fontMetrics().height()));
        if (std::none_of(each + 1, shared.end(), [&](const auto& later) { return later.second.intersects(top); }))
            paintLabel(painter, each->first, each->second);
    }
    const Theme& theme = Theme::current();
    m_coverage.paint(painter,
                     {theme.tint(blockColour(PlanBlock::Kind::Tensor), 0.75),
                      theme.tint(blockColour(PlanBlock::Kind::Workspace), 0.75), theme.error});
}

void MemoryMap::paintLabel(QPainter& painter, std::uint32_t index, const QRect& box) const
{
    const PlanBlock& block = m_scene->block(index);
    const int line = fontMetrics().height();
    const bool isUpright = box.width() < 90 && box.height() > box.width();
    const QSize room = isUpright ? box.size().transposed() : box.size();
    if (room.width() < 48 || room.height() < line)
        return;
    QString text = fontMetrics().elidedText(printable(blockTitle(*m_scene->model, block).right(200)), Qt::ElideLeft,
                                            room.width() - 8);
    // Smaller blocks are drawn over the middle of one that is shared.
    const bool isAlone = m_scene->marks[index] == PlanScene::Mark::Plain;
    if (isAlone && room.height() > 2 * line + 4 && room.width() > 70)
        text += '\n' + sizeText(block.size);
    painter.save();
    painter.translate(isUpright ? box.bottomLeft() : box.topLeft());
    painter.rotate(isUpright ? -90 : 0);
    painter.setPen(Theme::current().text);
    painter.drawText(QRect(QPoint(), room), isAlone ? Qt::AlignCenter : Qt::AlignHCenter | Qt::AlignTop, text);
    painter.restore();
}

void MemoryMap::paintGuides(QPainter& painter) const
{
    constexpr std::size_t maxFrames = 200;
    const Theme& theme = Theme::current();
    const QRectF around = plot().adjusted(-4, -4, 4, 4);
    const Arena& arena = m_scene->plan().arenas[m_arena];
    if (const double y = toPixels(0, static_cast<double>(arena.size)).y();
        arena.sizeIsStored && y > around.top() && y < around.bottom()) {
        painter.setPen(QPen(theme.mutedText, 1, Qt::DashDotLine));
        painter.drawLine(plot().left(), qRound(y), plot().right(), qRound(y));
    }
    if (const double x = toPixels(m_step + 0.5, 0).x(); x > around.left() && x < around.right()) {
        painter.setPen(QPen(theme.text, 1, Qt::DotLine));
        painter.drawLine(qRound(x), plot().top(), qRound(x), plot().bottom());
    }
    painter.setPen(QPen(theme.text, 2));
    for (std::size_t at = 0; at < std::min(m_selected.size(), maxFrames); ++at) {
        if (const QRectF box = pixelsOf(m_scene->block(m_selected[at])).adjusted(-1, -1, 1, 1) & around; !box.isEmpty())
            painter.drawRect(box.toRect());
    }
}

void MemoryMap::paintLegend(QPainter& painter) const
{
    using Kind = PlanBlock::Kind;
    const int line = fontMetrics().height();
    int x = plot().left();
    const auto add = [&](const QString& text, Kind kind, PlanScene::Mark mark) {
        paintBlockFace(painter, QRect(x, 7, 20, line - 2), blockColour(kind), mark, kind != Kind::Tensor);
        painter.setPen(Theme::current().mutedText);
        painter.drawText(x + 25, 6 + fontMetrics().ascent(), text);
        x += 41 + fontMetrics().horizontalAdvance(text);
    };
    const QStringList names{tr("Tensor"), tr("Workspace"), tr("Scratchpad"), tr("Output copy")};
    for (int kind = 0; kind < names.size(); ++kind) {
        if (m_kindsShown >> kind & 1)
            add(names[kind], static_cast<Kind>(kind), PlanScene::Mark::Plain);
    }
    if (!m_scene->analysis.sharing.empty())
        add(tr("Shared on purpose"), Kind::Tensor, PlanScene::Mark::Sharing);
    if (!m_scene->analysis.conflicts.empty() || !m_scene->analysis.outside.empty())
        add(tr("Error"), Kind::Tensor, PlanScene::Mark::Faulty);
}

} // namespace tomo
