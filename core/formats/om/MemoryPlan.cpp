#include "core/bytes/Prefetch.h"
#include "core/formats/om/Memory.h"
#include "core/model/Plan.h"

#include <QHash>
#include <set>
#include <span>
#include <unordered_map>

namespace tomo::om {
namespace {

constexpr std::uint32_t noBlock = UINT32_MAX;

/// Turns the stored offsets into blocks with lifetimes, and groups the blocks that share bytes on purpose.
class Planner {
public:
    Planner(const Contents& contents, const Model& model)
        : m_contents(contents)
        , m_model(model)
        , m_blockOf(model.tensors.size(), noBlock)
        , m_isPlanned(model.graphs.size())
    {
    }

    std::shared_ptr<const Plan> plan()
    {
        // The first model of a file with several holds a copy of each later one's graph, without its memory.
        for (const SubModel& subModel : m_contents.subModels) {
            if (!subModel.graphs.empty() && subModel.table != &subModel.container->tables.front())
                m_plannedApart.emplace(subModel.container, m_model[subModel.graphs.front()].name);
        }
        m_plan.steps.reserve(m_model.nodes.size());
        m_plan.blocks.reserve(m_model.tensors.size());
        for (const SubModel& subModel : m_contents.subModels) {
            if (!subModel.graphs.empty() && subModel.memorySize > 0)
                addSubModel(subModel);
        }
        if (m_plan.arenas.empty())
            return nullptr;
        for (const Sharing& sharing : m_sharings)
            share(sharing);
        for (std::uint32_t block = 0; block < m_plan.blocks.size(); ++block) {
            if (m_isGrouped[block])
                m_plan.blocks[block].aliasGroup = groupOf(block) + 1;
        }
        m_plan.notes << Text::tr("Lifetimes follow the stored order of the nodes.");
        if (std::ranges::any_of(m_plan.steps, [](const PlanStep& step) { return step.stream > 0; }))
            m_plan.notes << Text::tr(
                "Between streams only edges and events keep that order, so more may be live at once.");
        if (m_hasUnplaced)
            m_plan.notes << Text::tr("On-chip, scheduler and separately allocated memory is in no arena.");
        return std::make_shared<const Plan>(std::move(m_plan));
    }

private:
    struct Sharing {
        TensorId first;
        TensorId second;
        QString reason;
        bool needsOverlap = true;
    };
    struct Visit {
        GraphId graph;
        std::size_t next = 0;
        std::uint32_t branch = 0;
        NodeId owner = NodeId::None;
        std::uint32_t firstStep = 0;
    };

    std::uint32_t lastStep() const { return static_cast<std::uint32_t>(m_plan.steps.size() - 1); }

    void addSubModel(const SubModel& subModel)
    {
        const MemoryMap map(subModel);
        m_subModel = &subModel;
        m_map = &map;
        m_arenas.clear();
        m_batches.clear();
        arenaOf(Memory::FeatureMap);
        const std::size_t firstBlock = m_plan.blocks.size();
        const auto firstStep = static_cast<std::uint32_t>(m_plan.steps.size());
        // The nodes of a subgraph run right after the node that calls it.
        std::vector<Visit> open{{.graph = subModel.graphs.front(), .firstStep = firstStep}};
        m_isPlanned[indexOf(open.back().graph)] = true;
        while (!open.empty()) {
            const Visit visit = open.back();
            if (visit.next == m_model[visit.graph].nodes.size()) {
                closeGraph(visit);
                open.pop_back();
                continue;
            }
            const NodeId node = m_model[visit.graph].nodes[open.back().next++];
            if (m_model[node].role() != NodeRole::Constant)
                openSubgraphs(node, addNode(node, visit), open);
        }
        extendLifetimes(firstStep);
        for (std::size_t index = firstBlock; index < m_plan.blocks.size(); ++index) {
            // Variables outlast every run.
            if (PlanBlock& block = m_plan.blocks[index]; isVariable(m_model[block.node])) {
                block.firstStep = firstStep;
                block.lastStep = lastStep();
            }
        }
        countFollowStreams();
        markCallersPart(firstBlock);
        if (subModel.container->kind == Container::Kind::HiaiCompiled)
            widenArena(firstBlock);
    }

