#include "core/formats/Formats.h"

#include "core/formats/circle/CircleFormat.h"
#include "core/formats/encrypted/EncryptedFormat.h"
#include "core/formats/mindir/MindirFormat.h"
#include "core/formats/mslite/MsliteFormat.h"
#include "core/formats/om/OmFormat.h"
#include "core/formats/onnx/OnnxFormat.h"
#include "core/formats/package/PackageFormat.h"
#include "core/model/ModelBuilder.h"

#include <array>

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
        return failure(Text::tr("This folder is not a model package."), "unknown-format");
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

std::span<const Format* const> formats()
{
    // Those with a magic number come before those that are recognized by their structure.
    static const std::array all = {
        &omFormat(),     &encryptedFormat(), &packageFormat(), &mindirFormat(),
        &msliteFormat(), &circleFormat(),    &onnxFormat(),
    };
    return all;
}

const Format* formatOf(const Source& source)
{
    const auto all = formats();
    const auto found = std::ranges::find_if(all, [&](const Format* format) { return format->recognizes(source); });
    return found == all.end() ? nullptr : *found;
}

Result<Model> decodeModel(const Source& source, Progress& progress)
{
    auto model = decodeRecognized(source, progress);
    if (!model && model.error().file.isEmpty())
        model.error().file = source.path.isEmpty() ? source.name : source.path;
    return model;
}

QString formatTitle(const Model& model)
{
    static const QHash<QString, QString> titles{{"om", "OM"},         {"mindir", "MindIR"},
                                                {"circle", "Circle"}, {"tflite", "TFLite"},
                                                {"onnx", "ONNX"},     {"mslite", "MindSpore Lite"}};
    return titles.value(model.formatId, model.formatId);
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
