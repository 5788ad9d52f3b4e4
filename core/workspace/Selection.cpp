#include "core/workspace/Selection.h"

namespace tomo {

void Selection::select(const Item& item)
{
    if (item == current() && m_nodes.size() <= 1)
        return;
    m_history.resize(m_position + 1);
    m_history.push_back(item);
    ++m_position;
    announce();
}

void Selection::selectNodes(std::vector<NodeId> nodes)
{
    m_history.resize(++m_position);
    m_history.push_back(nodes.empty() ? Item() : Item(nodes.back()));
    m_nodes = std::move(nodes);
    emit changed();
}

void Selection::toggle(NodeId node)
{
    if (std::erase(m_nodes, node) == 0)
        m_nodes.push_back(node);
    m_history[m_position] = m_nodes.empty() ? Item() : Item(m_nodes.back());
    emit changed();
}

void Selection::goBack()
{
    if (!canGoBack())
        return;
    --m_position;
    announce();
}

void Selection::goForward()
{
    if (!canGoForward())
        return;
    ++m_position;
    announce();
}

void Selection::reset(const Item& item)
{
    m_history = {item};
    m_position = 0;
    announce();
}

void Selection::announce()
{
    m_nodes.clear();
    if (const auto* node = std::get_if<NodeId>(&current()))
        m_nodes.push_back(*node);
    emit changed();
}

} // namespace tomo