    /// The arena has room for the model's inputs and outputs, which the caller's own buffers replace. Newer compilers
    /// put it at the top.
    void markCallersPart(std::size_t firstBlock)
    {
        const std::int64_t size = m_subModel->attrs.integer("zero_copy_memory_size");
        const auto arena = m_arenas.find(Memory::FeatureMap);
        if (size <= 0 || arena == m_arenas.end()
            || static_cast<std::uint64_t>(size) > m_plan.arenas[arena->second].size)
            return;
        m_plan.arenas[arena->second].callerSize = static_cast<std::uint64_t>(size);
        const std::uint64_t start = m_plan.arenas[arena->second].size - static_cast<std::uint64_t>(size);
        bool isOnTop = true;
        const Graph& graph = m_model[m_subModel->graphs.front()];
        for (const auto* tensors : {&graph.inputs, &graph.outputs}) {
            for (const TensorId tensor : *tensors) {
                if (PlanBlock* block = blockOf(tensor)) {
                    block->isCallers = true;
                    isOnTop = isOnTop && block->offset >= start;
                }
            }
        }
        for (PlanBlock& block : std::span(m_plan.blocks).subspan(firstBlock))
            block.isCallers = block.isCallers || (isOnTop && block.arena == arena->second && block.offset >= start);
        m_plan.notes << Text::tr("%1 bytes are kept for the caller's inputs and outputs, and are not waste.").arg(size);
    }

    /// In a compiled HiAI file memory_size is only what the device's own graph needs; the outer tensors come after.
    void widenArena(std::size_t firstBlock)
    {
        for (const PlanBlock& block : std::span(m_plan.blocks).subspan(firstBlock)) {
            Arena& arena = m_plan.arenas[block.arena];
            if (block.offset + block.size > arena.size)
                arena = {arena.name, block.offset + block.size, false};
        }
        m_plan.notes << Text::tr(
            "The graphs that are handed to a device are laid out by it, so their tensors are not shown.");
    }

    static bool isVariable(const Node& node) { return node.type() == u"Variable" || node.type() == u"VariableV2"; }

    void openSubgraphs(NodeId id, std::uint32_t branch, std::vector<Visit>& open)
    {
        const Node& node = m_model[id];
        if (node.subgraphs().empty())
            return;
        const bool isChoice = node.type().endsWith("If") || node.type().endsWith("Case");
        for (auto graph = node.subgraphs().rbegin(); graph != node.subgraphs().rend(); ++graph) {
            // A HiAI device lays out the graph that it is given by itself.
            if (m_isPlanned[indexOf(*graph)] || m_model[*graph].nested || &m_contents.subModelOf(*graph) != m_subModel
                || m_plannedApart.contains({m_subModel->container, m_model[*graph].name}))
                continue;
            m_isPlanned[indexOf(*graph)] = true;
            open.push_back({*graph, 0, isChoice ? ++m_branchCount : branch, id, lastStep()});
        }
    }

    /// The results of a call come into being inside it; until it ends, they are the inner graph's blocks.
    void closeGraph(const Visit& visit)
    {
        if (visit.owner != NodeId::None)
            m_callEnds[visit.owner] = lastStep();
    }

    std::optional<std::uint32_t> arenaOf(Memory memory)
    {
        const MemoryMap::Range* range = m_map->find(memory);
        m_hasUnplaced |= !range;
        if (!range)
            return std::nullopt;
        const auto [entry, isNew] = m_arenas.emplace(memory, m_plan.arenas.size());
        if (isNew) {
            const QString owner = m_model[m_subModel->graphs.front()].name;
            m_plan.arenas.push_back(
                {m_contents.subModels.size() > 1 ? owner + ": " + memoryName(memory) : memoryName(memory), range->size,
                 memory != Memory::FeatureMap || m_subModel->attrs.integer("memory_size") > 0});
        }
        return entry->second;
    }

