#pragma once

#include "core/model/Model.h"
#include "core/operators/Assumptions.h"
#include "core/runs/accuracy/Accuracy.h"
#include "core/runs/timing/Timing.h"

namespace tomo {

struct ReportPageRequest {
    ModelPtr model;
    ModelPtr from; ///< As for writeFile().
    Assumptions assumptions;
    AccuracyPtr accuracy; ///< These two may be null.
    TimingPtr timing;
};

/// One HTML page that needs no other file, runs no script and loads nothing. Any thread may call it.
Result<void> writeReportPage(const QString& path, const ReportPageRequest& request, Progress& progress);

} // namespace tomo
