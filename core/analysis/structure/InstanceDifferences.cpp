#include "core/analysis/structure/InstanceDifferences.h"

#include "core/analysis/structure/Repeats.h"

#include <algorithm>

namespace tomo {
namespace {

/// The units that hold one place in all instances of a repeat.
class Counterparts {
public:
    Counterparts(const Model& model, const Flow& flow, const Group& repeat, std::uint32_t place,
                 std::map<std::uint32_t, QString>& found)
        : m_model(model)
        , m_flow(flow)
        , m_repeat(repeat)
        , m_place(place)
        , m_found(found)
    {
    }

    void compare()
    {
        const std::uint32_t usual = flag([&](auto a, auto b) { return node(a).type() == node(b).type(); },
                                         [&](auto odd, auto other) {
                                             return Text::tr("The operator is %1 here, and %2 in other instances.")
                                                 .arg(node(odd).type(), node(other).type());
                                         });
        const auto wiring = [&](std::uint32_t at) { return wiringOf(m_flow, unit(at), unit(at) - m_place); };
        flag([&](auto a,
                 auto b) { return wiring(a) == wiring(b) && node(a).inputs().size() == node(b).inputs().size(); },
             [](auto, auto) { return Text::tr("Its inputs are wired differently than in other instances."); });
        comparePorts(&Node::outputs, usual, Text::tr("Output %1 is %2 here, and %3 in other instances."));
        comparePorts(&Node::inputs, usual, Text::tr("Input %1 is %2 here, and %3 in other instances."));
        compareAttributes();
    }

private:
    std::uint32_t unit(std::uint32_t instance) const
    {
        return m_repeat.begin + instance * (m_repeat.size() / m_repeat.childCount) + m_place;
    }
    const Node& node(std::uint32_t instance) const
    {
        static const Node absent;
        const NodeId id = m_flow.units[unit(instance)].node;
        return id == NodeId::None ? absent : m_model[id];
    }

    /// Returns an instance that has the usual value.
    template <typename Same, typename Describe>
    std::uint32_t flag(Same same, Describe describe)
    {
        const std::uint32_t usual = majorityOf(m_repeat.childCount, same).value_or(0);
        for (std::uint32_t instance = 0; instance < m_repeat.childCount; ++instance) {
            if (!same(usual, instance) && !m_found.contains(unit(instance)))
                m_found.emplace(unit(instance), describe(instance, usual));
        }
        return usual;
    }

    void comparePorts(std::span<const Port> (Node::*ports)() const, std::uint32_t usual, const QString& sentence)
    {
        static const TensorType absent;
        for (std::size_t index = 0; index < (node(usual).*ports)().size(); ++index) {
            const auto type = [&](std::uint32_t instance) -> const TensorType& {
                const auto list = (node(instance).*ports)();
                return index < list.size() && list[index].tensor != TensorId::None ? m_model[list[index].tensor].type()
                                                                                   : absent;
            };
            flag([&](auto a, auto b) { return type(a).element == type(b).element && type(a).shape == type(b).shape; },
                 [&](auto odd, auto other) {
                     return sentence.arg(QString::number(index), type(odd).text(), type(other).text());
                 });
        }
    }

