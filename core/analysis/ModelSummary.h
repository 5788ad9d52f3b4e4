#pragma once

#include "core/analysis/Costs.h"
#include "core/model/Deployment.h"

namespace tomo {

/// A larger model gets no figure for its memory in a summary, which has to be quick.
inline constexpr std::size_t maxNodesPlannedInSummary = 20'000;

/// What people ask first about a model. It does not refer to the model, which may be closed.
struct ModelSummary {
    struct Port {
        TensorId tensor;
        QString name; ///< As the runtime's API gives it.
        QString title;
        TensorType type; ///< Under the assumptions.
        QString typeText; ///< With the names of open dimensions.
        std::optional<std::uint64_t> bufferBytes;
        SectionId preprocessing = SectionId::None;
        QString preprocessingText;
    };
    struct Memory {
        std::uint64_t bytes = 0;
        bool isEstimated = false;
        bool isLowerBound = false;
    };

    QString path;
    QString formatId;
    QString variant;
    QString name;
    QString verdict;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    CostTotals costs; ///< The most frequent type first.
    QStringList assumed;
    std::optional<Memory> memory; ///< Of the main arena.
    std::uint64_t weightBytes = 0;
    QString quantization;
    Deployment deployment;
};

/// The inputs and outputs are those of `graph`, or of the main graph. Incomplete if it is cancelled.
ModelSummary summarize(const Model& model, GraphId graph, const Assumptions& assumptions, Progress& progress);

} // namespace tomo
