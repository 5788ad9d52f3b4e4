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
    const std::size_t bits = std::bit_ceil(32 * items.size() + 1);
    std::vector<std::uint32_t> hashes;
    hashes.reserve(items.size());
    for (const Record& item : items)
        hashes.push_back(static_cast<std::uint32_t>(hashOfName(item.nameView()) & (bits - 1)));
    std::vector<bool> once(bits);
    std::vector<bool> twice(bits);
    for (const std::uint32_t hash : hashes)
        (once[hash] ? twice : once)[hash] = true;
    std::vector<std::uint32_t> possible;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        if (twice[hashes[index]] && !items[index].nameView().isEmpty())
            possible.push_back(index);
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
