#include "core/formats/om/write/Writer.h"

#include "core/edit/graph/GraphEditor.h"
#include "core/formats/Format.h"
#include "core/formats/om/AttrValues.h"
#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/RuntimeNames.h"

#include <QRegularExpression>

namespace tomo::om {
namespace {

template <typename T, typename... Others>
constexpr bool isOneOf = (std::is_same_v<T, Others> || ...);

Verdict refused(const QString& reason)
{
    return {.refusal = reason};
}

GraphLimits hiaiLimits()
{
    return {.hasOpenDimensions = false};
}

class Judge {
public:
    Judge(const Model& model, const Contents& contents)
        : m_model(model)
        , m_contents(contents)
        , m_root(*contents.root)
    {
    }

    Verdict operator()(const edits::Rename& edit) const
    {
        const NodeId node = namingNode(m_model, edit.item);
        const auto* named = std::get_if<GraphId>(&edit.item);
        if (node == NodeId::None && !named)
            return edit.item == Item()
                ? whole()
                : refused(Text::tr("Only nodes, their tensors, graphs and the model have names that can change."));
        if (node != NodeId::None && hasFixedName(m_model[node]))
            return refused(Text::tr("Applications look this input up by its name, which the runtime defines."));
        const GraphId graph = named ? *named : m_model[node].graph();
        const SubModel& subModel = m_contents.subModelOf(graph);
        if (m_model[graph].nested)
            return refused(Text::tr("The device code of this graph repeats its names in a form that is not public."));
        if (subModel.container->kind == Container::Kind::Flow
            || (named && m_root.kind == Container::Kind::Flow && graph == subModel.graphs.front()))
            return refused(Text::tr("The wiring of the flow repeats this name in a form that is not public."));
        return whole();
    }

    Verdict operator()(const edits::SetAttribute& edit) const
    {
        static const QStringList derived{"attr_name_enum",      "attr_value_enum", "attrs_use_string_value",
                                         "om_compress_version", "tasks",           "om_info_list"};
        static const QRegularExpression descriptive(
            "^(_datadump_|original_op_names$|atc_|opp_version$|framework_type$|description$|comment$)");
        const auto* node = std::get_if<NodeId>(&edit.item);
        const auto* graph = std::get_if<GraphId>(&edit.item);
        if (!node && !graph
            && (edit.item != Item() || m_contents.subModels.empty() || m_contents.subModels.front().isEmbedded))
            return refused(Text::tr("Only the attributes of nodes, graphs and the model can change."));
        if (edit.item == Item() && derived.contains(edit.name))
            return refused(
                Text::tr("This property repeats or decodes other parts of the file, and changes with them."));
        if (node
            && (edit.name == storedFieldsName || (edit.name == "subgraph" && !m_model[*node].subgraphs().empty())
                || (edit.name == "value" && m_model[*node].role() == NodeRole::Constant)))
            return refused(
                Text::tr("This holds the node's place, graph or weight, and cannot be changed as an attribute."));
        Verdict verdict = whole();
        if (m_root.kind == Container::Kind::HiaiIr || descriptive.match(edit.name).hasMatch())
            return verdict;
        if (edit.name == "aipp")
            verdict.caution =
                Text::tr("Static AIPP is compiled into a kernel. This changes its description, not what runs.");
        else if (node || graph)
            verdict.caution = Text::tr("The kernels of a compiled model do not change with its attributes. This "
                                       "changes the description, not what runs, and can make the two disagree.");
        else if (edit.name.isEmpty() || m_contents.subModels.front().attrs.find(edit.name.toStdString()))
            verdict.caution = Text::tr(
                "The runtime reads the model's properties when it loads it, and may refuse or misread a changed one.");
        return verdict;
    }

    Verdict operator()(const edits::SetWeight& edit) const
    {
        const Weight& weight = m_model[edit.weight];
        return weight.data().isNull() ? refused(weight.opaqueReason()) : Verdict();
    }

