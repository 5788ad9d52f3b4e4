#pragma once

#include "core/model/Model.h"
#include "core/reports/Listing.h"

namespace tomo {

/// A problem with all that is needed to list it once its model is closed.
struct Finding {
    QString file;
    Problem problem;
    std::optional<std::uint64_t> offset;
    QString innerFile; ///< Which of the model's files the offset is in, unless it is the main one.
    QString itemName;
};

Finding findingOf(const QString& path, const Model& model, const Problem& problem);
/// For a file that did not open.
Finding findingOf(const QString& path, const Error& error);

Report problemsReport(std::vector<Finding> findings);

struct FileVerdict {
    QString file;
    QString sentence;
};
/// `verdicts` are those of the files that have errors.
Listing problemsListing(std::vector<Finding> findings, std::vector<FileVerdict> verdicts = {});

} // namespace tomo
