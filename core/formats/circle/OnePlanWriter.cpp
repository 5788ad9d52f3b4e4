#include "core/formats/circle/LuciWalk.h"
#include "core/formats/circle/OneTables.h"
#include "core/formats/circle/Replanning.h"
#include "core/packing/Packing.h"

#include <QLocale>
#include <array>

namespace tomo::circle {
namespace {

/// Keeps the lifetimes that ONE's own planner uses, which count in positions of the walk, except that all results of an
/// operator begin with it, and that a variable lives throughout.
class OnePlanWriter {
public:
    OnePlanWriter(Rewriter& out, const OneSettings& settings, const SizeOf& sizeOf)
        : m_out(out)
        , m_model(out.model)
        , m_settings(settings)
        , m_sizeOf(sizeOf)
        , m_nodes(luciWalk(out.model, out.file))
        , m_entries(m_nodes.size())
    {
    }

    Result<std::vector<NodeId>> run(Progress& progress)
    {
        std::vector<NodeId> walked;
        for (const LuciNode& node : m_nodes) {
            if (node.kind == Kind::Operator)
                walked.push_back(node.node);
        }
        // The micro runtime runs the operators as they are listed; the interpreter follows the plan.
        if (walked.empty() || (m_settings.isMicro && walked.size() != m_model.graphs[0].nodes.size()))
            return failure(
                Text::tr("A ONE plan has no place for operators that no output needs. Drop what is unused."));
        numberEntries();
        for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
            if (!m_entries[id].empty())
                addBlocks(id);
        }
        for (Arena& arena : m_arenas) {
            if (!place(arena, progress))
                return arenaTooLarge();
        }
        OneContents contents;
        for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
            if (!m_entries[id].empty())
                contents[id] = flat::bytesOfNumbers(m_entries[id]);
        }
        m_out.setMetadata(metadata::plan, {Bytes(encodeOneTable(contents, OneTable::Unit::Number))});
        describe();
        return m_settings.isMicro ? walked : m_model.graphs[0].nodes;
    }

private:
    using Kind = LuciNode::Kind;

    struct Arena {
        std::vector<packing::Block> blocks;
        std::vector<std::uint32_t> owners; ///< By block, an id.
        std::uint64_t alignment = 1; ///< ONE has none, but a microcontroller faults on a misaligned float.
        std::uint64_t size = 0;
    };

    void numberEntries()
    {
        std::uint32_t count = 0;
        const auto number = [&](std::uint32_t id) {
            if (m_entries[id].empty())
                m_entries[id] = {count++};
        };
        std::vector<bool> isLeftOut(m_nodes.size());
        if (m_settings.isMicro) {
            std::map<TensorId, std::uint32_t> inputs;
            std::vector<std::uint32_t> outputs;
            for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
                isLeftOut[id] = m_nodes[id].kind == Kind::Absent
                    || (m_nodes[id].kind == Kind::Constant && !m_settings.placesConstants);
                if (m_nodes[id].kind == Kind::Input)
                    inputs[m_nodes[id].tensor] = id;
                else if (m_nodes[id].kind == Kind::Output)
                    outputs.push_back(id);
            }
            for (const TensorId input : m_model.graphs[0].inputs) {
                if (inputs.contains(input))
                    number(inputs[input]);
            }
            // The walk begins at the last output.
            for (auto output = outputs.rbegin(); output != outputs.rend(); ++output) {
                number(m_settings.isSplit ? *output : m_nodes[*output].argument);
                isLeftOut[m_nodes[*output].argument] = true;
            }
        }
        for (std::uint32_t id = 0; id < m_nodes.size(); ++id) {
            if (!isLeftOut[id])
                number(id);
        }
    }

    void addBlocks(std::uint32_t id)
    {
        const LuciNode& node = m_nodes[id];
        const auto end = static_cast<std::uint32_t>(m_nodes.size());
        const bool takesSpace =
            node.tensor != TensorId::None && (node.kind != Kind::Constant || m_settings.placesConstants);
        packing::Block block{takesSpace ? m_sizeOf(node.tensor) : 0, id, node.lastUser};
        if (node.kind == Kind::Input || node.kind == Kind::Variable || node.kind == Kind::Constant)
            block.first = 0;
        if (node.kind == Kind::Input || node.kind == Kind::Variable || node.kind == Kind::Output)
            block.last = end;
        if (node.kind == Kind::Port)
            block.first = node.argument;
        const std::size_t own = node.kind == Kind::Input ? 1 : node.kind == Kind::Output ? 2 : 0;
        const auto add = [&, &arena = m_arenas[m_settings.isSplit ? own : 0]](const packing::Block& each, int width) {
            arena.blocks.push_back(each);
            arena.owners.push_back(id);
            arena.alignment = std::max<std::uint64_t>(arena.alignment, std::min(width, 8));
        };
        add(block, takesSpace ? bitsOf(m_model[node.tensor].type().element) / 8 : 1);
        if (node.kind != Kind::Operator || !usesScratchpads(m_model, node.node, m_settings.platform))
            return;
        const bool holdsSums = m_settings.platform == OnePlatform::CmsisNn || m_model[node.node].type() == u"SVDF";
        for (const std::uint64_t size : scratchpadSizes(m_model, node.node, m_settings.platform))
            add({std::min(size, std::uint64_t{1} << 32), std::max(id, 1U) - 1, id + 1}, holdsSums ? 4 : 1);
    }

    bool place(Arena& arena, Progress& progress)
    {
        std::vector<packing::Block> aligned = arena.blocks;
        for (packing::Block& block : aligned)
            block.size = packing::alignedUp(block.size, arena.alignment);
        const packing::Placement placement = packing::pack(aligned, packing::Effort::Thorough, progress);
        for (std::size_t index = 0; index < aligned.size(); ++index) {
            m_entries[arena.owners[index]].push_back(static_cast<std::uint32_t>(placement.offsets[index]));
            arena.size = std::max(arena.size, placement.offsets[index] + arena.blocks[index].size);
        }
        return placement.size <= UINT32_MAX;
    }

    void describe()
    {
        const QStringList platforms{"Linux", "MCU", "CMSIS-NN"};
        m_out.warnings.append(
            (m_settings.isMicro ? Text::tr("Planned for ONE's micro runtime with its %1 kernels: %2 bytes, of which "
                                           "%3 are live at the peak.")
                                : Text::tr("Planned for ONE's interpreter with its %1 kernels: %2 bytes, of which %3 "
                                           "are live at the peak."))
                .arg(platforms[static_cast<int>(m_settings.platform)], QLocale().toString(qulonglong(m_arenas[0].size)),
                     QLocale().toString(qulonglong(packing::livePeak(m_arenas[0].blocks)))));
        if (m_model.graphs.size() > 1)
            m_out.warnings.append(Text::tr("A ONE plan covers only the main graph."));
    }

    Rewriter& m_out;
    const Model& m_model;
    const OneSettings& m_settings;
    const SizeOf& m_sizeOf;
    std::vector<LuciNode> m_nodes;
    std::vector<std::vector<std::uint32_t>> m_entries; ///< By id: the order, then the offsets. Empty for no entry.
    std::array<Arena, 3> m_arenas; ///< The main one, the inputs' and the outputs'.
};

} // namespace

Result<std::vector<NodeId>> writeOnePlan(Rewriter& out, const OneSettings& settings, const SizeOf& sizeOf,
                                         Progress& progress)
{
    return OnePlanWriter(out, settings, sizeOf).run(progress);
}

} // namespace tomo::circle