    Verdict operator()(const edits::OverwriteBytes&) const { return {}; }
    Verdict operator()(const edits::Relocate& edit) const
    {
        return edit.dataFiles.empty() ? (*this)(edits::Split()) : whole();
    }
    Verdict operator()(const edits::ReplacePartition&) const { return rebuilt(); }

    Verdict operator()(const edits::AddPartition& edit) const
    {
        if (!m_root.tables.empty() && m_root.tables.front().partitions.size() >= m_root.partitionLimit())
            return refused(
                Text::tr("The runtime takes at most %1 partitions in a table.").arg(m_root.partitionLimit()));
        Verdict verdict = rebuilt();
        if (verdict.refusal.isEmpty() && m_root.kind == Container::Kind::Ascend
            && m_root.tables.front().find(edit.type))
            verdict.caution = Text::tr("The runtime uses only the first partition of a type.");
        return verdict;
    }

    Verdict operator()(const edits::RemovePartition& edit) const
    {
        const auto places = allPartitions(m_root);
        if (edit.index >= places.size())
            return rebuilt();
        const auto& [container, table, partition] = places[edit.index];
        const auto graphCount = std::ranges::count(table->partitions, PartitionType::Graph, &Partition::type);
        if (table->partitions.size() == 1 || (partition->type == PartitionType::Graph && graphCount == 1))
            return refused(Text::tr("A model cannot do without this partition."));
        Verdict verdict = rebuilt();
        if (verdict.caution.isEmpty())
            verdict.caution = Text::tr("The runtime may need partition %1 to load the model.")
                                  .arg(container->partitionName(partition->type));
        return verdict;
    }

    Verdict operator()(const edits::MovePartition& edit) const
    {
        const auto places = allPartitions(m_root);
        if (std::max(edit.from, edit.to) >= places.size())
            return rebuilt();
        if (places[edit.from].table != places[edit.to].table)
            return refused(Text::tr("A partition can move only within its own table."));
        if (places[edit.from].container->kind == Container::Kind::Bundle)
            return refused(Text::tr("The members of a bundle are known by their places."));
        return rebuilt();
    }

    Verdict operator()(const edits::ReplaceKernel&) const
    {
        Verdict verdict = whole();
        verdict.caution = Text::tr(
            "The new kernel must have the entry point and take the arguments of the old one. This is not checked.");
        return verdict;
    }

    Verdict operator()(const edits::Repair& edit) const
    {
        const auto isChosen = [&](const Problem& problem) {
            return problem.repairable && (edit.code.isEmpty() || problem.code == edit.code);
        };
        if (std::ranges::none_of(m_model.problems, isChosen))
            return refused(Text::tr("There is no such problem that can be repaired."));
        const bool dropsBytes = std::ranges::any_of(m_model.problems, [&](const Problem& problem) {
            return (problem.code == "om-trailing-bytes" && isChosen(problem)) || problem.code == "om-partition-gap";
        });
        return {.caution = dropsBytes ? Text::tr("Bytes that belong to no partition are dropped.") : QString()};
    }

    template <typename Other>
    Verdict operator()(const Other&) const
    {
        if constexpr (isOneOf<Other, edits::SetPlanOffsets, edits::StripPlan, edits::Replan>)
            return refused(Text::tr("The offsets of an OM file are compiled into its tasks."));
        else if constexpr (isOneOf<Other, edits::SetOrigins, edits::StripOrigins>)
            return refused(Text::tr("An OM file keeps origins in the attributes of its nodes; change them there."));
        else if constexpr (isOneOf<Other, edits::SetMetadata>)
            return refused(Text::tr("An OM file has no metadata entries; set a property of the model instead."));
        else
            return refused(Text::tr("An OM file cannot be encrypted, split or packaged."));
    }

