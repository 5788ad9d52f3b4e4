#include "core/formats/flatbuffer/Walk.h"
#include "core/formats/mslite/MsliteFile.h"
#include "core/model/Model.h"

namespace tomo::mslite {
namespace {

/// Notes whose each part of the file is, and joins neighbours that have one owner.
class OwnerWalk final : public flat::Walk {
public:
    OwnerWalk(const Model& model, ByteView file)
        : Walk(file)
        , m_model(model)
        , m_file(file)
    {
    }

    std::vector<Region> regions(std::uint64_t headerSize)
    {
        std::ranges::stable_sort(m_claims, {}, &Claim::offset);
        std::vector<Region> all{{Text::tr("Header"), RegionKind::Header, 0, std::min(headerSize, m_file.size())}};
        const Claim* previous = nullptr;
        for (const Claim& claim : m_claims) {
            if (previous && claim.offset == previous->offset && claim.size == previous->size)
                continue;
            const bool adjoins = pad(all, claim.offset);
            if (adjoins && previous && previous->owner == claim.owner)
                all.back().size += claim.size;
            else
                all.push_back(regionOf(claim));
            previous = &claim;
        }
        pad(all, m_file.size());
        return all;
    }

protected:
    void entered(const flat::TableType& type, std::uint32_t index) override
    {
        Item owner = m_owners.back();
        if (type.name == "CNode")
            owner = NodeId{index};
        else if (type.name == "Tensor")
            owner = TensorId{index};
        else if (type.name == "SubGraph")
            owner = GraphId{index};
        m_owners.push_back(m_model.has(owner) ? owner : Item());
    }

    void left() override { m_owners.pop_back(); }

    void reached(ByteView bytes, Part part) override
    {
        const std::uint64_t offset = m_file.offsetOf(bytes);
        const Item& owner = m_owners.back();
        const auto* tensor = std::get_if<TensorId>(&owner);
        if (part == Part::Blob && tensor && m_model[*tensor].weight() != WeightId::None && bytes.size() > 4) {
            m_claims.push_back({offset, 4, owner});
            m_claims.push_back({offset + 4, bytes.size() - 4, m_model[*tensor].weight()});
        } else {
            m_claims.push_back({offset, bytes.size(), owner});
        }
    }

    void unknown(const flat::Table& table, int slot, bool isOffset) override
    {
        if (const flat::Table member = isOffset ? table.table(slot) : flat::Table()) {
            reached(member.vtable(), Part::Vtable);
            reached(member.bytes(), Part::Table);
        }
    }

private:
    struct Claim {
        std::uint64_t offset;
        std::uint64_t size;
        Item owner;
    };

    /// Claims the zeros that align `next`. Returns whether the last region now ends there.
    bool pad(std::vector<Region>& all, std::uint64_t next) const
    {
        constexpr std::uint64_t maxPadding = 15;
        const std::uint64_t end = all.back().offset + all.back().size;
        if (next <= end || next - end > maxPadding
            || !std::ranges::all_of(m_file.mid(end, next - end), [](std::uint8_t byte) { return byte == 0; }))
            return next == end;
        if (all.back().kind == RegionKind::Weight) {
            all.push_back({Text::tr("Padding"), RegionKind::Padding, end, next - end});
            return false;
        }
        all.back().size += next - end;
        return true;
    }

    Region regionOf(const Claim& claim) const
    {
        static constexpr RegionKind kinds[] = {RegionKind::Structure, RegionKind::Graph, RegionKind::Node,
                                               RegionKind::Tensor, RegionKind::Weight};
        const QString name = claim.owner == Item() ? QString("MetaGraph") : m_model.nameOf(claim.owner);
        return {.name = name,
                .kind = kinds[claim.owner.index()],
                .offset = claim.offset,
                .size = claim.size,
                .item = claim.owner};
    }

    const Model& m_model;
    ByteView m_file;
    std::vector<Item> m_owners{Item()};
    std::vector<Claim> m_claims;
};

std::vector<Region> weightFileRegions(const Model& model, ByteView file)
{
    std::vector<Region> all{{Text::tr("Header"), RegionKind::Header, 0, std::min(weightFileHeaderSize, file.size())}};
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        if (const ByteView data = model.weights[index].data(); file.contains(data))
            all.push_back({.name = model.nameOf(WeightId{index}),
                           .kind = RegionKind::Weight,
                           .offset = file.offsetOf(data),
                           .size = data.size(),
                           .item = WeightId{index}});
    }
    return all;
}

} // namespace

std::uint64_t MsliteFile::headerSize() const
{
    const std::uint64_t size = m_generation > 0 ? 8 : 4;
    // Converters finish the buffer twice, which leaves a second offset of the root behind the first.
    return flat::follow(m_bytes, size) == root().position() ? size + 4 : size;
}

std::vector<Region> MsliteFile::regions(const Model& model, std::uint32_t file) const
{
    if (file > 0)
        return weightFileRegions(model, model.files[file].bytes);
    OwnerWalk walk(model, m_bytes);
    return walk.run(root(), schema().root()) ? walk.regions(headerSize()) : std::vector<Region>();
}

} // namespace tomo::mslite
