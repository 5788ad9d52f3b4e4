#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <QSet>
#include <set>
#include <span>

namespace tomo {

/// Edits of one model that a writer can make in one pass, so that many cost one rewrite and one read. Each leaves all
/// ids as they are, and no two are about the same thing. That holds for renames of nodes, tensors and weights.
/// Removals, bypasses and new input shapes are joined into one edit instead.
class EditRun {
public:
    /// An empty run takes any edit.
    bool canTake(const Model& model, const Edit& edit) const;
    void add(const Model& model, const Edit& edit);
    /// For an edit whose ids are those of the model before the run. Returns whether the run's edit took it in.
    bool join(const Model& model, const Edit& edit);
    /// Whether a name that the user typed may mean something else once the run is made.
    bool mayChangeMeaningOf(const QString& name) const;

    std::span<const Edit> edits() const { return m_edits; }

private:
    std::vector<Edit> m_edits;
    bool m_isClosed = false;
    std::set<std::pair<NodeId, TensorId>> m_subjects;
    QSet<QString> m_newNames;
};

} // namespace tomo
