#include "core/edit/RecipeNames.h"

#include "core/model/Lookup.h"

namespace tomo {
namespace {

template <typename Id>
constexpr bool isNamedKind = std::is_enum_v<Id> && !std::is_same_v<Id, TaskId> && !std::is_same_v<Id, SectionId>;

template <typename Id, typename List>
Result<Id> onlyOneNamed(const List& list, const QString& name)
{
    const auto count = std::ranges::count(list, name, &List::value_type::name);
    if (count == 1)
        return static_cast<Id>(std::ranges::find(list, name, &List::value_type::name) - list.begin());
    return failure(count == 0 ? Text::tr("Nothing in the model is named \"%1\".").arg(name)
                              : Text::tr("The name \"%1\" is ambiguous.").arg(name));
}

template <typename Id>
Result<Id> byName(const Model& model, const QString& name, GraphId graph)
{
    if constexpr (std::is_same_v<Id, NodeId>)
        return findNode(model, name, graph);
    else if constexpr (std::is_same_v<Id, TensorId>)
        return findTensor(model, name, graph);
    else if constexpr (std::is_same_v<Id, WeightId>)
        return findWeight(model, name, graph);
    else if constexpr (std::is_same_v<Id, GraphId>)
        return onlyOneNamed<Id>(model.graphs, name);
    else
        return onlyOneNamed<Id>(model.kernels, name);
}

template <typename Id>
GraphId graphAround(const Model& model, Id id)
{
    if constexpr (requires { model[id].graph(); })
        return model[id].graph();
    else if constexpr (std::is_same_v<Id, WeightId>)
        return model.has(model[id].tensor()) ? model[model[id].tensor()].graph() : GraphId::None;
    else
        return GraphId::None;
}

/// What is found at a position must at least look as it did.
template <typename Id>
QString likenessOf(const Model& model, Id id)
{
    if constexpr (std::is_same_v<Id, NodeId>)
        return model[id].type();
    else if constexpr (requires { model[id].type(); })
        return model[id].type().text();
    else
        return model.storedName(id).toString();
}

template <typename Id>
Value referenceToId(const Model& model, Id id, bool& usesPositions)
{
    const QString name = model.storedName(id).toString();
    if (!name.isEmpty() && byName<Id>(model, name, GraphId::None) == id)
        return name;
    if (const GraphId graph = graphAround(model, id); !name.isEmpty() && byName<Id>(model, name, graph) == id)
        return Attributes{{"name", name}, {"graph", referenceToId(model, graph, usesPositions)}};
    if constexpr (std::is_same_v<Id, NodeId>) {
        const TensorId result = model[id].outputs().empty() ? TensorId::None : model[id].outputs()[0].tensor;
        if (result != TensorId::None && model[result].producer() == id && !model[result].nameView().isEmpty())
            return Attributes{{"result", referenceToId(model, result, usesPositions)}};
    }
    // The main graph is the first in every build.
    usesPositions = usesPositions || Item(id) != Item(GraphId{0});
    return Attributes{{"position", indexOf(id)}, {"is", likenessOf(model, id)}};
}

template <typename Id>
Result<Id> idReferredTo(const Model& model, const Value& reference)
{
    if (const QString* name = reference.get<QString>())
        return byName<Id>(model, *name, GraphId::None);
    const auto entry = [&](QStringView key) {
        const Attribute* found =
            reference.get<Attributes>() ? findAttribute(*reference.get<Attributes>(), key) : nullptr;
        return found ? found->value : Value();
    };
    if (const Value name = entry(u"name"); name.get<QString>())
        return idReferredTo<GraphId>(model, entry(u"graph")).and_then([&](GraphId graph) {
            return byName<Id>(model, *name.get<QString>(), graph);
        });
    if constexpr (std::is_same_v<Id, NodeId>) {
        if (const Value result = entry(u"result"); !result.isNull())
            return idReferredTo<TensorId>(model, result).and_then([&](TensorId tensor) -> Result<Id> {
                if (model[tensor].producer() == NodeId::None)
                    return failure(Text::tr("No node computes \"%1\".").arg(model.nameOf(tensor)));
                return model[tensor].producer();
            });
    }
    const auto position = entry(u"position").toInteger();
    if (!position)
        return failure(Text::tr("%1 is not a name.").arg(reference.text(60)));
    const auto id = static_cast<Id>(std::min<std::uint64_t>(*position, UINT32_MAX));
    if (!model.has(id) || entry(u"is") != Value(likenessOf(model, id)))
        return failure(
            Text::tr("Position %1 does not hold \"%2\" in this model.").arg(*position).arg(entry(u"is").text(60)));
    return id;
}

} // namespace

Value referenceTo(const Model& model, const Item& item, bool& usesPositions)
{
    const auto refer = [&]<typename Id>(const Id& id) {
        if constexpr (isNamedKind<Id>)
            return model.has(id) ? referenceToId(model, id, usesPositions) : Value();
        else
            return Value();
    };
    return std::visit(refer, item);
}

Result<Item> itemReferredTo(const Model& model, const Value& reference, const Item& kind)
{
    const auto find = [&]<typename Id>(const Id& blank) -> Result<Item> {
        if constexpr (isNamedKind<Id>)
            return idReferredTo<Id>(model, reference);
        else
            return blank;
    };
    return std::visit(find, kind);
}

} // namespace tomo
