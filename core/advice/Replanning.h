#pragma once

#include "core/analysis/plan/PlanAnalysis.h"
#include "core/model/Edit.h"

namespace tomo {

/// What a new plan would come to for the main arena. Nothing is changed to find out.
struct Replanning {
    std::uint64_t arena = 0;
    std::uint64_t peak = 0;
    bool canBeWritten = false;
    QStringList notes; ///< What the writer says, or why nothing can be written.
};

/// Has the format write the plan, and reads the result. A compiled plan is only packed again.
Result<Replanning> tryReplanning(const ModelPtr& model, const PlanAnalysis& present, const edits::Replan& edit,
                                 Progress& progress);

/// The bytes by which a stored plan's main arena could shrink.
struct ArenaSaving {
    std::uint64_t bytes = 0;
    QString sentence; ///< Empty if there are none.
};
ArenaSaving arenaSaving(const ModelPtr& model, const PlanAnalysis& present, Progress& progress);

} // namespace tomo
