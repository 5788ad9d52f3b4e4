#include "core/items/ModelTree.h"

#include "core/items/Roles.h"
#include "core/names/Titles.h"
#include "core/text/ItemText.h"

namespace tomo {
namespace {

void linkParents(OutlineBranch& branch)
{
    for (OutlineBranch& child : branch.branches) {
        child.parent = &branch;
        linkParents(child);
    }
}

} // namespace

void ModelTree::present(const ModelPtr& model, const QString& filter, const Assumptions& assumptions)
{
    m_job.restart(
        [=](Progress& progress) {
            Titles::of(*model); // Made here, so that no row has to wait for them.
            return std::pair(outlineModel(*model, filter, progress, assumptions),
                             ShownTypes(*model, assumptions, progress));
        },
        [this, model, assumptions](std::pair<OutlineBranch, ShownTypes> outline) {
            qDeleteAll(std::exchange(m_fillJobs, {}));
            beginResetModel();
            m_model = model;
            m_top->branches.clear();
            m_top->branches.push_back(std::move(outline.first));
            m_assumptions = assumptions;
            m_types = outline.second;
            linkParents(*m_top);
            endResetModel();
        });
}

void ModelTree::fill(const QModelIndex& folder)
{
    OutlineBranch* branch = branchAt(folder);
    if (!branch || branch->unfilled == OutlineBranch::Costly::None)
        return;
    m_fillJobs.append(new Job(this));
    m_fillJobs.last()->restart(
        [model = m_model, assumptions = m_assumptions, kind = branch->unfilled](Progress& progress) {
            return outlineFolder(*model, kind, {}, progress, assumptions);
        },
        [this, branch](OutlineBranch filled) {
            if (std::exchange(branch->unfilled, OutlineBranch::Costly::None) == OutlineBranch::Costly::None
                || filled.rowCount() == 0)
                return;
            const QModelIndex row = indexOfBranch(*branch);
            beginInsertRows(row, 0, static_cast<int>(filled.rowCount()) - 1);
            filled.parent = branch->parent;
            *branch = std::move(filled);
            linkParents(*branch);
            endInsertRows();
            emit dataChanged(row, row.siblingAtColumn(1));
        });
}

OutlineBranch* ModelTree::branchAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return m_top.get();
    auto& siblings = static_cast<OutlineBranch*>(index.internalPointer())->branches;
    return std::cmp_less(index.row(), siblings.size()) ? &siblings[index.row()] : nullptr;
}

QModelIndex ModelTree::indexOfBranch(const OutlineBranch& branch) const
{
    if (!branch.parent)
        return {};
    return createIndex(static_cast<int>(&branch - branch.parent->branches.data()), 0, branch.parent);
}

std::optional<Item> ModelTree::itemAt(const QModelIndex& index) const
{
    if (const OutlineBranch* branch = branchAt(index))
        return branch->item;
    const auto* folder = static_cast<const OutlineBranch*>(index.internalPointer());
    return OutlineBranch::itemOf(folder->leaves[index.row() - folder->branches.size()]);
}

QModelIndex ModelTree::find(const Item& item) const
{
    std::vector<const OutlineBranch*> pending{m_top.get()};
    while (!pending.empty()) {
        const OutlineBranch* branch = pending.back();
        pending.pop_back();
        if (branch->item == item)
            return indexOfBranch(*branch);
        if (const auto leaf = std::ranges::find(branch->leaves, item, OutlineBranch::itemOf);
            leaf != branch->leaves.end())
            return createIndex(static_cast<int>(branch->branches.size() + (leaf - branch->leaves.begin())), 0, branch);
        for (auto child = branch->branches.rbegin(); child != branch->branches.rend(); ++child)
            pending.push_back(&*child);
    }
    return {};
}

QModelIndex ModelTree::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, branchAt(parent)) : QModelIndex();
}

QModelIndex ModelTree::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOfBranch(*static_cast<const OutlineBranch*>(index.internalPointer())) : QModelIndex();
}

int ModelTree::rowCount(const QModelIndex& parent) const
{
    const OutlineBranch* branch = parent.column() > 0 ? nullptr : branchAt(parent);
    return branch ? static_cast<int>(branch->rowCount()) : 0;
}

bool ModelTree::hasChildren(const QModelIndex& parent) const
{
    const OutlineBranch* branch = parent.column() > 0 ? nullptr : branchAt(parent);
    return branch && (branch->rowCount() > 0 || branch->unfilled != OutlineBranch::Costly::None);
}

QVariant ModelTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineBranch* branch = branchAt(index);
    const bool isDetail = index.column() == 1;
    if ((role == Qt::DisplayRole && isDetail) || (role == roles::Aside && !isDetail)) {
        if (branch)
            return branch->detail;
        const Item item = *itemAt(index);
        const auto* tensor = std::get_if<TensorId>(&item);
        return tensor ? m_types->markedText(*tensor) : itemDetail(*m_model, item);
    }
    if (role == Qt::DisplayRole)
        return branch ? branch->title : itemTitle(*m_model, *itemAt(index));
    if (role == roles::IconName && !isDetail)
        return branch ? branch->iconName : itemIconName(*itemAt(index));
    if (role == Qt::TextAlignmentRole && isDetail)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return role == roles::IsMuted ? QVariant(isDetail) : QVariant();
}

} // namespace tomo
