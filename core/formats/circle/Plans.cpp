#include "core/formats/circle/LuciWalk.h"
#include "core/formats/circle/OneTables.h"
#include "core/formats/circle/Replanning.h"
#include "core/model/Plan.h"

#include <QSet>

namespace tomo::circle {
namespace {

void sizeArenas(Plan& plan)
{
    for (const PlanBlock& block : plan.blocks)
        plan.arenas[block.arena].size = std::max(plan.arenas[block.arena].size, block.offset + block.size);
    for (Arena& arena : plan.arenas)
        arena.sizeIsStored = false;
}

class OnePlanReader {
public:
    OnePlanReader(const Model& model, const CircleFile& file, ByteView table)
        : m_model(model)
        , m_nodes(luciWalk(model, file))
        , m_entries(m_nodes.size())
    {
        for (const OneTable::Entry& entry : OneTable::read(table, OneTable::Unit::Number, {}).entries) {
            if (entry.id < m_entries.size())
                m_entries[entry.id] = entry.numbers();
        }
        findFlavour();
        m_settings.platform = findPlatform(m_settings.isMicro ? OnePlatform::CmsisNn : OnePlatform::Linux);
    }

    OneSettings safestSettings() const
    {
        OneSettings settings = m_settings;
        settings.platform = findPlatform(OnePlatform::Linux);
        return settings;
    }

    Plan run()
    {
        describeFlavour();
        for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
            const std::vector<std::uint32_t>& entry = m_entries[id];
            if (m_nodes[id].kind == Kind::Operator)
                m_plan.steps.push_back({.node = m_nodes[id].node,
                                        .order = entry.empty() ? -1 : std::int64_t{entry[0]},
                                        .offsets = {entry.begin() + (entry.empty() ? 0 : 1), entry.end()}});
            m_stepsThrough.push_back(static_cast<std::uint32_t>(m_plan.steps.size()));
        }
        for (std::uint32_t id = 0; id < m_nodes.size() && !m_plan.steps.empty(); ++id) {
            if (m_entries[id].size() > 1)
                addResult(id);
            if (m_entries[id].size() > 2 && m_nodes[id].kind == Kind::Operator)
                addScratchpads(id);
        }
        if (std::ranges::count(m_plan.blocks, PlanBlock::Kind::Scratchpad, &PlanBlock::kind) != 0)
            m_plan.notes.append(Text::tr("The file stores neither the sizes of scratchpads nor the platform. They are "
                                         "estimated for %1.")
                                    .arg(m_settings.platform == OnePlatform::CmsisNn ? "CMSIS-NN" : "Linux"));
        if (m_model.graphs.size() > 1)
            m_plan.notes.append(Text::tr("The plan is shown for the main graph only."));
        sizeArenas(m_plan);
        return std::move(m_plan);
    }

private:
    using Kind = LuciNode::Kind;

    void findFlavour()
    {
        for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
            const LuciNode& node = m_nodes[id];
            const std::vector<std::uint32_t>& entry = m_entries[id];
            m_settings.isMicro |= entry.empty() || entry[0] != id;
            m_settings.isSplit |= node.kind == Kind::Output && !entry.empty() && m_entries[node.argument].empty()
                && m_nodes[node.argument].node != NodeId::None;
            m_settings.placesConstants |= node.kind == Kind::Constant && entry.size() > 1 && entry[1] != 0;
        }
    }

