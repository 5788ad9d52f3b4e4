#include "core/items/FactTree.h"

#include "core/items/Roles.h"

namespace tomo {

void FactTree::present(std::vector<Fact> groups)
{
    beginResetModel();
    m_top.children = std::move(groups);
    m_parents.clear();
    for (std::vector<const Fact*> pending{&m_top}; !pending.empty();) {
        const Fact* fact = pending.back();
        pending.pop_back();
        for (const Fact& child : fact->children) {
            m_parents[&child] = fact;
            pending.push_back(&child);
        }
    }
    endResetModel();
}

const Fact& FactTree::factAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const Fact*>(index.constInternalPointer()) : m_top;
}

QString FactTree::textToCopy(const QModelIndex& index) const
{
    const Fact& fact = factAt(index);
    if (index.parent().isValid())
        return fact.attribute ? fact.attribute->value.text(std::numeric_limits<int>::max()) : fact.text;
    QStringList lines(fact.name);
    for (int row = 0; row < std::ssize(fact.children); ++row) {
        const Fact& child = fact.children[row];
        const QString text = textToCopy(this->index(row, 0, index.siblingAtColumn(0)));
        lines.append(index.isValid() ? ("  " + child.name + ": " + text + ' ' + child.note.simplified()) : text);
    }
    return lines.join('\n').trimmed();
}

QModelIndex FactTree::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, &factAt(parent).children[row]) : QModelIndex();
}

QModelIndex FactTree::parent(const QModelIndex& index) const
{
    const Fact* parent = index.isValid() ? m_parents.at(&factAt(index)) : &m_top;
    if (parent == &m_top)
        return {};
    return createIndex(static_cast<int>(parent - m_parents.at(parent)->children.data()), 0, parent);
}

int FactTree::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(factAt(parent).children.size());
}

QVariant FactTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Fact& fact = factAt(index);
    const bool isValue = index.column() == 1;
    const bool isGroup = m_parents.at(&fact) == &m_top;
    switch (role) {
    case Qt::DisplayRole:
        return isValue ? fact.text : fact.name;
    case roles::Note:
        return isValue ? fact.note : QString();
    case roles::IsLink:
        return isValue && fact.link.has_value();
    case roles::IsMuted:
        return isValue ? fact.isMuted : !isGroup;
    case roles::IsHeading:
        return isGroup;
    default:
        return {};
    }
}

} // namespace tomo
