#include "core/items/ModelOutline.h"

#include "core/analysis/ByteMap.h"
#include "core/analysis/Origins.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

namespace tomo {
namespace {

constexpr std::size_t maxNodesFilledAtOnce = 5000;
// A tree view lays out every row of an open folder, so longer lists are cut into runs.
constexpr std::size_t maxRowsInFolder = 2000;
constexpr std::size_t rowsInRun = 1000;

class Outliner {
public:
    Outliner(const Model& model, const QString& filter)
        : m_model(model)
        , m_filter(filter)
    {
    }

    template <typename Id>
    void addLeaf(OutlineBranch& folder, Id item) const
    {
        if (m_filter.isEmpty() || holds(itemTitle(m_model, item)) || holds(itemDetail(m_model, item))
            || holds(m_model.nameOf(item)))
            folder.leaves.emplace_back(item);
    }

    void addBranch(OutlineBranch& folder, OutlineBranch branch) const
    {
        if (branch.rowCount() > 0 || holds(branch.title))
            folder.branches.push_back(inRuns(std::move(branch)));
    }

    /// A folder is worth a row only if something is in it.
    static void addFolder(OutlineBranch& parent, OutlineBranch folder)
    {
        if (folder.rowCount() > 0)
            parent.branches.push_back(finished(std::move(folder)));
    }

    static OutlineBranch finished(OutlineBranch folder)
    {
        if (folder.detail.isEmpty())
            folder.detail = QString::number(folder.rowCount());
        return inRuns(std::move(folder));
    }

    template <typename Id>
    OutlineBranch listOf(const QString& title, const QString& iconName, std::size_t count) const
    {
        OutlineBranch folder{title, {}, iconName};
        for (std::uint32_t index = 0; index < count; ++index)
            addLeaf(folder, Id{index});
        return folder;
    }

    OutlineBranch graphs() const
    {
        OutlineBranch folder{Text::tr("Graphs"), {}, "graph"};
        for (std::uint32_t index = 0; index < m_model.graphs.size(); ++index) {
            const Graph& graph = m_model.graphs[index];
            const Item item = GraphId{index};
            OutlineBranch branch{itemTitle(m_model, item), itemDetail(m_model, item), "graph", item};
            addFolder(branch, tensors(Text::tr("Inputs"), graph.inputs));
            addFolder(branch, tensors(Text::tr("Outputs"), graph.outputs));
            OutlineBranch constants{Text::tr("Constants"), {}, "weights"};
            for (const NodeId node : graph.nodes)
                addLeaf(m_model[node].role() == NodeRole::Constant ? constants : branch, node);
            addFolder(branch, std::move(constants));
            addBranch(folder, std::move(branch));
        }
        return folder;
    }

    OutlineBranch sections(const QString& title, bool metadata) const
    {
        OutlineBranch folder{title, {}, "section"};
        for (std::uint32_t index = 0; index < m_model.sections.size(); ++index) {
            if ((m_model.sections[index].kind == Section::Kind::Metadata) == metadata)
                addLeaf(folder, SectionId{index});
        }
        return folder;
    }

    void addPartitions(OutlineBranch& folder) const
    {
        for (std::uint32_t file = 0; file < m_model.files.size(); ++file) {
            const ByteMap& map = byteMapOf(m_model, file);
            OutlineBranch branch = region(map, map.root(), file);
            branch.title = m_model.files[file].path;
            if (m_model.files.size() == 1)
                folder.branches = std::move(branch.branches);
            else
                addBranch(folder, std::move(branch));
        }
    }

    void addOrigins(OutlineBranch& folder) const
    {
        for (const SourceOperator& source : sourceOperatorsOf(m_model)) {
            if (!holds(source.name))
                continue;
            OutlineBranch branch{source.name, fateText(source), "origins"};
            branch.leaves.assign(source.nodes.begin(), source.nodes.end());
            if (!source.nodes.empty())
                branch.item = source.nodes.front();
            addBranch(folder, std::move(branch));
        }
    }

    void addPlan(OutlineBranch& folder, const std::shared_ptr<const Plan>& plan) const
    {
        OutlineBranch steps{plan->estimated ? Text::tr("Steps (estimated)") : Text::tr("Steps"), {}, "plan"};
        for (const PlanStep& step : plan->steps) {
            if (step.node != NodeId::None)
                addLeaf(steps, step.node);
        }
        addFolder(folder, std::move(steps));
        addFolder(folder, listOf<TaskId>(Text::tr("Tasks"), "task", m_model.tasks.size()));
        if (!plan->arenas.empty())
            folder.detail = (plan->isPartial       ? "≥ "
                                 : plan->estimated ? "≈ "
                                                   : "")
                + sizeText(plan->arenas.front().size)
                + (plan->assumed.isEmpty() ? QString() : " (" + plan->assumed.join("; ") + ')');
    }

private:
    bool holds(const QString& text) const { return text.contains(m_filter, Qt::CaseInsensitive); }

