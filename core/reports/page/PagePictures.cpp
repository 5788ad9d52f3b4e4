#include "core/reports/page/PagePictures.h"

#include "core/drawing/Card.h"
#include "core/drawing/ScenePainter.h"
#include "core/drawing/Svg.h"
#include "core/text/Readable.h"

#include <QPainter>

namespace tomo {
namespace {

constexpr int pageDotsPerInch = 96;
constexpr std::size_t maxDrawnBlocks = 5000;

} // namespace

QByteArray graphPicture(const ModelPtr& model, const Assumptions& assumptions, Progress& progress)
{
    if (model->graphs.empty())
        return {};
    const Marks marks(
        buildScene({.model = model, .graph = firstGraphOf(*model), .assumptions = assumptions}, progress));
    if (!marks.scene() || marks.scene()->boxes.empty())
        return {};
    const QSizeF size = marks.scene()->size;
    const Theme theme = Theme::light();
    return paintSvg(size.toSize(), pageDotsPerInch, [&](QPainter& painter) {
        ScenePainter(marks, theme, true).paint(painter, {}, QRectF({}, size), progress);
    });
}

QByteArray planPicture(const PlanAnalysis& analysis)
{
    const Plan& plan = *analysis.plan;
    const ArenaUse& use = analysis.arenas[0];
    const Theme theme = Theme::light();
    const QSize size(1000, 320);
    const QRectF area = QRectF({}, size).adjusted(80, 26, -10, -24);
    const std::uint64_t top = std::max({plan.arenas[0].size, use.highestEnd, std::uint64_t{1}});
    const auto pointAt = [&](std::size_t step, std::uint64_t bytes) {
        return QPointF(area.left()
                           + area.width() * static_cast<double>(step)
                               / static_cast<double>(std::max<std::size_t>(plan.steps.size(), 1)),
                       area.bottom() - area.height() * static_cast<double>(bytes) / static_cast<double>(top));
    };
    std::vector<std::uint32_t> blocks = use.blocks;
    std::ranges::stable_sort(blocks, std::greater(), [&](std::uint32_t block) { return plan.blocks[block].size; });
    blocks.resize(std::min(blocks.size(), maxDrawnBlocks));

    return paintSvg(size, pageDotsPerInch, [&](QPainter& painter) {
        painter.setPen(QPen(theme.accent, 0.5));
        painter.setBrush(theme.tint(theme.accent, 0.3));
        for (const std::uint32_t index : blocks) {
            const PlanBlock& block = plan.blocks[index];
            painter.drawRect(QRectF(pointAt(block.firstStep, endOf(block)), pointAt(block.lastStep + 1, block.offset)));
        }
        QPolygonF live;
        const std::size_t stride = 1 + use.liveBytes.size() / maxDrawnBlocks;
        for (std::size_t step = 0; step < use.liveBytes.size(); step += stride) {
            const auto run = std::span(use.liveBytes).subspan(step, std::min(stride, use.liveBytes.size() - step));
            live << pointAt(step, std::ranges::max(run)) << pointAt(step + run.size(), std::ranges::max(run));
        }
        painter.setPen(QPen(theme.warning, 1.5));
        painter.drawPolyline(live);

        painter.setFont(card::font(12));
        painter.setPen(theme.mutedText);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area);
        const QRectF beside(0, area.top(), area.left() - 6, area.height());
        painter.drawText(beside, Qt::AlignRight | Qt::AlignTop, sizeText(top));
        painter.drawText(beside, Qt::AlignRight | Qt::AlignBottom, "0");
        const QRectF below(area.bottomLeft(), QSizeF(area.width(), 22));
        painter.drawText(below, Qt::AlignLeft | Qt::AlignVCenter, "0");
        painter.drawText(below, Qt::AlignRight | Qt::AlignVCenter, Text::tr("%1 steps").arg(plan.steps.size()));
        painter.drawText(QPointF(area.left(), 17),
                         blocks.size() < use.blocks.size()
                             ? Text::tr("The %1 largest blocks at their addresses. The line adds up all live bytes.")
                                   .arg(blocks.size())
                             : Text::tr("Blocks at their addresses. The line adds up the live bytes."));
    });
}

} // namespace tomo
