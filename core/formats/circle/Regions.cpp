#include "core/formats/circle/CircleFile.h"
#include "core/formats/circle/DeviceCode.h"
#include "core/formats/flatbuffer/Walk.h"

#include <unordered_set>

namespace tomo::circle {
namespace {

/// Where tables of different kinds alternate more often than this, they are listed under one heading.
constexpr std::size_t maxTopRuns = 64;
constexpr std::uint64_t maxPadding = 64;

enum class Owner : std::uint8_t { Model, Codes, Signatures, Entries, Graph, Operator, Tensor, Buffer, Data };

struct Claim {
    std::uint64_t start;
    std::uint64_t end;
    Owner owner = Owner::Model;
    std::uint32_t index = 0; ///< Of the graph, node, tensor or buffer.
    bool isOutside = false;
};

/// Notes whose each reachable byte is.
class OwnerWalk final : public flat::Walk {
public:
    explicit OwnerWalk(const CircleFile& file)
        : Walk(file.bytes)
        , m_file(file)
    {
        const std::pair<const char*, Owner> owners[] = {
            {"OperatorCode", Owner::Codes}, {"SignatureDef", Owner::Signatures}, {"Metadata", Owner::Entries},
            {"SubGraph", Owner::Graph},     {"Operator", Owner::Operator},       {"Tensor", Owner::Tensor},
            {"Buffer", Owner::Buffer}};
        for (const auto& [name, owner] : owners)
            m_owners[&file.schema.table(name)] = owner;
    }

    std::vector<Claim> claims;

private:
    void entered(const flat::TableType& type, std::uint32_t index) override
    {
        Claim next = m_stack.back();
        if (const auto found = m_owners.find(&type); found != m_owners.end()) {
            const GraphId graph{next.index};
            next.owner = found->second;
            next.index = next.owner >= Owner::Graph ? index : 0;
            if (next.owner == Owner::Operator)
                next.index = static_cast<std::uint32_t>(m_file.nodeAt(graph, index));
            if (next.owner == Owner::Tensor)
                next.index = static_cast<std::uint32_t>(m_file.tensorAt(graph, index));
        }
        m_stack.push_back(next);
    }
    void left() override { m_stack.pop_back(); }

    void reached(ByteView bytes, Part part) override
    {
        Claim claim = m_stack.back();
        claim.start = m_file.bytes.offsetOf(bytes);
        claim.end = claim.start + bytes.size();
        if (part == Part::Vtable && !m_vtables.insert(claim.start).second)
            return;
        if (part == Part::Blob && claim.owner == Owner::Buffer && bytes.size() > 4) {
            claims.push_back({claim.start + 4, claim.end, Owner::Data, claim.index});
            claim.end = claim.start + 4;
        }
        claims.push_back(claim);
    }

    const CircleFile& m_file;
    std::unordered_map<const flat::TableType*, Owner> m_owners;
    std::unordered_set<std::uint64_t> m_vtables;
    std::vector<Claim> m_stack{{}};
};

Region regionAround(const QString& name, RegionKind kind, std::vector<Region> children)
{
    Region region{.name = name, .kind = kind, .offset = children.front().offset};
    for (const Region& child : children)
        region.size = std::max(region.size, child.offset + child.size - region.offset);
    region.children = std::move(children);
    return region;
}

class RegionMapper {
public:
    RegionMapper(const CircleFile& file, const Model& model)
        : m_file(file)
        , m_model(model)
        , m_users(file.buffers.size())
    {
        const auto use = [&](std::uint32_t buffer, const Item& item) {
            if (buffer < m_users.size() && m_users[buffer].count++ == 0)
                m_users[buffer].first = item;
        };
        for (std::uint32_t index = 0; index < model.weights.size(); ++index)
            use(file.tableOf(model, model.weights[index].tensor()).scalar<std::uint32_t>(TensorSlot::Buffer),
                WeightId{index});
        const flat::Tables entries = file.root.tables(ModelSlot::Metadata);
        for (std::uint32_t index = 0; index < std::min<std::size_t>(entries.size(), model.sections.size()); ++index)
            use(entries[index].scalar<std::uint32_t>(MetadataSlot::Buffer), SectionId{index});
    }