    PlanBlock* addBlock(const std::optional<Place>& place, NodeId node, std::uint32_t branch)
    {
        const auto arena = place && place->used > 0 ? arenaOf(place->memory) : std::nullopt;
        if (!arena)
            return nullptr;
        m_groups.push_back(static_cast<std::uint32_t>(m_plan.blocks.size()));
        m_isGrouped.push_back(false);
        m_plan.blocks.push_back({.arena = *arena,
                                 .offset = place->offset,
                                 .size = place->used,
                                 .firstStep = lastStep(),
                                 .lastStep = lastStep(),
                                 .node = node,
                                 .branch = branch,
                                 .sharingReason = branch == 0 ? QString() : m_branchReason});
        PlanBlock& block = m_plan.blocks.back();
        if (place->memory == Memory::Variables && !isVariable(m_model[node])) {
            block.mayOverlap = true;
            block.sharingReason = Text::tr("It refers to a variable.");
        }
        return &block;
    }

    /// Returns the branch that the node belongs to.
    std::uint32_t addNode(NodeId id, const Visit& visit)
    {
        const Node& node = m_model[id];
        for (std::size_t next = indexOf(id) + 1; next < std::min(indexOf(id) + 3, m_contents.ops.size()); ++next)
            prefetch(m_contents.ops[next]);
        m_op.read(m_contents.ops[indexOf(id)], m_subModel->dictionary.get());
        std::uint32_t branch = visit.branch;
        if (const auto label = m_op.attrs.text("_batch_label"); !label.empty() && branch == 0) {
            std::uint32_t& number = m_batches[label];
            branch = number = number == 0 ? ++m_branchCount : number;
        }
        auto offsets = m_op.integers(OpField::OutputOffsets);
        const auto outputs = m_map->outputs(m_op);
        const auto workspaces = MemoryMap::workspaces(m_op);
        for (const auto& workspace : workspaces) {
            if (workspace)
                offsets.push_back(static_cast<std::int64_t>(workspace->offset));
        }
        m_plan.steps.push_back({id, m_op.id, std::move(offsets), node.stream()});
        for (std::size_t slot = 0; slot < std::min(outputs.size(), node.outputs().size()); ++slot) {
            if (PlanBlock* block = addBlock(outputs[slot], id, branch)) {
                block->tensor = node.outputs()[slot].tensor;
                m_blockOf[indexOf(block->tensor)] = m_groups.back();
                if (node.role() == NodeRole::Input && visit.owner == NodeId::None)
                    block->firstStep = visit.firstStep;
            }
        }
        for (const auto& workspace : workspaces) {
            if (PlanBlock* block = addBlock(workspace, id, branch)) {
                block->kind = PlanBlock::Kind::Workspace;
                block->mayOverlap = m_op.type == "MemSet" || m_op.type.ends_with("AtomicAddrClean");
                if (block->mayOverlap)
                    block->sharingReason =
                        tomo::Text::tr("It clears the outputs of other nodes before they add to them.");
            }
        }
        addStrayInputs(id);
        noteSharing(node);
        if (visit.owner != NodeId::None)
            noteBoundary(node, m_model[visit.owner]);
        return branch;
    }

    /// An input lies in its producer's block. One whose own offset leaves the arena gets a block, so that it is
    /// noticed.
    void addStrayInputs(NodeId id)
    {
        const std::uint64_t size = m_map->find(Memory::FeatureMap)->size;
        const auto isOutside = [&](std::int64_t offset) { return static_cast<std::uint64_t>(offset) >= size; };
        const auto& ports = m_model[id].inputs();
        m_op.readIntegers(OpField::InputOffsets, m_inputOffsets);
        std::vector<std::optional<Place>> places;
        for (std::size_t slot = 0, position = 0; slot < ports.size() && position < m_inputOffsets.size(); ++slot) {
            if (ports[slot].tensor == TensorId::None)
                continue;
            const std::int64_t offset = m_inputOffsets[position++];
            const PlanBlock* produced = blockOf(ports[slot].tensor);
            if (!produced || !isOutside(offset) || produced->offset == static_cast<std::uint64_t>(offset))
                continue;
            if (places.empty())
                places = m_map->inputs(m_op);
            if (PlanBlock* block = slot < places.size() && places[slot] && places[slot]->memory == Memory::FeatureMap
                    ? addBlock(places[slot], id, 0)
                    : nullptr)
                block->tensor = ports[slot].tensor;
        }
    }

