#include "ui/charts/ChartView.h"

#include "core/drawing/Theme.h"
#include "ui/charts/Picture.h"

#include <QAbstractAxis>
#include <QGraphicsLayout>

namespace tomo {

ChartView::ChartView(QWidget* parent)
    : QChartView(parent)
    , m_saveAction(addSavePictureAction(*this, [this](const QString& path) { return save(path); }))
{
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(160, 110);
    rebuild();
}

void ChartView::present(std::function<void(QChart&)> build)
{
    m_build = std::move(build);
    rebuild();
}

Result<void> ChartView::save(const QString& path)
{
    // A new chart is laid out only when the event loop next runs.
    chart()->layout()->activate();
    return savePicture(path, *this, viewport()->size(), [this](QPainter& painter) {
        painter.fillRect(viewport()->rect(), Theme::current().surface);
        render(&painter, viewport()->rect(), viewport()->rect());
    });
}

void ChartView::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void ChartView::rebuild()
{
    const Theme& theme = Theme::current();
    auto* made = new QChart;
    if (m_build)
        m_build(*made);
    made->setBackgroundBrush(theme.surface);
    made->setBackgroundPen(Qt::NoPen);
    made->setBackgroundRoundness(0);
    made->layout()->setContentsMargins(0, 0, 0, 0);
    made->setMargins({6, 6, 12, 4});
    made->setTitleBrush(theme.text);
    made->setTitleFont(font());
    made->legend()->setLabelColor(theme.text);
    made->legend()->setFont(font());
    for (QAbstractAxis* axis : made->axes()) {
        axis->setLabelsColor(theme.mutedText);
        axis->setLabelsFont(font());
        axis->setTitleBrush(theme.mutedText);
        axis->setTitleFont(font());
        axis->setLinePenColor(theme.border);
        axis->setGridLineColor(theme.tint(theme.border, 0.55));
    }
    setBackgroundBrush(theme.surface);
    QChart* old = chart();
    setChart(made);
    // The old chart may be the sender of the signal that led here.
    old->setParent(this);
    old->deleteLater();
}

} // namespace tomo
