#pragma once

#include "core/model/Deployment.h"
#include "core/model/Model.h"

#include <QHash>

namespace tomo {

/// With more nodes or tensors, which only generated graphs have, things go by their stored names.
inline constexpr std::size_t maxTitledItems = 30'000;

/// Short names for people: a node's comes from its layer, a weight's from its reader and its role, an input's and
/// output's from the runtime. No two things of one kind share one, unless they share their stored name too.
class Titles {
public:
    explicit Titles(const Model& model);
    /// Made at the first call for a model.
    static const Titles& of(const Model& model);

    /// Empty where the stored name serves.
    QString derived(const Item& item) const;
    template <typename Id>
    std::optional<Id> find(const QString& title) const
    {
        const auto& ids = std::get<Table<Id>>(m_tables).ids;
        const auto found = ids.constFind(title);
        return found == ids.constEnd() ? std::nullopt : std::optional(*found);
    }
    const Deployment& deployment() const { return m_deployment; }

private:
    friend class Titler;

    template <typename Id>
    struct Table {
        std::map<Id, QString> titles;
        QHash<QString, Id> ids;
    };

    std::tuple<Table<NodeId>, Table<TensorId>, Table<WeightId>> m_tables;
    Deployment m_deployment;
};

} // namespace tomo
