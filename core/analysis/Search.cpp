#include "core/analysis/Search.h"

#include "core/analysis/Costs.h"
#include "core/analysis/Scales.h"
#include "core/analysis/SearchQuery.h"
#include "core/names/Called.h"
#include "core/names/Titles.h"
#include "core/operators/ShownTypes.h"
#include "core/tensor/Parallel.h"

namespace tomo {
namespace {

bool shapeMatches(const SearchTerm& term, const std::optional<Shape>& shape)
{
    if (!shape)
        return false;
    // Whole dimensions in a row: "3×3" is in 16×3×3×8, but not in 13×32.
    const auto same = [](std::int64_t stored, std::int64_t asked) {
        return std::max<std::int64_t>(stored, -1) == asked;
    };
    return term.shape.empty() ? term.matches(shapeText(*shape))
                              : !std::ranges::search(*shape, term.shape, same).empty();
}

bool typeMatches(const SearchTerm& term, const TensorType& type)
{
    if (term.field == SearchTerm::Field::ElementType)
        return term.matches(type.elementName()) || term.matches(shortNameOf(type.element));
    if (term.field == SearchTerm::Field::Layout)
        return term.matches(type.layout.name());
    const bool asksShape =
        term.field == SearchTerm::Field::Shape || (term.field == SearchTerm::Field::Any && term.shape.size() > 1);
    return asksShape && (shapeMatches(term, type.shape) || shapeMatches(term, type.logicalShape));
}

/// Each is there only if a term needs it.
struct Inferred {
    std::optional<ShownTypes> types;
    InferencePtr sizes;
    const Titles* titles = nullptr;
};

bool nodeMatches(const SearchTerm& term, const Model& model, const Inferred& inferred, NodeId id)
{
    const Node& node = model[id];
    const auto matches = [&](const QString& text) { return term.matches(text); };
    const auto hasName = [&] {
        const QString title = inferred.titles->derived(id);
        return matches(node.name()) || matches(node.label()) || (!title.isEmpty() && matches(title));
    };
    const auto hasResult = [&] {
        return std::ranges::any_of(node.outputs(), [&](const Port& port) {
            return port.tensor != TensorId::None && inferred.types
                && typeMatches(term, inferred.types->type(port.tensor));
        });
    };
    switch (term.field) {
    case SearchTerm::Field::Type:
        return matches(node.type());
    case SearchTerm::Field::Backend:
        return matches(node.backend());
    case SearchTerm::Field::Stream:
        return term.holdsFor(node.stream());
    case SearchTerm::Field::Scale:
        return term.holdsFor(ofResult(model, node, scaleOf));
    case SearchTerm::Field::ZeroPoint:
        return term.holdsFor(ofResult(model, node, zeroPointOf));
    case SearchTerm::Field::Name:
        return hasName();
    case SearchTerm::Field::Scope:
        return matches(node.scope().isEmpty() ? node.name().section('/', 0, -2) : node.scope());
    case SearchTerm::Field::Origin:
        return std::ranges::any_of(node.origins(), matches);
    case SearchTerm::Field::Kernel:
        return std::ranges::any_of(node.kernels(), [&](KernelId kernel) { return matches(model[kernel].name); });
    case SearchTerm::Field::Layout:
    case SearchTerm::Field::ElementType:
    case SearchTerm::Field::Shape:
        return hasResult();
    case SearchTerm::Field::Any:
        return matches(node.type()) || hasName() || std::ranges::any_of(node.origins(), matches) || hasResult();
    case SearchTerm::Field::Macs:
        return term.holdsFor(costOf(model, *inferred.sizes, id).macs);
    case SearchTerm::Field::Parameters:
        return term.holdsFor(costOf(model, *inferred.sizes, id).parameters);
    case SearchTerm::Field::Bytes:
        return term.holdsFor(costOf(model, *inferred.sizes, id).outputBytes);
    case SearchTerm::Field::Attribute:
        return std::ranges::any_of(model.attributes(id), [&](const Attribute& attribute) {
            return matches(attribute.name + '=' + attribute.value.text());
        });
    }
    return false;
}

bool tensorMatches(const SearchTerm& term, const Tensor& tensor, const QString& title)
{
    if (term.field == SearchTerm::Field::Bytes)
        return term.holdsFor(tensor.type().byteSize());
    if (term.field == SearchTerm::Field::Scale || term.field == SearchTerm::Field::ZeroPoint)
        return term.holdsFor(term.field == SearchTerm::Field::Scale ? scaleOf(tensor) : zeroPointOf(tensor));
    const bool asksName = term.field == SearchTerm::Field::Name || term.field == SearchTerm::Field::Any;
    return (asksName && (term.matches(tensor.name()) || (!title.isEmpty() && term.matches(title))))
        || typeMatches(term, tensor.type());
}

/// `test` of each index below `count`, on all cores.
template <typename Test>
std::vector<std::uint8_t> marksFor(std::size_t count, const std::vector<SearchTerm>& terms, Progress& progress,
                                   const Test& test)
{
    constexpr std::size_t batch = 8192;
    std::vector<std::uint8_t> marks(count);
    forEachInParallel((count + batch - 1) / batch, progress, [&](std::size_t number) {
        // Copies of an expression share one lock, so each batch compiles its own.
        std::vector<SearchTerm> own = terms;
        for (SearchTerm& term : own) {
            if (term.expression)
                term.expression = QRegularExpression(term.expression->pattern(), term.expression->patternOptions());
        }
        for (std::size_t index = number * batch; index < std::min(count, (number + 1) * batch); ++index)
            marks[index] = test(own, static_cast<std::uint32_t>(index));
    });
    return marks;
}

} // namespace

Result<SearchHits> search(const Model& model, const QString& query, Progress& progress, const Assumptions& assumptions)
{
    const auto terms = parseSearch(query);
    if (!terms)
        return failure(terms.error());
    SearchHits hits;
    if (terms->empty())
        return hits;
    Inferred inferred{.titles = &Titles::of(model)};
    for (const SearchTerm& term : *terms) {
        using enum SearchTerm::Field;
        if (!inferred.sizes && (term.field == Macs || term.field == Parameters || term.field == Bytes))
            inferred.sizes = sizesOf(model, assumptions, progress);
        if (!inferred.types
            && (term.field == Layout || term.field == ElementType || term.field == Shape || term.shape.size() > 1))
            inferred.types.emplace(model, assumptions, progress);
    }
    if (progress.isCancelled())
        return cancelled();
    const auto allHold = [](const std::vector<SearchTerm>& all, const auto& test) {
        return std::ranges::all_of(all, [&](const SearchTerm& term) { return test(term) != term.negated; });
    };
    std::vector<std::uint8_t> isHit = marksFor(model.nodes.size(), *terms, progress, [&](const auto& all, auto index) {
        return allHold(all, [&](const SearchTerm& term) { return nodeMatches(term, model, inferred, NodeId{index}); });
    });
    // A tensor with a producer is found through that node, unless it is a weight with a name of its own.
    const auto isTensorHit = marksFor(model.tensors.size(), *terms, progress, [&](const auto& all, auto index) {
        const Tensor& tensor = model.tensors[index];
        return (tensor.producer() == NodeId::None
                || (inferred.titles->deployment().ports.contains(TensorId{index}) && !isHit[indexOf(tensor.producer())])
                || (tensor.weight() != WeightId::None && !isHit[indexOf(tensor.producer())]))
            && allHold(all, [&](const SearchTerm& term) {
                   return tensorMatches(term, tensor, inferred.titles->derived(TensorId{index}));
               });
    });
    if (progress.isCancelled())
        return cancelled();

    const QString name = query.trimmed();
    std::optional<std::size_t> exact;
    const auto add = [&](const Item& item, const QString& itsName) {
        if (!exact && itsName == name)
            exact = hits.items.size();
        hits.items.push_back(item);
    };
    for (std::uint32_t index = 0; index < isHit.size(); ++index) {
        if (isHit[index])
            add(NodeId{index}, model.nodes[index].name());
    }
    for (std::uint32_t index = 0; index < isTensorHit.size(); ++index) {
        const Tensor& tensor = model.tensors[index];
        if (isTensorHit[index] && tensor.weight() == WeightId::None) {
            add(TensorId{index}, tensor.name());
        } else if (isTensorHit[index]) {
            add(tensor.weight(), model[tensor.weight()].name());
            for (const NodeId user : tensor.consumers())
                isHit[indexOf(user)] = true;
        }
    }
    // What is called exactly so is a hit, even if its name reads as a query. Indexing a large model takes longer than
    // the search.
    if (!exact && (model.nodes.size() <= maxTitledItems || hits.items.empty())) {
        if (const auto called = itemCalled(model, name)) {
            exact = std::ranges::find(hits.items, *called) - hits.items.begin();
            if (*exact == hits.items.size())
                hits.items.push_back(*called);
        } else if (hits.items.empty()) {
            hits.suggestion = suggestionFor(model, name);
        }
    }
    for (std::uint32_t index = 0; index < isHit.size(); ++index) {
        if (isHit[index])
            hits.nodes.push_back(NodeId{index});
    }
    if (exact)
        std::rotate(hits.items.begin(), hits.items.begin() + *exact, hits.items.begin() + *exact + 1);
    return hits;
}

} // namespace tomo
