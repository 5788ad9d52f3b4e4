#pragma once

#include "core/model/Item.h"

#include <QObject>
#include <vector>

namespace tomo {

/// The one selection that all views of a model share, with its history.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Item& current() const { return m_history[m_position]; }
    /// The nodes picked together; just the current one after select().
    const std::vector<NodeId>& nodes() const { return m_nodes; }

    void select(const Item& item);
    /// Picks them together. The last is the current item.
    void selectNodes(std::vector<NodeId> nodes);
    /// Adds a node to those picked together, or takes it out.
    void toggle(NodeId node);
    bool canGoBack() const { return m_position > 0; }
    bool canGoForward() const { return m_position + 1 < m_history.size(); }
    void goBack();
    void goForward();
    /// Starts anew at `item`, because the ids in the history belong to an earlier model.
    void reset(const Item& item);

signals:
    void changed();

private:
    void announce();

    std::vector<Item> m_history{Item()};
    std::size_t m_position = 0;
    std::vector<NodeId> m_nodes;
};

} // namespace tomo
