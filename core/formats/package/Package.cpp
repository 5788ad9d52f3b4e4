#include "core/formats/package/Package.h"

#include "core/model/Plan.h"

namespace tomo::package {
namespace {

std::vector<Region> zipRegions(const Model& model, const ZipFiles& files)
{
    const Zip& zip = files.zip();
    std::map<const ZipEntry*, Item> contents;
    for (std::uint32_t file = 1; file < model.files.size(); ++file)
        contents.emplace(files.entry(model.files[file].path), ByteRange{file, 0, model.files[file].bytes.size()});
    const auto regionOf = [&](const QString& name, RegionKind kind, ByteView bytes) {
        return Region{name, kind, zip.file().offsetOf(bytes), bytes.size()};
    };
    std::vector<Region> regions;
    for (const ZipEntry& entry : zip.entries()) {
        if (entry.header.isNull())
            continue;
        Region whole = regionOf(entry.name, RegionKind::Entry, entry.header);
        whole.size += entry.data.size() + entry.descriptor.size();
        whole.detail = entry.isStored() ? Text::tr("Stored") : Text::tr("Packed from %1 bytes").arg(entry.size);
        whole.children = {regionOf(Text::tr("Entry header"), RegionKind::Header, entry.header),
                          regionOf(Text::tr("Content"), RegionKind::Zip, entry.data),
                          regionOf(Text::tr("Sizes and checksum"), RegionKind::Structure, entry.descriptor)};
        whole.children[1].item = contents[&entry];
        std::erase_if(whole.children, [](const Region& part) { return part.size == 0; });
        regions.push_back(std::move(whole));
    }
    if (!zip.directory().isNull())
        regions.push_back(regionOf(Text::tr("Zip directory"), RegionKind::Table, zip.directory()));
    return regions;
}

void appendPlan(Plan& merged, const Plan& plan, const Member& member, bool named)
{
    const auto firstArena = static_cast<std::uint32_t>(merged.arenas.size());
    const auto firstStep = static_cast<std::uint32_t>(merged.steps.size());
    for (Arena arena : plan.arenas) {
        if (named)
            arena.name = member.path() + ": " + arena.name;
        merged.arenas.push_back(arena);
    }
    for (PlanStep step : plan.steps) {
        step.node = member.outward(step.node);
        merged.steps.push_back(std::move(step));
    }
    for (PlanBlock block : plan.blocks) {
        block.arena += firstArena;
        block.firstStep += firstStep;
        block.lastStep += firstStep;
        block.tensor = member.outward(block.tensor);
        block.node = member.outward(block.node);
        merged.blocks.push_back(std::move(block));
    }
    merged.followStreams += plan.followStreams;
    merged.notes += plan.notes;
    merged.notes.removeDuplicates();
}

} // namespace

std::optional<std::pair<const Member*, Item>> Package::owner(const Item& item) const
{
    for (const Member& member : members) {
        if (const auto own = member.inward(item))
            return std::pair(&member, *own);
    }
    return std::nullopt;
}

const ops::Vocabulary* Package::vocabulary() const
{
    return members.empty() || !members[0].model().details ? nullptr : members[0].model().details->vocabulary();
}

Attributes Package::attributes(const Model&, const Item& item) const
{
    const auto found = owner(item);
    return found ? found->first->outward(found->first->model().attributes(found->second)) : Attributes();
}

std::vector<Region> Package::regions(const Model& model, std::uint32_t file) const
{
    if (zip && file == 0)
        return zipRegions(model, *zip);
    if (const auto found = owner(ByteRange{file})) {
        const auto& [member, range] = *found;
        const Model& own = member->model();
        auto all = own.details ? own.details->regions(own, std::get<ByteRange>(range).file) : std::vector<Region>();
        for (Region& region : all)
            region = member->outward(std::move(region));
        return all;
    }
    const ModelFile& other = model.files[file];
    Region whole{other.path.mid(root.size()), RegionKind::Metadata, 0, other.bytes.size()};
    for (std::uint32_t section = 0; section < model.sections.size(); ++section) {
        if (model.sections[section].bytes.data() == other.bytes.data())
            whole.item = SectionId{section};
    }
    return whole.size == 0 ? std::vector<Region>() : std::vector{whole};
}

std::shared_ptr<const Plan> Package::plan(const Model&) const
{
    std::shared_ptr<Plan> merged;
    for (const Member& member : members) {
        const Model& own = member.model();
        if (const auto stored = own.details ? own.details->plan(own) : nullptr) {
            if (!merged)
                merged = std::make_shared<Plan>();
            appendPlan(*merged, *stored, member, members.size() > 1);
        }
    }
    return merged;
}

Attributes Package::memory(const Model&, NodeId node) const
{
    const auto found = owner(node);
    if (!found || !found->first->model().details)
        return {};
    const Model& own = found->first->model();
    return found->first->outward(own.details->memory(own, std::get<NodeId>(found->second)));
}

TensorId tensorAt(const Model& model, const Endpoint& endpoint)
{
    if (endpoint.graph >= model.graphs.size())
        return TensorId::None;
    const Graph& graph = model.graphs[endpoint.graph];
    const auto& ends = endpoint.isOutput ? graph.outputs : graph.inputs;
    return endpoint.position < ends.size() ? ends[endpoint.position] : TensorId::None;
}

} // namespace tomo::package
