#include "core/analysis/RepeatedNames.h"

#include <QHash>
#include <bit>

namespace tomo {
namespace {

using NameUses = QHash<std::pair<std::size_t, QStringView>, int>;

/// The items whose names hash like another's, ascending. A table of all names would be slower than reading the model.
template <typename Record>
std::vector<std::uint32_t> possibleRepeats(std::span<const Record> items)
{
    std::vector<std::uint32_t> possible;
    std::vector<std::uint32_t> hashes(items.size());
    possible.reserve(items.size());
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        hashes[index] = static_cast<std::uint32_t>(hashOfName(items[index].nameView()));
        if (!items[index].nameView().isEmpty())
            possible.push_back(index);
    }
    // Each sieve is small enough for the cache, and lets an eighth of the other names through.
    for (const int turn : {0, 11, 22}) {
        std::vector<bool> once(std::bit_ceil(8 * possible.size()));
        std::vector<bool> twice(once.size());
        const auto holeOf = [&, mask = once.size() - 1](auto index) { return std::rotr(hashes[index], turn) & mask; };
        for (const std::uint32_t index : possible)
            (once[holeOf(index)] ? twice : once)[holeOf(index)] = true;
        std::erase_if(possible, [&](std::uint32_t index) { return !twice[holeOf(index)]; });
    }
    return possible;
}

} // namespace

std::vector<Item> repeatedNames(const Model& model)
{
    std::vector<Item> repeats;
    NameUses nodeUses;
    for (const std::uint32_t index : possibleRepeats(model.nodes)) {
        if (const Node& node = model.nodes[index]; ++nodeUses[{indexOf(node.graph()), node.nameView()}] == 2)
            repeats.emplace_back(NodeId{index});
    }
    NameUses tensorUses;
    for (const std::uint32_t index : possibleRepeats(model.tensors)) {
        const Tensor& tensor = model.tensors[index];
        const std::size_t graph = indexOf(tensor.graph());
        if (tensor.literalText().isEmpty() && ++tensorUses[{graph, tensor.nameView()}] == 2
            && (tensor.producer() == NodeId::None || nodeUses.value({graph, model[tensor.producer()].nameView()}) < 2))
            repeats.emplace_back(TensorId{index});
    }
    return repeats;
}

} // namespace tomo
