#pragma once

#include "core/operators/Inference.h"
#include "core/reports/PlanReports.h"

namespace tomo {

/// An analysed plan, with what drawing it needs. Built off the GUI thread.
struct PlanScene {
    enum class Mark : std::uint8_t { Plain, Sharing, Faulty };

    ModelPtr model;
    PlanAnalysis analysis;
    InferencePtr sizes; ///< Only for an estimate.
    std::vector<Mark> marks; ///< By block.
    /// By arena, the largest first, so that a block that lies inside another is drawn on top of it.
    std::vector<std::vector<std::uint32_t>> drawingOrder;

    const Plan& plan() const { return *analysis.plan; }
    const PlanBlock& block(std::uint32_t index) const { return plan().blocks[index]; }
    /// Several lines: what it is, where and when, and why it shares bytes.
    QString describe(std::uint32_t block) const;
};

using PlanScenePtr = std::shared_ptr<const PlanScene>;

inline PlanAnalysisPtr analysisOf(const PlanScenePtr& scene)
{
    return {scene, &scene->analysis};
}

PlanScenePtr makePlanScene(const ModelPtr& model, Progress& progress, const Assumptions& assumptions = {});

} // namespace tomo