    static TensorId tensorAt(std::span<const Port> ports, std::optional<std::int64_t> slot)
    {
        return slot && static_cast<std::uint64_t>(*slot) < ports.size() ? ports[static_cast<std::size_t>(*slot)].tensor
                                                                        : TensorId::None;
    }

    void shareWithAll(TensorId tensor, std::span<const Port> ports, const QString& reason, bool needsOverlap = true)
    {
        for (const Port& port : ports)
            m_sharings.push_back({tensor, port.tensor, reason, needsOverlap});
    }

    void noteSharing(const Node& node)
    {
        const AttrMap& attrs = m_op.attrs;
        const TensorId firstInput = tensorAt(node.inputs(), 0);
        const TensorId firstOutput = tensorAt(node.outputs(), 0);
        if (attrs.flag("_no_padding_continuous_output"))
            shareWithAll(firstInput, node.outputs(),
                         Text::tr("The outputs of a split without a task are slices of its input."));
        else if (attrs.flag("_no_task") || attrs.flag("_no_padding_continuous_input")
                 || attrs.flag("_output_reuse_input") || (m_op.type == "Concat" && m_subModel->hasLogicalShapes()))
            shareWithAll(
                firstOutput, node.inputs(),
                Text::tr("The inputs of a concatenation without a task are written straight into its output."));
        if (m_op.type.ends_with("Merge"))
            shareWithAll(firstOutput, node.inputs(),
                         Text::tr("Every branch writes its result where the merged one lies."));
        if (attrs.flag("continuous_input"))
            shareWithAll(firstInput, node.inputs(), Text::tr("These tensors form one continuous block."), false);
        if (attrs.flag("continuous_output"))
            shareWithAll(firstOutput, node.outputs(), Text::tr("These tensors form one continuous block."), false);
        QHash<QString, TensorId> inputsByName;
        for (std::size_t slot = 0; attrs.flag("reference") && slot < node.inputs().size(); ++slot)
            inputsByName.insert(node.inputs()[slot].name(), node.inputs()[slot].tensor);
        for (std::size_t slot = 0; slot < std::min(node.outputs().size(), m_op.outputDescs.size()); ++slot) {
            const Port& output = node.outputs()[slot];
            if (inputsByName.contains(output.name()))
                m_sharings.push_back({output.tensor, inputsByName[output.name()],
                                      Text::tr("The output refers to the input of the same name.")});
            if (const Desc& desc = m_map->descOf(m_op.outputDescs[slot]); desc.reusesInput)
                m_sharings.push_back(
                    {output.tensor, tensorAt(node.inputs(), desc.reusedInput), Text::tr("The node works in place.")});
        }
    }

    void noteBoundary(const Node& node, const Node& owner)
    {
        const auto add = [&](TensorId inner, std::span<const Port> outer, const AttrMap& attrs) {
            m_sharings.push_back({inner, tensorAt(outer, attrs["_parent_node_index"].integer()),
                                  Text::tr("It is one tensor inside and outside a subgraph.")});
        };
        if (node.role() == NodeRole::Input) {
            add(tensorAt(node.outputs(), 0), owner.inputs(), m_op.attrs);
            // A loop hands each value on in the same place.
            if (owner.type().endsWith("While"))
                add(tensorAt(node.outputs(), 0), owner.outputs(), m_op.attrs);
        }
        for (std::size_t slot = 0;
             node.role() == NodeRole::Output && slot < std::min(node.inputs().size(), m_op.inputDescs.size()); ++slot)
            add(node.inputs()[slot].tensor, owner.outputs(), m_map->descOf(m_op.inputDescs[slot]).attrs);
    }

