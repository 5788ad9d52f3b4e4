#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

/// The chosen indices are padded to the most that are allowed, and the last result counts them.
void paddedSuppressionRule(Operation& op)
{
    for (std::size_t position = 0; position < op.resultCount(); ++position)
        op.yield(position + 1 == op.resultCount() && position > 0 ? Dims() : Dims{op.number("max_count")}, position);
}

void postprocessRule(Operation& op)
{
    const Dims* boxes = op.shape("boxes", 3, 3);
    const Dim batch = boxes ? boxes->front() : Dim();
    const Dim count = op.number("max_detections") * op.number("classes_per_detection", 1);
    op.yield({batch, count, 4});
    op.yield({batch, count}, 1);
    op.yield({batch, count}, 2);
    op.yield({1}, 3);
}

} // namespace

Entries detectionKinds()
{
    constexpr auto category = Category::Reduction;
    constexpr const char* keeps = QT_TRANSLATE_NOOP("tomo::Text", "Keeps the best of overlapping detection boxes.");
    return {
        {"non_max_suppression", category, keeps, "boxes scores max_count? iou_threshold? score_threshold?",
         "indices:index_type", "index_type", [](Operation& op) { op.yield({Dim(), 3}); }},
        {"padded_suppression", category, keeps, "boxes scores max_count iou_threshold score_threshold sigma?",
         "indices:int32 count:int32", "max_count", paddedSuppressionRule},
        {"detection_postprocess", category, keeps, "boxes scores anchors",
         "boxes:float32 classes:float32 scores:float32 count:float32", "max_detections classes_per_detection",
         postprocessRule},
        {"detection_output proposal", category, keeps, "input*"},
    };
}

} // namespace tomo::ops
