#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

/// Where `index` points in a list of `count`, counted from the end if it is negative.
std::optional<std::ptrdiff_t> placeIn(Dim index, std::size_t count)
{
    const Dim place = index.isNegative() ? index + count : index;
    return place.isNeverNegative() && place.number() < static_cast<double>(count) ? std::optional(place.integer())
                                                                                  : std::nullopt;
}

void itemRule(Operation& op)
{
    const Fact list = op.valued("input");
    op.out() = commonPart(list);
    if (list.form == Fact::Form::Tuple) {
        if (const auto place = placeIn(op.number("index"), list.parts.size()))
            op.out() = list.parts[*place];
    } else if (list.form == Fact::Form::Tensor && list.shape && list.shape->size() == 1) {
        // A tuple of numbers is held as a tensor.
        op.out() = {list.element, Dims()};
        if (const auto place = placeIn(op.number("index"), list.values.size()))
            op.out().values = {list.values[*place]};
    }
}

void changeRule(Operation& op, bool inserts)
{
    Fact list = op.in("input");
    const Dim index = op.number("index", inserts ? Dim(list.parts.size()) : Dim(-1));
    const auto place = inserts && index.is(static_cast<double>(list.parts.size())) ? index.integer()
                                                                                   : placeIn(index, list.parts.size());
    if (list.form != Fact::Form::Tuple || !place) {
        op.out() = {.form = Fact::Form::Sequence,
                    .parts = {inserts ? common(commonPart(list), op.in("item")) : commonPart(list)}};
        return;
    }
    if (inserts)
        list.parts.insert(list.parts.begin() + *place, op.valued("item"));
    else
        list.parts.erase(list.parts.begin() + *place);
    op.out() = tupleOf(std::move(list.parts));
}

void splitToSequenceRule(Operation& op)
{
    op.out() = {.form = Fact::Form::Sequence};
    const Dims* input = op.shape("input", 1);
    const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt;
    if (!axis)
        return;
    const auto piece = [&](Dim size) {
        return Fact{op.in("input").element,
                    op.has("sizes") || op.flag("keep_dims", true) ? replaced(*input, *axis, size)
                                                                  : without(*input, *axis)};
    };
    std::optional<Dims> sizes = op.list("sizes");
    if (!op.has("sizes") || op.in("sizes").shape == Dims()) {
        const Dim each = op.number("sizes", 1);
        const Dim count = ceilDiv((*input)[*axis], each);
        sizes.reset();
        if (count.number() >= 1 && count.number() < maxListLength)
            sizes = joined(Dims(count.integer() - 1, each), {(*input)[*axis] - each * (count - 1)});
    }
    std::vector<Fact> pieces;
    for (const Dim size : sizes.value_or(Dims{op.has("sizes") ? Dim() : Dim(1)}))
        pieces.push_back(piece(size.isNegative() ? Dim() : size));
    op.out() = sizes ? tupleOf(pieces) : Fact{.form = Fact::Form::Sequence, .parts = pieces};
}

} // namespace

Entries tupleKinds()
{
    constexpr auto category = Category::Control;
    constexpr const char* packs = QT_TRANSLATE_NOOP("tomo::Text", "Packs values together, or takes one out again.");
    return {
        {"make_tuple", category, packs, "input*", "output", "",
         [](Operation& op) {
             std::vector<Fact> parts;
             for (std::size_t position = 0; position < op.operands().size(); ++position)
                 parts.push_back(op.valuedAt(position));
             op.out() = tupleOf(std::move(parts));
         }},
        {"tuple_item", category, packs, "input index", "output", "index", itemRule},
        {"tuple_insert", category, packs, "input item index?", "output", "index",
         [](Operation& op) { changeRule(op, true); }},
        {"tuple_erase", category, packs, "input index?", "output", "index",
         [](Operation& op) { changeRule(op, false); }},
        {"tuple_length", category, packs, "input", "output:int64", "",
         [](Operation& op) {
             op.yield({});
             if (op.in("input").form == Fact::Form::Tuple)
                 op.out().values = {op.in("input").parts.size()};
         }},
        {"split_to_sequence", category, packs, "input sizes?", "output", "axis sizes keep_dims", splitToSequenceRule},
        {"optional", category, packs, "input?", "output", "", [](Operation& op) { op.out() = op.valued("input"); }},
        {"has_element", category, packs, "input?", "output:bool", "", [](Operation& op) { op.yield({}); }},
        {"tensor_list", category, packs, "input*"},
    };
}

} // namespace tomo::ops