    PlanBlock* blockOf(TensorId tensor)
    {
        return tensor == TensorId::None || m_blockOf[indexOf(tensor)] == noBlock
            ? nullptr
            : &m_plan.blocks[m_blockOf[indexOf(tensor)]];
    }

    void extendLifetimes(std::uint32_t firstStep)
    {
        for (std::uint32_t step = firstStep; step < m_plan.steps.size(); ++step) {
            const NodeId id = m_plan.steps[step].node;
            const Node& node = m_model[id];
            const bool leavesModel = node.role() == NodeRole::Output && node.graph() == m_subModel->graphs.front();
            for (const Port& input : node.inputs()) {
                if (PlanBlock* block = blockOf(input.tensor))
                    block->lastStep = std::max(block->lastStep, leavesModel ? lastStep() : step);
            }
            const auto callEnd = m_callEnds.find(id);
            for (std::size_t slot = 0; callEnd != m_callEnds.end() && slot < node.outputs().size(); ++slot) {
                if (PlanBlock* block = blockOf(node.outputs()[slot].tensor)) {
                    block->firstStep = callEnd->second;
                    block->lastStep = std::max(block->lastStep, callEnd->second);
                }
            }
        }
    }

    std::uint32_t groupOf(std::uint32_t block)
    {
        while (m_groups[block] != block)
            block = m_groups[block] = m_groups[m_groups[block]];
        return block;
    }

    void share(const Sharing& sharing)
    {
        PlanBlock* a = blockOf(sharing.first);
        PlanBlock* b = blockOf(sharing.second);
        if (!a || !b || a == b || a->arena != b->arena)
            return;
        if (sharing.needsOverlap && a->offset - b->offset >= b->size && b->offset - a->offset >= a->size)
            return;
        const std::uint32_t first = m_blockOf[indexOf(sharing.first)];
        const std::uint32_t second = m_blockOf[indexOf(sharing.second)];
        const std::uint32_t group = groupOf(second);
        m_groups[groupOf(first)] = group;
        m_isGrouped[first] = m_isGrouped[second] = true;
        a->sharingReason = b->sharingReason = sharing.reason;
    }

    /// Each stream needs as many further ones as the most demanding HCCL node on it.
    void countFollowStreams()
    {
        std::map<std::int64_t, std::int64_t> byStream;
        std::set<NodeId> counted;
        for (const Task& task : std::span(m_model.tasks).subspan(m_subModel->firstTask, m_subModel->taskCount)) {
            if (task.node == NodeId::None || task.type != u"HCCL" || !counted.insert(task.node).second)
                continue;
            const Op op = m_contents.opOf(m_model, task.node);
            byStream[op.stream] = std::max(byStream[op.stream], op.attrs.integer("used_stream_num"));
        }
        for (const auto& [stream, count] : byStream)
            m_plan.followStreams += static_cast<std::uint64_t>(count);
    }

    const Contents& m_contents;
    const Model& m_model;
    Plan m_plan;
    std::vector<std::uint32_t> m_blockOf; ///< By TensorId.
    std::vector<bool> m_isPlanned; ///< By GraphId.
    std::vector<std::uint32_t> m_groups; ///< By block: a union-find forest.
    std::vector<bool> m_isGrouped;
    std::vector<Sharing> m_sharings;
    std::set<std::pair<const Container*, QString>> m_plannedApart;
    std::unordered_map<NodeId, std::uint32_t> m_callEnds;
    std::uint32_t m_branchCount = 0;
    const QString m_branchReason = tomo::Text::tr("Only one of the branches runs.");
    bool m_hasUnplaced = false;

    // Of the sub-model that is being added.
    const SubModel* m_subModel = nullptr;
    const MemoryMap* m_map = nullptr;
    std::map<Memory, std::uint32_t> m_arenas;
    std::map<std::string_view, std::uint32_t> m_batches;

    // Of the node that is being added; members so that their room is reused.
    Op m_op;
    std::vector<std::int64_t> m_inputOffsets;
};

} // namespace

std::shared_ptr<const Plan> Contents::plan(const Model& model) const
{
    return Planner(*this, model).plan();
}

} // namespace tomo::om
