#include "core/edit/EditRun.h"

namespace tomo {
namespace {

/// What a rename changes. A node, its results and their weights count as one, since formats name them after each other.
std::optional<std::pair<NodeId, TensorId>> subjectInRun(const Model& model, const Edit& edit)
{
    const auto* rename = std::get_if<edits::Rename>(&edit);
    if (!rename || !model.has(rename->item))
        return std::nullopt;
    if (const auto* node = std::get_if<NodeId>(&rename->item))
        return std::pair(*node, TensorId::None);
    const auto* weight = std::get_if<WeightId>(&rename->item);
    const auto* named = std::get_if<TensorId>(&rename->item);
    const TensorId tensor = weight ? model[*weight].tensor() : named ? *named : TensorId::None;
    if (tensor == TensorId::None)
        return std::nullopt;
    const NodeId producer = model[tensor].producer();
    return std::pair(producer, producer == NodeId::None ? tensor : TensorId::None);
}

} // namespace

bool EditRun::canTake(const Model& model, const Edit& edit) const
{
    const auto subject = subjectInRun(model, edit);
    return m_edits.empty() || (!m_isClosed && subject && !m_subjects.contains(*subject));
}

void EditRun::add(const Model& model, const Edit& edit)
{
    m_edits.push_back(edit);
    const auto subject = subjectInRun(model, edit);
    m_isClosed = !subject;
    if (!subject)
        return;
    m_subjects.insert(*subject);
    const auto& rename = std::get<edits::Rename>(edit);
    m_newNames.insert(rename.name);
    if (std::holds_alternative<TensorId>(rename.item))
        m_newNames.insert(rename.name.section(':', 0, -2));
}

bool EditRun::join(const Model& model, const Edit& edit)
{
    if (m_edits.size() != 1 || m_edits[0].index() != edit.index())
        return false;
    return std::visit(
        [&]<typename T>(T& first) {
            if constexpr (requires { first.others; }) {
                const NodeId next = std::get<T>(edit).node;
                if (model[next].graph() != model[first.node].graph() || next == first.node
                    || std::ranges::count(first.others, next) != 0)
                    return false;
                first.others.push_back(next);
                return true;
            } else if constexpr (requires { first.shapes; }) {
                const auto& more = std::get<T>(edit).shapes;
                if (model[more.at(0).tensor].graph() != model[first.shapes.at(0).tensor].graph())
                    return false;
                first.shapes.insert(first.shapes.end(), more.begin(), more.end());
                return true;
            } else {
                return false;
            }
        },
        m_edits[0]);
}

bool EditRun::mayChangeMeaningOf(const QString& name) const
{
    // A writer may put a graph's name before a new name, or a result's number after it.
    return m_isClosed || m_newNames.contains(name)
        || (name.contains(':')
            && (m_newNames.contains(name.section(':', 1)) || m_newNames.contains(name.section(':', 0, -2))));
}

} // namespace tomo
