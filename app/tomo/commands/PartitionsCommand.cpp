#include "app/tomo/Command.h"
#include "core/analysis/ByteMapSizes.h"

#include <cmath>

namespace tomo {
namespace {

// Regions nest a few levels for each container; this bounds the recursion whatever a reader makes of a file.
constexpr std::uint32_t maxRegionDepth = 256;
constexpr std::uint32_t defaultTableDepth = 2;

struct MappedModelFile {
    const ModelFile* file;
    ByteMap map;
    std::vector<SizeShare> shares;
    std::map<const MappedRegion*, std::size_t> partitionIndices;
};

Value::List regionEntries(const MappedModelFile& file, const MappedRegion& parent, std::uint32_t depth)
{
    Value::List entries;
    if (parent.depth >= depth)
        return entries;
    for (const MappedRegion& region : file.map.childrenOf(parent)) {
        Attributes entry{
            {"name", region.name}, {"kind", region.kind}, {"offset", region.offset}, {"size", region.size}};
        const auto addIf = [&](bool isPresent, const char* key, const auto& value) {
            if (isPresent)
                entry.push_back({key, value});
        };
        addIf(region.type.has_value(), "type", region.type);
        if (const auto index = file.partitionIndices.find(&region); index != file.partitionIndices.end())
            entry.push_back({"index", index->second});
        addIf(!region.detail.isEmpty(), "detail", region.detail);
        addIf(region.declaredOffset.has_value(), "declared_offset", region.declaredOffset);
        addIf(region.declaredSize.has_value(), "declared_size", region.declaredSize);
        addIf(region.overlap > 0, "overlap", region.overlap);
        addIf(region.isShared, "shared", true);
        entry.push_back({"children", regionEntries(file, region, depth)});
        entries.emplace_back(std::move(entry));
    }
    return entries;
}

Attributes mappedFileEntry(const Model& model, const MappedModelFile& file, std::uint32_t depth)
{
    Attributes entry{{"path", file.file->path}, {"size", file.file->bytes.size()}};
    if (file.file->unpacked)
        entry.push_back({"unpacked", true});
    entry.push_back({"regions", regionEntries(file, file.map.root(), depth)});
    Value::List sizes;
    for (const SizeShare& share : file.shares) {
        Value::List names;
        for (const WeightId weight : share.weights)
            names.emplace_back(model.nameOf(weight));
        sizes.emplace_back(Attributes{{"use", keyOf(share.use)}, {"bytes", share.bytes}, {"weights", names}});
    }
    if (!sizes.empty())
        entry.push_back({"sizes", sizes});
    return entry;
}

double percentOfFile(std::uint64_t bytes, const MappedModelFile& file)
{
    const auto whole = static_cast<double>(std::max<std::uint64_t>(file.map.root().size, 1));
    return std::round(static_cast<double>(bytes) * 10000 / whole) / 100;
}

// Below `depth` only the way to each fault is listed, so that none is hidden.
void addRegionRows(Table& table, const MappedModelFile& file, const MappedRegion& region, std::uint32_t depth)
{
    if (region.depth > maxRegionDepth || (region.depth > depth && !region.holdsFlaw))
        return;
    const auto index = file.partitionIndices.find(&region);
    table.rows.push_back(
        {QString(qsizetype(region.depth) * 2, ' ') + region.name,
         index == file.partitionIndices.end() ? region.kind : region.kind + ' ' + QString::number(index->second),
         region.offset, region.size, percentOfFile(region.size, file),
         (region.faultText() + ' ' + region.detail).trimmed()});
    for (const MappedRegion& child : file.map.childrenOf(region))
        addRegionRows(table, file, child, depth);
}

std::vector<Table> regionTables(const std::vector<MappedModelFile>& files, std::uint32_t depth, bool onlySizes)
{
    Table regions{{Text::tr("Region"), Text::tr("Kind"), Text::tr("Offset"), Text::tr("Size"), "%", Text::tr("Note")}};
    Table sizes{{Text::tr("File"), Text::tr("Spent on"), Text::tr("Size"), "%"}};
    for (const MappedModelFile& file : files) {
        if (!onlySizes)
            addRegionRows(regions, file, file.map.root(), depth);
        for (const SizeShare& share : file.shares)
            sizes.rows.push_back({file.file->path, titleOf(share.use), share.bytes, percentOfFile(share.bytes, file)});
    }
    return {onlySizes ? sizes : regions};
}

Result<Outcome> runPartitions(Invocation& invocation)
{
    std::optional<std::uint32_t> depth;
    if (const auto text = invocation.value("--depth")) {
        depth = std::min(text->toUInt(), maxRegionDepth);
        if (*depth == 0)
            return failure(Text::tr("--depth takes a whole number above 0, not \"%1\".").arg(*text));
    }
    return invocation.open().map([&](const ModelPtr& model) {
        std::vector<MappedModelFile> files;
        files.reserve(model->files.size());
        for (std::uint32_t index = 0; index < model->files.size(); ++index) {
            MappedModelFile& file = files.emplace_back(MappedModelFile{&model->files[index], ByteMap(*model, index)});
            if (invocation.has("--sizes"))
                file.shares = sizeShares(*model, index, file.map, invocation.progress());
            for (const MappedRegion* partition : partitionsOf(file.map))
                file.partitionIndices.emplace(partition, file.partitionIndices.size());
        }
        const auto json = [&] {
            Value::List entries;
            for (const MappedModelFile& file : files)
                entries.emplace_back(mappedFileEntry(*model, file, depth.value_or(maxRegionDepth)));
            Attributes report;
            report.push_back({"files", std::move(entries)});
            return report;
        };
        const std::uint32_t tableDepth = depth.value_or(invocation.has("--csv") ? maxRegionDepth : defaultTableDepth);
        invocation.print(json, [&] { return regionTables(files, tableDepth, invocation.has("--sizes")); });
        return Outcome::Done;
    });
}

} // namespace

Command partitionsCommand()
{
    return {.name = "partitions",
            .help = Text::tr("Show what every byte belongs to"),
            .options = {{"--depth", {"LEVELS"}, Text::tr("How many levels of regions to list")},
                        {"--sizes", {}, Text::tr("Show what the bytes are spent on")}},
            .run = runPartitions};
}

} // namespace tomo
