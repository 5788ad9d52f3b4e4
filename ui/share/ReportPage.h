#pragma once

#include "core/model/Model.h"
#include "core/operators/Assumptions.h"
#include "core/reports/Listing.h"

namespace tomo {

struct ReportPageRequest {
    struct Section {
        QString title;
        Listing listing;
    };

    ModelPtr model;
    Assumptions assumptions;
    std::vector<Section> results; ///< Of runs and profiles.
};

/// One HTML page that needs no other file, runs no script and loads nothing. Any thread may call it.
Result<void> writeReportPage(const QString& path, const ReportPageRequest& request, Progress& progress);

} // namespace tomo
