#include "core/formats/om/Memory.h"
#include "core/formats/om/StoredTask.h"

namespace tomo::om {
namespace {

/// Of the tasks of one node whose arguments are listed with it.
constexpr int maxListedTasks = 64;

/// An input, output or workspace of a node.
struct Operand {
    QString title;
    std::optional<Place> place;
    TensorId tensor = TensorId::None;
};

QString hexText(std::uint64_t number)
{
    return "0x" + QString::number(number, 16).toUpper();
}

Place weightPlace(const Contents& contents, const Model& model, const Tensor& tensor)
{
    const ByteView data = model[tensor.weight()].data().view();
    const ByteView weights = contents.subModelOf(tensor.graph()).table->bytesOf(PartitionType::Weights);
    if (weights.contains(data))
        return {Memory::Weights, weights.offsetOf(data), data.size(), data.size()};
    const std::uint64_t size = data.isNull() ? tensor.type().byteSize().value_or(0) : data.size();
    return {model[tensor.producer()].type() == "FileConstant" ? Memory::ExternalWeight : Memory::Separate, 0, size,
            size};
}

/// In the order of a compiled kernel's arguments.
std::vector<Operand> operandsOf(const Contents& contents, const Model& model, const MemoryMap& map, NodeId id)
{
    const Node& node = model[id];
    const Op op = contents.opOf(model, id);
    std::vector<Operand> operands;
    const auto addPorts = [&](std::span<const Port> ports, const std::vector<std::optional<Place>>& places,
                              const QString& title) {
        for (std::size_t slot = 0; slot < ports.size(); ++slot) {
            const Port& port = ports[slot];
            if (port.tensor == TensorId::None)
                continue;
            Operand& operand =
                operands.emplace_back(Operand{title.arg(slot) + (port.name().isEmpty() ? "" : " (" + port.name() + ')'),
                                              slot < places.size() ? places[slot] : std::nullopt, port.tensor});
            if (model[port.tensor].weight() != WeightId::None)
                operand.place = weightPlace(contents, model, model[port.tensor]);
        }
    };
    addPorts(node.inputs(), map.inputs(op), Text::tr("Input %1"));
    addPorts(node.outputs(), map.outputs(op), Text::tr("Output %1"));
    const auto workspaces = MemoryMap::workspaces(op);
    for (std::size_t index = 0; index < workspaces.size(); ++index)
        operands.push_back({Text::tr("Workspace %1").arg(index), workspaces[index]});
    return operands;
}

QString addressText(const MemoryMap& map, std::uint64_t address)
{
    if (address == 0 || address == UINT64_MAX)
        return Text::tr("no address");
    const auto place = map.resolve(address);
    return place ? Text::tr("%1 = %2 + %3").arg(hexText(address), memoryName(place->memory)).arg(place->offset)
                 : Text::tr("%1, in no memory of the model").arg(hexText(address));
}

Attributes addressesOf(const Model& model, const MemoryMap& map, const StoredTask& task,
                       const std::vector<Operand>& operands)
{
    constexpr std::uint32_t copyTarget = 1;
    constexpr std::uint32_t copySource = 3;
    Attributes addresses;
    if (!map.find(Memory::FeatureMap)->base)
        return addresses;
    if (task.type == TaskType::Copy || task.type == TaskType::CopyByAddress) {
        addresses.push_back(
            {Text::tr("Source"), addressText(map, static_cast<std::uint64_t>(integerOf(task.payload, copySource)))});
        addresses.push_back(
            {Text::tr("Target"), addressText(map, static_cast<std::uint64_t>(integerOf(task.payload, copyTarget)))});
    }
    for (std::size_t index = 0; index < operands.size() && task.kernelType == compiledKernelType; ++index) {
        const auto address = task.arguments.read<std::uint64_t>(8 * index);
        if (!address)
            break;
        const Operand& operand = operands[index];
        QString text = addressText(map, *address);
        const auto planned = operand.place ? map.addressOf(*operand.place) : std::nullopt;
        if (planned && planned != address) {
            const bool isWeight = operand.tensor != TensorId::None && model[operand.tensor].weight() != WeightId::None;
            text = (isWeight ? Text::tr("%1 is left over from the compiler; the weight is at %2").arg(hexText(*address))
                             : Text::tr("%1, but the graph says %2").arg(text))
                       .arg(hexText(*planned));
        }
        addresses.push_back({.name = operand.title,
                             .value = text,
                             .link = operand.tensor == TensorId::None ? Item() : Item(operand.tensor),
                             .bytes = task.arguments.mid(8 * index, 8)});
    }
    return addresses;
}

} // namespace

Attributes taskAddresses(const Contents& contents, const Model& model, const Task& task)
{
    const MemoryMap map(contents.subModels[task.model]);
    return addressesOf(model, map, StoredTask(taskDefinition(task.bytes)),
                       task.node == NodeId::None ? std::vector<Operand>()
                                                 : operandsOf(contents, model, map, task.node));
}

Attributes Contents::memory(const Model& model, NodeId node) const
{
    const SubModel& subModel = subModelOf(model[node].graph());
    if (subModel.container->kind == Container::Kind::HiaiIr)
        return {};
    const MemoryMap map(subModel);
    const std::vector<Operand> operands = operandsOf(*this, model, map, node);
    Attributes listed;
    for (const Operand& operand : operands) {
        if (!operand.place)
            continue;
        const Place& place = *operand.place;
        Attributes fields{{Text::tr("Memory"), memoryName(place.memory)}, {Text::tr("Size"), place.used}};
        if (place.reserved != place.used)
            fields.push_back({Text::tr("Reserved"), place.reserved});
        if (place.memory != Memory::Separate && place.memory != Memory::ExternalWeight)
            fields.push_back({Text::tr("Offset"), place.offset});
        if (const auto address = map.addressOf(place))
            fields.push_back({Text::tr("Address"), hexText(*address)});
        listed.push_back({.name = operand.title,
                          .value = std::move(fields),
                          .link = operand.tensor == TensorId::None ? Item() : Item(operand.tensor)});
    }
    int taskCount = 0;
    for (std::uint32_t index = subModel.firstTask; index < subModel.firstTask + subModel.taskCount; ++index) {
        if (model.tasks[index].node != node || ++taskCount > maxListedTasks)
            continue;
        Attributes addresses = addressesOf(model, map, StoredTask(taskDefinition(model.tasks[index].bytes)), operands);
        if (!addresses.empty())
            listed.push_back({.name = Text::tr("Arguments of task %1").arg(index),
                              .value = std::move(addresses),
                              .link = TaskId{index}});
    }
    if (taskCount > maxListedTasks)
        listed.push_back({"…", Text::tr("Only the first %1 entries are listed here.").arg(maxListedTasks)});
    return listed;
}

} // namespace tomo::om
