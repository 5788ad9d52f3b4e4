#include "core/model/Model.h"

#include "core/model/Records.h"

namespace tomo {

Attributes Model::attributes(const Item& item) const
{
    if (std::holds_alternative<std::monostate>(item))
        return properties;
    if (const auto* section = std::get_if<SectionId>(&item))
        return (*this)[*section].readable;
    return details ? details->attributes(*this, item) : Attributes();
}

bool Model::has(const Item& item) const
{
    const std::size_t counts[] = {1,
                                  graphs.size(),
                                  nodes.size(),
                                  tensors.size(),
                                  weights.size(),
                                  tasks.size(),
                                  kernels.size(),
                                  sections.size(),
                                  files.size()};
    static_assert(std::size(counts) == std::variant_size_v<Item>);
    return std::visit(
        [&]<typename T>(const T& id) {
            if constexpr (std::is_enum_v<T>)
                return indexOf(id) < counts[item.index()];
            else if constexpr (std::is_same_v<T, ByteRange>)
                return id.file < files.size() && id.offset <= files[id.file].bytes.size();
            else
                return true;
        },
        item);
}

std::optional<ByteRange> Model::locate(ByteView bytes) const
{
    std::optional<ByteRange> range;
    for (std::uint32_t file = 0; file < files.size(); ++file) {
        const Bytes& whole = files[file].bytes;
        if (whole.contains(bytes) && (!range || whole.size() < files[range->file].bytes.size()))
            range = ByteRange{file, whole.offsetOf(bytes), bytes.size()};
    }
    return range;
}

Item Model::itemAt(ByteView bytes) const
{
    const auto range = locate(bytes);
    return range ? Item(*range) : Item();
}

ByteView Model::bytesOf(const Item& item) const
{
    if (!has(item))
        return {};
    return std::visit(
        [&]<typename T>(const T& id) -> ByteView {
            if constexpr (std::is_same_v<T, WeightId>)
                return (*this)[id].data().view();
            else if constexpr (std::is_same_v<T, NodeId> || std::is_same_v<T, TensorId>)
                return (*this)[id].bytes();
            else if constexpr (std::is_enum_v<T>)
                return (*this)[id].bytes;
            else if constexpr (std::is_same_v<T, ByteRange>)
                return files[id.file].bytes.mid(id.offset, id.size);
            else
                return {};
        },
        item);
}

QString Model::nameOf(const Item& item) const
{
    if (!has(item))
        return {};
    return std::visit(
        [&]<typename T>(const T& id) -> QString {
            if constexpr (std::is_same_v<T, TaskId>)
                return '#' + QString::number(indexOf(id)) + ' ' + (*this)[id].type;
            else if constexpr (std::is_enum_v<T>)
                return storedName(id).isEmpty() ? '#' + QString::number(indexOf(id)) : storedName(id).toString();
            else if constexpr (std::is_same_v<T, ByteRange>)
                return "0x" + QString::number(id.offset, 16).toUpper() + "–0x"
                    + QString::number(id.offset + std::max<std::uint64_t>(id.size, 1) - 1, 16).toUpper();
            else
                return name;
        },
        item);
}

TensorId Model::resolved(TensorId tensor) const
{
    // The limit ends a cycle in a damaged file; real chains have two or three links.
    for (int step = 0; step < 64 && tensor != TensorId::None; ++step) {
        const NodeId producer = (*this)[tensor].producer();
        if (producer == NodeId::None)
            break;
        const Node& node = (*this)[producer];
        if (node.role() != NodeRole::Forward || node.inputs().empty() || node.inputs()[0].tensor == TensorId::None)
            break;
        tensor = node.inputs()[0].tensor;
    }
    return tensor;
}

bool Model::mayHave(Feature feature) const
{
    return !m_records || !m_records->isLinked || m_records->features[indexOf(feature)];
}

bool Model::isDamaged() const
{
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace tomo