    /// The platform on which the most operators would have the scratchpads that they have, and have room for them.
    OnePlatform findPlatform(OnePlatform preferred) const
    {
        const auto misfits = [&](OnePlatform platform) {
            std::size_t count = 0;
            for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
                if (m_nodes[id].kind != Kind::Operator || m_entries[id].empty())
                    continue;
                const bool has = m_entries[id].size() > 2;
                count +=
                    has != usesScratchpads(m_model, m_nodes[id].node, platform) || (has && isCramped(id, platform));
            }
            return count;
        };
        // Without any scratchpad all that fit need the same, and the runtime decides.
        const bool hasAny = std::ranges::any_of(m_entries, [](const auto& entry) { return entry.size() > 2; });
        if (!hasAny && (m_settings.isMicro || misfits(OnePlatform::Linux) > 0))
            return OnePlatform::Mcu;
        return std::ranges::min({preferred, OnePlatform::Linux, OnePlatform::CmsisNn, OnePlatform::Mcu}, {}, misfits);
    }

    /// Whether an operator's first scratchpad would reach into its result or its first operand.
    bool isCramped(std::uint32_t id, OnePlatform platform) const
    {
        const std::vector<std::uint64_t> sizes = scratchpadSizes(m_model, m_nodes[id].node, platform);
        const auto startsInside = [&](std::uint32_t other) {
            const bool isApart = m_settings.isSplit && m_nodes[other].kind == Kind::Input;
            return !isApart && m_entries[other].size() > 1 && m_entries[other][1] > m_entries[id][2]
                && m_entries[other][1] - m_entries[id][2] < sizes[0];
        };
        return !sizes.empty() && (startsInside(id) || startsInside(m_nodes[id].argument));
    }

    void describeFlavour()
    {
        m_plan.arenas = {{Text::tr("Main")}};
        if (m_settings.isSplit) {
            m_plan.arenas.insert(m_plan.arenas.end(), {{Text::tr("Inputs")}, {Text::tr("Outputs")}});
            m_plan.notes.append(
                Text::tr("Planned for ONE's micro runtime, with separate arenas for inputs and outputs. "
                         "An operator that writes an output has no entry, and shows the order -1."));
        }
        m_plan.notes.append(m_settings.isMicro
                                ? Text::tr("The stored order numbers inputs and outputs first, as ONE's micro runtime "
                                           "wants them; it is not the order of execution.")
                                : Text::tr("Planned for ONE's interpreter. The stored order also counts inputs, "
                                           "constants and outputs."));
    }

    /// The step that runs at, or last ran before, a position of the walk.
    std::uint32_t stepAt(std::uint32_t id) const { return std::max(m_stepsThrough[id], 1U) - 1; }
    std::uint32_t finalStep() const { return static_cast<std::uint32_t>(m_plan.steps.size() - 1); }

    static void excuse(PlanBlock& block, const QString& reason)
    {
        block.mayOverlap = true;
        block.sharingReason = reason;
    }

    void placePort(std::uint32_t id, PlanBlock& block) const
    {
        static const QSet<QString> early{"IF", "WHILE", "SPLIT", "SPLIT_V", "UNPACK"};
        if (early.contains(m_model[block.node].type()))
            block.firstStep = stepAt(m_nodes[id].argument);
        else if (m_stepsThrough[id] <= block.lastStep)
            block.firstStep = m_stepsThrough[id];
        else
            excuse(block, Text::tr("ONE's planner starts this result only after its operator has run."));
    }

    void addResult(std::uint32_t id)
    {
        const LuciNode& node = m_nodes[id];
        PlanBlock block{.offset = m_entries[id][1],
                        .size = plannedSize(m_model, node.tensor),
                        .firstStep = stepAt(id),
                        .lastStep = stepAt(node.lastUser),
                        .tensor = node.tensor,
                        .node = node.node};
        if (block.size == 0 || (node.kind == Kind::Constant && !m_settings.placesConstants))
            return;
        if (node.kind == Kind::Input) {
            block.arena = m_settings.isSplit ? 1 : 0;
            block.firstStep = 0;
            block.lastStep = finalStep();
        } else if (node.kind == Kind::Output) {
            block.kind = PlanBlock::Kind::OutputCopy;
            block.arena = m_settings.isSplit ? 2 : 0;
            block.lastStep = finalStep();
            block.node = m_nodes[node.argument].node;
            excuse(block, Text::tr("An output is copied here only after its producer has run."));
        } else if (node.kind == Kind::Port) {
            placePort(id, block);
        } else if (node.kind != Kind::Operator) {
            block.firstStep = std::min(m_stepsThrough[id], block.lastStep);
            excuse(block, Text::tr("The file does not say whether constants and variables take space in the arena."));
        }
        m_plan.blocks.push_back(std::move(block));
    }

    void addScratchpads(std::uint32_t id)
    {
        const std::vector<std::uint64_t> sizes = scratchpadSizes(m_model, m_nodes[id].node, m_settings.platform);
        for (std::size_t index = 0; index < sizes.size() && index + 2 < m_entries[id].size(); ++index) {
            PlanBlock block{.kind = PlanBlock::Kind::Scratchpad,
                            .offset = m_entries[id][index + 2],
                            .size = sizes[index],
                            .firstStep = stepAt(id),
                            .lastStep = stepAt(id),
                            .node = m_nodes[id].node};
            excuse(block, Text::tr("The size of a scratchpad is an estimate."));
            m_plan.blocks.push_back(std::move(block));
        }
    }

    const Model& m_model;
    std::vector<LuciNode> m_nodes;
    std::vector<std::vector<std::uint32_t>> m_entries; ///< By id: the order, then the offsets.
    std::vector<std::uint32_t> m_stepsThrough; ///< By id: how many operators have an id up to it.
    OneSettings m_settings;
    Plan m_plan;
};