    OutlineBranch tensors(const QString& title, const std::vector<TensorId>& ids) const
    {
        OutlineBranch folder{title, {}, "tensor"};
        for (const TensorId tensor : ids) {
            if (tensor != TensorId::None)
                addLeaf(folder, tensor);
        }
        return folder;
    }

    // Regions nest only as deep as the readers' own limits allow.
    OutlineBranch region(const ByteMap& map, const MappedRegion& mapped, std::uint32_t file) const
    {
        OutlineBranch branch{mapped.name(), sizeText(mapped.size), mapped.isFaulty() ? "warning" : "partitions",
                             ByteRange{file, mapped.offset, mapped.size}};
        for (const MappedRegion& child : map.childrenOf(mapped))
            addBranch(branch, region(map, child, file));
        return branch;
    }

    static OutlineBranch inRuns(OutlineBranch folder)
    {
        const auto cut = [&](auto rows) {
            if ((folder.*rows).size() <= maxRowsInFolder)
                return;
            auto all = std::exchange(folder.*rows, {});
            for (std::size_t first = 0; first < all.size(); first += rowsInRun) {
                const std::size_t end = std::min(first + rowsInRun, all.size());
                OutlineBranch run{QString::number(first) + " – " + QString::number(end - 1), {}, "open"};
                (run.*rows).assign(std::move_iterator(all.begin() + first), std::move_iterator(all.begin() + end));
                folder.branches.push_back(std::move(run));
            }
        };
        cut(&OutlineBranch::branches);
        cut(&OutlineBranch::leaves);
        return folder;
    }

    const Model& m_model;
    QString m_filter;
};

OutlineBranch unfilledFolder(OutlineBranch::Costly folder)
{
    if (folder == OutlineBranch::Costly::Partitions)
        return {.title = Text::tr("Partitions"), .iconName = "partitions", .unfilled = folder};
    if (folder == OutlineBranch::Costly::Origins)
        return {.title = Text::tr("Origins"), .iconName = "origins", .unfilled = folder};
    return {.title = Text::tr("Plan"), .iconName = "plan", .unfilled = folder};
}

} // namespace

OutlineBranch outlineFolder(const Model& model, OutlineBranch::Costly folder, const QString& filter, Progress& progress,
                            const Assumptions& assumptions)
{
    const Outliner outliner(model, filter);
    OutlineBranch branch = unfilledFolder(folder);
    branch.unfilled = OutlineBranch::Costly::None;
    if (progress.isCancelled())
        return branch;
    if (folder == OutlineBranch::Costly::Partitions)
        outliner.addPartitions(branch);
    else if (folder == OutlineBranch::Costly::Origins)
        outliner.addOrigins(branch);
    else
        outliner.addPlan(branch, planOf(model, assumptions, progress));
    return Outliner::finished(std::move(branch));
}

OutlineBranch outlineModel(const Model& model, const QString& filter, Progress& progress,
                           const Assumptions& assumptions)
{
    const Outliner outliner(model, filter);
    OutlineBranch root{itemTitle(model, {}), itemDetail(model, {}), "model", Item()};
    const auto addCostly = [&](OutlineBranch::Costly folder) {
        if (filter.isEmpty() && model.nodes.size() > maxNodesFilledAtOnce)
            root.branches.push_back(unfilledFolder(folder));
        else
            Outliner::addFolder(root, outlineFolder(model, folder, filter, progress, assumptions));
    };
    addCostly(OutlineBranch::Costly::Partitions);
    Outliner::addFolder(root, outliner.graphs());
    Outliner::addFolder(root, outliner.listOf<WeightId>(Text::tr("Weights"), "weights", model.weights.size()));
    if (recordsOrigins(model) || !model.sourceOperators.isEmpty())
        addCostly(OutlineBranch::Costly::Origins);
    addCostly(OutlineBranch::Costly::Plan);
    Outliner::addFolder(root, outliner.listOf<KernelId>(Text::tr("Kernels"), "kernel", model.kernels.size()));
    Outliner::addFolder(root, outliner.sections(Text::tr("Metadata"), true));
    Outliner::addFolder(root, outliner.sections(Text::tr("Contents"), false));
    return root;
}

} // namespace tomo
