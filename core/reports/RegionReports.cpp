#include "core/reports/RegionReports.h"

#include "core/analysis/ByteMapSizes.h"
#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/Readable.h"

#include <cmath>
#include <map>

namespace tomo {
namespace {

// Regions nest a few levels for each container; this bounds the recursion whatever a reader makes of a file.
constexpr std::uint32_t maxListedDepth = 256;
constexpr std::uint32_t defaultTextDepth = 2;
constexpr qsizetype maxRegionText = 400;

double percentOf(std::uint64_t bytes, std::uint64_t whole)
{
    return std::round(static_cast<double>(bytes) * 10000 / static_cast<double>(std::max<std::uint64_t>(whole, 1)))
        / 100;
}

Report sizesReport(const ModelPtr& model, const ModelFile& file, std::vector<SizeShare> shares)
{
    using Row = const SizeShare&;
    const auto percent = [whole = file.bytes.size()](Row share) { return percentOf(share.bytes, whole); };
    ReportBuilder table(std::move(shares));
    table.words("file", Heading::tr("File"), [path = file.path](Row) { return path; }).in(media::tables);
    table.words("use", Heading::tr("Spent on"), [](Row share) { return keyOf(share.use); })
        .shown(media::tables, [](Row share) { return titleOf(share.use); });
    table.column("bytes", Heading::tr("Size"), Column::Bytes, &SizeShare::bytes);
    table.column("share", Heading::verbatim("%"), Column::Count, percent).in(media::tables);
    table.field("weights", [=](Row share) { return Value::listOf(itemNames(*model, share.weights)); });
    return table.take();
}

QString regionNote(const MappedRegion& region)
{
    QStringList parts{region.faultText(), region.isShared ? Text::tr("Shares its bytes.") : QString(),
                      region.detail().left(maxRegionText)};
    parts.removeAll(QString());
    return printable(parts.join(' '));
}

} // namespace

Report regionsReport(const std::shared_ptr<const ByteMap>& map)
{
    using Row = const MappedRegion&;
    const auto partitions = std::make_shared<std::map<const MappedRegion*, std::size_t>>();
    for (const MappedRegion* partition : partitionsOf(*map))
        partitions->emplace(partition, partitions->size());
    const auto index = [=](Row region) { return partitions->contains(&region) ? partitions->at(&region) : Value(); };
    const std::uint64_t whole = map->root().size;

    ReportBuilder table(std::shared_ptr<const std::vector<MappedRegion>>(map, &map->regions()));
    table.words("name", Heading::tr("Region"), &MappedRegion::name).shown(Medium::Window, [map](Row region) {
        return printable(map->titleOf(region).left(maxRegionText));
    });
    table.words("kind", Heading::tr("Kind"), [](Row region) { return keyOf(region.kind); })
        .in(media::printed)
        .shown(media::tables, [=](Row region) { return (keyOf(region.kind) + ' ' + index(region).text()).trimmed(); });
    table.column("offset", Heading::tr("Offset"), Column::Index, &MappedRegion::offset)
        .shown(Medium::Window, [](Row region) { return offsetText(region.offset); });
    table.column("size", Heading::tr("Size"), Column::Bytes, &MappedRegion::size);
    table
        .column("share", Heading::verbatim("%"), Column::Count,
                [=](Row region) { return percentOf(region.size, whole); })
        .in(media::tables)
        .shown(Medium::Window, [=](Row region) { return shareText(region.size, whole); });
    const auto note = [](Row region) { return (region.faultText() + ' ' + region.detail()).trimmed(); };
    table.words("note", Heading::tr("Note"), note).in(media::tables).shown(Medium::Window, regionNote);
    table.optionalField("type", &MappedRegion::type);
    table.optionalField("index", index);
    table.optionalField("detail", &MappedRegion::detail);
    table.optionalField("declared_offset", &MappedRegion::declaredOffset);
    table.optionalField("declared_size", &MappedRegion::declaredSize);
    table.field("overlap", &MappedRegion::overlap).where([](Row region) { return region.overlap() > 0; });
    table.flag("shared", &MappedRegion::isShared);

    Report report = table.standsFor(&MappedRegion::item).take();
    report.childrenOf = [map](std::size_t row) {
        return RowRange{map->regions()[row].firstChild, map->regions()[row].childCount};
    };
    report.parentOf = [map](std::size_t row) { return map->regions()[row].parent; };
    report.rows = report.childrenOf(0);
    return report;
}

Listing regionsListing(const ModelPtr& model, const RegionsRequest& request, Progress& progress)
{
    struct MappedFile {
        const ModelFile* file;
        Report regions;
        Report sizes;
    };
    std::vector<MappedFile> files;
    std::vector<Report> asText;
    std::vector<Report> asCsv;
    for (std::uint32_t index = 0; index < model->files.size(); ++index) {
        const auto map = sharedByteMapOf(model, index);
        const Report all = inGraph(regionsReport(map), model, request.graph);
        const auto downTo = [&](std::uint32_t fallback, bool isTable) {
            Report cut = all;
            cut.rows = isTable ? RowRange{0, 1} : all.rows;
            cut.keep([map, isTable, depth = request.depth.value_or(fallback)](std::size_t row) {
                const MappedRegion& region = map->regions()[row];
                return region.depth <= maxListedDepth && (region.depth <= depth || (isTable && region.holdsFlaw));
            });
            return cut;
        };
        const ModelFile& file = model->files[index];
        const Report sizes = sizesReport(
            model, file, request.hasSizes ? sizeShares(*model, index, *map, progress) : std::vector<SizeShare>());
        files.push_back({&file, downTo(maxListedDepth, false), sizes});
        asText.push_back(request.hasSizes ? sizes : downTo(defaultTextDepth, true));
        asCsv.push_back(request.hasSizes ? sizes : downTo(maxListedDepth, true));
    }
    using Row = const MappedFile&;
    ReportBuilder table(std::move(files));
    table.field("path", [](Row mapped) { return mapped.file->path; });
    table.field("size", [](Row mapped) { return mapped.file->bytes.size(); });
    table.flag("unpacked", [](Row mapped) { return mapped.file->unpacked; });
    table.nested("regions", &MappedFile::regions);
    table.nested("sizes", &MappedFile::sizes).where([](Row mapped) { return mapped.sizes.rows.count > 0; });
    Listing listing;
    listing.addRows("files", table.take(), Medium::Json);
    listing.addRows({}, std::move(asText), Medium::Text);
    listing.addRows({}, std::move(asCsv), Medium::Csv);
    return listing;
}

} // namespace tomo