void excuseOfflineSharing(const Model& model, const std::vector<std::int32_t>& offsets, PlanBlock& block,
                          std::vector<std::uint32_t>& aliasGroups)
{
    static const QSet<QString> views{"RESHAPE", "SQUEEZE", "EXPAND_DIMS"};
    const Tensor& tensor = model[block.tensor];
    const auto isNpu = [&](NodeId node) { return node != NodeId::None && model[node].type() == u"ethos-u"; };
    if (tensor.producer() == NodeId::None && tensor.name().contains(u"scratch")
        && std::ranges::any_of(tensor.consumers(), isNpu)) {
        block.kind = PlanBlock::Kind::Workspace;
        block.node = tensor.consumers().front();
        block.firstStep = static_cast<std::uint32_t>(block.node);
        block.lastStep = static_cast<std::uint32_t>(tensor.consumers().back());
        block.mayOverlap = true;
        block.sharingReason = Text::tr("The scratch area of an ethos-u operator spans its inputs and outputs.");
    } else if (isNpu(tensor.producer())) {
        block.mayOverlap = true;
        block.sharingReason = Text::tr("An ethos-u operator runs many layers, so its result may reuse its input.");
    } else if (tensor.producer() != NodeId::None && views.contains(model[tensor.producer()].type())) {
        std::span<const Port> inputs = model[tensor.producer()].inputs();
        const std::size_t input = indexOf(inputs.empty() ? TensorId::None : inputs[0].tensor);
        if (input < offsets.size() && offsets[input] == offsets[indexOf(block.tensor)]) {
            aliasGroups[indexOf(block.tensor)] = aliasGroups[input];
            block.sharingReason = Text::tr("Its operator only changes the shape, so it works in place.");
        }
    }
}

/// The ids of subgraph 0 are its indices, and its operators run as listed.
Plan offlinePlan(const Model& model, const CircleFile& file, ByteView table)
{
    std::vector<std::int32_t> offsets = flat::numbersIn<std::int32_t>(table.mid(12));
    offsets.resize(file.firstTensor[1], -1);
    const Graph& graph = model.graphs[0];
    Plan plan{.notes = {Text::tr("Planned offline for TFLite Micro. Scratch buffers, and tensors with the offset -1, "
                                 "are placed at run time and not shown.")},
              .arenas = {{Text::tr("Main")}}};
    if (model.graphs.size() > 1)
        plan.notes.append(Text::tr("The plan is shown for the main graph only."));
    std::vector<std::uint32_t> order; // Tensors, each after those that it is made from.
    for (std::uint32_t index = 0; index < offsets.size(); ++index) {
        if (model.tensors[index].producer() == NodeId::None)
            order.push_back(index);
    }
    for (const NodeId node : graph.nodes) {
        PlanStep& step = plan.steps.emplace_back(PlanStep{node, static_cast<std::int64_t>(node)});
        for (const Port& port : model[node].outputs()) {
            step.offsets.push_back(port.tensor == TensorId::None ? -1 : offsets[indexOf(port.tensor)]);
            if (port.tensor != TensorId::None && model[port.tensor].producer() == node)
                order.push_back(static_cast<std::uint32_t>(port.tensor));
        }
    }
    const std::set<TensorId> outputs(graph.outputs.begin(), graph.outputs.end());
    std::vector<std::uint32_t> aliasGroups(offsets.size());
    std::iota(aliasGroups.begin(), aliasGroups.end(), 1);
    for (const std::uint32_t index : order) {
        const Tensor& tensor = model.tensors[index];
        PlanBlock block{
            .size = plannedSize(model, TensorId{index}), .tensor = TensorId{index}, .node = tensor.producer()};
        const bool lasts = tensor.isState() || outputs.contains(block.tensor);
        const bool isUsed = lasts || tensor.producer() != NodeId::None || !tensor.consumers().empty();
        if (offsets[index] < 0 || block.size == 0 || !isUsed || plan.steps.empty())
            continue;
        block.offset = static_cast<std::uint64_t>(offsets[index]);
        block.firstStep = tensor.producer() == NodeId::None ? 0 : static_cast<std::uint32_t>(tensor.producer());
        const auto lastUse =
            static_cast<std::uint32_t>(tensor.consumers().empty() ? NodeId{0} : tensor.consumers().back());
        block.lastStep = lasts ? static_cast<std::uint32_t>(plan.steps.size() - 1) : std::max(block.firstStep, lastUse);
        excuseOfflineSharing(model, offsets, block, aliasGroups);
        block.aliasGroup = aliasGroups[index];
        plan.blocks.push_back(std::move(block));
    }
    sizeArenas(plan);
    return plan;
}

} // namespace

OneSettings storedOneSettings(const Model& model)
{
    const CircleFile& file = CircleFile::of(model);
    return OnePlanReader(model, file, file.metadata(metadata::plan).value_or(Bytes())).safestSettings();
}

std::shared_ptr<const Plan> CircleFile::plan(const Model& model) const
{
    if (model.graphs.empty())
        return nullptr;
    if (const auto table = metadata(metadata::plan))
        return std::make_shared<const Plan>(OnePlanReader(model, *this, *table).run());
    if (const auto table = metadata(metadata::offlinePlan))
        return std::make_shared<const Plan>(offlinePlan(model, *this, *table));
    return nullptr;
}

} // namespace tomo::circle
