#pragma once

#include "core/analysis/Costs.h"
#include "core/analysis/structure/Focus.h"
#include "core/analysis/structure/InstanceDifferences.h"

#include <mutex>

namespace tomo {

/// One graph as it can be shown: its flow and groups, and what is known about each group. Any thread may use it.
class Structure {
public:
    struct Summary {
        CostTotal total;
        QString note; ///< What the total rests on.
        QStringList mainTypes; ///< Those that do most of the work.
        std::size_t inputs = 0; ///< Those of the graph that fold with it.
        std::size_t outputs = 0;
        InstanceDifferences instanceDifferences; ///< Of a repeat.
    };

    Structure(ModelPtr model, GraphId graph, const FlowOptions& options = {}, const Focus& focus = {},
              Assumptions assumptions = {});

    const ModelPtr& model() const { return m_model; }
    const Flow& flow() const { return m_flow; }
    const Groups& groups() const { return m_groups; }
    /// Reads all of the group's operators, the first time. Incomplete if `progress` is cancelled.
    std::shared_ptr<const Summary> summary(std::uint32_t group, const Progress& progress) const;

private:
    ModelPtr m_model;
    Flow m_flow;
    Groups m_groups;
    Assumptions m_assumptions;
    mutable InferencePtr m_sizes;
    mutable std::mutex m_mutex;
    mutable std::map<std::uint32_t, std::shared_ptr<const Summary>> m_summaries;
};

} // namespace tomo
