#include "core/formats/om/IoTable.h"
#include "core/formats/om/Sections.h"

namespace tomo::om {
namespace {

/// The most that aligning a weight, with its spare bytes, leaves before the next.
constexpr std::uint64_t maxWeightPadding = 1024;
/// Graphs inside nodes; deeper ones are not broken down.
constexpr int maxRegionDepth = 8;

class RegionBuilder {
public:
    RegionBuilder(const Contents& contents, const Model& model, ByteView file)
        : m_contents(contents)
        , m_model(model)
        , m_file(file)
    {
        for (const SubModel& subModel : contents.subModels)
            m_subModels.emplace(subModel.table, &subModel);
        for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
            if (const ByteView data = model.weights[index].data().view(); !data.empty() && file.contains(data))
                m_weights.push_back(WeightId{index});
        }
        std::ranges::stable_sort(m_weights, {},
                                 [&](WeightId id) { return std::pair(startOf(id), model[id].data().size()); });
    }

    std::vector<Region> container(const Container& container) const
    {
        if (container.isBare)
            return {partitionRegion(allPartitions(container).front())};
        std::vector<Region> regions{header(container)};
        for (const Table& table : container.tables) {
            std::vector<Region> parts{tableRegion(container, table)};
            for (const Partition& partition : table.partitions)
                parts.push_back(partitionRegion({&container, &table, &partition}));
            if (container.tables.size() == 1) {
                std::ranges::move(parts, std::back_inserter(regions));
                continue;
            }
            Region subModel =
                region(Text::tr("Sub-model %1").arg(&table - container.tables.data()), RegionKind::Model, table.bytes);
            subModel.size = parts.back().offset + parts.back().size - subModel.offset;
            subModel.children = std::move(parts);
            regions.push_back(std::move(subModel));
        }
        return regions;
    }

    /// The weights that lie in `bytes`, and the zeros that align them.
    std::vector<Region> weights(ByteView bytes) const
    {
        std::vector<Region> regions;
        const std::uint64_t end = m_file.offsetOf(bytes) + bytes.size();
        std::uint64_t position = m_file.offsetOf(bytes);
        const auto padUpTo = [&](std::uint64_t offset) {
            const ByteView gap = m_file.mid(position, std::max(offset, position) - position);
            if (!gap.empty() && gap.size() <= maxWeightPadding
                && std::ranges::all_of(gap, [](std::uint8_t byte) { return byte == 0; }))
                regions.push_back(region(Text::tr("Padding"), RegionKind::Padding, gap));
        };
        auto weight = std::ranges::lower_bound(m_weights, position, {}, [&](WeightId id) { return startOf(id); });
        for (; weight != m_weights.end() && startOf(*weight) < end; ++weight) {
            Region next = weightRegion(*weight);
            if (!regions.empty() && regions.back().offset == next.offset && regions.back().size == next.size) {
                regions.back().detail = Text::tr("Shared with %1").arg(next.name);
                continue;
            }
            padUpTo(next.offset);
            position = std::max(position, next.offset + next.size);
            regions.push_back(std::move(next));
        }
        padUpTo(end);
        return regions;
    }

private:
    std::uint64_t startOf(WeightId id) const { return m_file.offsetOf(m_model[id].data()); }

    Region region(const QString& name, RegionKind kind, ByteView bytes, const Item& item = {}) const
    {
        return {.name = name, .kind = kind, .offset = m_file.offsetOf(bytes), .size = bytes.size(), .item = item};
    }

    Region field(const QString& name, ByteView bytes, const QString& value) const
    {
        Region made = region(name, RegionKind::Field, bytes);
        made.detail = value;
        return made;
    }

    Region weightRegion(WeightId id) const
    {
        Region made = region(m_model[id].name(), RegionKind::Weight, m_model[id].data(), id);
        made.detail = m_model[id].type().text();
        return made;
    }

    /// Gives the bytes of `parent` that its children, which are in order, leave out to regions of one kind.
    static void fillBetween(Region& parent, const QString& name, RegionKind kind)
    {
        std::vector<Region> filled;
        std::uint64_t position = parent.offset;
        const auto fillUpTo = [&](std::uint64_t offset) {
            if (offset > position)
                filled.push_back(
                    {.name = name, .kind = kind, .offset = position, .size = offset - position, .item = parent.item});
        };
        for (Region& child : parent.children) {
            fillUpTo(child.offset);
            position = child.offset + child.size;
            filled.push_back(std::move(child));
        }
        if (!filled.empty())
            fillUpTo(parent.offset + parent.size);
        parent.children = std::move(filled);
    }

    Region header(const Container& container) const
    {
        Region whole = region(Text::tr("Header"), RegionKind::Header, container.bytes.mid(0, Header::Size));
        const std::uint64_t length = container.bytes.size() - (container.lengthIncludesHeader ? 0U : Header::Size);
        for (const Attribute& each : headerFields(container)) {
            const bool isWrong = each.name == (container.hasLongLength ? "model_length" : "length")
                && length != container.declaredLength();
            whole.children.push_back(field(
                each.name, each.bytes,
                isWrong ? Text::tr("%1, but %2 bytes follow").arg(each.value.text()).arg(length) : each.value.text()));
        }
        return whole;
    }