    std::vector<Region> run()
    {
        const std::vector<Claim> all = claims();
        const std::uint64_t headerSize = m_file.bytes.mid(4, 4).chars() == identifierOf(m_file.dialect) ? 8 : 4;
        m_end = headerSize;
        for (const Claim& claim : all)
            add(claim);
        addPadding(m_file.body().size());

        std::vector<Region> regions{header(headerSize)};
        std::vector<Region> tables;
        for (Run& run : m_runs) {
            auto& list = m_runs.size() > maxTopRuns && !run.isOutside ? tables : regions;
            if (run.members.size() == 1)
                list.push_back(std::move(run.members.front()));
            else
                list.push_back(regionAround(run.heading, RegionKind::Table, std::move(run.members)));
        }
        if (!tables.empty())
            regions.push_back(regionAround(Text::tr("Tables and buffers"), RegionKind::Model, std::move(tables)));
        if (m_file.zip)
            regions.push_back(zipRegion(*m_file.zip));
        return regions;
    }

private:
    struct Users {
        Item first;
        int count = 0;
    };
    /// Neighbouring regions under one heading.
    struct Run {
        QString heading;
        bool isOutside;
        std::vector<Region> members;
    };

    std::vector<Claim> claims() const
    {
        OwnerWalk walk(m_file);
        if (!walk.run(m_file.root, m_file.schema.root()))
            return {};
        const auto addOutside = [&](const Payload& data, Owner owner, std::uint32_t index) {
            const ByteView held = m_file.bytes.mid(data.offset, data.size);
            if (data.isOutside && !held.empty())
                walk.claims.push_back({data.offset, data.offset + held.size(), owner, index, true});
        };
        for (std::uint32_t index = 0; index < m_file.buffers.size(); ++index)
            addOutside(m_file.buffer(index), Owner::Data, index);
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            const Payload options = m_file.customOptions(m_file.tableOf(m_model, NodeId{index}));
            addOutside(options, Owner::Operator, index);
            if (m_model.nodes[index].type() == dispatchType)
                addOutside(deviceCodeOf(m_file, options.bytes), Owner::Operator, index);
        }
        std::ranges::stable_sort(walk.claims, {}, &Claim::start);
        return std::move(walk.claims);
    }

    Region header(std::uint64_t size) const
    {
        std::vector<Region> fields{{.name = Text::tr("Offset of the root table"),
                                    .kind = RegionKind::Field,
                                    .size = 4,
                                    .detail = QString::number(m_file.root.position())}};
        if (size == 8)
            fields.push_back({.name = Text::tr("Identifier"),
                              .kind = RegionKind::Field,
                              .offset = 4,
                              .size = 4,
                              .detail = m_file.bytes.mid(4, 4).text()});
        return regionAround(Text::tr("Header"), RegionKind::Header, std::move(fields));
    }

    Region itemRegion(const Item& item, RegionKind kind) const
    {
        return m_model.has(item) && item != Item() ? Region{.kind = kind, .item = item}
                                                   : Region{m_model.nameOf(item), kind};
    }

    Region dataRegion(std::uint32_t buffer) const
    {
        const Users users = buffer < m_users.size() ? m_users[buffer] : Users();
        Region region = itemRegion(
            users.first, std::holds_alternative<SectionId>(users.first) ? RegionKind::Metadata : RegionKind::Weight);
        if (users.count == 0) {
            region.name = Text::tr("Buffer %1").arg(buffer);
            region.detail = Text::tr("Used by no tensor or named metadata");
        } else if (users.count > 1) {
            region.detail = Text::tr("Shared by %1 users").arg(users.count);
        }
        if (const Payload data = m_file.buffer(buffer); data.isLost)
            region.declaredSize = data.size;
        return region;
    }

    Region regionOf(const Claim& claim) const
    {
        switch (claim.owner) {
        case Owner::Operator:
            return itemRegion(NodeId{claim.index}, RegionKind::Node);
        case Owner::Tensor:
            return itemRegion(TensorId{claim.index}, RegionKind::Tensor);
        case Owner::Graph:
            return itemRegion(GraphId{claim.index}, RegionKind::Graph);
        case Owner::Data:
            return dataRegion(claim.index);
        case Owner::Buffer:
            return {.name = m_bufferTable, .kind = RegionKind::Structure};
        default:
            return {.name = m_headings[static_cast<int>(claim.owner)], .kind = RegionKind::Table};
        }
    }

