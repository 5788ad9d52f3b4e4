#include "core/names/Titles.h"

#include "core/model/Details.h"
#include "core/model/Lookup.h"
#include "core/names/Paths.h"
#include "core/operators/Operators.h"

#include <QRegularExpression>
#include <set>

namespace tomo {

class Titler {
public:
    Titler(const Model& model, Titles& titles)
        : m_model(model)
        , m_titles(titles)
    {
    }

    void titlePorts()
    {
        for (const auto& [tensor, port] : m_titles.m_deployment.ports)
            give(tensor, port.title.isEmpty() ? port.name : port.title);
    }

    void titleOperators()
    {
        std::vector<bool> wanted(m_model.nodes.size());
        for (std::uint32_t index = 0; index < wanted.size(); ++index)
            wanted[index] =
                m_model.nodes[index].role() != NodeRole::Constant && !preparesWeight(m_model, NodeId{index});
        const std::vector<QStringList> paths = layerPathsOf(m_model, wanted);

        // Each takes the fewest last steps of its path that no other path ends in.
        QHash<QString, int> endings;
        const auto ending = [](const QStringList& steps, qsizetype count) { return steps.last(count).join('/'); };
        constexpr qsizetype maxSteps = 12;
        for (const QStringList& steps : paths) {
            for (qsizetype count = 1; count <= std::min(steps.size(), maxSteps); ++count)
                ++endings[ending(steps, count)];
        }
        for (std::uint32_t index = 0; index < paths.size(); ++index) {
            const QStringList& steps = paths[index];
            if (steps.isEmpty())
                continue;
            const int alike = endings[ending(steps, std::min(steps.size(), maxSteps))];
            qsizetype count = 1;
            while (endings[ending(steps, count)] > alike)
                ++count;
            // The operators that one layer was lowered to differ in their types.
            const QString type = m_model.nodes[index].type().toLower();
            const bool isPart = alike > 1 && !steps.last().contains(type, Qt::CaseInsensitive);
            give(NodeId{index}, ending(steps, count) + (isPart ? '/' + type : QString()));
        }
    }

    void titleWeights()
    {
        static const QRegularExpression endsInRole(R"([./](weights?|bias|kernel|gamma|beta|running_(mean|var))$)",
                                                   QRegularExpression::CaseInsensitiveOption);
        for (std::uint32_t index = 0; index < m_model.weights.size(); ++index) {
            const Weight& weight = m_model.weights[index];
            const bool isWellNamed = !weight.nameView().contains(';') && endsInRole.match(weight.name()).hasMatch();
            if (weight.tensor() == TensorId::None || isWellNamed)
                continue;
            give(WeightId{index}, useOf(weight.tensor()));
            const QString title = m_titles.derived(WeightId{index});
            give(weight.tensor(), title);
            if (const NodeId holder = m_model[weight.tensor()].producer(); holder != NodeId::None)
                give(holder, title);
        }
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            const Node& node = m_model.nodes[index];
            if (node.role() == NodeRole::Constant || !preparesWeight(m_model, NodeId{index}))
                continue;
            if (const QString use = useOf(node.outputs()[0].tensor); !use.isEmpty())
                give(NodeId{index}, use + '/' + node.type().toLower());
        }
    }

    /// A result that is named after its node follows that node's title.
    void titleResults()
    {
        std::set<TensorId> outputs;
        for (const Graph& graph : m_model.graphs)
            outputs.insert(graph.outputs.begin(), graph.outputs.end());
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            const Node& node = m_model.nodes[index];
            const QString title = m_titles.derived(NodeId{index});
            for (std::size_t at = 0; !title.isEmpty() && at < node.outputs().size(); ++at) {
                const TensorId result = node.outputs()[at].tensor;
                if (result != TensorId::None && m_model[result].nameView().startsWith(node.nameView())
                    && !outputs.contains(result))
                    give(result, node.outputs().size() == 1 ? title : title + ':' + QString::number(at));
            }
        }
    }

private:
    /// "conv1.filter": the first operator that computes with a constant, and as what.
    QString useOf(TensorId tensor)
    {
        constexpr int maxSteps = 8;
        QString roles;
        for (int step = 0; step < maxSteps && tensor != TensorId::None && !m_model[tensor].consumers().empty();
             ++step) {
            const NodeId id = m_model[tensor].consumers().front();
            const Node& reader = m_model[id];
            const auto [entry, isNew] = m_positions.try_emplace(id);
            for (std::size_t at = 0; isNew && at < reader.inputs().size(); ++at)
                entry->second.try_emplace(reader.inputs()[at].tensor, at);
            const std::size_t position = entry->second[tensor];
            const bool passesOn =
                !reader.outputs().empty() && (reader.role() == NodeRole::Forward || preparesWeight(m_model, id));
            if (!passesOn || position > 0) {
                const QString role = inputName(m_model, id, position);
                roles.prepend('.' + (role.isEmpty() ? QString::number(position) : role));
            }
            if (!passesOn) {
                const QString title = m_titles.derived(id);
                return (title.isEmpty() ? m_model.nameOf(id) : title).left(maxTitleLength) + roles;
            }
            tensor = reader.outputs()[0].tensor;
        }
        return {};
    }

    /// A title that is taken, also as a stored name, gets the item's number.
    template <typename Id>
    void give(Id id, QString title)
    {
        auto& table = std::get<Titles::Table<Id>>(m_titles.m_tables);
        if (title.isEmpty() || title.size() > 2 * maxTitleLength || title == m_model.storedName(id)
            || table.titles.contains(id))
            return;
        const auto isFree = [](const auto& found) { return !found && found.error().code == errors::unknownName; };
        const auto isTaken = [&] {
            if constexpr (std::is_same_v<Id, NodeId>)
                return table.ids.contains(title) || !isFree(findNode(m_model, title));
            else if constexpr (std::is_same_v<Id, TensorId>)
                return table.ids.contains(title) || !isFree(findTensor(m_model, title));
            else
                return table.ids.contains(title) || !isFree(findWeight(m_model, title));
        };
        if (isTaken())
            title += '#' + QString::number(indexOf(id));
        if (!isTaken()) {
            table.ids.insert(title, id);
            table.titles.emplace(id, title);
        }
    }

    static constexpr qsizetype maxTitleLength = 200;

    const Model& m_model;
    Titles& m_titles;
    std::map<NodeId, std::map<TensorId, std::size_t>> m_positions; ///< Of a reader's operands.
};

Titles::Titles(const Model& model)
    : m_deployment(model.details ? model.details->deployment(model) : Deployment())
{
    if (std::max(model.nodes.size(), model.tensors.size()) > maxTitledItems)
        return;
    Titler titler(model, *this);
    titler.titlePorts();
    titler.titleOperators();
    titler.titleWeights();
    titler.titleResults();
}

const Titles& Titles::of(const Model& model)
{
    return *model.cached<Titles>([&] { return std::make_shared<Titles>(model); });
}

QString Titles::derived(const Item& item) const
{
    return std::visit(
        [this]<typename Id>(const Id& id) -> QString {
            if constexpr (std::is_same_v<Id, NodeId> || std::is_same_v<Id, TensorId> || std::is_same_v<Id, WeightId>) {
                const auto& titles = std::get<Table<Id>>(m_tables).titles;
                if (const auto found = titles.find(id); found != titles.end())
                    return found->second;
            }
            return {};
        },
        item);
}

} // namespace tomo