    Region tableRegion(const Container& container, const Table& table) const
    {
        Region whole = region(Text::tr("Partition table"), RegionKind::Table, table.bytes);
        if (const auto count = table.bytes.read<std::uint32_t>(0))
            whole.children.push_back(
                field("count", table.bytes.mid(0, container.tableHeadSize()), QString::number(*count)));
        const std::uint64_t width = container.entrySize() / 3;
        for (const Partition& partition : table.partitions) {
            Region entry = region(container.partitionName(partition.type), RegionKind::Entry, partition.entry,
                                  m_contents.itemAt(partition.bytes));
            const ByteView offset = partition.entry.mid(width, width);
            entry.children = {
                field("type", partition.entry.mid(0, width), QString::number(partition.type)),
                field("offset", offset,
                      QString::number(width == 8 ? *offset.read<std::uint64_t>(0) : *offset.read<std::uint32_t>(0))),
                field("size", partition.entry.mid(2 * width), QString::number(partition.declaredSize))};
            whole.children.push_back(std::move(entry));
        }
        return whole;
    }

    Region partitionRegion(const PartitionPlace& place) const
    {
        const auto& [container, table, partition] = place;
        Region whole = region(container->partitionName(partition->type), RegionKind::Partition, partition->bytes);
        whole.type = partition->type;
        if (const std::uint64_t declared = m_file.offsetOf(container->bytes) + partition->declaredOffset;
            declared != whole.offset)
            whole.declaredOffset = declared;
        if (partition->declaredSize != whole.size)
            whole.declaredSize = partition->declaredSize;
        const auto subModel = m_subModels.find(table);
        if (partition->embedded) {
            whole.children = {region(Text::tr("Embedded model"), RegionKind::Model, partition->embedded->bytes)};
            whole.children.front().children = this->container(*partition->embedded);
            fillBetween(whole, Text::tr("Member fields"), RegionKind::Structure);
        } else if (container->isIoTable(partition->type)) {
            for (const IoRecord& record : readIoTable(partition->bytes).records)
                whole.children.push_back(region(record.title(), RegionKind::Structure, record.whole));
        } else if (subModel != m_subModels.end() && table->find(partition->type) == partition) {
            fillPartition(whole, *subModel->second, *partition);
        }
        return whole;
    }

    void fillPartition(Region& whole, const SubModel& subModel, const Partition& partition) const
    {
        if (partition.type == PartitionType::Graph) {
            addDefinition(whole, subModel);
        } else if (partition.type == PartitionType::Weights) {
            whole.children = weights(partition.bytes);
        } else if (partition.type == PartitionType::Tasks) {
            for (std::uint32_t index = subModel.firstTask; index < subModel.firstTask + subModel.taskCount; ++index) {
                const Task& task = m_model.tasks[index];
                whole.children.push_back(region({}, RegionKind::Task, task.bytes, TaskId{index}));
                whole.children.back().detail = task.node == NodeId::None ? QString() : m_model[task.node].name();
            }
            fillBetween(whole, Text::tr("Task list fields"), RegionKind::Structure);
        }
        for (std::uint32_t index = subModel.firstKernel; index < subModel.firstKernel + subModel.kernelCount; ++index) {
            if (m_contents.kernels[index].partitionType == partition.type)
                whole.children.push_back(region(m_model.kernels[index].name, RegionKind::Kernel,
                                                m_model.kernels[index].bytes, KernelId{index}));
        }
        if (partition.type == PartitionType::Libraries && !whole.children.empty())
            whole.children.push_back(
                field("count", partition.bytes.mid(0, 4), QString::number(*partition.bytes.read<std::uint32_t>(0))));
    }

    void addDefinition(Region& whole, const SubModel& subModel) const
    {
        for (const GraphId graph : subModel.graphs) {
            if (!m_model[graph].nested)
                whole.children.push_back(graphRegion(graph, 0));
        }
        for (const Attr& attr : subModel.attrs)
            whole.children.push_back(region(textOf(attr.name), RegionKind::Metadata, attr.whole));
        std::ranges::sort(whole.children, {}, &Region::offset);
        fillBetween(whole, Text::tr("Model fields"), RegionKind::Structure);
    }

    Region graphRegion(GraphId id, int depth) const
    {
        const Graph& graph = m_model[id];
        Region whole = region(m_model.nameOf(id), RegionKind::Graph, graph.bytes, id);
        for (const NodeId nodeId : graph.nodes) {
            const Node& node = m_model[nodeId];
            Region& made = whole.children.emplace_back(region({}, RegionKind::Node, node.bytes(), nodeId));
            made.detail = node.type();
            const WeightId weight =
                node.outputs().empty() ? WeightId::None : m_model[node.outputs().front().tensor].weight();
            if (weight != WeightId::None && !m_model[weight].data().empty()
                && node.bytes().contains(m_model[weight].data()))
                made.children.push_back(weightRegion(weight));
            for (const GraphId held : node.subgraphs()) {
                if (m_model[held].nested && node.bytes().contains(m_model[held].bytes) && made.children.empty()
                    && depth < maxRegionDepth)
                    made.children.push_back(graphRegion(held, depth + 1));
            }
            if (!made.children.empty())
                fillBetween(made, node.name(), RegionKind::Structure);
        }
        fillBetween(whole, Text::tr("Graph fields"), RegionKind::Structure);
        return whole;
    }

    const Contents& m_contents;
    const Model& m_model;
    ByteView m_file;
    std::map<const Table*, const SubModel*> m_subModels;
    std::vector<WeightId> m_weights; ///< Those in the file, by offset.
};

} // namespace

std::vector<Region> Contents::regions(const Model& model, std::uint32_t fileIndex) const
{
    const ByteView bytes = model.files[fileIndex].bytes.view();
    if (model.files[0].unpacked && root->isBare && fileIndex + 1 == model.files.size())
        return {{.name = Text::tr("Text"), .kind = RegionKind::Structure, .size = bytes.size()}};
    const RegionBuilder builder(*this, model, bytes);
    return bytes.data() == file.data() ? builder.container(*root) : builder.weights(bytes);
}

} // namespace tomo::om