    /// Zeros up to `next` are padding; anything else is left as a gap.
    void addPadding(std::uint64_t next)
    {
        if (m_runs.empty() || next <= m_end || next - m_end > maxPadding
            || std::ranges::any_of(m_file.bytes.mid(m_end, next - m_end), std::identity()))
            return;
        std::vector<Region>& members = m_runs.back().members;
        if (m_last.owner == Owner::Data || m_last.isOutside)
            members.push_back({.name = m_padding, .kind = RegionKind::Padding, .offset = m_end, .size = next - m_end});
        else
            members.back().size = next - members.back().offset;
        m_end = next;
    }

    void add(Claim claim)
    {
        // Tables may share strings and vectors, but data that overlaps other data is a fault and is shown as one.
        const bool isData = claim.owner == Owner::Data || claim.isOutside;
        const bool isRepeat = claim.start == m_last.start && claim.end == m_last.end;
        if (claim.end <= m_end && (!isData || isRepeat))
            return;
        addPadding(claim.start);
        if (m_runs.empty() && claim.start > m_end && claim.start - m_end <= maxPadding
            && std::ranges::none_of(m_file.bytes.mid(m_end, claim.start - m_end), std::identity()))
            claim.start = m_end;
        if (!isData)
            claim.start = std::max(claim.start, m_end);
        const bool follows = !m_runs.empty() && claim.start <= m_end;
        const bool isSameOwner =
            claim.owner == m_last.owner && (claim.index == m_last.index || claim.owner == Owner::Buffer);
        if (follows && isSameOwner && !isData && !m_last.isOutside) {
            Region& region = m_runs.back().members.back();
            region.size = claim.end - region.offset;
        } else {
            const QString& heading = claim.isOutside ? m_outside : m_headings[static_cast<int>(claim.owner)];
            if (!follows || m_runs.back().heading != heading)
                m_runs.push_back({heading, claim.isOutside, {}});
            Region& region = m_runs.back().members.emplace_back(regionOf(claim));
            region.offset = claim.start;
            region.size = claim.end - claim.start;
        }
        m_end = std::max(m_end, claim.end);
        m_last = claim;
    }

    Region zipRegion(const Zip& zip) const
    {
        const auto regionAt = [&](const QString& name, RegionKind kind, ByteView bytes, const Item& item = {}) {
            return Region{
                .name = name, .kind = kind, .offset = m_file.bytes.offsetOf(bytes), .size = bytes.size(), .item = item};
        };
        Region region = regionAt(Text::tr("Associated files"), RegionKind::Zip, zip.bytes());
        std::size_t section = m_model.sections.size() - zip.entries().size();
        for (const ZipEntry& entry : zip.entries()) {
            const auto item = static_cast<SectionId>(section++);
            if (entry.header.isNull())
                continue;
            region.children.push_back(
                regionAt(Text::tr("Header of %1").arg(entry.name), RegionKind::Structure, entry.header));
            if (!entry.data.empty())
                region.children.push_back(regionAt(entry.name, RegionKind::Metadata, entry.data, item));
            if (!entry.descriptor.empty())
                region.children.push_back(
                    regionAt(Text::tr("Sizes of %1").arg(entry.name), RegionKind::Structure, entry.descriptor));
        }
        region.children.push_back(regionAt(Text::tr("Zip directory"), RegionKind::Table, zip.directory()));
        return region;
    }

    const CircleFile& m_file;
    const Model& m_model;
    std::vector<Users> m_users; ///< By buffer.
    std::vector<Run> m_runs;
    std::uint64_t m_end = 0;
    Claim m_last{};
    const QString m_padding = Text::tr("Padding");
    const QString m_bufferTable = Text::tr("Buffer table");
    const QString m_outside = Text::tr("Data after the FlatBuffer");
    /// By Owner.
    const QStringList m_headings{Text::tr("Model table"),   Text::tr("Operator codes"),  Text::tr("Signatures"),
                                 Text::tr("Metadata list"), Text::tr("Subgraph tables"), Text::tr("Operators"),
                                 Text::tr("Tensors"),       Text::tr("Buffers"),         Text::tr("Buffers")};
};

} // namespace

std::vector<Region> CircleFile::regions(const Model& model, std::uint32_t file) const
{
    if (file == 0)
        return RegionMapper(*this, model).run();
    std::vector<Region> external;
    const Bytes& whole = model.files[file].bytes;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        if (const Bytes& data = model.weights[index].data(); whole.contains(data))
            external.push_back({.name = model.nameOf(WeightId{index}),
                                .kind = RegionKind::Weight,
                                .offset = whole.offsetOf(data),
                                .size = data.size(),
                                .item = WeightId{index}});
    }
    return external;
}

} // namespace tomo::circle
