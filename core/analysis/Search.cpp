#include "core/analysis/Search.h"

#include "core/analysis/Costs.h"
#include "core/analysis/SearchQuery.h"

namespace tomo {
namespace {

bool shapeMatches(const SearchTerm& term, const std::optional<Shape>& shape)
{
    if (!shape)
        return false;
    // Whole dimensions in a row: "3×3" is in 16×3×3×8, but not in 13×32.
    return term.shape.isEmpty() ? term.matches(shapeText(*shape))
                                : (u'×' + shapeText(*shape) + u'×').contains(u'×' + term.shape + u'×');
}

bool typeMatches(const SearchTerm& term, const TensorType& type)
{
    if (term.field == SearchTerm::Field::ElementType)
        return term.matches(type.elementName()) || term.matches(shortNameOf(type.element));
    if (term.field == SearchTerm::Field::Layout)
        return term.matches(type.layout);
    const bool asksShape =
        term.field == SearchTerm::Field::Shape || (term.field == SearchTerm::Field::Any && term.shape.contains(u'×'));
    return asksShape && (shapeMatches(term, type.shape) || shapeMatches(term, type.logicalShape));
}

bool nodeMatches(const SearchTerm& term, const Model& model, NodeId id)
{
    const Node& node = model[id];
    const auto matches = [&](const QString& text) { return term.matches(text); };
    const auto hasName = [&] { return matches(node.name) || matches(node.label); };
    const auto hasResult = [&] {
        return std::ranges::any_of(node.outputs, [&](const Port& port) {
            return port.tensor != TensorId::None && typeMatches(term, model[port.tensor].type);
        });
    };
    switch (term.field) {
    case SearchTerm::Field::Type:
        return matches(node.type);
    case SearchTerm::Field::Backend:
        return matches(node.backend);
    case SearchTerm::Field::Stream:
        return term.holdsFor(node.stream);
    case SearchTerm::Field::Name:
        return hasName();
    case SearchTerm::Field::Scope:
        return matches(node.scope.isEmpty() ? node.name.section('/', 0, -2) : node.scope);
    case SearchTerm::Field::Origin:
        return std::ranges::any_of(node.origins, matches);
    case SearchTerm::Field::Kernel:
        return std::ranges::any_of(node.kernels, [&](KernelId kernel) { return matches(model[kernel].name); });
    case SearchTerm::Field::Layout:
    case SearchTerm::Field::ElementType:
    case SearchTerm::Field::Shape:
        return hasResult();
    case SearchTerm::Field::Any:
        return matches(node.type) || hasName() || std::ranges::any_of(node.origins, matches) || hasResult();
    case SearchTerm::Field::Macs:
        return term.holdsFor(costOf(model, id).macs);
    case SearchTerm::Field::Parameters:
        return term.holdsFor(costOf(model, id).parameters);
    case SearchTerm::Field::Bytes:
        return term.holdsFor(costOf(model, id).outputBytes);
    case SearchTerm::Field::Attribute:
        return std::ranges::any_of(model.attributes(id), [&](const Attribute& attribute) {
            return matches(attribute.name + '=' + attribute.value.text());
        });
    }
    return false;
}

bool tensorMatches(const SearchTerm& term, const Tensor& tensor)
{
    if (term.field == SearchTerm::Field::Bytes)
        return term.holdsFor(tensor.type.byteSize());
    const bool asksName = term.field == SearchTerm::Field::Name || term.field == SearchTerm::Field::Any;
    return (asksName && term.matches(tensor.name)) || typeMatches(term, tensor.type);
}

} // namespace

Result<SearchHits> search(const Model& model, const QString& query, Progress& progress)
{
    const auto terms = parseSearch(query);
    if (!terms)
        return failure(terms.error());
    SearchHits hits;
    if (terms->empty())
        return hits;
    const auto allHold = [&](const auto& test) {
        return std::ranges::all_of(*terms, [&](const SearchTerm& term) { return test(term) != term.negated; });
    };
    std::vector<bool> isHit(model.nodes.size());
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        if (progress.isCancelled())
            return cancelled();
        isHit[index] = allHold([&](const SearchTerm& term) { return nodeMatches(term, model, NodeId{index}); });
        if (isHit[index])
            hits.items.emplace_back(NodeId{index});
    }
    // A tensor with a producer is found through that node, unless it is a weight with a name of its own.
    for (std::uint32_t index = 0; index < model.tensors.size() && !progress.isCancelled(); ++index) {
        const Tensor& tensor = model.tensors[index];
        const bool isWeight = tensor.weight != WeightId::None;
        if ((tensor.producer != NodeId::None && (!isWeight || isHit[indexOf(tensor.producer)]))
            || !allHold([&](const SearchTerm& term) { return tensorMatches(term, tensor); }))
            continue;
        hits.items.push_back(isWeight ? Item(tensor.weight) : Item(TensorId{index}));
        for (const NodeId user : isWeight ? tensor.consumers : std::vector<NodeId>())
            isHit[indexOf(user)] = true;
    }
    for (std::uint32_t index = 0; index < isHit.size(); ++index) {
        if (isHit[index])
            hits.nodes.push_back(NodeId{index});
    }
    const QString name = query.trimmed();
    const auto exact = std::ranges::find_if(hits.items, [&](const Item& item) { return model.nameOf(item) == name; });
    if (exact != hits.items.end())
        std::rotate(hits.items.begin(), exact, exact + 1);
    return hits;
}

} // namespace tomo
