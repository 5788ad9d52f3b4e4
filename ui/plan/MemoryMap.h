#pragma once

#include "ui/plan/CoverageImage.h"
#include "ui/plan/PlanScene.h"
#include "ui/plan/TimelinePane.h"

namespace tomo {

/// One arena, with steps across and addresses up.
class MemoryMap : public TimelinePane {
    Q_OBJECT

public:
    explicit MemoryMap(Workspace& workspace);

    /// A null scene clears it. The zoom stays if the new drawing has as many steps.
    void present(PlanScenePtr scene, std::uint32_t arena);
    /// The step whose live tensors are listed.
    void markStep(std::uint32_t step);
    void revealStep(std::uint32_t step);
    /// Makes a block the current one, and zooms in if it is too narrow to see.
    void showBlock(std::uint32_t block);

protected:
    void paintDrawing(QPainter& painter) override;
    Item pickAt(QPointF point) override;
    QString textAt(QPointF point) const override;
    void moveSelection(QPoint direction) override;

private:
    const std::vector<std::uint32_t>& blocks() const;
    QRectF pixelsOf(const PlanBlock& block) const;
    std::optional<std::uint32_t> blockAt(QPointF point) const;
    void followSelection();
    void choose(std::uint32_t block);

    void paintAddressScale(QPainter& painter) const;
    void paintBlocks(QPainter& painter);
    void paintLabel(QPainter& painter, std::uint32_t block, const QRect& box) const;
    void paintGuides(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    PlanScenePtr m_scene;
    std::uint32_t m_arena = 0;
    std::uint32_t m_step = 0;
    std::vector<std::uint32_t> m_selected; ///< The current one first.
    std::uint32_t m_kindsShown = 0; ///< A bit for each PlanBlock::Kind.
    CoverageImage m_coverage;
    bool m_isChoosing = false;
};

} // namespace tomo
