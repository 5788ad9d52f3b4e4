#pragma once

#include "core/analysis/Origins.h"
#include "core/analysis/diff/Trace.h"
#include "core/reports/Listing.h"

namespace tomo {

/// What a compiled model's file records, or with a `trace` what was found by comparing it with its `source`.
struct Provenance {
    ModelPtr model;
    std::vector<SourceOperator> recorded; ///< Without a trace.
    ModelPtr source;
    std::shared_ptr<const Trace> trace;
};
using ProvenancePtr = std::shared_ptr<const Provenance>;

ProvenancePtr recordedProvenance(const ModelPtr& model);
Result<ProvenancePtr> tracedProvenance(const ModelPtr& model, const ModelPtr& source, Progress& progress);

Report nodeOriginsReport(const ProvenancePtr& provenance, std::vector<NodeId> nodes);
/// `sources` are positions in Provenance::recorded, or with a trace among the nodes of the source.
Report sourceOperatorsReport(const ProvenancePtr& provenance, std::vector<std::uint32_t> sources);

Listing originsListing(const ProvenancePtr& provenance, GraphId graph);
/// Why origins are absent or uncertain; empty if there is nothing to say.
QString noteOf(const Provenance& provenance);

} // namespace tomo
