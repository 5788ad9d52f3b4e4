#include "core/model/Lookup.h"

#include <bit>

namespace tomo {
namespace {

constexpr std::size_t maxChoicesListed = 20;

template <typename Id>
GraphId graphHolding(const Model& model, Id id)
{
    if constexpr (std::is_same_v<Id, NodeId> || std::is_same_v<Id, TensorId>)
        return model[id].graph();
    else if constexpr (std::is_same_v<Id, WeightId>)
        return model[id].tensor() == TensorId::None ? GraphId::None : model[model[id].tensor()].graph();
    else
        return GraphId::None;
}

/// Chains of the ids whose names hash alike, each ascending.
template <typename Id>
class NameIndex {
public:
    NameIndex(const Model& model, std::size_t count)
        : m_first(std::bit_ceil(count + 1), Id::None)
        , m_next(count)
    {
        // In two passes, so that the processor waits for many buckets at a time.
        std::vector<std::uint32_t> buckets(count);
        for (std::size_t index = 0; index < count; ++index)
            buckets[index] = static_cast<std::uint32_t>(bucketOf(model.storedName(static_cast<Id>(index))));
        for (std::size_t index = count; index-- > 0;)
            m_next[index] = std::exchange(m_first[buckets[index]], static_cast<Id>(index));
    }

    Id first(QStringView name) const { return m_first[bucketOf(name)]; }
    Id next(Id id) const { return m_next[indexOf(id)]; }

private:
    std::size_t bucketOf(QStringView name) const { return hashOfName(name) & (m_first.size() - 1); }

    std::vector<Id> m_first;
    std::vector<Id> m_next;
};

template <typename Id>
Result<Id> findNamed(const Model& model, std::size_t count, const QString& name, GraphId graph, const QString& absent)
{
    const auto names = model.cached<NameIndex<Id>>([&] { return std::make_shared<NameIndex<Id>>(model, count); });
    std::vector<Id> found;
    for (Id id = names->first(name); id != Id::None; id = names->next(id)) {
        if (model.storedName(id) == name && (graph == GraphId::None || graphHolding(model, id) == graph))
            found.push_back(id);
    }
    if (found.size() == 1)
        return found[0];
    if (found.empty()) {
        bool isIndex = false;
        const std::uint32_t index = name.startsWith('#') ? name.mid(1).toUInt(&isIndex) : 0;
        if (isIndex && index < count)
            return Id{index};
        return failure(absent.arg(name), errors::unknownName);
    }
    QStringList choices;
    for (std::size_t choice = 0; choice < std::min(found.size(), maxChoicesListed); ++choice) {
        const GraphId holder = graphHolding(model, found[choice]);
        const QString index = '#' + QString::number(indexOf(found[choice]));
        choices.append(holder == GraphId::None ? index : Text::tr("%1 in graph %2").arg(index).arg(indexOf(holder)));
    }
    if (found.size() > maxChoicesListed)
        choices.append(QStringLiteral("…"));
    return failure(Text::tr("The name \"%1\" is ambiguous. Choose one of: %2.").arg(name, choices.join(", ")),
                   errors::ambiguousName);
}

} // namespace

Result<NodeId> findNode(const Model& model, const QString& name, GraphId graph)
{
    return findNamed<NodeId>(model, model.nodes.size(), name, graph, Text::tr("No node is named \"%1\"."));
}

Result<TensorId> findTensor(const Model& model, const QString& name, GraphId graph)
{
    return findNamed<TensorId>(model, model.tensors.size(), name, graph, Text::tr("No tensor is named \"%1\"."));
}

Result<WeightId> findWeight(const Model& model, const QString& name, GraphId graph)
{
    return findNamed<WeightId>(model, model.weights.size(), name, graph, Text::tr("No weight is named \"%1\"."));
}

Result<Item> findItem(const Model& model, const QString& name, GraphId graph)
{
    const QString absent = Text::tr("Nothing in the model is named \"%1\".");
    Result<Item> item = findNode(model, name, graph);
    const auto isAbsent = [&] { return !item && item.error().code == errors::unknownName; };
    if (isAbsent())
        item = findWeight(model, name, graph);
    if (isAbsent())
        item = findTensor(model, name, graph);
    if (isAbsent())
        item = findNamed<GraphId>(model, model.graphs.size(), name, GraphId::None, absent);
    if (isAbsent())
        item = findNamed<KernelId>(model, model.kernels.size(), name, GraphId::None, absent);
    return item;
}

} // namespace tomo
