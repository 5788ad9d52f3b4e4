#include "core/formats/Formats.h"

#include "core/formats/Partitioning.h"
#include "core/model/ModelBuilder.h"

#include "core/formats/Diagnosis.h"
#include "core/formats/Preprocessor.h"
#include <algorithm>

namespace tomo {
namespace {

/// What people most often have in place of a model; empty for anything else.
QString commonMistake(ByteView bytes)
{
    const QByteArray start = bytes.mid(0, 64).copy().trimmed().toLower();
    if (start.startsWith("version https://git-lfs"))
        return Text::tr("This is a Git LFS pointer, not the model. Fetch the model with \"git lfs pull\".");
    if (start.startsWith("<!doctype html") || start.startsWith("<html"))
        return Text::tr("This is a web page, not a model. Download the raw file.");
    // gzip, xz, 7z, rar and zstd; tar has its mark further in.
    const auto archives = {"\x1f\x8b\x08", "\3757zXZ", "7z\xbc\xaf", "Rar!\x1a", "\x28\xb5\x2f\xfd"};
    if (std::ranges::any_of(archives, [&](const char* magic) { return bytes.startsWith(magic); })
        || bytes.mid(257).startsWith("ustar"))
        return Text::tr("This is an archive of another kind than zip. Unpack it first.");
    return {};
}

Failure unrecognized(const Source& source)
{
    if (source.isFolder())
        return failure(
            Text::tr("This folder is not a model package, and holds neither dumped values nor stages of a compiler."),
            "unknown-format");
    if (source.bytes.empty())
        return failureAt(0, Text::tr("The file is empty."), "empty-file");
    if (const QString mistake = commonMistake(source.bytes); !mistake.isEmpty())
        return failureAt(0, mistake, "unknown-format");
    return failureAt(0,
                     Text::tr("The first bytes (%1) are not those of a known model format. The file may be of another "
                              "kind, damaged at its start, or encrypted by an application.")
                         .arg(QString::fromLatin1(source.bytes.mid(0, 8).copy().toHex(' '))),
                     "unknown-format");
}

Result<Model> decodeRecognized(const Source& source, Progress& progress)
{
    if (source.depth > maxContainerDepth)
        return failure(Text::tr("Containers are nested more than %1 deep.").arg(maxContainerDepth), "limit");
    const Format* format = formatOf(source);
    if (!format)
        return unrecognized(source);
    auto model = format->read(source, progress);
    if (progress.isCancelled())
        return cancelled();
    if (model) {
        model->format = format;
        model->source = source;
        return ModelBuilder(std::move(*model)).finish();
    }
    return model;
}

} // namespace

const Format* formatOf(const Source& source)
{
    const auto all = formats();
    const auto found = std::ranges::find_if(all, [&](const Format* format) { return format->recognizes(source); });
    return found == all.end() ? nullptr : *found;
}

Result<Model> decodeModel(const Source& source, Progress& progress)
{
    auto model = decodeRecognized(source, progress);
    if (!model && model.error().code != errors::cancelled && source.depth == 0 && wentThroughTextMode(source.bytes))
        model.error().message = textModeAdvice();
    if (!model && model.error().file.isEmpty())
        model.error().file = source.path.isEmpty() ? source.name : source.path;
    return model;
}

std::vector<FormatDialect> dialects()
{
    std::vector<FormatDialect> all;
    for (const Format* format : formats())
        std::ranges::move(format->dialects(), std::back_inserter(all));
    return all;
}

FormatDialect dialectOf(const Model& model)
{
    const std::vector<FormatDialect> all = dialects();
    const auto found = std::ranges::find(all, model.formatId, &FormatDialect::id);
    return found == all.end() ? FormatDialect{model.formatId, model.formatId} : *found;
}

const Preprocessor* preprocessorOf(const Model& model, SectionId section)
{
    return model[section].kind == Section::Kind::Preprocessing ? dialectOf(model).preprocessor : nullptr;
}

const Partitioner* partitionerOf(const Model& model)
{
    const Partitioner* partitioner = dialectOf(model).partitioner;
    return partitioner && partitioner->takes(model) ? partitioner : nullptr;
}

QString noPartitionerText()
{
    QStringList titles;
    for (const FormatDialect& dialect : dialects()) {
        if (dialect.partitioner)
            titles.append(dialect.title);
    }
    return Text::tr("Partition files apply only to these formats: %1.").arg(titles.join(", "));
}

Result<ModelPtr> readModel(const Source& source, Progress& progress)
{
    auto model = decodeModel(source, progress);
    if (!model)
        return failure(model.error());
    return std::make_shared<const Model>(std::move(*model));
}

Result<ModelPtr> openModel(const QString& path, const QByteArray& key)
{
    Progress progress;
    return sourceAt(path, key).and_then([&](const Source& source) { return readModel(source, progress); });
}

std::vector<Sample> samples()
{
    std::vector<Sample> all;
    for (const Format* format : formats())
        std::ranges::move(format->samples(), std::back_inserter(all));
    return all;
}

} // namespace tomo