    void compareAttributes()
    {
        // Equal neighbours share their entry, so a repeat without differences holds one list of attributes.
        std::vector<Attributes> lists;
        std::vector<std::uint32_t> listOf;
        const auto isSame = [](const Attribute& a, const Attribute& b) {
            return a.name == b.name && a.value == b.value;
        };
        for (std::uint32_t instance = 0; instance < m_repeat.childCount; ++instance) {
            const NodeId id = m_flow.units[unit(instance)].node;
            Attributes attributes = id == NodeId::None ? Attributes() : m_model.attributes(id);
            std::erase_if(attributes, [](const Attribute& attribute) { return attribute.internal; });
            if (lists.empty() || !std::ranges::equal(attributes, lists.back(), isSame))
                lists.push_back(std::move(attributes));
            listOf.push_back(static_cast<std::uint32_t>(lists.size() - 1));
        }
        if (lists.size() == 1)
            return;
        std::map<QString, std::unordered_map<std::uint32_t, const Value*>> byName;
        for (std::uint32_t list = 0; list < lists.size(); ++list) {
            for (const Attribute& attribute : lists[list]) {
                if (byName.size() < maxComparedAttributes || byName.contains(attribute.name))
                    byName[attribute.name].emplace(list, &attribute.value);
            }
        }
        for (const auto& entry : byName) {
            static const Value absent(QStringLiteral("–"));
            const auto value = [&](std::uint32_t instance) -> const Value& {
                const auto found = entry.second.find(listOf[instance]);
                return found == entry.second.end() ? absent : *found->second;
            };
            const auto same = [&](std::uint32_t a, std::uint32_t b) { return value(a) == value(b); };
            if (!majorityOf(m_repeat.childCount, same))
                continue;
            flag(same, [&](auto odd, auto other) {
                return Text::tr("The attribute %1 is %2 here, and %3 in other instances.")
                    .arg(entry.first, value(odd).text(40), value(other).text(40));
            });
        }
    }

    static constexpr std::size_t maxComparedAttributes = 256;

    const Model& m_model;
    const Flow& m_flow;
    const Group& m_repeat;
    std::uint32_t m_place;
    std::map<std::uint32_t, QString>& m_found;
};

/// A quick look, which nearly all units of a repeat pass.
bool isPlainlyAlike(const Model& model, const Flow& flow, std::uint32_t first, std::uint32_t second,
                    std::uint32_t place)
{
    const NodeId a = flow.units[first].node;
    const NodeId b = flow.units[second].node;
    if (a == NodeId::None || b == NodeId::None)
        return false;
    // Equal types are one object.
    const auto typeOf = [&](const Port& port) {
        return port.tensor == TensorId::None ? nullptr : &model[port.tensor].type();
    };
    return &model[a].type() == &model[b].type()
        && std::ranges::equal(model[a].inputs(), model[b].inputs(), {}, typeOf, typeOf)
        && std::ranges::equal(model[a].outputs(), model[b].outputs(), {}, typeOf, typeOf)
        && wiringOf(flow, first, first - place) == wiringOf(flow, second, second - place)
        && (!model.details || model.details->storesSameAttributes(model, a, b));
}

} // namespace

const InstanceDifferences::Difference* InstanceDifferences::at(std::uint32_t unit) const
{
    const auto found = std::ranges::lower_bound(differences, unit, {}, &Difference::unit);
    return found != differences.end() && found->unit == unit ? &*found : nullptr;
}

InstanceDifferences compareInstances(const Model& model, const Flow& flow, const Group& repeat,
                                     const Progress& progress)
{
    const std::uint32_t period = repeat.size() / repeat.childCount;
    std::map<std::uint32_t, QString> found;
    std::vector<bool> mayDiffer(period);
    for (std::uint32_t unit = repeat.begin + period; unit < repeat.end && !progress.isCancelled(); ++unit) {
        const std::uint32_t place = (unit - repeat.begin) % period;
        mayDiffer[place] = mayDiffer[place] || !isPlainlyAlike(model, flow, repeat.begin + place, unit, place);
    }
    for (std::uint32_t place = 0; place < period && !progress.isCancelled(); ++place) {
        if (mayDiffer[place])
            Counterparts(model, flow, repeat, place, found).compare();
    }
    InstanceDifferences instanceDifferences;
    for (auto& [unit, text] : found) {
        instanceDifferences.differences.push_back({unit, std::move(text)});
        const std::uint32_t instance = (unit - repeat.begin) / period;
        if (instanceDifferences.instances.empty() || instanceDifferences.instances.back() != instance)
            instanceDifferences.instances.push_back(instance);
    }
    return instanceDifferences;
}

} // namespace tomo
