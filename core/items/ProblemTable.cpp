#include "core/items/ProblemTable.h"

#include "core/analysis/Checks.h"
#include "core/items/Roles.h"

namespace tomo {

void ProblemTable::present(ModelPtr model, std::vector<Problem> problems)
{
    beginResetModel();
    m_model = std::move(model);
    m_problems = std::move(problems);
    endResetModel();
}

int ProblemTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QVariant ProblemTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Problem& problem = m_problems[index.row()];
    if (role == roles::IconName && index.column() == SeverityColumn)
        return severityCode(problem.severity);
    if (role == roles::IsLink)
        return index.column() == PlaceColumn;
    if (role == roles::IsMuted)
        return index.column() == CodeColumn;
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case SeverityColumn:
        return QStringList{tr("Error"), tr("Warning"), tr("Note")}[static_cast<int>(problem.severity)];
    case MessageColumn:
        return problem.message;
    case PlaceColumn:
        return problem.item == Item() ? QString() : m_model->nameOf(problem.item);
    default:
        return problem.code;
    }
}

QVariant ProblemTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Severity"), tr("Problem"), tr("Where"), tr("Code")}.value(section);
}

} // namespace tomo