    Verdict structural(const Edit& edit) const
    {
        if (m_root.kind != Container::Kind::HiaiIr)
            return refused(
                Text::tr("The kernels and the memory plan of a compiled model are made for its graph as it is."));
        Verdict verdict = whole();
        if (!verdict.refusal.isEmpty())
            return verdict;
        const auto isOutput = [&](NodeId node) { return m_model[node].role() == NodeRole::Output; };
        if (std::ranges::count_if(m_model.graphs.front().nodes, isOutput) != 1)
            return refused(Text::tr("Only a graph with exactly one NetOutput node can be restructured."));
        return judgeGraphEdit(m_model, edit, hiaiLimits());
    }

private:
    bool hasProblem(const QStringList& codes) const
    {
        return std::ranges::any_of(m_model.problems,
                                   [&](const Problem& problem) { return codes.contains(problem.code); });
    }

    /// For an edit that writes the tables anew.
    Verdict rebuilt() const
    {
        if (hasProblem({"om-partition-gap"}))
            return refused(Text::tr("Bytes between the partitions would be lost. Repair the file first."));
        if (m_root.tables.empty() || hasProblem({"om-cut-table", "om-model-count"}))
            return refused(Text::tr("The partition tables are damaged."));
        return {.caution = hasProblem({"om-partition-past-end"})
                    ? Text::tr("The file is cut short. The new table will describe only what is left of it.")
                    : QString()};
    }

    /// For an edit that has to find every reference.
    Verdict whole() const
    {
        if (hasProblem({"om-partition-past-end", "om-no-graph", "om-graph-unreadable", "om-node-unreadable",
                        "om-tasks-unreadable", "om-store-unreadable", "om-io-table"}))
            return refused(Text::tr("Part of the file cannot be decoded, so it could not be kept consistent."));
        return rebuilt();
    }

    const Model& m_model;
    const Contents& m_contents;
    const Container& m_root;
};

/// What an edit is about; the model itself where it has no subject, or may leave it blank.
Item subjectOf(const Edit& edit)
{
    return std::visit(
        []<typename T>(const T& each) -> Item {
            if constexpr (requires { each.item; })
                return each.item;
            else if constexpr (requires { each.node; })
                return each.node;
            else if constexpr (requires { each.weight; })
                return each.weight;
            else if constexpr (requires { each.kernel; })
                return each.kernel;
            else
                return {};
        },
        edit);
}

} // namespace

Verdict judge(const Model& model, const Edit& edit)
{
    const auto* contents = dynamic_cast<const Contents*>(model.details.get());
    if (!contents)
        return refused(Text::tr("PICO files are read-only, because most of their content is not understood."));
    for (const Table& table : contents->root->tables) {
        if (contents->root->isHiai()
            && (table.find(PartitionType::HiaiSignature) || table.find(PartitionType::HiaiEncryption)))
            return refused(Text::tr("The file is signed or encrypted, and any change would make it invalid."));
    }
    if (!model.has(subjectOf(edit)))
        return refused(Text::tr("The model has no such item."));
    const Judge judge(model, *contents);
    return isGraphEdit(edit) ? judge.structural(edit) : std::visit(judge, edit);
}

Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress)
{
    const auto& contents = dynamic_cast<const Contents&>(*model.details);
    if (const auto* weight = std::get_if<edits::SetWeight>(&edit))
        return rewriteWeight(model, contents, *weight);
    Patch patch(model, contents);
    if (isGraphEdit(edit)) {
        return graphChangeFor(model, edit, hiaiLimits(), progress)
            .and_then([&](const GraphChange& change) { return encodeChange(patch, change); })
            .and_then([&] { return patch.finish(); });
    }
    const auto note = [&]<typename T>(const T& each) -> Result<void> {
        if constexpr (requires { om::apply(patch, each); })
            return om::apply(patch, each);
        else
            return failure(judge(model, edit).refusal);
    };
    return std::visit(note, edit).and_then([&] { return patch.finish(); });
}

Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run)
{
    Patch patch(model, dynamic_cast<const Contents&>(*model.details));
    return renamesIn(run).and_then([&](const auto& all) { return applyRenames(patch, all); }).and_then([&] {
        return patch.finish();
    });
}

} // namespace tomo::om
